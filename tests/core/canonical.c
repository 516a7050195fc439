/* The minlex form against a search of every arrangement, and against itself in disguise. */
#include "core/symmetry/symmetry.h"
#include "support/check.h"
#include "support/random.h"
#include "support/reference.h"

static const sudoku_shape small_shapes[] = {
    {4, 2, 2, NULL}, {6, 2, 3, NULL}, {6, 3, 2, NULL}, {8, 2, 4, NULL}, {8, 4, 2, NULL}};

typedef struct {
    uint8_t lines[9];
} line_order;

typedef struct {
    int count;
    line_order all[6 * 6 * 6 * 6];
} line_orders;

/* Adds every way to go on from `place` that keeps each band, or each stack, together. */
/* NOLINTNEXTLINE(misc-no-recursion): nine deep */
static void list_orders(line_orders *orders, int side, int group, line_order order, int place) {
    if (place == side)
        orders->all[orders->count++] = order;
    for (uint8_t line = 0; line < side && place < side; line++) {
        if (memchr(order.lines, line, (size_t)place) ||
            (place % group && line / group != order.lines[place - 1] / group))
            continue;
        order.lines[place] = line;
        list_orders(orders, side, group, order, place + 1);
    }
}

/* Replaces `best` if this arrangement, with digits named in order of appearance, is smaller. */
static void try_arrangement(const sudoku_grid *grid, const uint8_t *rows, const uint8_t *columns,
                            bool transposed, sudoku_grid *best) {
    const int side = grid->shape.side;
    uint8_t names[10] = {0}, names_given = 0, *cell = best->cells;
    bool smaller = false;
    for (const uint8_t *row = rows; row < rows + side; row++) {
        for (const uint8_t *column = columns; column < columns + side; column++, cell++) {
            const int digit =
                grid->cells[transposed ? *column * side + *row : *row * side + *column];
            if (digit && !names[digit])
                names[digit] = ++names_given;
            if (!smaller && names[digit] > *cell)
                return;
            smaller |= names[digit] < *cell;
            *cell = names[digit];
        }
    }
}

static sudoku_grid exhaustive_form(const sudoku_grid *grid) {
    const sudoku_shape shape = grid->shape;
    line_orders rows = {0}, columns = {0};
    list_orders(&rows, shape.side, shape.height, (line_order){{0}}, 0);
    list_orders(&columns, shape.side, shape.width, (line_order){{0}}, 0);
    sudoku_grid best = {shape, {10}};
    for (int r = 0; r < rows.count; r++) {
        for (int c = 0; c < columns.count; c++) {
            try_arrangement(grid, rows.all[r].lines, columns.all[c].lines, false, &best);
            if (shape.height == shape.width)
                try_arrangement(grid, rows.all[r].lines, columns.all[c].lines, true, &best);
        }
    }
    return best;
}

static sudoku_grid form_of(const sudoku_grid *grid) {
    sudoku_grid form;
    CHECK_ON(line_of(grid).text, sudoku_canonicalize(grid, &form));
    return form;
}

static void check_form(const sudoku_grid *grid) {
    const sudoku_grid form = form_of(grid), expected = exhaustive_form(grid);
    CHECK_ON(line_of(grid).text, same_grid(&form, &expected));
}

static void forms_match_the_exhaustive_search(void) {
    static const int clue_counts[] = {3, 6, 9, 12, 17, 22, 28, 36, 50, 65, 74, 79, 80, 81};
    generator random = {14};
    for (int i = 0; i < COUNT_OF(clue_counts) + SYMMETRIC_GRID_COUNT; i++) {
        sudoku_grid grid = random_solution(&random);
        grid = i < COUNT_OF(clue_counts) ? random_subset(&random, &grid, clue_counts[i])
                                         : grid_from(symmetric_grids[i - COUNT_OF(clue_counts)]);
        check_form(&grid);
    }
}

static void disguises_share_a_form_that_is_its_own(void) {
    generator random = {15};
    for (int i = 0; i < 6000; i++) {
        const sudoku_grid whole = i % 3 ? random_solution(&random)
                                        : grid_from(symmetric_grids[i / 3 % SYMMETRIC_GRID_COUNT]);
        const sudoku_grid grid = random_subset(&random, &whole, i % 82);
        const sudoku_grid disguise = random_disguise(&random, &grid);
        const sudoku_grid form = form_of(&grid), other = form_of(&disguise), again = form_of(&form);
        CHECK_ON(line_of(&grid).text, same_grid(&form, &other) && same_grid(&form, &again));
        CHECK_ON(line_of(&grid).text, sudoku_count_clues(&form) == sudoku_count_clues(&grid) &&
                                          !reference_bad_units(&form));
    }
}

/* Digits put down at random, avoiding only conflicts. */
static sudoku_grid scattered(generator *random, sudoku_shape shape, int tries) {
    sudoku_grid grid = {.shape = shape};
    for (; tries > 0; tries--) {
        uint8_t *cell = &grid.cells[random_below(random, cells_in(shape))];
        const uint8_t before = *cell;
        *cell = (uint8_t)(1 + random_below(random, shape.side));
        if (has_units(sudoku_find_bad_units(&grid)))
            *cell = before;
    }
    return grid;
}

/* Some rows and columns of a full grid whose rows are shifts of one another: rich in ties. */
static sudoku_grid shifted_rows(sudoku_shape shape, int rows, int columns) {
    sudoku_grid grid = {.shape = shape};
    for (int cell = 0; cell < cells_in(shape); cell++) {
        const int row = cell / shape.side, column = cell % shape.side;
        const int shift = row % shape.height * shape.width + row / shape.height;
        if (rows >> row & columns >> column & 1)
            grid.cells[cell] = (uint8_t)(1 + (column + shift) % shape.side);
    }
    return grid;
}

static void small_forms_match_the_exhaustive_search(void) {
    generator random = {16};
    for (int s = 0; s < COUNT_OF(small_shapes); s++) {
        const sudoku_shape shape = small_shapes[s];
        const int all = (1 << shape.side) - 1, rounds = shape.side == 8 ? 16 : 300;
        for (int i = 0; i < rounds; i++) {
            const int rows = i & 1 ? random_below(&random, all) : all;
            const int columns = i & 2 ? random_below(&random, all) : all;
            const sudoku_grid regular = shifted_rows(shape, rows, columns);
            const sudoku_grid irregular = scattered(&random, shape, i % 16 * (i % 16));
            check_form(&regular);
            check_form(&irregular);
        }
    }
}

static void the_288_full_4x4_grids_have_two_forms(void) {
    line_orders rows = {0};
    list_orders(&rows, 4, 4, (line_order){{0}}, 0);
    int first = 0, second = 0;
    for (int i = 0; i < 24 * 24 * 24 * 24; i++) {
        const int picks[4] = {i % 24, i / 24 % 24, i / 24 / 24 % 24, i / 24 / 24 / 24};
        sudoku_grid grid = {.shape = {4, 2, 2, NULL}}, form;
        for (int cell = 0; cell < 16; cell++)
            grid.cells[cell] = (uint8_t)(1 + rows.all[picks[cell / 4]].lines[cell % 4]);
        if (!sudoku_canonicalize(&grid, &form))
            continue;
        const bool is_first = strcmp(line_of(&form).text, "1234341221434321") == 0;
        CHECK(is_first || strcmp(line_of(&form).text, "1234341223414123") == 0);
        ++*(is_first ? &first : &second);
    }
    CHECK(first == 96 && second == 192);
}

static void bad_units_and_large_grids_have_no_form(void) {
    sudoku_grid form;
    for (int s = 0; s < COUNT_OF(small_shapes); s++) {
        sudoku_grid grid = {small_shapes[s], {1}};
        grid.cells[cell_in(grid.shape, (unit_id){SUDOKU_IN_SQUARE, 0}, grid.shape.side - 1)] = 1;
        CHECK(!sudoku_canonicalize(&grid, &form));
    }
    CHECK(!sudoku_canonicalize(&(sudoku_grid){.shape = {10, 2, 5, NULL}}, &form));
}

int main(void) {
    RUN(forms_match_the_exhaustive_search);
    RUN(disguises_share_a_form_that_is_its_own);
    RUN(small_forms_match_the_exhaustive_search);
    RUN(the_288_full_4x4_grids_have_two_forms);
    RUN(bad_units_and_large_grids_have_no_form);
}
