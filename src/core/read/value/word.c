/* What one word between delimiters means: a digit, a blank, or a particular kind of mistake. */
#include "core/read/value/cells.h"

#include "core/read/value/lookalikes.h"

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

/* Whether the rest of a number leaves it whole: nothing, `.0`, or in an array a bare point. */
static bool is_zero_fraction(span rest, bool in_array) {
    if (is_empty(rest))
        return true;
    if (!take_if(&rest, '.') || (is_empty(rest) && !in_array))
        return false;
    while (take_if(&rest, '0')) {
    }
    take_string(&rest, "e+00"); /* as numpy.savetxt writes */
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
        return take_if(&rest, '1') && is_zero_fraction(rest, in_array) ? BLANK_MINUS_ONE : 0;
    return sudoku_is_null_word(word) ? BLANK_WORD : 0;
}

/* The digit that one or two numerals stand for, 0 for the blank 00, or NO_CELL. */
static int read_decimal(const grammar *g, span word, bool in_array) {
    const uint32_t first = take(&word);
    const uint32_t second = is_numeral(peek(word)) ? take(&word) : 0;
    if (!is_numeral(first) || !is_zero_fraction(word, in_array) || (first == '0' && !second))
        return NO_CELL;
    if (second && g->is_plain) /* a 9x9 has no numbers to line up with, so it is a slip */
        return NO_CELL;
    if (first == '0' && digit_of(g, second) >= 0)
        return second == '0' ? 0 : digit_of(g, second);
    const int number = (int)(second ? (first - '0') * 10 + second - '0' : first - '0');
    const int digit = number + g->counts_from_zero;
    for (uint32_t numeral = '0'; numeral <= '9' && number <= 9; numeral++) {
        if (digit_of(g, numeral) == digit) /* then the symbols say that it is another number */
            return NO_CELL;
    }
    return digit <= g->side ? digit : NO_CELL;
}

/* Beside numbers of two numerals, a blank mark is often doubled. */
static unsigned doubled_blank(const grammar *g, span word) {
    const bool is_doubled = g->side > 9 && size_of(word) == 2 && word.at[0] == word.at[1];
    return is_doubled && digit_of(g, word.at[0]) == 0 ? sudoku_blank_of(word.at[0]) : 0;
}

int sudoku_read_word(const grammar *g, span word, bool in_array, unsigned *blanks) {
    span rest = word;
    const int digit = digit_of(g, take(&rest));
    if (digit > 0 && is_zero_fraction(rest, in_array))
        return digit;
    unsigned blank = spelled_blank(word, in_array);
    if (!blank) {
        const int decimal = read_decimal(g, word, in_array);
        if (decimal > 0)
            return decimal;
        blank = decimal == 0 ? BLANK_ZERO : doubled_blank(g, word);
    }
    *blanks |= blank;
    return blank ? 0 : NO_CELL;
}

bool sudoku_take_decorated(const grammar *g, span *text, span *digit) {
    static const char pairs[][2][4] = {{"***", "***"}, {"**", "**"}, {"__", "__"},
                                       {"*", "*"},     {"_", "_"},   {"+", ""}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        span rest = *text;
        if (!take_string(&rest, pairs[i][0]))
            continue;
        *digit = rest;
        const bool has_figure = is_figure(g, take(&rest));
        digit->end = rest.at;
        if (has_figure && take_string(&rest, pairs[i][1])) {
            *text = rest;
            return true;
        }
    }
    return false;
}

/* Candidates are listed in ascending order, perhaps in brackets. */
static bool is_pencil_marks(span word) {
    take_while(&word, OPENER);
    int count = 0;
    for (uint32_t last = '0'; next_is(word, DIGIT) && peek(word) > last; count++)
        last = take(&word);
    take_while(&word, CLOSER);
    return count > 1 && is_empty(word);
}

sudoku_fault sudoku_blame_word(const grammar *g, span word) {
    span rest = word;
    const int64_t number = sudoku_take_number(&rest);
    const bool is_like_a_digit = g->side > 9 && size_of(word) == 2;
    if (is_pencil_marks(word) && !is_like_a_digit)
        return (sudoku_fault){.kind = SUDOKU_FAULT_PENCIL_MARKS, .found = number};
    if (number + g->counts_from_zero > g->side && is_empty(rest))
        return (sudoku_fault){.kind = SUDOKU_FAULT_LARGE_CELL, .found = number};
    while (digit_of(g, peek(word)) != NO_CELL)
        take(&word);
    if (is_empty(word))
        return fault_of(SUDOKU_FAULT_CROWDED_CELL);
    return (sudoku_fault){.kind = SUDOKU_FAULT_STRAY, .found = sudoku_decode(word).character};
}

sudoku_fault sudoku_check_blanks(const grammar *g, const sudoku_grid *grid, unsigned blanks) {
    if (!(blanks & BLANK_ZERO) || blanks == BLANK_ZERO)
        return fault_of(SUDOKU_FAULT_NONE);
    if (g->counts_from_zero)
        return fault_of(SUDOKU_FAULT_ZEROS_AMONG_BLANKS);
    const sudoku_advice from_zero = {(uint8_t)g->side, (uint8_t)g->height, SUDOKU_FROM_ZERO};
    if (!g->is_plain && g->has_default_symbols)
        return (sudoku_fault){.kind = SUDOKU_FAULT_ZERO_AMONG_BLANKS, .advice = from_zero};
    if (g->is_plain && (blanks & BLANK_MINUS_ONE) && !memchr(grid->cells, 9, SUDOKU_CELLS))
        return (sudoku_fault){.kind = SUDOKU_FAULT_COUNTS_FROM_ZERO, .advice = from_zero};
    return fault_of(SUDOKU_FAULT_NONE);
}
