/* Minlex forms through SQL against peers, and finding the typo in a full grid. */
#include "bench/bench.h"

#include <stdlib.h>

/* Grids and forms are arrays of 82 bytes each: 81 cells and a terminator. */
typedef void peer_minlex(const char *grids, int count, char *forms);

static void run_peer(const contender *self) {
    peer_line *forms = calloc((size_t)self->items, sizeof *forms);
    CHECK(forms);
    ((peer_minlex *)self->function)(self->subject, (int)self->items, forms->text);
    free(forms);
}

static void race_on_table(const bench_options *options, sqlite3 *db) {
    int count = 0;
    peer_line *grids = fetch_puzzles(db, &count);
    contender contenders[MOST_PEERS + 1];
    int entered =
        enter_peers(options, "minlex_batch",
                    (contender){.run = run_peer, .subject = grids, .items = count}, contenders);
    contenders[entered++] =
        sql_contender("sudoku_canonical", db, "SELECT count(sudoku_canonical(g)) FROM t", count);
    race(contenders, entered, 3);
    print_race(contenders, entered);
    race_other_build(options, contenders[entered - 1]);
    free(grids);
}

static void time_repairs(sqlite3 *db) {
    execute(db,
            "UPDATE t SET g = substr(g, 1, rowid % 81) || (substr(g, rowid % 81 + 1, 1) % 9 + 1)"
            " || substr(g, rowid % 81 + 2)");
    const char *query = "SELECT count(repaired) FROM t, sudoku_repairs(g)";
    const sqlite3_int64 count = query_number(db, "SELECT count(*) FROM t");
    CHECK(query_number(db, query) == count);
    contender repairs = sql_contender("sudoku_repairs", db, query, (double)count);
    race(&repairs, 1, 3);
    print_race(&repairs, 1);
}

void bench_canonical(const bench_options *options) {
    CHECK_ON("name at least one puzzle file", options->file_count > 0);
    for (int i = 0; i < options->file_count; i++) {
        sqlite3 *db = open_with_puzzles(&options->files[i], 1);
        printf("%s: the puzzles\n", options->files[i]);
        race_on_table(options, db);
        execute(db, "UPDATE t SET g = sudoku_fill(g); DELETE FROM t WHERE g IS NULL");
        puts("their solutions");
        race_on_table(options, db);
        puts("their solutions with one typo");
        time_repairs(db);
        sqlite3_close(db);
    }
}
