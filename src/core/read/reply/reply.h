/* Replies: the grid that a long text offers as its final answer. Nothing here reads a cell.
 *
 *   answer.c       where to look, and the last attempt there, which the one grammar reads
 *   decoration.c   takes off Markdown, LaTeX, tags and brackets
 *   stretches.c    parts the cells of a line from its words and its label
 *   attempts.c     gathers the rows into attempts */
#ifndef SUDOKU_READ_REPLY_H
#define SUDOKU_READ_REPLY_H

#include "core/read/value/text.h"

void sudoku_undecorate(grammar *g, span text, sudoku_text *plain);

/* Text without words. */
typedef struct {
    span text;
    int64_t cells;
} stretch;

stretch sudoku_measure_stretch(const grammar *g, span text);

/* Takes all up to the next word, and that. The word is empty at the line's end. */
stretch sudoku_take_stretch(const grammar *g, span *line, span *word);
bool sudoku_has_words(const grammar *g, span line);

/* Rows under such a heading are columns or squares that are being checked. */
bool sudoku_names_other_units(span heading);

/* The number of Row 1, R1, 1. and their kin; or 0. What could as well be a cell or a word must be
 * the one expected. */
int sudoku_take_row_label(const grammar *g, span *line, int expected);

/* More than half of a grid. */
typedef struct {
    size_t start, end;  /* in the text of all attempts */
    bool is_doubtful;   /* by its labels */
    bool follows_prose; /* so that nothing before the text could be part of it */
} attempt;

/* Adds them to the list, in their order. The text fails if either was refused memory. */
void sudoku_find_attempts(grammar *g, span plain, sudoku_text *text, sudoku_list *attempts);

#endif
