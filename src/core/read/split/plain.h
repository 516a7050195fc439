/* What plain.c does for lines.c. */
#ifndef SUDOKU_SPLIT_PLAIN_H
#define SUDOKU_SPLIT_PLAIN_H

#include "core/read/split/splitter.h"

enum { MOST_BYTES_IN_A_ROW = 12 * SUDOKU_MOST_SIDE };

static inline void pass_line(splitter *s, span line, span view) {
    view.at = line.end;
    s->line += take_break(&view);
    s->at = offset_of(s, view.at);
    s->is_reading = false;
}

void sudoku_note_heading(splitter *s, span title);
void sudoku_note_title(splitter *s, span line);
sudoku_field sudoku_plain_field(const splitter *s, span text, int64_t line);

/* False if only a block of rows will do, and there is none. */
bool sudoku_read_by_grammar(splitter *s, bool wants_block);
bool sudoku_take_whole_line(splitter *s, span line, span view);

/* Nine rows as programs write them, with no row or rule after them, nor pandas' header. */
bool sudoku_take_quick_block(splitter *s, span line, span view);

#endif
