/* Pointing and claiming. If all the places of a digit in one unit lie inside a second, the digit is
 * in their overlap, and so nowhere else in the second. It is *pointing* when the first unit is a
 * square, and *claiming* when it is a line. Pointing is *direct* when it leaves the digit a single
 * place in another square: then that is all that is taken from it. */
#include "core/logic/round.h"

enum { CLAIMING_ADDS = 2 };

/* The other unit that holds all of two or more places, or NO_UNIT. */
static int enclosing_unit(int unit, unsigned places) {
    enum { THREE_IN_A_ROW = 07, THREE_IN_A_COLUMN = 0111 };
    if (!(places & (places - 1)))
        return NO_UNIT;
    const int first = __builtin_ctz(places);
    const uint8_t *units = sudoku_home[sudoku_cell_at[unit][first]].unit;
    if (!(places & ~((unsigned)THREE_IN_A_ROW << first / 3 * 3)))
        return unit >= FIRST_SQUARE ? units[1] : units[0];
    return unit >= FIRST_SQUARE && !(places & ~((unsigned)THREE_IN_A_COLUMN << first % 3))
               ? units[2]
               : NO_UNIT;
}

/* The rest of the second unit's places for the digit, if the first lies inside it. */
static cell_set find_overlap(const board *b, int unit, int digit, int *other) {
    *other = enclosing_unit(unit, b->places[unit][digit]);
    if (*other == NO_UNIT)
        return (cell_set){0, 0};
    return b->holding[digit] & sudoku_unit[*other] & ~sudoku_unit[unit];
}

static sudoku_deduction overlap(const board *b, sudoku_technique name, int value, int unit,
                                int other, int digit) {
    return (sudoku_deduction){.technique = name,
                              .value = value,
                              .unit = unit,
                              .other_unit = other,
                              .digits = 1U << digit,
                              .cells = b->holding[digit] & sudoku_unit[unit]};
}

void sudoku_find_direct_pointing(solving *s, int size, int value) {
    (void)size;
    const board *b = &s->board;
    EACH_BIT(digit, changed_digits(s)) {
        for (int square = FIRST_SQUARE, line; square < SUDOKU_UNITS; square++) {
            EACH_CELL(cell, find_overlap(b, square, digit, &line)) {
                const cell_set left =
                    b->holding[digit] & sudoku_unit[sudoku_home[cell].unit[0]] & ~sudoku_unit[line];
                if (!has_any(left) || has_several(left))
                    continue;
                sudoku_deduction found = overlap(b, DIRECT_POINTING, value, square, line, digit);
                sudoku_offer_placement(s, &found, first_cell(left), digit);
            }
        }
    }
}

void sudoku_find_pointing_and_claiming(solving *s, int size, int value) {
    (void)size;
    EACH_BIT(digit, changed_digits(s)) {
        EACH_BIT(unit, changed_units(s)) {
            int other;
            const cell_set rest = find_overlap(&s->board, unit, digit, &other);
            if (!has_any(rest))
                continue;
            const bool points = unit >= FIRST_SQUARE;
            sudoku_deduction found =
                overlap(&s->board, points ? POINTING : CLAIMING,
                        points ? value : value + CLAIMING_ADDS, unit, other, digit);
            sudoku_offer_removal(s, &found, rest, 1U << digit);
        }
    }
}
