/* Stage 4 of the grammar: gathers rows into blocks, and reads a grid from every nine. */
#ifndef SUDOKU_READ_BLOCK_H
#define SUDOKU_READ_BLOCK_H

#include "core/read/value/line.h"

typedef struct {
    position next; /* its lines that are still to be read */
    position after;
    const uint8_t *header; /* of labelled rows, or NULL */
    int64_t rows;          /* still to be read */
    int64_t skipped;       /* rows before those: a table's header, or a spreadsheet's spacers */
    /* What the rows with digits look like, which decides about lines without. */
    uint64_t separators; /* a bit for those of each */
    unsigned blanks;
    bool ignores_faint_lines;
    /* What measuring found. */
    int64_t empty_rows_on_top, dotted_rules, damaged_rows;
    bool ends_with_empty_row, is_misaligned;
    bool is_lenient, is_cut_off;
} row_block;

/* Such a line is a title if it stands above a grid's rows. One long number is rather a stump. */
static inline bool is_numbers_and_no_row(const grammar *g, const text_line *line) {
    if (line->kind != LINE_ROW || !line->row.reading.fault.kind ||
        (g->side >= 9 && line->row.count >= g->side - ROW_SLACK))
        return false;
    span text = line->text;
    while (is_numeral(peek(text)) || next_is(text, SPACE) || peek(text) == '\t')
        take(&text);
    return is_empty(text);
}

/* The rows from `start` on, as far as a line that is neither a row, a rule nor of a `passed` kind.
 * With more than `most` rows of digits it gives up, and has no rows. */
row_block sudoku_measure_block(grammar *g, position start, unsigned passed, int64_t most);

/* The rows that a band has if its lines of dashes are rows, as the other bands may show. */
int64_t sudoku_most_rows(grammar *g, row_block block);

/* A grid in a text, whole or damaged. */
typedef struct {
    span text;
    int64_t line;
    int64_t cells; /* how many it has, if it is a block */
    sudoku_reading reading;
} found_grid;

/* Reads the block's next grid, or all of a block that is not whole grids as one fault. */
void sudoku_read_block(grammar *g, row_block *block, found_grid *found);

/* ---- Headers and labels (labels.c) ---- */

bool sudoku_is_column_header(const grammar *g, span text);

/* The labelled rows from `start` on, if the line before them is their header. */
bool sudoku_find_labelled_rows(grammar *g, const text_line *before, position start,
                               row_block *block);

void sudoku_next_labelled_row(grammar *g, position *from, text_line *line);

/* ---- Runs of blocks that only blank lines and comments part (runs.c) ---- */

/* What has been judged, and up to where, so that no run is walked again for each of its blocks. */
typedef struct {
    const uint8_t *start; /* of the run that is being read, or NULL */
    bool is_cut_off;      /* the text is a piece of a file, so a run that reaches its end goes on */
    bool bands_join;
    const uint8_t *short_blocks_end, *bands_end, *lenient_end, *lenient_run_end;
} run_memory;

/* The block that starts here, joined with those after it where they make a grid together. */
row_block sudoku_choose_block(grammar *g, run_memory *runs, position start, bool has_title);

/* The same with decoration allowed, if that gives whole grids, or most of the rows of a damaged
 * one, which could otherwise pass for titles and rules. */
bool sudoku_find_lenient_block(grammar *g, run_memory *runs, position start, row_block *block);

#endif
