/* Proving uniqueness: sudoku_status through SQL, against peers and against qqwing. */
#include "bench/bench.h"

#include <stdlib.h>
#include <string.h>

/* The signature of tdoku's solver, which other peers can be given too. */
typedef size_t peer_solver(const char *puzzle, size_t limit, uint32_t flags, char *solution,
                           size_t *guesses);

static void run_peer(const contender *self) {
    peer_solver *solve = (peer_solver *)self->function;
    const peer_line *puzzles = self->subject;
    size_t guesses = 0, solutions = 0;
    for (int i = 0; i < (int)self->items; i++) {
        char solution[SUDOKU_CELLS + 1];
        solutions += solve(puzzles[i].text, 2, 0, solution, &guesses);
    }
    CHECK_ON("the peer counts other solutions than we do", solutions == (size_t)self->expected);
}

int enter_solvers(const bench_options *options, peer_line *puzzles, int count, int64_t solutions,
                  contender *out) {
    const contender model = {
        .run = run_peer, .subject = puzzles, .items = count, .expected = solutions};
    return enter_peers(options, "TdokuSolverDpllTriadSimd", model, out);
}

static void run_qqwing(const contender *self) {
    const peer_line *puzzles = self->subject;
    FILE *qqwing = popen("qqwing --solve --count-solutions --one-line >/dev/null", "w");
    CHECK(qqwing);
    for (int i = 0; i < (int)self->items; i++)
        fprintf(qqwing, "%s\n", puzzles[i].text);
    CHECK(pclose(qqwing) == 0);
}

static void race_on_file(const bench_options *options, char *path) {
    sqlite3 *db = open_with_puzzles(&path, 1);
    int count = 0;
    peer_line *puzzles = fetch_puzzles(db, &count);
    const int64_t solutions = query_number(db, "SELECT sum(sudoku_count_solutions(g, 2)) FROM t");

    contender contenders[MOST_PEERS + 2];
    int entered = enter_solvers(options, puzzles, count, solutions, contenders);
    const char *query = "SELECT count(sudoku_status(g)) FROM t";
    contenders[entered++] = sql_contender("sudoku_status", db, query, count);
    const contender ours = contenders[entered - 1];
    race(contenders, entered, 5);
    if (has_qqwing()) { /* slow, so it gets one round and the first puzzles only */
        contenders[entered] = (contender){.name = "qqwing",
                                          .run = run_qqwing,
                                          .subject = puzzles,
                                          .items = count < 500 ? count : 500};
        race(&contenders[entered++], 1, 1);
    }
    printf("%s: %d puzzles\n", path, count);
    print_race(contenders, entered);
    race_other_build(options, ours);
    free(puzzles);
    sqlite3_close(db);
}

void bench_solve(const bench_options *options) {
    CHECK_ON("name at least one puzzle file", options->file_count > 0);
    for (int i = 0; i < options->file_count; i++)
        race_on_file(options, options->files[i]);
}

/* A million bare 4x4 puzzles, labelled on the way, beside a file of 9x9. */
void bench_small(const bench_options *options) {
    enum { ROWS = 1000000 };
    CHECK_ON("name one file of 9x9 puzzles", options->file_count == 1);
    sqlite3 *db = open_with_puzzles(options->files, 1);
    execute(
        db,
        "CREATE TABLE small AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM"
        " n LIMIT 1000000) SELECT sudoku_format(sudoku_shuffle(sudoku_sized(CASE i % 4 WHEN 0"
        " THEN '1234341200000000' ELSE '1030040220000301' END, '4x4'), i), 'zeros') AS g FROM n");
    contender contenders[] = {
        sql_contender("9x9", db, "SELECT count(sudoku_status(g)) FROM t",
                      (double)query_number(db, "SELECT count(*) FROM t")),
        sql_contender("4x4", db, "SELECT count(sudoku_status(sudoku_sized(g, '4x4'))) FROM small",
                      ROWS)};
    race(contenders, COUNT_OF(contenders), 5);
    print_race(contenders, COUNT_OF(contenders));
    sqlite3_close(db);
}
