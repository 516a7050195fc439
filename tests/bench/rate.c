/* Rating: by band against skfr, whole collections, and the slowest single calls. */
#include "bench/bench.h"

#include <stdlib.h>

/* The signature of skfr's ratePuzzleC, under a plain C name. */
typedef int peer_rater(char *puzzle, int *rating, int *pearl, int *diamond, int *aborted);

static void run_peer(const contender *self) {
    const peer_line *puzzles = self->subject;
    for (int i = 0; i < (int)self->items; i++) {
        peer_line copy = puzzles[i];
        int rating = 0, others[3];
        ((peer_rater *)self->function)(copy.text, &rating, &others[0], &others[1], &others[2]);
        CHECK_ON(copy.text, rating > 0 || others[2]);
    }
}

static void race_on_table(const bench_options *options, sqlite3 *db, const char *title) {
    int count = 0;
    peer_line *puzzles = fetch_puzzles(db, &count);
    contender contenders[MOST_PEERS + 2];
    int entered =
        enter_peers(options, "rate_puzzle",
                    (contender){.run = run_peer, .subject = puzzles, .items = count}, contenders);
    contenders[entered++] =
        sql_contender("sudoku_rating", db, "SELECT sum(sudoku_rating(g)) FROM t", count);
    contenders[entered++] =
        sql_contender("sudoku_level", db, "SELECT count(sudoku_level(g)) FROM t", count);
    race(contenders, entered, options->peer_count ? 2 : 3);
    printf("%s: %d puzzles\n", title, count);
    print_race(contenders, entered);
    race_other_build(options, contenders[entered - 2]);
    free(puzzles);
}

void bench_rate(const bench_options *options) {
    CHECK_ON("name at least one puzzle file", options->file_count > 0);
    for (int i = 0; i < options->file_count; i++) {
        sqlite3 *db = open_with_puzzles(&options->files[i], 1);
        race_on_table(options, db, options->files[i]);
        sqlite3_close(db);
    }
}

void bench_bands(const bench_options *options) {
    static const char *const bands[] = {"1.0 AND 4.4", "4.5 AND 6.1", "6.2 AND 7.5", "7.6 AND 8.5",
                                        "8.6 AND 9.5"};
    sqlite3 *db = open_with_puzzles(options->files, options->file_count);
    execute(db, "CREATE TABLE rated AS SELECT g, sudoku_rating(g) AS rating FROM t");
    for (int i = 0; i < COUNT_OF(bands); i++) {
        char *sql = sqlite3_mprintf(
            "DELETE FROM t; INSERT INTO t SELECT g FROM rated WHERE rating BETWEEN %s", bands[i]);
        execute(db, sql);
        sqlite3_free(sql);
        if (sqlite3_changes(db) > 0)
            race_on_table(options, db, bands[i]);
    }
    sqlite3_close(db);
}

/* The slowest is run again, to rule out a hiccup of the OS. */
static void print_slowest(sqlite3 *db, const char *sql) {
    int count = 0;
    peer_line *puzzles = fetch_puzzles(db, &count);
    sqlite3_stmt *call = prepare(db, sql);
    double slowest = 0, total = 0;
    for (int i = 0; i < count; i++) {
        sqlite3_bind_text(call, 1, puzzles[i].text, SUDOKU_CELLS, SQLITE_STATIC);
        double seconds = time_statement(call);
        total += seconds;
        if (seconds > slowest) {
            const double again = time_statement(call);
            seconds = again < seconds ? again : seconds;
            slowest = seconds > slowest ? seconds : slowest;
        }
    }
    printf("  %-60s mean %8.3f ms, slowest %8.3f ms\n", sql, total / count * 1e3, slowest * 1e3);
    sqlite3_finalize(call);
    free(puzzles);
}

void bench_hardest(const bench_options *options) {
    sqlite3 *db = open_with_puzzles(options->files, options->file_count);
    print_slowest(db, "SELECT sudoku_rating(?)");
    print_slowest(db, "SELECT sum(length(reason)) FROM sudoku_steps(?)");
    sqlite3_close(db);
}
