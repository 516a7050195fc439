/* Stage 3 of reading: picks out the grids, whole or damaged, that stand among a line's other text.
 */
#ifndef SUDOKU_READ_FIND_H
#define SUDOKU_READ_FIND_H

#include "core/read/cells.h"

typedef struct {
    sudoku_reading reading;
    span text;           /* with its quotes, if it has them to itself */
    int64_t line_offset; /* from the line that the search began on to that of the first row */
    uint32_t before;     /* the last character before it that is no space, or 0 */
    bool is_bare_array;
} find;

/* Walks one line. An array or an XML comment that runs on carries the line along with it. */
typedef struct {
    span rest; /* to the end of the input */
    int64_t breaks;
    uint32_t previous, before_quote; /* characters; END stands for a find */
    bool comment_may_follow;
    bool saw_text;          /* other than XML comments */
    const uint8_t *comment; /* where a comment after a find starts, or NULL */
    span quoted;            /* the latest text between quotes */
    /* These keep the time linear: what was once scanned in vain is not scanned again. */
    const uint8_t *no_array_before, *no_quote_before;
} finder;

static inline finder start_finder(span rest) {
    return (finder){.rest = rest, .no_array_before = rest.at, .no_quote_before = rest.at};
}

/* False at the end of the line, with `rest` at its break. */
bool sudoku_next_find(finder *search, find *found);

/* Whether a word or a field has so much of a grid that it must be one. */
bool sudoku_is_mostly_grid(span text);

typedef struct {
    sudoku_reading reading;
    const uint8_t *end; /* how far it was scanned, even if it is no grid */
    int64_t breaks, breaks_to_first_row;
} array_scan;

/* Reads the array that `text` opens. False if it is no grid, whole or damaged. */
bool sudoku_read_array(span text, array_scan *scan);

#endif
