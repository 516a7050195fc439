/* Keeps the rows of a function that reads tables, where giving them as they come would do harm: a
 * statement that writes could feed on its own rows, and an outer join or a correlated subquery asks
 * again for each of its own.
 *
 * The rows go to a private database. Its key compares loosely, since SQLite tests each row
 * again. */
#include "sqlite/tables/plan.h"

static bool is_being_written(sqlite3 *db) {
    for (sqlite3_stmt *each = NULL; (each = sqlite3_next_stmt(db, each));) {
        if (sqlite3_stmt_busy(each) && !sqlite3_stmt_readonly(each))
            return true;
    }
    return false;
}

/* Not 0. */
static uint64_t hash_call(int plan, sqlite3_value *name) {
    argument text = {.type = SQLITE_NULL};
    if (name)
        fetch_argument(name, &text);
    return hash_bytes((uint64_t)plan << 3 | (uint64_t)text.type, text.bytes, text.size) | 1;
}

void sudoku_sql_close_replay(replay *kept) {
    sqlite3_finalize(kept->query);
    sqlite3_close(kept->db);
    *kept = (replay){0};
}

static int count_kept(const table_function *function) {
    return function->column_count + (function->hidden_result.name != NULL);
}

/* ", c0, c1" and so on, with NULL for the columns that are not `used`. For sqlite3_free. */
static char *list_columns(const table_function *function, int used) {
    sqlite3_str *list = sqlite3_str_new(NULL);
    for (int i = 0; i < count_kept(function); i++)
        sqlite3_str_appendf(list, used >> i & 1 ? ", c%d" : ", NULL", i);
    return sqlite3_str_finish(list);
}

static int prepare_source(const table_cursor *cursor, int used, sqlite3_stmt **source) {
    const table_function *function = cursor->function;
    const char *hidden = function->hidden_result.name;
    char *all = list_columns(function, ~0), *wanted = list_columns(function, used);
    char *sql =
        all && wanted
            ? sqlite3_mprintf("WITH f(%s) AS (SELECT *%s%s FROM main.%s(?)) SELECT c%d%s FROM f",
                              all + 1, hidden ? ", " : "", hidden ? hidden : "", function->name,
                              function->key_column, wanted)
            : NULL;
    sqlite3_free(all);
    sqlite3_free(wanted);
    return sudoku_sql_prepare(cursor->db, sql, source);
}

static int prepare_store(replay *kept, const table_function *function, sqlite3_stmt **insert) {
    static const char marks[] = ",?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?";
    char *all = list_columns(function, ~0);
    char *sql = all ? sqlite3_mprintf("CREATE TABLE kept (k NUMERIC COLLATE NOCASE%z);"
                                      "CREATE INDEX by_key ON kept (k); BEGIN",
                                      all)
                    : NULL;
    int rc =
        sql ? sqlite3_open_v2(":memory:", &kept->db, SQLITE_OPEN_READWRITE, NULL) : SQLITE_NOMEM;
    rc = rc ? rc : sqlite3_exec(kept->db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    return rc ? rc
              : sudoku_sql_prepare(kept->db,
                                   sqlite3_mprintf("INSERT INTO kept VALUES (?%.*s)",
                                                   2 * count_kept(function), marks),
                                   insert);
}

static int copy_row(sqlite3_stmt *source, sqlite3_stmt *insert) {
    int rc = SQLITE_OK;
    for (int i = 0; i < sqlite3_column_count(source) && rc == SQLITE_OK; i++)
        rc = sqlite3_bind_value(insert, i + 1, sqlite3_column_value(source, i));
    if (rc == SQLITE_OK)
        sqlite3_step(insert);
    return rc ? rc : sqlite3_reset(insert);
}

static int keep_rows(table_cursor *cursor, int plan, sqlite3_value *name) {
    function_table *table = (function_table *)cursor->base.pVtab;
    replay *kept = &cursor->replay;
    sqlite3_stmt *source = NULL, *insert = NULL;
    int rc = prepare_store(kept, cursor->function, &insert);
    rc = rc ? rc : prepare_source(cursor, plan >> USED_COLUMNS_SHIFT, &source);
    rc = rc || !name ? rc : sqlite3_bind_value(source, 1, name);
    table->is_keeping = true;
    while (rc == SQLITE_OK && (rc = sqlite3_step(source)) == SQLITE_ROW)
        rc = copy_row(source, insert);
    table->is_keeping = false;
    if (rc != SQLITE_DONE && rc != SQLITE_NOMEM)
        table->base.zErrMsg = sqlite3_mprintf("%s", sqlite3_errmsg(cursor->db));
    sqlite3_finalize(source);
    sqlite3_finalize(insert);
    return rc != SQLITE_DONE
               ? rc
               : sudoku_sql_prepare(kept->db,
                                    sqlite3_mprintf("SELECT rowid, * FROM kept %s",
                                                    plan & COMPARES_KEY ? "WHERE k = ?" : ""),
                                    &kept->query);
}

int sudoku_sql_begin_replay(table_cursor *cursor, int plan, sqlite3_value **values) {
    replay *kept = &cursor->replay;
    sqlite3_value *name = plan & 1 ? *values++ : NULL;
    const uint64_t call = hash_call(plan, name);
    const bool is_repeated = call == kept->call;
    if (!is_repeated)
        sudoku_sql_close_replay(kept);
    kept->call = call;
    if (((function_table *)cursor->base.pVtab)->is_keeping ||
        !(is_repeated || is_being_written(cursor->db)))
        return SQLITE_OK;
    int rc = kept->query ? sqlite3_reset(kept->query) : keep_rows(cursor, plan, name);
    if (rc == SQLITE_OK && (plan & COMPARES_KEY))
        rc = sqlite3_bind_value(kept->query, 1, values[(plan & COMPARES_HIDDEN_RESULT) != 0]);
    if (rc != SQLITE_OK)
        sudoku_sql_close_replay(kept);
    return rc;
}

int sudoku_sql_replay_row(table_cursor *cursor) {
    const int rc = sqlite3_step(cursor->replay.query);
    cursor->at_end = rc != SQLITE_ROW;
    cursor->row = sqlite3_column_int64(cursor->replay.query, 0);
    return rc == SQLITE_ROW || rc == SQLITE_DONE ? SQLITE_OK : rc;
}

sqlite3_value *sudoku_sql_replayed_column(const table_cursor *cursor, int column) {
    enum { ROWID, KEY, FIRST_COLUMN_KEPT };
    return sqlite3_column_value(cursor->replay.query, FIRST_COLUMN_KEPT + column);
}
