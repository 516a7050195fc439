/* sudoku_each(text): a row per grid in a whole file, and one with an error per damaged record. */
#include "sqlite/tables/tables.h"

#include "core/write/write.h"

enum { LINE, GRID, SOLUTION, FIELDS, ERROR_REASON, COLUMN_COUNT };

typedef struct {
    const sudoku_record *record;
    sudoku_record no_text; /* the one row for NULL or a number */
} each;

static sudoku_progress next(table_cursor *cursor) {
    each *state = cursor->state;
    if (state->record == &state->no_text)
        return SUDOKU_DONE;
    state->record = sudoku_scanner_next(cursor->workspace);
    return state->record ? SUDOKU_ROW : SUDOKU_DONE;
}

static sudoku_progress start(table_cursor *cursor, sqlite3_value **argv) {
    each *state = cursor->state;
    argument input;
    if (!sudoku_sql_keep_arguments(cursor, argv) || !fetch_argument(cursor->arguments[0], &input))
        return SUDOKU_FAILED;
    if (input.bytes) {
        sudoku_scanner_start(cursor->workspace, input.bytes, input.size);
        state->record = NULL;
        return next(cursor);
    }
    state->no_text = (sudoku_record){.line = 1};
    sudoku_sql_read(&input, &state->no_text.reading);
    state->record = &state->no_text;
    return SUDOKU_ROW;
}

static bool give_column(table_cursor *cursor, int column, sqlite3_context *context,
                        sudoku_text *text) {
    each *state = cursor->state;
    const sudoku_record *record = state->record;
    const sudoku_fault *fault = &record->reading.fault;
    if (column == LINE)
        sqlite3_result_int64(context, record->line);
    else if (column == GRID && !fault->kind)
        sudoku_write_line(text, &record->reading.grid);
    else if (column == SOLUTION && record->has_solution)
        sudoku_write_line(text, &record->solution);
    else if (column == FIELDS && record == &state->no_text)
        sudoku_put(text, "[]");
    else if (column == FIELDS)
        sudoku_write_fields(text, cursor->workspace);
    else if (column == ERROR_REASON && fault->kind)
        sudoku_write_reason(text, fault);
    return text->length > 0;
}

const table_function sudoku_sql_each = {
    .name = "sudoku_each",
    .usage = "takes one argument, the text or the bytes of a file",
    .columns = "line INTEGER, grid TEXT, solution TEXT, fields TEXT, error TEXT",
    .column_count = COLUMN_COUNT,
    .arguments = {{.name = "sudoku_input"}},
    .state_size = sizeof(each),
    .workspace_size = sudoku_scanner_size,
    .start = start,
    .next = next,
    .column = give_column,
};
