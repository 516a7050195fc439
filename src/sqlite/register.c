/* Refuses hosts that are too old, then registers every function. */
#include "sqlite/table_function.h"

/* The first version with SQLITE_INNOCUOUS. Nothing newer is called without a check. */
enum { OLDEST_HOST = 3031000 };

static const table_function *const table_functions[] = {
    &sudoku_sql_bad_units, &sudoku_sql_each, &sudoku_sql_repairs, &sudoku_sql_solutions, NULL};

static bool has_this_version(sqlite3 *db) {
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(db, "SELECT 1 WHERE sudoku_version() = '" SUDOKU_VERSION "'", -1, &query,
                       NULL);
    const bool found = query && sqlite3_step(query) == SQLITE_ROW;
    sqlite3_finalize(query);
    return found;
}

int sudoku_sql_register(sqlite3 *db, char **error) {
    if (sqlite3_libversion_number() < OLDEST_HOST) {
        if (error)
            *error = sqlite3_mprintf("sudoku needs SQLite 3.31.0 or newer, and this is %s",
                                     sqlite3_libversion());
        return SQLITE_ERROR;
    }
    int rc = SQLITE_OK;
    for (const table_function *const *each = table_functions; *each && rc == SQLITE_OK; each++)
        rc = sudoku_sql_register_table_function(db, *each);
    if (rc == SQLITE_OK)
        rc = sudoku_sql_register_scalars(db);
    /* A running statement, such as a second SELECT load_extension(), locks functions in place. */
    return rc == SQLITE_BUSY && has_this_version(db) ? SQLITE_OK : rc;
}
