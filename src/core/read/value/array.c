/* Arrays as JSON and source code have them: 81 cells, nine arrays of nine, or nine strings.
 *
 * An array may span lines. One that is never closed ends where the next record seems to begin.
 * Brackets around several grids are no grid: the caller steps inside and tries again. */
#include "core/read/value/find.h"

/* If an array is no grid, the brackets in its comments are each tried next: so do not run far. */
enum { MOST_COMMENTS_BEFORE_A_GRID = 200 };

typedef enum { GO_ON, CLOSED, BROKEN_OFF, HOLDS_GRIDS } array_state;

typedef struct {
    grammar *g;
    span rest;
    array_scan *scan;
    uint32_t closers[2];
    int depth;
    array_census count;
    int64_t loose_cells; /* outside any row */
    int64_t row_start, comments;
    bool after_value;
    bool has_begun;
    const uint8_t *first_row;
    /* Where the previous line's array text ended, if only brackets have come since; else NULL. */
    const uint8_t *previous_line_end;
    int64_t previous_line_breaks;
} array;

static void blame(array *a, sudoku_fault fault) {
    if (!a->scan->reading.fault.kind)
        a->scan->reading.fault = fault;
}

static void blame_cell(array *a, sudoku_fault fault) {
    fault.row = a->depth == 2 ? a->count.rows + 1 : 0;
    fault.cell = a->count.cells + 1 - (a->depth == 2 ? a->row_start : 0);
    blame(a, fault);
}

static void note_first_row(array *a) {
    if (a->has_begun)
        return;
    a->has_begun = true;
    a->first_row = a->rest.at;
    a->scan->breaks_to_first_row = a->scan->breaks;
}

static void add_cell(array *a, int digit, cell_place place) {
    set_cell(a->g, &a->scan->reading, a->count.cells++, digit, place);
    a->loose_cells += a->depth == 1;
    a->after_value = true;
    a->previous_line_end = NULL;
}

/* For an empty field, or a cell that has been blamed. */
static void add_blank(array *a) {
    add_cell(a, 0, (cell_place){up_to(a->rest, a->rest.at), a->rest.at});
}

static void end_row(array *a) {
    const int64_t length = a->count.cells - a->row_start;
    array_census *count = &a->count;
    if (count->rows++ == 0 || length < count->narrowest_row)
        count->narrowest_row = length;
    count->widest_row = length > count->widest_row ? length : count->widest_row;
    count->short_rows += length < a->g->side;
    a->after_value = true;
    if (length != a->g->side)
        blame(a, count_fault(length, a->count.rows));
}

/* Stops before what comes next, and leaves it a whole line if it starts one. */
static array_state break_off(array *a) {
    if (a->previous_line_end) {
        a->rest.at = a->previous_line_end;
        a->scan->breaks = a->previous_line_breaks;
    }
    return BROKEN_OFF;
}

/* Takes a list of candidates in place of a cell, if that is what comes next. */
static bool take_pencil_marks(array *a) {
    span rest = clipped(a->rest, SUDOKU_MAX_GRID_BYTES);
    const uint32_t closer = closer_of(take(&rest));
    take_while(&rest, DIGIT | SPACE | DELIMITER | QUOTE);
    if (take(&rest) != closer)
        return false;
    a->rest.at = rest.at;
    blame_cell(a, (sudoku_fault){.kind = SUDOKU_FAULT_PENCIL_MARKS});
    add_blank(a);
    return true;
}

static array_state open_bracket(array *a) {
    if (a->depth == 1 && a->loose_cells == 0) {
        note_first_row(a);
        a->closers[a->depth++] = closer_of(take(&a->rest));
        a->row_start = a->count.cells;
        a->after_value = false;
        return GO_ON;
    }
    if (a->count.cells == a->count.bad)
        return HOLDS_GRIDS;
    return !a->previous_line_end && take_pencil_marks(a) ? GO_ON : break_off(a);
}

static array_state close_bracket(array *a) {
    if (!take_if(&a->rest, a->closers[a->depth - 1]))
        return break_off(a);
    a->previous_line_end = NULL;
    if (--a->depth == 0)
        return CLOSED;
    end_row(a);
    return GO_ON;
}

/* A word that is no cell may be a whole row. */
static bool add_row_string(array *a, const cell_list *row) {
    if (row->count < sudoku_shortest_row(a->g) || row->bad > MOST_TYPOS || a->loose_cells > 0)
        return false;
    a->row_start = a->count.cells;
    if (row->bad || row->count == a->g->side) {
        sudoku_fault fault = row->reading.fault;
        fault.row = fault.kind ? a->count.rows + 1 : 0;
        blame(a, fault);
    }
    set_row(a->g, &a->scan->reading, a->count.rows, &row->reading);
    a->count.cells += row->count;
    a->previous_line_end = NULL;
    a->count.blanks |= row->blanks;
    end_row(a);
    return true;
}

static array_state add_other_word(array *a, span word, span after) {
    cell_list row;
    sudoku_read_cells(a->g, clipped(word, SUDOKU_MAX_GRID_BYTES), a->g->side, &row);
    if (row.count > sudoku_longest_row(a->g) || peek(after) == ':')
        return break_off(a);
    if (a->depth == 2 && a->count.cells == 0 && row.count >= sudoku_shortest_row(a->g))
        return HOLDS_GRIDS;
    if (a->depth == 2 || !add_row_string(a, &row)) {
        const bool starts_other_text = a->previous_line_end && !next_is(after, DELIMITER | CLOSER);
        if (starts_other_text || sudoku_is_list_of_words(&a->count))
            return break_off(a);
        blame_cell(a, sudoku_blame_word(a->g, word));
        add_blank(a);
        a->count.bad++;
    }
    a->rest = after;
    return GO_ON;
}

/* A cell may be wrapped, as in np.int64(5) or Some(5). */
static void unwrap_cell(span *word, span *after) {
    span rest = *after;
    if (!take_if(&rest, '('))
        return;
    const span value = take_while(&rest, WORD);
    if (take_if(&rest, ')') && !is_empty(value)) {
        *word = value;
        *after = rest;
    }
}

/* Takes what names the type of a row, as far as its bracket: arrayOf, vec!, new int[] or the
 * like. */
static bool skip_type(array *a) {
    span rest = clipped(a->rest, LONGEST_QUOTED_WORD);
    if (a->depth != 1 || a->loose_cells > 0 || !(next_is(rest, LETTER) || peek(rest) == '&'))
        return false;
    do
        take_while(&rest, WORD | SPACE | DIVIDER);
    while (take_string(&rest, "[]"));
    span inside = rest;
    const uint32_t opener = take(&inside);
    take_while(&inside, WORD);
    if (class_of(opener) != OPENER || peek(inside) == ')')
        return false;
    a->rest.at = rest.at;
    return true;
}

/* Haskell's Just before a digit, and MATLAB's dots after a row. */
static bool skip_filler(array *a) {
    span rest = a->rest;
    const bool has_dots = a->depth == 1 && a->count.cells > 0 && a->count.cells % a->g->side == 0 &&
                          take_string(&rest, "...");
    if (has_dots)
        take_while(&rest, SPACE);
    if (has_dots ? !next_is(rest, BREAK) : !take_string(&rest, "Just "))
        return false;
    a->rest = rest;
    return true;
}

static array_state take_value(array *a) {
    span after = a->rest, word;
    if (next_is(after, QUOTE)) {
        if (!sudoku_take_quoted(&after, LONGEST_QUOTED_WORD, &word))
            return break_off(a);
        word = sudoku_trim(word);
    } else {
        word = sudoku_take_all(&a->g->pace, &after, WORD);
        unwrap_cell(&word, &after);
        if (is_empty(word)) { /* some other punctuation */
            take(&after);
            word.end = after.at;
        }
    }
    note_first_row(a);
    const int digit = sudoku_read_word(a->g, word, true, &a->count.blanks);
    if (digit == NO_CELL)
        return add_other_word(a, word, after);
    add_cell(a, digit, (cell_place){up_to(a->rest, after.at), word.at});
    a->rest = after;
    return GO_ON;
}

static bool skip_comment(array *a) {
    if (take_if(&a->rest, '#') || take_if(&a->rest, '%') || take_string(&a->rest, "//")) {
        sudoku_take_all(&a->g->pace, &a->rest, ~(unsigned)BREAK);
        return true;
    }
    if (!take_string(&a->rest, "/*"))
        return false;
    while (!is_empty(a->rest) && !take_string(&a->rest, "*/") && spend(&a->g->pace, 1)) {
        a->scan->breaks += take_break(&a->rest);
        if (!next_is(a->rest, BREAK) && !spells(clipped(a->rest, 2), "*/"))
            take(&a->rest);
    }
    return true;
}

static array_state pass_break(array *a) {
    if (!a->previous_line_end || a->count.cells == 0) {
        a->previous_line_end = a->rest.at;
        a->previous_line_breaks = a->scan->breaks;
    }
    a->scan->breaks++;
    return take_break(&a->rest) ? GO_ON : break_off(a);
}

/* Takes any `5,` and `5, ` that come next. That is most of an array, so it has its own loop. */
static void take_plain_cells(array *a) {
    const uint8_t *at = a->rest.at;
    int64_t cells = a->count.cells;
    unsigned has_zero = 0;
    while (a->rest.end - at >= 3 && is_numeral(at[0]) && at[1] == ',' && cells < a->g->cells) {
        const int digit = digit_of(a->g, at[0]);
        if (digit == NO_CELL)
            break;
        a->scan->reading.grid.cells[cells++] = (uint8_t)digit;
        has_zero |= digit == 0;
        at += at[2] == ' ' ? 3 : 2;
    }
    if (cells == a->count.cells)
        return;
    a->loose_cells += a->depth == 1 ? cells - a->count.cells : 0;
    a->count.cells = cells;
    a->count.blanks |= has_zero * BLANK_ZERO;
    a->after_value = false;
    a->previous_line_end = NULL;
    a->rest.at = at;
}

/* As MATLAB and MiniZinc part the rows of a flat array. */
static bool ends_a_row(const array *a, uint32_t character) {
    return (character == ';' || character == '|') && a->depth == 1 &&
           a->count.cells % a->g->side == 0;
}

static array_state step(array *a) {
    if (a->has_begun && !a->g->trace)
        take_plain_cells(a);
    span after = a->rest;
    const uint32_t character = take(&after);
    const unsigned class = class_of(character);
    if (class == OPENER)
        return open_bracket(a);
    if (class == CLOSER)
        return close_bracket(a);
    if (class == BREAK)
        return pass_break(a);
    if (character == ',') {
        if (!a->after_value)
            add_blank(a);
        a->after_value = false;
    } else if (character != ' ' && character != '\t' && !ends_a_row(a, character)) {
        if (skip_type(a) || skip_filler(a))
            return GO_ON;
        if ((class & CELL) || !skip_comment(a))
            return take_value(a);
        const bool is_hopeless = ++a->comments > MOST_COMMENTS_BEFORE_A_GRID &&
                                 !sudoku_is_damaged_array(a->g, &a->count);
        return is_hopeless ? break_off(a) : GO_ON;
    }
    a->rest.at = after.at;
    return GO_ON;
}

static void settle_fault(array *a, array_state ending) {
    const grammar *g = a->g;
    const array_census *count = &a->count;
    sudoku_fault *fault = &a->scan->reading.fault;
    const int64_t other_side = count->rows > 0 ? count->rows : HEX_SIDE;
    if (other_side != g->side && count->cells == other_side * other_side)
        *fault = count_fault(count->cells, 0);
    else if (sudoku_is_pencilled_array(g, count))
        *fault = (sudoku_fault){.kind = SUDOKU_FAULT_PENCIL_MARKS};
    if (ending != CLOSED)
        blame(a, (sudoku_fault){.kind = SUDOKU_FAULT_UNCLOSED, .found = a->closers[0]});
    if (count->rows > 0 && count->rows != g->side)
        blame(a, (sudoku_fault){.kind = SUDOKU_FAULT_ROW_COUNT, .found = count->rows});
    if (count->cells != g->cells)
        blame(a, count_fault(count->cells, 0));
    if (!fault->kind)
        *fault = sudoku_check_blanks(g, &a->scan->reading.grid, count->blanks);
}

bool sudoku_read_array(grammar *g, span text, array_scan *scan) {
    scan->reading.fault = (sudoku_fault){0};
    scan->breaks = scan->breaks_to_first_row = 0;
    array a = {.g = g, .rest = text, .scan = scan, .depth = 1};
    a.closers[0] = closer_of(take(&a.rest));
    array_state state = GO_ON;
    while (state == GO_ON && spend(&g->pace, 2)) {
        state = step(&a);
        if (a.depth == 2 && a.count.cells - a.row_start >= most_of_a_grid(g))
            state = HOLDS_GRIDS;
    }
    scan->end = state == HOLDS_GRIDS && a.depth == 2 ? a.first_row : a.rest.at;
    settle_fault(&a, state);
    return state != HOLDS_GRIDS && sudoku_is_damaged_array(g, &a.count);
}
