/* Writes a grid into the text of another. The model is read with a trace, which tells where each of
 * its cells is written; then just the cells that change are replaced. */
#include "core/read/scanner.h"

/* Leads from places in a value without its escapes back to the model. They must come in order. */
typedef struct {
    written rest;
    uintptr_t base;
    sudoku_text passed;
} unescaper;

static const uint8_t *in_model(unescaper *u, const uint8_t *place) {
    if (u->rest.escapes == AS_WRITTEN)
        return place;
    while (u->passed.length < (uintptr_t)place - u->base && !is_empty(u->rest.text))
        sudoku_unescape_next(&u->rest, &u->passed);
    return u->rest.text.at;
}

/* How a cell is written: what comes before its digit, the digit, and what comes after. */
typedef struct {
    const uint8_t *start, *digit, *after_digit, *end;
    uint32_t character;
} cell_text;

static void locate_cells(const grammar *g, const sudoku_reading *model, value_origin origin,
                         cell_text *cells) {
    unescaper u = {.rest = origin.source, .base = (uintptr_t)origin.base};
    open_text(&u.passed, g->trace->lend);
    for (int cell = 0; cell < g->cells && !u.passed.failed; cell++) {
        cell_place place;
        const size_t at =
            model->row_traces[cell / g->side] + (size_t)(cell % g->side) * sizeof place;
        memcpy(&place, g->trace->bytes + at, sizeof place);
        cell_text *text = &cells[cell];
        if (cell > 0 && place.token.at != place.token.end && u.rest.escapes != AS_WRITTEN &&
            (uintptr_t)place.token.at - u.base < u.passed.length) {
            *text = cells[cell - 1]; /* the three blanks of an ellipsis */
            continue;
        }
        text->start = in_model(&u, place.token.at);
        text->digit = in_model(&u, place.digit);
        /* An escaped value's text is gone by now, so it is looked at where it is made again. */
        const size_t before = u.passed.length, size = (size_t)(place.token.end - place.digit);
        written ahead = u.rest;
        while (u.rest.escapes != AS_WRITTEN && u.passed.length < before + size &&
               !is_empty(ahead.text))
            sudoku_unescape_next(&ahead, &u.passed);
        const uint8_t *bytes =
            u.rest.escapes != AS_WRITTEN ? (uint8_t *)u.passed.bytes + before : place.digit;
        const decoded first = size > 0 && !u.passed.failed
                                  ? sudoku_decode((span){bytes, bytes + size})
                                  : (decoded){0, 0};
        u.passed.length = before;
        text->character = first.character;
        text->after_digit = in_model(&u, place.digit + first.size);
        text->end = in_model(&u, place.token.end);
    }
    g->trace->failed |= u.passed.failed;
    close_text(&u.passed);
}

static void put_between(sudoku_text *text, const uint8_t *start, const uint8_t *end) {
    sudoku_put_bytes(text, start, (size_t)(end - start));
}

static void put_blank(sudoku_text *text, const cell_text *like) {
    if (like && like->character != ELLIPSIS)
        put_between(text, like->start, like->end);
    else
        put_byte(text, like ? '.' : '0');
}

static void put_digit(sudoku_text *text, const cell_text *like, int digit) {
    enum { FULL_WIDTH_ZERO = 0xFF10 };
    if (like)
        put_between(text, like->start, like->digit);
    sudoku_put_utf8(text, (like && like->character >= FULL_WIDTH_ZERO ? FULL_WIDTH_ZERO : '0') +
                              (uint32_t)digit);
    if (like)
        put_between(text, like->after_digit, like->end);
}

static void put_cells(sudoku_text *text, span model, int count, const cell_text *cells,
                      const uint8_t *old, const uint8_t *new) {
    const cell_text *first_digit = NULL, *first_blank = NULL;
    for (int cell = count - 1; cell >= 0; cell--)
        *(old[cell] ? &first_digit : &first_blank) = &cells[cell];
    for (int cell = 0; cell < count;) {
        const int width = cells[cell].character == ELLIPSIS ? 3 : 1;
        if (cell + width > count || memcmp(old + cell, new + cell, (size_t)width) == 0) {
            cell += width;
            continue;
        }
        put_between(text, model.at, cells[cell].start);
        model.at = cells[cell].end;
        for (const int end = cell + width; cell < end; cell++) {
            if (new[cell])
                put_digit(text, first_digit, new[cell]);
            else
                put_blank(text, width > 1 ? &cells[cell] : first_blank);
        }
    }
    put_between(text, model.at, model.end);
}

/* False if the model is malformed. */
__attribute__((noinline)) static bool put_like(sudoku_text *text, span model,
                                               const sudoku_grid *grid) {
    sudoku_scanner scanner;
    sudoku_text trace;
    sudoku_reading old;
    value_origin origin;
    cell_text cells[SUDOKU_MOST_CELLS] = {{0}};
    open_text(&trace, text->lend);
    sudoku_scanner_open(&scanner, text->lend, NULL);
    scanner.g.trace = &trace;
    trace.failed |= !sudoku_read_one(&scanner, model, &old, &origin);
    const bool is_grid = !trace.failed && !old.fault.kind;
    if (is_grid)
        locate_cells(&scanner.g, &old, origin, cells);
    if (is_grid && !trace.failed)
        put_cells(text, model, scanner.g.cells, cells, old.grid.cells, grid->cells);
    text->failed |= trace.failed;
    sudoku_scanner_close(&scanner);
    close_text(&trace);
    return is_grid;
}

bool sudoku_rewrite(sudoku_text *text, const void *model, size_t size, const sudoku_grid *grid) {
    if (!put_like(text, (span){model, (const uint8_t *)model + size}, grid) || text->failed)
        return false;
    sudoku_reading check;
    text->failed = !sudoku_read(text->bytes, text->length, text->lend, &check);
    return !text->failed && !check.fault.kind &&
           memcmp(check.grid.cells, grid->cells, SUDOKU_CELLS) == 0;
}
