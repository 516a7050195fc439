/* sudoku_repairs(grid): a row per change of one digit that mends a grid with no completion. */
#include "sqlite/tables/tables.h"

#include "core/make/make.h"
#include "core/write/write.h"

enum { CELL, FOUND, DIGIT, REPAIRED, COLUMN_COUNT };

static sudoku_outcome next(table_cursor *cursor) {
    return sudoku_repairs_next(cursor->state, &cursor->solver);
}

static sudoku_outcome start(table_cursor *cursor, sqlite3_value **argv) {
    sudoku_reading reading;
    const sudoku_outcome outcome = sudoku_sql_read_input(cursor, argv[0], &reading);
    if (outcome != SUDOKU_OK)
        return outcome;
    sudoku_repairs_start(cursor->state, &reading.grid);
    return next(cursor);
}

static bool give_column(table_cursor *cursor, int column, sqlite3_context *context,
                        sudoku_text *text) {
    const sudoku_repairs *repairs = cursor->state;
    switch (column) {
    case CELL: sudoku_write_cell_name(text, repairs->grid.shape, repairs->cell); return true;
    case FOUND: sqlite3_result_int(context, repairs->grid.cells[repairs->cell]); return false;
    case DIGIT: sqlite3_result_int(context, repairs->repaired.cells[repairs->cell]); return false;
    default: sudoku_write_line(text, &repairs->repaired); return true;
    }
}

const table_function sudoku_sql_repairs = {
    .name = "sudoku_repairs",
    .usage = "takes one argument, a grid",
    .columns = "cell TEXT, found INTEGER, digit INTEGER, repaired TEXT",
    .column_count = COLUMN_COUNT,
    .arguments = {{.name = "sudoku_input"}},
    .state_size = sizeof(sudoku_repairs),
    .start = start,
    .next = next,
    .column = give_column,
};
