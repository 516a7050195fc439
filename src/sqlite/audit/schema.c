/* What a table's definition says: its columns, its key, and how to read it in its own order. */
#include "sqlite/audit/audit.h"

/* Runs a statement about a table, and gives one column of its first row, for sqlite3_free. */
static int ask(sqlite3 *db, char *sql, int column, char **answer) {
    sqlite3_stmt *query;
    *answer = NULL;
    int rc = sudoku_sql_prepare(db, sql, &query);
    if (rc == SQLITE_OK && (rc = sqlite3_step(query)) == SQLITE_ROW) {
        const unsigned char *text = sqlite3_column_text(query, column);
        *answer = text ? sqlite3_mprintf("%s", text) : NULL;
        rc = *answer ? SQLITE_DONE : SQLITE_NOMEM;
    }
    sqlite3_finalize(query);
    return rc == SQLITE_DONE ? SQLITE_OK : rc;
}

/* By SQLite's rules for a column's affinity. */
static bool makes_numbers(const char *type) {
    return sqlite3_strlike("%INT%", type, 0) == 0 ||
           (*type && sqlite3_strlike("%CHAR%", type, 0) && sqlite3_strlike("%CLOB%", type, 0) &&
            sqlite3_strlike("%TEXT%", type, 0) && sqlite3_strlike("%BLOB%", type, 0));
}

/* In a STRICT table, ANY keeps text as it is. A SQLite without the pragma has no such tables. */
static int allow_for_any(audited_table *table, const char *schema, table_column *column) {
    enum { IS_STRICT = 5 };
    char *answer;
    const int rc = ask(table->input->db,
                       sqlite3_mprintf("PRAGMA \"%w\".table_list(%Q)", schema, table->own_name),
                       IS_STRICT, &answer);
    column->makes_numbers = !answer || *answer != '1';
    sqlite3_free(answer);
    return rc;
}

static int add_column(audited_table *table, const char *schema, sqlite3_stmt *info) {
    enum { NAME = 1, TYPE = 2, KEY_PLACE = 5, HIDDEN = 6 };
    enum { AN_ARGUMENT = 1, VIRTUAL };
    const int hidden = sqlite3_column_int(info, HIDDEN);
    if (hidden == AN_ARGUMENT)
        return SQLITE_OK;
    const char *name = (const char *)sqlite3_column_text(info, NAME);
    const char *type = (const char *)sqlite3_column_text(info, TYPE);
    table_column *column =
        name && type ? sudoku_sql_append(&table->columns, &table->column_count, sizeof *column)
                     : NULL;
    if (!column)
        return SQLITE_NOMEM;
    *column = (table_column){.name = sqlite3_mprintf("%s", name),
                             .key_place = sqlite3_column_int(info, KEY_PLACE),
                             .makes_numbers = makes_numbers(type),
                             .is_generated = hidden >= VIRTUAL,
                             .is_virtual = hidden == VIRTUAL};
    table->key_count += column->key_place > 0;
    if (!column->name)
        return SQLITE_NOMEM;
    return sqlite3_stricmp(type, "ANY") == 0 ? allow_for_any(table, schema, column) : SQLITE_OK;
}

int sudoku_sql_find_column(const audited_table *table, const char *name) {
    for (int i = 0; i < table->column_count; i++) {
        if (sqlite3_stricmp(table->columns[i].name, name) == 0)
            return i;
    }
    return SUDOKU_NO_COLUMN;
}

/* Another index would give the rows in another order, and WITHOUT ROWID ignores NOT INDEXED. Only
 * such a table is an index itself. */
static int choose_order(audited_table *table, const char *schema) {
    char *key = NULL;
    const int rc =
        table->key_count == 0
            ? SQLITE_OK
            : ask(table->input->db,
                  sqlite3_mprintf("SELECT name FROM pragma_index_list(%Q, %Q) WHERE origin = 'pk'"
                                  " AND EXISTS (SELECT 1 FROM pragma_index_info(%Q, %Q))",
                                  table->own_name, schema, table->own_name, schema),
                  0, &key);
    table->from = sqlite3_mprintf(key              ? "\"%w\".\"%w\" AS t INDEXED BY \"%w\""
                                  : table->is_view ? "\"%w\".\"%w\" AS t"
                                                   : "\"%w\".\"%w\" AS t NOT INDEXED",
                                  schema, table->own_name, key);
    /* Columns may have taken the rowid's names. */
    for (const char *const *name = (const char *const[]){"oid", "_rowid_", "rowid", NULL};
         *name && !key && !table->is_view; name++) {
        if (sudoku_sql_find_column(table, *name) == SUDOKU_NO_COLUMN)
            table->rowid = *name;
    }
    sqlite3_free(key);
    return table->from ? rc : SQLITE_NOMEM;
}

sudoku_progress sudoku_sql_read_definition(audit *a, audited_table *table, const char *schema) {
    sqlite3_stmt *info;
    int rc = sudoku_sql_prepare(
        table->input->db,
        sqlite3_mprintf("PRAGMA \"%w\".table_xinfo(\"%w\")", schema, table->own_name), &info);
    while (rc == SQLITE_OK && (rc = sqlite3_step(info)) == SQLITE_ROW)
        rc = add_column(table, schema, info);
    rc = rc == SQLITE_DONE ? choose_order(table, schema) : rc;
    sudoku_progress progress = rc == SQLITE_OK ? SUDOKU_DONE : sudoku_sql_blame_table(a, table, rc);
    sqlite3_finalize(info);
    if (rc == SQLITE_OK && table->column_count == 0) {
        table->cause =
            sqlite3_mprintf("SQLite %s cannot parse its definition", sqlite3_libversion());
        progress = table->cause ? progress : SUDOKU_FAILED;
    }
    const int id = table->is_view ? sudoku_sql_find_column(table, "id") : SUDOKU_NO_COLUMN;
    if (progress == SUDOKU_DONE && id != SUDOKU_NO_COLUMN)
        table->columns[id].key_place = table->key_count = 1;
    return progress == SUDOKU_DONE ? SUDOKU_ROW : progress;
}

sudoku_progress sudoku_sql_drop_failing_columns(audit *a, audited_table *table) {
    sqlite3 *db = table->input->db;
    bool has_dropped = false;
    for (table_column *each = table->columns; each < table->columns + table->column_count; each++) {
        if (!each->is_virtual || each->cause || table->damage)
            continue;
        char *count;
        const int rc =
            ask(db, sqlite3_mprintf("SELECT count(t.\"%w\") FROM %s", each->name, table->from), 0,
                &count);
        sqlite3_free(count);
        if (rc != SQLITE_OK && rc != SQLITE_ERROR)
            return sudoku_sql_blame_table(a, table, rc);
        if (rc == SQLITE_ERROR && !(each->cause = sqlite3_mprintf("%s", sqlite3_errmsg(db))))
            return SUDOKU_FAILED;
        has_dropped |= rc == SQLITE_ERROR;
    }
    return has_dropped ? SUDOKU_ROW : SUDOKU_DONE;
}
