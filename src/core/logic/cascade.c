/* A fast path for the rating alone: places all the singles that the rounds would, before anything
 * harder is tried. A single stays one until it is placed, so their order does not matter. Nor does
 * it among the first four rungs, once the rating has passed them all.
 *
 * It works on a set of cells for each digit, with no loop over cells. A digit's true place in a
 * unit is a hidden single once the unit has none of its false places left. */
#include "core/logic/round.h"

#include <string.h>

/* The units that some cells touch, as all the cells of those units. In one band:
 *
 *      cells          triads          rows          squares
 *   ... ... ...    ... ... ...    ... ... ...    xxx ... ...
 *   ..x ... ...    x.. ... ...    xxx xxx xxx    xxx ... ...
 *   ... ... ...    ... ... ...    ... ... ...    xxx ... ... */
typedef struct {
    cell_set rows, columns, squares;
} touched;

static inline touched touched_by(cell_set cells) {
    const uint64_t first_column = 0x201008040201, first_rows = 0x1FFULL << 27 | 0x1FF;
    const cell_set triads = (cells | cells >> 1 | cells >> 2) & first_column * 0111;
    const cell_set rows = (triads | triads >> 3 | triads >> 6) & first_column;
    const cell_set corners = (triads | triads >> 9 | triads >> 18) & first_rows;
    const cell_set tops = (corners << 3) - corners;
    cell_set columns = cells | cells >> 27;
    columns = (columns | columns >> 9 | columns >> 18) & 0x1FF;
    columns |= (cell_set){columns[1], columns[0]};
    columns |= columns << 9 | columns << 18;
    return (touched){(rows << 9) - rows, columns | columns << 27, tops | tops << 9 | tops << 18};
}

typedef struct {
    cell_set holding[9], answers[9];
    cell_set empty;
} cascade;

static inline void place_all(cascade *c, cell_set cells) {
    c->empty &= ~cells;
    for (int digit = 0; digit < 9; digit++) {
        const touched seen = touched_by(cells & c->answers[digit]);
        c->holding[digit] &= c->empty & ~(seen.rows | seen.columns | seen.squares);
    }
}

static cell_set last_cells(const cascade *c) {
    cell_set found = {0, 0};
    for (int unit = 0; unit < SUDOKU_UNITS; unit++) {
        const cell_set empty = c->empty & sudoku_unit[unit];
        found |= empty & -(uint64_t)!has_several(empty);
    }
    return found;
}

static inline cell_set singles_up_to(const cascade *c, int value) {
    cell_set found = {0, 0}, doubtful = {0, 0};
    const uint64_t skips_lines = -(uint64_t)(value < IN_LINE);
    for (int digit = 0; digit < 9 && value >= IN_SQUARE; digit++) {
        const cell_set false_places = c->holding[digit] & ~c->answers[digit];
        const touched open = touched_by(false_places);
        found |= c->answers[digit] & ~(open.squares & ((open.rows & open.columns) | skips_lines));
        doubtful |= false_places;
    }
    found = (value >= NAKED ? found | ~doubtful : found) & c->empty;
    return value < IN_LINE && !has_any(found) ? last_cells(c) : found;
}

/* Whether they fill the grid. */
static bool place_singles_up_to(cascade *c, int value) {
    for (cell_set found; has_any(c->empty) && has_any(found = singles_up_to(c, value));)
        place_all(c, found);
    return !has_any(c->empty);
}

/* If the singles of one value cannot fill the grid, the rating is at least the next. */
static bool climb(cascade *c, int *rating, int ceiling) {
    static const uint8_t values[] = {IN_LAST_CELL, IN_SQUARE, IN_LINE};
    for (size_t i = 0; i < sizeof values && has_any(c->empty) && *rating < ceiling; i++) {
        if (values[i] < *rating && values[i] < IN_LINE)
            continue;
        *rating = values[i] > *rating ? values[i] : *rating;
        place_singles_up_to(c, *rating);
    }
    return !has_any(c->empty) || *rating >= ceiling;
}

bool sudoku_rate_opening(const sudoku_grid *puzzle, const sudoku_grid *solution, int ceiling,
                         int *rating, sudoku_grid *rest) {
    cascade c = {.empty = ALL_81_CELLS};
    cell_set clues = {0, 0};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        c.answers[solution->cells[cell] - 1] |= sudoku_only[cell];
        clues |= sudoku_only[cell] & -(uint64_t)(puzzle->cells[cell] != 0);
    }
    memset(c.holding, 0xFF, sizeof c.holding);
    place_all(&c, clues);
    *rating = 0;
    if (climb(&c, rating, ceiling))
        return true;
    copy_grid(rest, solution);
    EACH_CELL(cell, c.empty) {
        rest->cells[cell] = 0;
    }
    return false;
}

bool sudoku_place_singles(solving *s, int ceiling) {
    board *b = &s->board;
    cascade c;
    memcpy(c.holding, b->holding, sizeof c.holding);
    memcpy(c.answers, b->answer_cells, sizeof c.answers);
    c.empty = b->empty;
    if (climb(&c, &s->rating, ceiling))
        return true;
    EACH_CELL(cell, b->empty & ~c.empty) {
        sudoku_place_digit(b, cell, b->answers[cell]);
    }
    return false;
}
