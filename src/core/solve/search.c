/* The ways into the solver: count completions, or take them one at a time. */
#include "core/solve/search.h"

int64_t sudoku_count_with_ban(const sudoku_solver *solver, const sudoku_grid *grid, sudoku_ban ban,
                              int64_t limit, sudoku_grid *last) {
    _Alignas(32) sudoku_search search;
    return FASTEST(sudoku_explore)(&search,
                                   &(search_request){grid, limit, last, solver->stop, ban});
}

size_t sudoku_search_size(sudoku_shape shape) {
    (void)shape;
    return sizeof(sudoku_search);
}

void sudoku_search_start(sudoku_search *search, const sudoku_grid *grid) {
    FASTEST(sudoku_explore)(search, &(search_request){.start = grid});
}

sudoku_progress sudoku_search_next(sudoku_search *search, sudoku_grid *completion,
                                   const sudoku_stop *stop) {
    const int64_t found = FASTEST(sudoku_explore)(
        search, &(search_request){NULL, 1, completion, stop, SUDOKU_NO_BAN});
    if (found == SUDOKU_COUNT_STOPPED)
        return SUDOKU_STOPPED;
    return found ? SUDOKU_ROW : SUDOKU_DONE;
}
