/* Mixing bits. */
#ifndef SUDOKU_RANDOM_H
#define SUDOKU_RANDOM_H

#include <stdint.h>
#include <string.h>

/* One step of SplitMix64 (Steele, Lea and Flood, 2014), as a function of its state. It is a
 * permutation, in which each bit that goes in changes about half of those that come out. */
static inline uint64_t scramble(uint64_t bits) {
    bits += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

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
