/* Keeps the learned clauses and their watches in a fixed room, by forgetting the least useful. */
#include "core/solve/sized/learner.h"

#include <string.h>

enum {
    FIRST_ROOM = 4, /* of a list of watches; it doubles from there */
    RANKS = 128,    /* of clauses; worse ones are not told apart */
    /* A clause that was of no use since the last purge ranks as if it had this much more glue,
     * unless it joins so few levels that it is sure to be of use again. */
    IDLE_PENALTY = 8,
    LASTING_GLUE = 2,
};

/* A watch for which there is no room is dropped. That can only cost a deduction which the groups
 * will make later, and the next purge brings it back. */
void sudoku_watch(sudoku_learner *s, literal l, clause_watch w) {
    watch_list *list = &s->watchers[l];
    if (list->count == list->room) {
        const uint32_t room = list->room ? 2U * list->room : FIRST_ROOM;
        if (room > UINT16_MAX || room > s->watch_room - s->watches_used) {
            s->lost_watch = true;
            return;
        }
        memcpy(&s->watches[s->watches_used], &s->watches[list->start], list->count * sizeof w);
        *list = (watch_list){s->watches_used, list->count, (uint16_t)room};
        s->watches_used += room;
    }
    s->watches[list->start + list->count++] = w;
}

literal_run sudoku_add_clause(sudoku_learner *s, const literal *literals, int size, int glue) {
    const uint32_t start = s->store_used + CLAUSE_HEADER;
    literal *clause = &s->store[start];
    memmove(clause, literals, (size_t)size * sizeof *literals);
    clause[CLAUSE_SIZE] = (uint16_t)size;
    clause[CLAUSE_GLUE] = (uint16_t)glue;
    clause[CLAUSE_USED] = false;
    s->store_used = start + (uint32_t)size;
    sudoku_watch(s, clause[0], (clause_watch){start, clause[1]});
    sudoku_watch(s, clause[1], (clause_watch){start, clause[0]});
    return (literal_run){start, (uint16_t)size};
}

/* Whether a watch was lost, or the longest clause would not fit. */
bool sudoku_is_crowded(const sudoku_learner *s) {
    return s->lost_watch ||
           s->store_room - s->store_used < (uint32_t)s->variable_count + CLAUSE_HEADER;
}

/* Lower is better. */
static int rank_of(const literal *clause) {
    const bool idle = !clause[CLAUSE_USED] && clause[CLAUSE_GLUE] > LASTING_GLUE;
    const int rank = clause[CLAUSE_GLUE] + (idle ? IDLE_PENALTY : 0);
    return rank < RANKS ? rank : RANKS - 1;
}

/* The rank at which half of the clauses' room is filled, and how many words that rank may keep. */
static int middle_rank(const sudoku_learner *s, uint32_t *allowance) {
    uint32_t words[RANKS] = {0};
    for (uint32_t at = s->first_clause; at < s->store_used;) {
        const literal *clause = &s->store[at + CLAUSE_HEADER];
        const uint32_t length = CLAUSE_HEADER + (uint32_t)clause[CLAUSE_SIZE];
        words[rank_of(clause)] += length;
        at += length;
    }
    *allowance = (s->store_used - s->first_clause) / 2;
    int rank = 0;
    while (words[rank] < *allowance)
        *allowance -= words[rank++];
    return rank;
}

static bool holds_at_root(const sudoku_learner *s, const literal *clause) {
    for (int i = 0; i < clause[CLAUSE_SIZE]; i++) {
        if (s->values[clause[i]] == HOLDS && s->causes[variable_of(clause[i])].level == 0)
            return true;
    }
    return false;
}

void sudoku_purge(sudoku_learner *s) {
    /* Clauses will move. No dead end is traced back below the floor, so causes there can go. */
    for (int at = 0; at < s->trail_size; at++) {
        cause *why = &s->causes[variable_of(s->trail[at])];
        if (why->start >= s->first_clause)
            *why = (cause){.level = why->level};
    }
    memset(s->watchers, 0, 2 * (size_t)s->variable_count * sizeof *s->watchers);
    s->watches_used = 0;
    s->lost_watch = false;

    uint32_t allowance = 0;
    const int middle = middle_rank(s, &allowance);
    const uint32_t end = s->store_used;
    s->store_used = s->first_clause;
    for (uint32_t at = s->first_clause; at < end;) {
        const literal *clause = &s->store[at + CLAUSE_HEADER];
        const uint32_t length = CLAUSE_HEADER + (uint32_t)clause[CLAUSE_SIZE];
        const int rank = rank_of(clause);
        at += length;
        if (rank > middle || (rank == middle && length > allowance) || holds_at_root(s, clause))
            continue;
        allowance -= rank == middle ? length : 0;
        sudoku_add_clause(s, clause, clause[CLAUSE_SIZE], clause[CLAUSE_GLUE]);
    }
}
