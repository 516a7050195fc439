/* Random grids in every layout: read back, refused when damaged, split out of whole files, and
 * written into one another. */
#include "support/check.h"
#include "support/layouts.h"
#include "support/reference.h"
#include "support/scan.h"

#include <string.h>

enum { ROUNDS = 100 };

static sudoku_grid grid_for(generator *random, const layout *style) {
    sudoku_grid grid;
    do
        grid = awkward_grid(random, SUDOKU_CLASSIC);
    while (!layout_can_hold(style, &grid));
    return grid;
}

static sudoku_reading read_resaved(document text, generator *random) {
    resave(&text, random);
    sudoku_reading reading;
    CHECK(sudoku_read(text.bytes, text.size, lend_from_heap, &reading));
    return reading;
}

static void every_layout_reads_back(void) {
    generator random = {7};
    for (int i = 0; i < ROUNDS * layout_count; i++) {
        const layout *style = &layouts[i % layout_count];
        const sudoku_grid grid = grid_for(&random, style);
        document text = {0};
        write_layout(&text, &random, style, &grid, NO_SLIP);
        append(&text, random_below(&random, 2) ? "\n" : "");
        const sudoku_reading reading = read_resaved(text, &random);
        CHECK_ON(text.bytes, !reading.fault.kind && same_grid(&reading.grid, &grid));
    }
}

static bool cannot_tell(const layout *style, sudoku_grid grid, slip mistake) {
    grid.cells[mistake.cell] = 1;
    return (style->limits & HIDES_LOST_DIGIT) && mistake.copies == 0 &&
           sudoku_count_clues(&grid) == SUDOKU_CELLS;
}

static void a_cell_too_many_or_too_few_is_refused(void) {
    generator random = {8};
    for (int i = 0; i < ROUNDS * layout_count; i++) {
        const layout *style = &layouts[i % layout_count];
        const sudoku_grid grid = grid_for(&random, style);
        const slip mistake = {random_below(&random, SUDOKU_CELLS), 2 * random_below(&random, 2)};
        document text = {0};
        write_layout(&text, &random, style, &grid, mistake);
        const sudoku_reading reading = read_resaved(text, &random);
        CHECK_ON(text.bytes, reading.fault.kind || cannot_tell(style, grid, mistake));
    }
}

enum { GRIDS_PER_FILE = 8 };

static void check_file(const document *text, const sudoku_grid *grids, int damaged,
                       generator *random) {
    document saved = *text;
    resave(&saved, random);
    sudoku_listing *row = open_listing(saved.bytes, saved.size);
    bool has_row = next_listed(row);
    for (int i = 0; i < GRIDS_PER_FILE; i++) {
        CHECK_ON(text->bytes, has_row && (row->reading->fault.kind != 0) == (i == damaged));
        CHECK_ON(text->bytes, i == damaged || same_grid(&row->reading->grid, &grids[i]));
        /* Where nearly full grids take turns with others, they pass for solutions. */
        if (row->solution)
            CHECK_ON(text->bytes, same_grid(row->solution, &grids[++i]));
        do
            has_row = next_listed(row);
        while (i == damaged && has_row && row->reading->fault.kind);
    }
    CHECK_ON(text->bytes, !has_row);
    close_listing(row);
}

static void a_file_of_mixed_layouts_loses_only_its_damaged_grid(void) {
    generator random = {9};
    for (int round = 0; round < 4 * ROUNDS; round++) {
        const int damaged = round % 2 ? random_below(&random, GRIDS_PER_FILE) : -1;
        sudoku_grid grids[GRIDS_PER_FILE];
        document text = {0};
        for (int i = 0; i < GRIDS_PER_FILE; i++) {
            const layout *style = &layouts[random_below(&random, layout_count)];
            const slip mistake = {random_below(&random, SUDOKU_CELLS), i != damaged};
            do
                grids[i] = grid_for(&random, style);
            while (!has_many_digits(&grids[i]) ||
                   (i == damaged &&
                    (sudoku_count_clues(&grids[i]) < 18 || cannot_tell(style, grids[i], mistake))));
            write_layout(&text, &random, style, &grids[i], mistake);
            append(&text, "\n\nNext puzzle\n");
        }
        check_file(&text, grids, damaged, &random);
    }
}

static bool rewrites_to(const document *model, const sudoku_grid *grid, const document *expected) {
    sudoku_text text;
    open_text(&text, lend_from_heap);
    const bool is_same = sudoku_rewrite(&text, NULL, model->bytes, model->size, grid) &&
                         text.length == expected->size &&
                         memcmp(text.bytes, expected->bytes, text.length) == 0;
    close_text(&text);
    return is_same;
}

/* The generator is a copy, so that two grids get the same blank mark and line ends. */
static document saved_in(const layout *style, const sudoku_grid *grid, generator random) {
    document text = {0};
    write_layout(&text, &random, style, grid, NO_SLIP);
    resave(&text, &random);
    return text;
}

static void rewriting_changes_the_cells_and_no_other_byte(void) {
    generator random = {10};
    for (int i = 0; i < ROUNDS * layout_count; i++) {
        const layout *style = &layouts[i % layout_count];
        const sudoku_grid old = grid_for(&random, style), new = grid_for(&random, style);
        const int clues = sudoku_count_clues(&old);
        if (clues == 0 || clues == SUDOKU_CELLS)
            continue; /* it does not show how to write both a digit and a blank */
        const document model = saved_in(style, &old, random);
        const document expected = saved_in(style, &new, random);
        CHECK_ON(model.bytes, rewrites_to(&model, &new, &expected));
    }
}

/* Rewriting takes no shortcut, so it changes nothing only if the stages read the same grid. */
static void the_shortcuts_give_what_the_stages_give(void) {
    /* After a cell, a square, a row, a band and the grid. */
    static const char *const gaps[][5] = {{"", "", "\n", "\n", ""},
                                          {"", "", ";", ";", ";"},
                                          {" ", " ", "\n", "\n", "\n"},
                                          {",", ",", "\n", "\n", ""},
                                          {",", ",", ",", ",", "]"},
                                          {", ", ", ", ", ", ", ", "]"},
                                          {" ", " | ", "\n", "\n------+-------+------\n", ""}};
    static const char typos[] = ".0019 ,\n-";
    generator random = {11};
    int compared = 0;
    for (int i = 0; i < 100 * ROUNDS; i++) {
        const char *const *gap = gaps[i % COUNT_OF(gaps)];
        const bool is_array = *gap[2] == ',', is_nested = is_array && random_below(&random, 2);
        const layout style = {.blanks = "0|.|",
                              .digit = "#",
                              .opening = is_array ? "[" : "",
                              .row_opening = is_nested ? "[" : "",
                              .after_cell = gap[0],
                              .after_third = gap[1],
                              .row_closing = is_nested ? "]" : "",
                              .after_row = gap[2],
                              .after_band = gap[3],
                              .closing = gap[4]};
        const sudoku_grid grid = awkward_grid(&random, SUDOKU_CLASSIC);
        document text = {0};
        write_layout(&text, &random, &style, &grid, NO_SLIP);
        if (random_below(&random, 2))
            text.bytes[random_below(&random, (int)text.size)] =
                typos[random_below(&random, sizeof typos - 1)];
        sudoku_reading reading;
        CHECK(sudoku_read(text.bytes, text.size, lend_from_heap, &reading));
        CHECK_ON(text.bytes, reading.fault.kind || rewrites_to(&text, &reading.grid, &text));
        compared += !reading.fault.kind;
    }
    CHECK(compared > 50 * ROUNDS);
}

int main(void) {
    RUN(every_layout_reads_back);
    RUN(a_cell_too_many_or_too_few_is_refused);
    RUN(a_file_of_mixed_layouts_loses_only_its_damaged_grid);
    RUN(rewriting_changes_the_cells_and_no_other_byte);
    RUN(the_shortcuts_give_what_the_stages_give);
}
