/* The rule of 45. A block of whole houses has a known sum. Take away the cages that lie in it, and
 * the cells that are left have one too; and so have those by which the other cages stick out. */
#include "core/solve/ruled/ruled.h"

/* Larger ones seldom take a digit, and cost more than they save on hard killers. */
enum { LARGEST_DERIVED_CAGE = 6, MOST_SQUARES = 4 };

static bool is_same_set(cell_set one, cell_set other) {
    return !has_any(one ^ other);
}

/* The first of the cells, and such others as all see each other. */
static cell_set first_group(const ruled_search *s, cell_set cells) {
    cell_set group = {0, 0};
    while (has_any(cells)) {
        const int cell = first_cell(cells);
        group |= sudoku_only[cell];
        cells &= s->peers[cell];
    }
    return group;
}

static bool add_new_cage(ruled_search *s, cell_set cells, int sum) {
    for (const cage *each = s->cages; each < s->cages + s->cage_count; each++) {
        if (is_same_set(each->cells, cells))
            return each->sum == sum;
    }
    return s->cage_count == MOST_CAGES || sudoku_add_cage(s, cells, sum);
}

static void add_terms(const ruled_search *s, equation *to, cell_set cells, bool is_mirrored) {
    while (has_any(cells)) {
        const cell_set group = first_group(s, cells);
        to->starts_group |= (uint16_t)(1U << to->size);
        EACH_CELL(cell, group) {
            to->is_mirrored |= (uint16_t)(is_mirrored << to->size);
            to->sum += is_mirrored ? s->shape.side + 1 : 0;
            to->members[to->size++] = (uint8_t)cell;
        }
        cells &= ~group;
    }
}

/* The first cells add up to so much more than the second. */
static bool add_sum(ruled_search *s, cell_set added, cell_set taken, int sum, int most_terms) {
    const cell_set cells = added | taken;
    if (!has_any(cells))
        return sum == 0;
    if ((!has_any(added) || !has_any(taken)) && is_same_set(first_group(s, cells), cells))
        return count_cells(cells) <= s->shape.side &&
               (count_cells(cells) > LARGEST_DERIVED_CAGE ||
                add_new_cage(s, cells, has_any(added) ? sum : -sum));
    bool is_wanted = s->equation_count < MOST_EQUATIONS && count_cells(cells) <= most_terms;
    for (int i = 0; i < s->equation_count && is_wanted; i++)
        is_wanted = !is_same_set(s->equations[i].cells, cells);
    if (is_wanted) {
        watch_cells(s, EQUATIONS, s->equation_count, cells);
        equation *new = &s->equations[s->equation_count++];
        *new = (equation){.cells = cells, .sum = sum};
        add_terms(s, new, added, false);
        add_terms(s, new, taken, true);
    }
    return true;
}

/* Three sums follow: of the cells inside, of those outside, and of whichever part of each cage is
 * the smaller. */
static bool derive(ruled_search *s, cell_set block, int houses, int most_terms) {
    const int total = houses * s->shape.side * (s->shape.side + 1) / 2;
    cell_set inside = block, outside = {0, 0}, turned = {0, 0};
    int inside_sum = total, crossing_sum = 0, turned_sum = 0;
    for (const cage *c = s->cages; c < s->cages + s->given_cages; c++) {
        const cell_set in = c->cells & block;
        if (!has_any(in))
            continue;
        if (is_same_set(in, c->cells)) {
            inside &= ~in;
            inside_sum -= c->sum;
            continue;
        }
        outside |= c->cells & ~block;
        crossing_sum += c->sum;
        if (most_terms > 0 && 2 * count_cells(in) > c->size) { /* less of it is outside */
            turned |= c->cells;
            turned_sum += c->sum;
        }
    }
    return add_sum(s, inside, (cell_set){0, 0}, inside_sum, most_terms) &&
           add_sum(s, inside & ~s->caged, outside, inside_sum - crossing_sum, most_terms) &&
           (!has_any(turned) ||
            add_sum(s, inside & ~turned, outside & turned, inside_sum - turned_sum, most_terms));
}

bool sudoku_derive_from_houses(ruled_search *s) {
    for (int i = 0; i < s->house_count; i++) {
        if (!derive(s, s->houses[i].cells, 1, 0))
            return false;
    }
    return true;
}

/* Whether a cage has cells in both. */
static bool are_joined(const ruled_search *s, cell_set one, cell_set other) {
    for (const cage *c = s->cages; c < s->cages + s->given_cages; c++) {
        if (has_any(c->cells & one) && has_any(c->cells & other))
            return true;
    }
    return false;
}

static bool derive_from_lines(ruled_search *s, const house *lines) {
    for (int first = 0; first < s->shape.side; first++) {
        cell_set block = {0, 0};
        for (int last = first; last < s->shape.side; last++) {
            block |= lines[last].cells;
            if (!derive(s, block, last - first + 1, MOST_TERMS))
                return false;
        }
    }
    return true;
}

/* The block, and it with later squares that cages join to it. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than MOST_SQUARES
static bool derive_from_squares(ruled_search *s, unsigned chosen, cell_set block, bool *is_tried) {
    const house *squares = s->houses + 2 * s->shape.side;
    const int count = sudoku_bits_in[chosen];
    is_tried[chosen] = true;
    if (count > 0 && !derive(s, block, count, MOST_TERMS))
        return false;
    for (int i = 0; i < s->shape.side && count < MOST_SQUARES; i++) {
        if (!is_tried[chosen | 1U << i] && (count == 0 || are_joined(s, block, squares[i].cells)) &&
            !derive_from_squares(s, chosen | 1U << i, block | squares[i].cells, is_tried))
            return false;
    }
    return true;
}

bool sudoku_derive_from_blocks(ruled_search *s) {
    bool is_tried[1 << MOST_RULED_SIDE] = {0};
    return derive_from_lines(s, s->houses) && derive_from_lines(s, s->houses + s->shape.side) &&
           derive_from_squares(s, 0, (cell_set){0, 0}, is_tried);
}
