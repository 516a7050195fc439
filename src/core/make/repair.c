/* Finds the typo: every change of one digit that leaves a grid with exactly one completion. */
#include "core/make/make.h"

SHAPE_INLINE bool is_in_all(sudoku_shape shape, unit_set units, int cell) {
    for (unit_kind kind = 0; kind <= SUDOKU_IN_SQUARE; kind++)
        units.of_kind[kind] &= ~(1U << unit_around(shape, kind, cell).index);
    return !has_units(units);
}

/* Counts, up to one, the completions with the cell blank. With none, no digit there can help. */
static int64_t could_be_typo(sudoku_repairs *repairs, const sudoku_solver *solver) {
    const sudoku_grid *grid = &repairs->grid;
    if (!grid->cells[repairs->cell] ||
        !FOR_SHAPE(grid->shape, is_in_all, repairs->bad_units, repairs->cell))
        return 0;
    if (sudoku_should_stop(solver->stop)) /* each search may be too short to ask */
        return SUDOKU_COUNT_STOPPED;
    copy_grid(&repairs->repaired, grid);
    repairs->repaired.cells[repairs->cell] = 0;
    return sudoku_count_completions(solver, &repairs->repaired, 1, NULL);
}

/* The digits that no other cell of the cell's units holds. */
SHAPE_INLINE uint32_t free_digits(sudoku_shape shape, const uint8_t *cells, int cell) {
    uint32_t taken = 0; /* the cell's own digit counts as taken, as it is no change */
    for (unit_kind kind = 0; kind <= SUDOKU_IN_SQUARE; kind++) {
        const unit_id unit = unit_around(shape, kind, cell);
        for (int place = 0; place < shape.side; place++)
            taken |= 1U << cells[cell_in(shape, unit, place)];
    }
    return every_digit_of(shape) & ~taken;
}

void sudoku_repairs_start(sudoku_repairs *repairs, const sudoku_grid *grid) {
    copy_grid(&repairs->grid, grid);
    repairs->bad_units = sudoku_find_bad_units(grid);
    repairs->cells_tried = 0;
    repairs->digits_left = 0;
}

/* Moves to the next cell that is worth changing. */
static sudoku_outcome next_suspect(sudoku_repairs *repairs, const sudoku_solver *solver) {
    const sudoku_grid *grid = &repairs->grid;
    if (repairs->cells_tried == 0 && !has_units(repairs->bad_units)) {
        const int64_t completions = sudoku_count_completions(solver, grid, 1, NULL);
        if (completions != 0) /* nothing is broken */
            return ending_of(completions);
    }
    while (repairs->cells_tried < cells_in(grid->shape)) {
        repairs->cell = repairs->cells_tried++;
        const int64_t verdict = could_be_typo(repairs, solver);
        if (verdict != 0) {
            repairs->digits_left = FOR_SHAPE(grid->shape, free_digits, grid->cells, repairs->cell);
            return verdict < 0 ? ending_of(verdict) : SUDOKU_OK;
        }
    }
    return SUDOKU_NONE;
}

sudoku_outcome sudoku_repairs_next(sudoku_repairs *repairs, const sudoku_solver *solver) {
    for (;;) {
        while (!repairs->digits_left) {
            const sudoku_outcome outcome = next_suspect(repairs, solver);
            if (outcome != SUDOKU_OK)
                return outcome;
        }
        repairs->repaired.cells[repairs->cell] = (uint8_t)__builtin_ctz(repairs->digits_left);
        repairs->digits_left &= repairs->digits_left - 1;
        const int64_t completions = sudoku_count_completions(solver, &repairs->repaired, 2, NULL);
        if (completions == 1 || completions < 0)
            return completions == 1 ? SUDOKU_OK : ending_of(completions);
    }
}
