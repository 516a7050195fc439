/* Dates, ratings, sizes and spreadsheets' errors, which could pass for cells. */
#ifndef SUDOKU_READ_LOOKALIKES_H
#define SUDOKU_READ_LOOKALIKES_H

#include "core/read/characters.h"

/* Gives how many it took. */
size_t sudoku_take_numerals(span *text);

/* 2024-01-15 or 15/1/2024. The second wants it alone, or before more words. */
bool sudoku_take_date(span *text);
bool sudoku_is_date(span text);

/* Decimal numbers joined by slashes, as raters write them: 7.2/1.2/1.2. */
bool sudoku_is_rating(span text);

/* 4x4, whose x is also a blank. */
bool sudoku_is_size(span text);

/* The power of ten in a number such as 4.3E+78; or 0 if the text is no such number. */
int sudoku_exponent_of(span text);

/* null, None, nil, NaN and their like. */
bool sudoku_is_null_word(span word);

/* #VALUE!, #N/A and their like. */
bool sudoku_is_spreadsheet_error(span text);

/* The same for the first field of a line, which would otherwise pass for a comment. */
bool sudoku_starts_with_spreadsheet_error(span line);

#endif
