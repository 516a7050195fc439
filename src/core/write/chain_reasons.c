/* Chains in words, a line for each link. It says what is ruled out, and what that leaves. */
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
    sudoku_put(text, "\nThen ");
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

/* Whether a branch's last link goes against an earlier one. */
static bool ends_in_clash(const sudoku_link *first, const sudoku_link *last) {
    for (const sudoku_link *link = first; link < last; link++) {
        if (link->cell == last->cell && link->digit == last->digit && link->is_on != last->is_on)
            return true;
    }
    return false;
}

/* Says whether any has ended in a clash. */
static bool say_branches(sudoku_text *text, const sudoku_link *links, const sudoku_link *end) {
    bool has_clash = false;
    for (const sudoku_link *link = links; link < end;) {
        const sudoku_link *first = link++;
        sudoku_put(text, text->length > 0 ? "\n" : "");
        sudoku_put(text, first == links ? "Suppose " : "Suppose instead that ");
        say_statement(text, first->cell, first->digit, first->is_on);
        put_byte(text, '.');
        while (link < end && !link->begins_branch)
            link = say_inference(text, link, end);
        const sudoku_link *last = link - 1;
        if (ends_in_clash(first, last)) {
            sudoku_say(text, "\nThat makes %c both %d and not %d, which is impossible.", last->cell,
                       last->digit, last->digit);
            has_clash = true;
        }
    }
    return has_clash;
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

static void conclude_cycle(sudoku_text *text, const sudoku_step *step, sudoku_link proved) {
    sudoku_say(text,
               "\nThat is where we began. Each statement leads round to all the others, so they "
               "are all true or all false."
               "\nIf they are true, %c is %d; if they are false, %c is %d.",
               sudoku_find_in_cycle(step->links, proved.cell, proved.digit, true), proved.digit,
               sudoku_find_in_cycle(step->links, proved.cell, proved.digit, false), proved.digit);
    sudoku_say_sight(text, sudoku_only[proved.cell], 1U << proved.digit);
}

void sudoku_say_chain(sudoku_text *text, const sudoku_step *step) {
    const sudoku_deduction *d = &step->deduction;
    const sudoku_link proved = sudoku_conclusion_of(d);
    if (has_branches(d) && d->technique != DYNAMIC_EITHER_WAY)
        say_choices(text, d, step->links);
    const bool has_clash = say_branches(text, step->links, step->links + d->link_count);
    if (d->technique == CYCLE) {
        conclude_cycle(text, step, proved);
        return;
    }
    sudoku_put(text, !has_branches(d) ? "\nSo "
                     : has_clash      ? "\nSo in every case that is possible, "
                                      : "\nSo in every case ");
    say_statement(text, proved.cell, proved.digit, proved.is_on);
    put_byte(text, '.');
}
