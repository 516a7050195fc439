/* Gives a grid, or an answer to a puzzle, its status. */
#include "core/check/check.h"

sudoku_status sudoku_classify(const sudoku_grid *grid, sudoku_grid *completion,
                              const sudoku_stop *stop) {
    switch (sudoku_count_completions(grid, 2, completion, stop)) {
    case SUDOKU_COUNT_STOPPED: return SUDOKU_NO_VERDICT;
    case 0: return sudoku_find_bad_units(grid) ? SUDOKU_CONFLICT : SUDOKU_UNSOLVABLE;
    case 1: return sudoku_count_clues(grid) == SUDOKU_CELLS ? SUDOKU_SOLVED : SUDOKU_UNIQUE;
    default: return SUDOKU_MULTIPLE;
    }
}

static bool is_malformed(const sudoku_reading *answer, const sudoku_reading *puzzle) {
    return answer->fault.kind || (puzzle && puzzle->fault.kind);
}

static bool is_altered(const sudoku_reading *answer, const sudoku_reading *puzzle) {
    if (!puzzle)
        return false;
    int lost = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        lost += loses_clue(&answer->grid, &puzzle->grid, cell);
    return lost > 0;
}

bool sudoku_is_valid(const sudoku_reading *answer, const sudoku_reading *puzzle) {
    return !is_malformed(answer, puzzle) && sudoku_count_clues(&answer->grid) == SUDOKU_CELLS &&
           !is_altered(answer, puzzle) && !sudoku_find_bad_units(&answer->grid);
}

sudoku_status sudoku_judge(const sudoku_reading *answer, const sudoku_reading *puzzle,
                           const sudoku_stop *stop) {
    if (is_malformed(answer, puzzle))
        return SUDOKU_MALFORMED;
    if (is_altered(answer, puzzle))
        return SUDOKU_ALTERED;
    return sudoku_classify(&answer->grid, NULL, stop);
}
