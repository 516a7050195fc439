/* The ways into the solver: count completions, or take them one at a time. */
#include "core/solve/search.h"

#include "core/solve/ruled/ruled.h"
#include "core/solve/sized/sized.h"
#include "core/solve/sized/small.h"

/* The memory of a search holds the state of one of these. */
typedef enum { BY_VECTORS, BY_RULES, BY_LEARNING } method;

static method method_for(sudoku_shape shape) {
    if (shape.side == 9 && shape.height == 3 &&
        !(shape.rules && (shape.rules->named & ~(unsigned)RULES_OF_DIGITS)))
        return BY_VECTORS;
    return shape.rules && shape.side <= MOST_RULED_SIDE ? BY_RULES : BY_LEARNING;
}

size_t sudoku_search_size(sudoku_shape shape) {
    switch (method_for(shape)) {
    case BY_VECTORS: return sizeof(sudoku_search);
    case BY_RULES: return sizeof(ruled_search);
    default: return sudoku_learner_size(shape);
    }
}

static void start_with_ban(sudoku_search *search, const sudoku_grid *grid, sudoku_ban ban) {
    switch (method_for(grid->shape)) {
    case BY_VECTORS: FASTEST(sudoku_explore)(search, &(search_request){.start = grid}); break;
    case BY_RULES: sudoku_ruled_start((ruled_search *)search, grid, ban); break;
    default: sudoku_learner_start((sudoku_learner *)search, grid, ban);
    }
}

void sudoku_search_start(sudoku_search *search, const sudoku_grid *grid) {
    start_with_ban(search, grid, SUDOKU_NO_BAN);
}

static sudoku_outcome find_next(sudoku_search *search, method how, sudoku_grid *completion,
                                const sudoku_solver *solver) {
    if (how == BY_RULES)
        return sudoku_ruled_next((ruled_search *)search, completion, solver);
    if (how == BY_LEARNING)
        return sudoku_learner_next((sudoku_learner *)search, completion, solver->stop);
    const int64_t found = FASTEST(sudoku_explore)(
        search, &(search_request){NULL, 1, completion, solver->stop, SUDOKU_NO_BAN});
    if (found == SUDOKU_COUNT_STOPPED)
        return SUDOKU_STOPPED;
    return found ? SUDOKU_OK : SUDOKU_NONE;
}

sudoku_outcome sudoku_search_next(sudoku_search *search, sudoku_grid *completion,
                                  const sudoku_solver *solver) {
    return find_next(search, method_for(completion->shape), completion, solver);
}

/* ---- Counting ---- */

static int64_t count_by_vectors(const sudoku_solver *solver, const sudoku_grid *grid,
                                sudoku_ban ban, int64_t limit, sudoku_grid *last) {
    _Alignas(32) sudoku_search search;
    return FASTEST(sudoku_explore)(&search,
                                   &(search_request){grid, limit, last, solver->stop, ban});
}

static int64_t count_one_by_one(const sudoku_solver *solver, const sudoku_grid *grid,
                                sudoku_ban ban, int64_t limit, sudoku_grid *last) {
    sudoku_search *search = sudoku_borrow(solver->lend, sudoku_search_size(grid->shape));
    if (!search)
        return SUDOKU_COUNT_FAILED;
    start_with_ban(search, grid, ban);
    const method how = method_for(grid->shape);
    int64_t found = 0;
    sudoku_outcome outcome = SUDOKU_OK;
    while (found < limit && outcome == SUDOKU_OK) {
        outcome = find_next(search, how, last, solver);
        found += outcome == SUDOKU_OK;
    }
    sudoku_give_back(solver->lend, search);
    if (has_given_up(outcome))
        return outcome == SUDOKU_STOPPED ? SUDOKU_COUNT_STOPPED : SUDOKU_COUNT_FAILED;
    return found;
}

/* Apart, so that a classic 9x9 pays for none of it. */
__attribute__((noinline)) static int64_t count_other(const sudoku_solver *solver,
                                                     const sudoku_grid *grid, sudoku_ban ban,
                                                     int64_t limit, sudoku_grid *last) {
    const sudoku_shape shape = grid->shape;
    if (method_for(shape) == BY_VECTORS)
        return count_by_vectors(solver, grid, ban, limit, last);
    const int64_t found = shape.side <= MOST_SMALL_SIDE && !shape.rules && !is_jigsaw(shape)
                              ? sudoku_count_small(grid, ban, limit, last, solver->stop)
                              : COUNT_STALLED;
    return found == COUNT_STALLED ? count_one_by_one(solver, grid, ban, limit, last) : found;
}

int64_t sudoku_count_with_ban(const sudoku_solver *solver, const sudoku_grid *grid, sudoku_ban ban,
                              int64_t limit, sudoku_grid *last) {
    return is_classic(grid->shape) ? count_by_vectors(solver, grid, ban, limit, last)
                                   : count_other(solver, grid, ban, limit, last);
}
