/* The one policy on damage: whether text that is no grid is a damaged one, or other text.
 *
 * Doubt goes toward damage. A title taken for a damaged row costs a refusal; a damaged row taken
 * for a title could let its neighbours pass for a grid, and a solution for its puzzle. The
 * thresholds are at the top of damage.c. */
#ifndef SUDOKU_READ_DAMAGE_H
#define SUDOKU_READ_DAMAGE_H

#include "core/read/value/cells.h"
#include "core/read/value/lookalikes.h"

enum {
    MOST_TYPOS = 1, /* where nothing else shows text to be cells; two letters may be a word */
    ROW_SLACK = 1,  /* a slip of the hand drops or doubles one cell */
    WIDEST_COORDINATES = 3, /* row, column and digit */
};

/* Text with this many cells is a grid, or a damaged one. */
static inline int most_of_a_grid(const grammar *g) {
    return most_of(g->cells);
}

/* Whether a count of cells is a row's, but for a slip. */
static inline bool is_about_a_row(const grammar *g, int64_t count) {
    return count >= g->side - ROW_SLACK && count <= g->side + ROW_SLACK;
}

/* The cells that a damaged row may have. */
int sudoku_shortest_row(const grammar *g);
int sudoku_longest_row(const grammar *g);

/* ---- Words and values ---- */

/* Whether a word is a grid, or a damaged one wherever it stands. */
bool sudoku_is_mostly_grid(const grammar *g, span text);

/* Whether a word that is mostly a grid is rather a rule. */
bool sudoku_is_rule(const grammar *g, span word);

/* Whether it is what is left of 81 digits after a spreadsheet: 4.3E+78. */
bool sudoku_is_huge_number(const grammar *g, span word);

/* ---- Lines, and the cells that they gave when read as a row or as a grid ---- */

bool sudoku_is_damaged_row(const grammar *g, span text, const cell_list *row);
bool sudoku_is_damaged_grid(const grammar *g, span text, const cell_list *list);

/* A line without figures that has a row's cells. */
bool sudoku_is_faint_row(const grammar *g, span text, const cell_list *row);

/* The length of a line with spaces for blanks that an editor has stripped, or else 0. */
int64_t sudoku_ragged_length(const grammar *g, span text, const cell_list *list);

/* ---- Arrays ---- */

typedef struct {
    int64_t cells, bad, rows;
    int64_t short_rows, widest_row, narrowest_row;
    unsigned blanks;
} array_census;

bool sudoku_is_damaged_array(const grammar *g, const array_census *count);
bool sudoku_is_pencilled_array(const grammar *g, const array_census *count);

/* Whether it is mostly words, so that reading on is of no use. */
bool sudoku_is_list_of_words(const array_census *count);

/* ---- Several lines ---- */

/* Whether lines that each come close to a row, but of which `titles` passed for titles, are a grid
 * in unknown marks. A `small` one is of another size. */
bool sudoku_is_unreadable_grid(const grammar *g, int64_t titles, int64_t figures, bool small);
bool sudoku_is_small_row(const grammar *g, const cell_list *row);

#endif
