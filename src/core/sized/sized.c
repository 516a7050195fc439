/* Chooses the search for a count. */
#include "core/sized/small.h"

static int64_t count_by_learning(const sudoku_solver *solver, const sudoku_grid *grid,
                                 sudoku_ban ban, int64_t limit, sudoku_grid *last) {
    sudoku_learner *learner = sudoku_borrow(solver->lend, sudoku_learner_size(grid->shape));
    if (!learner)
        return SUDOKU_COUNT_FAILED;
    sudoku_learner_start(learner, grid, ban);
    int64_t found = 0;
    sudoku_progress progress = SUDOKU_ROW;
    while (found < limit && progress == SUDOKU_ROW) {
        progress = sudoku_learner_next(learner, last, solver->stop);
        found += progress == SUDOKU_ROW;
    }
    sudoku_give_back(solver->lend, learner);
    return progress == SUDOKU_STOPPED ? SUDOKU_COUNT_STOPPED : found;
}

int64_t sudoku_count_sized(const sudoku_solver *solver, const sudoku_grid *grid, sudoku_ban ban,
                           int64_t limit, sudoku_grid *last) {
    if (grid->shape.side <= MOST_SMALL_SIDE) {
        const int64_t found = sudoku_count_small(grid, ban, limit, last, solver->stop);
        if (found != COUNT_STALLED)
            return found;
    }
    return count_by_learning(solver, grid, ban, limit, last);
}
