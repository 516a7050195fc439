/* Hints: the most useful thing to tell a player now. */
#ifndef SUDOKU_LOGIC_HINTS_H
#define SUDOKU_LOGIC_HINTS_H

#include "core/check/check.h"
#include "core/logic/logic.h"

/* In the order in which they are sought, and of their names in write/. */
typedef enum {
    SUDOKU_HINT_GRID,
    SUDOKU_HINT_MISTAKE,
    SUDOKU_HINT_NOTE,
    SUDOKU_HINT_STEP
} sudoku_hint_kind;

typedef struct {
    /* The caller sets the game, as the answer, its puzzle, and what sudoku_read_notes gives. */
    sudoku_marking marking;
    uint32_t notes[SUDOKU_MOST_CELLS];
    sudoku_flaw flaw_of_notes;

    sudoku_hint_kind kind;
    int cell; /* that it is about, or NO_PLACEMENT */
    /* A step of a 9x9; or, where that is NULL, of another size. */
    const sudoku_step *step;
    sudoku_placement placement;
    sudoku_steps *steps;
} sudoku_hint;

/* SUDOKU_NONE for a solved game or a variant. Whatever it gives, the hint must be closed. */
sudoku_outcome sudoku_find_hint(sudoku_hint *hint, const sudoku_solver *solver);

static inline void close_hint(const sudoku_hint *hint) {
    sudoku_close_steps(hint->steps);
}

/* Whether a hint is about this cell, unless it has a step, which knows that itself. */
bool sudoku_is_in_pattern(const sudoku_hint *hint, int cell);

#endif
