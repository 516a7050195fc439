/* Appending to a sudoku_text. What would pass its capacity is left out. */
#ifndef SUDOKU_TEXT_H
#define SUDOKU_TEXT_H

#include "core/core.h"

static inline void put_byte(sudoku_text *text, int byte) {
    if (text->length < SUDOKU_TEXT_CAPACITY)
        text->bytes[text->length++] = (char)byte;
}

void sudoku_put(sudoku_text *text, const char *string);

/* Appends the pattern, with each `%` replaced by the next of the numbers. */
void sudoku_put_numbers(sudoku_text *text, const char *pattern, const int64_t *numbers);
#define PUT_NUMBERS(text, pattern, ...)                                                            \
    sudoku_put_numbers(text, pattern, (const int64_t[]){__VA_ARGS__})

void sudoku_put_hex(sudoku_text *text, uint32_t number, int width);
void sudoku_put_utf8(sudoku_text *text, uint32_t code_point);

#endif
