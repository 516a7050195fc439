/* Learns a clause from a dead end.
 *
 * The literals that fail there are replaced by their causes, latest first, until only one is left
 * from the current level: the first unique implication point. The rest are from earlier levels. So
 * the search can go back to the latest of those, where the clause makes that one literal hold. */
#include "core/solve/sized/learner.h"

enum { UNMARKED, IMPLIED, NOT_IMPLIED }; /* by the failure of the lesson's literals */

enum {
    MOST_DEPTH = 32, /* of causes behind causes; deeper ones seldom shorten a lesson */
    FADING = 24,     /* the bump grows by one part in this many at each dead end */
    /* Activities are scaled down when the bump reaches this, long before they could overflow. */
    RESCALE_BITS = 12,
    MOST_BUMP = FIRST_BUMP << RESCALE_BITS,
};

static void mark(sudoku_learner *s, int variable, uint8_t how) {
    s->marks[variable] = how;
    s->marked[s->marked_count++] = (uint16_t)variable;
}

/* A dead end counts for more than the one before it, so old ones fade. */
static void raise_bump(sudoku_learner *s) {
    s->bump += s->bump / FADING;
    if (s->bump < MOST_BUMP)
        return;
    s->bump >>= RESCALE_BITS;
    for (int variable = 0; variable < s->variable_count; variable++)
        s->activities[variable] >>= RESCALE_BITS;
}

/* Returns false if the lesson has met it before, or has no need of it. */
static bool involve(sudoku_learner *s, int variable) {
    if (s->marks[variable] || s->causes[variable].level == 0)
        return false;
    mark(s, variable, IMPLIED);
    s->activities[variable] += s->bump;
    return true;
}

/* Adds the literals from earlier levels to the lesson. Returns how many others are new. */
static int take_in(sudoku_learner *s, literal_run why, int *size) {
    literal *literals = &s->store[why.start];
    if (why.start >= s->first_clause)
        literals[CLAUSE_USED] = true;
    s->work += why.size;
    int current = 0;
    for (int i = 0; i < why.size; i++) {
        if (!involve(s, variable_of(literals[i])))
            continue;
        const cause its = s->causes[variable_of(literals[i])];
        if (its.level == s->level)
            current++;
        else if (its.size != 1)
            s->lesson[(*size)++] = literals[i];
        /* A candidate that a rival struck gives way to that rival. One rival often stands for
         * several, and placing is rarer than striking, so the clause is looked at less. */
        else if (involve(s, variable_of(s->store[its.start])))
            s->lesson[(*size)++] = s->store[its.start];
    }
    return current;
}

/* Returns the size of the lesson. Its first literal is the one from the current level. */
static int trace_back(sudoku_learner *s, literal_run dead_end) {
    int size = 1, at = s->trail_size - 1;
    for (int unexplained = take_in(s, dead_end, &size);; at--) {
        const int variable = variable_of(s->trail[at]);
        if (!s->marks[variable])
            continue;
        if (--unexplained == 0)
            break;
        const cause why = s->causes[variable];
        unexplained += take_in(s, (literal_run){why.start, why.size}, &size);
    }
    s->lesson[0] = opposite(s->trail[at]);
    return size;
}

static uint32_t stamp_of(const sudoku_learner *s) {
    return (uint32_t)s->dead_ends;
}

/* Stamps the levels of the lesson, and counts them. The fewer, the more useful a clause is. */
static int glue_of(sudoku_learner *s, int size) {
    int glue = 0;
    for (int i = 0; i < size; i++) {
        uint32_t *stamp = &s->level_stamps[s->causes[variable_of(s->lesson[i])].level];
        glue += *stamp != stamp_of(s);
        *stamp = stamp_of(s);
    }
    return glue;
}

/* Whether the causes of a variable all lead back to the lesson. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than MOST_DEPTH
static bool is_implied(sudoku_learner *s, int variable, int depth) {
    const cause why = s->causes[variable];
    if (why.size == 0 || depth > MOST_DEPTH || s->level_stamps[why.level] != stamp_of(s))
        return false;
    s->work += why.size;
    for (uint32_t at = why.start; at < why.start + why.size; at++) {
        const int other = variable_of(s->store[at]);
        if (other == variable || s->marks[other] == IMPLIED || s->causes[other].level == 0)
            continue;
        if (s->marks[other] == UNMARKED)
            mark(s, other, is_implied(s, other, depth + 1) ? IMPLIED : NOT_IMPLIED);
        if (s->marks[other] == NOT_IMPLIED)
            return false;
    }
    return true;
}

static int shorten(sudoku_learner *s, int size) {
    int kept = 1;
    for (int i = 1; i < size; i++) {
        if (!is_implied(s, variable_of(s->lesson[i]), 0))
            s->lesson[kept++] = s->lesson[i];
    }
    return kept;
}

/* Puts the latest of the earlier literals second, to be watched. Returns its level. */
static int find_jump(sudoku_learner *s, int size) {
    int latest = 0;
    for (int i = 1; i < size; i++) {
        const literal l = s->lesson[i];
        if (s->causes[variable_of(l)].level > latest) {
            latest = s->causes[variable_of(l)].level;
            s->lesson[i] = s->lesson[1];
            s->lesson[1] = l;
        }
    }
    return latest;
}

void sudoku_learn(sudoku_learner *s, literal_run dead_end) {
    int size = trace_back(s, dead_end);
    const int glue = glue_of(s, size);
    size = shorten(s, size);
    while (s->marked_count > 0)
        s->marks[s->marked[--s->marked_count]] = UNMARKED;
    raise_bump(s);
    const int jump = find_jump(s, size);
    sudoku_go_back(s, jump > s->floor ? jump : s->floor);
    assign(s, s->lesson[0], size > 1 ? sudoku_add_clause(s, s->lesson, size, glue) : NO_LITERALS);
}
