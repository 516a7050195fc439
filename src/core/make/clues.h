/* A puzzle with one solution, from which clues are being taken. */
#ifndef SUDOKU_MAKE_CLUES_H
#define SUDOKU_MAKE_CLUES_H

#include "core/make/make.h"

typedef struct {
    const sudoku_solver *solver;
    const sudoku_grid *solution;
    sudoku_grid grid;
    int count;
    bool is_for_singles; /* they must be enough to fill it */
    uint8_t square_of[SUDOKU_MOST_CELLS];
    /* The digits of each unit's clues. */
    uint32_t rows[SUDOKU_MOST_SIDE], columns[SUDOKU_MOST_SIDE], squares[SUDOKU_MOST_SIDE];
} clue_set;

void sudoku_start_clues(clue_set *clues, const sudoku_solver *solver, const sudoku_grid *puzzle,
                        const sudoku_grid *solution);

/* Blanks all of these clues if that leaves one completion, and else none. SUDOKU_OK either way,
 * unless a search gave up. */
sudoku_outcome sudoku_blank_if_unique(clue_set *clues, const int *cells, int count);

/* Each search may be too short to ask, and a large grid needs hundreds. */
static inline bool is_told_to_stop(const sudoku_solver *solver, const sudoku_grid *grid) {
    return (grid->shape.side > 9 || grid->shape.rules) && sudoku_should_stop(solver->stop);
}

#endif
