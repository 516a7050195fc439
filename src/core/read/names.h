/* What a name says: that of a column, a member, a variable, a title, a table or a level. */
#ifndef SUDOKU_READ_NAMES_H
#define SUDOKU_READ_NAMES_H

#include "core/base/base.h"

/* What a name may say, as bits. */
enum {
    NAMES_A_START = 1 << 0, /* the puzzle as it was set */
    NAMES_A_PUZZLE = 1 << 1,
    NAMES_A_BOARD = 1 << 2, /* any grid */
    NAMES_A_SOLUTION = 1 << 3,
    NAMES_AN_ANSWER = 1 << 4,
    NAMES_THE_TRUTH = 1 << 5,
    NAMES_A_GAME = 1 << 6,
    NAMES_SAVES = 1 << 7,
    NAMES_AN_OWNER = 1 << 8, /* whose work it is */
    NAMES_RULES = 1 << 9,    /* of a variant */
    NAMES_A_DIFFICULTY = 1 << 10,
    NAMES_A_LEVEL = 1 << 11, /* which may also be a place in a game */
    NAMES_A_LIST = 1 << 12,
    NAMES_A_FACT = 1 << 13,  /* about a grid, as in puzzle_id or solved_at */
    NAMES_MORE = 1 << 14,    /* it has a word that we do not know */
    NAMES_BY_PATH = 1 << 15, /* some of this is said by a name around it */
    NAMES_BY_USER = 1 << 16, /* the user has said it, with an option or a view */
    NAMES_REPLIES = 1 << 17, /* likewise: its values are texts with answers in them */
    /* From here to NAMES_OTHER_RULES, in the order of sudoku_rule: see rules_named_by. */
    NAMES_DIAGONALS = 1 << 18,
    NAMES_HYPER = 1 << 19,
    NAMES_ANTIKNIGHT = 1 << 20,
    NAMES_ANTIKING = 1 << 21,
    NAMES_A_JIGSAW = 1 << 22,
    NAMES_A_KILLER = 1 << 23,
    NAMES_OTHER_RULES = 1 << 24, /* which we cannot read */
    NAMES_AN_X = 1 << 25,        /* as in sudoku_x */
    NAMES_A_KIND = 1 << 26,      /* of puzzle, perhaps */
    NAMES_A_SYMMETRY = 1 << 27,

    NAMES_A_VARIANT = 2 * NAMES_OTHER_RULES - NAMES_DIAGONALS,
    NAMES_WORK = NAMES_AN_OWNER | NAMES_A_GAME | NAMES_SAVES,
    NAMES_A_KEY = NAMES_A_SOLUTION | NAMES_AN_ANSWER,
    NAMES_A_GRID = NAMES_A_START | NAMES_A_PUZZLE | NAMES_A_BOARD | NAMES_A_KEY,
};

unsigned sudoku_meanings_of(sudoku_string name);
unsigned sudoku_meanings_of_kind(sudoku_string name); /* a value of a column such as `type` */

/* Whether the name says puzzle, solution or the like, and is not about one. */
static inline bool names_a_grid(unsigned meanings) {
    return (meanings & NAMES_A_GRID) && !(meanings & NAMES_A_FACT);
}

/* A bit for each rule that a name says, and that of RULE_REGION for any that we cannot read. */
static inline unsigned rules_named_by(unsigned meanings) {
    return meanings & NAMES_A_SYMMETRY ? 0 : (meanings & NAMES_A_VARIANT) / NAMES_DIAGONALS;
}

/* The place of a level's name in the usual order, from 1; or 0. */
int sudoku_rank_of_level(sudoku_string name);

/* The number that a name ends with, as in 3, -1, 2.5 or "Level 3". False if there is none. */
bool sudoku_number_of_level(sudoku_string name, double *number);

/* Whether a name, such as a table's, says how hard its puzzles are. */
bool sudoku_names_a_level(sudoku_string name);

/* In any case. */
bool sudoku_is_same_name(sudoku_string one, sudoku_string other);

#endif
