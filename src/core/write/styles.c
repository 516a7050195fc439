/* The styles that a grid can be written in, and their names. */
#include "core/write/write.h"

SHAPE_INLINE void put_packed(sudoku_shape shape, sudoku_text *text, const uint8_t *cells,
                             char blank) {
    if (!make_room(text, (size_t)cells_in(shape)))
        return;
    char *restrict out = text->bytes + text->length;
    for (int cell = 0; cell < cells_in(shape); cell++) {
        const char symbol = shape.side <= 9 ? (char)('0' + cells[cell]) : symbol_of(cells[cell]);
        out[cell] = (char)(cells[cell] ? symbol : blank);
    }
    text->length += (size_t)cells_in(shape);
}

void sudoku_write_line(sudoku_text *text, const sudoku_grid *grid) {
    if (!is_classic(grid->shape))
        sudoku_write_label(text, &(sudoku_label){.shape = grid->shape});
    FOR_SHAPE(grid->shape, put_packed, text, grid->cells, '.');
}

static void write_zeros(sudoku_text *text, const sudoku_grid *grid) {
    FOR_SHAPE(grid->shape, put_packed, text, grid->cells, '0');
}

static void put_symbol(sudoku_text *text, int digit) {
    put_byte(text, digit ? symbol_of(digit) : '.');
}

static void write_rows(sudoku_text *text, const sudoku_grid *grid) {
    const uint8_t *cell = grid->cells;
    for (int row = 0; row < grid->shape.side; row++) {
        if (row > 0)
            put_byte(text, '\n');
        for (int column = 0; column < grid->shape.side; column++)
            put_symbol(text, *cell++);
    }
}

/* A row of the pretty style, or without cells the rule between two bands. */
static void put_spaced_row(sudoku_text *text, sudoku_shape shape, const uint8_t *cells) {
    for (int left = 0; left < shape.side; left += shape.width) {
        if (left > 0)
            sudoku_put(text, cells ? " | " : "-+-");
        for (int column = left; column < left + shape.width; column++) {
            if (column > left)
                put_byte(text, cells ? ' ' : '-');
            if (cells)
                put_symbol(text, cells[column]);
            else
                put_byte(text, '-');
        }
    }
}

static void write_pretty(sudoku_text *text, const sudoku_grid *grid) {
    const sudoku_shape shape = grid->shape;
    for (int row = 0; row < shape.side; row++) {
        if (row > 0)
            put_byte(text, '\n');
        if (row > 0 && row % shape.height == 0) {
            put_spaced_row(text, shape, NULL);
            put_byte(text, '\n');
        }
        put_spaced_row(text, shape, grid->cells + row * shape.side);
    }
}

static void write_json(sudoku_text *text, const sudoku_grid *grid) {
    const uint8_t *cell = grid->cells;
    for (int row = 0; row < grid->shape.side; row++) {
        sudoku_put(text, row > 0 ? "],[" : "[[");
        for (int column = 0; column < grid->shape.side; column++, cell++) {
            if (column > 0)
                put_byte(text, ',');
            if (*cell > 9)
                put_byte(text, '0' + *cell / 10);
            put_byte(text, '0' + *cell % 10);
        }
    }
    sudoku_put(text, "]]");
}

const char *const sudoku_style_names[] = {"line", "zeros", "rows", "pretty", "json", "svg", NULL};
sudoku_style *const sudoku_styles[] = {sudoku_write_line, write_zeros, write_rows,
                                       write_pretty,      write_json,  sudoku_write_svg};

void sudoku_write_size(sudoku_text *text, sudoku_shape shape) {
    PUT_NUMBERS(text, "%x%/%x%", shape.side, shape.side, shape.height, shape.width);
}

void sudoku_write_label(sudoku_text *text, const sudoku_label *label) {
    sudoku_put(text, SUDOKU_LABEL_START);
    sudoku_write_size(text, label->shape);
    if (label->symbols[0]) {
        put_byte(text, '/');
        sudoku_put(text, label->symbols);
    }
    put_byte(text, ':');
}
