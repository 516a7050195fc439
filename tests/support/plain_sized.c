/* The plain solver for any shape, and random grids. */
#include "support/plain_sized.h"

#include "support/reference.h"

sudoku_shape plain_shape(int height, int width) {
    return (sudoku_shape){height * width, height, width, NULL};
}

/* The digits that each unit has; bit d stands for digit d. */
typedef struct {
    sudoku_grid grid;
    uint32_t rows[SUDOKU_MOST_SIDE], columns[SUDOKU_MOST_SIDE];
    uint32_t squares[SUDOKU_MOST_SIDE][SUDOKU_MOST_SIDE];
} position;

static uint32_t seen_from(const position *p, int cell) {
    const sudoku_shape shape = p->grid.shape;
    const int row = cell / shape.side, column = cell % shape.side;
    return p->rows[row] | p->columns[column] | p->squares[row / shape.height][column / shape.width];
}

/* Writes a digit in a blank, or takes it out again. */
static void toggle(position *p, int cell, int digit) {
    const sudoku_shape shape = p->grid.shape;
    const int row = cell / shape.side, column = cell % shape.side;
    p->grid.cells[cell] = (uint8_t)(p->grid.cells[cell] ^ digit);
    p->rows[row] ^= 1U << digit;
    p->columns[column] ^= 1U << digit;
    p->squares[row / shape.height][column / shape.width] ^= 1U << digit;
}

// NOLINTNEXTLINE(misc-no-recursion)
static int64_t count_from(position *p, sudoku_ban ban, int64_t limit, sudoku_grid *last) {
    const int side = p->grid.shape.side;
    int best = -1, fewest = side + 1;
    uint32_t choices = 0;
    for (int cell = 0; cell < side * side && fewest > 1; cell++) {
        if (p->grid.cells[cell])
            continue;
        const uint32_t taken = seen_from(p, cell) | (cell == ban.cell ? ban.digits : 0);
        const uint32_t digits = ((2U << side) - 2) & ~taken;
        if (__builtin_popcount(digits) < fewest) {
            fewest = __builtin_popcount(digits);
            choices = digits;
            best = cell;
        }
    }
    if (best < 0) {
        if (last)
            *last = p->grid;
        return 1;
    }
    int64_t found = 0;
    for (int digit = 1; digit <= side && found < limit; digit++) {
        if (choices >> digit & 1) {
            toggle(p, best, digit);
            found += count_from(p, ban, limit - found, last);
            toggle(p, best, digit);
        }
    }
    return found;
}

int64_t plain_count_with_ban(const sudoku_grid *grid, sudoku_ban ban, int64_t limit,
                             sudoku_grid *last) {
    position p = {.grid.shape = grid->shape};
    for (int cell = 0; cell < grid->shape.side * grid->shape.side; cell++) {
        const int digit = grid->cells[cell];
        if (!digit)
            continue;
        if ((seen_from(&p, cell) | (cell == ban.cell ? ban.digits : 0)) >> digit & 1)
            return 0;
        toggle(&p, cell, digit);
    }
    return count_from(&p, ban, limit, last);
}

/* The reference is the same search, and quicker. */
int64_t plain_count(const sudoku_grid *grid, int64_t limit, sudoku_grid *last) {
    return grid->shape.side == 9 ? reference_count(grid, limit, last)
                                 : plain_count_with_ban(grid, SUDOKU_NO_BAN, limit, last);
}

bool plain_completes(const sudoku_grid *completion, const sudoku_grid *puzzle) {
    const sudoku_shape shape = puzzle->shape;
    if (!is_same_size(completion->shape, shape))
        return false;
    for (int cell = 0; cell < shape.side * shape.side; cell++) {
        const int digit = completion->cells[cell], clue = puzzle->cells[cell];
        if (digit < 1 || digit > shape.side || (clue && clue != digit))
            return false;
    }
    return plain_count(completion, 1, NULL) == 1;
}

/* Two lines through the same squares exchange digits at one place, and then wherever the first line
 * has a digit twice. `along` and `across` are the steps between cells and between lines. */
static void exchange(generator *random, sudoku_grid *grid, int lines, int along, int across) {
    const int side = grid->shape.side, line = random_below(random, side);
    uint8_t *first = &grid->cells[line * across];
    uint8_t *second = &grid->cells[(line - line % lines + random_below(random, lines)) * across];
    for (int at = random_below(random, side), twin = 0; twin < side; at = twin) {
        const uint8_t digit = second[at * along];
        second[at * along] = first[at * along];
        first[at * along] = digit;
        twin = 0;
        while (twin < side && (twin == at || first[twin * along] != digit))
            twin++;
    }
}

sudoku_grid plain_solution(generator *random, sudoku_shape shape) {
    sudoku_grid grid = {.shape = shape};
    const int side = shape.side;
    for (int row = 0; row < side; row++) {
        const int shift = row % shape.height * shape.width + row / shape.height;
        for (int column = 0; column < side; column++)
            grid.cells[row * side + column] = (uint8_t)(1 + (shift + column) % side);
    }
    for (int i = 0; i < side * side; i++) {
        exchange(random, &grid, shape.height, 1, side);
        exchange(random, &grid, shape.width, side, 1);
    }
    return grid;
}

sudoku_grid plain_subset(generator *random, const sudoku_grid *grid, int clues) {
    sudoku_grid subset = *grid;
    int filled[SUDOKU_MOST_CELLS], count = 0;
    for (int cell = 0; cell < grid->shape.side * grid->shape.side; cell++) {
        if (grid->cells[cell])
            filled[count++] = cell;
    }
    while (count > clues && count > 0) {
        const int chosen = random_below(random, count);
        subset.cells[filled[chosen]] = 0;
        filled[chosen] = filled[--count];
    }
    return subset;
}

sudoku_grid plain_clues(generator *random, sudoku_shape shape, int clues) {
    position p = {.grid.shape = shape};
    while (clues > 0) {
        const int cell = random_below(random, shape.side * shape.side);
        const int digit = 1 + random_below(random, shape.side);
        if (!p.grid.cells[cell] && !(seen_from(&p, cell) >> digit & 1)) {
            toggle(&p, cell, digit);
            clues--;
        }
    }
    return p.grid;
}
