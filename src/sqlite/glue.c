/* Values in and out, and the watch for sqlite3_interrupt. */
#include "sqlite/glue.h"

void sudoku_sql_read(const argument *input, sudoku_reading *reading) {
    if (input->bytes)
        sudoku_read(input->bytes, input->size, reading);
    else
        reading->fault = (sudoku_fault){.kind = input->type == SQLITE_NULL ? SUDOKU_FAULT_NO_VALUE
                                                                           : SUDOKU_FAULT_NUMBER};
}

int64_t sudoku_sql_limit(sqlite3_value *value, int64_t highest) {
    const int type = sqlite3_value_type(value);
    if (type != SQLITE_INTEGER)
        return type == SQLITE_NULL ? NULL_LIMIT : BAD_LIMIT;
    const int64_t limit = sqlite3_value_int64(value);
    return limit >= 1 && limit <= highest ? limit : BAD_LIMIT;
}

static bool is_interrupted(void *db) {
#if SQLITE_VERSION_NUMBER >= 3041000
    if (sqlite3_libversion_number() >= 3041000)
        return sqlite3_is_interrupted(db);
#endif
    /* Older hosts show the flag only to their parser, so give it nothing to parse. */
    sqlite3_stmt *none = NULL;
    return sqlite3_prepare_v2(db, "", -1, &none, NULL) == SQLITE_INTERRUPT;
}

sudoku_stop sudoku_sql_stop(sqlite3 *db) {
    return (sudoku_stop){is_interrupted, db};
}

void sudoku_sql_result_text(sqlite3_context *context, const sudoku_text *text) {
    sqlite3_result_text(context, text->bytes, (int)text->length, SQLITE_TRANSIENT);
}

void sudoku_sql_result_grid(sqlite3_context *context, const sudoku_grid *grid) {
    sudoku_text text;
    text.length = 0;
    sudoku_write_line(&text, grid);
    sudoku_sql_result_text(context, &text);
}
