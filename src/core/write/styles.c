/* The styles that a grid can be written in, and their names. */
#include "core/write/write.h"

static void write_packed(sudoku_text *text, const sudoku_grid *grid, char blank) {
    if (!make_room(text, SUDOKU_CELLS))
        return;
    char *restrict out = text->bytes + text->length;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        out[cell] = (char)(grid->cells[cell] ? '0' + grid->cells[cell] : blank);
    text->length += SUDOKU_CELLS;
}

void sudoku_write_line(sudoku_text *text, const sudoku_grid *grid) {
    write_packed(text, grid, '.');
}

static void write_zeros(sudoku_text *text, const sudoku_grid *grid) {
    write_packed(text, grid, '0');
}

/* Copies the picture, with the next cell in place of each `#`. */
static void write_picture(sudoku_text *text, const sudoku_grid *grid, char blank,
                          const char *picture) {
    for (const uint8_t *cell = grid->cells; *picture; picture++) {
        if (*picture == '#') {
            put_byte(text, *cell ? '0' + *cell : blank);
            cell++;
        } else {
            put_byte(text, *picture);
        }
    }
}

#define THRICE(part, between) part between part between part

static void write_rows(sudoku_text *text, const sudoku_grid *grid) {
    write_picture(text, grid, '.', THRICE(THRICE("#########", "\n"), "\n"));
}

static void write_pretty(sudoku_text *text, const sudoku_grid *grid) {
    write_picture(text, grid, '.',
                  THRICE(THRICE("# # # | # # # | # # #", "\n"), "\n------+-------+------\n"));
}

static void write_json(sudoku_text *text, const sudoku_grid *grid) {
    write_picture(text, grid, '0', "[" THRICE(THRICE("[#,#,#,#,#,#,#,#,#]", ","), ",") "]");
}

const char *const sudoku_style_names[] = {"line", "zeros", "rows", "pretty", "json", "svg", NULL};
sudoku_style *const sudoku_styles[] = {sudoku_write_line, write_zeros, write_rows,
                                       write_pretty,      write_json,  sudoku_write_svg};
