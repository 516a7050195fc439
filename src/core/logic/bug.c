/* The bivalue universal grave, or BUG. If every empty cell had two candidates, and every digit two
 * places or none in every unit, then each solution would have a twin that took the other candidate
 * everywhere. The puzzle has one solution; so if a few *extras* are all that keep the board from
 * that state, one of them is true. The cells that have them are *roofs*. */
#include "core/logic/round.h"

enum { LARGEST_SET = 6 };

/* Finds the extras of each cell. False if there is no BUG. */
static bool find_extras(const board *b, uint16_t extras[SUDOKU_CELLS]) {
    const cell_set crowded = cells_with(b, 3, 9);
    cell_set marked[9] = {{0, 0}};
    for (int unit = 0; unit < SUDOKU_UNITS; unit++) {
        for (int digit = 0; digit < 9; digit++) {
            if ((sudoku_bits_in[b->places[unit][digit]] | 2) == 2)
                continue;
            const cell_set suspects = b->holding[digit] & sudoku_unit[unit] & crowded;
            if (!has_any(suspects))
                return false;
            if (!has_several(suspects)) {
                extras[first_cell(suspects)] |= (uint16_t)(1U << digit);
                marked[digit] |= suspects;
            }
        }
    }
    EACH_CELL(cell, b->empty) {
        if (sudoku_bits_in[b->candidates[cell] & ~extras[cell]] != 2)
            return false;
    }
    for (int digit = 0; digit < 9; digit++) {
        uint8_t taken[SUDOKU_UNITS] = {0};
        EACH_CELL(cell, marked[digit]) {
            for (int i = 0; i < 3; i++)
                taken[sudoku_home[cell].unit[i]]++;
        }
        for (int unit = 0; unit < SUDOKU_UNITS; unit++) {
            if (((sudoku_bits_in[b->places[unit][digit]] - taken[unit]) | 2) != 2)
                return false;
        }
    }
    return true;
}

/* One roof is an extra, so together they act as one cell of a naked set. */
static void try_naked_sets(solving *s, sudoku_deduction bug) {
    uint16_t candidates[9];
    candidates_in(&s->board, bug.unit, candidates);
    for (int place = 0; place < 9; place++)
        candidates[place] =
            has_cell(bug.roofs, sudoku_cell_at[bug.unit][place]) ? 0 : candidates[place];
    bug.technique = BUG_NAKED_SET;
    for (int size = 2; size <= LARGEST_SET; size++) {
        subset found[MOST_SUBSETS];
        bug.value++;
        for (int i = sudoku_find_subsets(candidates, sets_of_several(candidates, size), size - 1,
                                         size, 0, found);
             i-- > 0;) {
            bug.set_digits = found[i].covered;
            bug.set_cells = sudoku_cells_at(bug.unit, found[i].chosen);
            if (!(bug.extras & ~bug.set_digits))
                sudoku_offer_removal(s, &bug, sudoku_unit[bug.unit] & ~bug.set_cells & ~bug.roofs,
                                     bug.set_digits);
        }
    }
}

/* Without the extras, a digit that two roofs share has just those two places in their unit. */
static void try_shared_digit(solving *s, sudoku_deduction bug, const uint16_t *extras) {
    const int first = first_cell(bug.roofs), second = first_cell(bug.roofs ^ sudoku_only[first]);
    bug.technique = BUG_SHARED_DIGIT;
    bug.set_digits = s->board.candidates[first] & s->board.candidates[second] & ~bug.extras;
    if (!has_cell(sudoku_peers[first], second) || !is_single(bug.set_digits))
        return;
    EACH_CELL(roof, bug.roofs) {
        sudoku_offer_removal(s, &bug, sudoku_only[roof],
                             ALL_NINE & ~bug.set_digits & ~extras[roof]);
    }
}

void sudoku_find_bug(solving *s, int size, int value) {
    (void)size;
    uint16_t extras[SUDOKU_CELLS] = {0};
    if (!find_extras(&s->board, extras))
        return;
    sudoku_deduction bug = {
        .technique = BUG_ONE_ROOF, .value = value, .roofs = cells_with(&s->board, 3, 9)};
    EACH_CELL(roof, bug.roofs) {
        bug.extras |= extras[roof];
        EACH_BIT(digit, extras[roof]) {
            sudoku_add_link(
                s, &bug,
                (sudoku_link){.cell = (uint8_t)roof, .digit = (uint8_t)digit, .is_on = true});
        }
    }
    if (!has_several(bug.roofs)) {
        sudoku_offer_removal(s, &bug, bug.roofs, ALL_NINE & ~bug.extras);
        return;
    }
    bug.technique = BUG_ONE_EXTRA;
    bug.value++;
    if (is_single(bug.extras))
        sudoku_offer_removal(s, &bug, sudoku_seeing_all(bug.roofs), bug.extras);
    if (count_cells(bug.roofs) == 2)
        try_shared_digit(s, bug, extras);
    for (int i = 0; i < 3 && !is_single(bug.extras); i++) {
        bug.unit = sudoku_home[first_cell(bug.roofs)].unit[i];
        if (!has_any(bug.roofs & ~sudoku_unit[bug.unit]))
            try_naked_sets(s, bug);
    }
}
