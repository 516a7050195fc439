/* The two layouts in which a space can be a blank, because position leaves no doubt. */
#include "core/read/value/cells.h"

static uint32_t take_placed(span *text, cell_place *place) {
    place->digit = place->token.at = text->at;
    const uint32_t character = take(text);
    place->token.end = text->at;
    return character;
}

bool sudoku_read_spaces_as_blanks(const grammar *g, span text, sudoku_reading *reading) {
    if (size_of(text) < (size_t)g->cells)
        return false;
    bool has_digit = false;
    for (int cell = 0; cell < g->cells; cell++) {
        cell_place place;
        const uint32_t character = take_placed(&text, &place);
        if (character != ' ' && digit_of(g, character) <= 0)
            return false;
        set_cell(g, reading, cell, character == ' ' ? 0 : digit_of(g, character), place);
        has_digit |= character != ' ';
    }
    reading->fault = (sudoku_fault){0};
    return has_digit && is_empty(text);
}

/* A frame has a compartment for each square, or one for the whole row, all laid out alike:
 *
 *   | 1   3 |     8 | ...      margin 1, step 2
 *   |1 3|  8| ...              margin 0, step 1 */
typedef struct {
    int cells; /* per compartment */
    int margin, step;
} spacing;

enum {
    WIDEST_STEP = 4,   /* as in "1 | 2", with the inner bars left out */
    FRAMED_SHAPE = 60, /* above any shape that separators give */
};

static bool take_cell(const grammar *g, span *inside, cell_list *row) {
    cell_place place;
    const uint32_t character = take_placed(inside, &place);
    const int digit = character == ' ' ? 0 : digit_of(g, character);
    if (character == ELLIPSIS || digit == NO_CELL)
        return false;
    set_cell(g, &row->reading, row->count++, digit, place);
    if (digit == 0)
        row->blanks |= character == ' ' ? BLANK_EMPTY : sudoku_blank_of(character);
    row->has_digit |= digit > 0;
    row->figures += is_figure(g, character);
    return true;
}

static bool fits(const grammar *g, span inside, spacing layout, cell_list *row) {
    const int reach = (layout.cells - 1) * layout.step;
    clear_list(row);
    row->framed = true;
    row->shape = (uint8_t)(FRAMED_SHAPE + (layout.cells < g->side));
    while (row->count < g->side) {
        if (row->count > 0 && take(&inside) != '|')
            return false;
        for (int offset = -layout.margin; offset <= reach + layout.margin; offset++) {
            const bool at_cell = offset >= 0 && offset <= reach && offset % layout.step == 0;
            if (at_cell ? !take_cell(g, &inside, row) : take(&inside) != ' ')
                return false;
        }
    }
    return is_empty(inside);
}

/* Two spacings of the same width share only the middle cell, so they cannot disagree. */
bool sudoku_read_framed_row(const grammar *g, span inside, cell_list *row) {
    for (int cells = g->square_width; cells <= g->side; cells += g->side - g->square_width) {
        for (int step = 1; step <= WIDEST_STEP; step++) {
            if (fits(g, inside, (spacing){cells, 1, step}, row) ||
                fits(g, inside, (spacing){cells, 0, step}, row))
                return true;
        }
    }
    return false;
}
