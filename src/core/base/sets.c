/* The tables of sets.h, most of them worked out by the compiler. */
#include "core/base/sets.h"

#define NINE(f, n) f(n, 0), f(n, 1), f(n, 2), f(n, 3), f(n, 4), f(n, 5), f(n, 6), f(n, 7), f(n, 8)

/* f(row, column), in reading order. */
#define EVERY_CELL(f)                                                                              \
    NINE(f, 0), NINE(f, 1), NINE(f, 2), NINE(f, 3), NINE(f, 4), NINE(f, 5), NINE(f, 6),            \
        NINE(f, 7), NINE(f, 8)

#define SQUARE_AT(row, column) ((row) / 3 * 3 + (column) / 3)

/* Word `w` of a unit's set. In octal, three digits are a row of the grid, right to left. */
#define ROW(w, n) ((n) / 6 == (w) ? 0777ULL << (n) % 6 * 9 : 0)
#define COLUMN(w, n) (((w) ? 01001001ULL : 01001001001001001ULL) << (n))
#define SQUARE(w, n) ((n) / 6 == (w) ? 07007007ULL << ((n) / 3 % 2 * 27 + (n) % 3 * 3) : 0)

#define UNIT(kind, n)                                                                              \
    { kind(0, n), kind(1, n) }
const cell_set sudoku_unit[SUDOKU_UNITS] = {NINE(UNIT, ROW), NINE(UNIT, COLUMN),
                                            NINE(UNIT, SQUARE)};

#define ONLY(row, column)                                                                          \
    { ROW(0, row) & COLUMN(0, column), ROW(1, row) & COLUMN(1, column) }
const cell_set sudoku_only[SUDOKU_CELLS] = {EVERY_CELL(ONLY)};

#define PEER_WORD(w, row, column)                                                                  \
    ((ROW(w, row) | COLUMN(w, column) | SQUARE(w, SQUARE_AT(row, column))) ^                       \
     (ROW(w, row) & COLUMN(w, column)))
#define PEERS(row, column)                                                                         \
    { PEER_WORD(0, row, column), PEER_WORD(1, row, column) }
const cell_set sudoku_peers[SUDOKU_CELLS] = {EVERY_CELL(PEERS)};

#define HOME(row, column)                                                                          \
    {                                                                                              \
        {FIRST_SQUARE + SQUARE_AT(row, column), row, FIRST_COLUMN + (column)}, {                   \
            (row) % 3 * 3 + (column) % 3, column, row                                              \
        }                                                                                          \
    }
const cell_home sudoku_home[SUDOKU_CELLS] = {EVERY_CELL(HOME)};

const uint8_t sudoku_cell_at[SUDOKU_UNITS][9] = {
    {0, 1, 2, 3, 4, 5, 6, 7, 8},          {9, 10, 11, 12, 13, 14, 15, 16, 17},
    {18, 19, 20, 21, 22, 23, 24, 25, 26}, {27, 28, 29, 30, 31, 32, 33, 34, 35},
    {36, 37, 38, 39, 40, 41, 42, 43, 44}, {45, 46, 47, 48, 49, 50, 51, 52, 53},
    {54, 55, 56, 57, 58, 59, 60, 61, 62}, {63, 64, 65, 66, 67, 68, 69, 70, 71},
    {72, 73, 74, 75, 76, 77, 78, 79, 80}, {0, 9, 18, 27, 36, 45, 54, 63, 72},
    {1, 10, 19, 28, 37, 46, 55, 64, 73},  {2, 11, 20, 29, 38, 47, 56, 65, 74},
    {3, 12, 21, 30, 39, 48, 57, 66, 75},  {4, 13, 22, 31, 40, 49, 58, 67, 76},
    {5, 14, 23, 32, 41, 50, 59, 68, 77},  {6, 15, 24, 33, 42, 51, 60, 69, 78},
    {7, 16, 25, 34, 43, 52, 61, 70, 79},  {8, 17, 26, 35, 44, 53, 62, 71, 80},
    {0, 1, 2, 9, 10, 11, 18, 19, 20},     {3, 4, 5, 12, 13, 14, 21, 22, 23},
    {6, 7, 8, 15, 16, 17, 24, 25, 26},    {27, 28, 29, 36, 37, 38, 45, 46, 47},
    {30, 31, 32, 39, 40, 41, 48, 49, 50}, {33, 34, 35, 42, 43, 44, 51, 52, 53},
    {54, 55, 56, 63, 64, 65, 72, 73, 74}, {57, 58, 59, 66, 67, 68, 75, 76, 77},
    {60, 61, 62, 69, 70, 71, 78, 79, 80},
};

/* The counts for all numbers of so many bits, with `n` added to each. */
#define BITS_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define BITS_4(n) BITS_2(n), BITS_2((n) + 1), BITS_2((n) + 1), BITS_2((n) + 2)
#define BITS_6(n) BITS_4(n), BITS_4((n) + 1), BITS_4((n) + 1), BITS_4((n) + 2)
#define BITS_8(n) BITS_6(n), BITS_6((n) + 1), BITS_6((n) + 1), BITS_6((n) + 2)
const uint8_t sudoku_bits_in[512] = {BITS_8(0), BITS_8(1)};

cell_set sudoku_seeing_all(cell_set cells) {
    cell_set seeing = ~(cell_set){0, 0};
    EACH_CELL(cell, cells) {
        seeing &= sudoku_peers[cell];
    }
    return seeing;
}

cell_set sudoku_cells_at(int unit, unsigned places) {
    cell_set cells = {0, 0};
    EACH_BIT(place, places) {
        cells |= sudoku_only[sudoku_cell_at[unit][place]];
    }
    return cells;
}

int sudoku_shared_unit(int one, int other) {
    const uint8_t *units = sudoku_home[one].unit;
    if (has_cell(sudoku_unit[units[1]], other))
        return units[1];
    return has_cell(sudoku_unit[units[2]], other) ? units[2] : units[0];
}
