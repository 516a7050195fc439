/* Cycles. If links lead from a node all the way round to itself, the nodes on the way are all true
 * or all false. Where one of them has a digit ON and another has it OFF, one of those two cells
 * holds it either way; so a cell that sees both does not.
 *
 * A cycle is a shortest path from an ON node to another, and back by way of one OFF node: its
 * hinge. */
#include "core/logic/chains.h"

#include <string.h>

typedef struct {
    solving *s;
    const link_table *links;
    proof proof;
    candidate_set wanted;
    int to_tell; /* a candidate, if the first cycle that removes it is sought; else -1 */
    sudoku_deduction *deduction;
    int size;
    uint16_t nodes[2 * MOST_CANDIDATES + 1]; /* ON and OFF in turn; the last is the hinge */
} cycle_search;

/* Adds the candidates that have this one's digit, and see it. */
static void add_seen(const chain_space *c, int number, candidate_set *seen) {
    const uint16_t *groups = c->candidates[number].groups;
    EACH_CHUNK(i, c->chunks) {
        seen->chunks[i] |= c->links.weak[number].chunks[i] & ~c->groups[groups[0]].chunks[i];
    }
}

static void tell(cycle_search *search) {
    search->nodes[search->size] = search->nodes[0];
    sudoku_tell_path(search->s, search->deduction, search->nodes, search->size + 1, true);
    memset(&search->wanted, 0, sizeof search->wanted);
}

static void use_cycle(cycle_search *search) {
    const chain_space *c = search->s->chains;
    candidate_set seen[2] = {{{{0, 0}}}}, removed = {{{0, 0}}};
    for (int i = 0; i < search->size; i++) {
        add_seen(c, search->nodes[i], &seen[i % 2]);
        EACH_CHUNK(k, c->chunks) {
            removed.chunks[k] |= c->groups[c->candidates[search->nodes[i]].cell].chunks[k];
        }
    }
    EACH_CHUNK(i, c->chunks) {
        removed.chunks[i] = seen[0].chunks[i] & seen[1].chunks[i] & ~removed.chunks[i];
    }
    search->proof.size = search->size;
    EACH_CANDIDATE(number, c->chunks, removed.words[w] & search->wanted.words[w]) {
        if (search->to_tell >= 0)
            tell(search);
        else
            sudoku_note_proof(search->s, number, search->proof);
    }
}

/* Goes back from the ON node in this layer by every shortest path that avoids the hinge. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as there are layers, with a small frame */
static void go_back(cycle_search *search, int layer) {
    const chain_space *c = search->s->chains;
    if (layer == 0) {
        use_cycle(search);
        return;
    }
    const candidate_set *strong = &search->links->strong[search->nodes[2 * layer]];
    EACH_CANDIDATE(off, c->chunks, strong->words[w] & c->reach.off[layer - 1].words[w]) {
        if (off == search->nodes[search->size - 1])
            continue;
        search->nodes[2 * layer - 1] = (uint16_t)off;
        const uint64_t *weak = search->links->weak[off].words,
                       *before = c->reach.on[layer - 1].words;
        for (int word = 0; word < 2 * c->chunks; word++) {
            for (uint64_t rest = weak[word] & before[word]; rest; rest &= rest - 1) {
                search->nodes[2 * layer - 2] = (uint16_t)(64 * word + __builtin_ctzll(rest));
                go_back(search, layer - 1);
            }
        }
    }
}

static void close_with_hinge(cycle_search *search, int hinge) {
    const chain_space *c = search->s->chains;
    for (int layer = 1; layer < c->reach.count; layer++) {
        search->size = 2 * layer + 2;
        if (search->to_tell >= 0
                ? search->size != c->proofs[search->to_tell].size
                : search->size > sudoku_largest_size(search->s, search->proof.value))
            continue;
        EACH_CANDIDATE(last, c->chunks,
                       search->links->weak[hinge].words[w] & c->reach.on[layer].words[w]) {
            search->nodes[search->size - 1] = (uint16_t)hinge;
            search->nodes[search->size - 2] = (uint16_t)last;
            go_back(search, layer);
        }
    }
}

static void search_from(cycle_search *search, int start, int most) {
    chain_space *c = search->s->chains;
    search->proof.start = start;
    sudoku_spread(c, search->links, (chain_node){start, true}, most, NULL);
    EACH_CANDIDATE(hinge, c->chunks, search->links->strong[start].words[w]) {
        close_with_hinge(search, hinge);
    }
}

/* Whether the nodes that `start` can reach and return from could remove a wanted candidate. */
static bool is_promising(const cycle_search *search, int start) {
    const chain_space *c = search->s->chains;
    candidate_set seen_on = {{{0, 0}}}, seen_off = {{{0, 0}}}, offs = {{{0, 0}}};
    int members = 0;
    EACH_CANDIDATE(on, c->chunks, c->reachable[start].words[w]) {
        if (!has_candidate(&c->reachable[on], start))
            continue;
        members++;
        add_seen(c, on, &seen_on);
        EACH_CHUNK(i, c->chunks) {
            offs.chunks[i] |= search->links->strong[on].chunks[i];
        }
    }
    if (members < 2)
        return false;
    EACH_CANDIDATE(off, c->chunks, offs.words[w]) {
        add_seen(c, off, &seen_off);
    }
    chunk removed = {0, 0};
    EACH_CHUNK(i, c->chunks) {
        removed |= seen_on.chunks[i] & seen_off.chunks[i] & search->wanted.chunks[i];
    }
    return removed[0] | removed[1];
}

void sudoku_find_cycles(solving *s, const link_table *links, link_kind kind, int value,
                        const candidate_set *wanted, const candidate_set *starts) {
    chain_space *c = s->chains;
    const int most = sudoku_largest_size(s, value);
    cycle_search search;
    search.s = s;
    search.links = links;
    search.proof = (proof){.value = value, .technique = CYCLE, .links = kind};
    search.wanted = *wanted;
    search.to_tell = -1;
    EACH_CANDIDATE(start, c->chunks, links->has_strong.words[w] & starts->words[w]) {
        sudoku_spread(c, links, (chain_node){start, true}, most - 1, NULL);
        EACH_CHUNK(i, c->chunks) {
            c->reachable[start].chunks[i] = c->reach.all_on.chunks[i] & starts->chunks[i];
        }
    }
    EACH_CANDIDATE(start, c->chunks, links->has_strong.words[w] & starts->words[w]) {
        if (is_promising(&search, start))
            search_from(&search, start, sudoku_largest_size(s, value) - 1);
    }
}

void sudoku_tell_cycle(solving *s, int number, sudoku_deduction *deduction) {
    const proof *found = &s->chains->proofs[number];
    cycle_search search = {.s = s,
                           .links = sudoku_draw_links(s->chains, found->links),
                           .to_tell = number,
                           .deduction = deduction};
    add_candidate(&search.wanted, number);
    search_from(&search, found->start, found->size - 1);
}

int sudoku_find_in_cycle(const sudoku_link *link, int cell, int digit, bool is_on) {
    while (link->digit != digit || link->is_on != is_on ||
           !has_cell(sudoku_peers[cell], link->cell))
        link++;
    return link->cell;
}
