/* Replies: the grid that a long text offers as its final answer. Nothing here reads a cell.
 *
 *   answer.c       where to look, and the last attempt there, which the one grammar reads
 *   decoration.c   takes off Markdown, LaTeX, tags and brackets
 *   attempts.c     parts the rows from the words, and gathers them into attempts */
#ifndef SUDOKU_READ_REPLY_H
#define SUDOKU_READ_REPLY_H

#include "core/read/value/text.h"

void sudoku_undecorate(grammar *g, span text, sudoku_text *plain);

/* More than half of a grid. */
typedef struct {
    size_t start, end; /* in the text of all attempts */
    bool lacks_a_row;  /* by its labels */
} attempt;

/* Adds them to the list, in their order. The text fails if either was refused memory. */
void sudoku_find_attempts(grammar *g, span plain, sudoku_text *text, sudoku_list *attempts);

#endif
