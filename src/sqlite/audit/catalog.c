/* Finds the tables to audit, and tells what a failure says of them. */
#include "sqlite/audit/audit.h"

/* These say nothing about the table. */
static bool ends_all_work(int rc) {
    return rc == SQLITE_NOMEM || rc == SQLITE_INTERRUPT || rc == SQLITE_TOOBIG;
}

static sudoku_outcome give_up(audit *a, const sudoku_input *input, int rc) {
    if (ends_all_work(rc)) {
        a->watch->rc = rc;
        return SUDOKU_STOPPED;
    }
    const char *name = input == &a->own_input ? "the database" : input->name;
    return sudoku_sql_fail_audit(
        a, rc, sqlite3_mprintf("cannot read %s: %s", name, sqlite3_errmsg(input->db)));
}

sudoku_outcome sudoku_sql_blame_table(audited_table *table, int extended_rc) {
    const int rc = extended_rc & 0xFF;
    if (ends_all_work(rc) || rc == SQLITE_BUSY || rc == SQLITE_LOCKED)
        return give_up(table->audit, table->input, rc);
    sqlite3_free(table->cause);
    table->source.cause = table->cause = sqlite3_mprintf("%s", sqlite3_errmsg(table->input->db));
    table->damage = rc == SQLITE_CORRUPT || rc == SQLITE_IOERR ? rc : SQLITE_OK;
    table->source.is_damaged = table->damage != SQLITE_OK;
    /* SQLite tells of a damaged page only as it loads it, and the next query must hear of it
     * too. */
    if (table->damage)
        sqlite3_db_release_memory(table->input->db);
    return table->cause ? SUDOKU_OK : SUDOKU_FAILED;
}

/* ---- Tables ---- */

static audited_table *add_table(audit *a, const sudoku_input *input, const char *name) {
    audited_table *table = sudoku_borrow(sudoku_sql_lend, sizeof *table);
    if (!table)
        return NULL;
    const bool has_prefix = a->scope.input_count > 1;
    *table = (audited_table){.source = {.kind = &sudoku_sql_tables, .settings = &a->core.settings},
                             .audit = a,
                             .input = input};
    table->source.name = table->name =
        sqlite3_mprintf("%s%s%s", has_prefix ? input->name : "", has_prefix ? ":" : "", name);
    if (!sudoku_sql_add_source(a, &table->source) || !table->name)
        return NULL;
    table->own_name = table->name + strlen(table->name) - strlen(name);
    table->source.own_name = string_from(table->own_name);
    return table;
}

/* A statement that has given a row, and is left so, holds its read transaction open. */
static int take_snapshot(audit *a, sqlite3 *db, const char *schema) {
    sqlite3_stmt **snapshot = add_to_list(&a->snapshots, sizeof(sqlite3_stmt *), sudoku_sql_lend);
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

static sudoku_outcome add_tables_of(audit *a, const sudoku_input *input, const char *schema,
                                    const char *name) {
    sqlite3_stmt *query = NULL;
    int rc = take_snapshot(a, input->db, schema);
    if (rc == SQLITE_ROW)
        rc = sudoku_sql_prepare(
            input->db,
            sqlite3_mprintf("SELECT name, type = 'view', EXISTS (SELECT 1 FROM "
                            "\"%w\".sqlite_master WHERE name LIKE '%%cage%%')"
                            " FROM \"%w\".sqlite_master WHERE %s ORDER BY rowid",
                            schema, schema,
                            name ? "type IN ('table', 'view') AND name = ? COLLATE NOCASE"
                                 : ordinary_tables),
            &query);
    if (rc == SQLITE_OK && name)
        rc = sqlite3_bind_text(query, 1, name, -1, SQLITE_STATIC);
    sudoku_outcome outcome = SUDOKU_OK;
    while (rc == SQLITE_OK && outcome == SUDOKU_OK && (rc = sqlite3_step(query)) == SQLITE_ROW) {
        const char *found = (const char *)sqlite3_column_text(query, 0);
        audited_table *table = found ? add_table(a, input, found) : NULL;
        if (table) {
            table->source.is_view = sqlite3_column_int(query, 1);
            table->source.is_asked_for = name != NULL;
            table->may_have_cages = sqlite3_column_int(query, 2);
        }
        outcome = table ? sudoku_sql_read_definition(table, schema) : SUDOKU_FAILED;
        rc = SQLITE_OK;
    }
    if (outcome == SUDOKU_OK && rc != SQLITE_DONE)
        outcome = give_up(a, input, rc & 0xFF);
    sqlite3_finalize(query);
    return outcome;
}

/* Looks where SQLite would: in temp, then in main, then in each attached database. */
static sudoku_outcome find_table(audit *a, const sudoku_input *input, const char *name,
                                 bool has_schema) {
    const size_t known = a->core.sources.count;
    sudoku_outcome outcome = has_schema ? SUDOKU_OK : add_tables_of(a, input, "temp", name);
    sqlite3_stmt *schemas;
    int rc = sudoku_sql_prepare(input->db, sqlite3_mprintf("PRAGMA database_list"), &schemas);
    while (rc == SQLITE_OK && outcome == SUDOKU_OK && a->core.sources.count == known &&
           (rc = sqlite3_step(schemas)) == SQLITE_ROW) {
        const char *schema = (const char *)sqlite3_column_text(schemas, 1);
        const int length = schema ? (int)strlen(schema) : 0;
        rc = schema ? SQLITE_OK : SQLITE_NOMEM;
        if (schema && !has_schema)
            outcome = add_tables_of(a, input, schema, name);
        else if (schema && sqlite3_strnicmp(name, schema, length) == 0 && name[length] == '.')
            outcome = add_tables_of(a, input, schema, name + length + 1);
    }
    if (outcome == SUDOKU_OK && rc != SQLITE_OK && rc != SQLITE_DONE)
        outcome = give_up(a, input, rc & 0xFF);
    sqlite3_finalize(schemas);
    return outcome;
}

/* A scan can skip or repeat the rows of a damaged page without a word. Pages that are merely lost
 * to the free list hide nothing. */
static sudoku_outcome check_pages(audit *a, const sudoku_input *input) {
    sqlite3_stmt *check;
    int rc = sudoku_sql_prepare(input->db, sqlite3_mprintf("PRAGMA quick_check"), &check);
    rc = rc ? rc : sqlite3_step(check);
    const char *said = rc == SQLITE_ROW ? (const char *)sqlite3_column_text(check, 0) : NULL;
    const bool is_damaged =
        said && *said == '*' &&
        (strstr(said, " cell ") || strstr(said, "Fragmentation") || strstr(said, "Multiple uses"));
    sqlite3_finalize(check);
    if (!is_damaged)
        return ends_all_work(rc) ? give_up(a, input, rc) : SUDOKU_OK;
    return sudoku_sql_fail_audit(
        a, SQLITE_CORRUPT,
        sqlite3_mprintf("cannot read %s: %s", input->name, sqlite3_errstr(SQLITE_CORRUPT)));
}

sudoku_outcome sudoku_sql_add_tables(audit *a, const sudoku_input *input, const char *name) {
    const sudoku_outcome checked = input == &a->own_input ? SUDOKU_OK : check_pages(a, input);
    if (checked != SUDOKU_OK)
        return checked;
    if (!name)
        return add_tables_of(a, input, "main", NULL);
    const size_t known = a->core.sources.count;
    const sudoku_outcome outcome = find_table(a, input, name, false);
    return outcome == SUDOKU_OK && a->core.sources.count == known ? find_table(a, input, name, true)
                                                                  : outcome;
}
