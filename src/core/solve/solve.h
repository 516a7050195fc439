/* Solving: counts the completions of a grid, or gives them one at a time. See search.h for how. */
#ifndef SUDOKU_SOLVE_H
#define SUDOKU_SOLVE_H

#include "core/base/base.h"

enum { SUDOKU_COUNT_STOPPED = -1 };

/* Counts completions up to `limit`. If `last` is not NULL, it receives the last one found. */
int64_t sudoku_count_completions(const sudoku_grid *grid, int64_t limit, sudoku_grid *last,
                                 const sudoku_stop *stop);

/* Finds completions one at a time. The caller provides its memory. */
typedef struct sudoku_search sudoku_search;
size_t sudoku_search_size(void);
void sudoku_search_start(sudoku_search *search, const sudoku_grid *grid);
sudoku_progress sudoku_search_next(sudoku_search *search, sudoku_grid *completion,
                                   const sudoku_stop *stop);

#endif
