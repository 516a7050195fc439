/* The styles that a grid can be written in, and their names. */
#include "core/write/write.h"

#include <string.h>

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

static const struct {
    const char *name;
    sudoku_style *write;
} styles[] = {
    {"line", sudoku_write_line}, {"zeros", write_zeros}, {"rows", write_rows},
    {"pretty", write_pretty},    {"json", write_json},   {"svg", sudoku_write_svg},
};
enum { STYLE_COUNT = sizeof styles / sizeof *styles };

static bool matches_in_any_case(const char *name, size_t size, const char *lower_case) {
    if (size != strlen(lower_case))
        return false;
    for (size_t i = 0; i < size; i++) {
        if ((name[i] | 0x20) != lower_case[i])
            return false;
    }
    return true;
}

sudoku_style *sudoku_find_style(const char *name, size_t size) {
    for (int i = 0; i < STYLE_COUNT; i++) {
        if (matches_in_any_case(name, size, styles[i].name))
            return styles[i].write;
    }
    return NULL;
}

void sudoku_write_style_names(sudoku_text *text) {
    for (int i = 0; i < STYLE_COUNT; i++) {
        if (i > 0)
            sudoku_put(text, i < STYLE_COUNT - 1 ? ", " : " or ");
        sudoku_put(text, styles[i].name);
    }
}
