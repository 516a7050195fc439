/* The entry points of the loadable module, and the only symbols that it exports.
 *
 * A process may hold several copies of SQLite, each with its own allocator. A function cannot tell
 * which of them called it, so the module serves one copy at a time, and refuses the others for as
 * long as any function is registered there. */
#include "sqlite/glue.h"

#ifdef _WIN32
#include <windows.h>
#define EXPORTED __declspec(dllexport)
#else
#include <dlfcn.h>
#define EXPORTED __attribute__((visibility("default")))
#endif

const sqlite3_api_routines *_Atomic sudoku_sql_api;

enum { BEING_SET = -1 };
static atomic_int holds; /* on sudoku_sql_api, which changes only while there are none */

void sudoku_sql_hold_api(void) {
    holds++;
}

void sudoku_sql_release_api(void *unused) {
    (void)unused;
    holds--;
}

/* Takes a hold on whichever API is in use, making it this one if none is. */
static void hold_any_api(const sqlite3_api_routines *api) {
    int seen;
    do
        seen = holds;
    while (seen == BEING_SET ||
           !atomic_compare_exchange_weak(&holds, &seen, seen ? seen + 1 : BEING_SET));
    if (seen == 0) {
        sudoku_sql_api = api;
        holds = 1;
    }
}

/* SQLite unloads a module whose entry point fails. But inside SELECT load_extension() it lets no
 * function be removed, so then the code has to stay. Elsewhere the linker's -z nodelete does this.
 */
static void stay_loaded(void) {
#if defined(_WIN32)
    HMODULE self;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                       (LPCWSTR)(const void *)&holds, &self);
#elif defined(__APPLE__)
    Dl_info self;
    if (dladdr((const void *)&holds, &self))
        dlopen(self.dli_fname, RTLD_NOW | RTLD_NODELETE);
#endif
}

static int refuse_other_copy(char **error, const sqlite3_api_routines *api) {
    if (error)
        *error = api->mprintf("sudoku is in use by another copy of SQLite in this process; load a "
                              "copy of the module's file into this one");
    return SQLITE_ERROR;
}

static int initialize(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    hold_any_api(api);
    const int rc =
        sudoku_sql_api == api ? sudoku_sql_register(db, error) : refuse_other_copy(error, api);
    if (--holds > 0 && rc != SQLITE_OK)
        stay_loaded();
    return rc;
}

EXPORTED int sqlite3_sudoku_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);
EXPORTED int sqlite3_extension_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);

int sqlite3_sudoku_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    return initialize(db, error, api);
}

/* SQLite tries this name whatever the file is called. */
int sqlite3_extension_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    return initialize(db, error, api);
}
