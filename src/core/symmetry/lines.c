/* Cuts a grid into lines, and narrows down how its minlex form opens. */
#include "core/symmetry/lines.h"

#include <string.h>

bool sudoku_cut_into_lines(const sudoku_grid *grid, line lines[LINE_COUNT]) {
    /* A unit's digits, as bits, add up to their union only if none repeats. */
    unsigned repeats = 0, square_sums[9] = {0}, square_digits[9] = {0};
    for (int number = 0; number < LINE_COUNT; number++) {
        line *each = &lines[number];
        const uint8_t *first = number < 9 ? grid->cells + 9 * number : grid->cells + number - 9;
        const int step = number < 9 ? 1 : 9;
        unsigned sum = 0, digits = 0;
        for (int stack = 0; stack < 3; stack++) {
            unsigned triad_sum = 0, triad_digits = 0, filled = 0;
            for (int column = 0; column < 3; column++) {
                const uint8_t digit = first[(3 * stack + column) * step];
                each->cells[3 * stack + column] = digit;
                filled |= (unsigned)(digit != 0) << column;
                triad_sum += 1U << digit & ~1U;
                triad_digits |= 1U << digit & ~1U;
            }
            each->filled[stack] = (uint8_t)filled;
            sum += triad_sum;
            digits |= triad_digits;
            if (number < 9) {
                square_sums[number / 3 * 3 + stack] += triad_sum;
                square_digits[number / 3 * 3 + stack] |= triad_digits;
            }
        }
        each->digits = (uint16_t)digits;
        repeats |= sum ^ digits;
    }
    return !repeats && memcmp(square_sums, square_digits, sizeof square_sums) == 0;
}

/* A first row has only new digits, so all that counts is how empty its emptiest stacks are. */
uint32_t sudoku_best_first_lines(const line lines[LINE_COUNT]) {
    uint32_t chosen = 0;
    int best = 0;
    for (int number = 0; number < LINE_COUNT; number++) {
        int emptiness = 0;
        for (int stack = 0; stack < 3; stack++)
            emptiness += 64 >> 2 * count_of(lines[number].filled[stack]);
        chosen = emptiness > best ? 0 : chosen;
        best = emptiness > best ? emptiness : best;
        chosen |= (uint32_t)(emptiness == best) << number;
    }
    return chosen;
}

/* In a solved grid every first row is 123456789, so all 23,328 arrangements of it tie. But the
 * second row leaves little choice. Say that a column leads to the one with its second digit on top.
 *
 *    a0 a1 a2 | b0 b1 b2 | c0 c1 c2      To open with 4 and 5, a0 and a1 must lead into one
 *     1  2  3 |  4  5  6 |  7  8  9      stack, to b0 and b1. That places b2, and the last stack
 *     4  5  . |  .  .  . |  .  .  .      goes in the order in which a2 to b2 lead into it.
 *
 * So the first three columns settle the other six. */
typedef struct {
    nibbles columns; /* from left to right */
    nibbles names;   /* by column: 1 to 9 from left to right, or 0 if it is not placed */
    unsigned placed;
} placement;

/* Gives the column the next place unless it has one, and returns its name. */
static inline unsigned place(placement *p, unsigned column) {
    const unsigned name = nibble(p->names, column), is_new = name == 0;
    p->columns |= (nibbles)(column * is_new) << 4 * p->placed;
    p->placed += is_new;
    p->names |= (nibbles)(p->placed * is_new) << 4 * column;
    return name + p->placed * is_new;
}

static inline void try_opening(openings *best, opening trial, nibbles leads_to, unsigned a0,
                               unsigned a1, unsigned a2) {
    const unsigned b0 = nibble(leads_to, a0), b1 = nibble(leads_to, a1),
                   b2 = (b0 | 3) - b0 % 4 - b1 % 4;
    placement p = {.columns = a0 | a1 << 4 | a2 << 8 | b0 << 12 | b1 << 16 | b2 << 20,
                   .names = 1ULL << 4 * a0 | 2ULL << 4 * a1 | 3ULL << 4 * a2 | 4ULL << 4 * b0 |
                            5ULL << 4 * b1 | 6ULL << 4 * b2,
                   .placed = 6};
    uint64_t row = 0x45;
    for (unsigned cell = 2; cell < 6; cell++)
        row = row << 4 | place(&p, nibble(leads_to, nibble(p.columns, cell)));
    if (row > best->second_row >> shift_of(5))
        return;
    for (unsigned cell = 6; cell < 9; cell++)
        row = row << 4 | nibble(p.names, nibble(leads_to, nibble(p.columns, cell)));

    best->count = row < best->second_row ? 0 : best->count;
    best->second_row = row < best->second_row ? row : best->second_row;
    trial.columns = p.columns;
    best->tied[best->count] = trial;
    best->count += row == best->second_row;
}

static void try_pair(openings *best, opening trial, nibbles leads_to) {
    for (unsigned left = 0; left < 12; left += 4) {
        const unsigned into[3] = {nibble(leads_to, left) / 4, nibble(leads_to, left + 1) / 4,
                                  nibble(leads_to, left + 2) / 4};
        /* If one column leads into another stack than the other two, it has to come third. */
        const unsigned odd_one = (unsigned)(into[0] == into[2]) + 2U * (into[0] == into[1]);
        const bool all_alike = odd_one == 3;
        if (!all_alike && best->second_row >> shift_of(2) == 0x456)
            return; /* such a row opens with 457 */
        for (unsigned third = all_alike ? 0 : odd_one; third < 3; third++) {
            const unsigned one = left + (third == 0), other = left + 2 - (third == 2);
            try_opening(best, trial, leads_to, one, other, left + third);
            try_opening(best, trial, leads_to, other, one, left + third);
            if (!all_alike)
                break;
        }
    }
}

void sudoku_best_openings(const line lines[LINE_COUNT], openings *best) {
    best->second_row = UINT64_MAX;
    best->count = 0;
    for (int first = 0; first < LINE_COUNT; first++) {
        nibbles column_with = 0;
        for (int i = 0; i < 9; i++)
            column_with |= (nibbles)(i + i / 3) << 4 * lines[first].cells[i];
        for (int turn = 1; turn <= 2; turn++) {
            const int second = first / 3 * 3 + (first + turn) % 3;
            nibbles leads_to = 0;
            for (int i = 0; i < 9; i++)
                leads_to |= (nibbles)nibble(column_with, lines[second].cells[i]) << 4 * (i + i / 3);
            try_pair(best, (opening){0, (uint8_t)first, (uint8_t)second}, leads_to);
        }
    }
}
