/* Seeded random numbers and grids, the same on every platform. */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include "core/base/base.h"
#include "support/check.h"

typedef struct {
    uint64_t state;
} generator;

int random_below(generator *random, int bound);

/* Of some strings. */
#define ONE_OF(random, ...)                                                                        \
    ((const char *[]){__VA_ARGS__})[random_below(random, COUNT_OF(((const char *[]){__VA_ARGS__})))]

/* The same puzzle under a random symmetry. */
sudoku_grid random_disguise(generator *random, const sudoku_grid *grid);

sudoku_grid random_solution(generator *random);

/* The grid with all but `clues` of its cells blanked. */
sudoku_grid random_subset(generator *random, const sudoku_grid *grid, int clues);

/* Digits put down at random, avoiding only conflicts. There may be no solution. */
sudoku_grid random_clues(generator *random, int clues);

/* A subset of a solution with at least `fewest_clues`, and half the time with one cell rewritten.
 */
sudoku_grid random_grid(generator *random, int fewest_clues);

/* Sparse grids with no solution, on which plain solvers stall. */
enum { STALLING_GRID_COUNT = 3 };
extern const char *const stalling_grids[STALLING_GRID_COUNT];

/* Grids that many symmetries leave unchanged, so that arrangements stay tied for long. */
enum { SYMMETRIC_GRID_COUNT = 7 };
extern const char *const symmetric_grids[SYMMETRIC_GRID_COUNT];

#endif
