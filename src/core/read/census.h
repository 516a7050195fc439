/* What text is made of, at no size in particular: enough to tell a grid from an id or from prose,
 * and to say which sizes are worth trying. */
#ifndef SUDOKU_READ_CENSUS_H
#define SUDOKU_READ_CENSUS_H

#include "core/read/label.h"
#include "core/read/looks.h"
#include "core/read/packed.h"

enum {
    FEWEST_CELLS = 15,        /* of a 4x4 that has lost one */
    MOST_CELLS_IN_A_ROW = 30, /* of a damaged 25x25; a 6x6 has more in all */
    MOST_OF_A_9X9 = SUDOKU_CELLS / 2 + 1,
};

/* Of the longest stretch that no word interrupts. */
typedef struct {
    int64_t cells, figures; /* the latter are not blank */
    int64_t words;
    int64_t above_four, above_six; /* figures that a 4x4 or a 6x6 could not have */
    bool has_dots;                 /* side by side, as no number has them */
    bool is_whole;                 /* it is all of the text */
} cell_census;

cell_census sudoku_count_cells(span text);
sudoku_resemblance sudoku_resemblance_of(const cell_census *count);

/* The side whose grids have nearly so many cells, or else 9. */
int sudoku_likeliest_side(const cell_census *count);

/* ---- Labels to try (candidates.c) ---- */

typedef struct {
    uint64_t symbols;
    uint32_t sides;     /* those that are left; 9 comes first, and then the largest */
    bool wants_squares; /* the caller's to set: rules may be drawn between other squares */
    int alphabet;
    sudoku_label label;
} candidates;

/* For sides in the set whose symbols the text could be written in. */
candidates sudoku_list_candidates(span text, uint32_t sides);
bool sudoku_next_candidate(candidates *list);

/* Whether what was read by a candidate is more than an accident. */
bool sudoku_is_plausible(const sudoku_grid *grid, const sudoku_label *label);

#endif
