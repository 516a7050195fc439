/* Mixing bits. */
#ifndef SUDOKU_RANDOM_H
#define SUDOKU_RANDOM_H

#include <stdint.h>

/* One step of SplitMix64 (Steele, Lea and Flood, 2014), as a function of its state. It is a
 * permutation, in which each bit that goes in changes about half of those that come out. */
static inline uint64_t scramble(uint64_t bits) {
    bits += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

#endif
