/* The grids in one value of a container, whole or damaged. */
#ifndef SUDOKU_READ_VALUES_H
#define SUDOKU_READ_VALUES_H

#include "core/read/container/container.h"
#include "core/read/value/text.h"

typedef struct {
    grammar *g;
    written source;
    span text;         /* without its escapes */
    bool expects_grid; /* other records have one here, so doubt goes toward damage */
    bool is_array;
    enum { GIVES_ONE, READS_TEXT, FINISHED } state;
    int64_t grids;
    /* For a value with no grid: why, and whether it might yet be a badly damaged one. */
    sudoku_fault reason;
    bool is_suspect;
    sudoku_text copy;
    text_reader reader;
} value_reader;

void sudoku_open_text_value(value_reader *value, written source, bool expects_grid);

/* The same for a token. A JSON array that is a grid is a value too, and the tokenizer is moved past
 * it. False for any other node. */
bool sudoku_open_value(value_reader *value, tokenizer *t, const token *found, bool expects_grid);

/* NULL after the last. A record's line counts from 1 within the value. */
const sudoku_record *sudoku_next_in_value(value_reader *value);

/* These two are for a value that has given no grid. */
likeness sudoku_likeness_of_value(const value_reader *value);
sudoku_fault sudoku_reason_for_value(const value_reader *value);

/* Without white space at either end. */
span sudoku_trim_white(span text);

#endif
