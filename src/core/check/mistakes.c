/* Marks an answer cell by cell, against the one solution of its puzzle. */
#include "core/check/check.h"

sudoku_outcome sudoku_first_mistake(sudoku_marking *marking, const sudoku_solver *solver) {
    const sudoku_reading *answer = &marking->answer, *puzzle = &marking->puzzle;
    marking->kind = SUDOKU_UNMARKABLE;
    marking->cell = -1;
    if (answer->fault.kind || puzzle->fault.kind)
        return SUDOKU_OK;
    if (sudoku_is_completion(&answer->grid, &puzzle->grid))
        return SUDOKU_NONE;
    marking->solutions = sudoku_count_completions(solver, &puzzle->grid, 2, &marking->solution);
    if (marking->solutions != 1)
        return marking->solutions < 0 ? ending_of(marking->solutions) : SUDOKU_OK;
    marking->kind = SUDOKU_WRONG_DIGIT;
    return sudoku_next_mistake(marking);
}

sudoku_outcome sudoku_next_mistake(sudoku_marking *marking) {
    while (marking->kind != SUDOKU_UNMARKABLE &&
           ++marking->cell < cells_in(marking->solution.shape)) {
        const int found = marking->answer.grid.cells[marking->cell];
        if (found == marking->solution.cells[marking->cell])
            continue;
        if (marking->puzzle.grid.cells[marking->cell])
            marking->kind = SUDOKU_LOST_CLUE;
        else
            marking->kind = found ? SUDOKU_WRONG_DIGIT : SUDOKU_LEFT_BLANK;
        return SUDOKU_OK;
    }
    return SUDOKU_NONE;
}
