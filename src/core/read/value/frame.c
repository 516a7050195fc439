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
    int digits = 0, words = 0;
    for (int cell = 0; cell < g->cells; cell++) {
        cell_place place;
        const uint32_t character = take_placed(&text, &place);
        if (character != ' ' && digit_of(g, character) <= 0)
            return false;
        set_cell(g, reading, cell, character == ' ' ? 0 : digit_of(g, character), place);
        digits += character != ' ';
        words += character != ' ' && (cell == 0 || !reading->grid.cells[cell - 1]);
    }
    reading->fault = (sudoku_fault){0};
    /* A row of a small grid may be padded to just that length. */
    const bool is_padded_row = g->side < 9 && digits == g->side && words == g->side;
    return digits > 0 && is_empty(text) && !is_padded_row;
}

/* A frame has a compartment for each square, or one for the whole row, all laid out alike:
 *
 *   | 1   3 |     8 | ...      margin 1, step 2
 *   |1 3|  8| ...              margin 0, step 1
 *   |  1    12 | ...           margin 1, step 3, and cells two wide */
typedef struct {
    int cells; /* per compartment */
    int margin, step, width;
} spacing;

enum {
    WIDEST_STEP = 4, /* as in "1 | 2", with the inner bars left out */
    IN_A_FRAME = 60, /* as a row's `separators`: above any that delimiters give */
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

/* A number, or a blank, in the room of two characters. */
static bool take_wide_cell(const grammar *g, span *inside, cell_list *row) {
    span room = *inside;
    take(inside);
    take(inside);
    room.end = inside->at;
    const span word = sudoku_trim(room);
    const int digit = sudoku_read_word(g, word, false, &row->blanks);
    if (digit == NO_CELL || size_of(room) < 2)
        return false;
    set_cell(g, &row->reading, row->count++, digit, (cell_place){room, word.at});
    row->has_digit |= digit > 0;
    row->figures += is_figure(g, peek(word));
    return true;
}

static bool fits(const grammar *g, span inside, spacing layout, cell_list *row) {
    const int reach = (layout.cells - 1) * layout.step;
    clear_list(row);
    row->framed = true;
    row->separators = (uint8_t)(IN_A_FRAME + (layout.cells < g->side));
    while (row->count < g->side) {
        if (row->count > 0 && take(&inside) != '|')
            return false;
        for (int offset = -layout.margin; offset < reach + layout.width + layout.margin; offset++) {
            const bool at_cell = offset >= 0 && offset <= reach && offset % layout.step == 0;
            if (!at_cell ? take(&inside) != ' '
                         : !(layout.width == 1 ? take_cell : take_wide_cell)(g, &inside, row))
                return false;
            offset += at_cell ? layout.width - 1 : 0;
        }
    }
    return is_empty(inside);
}

/* Two spacings of the same length overlap only where they mean the same cell, so they cannot
 * disagree. */
bool sudoku_read_framed_row(const grammar *g, span inside, cell_list *row) {
    for (int cells = g->width; cells <= g->side; cells += g->side - g->width) {
        for (int width = 1; width <= (g->side > 9 ? 2 : 1); width++) {
            for (int step = width == 1 ? 1 : 3; step <= WIDEST_STEP; step++) {
                if (fits(g, inside, (spacing){cells, 1, step, width}, row) ||
                    fits(g, inside, (spacing){cells, 0, step, width}, row))
                    return true;
            }
        }
    }
    return false;
}
