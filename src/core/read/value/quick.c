/* Shortcuts for the layouts that programs write. Each gives what the stages would, and none is
 * taken while tracing, which lets the tests compare the two. */
#include "core/read/value/find.h"

bool sudoku_read_packed_symbols(const grammar *g, const uint8_t *text, sudoku_reading *reading) {
    enum { DOT = 1, ZERO = 2, DOUBTFUL = DOT | ZERO };
    int blanks = 0;
    bool fits = true;
    for (int cell = 0, cells = g->cells; cell < cells; cell++) {
        const int digit = digit_of(g, text[cell] % sizeof g->digits);
        fits &= (digit != NO_CELL) & (text[cell] < sizeof g->digits);
        const int mark = DOUBTFUL - (text[cell] == '.') * ZERO - (text[cell] == '0') * DOT;
        blanks |= mark * (digit == 0);
        reading->grid.cells[cell] = (uint8_t)digit;
    }
    reading->fault = (sudoku_fault){0};
    return fits && blanks != DOUBTFUL;
}

/* Text as a pattern, in which # is a cell. */
SHAPE_INLINE bool take_pattern(span *text, const char *pattern, uint8_t **cells, unsigned *blanks) {
    const uint8_t *at = text->at;
    const size_t length = strlen(pattern);
    if (size_of(*text) < length)
        return false;
    bool fits = true;
#pragma GCC unroll 32
    for (size_t i = 0; i < length; i++) {
        if (pattern[i] == '#') {
            const uint8_t digit = (uint8_t)(at[i] == '.' ? 0 : at[i] - '0');
            *blanks |= (unsigned)(at[i] == '.') | (unsigned)(at[i] == '0') << 1;
            fits &= digit <= 9;
            *(*cells)++ = digit;
        } else {
            fits &= at[i] == (uint8_t)pattern[i];
        }
    }
    text->at += length;
    return fits;
}

typedef struct {
    const char *opening, *row, *between_rows, *between_bands, *closing;
} layout;

/* A ~ is a line break. */
SHAPE_INLINE bool take_literal(span *text, const char *literal) {
    for (; *literal; literal++) {
        const uint8_t byte = (uint8_t)*literal;
        if (byte == '~' ? !take_break(text) : is_empty(*text) || *text->at++ != byte)
            return false;
    }
    return true;
}

/* Inline, so that each layout's pattern melts into its code. */
SHAPE_INLINE bool take_as(span *text, layout form, sudoku_reading *reading) {
    span rest = *text;
    uint8_t *cells = reading->grid.cells;
    reading->grid.shape = SUDOKU_CLASSIC;
    unsigned blanks = 0;
    if (!take_literal(&rest, form.opening))
        return false;
    for (int row = 0; row < 9; row++) {
        if (row > 0 && !take_literal(&rest, row % 3 ? form.between_rows : form.between_bands))
            return false;
        if (!take_pattern(&rest, form.row, &cells, &blanks))
            return false;
    }
    /* With dots alone, or with both marks, an empty row may be a rule. */
    if (!take_literal(&rest, form.closing) || blanks == 3 ||
        (blanks == 1 && sudoku_count_clues(&reading->grid) % 9 == 0))
        return false;
    reading->fault = (sudoku_fault){0};
    *text = rest;
    return true;
}

#define TAKE_AS(...) take_as(text, (layout){__VA_ARGS__}, reading)

bool sudoku_take_quick_rows(span *text, sudoku_reading *reading) {
    return TAKE_AS("[[", "#,#,#,#,#,#,#,#,#", "],[", "],[", "]]") ||
           TAKE_AS("[[", "#, #, #, #, #, #, #, #, #", "], [", "], [", "]]");
}

static bool take_array(span *text, sudoku_reading *reading) {
    return sudoku_take_quick_rows(text, reading) ||
           TAKE_AS("[", "#,#,#,#,#,#,#,#,#", ",", ",", "]") ||
           TAKE_AS("[", "#, #, #, #, #, #, #, #, #", ", ", ", ", "]");
}

static bool is_over(span rest) {
    take_break(&rest);
    return is_empty(rest);
}

static bool read_any_array(grammar *g, span text, sudoku_reading *reading) {
    array_scan scan;
    if (size_of(text) > SUDOKU_MAX_GRID_BYTES || !sudoku_read_array(g, text, &scan) ||
        scan.reading.fault.kind || scan.breaks_to_first_row > 0)
        return false;
    copy_reading(g, reading, &scan.reading);
    return is_over((span){scan.end, text.end});
}

static bool take_lines(span *text, sudoku_reading *reading) {
    return TAKE_AS("", "#########", "~", "~", "") || TAKE_AS("", "#########", ";", ";", ";") ||
           TAKE_AS("", "# # # | # # # | # # #", "~", "~------+-------+------~", "") ||
           TAKE_AS("", "# # # # # # # # #", "~", "~", "") ||
           TAKE_AS("", "#,#,#,#,#,#,#,#,#", "~", "~", "");
}

bool sudoku_read_quickly(grammar *g, span text, sudoku_reading *reading) {
    if (g->trace || size_of(text) < (size_t)g->cells)
        return false;
    span rest = text;
    if (take_packed(g, &rest, BREAK, reading))
        return is_over(rest);
    rest = text;
    if (*text.at != '[')
        return g->is_plain && take_lines(&rest, reading) && is_over(rest);
    return (g->is_plain && take_array(&rest, reading) && is_over(rest)) ||
           read_any_array(g, text, reading);
}
