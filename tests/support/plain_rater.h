/* A plain, slow rater, written from the definition alone as the oracle of the fast one. It does not
 * know the solution, and shares nothing with the core but the minlex form.
 *
 * Digits count from 0, bit d of a set stands for digit d, and values are in tenths. */
#ifndef TESTS_PLAIN_RATER_H
#define TESTS_PLAIN_RATER_H

#include "core/base/grid.h"

typedef struct {
    sudoku_grid grid;
    uint16_t candidates[SUDOKU_CELLS];
} plain_position;

/* The techniques, by their numbers in the definition. */
typedef enum {
    NO_RUNG,
    RUNG_HIDDEN_SINGLE,
    RUNG_DIRECT_POINTING,
    RUNG_DIRECT_PAIR,
    RUNG_NAKED_SINGLE,
    RUNG_DIRECT_TRIPLET,
    RUNG_POINTING,
    RUNG_NAKED_PAIR,
    RUNG_X_WING,
    RUNG_HIDDEN_PAIR,
    RUNG_NAKED_TRIPLET,
    RUNG_SWORDFISH,
    RUNG_HIDDEN_TRIPLET,
    RUNG_XY_WING,
    RUNG_XYZ_WING,
    RUNG_LOOP,
    RUNG_NAKED_QUAD,
    RUNG_JELLYFISH,
    RUNG_HIDDEN_QUAD,
    RUNG_BUG,
    RUNG_ALIGNED_PAIR,
    RUNG_CHAIN,
    RUNG_ALIGNED_TRIPLET,
    RUNG_NISHIO,
    RUNG_CHOICES,
    RUNG_DYNAMIC,
} plain_rung;

/* The rows of the techniques that have several, so that a test can tell which it has reached. */
typedef enum {
    ONLY_RULE,
    RULE_LOOP_1,
    RULE_LOOP_2,
    RULE_LOOP_3_NAKED,
    RULE_LOOP_3_HIDDEN,
    RULE_LOOP_4,
    RULE_BUG_1,
    RULE_BUG_2,
    RULE_BUG_3,
    RULE_BUG_4,
    RULE_X_CYCLE,
    RULE_Y_CYCLE,
    RULE_MIXED_CYCLE,
    RULE_X_CHAIN,
    RULE_MIXED_CHAIN,
    RULE_CELL_CHAINS,
    RULE_UNIT_CHAINS,
    RULE_CLASH,
    RULE_EITHER_WAY,
    RULE_DYNAMIC_CELL,
    RULE_DYNAMIC_UNIT,
} plain_rule;

typedef struct {
    plain_rung rung; /* NO_RUNG if nothing was found */
    int rating;      /* after the round; it may be above 9.5 */
    uint16_t placed[SUDOKU_CELLS], removed[SUDOKU_CELLS];
    uint32_t rules; /* a bit for each that has an effect which no other has at so low a value */
} plain_round;

plain_position plain_start(const sudoku_grid *puzzle);
bool plain_is_full(const plain_position *position);
void plain_place(plain_position *position, int cell, int digit);

/* The round that one technique would make, whether or not an earlier one applies. */
plain_round plain_try(const plain_position *position, plain_rung rung, int rating);
plain_round plain_next_round(const plain_position *position, int rating);
void plain_apply(plain_position *position, const plain_round *round);

int plain_rating(const sudoku_grid *puzzle);

/* ---- Geometry ---- */

bool plain_is_in(int cell, int unit);
bool plain_sees(int cell, int other);

#endif
