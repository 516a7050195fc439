/* Chains in words, link by link. Each sentence says what is ruled out, and what that leaves. */
#include "core/write/phrases.h"

static void say_statement(sudoku_text *text, int cell, int digit, bool is_on) {
    sudoku_say(text, is_on ? "%c is %d" : "%c is not %d", cell, digit);
}

static void say_ruled_out(sudoku_text *text, const sudoku_link *off) {
    say_statement(text, off->cell, off->digit, false);
    if (off->is_assumed)
        sudoku_put(text, " (as supposed)");
    else if (off->cause == off->cell)
        sudoku_say(text, " (it is %d)", off->cause_digit);
    else
        sudoku_say(text, " (%u has its %d in %c)", sudoku_shared_unit(off->cell, off->cause),
                   off->digit, off->cause);
}

/* Some OFF links, and the ON link that they leave; or a last OFF link. Returns the next. */
static const sudoku_link *say_inference(sudoku_text *text, const sudoku_link *first,
                                        const sudoku_link *end) {
    const sudoku_link *on = first;
    while (on < end && !on->is_on && !on->begins_branch)
        on++;
    const bool leaves_one = on < end && !on->begins_branch;
    /* Only straight after "Suppose" can the supposition go without saying. */
    const bool is_just_supposed =
        leaves_one && on == first + 1 && first->is_assumed && first[-1].begins_branch;
    sudoku_put(text, " Then ");
    for (const sudoku_link *off = first; off < on && !is_just_supposed; off++) {
        sudoku_say_joint(text, off == first, (int)(on - off) - 1, false);
        say_ruled_out(text, off);
    }
    sudoku_put(text, leaves_one && !is_just_supposed ? ", so " : "");
    if (leaves_one && on->unit == NO_UNIT)
        sudoku_say(text, "%c can only be %d", on->cell, on->digit);
    else if (leaves_one)
        sudoku_say(text, "the %d of %u must be in %c", on->digit, on->unit, on->cell);
    put_byte(text, '.');
    return on + leaves_one;
}

static void say_branches(sudoku_text *text, const sudoku_link *link, const sudoku_link *end) {
    for (const sudoku_link *first = link; link < end;) {
        if (!link->begins_branch) {
            link = say_inference(text, link, end);
            continue;
        }
        sudoku_put(text, text->length > 0 ? " " : "");
        sudoku_put(text, link == first ? "Suppose " : "Suppose instead that ");
        say_statement(text, link->cell, link->digit, link->is_on);
        put_byte(text, '.');
        link++;
    }
}

static void say_choices(sudoku_text *text, const sudoku_deduction *d, const sudoku_link *links) {
    cell_set cells = {0, 0};
    unsigned digits = 0;
    for (const sudoku_link *link = links; link < links + d->link_count; link++) {
        cells |= link->begins_branch ? sudoku_only[link->cell] : cells;
        digits |= (unsigned)link->begins_branch << link->digit;
    }
    if (d->unit == NO_UNIT)
        sudoku_say(text, "%C must be %|D.", &cells, digits);
    else
        sudoku_say(text, "The %D of %u must be in %|C.", digits, d->unit, &cells);
}

/* A cell that a link of the cycle has ON, or OFF, for the digit, and that sees `cell`. */
static int find_in_cycle(const sudoku_link *link, int cell, int digit, bool is_on) {
    while (link->digit != digit || link->is_on != is_on ||
           !has_cell(sudoku_peers[cell], link->cell))
        link++;
    return link->cell;
}

static void conclude_cycle(sudoku_text *text, const sudoku_step *step) {
    const int digit = __builtin_ctz(step->deduction.removed_digits);
    sudoku_put(text, " That is where we began. Each statement leads round to all the others, so "
                     "they are all true or all false.");
    for (cell_set rest = step->deduction.removed_cells; has_any(rest);) {
        const int on = find_in_cycle(step->links, first_cell(rest), digit, true);
        const int off = find_in_cycle(step->links, first_cell(rest), digit, false);
        const cell_set seeing = rest & sudoku_peers[on] & sudoku_peers[off];
        sudoku_say(text, " If they are true, %c is %d; if they are false, %c is %d.", on, digit,
                   off, digit);
        sudoku_say_sight(text, seeing, 1U << digit);
        rest ^= seeing;
    }
}

void sudoku_say_chain(sudoku_text *text, const sudoku_step *step) {
    const sudoku_deduction *d = &step->deduction;
    const sudoku_link *last = step->links + d->link_count - 1;
    const bool has_choices = d->technique == CELL_CHAINS || d->technique == UNIT_CHAINS ||
                             d->technique == DYNAMIC_CHOICES;
    if (has_choices)
        say_choices(text, d, step->links);
    say_branches(text, step->links, last + 1);
    if (d->technique == CYCLE) {
        conclude_cycle(text, step);
        return;
    }
    if (has_choices)
        sudoku_put(text, " So in every case ");
    else if (d->technique == DYNAMIC_EITHER_WAY)
        sudoku_put(text, " So either way ");
    else
        sudoku_say(text, " That makes %c both %d and not %d, which is impossible. So ", last->cell,
                   last->digit, last->digit);
    if (d->cell == NO_PLACEMENT)
        say_statement(text, first_cell(d->removed_cells), __builtin_ctz(d->removed_digits), false);
    else
        say_statement(text, d->cell, d->digit, true);
    put_byte(text, '.');
}
