/* Gives the deductions of each round one at a time, simplest first, and applies them as it goes. */
#include "core/logic/round.h"

#include <string.h>

struct sudoku_steps {
    solving solving;
    sudoku_text deductions, links; /* of this round; one that has been given is taken out */
    uint16_t candidates[SUDOKU_CELLS];
    sudoku_step step;
};

sudoku_steps *sudoku_open_steps(const sudoku_grid *puzzle, const sudoku_grid *solution,
                                sudoku_lender *lend, const sudoku_stop *stop) {
    sudoku_steps *steps = sudoku_borrow(lend, sizeof *steps);
    if (!steps)
        return NULL;
    sudoku_begin_solving(&steps->solving, puzzle, solution, lend, stop);
    open_text(steps->solving.deductions = &steps->deductions, lend);
    open_text(steps->solving.links = &steps->links, lend);
    steps->step =
        (sudoku_step){.candidates = steps->candidates, .after = &steps->solving.board.grid};
    return steps;
}

void sudoku_close_steps(sudoku_steps *steps) {
    if (!steps)
        return;
    close_text(&steps->deductions);
    close_text(&steps->links);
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

static void take_simplest(sudoku_text *list, sudoku_deduction *simplest) {
    size_t best = 0;
    for (size_t at = 0; at < list->length; at += sizeof *simplest) {
        sudoku_deduction each;
        memcpy(&each, list->bytes + at, sizeof each);
        if (at == 0 || is_simpler(&each, simplest)) {
            *simplest = each;
            best = at;
        }
    }
    list->length -= sizeof *simplest;
    memmove(list->bytes + best, list->bytes + best + sizeof *simplest, list->length - best);
}

/* False if earlier steps have left it nothing to do. */
static bool apply(board *b, sudoku_step *step) {
    sudoku_deduction *deduction = &step->deduction;
    memset(step->removed, 0, sizeof step->removed);
    if (deduction->cell != NO_PLACEMENT) {
        deduction->removed_cells = (cell_set){0, 0};
        if (!has_cell(b->empty, deduction->cell))
            return false;
        sudoku_place_digit(b, deduction->cell, deduction->digit);
        return true;
    }
    deduction->removed_cells &= holding_any(b, deduction->removed_digits);
    unsigned digits = 0;
    EACH_CELL(cell, deduction->removed_cells) {
        step->removed[cell] = (uint16_t)(b->candidates[cell] & deduction->removed_digits);
        digits |= step->removed[cell];
    }
    deduction->removed_digits = digits;
    EACH_BIT(digit, digits) {
        sudoku_remove_candidates(b, digit, deduction->removed_cells);
    }
    return digits;
}

sudoku_progress sudoku_next_step(sudoku_steps *steps, const sudoku_step **out) {
    solving *s = &steps->solving;
    sudoku_step *step = &steps->step;
    do {
        if (!has_any(s->board.empty))
            return SUDOKU_DONE;
        if (steps->deductions.length == 0) {
            steps->links.length = 0;
            memcpy(steps->candidates, s->board.candidates, sizeof steps->candidates);
            if (!sudoku_find_round(s, ANY_VALUE) && s->progress == SUDOKU_ROW)
                offer_trial(s);
        }
        if (s->progress != SUDOKU_ROW || steps->deductions.failed || steps->links.failed)
            return s->progress == SUDOKU_STOPPED ? SUDOKU_STOPPED : SUDOKU_FAILED;
        take_simplest(&steps->deductions, &step->deduction);
    } while (!apply(&s->board, step));
    step->number++;
    step->links = (const sudoku_link *)steps->links.bytes + step->deduction.first_link;
    if (step->deduction.value > SUDOKU_HIGHEST_RATING)
        step->deduction.value = SUDOKU_HIGHEST_RATING;
    *out = step;
    return SUDOKU_ROW;
}

cell_set sudoku_pattern_of(const sudoku_step *step) {
    const sudoku_deduction *deduction = &step->deduction;
    cell_set cells = deduction->cells | deduction->roofs | deduction->set_cells;
    for (size_t i = 0; i < deduction->link_count; i++)
        cells |= sudoku_only[step->links[i].cell];
    return cells;
}
