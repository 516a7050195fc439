/* Draws the consequences of what a board has lost: the cheap ones first, and the others only once
 * those have run out. */
#include "core/solve/ruled/ruled.h"

static bool blame(ruled_search *s, cell_set cells) {
    s->culprits = cells;
    return false;
}

static bool place_singles(ruled_search *s, ruled_board *b) {
    while (s->single_count > 0) {
        const int cell = s->singles[--s->single_count];
        if (!b->digits[cell])
            return blame(s, s->culprits | sudoku_only[cell]);
        b->open &= ~sudoku_only[cell];
        take_places(s, b, __builtin_ctz(b->digits[cell]), s->peers[cell]);
    }
    return true;
}

/* A digit that must be in one of some cells is in none that sees them all. */
static inline void confine(ruled_search *s, ruled_board *b, int digit, cell_set cells) {
    cell_set seeing = b->places[digit];
    cells &= seeing;
    EACH_CELL(cell, cells) {
        seeing &= s->peers[cell];
    }
    if (has_any(seeing))
        take_places(s, b, digit, seeing);
}

/* ---- Houses ---- */

static inline bool narrow_house(ruled_search *s, ruled_board *b, const house *h, int side) {
    unsigned once = 0, twice = 0, thrice = 0, placed = 0;
    EACH(i, side) {
        const unsigned digits = b->digits[h->members[i]];
        thrice |= twice & digits;
        twice |= once & digits;
        once |= digits;
        placed |= digits & (digits - 1) ? 0 : digits;
    }
    if (once != (1U << side) - 1)
        return blame(s, h->cells);
    s->culprits = (cell_set){0, 0};
    EACH_BIT(digit, once & ~twice & ~placed) {
        const cell_set place = b->places[digit] & h->cells;
        if (!has_any(place)) /* its one cell has just gone to another digit */
            return blame(s, h->cells);
        keep_digits(s, b, first_cell(place), 1U << digit);
    }
    EACH_BIT(digit, twice & ~thrice) {
        confine(s, b, digit, h->cells);
    }
    return true;
}

/* ---- Cages ---- */

#define WHERE(test) ((combinations)(test))

/* The open cells of a cage, and what its combinations leave them. */
typedef struct {
    int count;
    uint8_t cells[MOST_RULED_SIDE + 1];
    uint16_t placed, offered, offered_once;
    combinations kept[MOST_RULED_SIDE], optional;
} cage_view;

/* Tries eight combinations at once. In each, a digit that just one cell offers goes there, and a
 * cell that is left with one digit takes it from the others. */
static inline void try_combinations(const ruled_board *b, cage_view *v, combinations whole) {
    const combinations wanted = whole & (uint16_t)~v->placed;
    combinations fits =
        WHERE((whole & v->placed) == v->placed) & WHERE((wanted & (uint16_t)~v->offered) == 0);
    combinations choices[MOST_RULED_SIDE], taken = {0};
    for (int i = 0; i < v->count; i++) {
        const combinations any = wanted & b->digits[v->cells[i]], own = any & v->offered_once;
        choices[i] = own | (any & WHERE(own == 0));
        const combinations single = choices[i] & WHERE((choices[i] & (choices[i] - 1)) == 0);
        fits &= WHERE(any != 0) & WHERE(((own & (own - 1)) | (taken & single)) == 0);
        taken |= single;
    }
    for (int i = 0; i < v->count; i++) {
        const combinations is_settled = WHERE((choices[i] & (choices[i] - 1)) == 0);
        v->kept[i] |= choices[i] & (is_settled | ~taken) & fits;
    }
    v->optional |= ~wanted & fits;
}

static bool narrow_cage(ruled_search *s, ruled_board *b, const cage *c) {
    cage_view v;
    unsigned placed = 0, once = 0, twice = 0;
    int sum = 0;
    v.count = 0;
    for (int i = 0; i < c->size; i++) {
        const unsigned digits = b->digits[c->members[i]];
        const bool is_open = digits & (digits - 1);
        v.cells[v.count] = c->members[i];
        v.kept[v.count] = (combinations){0};
        v.count += is_open;
        placed |= is_open ? 0 : digits;
        sum += is_open ? 0 : __builtin_ctz(digits) + 1;
        twice |= once & digits;
        once |= digits;
    }
    if (v.count == 0)
        return sum == c->sum || blame(s, c->cells);
    v.placed = (uint16_t)placed;
    v.offered = (uint16_t)once;
    v.offered_once = (uint16_t)(once & ~twice);
    v.optional = (combinations){0};
    try_combinations(b, &v, c->lanes[0]);
    if (c->combination_count > COMBINATION_LANES)
        try_combinations(b, &v, c->lanes[1]);
    const unsigned optional = in_any_lane(v.optional);
    if (!optional) /* any combination that fits sets the bits above the digits */
        return blame(s, c->cells);
    for (int i = 0; i < v.count; i++)
        keep_digits(s, b, v.cells[i], in_any_lane(v.kept[i]));
    EACH_BIT(digit, ~optional & 0x1FF) {
        confine(s, b, digit, c->cells);
    }
    s->culprits = c->cells;
    return true;
}

/* ---- Equations ---- */

/* Digit d becomes `side + 1 - d`. */
static inline unsigned mirror(unsigned digits, int side) {
    static const uint8_t nibbles[] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    const unsigned nine = (unsigned)nibbles[digits & 15] << 5 |
                          (unsigned)nibbles[digits >> 4 & 15] << 1 | digits >> 8;
    return nine >> (MOST_RULED_SIDE - side);
}

/* The terms' digits, counted from one end. */
typedef struct {
    uint16_t digits[MOST_TERMS];
    uint32_t taken[MOST_TERMS]; /* in the least sum, by the term that starts a group */
    int slack;                  /* from that sum to the wanted one */
} reckoning;

/* As the digits of a group differ, each takes the lowest that is not yet taken, from its own on. */
static inline void find_slack(const equation *e, int sum, reckoning *r) {
    r->slack = sum;
    for (int i = 0, group = 0; i < e->size; i++) {
        group = e->starts_group >> i & 1 ? i : group;
        const uint32_t below = (r->digits[i] & -r->digits[i]) - 1U;
        const uint32_t free = ~(r->taken[group] | below);
        r->taken[group] |= free & -free;
        r->slack -= __builtin_ctz(free) + 1;
    }
}

/* The digits that a term of the group can reach with all the slack. */
static inline unsigned within_reach(const reckoning *r, int group) {
    const int top = 31 - __builtin_clz(r->taken[group] | 1) + r->slack;
    return top < MOST_RULED_SIDE ? (2U << top) - 1 : (1U << MOST_RULED_SIDE) - 1;
}

/* With two cells open, each must have a partner for its digit. With more, only the ends count. */
static bool narrow_equation(ruled_search *s, ruled_board *b, const equation *e) {
    const int side = s->shape.side;
    reckoning up = {0}, down = {0};
    int open[MOST_TERMS + 1], open_count = 0, rest = e->sum;
    for (int i = 0; i < e->size; i++) {
        const unsigned digits = b->digits[e->members[i]], mirrored = mirror(digits, side);
        const bool is_mirrored = e->is_mirrored >> i & 1, is_open = digits & (digits - 1);
        up.digits[i] = (uint16_t)(is_mirrored ? mirrored : digits);
        down.digits[i] = (uint16_t)(is_mirrored ? digits : mirrored);
        open[open_count] = i;
        open_count += is_open;
        rest -= is_open ? 0 : __builtin_ctz(up.digits[i]) + 1;
    }
    find_slack(e, e->sum, &up);
    find_slack(e, e->size * (side + 1) - e->sum, &down);
    if (up.slack < 0 || down.slack < 0)
        return blame(s, e->cells);
    s->culprits = e->cells;
    if (open_count > 2 && up.slack >= side - 1 && down.slack >= side - 1)
        return true;
    for (int n = 0; n < open_count; n++) {
        const int i = open[n], group = 31 - __builtin_clz(e->starts_group & ((2U << i) - 1));
        const unsigned all = (1U << side) - 1;
        const unsigned kept =
            open_count == 2
                ? (unsigned)down.digits[open[1 - n]] << rest >> (side + 1) & all
                : within_reach(&up, group) & mirror(within_reach(&down, group) & all, side);
        keep_digits(s, b, e->members[i], e->is_mirrored >> i & 1 ? mirror(kept, side) : kept);
    }
    return true;
}

/* ---- All of them ---- */

static inline void tell_watchers(ruled_search *s) {
    watchers due = s->due;
    EACH_CELL(cell, s->changed) {
        EACH(kind, KINDS_OF_WATCHER)
            due.of_kind[kind] |= s->watching[cell].of_kind[kind];
    }
    s->due = due;
    s->changed = (cell_set){0, 0};
}

static inline bool narrow(ruled_search *s, ruled_board *b, int kind, int number) {
    if (kind == HOUSES)
        return s->shape.side == 9 ? narrow_house(s, b, &s->houses[number], 9)
                                  : narrow_house(s, b, &s->houses[number], s->shape.side);
    if (kind == EQUATIONS)
        return narrow_equation(s, b, &s->equations[number]);
    return narrow_cage(s, b, &s->cages[64 * (kind - FIRST_CAGES) + number]);
}

/* Each that is due has its turn, before any has another. */
static bool narrow_kind(ruled_search *s, ruled_board *b, int kind) {
    for (uint64_t left = s->due.of_kind[kind]; left; left &= left - 1) {
        if (!narrow(s, b, kind, __builtin_ctzll(left)))
            return false;
        const bool has_singles = s->single_count > 0;
        if (!has_singles && !has_any(s->changed)) {
            s->due.of_kind[kind] &= ~(left & -left);
            continue;
        }
        if (!place_singles(s, b))
            return false;
        tell_watchers(s);
        s->due.of_kind[kind] &= has_singles ? ~0ULL : ~(left & -left);
    }
    return true;
}

bool sudoku_deduce(ruled_search *s, ruled_board *b) {
    s->culprits = (cell_set){0, 0};
    bool is_alive = place_singles(s, b);
    while (is_alive) {
        tell_watchers(s);
        int kind = 0;
        while (kind < KINDS_OF_WATCHER && !s->due.of_kind[kind])
            kind++;
        if (kind == KINDS_OF_WATCHER)
            return true;
        is_alive = narrow_kind(s, b, kind);
    }
    s->single_count = 0;
    s->changed = (cell_set){0, 0};
    s->due = (watchers){{0}};
    return false;
}
