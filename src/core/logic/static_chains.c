/* Static chains follow links on the board as it stands.
 *
 * A *forcing chain* leads from a node to its opposite, which is therefore true. *Cell chains* and
 * *unit chains* lead from every member of a group to the same node, which is therefore true. Read
 * backwards, those lead from its opposite to every member being OFF, so one search finds them all.
 * Cycles have a file of their own. */
#include "core/logic/chains.h"

enum { X_CHAIN_ADDS = 1, MIXED_ADDS = 5, ANY_SIZE = 2 * MOST_CANDIDATES };

/* Tells a shortest path, found by going back through the layers. */
static void tell_shortest(solving *s, sudoku_deduction *deduction, const link_table *links,
                          chain_node start, chain_node end) {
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
    const chain_node fact = fact_of(s->chains, number);
    if (deduction->technique == CYCLE)
        sudoku_tell_cycle(s, number, deduction);
    else
        tell_shortest(s, deduction, sudoku_draw_links(s->chains, s->chains->proofs[number].links),
                      opposite(fact), fact);
}

/* Whether a proof of this value would change what the round does, or be simpler to tell. */
static bool would_matter(const solving *s, int number, int value) {
    const int known = s->chains->proofs[number].value;
    return value <= s->limit && value < known &&
           (s->links || known > s->limit || (value < s->limit && s->limit > s->rating));
}

/* What a cycle removes has a forcing chain too, of the same links, and at most this much larger.
 * And every chain is a mixed one. So those are found first, and the rest are sought only where they
 * could matter. */
enum { AROUND_A_CYCLE = 2 };

static void find_mixed_chains(solving *s, int value, candidate_set *provable, uint16_t *sizes) {
    chain_space *c = s->chains;
    const candidate_set forced = sudoku_find_forced(c);
    EACH_CANDIDATE(number, c->chunks, forced.words[w]) {
        const int most = sudoku_largest_size(s, value) + AROUND_A_CYCLE;
        const int size = sudoku_size_of_forcing_chain(c, sudoku_draw_links(c, MIXED), number, most);
        if (size > 0) {
            sudoku_note_proof(s, number,
                              (proof){value + MIXED_ADDS, size, FORCING_CHAIN, MIXED, number});
            add_candidate(provable, number);
            sizes[number] = (uint16_t)size;
        }
    }
}

static void find_with_links(solving *s, link_kind kind, int value, const candidate_set *provable,
                            const uint16_t *sizes) {
    chain_space *c = s->chains;
    const link_table *links = NULL;
    candidate_set wanted = {{{0, 0}}}, starts = {{{0, 0}}};
    EACH_CANDIDATE(number, c->chunks, provable->words[w]) {
        const chain_node fact = fact_of(c, number);
        if ((fact.is_on && kind != X_LINKS) ||
            !would_matter(s, number, value + sudoku_bonus(sizes[number] - AROUND_A_CYCLE)))
            continue;
        links = links ? links : sudoku_draw_links(c, kind);
        const int most = sudoku_largest_size(s, value) + AROUND_A_CYCLE;
        const int size =
            kind == MIXED ? sizes[number] : sudoku_size_of_forcing_chain(c, links, number, most);
        if (size > 0 && kind == X_LINKS)
            sudoku_note_proof(s, number,
                              (proof){value + X_CHAIN_ADDS, size, FORCING_CHAIN, X_LINKS, number});
        if (size == 0 || fact.is_on ||
            !would_matter(s, number, value + sudoku_bonus(size - AROUND_A_CYCLE)))
            continue;
        add_candidate(&wanted, number);
        sudoku_spread(c, links, opposite(fact), most, NULL);
        EACH_CHUNK(i, c->chunks) {
            starts.chunks[i] |= c->reach.all_on.chunks[i];
        }
    }
    if (links)
        sudoku_find_cycles(s, links, kind, value, &wanted, &starts);
}

void sudoku_find_static_chains(solving *s, int size, int value) {
    (void)size;
    if (!sudoku_map_candidates(s, false))
        return;
    candidate_set provable = {{{0, 0}}};
    uint16_t sizes[MOST_CANDIDATES];
    find_mixed_chains(s, value, &provable, sizes);
    find_with_links(s, X_LINKS, value, &provable, sizes);
    find_with_links(s, Y_LINKS, value, &provable, sizes);
    find_with_links(s, MIXED, value + MIXED_ADDS, &provable, sizes);
    sudoku_offer_proofs(s, tell_chain);
}

/* ---- Cell and unit chains ---- */

static void tell_choices(solving *s, int number, sudoku_deduction *deduction) {
    chain_space *c = s->chains;
    const int group = c->proofs[number].start;
    deduction->unit = unit_of_group(group);
    for (int i = 0; i < c->member_count[group]; i++)
        tell_shortest(s, deduction, &c->links, (chain_node){c->members[group][i], true},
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
        size += sudoku_size_of_path(c, (chain_node){c->members[group][i], false});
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
