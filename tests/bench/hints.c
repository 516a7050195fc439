/* Hints, at every position of whole games. */
#include "bench/bench.h"

/* The player keeps full notes, and has made the steps so far. */
void bench_hints(const bench_options *options) {
    sqlite3 *db = open_with_puzzles(options->files, options->file_count);
    CHECK(sqlite3_exec(db,
                       "CREATE TABLE positions AS SELECT g, s.sudoku_notes AS notes,"
                       " lag(after, 1, g) OVER (PARTITION BY id ORDER BY step) AS game"
                       " FROM (SELECT rowid AS id, g FROM t WHERE rowid % (SELECT count(*) / 1000 "
                       "+ 1 FROM t) = 0),"
                       " sudoku_steps(g) AS s",
                       NULL, NULL, NULL) == SQLITE_OK);
    sqlite3_stmt *count = prepare(db, "SELECT count(*) FROM positions");
    CHECK(sqlite3_step(count) == SQLITE_ROW);
    contender hints =
        sql_contender("sudoku_hint, with its reason", db,
                      "SELECT count(reason) FROM positions, sudoku_hint(game, g, notes)",
                      sqlite3_column_int(count, 0));
    sqlite3_finalize(count);
    race(&hints, 1, 3);
    print_race(&hints, 1);
    sqlite3_close(db);
}
