/* Stage 5 of reading: gathers rows into blocks, and reads a grid from every nine. */
#ifndef SUDOKU_READ_BLOCK_H
#define SUDOKU_READ_BLOCK_H

#include "core/read/line.h"

typedef struct {
    position next; /* its lines that are still to be read */
    position after;
    int64_t rows; /* still to be read */
    /* What the rows with digits look like, which decides about lines without. */
    uint64_t shapes;
    unsigned blanks;
    bool ignores_faint_lines;
    bool has_header; /* the first row is a table's header, and is not counted */
    bool is_misaligned;
    bool has_labels;
} row_block;

/* The rows from `start` on, as far as a line that is neither a row, a rule nor of a `passed` kind.
 */
row_block sudoku_measure_block(position start, unsigned passed);

/* The rows that a band has if its lines of dashes are rows, as the other bands may show. */
int64_t sudoku_most_rows(row_block block);

/* Reads the block's next grid, or all of a block that is not whole grids as one fault. */
void sudoku_read_block(row_block *block, sudoku_record *record);

/* ---- Headers and labels (labels.c) ---- */

bool sudoku_is_column_header(span text);

/* The nine labelled rows from `start` on, if the line before them is their header. */
bool sudoku_find_labelled_rows(const text_line *before, position start, row_block *block);

/* Reads the next labelled row, and gives its line. */
int64_t sudoku_next_labelled_row(position *from, cell_list *row);

/* ---- Short blocks (bands.c) ---- */

/* Decides about the run of short blocks that starts here: whether they join into grids, and where
 * that verdict ends. */
bool sudoku_blocks_join(position start, const uint8_t **end);

/* The first grid's worth of a run that joins. */
row_block sudoku_join_blocks(position start, const uint8_t *run_end);

#endif
