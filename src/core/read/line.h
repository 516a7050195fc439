/* Stage 4 of reading: says what each line is. */
#ifndef SUDOKU_READ_LINE_H
#define SUDOKU_READ_LINE_H

#include "core/read/find.h"

/* Bits, so that a caller can name several. */
typedef enum {
    LINE_END = 1 << 0, /* there are no more */
    LINE_BLANK = 1 << 1,
    LINE_COMMENT = 1 << 2,
    LINE_RULE = 1 << 3,
    LINE_TITLE = 1 << 4,
    LINE_SECTION = 1 << 5, /* [Puzzle] */
    LINE_ROW = 1 << 6,     /* whole or damaged */
    LINE_FAINT = 1 << 7,   /* no digits: an empty row or a rule, as the rows around it decide */
    LINE_GRIDS = 1 << 8,   /* one or more, whole or damaged */
} line_kind;

typedef struct {
    span rest;
    int64_t line; /* the number of the line that `rest` starts with */
} position;

typedef struct {
    line_kind kind;
    span text; /* without the comment after its grids */
    int64_t number;
    cell_list row; /* for a row, and for whatever else was tried as one */
    /* For LINE_GRIDS: */
    int64_t find_count;
    find finds[2]; /* the first two */
} text_line;

void sudoku_next_line(position *from, text_line *line);

/* The name between the brackets, if the text is a section's header. */
bool sudoku_is_section(span text, span *name);

/* The text without a comment at its end. */
span sudoku_without_comment(span text);

/* ---- The rest of a line of grids (fields.c) ---- */

/* The fault of a field that is a damaged grid, if there is one. */
sudoku_fault sudoku_check_fields(const text_line *line);

/* The other fields as JSON. A bare array has none, and takes the title. */
void sudoku_put_fields(sudoku_text *text, const text_line *line, span title);
void sudoku_put_title(sudoku_text *text, span title);

#endif
