/* The grid, and its geometry: which cells make up which unit. */
#ifndef SUDOKU_GRID_H
#define SUDOKU_GRID_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { SUDOKU_MOST_SIDE = 25, SUDOKU_MOST_CELLS = SUDOKU_MOST_SIDE * SUDOKU_MOST_SIDE };

typedef struct sudoku_rules sudoku_rules;

/* A square has `height` rows and `width` columns, and a side is their product. A jigsaw has a
 * height of 1, and its regions for squares. */
typedef struct {
    int side, height, width;
    const sudoku_rules *rules; /* NULL but for a variant; they must outlive the grid */
} sudoku_shape;

#define SUDOKU_CLASSIC ((sudoku_shape){9, 3, 3, NULL})

static inline sudoku_shape shape_with(int side, int height) {
    return (sudoku_shape){side, height, side / height, NULL};
}

/* 9x9, with no further rules. */
static inline bool is_classic(sudoku_shape shape) {
    return shape.side == 9 && shape.height == 3 && !shape.rules;
}

static inline bool is_jigsaw(sudoku_shape shape) {
    return shape.height == 1;
}

/* Whatever their rules. */
static inline bool is_same_size(sudoku_shape one, sudoku_shape other) {
    return one.side == other.side && one.height == other.height;
}

/* A jigsaw's answer need not know that it is one. */
static inline bool could_be_same_size(sudoku_shape one, sudoku_shape other) {
    return one.side == other.side &&
           (one.height == other.height || is_jigsaw(one) || is_jigsaw(other));
}

static inline int cells_in(sudoku_shape shape) {
    return shape.side * shape.side;
}

/* What a variant's rules begin with. */
typedef struct {
    uint8_t of_cell[SUDOKU_MOST_CELLS];
    uint16_t cells[SUDOKU_MOST_CELLS]; /* square by square */
} sudoku_squares;

static inline int square_in(sudoku_shape shape, int row, int column) {
    if (shape.rules)
        return ((const sudoku_squares *)shape.rules)->of_cell[row * shape.side + column];
    return row / shape.height * shape.height + column / shape.width;
}

/* Bit d stands for digit d. */
static inline uint32_t every_digit_of(sudoku_shape shape) {
    return (2U << shape.side) - 2;
}

/* Whether there are grids of this side whose squares have that height. */
bool sudoku_is_shape(int side, int height);

/* The height of the squares that a side has by default, which is 1 if no grid has that side. */
int sudoku_usual_height(int side);

/* Cells in reading order: a digit from 1 to the side, or 0 for a blank. */
typedef struct {
    sudoku_shape shape;
    uint8_t cells[SUDOKU_MOST_CELLS];
} sudoku_grid;

int sudoku_count_clues(const sudoku_grid *grid);

static inline bool is_filled(const sudoku_grid *grid) {
    return !memchr(grid->cells, 0, (size_t)cells_in(grid->shape));
}

/* The set of those that occur. */
uint32_t sudoku_digits_in(const sudoku_grid *grid);

/* Text that is nearly all blanks reads at any size and in any symbols, and so shows none. */
static inline bool has_many_digits(const sudoku_grid *grid) {
    return __builtin_popcount(sudoku_digits_in(grid)) >= grid->shape.side / 2;
}

static inline bool loses_clue(const sudoku_grid *answer, const sudoku_grid *puzzle, int cell) {
    return puzzle->cells[cell] != 0 && puzzle->cells[cell] != answer->cells[cell];
}

bool sudoku_keeps_clues(const sudoku_grid *answer, const sudoku_grid *puzzle);
int sudoku_count_lost_clues(const sudoku_grid *answer, const sudoku_grid *puzzle);

/* The solution's digits, in the cells where the puzzle has clues. */
void sudoku_take_clues_from(const sudoku_grid *solution, const sudoku_grid *puzzle,
                            sudoku_grid *result);

/* The default symbol of a digit that is not 0. */
static inline char symbol_of(int digit) {
    return (char)(digit <= 9 ? '0' + digit : 'A' + digit - 10);
}

/* The same in a label's symbols, which are empty for the default ones. */
static inline char written_symbol(const char *symbols, int digit) {
    return (char)(symbols[0] ? symbols[digit - 1] : symbol_of(digit));
}

/* In the order in which clashes are told. The usual three come first, and index arrays. */
typedef enum {
    SUDOKU_IN_ROW,
    SUDOKU_IN_COLUMN,
    SUDOKU_IN_SQUARE,
    /* Only a variant has the rest, and the geometry below knows nothing of them. */
    SUDOKU_IN_REGION,
    SUDOKU_IN_DIAGONAL,
    SUDOKU_IN_WINDOW,
    SUDOKU_IN_CAGE,
    SUDOKU_IN_CELL,
} unit_kind;

enum { SUDOKU_USUAL_KINDS = SUDOKU_IN_SQUARE + 1 };

typedef struct {
    unit_kind kind;
    int index; /* from 0 */
} unit_id;

/* A unit's cells, for `place` from 0, in reading order. */
static inline int cell_in(sudoku_shape shape, unit_id unit, int place) {
    if (unit.kind == SUDOKU_IN_ROW)
        return unit.index * shape.side + place;
    if (unit.kind == SUDOKU_IN_COLUMN)
        return place * shape.side + unit.index;
    if (shape.rules)
        return ((const sudoku_squares *)shape.rules)->cells[unit.index * shape.side + place];
    const int top = unit.index / shape.height * shape.height;
    const int left = unit.index % shape.height * shape.width;
    return (top + place / shape.width) * shape.side + left + place % shape.width;
}

static inline unit_id unit_around(sudoku_shape shape, unit_kind kind, int cell) {
    const int row = cell / shape.side, column = cell % shape.side;
    const int indexes[] = {row, column, square_in(shape, row, column)};
    return (unit_id){kind, indexes[kind]};
}

/* Calls an inline function whose first parameter is a shape. A classic 9x9 gets a copy of its own,
 * in which the compiler knows every bound. */
#define FOR_SHAPE(shape, function, ...)                                                            \
    (is_classic(shape) ? function(SUDOKU_CLASSIC, __VA_ARGS__) : function(shape, __VA_ARGS__))
#define SHAPE_INLINE __attribute__((always_inline)) static inline

/* A loop that melts away, where its count is known. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): `index` is a name */
#define EACH(index, count) _Pragma("GCC unroll 9") for (int index = 0; index < (count); index++)

/* ---- 9x9 alone, for the code that is tuned to it ---- */

enum { SUDOKU_CELLS = 81, SUDOKU_UNITS = 27 };

/* Units are numbered from 0: the rows, then the columns, then the squares. */
enum { FIRST_ROW = 0, FIRST_COLUMN = 9, FIRST_SQUARE = 18 };

static inline int square_at(int row, int column) {
    return square_in(SUDOKU_CLASSIC, row, column);
}

/* Assigning a grid would copy the room for 25x25 as well. */
static inline void copy_grid(sudoku_grid *to, const sudoku_grid *from) {
    to->shape = from->shape;
    if (is_classic(from->shape))
        memcpy(to->cells, from->cells, SUDOKU_CELLS);
    else
        memcpy(to->cells, from->cells, (size_t)cells_in(from->shape));
}

#endif
