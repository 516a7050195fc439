/* Symmetry: the disguises of a grid, and the one form that they share. */
#ifndef SUDOKU_SYMMETRY_H
#define SUDOKU_SYMMETRY_H

#include "core/base/base.h"

/* The minlex form. False, and no form, if a unit is bad. */
bool sudoku_canonicalize(const sudoku_grid *grid, sudoku_grid *form);

#endif
