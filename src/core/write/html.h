/* The parts of the report, for report.c, which puts them together. */
#ifndef SUDOKU_WRITE_HTML_H
#define SUDOKU_WRITE_HTML_H

#include "core/write/write.h"

/* Appends the pattern, with the next argument in place of each of these:
 *
 *   %s  a string of our own                 %t  a user's sudoku_string, escaped and clipped
 *   %i  an int                  1200        %g  an int64_t                  1,200
 *   %q  an int64_t and a noun   2 errors    %%  a percent sign
 *
 * No letter has another meaning in sudoku_say. */
void sudoku_put_html(sudoku_text *text, const char *pattern, ...);

/* Its table, column and row, as far as it has them. */
void sudoku_put_place(sudoku_text *text, const sudoku_place *place);

void sudoku_put_style_sheet(sudoku_text *text);

/* SUDOKU_OK unless a search gave up, or the message was refused memory. */
sudoku_outcome sudoku_put_card(sudoku_text *text, const sudoku_solver *solver,
                               const sudoku_finding *finding);

/* Nothing if no level has been rated. */
void sudoku_put_level_chart(sudoku_text *text, const sudoku_source *source);

#endif
