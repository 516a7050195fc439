/* Worst cases: the slowest single calls, and how soon a long count obeys an interrupt. */
#include "bench/bench.h"

#include <pthread.h>
#include <string.h>
#include <time.h>

enum { KEPT = 20, DISGUISES = 2000 };

typedef struct {
    sudoku_grid grid;
    double seconds;
} timing;

static double time_once(sqlite3_stmt *call, const sudoku_grid *grid) {
    const grid_line line = line_of(grid);
    sqlite3_bind_text(call, 1, line.text, SUDOKU_CELLS, SQLITE_TRANSIENT);
    return time_statement(call);
}

/* Keeps the slowest grids, slowest first. A contender runs twice, to rule out a hiccup of the OS.
 */
static void offer(timing slowest[KEPT], sqlite3_stmt *call, const sudoku_grid *grid) {
    const double first = time_once(call, grid);
    if (first <= slowest[KEPT - 1].seconds)
        return;
    const double second = time_once(call, grid);
    timing entry = {*grid, first < second ? first : second};
    for (int i = 0; i < KEPT; i++) {
        if (entry.seconds > slowest[i].seconds) {
            const timing displaced = slowest[i];
            slowest[i] = entry;
            entry = displaced;
        }
    }
}

static void print_slowest(const char *what, const timing *slowest) {
    printf("  %-44s %8.3f ms  %s\n", what, slowest->seconds * 1e3, line_of(&slowest->grid).text);
    fflush(stdout);
}

static void time_disguises(sqlite3_stmt *call, const timing *grids, int count, const char *what) {
    generator random = {11};
    timing slowest[KEPT] = {0};
    for (int i = 0; i < count * DISGUISES; i++) {
        const sudoku_grid grid = random_disguise(&random, &grids[i % count].grid);
        offer(slowest, call, &grid);
    }
    print_slowest(what, slowest);
}

static void time_status(sqlite3 *db) {
    sqlite3_stmt *call = prepare(db, "SELECT sudoku_status(?)");
    generator random = {10};
    timing slowest[KEPT] = {0};
    for (int i = 0; i < 1000000; i++) {
        const sudoku_grid grid = random_clues(&random, 8 + i % 16);
        offer(slowest, call, &grid);
    }
    puts("The slowest sudoku_status");
    print_slowest("a million random grids of 8 to 23 clues", slowest);
    time_disguises(call, slowest, KEPT, "disguises of the slowest 20");
    timing known[STALLING_GRID_COUNT];
    for (int i = 0; i < STALLING_GRID_COUNT; i++)
        known[i].grid = grid_from(stalling_grids[i]);
    time_disguises(call, known, STALLING_GRID_COUNT, "disguises of grids that stall other solvers");
    sqlite3_finalize(call);
}

static void time_canonical(sqlite3 *db) {
    sqlite3_stmt *call = prepare(db, "SELECT sudoku_canonical(?)");
    generator random = {17};
    timing slowest[KEPT] = {0};
    for (int i = 0; i < 82 * 20 * SYMMETRIC_GRID_COUNT; i++) {
        const sudoku_grid whole = grid_from(symmetric_grids[i % SYMMETRIC_GRID_COUNT]);
        const sudoku_grid part = random_subset(&random, &whole, i % 82);
        const sudoku_grid grid = random_disguise(&random, &part);
        offer(slowest, call, &grid);
    }
    puts("The slowest sudoku_canonical");
    print_slowest("empty, nearly empty and symmetric grids", slowest);
    sqlite3_finalize(call);
}

typedef struct {
    sqlite3 *db;
    double at;
} interruption;

static void *interrupt_soon(void *context) {
    interruption *event = context;
    nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
    event->at = now();
    sqlite3_interrupt(event->db);
    return NULL;
}

static void time_interrupt(sqlite3 *db) {
    double longest = 0;
    for (int round = 0; round < 20; round++) {
        interruption event = {db, 0};
        pthread_t thread;
        CHECK(pthread_create(&thread, NULL, interrupt_soon, &event) == 0);
        CHECK(sqlite3_exec(db, "SELECT sudoku_count_solutions(printf('%.81c', '.'), 100000000)",
                           NULL, NULL, NULL) == SQLITE_INTERRUPT);
        const double end = now();
        pthread_join(thread, NULL);
        longest = end - event.at > longest ? end - event.at : longest;
    }
    printf("The longest of 20 waits for an interrupted count: %.3f ms\n", longest * 1e3);
}

static void time_progress_handler(sqlite3 *db) {
    for (int every = 1000; every <= 100000; every *= 100) {
        handler_log log;
        log_progress(db, every, 0.5, &log);
        CHECK(sqlite3_exec(db, "SELECT sudoku_count_solutions(printf('%.81c', '.'), 100000000)",
                           NULL, NULL, NULL) == SQLITE_INTERRUPT);
        printf("A progress handler set to %d: called at least every %.3f ms, obeyed in %.3f ms\n",
               every, log.longest_gap * 1e3, (now() - log.last_call) * 1e3);
    }
}

void bench_worst(const bench_options *options) {
    sqlite3 *db = open_database();
    if (options->other_module)
        load_module(db, options->other_module);
    time_status(db);
    time_canonical(db);
    time_interrupt(db);
    time_progress_handler(db);
    sqlite3_close(db);
}
