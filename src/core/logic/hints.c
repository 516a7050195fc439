/* What is wrong comes first, since any deduction from it might be wrong too. */
#include "core/logic/hints.h"

bool sudoku_is_at_fault(const sudoku_hint *hint, int cell) {
    const sudoku_marking *marking = &hint->marking;
    const int found = marking->answer.grid.cells[cell], right = marking->solution.cells[cell];
    if (hint->kind == SUDOKU_HINT_NOTE)
        return !found && !(hint->notes[cell] >> right & 1);
    return found != right && (found || marking->puzzle.grid.cells[cell]);
}

static sudoku_progress find_step(sudoku_hint *hint, const sudoku_solver *solver) {
    const sudoku_grid *game = &hint->marking.answer.grid, *solution = &hint->marking.solution;
    if (!is_classic(game->shape)) {
        hint->placement = sudoku_find_placement(game, solution, hint->notes);
        hint->cell = hint->placement.cell;
        return SUDOKU_ROW;
    }
    hint->steps = sudoku_open_steps(game, solution, hint->notes, solver->lend, solver->stop);
    const sudoku_progress progress =
        hint->steps ? sudoku_next_step(hint->steps, &hint->step) : SUDOKU_FAILED;
    hint->cell = progress == SUDOKU_ROW ? hint->step->deduction.cell : NO_PLACEMENT;
    return progress;
}

sudoku_progress sudoku_find_hint(sudoku_hint *hint, const sudoku_solver *solver) {
    sudoku_marking *marking = &hint->marking;
    hint->kind = SUDOKU_HINT_GRID;
    hint->cell = NO_PLACEMENT;
    hint->steps = NULL;
    hint->step = NULL;
    if (!marking->answer.fault.kind && !marking->puzzle.fault.kind &&
        marking->puzzle.grid.shape.rules)
        return SUDOKU_DONE;
    const sudoku_progress progress = sudoku_first_mistake(marking, solver);
    if (progress != SUDOKU_ROW || marking->kind == SUDOKU_UNMARKABLE || hint->flaw_of_notes.kind)
        return progress;
    for (hint->kind = SUDOKU_HINT_MISTAKE; hint->kind < SUDOKU_HINT_STEP; hint->kind++) {
        for (hint->cell = 0; hint->cell < cells_in(marking->solution.shape); hint->cell++) {
            if (sudoku_is_at_fault(hint, hint->cell))
                return SUDOKU_ROW;
        }
    }
    return find_step(hint, solver);
}
