/* Cells, digits and units in words. */
#include "core/write/phrases.h"

#include <stdarg.h>

void sudoku_say_joint(sudoku_text *text, bool is_first, int left, bool is_choice) {
    if (is_first)
        return;
    if (left > 0)
        sudoku_put(text, ", ");
    else
        sudoku_put(text, is_choice ? " or " : " and ");
}

static void say_cells(sudoku_text *text, cell_set cells, bool is_choice) {
    int left = count_cells(cells);
    EACH_CELL(cell, cells) {
        sudoku_say_joint(text, cell == first_cell(cells), --left, is_choice);
        sudoku_write_cell_name(text, SUDOKU_CLASSIC, cell);
    }
}

/* Bit b stands for the number b + 1. */
static void say_numbers(sudoku_text *text, uint32_t bits, bool is_choice) {
    int left = __builtin_popcount(bits);
    EACH_BIT(bit, bits) {
        sudoku_say_joint(text, bit == __builtin_ctz(bits), --left, is_choice);
        PUT_NUMBERS(text, "%", bit + 1);
    }
}

static void say_units(sudoku_text *text, uint32_t units, bool is_choice) {
    sudoku_put(text, kind_of_unit(__builtin_ctz(units)));
    sudoku_put(text, units & (units - 1) ? "s " : " ");
    say_numbers(text, units >> __builtin_ctz(units) / 9 * 9, is_choice);
}

void sudoku_say(sudoku_text *text, const char *pattern, ...) {
    static const char counts[][6] = {"no", "one", "two", "three", "four", "five", "six"};
    va_list values;
    va_start(values, pattern);
    for (; *pattern; pattern++) {
        if (*pattern != '%') {
            put_byte(text, *pattern);
            continue;
        }
        const bool is_choice = *++pattern == '|';
        pattern += is_choice;
        switch (*pattern) {
        case 'c': sudoku_write_cell_name(text, SUDOKU_CLASSIC, va_arg(values, int)); break;
        case 'C': say_cells(text, *va_arg(values, const cell_set *), is_choice); break;
        case 'd': say_numbers(text, 1U << va_arg(values, int), false); break;
        case 'D': say_numbers(text, va_arg(values, unsigned), is_choice); break;
        case 'u': say_units(text, 1U << va_arg(values, int), false); break;
        case 'U': say_units(text, va_arg(values, uint32_t), is_choice); break;
        case 'n': sudoku_put(text, counts[va_arg(values, int)]); break;
        default: sudoku_put(text, va_arg(values, const char *)); break;
        }
    }
    va_end(values);
}

void sudoku_say_sight(sudoku_text *text, cell_set cells, unsigned digits) {
    sudoku_say(text,
               " %C %s a row, column or square with each of those cells, and so cannot be %D.",
               &cells, has_several(cells) ? "share" : "shares", digits);
}
