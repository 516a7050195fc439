/* What the skeleton tells SQLite's planner. */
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

/* The rowid before a call's first, which is not 0; or 0 when out of memory. */
int64_t sudoku_sql_first_rowid(const table_function *function, sqlite3_value **arguments);

#endif
