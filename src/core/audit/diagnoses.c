/* What lies behind a finding: all that must be worked out before it can be put into words. */
#include "core/audit/audit.h"

enum {
    DIGITS_IN_A_DOUBLE = 15,
    MOST_SOLUTIONS = 1000,
    MOST_SOLUTIONS_IF_LARGE = 10, /* each may take a search of its own */
    POLLS_FOR_A_TRIAL = 4000,     /* about a tenth of a second, and the same on every run */
    POLLS_FOR_TYPOS = 40000,
};

/* ---- Several solutions ---- */

sudoku_outcome sudoku_measure_ambiguity(const sudoku_solver *solver, const sudoku_grid *grid,
                                        sudoku_ambiguity *ambiguity) {
    ambiguity->limit = grid->shape.side <= 9 ? MOST_SOLUTIONS : MOST_SOLUTIONS_IF_LARGE;
    int64_t count = sudoku_count_completions(solver, grid, 1, &ambiguity->first);
    if (count > 0)
        count = sudoku_count_completions(solver, grid, 2, &ambiguity->second);
    if (count > 0)
        count = sudoku_count_completions(solver, grid, ambiguity->limit, NULL);
    ambiguity->count = count;
    return count < 0 ? ending_of(count) : SUDOKU_OK;
}

static int64_t count_with(const sudoku_solver *solver, const sudoku_grid *grid, sudoku_rule rule,
                          sudoku_rules *room) {
    if (grid->shape.rules)
        sudoku_copy_rules(room, grid->shape.rules);
    else
        sudoku_start_rules(room, grid->shape);
    if (has_rule(room, rule) || !sudoku_name_rule(room, rule))
        return 0;
    sudoku_grid ruled;
    copy_grid(&ruled, grid);
    ruled.shape = room->shape;
    sudoku_budget budget = {solver->stop, POLLS_FOR_A_TRIAL};
    const sudoku_solver quick = {solver->lend, &(sudoku_stop){sudoku_is_spent, &budget}};
    const int64_t count =
        sudoku_count_completions(grid->shape.side > 9 ? &quick : solver, &ruled, 2, NULL);
    return budget.polls_left < 0 ? 0 : count;
}

/* A variant that has lost its rule looks like an ambiguous puzzle, and new clues would spoil it.
 * A 4x4 has so few solutions that one of them often keeps the diagonals by chance. */
sudoku_outcome sudoku_find_lost_rule(const sudoku_solver *solver, const sudoku_grid *grid,
                                     sudoku_rule *rule) {
    sudoku_rules *room = NULL;
    int64_t count = make_room_for_rules(&room, solver->lend) ? 0 : SUDOKU_COUNT_FAILED;
    *rule = RULE_COUNT;
    for (sudoku_rule each = RULE_DIAGONALS;
         each <= RULE_HYPER && grid->shape.side > 4 && count >= 0 && count != 1; each++) {
        count = count_with(solver, grid, each, room);
        *rule = count == 1 ? each : *rule;
    }
    sudoku_give_back(solver->lend, room);
    return count < 0 ? ending_of(count) : SUDOKU_OK;
}

/* ---- No solution ---- */

sudoku_outcome sudoku_find_typos(const sudoku_solver *solver, const sudoku_grid *grid,
                                 sudoku_typos *typos) {
    sudoku_budget budget = {solver->stop, POLLS_FOR_TYPOS};
    const sudoku_solver quick = {solver->lend, &(sudoku_stop){sudoku_is_spent, &budget}};
    sudoku_repairs repairs;
    sudoku_repairs_start(&repairs, grid);
    sudoku_outcome outcome;
    typos->count = 0;
    while ((outcome = sudoku_repairs_next(&repairs, &quick)) == SUDOKU_OK &&
           ++typos->count <= SUDOKU_MOST_TYPOS) {
        typos->cells[typos->count - 1] = repairs.cell;
        typos->digits[typos->count - 1] = repairs.repaired.cells[repairs.cell];
    }
    if (!has_given_up(outcome))
        return SUDOKU_OK;
    return budget.polls_left < 0 ? SUDOKU_NONE : outcome;
}

/* A solution that is sound in itself shows which of its puzzle's rules may be the fault. */
static const sudoku_grid *solution_against_rules(const sudoku_row *row, int puzzle) {
    EACH_NEAR(i, puzzle, row->count) {
        const sudoku_grid *solution = &row->cells[i].reading.grid;
        if (row->collections[i].puzzle == puzzle && row->collections[i].role == SUDOKU_SOLUTION &&
            holds_a_grid(&row->cells[i]) && sudoku_has_clash(solution) &&
            sudoku_disputes(solution, &row->cells[puzzle].reading.grid))
            return solution;
    }
    return NULL;
}

/* ---- Any finding about a cell ---- */

bool sudoku_is_rounded(const sudoku_cell *cell) {
    sudoku_string text = cell->value.text;
    size_t first = 0, last = 0, digits = 0;
    const bool has_label = text.size > 0 && sudoku_has_label(text.bytes, text.size);
    for (const char *colon; has_label && (colon = memchr(text.bytes, ':', text.size));)
        text = (sudoku_string){colon + 1, text.size - (size_t)(colon + 1 - text.bytes)};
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

sudoku_outcome sudoku_diagnose(const sudoku_solver *solver, const sudoku_finding *finding,
                               sudoku_diagnosis *found) {
    const sudoku_finding_kind kind = finding->kind;
    const sudoku_cell *cell = finding->cell;
    const sudoku_grid *grid = &cell->reading.grid;
    *found = (sudoku_diagnosis){.fault = cell->reading.fault, .lost_rule = RULE_COUNT};
    if (kind == SUDOKU_FOUND_UNSOLVABLE || kind == SUDOKU_FOUND_MULTIPLE)
        found->against_rules = solution_against_rules(finding->row, finding->index);
    if (kind == cell->finding && cell->has_proved_typo)
        found->proof_of_typo = sudoku_stored_solution(finding->row, finding->index);
    found->is_disputed = kind == SUDOKU_FOUND_WRONG_SOLUTION && holds_a_grid(finding->puzzle) &&
                         sudoku_disputes(grid, &finding->puzzle->reading.grid);
    found->is_rounded =
        is_error(cell->finding) && !finding->other.table.bytes && sudoku_is_rounded(cell);
    if (found->is_rounded)
        return SUDOKU_OK;
    if (kind == SUDOKU_FOUND_MALFORMED && cell->value.type == SUDOKU_HOLDS_TEXT)
        return sudoku_advise(cell->value.text, solver->lend, &found->fault) ? SUDOKU_OK
                                                                            : SUDOKU_FAILED;
    if (kind != SUDOKU_FOUND_MULTIPLE)
        return SUDOKU_OK;
    const sudoku_outcome outcome = sudoku_measure_ambiguity(solver, grid, &found->ambiguity);
    return outcome == SUDOKU_OK ? sudoku_find_lost_rule(solver, grid, &found->lost_rule) : outcome;
}
