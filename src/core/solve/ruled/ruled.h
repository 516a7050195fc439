/* The search for variants up to 9x9: deduce, guess, and on a dead end take the latest guess back.
 * docs/internals/solver.md explains the method.
 *
 * The rules become three kinds of thing. A *house* holds each digit once. A *cage* holds different
 * digits that add up to a sum, and so one of a few *combinations*. An *equation* says that some
 * cells add up to so much more than others. Equations, and many of the cages, are derived.
 *
 * In a set of digits here, bit 0 stands for digit 1. A set of cells has a bit for each cell's
 * number, whatever the side. */
#ifndef SUDOKU_SOLVE_RULED_H
#define SUDOKU_SOLVE_RULED_H

#include "core/solve/solver.h"

enum {
    MOST_RULED_SIDE = 9,
    /* Each house, cage and equation is a bit of a set. Those that do not fit are redundant. */
    MOST_HOUSES = 64,
    MOST_CAGES = 128,
    MOST_EQUATIONS = 64,
    MOST_TERMS = 5,
    COMBINATION_LANES = 8, /* in one digit_lanes; no cage has more than twelve */
};

typedef digit_lanes combinations;

typedef struct {
    cell_set cells;
    uint8_t members[MOST_RULED_SIDE];
} house;

typedef struct {
    cell_set cells;
    combinations lanes[2]; /* 0 where there is none */
    uint8_t members[MOST_RULED_SIDE], size, combination_count, sum;
} cage;

/* A cell that is taken away counts as `side + 1` less its digit, so that all terms are added. */
typedef struct {
    cell_set cells;
    uint8_t members[MOST_TERMS], size;
    uint16_t is_mirrored, starts_group; /* by member; the cells of a group see each other */
    int sum;
} equation;

/* A kind has its turn only when none before it is due. The cages take two sets, side by side. */
enum { FIRST_CAGES, LATER_CAGES, HOUSES, EQUATIONS, KINDS_OF_WATCHER };

typedef struct {
    uint64_t of_kind[KINDS_OF_WATCHER];
} watchers;

typedef struct {
    cell_set places[MOST_RULED_SIDE]; /* by digit */
    cell_set open;                    /* the cells whose digit is not yet taken from their peers */
    uint16_t digits[SUDOKU_CELLS];

    /* The guess that was made on it, and the completions before that. */
    uint8_t cell, digit;
    int64_t found;
} ruled_board;

typedef struct {
    sudoku_shape shape;
    cell_set all, caged, peers[SUDOKU_CELLS];
    int house_count, cage_count, given_cages, equation_count;
    house houses[MOST_HOUSES];
    cage cages[MOST_CAGES];
    equation equations[MOST_EQUATIONS];

    watchers watching[SUDOKU_CELLS];

    cell_set changed; /* the cells that have lost a digit, and not yet told their watchers */
    watchers due;
    uint8_t singles[2 * SUDOKU_CELLS + 1]; /* a stack of the cells with one digit left, or none */
    int single_count;
    cell_set culprits; /* of the latest dead end */

    uint32_t weights[SUDOKU_CELLS]; /* how much each cell had to do with recent dead ends */
    uint32_t boards, dead_ends;
    int64_t found;
    int depth;
    ruled_board pending[SUDOKU_CELLS + 1]; /* each guess settles a cell */
} ruled_search;

/* Takes digits that it has from a cell. */
static inline void take_digits(ruled_search *s, ruled_board *b, int cell, unsigned gone) {
    const unsigned left = b->digits[cell] ^= (uint16_t)gone;
    s->changed |= sudoku_only[cell];
    s->singles[s->single_count] = (uint8_t)cell; /* it stays only if counted, to spare a branch */
    s->single_count += !(left & (left - 1));
    for (; gone; gone &= gone - 1)
        b->places[__builtin_ctz(gone)] &= ~sudoku_only[cell];
}

static inline void keep_digits(ruled_search *s, ruled_board *b, int cell, unsigned kept) {
    if (b->digits[cell] & ~kept)
        take_digits(s, b, cell, b->digits[cell] & ~kept);
}

static inline void take_places(ruled_search *s, ruled_board *b, int digit, cell_set cells) {
    cells &= b->places[digit];
    b->places[digit] ^= cells;
    s->changed |= cells;
    int count = s->single_count;
    EACH_CELL(cell, cells) {
        const unsigned left = b->digits[cell] ^= (uint16_t)(1U << digit);
        s->singles[count] = (uint8_t)cell;
        count += !(left & (left - 1));
    }
    s->single_count = count;
}

/* Makes it due now, and whenever one of its cells loses a digit. */
static inline void watch_cells(ruled_search *s, int kind, int number, cell_set cells) {
    s->due.of_kind[kind] |= 1ULL << number;
    EACH_CELL(cell, cells) {
        s->watching[cell].of_kind[kind] |= 1ULL << number;
    }
}

/* layout.c: houses, peers and the given cages. False if a cage can hold nothing. */
bool sudoku_lay_out_rules(ruled_search *s);
bool sudoku_add_cage(ruled_search *s, cell_set cells, int sum);

/* derive.c: what the houses' own sums imply; for single houses, and for many together. False if
 * that shows that there is no completion. */
bool sudoku_derive_from_houses(ruled_search *s);
bool sudoku_derive_from_blocks(ruled_search *s);

/* patterns.c: SUDOKU_NONE if it shows that no grid at all keeps the houses and peers. */
sudoku_outcome sudoku_try_patterns(const ruled_search *s, const sudoku_solver *solver);

/* deduce.c: false at a dead end. */
bool sudoku_deduce(ruled_search *s, ruled_board *b);

/* ruled.c. The grid's rules must outlive the search. `completion` may be NULL. */
void sudoku_ruled_start(ruled_search *s, const sudoku_grid *grid, sudoku_ban ban);
sudoku_outcome sudoku_ruled_next(ruled_search *s, sudoku_grid *completion,
                                 const sudoku_solver *solver);

#endif
