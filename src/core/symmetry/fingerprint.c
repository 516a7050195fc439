/* An invariant of the disguises. A clue is described by how many clues share its band, its row, its
 * part of that row, and the same downward; no disguise changes that, but for swapping the two. A
 * digit is then the sum of its clues, and the grid the sum of its digits. */
#include "core/symmetry/symmetry.h"

typedef struct {
    uint8_t row, column, digit;
} clue;

SHAPE_INLINE uint64_t fingerprint(sudoku_shape shape, const uint8_t *cells) {
    enum { SIDE = SUDOKU_MOST_SIDE, GROUPS = SUDOKU_MOST_SIDE / 2 };
    clue clues[SUDOKU_MOST_CELLS + 1];
    int count = 0;
    for (int row = 0; row < shape.side; row++) {
        for (int column = 0; column < shape.side; column++, cells++) {
            clues[count] = (clue){(uint8_t)row, (uint8_t)column, *cells};
            count += *cells != 0;
        }
    }
    /* Each line's count is in its last place. */
    uint8_t across[SIDE][GROUPS + 1], down[SIDE][GROUPS + 1];
    uint16_t bands[GROUPS] = {0}, stacks[GROUPS] = {0};
    memset(across, 0, (size_t)shape.side * sizeof *across);
    memset(down, 0, (size_t)shape.side * sizeof *down);
    for (const clue *c = clues; c < clues + count; c++) {
        const int band = c->row / shape.height, stack = c->column / shape.width;
        across[c->row][stack]++;
        across[c->row][GROUPS]++;
        bands[band]++;
        down[c->column][band]++;
        down[c->column][GROUPS]++;
        stacks[stack]++;
    }
    uint64_t digits[SIDE + 1] = {0}, print = (uint64_t)shape.side * SIDE + (uint64_t)shape.height;
    for (const clue *c = clues; c < clues + count; c++) {
        const int band = c->row / shape.height, stack = c->column / shape.width;
        const uint64_t one = (uint64_t)bands[band] << 16 | (uint64_t)across[c->row][GROUPS] << 8 |
                             across[c->row][stack];
        const uint64_t other = (uint64_t)stacks[stack] << 16 |
                               (uint64_t)down[c->column][GROUPS] << 8 | down[c->column][band];
        digits[c->digit] += scramble(one < other ? one << 32 | other : other << 32 | one);
    }
    for (int digit = 1; digit <= shape.side; digit++)
        print += scramble(digits[digit]);
    return print;
}

uint64_t sudoku_fingerprint(const sudoku_grid *grid) {
    return FOR_SHAPE(grid->shape, fingerprint, grid->cells);
}
