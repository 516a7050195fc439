/* sudoku_solutions(grid [, limit]): a row per completion, each found only when it is asked for. */
#include "sqlite/tables/tables.h"

#include "core/write/write.h"

enum { COMPLETION, COLUMN_COUNT };
enum { DEFAULT_LIMIT = 2, HIGHEST_LIMIT = 100000 };

typedef struct {
    int64_t rows_left;
    sudoku_search *search;
    sudoku_grid completion;
} solutions;

static sudoku_outcome next(table_cursor *cursor) {
    solutions *state = cursor->state;
    if (state->rows_left-- == 0)
        return SUDOKU_NONE;
    return sudoku_search_next(state->search, &state->completion, &cursor->solver);
}

static sudoku_outcome start(table_cursor *cursor, sqlite3_value **argv) {
    solutions *state = cursor->state;
    state->search = NULL;
    state->rows_left = argv[1] ? sudoku_sql_limit(argv[1], HIGHEST_LIMIT) : DEFAULT_LIMIT;
    if (state->rows_left == BAD_LIMIT)
        return sudoku_sql_refuse_call(cursor);
    sudoku_reading reading;
    const sudoku_outcome outcome = sudoku_sql_read_input(cursor, argv[0], &reading);
    if (outcome != SUDOKU_OK)
        return outcome;
    state->completion.shape = reading.grid.shape;
    const size_t size = sudoku_search_size(reading.grid.shape);
    state->search =
        is_classic(reading.grid.shape) ? cursor->workspace : sudoku_borrow(sudoku_sql_lend, size);
    if (!state->search)
        return SUDOKU_FAILED;
    sudoku_search_start(state->search, &reading.grid);
    return next(cursor);
}

static void finish(table_cursor *cursor) {
    solutions *state = cursor->state;
    if (state->search != cursor->workspace)
        sudoku_give_back(sudoku_sql_lend, state->search);
}

/* That of a 9x9 is kept from call to call, as it takes longer to get than to use. */
static size_t workspace_size(void) {
    return sudoku_search_size(SUDOKU_CLASSIC);
}

static bool give_column(table_cursor *cursor, int column, sqlite3_context *context,
                        sudoku_text *text) {
    (void)column;
    (void)context;
    const solutions *state = cursor->state;
    sudoku_write_line(text, &state->completion);
    return true;
}

const table_function sudoku_sql_solutions = {
    .name = "sudoku_solutions",
    .usage = "takes a grid, and optionally a limit that is an INTEGER from 1 to 100000",
    .columns = "completion TEXT",
    .column_count = COLUMN_COUNT,
    .arguments = {{.name = "sudoku_input"},
                  {.name = "sudoku_limit", .is_optional = true, .preset = DEFAULT_LIMIT}},
    .state_size = sizeof(solutions),
    .workspace_size = workspace_size,
    .start = start,
    .next = next,
    .column = give_column,
    .finish = finish,
};
