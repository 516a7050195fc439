/* Watches every allocation that SQLite and the extension make. */
#include "support/check.h"
#include "support/database.h"

static sqlite3_mem_methods real;
static long allocations;

static void *counted_malloc(int size) {
    allocations++;
    return real.xMalloc(size);
}

static void *counted_realloc(void *old, int size) {
    allocations++;
    return real.xRealloc(old, size);
}

static long allocations_of(sqlite3 *db, const char *sql) {
    const long before = allocations;
    execute(db, sql);
    return allocations - before;
}

static void clean_rows_cost_no_allocation(void) {
    const char *const audits[] = {
        "SELECT sum(sudoku_valid(g)) FROM t",
        "SELECT count(*) FROM t WHERE sudoku_problems(g) <> ''",
        "SELECT count(*) FROM t WHERE sudoku_status(g) <> 'solved'",
        "SELECT count(*) FROM t, sudoku_bad_units(t.g)",
    };
    sqlite3 *db = open_database();
    execute(db, "CREATE TABLE t AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n"
                " LIMIT 5000) SELECT '" SOLVED "' AS g FROM n");
    for (int i = 0; i < COUNT_OF(audits); i++) {
        const long count = allocations_of(db, audits[i]);
        CHECK_ON(audits[i], count > 0 && count < 250); /* those of the statement itself */
    }
    sqlite3_close(db);
}

int main(void) {
    CHECK(sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real) == SQLITE_OK);
    sqlite3_mem_methods watched = real;
    watched.xMalloc = counted_malloc;
    watched.xRealloc = counted_realloc;
    CHECK(sqlite3_config(SQLITE_CONFIG_MALLOC, &watched) == SQLITE_OK);
    CHECK(sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0) == SQLITE_OK);
    RUN(clean_rows_cost_no_allocation);
}
