/* Queries that between them reach every function and cursor, each with its right answer. */
#ifndef TESTS_WORKLOAD_H
#define TESTS_WORKLOAD_H

#include "support/database.h"

#include <stdbool.h>

typedef struct {
    const char *sql;
    const char *answer; /* all values, joined by spaces; or the error message */
} query;

extern const query workload[];
extern const int workload_count;

/* Makes the table that some of them audit. */
void prepare_workload(sqlite3 *db);

/* Runs a query. Returns SQLITE_OK once it has checked the answer, or else the error that stopped
 * it; the rows before that must still be right. */
int run_query(sqlite3 *db, const query *test);

/* Runs them all, and allows no error. */
void run_workload(sqlite3 *db);

#endif
