/* sudoku_repairs(grid): a row per change of one digit that mends a grid with no completion. */
#include "sqlite/table_function.h"

enum { CELL, FOUND, DIGIT, REPAIRED, COLUMN_COUNT };

static size_t state_size(void) {
    return sizeof(sudoku_repairs);
}

static int next(table_cursor *cursor) {
    const sudoku_stop stop = sudoku_sql_stop(cursor->db);
    return step_result(sudoku_repairs_next(cursor->state, &stop));
}

static int start(table_cursor *cursor, int argc, sqlite3_value **argv) {
    (void)argc;
    sudoku_reading reading;
    const int rc = sudoku_sql_read_input(argv[0], &reading);
    if (rc != SQLITE_OK)
        return rc;
    sudoku_repairs_start(cursor->state, &reading.grid);
    return next(cursor);
}

static void give_column(table_cursor *cursor, sqlite3_context *context, int column) {
    const sudoku_repairs *repairs = cursor->state;
    sudoku_text text;
    text.length = 0;
    switch (column) {
    case CELL:
        sudoku_write_cell_name(&text, repairs->cell);
        sudoku_sql_result_text(context, &text);
        break;
    case FOUND: sqlite3_result_int(context, repairs->grid.cells[repairs->cell]); break;
    case DIGIT: sqlite3_result_int(context, repairs->repaired.cells[repairs->cell]); break;
    default: sudoku_sql_result_grid(context, &repairs->repaired); break;
    }
}

const table_function sudoku_sql_repairs = {
    .name = "sudoku_repairs",
    .usage = "takes one argument, a grid",
    .schema = "CREATE TABLE x(cell TEXT, found INTEGER, digit INTEGER, repaired TEXT,"
              " sudoku_input BLOB HIDDEN)",
    .column_count = COLUMN_COUNT,
    .state_size = state_size,
    .start = start,
    .next = next,
    .column = give_column,
};
