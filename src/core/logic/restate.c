/* A round's deductions are all found on one board, but told one after another. Here each is fitted
 * to the board as the steps before it have left it.
 *
 * That board has no open single, and the deduction still has an effect on it. So no pattern has
 * shrunk to one cell, and no chain's supposition is known to be true: singles would have finished
 * those. */
#include "core/logic/round.h"

/* ---- Patterns ---- */

static void resize(sudoku_deduction *d, technique *find, int size) {
    d->size = size;
    d->value = sudoku_value_of(find, size);
}

static void restate_set(const board *b, sudoku_deduction *d, technique *find) {
    EACH_CELL(cell, d->cells & ~b->empty) {
        d->digits &= ~(1U << b->answers[cell]);
    }
    d->cells &= b->empty;
    resize(d, find, count_cells(d->cells));
}

static void restate_fish(const board *b, sudoku_deduction *d) {
    const int digit = __builtin_ctz(d->digits);
    EACH_BIT(line, d->lines | d->cross_lines) {
        const uint32_t if_placed = b->places[line][digit] ? 0 : 1U << line;
        d->lines &= ~if_placed;
        d->cross_lines &= ~if_placed;
    }
    d->cells &= b->holding[digit];
    resize(d, sudoku_find_fish, __builtin_popcount(d->lines));
}

/* A pivot that has lost a digit makes an XY-wing, or a pair with one of its wings. */
static void restate_xyz_wing(const board *b, sudoku_deduction *d) {
    const int pivot = first_cell(d->roofs);
    if (!(b->candidates[pivot] & d->digits)) {
        d->technique = XY_WING;
        resize(d, sudoku_find_wings, 2);
        return;
    }
    EACH_CELL(wing, d->cells) {
        const cell_set pair = d->roofs | sudoku_only[wing];
        for (int i = 0; i < 3 && b->candidates[wing] == b->candidates[pivot]; i++) {
            d->unit = sudoku_home[pivot].unit[i];
            if (has_any((pair | d->removed_cells) & ~sudoku_unit[d->unit]))
                continue;
            d->technique = NAKED_SET;
            d->cells = pair;
            d->digits = b->candidates[pivot];
            resize(d, sudoku_find_naked_sets, 2);
            return;
        }
    }
}

/* ---- Chains ---- */

enum { NOT_RULED_OUT = -1, BY_SUPPOSITION = -2 };

/* What is ON in one branch of a chain, in order. */
typedef struct {
    const board *board;
    sudoku_link supposed, ons[SUDOKU_CELLS + 1];
    bool is_needed[SUDOKU_CELLS + 1];
    int count;
} branch;

static bool is_candidate(const board *b, sudoku_link link) {
    return b->candidates[link.cell] >> link.digit & 1;
}

static bool is_about(sudoku_link one, sudoku_link other) {
    return one.cell == other.cell && one.digit == other.digit;
}

/* The first of the ON links before `end` that rules a candidate out, or one of the above. */
static int find_cause(const branch *way, int end, sudoku_link link) {
    if (!way->supposed.is_on && is_about(way->supposed, link))
        return BY_SUPPOSITION;
    for (int i = 0; i < end; i++) {
        const sudoku_link on = way->ons[i];
        if (on.cell == link.cell
                ? on.digit != link.digit
                : on.digit == link.digit && has_cell(sudoku_peers[on.cell], link.cell))
            return i;
    }
    return NOT_RULED_OUT;
}

/* The other candidates of an ON link's cell, or the other places in its unit. */
static int list_rivals(const board *b, sudoku_link on, sudoku_link rivals[9]) {
    int count = 0;
    for (uint8_t i = 0; i < 9; i++) {
        rivals[count] = on;
        if (on.unit == NO_UNIT)
            rivals[count].digit = i;
        else
            rivals[count].cell = sudoku_cell_at[on.unit][i];
        count += is_candidate(b, rivals[count]) && !is_about(rivals[count], on);
    }
    return count;
}

static bool has_reached(const branch *way, const sudoku_link *goal) {
    if (!goal)
        return false;
    return goal->is_on ? way->count > 0 && is_about(way->ons[way->count - 1], *goal)
                       : find_cause(way, way->count, *goal) != NOT_RULED_OUT;
}

/* Follows the ON links as far as the goal or a clash, and gives the link that ends the branch. */
static sudoku_link follow(branch *way, const sudoku_link *link, const sudoku_link *end,
                          const sudoku_link *goal) {
    for (; link < end && !has_reached(way, goal); link++) {
        sudoku_link on = *link, rivals[9];
        if (!on.is_on || way->board->grid.cells[on.cell] == on.digit + 1)
            continue;
        /* If its own candidate has gone, the clash comes here, since its rivals are ruled out. */
        if (!is_candidate(way->board, on))
            on = rivals[list_rivals(way->board, on, rivals) - 1];
        way->ons[way->count++] = on;
        const int cause = find_cause(way, way->count - 1, on);
        if (cause != NOT_RULED_OUT) {
            way->is_needed[way->count - 1] = true;
            on = cause == 0 && way->supposed.is_on ? way->supposed : on; /* it comes full circle */
            on.is_on = false;
            return on;
        }
    }
    return goal ? *goal : way->supposed;
}

static void need_cause(branch *way, int end, sudoku_link off) {
    const int cause = find_cause(way, end, off);
    if (cause >= 0)
        way->is_needed[cause] = true;
}

static void tell_off(const branch *way, int end, sudoku_link off, sudoku_text *told) {
    const int cause = find_cause(way, end, off);
    const sudoku_link on = cause >= 0 ? way->ons[cause] : off;
    sudoku_put_bytes(told,
                     &(sudoku_link){.cell = off.cell,
                                    .digit = off.digit,
                                    .is_assumed = cause < 0,
                                    .unit = NO_UNIT,
                                    .cause = on.cell,
                                    .cause_digit = on.digit},
                     sizeof off);
}

/* Only what the last link rests on is told. */
static void restate_branch(const board *b, const sudoku_link *first, const sudoku_link *end,
                           const sudoku_link *goal, sudoku_text *told) {
    branch way = {b, *first, {*first}, .count = first->is_on};
    const sudoku_link last = follow(&way, first + 1, end, goal);
    sudoku_link rivals[9];
    if (last.is_on)
        way.is_needed[way.count - 1] = true;
    else
        need_cause(&way, way.count, last);
    for (int i = way.count - 1; i >= first->is_on; i--) {
        for (int r = way.is_needed[i] ? list_rivals(b, way.ons[i], rivals) : 0; r-- > 0;)
            need_cause(&way, i, rivals[r]);
    }
    sudoku_put_bytes(told, first, sizeof *first);
    for (int i = first->is_on; i < way.count; i++) {
        if (!way.is_needed[i])
            continue;
        const int count = list_rivals(b, way.ons[i], rivals);
        for (int r = 0; r < count; r++)
            tell_off(&way, i, rivals[r], told);
        sudoku_put_bytes(told, &way.ons[i], sizeof *first);
    }
    if (!last.is_on && find_cause(&way, way.count, last) >= 0)
        tell_off(&way, way.count, last, told);
}

static void restate_chain(const board *b, sudoku_deduction *d, const sudoku_link *links,
                          sudoku_text *told) {
    const sudoku_link goal = sudoku_conclusion_of(d), *end = links + d->link_count;
    for (const sudoku_link *first = links, *next; first < end; first = next) {
        for (next = first + 1; next < end && !next->begins_branch;)
            next++;
        if (is_candidate(b, *first))
            restate_branch(b, first, next, has_branches(d) ? &goal : NULL, told);
    }
    d->link_count = told->length / sizeof *links;
}

/* ---- Either ---- */

void sudoku_restate(const board *b, sudoku_deduction *d, const sudoku_link *links,
                    sudoku_text *told) {
    switch (d->technique) {
    case DIRECT_POINTING:
    case POINTING:
    case CLAIMING: d->cells &= holding_any(b, d->digits); break;
    case DIRECT_HIDDEN_SET: restate_set(b, d, sudoku_find_direct_hidden_sets); break;
    case HIDDEN_SET: restate_set(b, d, sudoku_find_hidden_sets); break;
    case NAKED_SET: restate_set(b, d, sudoku_find_naked_sets); break;
    case ALIGNED_SET:
        d->cells &= b->empty;
        d->set_cells &= b->empty;
        resize(d, sudoku_find_aligned_sets, count_cells(d->cells));
        break;
    case FISH: restate_fish(b, d); break;
    case XYZ_WING: restate_xyz_wing(b, d); break;
    default: break;
    }
    told->length = 0;
    if (d->technique > CYCLE && d->technique != TRIAL)
        restate_chain(b, d, links, told);
    else if (d->link_count > 0)
        sudoku_put_bytes(told, links, d->link_count * sizeof *links);
}
