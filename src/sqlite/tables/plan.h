/* The skeleton's helpers: the query plan, the replay, and the arguments. */
#ifndef SUDOKU_TABLES_PLAN_H
#define SUDOKU_TABLES_PLAN_H

#include "sqlite/tables/tables.h"

static inline int count_arguments(const table_function *function) {
    int count = 0;
    while (count < MOST_ARGUMENTS && function->arguments[count].name)
        count++;
    return count;
}

typedef struct {
    sqlite3_vtab base;
    const table_function *function;
    sqlite3 *db;
    table_cursor *unstarted; /* the cursor that has just been opened, or NULL */
    bool is_keeping;         /* a replay is fetching its rows */
} function_table;

/* A plan's number. Bit i says that argument i is given, and the bits above those are these. */
enum {
    LACKS_AN_ARGUMENT = -1,
    COMPARES_HIDDEN_RESULT = 1 << MOST_ARGUMENTS,
    COMPARES_KEY = 2 << MOST_ARGUMENTS,
    USED_COLUMNS_SHIFT = MOST_ARGUMENTS + 2,
};

/* Asks for the arguments in order, then for the hidden result, and then for the key. */
int sudoku_sql_plan(const table_function *function, sqlite3_index_info *plan);

/* ---- replay.c ---- */

/* Sets the replay's query if this call's rows are to come from there. */
int sudoku_sql_begin_replay(table_cursor *cursor, int plan, sqlite3_value **values);
int sudoku_sql_replay_row(table_cursor *cursor);
sqlite3_value *sudoku_sql_replayed_column(const table_cursor *cursor, int column);
void sudoku_sql_close_replay(replay *kept);

/* ---- arguments.c ---- */

void sudoku_sql_drop_arguments(table_cursor *cursor);
void sudoku_sql_give_argument(table_cursor *cursor, int index, sqlite3_context *context);

/* The rowid before a call's first, which is not 0. */
int64_t sudoku_sql_first_rowid(const table_cursor *cursor);

#endif
