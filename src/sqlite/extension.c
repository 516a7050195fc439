/* The entry point: refuses hosts that are too old, then registers every function. */
#include "sqlite/table_function.h"

SQLITE_EXTENSION_INIT1

#define EXPORTED __attribute__((visibility("default")))

/* The first version with SQLITE_INNOCUOUS. Nothing newer is called without a check. */
enum { OLDEST_HOST = 3031000 };

static const table_function *const table_functions[] = {
    &sudoku_sql_bad_units, &sudoku_sql_each, &sudoku_sql_repairs, &sudoku_sql_solutions, NULL};

EXPORTED int sqlite3_sudoku_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);

int sqlite3_sudoku_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    SQLITE_EXTENSION_INIT2(api)
    if (sqlite3_libversion_number() < OLDEST_HOST) {
        *error = sqlite3_mprintf("sudoku needs SQLite 3.31.0 or newer, and this is %s",
                                 sqlite3_libversion());
        return SQLITE_ERROR;
    }
    int rc = sudoku_sql_register_scalars(db);
    for (const table_function *const *each = table_functions; *each && rc == SQLITE_OK; each++)
        rc = sudoku_sql_register_table_function(db, *each);
    return rc;
}
