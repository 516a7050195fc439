/* Lines that hold no grid: titles, sections, and grids that cannot be read. */
#ifndef SUDOKU_READ_TITLES_H
#define SUDOKU_READ_TITLES_H

#include "core/read/value/line.h"

/* The text of a title without its padding, or nothing for markup. */
span sudoku_title_text(span line);

/* How many tags of an HTML table the line has that each hold no more than a cell. */
int64_t sudoku_count_cell_tags(span line);

/* Each row of a grid with an unknown blank mark, or of a 4x4 grid, passes for a title. If `first`
 * begins several such lines, this takes the rest of them and gives their fault. */
sudoku_fault sudoku_take_unreadable_grid(grammar *g, const text_line *first, position *next);

/* Whether the text has a [Puzzle] section, as an .sdk file does. */
bool sudoku_has_puzzle_section(grammar *g, span source);
bool sudoku_is_puzzle_section(span line);

#endif
