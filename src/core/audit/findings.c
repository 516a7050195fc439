/* Judges the cells of a row, each by its column's role and in the light of the others. */
#include "core/audit/audit.h"

enum {
    WEIGHED_IN_FULL = 128, /* rows; and as many again for each doubling of the table */
    FEWEST_FAULTY = 5,     /* in a smaller table, chance alone may spoil most rows */
};

static sudoku_outcome classify(const sudoku_solver *solver, const sudoku_grid *grid,
                               sudoku_status *status) {
    *status = sudoku_classify(solver, grid, NULL);
    if (*status != SUDOKU_NO_VERDICT)
        return SUDOKU_OK;
    return sudoku_should_stop(solver->stop) ? SUDOKU_STOPPED : SUDOKU_FAILED;
}

static sudoku_outcome judge_alone(const sudoku_solver *solver, sudoku_cell *cell) {
    static const sudoku_finding_kind by_status[SUDOKU_NO_VERDICT + 1] = {
        [SUDOKU_MULTIPLE] = SUDOKU_FOUND_MULTIPLE,
        [SUDOKU_UNSOLVABLE] = SUDOKU_FOUND_UNSOLVABLE,
        [SUDOKU_CONFLICT] = SUDOKU_FOUND_CONFLICT};
    cell->status = cell->foreseen;
    const sudoku_outcome outcome = cell->status == SUDOKU_NO_VERDICT
                                       ? classify(solver, &cell->reading.grid, &cell->status)
                                       : SUDOKU_OK;
    cell->finding = by_status[cell->status];
    return outcome;
}

/* ---- Puzzles ---- */

const sudoku_grid *sudoku_stored_solution(const sudoku_row *row, int puzzle) {
    const sudoku_grid *found = NULL;
    EACH_NEAR(i, puzzle, row->count) {
        if (!is_beside(row, i, puzzle) || row->collections[i].role != SUDOKU_SOLUTION ||
            row->cells[i].is_empty)
            continue;
        const sudoku_grid *grid = &row->cells[i].reading.grid;
        if (!is_comparable(&row->cells[i], &row->cells[puzzle]) ||
            !sudoku_is_completion(grid, found))
            return NULL;
        found = grid;
    }
    return found;
}

/* A valid solution that breaks just one clue points at it. */
static sudoku_outcome look_for_typo(const sudoku_solver *solver, const sudoku_grid *solution,
                                    sudoku_cell *puzzle) {
    sudoku_grid mended;
    if (!solution || sudoku_count_lost_clues(solution, &puzzle->reading.grid) != 1)
        return SUDOKU_OK;
    sudoku_take_clues_from(solution, &puzzle->reading.grid, &mended);
    sudoku_status status;
    const sudoku_outcome outcome = classify(solver, &mended, &status);
    puzzle->has_proved_typo = status == SUDOKU_UNIQUE;
    return outcome;
}

static sudoku_outcome judge_puzzle(const sudoku_solver *solver, const sudoku_row *row, int index) {
    sudoku_cell *cell = &row->cells[index];
    const sudoku_outcome outcome = judge_alone(solver, cell);
    if (cell->status == SUDOKU_SOLVED && !row->collections[index].is_mostly_full)
        cell->finding = SUDOKU_FOUND_ALREADY_SOLVED;
    if (cell->status == SUDOKU_MULTIPLE && row->collections[index].has_only_rules &&
        !has_rule(cell->reading.grid.shape.rules, RULE_KILLER))
        cell->finding = SUDOKU_NO_FINDING; /* a layout need only be possible */
    return outcome == SUDOKU_OK && is_error(cell->finding)
               ? look_for_typo(solver, sudoku_stored_solution(row, index), cell)
               : outcome;
}

/* ---- What stands beside them ---- */

static bool is_playable(const sudoku_cell *puzzle) {
    return holds_a_grid(puzzle) && !puzzle->has_proved_typo &&
           (puzzle->status == SUDOKU_UNIQUE || puzzle->status == SUDOKU_MULTIPLE ||
            puzzle->status == SUDOKU_SOLVED);
}

static sudoku_outcome judge_dependent(const sudoku_solver *solver, const sudoku_row *row,
                                      int index) {
    const sudoku_collection *collection = &row->collections[index];
    const sudoku_cell *puzzle = puzzle_beside(row, index);
    sudoku_cell *cell = &row->cells[index];
    const sudoku_grid *grid = &cell->reading.grid;
    if (collection->role == SUDOKU_PROGRESS) {
        if (is_playable(puzzle) && !sudoku_keeps_clues(grid, &puzzle->reading.grid))
            cell->finding = SUDOKU_FOUND_ALTERED;
        else if (holds_a_grid(puzzle) && sudoku_is_completion(grid, &puzzle->reading.grid))
            cell->status = SUDOKU_SOLVED;
    } else if (is_playable(puzzle)) {
        if (!sudoku_is_completion(grid, &puzzle->reading.grid))
            cell->finding = SUDOKU_FOUND_WRONG_SOLUTION;
    } else if (!is_filled(grid) && (puzzle || (collection->meanings & NAMES_A_SOLUTION))) {
        cell->finding = SUDOKU_FOUND_WRONG_SOLUTION;
    } else if (puzzle && puzzle->reading.grid.shape.rules) { /* whose rules may be the fault */
        if (sudoku_has_own_clash(grid))
            cell->finding = SUDOKU_FOUND_CONFLICT;
    } else { /* full grids without a name may have puzzles among them */
        return judge_alone(solver, cell);
    }
    return SUDOKU_OK;
}

/* Beside a puzzle that cannot be read, there is nothing to mark it by. */
static void mark_reply(sudoku_cell *cell, const sudoku_cell *puzzle) {
    if (holds_a_grid(cell) && sudoku_is_completion(&cell->reading.grid, &puzzle->reading.grid))
        cell->status = SUDOKU_SOLVED;
    else if (holds_a_grid(puzzle))
        cell->finding = SUDOKU_FOUND_WRONG_ANSWER;
}

/* ---- Rows ---- */

static sudoku_outcome judge_cell(const sudoku_solver *solver, const sudoku_row *row, int index) {
    sudoku_cell *cell = &row->cells[index];
    const bool is_puzzle = row->collections[index].role == SUDOKU_PUZZLE;
    const sudoku_cell *puzzle = puzzle_beside(row, index);
    if (!is_puzzle && holds_a_grid(puzzle))
        match_shapes(&cell->reading, &puzzle->reading);
    cell->status = SUDOKU_MALFORMED;
    cell->has_proved_typo = false;
    cell->finding = SUDOKU_NO_FINDING;
    if (holds_replies(&row->collections[index])) {
        mark_reply(cell, puzzle);
        return SUDOKU_OK;
    }
    if (holds_a_grid(cell))
        return (is_puzzle ? judge_puzzle : judge_dependent)(solver, row, index);
    if (!cell->is_empty)
        cell->finding = SUDOKU_FOUND_MALFORMED;
    else if (sudoku_is_missing(row, index))
        cell->finding = SUDOKU_FOUND_MISSING;
    return SUDOKU_OK;
}

sudoku_outcome sudoku_judge_row(const sudoku_solver *solver, const sudoku_row *row) {
    sudoku_outcome outcome = SUDOKU_OK;
    for (int are_puzzles = 1; are_puzzles >= 0; are_puzzles--) {
        for (int i = 0; i < row->count && outcome == SUDOKU_OK; i++) {
            if ((row->collections[i].role == SUDOKU_PUZZLE) == are_puzzles)
                outcome = judge_cell(solver, row, i);
        }
    }
    return outcome;
}

/* ---- Whole tables ---- */

int64_t sudoku_weight_of_row(const sudoku_row *row) {
    const uint64_t number = (uint64_t)row->table->rows - 1;
    return row->table->has_named_roles ? 0
                                       : sudoku_weight_in_sample(number, WEIGHED_IN_FULL, number);
}

/* A typo that the row's own solution proves shows that the row was read aright. */
void sudoku_weigh_row(const sudoku_row *row, int64_t weight) {
    bool is_faulty = false;
    for (const sudoku_cell *cell = row->cells; cell < row->cells + row->count; cell++)
        is_faulty |= is_error(cell->finding) && !cell->has_proved_typo;
    row->table->weighed_rows += weight;
    row->table->faulty_rows += is_faulty ? weight : 0;
}

void sudoku_settle_fixes(sudoku_table *table) {
    table->is_mostly_wrong =
        table->faulty_rows >= FEWEST_FAULTY && 2 * table->faulty_rows > table->weighed_rows;
    for (int i = 0; i < table->count; i++)
        table->collections[i].has_fixes &= !table->is_mostly_wrong;
}
