/* Mixing bits, and random draws. */
#ifndef SUDOKU_RANDOM_H
#define SUDOKU_RANDOM_H

#include <stdint.h>
#include <string.h>

#define SPLITMIX_STEP 0x9E3779B97F4A7C15U

/* One step of SplitMix64 (Steele, Lea and Flood, 2014), as a function of its state. It is a
 * permutation, in which each bit that goes in changes about half of those that come out. */
static inline uint64_t scramble(uint64_t bits) {
    bits += SPLITMIX_STEP;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

typedef struct {
    uint64_t state;
} sudoku_random;

/* So that one seed gives unrelated draws for each. The numbers are permanent. */
enum { SUDOKU_FOR_GENERATING = 103, SUDOKU_FOR_SHUFFLING = 115 };

sudoku_random sudoku_seed(uint8_t purpose, const void *bytes, size_t size);

/* From 0 to one less than `choices`. */
int sudoku_draw(sudoku_random *random, int choices);

/* The numbers below `count`, in an order drawn evenly from all. */
void sudoku_draw_order(sudoku_random *random, uint8_t *order, int count);

/* A hash to tell values apart within one run. It depends on the processor's byte order. */
static inline uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t size) {
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, size - at < sizeof word ? size - at : sizeof word);
        hash = scramble(hash ^ word);
    }
    return scramble(hash ^ size);
}

#endif
