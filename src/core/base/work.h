/* How the core does work that may be long, or need memory. The caller decides about both. */
#ifndef SUDOKU_WORK_H
#define SUDOKU_WORK_H

#include <stdbool.h>
#include <stddef.h>

/* Long work polls this about every 25 microseconds, and gives up when it says so. NULL never stops
 * any. */
typedef struct {
    bool (*requested)(void *context);
    void *context;
} sudoku_stop;

static inline bool sudoku_should_stop(const sudoku_stop *stop) {
    return stop && stop->requested(stop->context);
}

/* Lends memory as realloc does, and takes it back at size 0. */
typedef void *sudoku_lender(void *old, size_t size);

/* Workspace that is aligned for anything, or NULL. */
void *sudoku_borrow(sudoku_lender *lend, size_t size);
void sudoku_give_back(sudoku_lender *lend, void *workspace);

/* What an iterator says when it is asked for its next row. */
typedef enum {
    SUDOKU_ROW,
    SUDOKU_DONE,
    SUDOKU_STOPPED, /* it was told to */
    SUDOKU_FAILED,  /* it was refused memory */
} sudoku_progress;

#endif
