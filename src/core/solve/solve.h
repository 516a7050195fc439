/* Solving: counts the completions of a grid, or gives them one at a time. search.h tells how for
 * a classic 9x9, ruled/ for variants up to that size, and sized/ for all else. */
#ifndef SUDOKU_SOLVE_H
#define SUDOKU_SOLVE_H

#include "core/solve/solver.h"

/* For work that ends because of this count. */
static inline sudoku_outcome ending_of(int64_t count) {
    if (count >= 0)
        return SUDOKU_NONE;
    return count == SUDOKU_COUNT_STOPPED ? SUDOKU_STOPPED : SUDOKU_FAILED;
}

/* Counts completions up to `limit`. If `last` is not NULL, it receives the last one found, and is
 * left alone if there is none. */
int64_t sudoku_count_with_ban(const sudoku_solver *solver, const sudoku_grid *grid, sudoku_ban ban,
                              int64_t limit, sudoku_grid *last);

static inline int64_t sudoku_count_completions(const sudoku_solver *solver, const sudoku_grid *grid,
                                               int64_t limit, sudoku_grid *last) {
    return sudoku_count_with_ban(solver, grid, SUDOKU_NO_BAN, limit, last);
}

/* Finds completions one at a time. The caller lends its memory, as sudoku_borrow does. */
typedef struct sudoku_search sudoku_search;
size_t sudoku_search_size(sudoku_shape shape);
void sudoku_search_start(sudoku_search *search, const sudoku_grid *grid);

/* `completion` must have the grid's shape. */
sudoku_outcome sudoku_search_next(sudoku_search *search, sudoku_grid *completion,
                                  const sudoku_solver *solver);

#endif
