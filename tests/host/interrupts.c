/* Every search obeys sqlite3_interrupt.
 *
 * SQLite would end an interrupted statement anyway, once the function returned. So the call is
 * wrapped, witness(f(interrupt(grid))), and it is a failure if a result reaches the witness. */
#include "core/solve/search.h"
#include "support/check.h"
#include "support/database.h"
#include "support/random.h"
#include "support/reference.h"

typedef struct {
    bool armed;
    int results_seen;
} experiment;

static void interrupt(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc;
    if (((experiment *)sqlite3_user_data(context))->armed)
        sqlite3_interrupt(sqlite3_context_db_handle(context));
    sqlite3_result_value(context, argv[0]);
}

static void witness(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc;
    (void)argv;
    ((experiment *)sqlite3_user_data(context))->results_seen++;
}

/* A puzzle whose solution takes long enough to find that the search polls on the way. */
static grid_line slow_puzzle(void) {
    const sudoku_grid easter_monster = /* by JPF, of the Enjoy Sudoku forum */
        grid_from(
            "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1");
    generator random = {18};
    for (int tries = 0;; tries++) {
        CHECK(tries < 10000);
        const sudoku_grid grid = random_disguise(&random, &easter_monster);
        sudoku_search search;
        sudoku_search_start(&search, &grid);
        CHECK(sudoku_search_next(&search, &(sudoku_grid){.shape = grid.shape},
                                 &(sudoku_solver){0}) == SUDOKU_OK);
        if (search.board_count > BOARDS_PER_POLL)
            return line_of(&grid);
    }
}

static void every_search_stops(void) {
    const char *const searches[] = {
        "SELECT witness(sudoku_status(interrupt(?)))",
        "SELECT witness(sudoku_status(interrupt(?1), ?1))",
        "SELECT witness(sudoku_problems(interrupt(?)))",
        "SELECT witness(sudoku_fill(interrupt(?)))",
        "SELECT witness(sudoku_count_solutions(interrupt(?)))",
        "SELECT witness(completion) FROM sudoku_solutions(interrupt(?))",
        "SELECT witness(error) FROM sudoku_each(interrupt(printf('%.20000c', 'a')))",
        "SELECT witness(error) FROM sudoku_each(interrupt(zeroblob(100000)))",
        "SELECT witness(line) FROM sudoku_each(interrupt(printf('[%.9000c]', ' ')))",
        "SELECT witness(cell) FROM sudoku_repairs(interrupt(?2))",
        "SELECT witness(sudoku_level(interrupt(?)))",
        "SELECT witness(sudoku_rating(interrupt(?)))",
        "SELECT witness(sudoku_rating(interrupt(?3)))",
        "SELECT witness(step) FROM sudoku_steps(interrupt(?))",
        "SELECT witness(step) FROM sudoku_steps(interrupt(?3))",
        "SELECT witness(sudoku_generate(interrupt('seed'), 'easy'))",
        "SELECT witness(sudoku_minimize(interrupt(?)))",
        "SELECT witness(sudoku_disambiguate(interrupt(?)))",
        "SELECT witness(cell) FROM sudoku_mistakes(interrupt(?2), ?1)",
        "SELECT witness(finding) FROM sudoku_audit(interrupt('games'))",
        "SELECT witness(role) FROM sudoku_collections(interrupt('games'))",
        "SELECT witness(sudoku_status(interrupt(?4)))",
        "SELECT witness(sudoku_problems(interrupt(?4)))",
        "SELECT witness(completion) FROM sudoku_solutions(interrupt(?4))",
        "SELECT witness(cell) FROM sudoku_repairs(interrupt('sudoku:4x4/2x2:1234341221434322'))",
    };
    const grid_line puzzle = slow_puzzle();
    /* Quick to solve, but its first step is a chain: here it is the logic that has to stop. */
    const char *const needs_chains =
        "4839..2757195248636523..49124.7..58.3.52..14.8....5.325.8..2.1.9.415.62812.8.9.5.";
    char typo[] = SOLVED;
    typo[0] = '2';
    char *large = sqlite3_mprintf("sudoku:25x25/5x5:%.625c", '.');
    experiment trial;
    sqlite3 *db = open_database();
    execute(db, "CREATE TABLE games AS SELECT '" SOLVED
                "' AS grid UNION ALL SELECT 2 || substr('" SOLVED "', 2)");
    CHECK(!sqlite3_create_function(db, "interrupt", 1, SQLITE_UTF8, &trial, interrupt, NULL, NULL));
    CHECK(!sqlite3_create_function(db, "witness", 1, SQLITE_UTF8, &trial, witness, NULL, NULL));
    for (int i = 0; i < COUNT_OF(searches); i++) {
        sqlite3_stmt *statement = prepare(db, searches[i]);
        sqlite3_bind_text(statement, 1, puzzle.text, -1, SQLITE_STATIC);
        sqlite3_bind_text(statement, 2, typo, -1, SQLITE_STATIC); /* if it has a second */
        sqlite3_bind_text(statement, 4, large, -1, SQLITE_STATIC);
        sqlite3_bind_text(statement, 3, needs_chains, -1, SQLITE_STATIC);
        trial = (experiment){.armed = true};
        CHECK_ON(searches[i], sqlite3_step(statement) == SQLITE_INTERRUPT && !trial.results_seen);
        sqlite3_reset(statement);
        trial.armed = false;
        CHECK_ON(searches[i], sqlite3_step(statement) == SQLITE_ROW && trial.results_seen == 1);
        sqlite3_finalize(statement);
    }
    sqlite3_free(large);
    sqlite3_close(db);
}

int main(void) {
    RUN(every_search_stops);
}
