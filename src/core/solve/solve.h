/* Solving: counts the completions of a grid, or gives them one at a time. See search.h for how. */
#ifndef SUDOKU_SOLVE_H
#define SUDOKU_SOLVE_H

#include "core/base/base.h"

enum { SUDOKU_COUNT_STOPPED = -1 };

/* Counts completions up to `limit`. If `last` is not NULL, it receives the last one found. */
int64_t sudoku_count_completions(const sudoku_grid *grid, int64_t limit, sudoku_grid *last,
                                 const sudoku_stop *stop);

/* Digits that one cell may not have; bit d stands for digit d. */
typedef struct {
    int cell;
    uint32_t digits;
} sudoku_ban;

#define SUDOKU_NO_BAN ((sudoku_ban){0, 0})

/* A solver for one shape, for work that should not depend on which. `count` is as above, and leaves
 * `last` alone if it finds none. */
typedef struct sudoku_solver {
    sudoku_shape shape;
    const sudoku_stop *stop;
    int64_t (*count)(const struct sudoku_solver *solver, const sudoku_grid *grid, sudoku_ban ban,
                     int64_t limit, sudoku_grid *last);
} sudoku_solver;

sudoku_solver sudoku_classic_solver(const sudoku_stop *stop);

/* Finds completions one at a time. The caller provides its memory. */
typedef struct sudoku_search sudoku_search;
size_t sudoku_search_size(void);
void sudoku_search_start(sudoku_search *search, const sudoku_grid *grid);
sudoku_progress sudoku_search_next(sudoku_search *search, sudoku_grid *completion,
                                   const sudoku_stop *stop);

#endif
