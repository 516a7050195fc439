/* Users' text: how much of it is read, and its characters. */
#ifndef SUDOKU_READ_INPUT_H
#define SUDOKU_READ_INPUT_H

#include "core/base/base.h"

enum {
    SUDOKU_MAX_GRID_BYTES = 64 << 10, /* of a single value, or of one grid in a file */
    SUDOKU_MAX_VALUE_BYTES = 4 << 20, /* of a value with escapes, which has to be copied */
    SUDOKU_MAX_DEPTH = 200,           /* real files nest less than ten deep */
};

/* Set in a character that stands for a byte which could not be decoded. */
enum { SUDOKU_BAD_BYTE = 0x200000 };

/* Takes a character from text that is not empty. A byte that is no UTF-8 has SUDOKU_BAD_BYTE
 * set. */
uint32_t sudoku_take_character(const char **at, const char *end);

/* As a JSON string, in which bytes that are no UTF-8 are replaced. */
void sudoku_put_json_string(sudoku_text *text, sudoku_string string);

#endif
