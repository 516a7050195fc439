/* Holds the fast rater against the plain one. Any difference fails the program. */
#ifndef TESTS_PLAIN_RATER_COMPARE_H
#define TESTS_PLAIN_RATER_COMPARE_H

#include "support/plain_rater.h"
#include "support/random.h"

typedef struct {
    sudoku_grid clues, solution;
} puzzle;

/* It has one solution, and no clue to spare. */
puzzle random_minimal_puzzle(generator *random);

/* From 81 characters, which must have one solution. */
puzzle puzzle_from(const char *line);
puzzle disguised_puzzle(generator *random, const puzzle *p);

int fast_rating(const puzzle *p, int ceiling);

/* The bands end at 1.2, 2.5, 4.4, 6.1, 7.5, 8.5 and 9.5. */
enum { BAND_COUNT = 7 };
int band_of(int rating);

/* The next random minimal puzzle whose band is still wanted; it is counted off. */
puzzle next_wanted_puzzle(generator *random, int wanted[BAND_COUNT]);

/* A bit for each rung and each rule that has been applied. */
typedef struct {
    long rounds;
    uint32_t rungs, rules;
} tally;

/* Compares every round from a rating so far, and returns the final rating. */
int compare_rounds(const puzzle *p, int rating, tally *seen);

/* Compares one technique on a position of the puzzle, both for the steps and for the rating alone,
 * and returns its round. */
plain_round compare_technique(const puzzle *p, const plain_position *position, plain_rung rung,
                              int rating);

#endif
