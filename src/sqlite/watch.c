/* Lets the host stop long work. SQLite does not interrupt a running function, and it calls a
 * progress handler only as some statement steps, once for every N instructions. So work that goes
 * on for a while steps a statement of its own now and then: a heartbeat. */
#include "sqlite/glue.h"

/* The core polls every 25 microseconds, so calls of less than 0.4 ms have no heartbeat. After that
 * it takes a fiftieth of the time, and runs five million instructions a second. One beat has the
 * 1,000 that hosts commonly choose for N. */
enum { POLLS_BEFORE_HEARTBEAT = 16, POLLS_PER_BEAT = 8, ROWS_PER_BEAT = 64 };

/* Many rows, so that a trace seldom shows it; and no table, function or recursion, which an
 * authorizer might refuse. Each column is one instruction. */
#define EIGHT_ROWS "(VALUES (0), (0), (0), (0), (0), (0), (0), (0))"
static const char heartbeat_sql[] =
    "SELECT 'sudoku heartbeat', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 FROM " EIGHT_ROWS
    ", " EIGHT_ROWS ", " EIGHT_ROWS ", " EIGHT_ROWS ", " EIGHT_ROWS;

static int check_interrupt(sqlite3 *db) {
#if SQLITE_VERSION_NUMBER >= 3041000
    if (sqlite3_libversion_number() >= 3041000)
        return sqlite3_is_interrupted(db) ? SQLITE_INTERRUPT : SQLITE_OK;
#endif
    /* Older hosts show the flag only to their parser, so give it nothing to parse. */
    sqlite3_stmt *none = NULL;
    return sqlite3_prepare_v2(db, "", -1, &none, NULL);
}

static int beat(watch *w) {
    if (w->polls == POLLS_BEFORE_HEARTBEAT)
        return sqlite3_prepare_v2(database_of(w), heartbeat_sql, sizeof heartbeat_sql,
                                  &w->heartbeat, NULL);
    int rc = SQLITE_ROW;
    for (int row = 0; row < ROWS_PER_BEAT && rc == SQLITE_ROW; row++)
        rc = sqlite3_step(w->heartbeat); /* after its last row it starts again by itself */
    return rc;
}

bool sudoku_sql_poll(void *context) {
    watch *w = context;
    if (w->rc != SQLITE_OK)
        return true;
    const bool is_due =
        ++w->polls == POLLS_BEFORE_HEARTBEAT || (w->heartbeat && w->polls % POLLS_PER_BEAT == 1);
    const int rc = is_due ? beat(w) : check_interrupt(database_of(w));
    /* Any other error means that the host allows no heartbeat, which is no reason to stop. */
    if (rc == SQLITE_INTERRUPT || rc == SQLITE_NOMEM)
        w->rc = rc;
    return w->rc != SQLITE_OK;
}
