/* Why a step holds, in words that a player can check on paper without knowing its name. */
#include "core/write/phrases.h"

/* ---- Conclusions ---- */

/* "r1c2 and r1c3 cannot be 5, and r1c4 cannot be 5 or 7": cells that lose the same digits go
 * together. */
static void say_removals(sudoku_text *text, const sudoku_step *step) {
    for (cell_set rest = step->deduction.removed_cells; has_any(rest);) {
        const unsigned digits = step->removed[first_cell(rest)];
        cell_set alike = {0, 0};
        EACH_CELL(cell, rest) {
            alike |= step->removed[cell] == digits ? sudoku_only[cell] : alike;
        }
        const bool is_first = first_cell(rest) == first_cell(step->deduction.removed_cells);
        rest ^= alike;
        if (!is_first)
            sudoku_put(text, has_any(rest) ? ", " : ", and ");
        sudoku_say(text, "%C cannot be %|D", &alike, digits);
    }
    put_byte(text, '.');
}

static void conclude(sudoku_text *text, const sudoku_step *step) {
    sudoku_put(text, step->deduction.technique == ALIGNED_SET ? "\nSo " : " So ");
    say_removals(text, step);
}

/* For cells that lose a digit because one of some others holds it. */
static void conclude_by_sight(sudoku_text *text, const sudoku_step *step) {
    sudoku_say_sight(text, step->deduction.removed_cells, step->deduction.removed_digits);
}

/* ---- Patterns ---- */

static void say_overlap(sudoku_text *text, const sudoku_deduction *d) {
    sudoku_say(
        text,
        "In %u, only %|C can hold %D. They also lie in %u, so the %D of %u is in one of them.",
        d->unit, &d->cells, d->digits, d->other_unit, d->digits, d->other_unit);
}

static void say_hidden_set(sudoku_text *text, const sudoku_deduction *d) {
    sudoku_say(text, "In %u, the digits %D fit only in %C, so they fill those %n cells.", d->unit,
               d->digits, &d->cells, d->size);
}

static void say_fish(sudoku_text *text, const sudoku_deduction *d) {
    sudoku_say(text,
               "In %U, the digit %D fits only in %U. Each of those %n %ss needs one, so between "
               "them they take the %D of each of those %n %ss.",
               d->lines, d->digits, d->cross_lines, d->size, kind_of_unit(__builtin_ctz(d->lines)),
               d->digits, d->size, kind_of_unit(__builtin_ctz(d->cross_lines)));
}

static void say_wing(sudoku_text *text, const sudoku_step *step) {
    const sudoku_deduction *d = &step->deduction;
    const int pivot = first_cell(d->roofs);
    sudoku_say(text, "%c must be %|D.", pivot, step->candidates[pivot]);
    EACH_CELL(cell, d->cells) {
        sudoku_say(text, " If it is %D, then %c (%|D, in the same %s) must be %D.",
                   step->candidates[cell] & ~d->digits, cell, step->candidates[cell],
                   kind_of_unit(sudoku_shared_unit(pivot, cell)), d->digits);
    }
    if (d->technique == XYZ_WING)
        sudoku_say(text, " Otherwise it is %D itself.", d->digits);
    const cell_set holders = d->technique == XY_WING ? d->cells : d->cells | d->roofs;
    sudoku_say(text, " So %|C is %D.", &holders, d->digits);
}

/* ---- Uniqueness ---- */

static void say_loop(sudoku_text *text, const sudoku_step *step) {
    const sudoku_deduction *d = &step->deduction;
    cell_set lacking = {0, 0};
    EACH_CELL(cell, d->cells) {
        lacking |= d->digits & ~step->candidates[cell] ? sudoku_only[cell] : lacking;
    }
    sudoku_say(text,
               "If each of %C were %|D, those two digits could be swapped in all of these cells, "
               "giving a second solution.",
               &d->cells, d->digits);
    if (has_any(lacking))
        sudoku_say(text, " That stays true, though an earlier step took one of them from %C.",
                   &lacking);
    sudoku_say(text, " The puzzle has only one solution, so %s%C must be %|D.",
               has_several(d->roofs) ? "at least one of " : "", &d->roofs, d->extras);
}

static void say_grave(sudoku_text *text, const sudoku_step *step) {
    const int count = (int)step->deduction.link_count;
    sudoku_put(text, count > 1 ? "Without the candidates " : "Without the candidate ");
    for (int i = 0; i < count; i++) {
        sudoku_say_joint(text, i == 0, count - 1 - i, false);
        sudoku_say(text, "%d in %c", step->links[i].digit, step->links[i].cell);
    }
    sudoku_put(text,
               ", every empty cell would have two candidates, and every row, column and square "
               "two places for each digit that it lacks."
               " Any solution would then give a second, by taking the other candidate "
               "everywhere. The puzzle has only one solution, so ");
}

static void say_bug(sudoku_text *text, const sudoku_step *step) {
    const int count = (int)step->deduction.link_count;
    if (step->follows_on) /* the step before has upset the counts */
        sudoku_put(text, "As before, ");
    else
        say_grave(text, step);
    for (int i = 0; i < count; i++) {
        sudoku_say_joint(text, i == 0, count - 1 - i, true);
        sudoku_say(text, "%c is %d", step->links[i].cell, step->links[i].digit);
    }
    put_byte(text, '.');
}

static void say_set_with_roof(sudoku_text *text, const sudoku_deduction *d) {
    const int size = sudoku_bits_in[d->set_digits];
    sudoku_say(text, " Also in %u, %C can only be %|D.", d->unit, &d->set_cells, d->set_digits);
    sudoku_say(text,
               " With whichever of %C is %|D, that makes %n cells, which use up those %n digits.",
               &d->roofs, d->extras, size, size);
}

static void say_locked_digit(sudoku_text *text, const sudoku_deduction *d, int unit) {
    sudoku_say(text, " In %u, only %|C can hold %D.", unit, &d->roofs, d->set_digits);
    if (d->technique == LOOP_LOCKED_DIGIT)
        sudoku_say(text, " One of the two is therefore %D, and the other %|D.", d->set_digits,
                   d->extras);
    else
        sudoku_say(text, " Each of the two is therefore %D, or a digit just named for it.",
                   d->set_digits);
}

static void say_uniqueness(sudoku_text *text, const sudoku_step *step) {
    const sudoku_deduction *d = &step->deduction;
    if (d->technique < BUG_ONE_ROOF)
        say_loop(text, step);
    else
        say_bug(text, step);
    const int roof = first_cell(d->roofs);
    switch (d->technique) {
    case LOOP_ONE_EXTRA:
    case BUG_ONE_EXTRA: conclude_by_sight(text, step); return;
    case LOOP_NAKED_SET:
    case BUG_NAKED_SET: say_set_with_roof(text, d); break;
    case LOOP_HIDDEN_SET:
        sudoku_say(
            text,
            " In %u, the digits %D then fit only in the other of those two cells and in %C, so "
            "they fill these %n cells.",
            d->unit, d->set_digits, &d->set_cells, sudoku_bits_in[d->set_digits]);
        break;
    case LOOP_LOCKED_DIGIT: say_locked_digit(text, d, d->unit); break;
    case BUG_SHARED_DIGIT:
        say_locked_digit(text, d,
                         sudoku_shared_unit(roof, first_cell(d->roofs ^ sudoku_only[roof])));
        break;
    default: sudoku_say(text, " That rules out %D there.", d->removed_digits); return;
    }
    conclude(text, step);
}

/* ---- Aligned sets ---- */

static void say_objection(sudoku_text *text, const sudoku_step *step, const int *cells,
                          const int *digits, int count) {
    const int cell = sudoku_find_objection(step, cells, digits, count);
    if (!has_cell(step->deduction.cells, cell)) {
        sudoku_say(text, " leaves nothing for %c, which must be %|D", cell, step->candidates[cell]);
        return;
    }
    const int last = cell == cells[1] ? 1 : 2;
    const int twin =
        digits[0] == digits[last] && has_cell(sudoku_peers[cell], cells[0]) ? cells[0] : cells[1];
    sudoku_say(text, " repeats the %d of %u", digits[last], sudoku_shared_unit(twin, cell));
}

static void say_aligned(sudoku_text *text, const sudoku_step *step) {
    const sudoku_deduction *d = &step->deduction;
    const cell_set others = d->cells ^ d->removed_cells;
    int cells[3] = {first_cell(d->removed_cells), first_cell(others)},
        digits[3] = {__builtin_ctz(d->removed_digits)};
    cells[2] = d->size == 3 ? first_cell(others ^ sudoku_only[cells[1]]) : 0;
    sudoku_say(text, "Suppose %c is %d. Then no digit fits %c, which must be %|D.", cells[0],
               digits[0], cells[1], step->candidates[cells[1]]);
    EACH_BIT(second, step->candidates[cells[1]]) {
        digits[1] = second;
        if (sudoku_find_objection(step, cells, digits, 2) >= 0) {
            sudoku_say(text, "\nAdding %d in %c", second, cells[1]);
            say_objection(text, step, cells, digits, 2);
        } else {
            sudoku_say(text, "\nAdding %d in %c leaves nothing for %c, which must be %|D", second,
                       cells[1], cells[2], step->candidates[cells[2]]);
            EACH_BIT(third, step->candidates[cells[2]]) {
                digits[2] = third;
                sudoku_say(text,
                           third == __builtin_ctz(step->candidates[cells[2]]) ? ": there, %d"
                                                                              : "; %d",
                           third);
                say_objection(text, step, cells, digits, 3);
            }
        }
        put_byte(text, '.');
    }
}

/* ---- Every step ---- */

void sudoku_say_placement(sudoku_text *text, sudoku_shape shape, const sudoku_placement *single) {
    static const char *const sentences[] = {
        [LAST_CELL] = "In U, @ is the last empty cell, and # is missing.",
        [HIDDEN_SINGLE] = "In U, only @ can hold #.",
        [NAKED_SINGLE] = ("@ can only be #: every other digit is in its row, column or square, or "
                          "was ruled out earlier."),
        [TRIAL] = ("No technique applies here. @ must be *, and only # leads to a solution when "
                   "each is tried.")};
    for (const char *at = sentences[single->technique]; *at; at++) {
        switch (*at) {
        case '@': sudoku_write_cell_name(text, shape, single->cell); break;
        case '#': PUT_NUMBERS(text, "%", single->digit + 1); break;
        case '*': sudoku_say(text, "%|D", single->candidates); break;
        case 'U':
            sudoku_put(text, sudoku_unit_kind(single->unit.kind));
            PUT_NUMBERS(text, " %", single->unit.index + 1);
            break;
        default: put_byte(text, *at);
        }
    }
}

static void say_placement(sudoku_text *text, const sudoku_step *step) {
    const sudoku_deduction *d = &step->deduction;
    if (d->technique == DIRECT_POINTING) {
        say_overlap(text, d);
    } else if (d->technique == DIRECT_HIDDEN_SET) {
        say_hidden_set(text, d);
    } else {
        sudoku_say_placement(text, SUDOKU_CLASSIC,
                             &(sudoku_placement){d->technique,
                                                 d->value,
                                                 d->cell,
                                                 d->digit,
                                                 {(unit_kind)(d->unit / 9), d->unit % 9},
                                                 step->candidates[d->cell]});
        return;
    }
    sudoku_say(text, " That leaves only %c for the %d of %u.", d->cell, d->digit,
               d->technique == DIRECT_POINTING ? sudoku_home[d->cell].unit[0] : d->unit);
}

void sudoku_write_step_reason(sudoku_text *text, const sudoku_step *step) {
    const sudoku_deduction *d = &step->deduction;
    if (d->technique >= CYCLE && d->technique != TRIAL) {
        sudoku_say_chain(text, step);
        return;
    }
    if (d->cell != NO_PLACEMENT) {
        say_placement(text, step);
        return;
    }
    switch (d->technique) {
    case POINTING:
    case CLAIMING: say_overlap(text, d); break;
    case HIDDEN_SET: say_hidden_set(text, d); break;
    case NAKED_SET:
        sudoku_say(text, "In %u, %C can only be %|D, so they use up those %n digits.", d->unit,
                   &d->cells, d->digits, d->size);
        break;
    case FISH: say_fish(text, d); break;
    case ALIGNED_SET: say_aligned(text, step); break;
    case XY_WING:
    case XYZ_WING:
        say_wing(text, step);
        conclude_by_sight(text, step);
        return;
    default: say_uniqueness(text, step); return;
    }
    conclude(text, step);
}
