/* The solvers for other sizes, against the plain one and against known counts. */
#include "core/solve/sized/learner.h"
#include "core/solve/sized/small.h"
#include "support/check.h"
#include "support/plain_sized.h"
#include "support/reference.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

static int64_t count(const sudoku_grid *grid, int64_t limit) {
    return sudoku_count_completions(&unhurried, grid, limit, NULL);
}

/* Its memory is dirty, as a lender's may be. */
static sudoku_learner *start_learner(const sudoku_grid *grid, sudoku_ban ban) {
    sudoku_learner *s = malloc(sudoku_learner_size(grid->shape));
    CHECK(s);
    memset(s, 0xA5, sudoku_learner_size(grid->shape) / 16);
    sudoku_learner_start(s, grid, ban);
    return s;
}

static int64_t count_rest(sudoku_learner *s, int64_t limit) {
    int64_t found = 0;
    while (found < limit && sudoku_learner_next(s, NULL, NULL) == SUDOKU_OK)
        found++;
    return found;
}

static int64_t check_against_plain(const sudoku_grid *grid, sudoku_ban ban) {
    enum { LIMIT = 30, UNTOUCHED = 99 };
    sudoku_grid last = {.cells = {UNTOUCHED}};
    const int64_t found = sudoku_count_with_ban(&unhurried, grid, ban, LIMIT, &last);
    CHECK_ON(line_of(grid).text, found == plain_count_with_ban(grid, ban, LIMIT, NULL));
    CHECK_ON(line_of(grid).text,
             found ? plain_completes(&last, grid) && !(ban.digits >> last.cells[ban.cell] & 1)
                   : last.cells[0] == UNTOUCHED);
    if (grid->shape.side <= MOST_SMALL_SIDE) {
        sudoku_learner *s = start_learner(grid, ban);
        CHECK_ON(line_of(grid).text, count_rest(s, LIMIT) == found);
        free(s);
    }
    return found;
}

/* With fewer, the plain solver stalls. */
static int fewest_clues(sudoku_shape shape) {
    return cells_in(shape) * (shape.side < 15 ? 4 * shape.side : 45 + shape.side * 2 / 3) / 100;
}

/* Subsets of a solution, some with a cell rewritten. */
static void check_shape(generator *random, sudoku_shape shape) {
    const int cells = cells_in(shape), fewest = fewest_clues(shape);
    const int rounds = shape.side <= 12 ? 160 : 24;
    const sudoku_grid solution = plain_solution(random, shape);
    CHECK(check_against_plain(&solution, SUDOKU_NO_BAN) == 1);
    int64_t most = 0;
    for (int i = 0; i < rounds; i++) {
        const int spread = i % 4 ? cells / 8 : cells - fewest + 1;
        sudoku_grid grid = plain_subset(random, &solution, fewest + random_below(random, spread));
        if (i % 3 == 0)
            grid.cells[random_below(random, cells)] =
                (uint8_t)(1 + random_below(random, shape.side));
        const int64_t found = check_against_plain(&grid, SUDOKU_NO_BAN);
        most = found > most ? found : most;
        const int cell = random_below(random, cells), digit = solution.cells[cell];
        check_against_plain(&grid, (sudoku_ban){cell, i % 2 ? 1U << digit : ~0U << digit});
    }
    CHECK(most > 1);
}

static void for_every_shape(void (*check)(generator *random, sudoku_shape shape)) {
    generator random = {13};
    for (int height = 2; height <= SUDOKU_MOST_SIDE / 2; height++) {
        for (int width = 2; height * width <= SUDOKU_MOST_SIDE; width++) {
            if (height * width != 9)
                check(&random, plain_shape(height, width));
        }
    }
}

static void counts_match_the_plain_solver_at_every_shape(void) {
    for_every_shape(check_shape);
}

static void check_empty(generator *random, sudoku_shape shape) {
    (void)random;
    const sudoku_grid empty = {.shape = shape};
    sudoku_grid last;
    CHECK(sudoku_count_completions(&unhurried, &empty, 2, &last) == 2);
    CHECK(plain_completes(&last, &empty));
    CHECK(sudoku_learner_size(shape) < (size_t)(8 << 10) * (size_t)cells_in(shape));
}

static void every_empty_grid_has_completions_within_8_kib_a_cell(void) {
    for_every_shape(check_empty);
}

static void there_are_288_grids_of_4x4_and_28200960_of_6x6(void) {
    CHECK(count(&(sudoku_grid){.shape = plain_shape(2, 2)}, 1000) == 288);
    for (int height = 2; height <= 3; height++) {
        /* Renaming the digits gives any of the 720 first rows. */
        const sudoku_grid grid = {plain_shape(height, 6 / height), {1, 2, 3, 4, 5, 6}};
        CHECK(count(&grid, 100000) * 720 == 28200960);
        sudoku_learner *s = start_learner(&grid, SUDOKU_NO_BAN);
        CHECK(count_rest(s, 100000) * 720 == 28200960);
        free(s);
    }
}

/* The 9x9 solver can judge grids that are too hard for the plain one. */
static void learning_agrees_with_the_9x9_solver(void) {
    generator random = {9};
    for (int i = 0; i < 300; i++) {
        const sudoku_grid grid = plain_clues(&random, SUDOKU_CLASSIC, 20 + i % 8);
        sudoku_learner *s = start_learner(&grid, SUDOKU_NO_BAN);
        CHECK_ON(line_of(&grid).text, count_rest(s, 300) == count(&grid, 300));
        free(s);
    }
}

static bool restart_at_every_poll(void *learner) {
    sudoku_learner *s = learner;
    if (s->next_restart > s->dead_ends + 3)
        s->next_restart = s->next_purge = s->dead_ends + 3;
    return false;
}

/* A short search is made to do what only a long one would. */
static void counts_stay_exact_through_restarts_purges_and_lack_of_room(void) {
    generator random = {4};
    const sudoku_grid hard = /* by Arto Inkala */ grid_from(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    uint32_t purges[3] = {0};
    for (int i = 0; i < 45; i++) {
        const sudoku_grid grid = plain_subset(&random, &hard, 20);
        sudoku_learner *s = start_learner(&grid, SUDOKU_NO_BAN);
        const sudoku_stop meddler = {restart_at_every_poll, s};
        if (i % 3 == 1)
            s->watch_room = 64;
        if (i % 3 == 2)
            s->store_room = s->store_used + (uint32_t)s->variable_count + 64;
        int64_t found = 0;
        while (found < 20000 && sudoku_learner_next(s, NULL, i % 3 ? NULL : &meddler) == SUDOKU_OK)
            found++;
        CHECK_ON(line_of(&grid).text, found == count(&grid, 20000));
        purges[i % 3] += s->purges;
        free(s);
    }
    CHECK(purges[0] > 10 && purges[1] > 10 && purges[2] > 10);
}

static void a_hard_25x25_is_unique(void) {
    const sudoku_grid grid =
        sized_grid_from(plain_shape(5, 5), ".D4M.P........1.6......8.....3B4J.5M.2...G..E7.1P."
                                           ".E9....6...5LO.J........AIC..2..G3..EJ...1BDP...4N"
                                           "P..OG..KC.9.N.....A2LBM.........I.J....2.F..69..G."
                                           "...2.KAHE..OB3FNP.M....D.8.C....L59D..NAH...K....E"
                                           "O...J36.MN4G.K.L..B.1H.2.E.M.FO....6J.L.I.7.D...5."
                                           "..BA5..7I..D3.M..E.N....G....HN9E...PO......G.L6.M"
                                           "..8...........9O.2...7.J...LJI85M.6GC71.B....ED..3"
                                           "..7...L...EA.B4PCM...N.9H2.F.L.IP..37...E.N...A.HJ"
                                           "7..GC...91O.A2.M.H....43I43..1.N.2.IL....OFGJ.98.7"
                                           ".N.HO...J81B..G.LD.....C.J.A.9..5.O..C.D..6.3B.2.."
                                           "D.O4..2...HN....EA9..65...F3B..G847.I......N..1.M9"
                                           "...6K1PON..4E...2.ILHJ.......N...BK...AL83C..G...."
                                           "......C...P.F..G..14....K");
    sudoku_learner *s = start_learner(&grid, SUDOKU_NO_BAN);
    sudoku_grid completion;
    CHECK(sudoku_learner_next(s, &completion, NULL) == SUDOKU_OK);
    CHECK(plain_completes(&completion, &grid));
    CHECK(count_rest(s, 1) == 0);
    CHECK(s->restarts > 1 && s->purges > 0);
    free(s);
}

/* The squares of the first row but the last hold its digits 1 to k, in their other rows. That
 * leaves those k digits the cells of the last square, which are one too few. */
static sudoku_grid pigeonholes(sudoku_shape shape) {
    sudoku_grid grid = {.shape = shape};
    const int pigeons = shape.width + 1;
    for (int square = 0; square < shape.height - 1; square++) {
        for (int digit = 0; digit < pigeons; digit++) {
            const int row = 1 + (square + digit) % (shape.height - 1);
            int cell = row * shape.side + square * shape.width;
            while (grid.cells[cell])
                cell++;
            grid.cells[cell] = (uint8_t)(1 + digit);
        }
    }
    return grid;
}

static void too_few_cells_for_some_digits_are_refuted_by_counting(void) {
    for (int height = 3; height <= 5; height++) {
        const sudoku_grid grid = pigeonholes(plain_shape(height, SUDOKU_MOST_SIDE / height));
        sudoku_learner *s = start_learner(&grid, SUDOKU_NO_BAN);
        CHECK(!s->exhausted && count_rest(s, 1) == 0 && s->restarts <= 1);
        free(s);
    }
}

static void a_small_grid_that_stalls_goes_on_to_learn(void) {
    const sudoku_grid grid = sized_grid_from(
        plain_shape(2, 4), "............3..........5.............1.3..4...7.......2......5..");
    CHECK(sudoku_count_small(&grid, SUDOKU_NO_BAN, 2, NULL, NULL) == COUNT_STALLED);
    sudoku_grid last;
    CHECK(sudoku_count_completions(&unhurried, &grid, 2, &last) == 2 &&
          plain_completes(&last, &grid));
}

static bool stop_at_every_third_poll(void *polls) {
    return ++*(int *)polls % 3 == 0;
}

static void check_completions(generator *random, sudoku_shape shape) {
    enum { MOST = 400 };
    static sudoku_grid found[MOST];
    const sudoku_grid solution = plain_solution(random, shape);
    const sudoku_grid grid = plain_subset(random, &solution, fewest_clues(shape));
    sudoku_search *search = sudoku_borrow(lend_from_heap, sudoku_search_size(shape));
    CHECK(search);
    sudoku_search_start(search, &grid);
    int polls = 0, rows = 0;
    const sudoku_stop stop = {stop_at_every_third_poll, &polls};
    sudoku_grid completion = {.shape = shape};
    for (sudoku_outcome outcome = SUDOKU_OK; outcome != SUDOKU_NONE && rows < MOST;) {
        outcome = sudoku_search_next(search, &completion, &(sudoku_solver){NULL, &stop});
        if (outcome == SUDOKU_OK) {
            CHECK(plain_completes(&completion, &grid));
            found[rows++] = completion;
        }
    }
    sudoku_give_back(lend_from_heap, search);
    CHECK(rows == plain_count(&grid, MOST, NULL));
    qsort(found, (size_t)rows, sizeof *found, compare_grids);
    for (int i = 1; i < rows; i++)
        CHECK(!same_grid(&found[i - 1], &found[i]));
}

static void completions_come_once_each_even_across_stops(void) {
    for_every_shape(check_completions);
}

static void a_long_count_stops_when_told(void) {
    for (int height = 2; height <= 6; height += 2) {
        int polls = 0;
        const sudoku_stop stop = {stop_at_every_third_poll, &polls};
        const sudoku_grid empty = {.shape = plain_shape(height, 4)};
        CHECK(sudoku_count_completions(&(sudoku_solver){lend_from_heap, &stop}, &empty, 100000000,
                                       NULL) == SUDOKU_COUNT_STOPPED);
        CHECK(polls == 3);
    }
}

static void only_large_grids_need_memory(void) {
    const sudoku_solver without_memory = {lend_nothing, NULL};
    const sudoku_grid small = {.shape = plain_shape(2, 4)}, large = {.shape = plain_shape(2, 5)};
    CHECK(sudoku_count_completions(&without_memory, &small, 2, NULL) == 2);
    CHECK(sudoku_count_completions(&without_memory, &large, 2, NULL) == SUDOKU_COUNT_FAILED);
}

int main(void) {
    RUN(counts_match_the_plain_solver_at_every_shape);
    RUN(every_empty_grid_has_completions_within_8_kib_a_cell);
    RUN(there_are_288_grids_of_4x4_and_28200960_of_6x6);
    RUN(learning_agrees_with_the_9x9_solver);
    RUN(counts_stay_exact_through_restarts_purges_and_lack_of_room);
    RUN(a_hard_25x25_is_unique);
    RUN(too_few_cells_for_some_digits_are_refuted_by_counting);
    RUN(a_small_grid_that_stalls_goes_on_to_learn);
    RUN(completions_come_once_each_even_across_stops);
    RUN(a_long_count_stops_when_told);
    RUN(only_large_grids_need_memory);
}
