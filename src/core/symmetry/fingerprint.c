/* An invariant of the disguises. A clue is described by how many clues share its band, its row, its
 * part of that row, and the same downward; no disguise changes that, but for swapping the two. A
 * digit is then the sum of its clues, and the grid the sum of its digits. */
#include "core/symmetry/symmetry.h"

enum { SIDE = SUDOKU_MOST_SIDE, GROUPS = SUDOKU_MOST_SIDE / 2 };

/* Of the clues in one part of a line, seen along that line. */
static inline uint64_t describe(uint32_t in_group, uint32_t in_line, uint32_t in_part) {
    const uint64_t mixed = (in_group << 16 | in_line << 8 | in_part) * SPLITMIX_STEP;
    return mixed ^ mixed >> 32;
}

/* A clue's two descriptions are multiplied, so that it does not matter which is which. Blanks are
 * summed too, as a branch would cost more, and then left out. */
SHAPE_INLINE uint64_t fingerprint(sudoku_shape shape, const uint8_t *cells) {
    const int side = shape.side, height = shape.height, width = shape.width;
    uint8_t across[SIDE][GROUPS] = {0}, down[SIDE][GROUPS] = {0};
    uint32_t rows[SIDE] = {0}, columns[SIDE] = {0};
    uint32_t bands[GROUPS] = {0}, stacks[GROUPS] = {0};
    if (side != height * width) /* it never is, and the compiler may rely on that */
        __builtin_unreachable();
    EACH(line, side) {
        EACH(stack, height) {
            uint32_t clues = 0;
            EACH(i, width)
                clues += cells[line * side + stack * width + i] != 0;
            rows[line] += across[line][stack] = (uint8_t)clues;
        }
        EACH(band, width) {
            uint32_t clues = 0;
            EACH(i, height)
                clues += cells[(band * height + i) * side + line] != 0;
            columns[line] += down[line][band] = (uint8_t)clues;
        }
        bands[line / height] += rows[line];
        stacks[line / width] += columns[line];
    }
    uint64_t digits[SIDE + 1], downward[SIDE] = {0};
    digits[0] = 0;
    EACH(digit, side)
        digits[digit + 1] = 0;
    for (int band = 0; band < width; band++) {
        EACH(column, side)
            downward[column] =
                describe(stacks[column / width], columns[column], down[column][band]);
        for (int row = band * height; row < (band + 1) * height; row++) {
            EACH(stack, height) {
                const uint64_t along = describe(bands[band], rows[row], across[row][stack]);
                EACH(i, width)
                    digits[cells[row * side + stack * width + i]] +=
                        along * downward[stack * width + i];
            }
        }
    }
    uint64_t print = (uint64_t)side * SIDE + (uint64_t)height;
    EACH(digit, side)
        print += scramble(digits[digit + 1]);
    return print;
}

uint64_t sudoku_fingerprint(const sudoku_grid *grid) {
    return FOR_SHAPE(grid->shape, fingerprint, grid->cells);
}
