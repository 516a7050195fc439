/* Unique rectangles and loops. Take a ring of cells that all hold a and b, such that each unit that
 * it touches has two of them, an odd number of steps apart. If they held nothing else, a and b
 * could be swapped all round, and the puzzle would have two solutions. It has one, so some *roof*,
 * a cell of the ring with *extras*, must be one of its extras. The types differ in how they use
 * that. */
#include "core/logic/round.h"

enum { LARGEST_SET = 4 };

typedef struct {
    cell_set cells, roofs;
    uint32_t units[2]; /* those with an even cell, and with an odd one */
    unsigned extras;
    int size, roof_count;
} ring;

typedef struct {
    solving *s;
    unsigned digits;
    cell_set allowed;
    int value;
} loop_search;

static int value_of(const loop_search *search, int size) {
    enum { LONGEST_SHORT_LOOP = 8, LONG_LOOP_ADDS = 5 };
    return search->value + (size > LONGEST_SHORT_LOOP ? LONG_LOOP_ADDS : size / 2 - 2);
}

/* ---- What follows from a loop ---- */

/* One roof is an extra, so together they act as one cell of a naked set. */
static void try_naked_set(solving *s, sudoku_deduction loop, unsigned roof_places, int size) {
    const board *b = &s->board;
    uint16_t candidates[9];
    candidates_in(b, loop.unit, candidates);
    unsigned in_both_roofs = ALL_NINE;
    EACH_BIT(place, roof_places) {
        in_both_roofs &= candidates[place];
    }
    subset found[MOST_SUBSETS];
    const unsigned allowed = sets_of_several(candidates, size) & ~roof_places;
    loop.technique = LOOP_NAKED_SET;
    loop.value += size - 1;
    for (int i = sudoku_find_subsets(candidates, allowed, size - 1, size, loop.extras, found);
         i-- > 0;) {
        unsigned supported = in_both_roofs;
        EACH_BIT(place, found[i].chosen) {
            supported |= candidates[place];
        }
        loop.set_digits = found[i].covered;
        loop.set_cells = sudoku_cells_at(loop.unit, found[i].chosen);
        if (!(loop.set_digits & ~supported))
            sudoku_offer_removal(s, &loop, sudoku_unit[loop.unit] & ~loop.set_cells & ~loop.roofs,
                                 loop.set_digits);
    }
}

/* At most one roof is a or b, so together they act as one cell of a hidden set. */
static void try_hidden_set(solving *s, sudoku_deduction loop, unsigned roof_places, int size) {
    const uint16_t *places = s->board.places[loop.unit];
    unsigned covered = 0, allowed = 0;
    for (int digit = 0; digit < 9; digit++) {
        covered |= loop.digits >> digit & 1 ? places[digit] & ~roof_places : 0;
        allowed |= (unsigned)(places[digit] != 0) << digit;
    }
    subset found[MOST_SUBSETS];
    allowed &= ~loop.digits & ~loop.extras;
    loop.technique = LOOP_HIDDEN_SET;
    loop.value += size - 2;
    for (int i = sudoku_find_subsets(places, allowed, size - 2, size - 1, covered, found);
         i-- > 0;) {
        loop.set_digits = loop.digits | found[i].chosen;
        loop.set_cells = sudoku_cells_at(loop.unit, found[i].covered);
        sudoku_offer_removal(s, &loop, loop.set_cells, ALL_NINE & ~loop.set_digits);
    }
}

static void try_roofs_in_unit(solving *s, sudoku_deduction loop) {
    const board *b = &s->board;
    unsigned roof_places = 0;
    for (int place = 0; place < 9; place++)
        roof_places |= (unsigned)has_cell(loop.roofs, sudoku_cell_at[loop.unit][place]) << place;
    EACH_BIT(digit, loop.digits) {
        loop.technique = LOOP_LOCKED_DIGIT;
        loop.set_digits = 1U << digit;
        if (b->places[loop.unit][digit] == roof_places)
            sudoku_offer_removal(s, &loop, loop.roofs, loop.digits ^ loop.set_digits);
    }
    const int extras = sudoku_bits_in[loop.extras];
    for (int size = extras; size >= 2 && size <= LARGEST_SET; size++) {
        if (empty_cells_in(b, loop.unit) >= 2 * size)
            try_naked_set(s, loop, roof_places, size);
        if (empty_cells_in(b, loop.unit) > 2 * size)
            try_hidden_set(s, loop, roof_places, size);
    }
}

static void try_loop(const loop_search *search, const ring *r) {
    solving *s = search->s;
    sudoku_deduction loop = {.technique = r->roof_count == 1 ? LOOP_ONE_ROOF : LOOP_ONE_EXTRA,
                             .value = value_of(search, r->size),
                             .size = r->size,
                             .digits = search->digits,
                             .extras = r->extras,
                             .cells = r->cells,
                             .roofs = r->roofs};
    if (r->roof_count == 1)
        sudoku_offer_removal(s, &loop, r->roofs, loop.digits);
    else if (is_single(r->extras))
        sudoku_offer_removal(s, &loop, sudoku_seeing_all(r->roofs), r->extras);
    for (int i = 0; i < 3 && r->roof_count == 2; i++) {
        loop.unit = sudoku_home[first_cell(r->roofs)].unit[i];
        if (!has_any(r->roofs & ~sudoku_unit[loop.unit]))
            try_roofs_in_unit(s, loop);
    }
}

/* ---- Finding loops ---- */

/* NOLINTBEGIN(misc-no-recursion): as deep as a loop is long, which is 18 at most */

/* Whether a path leads from `cell` through all of `rest` to `start`, each seeing the next. */
static bool can_tour(int cell, cell_set rest, int start) {
    EACH_CELL(next, rest & sudoku_peers[cell]) {
        if (can_tour(next, rest ^ sudoku_only[next], start))
            return true;
    }
    return !has_any(rest) && has_cell(sudoku_peers[cell], start);
}

/* Adds a cell, and then tries each partner for it in some unit that still has just one. */
static void grow(const loop_search *search, ring r, int cell, int parity) {
    const unsigned extras = search->s->board.candidates[cell] & ~search->digits;
    const uint8_t *home = sudoku_home[cell].unit;
    const uint32_t units = 1U << home[0] | 1U << home[1] | 1U << home[2];
    r.extras |= extras;
    r.roof_count += extras != 0;
    if ((r.units[parity] & units) || (r.roof_count > 2 && !is_single(r.extras)) ||
        (++r.size > 4 && value_of(search, r.size + r.size % 2) > search->s->limit))
        return;
    r.units[parity] |= units;
    r.cells |= sudoku_only[cell];
    r.roofs |= extras ? sudoku_only[cell] : (cell_set){0, 0};
    const uint32_t unpaired = r.units[0] ^ r.units[1];
    if (!unpaired) {
        if (r.roof_count > 0 && can_tour(cell, r.cells ^ sudoku_only[cell], cell))
            try_loop(search, &r);
        return;
    }
    const cell_set free = search->allowed & ~r.cells;
    EACH_BIT(unit, units & unpaired) {
        if (!has_any(free & sudoku_unit[unit]))
            return;
    }
    const int unit = __builtin_ctz(unpaired);
    EACH_CELL(next, free & sudoku_unit[unit]) {
        grow(search, r, next, (int)(r.units[0] >> unit & 1));
    }
}

/* NOLINTEND(misc-no-recursion) */

/* Each loop is found from the first of its cells that are no roofs. */
void sudoku_find_loops(solving *s, int size, int value) {
    (void)size;
    const board *b = &s->board;
    cell_set later = cells_with(b, 2, 2);
    const cell_set pairs = later;
    EACH_CELL(start, pairs) {
        loop_search search = {s, b->candidates[start], later | ~pairs, value};
        later ^= sudoku_only[start];
        EACH_BIT(digit, search.digits) {
            search.allowed &= b->holding[digit];
        }
        grow(&search, (ring){.size = 0}, start, 0);
    }
}
