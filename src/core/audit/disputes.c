/* Where a puzzle and what stands beside it disagree, and either may be at fault. */
#include "core/audit/audit.h"

bool sudoku_has_own_clash(const sudoku_grid *grid) {
    unit_set bad = sudoku_find_bad_units(grid);
    bad.of_kind[SUDOKU_IN_SQUARE] *= !is_jigsaw(grid->shape);
    return has_units(bad);
}

bool sudoku_contradicts(const sudoku_grid *one, const sudoku_grid *other) {
    for (int cell = 0; cell < cells_in(one->shape); cell++) {
        if (one->cells[cell] && loses_clue(one, other, cell))
            return true;
    }
    return false;
}

/* Sums and limits on a cell's digits count as clues. The solution has the puzzle's rules. */
bool sudoku_keeps_most_clues(const sudoku_grid *solution, const sudoku_grid *puzzle) {
    const sudoku_rules *rules = puzzle->shape.rules;
    int clues = sudoku_count_clues(puzzle), lost = sudoku_count_lost_clues(solution, puzzle);
    for (int i = 0; rules && i < rules->unit_count; i++)
        clues += rules->units[i].sum != NO_SUM;
    for (int cell = 0; rules && cell < cells_in(puzzle->shape); cell++) {
        const uint32_t allowed = sudoku_allowed_at(rules, cell);
        clues += allowed != every_digit_of(puzzle->shape);
        lost += solution->cells[cell] && !(allowed >> solution->cells[cell] & 1);
    }
    sudoku_clashes walk;
    for (sudoku_start_clashes(&walk, solution); rules && sudoku_next_clash(&walk);)
        lost += walk.clash.sum != walk.clash.right_sum;
    return 2 * lost <= clues;
}

bool sudoku_disputes(const sudoku_grid *solution, const sudoku_grid *puzzle) {
    return !sudoku_has_own_clash(solution) &&
           (sudoku_contradicts(solution, puzzle) || sudoku_has_clash(solution)) &&
           sudoku_keeps_most_clues(solution, puzzle);
}
