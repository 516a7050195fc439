/* Singles in a grid of any size, where the ladder's board does not fit. */
#include "core/logic/logic.h"

typedef struct {
    sudoku_grid grid;
    const uint32_t *notes;
    uint8_t units[SUDOKU_MOST_CELLS][SUDOKU_USUAL_KINDS];
    uint16_t blanks[SUDOKU_MOST_CELLS];
    int blank_count;
    /* By unit: the digits that it lacks, and those that have more than one place in it. */
    uint32_t lacking[SUDOKU_USUAL_KINDS][SUDOKU_MOST_SIDE],
        in_doubt[SUDOKU_USUAL_KINDS][SUDOKU_MOST_SIDE];
} sized_board;

static void place(sized_board *b, int cell, int digit) {
    b->grid.cells[cell] = (uint8_t)(digit + 1);
    EACH(kind, SUDOKU_USUAL_KINDS) {
        b->lacking[kind][b->units[cell][kind]] &= ~(1U << digit);
    }
}

static void set_up(sized_board *b, const sudoku_grid *grid, const uint32_t *notes) {
    const sudoku_shape shape = grid->shape;
    copy_grid(&b->grid, grid);
    b->notes = notes;
    b->blank_count = 0;
    for (int i = 0; i < SUDOKU_USUAL_KINDS * shape.side; i++)
        b->lacking[i % SUDOKU_USUAL_KINDS][i / SUDOKU_USUAL_KINDS] = every_digit_of(shape) >> 1;
    for (int row = 0, cell = 0; row < shape.side; row++) {
        for (int column = 0; column < shape.side; column++, cell++) {
            b->units[cell][SUDOKU_IN_ROW] = (uint8_t)row;
            b->units[cell][SUDOKU_IN_COLUMN] = (uint8_t)column;
            b->units[cell][SUDOKU_IN_SQUARE] = (uint8_t)square_in(shape, row, column);
            if (grid->cells[cell])
                place(b, cell, grid->cells[cell] - 1);
            else
                b->blanks[b->blank_count++] = (uint16_t)cell;
        }
    }
}

static uint32_t candidates_of(const sized_board *b, int cell) {
    uint32_t digits = b->notes ? b->notes[cell] >> 1 : ~0U;
    EACH(kind, SUDOKU_USUAL_KINDS) {
        digits &= b->lacking[kind][b->units[cell][kind]];
    }
    return digits;
}

static void count_places(sized_board *b) {
    uint32_t seen[SUDOKU_USUAL_KINDS][SUDOKU_MOST_SIDE] = {{0}};
    memset(b->in_doubt, 0, sizeof b->in_doubt);
    for (int i = 0; i < b->blank_count; i++) {
        const uint32_t digits = candidates_of(b, b->blanks[i]);
        EACH(kind, SUDOKU_USUAL_KINDS) {
            const int unit = b->units[b->blanks[i]][kind];
            b->in_doubt[kind][unit] |= seen[kind][unit] & digits;
            seen[kind][unit] |= digits;
        }
    }
}

static sudoku_placement placement_at(const sized_board *b, int cell, int digit) {
    const uint32_t digits = candidates_of(b, cell);
    sudoku_placement best = {TRIAL, SUDOKU_HIGHEST_RATING, cell, digit, .candidates = digits};
    if (is_single(digits)) {
        best.technique = NAKED_SINGLE;
        best.value = NAKED;
    }
    EACH(kind, SUDOKU_USUAL_KINDS) {
        const int unit = b->units[cell][kind];
        const bool is_last = is_single(b->lacking[kind][unit]);
        const int value = is_last ? IN_LAST_CELL : kind == SUDOKU_IN_SQUARE ? IN_SQUARE : IN_LINE;
        if (!(b->in_doubt[kind][unit] >> digit & 1) && value < best.value)
            best = (sudoku_placement){is_last ? LAST_CELL : HIDDEN_SINGLE,
                                      value,
                                      cell,
                                      digit,
                                      {(unit_kind)kind, unit},
                                      digits};
    }
    return best;
}

sudoku_placement sudoku_find_placement(const sudoku_grid *grid, const sudoku_grid *solution,
                                       const uint32_t *notes) {
    sized_board b;
    set_up(&b, grid, notes);
    count_places(&b);
    sudoku_placement best = {.value = SUDOKU_HIGHEST_RATING + 1};
    for (int i = 0; i < b.blank_count; i++) {
        const sudoku_placement each =
            placement_at(&b, b.blanks[i], solution->cells[b.blanks[i]] - 1);
        const bool has_fewer =
            each.technique == TRIAL && best.technique == TRIAL &&
            __builtin_popcount(each.candidates) < __builtin_popcount(best.candidates);
        best = each.value < best.value || has_fewer ? each : best;
    }
    return best;
}

/* A count of places may be out of date, but then it is too high, and a later pass mends it. */
bool sudoku_singles_reach(const sudoku_grid *grid, int cell) {
    sized_board b;
    set_up(&b, grid, NULL);
    for (int before = 0; before != b.blank_count && !b.grid.cells[cell];) {
        count_places(&b);
        before = b.blank_count;
        b.blank_count = 0;
        for (int i = 0; i < before; i++) {
            const int blank = b.blanks[i];
            const uint32_t digits = candidates_of(&b, blank);
            uint32_t sure = is_single(digits) ? digits : 0;
            EACH(kind, SUDOKU_USUAL_KINDS) {
                sure |= digits & ~b.in_doubt[kind][b.units[blank][kind]];
            }
            if (sure)
                place(&b, blank, __builtin_ctz(sure));
            else
                b.blanks[b.blank_count++] = (uint16_t)blank;
        }
    }
    return b.grid.cells[cell];
}
