/* A variant that has lost its rule looks like an ambiguous puzzle, and new clues would spoil it. */
#include "core/audit/audit.h"

enum { POLLS_FOR_A_TRIAL = 4000 }; /* about a tenth of a second, and the same on every run */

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

/* A 4x4 has so few solutions that one of them often keeps the diagonals by chance. */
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
