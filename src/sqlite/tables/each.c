/* sudoku_each(text): a row per grid in a whole file, and one with an error per damaged record. */
#include "sqlite/tables/tables.h"

#include "core/write/write.h"

enum { LINE, GRID, SOLUTION, FIELDS, ERROR_REASON, COLUMN_COUNT, NAMED_FIELDS = COLUMN_COUNT };

typedef struct {
    sudoku_listing listing;
    sudoku_reading no_text; /* the one row for NULL or a number */
    sudoku_text utf8;       /* of a file in UTF-16 */
} each;

static sudoku_outcome next(table_cursor *cursor) {
    each *state = cursor->state;
    return state->listing.source ? sudoku_next_listed(&state->listing) : SUDOKU_NONE;
}

static sudoku_outcome start(table_cursor *cursor, sqlite3_value **argv) {
    each *state = cursor->state;
    state->listing = (sudoku_listing){.line = 1, .reading = &state->no_text};
    open_text(&state->utf8, sudoku_sql_lend);
    sqlite3_value *kept = sudoku_sql_keep(cursor, 0, argv[0]);
    argument file;
    if (!kept || !fetch_argument(kept, &file))
        return SUDOKU_FAILED;
    if (!file.bytes) {
        sudoku_sql_read(&cursor->reader, &file, &state->no_text);
        return SUDOKU_OK;
    }
    if (utf16_order(&file) && !sudoku_sql_from_utf16(&cursor->watch, &file, &state->utf8))
        return SUDOKU_FAILED;
    const sudoku_outcome outcome = sudoku_open_listing(
        &state->listing, &(sudoku_file){.size = (int64_t)file.size, .bytes = file.bytes},
        &cursor->solver);
    return outcome == SUDOKU_OK ? next(cursor) : outcome;
}

static void finish(table_cursor *cursor) {
    each *state = cursor->state;
    sudoku_close_listing(&state->listing);
    close_text(&state->utf8);
}

static void write_error(const sudoku_listing *listing, sudoku_text *text) {
    sudoku_reading reading;
    reading.fault = listing->reading->fault;
    reading.grid.shape = listing->reading->grid.shape;
    text->failed |= !sudoku_advise(listing->damaged, sudoku_sql_lend, &reading.fault);
    sudoku_write_reason(text, &reading, SUDOKU_IN_SQL);
}

static bool give_column(table_cursor *cursor, int column, sqlite3_context *context,
                        sudoku_text *text) {
    sudoku_listing *listing = &((each *)cursor->state)->listing;
    const bool is_grid = !listing->reading->fault.kind;
    if (column == LINE)
        sqlite3_result_int64(context, listing->line);
    else if (column == GRID && is_grid)
        sudoku_write_line(text, &listing->reading->grid);
    else if (column == SOLUTION && listing->solution)
        sudoku_write_line(text, listing->solution);
    else if (column == FIELDS || column == NAMED_FIELDS)
        sudoku_write_listed_fields(text, listing,
                                   column == FIELDS ? SUDOKU_FIELD_LIST : SUDOKU_FIELDS_BY_NAME);
    else if (column == ERROR_REASON && !is_grid)
        write_error(listing, text);
    return text->length > 0 || text->failed;
}

const table_function sudoku_sql_each = {
    .name = "sudoku_each",
    .usage = "takes one argument, the text or the bytes of a file",
    .columns = "line INTEGER, grid TEXT, solution TEXT, fields TEXT, error TEXT",
    .column_count = COLUMN_COUNT,
    .arguments = {{.name = "sudoku_input"}},
    .hidden_result = {"sudoku_fields", is_json_object},
    .state_size = sizeof(each),
    .start = start,
    .next = next,
    .column = give_column,
    .finish = finish,
};
