/* Pictures of grids: the svg style, which stands alone, and those of a page. */
#include "core/write/svg.h"

#include "core/write/phrases.h"

enum { BASELINE = 7 }; /* of a digit, below the middle of its cell */

/* Tints are translucent, so they deepen where bad units cross: at the likely typo. */
static void put_tint(sudoku_text *text, sudoku_shape shape, const sudoku_clash *clash) {
    const bool is_a_box = clash->unit.kind <= SUDOKU_IN_SQUARE;
    for (int i = 0; i < (is_a_box ? 1 : clash->member_count); i++) {
        const int first = clash->members[i];
        const int last = is_a_box ? clash->members[clash->member_count - 1] : first;
        PUT_NUMBERS(text, "<rect x='%' y='%' width='%' height='%'/>", left_of(shape, first),
                    top_of(shape, first), left_of(shape, last) + CELL_SIZE - left_of(shape, first),
                    top_of(shape, last) + CELL_SIZE - top_of(shape, first));
    }
}

static void put_tints(sudoku_text *text, const sudoku_picture *picture) {
    sudoku_clashes walk;
    for (sudoku_start_clashes(&walk, &picture->grid);
         picture->tints_clashes && sudoku_next_clash(&walk);)
        put_tint(text, picture->grid.shape, &walk.clash);
}

static void put_borders_of_regions(sudoku_text *text, sudoku_shape shape) {
    const uint8_t *region = shape.rules->squares.of_cell;
    for (int row = 0, cell = 0; row < shape.side; row++) {
        for (int column = 0; column < shape.side; column++, cell++) {
            if (row > 0 && region[cell] != region[cell - shape.side])
                PUT_NUMBERS(text, "M% %h%", left_of(shape, cell), top_of(shape, cell), CELL_SIZE);
            if (column > 0 && region[cell] != region[cell - 1])
                PUT_NUMBERS(text, "M% %v%", left_of(shape, cell), top_of(shape, cell), CELL_SIZE);
        }
    }
}

/* Between all cells, or only between the squares. */
static void put_lines(sudoku_text *text, sudoku_shape shape, bool are_thick, const char *stroke) {
    const int board = shape.side * CELL_SIZE;
    const int rows = !are_thick ? 1 : is_jigsaw(shape) ? shape.side : shape.height;
    sudoku_say(text, "<path stroke-linecap='square' %s d='", stroke);
    for (int line = 0; line <= shape.side; line++) {
        if (line % rows == 0)
            PUT_NUMBERS(text, "M% %h%", MARGIN, MARGIN + line * CELL_SIZE, board);
        if (!are_thick || line % shape.width == 0)
            PUT_NUMBERS(text, "M% %v%", MARGIN + line * CELL_SIZE, MARGIN, board);
    }
    if (are_thick && is_jigsaw(shape))
        put_borders_of_regions(text, shape);
    sudoku_put(text, "'/>");
}

void sudoku_mark_clashes(sudoku_picture *picture) {
    sudoku_clashes walk;
    for (sudoku_start_clashes(&walk, &picture->grid); sudoku_next_clash(&walk);) {
        const sudoku_clash *clash = &walk.clash;
        picture->tints_clashes = true;
        for (int i = 0; i < clash->cell_count; i++) {
            if (clash->broken || clash->repeated >> picture->grid.cells[clash->cells[i]] & 1)
                picture->marks[clash->cells[i]] = SUDOKU_RINGED;
        }
    }
}

void sudoku_mark_departures(sudoku_picture *picture, const sudoku_grid *model) {
    for (int cell = 0; cell < cells_in(model->shape); cell++) {
        if (loses_clue(&picture->grid, model, cell))
            picture->marks[cell] = picture->grid.cells[cell] ? SUDOKU_RINGED : SUDOKU_DASHED;
    }
}

sudoku_outcome sudoku_mark_ambiguity(sudoku_picture *picture, const sudoku_solver *solver) {
    sudoku_ambiguity two;
    const sudoku_outcome outcome = sudoku_measure_ambiguity(solver, &picture->grid, &two);
    for (int cell = 0; cell < cells_in(picture->grid.shape) && outcome == SUDOKU_OK; cell++) {
        if (two.first.cells[cell] == two.second.cells[cell])
            continue;
        picture->marks[cell] = SUDOKU_SPLIT;
        picture->grid.cells[cell] = two.first.cells[cell];
        picture->second_digits[cell] = two.second.cells[cell];
    }
    return outcome;
}

/* ---- The svg style ---- */

static void put_digit(sudoku_text *text, sudoku_shape shape, int cell, int digit, bool repeated) {
    const int x = left_of(shape, cell) + CELL_SIZE / 2, y = top_of(shape, cell) + CELL_SIZE / 2;
    if (repeated)
        PUT_NUMBERS(text,
                    "<circle cx='%' cy='%' r='14' fill='#fff' stroke='#b3261e' stroke-width='2'/>",
                    x, y);
    PUT_NUMBERS(text, "<text x='%' y='%'", x, y + BASELINE);
    if (repeated)
        sudoku_put(text, " fill='#b3261e' font-weight='bold'");
    put_byte(text, '>');
    put_byte(text, symbol_of(digit));
    sudoku_put(text, "</text>");
}

void sudoku_write_svg(sudoku_text *text, const sudoku_grid *grid) {
    const sudoku_shape shape = grid->shape;
    const int size = shape.side * CELL_SIZE + 2 * MARGIN;
    PUT_NUMBERS(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width='%' height='%' viewBox='0 0 % %'"
                " role='img' aria-label='Sudoku grid'><rect width='%' height='%' fill='#fff'/>",
                size, size, size, size, size, size);

    sudoku_picture picture = {0};
    copy_grid(&picture.grid, grid);
    sudoku_mark_clashes(&picture);
    sudoku_draw_rules_below(text, grid, "");
    sudoku_put(text, "<g fill='#e8483c' fill-opacity='.16'>");
    put_tints(text, &picture);
    sudoku_put(text, "</g>");

    put_lines(text, shape, false, "stroke='#b8bec6'");
    put_lines(text, shape, true, "stroke='#1f2328' stroke-width='2'");
    sudoku_put(text,
               "<g font-family='sans-serif' font-size='20' text-anchor='middle' fill='#1f2328'>");
    for (int row = 0; row < shape.side; row++) {
        for (int cell = row * shape.side; cell < (row + 1) * shape.side; cell++) {
            if (grid->cells[cell])
                put_digit(text, shape, cell, grid->cells[cell],
                          picture.marks[cell] == SUDOKU_RINGED);
        }
    }
    sudoku_put(text, "</g>");
    sudoku_draw_rules_above(text, grid);
    sudoku_put(text, "</svg>");
}

/* ---- On a page ---- */

const char sudoku_picture_style[] =
    "figure svg{display:block;max-width:100%;font-size:21px;text-anchor:middle;fill:#1f2328;"
    "background:#fff}\n"
    "figure rect{fill:#e8483c;fill-opacity:.14}\n"
    "figure g{font-weight:700}\n"
    ".thin{stroke:#c3c9d0}\n"
    ".thick{stroke:#1f2328;stroke-width:2}\n"
    ".ringed,.dashed{fill:#b3261e}\n"
    ".ringed circle,.dashed circle{fill:#fff;stroke:#b3261e;stroke-width:2.5}\n"
    ".dashed circle{stroke-dasharray:5 3.8}\n"
    ".boxed{fill:#17692f}\n"
    ".boxed path{fill:#e2f4e6;stroke:#17692f;stroke-width:3}\n"
    ".split{fill:#6b4300;font-size:16px}\n"
    ".split path{fill:#ffe9b3;stroke:#c99a2e}\n";

static char symbol_for(const sudoku_picture *picture, int digit) {
    return (char)(digit > 0 ? written_symbol(picture->symbols, digit) : '0');
}

/* One element holds a row's unmarked digits, and lists the place of each. */
static void put_plain_digits(sudoku_text *text, const sudoku_picture *picture, int row) {
    const sudoku_shape shape = picture->grid.shape;
    char symbols[SUDOKU_MOST_SIDE + 1] = "";
    int count = 0;
    for (int cell = row * shape.side; cell < (row + 1) * shape.side; cell++) {
        if (!picture->grid.cells[cell] || picture->marks[cell] != SUDOKU_UNMARKED)
            continue;
        if (count == 0)
            PUT_NUMBERS(text, "<text y='%' x='", top_of(shape, cell) + CELL_SIZE / 2 + BASELINE);
        PUT_NUMBERS(text, count == 0 ? "%" : " %", left_of(shape, cell) + CELL_SIZE / 2);
        symbols[count++] = symbol_for(picture, picture->grid.cells[cell]);
    }
    if (count > 0)
        sudoku_say(text, "'>%s</text>", symbols);
}

static void put_mark(sudoku_text *text, const sudoku_picture *picture, int cell) {
    /* Around the middle of a cell, with a %s for each digit. */
    static const char *const drawings[SUDOKU_MARKS] = {
        [SUDOKU_RINGED] = "class='ringed'><circle r='15'/><text y='7'>%s</text>",
        [SUDOKU_DASHED] = "class='dashed'><circle r='14'/>",
        [SUDOKU_BOXED] = "class='boxed'><path d='M-15-15h30v30h-30z'/><text y='7'>%s</text>",
        [SUDOKU_SPLIT] = ("class='split'><path d='M-17-17h34v34h-34zM17-17l-34 34'/>"
                          "<text x='-7' y='-2'>%s</text><text x='7' y='14'>%s</text>"),
    };
    const sudoku_shape shape = picture->grid.shape;
    PUT_NUMBERS(text, "<g transform='translate(% %)' ", left_of(shape, cell) + CELL_SIZE / 2,
                top_of(shape, cell) + CELL_SIZE / 2);
    const char first[] = {symbol_for(picture, picture->grid.cells[cell]), '\0'};
    const char second[] = {symbol_for(picture, picture->second_digits[cell]), '\0'};
    sudoku_say(text, drawings[picture->marks[cell]], first, second);
    sudoku_put(text, "</g>");
}

/* For a screen reader. */
static void name_marks(sudoku_text *text, const sudoku_picture *picture, sudoku_mark mark) {
    enum { MOST_NAMED = 12 };
    static const char *const openings[SUDOKU_MARKS] = {[SUDOKU_RINGED] = ". Ringed: ",
                                                       [SUDOKU_DASHED] = ". Empty and ringed: ",
                                                       [SUDOKU_BOXED] = ". Boxed: ",
                                                       [SUDOKU_SPLIT] = ". Split: "};
    int count = 0;
    for (int cell = 0; cell < cells_in(picture->grid.shape); cell++) {
        if (picture->marks[cell] != mark || count++ >= MOST_NAMED)
            continue;
        sudoku_put(text, count == 1 ? openings[mark] : ", ");
        if (mark != SUDOKU_DASHED)
            put_byte(text, symbol_for(picture, picture->grid.cells[cell]));
        if (mark == SUDOKU_SPLIT)
            sudoku_say(text, " or %s",
                       (const char[]){symbol_for(picture, picture->second_digits[cell]), 0});
        sudoku_put(text, mark == SUDOKU_DASHED ? "" : " in ");
        sudoku_write_cell_name(text, picture->grid.shape, cell);
    }
    if (count > MOST_NAMED)
        PUT_NUMBERS(text, " and % more", count - MOST_NAMED);
}

void sudoku_write_picture(sudoku_text *text, const sudoku_picture *picture) {
    const sudoku_shape shape = picture->grid.shape;
    const int size = shape.side * CELL_SIZE + 2 * MARGIN;
    PUT_NUMBERS(text,
                "<svg width='%' viewBox='0 0 % %' role='img' aria-label='Sudoku grid of % by %",
                size, size, size, shape.side, shape.side);
    for (sudoku_mark mark = SUDOKU_RINGED; mark < SUDOKU_MARKS; mark++)
        name_marks(text, picture, mark);
    sudoku_put(text, "'>");
    sudoku_draw_rules_below(text, &picture->grid, picture->symbols);
    put_tints(text, picture);
    put_lines(text, shape, false, "class='thin'");
    put_lines(text, shape, true, "class='thick'");
    for (int row = 0; row < shape.side; row++)
        put_plain_digits(text, picture, row);
    for (int cell = 0; cell < cells_in(shape); cell++) {
        if (picture->marks[cell] != SUDOKU_UNMARKED)
            put_mark(text, picture, cell);
    }
    sudoku_draw_rules_above(text, &picture->grid);
    sudoku_put(text, "</svg>");
}
