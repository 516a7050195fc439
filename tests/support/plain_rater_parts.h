/* What the plain rater's techniques share. */
#ifndef TESTS_PLAIN_RATER_PARTS_H
#define TESTS_PLAIN_RATER_PARTS_H

#include "support/plain_rater.h"
#include "support/reference.h"

enum { NINE_BITS = 0x1FF, PEER_COUNT = 20, NODE_COUNT = SUDOKU_CELLS * 9 * 2 };

/* A node says that a candidate is ON or OFF. Its opposite is `node ^ 1`. */
static inline int node_of(int cell, int digit, bool is_on) {
    return (cell * 9 + digit) * 2 + is_on;
}

static inline int node_cell(int node) {
    return node / 18;
}

static inline int node_digit(int node) {
    return node / 2 % 9;
}

static inline bool node_is_on(int node) {
    return node % 2;
}

/* What one technique proves in a position: for each node the lowest value, or 0, and the rules that
 * have that value. A round needs no more, since it applies all deductions up to some value. */
typedef struct {
    const plain_position *position;
    int values[NODE_COUNT];
    uint32_t rules[NODE_COUNT];
} findings;

/* These pass over candidates that are not there. */
void plain_prove(findings *found, int node, int value, plain_rule rule);
void plain_remove(findings *found, int cell, unsigned digits, int value, plain_rule rule);

/* From the cells at some places of a unit. */
void plain_remove_at(findings *found, int unit, unsigned places, unsigned digits, int value,
                     plain_rule rule);

/* From the cells that see all of these. */
void plain_remove_seen(findings *found, const int *cells, int count, unsigned digits, int value,
                       plain_rule rule);

static inline bool has_bit(unsigned set, int bit) {
    return set >> bit & 1;
}

static inline int size_of(unsigned set) {
    int size = 0;
    for (; set; set &= set - 1)
        size++;
    return size;
}

static inline int lowest_of(unsigned set) {
    return __builtin_ctz(set);
}

static inline bool holds(const plain_position *position, int cell, int digit) {
    return has_bit(position->candidates[cell], digit);
}

/* A cell's square, row and column, for `which` from 0 to 2. */
int plain_unit_of(int cell, int which);

/* The cells that a cell sees: its square, the rest of its row, the rest of its column. */
const int *plain_peers(int cell);

/* Sets of places in a unit: of a digit; of some cells, or 0 unless all are in the unit. */
unsigned plain_places(const plain_position *position, int unit, int digit);
unsigned plain_places_of_cells(int unit, const int *cells, int count);
int plain_empty_cells(const plain_position *position, int unit);

/* The digits at these places, or 0 unless each place has two or more. */
unsigned plain_digits_at(const plain_position *position, int unit, unsigned places);

/* `n` is the size of a set, and `value` the technique's lowest. */
typedef void plain_technique(findings *found, int n, int value);
plain_technique plain_hidden_singles, plain_naked_singles, plain_direct_pointing, plain_pointing,
    plain_direct_sets, plain_hidden_sets, plain_naked_sets, plain_fish, plain_wings,
    plain_aligned_sets, plain_loops, plain_bug, plain_chains, plain_choices, plain_nishio,
    plain_dynamic;

#endif
