/* The scalars that make a puzzle: from a seed, or out of another. */
#include "sqlite/scalars/scalars.h"

#include "core/make/make.h"
#include "core/write/write.h"

static void give_result(scalar_call *call, sudoku_outcome outcome, const sudoku_grid *result) {
    if (outcome == SUDOKU_OK)
        sudoku_sql_give_grid(call->context, result);
    else if (outcome == SUDOKU_FAILED)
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

static argument_state read_floor(scalar_call *call, int index, sudoku_order *order) {
    int64_t clues;
    if (sqlite3_value_type(call->argv[index]) == SQLITE_NULL)
        return IS_NULL;
    if (sudoku_sql_whole_number(call->argv[index], &clues) && clues >= 0 &&
        clues <= cells_in(order->shape)) {
        order->fewest_clues = (int)clues;
        return IS_GIVEN;
    }
    PUT_NUMBERS(call->text, "%", cells_in(order->shape));
    sudoku_sql_refuse(call, "the floor of clues must be a whole number from 0 to ");
    return IS_REFUSED;
}

static argument_state read_size_to_make(scalar_call *call, int index, sudoku_order *order) {
    const argument_state state = sudoku_sql_read_size(call, index, &order->shape);
    const char *complaint = state == IS_GIVEN ? sudoku_objection_to(order) : NULL;
    if (state == IS_NULL) /* so that any floor passes */
        order->shape = shape_with(SUDOKU_MOST_SIDE_TO_MAKE, 4);
    if (complaint)
        sudoku_sql_refuse(call, complaint);
    return complaint ? IS_REFUSED : state;
}

/* A bad argument raises even after one that is NULL. */
static unsigned read_order(scalar_call *call, sudoku_order *order) {
    int level = 0, symmetry = 0;
    unsigned states = IS_GIVEN;
    if (call->argc > 1)
        states |=
            sudoku_sql_read_choice(call, 1, "the level must be ", sudoku_level_choices, &level);
    if (call->argc > 2 && !(states & IS_REFUSED))
        states |= sudoku_sql_read_choice(call, 2, "the symmetry must be ", sudoku_symmetry_names,
                                         &symmetry);
    *order = (sudoku_order){SUDOKU_CLASSIC, SUDOKU_ANY_LEVEL + level, (sudoku_symmetry)symmetry, 0};
    if (call->argc > 3 && !(states & IS_REFUSED))
        states |= read_size_to_make(call, 3, order);
    if (call->argc > 4 && !(states & IS_REFUSED))
        states |= read_floor(call, 4, order);
    return states;
}

static void generate(scalar_call *call) {
    sudoku_random random;
    sudoku_order order;
    sudoku_grid puzzle;
    const unsigned seed = read_seed(call, 0, SUDOKU_FOR_GENERATING, &random);
    if (seed == IS_REFUSED || (seed | read_order(call, &order)) != IS_GIVEN)
        return;
    const sudoku_outcome outcome = sudoku_generate(&call->solver, random, &order, &puzzle);
    if (outcome == SUDOKU_NONE) {
        PUT_NUMBERS(call->text, "% clues or more in % draws; lower the floor of clues",
                    order.fewest_clues, SUDOKU_DRAWS_WITH_A_FLOOR);
        sudoku_sql_refuse(call, "found no puzzle of that level with ");
    }
    give_result(call, outcome, &puzzle);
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
    {"sudoku_generate", 1, 5, generate, NULL},         {"sudoku_minimize", 1, 1, minimize, NULL},
    {"sudoku_disambiguate", 1, 2, disambiguate, NULL}, {"sudoku_shuffle", 2, 2, shuffle, NULL},
    {"sudoku_symmetry", 1, 1, symmetry, NULL},         {0},
};
