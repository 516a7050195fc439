/* Gives the deductions of each round one at a time, simplest first, with any singles that they
 * open. The rounds go on as for the rating, on a board of their own. The player's board catches up
 * with that by the end of each, and is the same whenever the rating rises. */
#include "core/logic/round.h"

#include <string.h>

struct sudoku_steps {
    solving solving;
    sudoku_text deductions, links; /* of this round; one that has been given is taken out */
    board told;
    sudoku_text told_links;
    int told_round;
    sudoku_step step;
};

sudoku_steps *sudoku_open_steps(const sudoku_grid *puzzle, const sudoku_grid *solution,
                                const uint32_t *notes, sudoku_lender *lend,
                                const sudoku_stop *stop) {
    sudoku_steps *steps = sudoku_borrow(lend, sizeof *steps);
    if (!steps)
        return NULL;
    board *b = &steps->solving.board;
    sudoku_begin_solving(&steps->solving, puzzle, solution, lend, stop);
    for (int cell = 0; notes && cell < SUDOKU_CELLS; cell++) {
        EACH_BIT(digit, b->candidates[cell] & ~(notes[cell] >> 1)) {
            sudoku_remove_candidates(b, digit, sudoku_only[cell]);
        }
    }
    open_text(steps->solving.deductions = &steps->deductions, lend);
    open_text(steps->solving.links = &steps->links, lend);
    open_text(&steps->told_links, lend);
    steps->told = *b;
    steps->told_round = 0;
    steps->step = (sudoku_step){.after = &steps->told.grid};
    return steps;
}

void sudoku_close_steps(sudoku_steps *steps) {
    if (!steps)
        return;
    close_text(&steps->deductions);
    close_text(&steps->links);
    close_text(&steps->told_links);
    sudoku_end_solving(&steps->solving);
    sudoku_give_back(steps->solving.lend, steps);
}

/* Where no technique applies: the answer of a cell that has the fewest candidates. */
static void offer_trial(solving *s) {
    const uint16_t *candidates = s->board.candidates;
    int cell = first_cell(s->board.empty);
    EACH_CELL(other, s->board.empty) {
        cell = sudoku_bits_in[candidates[other]] < sudoku_bits_in[candidates[cell]] ? other : cell;
    }
    s->rating = s->rating > SUDOKU_HIGHEST_RATING ? s->rating : SUDOKU_HIGHEST_RATING;
    s->limit = ANY_VALUE;
    sudoku_offer_placement(s,
                           &(sudoku_deduction){.technique = TRIAL,
                                               .value = SUDOKU_HIGHEST_RATING,
                                               .cells = sudoku_only[cell]},
                           cell, s->board.answers[cell]);
}

static bool is_simpler(const sudoku_deduction *a, const sudoku_deduction *b) {
    return a->value != b->value ? a->value < b->value : a->size < b->size;
}

/* Gives its place in the list. */
static size_t find_simplest(const sudoku_text *list, sudoku_deduction *simplest) {
    size_t best = 0;
    for (size_t at = 0; at < list->length; at += sizeof *simplest) {
        sudoku_deduction each;
        memcpy(&each, list->bytes + at, sizeof each);
        if (at == 0 || is_simpler(&each, simplest)) {
            *simplest = each;
            best = at;
        }
    }
    return best;
}

static void take_out(sudoku_text *list, size_t at) {
    list->length -= sizeof(sudoku_deduction);
    memmove(list->bytes + at, list->bytes + at + sizeof(sudoku_deduction), list->length - at);
}

/* Keeps only what it still has to do, and says whether that is anything. */
static bool has_effect(const board *b, sudoku_deduction *deduction) {
    if (deduction->cell != NO_PLACEMENT) {
        deduction->removed_cells = (cell_set){0, 0};
        return has_cell(b->empty, deduction->cell);
    }
    deduction->removed_cells &= holding_any(b, deduction->removed_digits);
    unsigned digits = 0;
    EACH_CELL(cell, deduction->removed_cells) {
        digits |= b->candidates[cell];
    }
    return (deduction->removed_digits &= digits) != 0;
}

/* An argument from uniqueness might not outlive a placement. */
static bool waits_for_singles(const sudoku_deduction *deduction) {
    return deduction->technique > NAKED_SINGLE &&
           (deduction->technique < LOOP_ONE_ROOF || deduction->technique >= ALIGNED_SET);
}

static sudoku_outcome find_next(sudoku_steps *steps, sudoku_deduction *next) {
    solving *s = &steps->solving;
    for (;;) {
        if (steps->deductions.length == 0) {
            sudoku_apply_round(s);
            steps->links.length = 0;
            if (!sudoku_find_round(s, ANY_VALUE) && s->outcome == SUDOKU_OK)
                offer_trial(s);
        }
        if (s->outcome != SUDOKU_OK || steps->deductions.failed || steps->links.failed)
            return s->outcome == SUDOKU_STOPPED ? SUDOKU_STOPPED : SUDOKU_FAILED;
        const size_t at = find_simplest(&steps->deductions, next);
        const bool is_wanted = has_effect(&steps->told, next);
        if (is_wanted && waits_for_singles(next) &&
            sudoku_find_single(&steps->told, s->rating, next))
            return SUDOKU_OK;
        take_out(&steps->deductions, at);
        if (is_wanted)
            return SUDOKU_OK;
    }
}

static void apply(board *b, sudoku_step *step) {
    const sudoku_deduction *deduction = &step->deduction;
    memcpy(step->candidates, b->candidates, sizeof step->candidates);
    memset(step->removed, 0, sizeof step->removed);
    EACH_CELL(cell, deduction->removed_cells) {
        step->removed[cell] = (uint16_t)(b->candidates[cell] & deduction->removed_digits);
    }
    if (deduction->cell != NO_PLACEMENT) {
        sudoku_place_digit(b, deduction->cell, deduction->digit);
        return;
    }
    EACH_BIT(digit, deduction->removed_digits) {
        sudoku_remove_candidates(b, digit, deduction->removed_cells);
    }
}

sudoku_outcome sudoku_next_step(sudoku_steps *steps, const sudoku_step **out) {
    sudoku_step *step = &steps->step;
    sudoku_deduction *deduction = &step->deduction;
    const sudoku_outcome outcome =
        has_any(steps->told.empty) ? find_next(steps, deduction) : SUDOKU_NONE;
    if (outcome != SUDOKU_OK)
        return outcome;
    sudoku_restate(&steps->told, deduction,
                   (const sudoku_link *)steps->links.bytes + deduction->first_link,
                   &steps->told_links);
    if (steps->told_links.failed)
        return SUDOKU_FAILED;
    apply(&steps->told, step);
    step->number++;
    step->follows_on = steps->told_round == steps->solving.round;
    steps->told_round = steps->solving.round;
    step->links = (const sudoku_link *)steps->told_links.bytes;
    if (deduction->value > SUDOKU_HIGHEST_RATING)
        deduction->value = SUDOKU_HIGHEST_RATING;
    *out = step;
    return SUDOKU_OK;
}

sudoku_link sudoku_conclusion_of(const sudoku_deduction *chain) {
    const bool is_on = chain->cell != NO_PLACEMENT;
    return (sudoku_link){.cell = (uint8_t)(is_on ? chain->cell : first_cell(chain->removed_cells)),
                         .digit =
                             (uint8_t)(is_on ? chain->digit : __builtin_ctz(chain->removed_digits)),
                         .is_on = is_on};
}

cell_set sudoku_pattern_of(const sudoku_step *step) {
    const sudoku_deduction *deduction = &step->deduction;
    cell_set cells = deduction->cells | deduction->roofs | deduction->set_cells;
    for (size_t i = 0; i < deduction->link_count; i++)
        cells |= sudoku_only[step->links[i].cell];
    return cells;
}
