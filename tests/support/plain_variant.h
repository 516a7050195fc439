/* Variants spelled out plainly, with a plain search and seeded random mixes of rules. Nothing is
 * shared with the core's rules, so that it can judge them. */
#ifndef TESTS_PLAIN_VARIANT_H
#define TESTS_PLAIN_VARIANT_H

#include "support/random.h"

enum { PLAIN_SIDE = 12, PLAIN_CELLS = PLAIN_SIDE * PLAIN_SIDE, MOST_PLAIN_RULES = 12 };

typedef struct {
    char name[12], data[4096], sums[1024]; /* the last two are empty if it has none */
} spelled_rule;

typedef struct {
    int side, height;
    bool differ[PLAIN_CELLS][PLAIN_CELLS];
    uint32_t allowed[PLAIN_CELLS];
    int cage_of[PLAIN_CELLS], sums[PLAIN_CELLS + 1]; /* cages count from 1 */
    uint8_t clues[PLAIN_CELLS];

    /* The same, as a user would name it. */
    int rule_count;
    spelled_rule rules[MOST_PLAIN_RULES];
} plain_variant;

/* Rules that a hidden grid keeps, but for a slip now and then; and so many of its clues. */
void plain_random_variant(generator *random, int side, int clues, plain_variant *v);

int64_t plain_count_variant(const plain_variant *v, int64_t limit);

/* Blanks break no rule. */
bool plain_breaks_a_rule(const plain_variant *v, const uint8_t *cells);

#endif
