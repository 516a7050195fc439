/* What the benchmark's suites share. */
#ifndef TESTS_BENCH_H
#define TESTS_BENCH_H

#include "support/check.h"
#include "support/database.h"
#include "support/random.h"
#include "support/reference.h"

enum { MOST_PEERS = 4 };

typedef struct {
    char **files;
    int file_count;
    const char *peers[MOST_PEERS]; /* shared libraries */
    int peer_count;
    const char *other_module; /* another build of this extension */
} bench_options;

/* One of several things that are timed in turn. */
typedef struct contender {
    const char *name;
    void (*run)(const struct contender *self);
    void *subject;
    const char *text;
    void (*function)(void); /* of a peer */
    int64_t expected;
    double items;   /* how many things one run handles */
    double seconds; /* per item, in the best round */
} contender;

double now(void);
bool has_qqwing(void);

/* Steps it to its first row, and resets it. */
double time_statement(sqlite3_stmt *statement);

/* A progress handler that notes the longest wait for it, and asks to stop after some seconds. */
typedef struct {
    double last_call, longest_gap, end;
} handler_log;
void log_progress(sqlite3 *db, int every, double seconds, handler_log *log);
int note_progress(void *log);

/* Runs each contender once per round, so that all meet the same conditions. */
void race(contender *contenders, int count, int rounds);

/* Prints each time per item, and its ratio to that of the first contender. */
void print_race(const contender *contenders, int count);

/* For a contender whose text is a command line. */
void run_command(const contender *self);

contender sql_contender(const char *name, sqlite3 *db, const char *sql, double items);

/* If another build was named, times the same query there, on a copy of the database, and here. */
void race_other_build(const bench_options *options, contender ours);

/* A database with the files' grids in the table t(g). */
sqlite3 *open_with_puzzles(char **paths, int count);

/* A 9x9 as peers take it. */
typedef struct {
    char text[SUDOKU_CELLS + 1];
} peer_line;

/* The grids of t, to be freed. */
peer_line *fetch_puzzles(sqlite3 *db, int *count);

/* Adds a copy of `model` for each peer, with that peer's function `symbol`. Returns how many. */
int enter_peers(const bench_options *options, const char *symbol, contender model, contender *out);

/* The same, for their proof that the puzzles have so many solutions in all. */
int enter_solvers(const bench_options *options, peer_line *puzzles, int count, int64_t solutions,
                  contender *out);

void bench_command(const bench_options *options);
void bench_audit(const bench_options *options);
void bench_check(const bench_options *options);
void bench_read(const bench_options *options);
void bench_holders(const bench_options *options);
void bench_growth(const bench_options *options);
void bench_hostile(const bench_options *options);
void bench_replies(const bench_options *options);
void bench_solve(const bench_options *options);
void bench_small(const bench_options *options);
void bench_canonical(const bench_options *options);
void bench_rate(const bench_options *options);
void bench_bands(const bench_options *options);
void bench_hardest(const bench_options *options);
void bench_hints(const bench_options *options);
void bench_generate(const bench_options *options);
void bench_mend(const bench_options *options);
void bench_sizes(const bench_options *options);
void bench_sparse(const bench_options *options);
void bench_variants(const bench_options *options);
void bench_worst(const bench_options *options);

#endif
