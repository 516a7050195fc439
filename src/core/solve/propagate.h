/* Deduction: removes candidates until no rule applies, in passes over the whole board that have no
 * branch. A triad is the three cells that a square shares with a row, or with a column. */
#ifndef SUDOKU_SOLVE_PROPAGATE_H
#define SUDOKU_SOLVE_PROPAGATE_H

#include "core/solve/lanes.h"
#include "core/solve/search.h"

typedef struct {
    lanes at[PLACES];
} vector_board;

typedef enum { ACROSS, DOWN } direction;

INLINE lanes next_square(lanes a, direction way) {
    return way == ACROSS ? next_in_band(a) : next_in_stack(a);
}

INLINE lanes previous_square(lanes a, direction way) {
    return way == ACROSS ? previous_in_band(a) : previous_in_stack(a);
}

INLINE int place_in_triad(int triad, int offset, direction way) {
    return way == ACROSS ? triad * 3 + offset : offset * 3 + triad;
}

INLINE int triad_of(int place, direction way) {
    return way == ACROSS ? place / 3 : place % 3;
}

INLINE lanes digits_in_triad(const vector_board *b, int triad, direction way) {
    return either(
        b->at[place_in_triad(triad, 0, way)],
        either(b->at[place_in_triad(triad, 1, way)], b->at[place_in_triad(triad, 2, way)]));
}

INLINE lanes drop_lowest(lanes digits) {
    return both(digits, plus(digits, all_of(-1)));
}

INLINE lanes where_none(lanes digits) {
    return where_equal(digits, all_of(0));
}

/* The rules return faults: lanes that are not zero where a square cannot be completed. */

/* A cell with one candidate takes that digit from the rest of its square. Its row and column
 * follow from the triads. */
INLINE lanes clear_settled_digits(vector_board *b) {
    lanes settled[PLACES], taken = all_of(0), sum = all_of(0);
    EACH(place, PLACES) {
        settled[place] = both(b->at[place], where_none(drop_lowest(b->at[place])));
        taken = either(taken, settled[place]);
        sum = plus(sum, settled[place]);
    }
    EACH(place, PLACES) {
        b->at[place] = either(without(b->at[place], taken), settled[place]);
    }
    return minus(sum, taken); /* they differ if a digit was settled twice */
}

/* In a band, a digit takes one triad of each square and one of each row. So it can stay in a
 * triad only if the other two squares can hold it in the other two rows, one way or the other:
 *
 *    ? . .       ? . .
 *    . a .  or   . . b
 *    . . a       . b .
 *
 * That covers pointing and claiming, and the same goes for stacks. A digit left with one triad of
 * a square is `bound` to it; and a triad with three digits bound to it has room for no other. */
INLINE lanes narrow_triads(vector_board *b, direction way, lanes bound[3]) {
    lanes possible[3], next[3], previous[3];
    EACH(triad, 3) {
        possible[triad] = digits_in_triad(b, triad, way);
        next[triad] = next_square(possible[triad], way);
        previous[triad] = previous_square(possible[triad], way);
    }
    EACH(triad, 3) {
        const int second = (triad + 1) % 3, third = (triad + 2) % 3;
        possible[triad] = both(possible[triad], either(both(next[second], previous[third]),
                                                       both(previous[second], next[third])));
    }
    EACH(triad, 3) {
        bound[triad] =
            without(possible[triad], either(possible[(triad + 1) % 3], possible[(triad + 2) % 3]));
        const lanes has_room = where_none(drop_lowest(drop_lowest(bound[triad])));
        const lanes allowed = either(bound[triad], both(possible[triad], has_room));
        EACH(offset, 3) {
            const int place = place_in_triad(triad, offset, way);
            b->at[place] = both(b->at[place], allowed);
        }
    }
    return without(all_of(ALL_CANDIDATES), either(possible[0], either(possible[1], possible[2])));
}

/* A digit bound to a triad across and to one down belongs where they cross. */
INLINE lanes settle_crossings(vector_board *b, const lanes across[3], const lanes down[3]) {
    lanes lowest = all_of(ALL_CANDIDATES);
    EACH(place, PLACES) {
        const lanes digit = both(across[triad_of(place, ACROSS)], down[triad_of(place, DOWN)]);
        b->at[place] = both(b->at[place], either(digit, where_none(digit)));
        lowest = least(lowest, b->at[place]);
    }
    return where_none(lowest);
}

/* Candidates only ever go, so an unchanged sum means an unchanged board. */
INLINE lanes checksum(const vector_board *b) {
    lanes sum = all_of(0);
    EACH(place, PLACES) {
        sum = plus(sum, b->at[place]);
    }
    return sum;
}

INLINE lanes propagate(vector_board *b) {
    for (lanes before = checksum(b);;) {
        lanes across[3], down[3];
        lanes faults = clear_settled_digits(b);
        faults = either(faults, narrow_triads(b, ACROSS, across));
        faults = either(faults, narrow_triads(b, DOWN, down));
        faults = either(faults, settle_crossings(b, across, down));
        const lanes after = checksum(b);
        if (!is_zero(faults) || is_zero(minus(before, after)))
            return faults;
        before = after;
    }
}

#endif
