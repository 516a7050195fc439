/* The svg style: a picture in which bad units are tinted and repeated digits ringed. */
#include "core/write/write.h"

enum { SIDE = 36, MARGIN = 3 };

static int left_of(sudoku_shape shape, int cell) {
    return MARGIN + cell % shape.side * SIDE;
}

static int top_of(sudoku_shape shape, int cell) {
    return MARGIN + cell / shape.side * SIDE;
}

/* Tints are translucent, so they deepen where bad units cross: at the likely typo. */
static void put_tint(sudoku_text *text, sudoku_shape shape, unit_id unit) {
    const int first = cell_in(shape, unit, 0), last = cell_in(shape, unit, shape.side - 1);
    PUT_NUMBERS(text, "<rect x='%' y='%' width='%' height='%'/>", left_of(shape, first),
                top_of(shape, first), left_of(shape, last) + SIDE - left_of(shape, first),
                top_of(shape, last) + SIDE - top_of(shape, first));
}

static void put_lines(sudoku_text *text, sudoku_shape shape, int rows, int columns,
                      const char *stroke) {
    const int board = shape.side * SIDE;
    sudoku_put(text, "<path stroke-linecap='square' ");
    sudoku_put(text, stroke);
    sudoku_put(text, " d='");
    for (int line = 0; line <= shape.side; line++) {
        if (line % rows == 0)
            PUT_NUMBERS(text, "M% %h%", MARGIN, MARGIN + line * SIDE, board);
        if (line % columns == 0)
            PUT_NUMBERS(text, "M% %v%", MARGIN + line * SIDE, MARGIN, board);
    }
    sudoku_put(text, "'/>");
}

static void put_digit(sudoku_text *text, sudoku_shape shape, int cell, int digit, bool repeated) {
    const int x = left_of(shape, cell) + SIDE / 2, y = top_of(shape, cell) + SIDE / 2;
    if (repeated)
        PUT_NUMBERS(text,
                    "<circle cx='%' cy='%' r='14' fill='#fff' stroke='#b3261e' stroke-width='2'/>",
                    x, y);
    PUT_NUMBERS(text, "<text x='%' y='%'", x, y + 7);
    if (repeated)
        sudoku_put(text, " fill='#b3261e' font-weight='bold'");
    put_byte(text, '>');
    put_byte(text, symbol_of(digit));
    sudoku_put(text, "</text>");
}

void sudoku_write_svg(sudoku_text *text, const sudoku_grid *grid) {
    const sudoku_shape shape = grid->shape;
    const int size = shape.side * SIDE + 2 * MARGIN;
    PUT_NUMBERS(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width='%' height='%' viewBox='0 0 % %'"
                " role='img' aria-label='Sudoku grid'><rect width='%' height='%' fill='#fff'/>",
                size, size, size, size, size, size);

    bool repeated[SUDOKU_MOST_CELLS] = {false};
    sudoku_put(text, "<g fill='#e8483c' fill-opacity='.16'>");
    for (unit_set units = sudoku_find_bad_units(grid); has_units(units);) {
        sudoku_unit_report report;
        sudoku_inspect_unit(grid, take_unit(&units), &report);
        put_tint(text, shape, report.unit);
        for (int i = 0; i < report.cell_count; i++)
            repeated[report.cells[i]] = true;
    }
    sudoku_put(text, "</g>");

    put_lines(text, shape, 1, 1, "stroke='#b8bec6'");
    put_lines(text, shape, shape.height, shape.width, "stroke='#1f2328' stroke-width='2'");
    sudoku_put(text,
               "<g font-family='sans-serif' font-size='20' text-anchor='middle' fill='#1f2328'>");
    for (int cell = 0; cell < cells_in(shape); cell++) {
        if (grid->cells[cell])
            put_digit(text, shape, cell, grid->cells[cell], repeated[cell]);
    }
    sudoku_put(text, "</g></svg>");
}
