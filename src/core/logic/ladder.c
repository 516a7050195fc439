/* The ladder of techniques, and the rounds that climb it. Each round takes the first technique that
 * has any deduction, raises the rating to the lowest value among them, and applies all that are at
 * or below the rating. So the result does not depend on the order in which they are found. */
#include "core/logic/round.h"

#include <string.h>

static const struct {
    technique *find;
    int size, value;
} ladder[RUNG_COUNT] = {
    {sudoku_find_hidden_singles, 1, IN_LAST_CELL},
    {sudoku_find_direct_pointing, 0, 17},
    {sudoku_find_direct_hidden_sets, 2, 20},
    {sudoku_find_naked_singles, 1, NAKED},
    {sudoku_find_direct_hidden_sets, 3, 25},
    {sudoku_find_pointing_and_claiming, 0, 26},
    {sudoku_find_naked_sets, 2, 30},
    {sudoku_find_fish, 2, 32},
    {sudoku_find_hidden_sets, 2, 34},
    {sudoku_find_naked_sets, 3, 36},
    {sudoku_find_fish, 3, 38},
    {sudoku_find_hidden_sets, 3, 40},
    {sudoku_find_wings, 2, 42},
    {sudoku_find_wings, 3, 44},
    {sudoku_find_loops, 0, 45},
    {sudoku_find_naked_sets, 4, 50},
    {sudoku_find_fish, 4, 52},
    {sudoku_find_hidden_sets, 4, 54},
    {sudoku_find_bug, 0, 56},
    {sudoku_find_aligned_sets, 2, 62},
    {sudoku_find_static_chains, 0, 65},
    {sudoku_find_aligned_sets, 3, 75},
    {sudoku_find_nishio, 0, 75},
    {sudoku_find_choice_chains, 0, 80},
    {sudoku_find_dynamic_chains, 0, 85},
};

int sudoku_value_of(technique *find, int size) {
    int rung = 0;
    while (ladder[rung].find != find || ladder[rung].size != size)
        rung++;
    return ladder[rung].value;
}

void sudoku_begin_solving(solving *s, const sudoku_grid *puzzle, const sudoku_grid *solution,
                          sudoku_lender *lend, const sudoku_stop *stop) {
    memset(s, 0, sizeof *s);
    sudoku_set_up_board(&s->board, puzzle, solution);
    copy_grid(&s->puzzle, puzzle);
    s->lend = lend;
    s->stop = stop;
    s->outcome = SUDOKU_OK;
}

/* ---- Offers ---- */

static void forget_offers(solving *s) {
    s->placed = (cell_set){0, 0};
    memset(s->removed, 0, sizeof s->removed);
    if (s->deductions)
        s->deductions->length = 0;
}

void sudoku_lower_limit(solving *s, int value) {
    const int limit = value > s->rating ? value : s->rating;
    if (limit < s->limit) {
        s->limit = limit;
        forget_offers(s);
    }
}

static bool accept(solving *s, const sudoku_deduction *deduction) {
    sudoku_lower_limit(s, deduction->value);
    if (deduction->value > s->limit)
        return false;
    s->has_offer = true;
    if (s->deductions)
        sudoku_put_bytes(s->deductions, deduction, sizeof *deduction);
    return true;
}

void sudoku_offer_placement(solving *s, sudoku_deduction *deduction, int cell, int digit) {
    deduction->cell = cell;
    deduction->digit = digit;
    if (accept(s, deduction))
        s->placed |= sudoku_only[cell];
}

void sudoku_offer_removal(solving *s, sudoku_deduction *deduction, cell_set cells,
                          unsigned digits) {
    deduction->cell = NO_PLACEMENT;
    deduction->removed_cells = cells;
    deduction->removed_digits = digits;
    if (!can_remove(s, cells, digits) || !accept(s, deduction))
        return;
    EACH_BIT(digit, digits) {
        s->removed[digit] |= cells;
    }
}

void sudoku_add_link(solving *s, sudoku_deduction *deduction, sudoku_link link) {
    if (!s->links)
        return;
    if (deduction->link_count++ == 0)
        deduction->first_link = s->links->length / sizeof link;
    sudoku_put_bytes(s->links, &link, sizeof link);
}

/* ---- Rounds ---- */

bool sudoku_find_round(solving *s, int ceiling) {
    for (int rung = 0; rung < RUNG_COUNT; rung++)
        s->changes_by_rung[rung] |= s->board.changes;
    s->checked &= ~s->board.changes;
    s->board.changes = 0;
    s->round++;
    s->has_offer = false;
    forget_offers(s);
    for (int rung = 0; rung < RUNG_COUNT && ladder[rung].value < ceiling && s->outcome == SUDOKU_OK;
         rung++) {
        /* A deduction above the ceiling still comes before a later technique's below it. */
        const bool is_last = rung + 1 == RUNG_COUNT || ladder[rung + 1].value >= ceiling;
        s->limit = is_last ? ceiling - 1 : ANY_VALUE;
        s->changes = s->changes_by_rung[rung];
        ladder[rung].find(s, ladder[rung].size, ladder[rung].value);
        if (s->has_offer) {
            s->rating = s->limit;
            return s->rating < ceiling && s->outcome == SUDOKU_OK;
        }
        s->changes_by_rung[rung] = 0;
    }
    return false;
}

void sudoku_apply_round(solving *s) {
    board *b = &s->board;
    for (int digit = 0; digit < 9; digit++)
        sudoku_remove_candidates(b, digit, s->removed[digit]);
    EACH_CELL(cell, s->placed) {
        sudoku_place_digit(b, cell, b->answers[cell]);
    }
}

/* The rating from the board as it stands, or the ceiling. */
static int finish_rating(solving *s, int ceiling) {
    for (;;) {
        if (sudoku_place_singles(s, ceiling))
            return s->rating < ceiling ? s->rating : ceiling;
        if (!sudoku_find_round(s, ceiling))
            return ceiling;
        sudoku_apply_round(s);
    }
}

sudoku_outcome sudoku_rate(const sudoku_grid *puzzle, const sudoku_grid *solution, int ceiling,
                           sudoku_lender *lend, const sudoku_stop *stop, int *rating) {
    solving s;
    sudoku_grid rest;
    if (sudoku_rate_opening(puzzle, solution, ceiling, rating, &rest)) {
        *rating = *rating < ceiling ? *rating : ceiling;
        return SUDOKU_OK;
    }
    sudoku_begin_solving(&s, &rest, solution, lend, stop);
    copy_grid(&s.puzzle, puzzle);
    s.rating = *rating;
    *rating = finish_rating(&s, ceiling);
    sudoku_end_solving(&s);
    return s.outcome;
}
