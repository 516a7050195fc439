/* The reasons why text is no grid. */
#include "core/write/phrases.h"

static void put_place(sudoku_text *text, const sudoku_fault *fault) {
    if (fault->row && fault->cell)
        PUT_NUMBERS(text, " in row %, cell %", fault->row, fault->cell);
    else if (fault->row)
        PUT_NUMBERS(text, " in row %", fault->row);
    else if (fault->cell)
        PUT_NUMBERS(text, " in cell %", fault->cell);
}

static void put_stray(sudoku_text *text, uint32_t character) {
    if (character & SUDOKU_BAD_BYTE) {
        sudoku_put(text, "byte 0x");
        sudoku_put_hex(text, character & 0xFF, 2);
    } else if (sudoku_is_unprintable(character)) {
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

/* What else has that many cells, other than a grid of another size. */
static void put_likeness(sudoku_text *text, const sudoku_fault *fault, sudoku_shape shape) {
    const int cells = cells_in(shape);
    if (fault->row)
        return;
    if (fault->found == cells && shape.side == 9)
        sudoku_put(text, " in one line or in nine rows");
    else if (fault->found == cells)
        PUT_NUMBERS(text, " in one line or in % rows", shape.side);
    else if (fault->found == 2 * cells)
        sudoku_put(text, " (two grids?)");
    else if (fault->found == cells * shape.side && fault->found != 64) /* as an 8x8 has */
        sudoku_put(text, " (pencil marks?)");
}

static sudoku_shape shape_in(sudoku_advice advice) {
    return shape_with(advice.side, advice.height);
}

/* How each reader names a size, and then symbols. */
static const struct {
    const char *size, *symbols, *end, *both;
} means[] = {
    [SUDOKU_IN_SQL] = {"; try sudoku_sized(value, '", "', '", "')", "given to sudoku_sized"},
    [SUDOKU_AT_THE_COMMAND] = {"; try --size ", " --symbols ", "", "with --size and --symbols"},
    [SUDOKU_ON_THE_PAGE] = {"; try the size ", " and the symbols ", "", "in the page's fields"},
};

static void put_advice(sudoku_text *text, sudoku_advice advice, sudoku_shape shape,
                       sudoku_audience audience) {
    const int side = advice.side;
    if (side != shape.side)
        PUT_NUMBERS(text, side == 8 || side == 18 ? " (an %x% grid?)" : " (a %x% grid?)", side,
                    side);
    else
        advice.height = (uint8_t)shape.height;
    sudoku_put(text, means[audience].size);
    if (advice.height == sudoku_usual_height(side))
        PUT_NUMBERS(text, "%x%", side, side);
    else
        sudoku_write_size(text, shape_in(advice));
    if (advice.alphabet != SUDOKU_FROM_ONE) {
        sudoku_put(text, means[audience].symbols);
        sudoku_put(text, sudoku_label_of(shape_in(advice), advice.alphabet).symbols);
    }
    sudoku_put(text, means[audience].end);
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
    case SUDOKU_FAULT_ZERO_AMONG_BLANKS:
        return "found both 0 and another blank mark, so 0 may be a digit";
    case SUDOKU_FAULT_ZEROS_AMONG_BLANKS:
        return "found both 00, which is a blank, and another blank mark; write the digit as 0";
    case SUDOKU_FAULT_LABEL_SIZE:
        return "the size in its label is not allowed: in NxN/HxW, N is H times W, both at least 2, "
               "and at most 25";
    case SUDOKU_FAULT_LABEL_SYMBOLS:
        return "the symbols in its label must be % different letters or digits";
    case SUDOKU_FAULT_SECOND_LABEL:
        return "found a label unlike the first; read this value by itself";
    case SUDOKU_FAULT_OTHER_RULES: return "its rules are not those of its puzzle";
    case SUDOKU_FAULT_OWN_RULES:
        return "found a killer string or pencil marks; try sudoku_variant(value)";
    case SUDOKU_FAULT_NODE_PER_CELL:
        return "found an object or element per cell, expected a string or an array of digits";
    case SUDOKU_FAULT_SPREADSHEET_ERROR:
        return "found a spreadsheet's error value, such as #VALUE!";
    case SUDOKU_FAULT_BROKEN_LINE: return "the line is cut short, or is not valid JSON";
    case SUDOKU_FAULT_CUT_OFF:
        return "the text is cut off: it ends before its brackets or tags close";
    case SUDOKU_FAULT_TOO_DEEP: return "the text is nested too deep: the limit is 200 levels";
    case SUDOKU_FAULT_VALUE_TOO_LONG: return "a value is too long: one with escapes may take 4 MiB";
    case SUDOKU_FAULT_FILE_NAME:
        return "found a file name, expected its contents, as from readfile()";
    default: return "found ";
    }
}

static void put_fault(sudoku_text *text, const sudoku_fault *fault, sudoku_shape shape) {
    if (fault->kind == SUDOKU_FAULT_CELL_COUNT && fault->row)
        PUT_NUMBERS(text, "row % has ", fault->row);
    else if (fault->kind == SUDOKU_FAULT_LARGE_CELL && shape.side != 9)
        PUT_NUMBERS(text, "found %, too large for %x%,", fault->found, shape.side, shape.side);
    else
        PUT_NUMBERS(text, wording(fault->kind), fault->found);

    switch (fault->kind) {
    case SUDOKU_FAULT_CELL_COUNT:
        put_count(text, fault->found, "cell", fault->row ? shape.side : cells_in(shape));
        put_likeness(text, fault, shape);
        return;
    case SUDOKU_FAULT_ROW_COUNT: put_count(text, fault->found, "row", shape.side); return;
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

/* Whether other symbols could make it a digit. */
static bool blames_a_symbol(const sudoku_fault *fault) {
    const int64_t letter = fault->found | 0x20;
    return fault->kind == SUDOKU_FAULT_LARGE_CELL ||
           (fault->kind == SUDOKU_FAULT_STRAY &&
            ((letter >= 'a' && letter <= 'z') || (fault->found >= '0' && fault->found <= '9')));
}

void sudoku_write_reason(sudoku_text *text, const sudoku_reading *reading,
                         sudoku_audience audience) {
    const sudoku_fault *fault = &reading->fault;
    const sudoku_shape shape = reading->grid.shape;
    if (fault->kind == SUDOKU_FAULT_OTHER_SHAPE) {
        sudoku_put(text, "it is ");
        sudoku_write_size(text, shape);
        sudoku_put(text, ", but its puzzle is ");
        sudoku_write_size(text, shape_in(fault->advice));
        return;
    }
    if (fault->kind == SUDOKU_FAULT_RULES) {
        sudoku_write_flaw(text, &shape.rules->flaw, shape);
        return;
    }
    if (fault->kind == SUDOKU_FAULT_BINARY) {
        const sudoku_binary_kind *kind = &sudoku_binary_kinds[fault->found];
        sudoku_say(text, "found %s; %s", kind->name, kind->advice);
        if (kind->command && audience == SUDOKU_AT_THE_COMMAND)
            sudoku_say(text, " (%s)", kind->command);
        return;
    }
    if (fault->kind == SUDOKU_FAULT_FILE_NAME && audience != SUDOKU_IN_SQL)
        sudoku_put(text, "found a file name, expected a grid");
    else
        put_fault(text, fault, shape);
    const sudoku_advice advice =
        fault->advice.side ? fault->advice : sudoku_advice_by_count(fault, shape);
    if (advice.side && !is_jigsaw(shape)) {
        put_advice(text, advice, shape, audience);
    } else if (shape.side != 9 && blames_a_symbol(fault)) {
        sudoku_put(text, "; check the size and the symbols ");
        sudoku_put(text, means[audience].both);
    }
}
