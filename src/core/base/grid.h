/* The grid, and its geometry: which cells make up which unit. */
#ifndef SUDOKU_GRID_H
#define SUDOKU_GRID_H

#include <stdbool.h>
#include <stdint.h>

enum { SUDOKU_CELLS = 81, SUDOKU_UNITS = 27, SUDOKU_MOST_SIDE = 9, SUDOKU_MOST_CELLS = 81 };

/* Cells in reading order: a digit from 1 to 9, or 0 for a blank. */
typedef struct {
    uint8_t cells[SUDOKU_CELLS];
} sudoku_grid;

int sudoku_count_clues(const sudoku_grid *grid);

/* The geometry of a grid of any size: a square has `height` rows and `width` columns. */
typedef struct {
    int side, height, width;
} sudoku_shape;

#define SUDOKU_CLASSIC ((sudoku_shape){9, 3, 3})

static inline int cells_in(sudoku_shape shape) {
    return shape.side * shape.side;
}

static inline int square_in(sudoku_shape shape, int row, int column) {
    return row / shape.height * shape.height + column / shape.width;
}

/* Bit d stands for digit d. */
static inline uint32_t every_digit_of(sudoku_shape shape) {
    return (2U << shape.side) - 2;
}

/* Units are numbered from 0: the rows, then the columns, then the squares. */
enum { FIRST_ROW = 0, FIRST_COLUMN = 9, FIRST_SQUARE = 18 };
enum { EVERY_DIGIT = 0x3FE }; /* bits 1 to 9 */

static inline int square_at(int row, int column) {
    return row / 3 * 3 + column / 3;
}

/* The set of the three units that hold a cell. */
static inline uint32_t units_of(int cell) {
    const int row = cell / 9, column = cell % 9;
    return 1U << (FIRST_ROW + row) | 1U << (FIRST_COLUMN + column) |
           1U << (FIRST_SQUARE + square_at(row, column));
}

/* A unit's cells, for `place` from 0 to 8, in reading order. */
static inline int cell_of(int unit, int place) {
    const int number = unit % 9;
    if (unit < FIRST_COLUMN)
        return number * 9 + place;
    if (unit < FIRST_SQUARE)
        return place * 9 + number;
    return (number / 3 * 3 + place / 3) * 9 + number % 3 * 3 + place % 3;
}

static inline bool loses_clue(const sudoku_grid *answer, const sudoku_grid *puzzle, int cell) {
    return puzzle->cells[cell] != 0 && puzzle->cells[cell] != answer->cells[cell];
}

#endif
