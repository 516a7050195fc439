/* Draws the consequences of the trail from the groups and the clauses, and takes them back. */
#include "core/solve/sized/learner.h"

/* A candidate that is placed strikes the other members of its groups. */
static literal_run strike_rivals(sudoku_learner *s, int variable) {
    const seating *seats = &s->seatings[variable];
    for (int seat = 0; seat < SEATS; seat++) {
        const choice_group g = s->groups[seats->groups[seat]];
        uint32_t rivals = g.alive & ~(1U << seats->places[seat]);
        for (; rivals; rivals &= rivals - 1) {
            const literal_run clash =
                strike_rival(s, variable, s->store[g.start + (uint32_t)__builtin_ctz(rivals)]);
            if (clash.size)
                return clash;
        }
    }
    return s->rivals ? sudoku_strike_by_rules(s, variable) : NO_LITERALS;
}

/* The last member of a group is a naked or a hidden single. */
static literal_run place_singles(sudoku_learner *s) {
    while (s->scarce_seen < s->scarce_count) {
        const choice_group *g = &s->groups[s->scarce[s->scarce_seen++]];
        const literal_run members = {g->start, (uint16_t)(g[1].start - g->start)};
        if (!g->alive)
            return members;
        const literal last = s->store[g->start + (uint32_t)__builtin_ctz(g->alive)];
        if (s->values[last] == UNKNOWN)
            record(s, last, members);
    }
    return NO_LITERALS;
}

/* Moves the watch on the second literal to one that does not fail, if there is one. */
static bool move_watch(sudoku_learner *s, uint32_t clause) {
    literal *literals = &s->store[clause];
    const int size = literals[CLAUSE_SIZE];
    for (int i = 2; i < size; i++) {
        const literal l = literals[i];
        if (s->values[l] != FAILS) {
            literals[i] = literals[1];
            literals[1] = l;
            sudoku_watch(s, l, (clause_watch){clause, literals[0]});
            return true;
        }
    }
    return false;
}

/* Looks at the clauses that watch a literal which now fails. */
static literal_run visit_clauses(sudoku_learner *s, literal failed) {
    watch_list *list = &s->watchers[failed];
    clause_watch *first = &s->watches[list->start], *next = first, *kept = first;
    const clause_watch *end = first + list->count;
    literal_run dead_end = NO_LITERALS;
    s->work += list->count;
    while (next < end) {
        const clause_watch w = *kept++ = *next++;
        if (s->values[w.blocker] == HOLDS)
            continue;
        literal *literals = &s->store[w.clause];
        const literal other = literals[0] ^ literals[1] ^ failed;
        kept[-1].blocker = other;
        if (s->values[other] == HOLDS)
            continue;
        literals[0] = other;
        literals[1] = failed;
        if (move_watch(s, w.clause)) {
            kept--;
        } else if (s->values[other] == UNKNOWN) {
            assign(s, other, (literal_run){w.clause, literals[CLAUSE_SIZE]});
        } else {
            dead_end = (literal_run){w.clause, literals[CLAUSE_SIZE]};
            break;
        }
    }
    while (next < end)
        *kept++ = *next++;
    list->count = (uint16_t)(kept - first);
    return dead_end;
}

/* Singles wait until the trail is worked off, so their queue is read in long runs. */
literal_run sudoku_propagate(sudoku_learner *s) {
    literal_run dead_end = place_singles(s);
    while (!dead_end.size && s->propagated < s->trail_size) {
        const literal l = s->trail[s->propagated++];
        s->work++;
        if (!is_strike(l))
            dead_end = strike_rivals(s, variable_of(l));
        if (!dead_end.size && s->watchers[opposite(l)].count)
            dead_end = visit_clauses(s, opposite(l));
        if (!dead_end.size && s->propagated == s->trail_size)
            dead_end = place_singles(s);
        if (!dead_end.size && s->propagated == s->trail_size && s->cage_count > 0)
            dead_end = sudoku_strike_by_sums(s);
    }
    s->scarce_count = s->scarce_seen = 0;
    return dead_end;
}

void sudoku_go_back(sudoku_learner *s, int level) {
    if (level >= s->level)
        return;
    const milestone then = s->milestones[level];
    for (int at = then.trail_size; at < s->trail_size; at++) {
        const literal l = s->trail[at];
        s->values[l] = s->values[opposite(l)] = UNKNOWN;
        s->was_placed[variable_of(l)] = !is_strike(l);
        const seating *seats = &s->seatings[variable_of(l)];
        for (int seat = 0; seat < SEATS; seat++)
            s->groups[seats->groups[seat]].alive |= 1U << seats->places[seat];
    }
    s->trail_size = s->propagated = s->cages_seen = then.trail_size;
    s->reasons_used = then.reasons_used;
    s->open_count = then.open_count;
    s->level = level;
}
