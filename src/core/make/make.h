/* Making: new puzzles out of old ones. */
#ifndef SUDOKU_MAKE_H
#define SUDOKU_MAKE_H

#include "core/base/base.h"

/* The changes of one digit that give a grid without a completion exactly one, by cell and digit. */
typedef struct {
    sudoku_grid grid, repaired;
    int cell; /* where the two differ */
    uint32_t bad_units;
    unsigned cells_tried, digits_left;
} sudoku_repairs;

void sudoku_repairs_start(sudoku_repairs *repairs, const sudoku_grid *grid);
sudoku_progress sudoku_repairs_next(sudoku_repairs *repairs, const sudoku_stop *stop);

#endif
