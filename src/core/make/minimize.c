/* Takes clues out of a puzzle while it keeps its one solution. Each result is fixed by the order of
 * the cells, and not by how the solver searches. */
#include "core/make/clues.h"

#include "core/check/check.h"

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

/* A blank keeps the puzzle unique exactly when no completion has another digit there. */
static int64_t blank(clue_set *clues, int cell) {
    toggle(clues, cell);
    if (is_single_at(clues, cell))
        return 0;
    if (clues->is_for_singles)
        return !sudoku_singles_reach(&clues->grid, cell);
    const sudoku_ban ban = {cell, 1U << clues->solution->cells[cell]};
    return sudoku_count_with_ban(clues->solver, &clues->grid, ban, 1, NULL);
}

/* Each search may be too short to ask, and a large grid needs hundreds. */
static bool is_told_to_stop(const sudoku_solver *solver, const sudoku_grid *grid) {
    return (grid->shape.side > 9 || grid->shape.rules) && sudoku_should_stop(solver->stop);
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

/* Tries the cells in reading order, but for the clues of `kept`. */
static sudoku_outcome prune(const sudoku_solver *solver, const sudoku_grid *puzzle,
                            const sudoku_grid *solution, const sudoku_grid *kept,
                            sudoku_grid *result) {
    clue_set clues;
    sudoku_start_clues(&clues, solver, puzzle, solution);
    sudoku_outcome outcome = SUDOKU_OK;
    for (int cell = 0; cell < cells_in(puzzle->shape) && outcome == SUDOKU_OK; cell++) {
        if (puzzle->cells[cell] && !(kept && kept->cells[cell]))
            outcome = sudoku_blank_if_unique(&clues, &cell, 1);
    }
    copy_grid(result, &clues.grid);
    return outcome;
}

sudoku_outcome sudoku_minimize(const sudoku_solver *solver, const sudoku_grid *grid,
                               sudoku_grid *result) {
    sudoku_grid solution;
    const int64_t count = sudoku_count_completions(solver, grid, 2, &solution);
    return count == 1 ? prune(solver, grid, &solution, NULL, result) : ending_of(count);
}

/* Makes a completion the smallest: cell by cell, while another has a lower digit there. */
static sudoku_outcome lower(const sudoku_solver *solver, sudoku_grid start,
                            sudoku_grid *completion) {
    for (int cell = 0; cell < cells_in(start.shape); cell++) {
        for (int64_t found = !start.cells[cell]; found && completion->cells[cell] > 1;) {
            const sudoku_ban ban = {cell, ~0U << completion->cells[cell]};
            found = is_told_to_stop(solver, &start)
                        ? SUDOKU_COUNT_STOPPED
                        : sudoku_count_with_ban(solver, &start, ban, 1, completion);
            if (found < 0)
                return ending_of(found);
        }
        start.cells[cell] = completion->cells[cell];
    }
    return SUDOKU_OK;
}

sudoku_outcome sudoku_disambiguate(const sudoku_solver *solver, const sudoku_grid *grid,
                                   const sudoku_grid *solution, sudoku_grid *result) {
    if (solution && !sudoku_is_completion(solution, grid))
        return SUDOKU_NONE;
    sudoku_grid smallest;
    const int64_t count = sudoku_count_completions(solver, grid, 2, &smallest);
    if (count < 2) {
        copy_grid(result, grid);
        return count == 1 ? SUDOKU_OK : ending_of(count);
    }
    const sudoku_outcome outcome = solution ? SUDOKU_OK : lower(solver, *grid, &smallest);
    solution = solution ? solution : &smallest;
    return outcome == SUDOKU_OK ? prune(solver, solution, solution, grid, result) : outcome;
}
