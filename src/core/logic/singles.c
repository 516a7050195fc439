/* Singles. A *hidden* single is a digit with one place left in a unit: easiest when that is the
 * unit's last empty cell, and easier in a square than in a line. A *naked* single is a cell with
 * one candidate left. Either way the digit goes there. */
#include "core/logic/round.h"

enum { IN_LAST_CELL = 10, IN_SQUARE = 12, IN_LINE = 15, NAKED = 23 };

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
    EACH_CELL(cell, sudoku_cells_with(&s->board, 1, 1)) {
        sudoku_deduction single = {
            .technique = NAKED_SINGLE, .value = value, .size = size, .cells = sudoku_only[cell]};
        sudoku_offer_placement(s, &single, cell, __builtin_ctz(s->board.candidates[cell]));
    }
}

/* ---- The fast path ---- */

static inline bool is_single_up_to(const board *b, int cell, int value) {
    const uint8_t *units = sudoku_home[cell].unit;
    if (value >= IN_LINE)
        return is_hidden_in(b, cell, units[0]) | is_hidden_in(b, cell, units[1]) |
               is_hidden_in(b, cell, units[2]) | (value >= NAKED && is_single(b->candidates[cell]));
    return is_single(b->empty_places[units[1]]) | is_single(b->empty_places[units[2]]) |
           (value >= IN_SQUARE ? is_hidden_in(b, cell, units[0])
                               : is_single(b->empty_places[units[0]]));
}

static bool place_singles_up_to(board *b, int value) {
    bool has_placed = false;
    for (bool goes_on = true; goes_on; has_placed |= goes_on) {
        goes_on = false;
        EACH_CELL(cell, b->empty) {
            if (is_single_up_to(b, cell, value)) {
                sudoku_place_digit(b, cell, b->answers[cell]);
                goes_on = true;
            }
        }
    }
    return has_placed;
}

/* A single stays one until it is placed, so their order does not matter. Nor does it among the
 * first four rungs, once the rating has passed them all. */
void sudoku_place_singles(solving *s, int ceiling) {
    static const uint8_t values[] = {IN_LAST_CELL, IN_SQUARE, IN_LINE};
    if (s->rating >= IN_LINE) {
        place_singles_up_to(&s->board, s->rating);
        return;
    }
    for (size_t i = 0; i < sizeof values && s->rating < ceiling; i++) {
        if (values[i] >= s->rating && place_singles_up_to(&s->board, values[i]))
            s->rating = values[i];
    }
}
