/* A plain backtracking solver: always try the blank with the fewest candidates. */
#include "core/grid.h"

typedef struct {
    sudoku_grid grid, *last;
    uint32_t units_with[10];
    int64_t count, limit, steps;
    const sudoku_stop *stop;
} search;

/* NOLINTNEXTLINE(misc-no-recursion): at most 81 deep */
static bool explore(search *s) {
    if (++s->steps % 4096 == 0 && s->stop && s->stop->requested(s->stop->context))
        return false;
    int best = -1, fewest = 10;
    for (int cell = 0; cell < SUDOKU_CELLS && fewest > 1; cell++) {
        int candidates = 0;
        for (int digit = 1; digit <= 9; digit++)
            candidates += !(s->units_with[digit] & units_of(cell));
        if (!s->grid.cells[cell] && candidates < fewest) {
            best = cell;
            fewest = candidates;
        }
    }
    if (best < 0) {
        s->count++;
        if (s->last)
            *s->last = s->grid;
        return true;
    }
    for (int digit = 1; digit <= 9 && s->count < s->limit; digit++) {
        if (s->units_with[digit] & units_of(best))
            continue;
        s->grid.cells[best] = (uint8_t)digit;
        s->units_with[digit] ^= units_of(best);
        if (!explore(s))
            return false;
        s->units_with[digit] ^= units_of(best);
        s->grid.cells[best] = 0;
    }
    return true;
}

int64_t sudoku_count_completions(const sudoku_grid *grid, int64_t limit, sudoku_grid *last,
                                 const sudoku_stop *stop) {
    if (sudoku_find_bad_units(grid))
        return 0;
    search s = {.grid = *grid, .last = last, .limit = limit, .stop = stop};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        s.units_with[grid->cells[cell]] |= units_of(cell);
    return explore(&s) ? s.count : SUDOKU_COUNT_STOPPED;
}
