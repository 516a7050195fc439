/* Grids that other programs spread over lines in ways of their own. */
#include "core/read/value/find.h"

/* ---- OpenSudoku's saved games ----
 *
 *   version: 3
 *   7|0|0|0|0|1|...
 *
 * Each cell is its digit, and then fields with notes and whether it may be edited: two in versions
 * 1 to 3, three in 4, and four in 5. Some of version 2 have an empty one as well. */

enum { FEWEST_FIELDS = 3 }; /* of a cell, in any version */

static int64_t count_fields(span text) {
    int64_t fields = 0;
    while (!is_empty(text)) {
        fields += !is_empty(take_while(&text, CELL)) && peek(text) != ',';
        take(&text);
    }
    return fields;
}

static span take_field(span *text) {
    while (take_if(text, '|')) {
    }
    span field = *text;
    while (!is_empty(*text) && peek(*text) != '|')
        take(text);
    return up_to(field, text->at);
}

bool sudoku_take_saved_game(grammar *g, span *text, sudoku_reading *reading) {
    span rest = *text;
    if (!take_string(&rest, "version: "))
        return false;
    const int64_t version = sudoku_take_number(&rest);
    rest = clipped(rest, SUDOKU_MAX_GRID_BYTES);
    take_while(&rest, SPACE | BREAK);
    span data = sudoku_trim(take_while(&rest, ~(unsigned)BREAK));
    /* Under the same title there could be a plain grid with bars. */
    if (version < 1 || !memchr(data.at, '|', size_of(data)) ||
        count_fields(data) <= (FEWEST_FIELDS - 1) * g->cells)
        return false;
    text->at = rest.at;
    const int64_t per_cell = version < FEWEST_FIELDS ? FEWEST_FIELDS : version;
    int64_t fields = 0;
    reading->fault = (sudoku_fault){0};
    for (span field; !is_empty(field = take_field(&data)); fields++) {
        unsigned blanks = 0;
        const int digit = fields % per_cell ? 0 : sudoku_read_word(g, field, false, &blanks);
        if (digit == NO_CELL && !reading->fault.kind) {
            reading->fault = sudoku_blame_word(g, field);
            reading->fault.cell = fields / per_cell + 1;
        } else if (fields % per_cell == 0) {
            set_cell(g, reading, fields / per_cell, digit, (cell_place){field, field.at});
        }
    }
    if (fields != per_cell * g->cells)
        reading->fault = fields % per_cell ? fault_of(SUDOKU_FAULT_SEPARATORS)
                                           : count_fault(fields / per_cell, 0);
    return true;
}

/* ---- YAML, with a line for each cell ----
 *
 *   - - 7
 *     - 0 */

/* The dashes before a row's first cell. Only more than these begin another grid: to cut after nine
 * rows would let a grid that lost one borrow from the next. */
enum { OPENS_ROW = 2 };

/* How many dashes the next line has before one word, or 0. */
static int take_item(grammar *g, span *text, cell_place *place, span *word) {
    span rest = *text;
    span line = sudoku_trim(clipped(sudoku_take_line(&g->pace, &rest), SUDOKU_MAX_GRID_BYTES));
    int dashes = 0;
    while (take_string(&line, "- "))
        dashes++;
    span after = line;
    if (!sudoku_take_quoted(&after, LONGEST_QUOTED_WORD, word))
        *word = take_while(&after, WORD);
    *place = (cell_place){line, word->at};
    unsigned blanks = 0;
    const bool is_row = size_of(*word) >= (size_t)sudoku_shortest_row(g) &&
                        sudoku_read_word(g, *word, true, &blanks) == NO_CELL;
    if (dashes == 0 || !is_empty(after) || is_row)
        return 0;
    *text = rest;
    return dashes;
}

bool sudoku_take_listed_cells(grammar *g, span *text, sudoku_reading *reading) {
    if (peek(*text) != '-')
        return false;
    span rest = *text, word;
    const uint8_t *end = rest.at;
    int64_t cells = 0, bad = 0;
    unsigned blanks = 0;
    sudoku_fault fault = {0};
    cell_place place;
    int first_dashes = 0;
    for (;; cells++) {
        const int dashes = take_item(g, &rest, &place, &word);
        first_dashes = cells == 0 ? dashes : first_dashes;
        if (dashes == 0 || (cells > 0 && dashes > OPENS_ROW))
            break;
        const int digit = sudoku_read_word(g, word, true, &blanks);
        if (digit == NO_CELL && bad++ == 0)
            fault = sudoku_blame_word(g, word);
        else if (first_dashes >= OPENS_ROW && (dashes >= OPENS_ROW) != (cells % g->side == 0) &&
                 !fault.kind)
            fault = fault_of(SUDOKU_FAULT_SEPARATORS);
        fault.cell = fault.kind && !fault.cell ? cells + 1 : fault.cell;
        set_cell(g, reading, cells, digit, place);
        end = place.token.end;
        if (sudoku_is_list_of_words(&(array_census){.cells = cells + 1, .bad = bad}))
            return false;
    }
    if (cells < most_of_a_grid(g))
        return false;
    if (!fault.kind)
        fault = cells == g->cells ? sudoku_check_blanks(g, &reading->grid, blanks)
                                  : count_fault(cells, 0);
    reading->fault = fault;
    text->at = end;
    sudoku_take_all(&g->pace, text, SPACE);
    return true;
}
