/* Text that is made of much the same characters as cells, and is something else. */
#include "core/read/value/lookalikes.h"

enum { MOST_RATINGS = 6 }; /* raters write three; more come close to a row of 5.0/3.0/... */

size_t sudoku_take_numerals(span *text) {
    size_t count = 0;
    for (; is_numeral(peek(*text)); count++)
        take(text);
    return count;
}

static bool is_year(span text) {
    return take_string(&text, "19") || take_string(&text, "20");
}

bool sudoku_take_date(span *text) {
    const span start = *text;
    const size_t first = sudoku_take_numerals(text);
    const uint32_t separator = take(text);
    const size_t second = sudoku_take_numerals(text);
    if ((separator != '-' && separator != '/' && separator != '.') || second < 1 || second > 2 ||
        take(text) != separator)
        return false;
    const span last = *text;
    const size_t third = sudoku_take_numerals(text);
    if (first == 4)
        return is_year(start) && second == 2 && third == 2;
    return first >= 1 && first <= 2 && third == 4 && is_year(last);
}

bool sudoku_is_date(span text) {
    return sudoku_take_date(&text) && !next_is(text, WORD);
}

bool sudoku_is_rating(span text) {
    int numbers = 0;
    do {
        if (!sudoku_take_numerals(&text) || !take_if(&text, '.') || !sudoku_take_numerals(&text))
            return false;
        numbers++;
    } while (take_if(&text, '/'));
    return is_empty(text) && numbers > 1 && numbers <= MOST_RATINGS;
}

bool sudoku_is_size(span text) {
    return sudoku_take_numerals(&text) && (take(&text) | 0x20) == 'x' &&
           sudoku_take_numerals(&text) && is_empty(text);
}

int sudoku_exponent_of(span text) {
    enum { MOST_NUMERALS = 3 };
    if (!is_numeral(take(&text)))
        return 0;
    const bool has_point = take_if(&text, '.') || take_if(&text, ',');
    sudoku_take_numerals(&text);
    /* With neither a point nor a sign, it is more likely a hexadecimal id. */
    if ((take(&text) | 0x20) != 'e' || (!take_if(&text, '+') && !has_point))
        return 0;
    int exponent = 0;
    for (int i = 0; i < MOST_NUMERALS && is_numeral(peek(text)); i++)
        exponent = exponent * 10 + (int)(take(&text) - '0');
    return is_empty(text) ? exponent : 0;
}

bool sudoku_is_null_word(span word) {
    static const char words[][10] = {"null", "NULL", "None", "nil",      "Nothing",
                                     "NaN",  "nan",  "\\N",  "undefined"};
    if (size_of(word) < 2 || size_of(word) >= sizeof *words || *word.at < 'N')
        return false;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (spells(word, words[i]))
            return true;
    }
    return false;
}

static bool take_spreadsheet_error(span *text) {
    static const char errors[][8] = {"#VALUE!", "#N/A",  "#REF!",  "#NAME?",
                                     "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"};
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++) {
        if (take_string(text, errors[i]))
            return true;
    }
    return false;
}

bool sudoku_is_spreadsheet_error(span text) {
    return take_spreadsheet_error(&text) && is_empty(text);
}

bool sudoku_starts_with_spreadsheet_error(span line) {
    if (!take_spreadsheet_error(&line))
        return false;
    take_while(&line, SPACE);
    return next_is(line, DELIMITER | BREAK);
}
