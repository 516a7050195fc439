/* Counts every allocation that SQLite and the extension make, and fails each in turn. */
#include "sqlite/include/sudoku.h"
#include "support/check.h"
#include "support/workload.h"

#include <stdlib.h>
#include <string.h>

static sqlite3_mem_methods real;
static long allocations;
static long first_failure = -1; /* counted like `allocations`; -1 for none */
static bool keeps_failing;

static bool should_fail(void) {
    const long number = allocations++;
    return first_failure >= 0 &&
           (keeps_failing ? number >= first_failure : number == first_failure);
}

static void *watched_malloc(int size) {
    return should_fail() ? NULL : real.xMalloc(size);
}

static void *watched_realloc(void *old, int size) {
    return should_fail() ? NULL : real.xRealloc(old, size);
}

static void fail_after(long count) {
    first_failure = allocations + count;
}

/* Whether the failure that was planned has happened. */
static bool stop_failing(void) {
    const bool happened = allocations > first_failure;
    first_failure = -1;
    return happened;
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
        const long before = allocations;
        execute(db, audits[i]);
        const long count = allocations - before;
        CHECK_ON(audits[i], count > 0 && count < 250); /* those of the statement itself */
    }
    sqlite3_close(db);
}

static long turns = 3; /* a slow build names more on the command line */

/* Each try has a new connection, so that a table function's first use can fail too. The
 * ways to run a query take turns at its allocations, which keeps the test quick. */
static void fail_each_allocation_of(const query *test, const char *encoding, int turn) {
    for (long count = turn;; count += turns) {
        const sqlite3_int64 memory_before = sqlite3_memory_used();
        sqlite3 *db = open_database();
        execute(db, encoding);
        if (strstr(test->sql, "games"))
            prepare_workload(db);
        fail_after(count);
        const int rc = run_query(db, test);
        const bool failed = stop_failing();
        /* SQLite keeps an error's code when it has no memory to copy the message. */
        const bool lost_message = rc == SQLITE_ERROR && strncmp(test->answer, "sudoku_", 7) == 0;
        CHECK_ON(test->sql, rc == SQLITE_OK || (failed && (rc == SQLITE_NOMEM || lost_message)));
        CHECK_ON(test->sql, run_query(db, test) == SQLITE_OK);
        CHECK(sqlite3_close(db) == SQLITE_OK);
        CHECK_ON(test->sql, sqlite3_memory_used() == memory_before);
        if (!failed) {
            CHECK(count > 5);
            return;
        }
    }
}

static void a_query_gives_nomem_or_the_right_answer(void) {
    for (int i = 0; i < 4 * workload_count; i++) {
        keeps_failing = i & 1;
        fail_each_allocation_of(&workload[i / 4], i & 2 ? "PRAGMA encoding = 'UTF-16le'" : "",
                                i % (int)turns);
    }
}

/* The cards and the chart of this page outgrow the room that a text starts with. */
static void a_report_is_whole_or_gives_nomem(void) {
    static const char rows[] =
        "CREATE TABLE t (g, l); INSERT INTO t SELECT sudoku_generate(column1), column1"
        " FROM (VALUES (1), (2), (3), (4), (4)); INSERT INTO t VALUES ('x', 1),"
        " ('11' || hex(zeroblob(39)) || '.', 1), (sudoku_sized(hex(zeroblob(72)), '12x12'), 1),"
        " (printf('%.81c', '5'), 1); CREATE VIEW v AS SELECT g AS grid, l AS level FROM t";
    sqlite3 *db = open_database();
    execute(db, rows);
    char length[sizeof "9223372036854775807"];
    sqlite3_snprintf(sizeof length, length, "%lld",
                     query_number(db, "SELECT length(sudoku_report('v'))"));
    CHECK(sqlite3_close(db) == SQLITE_OK);
    keeps_failing = false;
    fail_each_allocation_of(&(query){"SELECT length(sudoku_report('v'))", length}, rows, 0);
}

static sqlite3_int64 count_registered(sqlite3 *db) {
    return query_number(db, "SELECT count(*) FROM (SELECT name FROM pragma_function_list UNION ALL"
                            " SELECT name FROM pragma_module_list) WHERE name LIKE 'sudoku%'");
}

/* SQLite unloads a module whose entry point fails, so nothing may be left that points into it. */
static void a_load_that_fails_half_way_leaves_nothing_registered(void) {
    int refusals = 0;
    for (long count = 0, failed = true; failed; count++) {
        sqlite3 *db = NULL;
        CHECK(sqlite3_open(":memory:", &db) == SQLITE_OK);
        keeps_failing = count & 1;
        fail_after(count / 2);
        const int rc = sqlite3_sudoku_init(db, NULL, NULL);
        failed = stop_failing();
        CHECK(failed || rc == SQLITE_OK);
        refusals += rc != SQLITE_OK;
        if (rc == SQLITE_OK)
            run_workload(db);
        else
            CHECK(count_registered(db) == 0);
        CHECK(sqlite3_close(db) == SQLITE_OK);
    }
    CHECK(refusals > 50);
}

/* Inside a statement no function can be removed, so the code must stay loaded. */
static void a_load_that_fails_inside_a_statement_does_no_harm(void) {
    keeps_failing = false;
    enum { QUERIES_APART = 8 };
    long count = 0;
    for (bool failed = true; failed;) {
        sqlite3 *db = NULL;
        CHECK(sqlite3_open(":memory:", &db) == SQLITE_OK);
        sqlite3_enable_load_extension(db, 1);
        prepare_workload(db);
        fail_after(count++);
        const int rc =
            sqlite3_exec(db, "SELECT load_extension('" SUDOKU_MODULE "')", NULL, NULL, NULL);
        failed = stop_failing();
        CHECK(failed || rc == SQLITE_OK);
        for (int i = (int)(count % QUERIES_APART); i < workload_count; i += QUERIES_APART) {
            const int outcome = run_query(db, &workload[i]);
            CHECK(outcome == SQLITE_OK || (rc != SQLITE_OK && outcome == SQLITE_ERROR));
        }
        CHECK(sqlite3_close(db) == SQLITE_OK);
    }
}

int main(int argc, char **argv) {
    turns = argc > 1 ? strtol(argv[1], NULL, 10) : turns;
    CHECK(turns > 0);
    CHECK(sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real) == SQLITE_OK);
    sqlite3_mem_methods watched = real;
    watched.xMalloc = watched_malloc;
    watched.xRealloc = watched_realloc;
    CHECK(sqlite3_config(SQLITE_CONFIG_MALLOC, &watched) == SQLITE_OK);
    CHECK(sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0) == SQLITE_OK);
    CHECK(sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1) == SQLITE_OK);
    RUN(a_load_that_fails_inside_a_statement_does_no_harm);
    RUN(a_load_that_fails_half_way_leaves_nothing_registered);
    RUN(clean_rows_cost_no_allocation);
    RUN(a_query_gives_nomem_or_the_right_answer);
    RUN(a_report_is_whole_or_gives_nomem);
}
