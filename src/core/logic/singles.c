/* Singles. A *hidden* single is a digit with one place left in a unit: easiest when that is the
 * unit's last empty cell, and easier in a square than in a line. A *naked* single is a cell with
 * one candidate left. Either way the digit goes there. */
#include "core/logic/round.h"

/* A single is always the cell's answer, so no other digit need be tried. */
static bool is_hidden_in(const board *b, int cell, int unit) {
    const unsigned places = b->places[unit][b->answers[cell]];
    return !(places & (places - 1));
}

void sudoku_find_hidden_singles(solving *s, int size, int value) {
    (void)value;
    const board *b = &s->board;
    if (!s->deductions) /* sudoku_place_singles has left none */
        return;
    EACH_CELL(cell, b->empty) {
        for (int i = 0; i < 3; i++) {
            const int unit = sudoku_home[cell].unit[i];
            if (!is_hidden_in(b, cell, unit))
                continue;
            sudoku_deduction single = {.technique = HIDDEN_SINGLE,
                                       .value = unit >= FIRST_SQUARE ? IN_SQUARE : IN_LINE,
                                       .size = size,
                                       .unit = unit,
                                       .cells = sudoku_unit[unit]};
            if (empty_cells_in(b, unit) == 1) {
                single.technique = LAST_CELL;
                single.value = IN_LAST_CELL;
            }
            sudoku_offer_placement(s, &single, cell, b->answers[cell]);
        }
    }
}

void sudoku_find_naked_singles(solving *s, int size, int value) {
    EACH_CELL(cell, cells_with(&s->board, 1, 1)) {
        sudoku_deduction single = {
            .technique = NAKED_SINGLE, .value = value, .size = size, .cells = sudoku_only[cell]};
        sudoku_offer_placement(s, &single, cell, __builtin_ctz(s->board.candidates[cell]));
    }
}
