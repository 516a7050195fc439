/* sudoku_bad_units(grid): a row per unit in which a digit repeats, or one for a malformed value. */
#include "sqlite/table_function.h"

enum { UNIT, NUMBER, REPEATED, MISSING, CELLS, MESSAGE, COLUMN_COUNT };

typedef struct {
    sudoku_reading reading;
    uint32_t units_left;
    sudoku_unit_report report;
} bad_units;

static size_t state_size(void) {
    return sizeof(bad_units);
}

static int next(table_cursor *cursor) {
    bad_units *state = cursor->state;
    if (!state->units_left)
        return SQLITE_DONE;
    state->report = sudoku_inspect_unit(&state->reading.grid, sudoku_first_unit(state->units_left));
    state->units_left &= state->units_left - 1;
    return SQLITE_ROW;
}

static int start(table_cursor *cursor, int argc, sqlite3_value **argv) {
    (void)argc;
    bad_units *state = cursor->state;
    argument input;
    if (!fetch_argument(argv[0], &input))
        return SQLITE_NOMEM;
    if (input.type == SQLITE_NULL || sudoku_is_packed_solution(input.bytes, input.size))
        return SQLITE_DONE;
    sudoku_sql_read(&input, &state->reading);
    if (state->reading.fault.kind) {
        state->units_left = 0;
        return SQLITE_ROW;
    }
    state->units_left = sudoku_find_bad_units(&state->reading.grid);
    return next(cursor);
}

static void malformed_column(const sudoku_fault *fault, sqlite3_context *context, int column) {
    if (column == UNIT) {
        sqlite3_result_text(context, "grid", -1, SQLITE_STATIC);
    } else if (column == MESSAGE) {
        sudoku_text text;
        text.length = 0;
        sudoku_write_malformed(&text, fault);
        sudoku_sql_result_text(context, &text);
    }
}

static void unit_column(const sudoku_unit_report *report, sqlite3_context *context, int column) {
    sudoku_text text;
    text.length = 0;
    switch (column) {
    case UNIT:
        sqlite3_result_text(context, sudoku_unit_kind(report->unit), -1, SQLITE_STATIC);
        return;
    case NUMBER: sqlite3_result_int(context, sudoku_unit_number(report->unit)); return;
    case REPEATED: sudoku_write_digits_json(&text, report->repeated); break;
    case MISSING: sudoku_write_digits_json(&text, report->missing); break;
    case CELLS: sudoku_write_cells_json(&text, report); break;
    default: sudoku_write_unit_problem(&text, report->unit); break;
    }
    sudoku_sql_result_text(context, &text);
}

static void give_column(table_cursor *cursor, sqlite3_context *context, int column) {
    const bad_units *state = cursor->state;
    if (state->reading.fault.kind)
        malformed_column(&state->reading.fault, context, column);
    else
        unit_column(&state->report, context, column);
}

const table_function sudoku_sql_bad_units = {
    .name = "sudoku_bad_units",
    .usage = "takes one argument, a grid",
    .schema = "CREATE TABLE x(unit TEXT, number INTEGER, repeated TEXT, missing TEXT, cells TEXT,"
              " message TEXT, sudoku_input BLOB HIDDEN)",
    .column_count = COLUMN_COUNT,
    .state_size = state_size,
    .start = start,
    .next = next,
    .column = give_column,
};
