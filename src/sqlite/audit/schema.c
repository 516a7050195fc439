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
        name && type ? add_to_list(&table->columns, sizeof *column, sudoku_sql_lend) : NULL;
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

static table_column *find_column(const audited_table *table, const char *name) {
    for (int i = 0; i < (int)table->columns.count; i++) {
        if (sqlite3_stricmp(column_of(table, i)->name, name) == 0)
            return column_of(table, i);
    }
    return NULL;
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
    table->from = sqlite3_mprintf(key                     ? "\"%w\".\"%w\" AS t INDEXED BY \"%w\""
                                  : table->source.is_view ? "\"%w\".\"%w\" AS t"
                                                          : "\"%w\".\"%w\" AS t NOT INDEXED",
                                  schema, table->own_name, key);
    /* Columns may have taken the rowid's names. */
    for (const char *const *name = (const char *const[]){"oid", "_rowid_", "rowid", NULL};
         *name && !key && !table->source.is_view; name++) {
        if (!find_column(table, *name))
            table->rowid = *name;
    }
    sqlite3_free(key);
    return table->from ? rc : SQLITE_NOMEM;
}

/* As cages(puzzle_id, sum, cells) does to puzzles. */
static int find_table_of_cages(audited_table *table, const char *schema) {
    char *found;
    const int rc = ask(
        table->input->db,
        sqlite3_mprintf(
            "SELECT 1 FROM \"%w\".sqlite_master AS m WHERE type = 'table' AND rootpage > 0"
            " AND name LIKE '%%cage%%' AND name <> %Q AND"
            " (replace(sql, '_', '') LIKE '%%' || rtrim(%Q, 's') || 'id%%' OR %Q COLLATE NOCASE IN"
            " (SELECT \"table\" FROM pragma_foreign_key_list(m.name, %Q)))",
            schema, table->own_name, table->own_name, table->own_name, schema),
        0, &found);
    table->source.columns.has_stray_cages = found != NULL;
    sqlite3_free(found);
    return rc;
}

/* ---- The source's columns ---- */

static sudoku_string name_at(const void *context, int index) {
    const audited_table *table = context;
    return string_from(index < (int)table->columns.count ? column_of(table, index)->name : NULL);
}

/* Columns that are numbered may each hold a cell, or as well each a grid. A query that fails here
 * will fail again where that is told. */
static bool holds_cells(const audited_table *table, const table_column *first) {
    char *longest;
    ask(table->input->db,
        sqlite3_mprintf(
            "SELECT ifnull(max(length(v)), 0) < 5 FROM (SELECT t.\"%w\" AS v FROM %s LIMIT 1000)",
            first->name, table->from),
        0, &longest);
    const bool is_short = longest && *longest == '1';
    sqlite3_free(longest);
    return is_short;
}

static int list_columns(audited_table *table) {
    int checked = 0;
    for (column_run run = {0, 0}; (run.first += run.count) < (int)table->columns.count;) {
        const table_column *first = column_of(table, run.first);
        run.count = sudoku_measure_run(name_at, table, run.first, &checked);
        if (run.count > 1 && !holds_cells(table, first)) {
            checked = run.first + run.count;
            run.count = 1;
        }
        const sudoku_string name = string_from(first->name);
        const unsigned meanings = sudoku_meanings_of(name);
        const bool is_named = run.count == 1 || (meanings & (NAMES_A_GRID | NAMES_WORK));
        column_run *added = add_to_list(&table->runs, sizeof run, sudoku_sql_lend);
        const int index =
            added ? sudoku_add_column(&table->source.columns, scramble((uint64_t)run.first),
                                      is_named ? name : string_from(""),
                                      meanings | (run.count > 1 ? NAMES_A_BOARD : 0U),
                                      sudoku_sql_lend)
                  : SUDOKU_NO_COLUMN;
        if (index == SUDOKU_NO_COLUMN)
            return SQLITE_NOMEM;
        *added = run;
        column_at(&table->source.columns, index)->is_computed = first->is_generated;
        column_at(&table->source.columns, index)->is_unwritable = run.count > 1;
    }
    return SQLITE_OK;
}

sudoku_outcome sudoku_sql_read_definition(audited_table *table, const char *schema) {
    sqlite3_stmt *info;
    int rc = sudoku_sql_prepare(
        table->input->db,
        sqlite3_mprintf("PRAGMA \"%w\".table_xinfo(\"%w\")", schema, table->own_name), &info);
    while (rc == SQLITE_OK && (rc = sqlite3_step(info)) == SQLITE_ROW)
        rc = add_column(table, schema, info);
    rc = rc == SQLITE_DONE ? choose_order(table, schema) : rc;
    rc = rc == SQLITE_OK ? list_columns(table) : rc;
    rc = rc == SQLITE_OK && table->may_have_cages ? find_table_of_cages(table, schema) : rc;
    sudoku_outcome outcome = rc == SQLITE_OK ? SUDOKU_OK : sudoku_sql_blame_table(table, rc);
    sqlite3_finalize(info);
    if (rc == SQLITE_OK && table->columns.count == 0) {
        table->source.cause = table->cause =
            sqlite3_mprintf("SQLite %s cannot parse its definition", sqlite3_libversion());
        outcome = table->cause ? outcome : SUDOKU_FAILED;
    }
    table_column *id = table->source.is_view ? find_column(table, "id") : NULL;
    if (id)
        id->key_place = table->key_count = 1;
    return outcome;
}

sudoku_outcome sudoku_sql_drop_failing_columns(audited_table *table) {
    sqlite3 *db = table->input->db;
    sudoku_columns *columns = &table->source.columns;
    for (int i = 0; i < (int)table->runs.count && !table->damage; i++) {
        table_column *each = column_of(table, run_of(table, i).first);
        if (!each->is_virtual || each->cause)
            continue;
        char *count;
        const int rc =
            ask(db, sqlite3_mprintf("SELECT count(t.\"%w\") FROM %s", each->name, table->from), 0,
                &count);
        sqlite3_free(count);
        if (rc != SQLITE_OK && rc != SQLITE_ERROR)
            return sudoku_sql_blame_table(table, rc);
        if (rc == SQLITE_ERROR && !(each->cause = sqlite3_mprintf("%s", sqlite3_errmsg(db))))
            return SUDOKU_FAILED;
        column_at(columns, i)->cause = each->cause;
        columns->has_learned |= rc == SQLITE_ERROR;
    }
    if (columns->has_learned) {
        sqlite3_free(table->cause);
        table->source.cause = table->cause = NULL;
    }
    return SUDOKU_OK;
}
