/* The tables of sets.h, worked out by the compiler. */
#include "core/base/sets.h"

#define NINE(f, n)                                                                                 \
    f(n), f((n) + 1), f((n) + 2), f((n) + 3), f((n) + 4), f((n) + 5), f((n) + 6), f((n) + 7),      \
        f((n) + 8)
#define THREE_NINES(f, n) NINE(f, n), NINE(f, (n) + 9), NINE(f, (n) + 18)
#define EVERY_CELL(f) THREE_NINES(f, 0), THREE_NINES(f, 27), THREE_NINES(f, 54)

#define SQUARE_OF(cell) ((cell) / 27 * 3 + (cell) % 9 / 3)

/* Word `w` of a set. */
#define CELL_BITS(w, cell) ((cell) / 54 == (w) ? 1ULL << (cell) % 54 : 0)
#define ROW_BITS(w, row) ((row) / 6 == (w) ? 0x1FFULL << (row) % 6 * 9 : 0)
#define COLUMN_BITS(w, column) (((w) ? 0x40201ULL : 0x201008040201ULL) << (column))
#define SQUARE_BITS(w, square)                                                                     \
    ((square) / 6 == (w) ? 0x1C0E07ULL << ((square) / 3 % 2 * 27 + (square) % 3 * 3) : 0)
#define PEER_BITS(w, cell)                                                                         \
    ((ROW_BITS(w, (cell) / 9) | COLUMN_BITS(w, (cell) % 9) | SQUARE_BITS(w, SQUARE_OF(cell))) ^    \
     CELL_BITS(w, cell))

#define ONLY(cell)                                                                                 \
    { CELL_BITS(0, cell), CELL_BITS(1, cell) }
#define PEERS(cell)                                                                                \
    { PEER_BITS(0, cell), PEER_BITS(1, cell) }
#define ROW(n)                                                                                     \
    { ROW_BITS(0, n), ROW_BITS(1, n) }
#define COLUMN(n)                                                                                  \
    { COLUMN_BITS(0, n), COLUMN_BITS(1, n) }
#define SQUARE(n)                                                                                  \
    { SQUARE_BITS(0, n), SQUARE_BITS(1, n) }

const cell_set sudoku_only[SUDOKU_CELLS] = {EVERY_CELL(ONLY)};
const cell_set sudoku_peers[SUDOKU_CELLS] = {EVERY_CELL(PEERS)};
const cell_set sudoku_unit[SUDOKU_UNITS] = {NINE(ROW, 0), NINE(COLUMN, 0), NINE(SQUARE, 0)};

/* Nine cells from `first` on: `step` apart, and each three `stride` apart. */
#define THREE(first, step) (first), (first) + (step), (first) + 2 * (step)
#define CELLS(first, step, stride)                                                                 \
    { THREE(first, step), THREE((first) + (stride), step), THREE((first) + 2 * (stride), step) }
#define ROW_CELLS(n) CELLS((n)*9, 1, 3)
#define COLUMN_CELLS(n) CELLS(n, 9, 27)
#define SQUARE_CELLS(n) CELLS((n) / 3 * 27 + (n) % 3 * 3, 1, 9)

const uint8_t sudoku_cell_at[SUDOKU_UNITS][9] = {NINE(ROW_CELLS, 0), NINE(COLUMN_CELLS, 0),
                                                 NINE(SQUARE_CELLS, 0)};

#define HOME(cell)                                                                                 \
    {                                                                                              \
        {FIRST_SQUARE + SQUARE_OF(cell), (cell) / 9, FIRST_COLUMN + (cell) % 9}, {                 \
            (cell) / 9 % 3 * 3 + (cell) % 3, (cell) % 9, (cell) / 9                                \
        }                                                                                          \
    }

const cell_home sudoku_home[SUDOKU_CELLS] = {EVERY_CELL(HOME)};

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
