/* Plain text: lines.c hands it to plain.c, for which resize.c tries other sizes. */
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

static inline span first_lines(pace *p, span text, int count) {
    span rest = text;
    while (count-- > 0 && !is_empty(rest))
        sudoku_take_line(p, &rest);
    return up_to(text, rest.at);
}

void sudoku_note_heading(splitter *s, span title);
void sudoku_note_title(splitter *s, span line);
sudoku_field sudoku_plain_field(const splitter *s, span text, int64_t line);

/* False if only a block of rows will do, and there is none. */
bool sudoku_read_by_grammar(splitter *s, bool wants_block);
bool sudoku_take_whole_line(splitter *s, span line, span view);

/* Nine rows as programs write them, with no row or rule after them, nor pandas' header. */
bool sudoku_take_quick_block(splitter *s, span line, span view);

/* Whether the text from here on is better read by another label, which it then sets. */
bool sudoku_change_size(splitter *s, span text);

#endif
