/* Stage 5 of the grammar: plain text to records, which are lines of grids and blocks of rows. This
 * is all that the rest of the reader includes. */
#ifndef SUDOKU_READ_TEXT_H
#define SUDOKU_READ_TEXT_H

#include "core/read/value/block.h"
#include "core/read/value/names.h"

typedef enum {
    FROM_NOWHERE, /* a bare line, or an error that has no fields */
    FROM_LINE,    /* `line` */
    FROM_BLOCK,   /* under `title` */
} record_source;

typedef enum { SECTIONS_UNKNOWN, SECTIONS_ARE_TITLES, SECTIONS_OF_SDK } section_meaning;

typedef struct {
    grammar *g;
    span source;
    position next;
    section_meaning sections;
    run_memory runs;
    span next_title;
    int64_t cell_tags;    /* of an HTML table, in the latest lines */
    sudoku_fault no_grid; /* the reason, should there be no record at all */

    /* The latest line of grids. One built like it has lost the grids that it lacks. */
    span sibling;
    uint64_t sibling_pattern;
    int64_t sibling_grids;

    /* What may still hold records. */
    int64_t finds_left;
    finder finds;
    row_block block;

    /* The latest record. */
    record_source record_from;
    span title;
    int64_t record_cells; /* how many it has, if it is a block */
    bool is_among_text;   /* it was found as a word or an array, whatever the line is */
    text_line line;
    sudoku_record record;
} text_reader;

void sudoku_start_text(text_reader *reader, grammar *g, span source, int64_t line);

/* Whether the line or block that it has read holds more records. */
static inline bool has_records_left(const text_reader *reader) {
    return reader->finds_left > 0 || reader->block.rows > 0;
}

static inline bool is_at_end(const text_reader *reader) {
    return !has_records_left(reader) && is_empty(reader->next.rest);
}

typedef enum { PASSED_NOTHING, PASSED_TITLE, READ_RECORD } text_outcome;

/* Gives the next record that is left, or else reads a line and whatever belongs with it. */
text_outcome sudoku_step_text(text_reader *reader);

/* False at the end. */
bool sudoku_next_record(text_reader *reader);

/* For a value that should be one grid: a badly damaged row passes for a title, and cuts the grid in
 * two. If that is what follows the first record, this blames the row. */
void sudoku_blame_title_between_rows(grammar *g, position from, sudoku_fault *fault);

#endif
