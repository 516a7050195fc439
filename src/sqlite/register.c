/* Refuses hosts that are too old, then registers every function, or none. */
#include "sqlite/scalars/scalars.h"
#include "sqlite/tables/tables.h"

/* The first version with SQLITE_INNOCUOUS. Nothing newer is called without a check. */
enum { OLDEST_HOST = 3031000 };

enum { PURE = SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS };

typedef struct {
    const scalar_function *functions;
    int flags;
} scalar_list;

static const scalar_list scalar_lists[] = {{sudoku_sql_checking, PURE},
                                           {sudoku_sql_labelling, PURE},
                                           {sudoku_sql_making, PURE},
                                           {sudoku_sql_rating, PURE},
                                           {sudoku_sql_reporting, SQLITE_DIRECTONLY},
                                           {sudoku_sql_writing, PURE},
                                           {0}};

static const table_function *const table_functions[] = {
    &sudoku_sql_audit,       &sudoku_sql_bad_units,
    &sudoku_sql_collections, &sudoku_sql_each,
    &sudoku_sql_hint,        &sudoku_sql_mistakes,
    &sudoku_sql_repairs,     &sudoku_sql_solutions,
    &sudoku_sql_steps,       NULL};

/* Scalars go first: a running statement locks those of an earlier load in place, and then nothing
 * has been replaced yet. */
static int add_all(sqlite3 *db) {
    int rc = SQLITE_OK;
    for (const scalar_list *list = scalar_lists; list->functions; list++) {
        for (const scalar_function *each = list->functions; each->name && rc == SQLITE_OK; each++)
            rc = sudoku_sql_add_scalar(db, each, list->flags);
    }
    for (const table_function *const *each = table_functions; *each && rc == SQLITE_OK; each++)
        rc = sudoku_sql_add_table(db, *each);
    return rc;
}

static void remove_all(sqlite3 *db) {
    for (const scalar_list *list = scalar_lists; list->functions; list++) {
        for (const scalar_function *each = list->functions; each->name; each++)
            sudoku_sql_remove_scalar(db, each);
    }
    for (const table_function *const *each = table_functions; *each; each++)
        sqlite3_create_module(db, (*each)->name, NULL, NULL);
}

static bool has_this_version(sqlite3 *db) {
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(db, "SELECT 1 WHERE sudoku_version() = '" SUDOKU_VERSION "'", -1, &query,
                       NULL);
    const bool found = query && sqlite3_step(query) == SQLITE_ROW;
    sqlite3_finalize(query);
    return found;
}

static int refuse(int rc, char **error, const char *pattern, const char *detail) {
    if (error)
        *error = sqlite3_mprintf(pattern, detail);
    return rc;
}

int sudoku_sql_register(sqlite3 *db, char **error) {
    if (sqlite3_libversion_number() < OLDEST_HOST)
        return refuse(SQLITE_ERROR, error, "sudoku needs SQLite 3.31.0 or newer, and this is %s",
                      sqlite3_libversion());
    const int rc = add_all(db);
    if (rc == SQLITE_OK || (rc == SQLITE_BUSY && has_this_version(db)))
        return SQLITE_OK;
    if (rc == SQLITE_BUSY)
        return refuse(rc, error, "%s", "sudoku cannot replace functions while a statement runs");
    remove_all(db);
    return refuse(rc, error, "sudoku could not register its functions: %s", sqlite3_errstr(rc));
}
