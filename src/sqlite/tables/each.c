/* sudoku_each(text): a row per grid in a whole file, and one with an error per damaged record. */
#include "sqlite/tables/tables.h"

#include "core/write/write.h"

enum { LINE, GRID, SOLUTION, FIELDS, ERROR_REASON, COLUMN_COUNT, NAMED_FIELDS = COLUMN_COUNT };

typedef struct {
    const sudoku_record *record;
    sudoku_record no_text; /* the one row for NULL or a number */
    bool is_advised;
    sudoku_advice advice; /* for the whole file, once an error has been asked for */
} each;

static sudoku_progress next(table_cursor *cursor) {
    each *state = cursor->state;
    if (state->record == &state->no_text)
        return SUDOKU_DONE;
    return sudoku_scanner_next(cursor->workspace, &state->record);
}

static sudoku_progress start(table_cursor *cursor, sqlite3_value **argv) {
    each *state = cursor->state;
    state->record = NULL;
    state->is_advised = false;
    sudoku_scanner_open(cursor->workspace, sudoku_sql_lend, cursor->solver.stop);
    if (!sudoku_sql_keep(cursor, 0, argv[0], true))
        return SUDOKU_FAILED;
    const kept_argument *file = &cursor->arguments[0];
    if (file->type != SQLITE_TEXT && file->type != SQLITE_BLOB) {
        state->no_text = (sudoku_record){.line = 1};
        sudoku_sql_read(&cursor->watch, &(argument){.type = file->type}, &state->no_text.reading);
        state->record = &state->no_text;
        return SUDOKU_ROW;
    }
    sudoku_scanner_feed(cursor->workspace, file->text.bytes, file->text.length, 0);
    return next(cursor);
}

static void finish(table_cursor *cursor) {
    sudoku_scanner_close(cursor->workspace);
}

static void write_error(table_cursor *cursor, sudoku_text *text) {
    each *state = cursor->state;
    sudoku_reading reading;
    reading.fault = state->record->reading.fault;
    reading.grid.shape = state->record->reading.grid.shape;
    if (wants_advice(&reading.fault) && state->record != &state->no_text) {
        const sudoku_text *file = &cursor->arguments[0].text;
        if (!state->is_advised)
            state->advice = sudoku_sql_advise(&cursor->watch, file->bytes, file->length);
        state->is_advised = true;
        reading.fault.advice = state->advice;
    }
    sudoku_write_reason(text, &reading);
}

static bool give_column(table_cursor *cursor, int column, sqlite3_context *context,
                        sudoku_text *text) {
    const sudoku_record *record = ((each *)cursor->state)->record;
    const sudoku_fault *fault = &record->reading.fault;
    if (column == LINE)
        sqlite3_result_int64(context, record->line);
    else if (column == GRID && !fault->kind)
        sudoku_write_line(text, &record->reading.grid);
    else if (column == SOLUTION && record->has_solution)
        sudoku_write_line(text, &record->solution);
    else if (column == FIELDS || column == NAMED_FIELDS)
        sudoku_write_fields(text, cursor->workspace,
                            column == FIELDS ? SUDOKU_FIELD_LIST : SUDOKU_FIELDS_BY_NAME);
    else if (column == ERROR_REASON && fault->kind)
        write_error(cursor, text);
    return text->length > 0 || text->failed;
}

const table_function sudoku_sql_each = {
    .name = "sudoku_each",
    .usage = "takes one argument, the text or the bytes of a file",
    .columns = "line INTEGER, grid TEXT, solution TEXT, fields TEXT, error TEXT",
    .column_count = COLUMN_COUNT,
    .arguments = {{.name = "sudoku_input"}},
    .hidden_object = "sudoku_fields",
    .state_size = sizeof(each),
    .workspace_size = sudoku_scanner_size,
    .start = start,
    .next = next,
    .column = give_column,
    .finish = finish,
};
