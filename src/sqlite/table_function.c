/* The virtual-table methods behind every table-valued function. */
#include "sqlite/table_function.h"

typedef struct {
    sqlite3_vtab base;
    const table_function *function;
    sqlite3 *db;
} function_table;

static int connect_table(sqlite3 *db, void *registered, int argc, const char *const *argv,
                         sqlite3_vtab **out, char **error) {
    (void)argc;
    (void)argv;
    (void)error;
    const table_function *function = registered;
    int rc = sqlite3_declare_vtab(db, function->schema);
    if (rc == SQLITE_OK)
        rc = sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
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

enum { ABSENT = -1, UNUSABLE = -2 };

/* The index of the constraint that gives a hidden column its value. */
static int find_argument(const sqlite3_index_info *plan, int column) {
    int found = ABSENT;
    for (int i = 0; i < plan->nConstraint; i++) {
        const struct sqlite3_index_constraint *constraint = &plan->aConstraint[i];
        if (constraint->iColumn != column || constraint->op != SQLITE_INDEX_CONSTRAINT_EQ)
            continue;
        if (constraint->usable)
            return i;
        found = UNUSABLE;
    }
    return found;
}

/* A missing argument is no error here: the planner asks about each branch of an OR without it.
 * Such a plan gets a huge cost, and fails in `filter` if it is ever run. */
static int plan_query(sqlite3_vtab *base, sqlite3_index_info *plan) {
    const table_function *function = ((function_table *)base)->function;
    int given = 0;
    for (; given < MOST_ARGUMENTS; given++) {
        const int constraint = find_argument(plan, function->column_count + given);
        if (constraint == UNUSABLE)
            return SQLITE_CONSTRAINT;
        if (constraint == ABSENT)
            break;
        plan->aConstraintUsage[constraint].argvIndex = given + 1;
        plan->aConstraintUsage[constraint].omit = 1;
    }
    plan->estimatedCost = given ? 10 : 1e99;
    plan->estimatedRows = given ? 10 : INT32_MAX;
    return SQLITE_OK;
}

static int open_cursor(sqlite3_vtab *base, sqlite3_vtab_cursor **out) {
    const function_table *table = (function_table *)base;
    table_cursor *cursor = sqlite3_malloc64(sizeof *cursor + table->function->state_size());
    if (!cursor)
        return SQLITE_NOMEM;
    *cursor = (table_cursor){.function = table->function, .db = table->db, .state = cursor + 1};
    *out = &cursor->base;
    return SQLITE_OK;
}

static void drop_arguments(table_cursor *cursor) {
    for (int i = 0; i < MOST_ARGUMENTS && cursor->arguments[i]; i++) {
        sqlite3_value_free(cursor->arguments[i]);
        cursor->arguments[i] = NULL;
    }
}

static int close_cursor(sqlite3_vtab_cursor *base) {
    drop_arguments((table_cursor *)base);
    sqlite3_free(base);
    return SQLITE_OK;
}

int sudoku_sql_keep_arguments(table_cursor *cursor, int argc, sqlite3_value **argv) {
    for (int i = 0; i < argc; i++) {
        if (!cursor->arguments[i])
            cursor->arguments[i] = sqlite3_value_dup(argv[i]);
        if (!cursor->arguments[i])
            return SQLITE_NOMEM;
    }
    return SQLITE_OK;
}

int sudoku_sql_read_input(sqlite3_value *value, sudoku_reading *reading) {
    argument input;
    if (!fetch_argument(value, &input))
        return SQLITE_NOMEM;
    sudoku_sql_read(&input, reading);
    return reading->fault.kind ? SQLITE_DONE : SQLITE_OK;
}

int sudoku_sql_refuse_call(table_cursor *cursor) {
    sqlite3_vtab *table = cursor->base.pVtab;
    sqlite3_free(table->zErrMsg);
    table->zErrMsg = sqlite3_mprintf("%s: %s", cursor->function->name, cursor->function->usage);
    return table->zErrMsg ? SQLITE_ERROR : SQLITE_NOMEM;
}

static int note_step(table_cursor *cursor, int rc) {
    cursor->at_end = rc != SQLITE_ROW;
    cursor->row++;
    return rc == SQLITE_ROW || rc == SQLITE_DONE ? SQLITE_OK : rc;
}

static int filter(sqlite3_vtab_cursor *base, int plan_number, const char *plan_text, int argc,
                  sqlite3_value **argv) {
    (void)plan_number;
    (void)plan_text;
    table_cursor *cursor = (table_cursor *)base;
    drop_arguments(cursor);
    cursor->row = cursor->arguments_hash = 0;
    if (argc == 0)
        return sudoku_sql_refuse_call(cursor);
    const int rc = note_step(cursor, cursor->function->start(cursor, argc, argv));
    /* A copy costs more than checking a grid, so a call without rows goes without. */
    return cursor->at_end ? rc : sudoku_sql_keep_arguments(cursor, argc, argv);
}

static int next_row(sqlite3_vtab_cursor *base) {
    table_cursor *cursor = (table_cursor *)base;
    return note_step(cursor, cursor->function->next(cursor));
}

static int is_at_end(sqlite3_vtab_cursor *base) {
    return ((table_cursor *)base)->at_end;
}

static int give_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    table_cursor *cursor = (table_cursor *)base;
    const int hidden = column - cursor->function->column_count;
    if (hidden < 0)
        cursor->function->column(cursor, context, column);
    else if (cursor->arguments[hidden])
        sqlite3_result_value(context, cursor->arguments[hidden]);
    return SQLITE_OK;
}

/* When the branches of an OR pass different arguments, SQLite merges their rows by rowid. The upper
 * half of a rowid is therefore a hash (FNV-1a) of the arguments, and the lower half counts rows. */
static int give_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
    table_cursor *cursor = (table_cursor *)base;
    if (cursor->arguments_hash == 0) {
        argument input;
        if (!fetch_argument(cursor->arguments[0], &input))
            return SQLITE_NOMEM;
        uint32_t hash = 2166136261U;
        for (size_t i = 0; i < input.size; i++)
            hash = (hash ^ ((const uint8_t *)input.bytes)[i]) * 16777619U;
        if (cursor->arguments[1]) /* a limit */
            hash = (hash ^ (uint32_t)sqlite3_value_int(cursor->arguments[1])) * 16777619U;
        cursor->arguments_hash = hash >> 1;
    }
    *rowid = (sqlite3_int64)cursor->arguments_hash << 32 | cursor->row;
    return SQLITE_OK;
}

int sudoku_sql_register_table_function(sqlite3 *db, const table_function *function) {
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
    return sqlite3_create_module(db, function->name, &module, (void *)function);
}
