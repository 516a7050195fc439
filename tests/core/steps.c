/* Steps, checked as a player would: against the solution, and each chain link by link. */
#include "core/logic/logic.h"
#include "support/check.h"
#include "support/plain_rater_compare.h"
#include "support/reference.h"
#include "support/text.h"

#include <string.h>

/* Arto Inkala's puzzle of 2012, which needs long dynamic chains and trials. */
static const char beyond_the_ladder[] =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/* Random puzzles, found by search, that between them use the rarest techniques. */
static const char *const with_rare_steps[] = {
    "..2.......5........8.4..3.16.1.4...95...6..8.....9.7.6.....6.....5.3194.9..7..5..",
    "4...68.7.8.2...9.......2.....49.....6.74..1.5......6..5.....8......7...6...3...54",
    ".7....1..3...75.96.82.....59.4..........6954.2...5.....27.1.......32...1.....74..",
    "56..2.3....74.....9..6....2....4.....15.6....8.2.71...7......594.15.............7",
    ".......2.2.8.......3692.8.79...3....41..6.........87.1.5...43..........9...8..21.",
};

static grid_line subject; /* the puzzle in hand */
#define EXPECT(claim) CHECK_ON(subject.text, claim)

/* ---- Chains ---- */

typedef struct {
    const sudoku_link *start, *last;
    uint16_t known[2][SUDOKU_CELLS]; /* the digits that are OFF, and those that are ON */
} branch;

static bool knows(const branch *b, int cell, int digit, bool is_on) {
    return b->known[is_on][cell] >> digit & 1;
}

static bool is_candidate(const sudoku_step *step, int cell, int digit) {
    return step->candidates[cell] >> digit & 1;
}

static bool is_about(const sudoku_link *link, const sudoku_link *other) {
    return link->cell == other->cell && link->digit == other->digit;
}

/* Whether all other members of the link's cell, or of a unit, are gone or have this state. */
static bool is_last_member(const sudoku_step *step, const branch *b, const sudoku_link *link,
                           int unit, bool is_on) {
    EXPECT(unit == NO_UNIT || plain_is_in(link->cell, unit));
    for (int i = 0; i < 9; i++) {
        const int cell = unit == NO_UNIT ? link->cell : cell_of(unit, i);
        const int digit = unit == NO_UNIT ? i : link->digit;
        if ((cell != link->cell || digit != link->digit) && is_candidate(step, cell, digit) &&
            !knows(b, cell, digit, is_on))
            return false;
    }
    return true;
}

static bool excludes(int cell, int digit, int other_cell, int other_digit) {
    return cell == other_cell ? digit != other_digit
                              : digit == other_digit && plain_sees(cell, other_cell);
}

static void check_link(const sudoku_step *step, const branch *b, const sudoku_link *link) {
    EXPECT(link->cell < SUDOKU_CELLS && is_candidate(step, link->cell, link->digit));
    EXPECT(has_cell(sudoku_pattern_of(step), link->cell));
    if (link->is_assumed) {
        EXPECT(is_about(link, b->start) && link->is_on == b->start->is_on);
    } else if (link->is_on) {
        EXPECT(is_last_member(step, b, link, link->unit, false));
    } else {
        EXPECT(knows(b, link->cause, link->cause_digit, true));
        EXPECT(excludes(link->cause, link->cause_digit, link->cell, link->digit));
    }
}

/* Returns how many branches there are. */
static int follow_links(const sudoku_step *step, branch branches[9]) {
    int count = 0;
    for (size_t i = 0; i < step->deduction.link_count; i++) {
        const sudoku_link *link = &step->links[i];
        if (link->begins_branch) {
            EXPECT(link->is_assumed && count < 9);
            branches[count++] = (branch){.start = link};
        }
        EXPECT(count > 0);
        branch *b = &branches[count - 1];
        check_link(step, b, link);
        b->known[link->is_on][link->cell] |= (uint16_t)(1U << link->digit);
        b->last = link;
    }
    EXPECT(count > 0);
    return count;
}

static bool has_clash(const branch *b) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (b->known[false][cell] & b->known[true][cell])
            return true;
    return false;
}

/* The one node that a chain proves. */
static sudoku_link conclusion_of(const sudoku_deduction *deduction) {
    if (deduction->cell != NO_PLACEMENT)
        return (sudoku_link){
            .cell = (uint8_t)deduction->cell, .digit = (uint8_t)deduction->digit, .is_on = true};
    EXPECT(count_cells(deduction->removed_cells) == 1 && is_single(deduction->removed_digits));
    return (sudoku_link){.cell = (uint8_t)first_cell(deduction->removed_cells),
                         .digit = (uint8_t)__builtin_ctz(deduction->removed_digits)};
}

static bool rules_out(const branch *b, bool is_on, int cell, int digit) {
    for (int other = 0; other < SUDOKU_CELLS; other++)
        if (knows(b, other, digit, is_on) && plain_sees(cell, other))
            return true;
    return false;
}

/* Either all its ON nodes are true or all its OFF nodes are, and each half rules out the same. */
static void check_cycle(const sudoku_step *step, const branch *b) {
    const sudoku_link *start = b->start, *last = b->last;
    if (!is_about(start, last)) {
        bool closes = last->is_on && !start->is_on &&
                      excludes(last->cell, last->digit, start->cell, start->digit);
        for (int unit = NO_UNIT; unit < SUDOKU_UNITS && start->is_on; unit++)
            if (unit == NO_UNIT || plain_is_in(start->cell, unit))
                closes = closes || is_last_member(step, b, start, unit, false);
        EXPECT(closes);
    }
    const sudoku_link proved = conclusion_of(&step->deduction);
    EXPECT(rules_out(b, true, proved.cell, proved.digit) &&
           rules_out(b, false, proved.cell, proved.digit));
}

/* Each branch reaches the conclusion, and one of them must be true. */
static void check_branches(const sudoku_step *step, const branch *branches, int count) {
    const sudoku_link proved = conclusion_of(&step->deduction), *first = branches[0].start;
    branch starts = {0};
    for (int i = 0; i < count; i++) {
        const sudoku_link *start = branches[i].start;
        EXPECT(knows(&branches[i], proved.cell, proved.digit, proved.is_on) ||
               has_clash(&branches[i]));
        starts.known[start->is_on][start->cell] |= (uint16_t)(1U << start->digit);
    }
    if (step->deduction.technique == DYNAMIC_EITHER_WAY)
        EXPECT(count == 2 && has_clash(&starts));
    else
        EXPECT(first->is_on && is_last_member(step, &starts, first, step->deduction.unit, true));
}

static void check_chain(const sudoku_step *step) {
    branch branches[9];
    const int count = follow_links(step, branches);
    const sudoku_technique technique = step->deduction.technique;
    if (technique == CYCLE) {
        EXPECT(count == 1);
        check_cycle(step, branches);
    } else if (technique == FORCING_CHAIN || technique == NISHIO || technique == DYNAMIC_CLASH) {
        const sudoku_link proved = conclusion_of(&step->deduction);
        EXPECT(count == 1 && has_clash(branches));
        EXPECT(is_about(branches->start, &proved) && branches->start->is_on != proved.is_on);
    } else {
        check_branches(step, branches, count);
    }
}

/* ---- Patterns ---- */

static unsigned digits_in(const sudoku_step *step, cell_set cells) {
    unsigned digits = 0;
    EACH_CELL(cell, cells) {
        digits |= step->candidates[cell];
    }
    return digits;
}

static cell_set cells_in_units(uint32_t units) {
    cell_set cells = {0, 0};
    EACH_BIT(unit, units) {
        cells |= sudoku_unit[unit];
    }
    return cells;
}

/* No choice for its other cells goes with the digit that is removed. */
static void check_aligned(const sudoku_step *step) {
    const sudoku_deduction *d = &step->deduction;
    int cells[3] = {first_cell(d->removed_cells)}, count = 1;
    EACH_CELL(cell, d->cells ^ d->removed_cells) {
        cells[count++] = cell;
    }
    EXPECT(count == d->size);
    EACH_BIT(second, step->candidates[cells[1]]) {
        EACH_BIT(third, count == 3 ? step->candidates[cells[2]] : 1U) {
            const int digits[] = {__builtin_ctz(d->removed_digits), second, third};
            EXPECT(sudoku_find_objection(step, cells, digits, count) >= 0);
        }
    }
}

/* Its cells are still empty, and what is said of their candidates is so. */
static void check_pattern(const sudoku_step *step) {
    const sudoku_deduction *d = &step->deduction;
    EACH_CELL(cell, sudoku_pattern_of(step)) {
        EXPECT(step->candidates[cell] || d->technique <= HIDDEN_SINGLE);
    }
    if (d->technique >= DIRECT_POINTING && d->technique <= HIDDEN_SET)
        EXPECT(has_several(d->cells) &&
               !(digits_in(step, sudoku_unit[d->unit] & ~d->cells) & d->digits));
    if (d->technique >= DIRECT_HIDDEN_SET && d->technique <= NAKED_SET)
        EXPECT(count_cells(d->cells) == d->size && sudoku_bits_in[d->digits] == d->size);
    if (d->technique == NAKED_SET)
        EXPECT(digits_in(step, d->cells) == d->digits &&
               !has_any((d->cells | d->removed_cells) & ~sudoku_unit[d->unit]));
    if (d->technique == ALIGNED_SET)
        check_aligned(step);
    if (d->technique == FISH)
        EXPECT(__builtin_popcount(d->cross_lines) == d->size &&
               !(digits_in(step, cells_in_units(d->lines) & ~cells_in_units(d->cross_lines)) &
                 d->digits));
    if (d->technique == XY_WING || d->technique == XYZ_WING)
        EXPECT(digits_in(step, d->roofs) ==
               (digits_in(step, d->cells) & ~(d->technique == XY_WING ? d->digits : 0)));
}

/* ---- Steps ---- */

static void check_and_apply(const sudoku_step *step, const sudoku_grid *solution,
                            plain_position *position) {
    const sudoku_deduction *deduction = &step->deduction;
    cell_set cells = {0, 0};
    unsigned digits = 0;
    check_pattern(step);
    if (deduction->technique >= ALIGNED_SET)
        EXPECT(!plain_try(position, RUNG_HIDDEN_SINGLE, 95).rung &&
               !plain_try(position, RUNG_NAKED_SINGLE, 95).rung);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const uint16_t removed = step->removed[cell];
        EXPECT(position->candidates[cell] == step->candidates[cell]);
        EXPECT(!(removed & ~position->candidates[cell]));
        EXPECT(!(removed >> (solution->cells[cell] - 1) & 1));
        position->candidates[cell] ^= removed;
        digits |= removed;
        if (removed)
            cells |= sudoku_only[cell];
    }
    if (deduction->cell == NO_PLACEMENT) {
        EXPECT(digits && digits == deduction->removed_digits);
        EXPECT(!has_any(cells ^ deduction->removed_cells));
    } else {
        EXPECT(!digits && !position->grid.cells[deduction->cell]);
        EXPECT(deduction->digit + 1 == solution->cells[deduction->cell]);
        plain_place(position, deduction->cell, deduction->digit);
    }
    EXPECT(same_grid(step->after, &position->grid) && has_any(sudoku_pattern_of(step)));
    if (deduction->technique >= CYCLE && deduction->technique != TRIAL)
        check_chain(step);
}

/* Returns a bit for each technique that the steps use. */
static uint64_t check_steps(const puzzle *p) {
    subject = line_of(&p->clues);
    plain_position position = plain_start(&p->clues);
    sudoku_steps *steps = sudoku_open_steps(&p->clues, &p->solution, NULL, lend_from_heap, NULL);
    EXPECT(steps);
    const sudoku_step *step;
    sudoku_outcome outcome;
    uint64_t techniques = 0;
    int count = 0, highest = 0;
    while ((outcome = sudoku_next_step(steps, &step)) == SUDOKU_OK) {
        EXPECT(step->number == ++count);
        check_and_apply(step, &p->solution, &position);
        highest = step->deduction.value > highest ? step->deduction.value : highest;
        techniques |= UINT64_C(1) << step->deduction.technique;
    }
    sudoku_close_steps(steps);
    EXPECT(outcome == SUDOKU_NONE && same_grid(&position.grid, &p->solution));
    EXPECT(highest == fast_rating(p, SUDOKU_HIGHEST_RATING));
    return techniques;
}

static void steps_of_every_technique_are_sound_and_lead_to_the_solution(void) {
    generator random = {21};
    const puzzle hardest = puzzle_from(beyond_the_ladder);
    uint64_t techniques = check_steps(&hardest);
    int wanted[BAND_COUNT] = {5, 30, 60, 60, 80, 30, 15}, count = 0;
    for (int band = 0; band < BAND_COUNT; band++)
        count += wanted[band];
    for (int i = 0; i < count; i++) {
        const puzzle p = next_wanted_puzzle(&random, wanted);
        techniques |= check_steps(&p);
    }
    for (int i = 0; i < COUNT_OF(with_rare_steps); i++) {
        const puzzle p = puzzle_from(with_rare_steps[i]);
        techniques |= check_steps(&p);
    }
    EXPECT(techniques == (UINT64_C(2) << TRIAL) - 1);
}

/* ---- Stops and refusals ---- */

/* Polls, or allocations, are counted; the one with this number is the one that goes wrong. */
static long calls, failing_call, blocks_lent;

static bool stop_once_due(void *context) {
    (void)context;
    return ++calls >= failing_call;
}

static void *lend_and_count(void *old, size_t size) {
    blocks_lent += (size > 0) - (old != NULL);
    return lend_from_heap(old, size);
}

static void *refuse_once(void *old, size_t size) {
    return size > 0 && ++calls == failing_call ? NULL : lend_and_count(old, size);
}

typedef sudoku_outcome job(const puzzle *p, sudoku_lender *lend, const sudoku_stop *stop);

static sudoku_outcome rate(const puzzle *p, sudoku_lender *lend, const sudoku_stop *stop) {
    int rating;
    return sudoku_rate(&p->clues, &p->solution, SUDOKU_HIGHEST_RATING, lend, stop, &rating);
}

/* The steps before a failure must still be right. */
static sudoku_outcome take_steps(const puzzle *p, sudoku_lender *lend, const sudoku_stop *stop) {
    plain_position position = plain_start(&p->clues);
    sudoku_steps *steps = sudoku_open_steps(&p->clues, &p->solution, NULL, lend, stop);
    sudoku_outcome outcome = SUDOKU_FAILED;
    const sudoku_step *step;
    while (steps && (outcome = sudoku_next_step(steps, &step)) == SUDOKU_OK)
        check_and_apply(step, &p->solution, &position);
    sudoku_close_steps(steps);
    return outcome == SUDOKU_NONE ? SUDOKU_OK : outcome;
}

/* Lets later and later calls go wrong, until the job ends first. Returns how many did. */
static int count_failures(job *run, sudoku_outcome failure) {
    generator random = {22};
    const puzzle p = next_wanted_puzzle(&random, (int[BAND_COUNT]){[BAND_COUNT - 1] = 1});
    const sudoku_stop stop = {stop_once_due, NULL};
    const bool is_stop = failure == SUDOKU_STOPPED;
    subject = line_of(&p.clues);
    int count = 0;
    for (failing_call = 1;; failing_call += is_stop ? 1 + failing_call / 4 : 1, count++) {
        calls = 0;
        const sudoku_outcome outcome =
            is_stop ? run(&p, lend_and_count, &stop) : run(&p, refuse_once, NULL);
        EXPECT(blocks_lent == 0);
        EXPECT(outcome == (calls < failing_call ? SUDOKU_OK : failure));
        if (outcome == SUDOKU_OK)
            return count;
    }
}

static void a_stop_is_reported_whenever_it_comes(void) {
    CHECK(count_failures(rate, SUDOKU_STOPPED) >= 5);
    CHECK(count_failures(take_steps, SUDOKU_STOPPED) >= 5);
}

static void every_refused_allocation_is_reported_and_nothing_leaks(void) {
    CHECK(count_failures(rate, SUDOKU_FAILED) >= 1);
    CHECK(count_failures(take_steps, SUDOKU_FAILED) >= 3);
}

/* Each line of a file begins with a puzzle. */
static void check_file(const char *path) {
    FILE *file = fopen(path, "r");
    CHECK_ON(path, file);
    int count = 0;
    for (char line[256]; fgets(line, sizeof line, file);) {
        if (strspn(line, ".0123456789") != SUDOKU_CELLS)
            continue;
        const puzzle p = puzzle_from(line);
        check_steps(&p);
        count++;
    }
    fclose(file);
    CHECK_ON(path, count > 0);
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++)
        check_file(argv[i]);
    RUN(steps_of_every_technique_are_sound_and_lead_to_the_solution);
    RUN(a_stop_is_reported_whenever_it_comes);
    RUN(every_refused_allocation_is_reported_and_nothing_leaks);
}
