/* Knows by their names the columns over which one grid is spread, a cell in each. */
#include "core/read/split/splitter.h"

enum { UNNUMBERED, NUMBER_ALONE, LETTER_AND_NUMBER };

/* A hash of a name without its numbers, or one of the above. A lone letter may count rows. */
static uint64_t pattern_of(sudoku_string name) {
    uint64_t pattern = NUMBER_ALONE;
    size_t letters = 0;
    for (size_t at = 0; at < name.size; at++) {
        const uint8_t byte = (uint8_t)name.bytes[at];
        letters += !is_numeral(byte);
        pattern = is_numeral(byte) ? pattern : scramble(pattern + byte);
    }
    if (letters == name.size)
        return UNNUMBERED;
    return letters == 1 ? LETTER_AND_NUMBER : pattern;
}

/* A run may hold several grids, as p0 to p80 and s0 to s80 do. */
static int cells_in_run(int length) {
    for (int grids = 1; grids <= MOST_IN_A_TUPLE && length % SUDOKU_CELLS != 0; grids++) {
        for (int side = 4; side <= SUDOKU_MOST_SIDE; side++) {
            if (length == grids * side * side && sudoku_usual_height(side) > 1 && side != 8)
                return side * side;
        }
    }
    return length % SUDOKU_CELLS == 0 ? SUDOKU_CELLS : 1;
}

int sudoku_measure_run(sudoku_string (*name_at)(const void *context, int index),
                       const void *context, int first, int *checked_until) {
    const uint64_t pattern =
        first < *checked_until ? UNNUMBERED : pattern_of(name_at(context, first));
    int end = first + 1;
    while (pattern != UNNUMBERED && pattern_of(name_at(context, end)) == pattern)
        end++;
    const int cells = cells_in_run(end - first);
    *checked_until = cells == 1 && end > *checked_until ? end : *checked_until;
    return cells;
}
