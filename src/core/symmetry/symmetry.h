/* Symmetry: the disguises of a grid, the one form that they share, and patterns of clues. */
#ifndef SUDOKU_SYMMETRY_H
#define SUDOKU_SYMMETRY_H

#include "core/base/base.h"

/* The minlex form. False, and no form, if a unit is bad, or the grid is larger than 9x9 or a
 * variant. */
bool sudoku_canonicalize(const sudoku_grid *grid, sudoku_grid *form);

/* A number that all disguises of a grid share, and few other grids. Far cheaper than the form. */
uint64_t sudoku_fingerprint(const sudoku_grid *grid);

/* Row r of the result is row `rows[r]` of the source, or of its transpose; and likewise columns. */
typedef struct {
    sudoku_shape shape;
    bool is_transposed;
    uint8_t rows[SUDOKU_MOST_SIDE], columns[SUDOKU_MOST_SIDE];
    uint8_t names[SUDOKU_MOST_SIDE + 1]; /* what each digit becomes */
} sudoku_disguise;

/* Where a cell of the result comes from. */
int sudoku_source_cell(const sudoku_disguise *disguise, int cell);

sudoku_grid sudoku_in_disguise(const sudoku_disguise *disguise, const sudoku_grid *grid);

/* One drawn evenly from all of them. */
sudoku_disguise sudoku_draw_disguise(sudoku_random *random, sudoku_shape shape);

/* One that turns a 9x9 grid without bad units into its minlex form. */
sudoku_disguise sudoku_minlex_disguise(const sudoku_grid *grid);

/* ---- Patterns of clues ---- */

/* In the order of their names in write/. */
typedef enum {
    SUDOKU_NO_SYMMETRY,
    SUDOKU_ROTATE180,
    SUDOKU_ROTATE90,
    SUDOKU_MIRROR, /* left to right */
    SUDOKU_FLIP,   /* top to bottom */
    SUDOKU_DIAGONAL,
    SUDOKU_ANTIDIAGONAL,
} sudoku_symmetry;

int sudoku_image_of(sudoku_symmetry symmetry, sudoku_shape shape, int cell);

/* Whether it maps the cells of the clues onto themselves. */
bool sudoku_has_symmetry(sudoku_symmetry symmetry, const sudoku_grid *grid);

#endif
