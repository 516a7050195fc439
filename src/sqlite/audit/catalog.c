/* Finds the tables to audit, and tells what a failure says of them. */
#include "sqlite/audit/audit.h"

sudoku_progress sudoku_sql_fail_audit(audit *a, int rc, char *message) {
    a->rc = message ? rc : SQLITE_NOMEM;
    a->error = message;
    return SUDOKU_FAILED;
}

/* These say nothing about the table. */
static bool ends_all_work(int rc) {
    return rc == SQLITE_NOMEM || rc == SQLITE_INTERRUPT || rc == SQLITE_TOOBIG;
}

static sudoku_progress give_up(audit *a, const sudoku_input *input, int rc) {
    if (ends_all_work(rc)) {
        a->watch->rc = rc;
        return SUDOKU_STOPPED;
    }
    const char *name = input == &a->own_input ? "the database" : input->name;
    return sudoku_sql_fail_audit(
        a, rc, sqlite3_mprintf("cannot read %s: %s", name, sqlite3_errmsg(input->db)));
}

sudoku_progress sudoku_sql_blame_table(audit *a, audited_table *table, int extended_rc) {
    const int rc = extended_rc & 0xFF;
    if (ends_all_work(rc) || rc == SQLITE_BUSY || rc == SQLITE_LOCKED)
        return give_up(a, table->input, rc);
    sqlite3_free(table->cause);
    table->cause = sqlite3_mprintf("%s", sqlite3_errmsg(table->input->db));
    table->damage = rc == SQLITE_CORRUPT || rc == SQLITE_IOERR ? rc : SQLITE_OK;
    /* SQLite tells of a damaged page only as it loads it, and the next query must hear of it too.
     */
    if (table->damage)
        sqlite3_db_release_memory(table->input->db);
    return table->cause ? SUDOKU_DONE : SUDOKU_FAILED;
}

void *sudoku_sql_append(void *list_pointer, int *count, size_t size) {
    char *list;
    memcpy(&list, list_pointer, sizeof list);
    if ((*count & (*count - 1)) == 0) { /* it is full at each power of two */
        list = sqlite3_realloc64(list, size * (*count ? 2 * (size_t)*count : 1));
        if (!list)
            return NULL;
        memcpy(list_pointer, &list, sizeof list);
    }
    return memset(list + size * (size_t)(*count)++, 0, size);
}

/* ---- Tables ---- */

static audited_table *add_table(audit *a, const sudoku_input *input, const char *name) {
    audited_table *table = sudoku_sql_append(&a->tables, &a->table_count, sizeof *table);
    if (!table)
        return NULL;
    const bool has_prefix = input->db && a->scope.input_count > 1;
    table->input = input;
    table->level_column = table->source_column = SUDOKU_NO_COLUMN;
    table->name =
        sqlite3_mprintf("%s%s%s", has_prefix ? input->name : "", has_prefix ? ":" : "", name);
    if (!table->name)
        return NULL;
    table->own_name = table->name + strlen(table->name) - strlen(name);
    return table;
}

static void forget_table(audited_table *table) {
    for (int i = 0; i < table->column_count; i++) {
        sqlite3_free(table->columns[i].name);
        sqlite3_free(table->columns[i].cause);
    }
    if (table->converted)
        close_text(table->converted);
    sudoku_close_levels(&table->levels, sudoku_sql_lend);
    sudoku_give_back(sudoku_sql_lend, table->converted);
    sudoku_give_back(sudoku_sql_lend, table->collections);
    sqlite3_free(table->columns);
    sqlite3_free(table->cause);
    sqlite3_free(table->from);
    sqlite3_free(table->name);
}

void sudoku_sql_forget_tables(audit *a) {
    for (int i = 0; i < a->table_count; i++)
        forget_table(&a->tables[i]);
    for (int i = 0; i < a->snapshot_count; i++)
        sqlite3_finalize(a->snapshots[i]);
    sqlite3_free(a->tables);
    sqlite3_free(a->snapshots);
}

/* A statement that has given a row, and is left so, holds its read transaction open. */
static int take_snapshot(audit *a, sqlite3 *db, const char *schema) {
    sqlite3_stmt **snapshot =
        sudoku_sql_append(&a->snapshots, &a->snapshot_count, sizeof(sqlite3_stmt *));
    const int rc =
        snapshot ? sudoku_sql_prepare(
                       db, sqlite3_mprintf("SELECT 1 FROM \"%w\".sqlite_master", schema), snapshot)
                 : SQLITE_NOMEM;
    return rc == SQLITE_OK ? sqlite3_step(*snapshot) : rc;
}

/* A full-text table is audited where it holds the only copy of its rows, and then its own stores
 * are not. Nor are SQLite's tables, other virtual ones, or the scripts' log of mended grids. */
#define FULL_TEXT "type = 'table' AND rootpage = 0 AND sql LIKE '%USING%fts%'"
#define HAS_OWN_ROWS                                                                               \
    "lower(replace(replace(replace(replace(sql, ' ', ''), char(9), ''), char(10), ''), char(13), " \
    "'')) NOT GLOB '*[(,]content=*'"
static const char ordinary_tables[] =
    "(type = 'table' AND rootpage > 0 OR " FULL_TEXT " AND " HAS_OWN_ROWS ")"
    " AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\'"
    " AND NOT (name = 'mend_log' AND sql LIKE '%old_grid%')"
    " AND name NOT IN (SELECT name || '_content' FROM main.sqlite_master"
    " WHERE " FULL_TEXT " AND " HAS_OWN_ROWS " UNION SELECT name || '_data'"
    " FROM main.sqlite_master WHERE " FULL_TEXT " AND sql LIKE '%USING%fts5%')";

static sudoku_progress add_tables_of(audit *a, const sudoku_input *input, const char *schema,
                                     const char *name) {
    sqlite3_stmt *query = NULL;
    int rc = take_snapshot(a, input->db, schema);
    if (rc == SQLITE_ROW)
        rc = sudoku_sql_prepare(
            input->db,
            sqlite3_mprintf(
                "SELECT name, type = 'view' FROM \"%w\".sqlite_master WHERE %s ORDER BY rowid",
                schema,
                name ? "type IN ('table', 'view') AND name = ? COLLATE NOCASE" : ordinary_tables),
            &query);
    if (rc == SQLITE_OK && name)
        rc = sqlite3_bind_text(query, 1, name, -1, SQLITE_STATIC);
    sudoku_progress progress = SUDOKU_ROW;
    while (rc == SQLITE_OK && progress == SUDOKU_ROW && (rc = sqlite3_step(query)) == SQLITE_ROW) {
        const char *found = (const char *)sqlite3_column_text(query, 0);
        audited_table *table = found ? add_table(a, input, found) : NULL;
        if (table)
            table->is_view = sqlite3_column_int(query, 1);
        progress = table ? sudoku_sql_read_definition(a, table, schema) : SUDOKU_FAILED;
        rc = SQLITE_OK;
    }
    if (progress == SUDOKU_ROW && rc != SQLITE_DONE)
        progress = give_up(a, input, rc & 0xFF);
    sqlite3_finalize(query);
    return progress;
}

/* Looks where SQLite would: in temp, then in main, then in each attached database. */
static sudoku_progress find_table(audit *a, const sudoku_input *input, const char *name,
                                  bool has_schema) {
    const int known = a->table_count;
    sudoku_progress progress = has_schema ? SUDOKU_ROW : add_tables_of(a, input, "temp", name);
    sqlite3_stmt *schemas;
    int rc = sudoku_sql_prepare(input->db, sqlite3_mprintf("PRAGMA database_list"), &schemas);
    while (rc == SQLITE_OK && progress == SUDOKU_ROW && a->table_count == known &&
           (rc = sqlite3_step(schemas)) == SQLITE_ROW) {
        const char *schema = (const char *)sqlite3_column_text(schemas, 1);
        const int length = schema ? (int)strlen(schema) : 0;
        rc = schema ? SQLITE_OK : SQLITE_NOMEM;
        if (schema && !has_schema)
            progress = add_tables_of(a, input, schema, name);
        else if (schema && sqlite3_strnicmp(name, schema, length) == 0 && name[length] == '.')
            progress = add_tables_of(a, input, schema, name + length + 1);
    }
    if (progress == SUDOKU_ROW && rc != SQLITE_OK && rc != SQLITE_DONE)
        progress = give_up(a, input, rc & 0xFF);
    sqlite3_finalize(schemas);
    return progress;
}

/* A scan can skip or repeat the rows of a damaged page without a word. Pages that are merely lost
 * to the free list hide nothing. */
static sudoku_progress check_pages(audit *a, const sudoku_input *input) {
    sqlite3_stmt *check;
    int rc = sudoku_sql_prepare(input->db, sqlite3_mprintf("PRAGMA quick_check"), &check);
    rc = rc ? rc : sqlite3_step(check);
    const char *said = rc == SQLITE_ROW ? (const char *)sqlite3_column_text(check, 0) : NULL;
    const bool is_damaged =
        said && *said == '*' &&
        (strstr(said, " cell ") || strstr(said, "Fragmentation") || strstr(said, "Multiple uses"));
    sqlite3_finalize(check);
    if (!is_damaged)
        return ends_all_work(rc) ? give_up(a, input, rc) : SUDOKU_ROW;
    return sudoku_sql_fail_audit(
        a, SQLITE_CORRUPT,
        sqlite3_mprintf("cannot read %s: %s", input->name, sqlite3_errstr(SQLITE_CORRUPT)));
}

static sudoku_progress add_input(audit *a, const sudoku_input *input, const char *name) {
    if (!input->db)
        return add_table(a, input, input->name) ? SUDOKU_ROW : SUDOKU_FAILED;
    const sudoku_progress checked = input == &a->own_input ? SUDOKU_ROW : check_pages(a, input);
    if (checked != SUDOKU_ROW)
        return checked;
    if (!name)
        return add_tables_of(a, input, "main", NULL);
    const int known = a->table_count;
    const sudoku_progress progress = find_table(a, input, name, false);
    return progress == SUDOKU_ROW && a->table_count == known ? find_table(a, input, name, true)
                                                             : progress;
}

sudoku_progress sudoku_sql_list_tables(audit *a, const char *name) {
    int files = 0;
    for (const sudoku_input *input = a->scope.inputs;
         input < a->scope.inputs + a->scope.input_count; input++) {
        const sudoku_progress progress = add_input(a, input, name);
        if (progress != SUDOKU_ROW)
            return progress;
        files += !input->db;
    }
    if (name && a->table_count == files)
        return sudoku_sql_fail_audit(a, SQLITE_ERROR,
                                     sqlite3_mprintf("no such table or view: %s", name));
    return SUDOKU_ROW;
}
