/* The label that names a size, and perhaps symbols and rules. */
#ifndef SUDOKU_READ_LABEL_H
#define SUDOKU_READ_LABEL_H

#include "core/base/base.h"

/* How text is to be read, when it is no plain 9x9: `sudoku:6x6/2x3:` or `sudoku:4x4/2x2/ABCD:`.
 * Rules may follow the symbols; the shape has them only once they have been read. */
typedef struct {
    sudoku_shape shape;
    char symbols[SUDOKU_MOST_SIDE + 1]; /* empty for the default ones */
    uint64_t rules;                     /* a hash of their text, or 0 */
} sudoku_label;

#define SUDOKU_LABEL_START "sudoku:"

#define SUDOKU_PLAIN ((sudoku_label){.shape = {9, 3, 3, NULL}})

/* Whether it is that of text without a label. */
static inline bool is_plain(const sudoku_label *label) {
    return is_classic(label->shape) && !label->symbols[0];
}

/* Whatever their rules. */
static inline bool is_same_label(const sudoku_label *one, const sudoku_label *other) {
    return is_same_size(one->shape, other->shape) && strcmp(one->symbols, other->symbols) == 0;
}

/* The symbols that files use unasked, in the order in which they are tried. */
typedef enum { SUDOKU_FROM_ONE, SUDOKU_FROM_ZERO, SUDOKU_FROM_A } sudoku_alphabet;

sudoku_label sudoku_label_of(sudoku_shape shape, sudoku_alphabet alphabet);

/* NxN or NxN/HxW. */
bool sudoku_parse_size(const void *bytes, size_t size, sudoku_shape *shape);

/* False unless they are as many different letters and digits as the label's side. */
bool sudoku_set_symbols(sudoku_label *label, const void *bytes, size_t size);

/* Whether the text starts with a label, even one that is not allowed. */
bool sudoku_has_label(const void *bytes, size_t size);

/* Gives the label that the text starts with, if it is allowed. */
bool sudoku_find_label(const void *bytes, size_t size, sudoku_label *label);

/* The RULES of the label that the value starts with. They have no bytes if there are none. */
sudoku_string sudoku_rules_in_label(sudoku_string value);

/* Takes a label if one comes next. `fault` then says whether it is allowed. */
struct span; /* characters.h has it, and too many short names for the folders above */
bool sudoku_take_label(struct span *text, sudoku_label *label, sudoku_fault *fault);

/* What a label's digit is written as, in upper case. */
static inline uint32_t symbol_in(const sudoku_label *label, int digit) {
    const uint32_t symbol = (uint8_t)written_symbol(label->symbols, digit);
    return symbol >= 'a' ? symbol - ('a' - 'A') : symbol;
}

#endif
