/* Finds a hint. What is wrong comes first, since any deduction from it might be wrong too. */
#include "core/logic/hints.h"

static bool is_at_fault(const sudoku_hint *hint, int cell) {
    const sudoku_marking *marking = &hint->marking;
    const int found = marking->answer.grid.cells[cell], right = marking->solution.cells[cell];
    if (hint->kind == SUDOKU_HINT_NOTE)
        return !found && !(hint->notes[cell] >> right & 1);
    return found != right && (found || marking->puzzle.grid.cells[cell]);
}

static sudoku_outcome find_step(sudoku_hint *hint, const sudoku_solver *solver) {
    const sudoku_grid *game = &hint->marking.answer.grid, *solution = &hint->marking.solution;
    if (!is_classic(game->shape)) {
        hint->placement = sudoku_find_placement(game, solution, hint->notes);
        hint->cell = hint->placement.cell;
        return SUDOKU_OK;
    }
    hint->steps = sudoku_open_steps(game, solution, hint->notes, solver->lend, solver->stop);
    const sudoku_outcome outcome =
        hint->steps ? sudoku_next_step(hint->steps, &hint->step) : SUDOKU_FAILED;
    hint->cell = outcome == SUDOKU_OK ? hint->step->deduction.cell : NO_PLACEMENT;
    return outcome;
}

sudoku_outcome sudoku_find_hint(sudoku_hint *hint, const sudoku_solver *solver) {
    sudoku_marking *marking = &hint->marking;
    hint->kind = SUDOKU_HINT_GRID;
    hint->cell = NO_PLACEMENT;
    hint->steps = NULL;
    hint->step = NULL;
    if (!marking->answer.fault.kind && !marking->puzzle.fault.kind &&
        marking->puzzle.grid.shape.rules)
        return SUDOKU_NONE;
    const sudoku_outcome outcome = sudoku_first_mistake(marking, solver);
    if (outcome != SUDOKU_OK || marking->kind == SUDOKU_UNMARKABLE || hint->flaw_of_notes.kind)
        return outcome;
    for (hint->kind = SUDOKU_HINT_MISTAKE; hint->kind < SUDOKU_HINT_STEP; hint->kind++) {
        for (hint->cell = 0; hint->cell < cells_in(marking->solution.shape); hint->cell++) {
            if (is_at_fault(hint, hint->cell))
                return SUDOKU_OK;
        }
    }
    return find_step(hint, solver);
}

bool sudoku_is_in_pattern(const sudoku_hint *hint, int cell) {
    const sudoku_placement *single = &hint->placement;
    if (hint->kind != SUDOKU_HINT_STEP)
        return is_at_fault(hint, cell);
    return single->technique != LAST_CELL && single->technique != HIDDEN_SINGLE
               ? cell == single->cell
               : unit_around(hint->marking.solution.shape, single->unit.kind, cell).index ==
                     single->unit.index;
}
