/* Makes a puzzle from a seed. Apps count on the same puzzle for good, so every draw here is
 * permanent, and so is their order: docs/draws.md defines them. */
#include "core/make/clues.h"

#include <string.h>

/* Again and again, the first empty cell with the fewest candidates draws one. False if one has
 * none. */
static bool try_to_fill(sudoku_random *random, sudoku_grid *grid) {
    enum { FILLED = 0x7F, PADDED_CELLS = 96 };
    uint16_t candidates[SUDOKU_CELLS];
    uint8_t counts[PADDED_CELLS];
    memset(counts, FILLED, sizeof counts);
    memset(counts, 9, SUDOKU_CELLS);
    cell_set holding[9];
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        candidates[cell] = 0x1FF;
    memset(holding, 0xFF, sizeof holding);
    for (int filled = 0; filled < SUDOKU_CELLS; filled++) {
        uint8_t fewest = FILLED;
        for (int cell = 0; cell < PADDED_CELLS; cell++)
            fewest = counts[cell] < fewest ? counts[cell] : fewest;
        if (fewest == 0)
            return false;
        const int cell = (int)((const uint8_t *)memchr(counts, fewest, SUDOKU_CELLS) - counts);
        unsigned choices = candidates[cell];
        for (int skipped = sudoku_draw(random, fewest); skipped > 0; skipped--)
            choices &= choices - 1;
        const int digit = __builtin_ctz(choices);
        grid->cells[cell] = (uint8_t)(digit + 1);
        counts[cell] = FILLED; /* its peers take far fewer than that from it */
        EACH_CELL(peer, holding[digit] & sudoku_peers[cell]) {
            candidates[peer] ^= (uint16_t)(1U << digit);
            counts[peer]--;
        }
        holding[digit] &= ~sudoku_peers[cell];
    }
    return true;
}

/* The disguise evens out what the reading order favours. */
static sudoku_grid draw_solution(sudoku_random *random) {
    sudoku_grid filled;
    filled.shape = SUDOKU_CLASSIC;
    while (!try_to_fill(random, &filled)) {
    }
    const sudoku_disguise disguise = sudoku_draw_disguise(random, SUDOKU_CLASSIC);
    return sudoku_in_disguise(&disguise, &filled);
}

/* The cells that the symmetry takes this one to, or none if one of them comes before it. */
static int matching_cells(sudoku_symmetry symmetry, int cell, int cells[4]) {
    int count = 0, image = cell;
    do {
        cells[count++] = image;
        image = sudoku_image_of(symmetry, SUDOKU_CLASSIC, image);
    } while (image > cell);
    return image == cell ? count : 0;
}

static bool draw_puzzle(const sudoku_solver *solver, sudoku_random *random,
                        sudoku_symmetry symmetry, const sudoku_grid *solution,
                        sudoku_grid *puzzle) {
    uint8_t order[SUDOKU_CELLS];
    sudoku_draw_order(random, order, SUDOKU_CELLS);
    clue_set clues;
    sudoku_start_clues(&clues, solver, solution, solution);
    for (int i = 0; i < SUDOKU_CELLS; i++) {
        int cells[4];
        const int count = matching_cells(symmetry, order[i], cells);
        if (sudoku_blank_if_unique(&clues, cells, count) != SUDOKU_ROW)
            return false;
    }
    copy_grid(puzzle, &clues.grid);
    return true;
}

sudoku_progress sudoku_generate(sudoku_random random, int level, sudoku_symmetry symmetry,
                                sudoku_lender *lend, const sudoku_stop *stop, sudoku_grid *puzzle) {
    const sudoku_solver solver = {lend, stop};
    /* No more of the rating is needed than tells this level from the next. */
    const int ceiling = sudoku_level_floor(
        level >= 0 && level < SUDOKU_DIABOLICAL ? (sudoku_level)(level + 1) : SUDOKU_DIABOLICAL);
    for (;;) {
        const sudoku_grid solution = draw_solution(&random);
        if (!draw_puzzle(&solver, &random, symmetry, &solution, puzzle))
            return SUDOKU_STOPPED;
        if (level == SUDOKU_ANY_LEVEL)
            return SUDOKU_ROW;
        int rating;
        const sudoku_progress progress =
            sudoku_rate(puzzle, &solution, ceiling, lend, stop, &rating);
        if (progress != SUDOKU_DONE)
            return progress;
        if (sudoku_level_of(rating) == (sudoku_level)level)
            return SUDOKU_ROW;
        if (sudoku_should_stop(stop)) /* each search is too short to ask */
            return SUDOKU_STOPPED;
    }
}
