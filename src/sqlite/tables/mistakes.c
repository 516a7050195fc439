/* sudoku_mistakes(answer, puzzle): a row per cell that keeps the answer from being right. */
#include "sqlite/tables/tables.h"

#include "core/write/write.h"

enum { CELL, FOUND, EXPECTED, KIND, MESSAGE, COLUMN_COUNT };

static sudoku_outcome next(table_cursor *cursor) {
    return sudoku_next_mistake(cursor->state);
}

static sudoku_outcome start(table_cursor *cursor, sqlite3_value **argv) {
    sudoku_marking *marking = cursor->state;
    argument answer, puzzle;
    if (!fetch_argument(argv[0], &answer) || !fetch_argument(argv[1], &puzzle))
        return SUDOKU_FAILED;
    cursor->reader.advises = true;
    sudoku_sql_read(&cursor->reader, &puzzle, &marking->puzzle);
    sudoku_sql_read_answer(&cursor->reader, &answer, &puzzle, &marking->puzzle, &marking->answer);
    return sudoku_first_mistake(marking, &cursor->solver);
}

static bool give_digit(sqlite3_context *context, int digit) {
    if (digit)
        sqlite3_result_int(context, digit);
    return false;
}

static bool give_column(table_cursor *cursor, int column, sqlite3_context *context,
                        sudoku_text *text) {
    const sudoku_marking *marking = cursor->state;
    if (marking->kind == SUDOKU_UNMARKABLE && column < KIND)
        return false;
    switch (column) {
    case CELL: sudoku_write_cell_name(text, marking->solution.shape, marking->cell); return true;
    case FOUND: return give_digit(context, marking->answer.grid.cells[marking->cell]);
    case EXPECTED: return give_digit(context, marking->solution.cells[marking->cell]);
    case KIND: sudoku_put(text, sudoku_mistake_name(marking->kind)); return true;
    default: sudoku_write_mistake(text, marking); return true;
    }
}

const table_function sudoku_sql_mistakes = {
    .name = "sudoku_mistakes",
    .usage = "takes two arguments, an answer and its puzzle",
    .columns = "cell TEXT, found INTEGER, expected INTEGER, kind TEXT, message TEXT",
    .column_count = COLUMN_COUNT,
    .arguments = {{.name = "sudoku_input"}, {.name = "sudoku_puzzle"}},
    .state_size = sizeof(sudoku_marking),
    .start = start,
    .next = next,
    .column = give_column,
};
