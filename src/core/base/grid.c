/* Which shapes there are, and the clues of a grid. */
#include "core/base/grid.h"

bool sudoku_is_shape(int side, int height) {
    return side <= SUDOKU_MOST_SIDE && height >= 2 && height < side && side % height == 0;
}

int sudoku_usual_height(int side) {
    int usual = 1;
    for (int height = 2; height * height <= side; height++)
        usual = sudoku_is_shape(side, height) ? height : usual;
    return usual;
}

int sudoku_count_clues(const sudoku_grid *grid) {
    if (is_classic(grid->shape)) {
        uint8_t clues = 0; /* a byte, so that the loop is vectorised */
        for (int cell = 0; cell < SUDOKU_CELLS; cell++)
            clues = (uint8_t)(clues + (grid->cells[cell] != 0));
        return clues;
    }
    int clues = 0;
    for (int cell = 0; cell < cells_in(grid->shape); cell++)
        clues += grid->cells[cell] != 0;
    return clues;
}

SHAPE_INLINE bool keeps_clues(sudoku_shape shape, const sudoku_grid *answer,
                              const sudoku_grid *puzzle) {
    uint8_t lost = 0;
    for (int cell = 0; cell < cells_in(shape); cell++)
        lost |= (puzzle->cells[cell] != 0) & (puzzle->cells[cell] != answer->cells[cell]);
    return !lost;
}

bool sudoku_keeps_clues(const sudoku_grid *answer, const sudoku_grid *puzzle) {
    return FOR_SHAPE(puzzle->shape, keeps_clues, answer, puzzle);
}

uint32_t sudoku_digits_in(const sudoku_grid *grid) {
    uint32_t digits = 0;
    for (int cell = 0; cell < cells_in(grid->shape); cell++)
        digits |= 1U << grid->cells[cell];
    return digits & ~1U;
}

int sudoku_count_lost_clues(const sudoku_grid *answer, const sudoku_grid *puzzle) {
    int lost = 0;
    for (int cell = 0; cell < cells_in(puzzle->shape); cell++)
        lost += loses_clue(answer, puzzle, cell);
    return lost;
}

void sudoku_take_clues_from(const sudoku_grid *solution, const sudoku_grid *puzzle,
                            sudoku_grid *result) {
    result->shape = puzzle->shape;
    for (int cell = 0; cell < cells_in(puzzle->shape); cell++)
        result->cells[cell] = puzzle->cells[cell] ? solution->cells[cell] : 0;
}
