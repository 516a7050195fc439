/* The symmetries that the pattern of a puzzle's clues can have. */
#include "core/symmetry/symmetry.h"

int sudoku_image_of(sudoku_symmetry symmetry, sudoku_shape shape, int cell) {
    const int side = shape.side, row = cell / side, column = cell % side, last = side - 1;
    switch (symmetry) {
    case SUDOKU_ROTATE180: return (last - row) * side + last - column;
    case SUDOKU_ROTATE90: return column * side + last - row;
    case SUDOKU_MIRROR: return row * side + last - column;
    case SUDOKU_FLIP: return (last - row) * side + column;
    case SUDOKU_DIAGONAL: return column * side + row;
    case SUDOKU_ANTIDIAGONAL: return (last - column) * side + last - row;
    default: return cell;
    }
}

bool sudoku_has_symmetry(sudoku_symmetry symmetry, const sudoku_grid *grid) {
    const sudoku_shape shape = grid->shape;
    for (int cell = 0; cell < cells_in(shape); cell++) {
        if (!grid->cells[cell] != !grid->cells[sudoku_image_of(symmetry, shape, cell)])
            return false;
    }
    return true;
}
