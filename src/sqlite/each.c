/* sudoku_each(text): a row per grid in a whole file, and one with an error per damaged record. */
#include "sqlite/table_function.h"

enum { LINE, GRID, SOLUTION, FIELDS, ERROR_REASON, COLUMN_COUNT };

/* The core's scanner follows this in memory. */
typedef struct {
    const sudoku_record *record;
    sudoku_record no_text; /* the one row for NULL or a number */
} each;

static size_t state_size(void) {
    return sizeof(each) + sudoku_scanner_size();
}

static sudoku_scanner *scanner_of(each *state) {
    return (sudoku_scanner *)(state + 1);
}

static int next(table_cursor *cursor) {
    each *state = cursor->state;
    if (state->record == &state->no_text)
        return SQLITE_DONE;
    state->record = sudoku_scanner_next(scanner_of(state));
    return state->record ? SQLITE_ROW : SQLITE_DONE;
}

static int start(table_cursor *cursor, int argc, sqlite3_value **argv) {
    each *state = cursor->state;
    argument input;
    if (sudoku_sql_keep_arguments(cursor, argc, argv) != SQLITE_OK ||
        !fetch_argument(cursor->arguments[0], &input))
        return SQLITE_NOMEM;
    if (input.bytes) {
        sudoku_scanner_start(scanner_of(state), input.bytes, input.size);
        state->record = NULL;
        return next(cursor);
    }
    state->no_text = (sudoku_record){.line = 1};
    sudoku_sql_read(&input, &state->no_text.reading);
    state->record = &state->no_text;
    return SQLITE_ROW;
}

static void give_column(table_cursor *cursor, sqlite3_context *context, int column) {
    each *state = cursor->state;
    const sudoku_record *record = state->record;
    const sudoku_fault *fault = &record->reading.fault;
    sudoku_text text;
    text.length = 0;
    if (column == LINE) {
        sqlite3_result_int64(context, record->line);
    } else if (column == GRID && !fault->kind) {
        sudoku_sql_result_grid(context, &record->reading.grid);
    } else if (column == SOLUTION && record->has_solution) {
        sudoku_sql_result_grid(context, &record->solution);
    } else if (column == FIELDS && record == &state->no_text) {
        sqlite3_result_text(context, "[]", -1, SQLITE_STATIC);
    } else if (column == FIELDS) {
        sudoku_write_fields(&text, scanner_of(state));
        sudoku_sql_result_text(context, &text);
    } else if (column == ERROR_REASON && fault->kind) {
        sudoku_write_reason(&text, fault);
        sudoku_sql_result_text(context, &text);
    }
}

const table_function sudoku_sql_each = {
    .name = "sudoku_each",
    .usage = "takes one argument, the text or the bytes of a file",
    .schema = "CREATE TABLE x(line INTEGER, grid TEXT, solution TEXT, fields TEXT, error TEXT,"
              " sudoku_input BLOB HIDDEN)",
    .column_count = COLUMN_COUNT,
    .state_size = state_size,
    .start = start,
    .next = next,
    .column = give_column,
};
