/* The rule of Sudoku: no digit twice in a unit. */
#include "core/check/check.h"

/* The digits of a unit, as bits: their sum equals their union only if none repeats. */
typedef struct {
    uint32_t sum, any;
} unit_digits;

static inline void add_to(unit_digits *total, unit_digits part) {
    total->sum += part.sum;
    total->any |= part.any;
}

static inline uint32_t repeats_in(unit_digits total) {
    return total.sum != total.any;
}

SHAPE_INLINE unit_set find_bad_units(sudoku_shape shape, const uint8_t *cells) {
    unit_set bad = {{0}};
    unit_digits columns[SUDOKU_MOST_SIDE] = {{0}}, squares[SUDOKU_MOST_SIDE] = {{0}};
    for (int row = 0; row < shape.side; row++) {
        unit_digits across = {0, 0}, *square = &squares[square_in(shape, row, 0)];
#pragma GCC unroll 3
        for (int left = 0; left < shape.side; left += shape.width) {
            unit_digits part = {0, 0};
#pragma GCC unroll 3
            for (int i = 0; i < shape.width; i++) {
                const uint32_t bit = 1U << *cells++ >> 1;
                add_to(&part, (unit_digits){bit, bit});
                add_to(&columns[left + i], (unit_digits){bit, bit});
            }
            add_to(&across, part);
            add_to(square++, part);
        }
        bad.of_kind[SUDOKU_IN_ROW] |= repeats_in(across) << row;
    }
    for (int i = 0; i < shape.side; i++) {
        bad.of_kind[SUDOKU_IN_COLUMN] |= repeats_in(columns[i]) << i;
        bad.of_kind[SUDOKU_IN_SQUARE] |= repeats_in(squares[i]) << i;
    }
    return bad;
}

static uint32_t find_bad_regions(const sudoku_grid *grid) {
    uint32_t seen[SUDOKU_MOST_SIDE] = {0}, bad = 0;
    for (int cell = 0; cell < cells_in(grid->shape); cell++) {
        const uint32_t bit = 1U << grid->cells[cell] >> 1;
        const int region = grid->shape.rules->squares.of_cell[cell];
        bad |= (uint32_t)((seen[region] & bit) != 0) << region;
        seen[region] |= bit;
    }
    return bad;
}

unit_set sudoku_find_bad_units(const sudoku_grid *grid) {
    if (!grid->shape.rules && !is_jigsaw(grid->shape))
        return FOR_SHAPE(grid->shape, find_bad_units, grid->cells);
    unit_set bad = find_bad_units(shape_with(grid->shape.side, 1), grid->cells);
    bad.of_kind[SUDOKU_IN_SQUARE] = grid->shape.rules ? find_bad_regions(grid) : 0;
    return bad;
}
