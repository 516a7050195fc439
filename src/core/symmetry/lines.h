/* The lines of a grid, and the ones that a minlex form can open with. */
#ifndef SUDOKU_SYMMETRY_LINES_H
#define SUDOKU_SYMMETRY_LINES_H

#include "core/base/base.h"

/* Lines 0 to 8 are the rows, and 9 to 17 the columns, which are the rows of the transpose. */
enum { LINE_COUNT = 18 };

typedef struct {
    uint8_t cells[9];
    uint8_t filled[3]; /* by stack: which of its three columns hold a digit */
    uint16_t digits;   /* bit d for digit d */
} line;

static inline int count_of(unsigned three_bits) {
    return (int)(0xE994U >> 2 * three_bits & 3);
}

/* A row of a form is a number: four bits a cell, the first cell highest. */
static inline int shift_of(int cell) {
    return 4 * (8 - cell);
}

/* False if a unit is bad: seen on the way, which costs less than sudoku_find_bad_units. */
bool sudoku_cut_into_lines(const sudoku_grid *grid, line lines[LINE_COUNT]);

/* The set of lines that give the smallest first row. */
uint32_t sudoku_best_first_lines(const line lines[LINE_COUNT]);

/* Up to sixteen numbers below 16, in one register. */
typedef uint64_t nibbles;

static inline unsigned nibble(nibbles list, unsigned index) {
    return list >> 4 * index & 15;
}

/* Two lines, and an order of all columns. Here a column is 4 * its stack + its place there. */
typedef struct {
    nibbles columns;
    uint8_t first, second;
} opening;

typedef struct {
    uint64_t second_row;
    int count;
    opening tied[LINE_COUNT * 2 * 3 * 6 + 1]; /* the last is scratch space */
} openings;

/* For a solved grid: every opening that gives the smallest second row. */
void sudoku_best_openings(const line lines[LINE_COUNT], openings *best);

#endif
