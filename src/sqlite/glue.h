/* What the SQL functions share: SQLite's API, and the passage of values to and from the core. */
#ifndef SUDOKU_GLUE_H
#define SUDOKU_GLUE_H

#include "core/core.h"

#include <sqlite3ext.h>

/* The module reaches SQLite through a table of routines. Its pointer is atomic, because one thread
 * may load the module while another runs it. */
#ifndef SQLITE_CORE
#include <stdatomic.h>
extern const sqlite3_api_routines *_Atomic sudoku_sql_api;
#define sqlite3_api atomic_load_explicit(&sudoku_sql_api, memory_order_relaxed)
#endif

/* The contents of an argument. They belong to the value, and are NULL for a number. */
typedef struct {
    int type;
    const void *bytes;
    size_t size;
} argument;

/* Inline, because on the hot path a call costs as much as the check. False when out of memory. */
static inline bool fetch_argument(sqlite3_value *value, argument *out) {
    *out = (argument){.type = sqlite3_value_type(value)};
    if (out->type == SQLITE_TEXT)
        out->bytes = sqlite3_value_text(value);
    else if (out->type == SQLITE_BLOB) /* an empty one has no pointer, and that is no failure */
        out->bytes = sqlite3_value_bytes(value) > 0 ? sqlite3_value_blob(value) : "";
    else
        return true;
    out->size = (size_t)sqlite3_value_bytes(value);
    return out->bytes != NULL;
}

/* Anything but TEXT or a BLOB is malformed. */
void sudoku_sql_read(const argument *input, sudoku_reading *reading);

enum { BAD_LIMIT = -1, NULL_LIMIT = 0 };

/* An INTEGER from 1 to `highest`, or one of the above. */
int64_t sudoku_sql_limit(sqlite3_value *value, int64_t highest);

/* Stops a search when the connection is interrupted. */
sudoku_stop sudoku_sql_stop(sqlite3 *db);

void sudoku_sql_result_text(sqlite3_context *context, const sudoku_text *text);
void sudoku_sql_result_grid(sqlite3_context *context, const sudoku_grid *grid);

int sudoku_sql_register(sqlite3 *db, char **error);
int sudoku_sql_register_scalars(sqlite3 *db);

#endif
