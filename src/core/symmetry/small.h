/* The minlex form of the grids below 9x9. */
#ifndef SUDOKU_SYMMETRY_SMALL_H
#define SUDOKU_SYMMETRY_SMALL_H

#include "core/symmetry/symmetry.h"

enum { MOST_SMALL_SIDE = 8 };

/* sudoku_canonicalize, for a side up to that. */
bool sudoku_find_small_minlex(const sudoku_grid *grid, sudoku_grid *form);

#endif
