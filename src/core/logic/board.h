/* The board: a grid with its candidates, kept three ways so that each technique has the view that
 * it needs. A digit's *places* in a unit are the cells there that have it as a candidate. */
#ifndef SUDOKU_LOGIC_BOARD_H
#define SUDOKU_LOGIC_BOARD_H

#include "core/logic/logic.h"

enum { ALL_NINE = 0x1FF };

/* Units are bits 0 to 26 of such a set, and digits follow. */
typedef uint64_t change_set;

typedef struct {
    cell_set holding[9]; /* by digit */
    cell_set empty;
    cell_set answer_cells[9]; /* by digit */
    uint16_t candidates[SUDOKU_CELLS];
    uint16_t places[SUDOKU_UNITS][9];
    uint16_t empty_places[SUDOKU_UNITS];
    change_set changes;
    uint8_t answers[SUDOKU_CELLS]; /* they tell which searches cannot succeed, and prove nothing */
    sudoku_grid grid;
} board;

/* The board must be all zeros. */
void sudoku_set_up_board(board *b, const sudoku_grid *puzzle, const sudoku_grid *solution);
void sudoku_remove_candidates(board *b, int digit, cell_set cells);
void sudoku_place_digit(board *b, int cell, int digit);

/* The cells that have from `fewest` to `most` candidates; `most` is at most 3, or else 9. */
static inline cell_set cells_with(const board *b, int fewest, int most) {
    cell_set at_least[5] = {b->empty};
    for (int digit = 0; digit < 9; digit++) {
#pragma GCC unroll 4
        for (int count = 4; count > 0; count--)
            at_least[count] |= at_least[count - 1] & b->holding[digit];
    }
    return most == 9 ? at_least[fewest] : at_least[fewest] & ~at_least[most + 1];
}

/* The cells that hold any of the digits. */
static inline cell_set holding_any(const board *b, unsigned digits) {
    cell_set cells = {0, 0};
    EACH_BIT(digit, digits) {
        cells |= b->holding[digit];
    }
    return cells;
}

static inline int empty_cells_in(const board *b, int unit) {
    return sudoku_bits_in[b->empty_places[unit]];
}

#endif
