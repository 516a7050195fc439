/* What one word between delimiters means: a digit, a blank, or a particular kind of mistake. */
#include "core/read/cells.h"

unsigned sudoku_blank_of(uint32_t character) {
    switch (character) {
    case '0': return BLANK_ZERO;
    case '.':
    case ELLIPSIS: return BLANK_DOT;
    case '_': return BLANK_UNDERSCORE;
    case '-': return BLANK_DASH;
    case '*': return BLANK_STAR;
    case '?': return BLANK_QUESTION;
    case 'x':
    case 'X': return BLANK_X;
    case MIDDLE_DOT: return BLANK_MIDDLE_DOT;
    default: return 0;
    }
}

static bool spells(span word, const char *ascii) {
    return sudoku_take_string(&word, ascii) && is_empty(word);
}

/* Whether the rest of a number leaves it whole: nothing, `.0`, or in an array a bare point. */
static bool is_zero_fraction(span rest, bool in_array) {
    if (is_empty(rest))
        return true;
    if (!take_if(&rest, '.') || (is_empty(rest) && !in_array))
        return false;
    while (take_if(&rest, '0')) {
    }
    sudoku_take_string(&rest, "e+00"); /* as numpy.savetxt writes */
    return is_empty(rest);
}

static unsigned spelled_blank(span word, bool in_array) {
    if (is_empty(word))
        return BLANK_EMPTY;
    span rest = word;
    const uint32_t first = take(&rest);
    if (is_empty(rest))
        return first == ELLIPSIS ? 0 : sudoku_blank_of(first);
    if (first == '0')
        return is_zero_fraction(rest, in_array) ? BLANK_ZERO : 0;
    if (first == '-')
        return take_if(&rest, '1') && is_zero_fraction(rest, in_array) ? BLANK_WORD : 0;
    return spells(word, "null") || spells(word, "None") || spells(word, "NaN") ||
                   spells(word, "nan")
               ? BLANK_WORD
               : 0;
}

int sudoku_read_word(span word, bool in_array, unsigned *blanks) {
    span rest = word;
    const uint32_t first = take(&rest);
    if (class_of(first) == DIGIT)
        return is_zero_fraction(rest, in_array) ? (int)(first - '0') : NO_CELL;
    const unsigned blank = spelled_blank(word, in_array);
    *blanks |= blank;
    return blank ? 0 : NO_CELL;
}

/* Candidates are listed in ascending order, perhaps in brackets. */
static bool is_pencil_marks(span word) {
    take_while(&word, OPENER);
    int count = 0;
    for (uint32_t last = '0'; next_is(word, DIGIT) && peek(word) > last; count++)
        last = take(&word);
    take_while(&word, CLOSER);
    return count >= 2 && is_empty(word);
}

/* The value of the numerals that come next, or -1 for none or for too many. */
static int64_t take_number(span *text) {
    int64_t number = 0;
    int length = 0;
    for (; is_numeral(peek(*text)); length++)
        number = number % 1000000000000 * 10 + (take(text) - '0');
    return length > 0 && length <= 12 ? number : -1;
}

sudoku_fault sudoku_blame_word(span word) {
    span rest = word;
    const int64_t number = take_number(&rest);
    if (is_pencil_marks(word))
        return (sudoku_fault){.kind = SUDOKU_FAULT_PENCIL_MARKS, .found = number};
    if (number > 9 && is_empty(rest))
        return (sudoku_fault){.kind = SUDOKU_FAULT_LARGE_CELL, .found = number};
    take_while(&word, CELL);
    if (is_empty(word))
        return (sudoku_fault){.kind = SUDOKU_FAULT_CROWDED_CELL};
    return (sudoku_fault){.kind = SUDOKU_FAULT_STRAY, .found = sudoku_decode(word).character};
}

bool sudoku_is_huge_number(span word) {
    if (!is_numeral(take(&word)))
        return false;
    const bool has_point = take_if(&word, '.');
    take_number(&word);
    if (!take_if(&word, 'E') && !take_if(&word, 'e'))
        return false;
    /* With neither a point nor a sign, it is more likely a hexadecimal id. */
    if (!take_if(&word, '+') && !has_point)
        return false;
    return take_number(&word) >= 15 && is_empty(word);
}
