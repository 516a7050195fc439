/* Marks an answer cell by cell, against the one solution of its puzzle. */
#include "core/check/check.h"

int64_t sudoku_count_as_completion(const sudoku_solver *solver, const sudoku_grid *answer,
                                   const sudoku_grid *puzzle) {
    for (int cell = 0; cell < cells_in(solver->shape); cell++) {
        if (!answer->cells[cell] || loses_clue(answer, puzzle, cell))
            return 0;
    }
    return solver->count(solver, answer, SUDOKU_NO_BAN, 1, NULL);
}

sudoku_progress sudoku_first_mistake(sudoku_marking *marking, const sudoku_solver *solver) {
    const sudoku_reading *answer = &marking->answer, *puzzle = &marking->puzzle;
    marking->shape = solver->shape;
    marking->kind = SUDOKU_UNMARKABLE;
    marking->cell = -1;
    if (answer->fault.kind || puzzle->fault.kind)
        return SUDOKU_ROW;
    const int64_t fits = sudoku_count_as_completion(solver, &answer->grid, &puzzle->grid);
    if (fits != 0)
        return fits == SUDOKU_COUNT_STOPPED ? SUDOKU_STOPPED : SUDOKU_DONE;
    marking->solutions = solver->count(solver, &puzzle->grid, SUDOKU_NO_BAN, 2, &marking->solution);
    if (marking->solutions != 1)
        return marking->solutions == SUDOKU_COUNT_STOPPED ? SUDOKU_STOPPED : SUDOKU_ROW;
    marking->kind = SUDOKU_WRONG_DIGIT;
    return sudoku_next_mistake(marking);
}

sudoku_progress sudoku_next_mistake(sudoku_marking *marking) {
    while (marking->kind != SUDOKU_UNMARKABLE && ++marking->cell < cells_in(marking->shape)) {
        const int found = marking->answer.grid.cells[marking->cell];
        if (found == marking->solution.cells[marking->cell])
            continue;
        if (marking->puzzle.grid.cells[marking->cell])
            marking->kind = SUDOKU_LOST_CLUE;
        else
            marking->kind = found ? SUDOKU_WRONG_DIGIT : SUDOKU_LEFT_BLANK;
        return SUDOKU_ROW;
    }
    return SUDOKU_DONE;
}
