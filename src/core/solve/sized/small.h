/* The search for grids whose cells fit the bits of one word. */
#ifndef SUDOKU_SIZED_SMALL_H
#define SUDOKU_SIZED_SMALL_H

#include "core/solve/solver.h"

enum { MOST_SMALL_SIDE = 8, COUNT_STALLED = -100 };

/* As sudoku_count_with_ban, but it gives up with COUNT_STALLED among too many dead ends. */
int64_t sudoku_count_small(const sudoku_grid *grid, sudoku_ban ban, int64_t limit,
                           sudoku_grid *last, const sudoku_stop *stop);

#endif
