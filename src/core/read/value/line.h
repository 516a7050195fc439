/* Stage 3 of the grammar: says what each line is. */
#ifndef SUDOKU_READ_LINE_H
#define SUDOKU_READ_LINE_H

#include "core/read/value/find.h"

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
    int64_t line;       /* the number of the line that `rest` starts with */
    bool after_slashes; /* the row before had its squares parted by them */
} position;

typedef struct {
    line_kind kind;
    span text; /* without the comment after its grids */
    int64_t number;
    cell_list row; /* for a row, and for whatever else was tried as one */
    /* For LINE_GRIDS: */
    int64_t find_count;
    find first;
} text_line;

/* A block's lines are asked for again and again, so the latest rows and rules are kept. Zero the
 * starts whenever the text or the grammar changes. */
enum { LINES_KEPT = 32 };

typedef struct {
    line_kind kind;
    bool is_lenient, after_slashes;
    const uint8_t *end;
    uint8_t row[offsetof(cell_list, reading) + sizeof(sudoku_fault)]; /* as far as its fault */
    uint8_t cells[SUDOKU_MOST_SIDE];
} kept_line;

_Static_assert(offsetof(sudoku_reading, fault) == 0, "a kept row ends with its fault");

typedef struct line_cache {
    const uint8_t *starts[LINES_KEPT];
    kept_line lines[LINES_KEPT];
} line_cache;

void sudoku_next_line(grammar *g, position *from, text_line *line);

/* The name between the brackets, if the text is a section's header. */
bool sudoku_is_section(span text, span *name);

/* The text without a comment at its end. */
span sudoku_without_comment(span text);

#endif
