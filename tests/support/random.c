/* Random grids, on Steele, Lea and Flood's SplitMix64 generator. */
#include "support/random.h"

#include "support/reference.h"

const char *const stalling_grids[STALLING_GRID_COUNT] = {
    /* The first is from Peter Norvig's essay on solving Sudoku. */
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    "9......5.................3..........75.63........2...8.8.....7....5......2..4..6.",
    "9......5.................3..........75.63............8.......7....5........81..6.",
};

const char *const symmetric_grids[SYMMETRIC_GRID_COUNT] = {
    ".................................................................................",
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645",
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678",
    "123456789456789123789123456......................................................",
    "1..............1.....1.......1..............1.....1....1..............1.....1....",
    "123............123...123...231............231...231...312............312...312...",
    "1.........2.........3.........4.........5.........6.........7.........8.........9",
};

int random_below(generator *random, int bound) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (int)((bits ^ bits >> 31) % (uint64_t)bound);
}

static void random_order(generator *random, int *order, int count) {
    for (int i = 0; i < count; i++) {
        const int other = random_below(random, i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}

static void random_lines(generator *random, int lines[9]) {
    int groups[3];
    random_order(random, groups, 3);
    for (int group = 0; group < 3; group++) {
        random_order(random, lines + group * 3, 3);
        for (int i = 0; i < 3; i++)
            lines[group * 3 + i] += groups[group] * 3;
    }
}

sudoku_grid random_disguise(generator *random, const sudoku_grid *grid) {
    int rows[9], columns[9], names[9];
    random_lines(random, rows);
    random_lines(random, columns);
    random_order(random, names, 9);
    const bool transposed = random_below(random, 2);
    sudoku_grid result = {.shape = SUDOKU_CLASSIC};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const int row = rows[cell / 9], column = columns[cell % 9];
        const int digit = grid->cells[transposed ? column * 9 + row : row * 9 + column];
        result.cells[cell] = (uint8_t)(digit ? names[digit - 1] + 1 : 0);
    }
    return result;
}

sudoku_grid random_solution(generator *random) {
    /* The squares on the diagonal do not constrain each other, and can always be completed. */
    sudoku_grid start = {.shape = SUDOKU_CLASSIC}, solution;
    for (int square = 0; square < 3; square++) {
        int digits[9];
        random_order(random, digits, 9);
        for (int i = 0; i < 9; i++)
            start.cells[square * 30 + i / 3 * 9 + i % 3] = (uint8_t)(digits[i] + 1);
    }
    reference_count(&start, 1, &solution);
    return random_disguise(random, &solution);
}

sudoku_grid random_subset(generator *random, const sudoku_grid *grid, int clues) {
    int order[SUDOKU_CELLS];
    random_order(random, order, SUDOKU_CELLS);
    sudoku_grid result = *grid;
    for (int i = clues; i < SUDOKU_CELLS; i++)
        result.cells[order[i]] = 0;
    return result;
}

sudoku_grid random_clues(generator *random, int clues) {
    sudoku_grid grid = {.shape = SUDOKU_CLASSIC};
    while (clues > 0) {
        const int cell = random_below(random, SUDOKU_CELLS);
        if (grid.cells[cell])
            continue;
        grid.cells[cell] = (uint8_t)(1 + random_below(random, 9));
        if (has_units(sudoku_find_bad_units(&grid)))
            grid.cells[cell] = 0;
        else
            clues--;
    }
    return grid;
}

sudoku_grid random_grid(generator *random, int fewest_clues) {
    const sudoku_grid solution = random_solution(random);
    const int clues = fewest_clues + random_below(random, SUDOKU_CELLS + 1 - fewest_clues);
    sudoku_grid grid = random_subset(random, &solution, clues);
    if (random_below(random, 2)) {
        const int cell = random_below(random, SUDOKU_CELLS);
        grid.cells[cell] = (uint8_t)(1 + random_below(random, 9));
    }
    return grid;
}
