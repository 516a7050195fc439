/* The layouts, the styles and rewriting, under labels of many shapes and symbols. */
#include "core/write/write.h"
#include "support/layouts.h"
#include "support/reference.h"
#include "support/scan.h"

enum { ROUNDS = 30 };

static const sudoku_shape shapes[] = {
    {4, 2, 2, NULL},  {6, 2, 3, NULL},  {6, 3, 2, NULL},  {8, 2, 4, NULL},   {9, 3, 3, NULL},
    {10, 5, 2, NULL}, {12, 3, 4, NULL}, {16, 4, 4, NULL}, {24, 12, 2, NULL}, {25, 5, 5, NULL},
    {4, 2, 2, NULL},  {6, 2, 3, NULL},  {4, 2, 2, NULL}};

/* A layout, a label and a grid that suit each other. */
typedef struct {
    layout style;
    sudoku_label label;
    sudoku_grid grid;
} sample;

static bool parts_every_cell(const layout *style) {
    return *style->after_cell && !strchr(style->blanks, ' ') && *style->digit != '*';
}

static sudoku_grid grid_for(generator *random, const sample *drawn) {
    for (;;) {
        const sudoku_grid grid = awkward_grid(random, drawn->label.shape);
        const int clues = sudoku_count_clues(&grid);
        const bool may_be_padded_row = *drawn->style.blanks == ' ' && clues == grid.shape.side;
        if (layout_can_hold(&drawn->style, &grid) && clues > 0 && !may_be_padded_row)
            return grid;
    }
}

static sample draw_sample(generator *random, const layout *style) {
    sample drawn = {.style = *style, .label.shape = shapes[random_below(random, COUNT_OF(shapes))]};
    const char *const alphabets[] = {"123456789ABCDEFGHIJKLMNOP", "123456789abcdefghijklmnop",
                                     "0123456789ABCDEFGHIJKLMNO", "ABCDEFGHIJKLMNOPQRSTUVWYZ"};
    const bool is_plain = strcmp(style->digit, "#") == 0 && !strchr(style->blanks, '0');
    const int alphabet = random_below(random, is_plain ? 4 : 2);
    if (alphabet >= 2)
        CHECK(
            sudoku_set_symbols(&drawn.label, alphabets[alphabet], (size_t)drawn.label.shape.side));
    const bool is_decimal = parts_every_cell(style) && (strchr(style->digit, '.') || alphabet == 0);
    drawn.style.symbols = is_decimal ? NULL : alphabets[alphabet];
    drawn.grid = grid_for(random, &drawn);
    return drawn;
}

/* The generator is a copy, so that two grids get the same blank mark and line ends. */
static void save(document *text, const sample *drawn, const sudoku_grid *grid, slip mistake,
                 generator random) {
    text->size = 0;
    write_layout(text, &random, &drawn->style, grid, mistake);
    resave(text, &random);
}

/* A check gives false for a sample that it has to pass over. */
static void for_every_layout(bool (*check)(const sample *, generator *)) {
    generator random = {21};
    int checked = 0;
    for (int i = 0; i < ROUNDS * layout_count; i++) {
        if (layouts[i % layout_count].limits & DRAWN_FOR_9X9)
            continue;
        const sample drawn = draw_sample(&random, &layouts[i % layout_count]);
        checked += check(&drawn, &random);
    }
    CHECK(checked > ROUNDS * layout_count / 5);
}

static sudoku_reading read_back(const sample *drawn, const document *text) {
    sudoku_reading reading;
    CHECK(sudoku_read_as(&drawn->label, text->bytes, text->size, lend_from_heap, &reading));
    return reading;
}

static bool check_layout(const sample *drawn, generator *random) {
    static document text;
    save(&text, drawn, &drawn->grid, NO_SLIP, *random);
    const sudoku_reading reading = read_back(drawn, &text);
    CHECK_ON(text.bytes, !reading.fault.kind && same_grid(&reading.grid, &drawn->grid));
    check_reads_back(&drawn->grid);
    return true;
}

static void every_layout_reads_back(void) {
    for_every_layout(check_layout);
}

/* A lost or doubled blank that is written as nothing can pass for a last delimiter. */
static bool may_hide_a_slip(const layout *style) {
    return (style->limits & HIDES_LOST_DIGIT) || strchr(style->blanks, ' ') ||
           *style->blanks == '|' || strstr(style->blanks, "||");
}

static bool check_slip(const sample *drawn, generator *random) {
    static document text;
    const slip mistake = {random_below(random, cells_in(drawn->grid.shape)),
                          2 * random_below(random, 2)};
    if (may_hide_a_slip(&drawn->style))
        return false;
    save(&text, drawn, &drawn->grid, mistake, *random);
    CHECK_ON(text.bytes, read_back(drawn, &text).fault.kind);
    return true;
}

static void a_cell_too_many_or_too_few_is_refused(void) {
    for_every_layout(check_slip);
}

static bool check_rewriting(const sample *drawn, generator *random) {
    static document model, expected;
    const sudoku_grid new = grid_for(random, drawn), *old = &drawn->grid;
    const int side = old->shape.side;
    const size_t cells = (size_t)cells_in(old->shape);
    /* The model must show how to write a blank, and a digit above 9. */
    if (!memchr(old->cells, 0, cells) || !memchr(old->cells, side, cells))
        return false;
    save(&model, drawn, old, NO_SLIP, *random);
    save(&expected, drawn, &new, NO_SLIP, *random);
    sudoku_text text;
    open_text(&text, lend_from_heap);
    CHECK_ON(model.bytes, sudoku_rewrite(&text, &drawn->label, model.bytes, model.size, &new));
    CHECK_TEXT(string_of(&text), expected.bytes);
    close_text(&text);
    return true;
}

static void rewriting_changes_the_cells_and_no_other_byte(void) {
    for_every_layout(check_rewriting);
}

/* Three grids under titles, of which the second has lost a cell. */
static bool check_file(const sample *drawn, generator *random) {
    static document text;
    if (may_hide_a_slip(&drawn->style) ||
        sudoku_count_clues(&drawn->grid) < cells_in(drawn->grid.shape) / 4)
        return false;
    sudoku_text label;
    open_text(&label, lend_from_heap);
    sudoku_write_label(&label, &drawn->label);
    text.size = 0;
    append(&text, string_of(&label));
    close_text(&label);
    for (int i = 0; i < 3; i++) {
        append(&text, "Puzzle of the week\n");
        write_layout(&text, &(generator){random->state}, &drawn->style, &drawn->grid,
                     i == 1 ? (slip){5, 0} : NO_SLIP);
        append(&text, "\n\n");
    }
    sudoku_listing *row = open_listing(text.bytes, text.size);
    int whole = 0, damaged = 0;
    while (next_listed(row)) {
        CHECK_ON(text.bytes,
                 row->reading->fault.kind || same_grid(&row->reading->grid, &drawn->grid));
        *(row->reading->fault.kind ? &damaged : &whole) += 1;
    }
    CHECK_ON(text.bytes, whole == 2 && damaged > 0);
    close_listing(row);
    return true;
}

static void a_file_loses_only_its_damaged_grid(void) {
    for_every_layout(check_file);
}

int main(void) {
    RUN(every_layout_reads_back);
    RUN(a_cell_too_many_or_too_few_is_refused);
    RUN(rewriting_changes_the_cells_and_no_other_byte);
    RUN(a_file_loses_only_its_damaged_grid);
}
