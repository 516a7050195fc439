/* Logic: solves a puzzle as a person would, to rate it and to explain it. docs/internals/rating.md
 * defines the result; ladder.c is the place to start.
 *
 * Here digits count from 0, and in a set of them bit d stands for the digit d + 1. Values are in
 * tenths. */
#ifndef SUDOKU_LOGIC_H
#define SUDOKU_LOGIC_H

#include "core/base/base.h"

enum { SUDOKU_LOWEST_RATING = 10, SUDOKU_HIGHEST_RATING = 95 };

/* The values of singles. */
enum { IN_LAST_CELL = 10, IN_SQUARE = 12, IN_LINE = 15, NAKED = 23 };

/* The rating of a puzzle with this one solution, or `ceiling` if that is lower. */
sudoku_outcome sudoku_rate(const sudoku_grid *puzzle, const sudoku_grid *solution, int ceiling,
                           sudoku_lender *lend, const sudoku_stop *stop, int *rating);

/* In rising order, which is also that of their names in write/. */
typedef enum { SUDOKU_EASY, SUDOKU_MEDIUM, SUDOKU_HARD, SUDOKU_DIABOLICAL } sudoku_level;

/* The lowest rating of a level. */
static inline int sudoku_level_floor(sudoku_level level) {
    static const uint8_t floors[] = {0, 15, 25, 50};
    return floors[level];
}

static inline sudoku_level sudoku_level_of(int rating) {
    sudoku_level level = SUDOKU_DIABOLICAL;
    while (rating < sudoku_level_floor(level))
        level--;
    return level;
}

/* ---- Deductions, as data ---- */

/* Beside each: which members of a deduction it sets. Families are tested as ranges, so a new one
 * goes among its own: hidden singles, the naked one, patterns, loops, BUGs, aligned sets, the
 * cycle, chains from one node, chains with branches, and last the trial. */
typedef enum {
    LAST_CELL,     /* unit */
    HIDDEN_SINGLE, /* unit */
    NAKED_SINGLE,
    DIRECT_POINTING,   /* the `digits` in `cells` of `unit` lie in `other_unit` */
    POINTING,          /* the same */
    CLAIMING,          /* the same */
    DIRECT_HIDDEN_SET, /* `digits` and `cells` of `unit` */
    HIDDEN_SET,        /* the same */
    NAKED_SET,         /* the same */
    FISH,              /* `digits` and `cells`; `lines` and `cross_lines` */
    XY_WING,         /* the pivot in `roofs`, the others in `cells`, and `digits` that they share */
    XYZ_WING,        /* the same */
    LOOP_ONE_ROOF,   /* `digits` in `cells`, of which `roofs` have `extras` */
    LOOP_ONE_EXTRA,  /* the same */
    LOOP_NAKED_SET,  /* the same, with the `set_digits` and `set_cells` of `unit` */
    LOOP_HIDDEN_SET, /* the same */
    LOOP_LOCKED_DIGIT, /* the same, with the digit of `set_digits` in `unit` */
    BUG_ONE_ROOF,      /* `roofs` have `extras`; each is one of the `links` */
    BUG_ONE_EXTRA,     /* the same */
    BUG_NAKED_SET,     /* the same, with the `set_digits` and `set_cells` of `unit` */
    BUG_SHARED_DIGIT,  /* the same, with the digit of `set_digits` */
    ALIGNED_SET,       /* `cells`, and their excluders in `set_cells` */
    CYCLE,             /* these have `links` */
    FORCING_CHAIN,
    NISHIO,
    CELL_CHAINS, /* these three begin at all the choices of a cell, or of `unit` */
    UNIT_CHAINS,
    DYNAMIC_CHOICES,
    DYNAMIC_CLASH,
    DYNAMIC_EITHER_WAY,
    TRIAL,
} sudoku_technique;

enum { NO_UNIT = -1, NO_PLACEMENT = -1 };

/* One statement of a chain: a cell is, or is not, a digit. The OFF links that an ON link rests on
 * come straight before it. */
typedef struct {
    uint8_t cell, digit;
    bool is_on;
    bool is_assumed; /* it begins a branch, or repeats that beginning */
    bool begins_branch;
    int8_t unit;   /* ON: where it is the digit's last place; NO_UNIT if the cell's last digit */
    uint8_t cause; /* OFF: the cell whose digit rules it out, which may be its own */
    uint8_t cause_digit;
} sudoku_link;

typedef struct {
    sudoku_technique technique;
    int value;
    int size; /* of a set or a chain; simpler deductions are told first */
    /* It places `digit` in `cell`; or else removes `removed_digits` from `removed_cells`. */
    int cell, digit;
    unsigned removed_digits;
    cell_set removed_cells;

    int unit, other_unit;
    unsigned digits, extras, set_digits;
    uint32_t lines, cross_lines; /* sets of units */
    cell_set cells, roofs, set_cells;
    size_t first_link, link_count;
} sudoku_deduction;

/* ---- Steps ---- */

typedef struct {
    int number;
    sudoku_deduction deduction; /* with only the cells and digits that it still removes */
    const sudoku_link *links;
    uint16_t removed[SUDOKU_CELLS];
    uint16_t candidates[SUDOKU_CELLS]; /* before it */
    bool follows_on;                   /* the step before it is of the same round */
    const sudoku_grid *after;
} sudoku_step;

/* Gives the steps one at a time. Its memory is from sudoku_borrow. `notes` is NULL, or has the
 * digits that each cell may hold, with bit d for digit d; they must allow the solution. */
typedef struct sudoku_steps sudoku_steps;
sudoku_steps *sudoku_open_steps(const sudoku_grid *puzzle, const sudoku_grid *solution,
                                const uint32_t *notes, sudoku_lender *lend,
                                const sudoku_stop *stop);
sudoku_outcome sudoku_next_step(sudoku_steps *steps, const sudoku_step **out);
void sudoku_close_steps(sudoku_steps *steps);

/* The one thing that a chain proves. */
sudoku_link sudoku_conclusion_of(const sudoku_deduction *chain);

/* Of a chain: whether it looks at several cases, and not at one that fails. */
static inline bool has_branches(const sudoku_deduction *chain) {
    return chain->technique >= CELL_CHAINS && chain->technique != DYNAMIC_CLASH;
}

/* A cell that a link of a cycle has ON, or OFF, for the digit, and that sees `cell`. */
int sudoku_find_in_cycle(const sudoku_link *link, int cell, int digit, bool is_on);

/* The cells that a step rests on. */
cell_set sudoku_pattern_of(const sudoku_step *step);

/* For an aligned set, with a digit chosen for each of `count` cells: one of those cells that
 * repeats an earlier one's digit, or else an excluder left with no candidate, or else -1. */
int sudoku_find_objection(const sudoku_step *step, const int *cells, const int *digits, int count);

/* ---- Singles at any size (sized_singles.c) ---- */

typedef struct {
    sudoku_technique technique; /* one of the three singles, or TRIAL */
    int value, cell, digit;
    unit_id unit;        /* of a hidden one */
    uint32_t candidates; /* of its cell */
} sudoku_placement;

/* The simplest single of a grid that is not full, or else a trial. `notes` are as for the steps. */
sudoku_placement sudoku_find_placement(const sudoku_grid *grid, const sudoku_grid *solution,
                                       const uint32_t *notes);

/* Whether naked and hidden singles alone come to fill this cell of a grid that can be solved. */
bool sudoku_singles_reach(const sudoku_grid *grid, int cell);

#endif
