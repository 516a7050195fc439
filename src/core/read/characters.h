/* Spans of UTF-8, and what their characters can be to a grid. */
#ifndef SUDOKU_READ_CHARACTERS_H
#define SUDOKU_READ_CHARACTERS_H

#include "core/read/input.h"

#include <string.h>

typedef struct span {
    const uint8_t *at, *end;
} span;

enum { END = 0x110000, MIDDLE_DOT = 0xB7, ELLIPSIS = 0x2026, BYTE_ORDER_MARK = 0xFEFF };
enum { REPLACEMENT = 0xFFFD }; /* stands for what is no character */

enum { LONGEST_CHARACTER = 4 }; /* in bytes */

/* These are bits, so that tests can name several. */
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

/* Without decoding: each byte of a wide character counts as a letter. */
static inline unsigned class_of_byte(uint8_t byte) {
    return byte < 128 ? sudoku_ascii_classes[byte] : LETTER;
}

static inline bool is_numeral(uint32_t character) {
    return character >= '0' && character <= '9';
}

static inline bool is_ascii_letter(uint32_t character) {
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

static inline span span_of(const void *bytes, size_t size) {
    return (span){bytes, (const uint8_t *)bytes + size};
}

static inline span span_in(sudoku_string text) {
    return span_of(text.bytes, text.size);
}

static inline sudoku_string string_in(span text) {
    return (sudoku_string){(const char *)text.at, (size_t)(text.end - text.at)};
}

static inline bool is_empty(span text) {
    return text.at >= text.end;
}

static inline size_t size_of(span text) {
    return (size_t)(text.end - text.at);
}

/* The part of `text` that comes before `end`. */
static inline span up_to(span text, const uint8_t *end) {
    return (span){text.at, end};
}

static inline span clipped(span text, size_t most) {
    return size_of(text) > most ? up_to(text, text.at + most) : text;
}

static inline uint32_t take(span *text) {
    if (is_empty(*text))
        return END;
    if (*text->at < 128)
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

static inline bool contains(span text, unsigned classes) {
    take_while(&text, ~classes);
    return !is_empty(text);
}

/* Takes `ascii` if the text starts with it. */
static inline bool take_string(span *text, const char *ascii) {
    span rest = *text;
    for (; *ascii; ascii++) {
        if (take(&rest) != (uint32_t)*ascii)
            return false;
    }
    *text = rest;
    return true;
}

static inline bool spells(span text, const char *ascii) {
    return take_string(&text, ascii) && is_empty(text);
}

/* Passes over spaces, tabs, line breaks and the other control bytes. */
static inline void skip_white(span *text) {
    while (!is_empty(*text) && *text->at <= ' ')
        text->at++;
}

/* Takes one LF, CRLF or CR, if that comes next. */
static inline bool take_break(span *text) {
    const bool carriage_return = take_if(text, '\r');
    return take_if(text, '\n') || carriage_return;
}

/* Where `lower_case` is in the text, in any case; or NULL. */
const uint8_t *sudoku_find_word(span text, const char *lower_case);

static inline bool spells_in_any_case(span text, const char *lower_case) {
    return size_of(text) == strlen(lower_case) && sudoku_find_word(text, lower_case);
}

/* Takes text between quotes that close on this line within `reach` bytes, and gives its inside. */
bool sudoku_take_quoted(span *text, size_t reach, span *inside);

/* The value of the numerals that come next, or -1 for none or for too many. */
int64_t sudoku_take_number(span *text);

/* Takes the last character if it is `wanted`. */
bool sudoku_take_last_if(span *text, uint32_t wanted);

/* Without spaces at either end. */
span sudoku_trim(span text);

/* The same, and without tabs or line breaks. */
span sudoku_trim_white(span text);

/* ---- Text of any length ---- */

/* Lets the caller stop a walk. Once it has, every walk ends early, and its result means nothing. */
typedef struct {
    const sudoku_stop *stop;
    size_t effort;
    bool stopped;
} pace;

/* Counts bytes walked, and says whether to go on. */
static inline bool spend(pace *p, size_t bytes) {
    enum { BYTES_PER_POLL = 4096 }; /* well under a millisecond; it changes no result */
    p->effort += bytes;
    if (p->effort >= BYTES_PER_POLL) {
        p->effort = 0;
        p->stopped |= sudoku_should_stop(p->stop);
    }
    return !p->stopped;
}

/* take_while, for a run that may be very long. */
span sudoku_take_all(pace *p, span *text, unsigned classes);

/* The first `byte` in the text, or else its end. */
const uint8_t *sudoku_find_byte(pace *p, span text, int byte);

/* Takes a line and its break, and returns it without. */
span sudoku_take_line(pace *p, span *text);

/* Takes all up to and including `ascii`. False, and all of the text taken, if that never comes. */
bool sudoku_take_through(pace *p, span *text, const char *ascii);

int64_t sudoku_count_breaks(pace *p, span text);

#endif
