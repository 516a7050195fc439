/* Repairs against trying every change with the plain solver. */
#include "core/make/make.h"
#include "support/check.h"
#include "support/random.h"
#include "support/reference.h"

static int check_repairs(const sudoku_grid *grid) {
    const bool is_broken = reference_count(grid, 1, NULL) == 0;
    sudoku_repairs repairs;
    sudoku_repairs_start(&repairs, grid);
    int count = 0;
    for (int change = 0; change < SUDOKU_CELLS * 9 && is_broken; change++) {
        const int cell = change / 9;
        sudoku_grid changed = *grid;
        changed.cells[cell] = (uint8_t)(1 + change % 9);
        if (!grid->cells[cell] || reference_count(&changed, 2, NULL) != 1)
            continue;
        CHECK_ON(line_of(grid).text, sudoku_repairs_next(&repairs, &unhurried) == SUDOKU_OK);
        CHECK_ON(line_of(grid).text,
                 repairs.cell == cell && same_grid(&repairs.repaired, &changed));
        count++;
    }
    CHECK_ON(line_of(grid).text, sudoku_repairs_next(&repairs, &unhurried) == SUDOKU_NONE);
    return count;
}

static void repairs_are_exactly_the_changes_that_work(void) {
    generator random = {16};
    int with_one = 0, with_several = 0, without_conflict = 0;
    for (int i = 0; i < 700; i++) {
        sudoku_grid grid = random_grid(&random, 30);
        if (i % 5 == 0)
            grid.cells[i % SUDOKU_CELLS] = (uint8_t)(1 + i % 9);
        const int count = check_repairs(&grid);
        with_one += count == 1;
        with_several += count > 1;
        without_conflict += count > 0 && !reference_bad_units(&grid);
    }
    CHECK(with_one > 50 && with_several > 2 && without_conflict > 2);
}

static bool always(void *context) {
    (void)context;
    return true;
}

static void the_search_stops_when_told(void) {
    const sudoku_grid grid = grid_from(stalling_grids[0]);
    sudoku_repairs repairs;
    sudoku_repairs_start(&repairs, &grid);
    CHECK(sudoku_repairs_next(&repairs, &(sudoku_solver){.stop = &(sudoku_stop){always, NULL}}) ==
          SUDOKU_STOPPED);
}

int main(void) {
    RUN(repairs_are_exactly_the_changes_that_work);
    RUN(the_search_stops_when_told);
}
