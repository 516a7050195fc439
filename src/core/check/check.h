/* Checking: the bad units of a grid, and its status. */
#ifndef SUDOKU_CHECK_H
#define SUDOKU_CHECK_H

#include "core/check/packed.h"
#include "core/read/read.h"
#include "core/solve/solve.h"

/* Bit u of the result is set when a digit repeats in unit u. */
uint32_t sudoku_find_bad_units(const sudoku_grid *grid);

/* The lowest unit in a set that is not empty. */
int sudoku_first_unit(uint32_t units);

/* From 1, among the units of its kind. */
int sudoku_unit_number(int unit);

/* What is wrong with one unit. In a set of digits, bit d stands for digit d. */
typedef struct {
    int unit;
    uint16_t repeated;
    uint16_t missing;
    uint8_t cells[9]; /* those that hold a repeated digit, in reading order */
    int cell_count;
} sudoku_unit_report;

sudoku_unit_report sudoku_inspect_unit(const sudoku_grid *grid, int unit);

/* Whether the bytes are exactly 81 digits that form a valid grid. This is the hot path of an
 * audit: a no means only that the text has to be read in full. */
static inline bool sudoku_is_packed_solution(const void *bytes, size_t size) {
    return size == SUDOKU_CELLS && FASTEST(sudoku_check_packed)(bytes);
}

typedef enum {
    SUDOKU_SOLVED,
    SUDOKU_UNIQUE,
    SUDOKU_MULTIPLE,
    SUDOKU_UNSOLVABLE,
    SUDOKU_CONFLICT,
    SUDOKU_MALFORMED,
    SUDOKU_ALTERED,
    SUDOKU_NO_VERDICT, /* the search was told to stop */
} sudoku_status;

/* The status of a grid. `completion`, if not NULL, is set when the result is solved or unique. */
sudoku_status sudoku_classify(const sudoku_grid *grid, sudoku_grid *completion,
                              const sudoku_stop *stop);

/* In these, `puzzle` is NULL or holds the clues that the answer must keep. */
bool sudoku_is_valid(const sudoku_reading *answer, const sudoku_reading *puzzle);
sudoku_status sudoku_judge(const sudoku_reading *answer, const sudoku_reading *puzzle,
                           const sudoku_stop *stop);

/* ---- Marking an answer ---- */

typedef enum {
    SUDOKU_LOST_CLUE,
    SUDOKU_LEFT_BLANK,
    SUDOKU_WRONG_DIGIT,
    SUDOKU_UNMARKABLE, /* either is malformed, or the puzzle has not just one solution */
} sudoku_mistake;

typedef struct {
    sudoku_reading answer, puzzle; /* the caller's to set */
    sudoku_shape shape;
    int64_t solutions; /* counted up to two */
    sudoku_grid solution;
    sudoku_mistake kind;
    int cell;
} sudoku_marking;

/* 1 if the answer is a completion of the puzzle, else 0; or SUDOKU_COUNT_STOPPED. */
int64_t sudoku_count_as_completion(const sudoku_solver *solver, const sudoku_grid *answer,
                                   const sudoku_grid *puzzle);

sudoku_progress sudoku_first_mistake(sudoku_marking *marking, const sudoku_solver *solver);
sudoku_progress sudoku_next_mistake(sudoku_marking *marking);

#endif
