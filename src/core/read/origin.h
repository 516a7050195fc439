/* Reading one value, for rewrite.c, which has to know where its cells are. */
#ifndef SUDOKU_READ_ORIGIN_H
#define SUDOKU_READ_ORIGIN_H

#include "core/read/split/splitter.h"

/* Leads from a trace back to the text. */
typedef struct {
    written source;
    const uint8_t *base; /* of the value without its escapes */
} value_origin;

/* Reads the one grid that the text should have, by its own label or else by the grammar's. False if
 * it was refused memory. */
bool sudoku_read_one(grammar *g, span text, sudoku_lender *lend, sudoku_reading *reading,
                     value_origin *origin);

#endif
