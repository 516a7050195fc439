/* Which character stands for which digit. */
#include "core/read/value/grammar.h"

void sudoku_set_grammar(grammar *g, const sudoku_label *label) {
    static const sudoku_label plain = {.shape = {9, 3, 3, NULL}};
    label = label ? label : &plain;
    g->label = *label;
    g->side = label->shape.side;
    g->cells = cells_in(label->shape);
    /* A jigsaw may well be laid out in the usual squares. */
    g->height = is_jigsaw(label->shape) ? sudoku_usual_height(g->side) : label->shape.height;
    g->width = g->side / g->height;
    g->counts_from_zero = label->symbols[0] == '0';
    g->has_default_symbols = true;
    memset(g->digits, NO_CELL, sizeof g->digits);
#pragma GCC unroll 8
    for (const char *mark = "0._-*?xX"; *mark; mark++)
        g->digits[(int)*mark] = 0;
    for (int digit = 1; digit <= g->side; digit++) {
        const uint32_t symbol = symbol_in(label, digit);
        g->digits[symbol] = g->digits[symbol | 0x20] = (int8_t)digit; /* numerals have that bit */
        g->has_default_symbols &= symbol == (uint32_t)symbol_of(digit);
    }
    g->is_plain = g->side == 9 && g->has_default_symbols;
}
