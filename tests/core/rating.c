/* The fast rater against the plain one, on random minimal puzzles of every band. */
#include "core/logic/logic.h"
#include "core/symmetry/symmetry.h"
#include "support/check.h"
#include "support/plain_rater_compare.h"
#include "support/reference.h"

enum { MOST_PUZZLES = 200 };
static puzzle puzzles[MOST_PUZZLES];
static int ratings[MOST_PUZZLES], puzzle_count;

static void ratings_are_those_of_the_plain_rater_in_every_band(void) {
    generator random = {11};
    int wanted[BAND_COUNT] = {3, 30, 40, 16, 16, 6, 3}, missing[BAND_COUNT];
    for (int band = 0; band < BAND_COUNT; band++)
        puzzle_count += missing[band] = wanted[band];
    for (int i = 0; i < puzzle_count; i++) {
        puzzles[i] = next_wanted_puzzle(&random, wanted);
        ratings[i] = plain_rating(&puzzles[i].clues);
        CHECK_ON(line_of(&puzzles[i].clues).text,
                 fast_rating(&puzzles[i], SUDOKU_HIGHEST_RATING) == ratings[i]);
        CHECK(missing[band_of(ratings[i])]-- > 0);
    }
}

/* Random puzzles, found by search, that between them need the rarer rungs. */
static const char *const with_rare_rounds[] = {
    ".....1593....43..6...7..2...458.6...9...7......1..........2.18.7.25......1.6.....",
    ".2...19....9.........7...14.8..5.....47.3.6.9..2.9........1.56.5....8........387.",
    "5.4...13........8.7.32...........8.9..97....18.2.4......14.26..4...7..5.....9.3..",
    ".......2...6.......3..4.9.86.5...2.12.45.3.7..........7.136..9.....7.......1.86..",
    "8..6.97....6..........1..94..8.6.....3..5.2....4.......5....4....9..3...2..9.5..1",
    ".....1..5...78.....27.....14....6..73.......25.8..46.314...........6.3.....5.2...",
    "59...1......72...13..9....8.3...4.67...6.39.4....7......8...2...........42..8...3",
    "..3.81.9...45..2.8....24...319....7.5.7..3.....6...5.....16.3..........4.8.....1.",
    "..2..4..3..........6..3.5..8.3.1...2....4..1......2.9.1..8..2..9....5..4.2...67..",
    ".4.3..9..9.1.5.........9.......8..35.59...4.6.....2..........9....126.4..37....6.",
};

static void every_round_is_that_of_the_plain_rater(void) {
    generator random = {12};
    tally seen = {0};
    for (int i = 0; i < puzzle_count; i++) {
        const puzzle p = disguised_puzzle(&random, &puzzles[i]);
        CHECK_ON(line_of(&p.clues).text, compare_rounds(&p, 0, &seen) == ratings[i]);
    }
    for (int i = 0; i < COUNT_OF(with_rare_rounds); i++) {
        const puzzle p = puzzle_from(with_rare_rounds[i]);
        CHECK_ON(with_rare_rounds[i],
                 compare_rounds(&p, 0, &seen) == fast_rating(&p, SUDOKU_HIGHEST_RATING));
    }
    for (plain_rung rung = RUNG_HIDDEN_SINGLE; rung <= RUNG_DYNAMIC; rung++)
        CHECK(seen.rungs >> rung & 1 || rung == RUNG_HIDDEN_QUAD); /* positions.c has that */
}

static void disguises_keep_the_rating_and_ceilings_cap_it(void) {
    generator random = {13};
    for (int i = 0; i < puzzle_count; i++) {
        const int rating = ratings[i];
        for (int ceiling = SUDOKU_LOWEST_RATING; ceiling <= SUDOKU_HIGHEST_RATING; ceiling++) {
            if (ceiling > rating + 2 && ceiling % 20 != SUDOKU_HIGHEST_RATING % 20)
                continue;
            const puzzle p = disguised_puzzle(&random, &puzzles[i]);
            CHECK_ON(line_of(&p.clues).text,
                     fast_rating(&p, ceiling) == (rating < ceiling ? rating : ceiling));
        }
    }
}

/* Earlier rungs hide most of what a technique can find, so each is also asked out of turn. */
static void every_technique_agrees_where_the_singles_run_out(void) {
    generator random = {14};
    uint32_t rungs = 0;
    for (int i = 0; i < COUNT_OF(with_rare_rounds) + puzzle_count / 4; i++) {
        const int other = i - COUNT_OF(with_rare_rounds);
        const puzzle p = other < 0 ? puzzle_from(with_rare_rounds[i]) : puzzles[other * 4];
        plain_position position = plain_start(&p.clues);
        plain_round round = plain_next_round(&position, 0);
        for (; round.rung && round.rung <= RUNG_NAKED_SINGLE;
             round = plain_next_round(&position, 0))
            plain_apply(&position, &round);
        for (plain_rung rung = RUNG_POINTING; rung <= RUNG_DYNAMIC && round.rung; rung++) {
            const int rating = random_below(&random, 2) ? 0 : 45 + random_below(&random, 50);
            rungs |= 1U << compare_technique(&p, &position, rung, rating).rung;
        }
    }
    /* These seldom apply so early; positions.c has them. */
    rungs |= 1U << RUNG_BUG | 1U << RUNG_NAKED_QUAD | 1U << RUNG_JELLYFISH | 1U << RUNG_HIDDEN_QUAD;
    for (plain_rung rung = RUNG_POINTING; rung <= RUNG_DYNAMIC; rung++)
        CHECK(rungs >> rung & 1);
}

static void grids_with_little_to_do_have_the_lowest_ratings(void) {
    puzzle p = {puzzles[0].solution, puzzles[0].solution};
    CHECK(fast_rating(&p, SUDOKU_HIGHEST_RATING) == 0 && plain_rating(&p.clues) == 0);
    p.clues.cells[40] = 0;
    CHECK(fast_rating(&p, SUDOKU_HIGHEST_RATING) == 10 && plain_rating(&p.clues) == 10);
}

static bool keeps_bands_whole(const uint8_t lines[9]) {
    unsigned used = 0;
    for (int i = 0; i < 9; i++) {
        if (lines[i] > 8 || lines[i] / 3 != lines[i - i % 3] / 3)
            return false;
        used |= 1U << lines[i];
    }
    return used == 0x1FF;
}

static void check_minlex_disguise(const sudoku_grid *grid) {
    const grid_line line = line_of(grid);
    const sudoku_disguise disguise = sudoku_minlex_disguise(grid);
    CHECK_ON(line.text, keeps_bands_whole(disguise.rows) && keeps_bands_whole(disguise.columns));
    unsigned names = 0;
    for (int digit = 1; digit <= 9; digit++)
        names |= 1U << disguise.names[digit];
    CHECK_ON(line.text, names == every_digit_of(SUDOKU_CLASSIC) && disguise.names[0] == 0);

    sudoku_grid form;
    CHECK_ON(line.text, sudoku_canonicalize(grid, &form));
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const int row = disguise.rows[cell / 9], column = disguise.columns[cell % 9];
        const int source = disguise.is_transposed ? column * 9 + row : row * 9 + column;
        CHECK_ON(line.text, sudoku_source_cell(&disguise, cell) == source);
        CHECK_ON(line.text, disguise.names[grid->cells[source]] == form.cells[cell]);
    }
}

static void the_minlex_disguise_is_a_symmetry_that_gives_the_form(void) {
    generator random = {15};
    for (int i = 0; i < 4 * (SUDOKU_CELLS + 1); i++) {
        const sudoku_grid solution = random_solution(&random);
        const sudoku_grid grid = random_subset(&random, &solution, i % (SUDOKU_CELLS + 1));
        check_minlex_disguise(&grid);
    }
    for (int i = 0; i < puzzle_count; i++)
        check_minlex_disguise(&puzzles[i].clues);
    for (int i = 0; i < 4 * SYMMETRIC_GRID_COUNT; i++) {
        const sudoku_grid grid = grid_from(symmetric_grids[i % SYMMETRIC_GRID_COUNT]);
        const sudoku_grid disguised = random_disguise(&random, &grid);
        check_minlex_disguise(i < SYMMETRIC_GRID_COUNT ? &grid : &disguised);
    }
}

int main(void) {
    RUN(ratings_are_those_of_the_plain_rater_in_every_band); /* it makes the others' puzzles */
    RUN(every_round_is_that_of_the_plain_rater);
    RUN(disguises_keep_the_rating_and_ceilings_cap_it);
    RUN(every_technique_agrees_where_the_singles_run_out);
    RUN(grids_with_little_to_do_have_the_lowest_ratings);
    RUN(the_minlex_disguise_is_a_symmetry_that_gives_the_form);
}
