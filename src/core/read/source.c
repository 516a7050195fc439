/* Decoding UTF-8 and UTF-16, sorting characters into classes, and cutting text into lines. */
#include "core/read/source.h"

#include <string.h>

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

static bool is_surrogate(uint32_t code) {
    return code >= 0xD800 && code < 0xE000;
}

static decoded decode_utf8(span text) {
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
    return code < smallest[size] || code >= END || is_surrogate(code) ? bad : (decoded){code, size};
}

static uint32_t utf16_unit(span text, int offset) {
    const int high = text.encoding == UTF16_LITTLE;
    return (uint32_t)text.at[offset + high] << 8 | text.at[offset + 1 - high];
}

static decoded decode_utf16(span text) {
    if (size_of(text) < 2)
        return (decoded){SUDOKU_BAD_BYTE | *text.at, 1};
    const uint32_t first = utf16_unit(text, 0);
    if (!is_surrogate(first))
        return (decoded){first, 2};
    const uint32_t second = size_of(text) >= 4 ? utf16_unit(text, 2) : 0;
    if (first >= 0xDC00 || second < 0xDC00 || second >= 0xE000)
        return (decoded){SUDOKU_BAD_BYTE | first >> 8, 2};
    return (decoded){0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF)), 4};
}

decoded sudoku_decode(span text) {
    return text.encoding == UTF8 ? decode_utf8(text) : decode_utf16(text);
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

span sudoku_open_source(const void *bytes, size_t size) {
    span text = {bytes, (const uint8_t *)bytes + size, UTF8};
    if (size >= 2 && text.at[0] == 0xFF && text.at[1] == 0xFE)
        text.encoding = UTF16_LITTLE;
    if (size >= 2 && text.at[0] == 0xFE && text.at[1] == 0xFF)
        text.encoding = UTF16_BIG;
    take_if(&text, BYTE_ORDER_MARK);
    return text;
}

bool sudoku_take_string(span *text, const char *ascii) {
    span rest = *text;
    for (; *ascii; ascii++) {
        if (take(&rest) != (uint32_t)*ascii)
            return false;
    }
    *text = rest;
    return true;
}

bool sudoku_take_break(span *text) {
    const bool carriage_return = take_if(text, '\r');
    return take_if(text, '\n') || carriage_return;
}

/* Searches a window at a time, or a file with only CRs would be searched to its end for each LF. */
static const uint8_t *find_break_byte(span text) {
    while (!is_empty(text)) {
        const size_t window = size_of(text) < 256 ? size_of(text) : 256;
        const uint8_t *feed = memchr(text.at, '\n', window);
        const uint8_t *carriage = memchr(text.at, '\r', feed ? (size_t)(feed - text.at) : window);
        if (carriage || feed)
            return carriage ? carriage : feed;
        text.at += window;
    }
    return text.end;
}

span sudoku_take_line(span *text) {
    span line = *text;
    if (text->encoding == UTF8) /* no byte of a longer character is a break */
        text->at = line.end = find_break_byte(line);
    else
        line = take_while(text, ~(unsigned)BREAK);
    sudoku_take_break(text);
    return line;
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

bool sudoku_take_last_if(span *text, uint32_t wanted) {
    if (is_empty(*text))
        return false;
    span last = *text;
    last.at = text->end - 1;
    if (text->encoding != UTF8)
        last.at -= (size_of(*text) - 1) % 2;
    while (text->encoding == UTF8 && last.at > text->at && text->end - last.at < 4 &&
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

bool sudoku_contains(span text, unsigned classes) {
    take_while(&text, ~classes);
    return !is_empty(text);
}
