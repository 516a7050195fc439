/* The oracles for making. They take no short cuts: each question is put to the plain solver. */
#include "support/plain_making.h"

#include "support/check.h"
#include "support/reference.h"
#include "support/text.h"

/* ---- Candidates ---- */

static bool is_allowed(const sudoku_grid *grid, int cell, int digit) {
    const sudoku_shape shape = grid->shape;
    const int side = shape.side, row = cell / side, column = cell % side;
    const int top = row - row % shape.height, left = column - column % shape.width;
    for (int i = 0; i < side; i++) {
        const int peers[] = {row * side + i, i * side + column,
                             (top + i / shape.width) * side + left + i % shape.width};
        for (int k = 0; k < COUNT_OF(peers); k++) {
            if (peers[k] != cell && grid->cells[peers[k]] == digit)
                return false;
        }
    }
    return true;
}

typedef struct {
    int cell; /* -1 if the grid is full */
    int count;
    uint8_t digits[SUDOKU_MOST_SIDE];
} choice;

/* The first empty cell of those with the fewest candidates. */
static choice narrowest_choice(const sudoku_grid *grid) {
    choice best = {.cell = -1};
    for (int cell = 0; cell < cells_in(grid->shape); cell++) {
        if (grid->cells[cell])
            continue;
        choice here = {.cell = cell};
        for (int digit = 1; digit <= grid->shape.side; digit++) {
            if (is_allowed(grid, cell, digit))
                here.digits[here.count++] = (uint8_t)digit;
        }
        if (best.cell < 0 || here.count < best.count)
            best = here;
    }
    return best;
}

/* ---- Mending ---- */

static sudoku_grid thin_out(sudoku_grid grid, const sudoku_grid *kept) {
    for (int cell = 0; cell < cells_in(grid.shape); cell++) {
        if (!grid.cells[cell] || kept->cells[cell])
            continue;
        sudoku_grid trial = grid;
        trial.cells[cell] = 0;
        if (plain_count(&trial, 2, NULL) == 1)
            grid = trial;
    }
    return grid;
}

bool plain_minimize(const sudoku_grid *grid, sudoku_grid *result) {
    if (plain_count(grid, 2, NULL) != 1)
        return false;
    *result = thin_out(*grid, &(sudoku_grid){.shape = SUDOKU_CLASSIC});
    return true;
}

static sudoku_grid smallest_completion(sudoku_grid grid) {
    for (int cell = 0; cell < cells_in(grid.shape); cell++) {
        if (grid.cells[cell])
            continue;
        do
            grid.cells[cell]++;
        while (plain_count(&grid, 1, NULL) == 0);
    }
    return grid;
}

bool plain_disambiguate(const sudoku_grid *grid, const sudoku_grid *solution, sudoku_grid *result) {
    if (solution ? !plain_completes(solution, grid) : plain_count(grid, 1, NULL) == 0)
        return false;
    *result = thin_out(solution ? *solution : smallest_completion(*grid), grid);
    return true;
}

/* ---- Patterns of clues ---- */

int plain_image(sudoku_symmetry symmetry, int side, int cell) {
    const int row = cell / side, column = cell % side, last = side - 1;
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

bool plain_has_symmetry(sudoku_symmetry symmetry, int side, const sudoku_grid *grid) {
    for (int cell = 0; cell < side * side; cell++) {
        if (grid->cells[cell] && !grid->cells[plain_image(symmetry, side, cell)])
            return false;
    }
    return true;
}

sudoku_grid plain_without_match(sudoku_symmetry symmetry, const sudoku_grid *grid, int cell) {
    sudoku_grid result = *grid;
    for (int turn = 0; turn < 4; turn++, cell = plain_image(symmetry, grid->shape.side, cell))
        result.cells[cell] = 0;
    return result;
}

static bool is_first_of_match(sudoku_symmetry symmetry, int side, int cell) {
    for (int turn = 0, other = cell; turn < 4; turn++, other = plain_image(symmetry, side, other)) {
        if (other < cell)
            return false;
    }
    return true;
}

/* ---- Marking ---- */

plain_marks plain_mistakes(const sudoku_grid *answer, const sudoku_grid *puzzle) {
    plain_marks marks = {0};
    if (plain_completes(answer, puzzle))
        return marks;
    if (plain_count(puzzle, 2, &marks.solution) != 1) {
        marks.rows[marks.count++].kind = SUDOKU_UNMARKABLE;
        return marks;
    }
    for (int cell = 0; cell < cells_in(puzzle->shape); cell++) {
        if (answer->cells[cell] == marks.solution.cells[cell])
            continue;
        const sudoku_mistake kind = answer->cells[cell] ? SUDOKU_WRONG_DIGIT : SUDOKU_LEFT_BLANK;
        marks.rows[marks.count].kind = puzzle->cells[cell] ? SUDOKU_LOST_CLUE : kind;
        marks.rows[marks.count++].cell = cell;
    }
    return marks;
}

/* ---- The draws of docs/internals/draws.md ---- */

#define GAMMA UINT64_C(0x9E3779B97F4A7C15)

static uint64_t mix(uint64_t x) {
    x += GAMMA;
    x = (x ^ (x >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    x = (x ^ (x >> 27)) * UINT64_C(0x94D049BB133111EB);
    return x ^ (x >> 31);
}

static uint64_t first_state(uint64_t purpose, const char *seed) {
    uint64_t state = mix(purpose);
    for (; *seed; seed++)
        state = mix(state ^ (unsigned char)*seed);
    return state;
}

static int draw_below(uint64_t *state, int n) {
    const uint64_t result = mix(*state) % (uint64_t)n;
    *state += GAMMA;
    return (int)result;
}

typedef struct {
    int items[SUDOKU_MOST_CELLS];
} order;

static order draw_order(uint64_t *state, int n) {
    order list = {{0}};
    for (int i = 0; i < n; i++)
        list.items[i] = i;
    for (int i = n - 1; i >= 1; i--) {
        const int other = draw_below(state, i + 1), item = list.items[i];
        list.items[i] = list.items[other];
        list.items[other] = item;
    }
    return list;
}

static order draw_lines(uint64_t *state, int groups, int size) {
    const order outer = draw_order(state, groups);
    order lines = {{0}};
    for (int k = 0; k < groups; k++) {
        const order inner = draw_order(state, size);
        for (int i = 0; i < size; i++)
            lines.items[k * size + i] = outer.items[k] * size + inner.items[i];
    }
    return lines;
}

static sudoku_grid disguise(uint64_t *state, const sudoku_grid *grid) {
    const sudoku_shape shape = grid->shape;
    const int side = shape.side;
    sudoku_grid source = *grid, result = {.shape = shape};
    if (shape.height == shape.width && draw_below(state, 2) == 1) {
        for (int cell = 0; cell < side * side; cell++)
            source.cells[cell] = grid->cells[cell % side * side + cell / side];
    }
    const order rows = draw_lines(state, shape.width, shape.height);
    const order columns = draw_lines(state, shape.height, shape.width);
    const order digits = draw_order(state, side);
    for (int cell = 0; cell < side * side; cell++) {
        const int digit = source.cells[rows.items[cell / side] * side + columns.items[cell % side]];
        result.cells[cell] = (uint8_t)(digit ? digits.items[digit - 1] + 1 : 0);
    }
    return result;
}

sudoku_grid plain_shuffle(const sudoku_grid *grid, const char *seed) {
    uint64_t state = first_state(115, seed);
    return disguise(&state, grid);
}

static sudoku_grid fill(uint64_t *state, sudoku_shape shape) {
    for (;;) {
        sudoku_grid grid = {.shape = shape};
        choice next;
        int ways = 1;
        while ((next = narrowest_choice(&grid)).count > 0) {
            grid.cells[next.cell] = next.digits[draw_below(state, next.count)];
            ways *= shape.side == 4 ? next.count : 1;
        }
        if (next.cell < 0 && (shape.side > 4 || draw_below(state, 384) < ways))
            return grid;
    }
}

bool plain_is_single(const sudoku_grid *grid, int cell, int digit) {
    const sudoku_shape shape = grid->shape;
    int rivals[4] = {0};
    for (int i = 0; i < shape.side; i++) {
        rivals[3] += i + 1 != digit && is_allowed(grid, cell, i + 1);
        for (unit_kind kind = SUDOKU_IN_ROW; kind <= SUDOKU_IN_SQUARE; kind++) {
            const int other = cell_in(shape, unit_around(shape, kind, cell), i);
            rivals[kind] += other != cell && !grid->cells[other] && is_allowed(grid, other, digit);
        }
    }
    return !rivals[0] || !rivals[1] || !rivals[2] || !rivals[3];
}

static bool is_filled_by_singles(sudoku_grid grid, const sudoku_grid *solution) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int cell = 0; cell < cells_in(grid.shape); cell++) {
            if (!grid.cells[cell] && plain_is_single(&grid, cell, solution->cells[cell])) {
                grid.cells[cell] = solution->cells[cell];
                has_changed = true;
            }
        }
    }
    return is_filled(&grid);
}

int plain_level(const sudoku_grid *puzzle) {
    sudoku_grid solution;
    int rating = 0;
    CHECK(reference_count(puzzle, 2, &solution) == 1);
    CHECK(sudoku_rate(puzzle, &solution, 50, lend_from_heap, NULL, &rating) == SUDOKU_OK);
    return (rating >= 15) + (rating >= 25) + (rating >= 50);
}

sudoku_grid plain_generate(const char *seed, const sudoku_order *wanted) {
    const sudoku_shape shape = wanted->shape;
    const bool by_singles = shape.side != 9 && wanted->level == SUDOKU_EASY;
    uint64_t state = first_state(103, seed);
    for (;;) {
        const sudoku_grid full = fill(&state, shape), solution = disguise(&state, &full);
        sudoku_grid puzzle = solution;
        const order cells = draw_order(&state, cells_in(shape));
        for (int i = 0; i < cells_in(shape); i++) {
            if (!is_first_of_match(wanted->symmetry, shape.side, cells.items[i]))
                continue;
            const sudoku_grid trial =
                plain_without_match(wanted->symmetry, &puzzle, cells.items[i]);
            if (sudoku_count_clues(&trial) >= wanted->fewest_clues &&
                (by_singles ? is_filled_by_singles(trial, &solution)
                            : plain_count(&trial, 2, NULL) == 1))
                puzzle = trial;
        }
        if (wanted->level == SUDOKU_ANY_LEVEL || by_singles ||
            plain_level(&puzzle) == wanted->level)
            return puzzle;
    }
}
