/* The draws against docs/internals/draws.md. The pinned grids are permanent: apps count on getting
 * the same ones on every platform and in every release, so a failure here is never mended by new
 * values. */
#include "core/make/make.h"
#include "support/check.h"
#include "support/plain_making.h"
#include "support/random.h"
#include "support/reference.h"
#include "support/text.h"

static sudoku_grid generate(const char *seed, sudoku_order order) {
    const sudoku_random random = sudoku_seed(SUDOKU_FOR_GENERATING, seed, strlen(seed));
    sudoku_grid puzzle;
    CHECK(sudoku_generate(&unhurried, random, &order, &puzzle) == SUDOKU_OK);
    return puzzle;
}

static sudoku_grid shuffle(sudoku_shape shape, const sudoku_grid *grid, const char *seed) {
    sudoku_random random = sudoku_seed(SUDOKU_FOR_SHUFFLING, seed, strlen(seed));
    const sudoku_disguise disguise = sudoku_draw_disguise(&random, shape);
    return sudoku_in_disguise(&disguise, grid);
}

static void check_puzzle(int number, int level, sudoku_symmetry symmetry) {
    char seed[16];
    snprintf(seed, sizeof seed, "%d", number);
    const sudoku_order order = {SUDOKU_CLASSIC, level, symmetry, 0};
    const sudoku_grid puzzle = generate(seed, order), expected = plain_generate(seed, &order);
    CHECK_ON(seed, same_grid(&puzzle, &expected));
    CHECK_ON(seed, reference_status(&puzzle) == SUDOKU_UNIQUE);
    CHECK_ON(seed, plain_has_symmetry(symmetry, 9, &puzzle));
    CHECK_ON(seed, level == SUDOKU_ANY_LEVEL || plain_level(&puzzle) == level);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const sudoku_grid fewer = plain_without_match(symmetry, &puzzle, cell);
        CHECK_ON(seed, !puzzle.cells[cell] || reference_count(&fewer, 2, NULL) == 2);
    }
}

static void puzzles_are_as_defined(void) {
    int number = 0;
    for (sudoku_symmetry each = SUDOKU_NO_SYMMETRY; each <= SUDOKU_ANTIDIAGONAL; each++) {
        for (int i = 0; i < 12; i++)
            check_puzzle(number++, SUDOKU_ANY_LEVEL, each);
        for (int level = SUDOKU_EASY; level <= SUDOKU_DIABOLICAL; level++)
            check_puzzle(number++, level, each);
    }
}

static void sizes_and_floors_are_as_defined(void) {
    static const struct {
        int side, height, level, fewest_clues, count;
    } kinds[] = {{4, 2, SUDOKU_ANY_LEVEL, 0, 40}, {4, 2, SUDOKU_EASY, 7, 14},
                 {6, 2, SUDOKU_ANY_LEVEL, 0, 14}, {6, 3, SUDOKU_EASY, 0, 14},
                 {8, 2, SUDOKU_ANY_LEVEL, 24, 7}, {9, 3, SUDOKU_EASY, 40, 14},
                 {9, 3, SUDOKU_HARD, 30, 3},      {9, 3, SUDOKU_ANY_LEVEL, 81, 1},
                 {10, 2, SUDOKU_EASY, 0, 3},      {12, 3, SUDOKU_EASY, 0, 2},
                 {16, 4, SUDOKU_EASY, 0, 1}};
    for (int k = 0; k < COUNT_OF(kinds); k++) {
        for (int i = 0; i < kinds[k].count; i++) {
            char seed[32];
            snprintf(seed, sizeof seed, "%d-%d", k, i);
            const sudoku_order order = {shape_with(kinds[k].side, kinds[k].height), kinds[k].level,
                                        (sudoku_symmetry)(i % (SUDOKU_ANTIDIAGONAL + 1)),
                                        kinds[k].fewest_clues};
            const sudoku_grid puzzle = generate(seed, order),
                              expected = plain_generate(seed, &order);
            CHECK_TEXT(line_of(&puzzle).text, line_of(&expected).text);
            CHECK_ON(seed, sudoku_count_completions(&unhurried, &puzzle, 2, NULL) == 1);
        }
    }
}

static void shuffles_are_as_defined(void) {
    static const sudoku_shape shapes[] = {{9, 3, 3, NULL}, {4, 2, 2, NULL}, {6, 2, 3, NULL},
                                          {6, 3, 2, NULL}, {8, 2, 4, NULL}, {8, 4, 2, NULL}};
    generator random = {17};
    for (int s = 0; s < COUNT_OF(shapes); s++) {
        const sudoku_shape shape = shapes[s];
        sudoku_grid solved;
        CHECK(plain_count(&(sudoku_grid){.shape = shape}, 1, &solved) == 1);
        for (int i = 0; i < 300; i++) {
            char seed[41] = {0};
            for (int at = 0; at < i % COUNT_OF(seed); at++)
                seed[at] = (char)(1 + random_below(&random, 255));
            sudoku_grid grid = {.shape = shape};
            for (int cell = 0; cell < cells_in(shape); cell++)
                grid.cells[cell] = (uint8_t)random_below(&random, shape.side + 1);
            const sudoku_grid result = shuffle(shape, &grid, seed);
            const sudoku_grid expected = plain_shuffle(&grid, seed);
            CHECK_TEXT(line_of(&result).text, line_of(&expected).text);
            solved = shuffle(shape, &solved, seed);
            CHECK_ON(line_of(&solved).text, plain_count(&solved, 2, NULL) == 1);
        }
    }
}

/* "Sūdoku 数独" in UTF-8. */
#define FOREIGN "S\305\253doku \346\225\260\347\213\254"

static void puzzles_are_pinned(void) {
    static const struct {
        const char *seed;
        int level;
        sudoku_symmetry symmetry;
        const char *puzzle;
    } pins[] = {
        {"2026-12-25", SUDOKU_ANY_LEVEL, SUDOKU_NO_SYMMETRY,
         "...9...1.3.5.....2..957....2...1...3.5...72.1.4.....................39.782....4.."},
        {"", SUDOKU_ANY_LEVEL, SUDOKU_NO_SYMMETRY,
         "6.....1.9.4.....655.7..1.....29..4......8.39......7..........47.6...5....95.7...8"},
        {"1", SUDOKU_ANY_LEVEL, SUDOKU_NO_SYMMETRY,
         "842..9........1.....98........94...7....236........3..2.5...93.4..6...1.73.4..2.."},
        {"-7", SUDOKU_ANY_LEVEL, SUDOKU_NO_SYMMETRY,
         "7.....2.....9....5..2.3.......4...2.5...1....1..8...5.81..5..6...6....4...3..71.."},
        {FOREIGN, SUDOKU_ANY_LEVEL, SUDOKU_NO_SYMMETRY,
         ".7......62.......4....93...69.5.41.71....6.8........3.468...........9..1..96....."},
        {"9223372036854775807", SUDOKU_ANY_LEVEL, SUDOKU_NO_SYMMETRY,
         "8...7..6.........2...2.8......4.....6...59..15.7.82..4.1.8.7.....95..4....6..4.95"},
        {"2026-12-25", SUDOKU_EASY, SUDOKU_NO_SYMMETRY,
         "2.3...1.........538...4.27..9.4..3..7.......4...8...2.53.18..4...67.2.3..1......8"},
        {"2026-12-25", SUDOKU_MEDIUM, SUDOKU_NO_SYMMETRY,
         "...9...1.3.5.....2..957....2...1...3.5...72.1.4.....................39.782....4.."},
        {"2026-12-25", SUDOKU_HARD, SUDOKU_NO_SYMMETRY,
         ".68.23...4...7.......1.6..7.7....54......8...631....9..4.7....2......3..5.....184"},
        {"2026-12-25", SUDOKU_DIABOLICAL, SUDOKU_NO_SYMMETRY,
         "25.1.7.....39.4..2....2.3...4...32....5..9...7..51...391...........5.84.........6"},
        {"2026-12-25", SUDOKU_ANY_LEVEL, SUDOKU_ROTATE180,
         "4..9.8.1.3.5.....2..95.....2.8....73.........74....8.9.....41..5.....9.7.2.1.9..5"},
        {"2026-12-25", SUDOKU_ANY_LEVEL, SUDOKU_ROTATE90,
         "...9..51.3.56.....1..57..8.......673..3...2..741.......3..54..8.....39.7.27..9..."},
        {"2026-12-25", SUDOKU_ANY_LEVEL, SUDOKU_MIRROR,
         "4..9.8..6..5...7.....5.2.....8.1.6...53...24.74.....59.3.7.4.2.5.......7.2.....3."},
        {"2026-12-25", SUDOKU_ANY_LEVEL, SUDOKU_FLIP,
         "47...851.3.5.....2..95.....2...1..73........17...2..59..67.....5.4.....782...943."},
        {"2026-12-25", SUDOKU_ANY_LEVEL, SUDOKU_DIAGONAL,
         "4..9..51.........2...572...2.8.1...3..38.7.....1.2..5.9......2.5....39.7.2.1...3."},
        {"2026-12-25", SUDOKU_ANY_LEVEL, SUDOKU_ANTIDIAGONAL,
         "...9..51.38......2....7...42.8.......5....2..7..3....9.3...4...5.4.8..6..2.1.9.3."},
        {"", SUDOKU_EASY, SUDOKU_ROTATE180,
         "8......92..9..764....1.4..5...84...7.........4...69...2..7.3....679..5..15......3"},
        {"1", SUDOKU_MEDIUM, SUDOKU_ROTATE90,
         "..98..36.8.1...4..43..9..58....8...3..53.91..3...2....54..1..79..2...8.4.63..85.."},
        {"-7", SUDOKU_HARD, SUDOKU_MIRROR,
         "56..8..29.........2.8...1.41.......8.2..6..4....7.9....7.....1.....9.....4.827.6."},
        {FOREIGN, SUDOKU_DIABOLICAL, SUDOKU_FLIP,
         "..817.2..1.62.3.8..2......32....6.....17..65.4....8....7......88.35.7.6...248.7.."},
        {"9223372036854775807", SUDOKU_EASY, SUDOKU_DIAGONAL,
         "...15.2.6.1....73....3....97.6.2..818..6.1.27....7....56........9.28..5.3.879...."},
        {"2026-12-25", SUDOKU_MEDIUM, SUDOKU_ANTIDIAGONAL,
         "25.1.79....39.4.......2.3.8.41....95....4.6.....5...8391...8.2...6..1..9..7.....6"},
    };
    for (int i = 0; i < COUNT_OF(pins); i++) {
        const sudoku_grid puzzle = generate(
            pins[i].seed, (sudoku_order){SUDOKU_CLASSIC, pins[i].level, pins[i].symmetry, 0});
        CHECK_TEXT(line_of(&puzzle).text, pins[i].puzzle);
    }
}

static void shuffles_are_pinned(void) {
    static const char classic[] =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    static const struct {
        sudoku_shape shape;
        const char *grid, *seed, *result;
    } pins[] = {
        {{9, 3, 3, NULL},
         classic,
         "2026-12-25",
         "...625.7.7.....2.1....8.36...6259...8.2.1....14....7....3.7..1...7.4..8...53.1.9."},
        {{9, 3, 3, NULL},
         classic,
         "",
         "....9.3.4..7....85284....9....13...9642..8.....3.74...35...2.6...1..9.7...9..5.3."},
        {{9, 3, 3, NULL},
         classic,
         "1",
         "....8....9465.7.......21..9....9.4.7123...59.........2..47...5...23...6.89.6.217."},
        {{9, 3, 3, NULL},
         classic,
         "-7",
         "6...85.9.1..3...2.5..2...8.2..749...4.81......57.....2..2...3.5...5...71...976.4."},
        {{9, 3, 3, NULL},
         classic,
         FOREIGN,
         "9614.........78..27..65....649....2.5......43....2.7.62..3...7.8..2...5..379...1."},
        {{9, 3, 3, NULL},
         classic,
         "9223372036854775807",
         "..8...42....697.38......9...79...8....5......34.128...6..9....119..85.744..2....3"},
        {{4, 2, 2, NULL}, "12.43.1221.34.21", "2026-12-25", "4.2121.312.43.12"},
        {{4, 2, 2, NULL}, "12.43.1221.34.21", "", "3.41142.413.2.14"},
        {{4, 2, 2, NULL}, "12.43.1221.34.21", "1", "42131.4.3124.4.1"},
        {{6, 2, 3, NULL},
         "12345.4561.3231.6456.2313.2645.45312",
         "2026-12-25",
         "316.524253.1.541361.324554261.63.524"},
        {{6, 3, 2, NULL},
         "14253.2536.4361.2541.2635.6341.34152",
         "2026-12-25",
         "2.654343125.5634.165.312.42165125.34"},
        {{8, 2, 4, NULL},
         "1234567.567812.423416.856785.341341.785678.634124.238567.5674123",
         "2026-12-25",
         "4512367.37864.512451.837637821.512.58763863.1524.12473867.635412"},
    };
    for (int i = 0; i < COUNT_OF(pins); i++) {
        const sudoku_grid grid = sized_grid_from(pins[i].shape, pins[i].grid),
                          expected = sized_grid_from(pins[i].shape, pins[i].result);
        const sudoku_grid result = shuffle(pins[i].shape, &grid, pins[i].seed);
        CHECK_TEXT(line_of(&result).text, line_of(&expected).text);
    }
}

int main(void) {
    RUN(puzzles_are_pinned);
    RUN(shuffles_are_pinned);
    RUN(shuffles_are_as_defined);
    RUN(puzzles_are_as_defined);
    RUN(sizes_and_floors_are_as_defined);
}
