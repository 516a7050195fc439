/* The state of a search, and the twins that run it. docs/internals/solver.md explains the method.
 *
 * A board holds the candidates of all 81 cells in nine vectors, one for each place in a square:
 *
 *      place          vector 5, "the right end of the middle row"
 *    0  1  2        +----------+----------+----------+
 *    3  4  5        |   r2c3   |   r2c6   |   r2c9   |      a lane per square (see lanes.h),
 *    6  7  8        |   r5c3   |   r5c6   |   r5c9   |      a bit per digit: 987654321
 *                   |   r8c3   |   r8c6   |   r8c9   |
 *                   +----------+----------+----------+
 *
 * So whatever happens inside a square is plain logic between vectors, for all squares at once. */
#ifndef SUDOKU_SOLVE_SEARCH_H
#define SUDOKU_SOLVE_SEARCH_H

#include "core/solve/solve.h"

enum { PLACES = 9, LANE_COUNT = 16, ALL_CANDIDATES = 0x1FF };

enum { BOARDS_PER_POLL = 128 }; /* about 25 microseconds */

typedef struct {
    int16_t places[PLACES][LANE_COUNT];
} stored_board;

struct sudoku_search {
    /* The boards still to be explored. Each guess settles a cell, so 81 guesses are the most. */
    stored_board pending[SUDOKU_CELLS + 1];
    /* By square: dead ends in this period, and the pull on guesses that the last period gave it. */
    int16_t dead_ends[LANE_COUNT], pull[LANE_COUNT];
    uint32_t dead_end_count, board_count;
    int depth;
    sudoku_shape shape; /* its rules, if any, only limit the digits of cells */
};

typedef struct {
    const sudoku_grid *start; /* NULL to go on from the last completion */
    int64_t wanted;
    sudoku_grid *last; /* may be NULL */
    const sudoku_stop *stop;
    sudoku_ban ban; /* for `start` */
} search_request;

/* Finds up to `wanted` more completions, and says how many; or SUDOKU_COUNT_STOPPED. */
int64_t sudoku_explore_portable(sudoku_search *search, const search_request *request);
int64_t sudoku_explore_avx2(sudoku_search *search, const search_request *request);

#endif
