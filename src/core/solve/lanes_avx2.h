/* The operations of lanes.h in one AVX2 register. lanes_portable.h says what each does. */
#ifndef SUDOKU_SOLVE_LANES_AVX2_H
#define SUDOKU_SOLVE_LANES_AVX2_H

#include <immintrin.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef __m256i lanes;

#define LANEWISE(name, instruction)                                                                \
    INLINE lanes name(lanes a, lanes b) {                                                          \
        return instruction;                                                                        \
    }

LANEWISE(both, _mm256_and_si256(a, b))
LANEWISE(either, _mm256_or_si256(a, b))
LANEWISE(without, _mm256_andnot_si256(b, a))
LANEWISE(plus, _mm256_add_epi16(a, b))
LANEWISE(minus, _mm256_sub_epi16(a, b))
LANEWISE(times, _mm256_mullo_epi16(a, b))
LANEWISE(least, _mm256_min_epi16(a, b))
LANEWISE(where_equal, _mm256_cmpeq_epi16(a, b))

INLINE lanes all_of(int value) {
    return _mm256_set1_epi16((short)value);
}

INLINE lanes load_lanes(const int16_t *from) {
    return _mm256_loadu_si256((const void *)from);
}

INLINE void store_lanes(int16_t *to, lanes a) {
    _mm256_storeu_si256((void *)to, a);
}

INLINE bool is_zero(lanes a) {
    return _mm256_testz_si256(a, a);
}

INLINE int smallest_lane(lanes a) {
    const __m128i half = _mm_min_epi16(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    return _mm_cvtsi128_si32(_mm_minpos_epu16(half)) & 0xFFFF;
}

INLINE lanes shuffle_bytes(lanes a, __m128i order) {
    return _mm256_shuffle_epi8(a, _mm256_broadcastsi128_si256(order));
}

INLINE lanes look_up(__m128i table, lanes indexes) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), indexes);
}

INLINE lanes count_digits(lanes a) {
    const __m128i counts = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    const lanes low = look_up(counts, both(a, all_of(15)));
    const lanes middle = look_up(counts, both(_mm256_srli_epi16(a, 4), all_of(15)));
    return plus(plus(low, middle), _mm256_srli_epi16(a, 8));
}

INLINE lanes next_in_band(lanes a) {
    return shuffle_bytes(a, _mm_setr_epi8(2, 3, 4, 5, 0, 1, 2, 3, 10, 11, 12, 13, 8, 9, 10, 11));
}

INLINE lanes previous_in_band(lanes a) {
    return shuffle_bytes(a, _mm_setr_epi8(4, 5, 0, 1, 2, 3, 4, 5, 12, 13, 8, 9, 10, 11, 12, 13));
}

INLINE lanes next_in_stack(lanes a) {
    return _mm256_permute4x64_epi64(a, _MM_SHUFFLE(1, 0, 2, 1));
}

INLINE lanes previous_in_stack(lanes a) {
    return _mm256_permute4x64_epi64(a, _MM_SHUFFLE(2, 1, 0, 2));
}

INLINE long long eight_cells(const uint8_t *first) {
    long long cells;
    memcpy(&cells, first, sizeof cells);
    return cells;
}

INLINE lanes gather_clues(const uint8_t *first) {
    /* The last band is loaded from one cell back, so that no byte past the grid is touched. */
    const lanes bands = _mm256_setr_epi64x(eight_cells(first), eight_cells(first + 27),
                                           eight_cells(first + 53) >> 8, eight_cells(first));
    const lanes digits = shuffle_bytes(
        bands, _mm_setr_epi8(0, -1, 3, -1, 6, -1, 0, -1, 8, -1, 11, -1, 14, -1, 8, -1));
    const __m128i bit_of = _mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0);
    return either(look_up(bit_of, digits), both(where_equal(digits, all_of(9)), all_of(0x100)));
}

#endif
