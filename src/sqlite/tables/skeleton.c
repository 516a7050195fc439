/* The virtual-table methods behind every table-valued function. */
#include "sqlite/tables/plan.h"

#include <stdalign.h>

/* ---- Tables ---- */

static int declare_columns(sqlite3 *db, const table_function *function) {
    sqlite3_str *schema = sqlite3_str_new(NULL);
    sqlite3_str_appendf(schema, "CREATE TABLE x(%s", function->columns);
    /* Without the BLOB, SQLite would turn 81 digits into a number. */
    for (int i = 0; i < count_arguments(function); i++)
        sqlite3_str_appendf(schema, ", %s BLOB HIDDEN", function->arguments[i].name);
    if (function->hidden_result.name)
        sqlite3_str_appendf(schema, ", %s TEXT HIDDEN", function->hidden_result.name);
    sqlite3_str_appendall(schema, ")");
    char *sql = sqlite3_str_finish(schema);
    const int rc = sql ? sqlite3_declare_vtab(db, sql) : SQLITE_NOMEM;
    sqlite3_free(sql);
    return rc;
}

static int connect_table(sqlite3 *db, void *registered, int argc, const char *const *argv,
                         sqlite3_vtab **out, char **error) {
    (void)argc;
    (void)argv;
    (void)error;
    const table_function *function = registered;
    int rc = declare_columns(db, function);
    if (rc == SQLITE_OK)
        rc = sqlite3_vtab_config(db, function->reads_tables ? SQLITE_VTAB_DIRECTONLY
                                                            : SQLITE_VTAB_INNOCUOUS);
    if (rc != SQLITE_OK)
        return rc;
    function_table *table = sqlite3_malloc(sizeof *table);
    if (!table)
        return SQLITE_NOMEM;
    *table = (function_table){.function = function, .db = db};
    *out = &table->base;
    return SQLITE_OK;
}

static int disconnect_table(sqlite3_vtab *table) {
    sqlite3_free(table);
    return SQLITE_OK;
}

static int plan_query(sqlite3_vtab *base, sqlite3_index_info *plan) {
    return sudoku_sql_plan(((function_table *)base)->function, plan);
}

/* ---- Cursors ---- */

/* sqlite3_malloc aligns to eight bytes, or in some builds to four. So each part aligns itself. */
enum { ALIGNMENT = alignof(max_align_t) };

static void *take_part(char **unused, size_t size) {
    char *part = *unused + -(uintptr_t)*unused % ALIGNMENT;
    *unused = part + size;
    return part;
}

static int open_cursor(sqlite3_vtab *base, sqlite3_vtab_cursor **out) {
    function_table *table = (function_table *)base;
    const table_function *function = table->function;
    const size_t workspace_size = function->workspace_size ? function->workspace_size() : 0;
    char *allocation = sqlite3_malloc64(sizeof(table_cursor) + function->state_size +
                                        workspace_size + 3 * ALIGNMENT);
    if (!allocation)
        return SQLITE_NOMEM;
    char *unused = allocation;
    table_cursor *cursor = take_part(&unused, sizeof *cursor);
    memset(cursor, 0, sizeof *cursor);
    cursor->function = function;
    cursor->db = table->db;
    cursor->allocation = allocation;
    begin_watch(&cursor->watch, cursor->db, NULL);
    cursor->reader.watch = &cursor->watch;
    cursor->solver = (sudoku_solver){sudoku_sql_lend, &cursor->watch.stop};
    cursor->state = take_part(&unused, function->state_size);
    cursor->workspace = take_part(&unused, workspace_size);
    table->unstarted = cursor;
    *out = &cursor->base;
    return SQLITE_OK;
}

static void end_call(table_cursor *cursor) {
    if (cursor->is_started && cursor->function->finish)
        cursor->function->finish(cursor);
    cursor->is_started = false;
    sudoku_sql_drop_arguments(cursor);
}

static int close_cursor(sqlite3_vtab_cursor *base) {
    table_cursor *cursor = (table_cursor *)base;
    function_table *table = (function_table *)base->pVtab;
    end_call(cursor);
    /* A correlated subquery opens a new cursor for each row, just before it closes the old one. */
    if (table->unstarted && table->unstarted != cursor)
        table->unstarted->replay = cursor->replay;
    else if (cursor->replay.call)
        sudoku_sql_close_replay(&cursor->replay);
    table->unstarted = NULL;
    close_reader(&cursor->reader);
    sqlite3_free(cursor->allocation);
    return SQLITE_OK;
}

/* ---- For the functions ---- */

sudoku_outcome sudoku_sql_pass_on(table_cursor *cursor, sudoku_outcome outcome, int error,
                                  const char *complaint) {
    if (!complaint)
        return outcome;
    sqlite3_vtab *table = cursor->base.pVtab;
    sqlite3_free(table->zErrMsg);
    table->zErrMsg = sqlite3_mprintf("%s: %s", cursor->function->name, complaint);
    cursor->error = error;
    return SUDOKU_FAILED;
}

sudoku_outcome sudoku_sql_refuse_call(table_cursor *cursor) {
    return sudoku_sql_pass_on(cursor, SUDOKU_FAILED, SQLITE_ERROR, cursor->function->usage);
}

sudoku_outcome sudoku_sql_read_input(table_cursor *cursor, sqlite3_value *value,
                                     sudoku_reading *reading) {
    argument input;
    if (!fetch_argument(value, &input))
        return SUDOKU_FAILED;
    sudoku_sql_read(&cursor->reader, &input, reading);
    return reading->fault.kind ? SUDOKU_NONE : SUDOKU_OK;
}

/* ---- Rows ---- */

/* Each call from SQLite has a watch of its own, since the host may do anything between two. */
static inline int renew_watch(table_cursor *cursor) {
    if (cursor->watch.polls == 0 && cursor->watch.rc == SQLITE_OK)
        return SQLITE_OK;
    const int rc = end_watch(&cursor->watch);
    begin_watch(&cursor->watch, cursor->db, NULL);
    return rc;
}

static int end_step(table_cursor *cursor, sudoku_outcome outcome) {
    const int rc = renew_watch(cursor);
    cursor->at_end = outcome != SUDOKU_OK;
    cursor->row++;
    if (outcome != SUDOKU_FAILED || rc != SQLITE_OK)
        return rc;
    return cursor->base.pVtab->zErrMsg ? cursor->error : SQLITE_NOMEM;
}

static bool could_be_result(const table_function *function, sqlite3_value *value) {
    argument text;
    return fetch_argument(value, &text) &&
           (text.type == SQLITE_NULL
                ? function->reads_tables
                : text.size > 0 &&
                      function->hidden_result.could_be((sudoku_string){text.bytes, text.size}));
}

static sudoku_outcome start_call(table_cursor *cursor, int given, sqlite3_value **values) {
    const table_function *function = cursor->function;
    if (given == LACKS_AN_ARGUMENT)
        return sudoku_sql_refuse_call(cursor);
    sqlite3_value *argv[MOST_ARGUMENTS];
    for (int i = 0; i < MOST_ARGUMENTS; i++)
        argv[i] = given >> i & 1 ? *values++ : NULL;
    if ((given & COMPARES_HIDDEN_RESULT) && !could_be_result(function, *values))
        return sudoku_sql_refuse_call(cursor);
    cursor->is_started = !cursor->replay.query;
    const sudoku_outcome outcome = cursor->is_started ? function->start(cursor, argv) : SUDOKU_OK;
    /* A copy costs more than checking a grid, so a call without rows goes without. */
    for (int i = 0; i < MOST_ARGUMENTS && outcome == SUDOKU_OK; i++) {
        if (argv[i] && !cursor->arguments[i] && !sudoku_sql_keep(cursor, i, argv[i]))
            return SUDOKU_FAILED;
    }
    return outcome;
}

static int filter(sqlite3_vtab_cursor *base, int plan_number, const char *plan_text, int argc,
                  sqlite3_value **argv) {
    (void)plan_text;
    (void)argc;
    table_cursor *cursor = (table_cursor *)base;
    end_call(cursor);
    cursor->row = cursor->first_rowid = 0;
    ((function_table *)base->pVtab)->unstarted = NULL;
    int rc = cursor->function->reads_tables ? sudoku_sql_begin_replay(cursor, plan_number, argv)
                                            : SQLITE_OK;
    rc = rc ? rc : end_step(cursor, start_call(cursor, plan_number, argv));
    return rc || !cursor->replay.query ? rc : sudoku_sql_replay_row(cursor);
}

static int next_row(sqlite3_vtab_cursor *base) {
    table_cursor *cursor = (table_cursor *)base;
    return cursor->replay.query ? sudoku_sql_replay_row(cursor)
                                : end_step(cursor, cursor->function->next(cursor));
}

static int is_at_end(sqlite3_vtab_cursor *base) {
    return ((table_cursor *)base)->at_end;
}

static int give_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    table_cursor *cursor = (table_cursor *)base;
    const table_function *function = cursor->function;
    const int hidden = column - function->column_count;
    const int own = hidden < 0 ? column : function->column_count;
    sudoku_text text;
    open_text(&text, sudoku_sql_lend);
    if (hidden >= 0 && hidden < count_arguments(function))
        sudoku_sql_give_argument(cursor, hidden, context);
    else if (cursor->replay.query)
        sqlite3_result_value(context, sudoku_sql_replayed_column(cursor, own));
    else if (function->column(cursor, own, context, &text))
        sudoku_sql_give_text(context, &text);
    close_text(&text);
    const int rc = renew_watch(cursor);
    if (rc != SQLITE_OK)
        sudoku_sql_raise(context, rc);
    return SQLITE_OK;
}

static int give_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
    table_cursor *cursor = (table_cursor *)base;
    if (cursor->first_rowid == 0)
        cursor->first_rowid = sudoku_sql_first_rowid(cursor);
    *rowid = cursor->first_rowid + cursor->row;
    return SQLITE_OK;
}

int sudoku_sql_add_table(sqlite3 *db, const table_function *function) {
    static const sqlite3_module module = {
        .xConnect = connect_table,
        .xDisconnect = disconnect_table,
        .xBestIndex = plan_query,
        .xOpen = open_cursor,
        .xClose = close_cursor,
        .xFilter = filter,
        .xNext = next_row,
        .xEof = is_at_end,
        .xColumn = give_column,
        .xRowid = give_rowid,
    };
    sudoku_sql_hold_api(); /* SQLite calls the destructor on failure too */
    return sqlite3_create_module_v2(db, function->name, &module, (void *)function,
                                    sudoku_sql_release_api);
}
