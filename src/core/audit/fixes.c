/* What would mend a finding. A fix is offered only where the row leaves no doubt of it: applying
 * all of them, in any order, brings no new error and changes no cell that was right. */
#include "core/audit/audit.h"

enum {
    POLLS_FOR_A_QUICK_FIX = 4000, /* about a tenth of a second, and the same on every run */
    MOST_SLIPS = 3,               /* two solutions of nearly one puzzle differ in four cells */
};

/* Then the typo may as well be in a map or a sum. */
static bool has_rules_with_data(const sudoku_grid *grid) {
    return grid->shape.rules && (grid->shape.rules->named & ~(unsigned)RULES_WITHOUT_DATA);
}

/* The grid in another cell of the row that tells of the same puzzle, or NULL. */
static const sudoku_grid *grid_beside(const sudoku_finding *finding, int index) {
    const sudoku_cell *cell = &finding->row->cells[index];
    return is_beside(finding->row, index, finding->index) && is_comparable(cell, finding->cell) &&
                   sudoku_are_alike(&cell->reading.grid, &finding->cell->reading.grid)
               ? &cell->reading.grid
               : NULL;
}

/* A grid that has the typo too knows no better. */
static bool is_borne_out(const sudoku_finding *finding, const sudoku_grid *repaired) {
    const sudoku_grid *solution = sudoku_stored_solution(finding->row, finding->index);
    EACH_NEAR(i, finding->index, finding->row->count) {
        const sudoku_grid *other = grid_beside(finding, i);
        if (other && !sudoku_keeps_clues(other, &finding->cell->reading.grid) &&
            !sudoku_keeps_clues(other, repaired))
            return false;
    }
    return !solution || sudoku_keeps_clues(solution, repaired);
}

/* The one change of a digit that mends it. A solution is mended by itself, and then has its say. */
static sudoku_outcome find_repair(const sudoku_solver *solver, const sudoku_finding *finding,
                                  sudoku_grid *fix) {
    const bool is_puzzle = finding->row->collections[finding->index].role == SUDOKU_PUZZLE;
    if (has_rules_with_data(&finding->cell->reading.grid) &&
        !sudoku_has_own_clash(&finding->cell->reading.grid))
        return SUDOKU_NONE;
    sudoku_repairs repairs;
    sudoku_repairs_start(&repairs, &finding->cell->reading.grid);
    int count = 0;
    sudoku_outcome outcome;
    while ((outcome = sudoku_repairs_next(&repairs, solver)) == SUDOKU_OK) {
        if (is_puzzle && !is_borne_out(finding, &repairs.repaired))
            continue;
        if (++count > 1)
            return SUDOKU_NONE;
        copy_grid(fix, &repairs.repaired);
    }
    return outcome == SUDOKU_NONE && count == 1 ? SUDOKU_OK : outcome;
}

static void fill_blanks(sudoku_grid *grid, const sudoku_grid *from) {
    for (int cell = 0; cell < cells_in(grid->shape); cell++)
        grid->cells[cell] = grid->cells[cell] ? grid->cells[cell] : from->cells[cell];
}

/* A solution with which the saved games can still be won, as far as they agree. SUDOKU_NONE if one
 * has another digit for a clue: then that clue may be the fault. */
static sudoku_outcome solve_with_games(const sudoku_solver *solver, const sudoku_finding *finding,
                                       sudoku_grid *solution) {
    sudoku_grid agreed, tried;
    copy_grid(&agreed, &finding->cell->reading.grid);
    EACH_NEAR(i, finding->index, finding->row->count) {
        const sudoku_grid *game = grid_beside(finding, i);
        if (game && sudoku_contradicts(game, &finding->cell->reading.grid))
            return SUDOKU_NONE;
        if (!game || sudoku_contradicts(game, &agreed))
            continue;
        copy_grid(&tried, &agreed);
        fill_blanks(&tried, game);
        const int64_t count = sudoku_count_completions(solver, &tried, 1, NULL);
        if (count < 0)
            return ending_of(count);
        if (count > 0)
            copy_grid(&agreed, &tried);
    }
    const sudoku_outcome outcome = sudoku_disambiguate(solver, &agreed, NULL, &tried);
    if (outcome != SUDOKU_OK)
        return outcome;
    const int64_t count = sudoku_count_completions(solver, &tried, 1, solution);
    return count > 0 ? SUDOKU_OK : ending_of(count);
}

static sudoku_outcome add_clues(const sudoku_solver *solver, const sudoku_finding *finding,
                                sudoku_grid *fix) {
    const sudoku_row *row = finding->row;
    const sudoku_grid *grid = &finding->cell->reading.grid;
    if (!has_many_digits(grid)) /* there is no puzzle to complete, and it may be none at all */
        return SUDOKU_NONE;
    sudoku_rule lost;
    const sudoku_outcome trial = sudoku_find_lost_rule(solver, grid, &lost);
    if (trial != SUDOKU_OK || lost != RULE_COUNT)
        return trial == SUDOKU_OK ? SUDOKU_NONE : trial;
    EACH_NEAR(i, finding->index, row->count) {
        if (!is_beside(row, i, finding->index) || row->collections[i].role != SUDOKU_SOLUTION ||
            row->cells[i].is_empty)
            continue;
        const sudoku_grid *stored = sudoku_stored_solution(row, finding->index);
        return stored ? sudoku_disambiguate(solver, grid, stored, fix) : SUDOKU_NONE;
    }
    if (has_rules_with_data(grid))
        return SUDOKU_NONE;
    sudoku_grid solution;
    const sudoku_outcome outcome = solve_with_games(solver, finding, &solution);
    return outcome == SUDOKU_OK ? sudoku_disambiguate(solver, grid, &solution, fix) : outcome;
}

/* Whether what stands beside the puzzle may be mended after it. */
static bool is_beyond_doubt(const sudoku_row *row, const sudoku_cell *puzzle) {
    const int index = (int)(puzzle - row->cells);
    EACH_NEAR(i, index, row->count) {
        if (row->collections[i].puzzle == index && row->collections[i].role != SUDOKU_PROGRESS &&
            is_comparable(&row->cells[i], puzzle) &&
            sudoku_disputes(&row->cells[i].reading.grid, &puzzle->reading.grid))
            return false;
    }
    return puzzle->status == SUDOKU_UNIQUE;
}

static sudoku_outcome find_solution(const sudoku_solver *solver, const sudoku_finding *finding,
                                    sudoku_grid *fix) {
    if (holds_a_grid(finding->puzzle) && !is_beyond_doubt(finding->row, finding->puzzle))
        return SUDOKU_NONE;
    const sudoku_cell *from = holds_a_grid(finding->puzzle) ? finding->puzzle : finding->cell;
    /* Alone, one that is mostly blank may be the only copy of its puzzle. */
    const sudoku_grid *grid = &from->reading.grid;
    if (from == finding->cell && 2 * sudoku_count_clues(grid) <= cells_in(grid->shape))
        return SUDOKU_NONE;
    const int64_t count = sudoku_count_completions(solver, grid, 2, fix);
    if (count != 1)
        return ending_of(count);
    /* Far from the puzzle's solution, yet near its clues: a slip of its own may hide a dispute. */
    const sudoku_grid *stored = &finding->cell->reading.grid;
    const int differences = sudoku_count_lost_clues(fix, stored);
    const bool is_far = has_units(sudoku_find_bad_units(stored))
                            ? sudoku_contradicts(stored, grid) && differences > MOST_SLIPS
                            : differences > 0;
    return is_far && sudoku_keeps_most_clues(stored, grid) ? SUDOKU_NONE : SUDOKU_OK;
}

/* Whether the game's own digits for the clues make a sound puzzle too. Then the typo may as well
 * be in the stored one. Negative if the search gave up. */
static int64_t has_its_own_puzzle(const sudoku_solver *solver, const sudoku_grid *game,
                                  const sudoku_grid *puzzle) {
    sudoku_grid own;
    sudoku_take_clues_from(game, puzzle, &own);
    const int64_t count =
        sudoku_contradicts(game, puzzle) ? sudoku_count_completions(solver, &own, 2, NULL) : 0;
    return count < 0 ? count : count == 1;
}

static sudoku_outcome put_back_clues(const sudoku_solver *solver, const sudoku_finding *finding,
                                     sudoku_grid *fix) {
    const sudoku_grid *game = &finding->cell->reading.grid,
                      *puzzle = &finding->puzzle->reading.grid;
    if (is_filled(game) || !sudoku_are_alike(game, puzzle) ||
        !is_beyond_doubt(finding->row, finding->puzzle))
        return SUDOKU_NONE;
    const int64_t doubt = has_its_own_puzzle(solver, game, puzzle);
    if (doubt != 0)
        return ending_of(doubt);
    copy_grid(fix, puzzle);
    fill_blanks(fix, game);
    /* Under no name, a game that the fix finishes could then pass for the solution. */
    if (is_filled(fix) && !(finding->row->collections[finding->index].meanings & NAMES_WORK))
        return SUDOKU_NONE;
    sudoku_clashes walk;
    for (sudoku_start_clashes(&walk, fix); sudoku_next_clash(&walk);) {
        for (int i = 0; i < walk.clash.cell_count; i++) {
            if (loses_clue(game, puzzle, walk.clash.cells[i]))
                return SUDOKU_NONE;
        }
    }
    return SUDOKU_OK;
}

static sudoku_outcome find_any_fix(const sudoku_solver *solver, const sudoku_finding *finding,
                                   sudoku_grid *fix) {
    if (finding->cell->has_proved_typo) {
        sudoku_take_clues_from(sudoku_stored_solution(finding->row, finding->index),
                               &finding->cell->reading.grid, fix);
        return SUDOKU_OK;
    }
    switch (finding->kind) {
    case SUDOKU_FOUND_CONFLICT:
    case SUDOKU_FOUND_UNSOLVABLE: return find_repair(solver, finding, fix);
    case SUDOKU_FOUND_MULTIPLE: return add_clues(solver, finding, fix);
    case SUDOKU_FOUND_WRONG_SOLUTION: return find_solution(solver, finding, fix);
    case SUDOKU_FOUND_ALTERED:
        return finding->puzzle ? put_back_clues(solver, finding, fix) : SUDOKU_NONE;
    default: return SUDOKU_NONE;
    }
}

sudoku_outcome sudoku_find_fix(const sudoku_solver *solver, const sudoku_finding *finding,
                               sudoku_grid *fix) {
    if (!holds_a_grid(finding->cell) || !finding->row->collections[finding->index].has_fixes ||
        finding->other.table.bytes || sudoku_is_rounded(finding->cell) ||
        (finding->puzzle && finding->puzzle->reading.fault.kind == SUDOKU_FAULT_RULES))
        return SUDOKU_NONE;
    if (finding->cell->reading.grid.shape.side <= 9 || finding->kind == SUDOKU_FOUND_WRONG_SOLUTION)
        return find_any_fix(solver, finding, fix);
    sudoku_budget quick = {solver->stop, POLLS_FOR_A_QUICK_FIX};
    const sudoku_outcome outcome = find_any_fix(
        &(sudoku_solver){solver->lend, &(sudoku_stop){sudoku_is_spent, &quick}}, finding, fix);
    return quick.polls_left < 0 ? SUDOKU_NONE : outcome;
}
