/* Counting the clues of a grid. */
#include "core/base/grid.h"

int sudoku_count_clues(const sudoku_grid *grid) {
    uint8_t clues = 0; /* a byte, so that the loop is vectorised */
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        clues = (uint8_t)(clues + (grid->cells[cell] != 0));
    return clues;
}
