/* The grid that a long text offers as its final answer. See reply.h for how. */
#ifndef SUDOKU_READ_ANSWER_H
#define SUDOKU_READ_ANSWER_H

#include "core/read/label.h"

typedef enum {
    SUDOKU_NO_ANSWER,
    SUDOKU_DAMAGED_ANSWER,
    SUDOKU_AN_ANSWER,
    SUDOKU_SEARCH_GAVE_UP, /* it was told to stop, or refused memory */
} sudoku_offer;

/* Reads the grid that the text offers as its final answer. A copy of the puzzle is none; that is
 * NULL, or has the label's shape. */
sudoku_offer sudoku_find_answer(sudoku_string reply, const sudoku_label *label,
                                const sudoku_grid *puzzle, sudoku_lender *lend,
                                const sudoku_stop *stop, sudoku_reading *reading);

#endif
