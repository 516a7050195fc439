/* A round: one technique looks at the board and offers its deductions, and the round keeps those
 * that will be applied. The same search serves the rating, which keeps only their effects, and the
 * steps. */
#ifndef SUDOKU_LOGIC_ROUND_H
#define SUDOKU_LOGIC_ROUND_H

#include "core/logic/board.h"

enum { RUNG_COUNT = 25, ANY_VALUE = 255 };

typedef struct chain_space chain_space;

typedef struct {
    board board;
    int rating; /* so far */
    int round;  /* from 1 */
    /* The highest value that could still be applied in this round. It falls as offers come in. */
    int limit;
    bool has_offer;
    cell_set placed, removed[9];
    sudoku_text *deductions, *links; /* NULL unless the steps are wanted */

    /* What has changed since the technique last looked; and the same for each rung. */
    change_set changes, changes_by_rung[RUNG_COUNT];
    /* The units and digits that have been checked for sets and fish, and those that have some. */
    change_set checked, loose;
    sudoku_grid puzzle;  /* whose minlex form orders the dynamic chains */
    chain_space *chains; /* borrowed when first needed */
    sudoku_lender *lend;
    const sudoku_stop *stop;
    sudoku_outcome outcome; /* SUDOKU_OK while all is well */
} solving;

void sudoku_begin_solving(solving *s, const sudoku_grid *puzzle, const sudoku_grid *solution,
                          sudoku_lender *lend, const sudoku_stop *stop);
void sudoku_end_solving(solving *s);

/* Finds the next round's deductions, and raises the rating to theirs. False if there are none, or
 * none below the ceiling. */
bool sudoku_find_round(solving *s, int ceiling);
void sudoku_apply_round(solving *s);

/* ---- For the techniques ---- */

/* The technique has a deduction of this value, so none above it, or above the rating, is wanted. */
void sudoku_lower_limit(solving *s, int value);

/* Each passes over a deduction that changes nothing. */
void sudoku_offer_placement(solving *s, sudoku_deduction *deduction, int cell, int digit);
void sudoku_offer_removal(solving *s, sudoku_deduction *deduction, cell_set cells, unsigned digits);

/* Adds a link to the deduction, if the steps are wanted. */
void sudoku_add_link(solving *s, sudoku_deduction *deduction, sudoku_link link);

static inline bool can_remove(const solving *s, cell_set cells, unsigned digits) {
    return has_any(cells & holding_any(&s->board, digits));
}

static inline uint32_t changed_units(const solving *s) {
    return (uint32_t)s->changes & ((1U << SUDOKU_UNITS) - 1);
}

static inline unsigned changed_digits(const solving *s) {
    return (unsigned)(s->changes >> SUDOKU_UNITS) & ALL_NINE;
}

/* Polls, and says whether to go on. */
static inline bool may_go_on(solving *s) {
    if (s->outcome == SUDOKU_OK && sudoku_should_stop(s->stop))
        s->outcome = SUDOKU_STOPPED;
    return s->outcome == SUDOKU_OK;
}

/* `size` is that of a set, and `value` the lowest that the technique has. */
typedef void technique(solving *s, int size, int value);

technique sudoku_find_hidden_singles, sudoku_find_naked_singles, sudoku_find_direct_pointing,
    sudoku_find_pointing_and_claiming, sudoku_find_direct_hidden_sets, sudoku_find_hidden_sets,
    sudoku_find_naked_sets, sudoku_find_fish, sudoku_find_wings, sudoku_find_loops, sudoku_find_bug,
    sudoku_find_aligned_sets, sudoku_find_static_chains, sudoku_find_nishio,
    sudoku_find_choice_chains, sudoku_find_dynamic_chains;

/* That of a technique with sets of this size, which must be on the ladder. */
int sudoku_value_of(technique *find, int size);

/* ---- For the steps ---- */

/* The simplest single. False, with `single` as it was, if none has at most this value. */
bool sudoku_find_single(const board *b, int most, sudoku_deduction *single);

/* Fits a deduction to a later board, and puts its links into `told`. */
void sudoku_restate(const board *b, sudoku_deduction *d, const sudoku_link *links,
                    sudoku_text *told);

/* ---- Singles, for the rating alone (cascade.c) ---- */

/* Each says whether the rating is final. If not, the first leaves in `rest` how far it came. */
bool sudoku_rate_opening(const sudoku_grid *puzzle, const sudoku_grid *solution, int ceiling,
                         int *rating, sudoku_grid *rest);
bool sudoku_place_singles(solving *s, int ceiling);

/* ---- Subsets (subsets.c) ---- */

/* Some of nine sets of nine bits, and what they cover between them. */
typedef struct {
    uint16_t chosen, covered;
} subset;

enum { MOST_SUBSETS = 126 };

/* Every way to choose `count` of the `allowed` sets that cover exactly `width` bits, together with
 * `covered`. Returns how many there are. */
int sudoku_find_subsets(const uint16_t sets[9], unsigned allowed, int count, int width,
                        unsigned covered, subset found[MOST_SUBSETS]);

/* Those that have from two to `most` bits. */
static inline unsigned sets_of_several(const uint16_t sets[9], int most) {
    unsigned chosen = 0;
    for (int i = 0; i < 9; i++)
        chosen |= (unsigned)((unsigned)(sudoku_bits_in[sets[i]] - 2) <= (unsigned)(most - 2)) << i;
    return chosen;
}

static inline void candidates_in(const board *b, int unit, uint16_t sets[9]) {
    for (int place = 0; place < 9; place++)
        sets[place] = b->candidates[sudoku_cell_at[unit][place]];
}

#endif
