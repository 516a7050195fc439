/* The packed check with byte shuffles: one row to a register, and no branch.
 *
 *   byte      0      1  2  3      4  5  6      7  8   9..15
 *   bits      a      b  c  d      e  f  g      h  i   the next row, ignored
 *   thirds    a^b^c        d^e^f        g^h^i
 *   across    a^..^i
 *
 * Columns are the XOR of all nine `bits`, and squares that of a band's three `thirds`. */
#include "core/packed.h"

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

static __m128i row_bits(const uint8_t *text, int row) {
    const __m128i bit_of = _mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0);
    /* The last row is loaded from further back, so that no byte past the text is touched. */
    const __m128i characters = row < 8
                                   ? _mm_loadu_si128((const void *)(text + row * 9))
                                   : _mm_srli_si128(_mm_loadu_si128((const void *)(text + 65)), 7);
    return _mm_shuffle_epi8(bit_of, characters);
}

static __m128i xor3(__m128i a, __m128i b, __m128i c) {
    return _mm_xor_si128(a, _mm_xor_si128(b, c));
}

/* Whether the chosen bytes are all 0xFF. */
static bool are_whole(__m128i units, int chosen) {
    return (_mm_movemask_epi8(_mm_cmpeq_epi8(units, _mm_set1_epi8(-1))) & chosen) == chosen;
}

bool sudoku_check_packed_avx2(const uint8_t *text) {
    __m128i rows = _mm_set1_epi8(-1), squares = rows, columns = _mm_setzero_si128();
    for (int band = 0; band < 3; band++) {
        __m128i band_squares = _mm_setzero_si128();
        for (int row = band * 3; row < band * 3 + 3; row++) {
            const __m128i bits = row_bits(text, row);
            const __m128i thirds = xor3(bits, _mm_srli_si128(bits, 1), _mm_srli_si128(bits, 2));
            const __m128i across =
                xor3(thirds, _mm_srli_epi64(thirds, 24), _mm_srli_epi64(thirds, 48));
            rows = _mm_and_si128(rows, across);
            columns = _mm_xor_si128(columns, bits);
            band_squares = _mm_xor_si128(band_squares, thirds);
        }
        squares = _mm_and_si128(squares, band_squares);
    }
    return holds_only_digits(text) && are_whole(rows, 0x001) && are_whole(squares, 0x049) &&
           are_whole(columns, 0x1FF);
}
