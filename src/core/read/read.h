/* Reading: a value to a grid, and a whole file to records. read.c names the stages. */
#ifndef SUDOKU_READ_H
#define SUDOKU_READ_H

#include "core/base/base.h"

enum { SUDOKU_MAX_GRID_BYTES = 65536, SUDOKU_MAX_FIELDS_BYTES = 4096 };

/* Set in a character that stands for a byte which could not be decoded. */
enum { SUDOKU_BAD_BYTE = 0x200000 };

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
} sudoku_fault_kind;

/* Why some text is no grid. Places count from 1, and are 0 when unknown. */
typedef struct {
    sudoku_fault_kind kind;
    int64_t found;
    int64_t row;
    int64_t cell; /* within the row if there is one, else within the grid */
} sudoku_fault;

/* A grid, or the fault that kept it from being read. */
typedef struct {
    sudoku_grid grid;
    sudoku_fault fault;
} sudoku_reading;

/* Reads text that should hold exactly one grid. */
void sudoku_read(const void *bytes, size_t size, sudoku_reading *reading);

/* One grid of a file, or one damaged record. */
typedef struct {
    int64_t line;
    sudoku_reading reading;
    bool has_solution;
    sudoku_grid solution;
} sudoku_record;

/* Reads a file record by record. The caller provides its memory, and keeps the bytes alive. */
typedef struct sudoku_scanner sudoku_scanner;
size_t sudoku_scanner_size(void);
void sudoku_scanner_start(sudoku_scanner *scanner, const void *bytes, size_t size);

/* NULL after the last record. There is always a first. */
const sudoku_record *sudoku_scanner_next(sudoku_scanner *scanner);

/* The other fields of the scanner's latest record, as JSON, into an empty text. */
void sudoku_write_fields(sudoku_text *text, sudoku_scanner *scanner);

#endif
