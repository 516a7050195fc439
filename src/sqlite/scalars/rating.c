/* The scalars that say how hard a puzzle is. */
#include "sqlite/scalars/scalars.h"

#include "core/write/write.h"

/* False if the result is settled: the grid is no 9x9 with one solution, or the work failed. */
static bool rate(scalar_call *call, int ceiling, int *tenths) {
    sudoku_reading reading;
    sudoku_grid solution;
    if (!read_grid(call, 0, &reading) || !is_classic(reading.grid.shape) ||
        count_completions(call, &reading.grid, 2, &solution) != 1)
        return false;
    const sudoku_outcome outcome =
        sudoku_rate(&reading.grid, &solution, ceiling, sudoku_sql_lend, call->solver.stop, tenths);
    if (outcome == SUDOKU_FAILED)
        sqlite3_result_error_nomem(call->context);
    return outcome == SUDOKU_OK;
}

/* Says false for NULL too. */
static bool read_ceiling(scalar_call *call, int *tenths) {
    const double slack = 1e-9; /* as 0.1 + 0.2 is not quite 0.3 */
    const int type = sqlite3_value_type(call->argv[1]);
    const double ceiling = type == SQLITE_INTEGER || type == SQLITE_FLOAT
                               ? sqlite3_value_double(call->argv[1]) * 10
                               : 0;
    if (ceiling > (double)SUDOKU_LOWEST_RATING - slack &&
        ceiling < (double)SUDOKU_HIGHEST_RATING + slack) {
        *tenths = (int)(ceiling + slack);
        if (ceiling - *tenths < slack)
            return true;
    }
    if (type != SQLITE_NULL)
        sudoku_sql_refuse(call, "the ceiling must be a number from 1.0 to 9.5, in tenths");
    return false;
}

static void rating(scalar_call *call) {
    int ceiling = SUDOKU_HIGHEST_RATING, tenths;
    if ((call->argc == 1 || read_ceiling(call, &ceiling)) && rate(call, ceiling, &tenths))
        sqlite3_result_double(call->context, tenths / 10.0);
}

static void level(scalar_call *call) {
    int tenths;
    if (rate(call, sudoku_level_floor(SUDOKU_DIABOLICAL), &tenths) && tenths > 0)
        sqlite3_result_text(call->context, sudoku_level_name(sudoku_level_of(tenths)), -1,
                            SQLITE_STATIC);
}

const scalar_function sudoku_sql_rating[] = {
    {"sudoku_rating", 1, 2, rating, NULL},
    {"sudoku_level", 1, 1, level, NULL},
    {0},
};
