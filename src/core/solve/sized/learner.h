/* The state of the search that learns from its dead ends, and the parts that work on it.
 *
 * A *variable* stands for a candidate that the clues leave open, and a *literal* says that it is
 * placed, or that it is struck. A *group* is a set of candidates of which exactly one is placed:
 * the digits of a cell, or the places of a digit in a unit. The groups are all the usual rules, and
 * rules.c adds those of a variant. A *clause* is a set of literals of which at least one holds.
 * Clauses are learned, and since they follow from the rules, any of them may be forgotten.
 *
 * The *trail* lists the literals that hold, in the order in which they came to. Each guess opens a
 * *level* of it. Level 0, the *root*, depends on no guess. A *dead end* is a group or a clause
 * whose literals all fail. */
#ifndef SUDOKU_SIZED_LEARNER_H
#define SUDOKU_SIZED_LEARNER_H

#include "core/solve/sized/sized.h"

/* Twice the variable, and 1 more for "struck". */
typedef uint16_t literal;

static inline literal placed(int variable) {
    return (literal)(2 * variable);
}

static inline literal struck(int variable) {
    return (literal)(2 * variable + 1);
}

static inline bool is_strike(literal l) {
    return l & 1;
}

static inline literal opposite(literal l) {
    return l ^ 1;
}

static inline int variable_of(literal l) {
    return l >> 1;
}

enum { UNKNOWN = 0, HOLDS = 1, FAILS = -1 };

/* In the store. */
typedef struct {
    uint32_t start;
    uint16_t size;
} literal_run;

/* Why a variable has its value: all other literals of the run fail. The run is empty for a guess,
 * and may be so up to the floor. */
typedef struct {
    uint32_t start;
    uint16_t size, level;
} cause;

typedef struct {
    uint32_t alive; /* a bit for each member that is not struck */
    uint32_t start; /* of its members in the store */
} choice_group;

/* The groups that a candidate is a member of, and its place in each: one for each kind of unit, and
 * one for its cell. */
enum { IN_CELL = SUDOKU_USUAL_KINDS, SEATS };
typedef struct {
    uint16_t groups[SEATS];
    uint8_t places[SEATS];
} seating;

/* A clause is looked at only when one of its first two literals fails. */
typedef struct {
    uint32_t clause; /* where its literals start in the store */
    literal blocker; /* if this one holds, there is no need to look */
} clause_watch;

typedef struct {
    uint32_t start;
    uint16_t count, room;
} watch_list;

/* In the store, these words lie before the literals of a clause. Its glue is the number of levels
 * that it joined when it was learned. */
enum { CLAUSE_SIZE = -1, CLAUSE_GLUE = -2, CLAUSE_USED = -3, CLAUSE_HEADER = 3 };

/* A blank cell of the grid. Its group has the same number, and its variables are consecutive. */
typedef struct {
    uint32_t digits; /* its candidates at the start; bit 0 stands for digit 1 */
    uint16_t cell, first_variable;
} blank;

/* How things stood when a guess was made. */
typedef struct {
    uint16_t trail_size, open_count;
    uint32_t reasons_used;
} milestone;

enum { BLANK_WORDS = (SUDOKU_MOST_CELLS + 63) / 64 };

typedef struct {
    uint64_t words[BLANK_WORDS];
} blank_set;

/* Blanks whose digits differ, and add up to this. */
typedef struct {
    int sum, size;
    uint16_t blanks[SUDOKU_MOST_SIDE];
} blank_cage;

enum {
    WORK_PER_POLL = 1024, /* about 25 microseconds */
    FIRST_BUMP = 1 << 10, /* large enough to grow by a small fraction */
    /* In dead ends. Most published puzzles are done before then, and so are spared the matching. */
    FIRST_RESTART = 48,
    FIRST_PURGE = 2000,
};

struct sudoku_learner {
    sudoku_grid clues;
    blank blanks[SUDOKU_MOST_CELLS];
    uint16_t open[SUDOKU_MOST_CELLS]; /* blanks; the first `open_count` include all the unsettled */
    int blank_count, open_count, variable_count, group_count;

    /* By literal. */
    int8_t *values;
    watch_list *watchers;
    /* By variable. */
    seating *seatings;
    cause *causes;
    uint32_t *activities; /* how much it had to do with recent dead ends */
    uint8_t *marks;       /* for sudoku_learn; otherwise 0 */
    uint8_t *was_placed;  /* its last value */

    choice_group *groups; /* and one more, whose start ends the last */
    uint16_t *scarce;     /* a queue of the groups that have come down to one member, or to none */
    int scarce_count, scarce_seen;

    /* The store holds every literal once, so that one rival can be a run; then two literals
     * for a clash; then the members of the groups; then a stack of the reasons that cages give;
     * then the clauses. */
    literal *store;
    uint32_t first_clause, store_used, store_room;
    clause_watch *watches;
    uint32_t watches_used, watch_room;

    /* Only for a variant. */
    blank_set *rivals; /* by blank: those that must differ from it, and share no group */
    blank_cage *cages;
    int cage_count, cages_seen; /* the latter is a place in the trail */
    uint32_t reasons_used;

    literal *trail;
    milestone *milestones; /* by the level that the guess ended */
    int trail_size, propagated, level;
    /* The guesses up to this level record which completions have been given, so no restart or jump
     * may take them back. */
    int floor;

    literal *lesson;        /* the clause being learned */
    uint16_t *marked;       /* the variables that have a mark */
    uint32_t *level_stamps; /* by level: the last dead end whose lesson had a literal from it */
    int marked_count;
    uint32_t bump; /* what a dead end adds to an activity */

    uint64_t dead_ends, next_restart, next_purge; /* all in dead ends */
    uint32_t restarts, purges, crowdings;
    uint32_t work; /* steps since the last poll */
    bool wants_matching;
    bool lost_watch; /* for lack of room */
    bool exhausted;  /* there are no more completions */
};

static inline void record(sudoku_learner *s, literal l, literal_run why) {
    s->values[l] = HOLDS;
    s->values[opposite(l)] = FAILS;
    s->causes[variable_of(l)] = (cause){why.start, why.size, (uint16_t)s->level};
    s->trail[s->trail_size++] = l;
}

static inline void strike(sudoku_learner *s, int variable, literal_run why) {
    record(s, struck(variable), why);
    const seating *seats = &s->seatings[variable];
    int count = s->scarce_count;
    for (int seat = 0; seat < SEATS; seat++) {
        const uint32_t alive = s->groups[seats->groups[seat]].alive &= ~(1U << seats->places[seat]);
        s->scarce[count] = seats->groups[seat]; /* it stays only if counted, to spare a branch */
        count += !(alive & (alive - 1));
    }
    s->scarce_count = count;
}

/* Makes a literal hold. Its consequences are left to sudoku_propagate. */
static inline void assign(sudoku_learner *s, literal l, literal_run why) {
    if (is_strike(l))
        strike(s, variable_of(l), why);
    else
        record(s, l, why);
}

#define NO_LITERALS ((literal_run){0, 0})

/* Where the store has room for the two literals of a clash. */
static inline uint32_t clash_start(const sudoku_learner *s) {
    return 2 * (uint32_t)s->variable_count;
}

/* For a variable that is placed. Gives the clash, if its rival is placed too. */
static inline literal_run strike_rival(sudoku_learner *s, int variable, literal rival) {
    if (s->values[rival] == HOLDS) {
        s->store[clash_start(s)] = struck(variable);
        s->store[clash_start(s) + 1] = opposite(rival);
        return (literal_run){clash_start(s), 2};
    }
    strike(s, variable_of(rival), (literal_run){struck(variable), 1});
    return NO_LITERALS;
}

/* The variable of a digit, from 0, that the blank had at the start. */
static inline int variable_for(const blank *b, int digit) {
    return b->first_variable + __builtin_popcount(b->digits & ((1U << digit) - 1));
}

/* propagate.c: draws all consequences of the trail. Returns literals that all fail though one must
 * hold, or an empty run. */
literal_run sudoku_propagate(sudoku_learner *s);
void sudoku_go_back(sudoku_learner *s, int level);

/* analyze.c: learns a clause from such a dead end above the floor, and goes back to use it. */
void sudoku_learn(sudoku_learner *s, literal_run dead_end);

/* clauses.c: keeps the clauses. A purge forgets half of them, and may happen only at the floor. */
literal_run sudoku_add_clause(sudoku_learner *s, const literal *literals, int size, int glue);
void sudoku_watch(sudoku_learner *s, literal l, clause_watch w);
bool sudoku_is_crowded(const sudoku_learner *s);
void sudoku_purge(sudoku_learner *s);

/* rules.c: a variant's rules. The first narrows the blanks before they are numbered, and the second
 * follows the groups; both may find the search exhausted. The others are as sudoku_propagate. */
void sudoku_narrow_by_rules(sudoku_learner *s);
void sudoku_add_rules(sudoku_learner *s);
literal_run sudoku_strike_by_rules(sudoku_learner *s, int variable);
literal_run sudoku_strike_by_sums(sudoku_learner *s);

/* matching.c: at the floor, strikes what counting rules out. Returns false if nothing is left. */
bool sudoku_strike_unmatched(sudoku_learner *s);

#endif
