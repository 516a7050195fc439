/* The solver, on both of its paths, against the plain one. */
#include "core/solve/search.h"
#include "support/check.h"
#include "support/random.h"
#include "support/reference.h"

#include <stdlib.h>
#include <string.h>

static int64_t count_on_both_paths(const sudoku_grid *grid, int64_t limit, sudoku_grid *last) {
    sudoku_search search;
    sudoku_grid portable_last = {.shape = SUDOKU_CLASSIC};
    *last = portable_last;
    const int64_t count = sudoku_count_completions(&unhurried, grid, limit, last);
    const search_request request = {grid, limit, &portable_last, NULL, SUDOKU_NO_BAN};
    CHECK_ON(line_of(grid).text, sudoku_explore_portable(&search, &request) == count);
    CHECK_ON(line_of(grid).text, same_grid(last, &portable_last));
    return count;
}

static void statuses_and_counts_match_the_plain_solver(void) {
    generator random = {6};
    int seen[SUDOKU_NO_VERDICT + 1] = {0};
    for (int i = 0; i < 6000; i++) {
        const sudoku_grid grid = i % 4 ? random_grid(&random, 24) : random_clues(&random, 26);
        const sudoku_status status = sudoku_classify(&unhurried, &grid, NULL);
        CHECK_ON(line_of(&grid).text, status == reference_status(&grid));
        seen[status]++;

        sudoku_grid last, expected;
        const int64_t count = count_on_both_paths(&grid, 200, &last);
        CHECK_ON(line_of(&grid).text, count == reference_count(&grid, 200, &expected));
        CHECK_ON(line_of(&grid).text, count != 1 || same_grid(&last, &expected));
    }
    for (int status = SUDOKU_SOLVED; status <= SUDOKU_CONFLICT; status++)
        CHECK(seen[status] >= 10);
}

static void any_two_clues_that_clash_are_a_conflict(void) {
    for (int pair = 0; pair < SUDOKU_CELLS * SUDOKU_CELLS; pair++) {
        sudoku_grid grid = {.shape = SUDOKU_CLASSIC}, last;
        grid.cells[pair / SUDOKU_CELLS] = grid.cells[pair % SUDOKU_CELLS] = (uint8_t)(1 + pair % 9);
        if (reference_bad_units(&grid))
            CHECK_ON(line_of(&grid).text, count_on_both_paths(&grid, 1, &last) == 0);
    }
}

/* Enough of them that the search meets many dead ends, and changes where it guesses. */
static void completions_come_once_each_and_keep_the_clues(void) {
    enum { MOST = 50000 };
    static sudoku_grid found[MOST];
    generator random = {12};
    for (int round = 0; round < 6; round++) {
        const sudoku_grid solution = random_solution(&random);
        const sudoku_reading puzzle = {.grid = random_subset(&random, &solution, 25)};
        sudoku_search search;
        sudoku_search_start(&search, &puzzle.grid);
        int count = 0;
        for (int i = 0; i < MOST; i++)
            found[i].shape = SUDOKU_CLASSIC;
        while (count < MOST &&
               sudoku_search_next(&search, &found[count], &(sudoku_solver){0}) == SUDOKU_OK)
            CHECK(sudoku_is_valid(&(sudoku_reading){.grid = found[count++]}, &puzzle));
        CHECK(count == reference_count(&puzzle.grid, MOST, NULL));
        qsort(found, (size_t)count, sizeof *found, compare_grids);
        for (int i = 1; i < count; i++)
            CHECK(!same_grid(&found[i - 1], &found[i]));
    }
}

/* Counts boards rather than time. Without the pull toward dead ends, some take over a million. */
static void sparse_grids_without_a_solution_take_few_steps(void) {
    generator random = {13};
    for (int i = 0; i < 100 * STALLING_GRID_COUNT; i++) {
        const sudoku_grid plain = grid_from(stalling_grids[i % STALLING_GRID_COUNT]);
        const sudoku_grid grid = random_disguise(&random, &plain);
        sudoku_search search;
        CHECK(FASTEST(sudoku_explore)(&search,
                                      &(search_request){&grid, 2, NULL, NULL, SUDOKU_NO_BAN}) == 0);
        CHECK_ON(line_of(&grid).text, search.board_count < 10000);
    }
}

static bool stop_at_third_poll(void *polls) {
    return ++*(int *)polls == 3;
}

static void a_long_count_stops_when_told(void) {
    int polls = 0;
    const sudoku_stop stop = {stop_at_third_poll, &polls};
    const sudoku_grid empty = {.shape = SUDOKU_CLASSIC};
    CHECK(sudoku_count_completions(&(sudoku_solver){.stop = &stop}, &empty, 1000000, NULL) ==
          SUDOKU_COUNT_STOPPED);
    CHECK(polls == 3);
}

int main(void) {
    RUN(statuses_and_counts_match_the_plain_solver);
    RUN(any_two_clues_that_clash_are_a_conflict);
    RUN(completions_come_once_each_and_keep_the_clues);
    RUN(sparse_grids_without_a_solution_take_few_steps);
    RUN(a_long_count_stops_when_told);
}
