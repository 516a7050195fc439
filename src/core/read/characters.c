/* Decoding UTF-8, sorting characters into classes, and cutting text into lines. */
#include "core/read/characters.h"

/* clang-format off */
#define D DIGIT
#define M MARK
#define L LETTER
#define Y SYMBOL
#define V DIVIDER
const uint16_t sudoku_ascii_classes[128] = {
    Y, Y, Y, Y, Y, Y, Y, Y, Y, DELIMITER, BREAK, Y, Y, BREAK, Y, Y,
    Y, Y, Y, Y, Y, Y, Y, Y, Y, Y, Y, Y, Y, Y, Y, Y,
/*         !  "      #  $  %  &  '      (       )       *  +  ,          -  .  /        */
    SPACE, Y, QUOTE, V, Y, Y, V, QUOTE, OPENER, CLOSER, M, Y, DELIMITER, M, M, DELIMITER,
/*  0  1  2  3  4  5  6  7  8  9  :  ;          <  =  >  ? */
    M, D, D, D, D, D, D, D, D, D, V, DELIMITER, V, V, V, M,
/*  @  A to O */
    Y, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L,
/*  P to W                  X  Y  Z  [       \  ]       ^  _ */
    L, L, L, L, L, L, L, L, M, L, L, OPENER, Y, CLOSER, Y, M,
/*  `      a to o */
    QUOTE, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L,
/*  p to w                  x  y  z  {       |          }       ~ */
    L, L, L, L, L, L, L, L, M, L, L, OPENER, DELIMITER, CLOSER, Y, Y,
};
/* clang-format on */

unsigned sudoku_wide_class(uint32_t character) {
    if (character == END)
        return BREAK;
    if (character == MIDDLE_DOT || character == ELLIPSIS)
        return MARK;
    /* Dashes, arrows, blocks and shapes draw rules; the rest can spell a title. */
    return character < 0xC0 || (character >= 0x2000 && character < 0x2C00) ? SYMBOL : LETTER;
}

decoded sudoku_decode(span text) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint32_t lead = *text.at;
    if (lead < 0x80)
        return (decoded){lead, 1};
    const decoded bad = {SUDOKU_BAD_BYTE | lead, 1};
    const uint32_t size = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead >= 0xF8 || size > size_of(text))
        return bad;
    uint32_t code = lead & (0x7FU >> size);
    for (uint32_t i = 1; i < size; i++) {
        if ((text.at[i] & 0xC0) != 0x80)
            return bad;
        code = code << 6 | (text.at[i] & 0x3FU);
    }
    const bool is_surrogate = code >= 0xD800 && code < 0xE000;
    return code < smallest[size] || code >= END || is_surrogate ? bad : (decoded){code, size};
}

uint32_t sudoku_take_character(const char **at, const char *end) {
    const decoded next = sudoku_decode(span_of(*at, (size_t)(end - *at)));
    *at += next.size;
    return next.character;
}

void sudoku_put_json_string(sudoku_text *text, sudoku_string string) {
    put_byte(text, '"');
    for (span rest = span_in(string); !is_empty(rest) && !text->failed;) {
        const decoded next = *rest.at < 128 ? (decoded){*rest.at, 1} : sudoku_decode(rest);
        rest.at += next.size;
        if (next.character > '\\' && next.character < 128)
            put_byte(text, (int)next.character);
        else
            sudoku_put_json_character(text, next.character & SUDOKU_BAD_BYTE ? REPLACEMENT
                                                                             : next.character);
    }
    put_byte(text, '"');
}

static uint32_t plain(uint32_t character) {
    /* clang-format off */
    switch (character) {
    case 0xA0: case 0x2007: case 0x202F: case 0x3000: /* no-break and full-width spaces */
        return ' ';
    case 0x2502: case 0x2503: case 0x2506: case 0x2507: case 0x250A: case 0x250B:
    case 0x254E: case 0x254F: case 0x2551:            /* the uprights of box drawing */
        return '|';
    case 0x201C: case 0x201D: return '"';             /* a word processor's quotes */
    case 0x2018: case 0x2019: return '\'';
    default:                                          /* full-width digits */
        return character >= 0xFF10 && character <= 0xFF19 ? character - 0xFF10 + '0' : character;
    }
    /* clang-format on */
}

decoded sudoku_decode_plain(span text) {
    decoded next = sudoku_decode(text);
    next.character = plain(next.character);
    return next;
}

static int in_lower_case(uint8_t byte) {
    return byte >= 'A' && byte <= 'Z' ? byte | 0x20 : byte;
}

const uint8_t *sudoku_find_word(span text, const char *lower_case) {
    const size_t length = strlen(lower_case);
    for (; size_of(text) >= length; text.at++) {
        size_t alike = 0;
        while (alike < length && in_lower_case(text.at[alike]) == (uint8_t)lower_case[alike])
            alike++;
        if (alike == length)
            return text.at;
    }
    return NULL;
}

bool sudoku_take_quoted(span *text, size_t reach, span *inside) {
    span rest = *text;
    const uint32_t quote = take(&rest);
    if (class_of(quote) != QUOTE)
        return false;
    const span start = rest;
    while ((size_t)(rest.at - start.at) <= reach && !next_is(rest, BREAK)) {
        const uint8_t *before = rest.at;
        if (take(&rest) == quote) {
            *inside = up_to(start, before);
            *text = rest;
            return true;
        }
    }
    return false;
}

int64_t sudoku_take_number(span *text) {
    const int64_t too_large = 1000000000000;
    int64_t number = is_numeral(peek(*text)) ? 0 : too_large;
    while (is_numeral(peek(*text))) {
        const uint32_t numeral = take(text) - '0';
        number = number < too_large ? number * 10 + numeral : too_large;
    }
    return number < too_large ? number : -1;
}

bool sudoku_take_last_if(span *text, uint32_t wanted) {
    if (is_empty(*text))
        return false;
    span last = *text;
    last.at = text->end - 1;
    while (last.at > text->at && text->end - last.at < LONGEST_CHARACTER &&
           (*last.at & 0xC0) == 0x80)
        last.at--;
    const uint8_t *start = last.at;
    if (take(&last) != wanted || !is_empty(last))
        return false;
    text->end = start;
    return true;
}

span sudoku_trim(span text) {
    take_while(&text, SPACE);
    while (sudoku_take_last_if(&text, ' ')) {
    }
    return text;
}

span sudoku_trim_white(span text) {
    skip_white(&text);
    while (!is_empty(text) && text.end[-1] <= ' ')
        text.end--;
    return sudoku_trim(text);
}

/* ---- Text of any length ---- */

/* Small enough that a file with only CRs is not searched far for each LF. */
enum { WINDOW = 256 };

span sudoku_take_all(pace *p, span *text, unsigned classes) {
    const span start = *text;
    for (span rest = start; !is_empty(rest) && (class_of(take(&rest)) & classes) && spend(p, 1);)
        text->at = rest.at;
    return up_to(start, text->at);
}

const uint8_t *sudoku_find_byte(pace *p, span text, int byte) {
    while (!is_empty(text) && spend(p, 1)) {
        const span window = clipped(text, WINDOW);
        const uint8_t *found = memchr(window.at, byte, size_of(window));
        if (found)
            return found;
        text.at = window.end;
    }
    return text.end;
}

span sudoku_take_line(pace *p, span *text) {
    const span start = *text;
    while (!is_empty(*text)) {
        span window = clipped(*text, WINDOW);
        const uint8_t *feed = memchr(window.at, '\n', size_of(window));
        window.end = feed ? feed : window.end;
        const uint8_t *carriage = memchr(window.at, '\r', size_of(window));
        text->at = spend(p, WINDOW / 8) ? (carriage ? carriage : window.end) : text->end;
        if (carriage || feed)
            break;
    }
    const span line = up_to(start, text->at);
    take_break(text);
    return line;
}

bool sudoku_take_through(pace *p, span *text, const char *ascii) {
    for (;; text->at++) {
        text->at = sudoku_find_byte(p, *text, *ascii);
        if (is_empty(*text))
            return false;
        if (take_string(text, ascii))
            return true;
    }
}

int64_t sudoku_count_breaks(pace *p, span text) {
    int64_t breaks = 0;
    while (!is_empty(text))
        breaks += sudoku_take_line(p, &text).end != text.at;
    return breaks;
}
