/* Reading: a file to records of named values, and a value to a grid. This header is for the folders
 * above; the parts include only what they need of one another. From the top down:
 *
 *   sizes.c       the size and symbols at which a value reads, found by trying
 *   reply/        the answer in a long text
 *   rules/        a variant's rules; own.c also tells those below which texts carry some
 *   single.c      a value, which must hold one grid; rewrite.c writes into one
 *   split/        a file's records; it never pairs grids
 *   value/        the one grammar of grids
 *   census.c      what text looks like at no size; candidates.c, the sizes worth trying on it
 *   names.c       what a name says; label.c, the label that names a size
 *   characters.h  spans of UTF-8, which all of these walk and none copies */
#ifndef SUDOKU_READ_H
#define SUDOKU_READ_H

#include "core/read/input.h"
#include "core/read/label.h"
#include "core/read/looks.h"
#include "core/read/names.h"
#include "core/read/refusals.h"
#include "core/read/reply/answer.h"
#include "core/read/rules/variant.h"
#include "core/read/single.h"

/* ---- Sizes ---- */

/* Reads a value by its own label, or else by the one that suits it best, and says which. If none
 * does, the reading is that at its likeliest size. False if it was refused memory. */
bool sudoku_detect(sudoku_string value, sudoku_lender *lend, sudoku_label *label,
                   sudoku_reading *reading);

/* For a malformed value: sets the fault's advice, if there is any. False as above. */
bool sudoku_advise(sudoku_string value, sudoku_lender *lend, sudoku_fault *fault);

/* The size that has just as many cells; or as many in a row, where that is no slip of the hand. */
sudoku_advice sudoku_advice_by_count(const sudoku_fault *fault, sudoku_shape shape);

/* A grid's bad units, were its squares of this height; and with the squares that suit it best. */
int sudoku_count_bad_units(const sudoku_grid *grid, int height);
int sudoku_fewest_bad_units(const sudoku_grid *grid);

#endif
