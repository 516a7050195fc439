/* Keeps the board's three views of the candidates in step. */
#include "core/logic/board.h"

void sudoku_set_up_board(board *b, const sudoku_grid *puzzle, const sudoku_grid *solution) {
    b->changes = ~(change_set)0;
    copy_grid(&b->grid, puzzle);
    cell_set seeing[10] = {{0, 0}}, filled = {0, 0};
    unsigned placed[SUDOKU_UNITS] = {0};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const uint8_t clue = puzzle->cells[cell];
        b->answers[cell] = (uint8_t)(solution->cells[cell] - 1);
        b->answer_cells[b->answers[cell]] |= sudoku_only[cell];
        seeing[clue] |= sudoku_peers[cell];
        filled |= sudoku_only[cell] & -(uint64_t)(clue != 0);
        for (int i = 0; i < 3; i++)
            placed[sudoku_home[cell].unit[i]] |= 1U << clue >> 1;
    }
    b->empty = ALL_81_CELLS & ~filled;
    EACH_CELL(cell, b->empty) {
        const cell_home home = sudoku_home[cell];
        b->candidates[cell] = (uint16_t)(ALL_NINE & ~(placed[home.unit[0]] | placed[home.unit[1]] |
                                                      placed[home.unit[2]]));
        for (int i = 0; i < 3; i++)
            b->empty_places[home.unit[i]] |= (uint16_t)(1U << home.place[i]);
    }
    for (int digit = 0; digit < 9; digit++) {
        b->holding[digit] = b->empty & ~seeing[digit + 1];
        EACH_CELL(cell, b->holding[digit]) {
            for (int i = 0; i < 3; i++)
                b->places[sudoku_home[cell].unit[i]][digit] |=
                    (uint16_t)(1U << sudoku_home[cell].place[i]);
        }
    }
}

static inline void remove_candidate(board *b, int cell, int digit) {
    const cell_home home = sudoku_home[cell];
    b->candidates[cell] &= (uint16_t) ~(1U << digit);
    for (int i = 0; i < 3; i++)
        b->places[home.unit[i]][digit] &= (uint16_t) ~(1U << home.place[i]);
    b->changes |= 1U << home.unit[0] | 1U << home.unit[1] | 1U << home.unit[2];
}

void sudoku_remove_candidates(board *b, int digit, cell_set cells) {
    cells &= b->holding[digit];
    b->holding[digit] ^= cells;
    b->changes |= (change_set)has_any(cells) << (SUDOKU_UNITS + digit);
    EACH_CELL(cell, cells) {
        remove_candidate(b, cell, digit);
    }
}

void sudoku_place_digit(board *b, int cell, int digit) {
    b->grid.cells[cell] = (uint8_t)(digit + 1);
    b->empty &= ~sudoku_only[cell];
    b->changes |= (change_set)b->candidates[cell] << SUDOKU_UNITS;
    for (int i = 0; i < 3; i++)
        b->empty_places[sudoku_home[cell].unit[i]] &=
            (uint16_t) ~(1U << sudoku_home[cell].place[i]);
    EACH_BIT(other, b->candidates[cell]) {
        b->holding[other] &= ~sudoku_only[cell];
        remove_candidate(b, cell, other);
    }
    sudoku_remove_candidates(b, digit, sudoku_peers[cell]);
}
