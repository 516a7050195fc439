/* Takes a clue away if the puzzle stays unique. Singles settle most, and a search the rest. */
#include "core/make/clues.h"

static void toggle(clue_set *clues, int cell) {
    const sudoku_shape shape = clues->grid.shape;
    const int row = cell / shape.side, column = cell % shape.side;
    const uint32_t digit = 1U << clues->solution->cells[cell];
    clues->grid.cells[cell] = (uint8_t)(clues->grid.cells[cell] ^ clues->solution->cells[cell]);
    clues->count += clues->grid.cells[cell] ? 1 : -1;
    clues->rows[row] ^= digit;
    clues->columns[column] ^= digit;
    clues->squares[clues->square_of[cell]] ^= digit;
}

void sudoku_start_clues(clue_set *clues, const sudoku_solver *solver, const sudoku_grid *puzzle,
                        const sudoku_grid *solution) {
    const sudoku_shape shape = puzzle->shape;
    *clues = (clue_set){.solver = solver, .solution = solution, .grid.shape = shape};
    for (int row = 0, cell = 0; row < shape.side; row++) {
        for (int column = 0; column < shape.side; column++, cell++) {
            clues->square_of[cell] = (uint8_t)square_in(shape, row, column);
            if (puzzle->cells[cell])
                toggle(clues, cell);
        }
    }
}

static uint32_t seen_from(const clue_set *clues, int row, int column) {
    return clues->rows[row] | clues->columns[column] |
           clues->squares[clues->square_of[row * clues->grid.shape.side + column]];
}

static bool is_open_to(const clue_set *clues, int row, int column, uint32_t digit) {
    return !clues->grid.cells[row * clues->grid.shape.side + column] &
           !(seen_from(clues, row, column) & digit);
}

/* Whether the other clues make a blank cell a single, as they do for most of the first. */
static bool is_single_at(const clue_set *clues, int cell) {
    const sudoku_shape shape = clues->grid.shape;
    const int row = cell / shape.side, column = cell % shape.side;
    const uint32_t digit = 1U << clues->solution->cells[cell];
    if ((seen_from(clues, row, column) | digit) == every_digit_of(shape))
        return true;
    int in_row = 0, in_column = 0, in_square = 0;
    for (int i = 0; i < shape.side; i++) {
        in_row += is_open_to(clues, row, i, digit);
        in_column += is_open_to(clues, i, column, digit);
    }
    if (is_jigsaw(shape))
        return in_row == 1 || in_column == 1;
    const int top = row - row % shape.height, left = column - column % shape.width;
    for (int down = 0; down < shape.height; down++) {
        for (int across = 0; across < shape.width; across++)
            in_square += is_open_to(clues, top + down, left + across, digit);
    }
    return in_row == 1 || in_column == 1 || in_square == 1;
}

/* Gives 0 if the puzzle stays unique, which is when no completion has another digit there. */
static int64_t blank(clue_set *clues, int cell) {
    toggle(clues, cell);
    if (is_single_at(clues, cell))
        return 0;
    if (clues->is_for_singles)
        return !sudoku_singles_reach(&clues->grid, cell);
    const sudoku_ban ban = {cell, 1U << clues->solution->cells[cell]};
    return sudoku_count_with_ban(clues->solver, &clues->grid, ban, 1, NULL);
}

sudoku_outcome sudoku_blank_if_unique(clue_set *clues, const int *cells, int count) {
    int64_t others = is_told_to_stop(clues->solver, &clues->grid) ? SUDOKU_COUNT_STOPPED : 0;
    int blanked = 0;
    while (blanked < count && others == 0)
        others = blank(clues, cells[blanked++]);
    while (others != 0 && blanked > 0)
        toggle(clues, cells[--blanked]);
    return others < 0 ? ending_of(others) : SUDOKU_OK;
}
