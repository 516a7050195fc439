/* Static chains follow links on the board as it stands.
 *
 * A *forcing chain* leads from a node to its opposite, which is therefore true. *Cell chains* and
 * *unit chains* lead from every member of a group to the same node, which is therefore true. Read
 * backwards, those lead from its opposite to every member being OFF, so one search finds them all.
 * Cycles have a file of their own. */
#include "core/logic/chains.h"

#include <string.h>

enum { X_CHAIN_ADDS = 1, MIXED_ADDS = 5, ANY_SIZE = 2 * MOST_CANDIDATES };

/* Tells a shortest path, found by going back through the layers. */
static void tell_shortest(solving *s, sudoku_deduction *deduction, const link_table *links,
                          node start, node end) {
    chain_space *c = s->chains;
    uint16_t path[ANY_SIZE];
    const int size = sudoku_spread(c, links, start, ANY_SIZE, &end);
    for (int i = size - 1, layer = c->reach.count - 1; i >= 0; i--) {
        path[i] = (uint16_t)end.candidate;
        layer -= end.is_on;
        const candidate_set *linked = end.is_on ? &links->strong[path[i]] : &links->weak[path[i]];
        if (i > 0) {
            const candidate_set *before = end.is_on ? &c->reach.off[layer] : &c->reach.on[layer];
            EACH_CANDIDATE(previous, c->chunks, linked->words[w] & before->words[w]) {
                end.candidate = previous;
            }
        }
        end.is_on = !end.is_on;
    }
    sudoku_tell_path(s, deduction, path, size, start.is_on);
}

/* ---- Forcing chains and cycles ---- */

static void tell_chain(solving *s, int number, sudoku_deduction *deduction) {
    const node fact = fact_of(s->chains, number);
    if (deduction->technique == CYCLE)
        sudoku_tell_cycle(s, number, deduction);
    else
        tell_shortest(s, deduction, sudoku_draw_links(s->chains, s->chains->proofs[number].links),
                      opposite(fact), fact);
}

/* Every other deduction here has a mixed forcing chain too, if perhaps a dearer one. So those are
 * found at any size, and the rest are sought only where they would matter. */
static bool find_mixed_chains(solving *s, int value, candidate_set *wanted) {
    chain_space *c = s->chains;
    const link_table *links = sudoku_draw_links(c, MIXED);
    candidate_set harmless = {{{0, 0}}};
    bool wants_any = false;
    memset(wanted, 0, sizeof *wanted);
    for (int number = 0; number < c->count; number++) {
        const node fact = fact_of(c, number);
        if (fact.is_on ? !has_candidate(&links->has_strong, number)
                       : has_candidate(&harmless, number))
            continue;
        const int size = sudoku_spread(c, links, opposite(fact), ANY_SIZE, &fact);
        if (size == 0) { /* so whatever it turns ON leads to no contradiction either */
            EACH_CHUNK(i, c->chunks) {
                harmless.chunks[i] |= c->reach.all_on.chunks[i];
            }
            continue;
        }
        sudoku_note_proof(s, number, (proof){value, size, FORCING_CHAIN, MIXED, number});
        if (c->proofs[number].value > s->rating || s->links) {
            add_candidate(wanted, number);
            wants_any = true;
        }
    }
    return wants_any;
}

void sudoku_find_static_chains(solving *s, int size, int value) {
    chain_space *c = sudoku_map_candidates(s, false);
    candidate_set wanted;
    if (!c)
        return;
    if (find_mixed_chains(s, value + MIXED_ADDS, &wanted)) {
        const link_table *links = sudoku_draw_links(c, X_LINKS);
        EACH_CANDIDATE(number, c->chunks, wanted.words[w]) {
            const node fact = fact_of(c, number);
            size = sudoku_spread(c, links, opposite(fact),
                                 sudoku_largest_size(s, value + X_CHAIN_ADDS), &fact);
            if (size > 0)
                sudoku_note_proof(
                    s, number, (proof){value + X_CHAIN_ADDS, size, FORCING_CHAIN, X_LINKS, number});
        }
        sudoku_find_cycles(s, links, X_LINKS, value, &wanted);
        sudoku_find_cycles(s, sudoku_draw_links(c, Y_LINKS), Y_LINKS, value, &wanted);
        sudoku_find_cycles(s, &c->links, MIXED, value + MIXED_ADDS, &wanted);
    }
    sudoku_offer_proofs(s, tell_chain);
}

/* ---- Cell and unit chains ---- */

static void tell_choices(solving *s, int number, sudoku_deduction *deduction) {
    chain_space *c = s->chains;
    const int group = c->proofs[number].start;
    deduction->unit = unit_of_group(group);
    for (int i = 0; i < c->member_count[group]; i++)
        tell_shortest(s, deduction, &c->links, (node){c->members[group][i], true},
                      fact_of(c, number));
}

static void try_group(solving *s, int value, int number, int group) {
    const chain_space *c = s->chains;
    chunk unreached = {0, 0};
    EACH_CHUNK(i, c->chunks) {
        unreached |= c->groups[group].chunks[i] & ~c->reach.all_off.chunks[i];
    }
    const bool is_cell = group < SUDOKU_CELLS;
    if ((unreached[0] | unreached[1]) || c->member_count[group] < (is_cell ? 3 : 2))
        return;
    int size = 0;
    for (int i = 0; i < c->member_count[group]; i++)
        size += sudoku_size_of_path(c, (node){c->members[group][i], false});
    sudoku_note_proof(s, number,
                      (proof){value, size, is_cell ? CELL_CHAINS : UNIT_CHAINS, MIXED, group});
}

void sudoku_find_choice_chains(solving *s, int size, int value) {
    (void)size;
    chain_space *c = sudoku_map_candidates(s, false);
    if (!c)
        return;
    const link_table *links = sudoku_draw_links(c, MIXED);
    for (int number = 0; number < c->count; number++) {
        sudoku_spread(c, links, opposite(fact_of(c, number)), sudoku_largest_size(s, value), NULL);
        /* Every group has an answer, so it is enough to look at the groups of those. */
        EACH_CANDIDATE(answer, c->chunks, c->reach.all_off.words[w] & c->answers.words[w]) {
            for (int i = 0; i < 4; i++)
                try_group(s, value, number, c->candidates[answer].groups[i]);
        }
    }
    sudoku_offer_proofs(s, tell_choices);
}
