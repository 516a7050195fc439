/* Eight threads, each with a small stack, load the module and run everything at the same time. */
#include "support/check.h"
#include "support/workload.h"

#include <pthread.h>

enum { THREADS = 8, STACK_BYTES = 128 * 1024 };

static void *work(void *unused) {
    for (int round = 0; round < 10; round++) {
        sqlite3 *db = open_database();
        run_workload(db);
        /* The deepest that the minlex search goes: every pool fills. */
        CHECK(query_number(db,
                           "SELECT sudoku_clues(sudoku_canonical('123456789456789123789123456'"
                           " || '231564897564897231897231564312645978645978312978312645'))") == 81);
        CHECK(sqlite3_close(db) == SQLITE_OK);
    }
    return unused;
}

static void every_function_runs_on_eight_small_stacks_at_once(void) {
    pthread_attr_t small_stack;
    CHECK(pthread_attr_init(&small_stack) == 0);
    CHECK(pthread_attr_setstacksize(&small_stack, STACK_BYTES) == 0);
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_create(&threads[i], &small_stack, work, NULL) == 0);
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_join(threads[i], NULL) == 0);
    pthread_attr_destroy(&small_stack);
}

int main(void) {
    CHECK(sqlite3_initialize() == SQLITE_OK);
    RUN(every_function_runs_on_eight_small_stacks_at_once);
}
