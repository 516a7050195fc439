/* Values in and out. */
#include "sqlite/glue.h"

#include "core/write/write.h"

static void refuse_value(sudoku_reading *reading, sudoku_fault_kind kind) {
    reading->fault = (sudoku_fault){.kind = kind};
    reading->grid.shape = SUDOKU_CLASSIC;
}

typedef struct {
    grid_reader *reader;
    sudoku_rules **room;
    const sudoku_label *assumed;
} request;

static inline void read_utf8(request how, const argument *input, sudoku_reading *reading) {
    const sudoku_string text = {input->bytes, input->size};
    if (!how.assumed && text.size == SUDOKU_CELLS && read_packed(input->bytes, reading))
        return;
    if (!sudoku_read_variant(how.assumed, text, sudoku_sql_lend, how.room, reading)) {
        how.reader->watch->rc = SQLITE_NOMEM;
        refuse_value(reading, SUDOKU_FAULT_NO_VALUE);
    } else if (how.reader->advises && reading->fault.kind &&
               !sudoku_advise(text, sudoku_sql_lend, &reading->fault)) {
        how.reader->watch->rc = SQLITE_NOMEM;
    }
}

__attribute__((noinline)) static void read_utf16(request how, argument input,
                                                 sudoku_reading *reading) {
    sudoku_text utf8;
    open_text(&utf8, sudoku_sql_lend);
    refuse_value(reading, SUDOKU_FAULT_TOO_LONG);
    if (input.size <= LONGEST_UTF16_GRID && sudoku_sql_from_utf16(how.reader->watch, &input, &utf8))
        read_utf8(how, &input, reading);
    close_text(&utf8);
}

__attribute__((always_inline, flatten)) static inline void
read_value(request how, const argument *input, sudoku_reading *reading) {
    if (!input->bytes)
        refuse_value(reading,
                     input->type == SQLITE_NULL ? SUDOKU_FAULT_NO_VALUE : SUDOKU_FAULT_NUMBER);
    else if (utf16_order(input))
        read_utf16(how, *input, reading);
    else
        read_utf8(how, input, reading);
}

void sudoku_sql_read(grid_reader *reader, const argument *input, sudoku_reading *reading) {
    read_value((request){reader, &reader->rules[0], NULL}, input, reading);
}

void sudoku_sql_read_answer(grid_reader *reader, const argument *input, const argument *puzzle,
                            const sudoku_reading *clues, sudoku_reading *reading) {
    sudoku_label label;
    if (clues->grid.shape.rules &&
        !sudoku_find_label(puzzle->bytes, puzzle->size, &label)) /* UTF-16 */
        label = (sudoku_label){.shape = clues->grid.shape};
    read_value((request){reader, &reader->rules[1], clues->grid.shape.rules ? &label : NULL}, input,
               reading);
    match_shapes(reading, clues);
}

bool sudoku_sql_whole_number(sqlite3_value *value, int64_t *number) {
    const int type = sqlite3_value_type(value);
    if (type != SQLITE_INTEGER && type != SQLITE_FLOAT)
        return false;
    *number = sqlite3_value_int64(value);
    /* SQLite clamps a REAL of 2^63 to the INTEGER below, which then compares equal to it. */
    return type == SQLITE_INTEGER ||
           ((double)*number == sqlite3_value_double(value) && *number != INT64_MAX);
}

int64_t sudoku_sql_limit(sqlite3_value *value, int64_t highest) {
    int64_t limit;
    if (sudoku_sql_whole_number(value, &limit) && limit >= 1 && limit <= highest)
        return limit;
    return sqlite3_value_type(value) == SQLITE_NULL ? NULL_LIMIT : BAD_LIMIT;
}

int sudoku_sql_prepare(sqlite3 *db, char *sql, sqlite3_stmt **query) {
    *query = NULL;
    const int rc = sql ? sqlite3_prepare_v2(db, sql, -1, query, NULL) : SQLITE_NOMEM;
    sqlite3_free(sql);
    return rc;
}

void *sudoku_sql_lend(void *old, size_t size) {
    return sqlite3_realloc64(old, size);
}

void sudoku_sql_give_text(sqlite3_context *context, const sudoku_text *text) {
    if (text->failed)
        sqlite3_result_error_nomem(context);
    else
        sqlite3_result_text64(context, text->bytes, text->length, SQLITE_TRANSIENT, SQLITE_UTF8);
}

void sudoku_sql_give_as(sqlite3_context *context, int type, const sudoku_text *text) {
    if (type == SQLITE_BLOB && !text->failed)
        sqlite3_result_blob64(context, text->bytes, text->length, SQLITE_TRANSIENT);
    else
        sudoku_sql_give_text(context, text);
}

void sudoku_sql_raise(sqlite3_context *context, int rc) {
    sqlite3_result_null(context); /* or a result already given would become the message */
    sqlite3_result_error_code(context, rc);
}

void sudoku_sql_give_grid(sqlite3_context *context, const sudoku_grid *grid) {
    sudoku_text text;
    open_text(&text, sudoku_sql_lend);
    sudoku_write_line(&text, grid);
    sudoku_sql_give_text(context, &text);
    close_text(&text);
}
