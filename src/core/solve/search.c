/* The ways into the solver: count completions, or take them one at a time. */
#include "core/solve/search.h"

#include "core/sized/sized.h"

static int64_t count_classic(const sudoku_solver *solver, const sudoku_grid *grid, sudoku_ban ban,
                             int64_t limit, sudoku_grid *last) {
    _Alignas(32) sudoku_search search;
    return FASTEST(sudoku_explore)(&search,
                                   &(search_request){grid, limit, last, solver->stop, ban});
}

int64_t sudoku_count_with_ban(const sudoku_solver *solver, const sudoku_grid *grid, sudoku_ban ban,
                              int64_t limit, sudoku_grid *last) {
    return is_classic(grid->shape) ? count_classic(solver, grid, ban, limit, last)
                                   : sudoku_count_sized(solver, grid, ban, limit, last);
}

/* At other shapes, the memory of a search holds a learner. */
size_t sudoku_search_size(sudoku_shape shape) {
    return is_classic(shape) ? sizeof(sudoku_search) : sudoku_learner_size(shape);
}

void sudoku_search_start(sudoku_search *search, const sudoku_grid *grid) {
    if (is_classic(grid->shape))
        FASTEST(sudoku_explore)(search, &(search_request){.start = grid});
    else
        sudoku_learner_start((sudoku_learner *)search, grid, SUDOKU_NO_BAN);
}

sudoku_progress sudoku_search_next(sudoku_search *search, sudoku_grid *completion,
                                   const sudoku_stop *stop) {
    if (!is_classic(completion->shape))
        return sudoku_learner_next((sudoku_learner *)search, completion, stop);
    const int64_t found = FASTEST(sudoku_explore)(
        search, &(search_request){NULL, 1, completion, stop, SUDOKU_NO_BAN});
    if (found == SUDOKU_COUNT_STOPPED)
        return SUDOKU_STOPPED;
    return found ? SUDOKU_ROW : SUDOKU_DONE;
}
