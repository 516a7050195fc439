/* Stage 6 of reading: turns lines and blocks into records, one at a time. */
#ifndef SUDOKU_READ_SCANNER_H
#define SUDOKU_READ_SCANNER_H

#include "core/read/block.h"

typedef enum { FROM_BARE_LINE, FROM_LINE, FROM_BLOCK } record_source;
typedef enum { SECTIONS_UNKNOWN, SECTIONS_ARE_TITLES, SECTIONS_OF_SDK } section_meaning;

struct sudoku_scanner {
    span source;
    position next;
    bool single; /* the text should be one grid, so blank lines do not end a block */
    section_meaning sections;

    sudoku_record record;
    record_source record_from;
    bool gave_record;
    span title, next_title;

    /* What may still hold records. */
    text_line line;
    finder finds;
    int64_t finds_left;
    row_block block;

    /* The verdict on a run of short blocks, and how far it reaches. */
    bool blocks_join;
    const uint8_t *run_end;

    /* The latest line of grids. A line built like it, but with no grid, has lost one. */
    span sibling;
    uint64_t sibling_pattern;

    sudoku_fault no_grid; /* the reason, should there be no record at all */

    /* A line may hold a million grids, so its fields are written once. */
    size_t fields_length;
    char fields[SUDOKU_MAX_FIELDS_BYTES];
};

/* ---- Lines that hold no grid (titles.c) ---- */

/* The text of a title without its padding, or nothing for markup and column headers. */
span sudoku_title_text(span line);

/* Equal for lines built alike, as those of a CSV, JSON Lines or XML file are; 0 for the rest. */
uint64_t sudoku_line_pattern(span line);

/* Whether a line without a grid has what a record would: markup, or a number as a field. */
bool sudoku_looks_like_record(span line);

/* Each row of a grid with an unknown blank mark, or of a 4x4 grid, passes for a title. If `first`
 * begins several such lines, this takes the rest of them and gives their fault. */
sudoku_fault sudoku_take_unreadable_grid(const text_line *first, position *next);

/* Whether the text has a [Puzzle] section, as an .sdk file does. */
bool sudoku_has_puzzle_section(span source);
bool sudoku_is_puzzle_section(span line);

#endif
