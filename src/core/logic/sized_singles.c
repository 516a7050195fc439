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
} position;

static bool is_one_digit(uint32_t digits) {
    return digits && !(digits & (digits - 1));
}

static void place(position *p, int cell, int digit) {
    p->grid.cells[cell] = (uint8_t)(digit + 1);
    EACH(kind, SUDOKU_USUAL_KINDS) {
        p->lacking[kind][p->units[cell][kind]] &= ~(1U << digit);
    }
}

static void set_up(position *p, const sudoku_grid *grid, const uint32_t *notes) {
    const sudoku_shape shape = grid->shape;
    copy_grid(&p->grid, grid);
    p->notes = notes;
    p->blank_count = 0;
    for (int i = 0; i < SUDOKU_USUAL_KINDS * shape.side; i++)
        p->lacking[i % SUDOKU_USUAL_KINDS][i / SUDOKU_USUAL_KINDS] = every_digit_of(shape) >> 1;
    for (int row = 0, cell = 0; row < shape.side; row++) {
        for (int column = 0; column < shape.side; column++, cell++) {
            p->units[cell][SUDOKU_IN_ROW] = (uint8_t)row;
            p->units[cell][SUDOKU_IN_COLUMN] = (uint8_t)column;
            p->units[cell][SUDOKU_IN_SQUARE] = (uint8_t)square_in(shape, row, column);
            if (grid->cells[cell])
                place(p, cell, grid->cells[cell] - 1);
            else
                p->blanks[p->blank_count++] = (uint16_t)cell;
        }
    }
}

static uint32_t candidates_of(const position *p, int cell) {
    uint32_t digits = p->notes ? p->notes[cell] >> 1 : ~0U;
    EACH(kind, SUDOKU_USUAL_KINDS) {
        digits &= p->lacking[kind][p->units[cell][kind]];
    }
    return digits;
}

static void count_places(position *p) {
    uint32_t seen[SUDOKU_USUAL_KINDS][SUDOKU_MOST_SIDE] = {{0}};
    memset(p->in_doubt, 0, sizeof p->in_doubt);
    for (int i = 0; i < p->blank_count; i++) {
        const uint32_t digits = candidates_of(p, p->blanks[i]);
        EACH(kind, SUDOKU_USUAL_KINDS) {
            const int unit = p->units[p->blanks[i]][kind];
            p->in_doubt[kind][unit] |= seen[kind][unit] & digits;
            seen[kind][unit] |= digits;
        }
    }
}

static sudoku_placement placement_at(const position *p, int cell, int digit) {
    const uint32_t digits = candidates_of(p, cell);
    sudoku_placement best = {TRIAL, SUDOKU_HIGHEST_RATING, cell, digit, .candidates = digits};
    if (is_one_digit(digits)) {
        best.technique = NAKED_SINGLE;
        best.value = NAKED;
    }
    EACH(kind, SUDOKU_USUAL_KINDS) {
        const int unit = p->units[cell][kind];
        const bool is_last = is_one_digit(p->lacking[kind][unit]);
        const int value = is_last ? IN_LAST_CELL : kind == SUDOKU_IN_SQUARE ? IN_SQUARE : IN_LINE;
        if (!(p->in_doubt[kind][unit] >> digit & 1) && value < best.value)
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
    position p;
    set_up(&p, grid, notes);
    count_places(&p);
    sudoku_placement best = {.value = SUDOKU_HIGHEST_RATING + 1};
    for (int i = 0; i < p.blank_count; i++) {
        const sudoku_placement each =
            placement_at(&p, p.blanks[i], solution->cells[p.blanks[i]] - 1);
        const bool has_fewer =
            each.technique == TRIAL && best.technique == TRIAL &&
            __builtin_popcount(each.candidates) < __builtin_popcount(best.candidates);
        best = each.value < best.value || has_fewer ? each : best;
    }
    return best;
}

/* A count of places may be out of date, but then it is too high, and a later pass mends it. */
bool sudoku_singles_reach(const sudoku_grid *grid, int cell) {
    position p;
    set_up(&p, grid, NULL);
    for (int before = 0; before != p.blank_count && !p.grid.cells[cell];) {
        count_places(&p);
        before = p.blank_count;
        p.blank_count = 0;
        for (int i = 0; i < before; i++) {
            const int blank = p.blanks[i];
            const uint32_t digits = candidates_of(&p, blank);
            uint32_t sure = is_one_digit(digits) ? digits : 0;
            EACH(kind, SUDOKU_USUAL_KINDS) {
                sure |= digits & ~p.in_doubt[kind][p.units[blank][kind]];
            }
            if (sure)
                place(&p, blank, __builtin_ctz(sure));
            else
                p.blanks[p.blank_count++] = (uint16_t)blank;
        }
    }
    return p.grid.cells[cell];
}
