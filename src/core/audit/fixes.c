/* What would mend a finding, and the evidence for an ambiguous puzzle. */
#include "core/audit/audit.h"

enum {
    DIGITS_IN_A_DOUBLE = 15,
    POLLS_FOR_A_QUICK_FIX = 4000, /* about a tenth of a second, and the same on every run */
    MOST_SOLUTIONS = 1000,
    MOST_SOLUTIONS_IF_LARGE = 10, /* each may take a search of its own */
};

bool sudoku_is_rounded(const sudoku_cell *cell) {
    const sudoku_string text = cell->value.text;
    size_t first = 0, last = 0, digits = 0;
    if (cell->value.type != SUDOKU_HOLDS_TEXT || text.size < 2 * DIGITS_IN_A_DOUBLE)
        return false;
    for (size_t at = 0; at < text.size; at++) {
        if (text.bytes[at] < '0' || text.bytes[at] > '9')
            return false;
        if (text.bytes[at] != '0') {
            first = digits++ == 0 ? at : first;
            last = at;
        }
    }
    return digits > 1 && last - first < DIGITS_IN_A_DOUBLE && text.size - last > DIGITS_IN_A_DOUBLE;
}

sudoku_progress sudoku_measure_ambiguity(const sudoku_solver *solver, const sudoku_grid *grid,
                                         sudoku_ambiguity *ambiguity) {
    ambiguity->limit = grid->shape.side <= 9 ? MOST_SOLUTIONS : MOST_SOLUTIONS_IF_LARGE;
    int64_t count = sudoku_count_completions(solver, grid, 1, &ambiguity->first);
    if (count > 0)
        count = sudoku_count_completions(solver, grid, 2, &ambiguity->second);
    if (count > 0)
        count = sudoku_count_completions(solver, grid, ambiguity->limit, NULL);
    ambiguity->count = count;
    return count < 0 ? ending_of(count) : SUDOKU_ROW;
}

/* ---- Fixes ---- */

static const sudoku_grid *stored_solution(const sudoku_finding *finding) {
    return holds_a_grid(finding->solution) ? &finding->solution->reading.grid : NULL;
}

static sudoku_progress find_repair(const sudoku_solver *solver, const sudoku_finding *finding,
                                   sudoku_grid *fix) {
    const sudoku_grid *solution = stored_solution(finding);
    sudoku_repairs repairs;
    sudoku_repairs_start(&repairs, &finding->cell->reading.grid);
    int count = 0;
    sudoku_progress progress;
    while ((progress = sudoku_repairs_next(&repairs, solver)) == SUDOKU_ROW) {
        if (solution && !sudoku_keeps_clues(solution, &repairs.repaired))
            continue;
        if (++count > 1)
            return SUDOKU_DONE;
        copy_grid(fix, &repairs.repaired);
    }
    return progress == SUDOKU_DONE && count == 1 ? SUDOKU_ROW : progress;
}

static sudoku_progress find_any_fix(const sudoku_solver *solver, const sudoku_finding *finding,
                                    sudoku_grid *fix) {
    const sudoku_grid *grid = &finding->cell->reading.grid, *solution = stored_solution(finding);
    switch (finding->kind) {
    case SUDOKU_FOUND_CONFLICT:
    case SUDOKU_FOUND_UNSOLVABLE: return find_repair(solver, finding, fix);
    case SUDOKU_FOUND_MULTIPLE:
        solution = solution && sudoku_is_completion(solution, grid) ? solution : NULL;
        return sudoku_disambiguate(solver, grid, solution, fix);
    case SUDOKU_FOUND_WRONG_SOLUTION: {
        const int64_t count =
            sudoku_count_completions(solver, &finding->puzzle->reading.grid, 2, fix);
        return count == 1 ? SUDOKU_ROW : ending_of(count);
    }
    case SUDOKU_FOUND_ALTERED:
        copy_grid(fix, &finding->puzzle->reading.grid);
        for (int cell = 0; cell < cells_in(grid->shape); cell++)
            fix->cells[cell] = fix->cells[cell] ? fix->cells[cell] : grid->cells[cell];
        return SUDOKU_ROW;
    default: return SUDOKU_DONE;
    }
}

typedef struct {
    const sudoku_stop *stop;
    int polls_left;
} budget;

static bool is_spent(void *context) {
    budget *b = context;
    return sudoku_should_stop(b->stop) || --b->polls_left < 0;
}

sudoku_progress sudoku_find_fix(const sudoku_solver *solver, const sudoku_finding *finding,
                                sudoku_grid *fix) {
    if (!holds_a_grid(finding->cell) || sudoku_is_rounded(finding->cell))
        return SUDOKU_DONE;
    if (finding->cell->reading.grid.shape.side <= 9 || finding->kind == SUDOKU_FOUND_WRONG_SOLUTION)
        return find_any_fix(solver, finding, fix);
    budget quick = {solver->stop, POLLS_FOR_A_QUICK_FIX};
    const sudoku_progress progress = find_any_fix(
        &(sudoku_solver){solver->lend, &(sudoku_stop){is_spent, &quick}}, finding, fix);
    return quick.polls_left < 0 ? SUDOKU_DONE : progress;
}
