/* Stage 1 of reading: bytes to characters and lines.
 *
 * Text is decoded as it is walked and never copied, so every later stage works on spans of the
 * caller's bytes, in whichever encoding they came. */
#ifndef SUDOKU_READ_SOURCE_H
#define SUDOKU_READ_SOURCE_H

#include "core/read/read.h"

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } text_encoding;

typedef struct {
    const uint8_t *at, *end;
    text_encoding encoding;
} span;

enum { END = 0x110000, MIDDLE_DOT = 0xB7, ELLIPSIS = 0x2026, BYTE_ORDER_MARK = 0xFEFF };

/* What a character can be to a grid. These are bits, so that tests can name several. */
enum {
    DIGIT = 1 << 0, /* 1 to 9 */
    MARK = 1 << 1,  /* stands for a blank */
    SPACE = 1 << 2,
    DELIMITER = 1 << 3, /* , ; / | and tab */
    QUOTE = 1 << 4,
    OPENER = 1 << 5,
    CLOSER = 1 << 6,
    DIVIDER = 1 << 7, /* : < > = # & end a word, but never separate cells */
    BREAK = 1 << 8,   /* the end of a line, or of the text */
    LETTER = 1 << 9,
    SYMBOL = 1 << 10,

    CELL = DIGIT | MARK,
    WORD = CELL | LETTER | SYMBOL,
};

typedef struct {
    uint32_t character;
    uint32_t size;
} decoded;

/* The first character of a span that is not empty, exactly as written. */
decoded sudoku_decode(span text);

/* The same, with look-alikes of spaces, digits, bars and quotes made plain. */
decoded sudoku_decode_plain(span text);

unsigned sudoku_wide_class(uint32_t character);
extern const uint16_t sudoku_ascii_classes[128];

static inline unsigned class_of(uint32_t character) {
    return character < 128 ? sudoku_ascii_classes[character] : sudoku_wide_class(character);
}

static inline bool is_empty(span text) {
    return text.at >= text.end;
}

static inline size_t size_of(span text) {
    return (size_t)(text.end - text.at);
}

/* The part of `text` that comes before `end`. */
static inline span up_to(span text, const uint8_t *end) {
    text.end = end;
    return text;
}

static inline uint32_t take(span *text) {
    if (is_empty(*text))
        return END;
    if (text->encoding == UTF8 && *text->at < 128)
        return *text->at++;
    const decoded next = sudoku_decode_plain(*text);
    text->at += next.size;
    return next.character;
}

static inline uint32_t peek(span text) {
    return take(&text);
}

static inline bool next_is(span text, unsigned classes) {
    return class_of(peek(text)) & classes;
}

static inline bool take_if(span *text, uint32_t wanted) {
    span rest = *text;
    if (take(&rest) != wanted)
        return false;
    *text = rest;
    return true;
}

/* Takes the longest run of characters in these classes. */
static inline span take_while(span *text, unsigned classes) {
    const span start = *text;
    for (span rest = start; !is_empty(rest) && (class_of(take(&rest)) & classes);)
        text->at = rest.at;
    return up_to(start, text->at);
}

static inline bool is_numeral(uint32_t character) {
    return character >= '0' && character <= '9';
}

/* The whole input, past its byte-order mark. */
span sudoku_open_source(const void *bytes, size_t size);

/* Takes `ascii` if the text starts with it. */
bool sudoku_take_string(span *text, const char *ascii);

/* Takes one LF, CRLF or CR, if that comes next. */
bool sudoku_take_break(span *text);

/* Takes a line and its break, and returns it without. */
span sudoku_take_line(span *text);

/* Takes text between quotes that close on this line within `reach` bytes, and gives its inside. */
bool sudoku_take_quoted(span *text, size_t reach, span *inside);

/* Without spaces at either end. */
span sudoku_trim(span text);

/* Takes the last character if it is `wanted`. */
bool sudoku_take_last_if(span *text, uint32_t wanted);

bool sudoku_contains(span text, unsigned classes);

#endif
