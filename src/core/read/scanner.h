/* The inside of a scanner, for the files beside it. */
#ifndef SUDOKU_READ_SCANNER_H
#define SUDOKU_READ_SCANNER_H

#include "core/read/record/record.h"

typedef enum { UNREAD, PLAIN_TEXT, DOCUMENT, RECORD_LINES, REFUSED } file_kind;

/* What only a container needs. It is borrowed, so that plain text allocates nothing. */
typedef struct {
    column_set columns;
    assembler assembler;
} container_state;

/* A record may have a million grids, so its fields are written once. */
typedef struct {
    const uint8_t *record;
    size_t length;
    char bytes[];
} kept_fields;

struct sudoku_scanner {
    grammar g;
    sudoku_lender *lend;
    file_kind kind;
    span piece;
    const uint8_t *limit; /* where no more records are begun; NULL in the last piece */
    bool gave_record, failed;
    bool has_one_column; /* plain text under a header */
    item *item;          /* the latest record, unless it came from plain text */
    container_state *container;
    kept_fields *(*kept)[2]; /* by depth and style */
    line_format format;
    sudoku_text header; /* a copy, once its piece is gone */
    value_reader value;
    text_reader text;
};

/* From the first piece, sets the kind; and from a later one, learns more of the columns (choice.c).
 */
void sudoku_choose_kind(sudoku_scanner *scanner);
void sudoku_survey_piece(sudoku_scanner *scanner);

/* sudoku_scanner_feed, for the first piece once its label is taken. */
void sudoku_scanner_begin(sudoku_scanner *scanner, span source, size_t overlap);

/* Reads the one grid that the text should have, and says which value of it that was. False if it
 * was refused memory. */
bool sudoku_read_one(sudoku_scanner *scanner, span text, sudoku_reading *reading,
                     value_origin *origin);

#endif
