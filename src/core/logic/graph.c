/* Numbers the candidates, draws the links between them, and follows those a layer at a time. */
#include "core/logic/chains.h"

#include <string.h>

void sudoku_end_solving(solving *s) {
    if (s->chains)
        sudoku_give_back(s->lend, s->chains->dynamic);
    sudoku_give_back(s->lend, s->chains);
}

static bool borrow_space(solving *s) {
    s->chains = sudoku_borrow(s->lend, sizeof *s->chains);
    if (!s->chains) {
        s->outcome = SUDOKU_FAILED;
        return false;
    }
    s->chains->order = (sudoku_disguise){.shape = SUDOKU_CLASSIC,
                                         .rows = {0, 1, 2, 3, 4, 5, 6, 7, 8},
                                         .columns = {0, 1, 2, 3, 4, 5, 6, 7, 8},
                                         .names = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}};
    s->chains->is_minlex = false;
    memset(s->chains->members, 0, sizeof s->chains->members); /* some are read in vain */
    memset(s->chains->answer_of, 0, sizeof s->chains->answer_of);
    s->chains->mapped_round = 0;
    s->chains->dynamic = NULL;
    return true;
}

static void add_to_map(chain_space *c, const board *b, int cell, int digit) {
    const uint8_t *units = sudoku_home[cell].unit;
    const int number = c->count++, turn = c->order.is_transposed;
    const int groups[] = {cell, SUDOKU_CELLS + 9 * units[0] + digit,
                          SUDOKU_CELLS + 9 * units[1 + turn] + digit,
                          SUDOKU_CELLS + 9 * units[2 - turn] + digit};
    candidate *added = &c->candidates[number];
    added->cell = (uint8_t)cell;
    added->digit = (uint8_t)digit;
    for (int i = 0; i < 4; i++) {
        added->groups[i] = (uint16_t)groups[i];
        c->members[groups[i]][c->member_count[groups[i]]++] = (uint16_t)number;
        c->answer_of[groups[i]] =
            b->answers[cell] == digit ? (uint16_t)number : c->answer_of[groups[i]];
    }
    c->answers.words[number / 64] |= (uint64_t)(b->answers[cell] == digit) << number % 64;
    c->others.words[number / 64] |= (uint64_t)(b->answers[cell] != digit) << number % 64;
    c->proofs[number].value = ANY_VALUE + 1;
}

chain_space *sudoku_map_candidates(solving *s, bool in_minlex_order) {
    if (!may_go_on(s) || (!s->chains && !borrow_space(s)))
        return NULL;
    chain_space *c = s->chains;
    if (in_minlex_order && !c->is_minlex) {
        c->order = sudoku_minlex_disguise(&s->puzzle);
        c->is_minlex = true;
    } else if (c->mapped_round == s->round) {
        return c; /* an earlier rung has found nothing, and left no proof */
    }
    int digit_named[9];
    for (int digit = 0; digit < 9; digit++)
        digit_named[c->order.names[digit + 1] - 1] = digit;
    c->mapped_round = s->round;
    c->has_links = false;
    c->count = 0;
    memset(c->member_count, 0, sizeof c->member_count);
    memset(&c->answers, 0, sizeof c->answers);
    memset(&c->others, 0, sizeof c->others);
    for (int i = 0; i < SUDOKU_CELLS; i++) {
        const int cell = sudoku_source_cell(&c->order, i);
        unsigned names = 0;
        EACH_BIT(digit, s->board.candidates[cell]) {
            names |= 1U << c->order.names[digit + 1];
        }
        EACH_BIT(name, names >> 1) {
            add_to_map(c, &s->board, cell, digit_named[name]);
        }
    }
    c->chunks = (c->count + 127) / 128;
    return c;
}

/* The loops over chunks are worth unrolling, so each of these is compiled for the usual counts. */
#define INLINE static inline __attribute__((always_inline))
#define FOR_CHUNKS(c, function, ...)                                                               \
    ((c)->chunks == 1   ? function(1, __VA_ARGS__)                                                 \
     : (c)->chunks == 2 ? function(2, __VA_ARGS__)                                                 \
                        : function((c)->chunks, __VA_ARGS__))

INLINE void fill_groups(int chunks, chain_space *c) {
    for (int group = 0; group < GROUP_COUNT; group++) {
        EACH_CHUNK(i, chunks) {
            c->groups[group].chunks[i] = (chunk){0, 0};
        }
    }
    for (int number = 0; number < c->count; number++) {
        for (int i = 0; i < 4; i++)
            add_candidate(&c->groups[c->candidates[number].groups[i]], number);
    }
}

INLINE void draw(int chunks, const chain_space *c, link_kind kind, link_table *links) {
    memset(&links->has_strong, 0, sizeof links->has_strong);
    for (int number = 0; number < c->count; number++) {
        const uint16_t *groups = c->candidates[number].groups;
        uint64_t is_weak[4], is_strong[4], has_strong = 0;
        for (int g = 0; g < 4; g++) {
            is_weak[g] = -(uint64_t)(g > 0 || kind != X_LINKS);
            is_strong[g] = is_weak[g] & -(uint64_t)(c->member_count[groups[g]] == 2 &&
                                                    (g == 0 || kind != Y_LINKS));
            has_strong |= is_strong[g];
        }
        EACH_CHUNK(i, chunks) {
            const chunk self = c->groups[groups[0]].chunks[i] & c->groups[groups[1]].chunks[i];
            chunk weak = {0, 0}, strong = {0, 0};
            for (int g = 0; g < 4; g++) {
                weak |= c->groups[groups[g]].chunks[i] & is_weak[g];
                strong |= c->groups[groups[g]].chunks[i] & is_strong[g];
            }
            links->weak[number].chunks[i] = weak & ~self;
            links->strong[number].chunks[i] = strong & ~self;
        }
        links->has_strong.words[number / 64] |= (has_strong & 1) << number % 64;
    }
    EACH_CHUNK(i, chunks) {
        links->strong_answers.chunks[i] = links->has_strong.chunks[i] & c->answers.chunks[i];
    }
}

const link_table *sudoku_draw_links(chain_space *c, link_kind kind) {
    if (!c->has_links) {
        FOR_CHUNKS(c, fill_groups, c);
        FOR_CHUNKS(c, draw, c, MIXED, &c->links);
        c->has_links = true;
    }
    if (kind == MIXED)
        return &c->links;
    FOR_CHUNKS(c, draw, c, kind, &c->other_links);
    return &c->other_links;
}

/* Sets `to` to what the links give from the candidates in both `from` and `among`, less what is in
 * `all`, and adds it to that. False if it is empty. */
INLINE bool follow(int chunks, const candidate_set *links, const candidate_set *from,
                   const candidate_set *among, candidate_set *to, candidate_set *all) {
    chunk reached[MOST_CHUNKS] = {{0, 0}}, any = {0, 0};
    EACH_CANDIDATE(number, chunks, from->words[w] & among->words[w]) {
        EACH_CHUNK(i, chunks) {
            reached[i] |= links[number].chunks[i];
        }
    }
    EACH_CHUNK(i, chunks) {
        any |= to->chunks[i] = reached[i] & ~all->chunks[i];
        all->chunks[i] |= reached[i];
    }
    return any[0] | any[1];
}

INLINE int spread(int chunks, layers *r, const link_table *links, int most, const chain_node *goal,
                  const candidate_set *only_on) {
    const chain_node start = r->start;
    EACH_CHUNK(i, chunks) {
        r->on[0].chunks[i] = r->off[0].chunks[i] = r->all_on.chunks[i] = r->all_off.chunks[i] =
            (chunk){0, 0};
    }
    add_candidate(start.is_on ? &r->on[0] : &r->off[0], start.candidate);
    add_candidate(start.is_on ? &r->all_on : &r->all_off, start.candidate);
    const candidate_set *goals = !goal ? NULL : goal->is_on ? &r->all_on : &r->all_off;
    bool is_on = start.is_on;
    r->count = 1;
    for (int size = 1;; size++, is_on = !is_on) {
        if (goals && has_candidate(goals, goal->candidate))
            return size;
        if (size >= most)
            return 0;
        const int k = r->count - 1;
        if (is_on ? !follow(chunks, links->weak, &r->on[k], only_on ? only_on : &r->on[k],
                            &r->off[k], &r->all_off)
                  : !follow(chunks, links->strong, &r->off[k],
                            only_on ? &links->strong_answers : &links->has_strong, &r->on[k + 1],
                            &r->all_on))
            return 0;
        r->count += !is_on;
    }
}

int sudoku_spread(chain_space *c, const link_table *links, chain_node start, int most,
                  const chain_node *goal) {
    c->reach.start = start;
    return FOR_CHUNKS(c, spread, &c->reach, links, most, goal, NULL);
}

int sudoku_size_of_path(const chain_space *c, chain_node end) {
    const candidate_set *sets = end.is_on ? c->reach.on : c->reach.off;
    int layer = 0;
    while (!has_candidate(&sets[layer], end.candidate))
        layer++;
    return 2 * layer + !end.is_on + c->reach.start.is_on;
}

/* Such a chain is false up to some link, and true from there on; and its true part, read backwards,
 * is false too. So only false nodes are followed, until some candidate is both ON and OFF. */
int sudoku_size_of_forcing_chain(chain_space *c, const link_table *links, int number, int most) {
    c->reach.start = opposite(fact_of(c, number));
    FOR_CHUNKS(c, spread, &c->reach, links, most, NULL, &c->others);
    int shortest = most + 1;
    EACH_CANDIDATE(both, c->chunks, c->reach.all_on.words[w] & c->reach.all_off.words[w]) {
        const int size = sudoku_size_of_path(c, (chain_node){both, true}) +
                         sudoku_size_of_path(c, (chain_node){both, false}) - 1;
        shortest = size < shortest ? size : shortest;
    }
    return shortest <= most ? shortest : 0;
}

/* The same walk from all candidates at once. Each candidate's false node gets the set of those that
 * lead to it; where two members of a group are ON for the same one, that one has a chain. */
INLINE candidate_set find_forced(int chunks, chain_space *c) {
    candidate_set *sources = c->reachable, forced = {{{0, 0}}};
    struct {
        uint16_t from, to;
    } strong[GROUP_COUNT + 1];
    int strong_count = 0;
    for (int group = 0; group < GROUP_COUNT; group++) {
        strong[strong_count].from = c->answer_of[group];
        strong[strong_count].to =
            (uint16_t)(c->members[group][0] + c->members[group][1] - c->answer_of[group]);
        strong_count += c->member_count[group] == 2;
    }
    for (int number = 0; number < c->count; number++) {
        memset(&sources[number], 0, (size_t)chunks * sizeof(chunk));
        add_candidate(&sources[number], number);
    }
    for (chunk changed = {1, 0}; changed[0] | changed[1];) {
        changed = (chunk){0, 0};
        for (int number = 0; number < c->count; number++) {
            EACH_CHUNK(i, chunks) {
                const chunk own = sources[number].chunks[i];
                for (int g = 0; g < 4; g++)
                    sources[c->answer_of[c->candidates[number].groups[g]]].chunks[i] |= own;
            }
        }
        for (int k = 0; k < strong_count; k++) {
            EACH_CHUNK(i, chunks) {
                changed |= sources[strong[k].from].chunks[i] & ~sources[strong[k].to].chunks[i];
                sources[strong[k].to].chunks[i] |= sources[strong[k].from].chunks[i];
            }
        }
    }
    EACH_CHUNK(i, chunks) {
        chunk once[GROUP_COUNT] = {{0, 0}};
        EACH_CANDIDATE(number, chunks, c->others.words[w]) {
            for (int g = 0; g < 4; g++) {
                forced.chunks[i] |=
                    once[c->candidates[number].groups[g]] & sources[number].chunks[i];
                once[c->candidates[number].groups[g]] |= sources[number].chunks[i];
            }
        }
    }
    return forced;
}

candidate_set sudoku_find_forced(chain_space *c) {
    return FOR_CHUNKS(c, find_forced, c);
}
