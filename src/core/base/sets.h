/* Sets of cells and of digits for 9x9 grids, and the geometry as tables. */
#ifndef SUDOKU_SETS_H
#define SUDOKU_SETS_H

#include "core/base/grid.h"

/* A bit for each cell in reading order: rows 1 to 6 in the first word, and 7 to 9 in the second. */
typedef uint64_t cell_set __attribute__((vector_size(16)));
enum { CELLS_IN_FIRST_WORD = 54 };
#define ALL_81_CELLS ((cell_set){(1ULL << CELLS_IN_FIRST_WORD) - 1, (1ULL << 27) - 1})

extern const cell_set sudoku_only[SUDOKU_CELLS], sudoku_peers[SUDOKU_CELLS],
    sudoku_unit[SUDOKU_UNITS];
extern const uint8_t sudoku_cell_at[SUDOKU_UNITS][9];

/* A cell's square, row and column, and its place in each. */
typedef struct {
    uint8_t unit[3], place[3];
} cell_home;
extern const cell_home sudoku_home[SUDOKU_CELLS];

static inline bool has_any(cell_set cells) {
    return cells[0] | cells[1];
}

static inline bool has_cell(cell_set cells, int cell) {
    return has_any(cells & sudoku_only[cell]);
}

static inline bool has_several(cell_set cells) {
    return (cells[0] & (cells[0] - 1)) | (cells[1] & (cells[1] - 1)) | (cells[0] && cells[1]);
}

static inline int count_cells(cell_set cells) {
    return __builtin_popcountll(cells[0]) + __builtin_popcountll(cells[1]);
}

/* Of a set that is not empty. */
static inline int first_cell(cell_set cells) {
    return cells[0] ? __builtin_ctzll(cells[0]) : CELLS_IN_FIRST_WORD + __builtin_ctzll(cells[1]);
}

typedef struct {
    uint64_t low, high;
} cell_walk;

/* -1 after the last. */
static inline int next_cell(cell_walk *walk) {
    const bool is_low = walk->low;
    const uint64_t word = is_low ? walk->low : walk->high, rest = word & (word - 1);
    if (!word)
        return -1;
    walk->low = is_low ? rest : 0;
    walk->high = is_low ? walk->high : rest;
    return __builtin_ctzll(word) + (is_low ? 0 : CELLS_IN_FIRST_WORD);
}

static inline cell_walk walk_cells(cell_set cells) {
    return (cell_walk){cells[0], cells[1]};
}

/* The cells that see all of these. */
cell_set sudoku_seeing_all(cell_set cells);

/* A unit that holds both cells, which see each other. */
int sudoku_shared_unit(int one, int other);

/* The cells at some places of a unit. */
cell_set sudoku_cells_at(int unit, unsigned places);

/* NOLINTBEGIN(bugprone-macro-parentheses): `cell` and `bit` are names */
#define EACH_CELL(cell, cells)                                                                     \
    for (struct {                                                                                  \
             cell_walk walk;                                                                       \
             int at;                                                                               \
         } cell##_loop = {walk_cells(cells), 0};                                                   \
         cell##_loop.at == 0; cell##_loop.at = 1)                                                  \
        for (int cell; (cell = next_cell(&cell##_loop.walk)) >= 0;)

/* For sets of digits, of places in a unit, and of units. */
#define EACH_BIT(bit, bits)                                                                        \
    for (unsigned bit##_rest = (bits), bit##_once = 1; bit##_once; bit##_once = 0)                 \
        for (int bit; bit##_rest && (bit = __builtin_ctz(bit##_rest), true);                       \
             bit##_rest &= bit##_rest - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

/* How many bits a set of nine has. */
extern const uint8_t sudoku_bits_in[512];

/* Whether just one bit is set, in a set of any size. Written so that it needs no branch. */
static inline bool is_single(uint32_t bits) {
    return (bits ^ (bits - 1)) > bits - 1;
}

/* Eight sets of digits, to be worked on at once. */
typedef uint16_t digit_lanes __attribute__((vector_size(16)));

static inline unsigned in_any_lane(digit_lanes sets) {
    uint64_t halves[2];
    memcpy(halves, &sets, sizeof halves);
    uint64_t all = halves[0] | halves[1];
    all |= all >> 32;
    return (unsigned)(all | all >> 16) & 0xFFFF;
}

#endif
