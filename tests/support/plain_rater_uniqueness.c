/* The plain rater's loops and BUG, which rest on the puzzle having one solution. */
#include "support/plain_rater_parts.h"

typedef struct {
    int count, cells[SUDOKU_CELLS];
    unsigned extras; /* of all of them */
} roof_list;

/* A loop, or the start of one. */
typedef struct {
    unsigned pair;
    int length, first;
    bool visited[SUDOKU_CELLS];
    uint32_t units[2]; /* those of its even cells, and of its odd cells */
    roof_list roofs;
} loop;

static void loop_naked_sets(findings *found, const loop *l, int unit, unsigned roofs, int n,
                            int value) {
    const uint16_t *candidates = found->position->candidates;
    const unsigned in_both = candidates[l->roofs.cells[0]] & candidates[l->roofs.cells[1]];
    for (unsigned others = 0; others <= NINE_BITS; others++) {
        if (size_of(others) != n - 1 || (others & roofs))
            continue;
        const unsigned held = plain_digits_at(found->position, unit, others),
                       digits = held | l->roofs.extras;
        if (held && size_of(digits) == n && !(digits & ~held & ~in_both))
            plain_remove_at(found, unit, ~(others | roofs), digits, value, RULE_LOOP_3_NAKED);
    }
}

static void loop_hidden_sets(findings *found, const loop *l, int unit, unsigned roofs, int n,
                             int value) {
    for (unsigned digits = 0; digits <= NINE_BITS; digits++) {
        if (size_of(digits) != n || (l->pair & ~digits) || (digits & l->roofs.extras))
            continue;
        unsigned covered = 0;
        bool all_have_places = true;
        for (int digit = 0; digit < 9; digit++) {
            if (!has_bit(digits, digit))
                continue;
            const unsigned places = plain_places(found->position, unit, digit);
            all_have_places = all_have_places && places;
            covered |= places;
        }
        if (all_have_places && size_of(covered & ~roofs) == n - 1)
            plain_remove_at(found, unit, covered & ~roofs, ~digits, value, RULE_LOOP_3_HIDDEN);
    }
}

/* Types 3 and 4, in a unit that holds both roofs. */
static void use_two_roofs(findings *found, const loop *l, int unit, unsigned roofs, int base) {
    const int empty = plain_empty_cells(found->position, unit);
    for (int n = size_of(l->roofs.extras); n >= 2 && n <= 4; n++) {
        if (empty >= 2 * n)
            loop_naked_sets(found, l, unit, roofs, n, base + n - 1);
        if (empty > 2 * n)
            loop_hidden_sets(found, l, unit, roofs, n, base + n - 2);
    }
    for (int digit = 0; digit < 9; digit++)
        if (has_bit(l->pair, digit) && plain_places(found->position, unit, digit) == roofs)
            plain_remove_at(found, unit, roofs, l->pair & ~(1U << digit), base, RULE_LOOP_4);
}

static void use_loop(findings *found, const loop *l) {
    const roof_list *roofs = &l->roofs;
    const int base = l->length <= 8 ? 45 + (l->length - 4) / 2 : 50;
    if (roofs->count == l->length)
        return;
    if (roofs->count == 1)
        plain_remove(found, roofs->cells[0], l->pair, base, RULE_LOOP_1);
    if (roofs->count >= 2 && size_of(roofs->extras) == 1)
        plain_remove_seen(found, roofs->cells, roofs->count, roofs->extras, base, RULE_LOOP_2);
    for (int unit = 0; unit < SUDOKU_UNITS && roofs->count == 2; unit++) {
        const unsigned places = plain_places_of_cells(unit, roofs->cells, 2);
        if (places)
            use_two_roofs(found, l, unit, places, base);
    }
}

/* Adds a cell and goes on in every way. A loop is found from its first cell in reading order. */
/* NOLINTNEXTLINE(misc-no-recursion): a loop has at most 18 cells */
static void extend_loop(findings *found, const loop *start, int cell) {
    const unsigned candidates = found->position->candidates[cell];
    if ((start->pair & ~candidates) || (start->units[start->length % 2] & units_of(cell)))
        return;
    loop l = *start;
    l.units[l.length++ % 2] |= units_of(cell);
    l.visited[cell] = true;
    if (candidates != l.pair) {
        l.roofs.cells[l.roofs.count++] = cell;
        l.roofs.extras |= candidates & ~l.pair;
    }
    if (l.roofs.count > 2 && size_of(l.roofs.extras) > 1)
        return;
    if (l.length >= 4 && l.units[0] == l.units[1] && plain_sees(cell, l.first))
        use_loop(found, &l);
    for (int i = 0; i < PEER_COUNT; i++) {
        const int next = plain_peers(cell)[i];
        if (next > l.first && !l.visited[next])
            extend_loop(found, &l, next);
    }
}

void plain_loops(findings *found, int n, int value) {
    (void)n, (void)value;
    for (unsigned pair = 0; pair <= NINE_BITS; pair++)
        for (int cell = 0; cell < SUDOKU_CELLS && size_of(pair) == 2; cell++)
            extend_loop(found, &(loop){.pair = pair, .first = cell}, cell);
}

/* Takes the extras out of `rest`. False if some unit shows that there is no BUG. */
static bool take_out_extras(const plain_position *position, plain_position *rest) {
    for (int unit = 0; unit < SUDOKU_UNITS; unit++)
        for (int digit = 0; digit < 9; digit++) {
            const int places = size_of(plain_places(position, unit, digit));
            if (places == 0 || places == 2)
                continue;
            int count = 0, roof = 0;
            for (int place = 0; place < 9; place++) {
                const int cell = cell_of(unit, place);
                if (holds(position, cell, digit) && size_of(position->candidates[cell]) >= 3) {
                    count++;
                    roof = cell;
                }
            }
            if (count == 0)
                return false;
            if (count == 1)
                rest->candidates[roof] &= (uint16_t) ~(1U << digit);
        }
    return true;
}

static bool is_all_in_twos(const plain_position *position) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (!position->grid.cells[cell] && size_of(position->candidates[cell]) != 2)
            return false;
    for (int unit = 0; unit < SUDOKU_UNITS; unit++)
        for (int digit = 0; digit < 9; digit++) {
            const int places = size_of(plain_places(position, unit, digit));
            if (places != 0 && places != 2)
                return false;
        }
    return true;
}

static void bug_naked_sets(findings *found, const roof_list *roofs, int unit) {
    const unsigned places = plain_places_of_cells(unit, roofs->cells, roofs->count);
    for (unsigned others = 1; others <= NINE_BITS && places; others++) {
        const int n = size_of(others) + 1;
        const unsigned digits = plain_digits_at(found->position, unit, others);
        if (n <= 6 && !(others & places) && size_of(digits) == n && !(roofs->extras & ~digits))
            plain_remove_at(found, unit, ~(others | places), digits, 57 + n - 1, RULE_BUG_3);
    }
}

void plain_bug(findings *found, int n, int value) {
    (void)n;
    const uint16_t *candidates = found->position->candidates;
    plain_position rest = *found->position;
    if (!take_out_extras(found->position, &rest) || !is_all_in_twos(&rest))
        return;
    roof_list roofs = {0};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (candidates[cell] != rest.candidates[cell]) {
            roofs.cells[roofs.count++] = cell;
            roofs.extras |= (unsigned)(candidates[cell] ^ rest.candidates[cell]);
        }
    const int a = roofs.cells[0], b = roofs.cells[1];
    const unsigned shared = (unsigned)(candidates[a] & candidates[b]) & ~roofs.extras;

    if (roofs.count == 1)
        plain_remove(found, a, rest.candidates[a], value, RULE_BUG_1);
    if (roofs.count >= 2 && size_of(roofs.extras) == 1)
        plain_remove_seen(found, roofs.cells, roofs.count, roofs.extras, 57, RULE_BUG_2);
    if (roofs.count == 2 && plain_sees(a, b) && size_of(shared) == 1) {
        plain_remove(found, a, rest.candidates[a] & ~shared, 57, RULE_BUG_4);
        plain_remove(found, b, rest.candidates[b] & ~shared, 57, RULE_BUG_4);
    }
    if (roofs.count >= 2 && size_of(roofs.extras) >= 2)
        for (int unit = 0; unit < SUDOKU_UNITS; unit++)
            bug_naked_sets(found, &roofs, unit);
}
