/* Pointing and claiming. If all the places of a digit in one unit lie inside a second, the digit is
 * in their overlap, and so nowhere else in the second. It is *pointing* when the first unit is a
 * square, and *claiming* when it is a line. Pointing is *direct* when it leaves the digit a single
 * place in another square: then that is all that is taken from it. */
#include "core/logic/round.h"

enum { CLAIMING_ADDS = 2, MOST_OVERLAPS = 2 * 27 };

/* Three cells, and the digits that are confined to them in one of their two units, but not both. */
typedef struct {
    uint8_t square, line;
    uint16_t pointing, claiming;
} overlap;

/* A digit with a single place would count too, but those have been placed by now. */
static int find_overlaps(const board *b, overlap found[MOST_OVERLAPS + 1]) {
    int count = 0;
    for (int first_line = FIRST_ROW; first_line < FIRST_SQUARE; first_line += 3) {
        unsigned digits[3][3];
#pragma GCC unroll 9
        for (int i = 0; i < 9; i++) {
            const uint8_t *cells = &sudoku_cell_at[first_line + i / 3][i % 3 * 3];
            digits[i / 3][i % 3] =
                b->candidates[cells[0]] | b->candidates[cells[1]] | b->candidates[cells[2]];
        }
#pragma GCC unroll 9
        for (int i = 0; i < 9; i++) {
            const int line = i / 3, third = i % 3;
            const unsigned in_line = digits[line][(third + 1) % 3] | digits[line][(third + 2) % 3];
            const unsigned in_square =
                digits[(line + 1) % 3][third] | digits[(line + 2) % 3][third];
            const unsigned confined = digits[line][third] & (in_line ^ in_square);
            found[count] = (overlap){sudoku_home[sudoku_cell_at[first_line][third * 3]].unit[0],
                                     (uint8_t)(first_line + line), (uint16_t)(confined & in_line),
                                     (uint16_t)(confined & in_square)};
            count += confined != 0;
        }
    }
    return count;
}

static sudoku_deduction confinement(const board *b, sudoku_technique name, int value, int unit,
                                    int other, int digit) {
    return (sudoku_deduction){.technique = name,
                              .value = value,
                              .unit = unit,
                              .other_unit = other,
                              .digits = 1U << digit,
                              .cells = b->holding[digit] & sudoku_unit[unit]};
}

static void try_directly(solving *s, int value, overlap where, int digit) {
    const board *b = &s->board;
    const cell_set outside = b->holding[digit] & ~sudoku_unit[where.line];
    EACH_CELL(cell, b->holding[digit] & sudoku_unit[where.line] & ~sudoku_unit[where.square]) {
        const cell_set left = outside & sudoku_unit[sudoku_home[cell].unit[0]];
        if (!has_any(left) || has_several(left))
            continue;
        sudoku_deduction found =
            confinement(b, DIRECT_POINTING, value, where.square, where.line, digit);
        sudoku_offer_placement(s, &found, first_cell(left), digit);
    }
}

void sudoku_find_direct_pointing(solving *s, int size, int value) {
    (void)size;
    overlap found[MOST_OVERLAPS + 1];
    for (int i = find_overlaps(&s->board, found); i-- > 0;) {
        EACH_BIT(digit, found[i].pointing) {
            try_directly(s, value, found[i], digit);
        }
    }
}

static void offer_all(solving *s, sudoku_technique name, int value, int unit, int other,
                      unsigned digits) {
    EACH_BIT(digit, digits) {
        sudoku_deduction found = confinement(&s->board, name, value, unit, other, digit);
        sudoku_offer_removal(s, &found, sudoku_unit[other] & ~sudoku_unit[unit], 1U << digit);
    }
}

void sudoku_find_pointing_and_claiming(solving *s, int size, int value) {
    (void)size;
    overlap found[MOST_OVERLAPS + 1];
    for (int i = find_overlaps(&s->board, found); i-- > 0;) {
        offer_all(s, POINTING, value, found[i].square, found[i].line, found[i].pointing);
        offer_all(s, CLAIMING, value + CLAIMING_ADDS, found[i].line, found[i].square,
                  found[i].claiming);
    }
}
