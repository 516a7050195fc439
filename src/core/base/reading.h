/* What comes of reading a value: a grid, or why it is none. */
#ifndef SUDOKU_READING_H
#define SUDOKU_READING_H

#include "core/base/grid.h"

typedef enum {
    SUDOKU_FAULT_NONE,
    SUDOKU_FAULT_NO_VALUE,
    SUDOKU_FAULT_EMPTY,
    SUDOKU_FAULT_TOO_LONG,
    SUDOKU_FAULT_NUMBER,
    SUDOKU_FAULT_NO_GRID, /* `found` is the first stray character, or -1 */
    SUDOKU_FAULT_ALL_BLANK,
    SUDOKU_FAULT_TWO_GRIDS,
    SUDOKU_FAULT_CELL_COUNT, /* `found` cells, in `row` or in the whole grid */
    SUDOKU_FAULT_ROW_COUNT,  /* `found` rows */
    SUDOKU_FAULT_SEPARATORS,
    SUDOKU_FAULT_UNCLOSED,   /* the character `found` never came */
    SUDOKU_FAULT_STRAY,      /* the character `found` */
    SUDOKU_FAULT_LARGE_CELL, /* the number `found` */
    SUDOKU_FAULT_CROWDED_CELL,
    SUDOKU_FAULT_PENCIL_MARKS,
    SUDOKU_FAULT_COUNTS_FROM_ZERO,
    SUDOKU_FAULT_ZERO_AMONG_BLANKS,
    SUDOKU_FAULT_ZEROS_AMONG_BLANKS, /* 00, where the symbols count from 0 */
    SUDOKU_FAULT_LABEL_SIZE,
    SUDOKU_FAULT_LABEL_SYMBOLS, /* which should be `found` */
    SUDOKU_FAULT_SECOND_LABEL,
    SUDOKU_FAULT_OTHER_SHAPE, /* than its puzzle, which has the shape in `advice` */
    SUDOKU_FAULT_OTHER_RULES,
    SUDOKU_FAULT_RULES,     /* those of its shape have a flaw */
    SUDOKU_FAULT_OWN_RULES, /* it carries some, and nobody has asked for them */
    SUDOKU_FAULT_NODE_PER_CELL,
    SUDOKU_FAULT_SPREADSHEET_ERROR,
    SUDOKU_FAULT_BROKEN_LINE, /* of JSON Lines */
    SUDOKU_FAULT_TOO_DEEP,
    SUDOKU_FAULT_CUT_OFF,
    SUDOKU_FAULT_VALUE_TOO_LONG,
    SUDOKU_FAULT_FILE_NAME,
    SUDOKU_FAULT_BINARY, /* `found` is its index in sudoku_binary_kinds */
} sudoku_fault_kind;

/* A label at which malformed text would read. The side is 0 if none is known. */
typedef struct {
    uint8_t side, height, alphabet;
} sudoku_advice;

/* Why some text is no grid. Places count from 1, and are 0 when unknown. */
typedef struct {
    sudoku_fault_kind kind;
    sudoku_advice advice;
    int64_t found;
    int64_t row;
    int64_t cell; /* within the row if there is one, else within the grid */
} sudoku_fault;

/* A grid, or the fault that kept it from being read; and even then the shape that was looked
 * for. */
typedef struct {
    sudoku_fault fault;
    uint32_t row_traces[SUDOKU_MOST_SIDE]; /* for rewrite.c alone: see `trace` in value/grammar.h */
    sudoku_grid grid;
} sudoku_reading;

#endif
