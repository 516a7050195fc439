/* The scalars that check, solve and compare grids. */
#include "sqlite/scalars/scalars.h"

#include "core/symmetry/symmetry.h"
#include "core/write/write.h"

/* The arguments (grid) or (answer, puzzle). */
typedef struct {
    sudoku_reading answer, clues;
    const sudoku_reading *puzzle;
} submission;

static inline bool read_submission(scalar_call *call, const argument *answer, submission *out) {
    argument puzzle;
    out->puzzle = call->argc == 2 ? &out->clues : NULL;
    if (!out->puzzle) {
        sudoku_sql_read(call->reader, answer, &out->answer);
    } else if (fetch(call, 1, &puzzle)) {
        sudoku_sql_read(call->reader, &puzzle, &out->clues);
        sudoku_sql_read_answer(call->reader, answer, &puzzle, &out->clues, &out->answer);
    } else {
        return false;
    }
    return true;
}

/* Checking a clean row takes so little time that the skeleton would add a tenth to it. */
static inline bool is_clean_row(int argc, sqlite3_value **argv) {
    argument input;
    return argc == 1 && fetch_argument(argv[0], &input) &&
           sudoku_is_packed_solution(input.bytes, input.size);
}

static void valid(scalar_call *call) {
    argument input;
    submission given;
    if (fetch(call, 0, &input) && read_submission(call, &input, &given))
        sqlite3_result_int(call->context, sudoku_is_valid(&given.answer, given.puzzle));
}

static void valid_if_clean(sqlite3_context *context, int argc, sqlite3_value **argv) {
    if (is_clean_row(argc, argv))
        sqlite3_result_int(context, 1);
    else
        sudoku_sql_run(context, argc, argv);
}

static void problems(scalar_call *call) {
    argument input;
    submission given;
    call->reader->advises = true;
    if (!fetch(call, 0, &input) || !read_submission(call, &input, &given))
        return;
    if (sudoku_write_problems(call->text, &call->solver, &given.answer, given.puzzle))
        sudoku_sql_give_text(call->context, call->text);
    else
        note_giving_up(call->watch);
}

static void no_problems_if_clean(sqlite3_context *context, int argc, sqlite3_value **argv) {
    if (is_clean_row(argc, argv))
        sqlite3_result_text(context, "", -1, SQLITE_STATIC);
    else
        sudoku_sql_run(context, argc, argv);
}

static void status(scalar_call *call) {
    argument input;
    submission given;
    if (!fetch(call, 0, &input))
        return;
    sudoku_status verdict = SUDOKU_SOLVED;
    if (call->argc == 2 || !sudoku_is_packed_solution(input.bytes, input.size)) {
        if (!read_submission(call, &input, &given))
            return;
        verdict = sudoku_judge(&call->solver, &given.answer, given.puzzle);
    }
    if (verdict == SUDOKU_NO_VERDICT)
        note_giving_up(call->watch);
    else
        sqlite3_result_text(call->context, sudoku_status_name(verdict), -1, SQLITE_STATIC);
}

static void clues(scalar_call *call) {
    sudoku_reading reading;
    if (read_grid(call, 0, &reading))
        sqlite3_result_int(call->context, sudoku_count_clues(&reading.grid));
}

static void fill(scalar_call *call) {
    sudoku_reading reading;
    sudoku_grid completion;
    if (read_grid(call, 0, &reading) && count_completions(call, &reading.grid, 2, &completion) == 1)
        sudoku_sql_give_grid(call->context, &completion);
}

static void count_solutions(scalar_call *call) {
    enum { DEFAULT_LIMIT = 1000, HIGHEST_LIMIT = 100000000 };
    const int64_t limit =
        call->argc == 2 ? sudoku_sql_limit(call->argv[1], HIGHEST_LIMIT) : DEFAULT_LIMIT;
    if (limit == BAD_LIMIT) {
        sudoku_sql_refuse(call, "the limit must be an INTEGER from 1 to 100000000");
        return;
    }
    sudoku_reading reading;
    if (limit == NULL_LIMIT || !sudoku_sql_read_value(call, 0, &reading))
        return;
    /* A malformed value has 0 and not NULL, which would pass a CHECK. */
    const int64_t count =
        reading.fault.kind ? 0 : count_completions(call, &reading.grid, limit, NULL);
    sqlite3_result_int64(call->context, count);
}

static void canonical(scalar_call *call) {
    sudoku_reading reading;
    sudoku_grid form;
    if (read_grid(call, 0, &reading) && sudoku_canonicalize(&reading.grid, &form))
        sudoku_sql_give_grid(call->context, &form);
}

const scalar_function sudoku_sql_checking[] = {
    {"sudoku_valid", 1, 2, valid, valid_if_clean},
    {"sudoku_problems", 1, 2, problems, no_problems_if_clean},
    {"sudoku_status", 1, 2, status, NULL},
    {"sudoku_clues", 1, 1, clues, NULL},
    {"sudoku_fill", 1, 1, fill, NULL},
    {"sudoku_count_solutions", 1, 2, count_solutions, NULL},
    {"sudoku_canonical", 1, 1, canonical, NULL},
    {0},
};
