/* Finds the disguise that gives a grid its minlex form. */
#include "core/symmetry/minlex.h"

#include <string.h>

/* Whether the row of the form can come from the source's row there, with more names given. */
static bool name_row(sudoku_disguise *disguise, const sudoku_grid *grid, const sudoku_grid *form,
                     int row) {
    for (int cell = row * 9; cell < row * 9 + 9; cell++) {
        const uint8_t digit = grid->cells[sudoku_source_cell(disguise, cell)],
                      name = form->cells[cell];
        if (digit && name && !disguise->names[digit] &&
            !memchr(disguise->names, name, sizeof disguise->names))
            disguise->names[digit] = name;
        if (disguise->names[digit] != name || (digit && !name))
            return false;
    }
    return true;
}

/* With the columns in order, finds the rows from `row` on. */
/* NOLINTNEXTLINE(misc-no-recursion): nine deep */
static bool find_rows(sudoku_disguise *disguise, const sudoku_grid *grid, const sudoku_grid *form,
                      int row) {
    for (uint8_t source = 0; source < 9 && row < 9; source++) {
        if (memchr(disguise->rows, source, (size_t)row) ||
            (row % 3 && source / 3 != disguise->rows[row - 1] / 3))
            continue;
        sudoku_disguise trial = *disguise;
        trial.rows[row] = source;
        if (name_row(&trial, grid, form, row) && find_rows(&trial, grid, form, row + 1)) {
            *disguise = trial;
            return true;
        }
    }
    return row == 9;
}

sudoku_disguise sudoku_minlex_disguise(const sudoku_grid *grid) {
    sudoku_grid form;
    sudoku_disguise disguise = {.shape = SUDOKU_CLASSIC};
    sudoku_find_minlex(grid, &form, &disguise);
    find_rows(&disguise, grid, &form, 0);
    uint8_t unused = 1; /* digits that the grid lacks take the names that are left */
    for (int digit = 1; digit <= 9; digit++) {
        while (!disguise.names[digit] && memchr(disguise.names, unused, sizeof disguise.names))
            unused++;
        disguise.names[digit] = disguise.names[digit] ? disguise.names[digit] : unused;
    }
    return disguise;
}
