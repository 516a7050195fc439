/* Looks for bias in the draws, over the seeds 1, 2, 3 and so on. The argument says how many. */
#include "core/make/make.h"
#include "support/check.h"
#include "support/random.h"
#include "support/reference.h"
#include "support/text.h"

/* Chi-squared passes these about once in a billion, at 1, 8 and 80 degrees of freedom. */
enum { BOUND_1 = 37, BOUND_8 = 58, BOUND_80 = 181 };

/* With fewer, too little is expected in each of 81 places for the bounds to hold. */
enum { FEWEST_SEEDS = 1000 };

static int seed_count = 100000;

static sudoku_random seed_for(uint8_t purpose, int number) {
    char text[16];
    return sudoku_seed(purpose, text, (size_t)snprintf(text, sizeof text, "%d", number));
}

static double sum_of(const int *counts, int size) {
    double sum = 0;
    for (int i = 0; i < size; i++)
        sum += counts[i];
    return sum;
}

static double chi_squared(const int *counts, int size) {
    const double expected = sum_of(counts, size) / size;
    double sum = 0;
    for (int i = 0; i < size; i++)
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    return sum;
}

static double larger(double a, double b) {
    return a > b ? a : b;
}

/* ---- Puzzles ---- */

typedef sudoku_grid puzzle_source(int number);

typedef struct {
    double digits; /* in the worst cell */
    double clues;
    int repeats;
} puzzle_figures;

static puzzle_figures measure_puzzles(puzzle_source *source, int count) {
    int digits[SUDOKU_CELLS][9] = {{0}}, clues[SUDOKU_CELLS] = {0};
    sudoku_grid *forms = malloc((size_t)count * sizeof *forms);
    CHECK(forms);
    for (int i = 0; i < count; i++) {
        const sudoku_grid puzzle = source(i + 1);
        sudoku_grid solution;
        CHECK(sudoku_count_completions(&unhurried, &puzzle, 2, &solution) == 1);
        CHECK(sudoku_canonicalize(&puzzle, &forms[i]));
        for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
            digits[cell][solution.cells[cell] - 1]++;
            clues[cell] += puzzle.cells[cell] != 0;
        }
    }
    puzzle_figures figures = {0};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        figures.digits = larger(figures.digits, chi_squared(digits[cell], 9));
    /* A cell is a clue at most once in a puzzle, which narrows the variance by this factor. */
    const double blank_share = 1 - sum_of(clues, SUDOKU_CELLS) / SUDOKU_CELLS / count;
    figures.clues = chi_squared(clues, SUDOKU_CELLS) / blank_share;
    qsort(forms, (size_t)count, sizeof *forms, compare_grids);
    for (int i = 1; i < count; i++)
        figures.repeats += compare_grids(&forms[i - 1], &forms[i]) == 0;
    free(forms);
    printf("  %d puzzles: digits %.1f (bound %d), clues %.1f (%d), repeats %d\n", count,
           figures.digits, BOUND_8, figures.clues, BOUND_80, figures.repeats);
    return figures;
}

static sudoku_grid generated_at(sudoku_shape shape, int number) {
    sudoku_grid puzzle;
    CHECK(sudoku_generate(&unhurried, seed_for(SUDOKU_FOR_GENERATING, number),
                          &(sudoku_order){.shape = shape, .level = SUDOKU_ANY_LEVEL},
                          &puzzle) == SUDOKU_OK);
    return puzzle;
}

static sudoku_grid generated(int number) {
    return generated_at(SUDOKU_CLASSIC, number);
}

static void all_grids_of_4x4_are_as_likely(void) {
    enum { GRIDS = 288, SEEDS = 100 * GRIDS, BOUND_287 = 455, BOUND_15 = 74 };
    uint8_t known[GRIDS][16];
    int counts[GRIDS] = {0}, clues[16] = {0}, known_count = 0;
    for (int i = 1; i <= SEEDS; i++) {
        const sudoku_grid puzzle = generated_at(shape_with(4, 2), i);
        sudoku_grid solution;
        CHECK(sudoku_count_completions(&unhurried, &puzzle, 2, &solution) == 1);
        int at = 0;
        while (at < known_count && memcmp(known[at], solution.cells, 16) != 0)
            at++;
        CHECK(at < GRIDS);
        memcpy(known[at], solution.cells, 16);
        known_count += at == known_count;
        counts[at]++;
        for (int cell = 0; cell < 16; cell++)
            clues[cell] += puzzle.cells[cell] != 0;
    }
    CHECK(chi_squared(counts, GRIDS) < BOUND_287);
    CHECK(chi_squared(clues, 16) < BOUND_15);
}

static void puzzles_are_even(void) {
    const puzzle_figures figures = measure_puzzles(generated, seed_count);
    CHECK(figures.digits < BOUND_8);
    CHECK(figures.clues < BOUND_80);
    CHECK(figures.repeats == 0);
}

/* The second puzzle is the first in disguise. Every fifth is made as a careless generator would:
 * its first row reads 1 to 9, and its clues are taken out in reading order. */
static sudoku_grid badly_generated(int number) {
    sudoku_grid puzzle = generated(number == 2 ? 1 : number), solution, renamed = puzzle;
    if (number == 2)
        return random_disguise(&(generator){18}, &puzzle);
    if (number % 5 != 0)
        return puzzle;
    CHECK(sudoku_count_completions(&unhurried, &puzzle, 1, &solution) == 1);
    uint8_t names[10] = {0};
    for (int cell = 0; cell < 9; cell++)
        names[solution.cells[cell]] = (uint8_t)(cell + 1);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        renamed.cells[cell] = names[solution.cells[cell]];
    CHECK(sudoku_minimize(&unhurried, &renamed, &puzzle) == SUDOKU_OK);
    return puzzle;
}

static void biased_puzzles_are_caught(void) {
    const puzzle_figures figures = measure_puzzles(badly_generated, FEWEST_SEEDS);
    CHECK(figures.digits > BOUND_8);
    CHECK(figures.clues > BOUND_80);
    CHECK(figures.repeats == 1);
}

/* ---- Disguises ---- */

typedef sudoku_disguise disguise_source(int number);

typedef struct {
    double places, names; /* of the worst cell, and of the worst digit */
    double transposing;
} disguise_figures;

static disguise_figures measure_disguises(disguise_source *source, int count) {
    int places[SUDOKU_CELLS][SUDOKU_CELLS] = {{0}}, names[9][9] = {{0}}, transposed[2] = {0};
    for (int i = 0; i < count; i++) {
        const sudoku_disguise disguise = source(i + 1);
        for (int cell = 0; cell < SUDOKU_CELLS; cell++)
            places[sudoku_source_cell(&disguise, cell)][cell]++;
        for (int digit = 1; digit <= 9; digit++)
            names[digit - 1][disguise.names[digit] - 1]++;
        transposed[disguise.is_transposed]++;
    }
    disguise_figures figures = {.transposing = chi_squared(transposed, 2)};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        figures.places = larger(figures.places, chi_squared(places[cell], SUDOKU_CELLS));
    for (int digit = 0; digit < 9; digit++)
        figures.names = larger(figures.names, chi_squared(names[digit], 9));
    printf("  %d disguises: places %.1f (bound %d), names %.1f (%d), transposing %.1f (%d)\n",
           count, figures.places, BOUND_80, figures.names, BOUND_8, figures.transposing, BOUND_1);
    return figures;
}

static sudoku_disguise drawn(int number) {
    sudoku_random random = seed_for(SUDOKU_FOR_SHUFFLING, number);
    return sudoku_draw_disguise(&random, SUDOKU_CLASSIC);
}

static void disguises_are_even(void) {
    const disguise_figures figures = measure_disguises(drawn, seed_count);
    CHECK(figures.places < BOUND_80);
    CHECK(figures.names < BOUND_8);
    CHECK(figures.transposing < BOUND_1);
}

/* One in twenty changes nothing. */
static sudoku_disguise badly_drawn(int number) {
    sudoku_disguise disguise = drawn(number);
    for (uint8_t i = 0; i < 9 && number % 20 == 0; i++) {
        disguise.is_transposed = false;
        disguise.rows[i] = disguise.columns[i] = i;
        disguise.names[i + 1] = (uint8_t)(i + 1);
    }
    return disguise;
}

static void biased_disguises_are_caught(void) {
    const disguise_figures figures = measure_disguises(badly_drawn, 40000);
    CHECK(figures.places > BOUND_80);
    CHECK(figures.names > BOUND_8);
    CHECK(figures.transposing > BOUND_1);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        char *end;
        const long count = strtol(argv[1], &end, 10);
        CHECK_ON(argv[1], !*end && count >= FEWEST_SEEDS && count <= 100000000);
        seed_count = (int)count;
    }
    RUN(puzzles_are_even);
    RUN(all_grids_of_4x4_are_as_likely);
    RUN(disguises_are_even);
    RUN(biased_puzzles_are_caught);
    RUN(biased_disguises_are_caught);
}
