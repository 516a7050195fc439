/* sudoku_bad_units(grid): a row per unit that breaks a rule, or one for a malformed value. */
#include "sqlite/tables/tables.h"

#include "core/write/write.h"

enum { UNIT, NUMBER, REPEATED, MISSING, CELLS, MESSAGE, COLUMN_COUNT };

typedef struct {
    sudoku_reading reading;
    sudoku_clashes walk;
} bad_units;

static sudoku_outcome next(table_cursor *cursor) {
    bad_units *state = cursor->state;
    return !state->reading.fault.kind && sudoku_next_clash(&state->walk) ? SUDOKU_OK : SUDOKU_NONE;
}

static sudoku_outcome start(table_cursor *cursor, sqlite3_value **argv) {
    bad_units *state = cursor->state;
    argument input;
    if (!fetch_argument(argv[0], &input))
        return SUDOKU_FAILED;
    if (input.type == SQLITE_NULL || sudoku_is_packed_solution(input.bytes, input.size))
        return SUDOKU_NONE;
    cursor->reader.advises = true;
    sudoku_sql_read(&cursor->reader, &input, &state->reading);
    if (state->reading.fault.kind)
        return SUDOKU_OK;
    sudoku_start_clashes(&state->walk, &state->reading.grid);
    return next(cursor);
}

static bool malformed_column(const sudoku_reading *reading, int column, sudoku_text *text) {
    switch (column) {
    case UNIT: sudoku_put(text, "grid"); return true;
    case MESSAGE: sudoku_write_malformed(text, reading); return true;
    default: return false;
    }
}

static bool give_column(table_cursor *cursor, int column, sqlite3_context *context,
                        sudoku_text *text) {
    const bad_units *state = cursor->state;
    const sudoku_clash *clash = &state->walk.clash;
    if (state->reading.fault.kind)
        return malformed_column(&state->reading, column, text);
    switch (column) {
    case UNIT: sudoku_put(text, sudoku_unit_kind(clash->unit.kind)); return true;
    case NUMBER: sqlite3_result_int(context, clash->unit.index + 1); return false;
    case REPEATED: sudoku_write_digits_json(text, clash->repeated); return true;
    case MISSING: sudoku_write_digits_json(text, clash->missing); return true;
    case CELLS: sudoku_write_cells_json(text, state->reading.grid.shape, clash); return true;
    default: sudoku_write_clash(text, &state->reading.grid, clash); return true;
    }
}

const table_function sudoku_sql_bad_units = {
    .name = "sudoku_bad_units",
    .usage = "takes one argument, a grid",
    .columns = "unit TEXT, number INTEGER, repeated TEXT, missing TEXT, cells TEXT, message TEXT",
    .column_count = COLUMN_COUNT,
    .arguments = {{.name = "sudoku_input"}},
    .state_size = sizeof(bad_units),
    .start = start,
    .next = next,
    .column = give_column,
};
