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
    find finds[2]; /* the first two */
} text_line;

void sudoku_next_line(grammar *g, position *from, text_line *line);

/* The name between the brackets, if the text is a section's header. */
bool sudoku_is_section(span text, span *name);

/* The text without a comment at its end. */
span sudoku_without_comment(span text);

/* ---- The rest of a line of grids (fields.c) ---- */

typedef enum { DELIMITED, KEYED, MARKUP, BARE_ARRAY } line_syntax;

typedef struct {
    span text;
    uint32_t escape; /* a quote that is doubled in the text, a backslash, or 0 */
    span key;        /* the one before it, in text such as a Python dict */
} field;

/* Walks the fields between and around a line's grids. */
typedef struct {
    grammar *g;
    const text_line *line;
    line_syntax syntax;
    uint32_t delimiter;
    finder grids;
    int64_t grids_passed;
    span rest, gap; /* what is left of the line, and of the text before the next grid */
    span key;
    bool in_gap, follows_grid, may_be_quoted;
} field_walk;

field_walk sudoku_walk_fields(grammar *g, const text_line *line);
bool sudoku_next_field(field_walk *walk, field *out);

/* The fault of a field that is a damaged grid, if there is one. If `lacks_a_grid`, a run of cells
 * that could otherwise be a long id is that grid. */
sudoku_fault sudoku_check_fields(grammar *g, const text_line *line, bool lacks_a_grid);

#endif
