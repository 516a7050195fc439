/* sudoku, for programs that link SQLite themselves. Register it for every new connection with
 *
 *     sqlite3_auto_extension((void (*)(void))sqlite3_sudoku_init);
 *
 * or for one with sqlite3_sudoku_init(db, NULL, NULL). */
#ifndef SUDOKU_H
#define SUDOKU_H

#include <sqlite3.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Returns SQLITE_OK or an error code. `error`, if not NULL, may receive a message for sqlite3_free.
 */
int sqlite3_sudoku_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif
