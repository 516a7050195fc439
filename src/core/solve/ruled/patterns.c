/* Whether a layout can be filled at all, for a search that has long found nothing.
 *
 * A *pattern* is a way to place one digit in the whole grid. A full grid is so many patterns that
 * cover it, whichever digit has which. A layout that cannot be filled has few patterns, and trying
 * those refutes it thousands of times sooner than guessing digits does. */
#include "core/solve/ruled/ruled.h"

enum {
    MOST_PATTERNS = 20000, /* the usual squares allow 46,656, and layouts like them can be filled */
    ROOM = 3 * MOST_PATTERNS,
    STEPS_PER_POLL = 4096,
    MOST_POLLS = 1 << 17, /* a few seconds */
};

typedef struct {
    const ruled_search *s;
    cell_set *patterns;
    int count, steps;
    sudoku_budget budget;
    bool has_given_up;
} cover;

static bool goes_on(cover *c, int steps) {
    for (c->steps += steps; c->steps >= STEPS_PER_POLL && !c->has_given_up;
         c->steps -= STEPS_PER_POLL)
        c->has_given_up = sudoku_is_spent(&c->budget);
    return !c->has_given_up;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the side
static void list_patterns(cover *c, int row, cell_set chosen, cell_set open) {
    const ruled_search *s = c->s;
    if (row < s->shape.side) {
        EACH_CELL(cell, open & s->houses[row].cells) {
            if (goes_on(c, 1))
                list_patterns(c, row + 1, chosen | sudoku_only[cell], open & ~s->peers[cell]);
        }
        return;
    }
    for (const house *h = s->houses; h < s->houses + s->house_count; h++) {
        if (!has_any(h->cells & chosen))
            return;
    }
    c->patterns[c->count++] = chosen;
    c->has_given_up |= c->count == MOST_PATTERNS;
}

static int find_rarest_cell(const cell_set *patterns, int count, cell_set open) {
    uint16_t uses[SUDOKU_CELLS] = {0};
    for (int i = 0; i < count; i++) {
        EACH_CELL(cell, patterns[i]) {
            uses[cell]++;
        }
    }
    int rarest = first_cell(open);
    EACH_CELL(cell, open) {
        rarest = uses[cell] < uses[rarest] ? cell : rarest;
    }
    return rarest;
}

/* The patterns are those that fit the open cells. True also if it has given up. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the side
static bool may_cover(cover *c, cell_set *patterns, int count, cell_set open) {
    if (!has_any(open) || patterns + 2 * count > c->patterns + ROOM || !goes_on(c, 2 * count))
        return true;
    const int cell = find_rarest_cell(patterns, count, open);
    cell_set *rest = patterns + count;
    for (const cell_set *tried = patterns; tried < rest; tried++) {
        if (!has_cell(*tried, cell))
            continue;
        int left = 0;
        for (int i = 0; i < count; i++) {
            rest[left] = patterns[i];
            left += !has_any(patterns[i] & *tried);
        }
        if (!goes_on(c, count / 4) || may_cover(c, rest, left, open & ~*tried))
            return true;
    }
    return false;
}

sudoku_outcome sudoku_try_patterns(const ruled_search *s, const sudoku_solver *solver) {
    cover c = {s, sudoku_borrow(solver->lend, ROOM * sizeof(cell_set)),
               .budget = {solver->stop, MOST_POLLS}};
    if (!c.patterns)
        return SUDOKU_FAILED;
    list_patterns(&c, 0, (cell_set){0, 0}, s->all);
    const bool may_be_filled = c.has_given_up || may_cover(&c, c.patterns, c.count, s->all);
    sudoku_give_back(solver->lend, c.patterns);
    return sudoku_should_stop(solver->stop) ? SUDOKU_STOPPED
           : may_be_filled                  ? SUDOKU_OK
                                            : SUDOKU_NONE;
}
