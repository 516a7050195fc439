/* The entry point of the static library. It calls SQLite directly, so there is no API to hold. */
#include "sqlite/glue.h"
#include "sqlite/include/sudoku.h"

void sudoku_sql_hold_api(void) {
}

void sudoku_sql_release_api(void *unused) {
    (void)unused;
}

int sqlite3_sudoku_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    (void)api;
    return sudoku_sql_register(db, error);
}
