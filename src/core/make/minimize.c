/* Minimal puzzles: from one with too many clues, or with too few. Each result is fixed by the order
 * of the cells, and not by how the solver searches. */
#include "core/make/clues.h"

/* Tries the cells in reading order, but for the clues of `kept`. */
static sudoku_outcome prune(const sudoku_solver *solver, const sudoku_grid *puzzle,
                            const sudoku_grid *solution, const sudoku_grid *kept,
                            sudoku_grid *result) {
    clue_set clues;
    sudoku_start_clues(&clues, solver, puzzle, solution);
    sudoku_outcome outcome = SUDOKU_OK;
    for (int cell = 0; cell < cells_in(puzzle->shape) && outcome == SUDOKU_OK; cell++) {
        if (puzzle->cells[cell] && !(kept && kept->cells[cell]))
            outcome = sudoku_blank_if_unique(&clues, &cell, 1);
    }
    copy_grid(result, &clues.grid);
    return outcome;
}

sudoku_outcome sudoku_minimize(const sudoku_solver *solver, const sudoku_grid *grid,
                               sudoku_grid *result) {
    sudoku_grid solution;
    const int64_t count = sudoku_count_completions(solver, grid, 2, &solution);
    return count == 1 ? prune(solver, grid, &solution, NULL, result) : ending_of(count);
}

/* Makes a completion the smallest: cell by cell, while another has a lower digit there. */
static sudoku_outcome lower(const sudoku_solver *solver, sudoku_grid start,
                            sudoku_grid *completion) {
    for (int cell = 0; cell < cells_in(start.shape); cell++) {
        for (int64_t found = !start.cells[cell]; found && completion->cells[cell] > 1;) {
            const sudoku_ban ban = {cell, ~0U << completion->cells[cell]};
            found = is_told_to_stop(solver, &start)
                        ? SUDOKU_COUNT_STOPPED
                        : sudoku_count_with_ban(solver, &start, ban, 1, completion);
            if (found < 0)
                return ending_of(found);
        }
        start.cells[cell] = completion->cells[cell];
    }
    return SUDOKU_OK;
}

sudoku_outcome sudoku_disambiguate(const sudoku_solver *solver, const sudoku_grid *grid,
                                   const sudoku_grid *solution, sudoku_grid *result) {
    if (solution && !sudoku_is_completion(solution, grid))
        return SUDOKU_NONE;
    sudoku_grid smallest;
    const int64_t count = sudoku_count_completions(solver, grid, 2, &smallest);
    if (count < 2) {
        copy_grid(result, grid);
        return count == 1 ? SUDOKU_OK : ending_of(count);
    }
    const sudoku_outcome outcome = solution ? SUDOKU_OK : lower(solver, *grid, &smallest);
    solution = solution ? solution : &smallest;
    return outcome == SUDOKU_OK ? prune(solver, solution, solution, grid, result) : outcome;
}
