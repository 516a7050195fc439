/* Turns a grid's rules into houses, peers and cages. */
#include "core/solve/ruled/ruled.h"

static cell_set join_peers(ruled_search *s, const uint16_t *members, int size) {
    cell_set cells = {0, 0};
    for (int i = 0; i < size; i++)
        cells |= sudoku_only[members[i]];
    for (int i = 0; i < size; i++)
        s->peers[members[i]] |= cells;
    return cells;
}

static void add_house(ruled_search *s, const uint16_t *members) {
    house *added = &s->houses[s->house_count];
    const uint64_t bit = 1ULL << s->house_count++;
    added->cells = join_peers(s, members, s->shape.side);
    s->due.of_kind[HOUSES] |= bit;
    for (int i = 0; i < s->shape.side; i++) {
        added->members[i] = (uint8_t)members[i];
        s->watching[members[i]].of_kind[HOUSES] |= bit;
    }
}

static void add_combination(cage *c, unsigned digits) {
    const int lane = c->combination_count++;
    c->lanes[lane / COMBINATION_LANES][lane % COMBINATION_LANES] = (uint16_t)digits;
}

/* Each way to add `size` digits up to `highest` to those chosen, so that they make up the sum. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the side
static void combine(cage *c, unsigned chosen, int highest, int size, int sum) {
    const int least_of_rest = size * (size - 1) / 2;
    for (int digit = highest < sum - least_of_rest ? highest : sum - least_of_rest;
         digit > 0 && digit >= size && size * digit - least_of_rest >= sum; digit--) {
        const unsigned with_it = chosen | 1U << (digit - 1);
        if (size > 2)
            combine(c, with_it, digit - 1, size - 1, sum - digit);
        else
            add_combination(c, with_it | 1U << (sum - digit) >> 1);
    }
}

bool sudoku_add_cage(ruled_search *s, cell_set cells, int sum) {
    watch_cells(s, FIRST_CAGES + s->cage_count / 64, s->cage_count % 64, cells);
    cage *added = &s->cages[s->cage_count++];
    *added = (cage){.cells = cells, .sum = (uint8_t)sum};
    EACH_CELL(cell, cells) {
        added->members[added->size++] = (uint8_t)cell;
    }
    combine(added, 0, s->shape.side, added->size, sum);
    return added->combination_count > 0;
}

static void add_usual_houses(ruled_search *s) {
    uint16_t members[MOST_RULED_SIDE] = {0};
    for (unit_id unit = {SUDOKU_IN_ROW, 0}; unit.kind <= SUDOKU_IN_SQUARE; unit.kind++) {
        for (unit.index = 0; unit.index < s->shape.side; unit.index++) {
            for (int place = 0; place < s->shape.side; place++)
                members[place] = (uint16_t)cell_in(s->shape, unit, place);
            add_house(s, members);
        }
    }
}

static void add_moves(ruled_search *s, sudoku_rule rule) {
    for (int cell = 0; cell < cells_in(s->shape); cell++) {
        uint16_t others[MOST_MOVES];
        for (int i = sudoku_list_moves(s->shape.rules, rule, cell, others) - 1; i >= 0; i--)
            join_peers(s, (const uint16_t[]){(uint16_t)cell, others[i]}, 2);
    }
}

bool sudoku_lay_out_rules(ruled_search *s) {
    const sudoku_rules *rules = s->shape.rules;
    s->house_count = s->cage_count = s->equation_count = 0;
    s->due = (watchers){{0}};
    memset(s->watching, 0, sizeof s->watching);
    s->all = s->caged = (cell_set){0, 0};
    memset(s->peers, 0, sizeof s->peers);
    add_usual_houses(s);
    for (const sudoku_rule_unit *unit = rules->units; unit < rules->units + rules->unit_count;
         unit++) {
        if (unit->size > s->shape.side)
            return false;
        if (unit->size == s->shape.side && s->house_count < MOST_HOUSES)
            add_house(s, members_of(rules, unit));
        const cell_set cells = join_peers(s, members_of(rules, unit), unit->size);
        if (unit->sum != NO_SUM && !sudoku_add_cage(s, cells, unit->sum))
            return false;
        s->caged |= unit->sum != NO_SUM ? cells : s->caged;
    }
    s->given_cages = s->cage_count;
    EACH_BIT(rule, rules->named) {
        if (has_moves(rules, (sudoku_rule)rule))
            add_moves(s, (sudoku_rule)rule);
    }
    for (int cell = 0; cell < cells_in(s->shape); cell++) {
        s->peers[cell] &= ~sudoku_only[cell];
        s->all |= sudoku_only[cell];
    }
    return true;
}
