/* Hints, at every position of whole games. */
#include "bench/bench.h"

/* The player keeps full notes, and has made the steps so far. */
void bench_hints(const bench_options *options) {
    sqlite3 *db = open_with_puzzles(options->files, options->file_count);
    execute(db, "CREATE TABLE positions AS SELECT g, s.sudoku_notes AS notes,"
                " lag(after, 1, g) OVER (PARTITION BY id ORDER BY step) AS game"
                " FROM (SELECT rowid AS id, g FROM t"
                " WHERE rowid % (SELECT count(*) / 1000 + 1 FROM t) = 0), sudoku_steps(g) AS s");
    contender hints =
        sql_contender("sudoku_hint, with its reason", db,
                      "SELECT count(reason) FROM positions, sudoku_hint(game, g, notes)",
                      (double)query_number(db, "SELECT count(*) FROM positions"));
    race(&hints, 1, 3);
    print_race(&hints, 1);
    sqlite3_close(db);
}
