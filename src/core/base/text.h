/* Text that grows as it is written. A short one needs no memory but its own. */
#ifndef SUDOKU_TEXT_H
#define SUDOKU_TEXT_H

#include "core/base/work.h"

#include <stdint.h>
#include <string.h>

/* Users' text, which need not be valid UTF-8. */
typedef struct {
    const char *bytes;
    size_t size;
} sudoku_string;

static inline sudoku_string string_from(const char *text) {
    return (sudoku_string){text, text ? strlen(text) : 0};
}

/* UTF-8 with no terminator. It points into itself, so it must not be copied. */
typedef struct {
    char *bytes;
    size_t length, capacity;
    bool failed; /* it was refused memory, and is incomplete; so writers need not check each step */
    sudoku_lender *lend;
    char first[1024];
} sudoku_text;

static inline void open_text(sudoku_text *text, sudoku_lender *lend) {
    text->bytes = text->first;
    text->length = 0;
    text->capacity = sizeof text->first;
    text->failed = false;
    text->lend = lend;
}

static inline void close_text(sudoku_text *text) {
    if (text->bytes != text->first)
        text->lend(text->bytes, 0);
}

static inline sudoku_string string_of_text(const sudoku_text *text) {
    return (sudoku_string){text->bytes, text->length};
}

/* Both make room for more bytes: this one just that much, and the next with some to spare. */
bool sudoku_reserve_text(sudoku_text *text, size_t more);
bool sudoku_grow_text(sudoku_text *text, size_t more);

static inline bool make_room(sudoku_text *text, size_t more) {
    return more <= text->capacity - text->length || sudoku_grow_text(text, more);
}

static inline void put_byte(sudoku_text *text, int byte) {
    if (make_room(text, 1))
        text->bytes[text->length++] = (char)byte;
}

void sudoku_put_bytes(sudoku_text *text, const void *bytes, size_t size);
void sudoku_put(sudoku_text *text, const char *string);

/* Appends the pattern, with each `%` replaced by the next number. None may be negative. */
void sudoku_put_numbers(sudoku_text *text, const char *pattern, const int64_t *numbers);
#define PUT_NUMBERS(text, pattern, ...)                                                            \
    sudoku_put_numbers(text, pattern, (const int64_t[]){__VA_ARGS__})

void sudoku_put_grouped(sudoku_text *text, int64_t number); /* 1,000 */
void sudoku_put_hex(sudoku_text *text, uint32_t number, int width);
void sudoku_put_hex_bytes(sudoku_text *text, sudoku_string bytes);
void sudoku_put_utf8(sudoku_text *text, uint32_t code_point);

/* A character inside a JSON string. */
void sudoku_put_json_character(sudoku_text *text, uint32_t character);

#endif
