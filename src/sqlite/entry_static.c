/* The entry point of the static library, which calls SQLite directly. */
#include "sqlite/glue.h"
#include "sqlite/include/sudoku.h"

int sqlite3_sudoku_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    (void)api;
    return sudoku_sql_register(db, error);
}
