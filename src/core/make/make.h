/* Making: new puzzles, from a seed or out of old ones. */
#ifndef SUDOKU_MAKE_H
#define SUDOKU_MAKE_H

#include "core/check/check.h"
#include "core/logic/logic.h"
#include "core/solve/solve.h"
#include "core/symmetry/symmetry.h"

enum { SUDOKU_ANY_LEVEL = -1 }; /* or else a sudoku_level */

enum { SUDOKU_MOST_SIDE_TO_MAKE = 16, SUDOKU_DRAWS_WITH_A_FLOOR = 10000 };

typedef struct {
    sudoku_shape shape;
    int level; /* but for a 9x9, any or easy */
    sudoku_symmetry symmetry;
    int fewest_clues;
} sudoku_order;

/* Why such puzzles are not made, or NULL. */
const char *sudoku_objection_to(const sudoku_order *order);

/* A puzzle with one solution, from which no clues that match each other can be taken within the
 * order. There is none only if its floor keeps the level out of reach. */
sudoku_outcome sudoku_generate(const sudoku_solver *solver, sudoku_random random,
                               const sudoku_order *order, sudoku_grid *puzzle);

/* In reading order, blanks each cell whose loss leaves one completion. SUDOKU_NONE unless the grid
 * has just one. */
sudoku_outcome sudoku_minimize(const sudoku_solver *solver, const sudoku_grid *grid,
                               sudoku_grid *result);

/* The same from `solution`, or if that is NULL from the smallest completion, but for the grid's
 * clues. SUDOKU_NONE if there is no completion, or `solution` is not one. */
sudoku_outcome sudoku_disambiguate(const sudoku_solver *solver, const sudoku_grid *grid,
                                   const sudoku_grid *solution, sudoku_grid *result);

/* The changes of one digit that give a grid without a completion exactly one, by cell and digit. */
typedef struct {
    sudoku_grid grid, repaired;
    int cell; /* where the two differ */
    unit_set bad_units;
    int cells_tried;
    uint32_t digits_left;
} sudoku_repairs;

void sudoku_repairs_start(sudoku_repairs *repairs, const sudoku_grid *grid);
sudoku_outcome sudoku_repairs_next(sudoku_repairs *repairs, const sudoku_solver *solver);

#endif
