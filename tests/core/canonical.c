/* The minlex form against a search of all 3,359,232 arrangements, and against itself in disguise.
 */
#include "core/symmetry/symmetry.h"
#include "support/check.h"
#include "support/random.h"
#include "support/reference.h"

enum { LINE_ORDERS = 6 * 6 * 6 * 6 };

static void list_line_orders(int orders[LINE_ORDERS][9]) {
    static const int three[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                    {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    for (int i = 0; i < LINE_ORDERS; i++) {
        const int within[3] = {i % 6, i / 6 % 6, i / 36 % 6};
        for (int line = 0; line < 9; line++)
            orders[i][line] = 3 * three[i / 216][line / 3] + three[within[line / 3]][line % 3];
    }
}

/* Replaces `best` if this arrangement, with digits named in order of appearance, is smaller. */
static void try_arrangement(const sudoku_grid *grid, const int *rows, const int *columns,
                            bool transposed, sudoku_grid *best) {
    uint8_t names[10] = {0}, names_given = 0;
    bool smaller = false;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const int row = rows[cell / 9], column = columns[cell % 9];
        const int digit = grid->cells[transposed ? column * 9 + row : row * 9 + column];
        if (digit && !names[digit])
            names[digit] = ++names_given;
        if (!smaller && names[digit] > best->cells[cell])
            return;
        smaller |= names[digit] < best->cells[cell];
        best->cells[cell] = names[digit];
    }
}

static sudoku_grid exhaustive_form(const sudoku_grid *grid) {
    static int orders[LINE_ORDERS][9];
    list_line_orders(orders);
    sudoku_grid best = {SUDOKU_CLASSIC, {10}};
    for (int i = 0; i < 2 * LINE_ORDERS * LINE_ORDERS; i++)
        try_arrangement(grid, orders[i / 2 / LINE_ORDERS], orders[i / 2 % LINE_ORDERS], i % 2,
                        &best);
    return best;
}

static sudoku_grid form_of(const sudoku_grid *grid) {
    sudoku_grid form;
    CHECK_ON(line_of(grid).text, sudoku_canonicalize(grid, &form));
    return form;
}

static void forms_match_the_exhaustive_search(void) {
    static const int clue_counts[] = {3, 6, 9, 12, 17, 22, 28, 36, 50, 65, 74, 79, 80, 81};
    generator random = {14};
    for (int i = 0; i < COUNT_OF(clue_counts) + SYMMETRIC_GRID_COUNT; i++) {
        sudoku_grid grid = random_solution(&random);
        grid = i < COUNT_OF(clue_counts) ? random_subset(&random, &grid, clue_counts[i])
                                         : grid_from(symmetric_grids[i - COUNT_OF(clue_counts)]);
        const sudoku_grid form = form_of(&grid), expected = exhaustive_form(&grid);
        CHECK_TEXT(line_of(&form).text, line_of(&expected).text);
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

int main(void) {
    RUN(forms_match_the_exhaustive_search);
    RUN(disguises_share_a_form_that_is_its_own);
}
