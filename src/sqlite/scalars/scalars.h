/* The scalar functions. Each fetches its arguments, asks the core, and gives a result; the skeleton
 * raises in its place if the work was stopped or memory ran out. */
#ifndef SUDOKU_SCALARS_H
#define SUDOKU_SCALARS_H

#include "sqlite/glue.h"

typedef struct scalar_call scalar_call;

typedef struct {
    const char *name;
    int fewest_arguments, most_arguments;
    void (*run)(scalar_call *call);
    /* If there is one, SQLite calls it and not the skeleton. It hands on what it cannot answer. */
    void (*shortcut)(sqlite3_context *context, int argc, sqlite3_value **argv);
} scalar_function;

struct scalar_call {
    sqlite3_context *context;
    int argc;
    sqlite3_value **argv;
    watch *watch;
    grid_reader *reader;
    sudoku_solver solver;
    sudoku_text *text; /* empty, for the result or for a refusal */
};

/* The four below say false when the result is already settled: NULL, or an error. */

static inline bool fetch(scalar_call *call, int index, argument *input) {
    if (fetch_argument(call->argv[index], input))
        return input->type != SQLITE_NULL;
    sqlite3_result_error_nomem(call->context);
    return false;
}

bool sudoku_sql_read_value(scalar_call *call, int index, sudoku_reading *reading);

/* For functions that have no answer for a malformed value. */
static inline bool read_grid(scalar_call *call, int index, sudoku_reading *reading) {
    return sudoku_sql_read_value(call, index, reading) && !reading->fault.kind;
}

/* Two arguments of which the first has the say on size and rules, whatever their order. */
bool sudoku_sql_read_pair(scalar_call *call, int puzzle, sudoku_reading *clues, int answer,
                          sudoku_reading *reading);

/* Negative if the search gave up, and then the call raises. */
static inline int64_t count_completions(scalar_call *call, const sudoku_grid *grid, int64_t limit,
                                        sudoku_grid *last) {
    const int64_t count = sudoku_count_completions(&call->solver, grid, limit, last);
    if (count < 0)
        note_giving_up(call->watch);
    return count;
}

/* Bits, so that those of several arguments can be joined. */
typedef enum { IS_GIVEN = 0, IS_NULL = 1, IS_REFUSED = 2 } argument_state;

/* An argument that must be one of some words. The complaint is followed by them. */
argument_state sudoku_sql_read_choice(scalar_call *call, int index, const char *complaint,
                                      const char *const *choices, int *choice);

/* As sudoku_sized takes it (labelling.c). */
argument_state sudoku_sql_read_size(scalar_call *call, int index, sudoku_shape *shape);

/* Raises "NAME: " and the complaint, followed by whatever is in the call's text. */
void sudoku_sql_refuse(scalar_call *call, const char *complaint);

void sudoku_sql_run(sqlite3_context *context, int argc, sqlite3_value **argv);

int sudoku_sql_add_scalar(sqlite3 *db, const scalar_function *function, int flags);
void sudoku_sql_remove_scalar(sqlite3 *db, const scalar_function *function);

/* Each list ends with a function that has no name. */
extern const scalar_function sudoku_sql_checking[], sudoku_sql_labelling[], sudoku_sql_making[],
    sudoku_sql_rating[], sudoku_sql_reporting[], sudoku_sql_writing[];

#endif
