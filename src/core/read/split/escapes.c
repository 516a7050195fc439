/* What escapes stand for. */
#include "core/read/split/splitter.h"

enum {
    NOTHING = END + 1,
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

/* After the first half of a surrogate pair. */
static void take_second_half(span *text, uint32_t *character) {
    enum { SECOND_HALVES = 0xDC00, BEYOND_THE_BASIC = 0x10000 };
    span rest = *text;
    uint32_t second;
    if (*character >> 10 == FIRST_SURROGATE >> 10 && take_string(&rest, "\\u") &&
        take_number(&rest, 16, 4, &second) && second >> 10 == SECOND_HALVES >> 10) {
        *character =
            BEYOND_THE_BASIC + ((*character - FIRST_SURROGATE) << 10) + second - SECOND_HALVES;
        *text = rest;
    }
}

/* After a backslash. */
static bool take_backslashed(span *text, uint32_t *character) {
    static const char letters[] = "'\"\\/bfnrt", meanings[] = "'\"\\/\b\f\n\r\t";
    if (is_empty(*text))
        return false;
    const uint8_t letter = *text->at++;
    const char *found = memchr(letters, letter, sizeof letters - 1);
    const uint8_t *digits = text->at;
    if (found)
        *character = (uint32_t)meanings[found - letters];
    if (found || letter != 'u' || !take_number(text, 16, 4, character) || text->at != digits + 4)
        return found != NULL;
    take_second_half(text, character);
    return true;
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

bool sudoku_take_joint(span *text, uint8_t quote, bool *has_sign) {
    span rest = clipped(*text, LONGEST_QUOTED_WORD * 2);
    *has_sign = false;
    for (skip_white(&rest); !is_empty(rest) && *rest.at != quote; skip_white(&rest)) {
        if (take_string(&rest, "//") || take_string(&rest, "# "))
            take_while(&rest, ~(unsigned)BREAK);
        else if (*rest.at == '+' || *rest.at == '.' || *rest.at == '&' || *rest.at == '\\')
            *has_sign |= *rest.at++ != '\\';
        else
            return false;
    }
    if (is_empty(rest))
        return false;
    text->at = rest.at + 1;
    return true;
}

/* Where strings are joined, or a line is carried on, what is taken stands for nothing. */
static bool take_in_code(span *rest, uint8_t quote, uint32_t *character) {
    const bool carries_on = *character == '\\' && take_break(rest);
    if (carries_on)
        take_while(rest, SPACE);
    if (carries_on || (*character == quote && sudoku_take_joint(rest, quote, &(bool){0}))) {
        *character = NOTHING;
        return true;
    }
    return *character == '\\' && take_backslashed(rest, character);
}

static bool take_escape(written *from, uint32_t *character) {
    span rest = from->text;
    *character = *rest.at++;
    bool is_escape = false;
    switch (from->escapes) {
    case SUDOKU_BACKSLASHES: is_escape = take_in_code(&rest, '"', character); break;
    case SUDOKU_BACKSLASHES_IN_APOSTROPHES: is_escape = take_in_code(&rest, '\'', character); break;
    case SUDOKU_DOUBLED_QUOTES: is_escape = *character == '"' && take_if(&rest, '"'); break;
    case SUDOKU_DOUBLED_APOSTROPHES: is_escape = *character == '\'' && take_if(&rest, '\''); break;
    default:
        if (from->escapes && *character == '<' && take_string(&rest, "!--")) {
            sudoku_take_through(&(pace){0}, &rest, "-->");
            *character = NOTHING;
            is_escape = true;
        } else if (from->escapes == SUDOKU_REFERENCES_AND_TAGS && *character == '<') {
            while (!is_empty(rest) && *rest.at++ != '>') {
            }
            *character = '\n';
            is_escape = true;
        } else {
            is_escape = from->escapes && *character == '&' && take_reference(&rest, character);
        }
    }
    from->text.at = is_escape ? rest.at : from->text.at;
    return is_escape;
}

static uint32_t as_character(uint32_t code) {
    return code >= END || (code >= FIRST_SURROGATE && code <= LAST_SURROGATE) ? REPLACEMENT : code;
}

void sudoku_unescape_next(written *from, sudoku_text *to) {
    uint32_t character;
    if (!take_escape(from, &character))
        put_byte(to, *from->text.at++);
    else if (character != NOTHING)
        sudoku_put_utf8(to, as_character(character));
}

sudoku_value sudoku_unescape(const sudoku_field *field, sudoku_text *copy) {
    sudoku_value value = field->value;
    if (value.text.size > SUDOKU_MAX_VALUE_BYTES)
        return value;
    copy->length = 0;
    for (written rest = {span_in(value.text), field->escapes};
         !is_empty(rest.text) && !copy->failed;) {
        const uint8_t *start = rest.text.at;
        while (rest.text.at < rest.text.end &&
               (*rest.text.at > '\\' || *rest.text.at == ' ' || is_numeral(*rest.text.at)))
            rest.text.at++;
        sudoku_put_bytes(copy, start, (size_t)(rest.text.at - start));
        if (!is_empty(rest.text))
            sudoku_unescape_next(&rest, copy);
    }
    value.text = string_of_text(copy);
    return value;
}
