/* What escapes stand for, and text as a JSON string. */
#include "core/read/container/container.h"

enum {
    REPLACEMENT = 0xFFFD,
    FIRST_SURROGATE = 0xD800,
    LAST_SURROGATE = 0xDFFF,
    LONGEST_REFERENCE = 8, /* in digits; more could overflow */
};

static bool take_number(span *text, uint32_t base, int most_digits, uint32_t *number) {
    *number = 0;
    int digits = 0;
    for (; digits < most_digits && !is_empty(*text); digits++, text->at++) {
        const uint32_t letter = *text->at | 0x20U;
        if (!is_numeral(*text->at) && (base == 10 || letter < 'a' || letter > 'f'))
            break;
        *number = *number * base +
                  (is_numeral(*text->at) ? *text->at - (uint32_t)'0' : letter - 'a' + 10);
    }
    return digits > 0;
}

/* After a backslash. Half of a surrogate pair is no cell, so it need not be joined. */
static bool take_backslashed(span *text, uint32_t *character) {
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    if (is_empty(*text))
        return false;
    const uint8_t letter = *text->at++;
    const char *found = memchr(letters, letter, sizeof letters - 1);
    const uint8_t *digits = text->at;
    if (found)
        *character = (uint32_t)meanings[found - letters];
    return found ||
           (letter == 'u' && take_number(text, 16, 4, character) && text->at == digits + 4);
}

/* After an ampersand. */
static bool take_reference(span *text, uint32_t *character) {
    static const struct {
        char name[6];
        uint8_t character;
    } entities[] = {{"lt;", '<'},   {"gt;", '>'},    {"amp;", '&'},
                    {"quot;", '"'}, {"apos;", '\''}, {"nbsp;", ' '}};
    for (size_t i = 0; i < sizeof entities / sizeof *entities; i++) {
        *character = entities[i].character;
        if (take_string(text, entities[i].name))
            return true;
    }
    return take_if(text, '#') &&
           take_number(text, take_if(text, 'x') ? 16 : 10, LONGEST_REFERENCE, character) &&
           take_if(text, ';');
}

static bool take_escape(written *from, uint32_t *character) {
    span rest = from->text;
    *character = *rest.at++;
    bool is_escape = false;
    if (from->escapes == BACKSLASHES) {
        is_escape = *character == '\\' && take_backslashed(&rest, character);
    } else if (from->escapes == DOUBLED_QUOTES || from->escapes == DOUBLED_APOSTROPHES) {
        is_escape = *character == (from->escapes == DOUBLED_QUOTES ? '"' : '\'') &&
                    take_if(&rest, *character);
    } else if (from->escapes == REFERENCES_AND_TAGS && *character == '<') {
        while (!is_empty(rest) && *rest.at++ != '>') {
        }
        *character = '\n';
        is_escape = true;
    } else if (from->escapes != AS_WRITTEN) {
        is_escape = *character == '&' && take_reference(&rest, character);
    }
    from->text.at = is_escape ? rest.at : from->text.at;
    return is_escape;
}

static uint32_t as_character(uint32_t code) {
    return code >= END || (code >= FIRST_SURROGATE && code <= LAST_SURROGATE) ? REPLACEMENT : code;
}

void sudoku_unescape_next(written *from, sudoku_text *to) {
    uint32_t character;
    if (take_escape(from, &character))
        sudoku_put_utf8(to, as_character(character));
    else
        put_byte(to, *from->text.at++);
}

void sudoku_put_json_string(sudoku_text *text, written value) {
    put_byte(text, '"');
    while (!is_empty(value.text) && !text->failed) {
        const uint8_t *start = value.text.at;
        uint32_t character;
        if (*start < 128 && (class_of(*start) & (CELL | LETTER | SPACE))) {
            put_byte(text, *value.text.at++);
            continue;
        }
        if (!take_escape(&value, &character)) {
            const decoded next = sudoku_decode(value.text);
            character = next.character;
            value.text.at += next.size;
        } else if (value.escapes == BACKSLASHES) {
            sudoku_put_bytes(text, start, (size_t)(value.text.at - start));
            continue;
        }
        sudoku_put_json_character(text, as_character(character));
    }
    put_byte(text, '"');
}

static size_t take_numerals(span *text) {
    const uint8_t *start = text->at;
    while (!is_empty(*text) && is_numeral(*text->at))
        text->at++;
    return (size_t)(text->at - start);
}

size_t sudoku_json_number_digits(span text) {
    take_if(&text, '-');
    const bool starts_with_zero = peek(text) == '0';
    const size_t whole = take_numerals(&text);
    const bool has_point = take_if(&text, '.');
    const size_t fraction = take_numerals(&text);
    if (whole == 0 || (starts_with_zero && whole > 1) || (has_point && fraction == 0))
        return 0;
    if (take_if(&text, 'e') || take_if(&text, 'E')) {
        if (!take_if(&text, '+'))
            take_if(&text, '-');
        if (take_numerals(&text) == 0)
            return 0;
    }
    return is_empty(text) ? whole + fraction : 0;
}
