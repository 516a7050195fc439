/* What a value looks like, where it may be no grid. */
#ifndef SUDOKU_READ_LOOKS_H
#define SUDOKU_READ_LOOKS_H

#include "core/base/base.h"

typedef enum {
    SUDOKU_UNLIKE_A_GRID,
    SUDOKU_LIKE_PART_OF_ONE, /* a run of cells that is longer than an id */
    SUDOKU_LIKE_A_GRID,
} sudoku_resemblance;

/* At any size, and without reading it. */
sudoku_resemblance sudoku_resemble(sudoku_string value);

/* Mostly words. */
bool sudoku_is_prose(sudoku_string value);

/* The numerals and the letters, in either case, that occur: bit 10 is A. */
uint64_t sudoku_symbols_in(sudoku_string value);

#endif
