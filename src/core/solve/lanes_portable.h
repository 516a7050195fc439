/* The operations of lanes.h in two vectors of eight lanes. */
#ifndef SUDOKU_SOLVE_LANES_PORTABLE_H
#define SUDOKU_SOLVE_LANES_PORTABLE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef int16_t two_bands __attribute__((vector_size(16)));
typedef uint64_t band_pair __attribute__((vector_size(16))); /* the same bits, a band at a time */

typedef struct {
    two_bands top, bottom;
} lanes;

#define LANEWISE(name, expression)                                                                 \
    INLINE two_bands name##_half(two_bands a, two_bands b) {                                       \
        return expression;                                                                         \
    }                                                                                              \
    INLINE lanes name(lanes a, lanes b) {                                                          \
        return (lanes){name##_half(a.top, b.top), name##_half(a.bottom, b.bottom)};                \
    }

/* A loop, which compilers know as one instruction; C has no operator for it. */
INLINE two_bands minimum(two_bands a, two_bands b) {
    two_bands result;
    for (int lane = 0; lane < 8; lane++)
        result[lane] = (int16_t)(a[lane] < b[lane] ? a[lane] : b[lane]);
    return result;
}

LANEWISE(both, (a & b))
LANEWISE(either, (a | b))
LANEWISE(without, (a & ~b))
LANEWISE(plus, (a + b))
LANEWISE(minus, (a - b))
LANEWISE(times, (a * b))
LANEWISE(least, minimum(a, b))
LANEWISE(where_equal, (a == b)) /* a mask: -1 where they are, 0 elsewhere */

INLINE lanes all_of(int value) {
    const two_bands half = (two_bands){0} + (int16_t)value;
    return (lanes){half, half};
}

INLINE lanes load_lanes(const int16_t *from) {
    two_bands top, bottom;
    memcpy(&top, from, sizeof top);
    memcpy(&bottom, from + 8, sizeof bottom);
    return (lanes){top, bottom};
}

INLINE void store_lanes(int16_t *to, lanes a) {
    memcpy(to, &a.top, sizeof a.top);
    memcpy(to + 8, &a.bottom, sizeof a.bottom);
}

INLINE bool is_zero(lanes a) {
    const band_pair bits = (band_pair)(a.top | a.bottom);
    return !(bits[0] | bits[1]);
}

INLINE two_bands count_digits_half(two_bands a) {
    const two_bands pairs = a - (a >> 1 & 0x55);
    const two_bands nibbles = (pairs & 0x133) + (pairs >> 2 & 0x33);
    return (nibbles & 15) + (nibbles >> 4 & 15) + (nibbles >> 8);
}

/* How many of the low nine bits are set. */
INLINE lanes count_digits(lanes a) {
    return (lanes){count_digits_half(a.top), count_digits_half(a.bottom)};
}

/* In these four, each square takes the value of its neighbour, wrapping round. */

INLINE two_bands turn_squares(two_bands a, int by) {
    const int first = by, second = (by + 1) % 3, third = (by + 2) % 3;
    return (two_bands){a[first],     a[second],     a[third],     a[first],
                       a[4 + first], a[4 + second], a[4 + third], a[4 + first]};
}

INLINE lanes next_in_band(lanes a) {
    return (lanes){turn_squares(a.top, 1), turn_squares(a.bottom, 1)};
}

INLINE lanes previous_in_band(lanes a) {
    return (lanes){turn_squares(a.top, 2), turn_squares(a.bottom, 2)};
}

INLINE two_bands second_and_third_band(lanes a) {
    return (two_bands)(band_pair){((band_pair)a.top)[1], ((band_pair)a.bottom)[0]};
}

INLINE lanes next_in_stack(lanes a) {
    return (lanes){second_and_third_band(a), a.top};
}

INLINE lanes previous_in_stack(lanes a) {
    return (lanes){a.bottom, second_and_third_band(a)};
}

INLINE int smallest_lane(lanes a) {
    a = least(a, least(next_in_stack(a), previous_in_stack(a)));
    return least(a, least(next_in_band(a), previous_in_band(a))).top[0];
}

/* From the same cell of each square, `first` being that of square 1: a clue's bit, or 0. */
INLINE lanes gather_clues(const uint8_t *first) {
    static const int16_t bit[10] = {0, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    const two_bands top = {bit[first[0]],  bit[first[3]],  bit[first[6]],  bit[first[0]],
                           bit[first[27]], bit[first[30]], bit[first[33]], bit[first[27]]};
    return (lanes){top,
                   {bit[first[54]], bit[first[57]], bit[first[60]], bit[first[54]], top[0], top[1],
                    top[2], top[3]}};
}

#endif
