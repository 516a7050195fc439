/* Labels, for the rest of the reader. */
#ifndef SUDOKU_READ_LABEL_H
#define SUDOKU_READ_LABEL_H

#include "core/read/characters.h"

/* Takes a label if one comes next. `fault` then says whether it is allowed. */
bool sudoku_take_label(span *text, sudoku_label *label, sudoku_fault *fault);

/* What a label's digit is written as, in upper case. */
static inline uint32_t symbol_in(const sudoku_label *label, int digit) {
    const uint32_t symbol = (uint8_t)written_symbol(label->symbols, digit);
    return symbol >= 'a' ? symbol - ('a' - 'A') : symbol;
}

#endif
