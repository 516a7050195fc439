/* What the SQL functions share: SQLite's API, the passage of values to and from the core, and the
 * watch over long work. */
#ifndef SUDOKU_GLUE_H
#define SUDOKU_GLUE_H

#include "core/read/read.h"
#include "core/solve/solve.h"

#include <sqlite3ext.h>

/* ---- The API (entry_*.c) ---- */

/* The module reaches SQLite through a table of routines. Its pointer is atomic, because one thread
 * may load the module while another runs it. */
#ifndef SQLITE_CORE
#include <stdatomic.h>
extern const sqlite3_api_routines *_Atomic sudoku_sql_api;
#define sqlite3_api atomic_load_explicit(&sudoku_sql_api, memory_order_relaxed)
#endif

/* Each registered function has a hold on the API, and the release is its destructor. */
void sudoku_sql_hold_api(void);
void sudoku_sql_release_api(void *unused);

/* Registers every function, or none. */
int sudoku_sql_register(sqlite3 *db, char **error);

/* ---- Long work (watch.c) ---- */

/* Stops the core when the connection is interrupted, or its progress handler asks. */
typedef struct {
    sudoku_stop stop;
    sqlite3 *db;
    sqlite3_context *context; /* in place of `db`, which a short call is spared looking up */
    sqlite3_stmt *heartbeat;
    unsigned polls;
    int rc; /* why the work was stopped, or SQLITE_OK */
} watch;

bool sudoku_sql_poll(void *context);

static inline void begin_watch(watch *w, sqlite3 *db, sqlite3_context *context) {
    *w = (watch){.stop = {sudoku_sql_poll, w}, .db = db, .context = context};
}

static inline sqlite3 *database_of(watch *w) {
    return w->db ? w->db : (w->db = sqlite3_context_db_handle(w->context));
}

/* For work that the core gave up: if it was not told to, it was refused memory. */
static inline void note_giving_up(watch *w) {
    w->rc = w->rc == SQLITE_OK ? SQLITE_NOMEM : w->rc;
}

static inline int end_watch(watch *w) {
    if (w->heartbeat)
        sqlite3_finalize(w->heartbeat);
    return w->rc;
}

/* ---- Values (values.c) ---- */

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

/* Reads a call's grids. Zero it, and set the watch, to begin. */
typedef struct {
    watch *watch;
    bool advises;           /* a fault will be worded, and should name any size that would fit */
    sudoku_rules *rules[2]; /* of a grid, and of its answer */
} grid_reader;

/* Anything but TEXT or a BLOB is malformed. So is all after a failure, which the watch keeps. The
 * grid lasts until the next is read. */
void sudoku_sql_read(grid_reader *reader, const argument *input, sudoku_reading *reading);

/* After its puzzle, whose size and rules a variant's answer takes. */
void sudoku_sql_read_answer(grid_reader *reader, const argument *input, const argument *puzzle,
                            const sudoku_reading *clues, sudoku_reading *reading);

/* An INTEGER, or a REAL that equals one: JavaScript binds nothing else. */
bool sudoku_sql_whole_number(sqlite3_value *value, int64_t *number);

enum { BAD_LIMIT = -1, NULL_LIMIT = 0 };

/* A whole number from 1 to `highest`, or one of the above. */
int64_t sudoku_sql_limit(sqlite3_value *value, int64_t highest);

/* Takes over the SQL, which is from sqlite3_mprintf and so may be NULL. */
int sudoku_sql_prepare(sqlite3 *db, char *sql, sqlite3_stmt **query);

/* SQLite's allocator, for the core. */
void *sudoku_sql_lend(void *old, size_t size);

static inline void close_reader(const grid_reader *reader) {
    if (reader->rules[0] || reader->rules[1]) {
        sudoku_give_back(sudoku_sql_lend, reader->rules[0]);
        sudoku_give_back(sudoku_sql_lend, reader->rules[1]);
    }
}

/* Makes the text the result, or raises if it is incomplete. */
void sudoku_sql_give_text(sqlite3_context *context, const sudoku_text *text);

/* Likewise, but as a BLOB if that is the type. */
void sudoku_sql_give_as(sqlite3_context *context, int type, const sudoku_text *text);

void sudoku_sql_raise(sqlite3_context *context, int rc);
void sudoku_sql_give_grid(sqlite3_context *context, const sudoku_grid *grid);

/* ---- UTF-16 (utf16.c) ---- */

enum { LONGEST_UTF16_GRID = 2 * SUDOKU_MAX_GRID_BYTES + 2 };

/* SQLITE_UTF16LE or SQLITE_UTF16BE for bytes that start with such a mark, else 0. */
static inline int utf16_order(const argument *input) {
    const uint8_t *bytes = input->bytes;
    if (input->size < 2 || bytes[0] < 0xFE || bytes[0] + bytes[1] != 0xFF + 0xFE)
        return 0;
    return bytes[0] == 0xFF ? SQLITE_UTF16LE : SQLITE_UTF16BE;
}

/* Writes into `out`, and points `input` at that. A failure is left in the watch. */
bool sudoku_sql_from_utf16(watch *w, argument *input, sudoku_text *out);

/* sudoku_sql_give_as, but in UTF-16 if `order` is not 0. */
void sudoku_sql_give_encoded(watch *w, sqlite3_context *context, int type, int order,
                             const sudoku_text *text);

#endif
