/* A variant's rules, for the search that learns. Cells that must differ strike each other's digits
 * as those of a group do. A cage strikes the digits that are part of no way to make its sum, and
 * gives for its reason all that its cells have lost. */
#include "core/solve/sized/learner.h"

enum {
    NO_BLANK = UINT16_MAX,
    MOST_STEPS = 2000,     /* in seeking the ways to fill a cage; with more, it strikes nothing */
    MOST_LEFT_IN_UNIT = 5, /* cells outside its cages, whose sum is then worth a cage of its own */
};

static void number_blanks(const sudoku_learner *s, uint16_t *blank_at) {
    memset(blank_at, 0xFF, (size_t)cells_in(s->clues.shape) * sizeof *blank_at);
    for (int i = 0; i < s->blank_count; i++)
        blank_at[s->blanks[i].cell] = (uint16_t)i;
}

/* ---- Cells that differ ---- */

static void keep_apart(sudoku_learner *s, const uint16_t *blank_at, const uint16_t *cells,
                       int count) {
    uint32_t clues = 0;
    blank_set blanks = {{0}};
    for (int i = 0; i < count; i++) {
        const uint32_t clue = 1U << s->clues.cells[cells[i]] >> 1;
        s->exhausted |= (clues & clue) != 0;
        clues |= clue;
        if (!clue)
            blanks.words[blank_at[cells[i]] / 64] |= 1ULL << blank_at[cells[i]] % 64;
    }
    for (int i = 0; i < count; i++) {
        const int number = blank_at[cells[i]];
        if (number == NO_BLANK)
            continue;
        s->blanks[number].digits &= ~clues;
        for (int word = 0; word < BLANK_WORDS; word++)
            s->rivals[number].words[word] |= blanks.words[word];
        s->rivals[number].words[number / 64] &= ~(1ULL << number % 64);
    }
}

void sudoku_narrow_by_rules(sudoku_learner *s) {
    const sudoku_rules *rules = s->clues.shape.rules;
    uint16_t blank_at[SUDOKU_MOST_CELLS], others[MOST_MOVES];
    number_blanks(s, blank_at);
    memset(s->rivals, 0, (size_t)s->blank_count * sizeof *s->rivals);
    for (const sudoku_rule_unit *unit = rules->units; unit < rules->units + rules->unit_count;
         unit++) {
        s->exhausted |= unit->size > rules->shape.side;
        keep_apart(s, blank_at, members_of(rules, unit), unit->size);
    }
    for (int cell = 0; cell < cells_in(rules->shape); cell++) {
        const uint32_t allowed = sudoku_allowed_at(rules, cell);
        if (blank_at[cell] == NO_BLANK)
            s->exhausted |= !(allowed >> s->clues.cells[cell] & 1);
        else
            s->blanks[blank_at[cell]].digits &= allowed >> 1;
        EACH_BIT(rule, rules->named) {
            for (int i = sudoku_list_moves(rules, (sudoku_rule)rule, cell, others) - 1; i >= 0; i--)
                keep_apart(s, blank_at, (const uint16_t[]){(uint16_t)cell, others[i]}, 2);
        }
    }
}

literal_run sudoku_strike_by_rules(sudoku_learner *s, int variable) {
    const int number = s->seatings[variable].groups[IN_CELL];
    uint32_t digits = s->blanks[number].digits;
    for (int place = s->seatings[variable].places[IN_CELL]; place > 0; place--)
        digits &= digits - 1;
    const int digit = __builtin_ctz(digits);
    for (int word = 0; word * 64 < s->blank_count; word++) {
        for (uint64_t left = s->rivals[number].words[word]; left; left &= left - 1) {
            const blank *other = &s->blanks[word * 64 + __builtin_ctzll(left)];
            const literal rival = placed(variable_for(other, digit));
            const literal_run clash = other->digits >> digit & 1 && s->values[rival] != FAILS
                                          ? strike_rival(s, variable, rival)
                                          : NO_LITERALS;
            if (clash.size)
                return clash;
        }
    }
    return NO_LITERALS;
}

/* ---- Sums ---- */

typedef struct {
    int size, steps;
    uint32_t offered[SUDOKU_MOST_SIDE], used[SUDOKU_MOST_SIDE];
    int least[SUDOKU_MOST_SIDE + 1], most[SUDOKU_MOST_SIDE + 1]; /* of the cells from each on */
} cage_filling;

/* Notes the digits of each way to fill the cells from `first` on, and says whether there is one. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the side
static bool fill(cage_filling *f, int first, uint32_t taken, int sum) {
    if (sum < f->least[first] || sum > f->most[first] || ++f->steps > MOST_STEPS)
        return false;
    bool has_a_way = first == f->size;
    EACH_BIT(digit, has_a_way ? 0 : f->offered[first] & ~taken) {
        if (fill(f, first + 1, taken | 1U << digit, sum - digit - 1)) {
            f->used[first] |= 1U << digit;
            has_a_way = true;
        }
    }
    return has_a_way;
}

/* Gives the cage's struck candidates, on top of the stack of reasons. */
static literal_run look_at_cage(sudoku_learner *s, const blank_cage *cage, cage_filling *f) {
    literal_run lost = {s->reasons_used, 0};
    *f = (cage_filling){.size = cage->size};
    for (int i = cage->size - 1; i >= 0; i--) {
        const blank *b = &s->blanks[cage->blanks[i]];
        int variable = b->first_variable;
        EACH_BIT(digit, b->digits) {
            if (s->values[placed(variable)] == FAILS)
                s->store[lost.start + lost.size++] = placed(variable);
            else
                f->offered[i] |= 1U << digit;
            variable++;
        }
        f->least[i] = f->least[i + 1] + __builtin_ctz(f->offered[i] | 1U << 30) + 1;
        f->most[i] = f->most[i + 1] + 32 - __builtin_clz(f->offered[i] | 1);
    }
    return lost;
}

/* False at a dead end, for which it sets the reason. The stack always has room for one more; a
 * cage that would use that up strikes nothing. */
static bool narrow_cage(sudoku_learner *s, const blank_cage *cage, literal_run *reason) {
    cage_filling f;
    *reason = look_at_cage(s, cage, &f);
    const bool has_a_way = fill(&f, 0, 0, cage->sum);
    s->work += (uint32_t)f.steps / 4 + reason->size;
    if (f.steps > MOST_STEPS || !has_a_way)
        return f.steps > MOST_STEPS;
    const int before = s->trail_size;
    for (int i = 0; i < cage->size && reason->start + 2 * SUDOKU_MOST_CELLS < s->first_clause;
         i++) {
        EACH_BIT(digit, f.offered[i] & ~f.used[i]) {
            strike(s, variable_for(&s->blanks[cage->blanks[i]], digit), *reason);
        }
    }
    s->reasons_used += s->trail_size > before ? reason->size : 0;
    return true;
}

literal_run sudoku_strike_by_sums(sudoku_learner *s) {
    bool has_lost[SUDOKU_MOST_CELLS];
    memset(has_lost, 0, (size_t)s->blank_count);
    for (; s->cages_seen < s->trail_size; s->cages_seen++) {
        const literal l = s->trail[s->cages_seen];
        has_lost[s->seatings[variable_of(l)].groups[IN_CELL]] |= is_strike(l);
    }
    s->work += (uint32_t)s->cage_count;
    for (const blank_cage *cage = s->cages; cage < s->cages + s->cage_count; cage++) {
        bool has_changed = false;
        for (int i = 0; i < cage->size; i++)
            has_changed |= has_lost[cage->blanks[i]];
        literal_run reason;
        if (has_changed && !narrow_cage(s, cage, &reason))
            return reason;
    }
    return NO_LITERALS;
}

/* ---- Starting ---- */

static void add_cage(sudoku_learner *s, const uint16_t *blank_at, const uint16_t *cells, int count,
                     int sum) {
    blank_cage *added = &s->cages[s->cage_count++];
    *added = (blank_cage){.sum = sum};
    for (int i = 0; i < count; i++) {
        added->sum -= s->clues.cells[cells[i]];
        if (blank_at[cells[i]] != NO_BLANK)
            added->blanks[added->size++] = blank_at[cells[i]];
    }
    s->exhausted |= !narrow_cage(s, added, &(literal_run){0});
}

/* The cells of a row, column or square that no cage within it holds have a known sum. */
static void add_rest_of_unit(sudoku_learner *s, const uint16_t *blank_at, unit_id unit) {
    const sudoku_shape shape = s->clues.shape;
    bool is_caged[SUDOKU_MOST_CELLS] = {0};
    int sum = shape.side * (shape.side + 1) / 2, count = 0;
    for (int i = 0; i < shape.rules->unit_count; i++) {
        const sudoku_rule_unit *cage = &shape.rules->units[i];
        const uint16_t *cells = members_of(shape.rules, cage);
        bool is_within = cage->sum != NO_SUM;
        for (int j = 0; j < cage->size && is_within; j++)
            is_within = unit_around(shape, unit.kind, cells[j]).index == unit.index;
        for (int j = 0; j < cage->size && is_within; j++)
            is_caged[cells[j]] = true;
        sum -= is_within ? cage->sum : 0;
    }
    uint16_t rest[SUDOKU_MOST_SIDE];
    for (int place = 0; place < shape.side; place++) {
        rest[count] = (uint16_t)cell_in(shape, unit, place);
        count += !is_caged[rest[count]];
    }
    if (count <= MOST_LEFT_IN_UNIT)
        add_cage(s, blank_at, rest, count, sum);
}

/* A unit as large as a row has each digit somewhere. That follows from the rest, so it is a clause
 * like any other, though of the best rank. */
static void add_places(sudoku_learner *s, const uint16_t *blank_at, const uint16_t *cells) {
    for (int digit = 0; digit < s->clues.shape.side; digit++) {
        literal places[SUDOKU_MOST_SIDE];
        int count = 0;
        bool is_given = false;
        for (int i = 0; i < s->clues.shape.side; i++) {
            is_given |= s->clues.cells[cells[i]] == digit + 1;
            if (blank_at[cells[i]] != NO_BLANK && s->blanks[blank_at[cells[i]]].digits >> digit & 1)
                places[count++] = placed(variable_for(&s->blanks[blank_at[cells[i]]], digit));
        }
        s->exhausted |= !is_given && count == 0;
        if (count > 1 && !sudoku_is_crowded(s))
            sudoku_add_clause(s, places, count, 0);
        else if (count == 1 && s->values[places[0]] == UNKNOWN)
            assign(s, places[0], NO_LITERALS);
    }
}

void sudoku_add_rules(sudoku_learner *s) {
    const sudoku_rules *rules = s->clues.shape.rules;
    const sudoku_rule_unit *const end = rules->units + rules->unit_count;
    const int side = rules->shape.side;
    uint16_t blank_at[SUDOKU_MOST_CELLS];
    number_blanks(s, blank_at);
    for (const sudoku_rule_unit *unit = rules->units; unit < end; unit++) {
        if (unit->sum != NO_SUM)
            add_cage(s, blank_at, members_of(rules, unit), unit->size, unit->sum);
    }
    for (int i = 0; i < SUDOKU_USUAL_KINDS * side && has_rule(rules, RULE_KILLER); i++)
        add_rest_of_unit(s, blank_at, (unit_id){(unit_kind)(i / side), i % side});
    for (const sudoku_rule_unit *unit = rules->units; unit < end; unit++) {
        if (unit->size == side)
            add_places(s, blank_at, members_of(rules, unit));
    }
}
