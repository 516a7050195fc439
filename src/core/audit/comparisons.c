/* How the grids in each two columns of a table stand to each other, row by row. */
#include "core/audit/survey.h"

enum { MOST_ROWS_COMPARED = 400 };

bool sudoku_are_alike(const sudoku_grid *one, const sudoku_grid *other) {
    const int clues = sudoku_count_clues(one), other_clues = sudoku_count_clues(other);
    int common = 0, shared = 0;
    for (int cell = 0; cell < cells_in(one->shape); cell++) {
        common += one->cells[cell] && other->cells[cell];
        shared += one->cells[cell] && one->cells[cell] == other->cells[cell];
    }
    /* A saved game may have changed a few clues, and both may have gained others. */
    return shared > 0 && 4 * shared >= 3 * common &&
           2 * shared >= (clues < other_clues ? clues : other_clues);
}

/* Whether the clues that `larger` adds are just those that a fix would add. Such a row says nothing
 * of which is the puzzle, or applying the fixes could swap the roles. Negative if it gave up. */
static int64_t is_fix_of(const sudoku_solver *solver, const sudoku_grid *larger,
                         const sudoku_grid *smaller) {
    sudoku_grid solution, fixed;
    if (larger->shape.side > 9 || !is_same_shape(larger->shape, smaller->shape))
        return 0;
    const int64_t count = sudoku_count_completions(solver, larger, 2, &solution);
    if (count != 1)
        return count < 0 ? count : 0;
    const sudoku_progress progress = sudoku_disambiguate(solver, smaller, &solution, &fixed);
    if (progress != SUDOKU_ROW)
        return progress == SUDOKU_FAILED ? SUDOKU_COUNT_FAILED : SUDOKU_COUNT_STOPPED;
    return sudoku_keeps_clues(&fixed, larger);
}

static sudoku_progress compare(const sudoku_solver *solver, const sudoku_grid *one,
                               const sudoku_grid *other, comparison *pair) {
    const int clues = sudoku_count_clues(one), other_clues = sudoku_count_clues(other);
    if (one->shape.side != other->shape.side || clues == 0 || other_clues == 0 ||
        pair->rows == MOST_ROWS_COMPARED)
        return SUDOKU_ROW;
    pair->rows++;
    const bool could_be_a_puzzle = one->shape.side <= 9 && !is_filled(one) && !is_filled(other);
    const int64_t count = could_be_a_puzzle ? sudoku_count_completions(solver, one, 2, NULL) : 0;
    if (count < 0)
        return ending_of(count);
    pair->unique += count == 1;
    if (!sudoku_are_alike(one, other))
        return SUDOKU_ROW;
    pair->alike++;
    pair->clues += clues;
    if (!sudoku_keeps_clues(other, one))
        return SUDOKU_ROW;
    pair->equal += other_clues == clues;
    pair->solved += is_filled(other) && sudoku_is_completion(other, NULL);
    if (other_clues == clues)
        return SUDOKU_ROW;
    const int64_t is_fix = is_filled(other) ? 0 : is_fix_of(solver, other, one);
    pair->grown += is_fix == 0;
    return is_fix < 0 ? ending_of(is_fix) : SUDOKU_ROW;
}

sudoku_progress sudoku_compare_columns(sudoku_survey *survey) {
    EACH_BIT(one, survey->filled_slots) {
        EACH_BIT(other, survey->filled_slots & ~(1U << one)) {
            comparison *pair = &survey->pairs[one][other];
            const int equal = pair->equal;
            const sudoku_progress progress =
                compare(survey->solver, &survey->grids[one], &survey->grids[other], pair);
            if (progress != SUDOKU_ROW)
                return progress;
            pair->respelled +=
                pair->equal > equal && survey->spellings[one] != survey->spellings[other];
        }
    }
    return SUDOKU_ROW;
}
