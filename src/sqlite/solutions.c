/* sudoku_solutions(grid [, limit]): a row per completion, each found only when it is asked for. */
#include "sqlite/table_function.h"

enum { COMPLETION, COLUMN_COUNT };
enum { DEFAULT_LIMIT = 2, HIGHEST_LIMIT = 100000 };

/* The core's search follows this in memory. */
typedef struct {
    int64_t rows_left;
    sudoku_grid completion;
} solutions;

static size_t state_size(void) {
    return sizeof(solutions) + sudoku_search_size();
}

static sudoku_search *search_of(solutions *state) {
    return (sudoku_search *)(state + 1);
}

static int next(table_cursor *cursor) {
    solutions *state = cursor->state;
    if (state->rows_left-- == 0)
        return SQLITE_DONE;
    const sudoku_stop stop = sudoku_sql_stop(cursor->db);
    return step_result(sudoku_search_next(search_of(state), &state->completion, &stop));
}

static int start(table_cursor *cursor, int argc, sqlite3_value **argv) {
    solutions *state = cursor->state;
    state->rows_left = argc == 2 ? sudoku_sql_limit(argv[1], HIGHEST_LIMIT) : DEFAULT_LIMIT;
    if (state->rows_left == BAD_LIMIT)
        return sudoku_sql_refuse_call(cursor);
    sudoku_reading reading;
    const int rc = sudoku_sql_read_input(argv[0], &reading);
    if (rc != SQLITE_OK)
        return rc;
    sudoku_search_start(search_of(state), &reading.grid);
    return next(cursor);
}

static void give_column(table_cursor *cursor, sqlite3_context *context, int column) {
    (void)column;
    const solutions *state = cursor->state;
    sudoku_sql_result_grid(context, &state->completion);
}

const table_function sudoku_sql_solutions = {
    .name = "sudoku_solutions",
    .usage = "takes a grid, and optionally a limit that is an INTEGER from 1 to 100000",
    .schema = "CREATE TABLE x(completion TEXT, sudoku_input BLOB HIDDEN, sudoku_limit BLOB HIDDEN)",
    .column_count = COLUMN_COUNT,
    .state_size = state_size,
    .start = start,
    .next = next,
    .column = give_column,
};
