/* Stage 5 of the grammar: the grids of a plain text, which stand in lines or are blocks of rows. */
#ifndef SUDOKU_READ_TEXT_H
#define SUDOKU_READ_TEXT_H

#include "core/read/value/block.h"

typedef enum { SECTIONS_UNKNOWN, SECTIONS_ARE_TITLES, SECTIONS_OF_SDK } section_meaning;

typedef struct {
    grammar *g;
    span source;
    position next;
    section_meaning sections;
    run_memory runs;
    span title;           /* the latest, until a grid has come after it */
    int64_t cell_tags;    /* of an HTML table, in the latest lines */
    sudoku_fault no_grid; /* the reason, should there be no grid at all */

    /* What may still hold grids. */
    int64_t finds_left;
    finder finds;
    row_block block;

    bool is_among_text; /* the latest grid was found as a word or an array, whatever the line is */

    /* These are large, and come last: sudoku_start_text clears all before the cache's lines. */
    line_cache cache;
    text_line line;
    found_grid found;
} text_reader;

void sudoku_start_text(text_reader *reader, grammar *g, span source, int64_t line);

/* Whether the line or block that it has read holds more grids. */
static inline bool has_grids_left(const text_reader *reader) {
    return reader->finds_left > 0 || reader->block.rows > 0;
}

typedef enum { PASSED_NOTHING, PASSED_TITLE, FOUND_GRID } text_outcome;

/* Finds the next grid that is left, or else reads a line and whatever belongs with it. */
text_outcome sudoku_step_text(text_reader *reader);

/* False at the end. */
bool sudoku_next_grid(text_reader *reader);

/* For a value that should be one grid: a badly damaged row passes for a title, and cuts the grid in
 * two. If that is what follows the first record, this blames the row. */
void sudoku_blame_title_between_rows(grammar *g, position from, sudoku_fault *fault);

#endif
