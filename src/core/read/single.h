/* A single value, which must hold one grid: reading it, and writing into it. */
#ifndef SUDOKU_READ_SINGLE_H
#define SUDOKU_READ_SINGLE_H

#include "core/read/label.h"

/* Reads a grid that is all digits and dots: the common case, in a loop that is vectorised. */
static inline bool read_packed(const uint8_t *restrict text, sudoku_reading *restrict reading) {
    uint8_t strays = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const uint8_t digit = (uint8_t)(text[cell] == '.' ? 0 : text[cell] - '0');
        strays |= digit > 9;
        reading->grid.cells[cell] = digit;
    }
    reading->fault = (sudoku_fault){0};
    reading->grid.shape = SUDOKU_CLASSIC;
    return !strays;
}

/* Reads text that should hold exactly one grid. Unless it has a label of its own, it is read by
 * `assumed`; and if that is NULL, as a plain 9x9. A label's rules are left to sudoku_read_variant.
 * False if it was refused memory. */
bool sudoku_read_as(const sudoku_label *assumed, const void *bytes, size_t size,
                    sudoku_lender *lend, sudoku_reading *reading);

static inline bool sudoku_read(const void *bytes, size_t size, sudoku_lender *lend,
                               sudoku_reading *reading) {
    return (size == SUDOKU_CELLS && read_packed(bytes, reading)) ||
           sudoku_read_as(NULL, bytes, size, lend, reading);
}

/* Writes the model with its cells set to those of `grid`, and every other byte as it is. False if
 * the model is malformed or of another size, or the result would not read back. `assumed` is as
 * above, but NULL stands for the grid's shape. */
bool sudoku_rewrite(sudoku_text *text, const sudoku_label *assumed, const void *model, size_t size,
                    const sudoku_grid *grid);

#endif
