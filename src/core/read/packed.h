/* Numerals and dots, sixteen bytes at a time. Most of what is ever read is made of them. */
#ifndef SUDOKU_READ_PACKED_H
#define SUDOKU_READ_PACKED_H

#include "core/read/characters.h"

enum { BYTE_LANES = 16 };
typedef uint8_t byte_lanes __attribute__((vector_size(BYTE_LANES)));

static inline byte_lanes load_lanes(const uint8_t *bytes) {
    byte_lanes lanes;
    memcpy(&lanes, bytes, sizeof lanes);
    return lanes;
}

/* All bits are set where a byte is neither. */
static inline byte_lanes stray_lanes(byte_lanes bytes) {
    return (byte_lanes)(bytes - '0' > 9) & (byte_lanes)(bytes != '.');
}

static inline bool has_any_lane(byte_lanes lanes) {
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    return halves[0] | halves[1];
}

/* Whether the next 81 bytes are such. */
static inline bool is_packed(const uint8_t *bytes) {
    byte_lanes strays = stray_lanes(load_lanes(bytes + SUDOKU_CELLS - BYTE_LANES));
    EACH(part, SUDOKU_CELLS / BYTE_LANES)
        strays |= stray_lanes(load_lanes(bytes + part * BYTE_LANES));
    return !has_any_lane(strays);
}

/* How many of those are digits above this one. */
static inline int count_above(const uint8_t *packed, uint8_t numeral) {
    uint8_t count = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        count = (uint8_t)(count + (packed[cell] > numeral));
    return count;
}

/* Passes over most of such a run, and leaves its last bytes to the caller's own loop. */
static inline const uint8_t *skip_packed(span text) {
    while (size_of(text) >= BYTE_LANES && !has_any_lane(stray_lanes(load_lanes(text.at))))
        text.at += BYTE_LANES;
    return text.at;
}

#endif
