/* Dynamic chains assume one node, and follow it on a copy of the board from which OFF candidates
 * are taken out, so that new strong links appear. What follows before any clash are its *results*.
 *
 *   - If it ends in a clash, its opposite is true. *Nishio* is this with one digit alone.
 *   - A result of a candidate being ON, and also of its being OFF, is true.
 *   - So is a result of every member of a group.
 *
 * A node's size counts itself and all that it rests on, which depends on the order in which nodes
 * are found. So that order is fixed, on the minlex form: docs/internals/rating.md gives it. */
#include "core/logic/chains.h"

#include <string.h>

enum { UNKNOWN, IS_OFF, IS_ON };

/* A group's tally is ONE_MEMBER for each member still on the copy, plus their numbers. So when one
 * is left, the tally names it. */
enum { ONE_MEMBER = 2048 };

/* Stands for the cause of an OFF node that is assumed. */
enum { NO_CAUSE = MOST_CANDIDATES };

enum { MOST_NEIGHBOURS = 8 + 20, ASSUMPTIONS_PER_POLL = 32 };

/* The facts among an assumption's results. */
typedef struct {
    candidate_set found;
    uint16_t *sizes;
} results;

struct dynamic_space {
    uint16_t neighbours[MOST_CANDIDATES][MOST_NEIGHBOURS + 1]; /* by weak links, in order */
    uint8_t neighbour_count[MOST_CANDIDATES];
    uint16_t first_tallies[GROUP_COUNT];
    int first_group; /* of a candidate's four: 1 leaves out its cell */

    /* Of the latest assumption. */
    uint16_t tallies[GROUP_COUNT];
    uint8_t states[MOST_CANDIDATES];
    /* OFF: the ON node before it. ON: the group that it was last in. */
    uint16_t causes[MOST_CANDIDATES];
    uint16_t ons[MOST_CANDIDATES + 1], offs[MOST_CANDIDATES + 1];
    int on_count, off_count;
    chain_node clash; /* the node whose opposite was known */
    int clash_cause;
    /* For the first `measured` of `ons`: each with all that it rests on, and how many that is. */
    int measured;
    candidate_set ancestors[MOST_CANDIDATES + 1];
    uint16_t sizes[MOST_CANDIDATES + 1];

    results of_on[MOST_CANDIDATES], of_off;
    uint16_t all_sizes[]; /* a row for each of those */
};

static dynamic_space *prepare(solving *s, int first_group) {
    chain_space *c = sudoku_map_candidates(s, true);
    if (!c)
        return NULL;
    const size_t count = (size_t)c->count; /* which only ever falls */
    if (!c->dynamic)
        c->dynamic =
            sudoku_borrow(s->lend, sizeof *c->dynamic + (count + 1) * count * sizeof(uint16_t));
    dynamic_space *d = c->dynamic;
    if (!d) {
        s->outcome = SUDOKU_FAILED;
        return NULL;
    }
    d->first_group = first_group;
    memset(d->first_tallies, 0, sizeof d->first_tallies);
    memset(&d->ancestors[NO_CAUSE], 0, sizeof *d->ancestors);
    d->sizes[NO_CAUSE] = 0;
    d->of_off.sizes = d->all_sizes + count * count;
    for (int number = 0; number < c->count; number++) {
        const uint16_t *groups = c->candidates[number].groups;
        int found = 0;
        for (int g = first_group; g < 4; g++) {
            d->first_tallies[groups[g]] =
                (uint16_t)(d->first_tallies[groups[g]] + ONE_MEMBER + number);
            for (int i = 0; i < c->member_count[groups[g]]; i++) {
                const uint16_t other = c->members[groups[g]][i];
                const bool is_new =
                    g < 2 ? other != number : c->candidates[other].groups[1] != groups[1];
                d->neighbours[number][found] = other;
                found += is_new;
            }
        }
        d->neighbour_count[number] = (uint8_t)found;
        d->of_on[number].sizes = d->all_sizes + (size_t)number * count;
    }
    return d;
}

/* ---- Following an assumption ---- */

static bool meet_clash(dynamic_space *d, chain_node derived, int cause) {
    d->clash = derived;
    d->clash_cause = cause;
    return false;
}

/* These two say false at a clash. */

static inline bool expand_on(dynamic_space *d, int number) {
    int count = d->off_count;
    for (int i = 0; i < d->neighbour_count[number]; i++) {
        const uint16_t other = d->neighbours[number][i];
        const uint8_t state = d->states[other];
        if (state == IS_ON) {
            d->off_count = count;
            return meet_clash(d, (chain_node){other, false}, number);
        }
        d->offs[count] = other;
        d->causes[other] = state == UNKNOWN ? (uint16_t)number : d->causes[other];
        d->states[other] = IS_OFF;
        count += state == UNKNOWN;
    }
    d->off_count = count;
    return true;
}

static inline bool expand_off(const chain_space *c, dynamic_space *d, int number) {
    for (int g = d->first_group; g < 4; g++) {
        const uint16_t group = c->candidates[number].groups[g];
        const int tally = d->tallies[group] = (uint16_t)(d->tallies[group] - ONE_MEMBER - number);
        const int last = tally - ONE_MEMBER;
        if (last >= ONE_MEMBER || last < 0 || d->states[last] == IS_ON)
            continue;
        if (d->states[last] == IS_OFF)
            return meet_clash(d, (chain_node){last, true}, group);
        d->states[last] = IS_ON;
        d->causes[last] = group;
        d->ons[d->on_count++] = (uint16_t)last;
    }
    return true;
}

/* Whether it ends in a clash. */
static bool assume(const chain_space *c, dynamic_space *d, chain_node assumed) {
    memcpy(d->tallies, d->first_tallies, sizeof d->tallies);
    memset(d->states, UNKNOWN, (size_t)c->count);
    d->states[assumed.candidate] = assumed.is_on ? IS_ON : IS_OFF;
    d->causes[assumed.candidate] = NO_CAUSE;
    d->ons[0] = d->offs[0] = (uint16_t)assumed.candidate;
    d->on_count = assumed.is_on;
    d->off_count = !assumed.is_on;
    d->measured = 0;
    for (int next_on = 0, next_off = 0;;) {
        if (next_on < d->on_count) {
            if (!expand_on(d, d->ons[next_on++]))
                return true;
        } else if (next_off == d->off_count) {
            return false;
        } else if (!expand_off(c, d, d->offs[next_off++])) {
            return true;
        }
    }
}

/* ---- Sizes ---- */

static int count_candidates(const candidate_set *set, int chunks) {
    chunk bytes = {0, 0};
    EACH_CHUNK(i, chunks) {
        const chunk pairs = set->chunks[i] - (set->chunks[i] >> 1 & 0x5555555555555555U);
        const chunk nibbles = (pairs & 0x3333333333333333U) + (pairs >> 2 & 0x3333333333333333U);
        bytes += (nibbles + (nibbles >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    }
    const uint64_t sums = bytes[0] + bytes[1];
    return (int)(((sums & 0x00FF00FF00FF00FFU) + (sums >> 8 & 0x00FF00FF00FF00FFU)) *
                     0x0001000100010001U >>
                 48);
}

/* All that an ON node rests on, as the last of a group. Until a clash, a candidate is one node. */
static void gather_ancestors(const chain_space *c, const dynamic_space *d, int number, int group,
                             candidate_set *set) {
    EACH_CHUNK(i, c->chunks) {
        set->chunks[i] = (chunk){0, 0};
    }
    for (int m = 0; group != NO_CAUSE && m < c->member_count[group]; m++) {
        const int parent = c->members[group][m];
        if (parent == number)
            continue;
        EACH_CHUNK(i, c->chunks) {
            set->chunks[i] |= d->ancestors[d->causes[parent]].chunks[i];
        }
        add_candidate(set, parent);
    }
}

static void measure(const chain_space *c, dynamic_space *d) {
    for (; d->measured < d->on_count; d->measured++) {
        const int number = d->ons[d->measured];
        gather_ancestors(c, d, number, d->causes[number], &d->ancestors[number]);
        add_candidate(&d->ancestors[number], number);
        d->sizes[number] = (uint16_t)count_candidates(&d->ancestors[number], c->chunks);
    }
}

static int size_of_known(const dynamic_space *d, int number) {
    return d->states[number] == IS_ON ? d->sizes[number] : d->sizes[d->causes[number]] + 1;
}

static int size_of_clash(const chain_space *c, dynamic_space *d) {
    measure(c, d);
    candidate_set ancestors;
    if (d->clash.is_on)
        gather_ancestors(c, d, d->clash.candidate, d->clash_cause, &ancestors);
    const int behind =
        d->clash.is_on ? count_candidates(&ancestors, c->chunks) : d->sizes[d->clash_cause];
    return behind + 1 + size_of_known(d, d->clash.candidate);
}

static void keep_facts(const chain_space *c, dynamic_space *d, results *kept) {
    measure(c, d);
    memset(&kept->found, 0, sizeof kept->found);
    for (int i = 0; i < d->on_count; i++) {
        kept->sizes[d->ons[i]] = d->sizes[d->ons[i]];
        add_candidate(&kept->found, d->ons[i]);
    }
    candidate_set offs = {{{0, 0}}};
    for (int i = 0; i < d->off_count; i++) {
        kept->sizes[d->offs[i]] = (uint16_t)(d->sizes[d->causes[d->offs[i]]] + 1);
        add_candidate(&offs, d->offs[i]);
    }
    EACH_CHUNK(i, c->chunks) {
        kept->found.chunks[i] = (kept->found.chunks[i] & c->answers.chunks[i]) |
                                (offs.chunks[i] & ~c->answers.chunks[i]);
    }
}

/* ---- Telling ---- */

static void tell_off(solving *s, sudoku_deduction *deduction, int number) {
    const int cause = s->chains->dynamic->causes[number];
    if (cause == NO_CAUSE)
        sudoku_tell_assumption(s, deduction, (chain_node){number, false}, false);
    else
        sudoku_tell_off(s, deduction, number, cause);
}

static void tell_on(solving *s, sudoku_deduction *deduction, int number, int group) {
    const chain_space *c = s->chains;
    for (int i = 0; i < c->member_count[group]; i++) {
        if (c->members[group][i] != number)
            tell_off(s, deduction, c->members[group][i]);
    }
    sudoku_tell_on(s, deduction, number, group);
}

/* Tells how the assumption leads to a candidate's node, or with -1 to its clash. */
static void tell_branch(solving *s, sudoku_deduction *deduction, chain_node assumed, int end) {
    const chain_space *c = s->chains;
    dynamic_space *d = c->dynamic;
    assume(c, d, assumed);
    measure(c, d);
    const int known = end < 0 ? d->clash.candidate : end;
    candidate_set needed = d->ancestors[d->states[known] == IS_ON ? known : d->causes[known]],
                  more = needed;
    if (end < 0 && d->clash.is_on)
        gather_ancestors(c, d, known, d->clash_cause, &more);
    else if (end < 0)
        more = d->ancestors[d->clash_cause];
    sudoku_tell_assumption(s, deduction, assumed, true);
    for (int i = assumed.is_on; i < d->on_count; i++) {
        if (has_candidate(&needed, d->ons[i]) || has_candidate(&more, d->ons[i]))
            tell_on(s, deduction, d->ons[i], d->causes[d->ons[i]]);
    }
    if (end < 0 && d->clash.is_on)
        tell_on(s, deduction, known, d->clash_cause);
    if (end < 0 && !d->clash.is_on)
        sudoku_tell_off(s, deduction, known, d->clash_cause);
    else if (d->states[known] == IS_OFF && known != assumed.candidate)
        tell_off(s, deduction, known);
}

static void tell(solving *s, int number, sudoku_deduction *deduction) {
    const chain_space *c = s->chains;
    const int start = c->proofs[number].start;
    if (deduction->technique == DYNAMIC_CHOICES) {
        deduction->unit = unit_of_group(start);
        for (int i = 0; i < c->member_count[start]; i++)
            tell_branch(s, deduction, (chain_node){c->members[start][i], true}, number);
    } else if (deduction->technique == DYNAMIC_EITHER_WAY) {
        tell_branch(s, deduction, (chain_node){start, true}, number);
        tell_branch(s, deduction, (chain_node){start, false}, number);
    } else {
        tell_branch(s, deduction, opposite(fact_of(c, number)), -1);
    }
}

/* ---- The techniques ---- */

void sudoku_find_nishio(solving *s, int size, int value) {
    (void)size;
    dynamic_space *d = prepare(s, 1);
    if (!d)
        return;
    const chain_space *c = s->chains;
    candidate_set harmless = {{{0, 0}}};
    for (int number = 0; number < c->count; number++) {
        const chain_node fact = fact_of(c, number);
        if (!(changed_digits(s) >> c->candidates[number].digit & 1) ||
            (!fact.is_on && has_candidate(&harmless, number)))
            continue;
        if (assume(c, d, opposite(fact))) {
            sudoku_note_proof(
                s, number,
                (proof){.value = value, .size = size_of_clash(c, d), .technique = NISHIO});
            continue;
        }
        for (int i = 0; i < d->on_count; i++) /* none of those can lead to a clash either */
            add_candidate(&harmless, d->ons[i]);
    }
    sudoku_offer_proofs(s, tell);
}

/* Notes the facts that are results of all the branches. */
static void note_shared(solving *s, proof shared, const results *const *branches, int count) {
    const chain_space *c = s->chains;
    candidate_set found = branches[0]->found;
    for (int b = 1; b < count; b++) {
        EACH_CHUNK(i, c->chunks) {
            found.chunks[i] &= branches[b]->found.chunks[i];
        }
    }
    const int most = sudoku_largest_size(s, shared.value);
    EACH_CANDIDATE(number, c->chunks, found.words[w]) {
        shared.size = 0;
        for (int b = 0; b < count; b++)
            shared.size += branches[b]->sizes[number];
        const proof *best = &c->proofs[number];
        if (shared.size <= most && (best->value > ANY_VALUE || shared.size < best->size))
            sudoku_note_proof(s, number, shared);
    }
}

static void try_assumption(solving *s, int value, chain_node assumed, results *kept) {
    const chain_space *c = s->chains;
    dynamic_space *d = c->dynamic;
    if (assume(c, d, assumed))
        sudoku_note_proof(
            s, assumed.candidate,
            (proof){.value = value, .size = size_of_clash(c, d), .technique = DYNAMIC_CLASH});
    keep_facts(c, d, kept);
}

void sudoku_find_dynamic_chains(solving *s, int size, int value) {
    (void)size;
    dynamic_space *d = prepare(s, 0);
    if (!d)
        return;
    const chain_space *c = s->chains;
    for (int number = 0; number < c->count; number++) {
        if (number % ASSUMPTIONS_PER_POLL == 0 && !may_go_on(s))
            return;
        const bool is_one_of_many = c->member_count[c->candidates[number].cell] > 2;
        try_assumption(s, value, (chain_node){number, true}, &d->of_on[number]);
        if (is_one_of_many || fact_of(c, number).is_on)
            try_assumption(s, value, (chain_node){number, false}, &d->of_off);
        if (is_one_of_many)
            note_shared(s,
                        (proof){.value = value, .technique = DYNAMIC_EITHER_WAY, .start = number},
                        (const results *[]){&d->of_on[number], &d->of_off}, 2);
    }
    for (int group = 0; group < GROUP_COUNT; group++) {
        const results *branches[9];
        for (int i = 0; i < c->member_count[group]; i++)
            branches[i] = &d->of_on[c->members[group][i]];
        if (c->member_count[group] > 0)
            note_shared(s, (proof){.value = value, .technique = DYNAMIC_CHOICES, .start = group},
                        branches, c->member_count[group]);
    }
    sudoku_offer_proofs(s, tell);
}
