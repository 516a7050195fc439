/* Writes a grid into the text of another. The model is read with a trace, which tells where each of
 * its cells is written; then just the cells that change are replaced. */
#include "core/read/origin.h"
#include "core/read/single.h"

/* Leads from places in a value without its escapes back to the model. They must come in order. */
typedef struct {
    written rest;
    uintptr_t base;
    sudoku_text passed;
} unescaper;

static const uint8_t *in_model(unescaper *u, const uint8_t *place) {
    if (u->rest.escapes == SUDOKU_AS_WRITTEN)
        return place;
    while (u->passed.length < (uintptr_t)place - u->base && !is_empty(u->rest.text))
        sudoku_unescape_next(&u->rest, &u->passed);
    return u->rest.text.at;
}

/* The same, but past what stands for nothing, such as the joint between two strings. */
static const uint8_t *start_in_model(unescaper *u, const uint8_t *place) {
    const uint8_t *start = in_model(u, place);
    const size_t length = u->passed.length;
    for (written ahead = u->rest;
         ahead.escapes && !is_empty(ahead.text) && u->passed.length == length;) {
        u->rest = ahead;
        start = ahead.text.at;
        sudoku_unescape_next(&ahead, &u->passed);
    }
    u->passed.length = length;
    return start;
}

/* How a cell is written: what comes before its digit, the digit, and what comes after. */
typedef struct {
    const uint8_t *start, *digit, *after_digit, *end;
    uint32_t character; /* the first of the digit */
    bool is_two_numerals, is_padded;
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
        if (cell > 0 && place.token.at != place.token.end && u.rest.escapes != SUDOKU_AS_WRITTEN &&
            (uintptr_t)place.token.at - u.base < u.passed.length) {
            *text = cells[cell - 1]; /* the three blanks of an ellipsis */
            continue;
        }
        text->start = start_in_model(&u, place.token.at);
        text->digit = in_model(&u, place.digit);
        /* An escaped value's text is gone by now, so it is looked at where it is made again. */
        const size_t before = u.passed.length, size = (size_t)(place.token.end - place.digit);
        written ahead = u.rest;
        while (u.rest.escapes != SUDOKU_AS_WRITTEN && u.passed.length < before + size &&
               !is_empty(ahead.text))
            sudoku_unescape_next(&ahead, &u.passed);
        const uint8_t *bytes =
            u.rest.escapes != SUDOKU_AS_WRITTEN ? (uint8_t *)u.passed.bytes + before : place.digit;
        const decoded first = size > 0 && !u.passed.failed
                                  ? sudoku_decode((span){bytes, bytes + size})
                                  : (decoded){0, 0};
        text->is_two_numerals = is_numeral(first.character) && size > 1 && is_numeral(bytes[1]);
        u.passed.length = before;
        text->character = first.character;
        text->after_digit = in_model(&u, place.digit + first.size + text->is_two_numerals);
        text->end = in_model(&u, place.token.end);
        text->is_padded = g->side > 9 && text->end - text->start == 2 &&
                          (text->start[0] == ' ' || text->start[1] == ' ');
    }
    g->trace->failed |= u.passed.failed;
    close_text(&u.passed);
}

static void put_between(sudoku_text *text, const uint8_t *start, const uint8_t *end) {
    sudoku_put_bytes(text, start, (size_t)(end - start));
}

/* How the model writes its cells. */
typedef struct {
    const cell_text *first_digit, *first_blank;
    bool in_decimal, in_lower_case;
    char padding; /* before a number below 10, or 0 for none */
} cell_style;

static cell_style style_of(const grammar *g, span model, const cell_text *cells,
                           const uint8_t *old) {
    cell_style style = {0};
    bool has_letters = false, is_packed = false;
    for (int cell = g->cells - 1; cell >= 0; cell--) {
        const cell_text *each = &cells[cell];
        *(old[cell] ? &style.first_digit : &style.first_blank) = each;
        const bool is_letter = old[cell] && is_ascii_letter(each->character);
        has_letters |= is_letter;
        style.in_lower_case = is_letter ? each->character >= 'a' : style.in_lower_case;
        style.in_decimal |= each->is_two_numerals || (old[cell] && is_numeral(each->character) &&
                                                      digit_of(g, each->character) < 0);
        is_packed |= cell > 0 && each->start == each[-1].end;
        if (each->is_padded || (each->is_two_numerals && each->character == '0'))
            style.padding = each->is_padded ? ' ' : '0';
    }
    /* With no digit above 9 to go by, numbers suit an array, and parted cells in the usual
     * symbols. */
    const bool counts_in_numerals =
        g->has_default_symbols || (g->counts_from_zero && memchr(model.at, '[', size_of(model)));
    style.in_decimal |= g->side > 9 && counts_in_numerals && !has_letters && !is_packed;
    return style;
}

static void put_blank(sudoku_text *text, const grammar *g, const cell_style *style,
                      const cell_text *like) {
    if (like && like->character != ELLIPSIS)
        put_between(text, like->start, like->end);
    else if (like || digit_of(g, '0') > 0)
        sudoku_put(text, !like && style->in_decimal ? "-1" : ".");
    else
        sudoku_put(text, !style->padding ? "0" : style->padding == ' ' ? " 0" : "00");
}

static void put_symbol(sudoku_text *text, const grammar *g, const cell_style *style, int digit) {
    enum { FULL_WIDTH_ZERO = 0xFF10 };
    const int number = digit - g->counts_from_zero;
    if (style->padding && (style->in_decimal ? number < 10 && (number > 0 || style->padding == ' ')
                                             : style->padding == ' '))
        put_byte(text, style->padding);
    if (style->in_decimal) {
        PUT_NUMBERS(text, "%", number);
        return;
    }
    uint32_t symbol =
        (uint32_t)((const int8_t *)memchr(g->digits, digit, sizeof g->digits) - g->digits);
    if (is_numeral(symbol) && style->first_digit &&
        style->first_digit->character >= FULL_WIDTH_ZERO)
        symbol += FULL_WIDTH_ZERO - '0';
    sudoku_put_utf8(text, style->in_lower_case && is_ascii_letter(symbol) ? symbol | 0x20 : symbol);
}

static void put_digit(sudoku_text *text, const grammar *g, const cell_style *style, int digit) {
    const cell_text *like = style->padding == ' ' ? NULL : style->first_digit;
    if (like)
        put_between(text, like->start, like->digit);
    put_symbol(text, g, style, digit);
    if (like)
        put_between(text, like->after_digit, like->end);
}

static void put_cells(sudoku_text *text, const grammar *g, span model, const cell_text *cells,
                      const uint8_t *old, const uint8_t *new) {
    const int count = g->cells;
    const cell_style style = style_of(g, model, cells, old);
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
                put_digit(text, g, &style, new[cell]);
            else
                put_blank(text, g, &style, width > 1 ? &cells[cell] : style.first_blank);
        }
    }
    put_between(text, model.at, model.end);
}

/* False if the model is malformed, or of another size. It is `source` without its escapes. */
__attribute__((noinline)) static bool put_like(sudoku_text *text, const sudoku_label *assumed,
                                               span model, written source,
                                               const sudoku_grid *grid) {
    grammar g;
    sudoku_text trace;
    sudoku_reading old;
    value_origin origin;
    cell_text cells[SUDOKU_MOST_CELLS];
    memset(cells, 0, (size_t)cells_in(grid->shape) * sizeof *cells);
    open_text(&trace, text->lend);
    start_grammar(&g, assumed, NULL);
    g.trace = &trace;
    trace.failed |= !sudoku_read_one(&g, model, text->lend, &old, &origin);
    const bool is_grid = !trace.failed && !old.fault.kind &&
                         could_be_same_size(old.grid.shape, grid->shape) &&
                         !(source.escapes && origin.source.escapes);
    if (source.escapes)
        origin = (value_origin){source, model.at};
    if (is_grid)
        locate_cells(&g, &old, origin, cells);
    if (is_grid && !trace.failed)
        put_cells(text, &g, source.text, cells, old.grid.cells, grid->cells);
    text->failed |= trace.failed;
    close_text(&trace);
    return is_grid;
}

bool sudoku_rewrite_field(sudoku_text *text, const sudoku_label *assumed, const sudoku_field *field,
                          const sudoku_grid *grid) {
    const sudoku_label of_grid = {.shape = grid->shape};
    if (!assumed && !is_classic(grid->shape))
        assumed = &of_grid;
    sudoku_text copy;
    open_text(&copy, text->lend);
    const written source = {span_in(field->value.text), field->escapes};
    bool is_written = put_like(text, assumed, span_in(value_of(field, &copy).text), source, grid) &&
                      !text->failed;
    if (is_written) {
        const sudoku_field new = {.value = {SUDOKU_HOLDS_TEXT, string_of_text(text), 0},
                                  .escapes = field->escapes};
        const sudoku_string plain = value_of(&new, &copy).text;
        sudoku_reading check;
        text->failed = !sudoku_read_as(assumed, plain.bytes, plain.size, text->lend, &check);
        is_written = !text->failed && !check.fault.kind &&
                     memcmp(check.grid.cells, grid->cells, (size_t)cells_in(grid->shape)) == 0;
    }
    text->failed |= copy.failed;
    close_text(&copy);
    return is_written && !text->failed;
}

bool sudoku_rewrite(sudoku_text *text, const sudoku_label *assumed, const void *model, size_t size,
                    const sudoku_grid *grid) {
    return sudoku_rewrite_field(
        text, assumed, &(sudoku_field){.value = {SUDOKU_HOLDS_TEXT, {model, size}, 0}}, grid);
}
