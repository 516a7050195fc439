/* The scalars that make a puzzle: from a seed, or out of another. */
#include "sqlite/scalars/scalars.h"

#include "core/make/make.h"
#include "core/write/write.h"

static void give_result(scalar_call *call, sudoku_progress progress, const sudoku_grid *result) {
    if (progress == SUDOKU_ROW)
        sudoku_sql_give_grid(call->context, result);
    else if (progress == SUDOKU_FAILED)
        sqlite3_result_error_nomem(call->context);
}

static argument_state read_seed(scalar_call *call, int index, uint8_t purpose,
                                sudoku_random *random) {
    argument seed;
    int64_t number;
    char decimal[sizeof "-9223372036854775808"];
    if (!fetch(call, index, &seed))
        return seed.type == SQLITE_NULL ? IS_NULL : IS_REFUSED;
    if (sudoku_sql_whole_number(call->argv[index], &number)) {
        sqlite3_snprintf(sizeof decimal, decimal, "%lld", (long long)number);
        seed = (argument){SQLITE_TEXT, decimal, strlen(decimal)};
    }
    if (seed.type != SQLITE_TEXT) {
        sudoku_sql_refuse(call, "the seed must be TEXT or an INTEGER");
        return IS_REFUSED;
    }
    *random = sudoku_seed(purpose, seed.bytes, seed.size);
    return IS_GIVEN;
}

static void generate(scalar_call *call) {
    sudoku_random random;
    int level = 0, symmetry = 0;
    /* A bad argument raises even after one that is NULL. */
    unsigned states = read_seed(call, 0, SUDOKU_FOR_GENERATING, &random);
    if (call->argc > 1 && !(states & IS_REFUSED))
        states |=
            sudoku_sql_read_choice(call, 1, "the level must be ", sudoku_level_choices, &level);
    if (call->argc > 2 && !(states & IS_REFUSED))
        states |= sudoku_sql_read_choice(call, 2, "the symmetry must be ", sudoku_symmetry_names,
                                         &symmetry);
    sudoku_grid puzzle;
    if (states == IS_GIVEN)
        give_result(call,
                    sudoku_generate(random, SUDOKU_ANY_LEVEL + level, (sudoku_symmetry)symmetry,
                                    sudoku_sql_lend, call->solver.stop, &puzzle),
                    &puzzle);
}

static void minimize(scalar_call *call) {
    sudoku_reading reading;
    sudoku_grid result;
    if (read_grid(call, 0, &reading))
        give_result(call, sudoku_minimize(&call->solver, &reading.grid, &result), &result);
}

static void disambiguate(scalar_call *call) {
    sudoku_reading reading, solution;
    sudoku_grid result;
    if (call->argc == 1 ? read_grid(call, 0, &reading)
                        : sudoku_sql_read_pair(call, 0, &reading, 1, &solution) &&
                              !reading.fault.kind && !solution.fault.kind)
        give_result(call,
                    sudoku_disambiguate(&call->solver, &reading.grid,
                                        call->argc == 1 ? NULL : &solution.grid, &result),
                    &result);
}

static void shuffle(scalar_call *call) {
    sudoku_random random;
    sudoku_reading reading;
    if (read_seed(call, 1, SUDOKU_FOR_SHUFFLING, &random) != IS_GIVEN ||
        !read_grid(call, 0, &reading) || reading.grid.shape.rules)
        return;
    const sudoku_disguise disguise = sudoku_draw_disguise(&random, reading.grid.shape);
    const sudoku_grid result = sudoku_in_disguise(&disguise, &reading.grid);
    sudoku_sql_give_grid(call->context, &result);
}

static void symmetry(scalar_call *call) {
    sudoku_reading reading;
    if (!read_grid(call, 0, &reading))
        return;
    sudoku_write_symmetries_json(call->text, &reading.grid);
    sudoku_sql_give_text(call->context, call->text);
}

const scalar_function sudoku_sql_making[] = {
    {"sudoku_generate", 1, 3, generate, NULL},         {"sudoku_minimize", 1, 1, minimize, NULL},
    {"sudoku_disambiguate", 1, 2, disambiguate, NULL}, {"sudoku_shuffle", 2, 2, shuffle, NULL},
    {"sudoku_symmetry", 1, 1, symmetry, NULL},         {0},
};
