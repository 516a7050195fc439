/* The entry points of the loadable module, and the only symbols that it exports. */
#include "sqlite/glue.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

const sqlite3_api_routines *_Atomic sudoku_sql_api;

EXPORTED int sqlite3_sudoku_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);
EXPORTED int sqlite3_extension_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);

static int initialize(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    atomic_store_explicit(&sudoku_sql_api, api, memory_order_relaxed);
    return sudoku_sql_register(db, error);
}

int sqlite3_sudoku_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    return initialize(db, error, api);
}

/* SQLite tries this name whatever the file is called. */
int sqlite3_extension_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    return initialize(db, error, api);
}
