/* Every word that the core says: statuses, problems, and the reasons why text is no grid. */
#include "core/write/write.h"

const char *sudoku_status_name(sudoku_status status) {
    static const char names[][11] = {"solved",   "unique",    "multiple", "unsolvable",
                                     "conflict", "malformed", "altered"};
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

/* Controls, and characters that are invisible or that steer the text around them. */
static bool is_unprintable(uint32_t c) {
    return c < ' ' || (c >= 0x7F && c <= 0xA0) || c == 0xAD || (c >= 0x2000 && c <= 0x200F) ||
           (c >= 0x2028 && c <= 0x202F) || (c >= 0x205F && c <= 0x206F) || c == 0xFEFF ||
           (c & 0xFFFE) == 0xFFFE;
}

static void put_stray(sudoku_text *text, uint32_t character) {
    if (character & SUDOKU_BAD_BYTE) {
        sudoku_put(text, "byte 0x");
        sudoku_put_hex(text, character & 0xFF, 2);
    } else if (is_unprintable(character)) {
        sudoku_put(text, "character U+");
        sudoku_put_hex(text, character, 4);
    } else {
        sudoku_put(text, "character '");
        sudoku_put_utf8(text, character);
        put_byte(text, '\'');
    }
}

static void put_count(sudoku_text *text, int64_t count, const char *noun, int expected) {
    PUT_NUMBERS(text, "% ", count);
    sudoku_put(text, noun);
    PUT_NUMBERS(text, count == 1 ? ", expected %" : "s, expected %", expected);
}

/* What else has that many cells. */
static const char *likeness(const sudoku_fault *fault) {
    if (fault->row)
        return fault->found == 16 ? " (a 16x16 grid?)" : "";
    switch (fault->found) {
    case 16: return " (a 4x4 grid?)";
    case 36: return " (a 6x6 grid?)";
    case 81: return " in one line or in nine rows";
    case 162: return " (two grids?)";
    case 256: return " (a 16x16 grid?)";
    case 729: return " (pencil marks?)";
    default: return "";
    }
}

/* `%` is the fault's `found`. */
static const char *wording(sudoku_fault_kind kind) {
    switch (kind) {
    case SUDOKU_FAULT_NO_VALUE: return "the value is NULL, as for a file that cannot be read";
    case SUDOKU_FAULT_EMPTY: return "the text is empty";
    case SUDOKU_FAULT_TOO_LONG: return "the text is too long: one grid may take 64 KiB";
    case SUDOKU_FAULT_NUMBER: return "it was stored as a number; the column must be TEXT";
    case SUDOKU_FAULT_NO_GRID: return "found no grid";
    case SUDOKU_FAULT_ALL_BLANK: return "found no digit; write an empty grid in '.' or '0'";
    case SUDOKU_FAULT_TWO_GRIDS: return "found two grids, expected one";
    case SUDOKU_FAULT_SEPARATORS: return "uneven separators";
    case SUDOKU_FAULT_UNCLOSED: return "missing the closing ";
    case SUDOKU_FAULT_STRAY: return "unexpected ";
    case SUDOKU_FAULT_LARGE_CELL: return "found %, expected one digit,";
    case SUDOKU_FAULT_CROWDED_CELL: return "found several marks, expected one,";
    case SUDOKU_FAULT_PENCIL_MARKS: return "found pencil marks";
    case SUDOKU_FAULT_COUNTS_FROM_ZERO:
        return "found both 0 and -1 but no 9, so it counts from zero";
    case SUDOKU_FAULT_NODE_PER_CELL:
        return "found an object or element per cell, expected a string or an array of digits";
    case SUDOKU_FAULT_SPREADSHEET_ERROR:
        return "found a spreadsheet's error value, such as #VALUE!";
    case SUDOKU_FAULT_BROKEN_LINE: return "the line is cut short, or is not valid JSON";
    case SUDOKU_FAULT_TOO_DEEP: return "the text is nested too deep: the limit is 200 levels";
    case SUDOKU_FAULT_VALUE_TOO_LONG: return "a value is too long: one with escapes may take 4 MiB";
    case SUDOKU_FAULT_FILE_NAME:
        return "found a file name, expected its contents, as from readfile()";
    case SUDOKU_FAULT_ZIP:
        return "found a zip file (or .xlsx or .ods); unpack it, or save it as CSV";
    case SUDOKU_FAULT_GZIP: return "found a gzip file; unpack it first";
    case SUDOKU_FAULT_DATABASE: return "found a SQLite database; open it, or ATTACH it";
    default: return "found ";
    }
}

void sudoku_write_reason(sudoku_text *text, const sudoku_fault *fault) {
    if (fault->kind == SUDOKU_FAULT_CELL_COUNT && fault->row)
        PUT_NUMBERS(text, "row % has ", fault->row);
    else
        PUT_NUMBERS(text, wording(fault->kind), fault->found);

    switch (fault->kind) {
    case SUDOKU_FAULT_CELL_COUNT:
        put_count(text, fault->found, "cell", fault->row ? 9 : SUDOKU_CELLS);
        sudoku_put(text, likeness(fault));
        return;
    case SUDOKU_FAULT_ROW_COUNT: put_count(text, fault->found, "row", 9); return;
    case SUDOKU_FAULT_NO_GRID:
        if (fault->found >= 0) {
            sudoku_put(text, ", only text with the ");
            put_stray(text, (uint32_t)fault->found);
        }
        return;
    case SUDOKU_FAULT_UNCLOSED:
    case SUDOKU_FAULT_STRAY: put_stray(text, (uint32_t)fault->found); break;
    default: break;
    }
    put_place(text, fault);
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

static void put_cell_sentence(sudoku_text *text, int cell) {
    begin_sentence(text, "Cell ");
    sudoku_write_cell_name(text, cell);
}

static void put_lost_clue(sudoku_text *text, const sudoku_grid *puzzle, int cell) {
    put_cell_sentence(text, cell);
    PUT_NUMBERS(text, " must keep the clue %.", puzzle->cells[cell]);
}

/* False if both are grids. */
static bool put_either_refusal(sudoku_text *text, const sudoku_reading *answer,
                               const sudoku_reading *puzzle) {
    if (answer->fault.kind)
        sudoku_write_malformed(text, &answer->fault);
    else if (puzzle && puzzle->fault.kind)
        put_refusal(text, "The puzzle is not a Sudoku grid: ", &puzzle->fault);
    else
        return false;
    return true;
}

bool sudoku_write_problems(sudoku_text *text, const sudoku_reading *answer,
                           const sudoku_reading *puzzle, const sudoku_stop *stop) {
    if (put_either_refusal(text, answer, puzzle))
        return true;
    const uint32_t bad_units = sudoku_find_bad_units(&answer->grid);
    for (uint32_t units = bad_units; units; units &= units - 1)
        sudoku_write_unit_problem(text, sudoku_first_unit(units));
    for (int cell = 0; puzzle && cell < SUDOKU_CELLS; cell++) {
        if (loses_clue(&answer->grid, &puzzle->grid, cell))
            put_lost_clue(text, &puzzle->grid, cell);
    }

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
    return status != SUDOKU_NO_VERDICT;
}

/* ---- Mistakes ---- */

const char *sudoku_mistake_name(sudoku_mistake kind) {
    static const char names[][6] = {"clue", "blank", "wrong", "grid"};
    return names[kind];
}

void sudoku_write_mistake(sudoku_text *text, const sudoku_marking *marking) {
    const int cell = marking->cell;
    if (put_either_refusal(text, &marking->answer, &marking->puzzle))
        return;
    if (marking->kind == SUDOKU_UNMARKABLE) {
        sudoku_put(text,
                   "The answer is not right, and its cells cannot be marked: the puzzle has ");
        sudoku_put(text, marking->solutions ? "more than one solution." : "no solution.");
    } else if (marking->kind == SUDOKU_LOST_CLUE) {
        put_lost_clue(text, &marking->puzzle.grid, cell);
    } else {
        put_cell_sentence(text, cell);
        PUT_NUMBERS(text,
                    marking->kind == SUDOKU_LEFT_BLANK ? " is empty, and should be %."
                                                       : " should be %, not %.",
                    marking->solution.cells[cell], marking->answer.grid.cells[cell]);
    }
}
