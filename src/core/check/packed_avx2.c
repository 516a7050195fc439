/* The packed check with byte shuffles: one row to each half of a register, and no branch.
 *
 *   byte      0      1  2  3      4  5  6      7  8   9..15
 *   bits      a      b  c  d      e  f  g      h  i   the next row, ignored
 *   thirds    a^b^c        d^e^f        g^h^i
 *   across    a^..^i
 *
 * Columns are the XOR of all nine `bits`, and a band's squares the `thirds` of the XOR of its
 * three. If those squares and two of its rows are whole, so is the third row. */
#include "core/check/packed.h"

#include <immintrin.h>

static __m256i digit_offsets(const uint8_t *text) {
    return _mm256_sub_epi8(_mm256_loadu_si256((const void *)text), _mm256_set1_epi8('1'));
}

static bool holds_only_digits(const uint8_t *text) {
    const __m256i highest = _mm256_max_epu8(
        digit_offsets(text), _mm256_max_epu8(digit_offsets(text + 32), digit_offsets(text + 49)));
    const __m256i excess = _mm256_subs_epu8(highest, _mm256_set1_epi8(8));
    return _mm256_testz_si256(excess, excess);
}

static __m256i bits_of(__m128i low_row, __m128i high_row) {
    const __m128i bit_of = _mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0);
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bit_of),
                               _mm256_set_m128i(high_row, low_row));
}

static __m128i load_row(const uint8_t *text, int row) {
    /* The last row is loaded from further back, so that no byte past the text is touched. */
    return row < 8 ? _mm_loadu_si128((const void *)(text + row * 9))
                   : _mm_srli_si128(_mm_loadu_si128((const void *)(text + 65)), 7);
}

static __m256i xor3(__m256i a, __m256i b, __m256i c) {
    return _mm256_xor_si256(a, _mm256_xor_si256(b, c));
}

static __m256i thirds_of(__m256i bits) {
    return xor3(bits, _mm256_srli_si256(bits, 1), _mm256_srli_si256(bits, 2));
}

/* Whether the chosen bytes are all 0xFF. */
static bool are_whole(__m256i units, int chosen) {
    return (_mm256_movemask_epi8(_mm256_cmpeq_epi8(units, _mm256_set1_epi8(-1))) & chosen) ==
           chosen;
}

bool sudoku_check_packed_avx2(const uint8_t *text) {
    __m256i rows = _mm256_set1_epi8(-1), squares = rows, columns = _mm256_setzero_si256();
    for (int top = 0; top < 9; top += 3) {
        const __m256i two_rows = bits_of(load_row(text, top), load_row(text, top + 1));
        const __m256i band = xor3(two_rows, _mm256_permute2x128_si256(two_rows, two_rows, 1),
                                  bits_of(load_row(text, top + 2), _mm_setzero_si128()));
        const __m256i thirds = thirds_of(two_rows);
        const __m256i across =
            xor3(thirds, _mm256_srli_epi64(thirds, 24), _mm256_srli_epi64(thirds, 48));
        rows = _mm256_and_si256(rows, across);
        squares = _mm256_and_si256(squares, thirds_of(band));
        columns = _mm256_xor_si256(columns, band);
    }
    return holds_only_digits(text) && are_whole(rows, 0x10001) && are_whole(squares, 0x049) &&
           are_whole(columns, 0x1FF);
}
