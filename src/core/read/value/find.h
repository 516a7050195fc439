/* Stage 2 of the grammar: picks out the grids, whole or damaged, among a line's other text. */
#ifndef SUDOKU_READ_FIND_H
#define SUDOKU_READ_FIND_H

#include "core/read/value/damage.h"

typedef struct {
    span text;
    int64_t line_offset; /* from the line that the search began on to that of the first row */
    bool is_among_text;  /* it is a word or an array, and not the whole line */
    sudoku_reading reading;
} find;

/* Walks one line. An array or an XML comment that runs on carries the line along with it. */
typedef struct {
    grammar *g;
    span rest; /* to the end of the input */
    int64_t breaks;
    uint32_t previous; /* a character; END stands for a find */
    bool comment_may_follow;
    bool saw_text;          /* other than XML comments */
    const uint8_t *comment; /* where a comment after a find starts, or NULL */
    /* These keep the time linear: what was once scanned in vain is not scanned again. */
    const uint8_t *no_array_before, *no_quote_before;
} finder;

static inline finder start_finder(grammar *g, span rest) {
    return (finder){.g = g, .rest = rest, .no_array_before = rest.at, .no_quote_before = rest.at};
}

/* False at the end of the line, with `rest` at its break. */
bool sudoku_next_find(finder *search, find *found);

/* ---- Arrays (array.c) ---- */

typedef struct {
    sudoku_reading reading;
    const uint8_t *end; /* how far it was scanned, even if it is no grid */
    int64_t breaks, breaks_to_first_row;
} array_scan;

/* Reads the array that `text` opens. False if it is no grid, whole or damaged. */
bool sudoku_read_array(grammar *g, span text, array_scan *scan);

/* ---- Other programs' ways (foreign.c) ---- */

/* Each takes a grid, whole or damaged, that starts here and may span lines. */
bool sudoku_take_saved_game(grammar *g, span *text, sudoku_reading *reading);
bool sudoku_take_listed_cells(grammar *g, span *text, sudoku_reading *reading);

#endif
