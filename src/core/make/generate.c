/* Makes a puzzle from a seed. Apps count on the same puzzle for good, so every draw here is
 * permanent, and so is their order: docs/internals/draws.md defines them. */
#include "core/make/clues.h"

#include <string.h>

enum {
    MOST_CELLS = SUDOKU_MOST_SIDE_TO_MAKE * SUDOKU_MOST_SIDE_TO_MAKE,
    FILLED = 0x7F, /* in place of a count, from which a cell's peers take far fewer than that */
    MOST_WAYS_TO_FILL_A_4X4 = 384,
};

typedef struct {
    uint16_t candidates[MOST_CELLS];
    uint8_t counts[MOST_CELLS];
} grid_filling;

static inline void rule_out(grid_filling *f, int cell, int digit) {
    f->counts[cell] = (uint8_t)(f->counts[cell] - (f->candidates[cell] >> digit & 1));
    f->candidates[cell] &= (uint16_t) ~(1U << digit);
}

/* Again and again, the first empty cell with the fewest candidates draws one. False if one has
 * none. A 4x4 is kept in proportion to how unlikely it was, which makes all 288 as likely. */
SHAPE_INLINE bool try_to_fill(sudoku_shape shape, sudoku_random *random, sudoku_grid *grid) {
    const int cells = cells_in(shape), padded_cells = (cells + 15) / 16 * 16;
    grid_filling f;
    unsigned ways = 1;
    memset(f.counts, FILLED, (size_t)padded_cells);
    memset(f.counts, shape.side, (size_t)cells);
    for (int cell = 0; cell < cells; cell++)
        f.candidates[cell] = (uint16_t)(every_digit_of(shape) >> 1);
    for (int filled = 0; filled < cells; filled++) {
        uint8_t fewest = FILLED;
        for (int cell = 0; cell < padded_cells; cell++)
            fewest = f.counts[cell] < fewest ? f.counts[cell] : fewest;
        if (fewest == 0)
            return false;
        const int cell = (int)((const uint8_t *)memchr(f.counts, fewest, (size_t)cells) - f.counts);
        unsigned choices = f.candidates[cell];
        for (int skipped = sudoku_draw(random, fewest); skipped > 0; skipped--)
            choices &= choices - 1;
        const int digit = __builtin_ctz(choices), row = cell / shape.side,
                  column = cell % shape.side;
        const int corner = (row - row % shape.height) * shape.side + column - column % shape.width;
        ways *= fewest;
        grid->cells[cell] = (uint8_t)(digit + 1);
        f.counts[cell] = FILLED;
        EACH(i, shape.side) {
            rule_out(&f, row * shape.side + i, digit);
            rule_out(&f, i * shape.side + column, digit);
            rule_out(&f, corner + i / shape.width * shape.side + i % shape.width, digit);
        }
    }
    return shape.side > 4 || (unsigned)sudoku_draw(random, MOST_WAYS_TO_FILL_A_4X4) < ways;
}

/* The disguise evens out what the reading order favours. */
static sudoku_grid draw_solution(sudoku_random *random, sudoku_shape shape) {
    sudoku_grid filled;
    filled.shape = shape;
    while (!FOR_SHAPE(shape, try_to_fill, random, &filled)) {
    }
    const sudoku_disguise disguise = sudoku_draw_disguise(random, shape);
    return sudoku_in_disguise(&disguise, &filled);
}

/* The cells that the symmetry takes this one to, or none if one of them comes before it. */
static int matching_cells(const sudoku_order *order, int cell, int cells[4]) {
    int count = 0, image = cell;
    do {
        cells[count++] = image;
        image = sudoku_image_of(order->symmetry, order->shape, image);
    } while (image > cell);
    return image == cell ? count : 0;
}

static sudoku_outcome draw_puzzle(const sudoku_solver *solver, sudoku_random *random,
                                  const sudoku_order *order, const sudoku_grid *solution,
                                  sudoku_grid *puzzle) {
    uint8_t turns[MOST_CELLS];
    sudoku_draw_order(random, turns, cells_in(order->shape));
    clue_set clues;
    sudoku_start_clues(&clues, solver, solution, solution);
    clues.is_for_singles = order->level == SUDOKU_EASY && !is_classic(order->shape);
    sudoku_outcome outcome = SUDOKU_OK;
    for (int i = 0; i < cells_in(order->shape) && outcome == SUDOKU_OK; i++) {
        int cells[4];
        const int count = matching_cells(order, turns[i], cells);
        if (clues.count - count >= order->fewest_clues)
            outcome = sudoku_blank_if_unique(&clues, cells, count);
    }
    copy_grid(puzzle, &clues.grid);
    return outcome;
}

const char *sudoku_objection_to(const sudoku_order *order) {
    if (order->shape.side > SUDOKU_MOST_SIDE_TO_MAKE)
        return "the size may be up to 16x16";
    return order->level > SUDOKU_EASY && !is_classic(order->shape)
               ? "at a size other than 9x9, the level must be any or easy"
               : NULL;
}

sudoku_outcome sudoku_generate(const sudoku_solver *solver, sudoku_random random,
                               const sudoku_order *order, sudoku_grid *puzzle) {
    const int level = order->level;
    /* No more of the rating is needed than tells this level from the next. */
    const int ceiling = sudoku_level_floor(
        level >= 0 && level < SUDOKU_DIABOLICAL ? (sudoku_level)(level + 1) : SUDOKU_DIABOLICAL);
    const bool has_floor = order->fewest_clues > 0; /* without one, some draw will do */
    for (int draws = 0; draws < SUDOKU_DRAWS_WITH_A_FLOOR; draws += has_floor) {
        const sudoku_grid solution = draw_solution(&random, order->shape);
        sudoku_outcome outcome = draw_puzzle(solver, &random, order, &solution, puzzle);
        if (outcome != SUDOKU_OK || level == SUDOKU_ANY_LEVEL || !is_classic(order->shape))
            return outcome;
        int rating;
        outcome = sudoku_rate(puzzle, &solution, ceiling, solver->lend, solver->stop, &rating);
        if (outcome != SUDOKU_OK)
            return outcome;
        if (sudoku_level_of(rating) == (sudoku_level)level)
            return SUDOKU_OK;
        if (sudoku_should_stop(solver->stop)) /* each search is too short to ask */
            return SUDOKU_STOPPED;
    }
    return SUDOKU_NONE;
}
