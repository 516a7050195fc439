/* The two searches behind sudoku_canonicalize. Each gives false if a unit is bad. */
#ifndef SUDOKU_SYMMETRY_MINLEX_H
#define SUDOKU_SYMMETRY_MINLEX_H

#include "core/symmetry/symmetry.h"

/* For a 9x9. `disguise`, if not NULL, gets the transposition and the order of columns. */
bool sudoku_find_minlex(const sudoku_grid *grid, sudoku_grid *form, sudoku_disguise *disguise);

/* For a side below 9. */
bool sudoku_find_small_minlex(const sudoku_grid *grid, sudoku_grid *form);

#endif
