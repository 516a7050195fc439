/* The skeleton's helpers: the query plan, and the arguments. */
#ifndef SUDOKU_TABLES_PLAN_H
#define SUDOKU_TABLES_PLAN_H

#include "sqlite/tables/tables.h"

static inline int count_arguments(const table_function *function) {
    int count = 0;
    while (count < MOST_ARGUMENTS && function->arguments[count].name)
        count++;
    return count;
}

enum { LACKS_AN_ARGUMENT = -1, COMPARES_HIDDEN_OBJECT = 1 << MOST_ARGUMENTS };

/* Asks for the arguments in order. Bit i of the plan's number says that argument i is given, or
 * else as above. */
int sudoku_sql_plan(const table_function *function, sqlite3_index_info *plan);

/* ---- arguments.c ---- */

void sudoku_sql_drop_arguments(table_cursor *cursor);
void sudoku_sql_give_argument(table_cursor *cursor, int index, sqlite3_context *context);

/* The rowid before a call's first, which is not 0. */
int64_t sudoku_sql_first_rowid(const table_cursor *cursor);

#endif
