/* Singles. A *hidden* single is a digit with one place left in a unit: easiest when that is the
 * unit's last empty cell, and easier in a square than in a line. A *naked* single is a cell with
 * one candidate left. Either way the digit goes there. */
#include "core/logic/round.h"

/* A single is always the cell's answer, so no other digit need be tried. */
static bool is_hidden_in(const board *b, int cell, int unit) {
    const unsigned places = b->places[unit][b->answers[cell]];
    return !(places & (places - 1));
}

static sudoku_deduction hidden_single(const board *b, int cell, int unit) {
    const bool is_last = empty_cells_in(b, unit) == 1;
    return (sudoku_deduction){.technique = is_last ? LAST_CELL : HIDDEN_SINGLE,
                              .value = is_last                ? IN_LAST_CELL
                                       : unit >= FIRST_SQUARE ? IN_SQUARE
                                                              : IN_LINE,
                              .size = 1,
                              .cell = cell,
                              .digit = b->answers[cell],
                              .unit = unit,
                              .cells = sudoku_unit[unit]};
}

static sudoku_deduction naked_single(const board *b, int cell) {
    return (sudoku_deduction){.technique = NAKED_SINGLE,
                              .value = NAKED,
                              .size = 1,
                              .cell = cell,
                              .digit = b->answers[cell],
                              .cells = sudoku_only[cell]};
}

void sudoku_find_hidden_singles(solving *s, int size, int value) {
    (void)size;
    (void)value;
    const board *b = &s->board;
    if (!s->deductions) /* sudoku_place_singles has left none */
        return;
    EACH_CELL(cell, b->empty) {
        for (int i = 0; i < 3; i++) {
            if (!is_hidden_in(b, cell, sudoku_home[cell].unit[i]))
                continue;
            sudoku_deduction single = hidden_single(b, cell, sudoku_home[cell].unit[i]);
            sudoku_offer_placement(s, &single, cell, single.digit);
        }
    }
}

void sudoku_find_naked_singles(solving *s, int size, int value) {
    (void)size;
    (void)value;
    EACH_CELL(cell, cells_with(&s->board, 1, 1)) {
        sudoku_deduction single = naked_single(&s->board, cell);
        sudoku_offer_placement(s, &single, cell, single.digit);
    }
}

bool sudoku_find_single(const board *b, int most, sudoku_deduction *single) {
    int lowest = most + 1;
    EACH_CELL(cell, b->empty) {
        for (int i = 0; i <= 3; i++) {
            if (i < 3 ? !is_hidden_in(b, cell, sudoku_home[cell].unit[i])
                      : !is_single(b->candidates[cell]))
                continue;
            const sudoku_deduction found =
                i < 3 ? hidden_single(b, cell, sudoku_home[cell].unit[i]) : naked_single(b, cell);
            if (found.value < lowest)
                lowest = (*single = found).value;
        }
    }
    return lowest <= most;
}
