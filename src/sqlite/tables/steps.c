/* sudoku_steps(grid): a row per deduction, each found only when it is asked for. */
#include "sqlite/tables/tables.h"

#include "core/write/write.h"

enum { STEP, AFTER = STEP_REASON + 1, COLUMN_COUNT };

typedef struct {
    sudoku_steps *steps;
    const sudoku_step *step;
} explanation;

static sudoku_outcome next(table_cursor *cursor) {
    explanation *state = cursor->state;
    return sudoku_next_step(state->steps, &state->step);
}

static sudoku_outcome start(table_cursor *cursor, sqlite3_value **argv) {
    explanation *state = cursor->state;
    state->steps = NULL;
    sudoku_reading reading;
    sudoku_grid solution;
    const sudoku_outcome outcome = sudoku_sql_read_input(cursor, argv[0], &reading);
    if (outcome != SUDOKU_OK)
        return outcome;
    if (!is_classic(reading.grid.shape) ||
        sudoku_count_completions(&cursor->solver, &reading.grid, 2, &solution) != 1)
        return SUDOKU_NONE;
    state->steps =
        sudoku_open_steps(&reading.grid, &solution, NULL, sudoku_sql_lend, cursor->solver.stop);
    return state->steps ? next(cursor) : SUDOKU_FAILED;
}

static void finish(table_cursor *cursor) {
    sudoku_close_steps(((explanation *)cursor->state)->steps);
}

static bool give_column(table_cursor *cursor, int column, sqlite3_context *context,
                        sudoku_text *text) {
    const sudoku_step *step = ((explanation *)cursor->state)->step;
    const sudoku_deduction *deduction = &step->deduction;
    if ((column == STEP_CELL || column == STEP_DIGIT) && deduction->cell == NO_PLACEMENT)
        return false;
    switch (column) {
    case STEP: sqlite3_result_int(context, step->number); return false;
    case STEP_TECHNIQUE: sudoku_put(text, sudoku_technique_name(deduction)); return true;
    case STEP_RATING: sqlite3_result_double(context, deduction->value / 10.0); return false;
    case STEP_CELL: sudoku_write_cell_name(text, SUDOKU_CLASSIC, deduction->cell); return true;
    case STEP_DIGIT: sqlite3_result_int(context, deduction->digit + 1); return false;
    case STEP_REMOVED: sudoku_write_notes_json(text, step->removed); return true;
    case STEP_PATTERN: sudoku_write_cell_set_json(text, sudoku_pattern_of(step)); return true;
    case STEP_REASON: sudoku_write_step_reason(text, step); return true;
    case AFTER: sudoku_write_line(text, step->after); return true;
    default: sudoku_write_notes_json(text, step->candidates); return true;
    }
}

const table_function sudoku_sql_steps = {
    .name = "sudoku_steps",
    .usage = "takes one argument, a grid",
    .columns = "step INTEGER, " STEP_COLUMNS ", after TEXT",
    .column_count = COLUMN_COUNT,
    .arguments = {{.name = "sudoku_input"}},
    .hidden_result = {"sudoku_notes", is_json_object},
    .state_size = sizeof(explanation),
    .start = start,
    .next = next,
    .column = give_column,
    .finish = finish,
};
