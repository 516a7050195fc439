/* sudoku_hint(game, puzzle [, notes]): one row, or none for a solved game. */
#include "sqlite/tables/tables.h"

#include "core/write/write.h"

enum { KIND, COLUMN_COUNT = STEP_REASON + 1 };

static sudoku_outcome next(table_cursor *cursor) {
    (void)cursor;
    return SUDOKU_NONE;
}

/* They are in the puzzle's symbols. False when out of memory. */
static bool read_notes(sudoku_hint *hint, sqlite3_value *value, const argument *puzzle) {
    hint->flaw_of_notes.kind = FLAW_NONE;
    if (hint->marking.puzzle.fault.kind)
        return true;
    sudoku_string notes = {0};
    if (value && sqlite3_value_type(value) != SQLITE_NULL) {
        notes.bytes = (const char *)sqlite3_value_text(value);
        notes.size = (size_t)sqlite3_value_bytes(value);
    }
    if (notes.size > 0 && !notes.bytes)
        return false;
    sudoku_label label = SUDOKU_PLAIN;
    sudoku_find_label(puzzle->bytes, puzzle->size, &label);
    label.shape = hint->marking.puzzle.grid.shape;
    hint->flaw_of_notes = sudoku_read_notes(notes, &label, hint->notes);
    return true;
}

static sudoku_outcome start(table_cursor *cursor, sqlite3_value **argv) {
    sudoku_hint *hint = cursor->state;
    sudoku_marking *marking = &hint->marking;
    argument game, puzzle;
    hint->steps = NULL;
    if (!fetch_argument(argv[0], &game) || !fetch_argument(argv[1], &puzzle))
        return SUDOKU_FAILED;
    cursor->reader.advises = true;
    sudoku_sql_read(&cursor->reader, &puzzle, &marking->puzzle);
    sudoku_sql_read_answer(&cursor->reader, &game, &puzzle, &marking->puzzle, &marking->answer);
    return read_notes(hint, argv[2], &puzzle) ? sudoku_find_hint(hint, &cursor->solver)
                                              : SUDOKU_FAILED;
}

static void finish(table_cursor *cursor) {
    close_hint(cursor->state);
}

static bool has_value(const sudoku_hint *hint, int column) {
    if (column == STEP_CELL || column == STEP_DIGIT)
        return hint->cell != NO_PLACEMENT;
    if (column == STEP_PATTERN)
        return hint->kind != SUDOKU_HINT_GRID;
    return hint->kind == SUDOKU_HINT_STEP || column == KIND || column == STEP_REASON;
}

static bool give_column(table_cursor *cursor, int column, sqlite3_context *context,
                        sudoku_text *text) {
    const sudoku_hint *hint = cursor->state;
    const sudoku_grid *solution = &hint->marking.solution;
    const sudoku_step *step = hint->step;
    if (!has_value(hint, column))
        return false;
    switch (column) {
    case KIND: sudoku_put(text, sudoku_hint_name(hint->kind)); return true;
    case STEP_TECHNIQUE:
        sudoku_put(text, sudoku_technique_name(
                             step ? &step->deduction
                                  : &(sudoku_deduction){.technique = hint->placement.technique}));
        return true;
    case STEP_RATING:
        sqlite3_result_double(context,
                              (step ? step->deduction.value : hint->placement.value) / 10.0);
        return false;
    case STEP_CELL: sudoku_write_cell_name(text, solution->shape, hint->cell); return true;
    case STEP_DIGIT: sqlite3_result_int(context, solution->cells[hint->cell]); return false;
    case STEP_REMOVED:
        sudoku_write_notes_json(text, step ? step->removed : (const uint16_t[SUDOKU_CELLS]){0});
        return true;
    case STEP_PATTERN: sudoku_write_hint_pattern(text, hint); return true;
    default: sudoku_write_hint_reason(text, hint); return true;
    }
}

const table_function sudoku_sql_hint = {
    .name = "sudoku_hint",
    .usage = "takes two or three arguments: a game, its puzzle, and the player's notes",
    .columns = "kind TEXT, " STEP_COLUMNS,
    .column_count = COLUMN_COUNT,
    .arguments = {{.name = "sudoku_input"},
                  {.name = "sudoku_puzzle"},
                  {.name = "sudoku_notes", .is_optional = true}},
    .state_size = sizeof(sudoku_hint),
    .start = start,
    .next = next,
    .column = give_column,
    .finish = finish,
};
