/* The svg style: a picture in which bad units are tinted and repeated digits ringed. */
#include "core/write/write.h"

enum { SIDE = 36, MARGIN = 3, BOARD = 9 * SIDE, PICTURE = BOARD + 2 * MARGIN };

static int left_of(int cell) {
    return MARGIN + cell % 9 * SIDE;
}

static int top_of(int cell) {
    return MARGIN + cell / 9 * SIDE;
}

/* Tints are translucent, so they deepen where bad units cross: at the likely typo. */
static void put_tint(sudoku_text *text, int unit) {
    const int first = cell_of(unit, 0), last = cell_of(unit, 8);
    PUT_NUMBERS(text, "<rect x='%' y='%' width='%' height='%'/>", left_of(first), top_of(first),
                left_of(last) + SIDE - left_of(first), top_of(last) + SIDE - top_of(first));
}

static void put_lines(sudoku_text *text, int every, const char *stroke) {
    sudoku_put(text, "<path stroke-linecap='square' ");
    sudoku_put(text, stroke);
    sudoku_put(text, " d='");
    for (int at = MARGIN; at <= MARGIN + BOARD; at += every * SIDE)
        PUT_NUMBERS(text, "M% %h%M% %v%", MARGIN, at, BOARD, at, MARGIN, BOARD);
    sudoku_put(text, "'/>");
}

static void put_digit(sudoku_text *text, int cell, int digit, bool repeated) {
    const int x = left_of(cell) + SIDE / 2, y = top_of(cell) + SIDE / 2;
    if (repeated)
        PUT_NUMBERS(text,
                    "<circle cx='%' cy='%' r='14' fill='#fff' stroke='#b3261e' stroke-width='2'/>",
                    x, y);
    PUT_NUMBERS(text, "<text x='%' y='%'", x, y + 7);
    if (repeated)
        sudoku_put(text, " fill='#b3261e' font-weight='bold'");
    PUT_NUMBERS(text, ">%</text>", digit);
}

void sudoku_write_svg(sudoku_text *text, const sudoku_grid *grid) {
    PUT_NUMBERS(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width='%' height='%' viewBox='0 0 % %'"
                " role='img' aria-label='Sudoku grid'><rect width='%' height='%' fill='#fff'/>",
                PICTURE, PICTURE, PICTURE, PICTURE, PICTURE, PICTURE);

    bool repeated[SUDOKU_CELLS] = {false};
    sudoku_put(text, "<g fill='#e8483c' fill-opacity='.16'>");
    for (uint32_t units = sudoku_find_bad_units(grid); units; units &= units - 1) {
        const sudoku_unit_report report = sudoku_inspect_unit(grid, sudoku_first_unit(units));
        put_tint(text, report.unit);
        for (int i = 0; i < report.cell_count; i++)
            repeated[report.cells[i]] = true;
    }
    sudoku_put(text, "</g>");

    put_lines(text, 1, "stroke='#b8bec6'");
    put_lines(text, 3, "stroke='#1f2328' stroke-width='2'");
    sudoku_put(text,
               "<g font-family='sans-serif' font-size='20' text-anchor='middle' fill='#1f2328'>");
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        if (grid->cells[cell])
            put_digit(text, cell, grid->cells[cell], repeated[cell]);
    }
    sudoku_put(text, "</g></svg>");
}
