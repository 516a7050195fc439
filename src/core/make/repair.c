/* Finds the typo: every change of one digit that leaves a grid with exactly one completion. */
#include "core/make/make.h"

#include "core/check/check.h"

/* Whether blanking the cell leaves a grid that can be completed; if not, no digit there can help.
 */
static int64_t could_be_typo(const sudoku_repairs *repairs, const sudoku_stop *stop) {
    if (!repairs->grid.cells[repairs->cell] || (repairs->bad_units & ~units_of(repairs->cell)))
        return 0;
    if (sudoku_should_stop(stop)) /* each search may be too short to ask */
        return SUDOKU_COUNT_STOPPED;
    sudoku_grid blanked = repairs->grid;
    blanked.cells[repairs->cell] = 0;
    return sudoku_count_completions(&blanked, 1, NULL, stop);
}

/* The digits that no other cell of the cell's units holds. */
static unsigned free_digits(const sudoku_grid *grid, int cell) {
    unsigned taken = 0; /* the cell's own digit counts as taken, as it is no change */
    for (uint32_t units = units_of(cell); units; units &= units - 1) {
        for (int place = 0; place < 9; place++)
            taken |= 1U << grid->cells[cell_of(sudoku_first_unit(units), place)];
    }
    return EVERY_DIGIT & ~taken;
}

void sudoku_repairs_start(sudoku_repairs *repairs, const sudoku_grid *grid) {
    *repairs = (sudoku_repairs){.grid = *grid, .bad_units = sudoku_find_bad_units(grid)};
}

/* Moves to the next cell that is worth changing. */
static sudoku_progress next_suspect(sudoku_repairs *repairs, const sudoku_stop *stop) {
    if (repairs->cells_tried == 0 && !repairs->bad_units) {
        const int64_t completions = sudoku_count_completions(&repairs->grid, 1, NULL, stop);
        if (completions != 0) /* nothing is broken */
            return completions == SUDOKU_COUNT_STOPPED ? SUDOKU_STOPPED : SUDOKU_DONE;
    }
    while (repairs->cells_tried < SUDOKU_CELLS) {
        repairs->cell = (int)repairs->cells_tried++;
        const int64_t verdict = could_be_typo(repairs, stop);
        if (verdict != 0) {
            repairs->digits_left = free_digits(&repairs->grid, repairs->cell);
            return verdict == SUDOKU_COUNT_STOPPED ? SUDOKU_STOPPED : SUDOKU_ROW;
        }
    }
    return SUDOKU_DONE;
}

sudoku_progress sudoku_repairs_next(sudoku_repairs *repairs, const sudoku_stop *stop) {
    for (;;) {
        while (!repairs->digits_left) {
            const sudoku_progress progress = next_suspect(repairs, stop);
            if (progress != SUDOKU_ROW)
                return progress;
        }
        repairs->repaired = repairs->grid;
        repairs->repaired.cells[repairs->cell] = (uint8_t)__builtin_ctz(repairs->digits_left);
        repairs->digits_left &= repairs->digits_left - 1;
        const int64_t completions = sudoku_count_completions(&repairs->repaired, 2, NULL, stop);
        if (completions == 1 || completions == SUDOKU_COUNT_STOPPED)
            return completions == 1 ? SUDOKU_ROW : SUDOKU_STOPPED;
    }
}
