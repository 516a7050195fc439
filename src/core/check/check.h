/* Checking: the clashes of a grid, and its status. */
#ifndef SUDOKU_CHECK_H
#define SUDOKU_CHECK_H

#include "core/check/packed.h"
#include "core/solve/solve.h"

/* A set of units: bit i of a kind stands for its unit i. */
typedef struct {
    uint32_t of_kind[SUDOKU_USUAL_KINDS];
} unit_set;

static inline bool has_units(unit_set units) {
    return units.of_kind[SUDOKU_IN_ROW] | units.of_kind[SUDOKU_IN_COLUMN] |
           units.of_kind[SUDOKU_IN_SQUARE];
}

/* Takes the first of a set that is not empty: rows come first, and squares last. */
static inline unit_id take_unit(unit_set *units) {
    unit_kind kind = SUDOKU_IN_ROW;
    while (kind < SUDOKU_IN_SQUARE && !units->of_kind[kind])
        kind++;
    const int index = __builtin_ctz(units->of_kind[kind]);
    units->of_kind[kind] &= units->of_kind[kind] - 1;
    return (unit_id){kind, index};
}

/* The rows, columns and squares in which a digit repeats. */
unit_set sudoku_find_bad_units(const sudoku_grid *grid);

/* ---- Clashes with any rule ---- */

/* What is wrong with one unit. In a set of digits, bit d stands for digit d. */
typedef struct {
    unit_id unit;
    int first_cell;
    uint32_t repeated, missing;
    int32_t sum, right_sum; /* they differ in a full cage that adds up wrongly */
    unsigned broken;        /* of a cell: a bit for each rule */
    int member_count, cell_count;
    uint16_t members[SUDOKU_MOST_CELLS];
    uint16_t cells[SUDOKU_MOST_CELLS]; /* those at fault, in reading order */
} sudoku_clash;

typedef struct {
    const sudoku_grid *grid;
    unit_set usual;
    int next_unit, next_cell;
    unit_id latest; /* of the rules' own units */
    sudoku_clash clash;
} sudoku_clashes;

/* The grid must outlive the walk. They come in the order of the kinds of unit. */
void sudoku_start_clashes(sudoku_clashes *walk, const sudoku_grid *grid);
bool sudoku_next_clash(sudoku_clashes *walk);

bool sudoku_has_clash(const sudoku_grid *grid);

/* Whether the bytes are exactly 81 digits that form a valid grid. This is the hot path of an
 * audit: a no means only that the text has to be read in full. */
static inline bool sudoku_is_packed_solution(const void *bytes, size_t size) {
    return size == SUDOKU_CELLS && FASTEST(sudoku_check_packed)(bytes);
}

/* In the order of their names in write/. Those up to SUDOKU_MULTIPLE have a completion. */
typedef enum {
    SUDOKU_SOLVED,
    SUDOKU_UNIQUE,
    SUDOKU_MULTIPLE,
    SUDOKU_UNSOLVABLE,
    SUDOKU_CONFLICT,
    SUDOKU_MALFORMED,
    SUDOKU_ALTERED,
    SUDOKU_NO_VERDICT, /* the search was told to stop, or refused memory */
} sudoku_status;

/* The status of a grid. `completion`, if not NULL, is set when there is any. */
sudoku_status sudoku_classify(const sudoku_solver *solver, const sudoku_grid *grid,
                              sudoku_grid *completion);

/* In these, `puzzle` is NULL or holds the clues that the answer must keep, in the same shape. */
bool sudoku_is_completion(const sudoku_grid *answer, const sudoku_grid *puzzle);
bool sudoku_is_valid(const sudoku_reading *answer, const sudoku_reading *puzzle);
sudoku_status sudoku_judge(const sudoku_solver *solver, const sudoku_reading *answer,
                           const sudoku_reading *puzzle);

/* ---- Marking an answer ---- */

/* In the order of their names in write/. */
typedef enum {
    SUDOKU_LOST_CLUE,
    SUDOKU_LEFT_BLANK,
    SUDOKU_WRONG_DIGIT,
    SUDOKU_UNMARKABLE, /* either is malformed, or the puzzle has not just one solution */
} sudoku_mistake;

typedef struct {
    sudoku_reading answer, puzzle; /* the caller's to set */
    int64_t solutions;             /* counted up to two */
    sudoku_grid solution;
    sudoku_mistake kind;
    int cell;
} sudoku_marking;

sudoku_outcome sudoku_first_mistake(sudoku_marking *marking, const sudoku_solver *solver);
sudoku_outcome sudoku_next_mistake(sudoku_marking *marking);

#endif
