/* The rules of a variant, as data. One table names them all, over three kinds of constraint:
 *
 *   units    cells whose digits differ, and perhaps add up to a sum
 *   moves    no equal digits so far apart
 *   digits   a cell may hold only these
 *
 * A jigsaw's regions are no further units: they take the place of the squares (see grid.h). */
#ifndef SUDOKU_RULES_H
#define SUDOKU_RULES_H

#include "core/base/grid.h"
#include "core/base/work.h"

/* In the order of a label, which is permanent. Those that take no data come first, so a set of
 * rules has one that takes some exactly when it exceeds RULES_WITHOUT_DATA. */
typedef enum {
    RULE_DIAGONALS,
    RULE_HYPER,
    RULE_ANTIKNIGHT,
    RULE_ANTIKING,
    RULE_JIGSAW,
    RULE_KILLER,
    RULE_REGION,
    RULE_ODD,
    RULE_EVEN,
    RULE_MARKS,
    RULE_COUNT,
} sudoku_rule;

/* Sets of rules. */
enum {
    RULES_WITHOUT_DATA = (1 << RULE_JIGSAW) - 1,
    RULES_OF_DIGITS = 1 << RULE_ODD | 1 << RULE_EVEN | 1 << RULE_MARKS,
};

enum { MOST_MOVES = 4 };

typedef struct {
    char name[11];
    enum { TAKES_NOTHING, TAKES_A_MAP, TAKES_CAGES, TAKES_CELLS, TAKES_NOTES } data;
    unit_kind unit; /* as which a clash is told */
    int least_side, most_side;
    int8_t moves[MOST_MOVES][2]; /* rows down and columns across; each holds backward too */
    uint32_t digits;             /* for the cells that it names */
} sudoku_rule_facts;

extern const sudoku_rule_facts sudoku_rule_table[RULE_COUNT];

/* Why some rules make no sense. Their names are part of the label. */
typedef enum {
    FLAW_NONE,
    FLAW_UNKNOWN, /* the rule's name */
    FLAW_SIZE,    /* it does not go with the side `found` */
    FLAW_DATA,    /* it lacks its data, or takes none */
    FLAW_MAP,     /* it has `found` cells */
    FLAW_REGION,  /* the one at `place` has `found` cells */
    FLAW_SECOND,  /* two jigsaws differ */
    FLAW_CELL,    /* item `found` is none of the grid; of the cage `place`, if that is not 0 */
    FLAW_OVERLAP, /* at `place` */
    FLAW_SUM,     /* the cage at `place` has none, or two; or if `found`, there is no cage */
    FLAW_SUMS,    /* there are `found`, for `place` cages */
    FLAW_NOTES,   /* those of `place`, or else of `found` cells */
    FLAW_LIMIT,
    FLAW_LABEL,   /* it cannot be read */
    FLAW_SQUARES, /* there are none at this size, and no jigsaw */
    FLAW_KINDS,
} sudoku_flaw_kind;

extern const char sudoku_flaw_names[FLAW_KINDS][8];

/* What the reader and the writer of labels must agree on. */
#define FLAW_IN_A_LABEL "bad" /* as in bad=size-hyper */
enum { LONGEST_RULE_NAME = 23, LETTERS_IN_IDS = 52 };

typedef struct {
    sudoku_flaw_kind kind;
    char rule[LONGEST_RULE_NAME + 1]; /* letters and digits */
    int place, found;                 /* a cell counts from 1 */
} sudoku_flaw;

enum {
    MOST_REGIONS = 100,
    MOST_REGION_CELLS = MOST_REGIONS * SUDOKU_MOST_SIDE,
    MOST_FIXED_UNITS = 6, /* two diagonals and four windows */
    MOST_RULE_UNITS = MOST_REGIONS + MOST_FIXED_UNITS + SUDOKU_MOST_CELLS,
    MOST_SUM = 999999,
    NO_SUM = -1,
};

typedef struct {
    int32_t sum;
    uint16_t first, size; /* of its cells, which are in reading order */
    sudoku_rule rule;
} sudoku_rule_unit;

/* A new field needs a line in sudoku_start_rules and in sudoku_copy_rules. */
struct sudoku_rules {
    sudoku_squares squares;
    sudoku_shape shape; /* which points here */
    unsigned named;     /* a bit for each rule */
    sudoku_flaw flaw;   /* the first */

    /* Regions, diagonals, windows and cages, each kind by its cells. */
    int unit_count, cell_count, region_count, region_cells;
    sudoku_rule_unit units[MOST_RULE_UNITS];
    /* With room for one more unit, which may turn out to be too many. */
    uint16_t cells[MOST_REGION_CELLS + MOST_FIXED_UNITS * SUDOKU_MOST_SIDE + 2 * SUDOKU_MOST_CELLS];

    /* By cell. */
    uint16_t named_by[SUDOKU_MOST_CELLS]; /* a bit for each rule that lists it */
    uint32_t marks[SUDOKU_MOST_CELLS];
};

_Static_assert(offsetof(sudoku_rules, squares) == 0, "grid.h reads the rules as their squares");

static inline bool has_rule(const sudoku_rules *rules, sudoku_rule rule) {
    return rules && (rules->named >> rule & 1);
}

static inline bool has_moves(const sudoku_rules *rules, sudoku_rule rule) {
    return has_rule(rules, rule) && sudoku_rule_table[rule].moves[0][1] != 0;
}

static inline const uint16_t *members_of(const sudoku_rules *rules, const sudoku_rule_unit *unit) {
    return rules->cells + unit->first;
}

/* ---- Putting rules together: start, and then add in any order ---- */

/* They are large, so each holder borrows room for them once, when it first needs it. */
static inline bool make_room_for_rules(sudoku_rules **room, sudoku_lender *lend) {
    return *room || (*room = sudoku_borrow(lend, sizeof **room));
}

/* A height of 1 awaits a jigsaw. */
void sudoku_start_rules(sudoku_rules *rules, sudoku_shape shape);

/* False, with a flaw, if the rule does not go with the size. One without data is then complete. */
bool sudoku_name_rule(sudoku_rules *rules, sudoku_rule rule);

/* `regions` has a number for each cell, which is less than the number of cells. */
void sudoku_set_jigsaw(sudoku_rules *rules, const uint16_t *regions);

/* A cage, a region, or cells that are odd or even. They may come in any order. */
void sudoku_add_cells(sudoku_rules *rules, sudoku_rule rule, const uint16_t *cells, int count,
                      int32_t sum);

void sudoku_note_flaw(sudoku_rules *rules, sudoku_rule rule, sudoku_flaw_kind kind, int place,
                      int found);

/* ---- Rules that are complete ---- */

void sudoku_copy_rules(sudoku_rules *to, const sudoku_rules *from);

/* Equal for equal rules within one run, and 0 for NULL. */
uint64_t sudoku_identity_of(const sudoku_rules *rules);

/* The digits that one rule, or all, let the cell hold. */
uint32_t sudoku_allowed_by(const sudoku_rules *rules, sudoku_rule rule, int cell);
uint32_t sudoku_allowed_at(const sudoku_rules *rules, int cell);

/* The later cells that are one of the rule's moves away. Gives how many. */
int sudoku_list_moves(const sudoku_rules *rules, sudoku_rule rule, int cell, uint16_t *others);

static inline bool has_same_rules(sudoku_shape one, sudoku_shape other) {
    return one.rules == other.rules ||
           sudoku_identity_of(one.rules) == sudoku_identity_of(other.rules);
}

#endif
