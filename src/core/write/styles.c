/* The styles that a grid can be written in, and their names. */
#include "core/write/write.h"

SHAPE_INLINE void put_packed(sudoku_shape shape, sudoku_text *text, const uint8_t *cells,
                             char blank) {
    if (!make_room(text, (size_t)cells_in(shape)))
        return;
    char *restrict out = text->bytes + text->length;
    for (int cell = 0; cell < cells_in(shape); cell++) {
        const char symbol = (char)(shape.side <= 9 ? '0' + cells[cell] : symbol_of(cells[cell]));
        out[cell] = (char)(cells[cell] ? symbol : blank);
    }
    text->length += (size_t)cells_in(shape);
}

void sudoku_write_line(sudoku_text *text, const sudoku_grid *grid) {
    if (!is_classic(grid->shape))
        sudoku_write_label(text, &(sudoku_label){.shape = grid->shape});
    FOR_SHAPE(grid->shape, put_packed, text, grid->cells, '.');
}

void sudoku_write_line_under(sudoku_text *text, const sudoku_label *label,
                             const sudoku_grid *grid) {
    if (!label->symbols[0]) {
        sudoku_write_line(text, grid);
        return;
    }
    sudoku_label own = *label;
    own.shape = grid->shape;
    sudoku_write_label(text, &own);
    for (int cell = 0; cell < cells_in(grid->shape); cell++)
        put_byte(text, grid->cells[cell] ? written_symbol(label->symbols, grid->cells[cell]) : '.');
}

static void write_zeros(sudoku_text *text, const sudoku_grid *grid) {
    FOR_SHAPE(grid->shape, put_packed, text, grid->cells, '0');
}

/* The styles below make room once, for the most that a cell and its share of a rule can take. */
static char *room_for(sudoku_text *text, const sudoku_grid *grid) {
    enum { MOST_PER_CELL = 6 };
    const size_t most = (size_t)cells_in(grid->shape) * MOST_PER_CELL;
    return make_room(text, most) ? text->bytes + text->length : NULL;
}

/* Each row was ended with a line break, and the last keeps none. */
static void end_rows(sudoku_text *text, const char *end) {
    text->length = (size_t)(end - 1 - text->bytes);
}

static char symbol_or_dot(int digit) {
    return ".123456789ABCDEFGHIJKLMNOP"[digit];
}

static void write_rows(sudoku_text *text, const sudoku_grid *grid) {
    const int side = grid->shape.side;
    const uint8_t *cell = grid->cells;
    char *out = room_for(text, grid);
    if (!out)
        return;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++)
            *out++ = symbol_or_dot(*cell++);
        *out++ = '\n';
    }
    end_rows(text, out);
}

/* A row of the pretty style, or without cells the rule between two bands. */
static inline char *put_spaced_row(char *out, sudoku_shape shape, const uint8_t *cells) {
    const char gap = cells ? ' ' : '-';
    for (int square = 0; square < shape.height; square++) {
        if (square > 0) {
            *out++ = cells ? '|' : '+';
            *out++ = gap;
        }
        for (int i = 0; i < shape.width; i++) {
            *out++ = (char)(cells ? symbol_or_dot(*cells++) : '-');
            *out++ = gap;
        }
    }
    out[-1] = '\n';
    return out;
}

void sudoku_write_pretty(sudoku_text *text, const sudoku_grid *grid) {
    const sudoku_shape shape = grid->shape;
    char *out = room_for(text, grid);
    if (!out)
        return;
    for (int row = 0; row < shape.side; row++) {
        if (row > 0 && row % shape.height == 0 && !is_jigsaw(shape))
            out = put_spaced_row(out, shape, NULL);
        out = put_spaced_row(out, shape, grid->cells + row * shape.side);
    }
    end_rows(text, out);
}

static void write_json(sudoku_text *text, const sudoku_grid *grid) {
    const int side = grid->shape.side;
    const uint8_t *cell = grid->cells;
    char *out = room_for(text, grid);
    if (!out)
        return;
    for (int row = 0; row < side; row++) {
        *out++ = row > 0 ? ',' : '[';
        for (int column = 0; column < side; column++) {
            const int digit = *cell++;
            *out++ = column > 0 ? ',' : '[';
            if (digit > 9)
                *out++ = (char)('0' + digit / 10);
            *out++ = (char)('0' + digit % 10);
        }
        *out++ = ']';
    }
    *out++ = ']';
    text->length = (size_t)(out - text->bytes);
}

const char *const sudoku_style_names[] = {"line", "zeros", "rows", "pretty", "json", "svg", NULL};
sudoku_style *const sudoku_styles[] = {sudoku_write_line,   write_zeros, write_rows,
                                       sudoku_write_pretty, write_json,  sudoku_write_svg};
