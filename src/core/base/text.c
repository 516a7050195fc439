/* Strings, numbers and characters for a sudoku_text: cheaper than printf, and free of locales. */
#include "core/base/text.h"

#include <string.h>

bool sudoku_reserve_text(sudoku_text *text, size_t more) {
    if (more <= text->capacity - text->length)
        return true;
    if (text->failed || text->length > SIZE_MAX / 4 || more > SIZE_MAX / 4) {
        text->failed = true;
        return false;
    }
    const size_t capacity = text->length + more;
    const bool is_first = text->bytes == text->first;
    char *bytes = text->lend(is_first ? NULL : text->bytes, capacity);
    text->failed = !bytes;
    if (text->failed)
        return false;
    text->bytes = is_first ? memcpy(bytes, text->first, text->length) : bytes;
    text->capacity = capacity;
    return true;
}

bool sudoku_grow_text(sudoku_text *text, size_t more) {
    return sudoku_reserve_text(text, more > text->capacity / 2 ? more : text->capacity / 2 + more);
}

void sudoku_put_bytes(sudoku_text *text, const void *bytes, size_t size) {
    if (size == 0 || !make_room(text, size))
        return;
    memcpy(text->bytes + text->length, bytes, size);
    text->length += size;
}

void sudoku_put(sudoku_text *text, const char *string) {
    sudoku_put_bytes(text, string, strlen(string));
}

static void put_decimal(sudoku_text *text, uint64_t number) {
    char numerals[sizeof "18446744073709551615"];
    int count = 0;
    do
        numerals[count++] = (char)('0' + number % 10);
    while (number /= 10);
    while (count > 0)
        put_byte(text, numerals[--count]);
}

void sudoku_put_numbers(sudoku_text *text, const char *pattern, const int64_t *numbers) {
    for (; *pattern; pattern++) {
        if (*pattern == '%')
            put_decimal(text, (uint64_t)*numbers++);
        else
            put_byte(text, *pattern);
    }
}

void sudoku_put_grouped(sudoku_text *text, int64_t number) {
    int64_t unit = 1;
    while (number / unit >= 1000)
        unit *= 1000;
    PUT_NUMBERS(text, "%", number / unit);
    while (unit /= 1000) {
        const int64_t group = number / unit % 1000;
        PUT_NUMBERS(text, ",%%%", group / 100, group / 10 % 10, group % 10);
    }
}

void sudoku_put_hex(sudoku_text *text, uint32_t number, int width) {
    while (number >> (4 * width))
        width++;
    while (width-- > 0)
        put_byte(text, "0123456789ABCDEF"[number >> (4 * width) & 15]);
}

void sudoku_put_hex_bytes(sudoku_text *text, sudoku_string bytes) {
    for (size_t at = 0; at < bytes.size; at++)
        sudoku_put_hex(text, (uint8_t)bytes.bytes[at], 2);
}

void sudoku_put_utf8(sudoku_text *text, uint32_t code_point) {
    static const uint8_t lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    int trailing = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    put_byte(text, (int)(lead[trailing] | code_point >> (6 * trailing)));
    while (trailing-- > 0)
        put_byte(text, (int)(0x80 | (code_point >> (6 * trailing) & 0x3F)));
}

void sudoku_put_json_character(sudoku_text *text, uint32_t character) {
    static const char escaped[] = "\b\t\n\f\r\"\\", letters[] = "btnfr\"\\";
    const char *found =
        character < 128 ? memchr(escaped, (int)character, sizeof escaped - 1) : NULL;
    if (found) {
        sudoku_put(text, (const char[]){'\\', letters[found - escaped], 0});
    } else if (character < ' ') {
        sudoku_put(text, "\\u");
        sudoku_put_hex(text, character, 4);
    } else {
        sudoku_put_utf8(text, character);
    }
}
