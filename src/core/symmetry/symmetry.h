/* Symmetry: the disguises of a grid, and the one form that they share. */
#ifndef SUDOKU_SYMMETRY_H
#define SUDOKU_SYMMETRY_H

#include "core/base/base.h"

/* The minlex form. False, and no form, if a unit is bad. */
bool sudoku_canonicalize(const sudoku_grid *grid, sudoku_grid *form);

/* Row r of the result is row `rows[r]` of the source, or of its transpose; and likewise columns. */
typedef struct {
    bool is_transposed;
    uint8_t rows[SUDOKU_MOST_SIDE], columns[SUDOKU_MOST_SIDE];
    uint8_t names[SUDOKU_MOST_SIDE + 1]; /* what each digit becomes */
} sudoku_disguise;

/* Where a cell of the result comes from. */
int sudoku_source_cell(const sudoku_disguise *disguise, int cell);

/* One that turns a grid without bad units into its minlex form. */
sudoku_disguise sudoku_minlex_disguise(const sudoku_grid *grid);

#endif
