/* Solving at every size but 9x9, and large variants. docs/internals/solver.md explains the method.
 *
 * Grids up to 8x8 go to a lean search that needs no memory (small.c). Larger ones, and the rare
 * small one on which that stalls, go to a search that learns from its dead ends (learner.h). */
#ifndef SUDOKU_SIZED_H
#define SUDOKU_SIZED_H

#include "core/solve/solver.h"

/* Finds completions one at a time. The caller provides its memory, which must not move. A count
 * borrows as much, and no search ever needs more. */
typedef struct sudoku_learner sudoku_learner;
size_t sudoku_learner_size(sudoku_shape shape);
void sudoku_learner_start(sudoku_learner *s, const sudoku_grid *grid, sudoku_ban ban);

/* `completion` may be NULL. After SUDOKU_STOPPED, another call goes on from there. */
sudoku_outcome sudoku_learner_next(sudoku_learner *s, sudoku_grid *completion,
                                   const sudoku_stop *stop);

#endif
