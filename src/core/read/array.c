/* Arrays as JSON, Python, NumPy or C write them: 81 cells, nine arrays of nine, or nine strings.
 *
 * An array may span lines. One that is never closed ends where the next record seems to begin.
 * Brackets around several grids are no grid: the caller steps inside and tries again. */
#include "core/read/find.h"

typedef enum { GO_ON, CLOSED, BROKEN_OFF, HOLDS_GRIDS } progress;

typedef struct {
    span rest;
    array_scan *scan;
    uint32_t closers[2];
    int depth;
    int64_t cells, bad, loose_cells; /* loose ones lie outside any row */
    int64_t rows, short_rows, row_start;
    int64_t comments;
    unsigned blanks;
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
    fault.row = a->depth == 2 ? a->rows + 1 : 0;
    fault.cell = a->cells + 1 - (a->depth == 2 ? a->row_start : 0);
    blame(a, fault);
}

static void note_first_row(array *a) {
    if (a->has_begun)
        return;
    a->has_begun = true;
    a->first_row = a->rest.at;
    a->scan->breaks_to_first_row = a->scan->breaks;
}

static void add_cell(array *a, int digit) {
    if (a->cells < SUDOKU_CELLS)
        a->scan->reading.grid.cells[a->cells] = (uint8_t)digit;
    a->cells++;
    a->loose_cells += a->depth == 1;
    a->after_value = true;
    a->previous_line_end = NULL;
}

static void end_row(array *a) {
    const int64_t length = a->cells - a->row_start;
    a->rows++;
    a->short_rows += length < 9;
    a->after_value = true;
    if (length != 9)
        blame(a, count_fault(length, a->rows));
}

/* Stops before what comes next, and leaves it a whole line if it starts one. */
static progress break_off(array *a) {
    if (a->previous_line_end) {
        a->rest.at = a->previous_line_end;
        a->scan->breaks = a->previous_line_breaks;
    }
    return BROKEN_OFF;
}

/* Takes a list of candidates in place of a cell, if that is what comes next. */
static bool take_pencil_marks(array *a) {
    span rest = a->rest;
    take(&rest);
    if (size_of(take_while(&rest, DIGIT | SPACE | DELIMITER | QUOTE)) > 50 ||
        !(class_of(take(&rest)) & CLOSER))
        return false;
    a->rest = rest;
    blame_cell(a, (sudoku_fault){.kind = SUDOKU_FAULT_PENCIL_MARKS});
    add_cell(a, 0);
    return true;
}

static progress open_bracket(array *a) {
    if (a->depth == 1 && a->loose_cells == 0) {
        note_first_row(a);
        a->closers[a->depth++] = closer_of(take(&a->rest));
        a->row_start = a->cells;
        a->after_value = false;
        return GO_ON;
    }
    if (a->cells == a->bad)
        return HOLDS_GRIDS;
    return !a->previous_line_end && take_pencil_marks(a) ? GO_ON : break_off(a);
}

static progress close_bracket(array *a) {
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
    if (row->count < 7 || row->bad > 1 || a->loose_cells > 0)
        return false;
    a->row_start = a->cells;
    if (row->bad || row->count == 9) {
        sudoku_fault fault = row->reading.fault;
        fault.row = fault.kind ? a->rows + 1 : 0;
        blame(a, fault);
    }
    for (int i = 0; i < row->count; i++)
        add_cell(a, row->reading.grid.cells[i]);
    a->loose_cells = 0;
    a->blanks |= row->blanks;
    end_row(a);
    return true;
}

static progress add_other_word(array *a, span word, span after) {
    cell_list row;
    sudoku_read_cells(word, 9, &row);
    if (row.count > 20 || peek(after) == ':')
        return break_off(a);
    if (a->depth == 2 && a->cells == 0 && row.count >= 7)
        return HOLDS_GRIDS;
    if (a->depth == 2 || !add_row_string(a, &row)) {
        const bool starts_other_text = a->previous_line_end && !next_is(after, DELIMITER | CLOSER);
        if (starts_other_text || (a->bad >= 3 && a->bad * 4 > a->cells * 3))
            return break_off(a);
        blame_cell(a, sudoku_blame_word(word));
        add_cell(a, 0);
        a->bad++;
    }
    a->rest = after;
    return GO_ON;
}

/* NumPy 2 prints a list of its numbers as np.int64(5). */
static void unwrap_numpy_scalar(span *word, span *after) {
    span name = *word, rest = *after;
    if (!sudoku_take_string(&name, "np.") || !take_if(&rest, '('))
        return;
    const span value = take_while(&rest, WORD);
    if (take_if(&rest, ')')) {
        *word = value;
        *after = rest;
    }
}

static progress take_value(array *a) {
    span after = a->rest, word;
    if (next_is(after, QUOTE)) {
        if (!sudoku_take_quoted(&after, 128, &word))
            return break_off(a);
        word = sudoku_trim(word);
    } else {
        word = take_while(&after, WORD);
        unwrap_numpy_scalar(&word, &after);
        if (is_empty(word)) { /* some other punctuation */
            take(&after);
            word.end = after.at;
        }
    }
    note_first_row(a);
    const int digit = sudoku_read_word(word, true, &a->blanks);
    if (digit == NO_CELL)
        return add_other_word(a, word, after);
    a->rest = after;
    add_cell(a, digit);
    return GO_ON;
}

static bool skip_comment(array *a) {
    if (take_if(&a->rest, '#') || sudoku_take_string(&a->rest, "//")) {
        take_while(&a->rest, ~(unsigned)BREAK);
        return true;
    }
    if (!sudoku_take_string(&a->rest, "/*"))
        return false;
    while (!next_is(a->rest, BREAK) && !sudoku_take_string(&a->rest, "*/"))
        take(&a->rest);
    return true;
}

static progress take_break(array *a) {
    if (!a->previous_line_end || a->cells == 0) {
        a->previous_line_end = a->rest.at;
        a->previous_line_breaks = a->scan->breaks;
    }
    a->scan->breaks++;
    return sudoku_take_break(&a->rest) ? GO_ON : break_off(a);
}

/* Takes any `5,` and `5, ` that come next: nearly all of an array, so this loop stays in registers.
 */
static void take_plain_cells(array *a) {
    const uint8_t *at = a->rest.at;
    int64_t cells = a->cells;
    unsigned has_zero = 0;
    while (a->rest.end - at >= 3 && is_numeral(at[0]) && at[1] == ',' && cells < SUDOKU_CELLS) {
        a->scan->reading.grid.cells[cells++] = (uint8_t)(at[0] - '0');
        has_zero |= at[0] == '0';
        at += at[2] == ' ' ? 3 : 2;
    }
    if (cells == a->cells)
        return;
    a->loose_cells += a->depth == 1 ? cells - a->cells : 0;
    a->cells = cells;
    a->blanks |= has_zero * BLANK_ZERO;
    a->after_value = false;
    a->previous_line_end = NULL;
    a->rest.at = at;
}

static progress step(array *a) {
    if (a->has_begun && a->rest.encoding == UTF8)
        take_plain_cells(a);
    span after = a->rest;
    const uint32_t character = take(&after);
    const unsigned class = class_of(character);
    if (class == OPENER)
        return open_bracket(a);
    if (class == CLOSER)
        return close_bracket(a);
    if (class == BREAK)
        return take_break(a);
    if (character == ',') {
        if (!a->after_value)
            add_cell(a, 0);
        a->after_value = false;
    } else if (character != ' ' && character != '\t') {
        if ((class & CELL) || !skip_comment(a))
            return take_value(a);
        /* If this is no grid, brackets in its comments are each tried next: so do not run far. */
        return ++a->comments > 200 && a->cells + a->rows < MOST_OF_A_GRID ? break_off(a) : GO_ON;
    }
    a->rest.at = after.at;
    return GO_ON;
}

static void settle_fault(array *a, progress ending) {
    sudoku_fault *fault = &a->scan->reading.fault;
    if (a->rows > 0 ? a->rows != 9 && a->cells == a->rows * a->rows : a->cells == 256)
        *fault = count_fault(a->cells, 0);
    else if (a->short_rows >= 3 && !a->blanks && a->cells < a->rows * 6)
        *fault = (sudoku_fault){.kind = SUDOKU_FAULT_PENCIL_MARKS};
    if (ending != CLOSED)
        blame(a, (sudoku_fault){.kind = SUDOKU_FAULT_UNCLOSED, .found = a->closers[0]});
    if (a->rows > 0 && a->rows != 9)
        blame(a, (sudoku_fault){.kind = SUDOKU_FAULT_ROW_COUNT, .found = a->rows});
    if (a->cells != SUDOKU_CELLS)
        blame(a, count_fault(a->cells, 0));
}

bool sudoku_read_array(span text, array_scan *scan) {
    scan->reading.fault = (sudoku_fault){0};
    scan->breaks = scan->breaks_to_first_row = 0;
    array a = {.rest = text, .scan = scan, .depth = 1};
    a.closers[0] = closer_of(take(&a.rest));
    progress state = GO_ON;
    while (state == GO_ON) {
        state = step(&a);
        if (a.cells >= MOST_OF_A_GRID && a.depth == 2 && a.rows == 0)
            state = HOLDS_GRIDS;
    }
    if (state == HOLDS_GRIDS) {
        scan->end = a.depth == 2 ? a.first_row : a.rest.at;
        return false;
    }
    scan->end = a.rest.at;
    settle_fault(&a, state);
    return a.cells + a.rows >= MOST_OF_A_GRID || (a.rows >= 3 && a.cells >= 16 && a.bad == 0);
}
