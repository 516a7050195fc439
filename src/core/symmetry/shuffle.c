/* Disguises: drawing one, and putting it on. The order of the draws is permanent. */
#include "core/symmetry/symmetry.h"

int sudoku_source_cell(const sudoku_disguise *disguise, int cell) {
    const int side = disguise->shape.side;
    const int row = disguise->rows[cell / side], column = disguise->columns[cell % side];
    return disguise->is_transposed ? column * side + row : row * side + column;
}

sudoku_grid sudoku_in_disguise(const sudoku_disguise *disguise, const sudoku_grid *grid) {
    sudoku_grid result;
    result.shape = grid->shape;
    for (int cell = 0; cell < cells_in(disguise->shape); cell++)
        result.cells[cell] = disguise->names[grid->cells[sudoku_source_cell(disguise, cell)]];
    return result;
}

/* The order of the bands, or of the stacks, and then of the lines in each. */
static void draw_lines(sudoku_random *random, int groups, int lines_in_group, uint8_t *lines) {
    uint8_t order[SUDOKU_MOST_SIDE];
    sudoku_draw_order(random, order, groups);
    for (int group = 0; group < groups; group++, lines += lines_in_group) {
        sudoku_draw_order(random, lines, lines_in_group);
        for (int i = 0; i < lines_in_group; i++)
            lines[i] = (uint8_t)(lines[i] + order[group] * lines_in_group);
    }
}

sudoku_disguise sudoku_draw_disguise(sudoku_random *random, sudoku_shape shape) {
    sudoku_disguise disguise = {.shape = shape};
    disguise.is_transposed = shape.height == shape.width && sudoku_draw(random, 2);
    draw_lines(random, shape.width, shape.height, disguise.rows);
    draw_lines(random, shape.height, shape.width, disguise.columns);
    sudoku_draw_order(random, disguise.names + 1, shape.side);
    for (int digit = 1; digit <= shape.side; digit++)
        disguise.names[digit]++;
    return disguise;
}
