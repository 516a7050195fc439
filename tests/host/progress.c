/* Long work calls the host's progress handler, and obeys it. Short work does not disturb it. */
#include "support/check.h"
#include "support/database.h"

#include <string.h>

#define COUNT_UP_TO(limit) "SELECT sudoku_count_solutions(printf('%.81c', '.'), " #limit ")"

typedef struct {
    int calls, patience;
} handler;

static int handle(void *context) {
    handler *h = context;
    return ++h->calls > h->patience;
}

static void a_long_count_ends_at_the_call_that_asks(void) {
    sqlite3 *db = open_database();
    execute(db, "CREATE TABLE t(n); BEGIN; INSERT INTO t VALUES (1)");
    /* The statement itself has too few instructions to reach any of these. */
    for (int every = 100; every <= 100000; every *= 10) {
        handler h = {.patience = 2};
        sqlite3_progress_handler(db, every, handle, &h);
        CHECK(sqlite3_exec(db, COUNT_UP_TO(100000000), NULL, NULL, NULL) == SQLITE_INTERRUPT);
        CHECK(h.calls == 3);
        CHECK_TEXT(sqlite3_errmsg(db), "interrupted");
    }
    /* As after any interrupted query, the transaction is still there. */
    CHECK(!sqlite3_get_autocommit(db) && query_number(db, "SELECT count(*) FROM t") == 1);
    CHECK(sqlite3_close(db) == SQLITE_OK);
}

static void a_patient_handler_changes_no_result(void) {
    sqlite3 *db = open_database();
    handler h = {.patience = 1 << 30};
    sqlite3_progress_handler(db, 1000, handle, &h);
    execute(db, "CREATE TABLE t AS " COUNT_UP_TO(500000) " AS n");
    CHECK(h.calls > 512 && query_number(db, "SELECT n FROM t") == 500000); /* past its last row */
    CHECK(sqlite3_close(db) == SQLITE_OK);
}

static int count_statements(unsigned event, void *count, void *statement, void *sql) {
    (void)event;
    (void)statement;
    (void)sql;
    ++*(int *)count;
    return 0;
}

static void a_short_call_runs_no_statement_of_its_own(void) {
    sqlite3 *db = open_database();
    int statements = 0;
    sqlite3_trace_v2(db, SQLITE_TRACE_STMT, count_statements, &statements);
    CHECK(query_number(db, COUNT_UP_TO(500)) == 500 && statements == 1);
    CHECK(query_number(db, COUNT_UP_TO(5000)) == 5000 && statements == 3);
    sqlite3_close(db);
}

static int refuse_everything(void *unused, int action, const char *a, const char *b, const char *c,
                             const char *d) {
    (void)unused, (void)action, (void)a, (void)b, (void)c, (void)d;
    return SQLITE_DENY;
}

static void lock_down(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc;
    sqlite3_set_authorizer(sqlite3_context_db_handle(context), refuse_everything, NULL);
    sqlite3_result_value(context, argv[0]);
}

static void a_host_that_allows_no_heartbeat_gets_its_result(void) {
    sqlite3 *db = open_database();
    CHECK(!sqlite3_create_function(db, "lock_down", 1, SQLITE_UTF8, NULL, lock_down, NULL, NULL));
    CHECK(query_number(db, COUNT_UP_TO(lock_down(20000))) == 20000);
    sqlite3_close(db);
}

int main(void) {
    RUN(a_long_count_ends_at_the_call_that_asks);
    RUN(a_patient_handler_changes_no_result);
    RUN(a_short_call_runs_no_statement_of_its_own);
    RUN(a_host_that_allows_no_heartbeat_gets_its_result);
}
