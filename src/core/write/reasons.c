/* The reasons why text is no grid. */
#include "core/write/write.h"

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

void sudoku_write_reason(sudoku_text *text, const sudoku_reading *reading) {
    const sudoku_fault *fault = &reading->fault;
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
