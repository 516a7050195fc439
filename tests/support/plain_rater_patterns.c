/* The plain rater's patterns: singles, intersections, sets, fish, wings and aligned sets. Each
 * tries every way to choose its cells and digits. */
#include "support/plain_rater_parts.h"

static void place_at(findings *found, int unit, unsigned place, int digit, int value) {
    plain_prove(found, node_of(cell_of(unit, lowest_of(place)), digit, true), value, ONLY_RULE);
}

void plain_hidden_singles(findings *found, int n, int value) {
    for (int unit = 0; unit < SUDOKU_UNITS; unit++) {
        const int in_unit = unit >= FIRST_SQUARE ? 12 : 15;
        const bool is_last = plain_empty_cells(found->position, unit) == 1;
        for (int digit = 0; digit < 9; digit++) {
            const unsigned places = plain_places(found->position, unit, digit);
            if (size_of(places) == n)
                place_at(found, unit, places, digit, is_last ? value : in_unit);
        }
    }
}

void plain_naked_singles(findings *found, int n, int value) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const unsigned digits = found->position->candidates[cell];
        if (size_of(digits) == n)
            plain_prove(found, node_of(cell, lowest_of(digits), true), value, ONLY_RULE);
    }
}

/* The places of a unit that lie in another. */
static unsigned overlap(int unit, int crossing) {
    unsigned places = 0;
    for (int place = 0; place < 9; place++)
        places |= (unsigned)plain_is_in(cell_of(unit, place), crossing) << place;
    return places;
}

/* The digits that have two or more places in unit a, all inside a crossing unit b. */
static unsigned confined_digits(const plain_position *position, int a, int b) {
    const unsigned shared = overlap(a, b);
    unsigned digits = 0;
    for (int digit = 0; digit < 9 && size_of(shared) == 3; digit++) {
        const unsigned places = plain_places(position, a, digit);
        digits |= (unsigned)(size_of(places) >= 2 && !(places & ~shared)) << digit;
    }
    return digits;
}

/* Places each of the digits that has two or more places in the unit, exactly one of them open. */
static void place_directly(findings *found, int unit, unsigned open, unsigned digits, int value) {
    for (int digit = 0; digit < 9; digit++) {
        const unsigned places = plain_places(found->position, unit, digit);
        if (has_bit(digits, digit) && size_of(places) >= 2 && size_of(places & open) == 1)
            place_at(found, unit, places & open, digit, value);
    }
}

void plain_direct_pointing(findings *found, int n, int value) {
    (void)n;
    for (int square = FIRST_SQUARE; square < SUDOKU_UNITS; square++)
        for (int line = 0; line < FIRST_SQUARE; line++) {
            const unsigned digits = confined_digits(found->position, square, line);
            for (int other = FIRST_SQUARE; other < SUDOKU_UNITS && digits; other++)
                if (other != square && overlap(other, line))
                    place_directly(found, other, ~overlap(other, line), digits, value);
        }
}

void plain_pointing(findings *found, int n, int value) {
    (void)n;
    for (int square = FIRST_SQUARE; square < SUDOKU_UNITS; square++)
        for (int line = 0; line < FIRST_SQUARE; line++) {
            plain_remove_at(found, line, ~overlap(line, square),
                            confined_digits(found->position, square, line), value, ONLY_RULE);
            plain_remove_at(found, square, ~overlap(square, line),
                            confined_digits(found->position, line, square), value + 2, ONLY_RULE);
        }
}

/* What n chosen sets cover, if each has two or more members and they cover exactly n; or else 0. */
static unsigned exact_cover(const unsigned sets[9], unsigned chosen, int n) {
    if (size_of(chosen) != n)
        return 0;
    unsigned covered = 0;
    for (int i = 0; i < 9; i++) {
        if (!has_bit(chosen, i))
            continue;
        if (size_of(sets[i]) < 2)
            return 0;
        covered |= sets[i];
    }
    return size_of(covered) == n ? covered : 0;
}

static void find_hidden_sets(findings *found, int n, int value, bool is_direct) {
    for (int unit = 0; unit < SUDOKU_UNITS; unit++) {
        if (plain_empty_cells(found->position, unit) <= (is_direct ? n : 2 * n))
            continue;
        unsigned places[9];
        for (int digit = 0; digit < 9; digit++)
            places[digit] = plain_places(found->position, unit, digit);
        for (unsigned digits = 0; digits <= NINE_BITS; digits++) {
            const unsigned covered = exact_cover(places, digits, n);
            if (covered && is_direct)
                place_directly(found, unit, ~covered, ~digits, value);
            else if (covered)
                plain_remove_at(found, unit, covered, ~digits, value, ONLY_RULE);
        }
    }
}

void plain_direct_sets(findings *found, int n, int value) {
    find_hidden_sets(found, n, value, true);
}

void plain_hidden_sets(findings *found, int n, int value) {
    find_hidden_sets(found, n, value, false);
}

void plain_naked_sets(findings *found, int n, int value) {
    for (int unit = 0; unit < SUDOKU_UNITS; unit++) {
        if (plain_empty_cells(found->position, unit) < 2 * n)
            continue;
        for (unsigned places = 0; places <= NINE_BITS; places++) {
            if (size_of(places) != n)
                continue;
            const unsigned digits = plain_digits_at(found->position, unit, places);
            if (size_of(digits) == n)
                plain_remove_at(found, unit, ~places, digits, value, ONLY_RULE);
        }
    }
}

static void find_fish(findings *found, int digit, int first_line, int n, int value) {
    unsigned places[9];
    for (int line = 0; line < 9; line++)
        places[line] = plain_places(found->position, first_line + line, digit);
    for (unsigned lines = 0; lines <= NINE_BITS; lines++) {
        const unsigned covered = exact_cover(places, lines, n);
        for (int line = 0; line < 9 && covered; line++)
            if (!has_bit(lines, line))
                plain_remove_at(found, first_line + line, covered, 1U << digit, value, ONLY_RULE);
    }
}

void plain_fish(findings *found, int n, int value) {
    for (int digit = 0; digit < 9; digit++) {
        int placed = 0;
        for (int cell = 0; cell < SUDOKU_CELLS; cell++)
            placed += found->position->grid.cells[cell] == digit + 1;
        if (placed > 9 - 2 * n)
            continue;
        find_fish(found, digit, FIRST_ROW, n, value);
        find_fish(found, digit, FIRST_COLUMN, n, value);
    }
}

/* `n` is how many candidates the pivot has, and so how many cells a target must see. */
void plain_wings(findings *found, int n, int value) {
    const uint16_t *candidates = found->position->candidates;
    for (int pivot = 0; pivot < SUDOKU_CELLS; pivot++)
        for (int i = 0; i < PEER_COUNT && size_of(candidates[pivot]) == n; i++)
            for (int j = 0; j < i; j++) {
                const int cells[] = {plain_peers(pivot)[i], plain_peers(pivot)[j], pivot};
                const unsigned xz = candidates[cells[0]], yz = candidates[cells[1]], z = xz & yz;
                if (size_of(xz) == 2 && size_of(yz) == 2 && size_of(z) == 1 &&
                    candidates[pivot] == (n == 2 ? xz ^ yz : xz | yz))
                    plain_remove_seen(found, cells, n, z, value, ONLY_RULE);
            }
}

typedef struct {
    int n, cells[3];
    int excluder_count;
    unsigned excluders[PEER_COUNT]; /* their candidates */
} aligned_set;

static bool is_excluder(const plain_position *position, int cell, int of, int n) {
    const int size = size_of(position->candidates[cell]);
    return size >= 2 && size <= n && plain_sees(cell, of);
}

static bool is_legal(const aligned_set *set, const int digits[3]) {
    unsigned used = 0;
    for (int i = 0; i < set->n; i++) {
        used |= 1U << digits[i];
        for (int j = 0; j < i; j++)
            if (digits[i] == digits[j] && plain_sees(set->cells[i], set->cells[j]))
                return false;
    }
    for (int i = 0; i < set->excluder_count; i++)
        if (!(set->excluders[i] & ~used))
            return false;
    return true;
}

static void remove_illegal(findings *found, const aligned_set *set, int value) {
    const uint16_t *candidates = found->position->candidates;
    unsigned legal[3] = {0};
    /* A pair gets a third digit that nothing looks at. */
    const unsigned thirds = set->n == 3 ? candidates[set->cells[2]] : 1;
    for (unsigned a = candidates[set->cells[0]]; a; a &= a - 1)
        for (unsigned b = candidates[set->cells[1]]; b; b &= b - 1)
            for (unsigned c = thirds; c; c &= c - 1) {
                const int digits[] = {lowest_of(a), lowest_of(b), lowest_of(c)};
                if (!is_legal(set, digits))
                    continue;
                legal[0] |= 1U << digits[0];
                legal[1] |= 1U << digits[1];
                legal[2] |= 1U << digits[2];
            }
    for (int i = 0; i < set->n; i++)
        plain_remove(found, set->cells[i], ~legal[i], value, ONLY_RULE);
}

/* Tries the set if it has enough shared excluders. */
static void try_aligned_set(findings *found, aligned_set set, int value) {
    for (int i = 0; i < PEER_COUNT; i++) {
        const int cell = plain_peers(set.cells[0])[i];
        if (is_excluder(found->position, cell, set.cells[1], set.n) &&
            (set.n == 2 || plain_sees(cell, set.cells[2])))
            set.excluders[set.excluder_count++] = found->position->candidates[cell];
    }
    if (set.excluder_count >= 2)
        remove_illegal(found, &set, value);
}

void plain_aligned_sets(findings *found, int n, int value) {
    const plain_position *position = found->position;
    for (int a = 0; a < SUDOKU_CELLS; a++)
        for (int b = 0; b < a; b++) {
            if (position->grid.cells[a] || position->grid.cells[b])
                continue;
            if (n == 2)
                try_aligned_set(found, (aligned_set){.n = 2, .cells = {a, b}}, value);
            for (int c = 0; c < SUDOKU_CELLS && n == 3; c++)
                if (c != a && c != b &&
                    (is_excluder(position, c, a, n) || is_excluder(position, c, b, n)))
                    try_aligned_set(found, (aligned_set){.n = 3, .cells = {a, b, c}}, value);
        }
}
