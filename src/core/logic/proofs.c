/* Keeps the simplest proof of each candidate's fact, and turns proofs into deductions. */
#include "core/logic/chains.h"

/* The sizes at which the bonus ends: 2 more than 4, 6, 8, 12, 16, 24, ... */
static int size_for_bonus(int bonus) {
    enum { LARGEST_BONUS = 24 }; /* no chain is that long */
    bonus = bonus < LARGEST_BONUS ? bonus : LARGEST_BONUS;
    return ((bonus % 2 ? 6 : 4) << bonus / 2) + 2;
}

int sudoku_bonus(int size) {
    int bonus = 0;
    while (size > size_for_bonus(bonus))
        bonus++;
    return bonus;
}

int sudoku_largest_size(const solving *s, int base_value) {
    return s->limit < base_value ? 0 : size_for_bonus(s->limit - base_value);
}

void sudoku_note_proof(solving *s, int number, proof found) {
    proof *best = &s->chains->proofs[number];
    found.value += sudoku_bonus(found.size);
    if (found.value < best->value || (found.value == best->value && found.size < best->size))
        *best = found;
    sudoku_lower_limit(s, found.value);
}

void sudoku_offer_proofs(solving *s, proof_teller *tell) {
    const chain_space *c = s->chains;
    for (int number = 0; number < c->count && s->outcome == SUDOKU_OK; number++) {
        const proof *best = &c->proofs[number];
        if (best->value > s->limit)
            continue;
        const candidate *proved = &c->candidates[number];
        sudoku_deduction deduction = {.technique = best->technique,
                                      .value = best->value,
                                      .size = best->size,
                                      .removed_cells = sudoku_only[proved->cell]};
        if (s->links && may_go_on(s))
            tell(s, number, &deduction);
        if (fact_of(c, number).is_on)
            sudoku_offer_placement(s, &deduction, proved->cell, proved->digit);
        else
            sudoku_offer_removal(s, &deduction, deduction.removed_cells, 1U << proved->digit);
    }
}

/* ---- Telling ---- */

static sudoku_link link_for(const solving *s, chain_node n) {
    const candidate *about = &s->chains->candidates[n.candidate];
    return (sudoku_link){
        .cell = about->cell, .digit = about->digit, .is_on = n.is_on, .unit = NO_UNIT};
}

void sudoku_tell_assumption(solving *s, sudoku_deduction *deduction, chain_node assumed,
                            bool begins_branch) {
    sudoku_link link = link_for(s, assumed);
    link.is_assumed = true;
    link.begins_branch = begins_branch;
    sudoku_add_link(s, deduction, link);
}

void sudoku_tell_off(solving *s, sudoku_deduction *deduction, int number, int cause) {
    sudoku_link link = link_for(s, (chain_node){number, false});
    link.cause = s->chains->candidates[cause].cell;
    link.cause_digit = s->chains->candidates[cause].digit;
    sudoku_add_link(s, deduction, link);
}

void sudoku_tell_on(solving *s, sudoku_deduction *deduction, int number, int group) {
    sudoku_link link = link_for(s, (chain_node){number, true});
    link.unit = (int8_t)unit_of_group(group);
    sudoku_add_link(s, deduction, link);
}

/* The group of two that joins them. */
static int strong_group(const chain_space *c, int from, int to) {
    const uint16_t *group = c->candidates[to].groups;
    while (c->member_count[*group] != 2 || !has_candidate(&c->groups[*group], from))
        group++;
    return *group;
}

void sudoku_tell_path(solving *s, sudoku_deduction *deduction, const uint16_t *path, int size,
                      bool starts_on) {
    sudoku_tell_assumption(s, deduction, (chain_node){path[0], starts_on}, true);
    if (!starts_on && size > 1)
        sudoku_tell_assumption(s, deduction, (chain_node){path[0], false}, false);
    for (int i = 1; i < size; i++) {
        if (starts_on == (i % 2 == 0))
            sudoku_tell_on(s, deduction, path[i], strong_group(s->chains, path[i - 1], path[i]));
        else
            sudoku_tell_off(s, deduction, path[i], path[i - 1]);
    }
}
