/* What all the searches take and give, whichever method they use. */
#ifndef SUDOKU_SOLVE_SOLVER_H
#define SUDOKU_SOLVE_SOLVER_H

#include "core/base/base.h"

/* What a search may use. Only one of a large grid or a variant borrows memory. */
typedef struct {
    sudoku_lender *lend;
    const sudoku_stop *stop;
} sudoku_solver;

/* In place of a count. */
enum { SUDOKU_COUNT_STOPPED = -1, SUDOKU_COUNT_FAILED = -2 };

/* Digits that one cell may not have; bit d stands for digit d. */
typedef struct {
    int cell;
    uint32_t digits;
} sudoku_ban;

#define SUDOKU_NO_BAN ((sudoku_ban){0, 0})

#endif
