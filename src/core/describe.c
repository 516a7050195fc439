/* Every word that the core says: statuses, problems, and the reasons why text is no grid. */
#include "core/grid.h"
#include "core/text.h"

const char *sudoku_status_name(sudoku_status status) {
    static const char names[][11] = {"solved",   "unique",    "multiple", "unsolvable",
                                     "conflict", "malformed", "altered",  "stopped"};
    return names[status];
}

const char *sudoku_unit_kind(int unit) {
    static const char kinds[][7] = {"row", "column", "square"};
    return kinds[unit / 9];
}

void sudoku_write_cell_name(sudoku_text *text, int cell) {
    PUT_NUMBERS(text, "r%c%", cell / 9 + 1, cell % 9 + 1);
}

void sudoku_write_digits_json(sudoku_text *text, uint16_t digits) {
    put_byte(text, '[');
    for (int digit = 1; digit <= 9; digit++) {
        if (digits >> digit & 1)
            PUT_NUMBERS(text, digits >> digit > 1 ? "%," : "%", digit);
    }
    put_byte(text, ']');
}

void sudoku_write_cells_json(sudoku_text *text, const sudoku_unit_report *report) {
    put_byte(text, '[');
    for (int i = 0; i < report->cell_count; i++) {
        sudoku_put(text, i ? ",\"" : "\"");
        sudoku_write_cell_name(text, report->cells[i]);
        put_byte(text, '"');
    }
    put_byte(text, ']');
}

/* ---- Reasons ---- */

static void put_place(sudoku_text *text, const sudoku_fault *fault) {
    if (fault->row && fault->cell)
        PUT_NUMBERS(text, " in row %, cell %", fault->row, fault->cell);
    else if (fault->row)
        PUT_NUMBERS(text, " in row %", fault->row);
    else if (fault->cell)
        PUT_NUMBERS(text, " in cell %", fault->cell);
}

static void put_stray(sudoku_text *text, uint32_t character) {
    if (character > ' ' && character < 0x7F) {
        sudoku_put(text, "character '");
        sudoku_put_utf8(text, character);
        put_byte(text, '\'');
    } else {
        sudoku_put(text, "byte 0x");
        sudoku_put_hex(text, character, 2);
    }
}

static void put_count(sudoku_text *text, int64_t count, const char *noun, int expected) {
    PUT_NUMBERS(text, "% ", count);
    sudoku_put(text, noun);
    PUT_NUMBERS(text, count == 1 ? ", expected %" : "s, expected %", expected);
}

void sudoku_write_reason(sudoku_text *text, const sudoku_fault *fault) {
    switch (fault->kind) {
    case SUDOKU_FAULT_NONE: break;
    case SUDOKU_FAULT_EMPTY: sudoku_put(text, "the text is empty"); break;
    case SUDOKU_FAULT_NUMBER:
        sudoku_put(text, "it was stored as a number, which loses digits; the column must be TEXT");
        break;
    case SUDOKU_FAULT_CELL_COUNT:
        PUT_NUMBERS(text, fault->row ? "row % has " : "found ", fault->row);
        put_count(text, fault->found, "cell", fault->row ? 9 : SUDOKU_CELLS);
        break;
    case SUDOKU_FAULT_ROW_COUNT:
        sudoku_put(text, "found ");
        put_count(text, fault->found, "row", 9);
        break;
    case SUDOKU_FAULT_STRAY:
        sudoku_put(text, "unexpected ");
        put_stray(text, (uint32_t)fault->found);
        put_place(text, fault);
        break;
    }
}

/* ---- Problems ---- */

static void begin_sentence(sudoku_text *text, const char *opening) {
    if (text->length > 0)
        put_byte(text, ' ');
    sudoku_put(text, opening);
}

static void put_refusal(sudoku_text *text, const char *opening, const sudoku_fault *fault) {
    begin_sentence(text, opening);
    sudoku_write_reason(text, fault);
    put_byte(text, '.');
}

void sudoku_write_malformed(sudoku_text *text, const sudoku_fault *fault) {
    put_refusal(text, "Not a Sudoku grid: ", fault);
}

void sudoku_write_unit_problem(sudoku_text *text, int unit) {
    static const char kinds[][7] = {"Row", "Column", "Square"};
    begin_sentence(text, kinds[unit / 9]);
    PUT_NUMBERS(text, " % has a problem.", sudoku_unit_number(unit));
}

static void put_lost_clues(sudoku_text *text, const sudoku_grid *answer,
                           const sudoku_grid *puzzle) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        if (loses_clue(answer, puzzle, cell)) {
            begin_sentence(text, "Cell ");
            sudoku_write_cell_name(text, cell);
            PUT_NUMBERS(text, " must keep the clue %.", puzzle->cells[cell]);
        }
    }
}

bool sudoku_write_problems(sudoku_text *text, const sudoku_reading *answer,
                           const sudoku_reading *puzzle, const sudoku_stop *stop) {
    if (answer->fault.kind) {
        sudoku_write_malformed(text, &answer->fault);
        return true;
    }
    if (puzzle && puzzle->fault.kind) {
        put_refusal(text, "The puzzle is not a Sudoku grid: ", &puzzle->fault);
        return true;
    }

    const uint32_t bad_units = sudoku_find_bad_units(&answer->grid);
    for (uint32_t units = bad_units; units; units &= units - 1)
        sudoku_write_unit_problem(text, sudoku_first_unit(units));
    if (puzzle)
        put_lost_clues(text, &answer->grid, &puzzle->grid);

    const int blanks = SUDOKU_CELLS - sudoku_count_clues(&answer->grid);
    if (blanks > 0) {
        begin_sentence(text, "The grid has ");
        PUT_NUMBERS(text, blanks == 1 ? "% empty cell." : "% empty cells.", blanks);
    }
    if (blanks == 0 || bad_units)
        return true;

    const sudoku_status status = sudoku_classify(&answer->grid, NULL, stop);
    if (status == SUDOKU_UNSOLVABLE)
        begin_sentence(text, "It has no solution.");
    if (status == SUDOKU_MULTIPLE)
        begin_sentence(text, "It has more than one solution.");
    return status != SUDOKU_STOPPED;
}
