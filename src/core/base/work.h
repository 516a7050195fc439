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

/* The context of a stop that also comes after so many polls, and so the same on every run. */
typedef struct {
    const sudoku_stop *stop;
    int polls_left;
} sudoku_budget;

bool sudoku_is_spent(void *budget);

/* Lends memory as realloc does, and takes it back at size 0. */
typedef void *sudoku_lender(void *old, size_t size);

/* Workspace that is aligned for anything, or NULL. */
void *sudoku_borrow(sudoku_lender *lend, size_t size);
void sudoku_give_back(sudoku_lender *lend, void *workspace);

/* Items of one size, in borrowed memory that moves as they grow. Zero it to begin. */
typedef struct {
    void *items;
    size_t count, capacity;
} sudoku_list;

bool sudoku_grow_list(sudoku_list *list, size_t item_size, sudoku_lender *lend);

/* Room for one more item at its end, or NULL. */
static inline void *add_to_list(sudoku_list *list, size_t item_size, sudoku_lender *lend) {
    if (list->count == list->capacity && !sudoku_grow_list(list, item_size, lend))
        return NULL;
    return (char *)list->items + list->count++ * item_size;
}

/* How any work ends. Each has this one meaning, whatever gives it. */
typedef enum {
    SUDOKU_OK,      /* it is done, and what was asked for is there: a row, a fix, a rating */
    SUDOKU_NONE,    /* there is no such thing, or no more of them */
    SUDOKU_STOPPED, /* it was told to */
    SUDOKU_FAILED,  /* it was refused memory */
} sudoku_outcome;

static inline bool has_given_up(sudoku_outcome outcome) {
    return outcome == SUDOKU_STOPPED || outcome == SUDOKU_FAILED;
}

#endif
