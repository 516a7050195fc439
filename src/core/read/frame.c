/* The two layouts in which a space can be a blank, because position leaves no doubt. */
#include "core/read/cells.h"

bool sudoku_read_spaces_as_blanks(span text, sudoku_grid *grid) {
    bool has_digit = false;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const uint32_t character = take(&text);
        if (!(class_of(character) & (DIGIT | SPACE)))
            return false;
        grid->cells[cell] = (uint8_t)(character == ' ' ? 0 : character - '0');
        has_digit |= character != ' ';
    }
    return has_digit && is_empty(text);
}

/* A frame has one compartment of nine cells or three of three, all laid out alike:
 *
 *   | 1   3 |     8 | ...      margin 1, step 2
 *   |1 3|  8| ...              margin 0, step 1 */
typedef struct {
    int cells; /* per compartment */
    int margin, step;
} spacing;

static bool place_character(uint32_t character, bool at_cell, cell_list *row) {
    if (!at_cell)
        return character == ' ';
    const unsigned blank = character == ' ' ? BLANK_EMPTY : sudoku_blank_of(character);
    if (character == ELLIPSIS || (!blank && class_of(character) != DIGIT))
        return false;
    row->reading.grid.cells[row->count++] = (uint8_t)(blank ? 0 : character - '0');
    row->blanks |= blank;
    row->has_digit |= !blank;
    row->numerals += is_numeral(character);
    return true;
}

static bool fits(span inside, spacing layout, cell_list *row) {
    const int reach = (layout.cells - 1) * layout.step;
    *row = (cell_list){.framed = true, .shape = (uint8_t)(60 + (layout.cells == 3))};
    while (row->count < 9) {
        if (row->count > 0 && take(&inside) != '|')
            return false;
        for (int offset = -layout.margin; offset <= reach + layout.margin; offset++) {
            const bool at_cell = offset >= 0 && offset <= reach && offset % layout.step == 0;
            if (!place_character(take(&inside), at_cell, row))
                return false;
        }
    }
    return is_empty(inside);
}

/* Two spacings of the same width share only the middle cell, so they cannot disagree. */
bool sudoku_read_framed_row(span inside, cell_list *row) {
    for (int cells = 3; cells <= 9; cells += 6) {
        for (int step = 1; step <= 4; step++) {
            if (fits(inside, (spacing){cells, 1, step}, row) ||
                fits(inside, (spacing){cells, 0, step}, row))
                return true;
        }
    }
    return false;
}
