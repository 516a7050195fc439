/* The oracles: every pair of cells for checking, and plain backtracking for solving. */
#include "support/reference.h"

#include "support/text.h"

const sudoku_solver unhurried = {lend_from_heap, NULL};

static const char symbols[] = ".123456789ABCDEFGHIJKLMNOP";

sudoku_grid grid_from(const char *line) {
    sudoku_grid grid = {.shape = SUDOKU_CLASSIC};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        grid.cells[cell] = (uint8_t)(line[cell] >= '1' && line[cell] <= '9' ? line[cell] - '0' : 0);
    return grid;
}

sudoku_grid sized_grid_from(sudoku_shape shape, const char *line) {
    sudoku_grid grid = {.shape = shape};
    for (int cell = 0; cell < cells_in(shape); cell++)
        grid.cells[cell] = (uint8_t)(strchr(symbols, line[cell]) - symbols);
    return grid;
}

grid_line line_of(const sudoku_grid *grid) {
    grid_line line = {{0}};
    for (int cell = 0; cell < cells_in(grid->shape); cell++)
        line.text[cell] = symbols[grid->cells[cell]];
    return line;
}

bool same_grid(const sudoku_grid *a, const sudoku_grid *b) {
    return is_same_size(a->shape, b->shape) && a->shape.rules == b->shape.rules &&
           memcmp(a->cells, b->cells, (size_t)cells_in(a->shape)) == 0;
}

int compare_grids(const void *a, const void *b) {
    const sudoku_grid *one = a, *other = b;
    return memcmp(one->cells, other->cells, (size_t)cells_in(one->shape));
}

static int square_of(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
}

uint32_t units_of(int cell) {
    return 1U << cell / 9 | 1U << (9 + cell % 9) | 1U << (18 + square_of(cell));
}

int cell_of(int unit, int place) {
    return cell_in(SUDOKU_CLASSIC, (unit_id){(unit_kind)(unit / 9), unit % 9}, place);
}

uint32_t reference_bad_units(const sudoku_grid *grid) {
    uint32_t bad = 0;
    for (int a = 0; a < SUDOKU_CELLS; a++) {
        for (int b = 0; b < a && grid->cells[a]; b++) {
            if (grid->cells[a] != grid->cells[b])
                continue;
            bad |= (uint32_t)(a / 9 == b / 9) << (a / 9);
            bad |= (uint32_t)(a % 9 == b % 9) << (9 + a % 9);
            bad |= (uint32_t)(square_of(a) == square_of(b)) << (18 + square_of(a));
        }
    }
    return bad;
}

typedef struct {
    sudoku_grid grid, last;
    unsigned rows[9], columns[9], squares[9]; /* bit d is set when the unit holds digit d */
    int64_t count, limit;
} backtracker;

static void toggle(backtracker *search, int cell, int digit) {
    search->rows[cell / 9] ^= 1U << digit;
    search->columns[cell % 9] ^= 1U << digit;
    search->squares[square_of(cell)] ^= 1U << digit;
}

static unsigned candidates(const backtracker *search, int cell) {
    return 0x3FE &
           ~(search->rows[cell / 9] | search->columns[cell % 9] | search->squares[square_of(cell)]);
}

/* NOLINTNEXTLINE(misc-no-recursion): at most 81 deep */
static void backtrack(backtracker *search) {
    int best = -1, fewest = 10;
    for (int cell = 0; cell < SUDOKU_CELLS && fewest > 1; cell++) {
        if (!search->grid.cells[cell] && __builtin_popcount(candidates(search, cell)) < fewest) {
            best = cell;
            fewest = __builtin_popcount(candidates(search, cell));
        }
    }
    if (best < 0) {
        search->count++;
        search->last = search->grid;
        return;
    }
    for (int digit = 1; digit <= 9 && search->count < search->limit; digit++) {
        if (candidates(search, best) >> digit & 1) {
            search->grid.cells[best] = (uint8_t)digit;
            toggle(search, best, digit);
            backtrack(search);
            toggle(search, best, digit);
        }
    }
    search->grid.cells[best] = 0;
}

int64_t reference_count(const sudoku_grid *grid, int64_t limit, sudoku_grid *last) {
    if (reference_bad_units(grid))
        return 0;
    backtracker search = {.grid = *grid, .limit = limit};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        toggle(&search, cell, grid->cells[cell]);
    backtrack(&search);
    if (last)
        *last = search.last;
    return search.count;
}

sudoku_status reference_status(const sudoku_grid *grid) {
    if (reference_bad_units(grid))
        return SUDOKU_CONFLICT;
    if (!memchr(grid->cells, 0, SUDOKU_CELLS))
        return SUDOKU_SOLVED;
    const sudoku_status by_count[] = {SUDOKU_UNSOLVABLE, SUDOKU_UNIQUE, SUDOKU_MULTIPLE};
    return by_count[reference_count(grid, 2, NULL)];
}
