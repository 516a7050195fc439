/* The scalar functions. Each fetches its arguments, asks the core, and sets the result. */
#include "sqlite/glue.h"

/* The helpers that return bool say false when the result is already settled: NULL, or an error. */

static inline bool fetch(sqlite3_context *context, sqlite3_value *value, argument *input) {
    if (fetch_argument(value, input))
        return input->type != SQLITE_NULL;
    sqlite3_result_error_nomem(context);
    return false;
}

static bool read_value(sqlite3_context *context, sqlite3_value *value, sudoku_reading *reading) {
    argument input;
    if (!fetch(context, value, &input))
        return false;
    sudoku_sql_read(&input, reading);
    return true;
}

/* For functions that have no answer for a malformed value. */
static bool read_grid(sqlite3_context *context, sqlite3_value *value, sudoku_reading *reading) {
    return read_value(context, value, reading) && !reading->fault.kind;
}

static sudoku_stop stop_for(sqlite3_context *context) {
    return sudoku_sql_stop(sqlite3_context_db_handle(context));
}

/* ---- Verdicts: (grid) or (answer, puzzle) ---- */

typedef struct {
    bool known_solved; /* then nothing below is set */
    sudoku_reading answer, clues;
    const sudoku_reading *puzzle;
} submission;

static inline bool read_submission(sqlite3_context *context, int argc, sqlite3_value **argv,
                                   submission *out) {
    argument input;
    if (!fetch(context, argv[0], &input))
        return false;
    out->known_solved = argc == 1 && sudoku_is_packed_solution(input.bytes, input.size);
    if (out->known_solved)
        return true;
    sudoku_sql_read(&input, &out->answer);
    out->puzzle = argc == 2 ? &out->clues : NULL;
    return argc == 1 || read_value(context, argv[1], &out->clues);
}

static void valid(sqlite3_context *context, int argc, sqlite3_value **argv) {
    submission given;
    if (read_submission(context, argc, argv, &given))
        sqlite3_result_int(context,
                           given.known_solved || sudoku_is_valid(&given.answer, given.puzzle));
}

static void problems(sqlite3_context *context, int argc, sqlite3_value **argv) {
    submission given;
    if (!read_submission(context, argc, argv, &given))
        return;
    if (given.known_solved) {
        sqlite3_result_text(context, "", -1, SQLITE_STATIC);
        return;
    }
    const sudoku_stop stop = stop_for(context);
    sudoku_text text;
    text.length = 0;
    if (sudoku_write_problems(&text, &given.answer, given.puzzle, &stop))
        sudoku_sql_result_text(context, &text);
    else
        sqlite3_result_error_code(context, SQLITE_INTERRUPT);
}

static void status(sqlite3_context *context, int argc, sqlite3_value **argv) {
    submission given;
    if (!read_submission(context, argc, argv, &given))
        return;
    const sudoku_stop stop = stop_for(context);
    const sudoku_status verdict =
        given.known_solved ? SUDOKU_SOLVED : sudoku_judge(&given.answer, given.puzzle, &stop);
    if (verdict == SUDOKU_STOPPED)
        sqlite3_result_error_code(context, SQLITE_INTERRUPT);
    else
        sqlite3_result_text(context, sudoku_status_name(verdict), -1, SQLITE_STATIC);
}

/* ---- Functions of one grid ---- */

static void fill(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc;
    sudoku_reading reading;
    if (!read_grid(context, argv[0], &reading))
        return;
    const sudoku_stop stop = stop_for(context);
    sudoku_grid completion;
    const sudoku_status verdict = sudoku_classify(&reading.grid, &completion, &stop);
    if (verdict == SUDOKU_STOPPED)
        sqlite3_result_error_code(context, SQLITE_INTERRUPT);
    else if (verdict == SUDOKU_SOLVED || verdict == SUDOKU_UNIQUE)
        sudoku_sql_result_grid(context, &completion);
}

static void clues(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc;
    sudoku_reading reading;
    if (read_grid(context, argv[0], &reading))
        sqlite3_result_int(context, sudoku_count_clues(&reading.grid));
}

static void canonical(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc;
    sudoku_reading reading;
    sudoku_grid form;
    if (read_grid(context, argv[0], &reading) && sudoku_canonicalize(&reading.grid, &form))
        sudoku_sql_result_grid(context, &form);
}

static void count_solutions(sqlite3_context *context, int argc, sqlite3_value **argv) {
    const int64_t limit = argc == 2 ? sudoku_sql_limit(argv[1], 100000000) : 1000;
    if (limit == BAD_LIMIT) {
        sqlite3_result_error(
            context, "sudoku_count_solutions: the limit must be an INTEGER from 1 to 100000000",
            -1);
        return;
    }
    sudoku_reading reading;
    if (limit == NULL_LIMIT || !read_value(context, argv[0], &reading))
        return;
    const sudoku_stop stop = stop_for(context);
    /* A malformed value has 0 and not NULL, which would pass a CHECK. */
    const int64_t count =
        reading.fault.kind ? 0 : sudoku_count_completions(&reading.grid, limit, NULL, &stop);
    if (count == SUDOKU_COUNT_STOPPED)
        sqlite3_result_error_code(context, SQLITE_INTERRUPT);
    else
        sqlite3_result_int64(context, count);
}

/* Takes over a message from sqlite3_mprintf. */
static void raise_error(sqlite3_context *context, char *message) {
    if (message)
        sqlite3_result_error(context, message, -1);
    else
        sqlite3_result_error_nomem(context);
    sqlite3_free(message);
}

static bool read_style(sqlite3_context *context, sqlite3_value *value, sudoku_style **style) {
    argument name;
    if (!fetch(context, value, &name))
        return false;
    *style = name.type == SQLITE_TEXT ? sudoku_find_style(name.bytes, name.size) : NULL;
    if (*style)
        return true;
    sudoku_text names;
    names.length = 0;
    sudoku_write_style_names(&names);
    raise_error(context, sqlite3_mprintf("sudoku_format: the style must be %.*s", (int)names.length,
                                         names.bytes));
    return false;
}

static void format(sqlite3_context *context, int argc, sqlite3_value **argv) {
    sudoku_style *write = sudoku_write_line;
    sudoku_reading reading;
    if ((argc == 2 && !read_style(context, argv[1], &write)) ||
        !read_grid(context, argv[0], &reading))
        return;
    sudoku_text text;
    text.length = 0;
    write(&text, &reading.grid);
    sudoku_sql_result_text(context, &text);
}

static void version(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc;
    (void)argv;
    sqlite3_result_text(context, SUDOKU_VERSION, -1, SQLITE_STATIC);
}

/* ---- Registration ---- */

static const struct {
    const char *name;
    int fewest_arguments, most_arguments;
    void (*call)(sqlite3_context *, int, sqlite3_value **);
} scalars[] = {
    {"sudoku_valid", 1, 2, valid},         {"sudoku_problems", 1, 2, problems},
    {"sudoku_status", 1, 2, status},       {"sudoku_fill", 1, 1, fill},
    {"sudoku_clues", 1, 1, clues},         {"sudoku_count_solutions", 1, 2, count_solutions},
    {"sudoku_canonical", 1, 1, canonical}, {"sudoku_format", 1, 2, format},
    {"sudoku_version", 0, 0, version},
};

int sudoku_sql_register_scalars(sqlite3 *db) {
    const int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS;
    for (size_t i = 0; i < sizeof scalars / sizeof *scalars; i++) {
        for (int argc = scalars[i].fewest_arguments; argc <= scalars[i].most_arguments; argc++) {
            const int rc = sqlite3_create_function(db, scalars[i].name, argc, flags, NULL,
                                                   scalars[i].call, NULL, NULL);
            if (rc != SQLITE_OK)
                return rc;
        }
    }
    return SQLITE_OK;
}
