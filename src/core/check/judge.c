/* Gives a grid, or an answer to a puzzle, its status. */
#include "core/check/check.h"

sudoku_status sudoku_classify(const sudoku_solver *solver, const sudoku_grid *grid,
                              sudoku_grid *completion) {
    switch (sudoku_count_completions(solver, grid, 2, completion)) {
    case 0: return sudoku_has_clash(grid) ? SUDOKU_CONFLICT : SUDOKU_UNSOLVABLE;
    case 1: return is_filled(grid) ? SUDOKU_SOLVED : SUDOKU_UNIQUE;
    case 2: return SUDOKU_MULTIPLE;
    default: return SUDOKU_NO_VERDICT;
    }
}

static bool is_malformed(const sudoku_reading *answer, const sudoku_reading *puzzle) {
    return answer->fault.kind || (puzzle && puzzle->fault.kind);
}

static bool is_solved(const sudoku_grid *grid) {
    if (!is_classic(grid->shape))
        return is_filled(grid) && !sudoku_has_clash(grid);
    uint8_t text[SUDOKU_CELLS];
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        text[cell] = (uint8_t)('0' + grid->cells[cell]);
    return sudoku_is_packed_solution(text, sizeof text);
}

bool sudoku_is_completion(const sudoku_grid *answer, const sudoku_grid *puzzle) {
    return is_solved(answer) && (!puzzle || sudoku_keeps_clues(answer, puzzle));
}

bool sudoku_is_valid(const sudoku_reading *answer, const sudoku_reading *puzzle) {
    return !is_malformed(answer, puzzle) &&
           sudoku_is_completion(&answer->grid, puzzle ? &puzzle->grid : NULL);
}

sudoku_status sudoku_judge(const sudoku_solver *solver, const sudoku_reading *answer,
                           const sudoku_reading *puzzle) {
    if (is_malformed(answer, puzzle))
        return SUDOKU_MALFORMED;
    if (puzzle && !sudoku_keeps_clues(&answer->grid, &puzzle->grid))
        return SUDOKU_ALTERED;
    return sudoku_classify(solver, &answer->grid, NULL);
}
