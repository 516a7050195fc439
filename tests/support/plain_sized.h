/* A plain solver for grids of any shape, and seeded random grids. Nothing is shared with the core's
 * solvers, so that it can judge them. */
#ifndef TESTS_PLAIN_SIZED_H
#define TESTS_PLAIN_SIZED_H

#include "core/solve/solve.h"
#include "support/random.h"

sudoku_shape plain_shape(int height, int width);

/* Counts completions up to `limit`, by backtracking. It stalls on large grids with few clues.
 * `last`, which may be NULL, gets the last one found. */
int64_t plain_count(const sudoku_grid *grid, int64_t limit, sudoku_grid *last);
int64_t plain_count_with_ban(const sudoku_grid *grid, sudoku_ban ban, int64_t limit,
                             sudoku_grid *last);

/* Whether it is full, breaks no rule, and has the shape and the clues of the puzzle. */
bool plain_completes(const sudoku_grid *completion, const sudoku_grid *puzzle);

/* A full grid: a pattern, stirred by many exchanges that keep the rules. */
sudoku_grid plain_solution(generator *random, sudoku_shape shape);

/* The grid with clues blanked at random, until it has no more than `clues`. */
sudoku_grid plain_subset(generator *random, const sudoku_grid *grid, int clues);

/* Digits put down at random in up to half of the cells, avoiding only conflicts. */
sudoku_grid plain_clues(generator *random, sudoku_shape shape, int clues);

#endif
