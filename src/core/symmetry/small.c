/* The minlex form below 9x9, where the columns have at most 1,152 orders and each can be tried.
 * Under each, rows are added one at a time for as long as they keep up with the best form yet. */
#include "core/check/check.h"
#include "core/symmetry/minlex.h"

enum { MOST_LINES = 8 }; /* of either axis */

/* The rows or the columns. A group is a band or a stack, and in a set bit i stands for line i. */
typedef struct {
    unsigned group_of[MOST_LINES];
    unsigned blank;
} axis;

/* Digits are named in the order in which they appear. Four bits a digit; a blank stays 0. */
typedef struct {
    uint64_t names;
    unsigned given;
} renaming;

/* A row of a form is a number: four bits a cell, the first cell highest. */
#define NO_ROW UINT32_MAX

typedef struct {
    int side;
    axis rows, columns;
    uint8_t source[MOST_LINES][MOST_LINES];   /* by column, then row */
    uint8_t arranged[MOST_LINES][MOST_LINES]; /* the same, with the columns in order */
    uint32_t best[MOST_LINES + 1];            /* the smallest rows so far */
} small_search;

static axis axis_of(int side, int lines_in_group) {
    axis lines = {.blank = (1U << side) - 1};
    for (int first = 0; first < side; first += lines_in_group) {
        for (int line = first; line < first + lines_in_group; line++)
            lines.group_of[line] = ((1U << lines_in_group) - 1) << first;
    }
    return lines;
}

/* The lines that may follow: the rest of the last one's group, or else any that is left. */
static unsigned lines_after(const axis *lines, int last, unsigned left) {
    const unsigned in_group = left & lines->group_of[last];
    return in_group ? in_group : left;
}

/* Takes the first choice. One blank line of a group stands for all, so it takes those too. */
static int take_line(const axis *lines, unsigned *choices) {
    const int line = __builtin_ctz(*choices);
    *choices &= ~(lines->blank >> line & 1 ? lines->blank & lines->group_of[line] : 1U << line);
    return line;
}

static uint32_t named_row(const small_search *search, int row, renaming *digits) {
    uint32_t cells = 0;
    for (int place = 0; place < search->side; place++) {
        const unsigned shift = 4U * search->arranged[place][row];
        const unsigned is_new = (shift != 0) & ((digits->names >> shift & 15) == 0);
        digits->given += is_new;
        digits->names |= (uint64_t)(is_new * digits->given) << shift;
        cells = cells << 4 | (uint32_t)(digits->names >> shift & 15);
    }
    return cells;
}

/* NOLINTBEGIN(misc-no-recursion): once per column, and then once per row */

static void place_rows(small_search *search, int place, unsigned choices, unsigned left,
                       renaming so_far) {
    while (choices) {
        const int row = take_line(&search->rows, &choices);
        renaming digits = so_far;
        const uint32_t cells = named_row(search, row, &digits);
        if (cells > search->best[place])
            continue;
        if (cells < search->best[place]) {
            search->best[place] = cells;
            search->best[place + 1] = NO_ROW;
        }
        const unsigned rest = left & ~(1U << row);
        place_rows(search, place + 1, lines_after(&search->rows, row, rest), rest, digits);
    }
}

static void place_columns(small_search *search, int place, unsigned choices, unsigned left) {
    if (!left) {
        const unsigned all = (1U << search->side) - 1;
        place_rows(search, 0, all, all, (renaming){0, 0});
    }
    while (choices) {
        const int column = take_line(&search->columns, &choices);
        memcpy(search->arranged[place], search->source[column], sizeof *search->source);
        const unsigned rest = left & ~(1U << column);
        place_columns(search, place + 1, lines_after(&search->columns, column, rest), rest);
    }
}

/* NOLINTEND(misc-no-recursion) */

static void try_arrangements(small_search *search, const sudoku_grid *grid, bool is_transposed) {
    const int side = search->side;
    search->rows = axis_of(side, grid->shape.height);
    search->columns = axis_of(side, grid->shape.width);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            const uint8_t digit =
                grid->cells[is_transposed ? column * side + row : row * side + column];
            search->source[column][row] = digit;
            search->rows.blank &= ~((unsigned)(digit != 0) << row);
            search->columns.blank &= ~((unsigned)(digit != 0) << column);
        }
    }
    const unsigned all = (1U << side) - 1;
    place_columns(search, 0, all, all);
}

bool sudoku_find_small_minlex(const sudoku_grid *grid, sudoku_grid *form) {
    if (has_units(sudoku_find_bad_units(grid)))
        return false;
    const int side = grid->shape.side;
    small_search search = {.side = side, .best = {NO_ROW}};
    try_arrangements(&search, grid, false);
    if (grid->shape.height == grid->shape.width)
        try_arrangements(&search, grid, true);
    form->shape = grid->shape;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++)
            form->cells[row * side + column] = search.best[row] >> 4 * (side - 1 - column) & 15;
    }
    return true;
}
