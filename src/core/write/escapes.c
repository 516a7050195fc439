/* Users' text, made harmless for where it is shown. */
#include "core/write/phrases.h"

enum { REPLACEMENT = 0xFFFD };

bool sudoku_is_unprintable(uint32_t c) {
    return c < ' ' || (c >= 0x7F && c <= 0xA0) || c == 0xAD || (c >= 0x2000 && c <= 0x200F) ||
           (c >= 0x2028 && c <= 0x202F) || (c >= 0x205F && c <= 0x206F) || c == 0xFEFF ||
           (c & 0xFFFE) == 0xFFFE;
}

static void put_for_html(sudoku_text *text, uint32_t character) {
    if (character == '&' || character == '<' || character == '>' || character == '"' ||
        character == '\'')
        PUT_NUMBERS(text, "&#%;", character);
    else if (character == '\n' || character == '\r' || character == '\t' || character == 0xA0)
        sudoku_put_utf8(text, character);
    else
        sudoku_put_utf8(text, sudoku_is_unprintable(character) ? REPLACEMENT : character);
}

static void put_code(sudoku_text *text, uint32_t character) {
    sudoku_put(text, "\\u");
    sudoku_put_hex(text, character, 4);
}

/* GitHub's runner obeys ##[ anywhere in a line, and :: after leading spaces. */
static bool completes_command(const sudoku_text *text, sudoku_medium medium, uint32_t character,
                              bool is_at_margin) {
    const char *end = text->bytes + text->length;
    if (character == '[')
        return text->length >= 2 && end[-1] == '#' && end[-2] == '#';
    return character == ':' && medium == SUDOKU_FOR_TERMINAL && is_at_margin && text->length > 0 &&
           end[-1] == ':';
}

void sudoku_write_escaped(sudoku_text *text, sudoku_medium medium, sudoku_string string) {
    bool is_at_margin = text->length == 0;
    for (const char *at = string.bytes; string.size > 0 && at < string.bytes + string.size;) {
        uint32_t character = sudoku_take_character(&at, string.bytes + string.size);
        character = character & SUDOKU_BAD_BYTE ? REPLACEMENT : character;
        /* JSON is read on terminals too. */
        const bool is_hidden = (character <= 0xFFFF && sudoku_is_unprintable(character)) ||
                               completes_command(text, medium, character, is_at_margin);
        is_at_margin &= character <= ' ' || character >= 128 || character == ':';
        if (medium == SUDOKU_FOR_HTML)
            put_for_html(text, character);
        else if (medium == SUDOKU_FOR_JSON && (!is_hidden || character < ' '))
            sudoku_put_json_character(text, character);
        else if (is_hidden)
            put_code(text, character);
        else
            sudoku_put_utf8(text, character);
    }
}
