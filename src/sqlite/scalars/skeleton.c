/* What happens around every call of a scalar function. */
#include "sqlite/scalars/scalars.h"

#include "core/write/write.h"

bool sudoku_sql_read_value(scalar_call *call, int index, sudoku_reading *reading) {
    argument input;
    if (!fetch(call, index, &input))
        return false;
    sudoku_sql_read(call->reader, &input, reading);
    return true;
}

bool sudoku_sql_read_pair(scalar_call *call, int puzzle, sudoku_reading *clues, int answer,
                          sudoku_reading *reading) {
    argument first, second;
    if (!fetch(call, answer, &second) || !fetch(call, puzzle, &first))
        return false;
    sudoku_sql_read(call->reader, &first, clues);
    sudoku_sql_read_answer(call->reader, &second, &first, clues, reading);
    return true;
}

void sudoku_sql_refuse(scalar_call *call, const char *complaint) {
    const scalar_function *function = sqlite3_user_data(call->context);
    char *message = sqlite3_mprintf("%s: %s%.*s", function->name, complaint,
                                    (int)call->text->length, call->text->bytes);
    if (message)
        sqlite3_result_error(call->context, message, -1);
    else
        sqlite3_result_error_nomem(call->context);
    sqlite3_free(message);
}

argument_state sudoku_sql_read_choice(scalar_call *call, int index, const char *complaint,
                                      const char *const *choices, int *choice) {
    argument name;
    if (!fetch(call, index, &name))
        return name.type == SQLITE_NULL ? IS_NULL : IS_REFUSED;
    *choice = name.type == SQLITE_TEXT ? sudoku_find_choice(choices, name.bytes, name.size) : -1;
    if (*choice >= 0)
        return IS_GIVEN;
    sudoku_write_choices(call->text, choices);
    sudoku_sql_refuse(call, complaint);
    return IS_REFUSED;
}

void sudoku_sql_run(sqlite3_context *context, int argc, sqlite3_value **argv) {
    const scalar_function *function = sqlite3_user_data(context);
    watch w;
    grid_reader reader = {.watch = &w};
    sudoku_text text;
    begin_watch(&w, NULL, context);
    open_text(&text, sudoku_sql_lend);
    function->run(
        &(scalar_call){context, argc, argv, &w, &reader, {sudoku_sql_lend, &w.stop}, &text});
    close_text(&text);
    close_reader(&reader);
    const int rc = end_watch(&w);
    if (rc != SQLITE_OK)
        sudoku_sql_raise(context, rc);
}

int sudoku_sql_add_scalar(sqlite3 *db, const scalar_function *function, int flags) {
    for (int argc = function->fewest_arguments; argc <= function->most_arguments; argc++) {
        sudoku_sql_hold_api(); /* SQLite calls the destructor on failure too */
        const int rc = sqlite3_create_function_v2(
            db, function->name, argc, SQLITE_UTF8 | flags, (void *)function,
            function->shortcut ? function->shortcut : sudoku_sql_run, NULL, NULL,
            sudoku_sql_release_api);
        if (rc != SQLITE_OK)
            return rc;
    }
    return SQLITE_OK;
}

void sudoku_sql_remove_scalar(sqlite3 *db, const scalar_function *function) {
    for (int argc = function->fewest_arguments; argc <= function->most_arguments; argc++)
        sqlite3_create_function(db, function->name, argc, SQLITE_UTF8, NULL, NULL, NULL, NULL);
}
