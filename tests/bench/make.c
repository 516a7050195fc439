/* Making puzzles, against tdoku and qqwing; and the time that a script takes to mend them. */
#include "bench/bench.h"

#include "core/write/write.h"

#include <stdlib.h>
#include <string.h>

enum { PUZZLES = 2000, QQWING_PUZZLES = 20, SEEDS_PER_PAIR = 200 };

/* tdoku's constrain and then its minimize, from an empty grid, into 82 bytes. */
typedef void peer_generator(char *puzzle);

static void run_peer(const contender *self) {
    for (int i = 0; i < (int)self->items; i++) {
        peer_line puzzle = {{0}};
        ((peer_generator *)self->function)(puzzle.text);
        CHECK(strlen(puzzle.text) == SUDOKU_CELLS);
    }
}

static void race_level(const bench_options *options, sqlite3 *db, const char *level,
                       const char *difficulty) {
    const bool is_any = strcmp(level, "any") == 0;
    const int count = is_any ? PUZZLES : PUZZLES / 10;
    char sql[200], command[200];
    snprintf(sql, sizeof sql,
             "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT %d)"
             " SELECT count(sudoku_generate(i, '%s')) FROM n",
             count, level);
    snprintf(command, sizeof command, "qqwing --generate %d --difficulty %s >/dev/null",
             QQWING_PUZZLES, difficulty);
    contender contenders[MOST_PEERS + 2];
    int entered = is_any ? enter_peers(options, "generate_puzzle",
                                       (contender){.run = run_peer, .items = count}, contenders)
                         : 0;
    if (has_qqwing())
        contenders[entered++] = (contender){
            .name = "qqwing", .run = run_command, .text = command, .items = QQWING_PUZZLES};
    contenders[entered++] = sql_contender("sudoku_generate", db, sql, count);
    race(contenders, entered, is_any ? 3 : 1);
    printf("Level %s (qqwing's %s)\n", level, difficulty);
    print_race(contenders, entered);
}

static void time_every_pair(sqlite3 *db) {
    sqlite3_stmt *call = prepare(db, "SELECT sudoku_generate(?, ?, ?)");
    puts("The mean and the slowest call in ms, by level and symmetry");
    for (const char *const *symmetry = sudoku_symmetry_names; *symmetry; symmetry++) {
        printf("  %-14s", *symmetry);
        sqlite3_bind_text(call, 3, *symmetry, -1, SQLITE_STATIC);
        for (const char *const *level = sudoku_level_choices; *level; level++) {
            double total = 0, slowest = 0;
            sqlite3_bind_text(call, 2, *level, -1, SQLITE_STATIC);
            for (int seed = 0; seed < SEEDS_PER_PAIR; seed++) {
                sqlite3_bind_int(call, 1, seed);
                const double seconds = time_statement(call);
                total += seconds;
                slowest = seconds > slowest ? seconds : slowest;
            }
            printf("  %s %5.2f %6.2f", *level, total / SEEDS_PER_PAIR * 1e3, slowest * 1e3);
        }
        puts("");
    }
    sqlite3_finalize(call);
}

static void time_other_orders(sqlite3 *db) {
    static const struct {
        const char *arguments;
        int count;
    } orders[] = {{"'any', 'none', '4x4'", 2000},  {"'any', 'none', '6x6'", 2000},
                  {"'easy', 'none', '6x6'", 2000}, {"'easy', 'none', '9x9', 40", 2000},
                  {"'easy', 'none', '16x16'", 50}, {"'any', 'none', '16x16'", 10}};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        char sql[200];
        snprintf(sql, sizeof sql,
                 "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT %d)"
                 " SELECT count(sudoku_generate(i, %s)) FROM n",
                 orders[i].count, orders[i].arguments);
        contender ours = sql_contender(orders[i].arguments, db, sql, orders[i].count);
        race(&ours, 1, 3);
        print_race(&ours, 1);
    }
}

void bench_generate(const bench_options *options) {
    static const char *const difficulties[] = {"any", "simple", "easy", "intermediate", "expert"};
    sqlite3 *db = open_database();
    for (int i = 0; i < COUNT_OF(difficulties); i++)
        race_level(options, db, sudoku_level_choices[i], difficulties[i]);
    time_other_orders(db);
    time_every_pair(db);
    sqlite3_close(db);
}

/* The files are a puzzle file and a script. */
void bench_mend(const bench_options *options) {
    CHECK_ON("name the puzzles and the script", options->file_count == 2);
    char *command = sqlite3_mprintf("sqlite3 -bail :memory: '.load \"%s\"' \"CREATE TABLE "
                                    "audited AS SELECT line AS id, grid, solution"
                                    " FROM sudoku_each(readfile(%Q))\" '.read \"%s\"'",
                                    SUDOKU_MODULE, options->files[0], options->files[1]);
    contender script = {.name = options->files[1], .run = run_command, .text = command, .items = 1};
    race(&script, 1, 1);
    print_race(&script, 1);
    sqlite3_free(command);
}
