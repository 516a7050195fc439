/* Strings, numbers and characters for a sudoku_text: cheaper than printf, and free of locales. */
#include "core/text.h"

void sudoku_put(sudoku_text *text, const char *string) {
    while (*string)
        put_byte(text, *string++);
}

static void put_decimal(sudoku_text *text, uint64_t number) {
    uint64_t power = 1;
    while (number / power >= 10)
        power *= 10;
    for (; power > 0; power /= 10)
        put_byte(text, '0' + (int)(number / power % 10));
}

void sudoku_put_numbers(sudoku_text *text, const char *pattern, const int64_t *numbers) {
    for (; *pattern; pattern++) {
        if (*pattern == '%')
            put_decimal(text, (uint64_t)*numbers++);
        else
            put_byte(text, *pattern);
    }
}

void sudoku_put_hex(sudoku_text *text, uint32_t number, int width) {
    while (number >> (4 * width))
        width++;
    while (width-- > 0)
        put_byte(text, "0123456789ABCDEF"[number >> (4 * width) & 15]);
}

void sudoku_put_utf8(sudoku_text *text, uint32_t code_point) {
    static const uint8_t lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    int trailing = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    put_byte(text, (int)(lead[trailing] | code_point >> (6 * trailing)));
    while (trailing-- > 0)
        put_byte(text, (int)(0x80 | (code_point >> (6 * trailing) & 0x3F)));
}
