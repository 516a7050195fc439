/* The label that names a size, and perhaps symbols: sudoku:16x16/4x4/0123456789ABCDEF: */
#include "core/read/label.h"

/* Byte by byte, since a label has no look-alikes. */
static bool take_byte(span *text, uint8_t byte) {
    const bool is_next = !is_empty(*text) && *text->at == byte;
    text->at += is_next;
    return is_next;
}

/* A number past any side stays there. */
static bool take_count(span *text, int *count) {
    const uint8_t *start = text->at;
    for (*count = 0; !is_empty(*text) && is_numeral(*text->at); text->at++)
        *count = *count > SUDOKU_MOST_SIDE ? *count : *count * 10 + *text->at - '0';
    return text->at > start;
}

static bool take_product(span *text, int *rows, int *columns) {
    return take_count(text, rows) && take_byte(text, 'x') && take_count(text, columns);
}

static bool is_allowed(sudoku_shape shape, int columns) {
    return shape.side == columns && shape.side == shape.height * shape.width &&
           sudoku_is_shape(shape.side, shape.height);
}

bool sudoku_parse_size(const void *bytes, size_t size, sudoku_shape *shape) {
    span text = span_of(bytes, size);
    int columns;
    if (!take_product(&text, &shape->side, &columns))
        return false;
    if (is_empty(text)) {
        shape->height = sudoku_usual_height(shape->side);
        shape->width = shape->side / shape->height;
    } else if (!take_byte(&text, '/') || !take_product(&text, &shape->height, &shape->width)) {
        return false;
    }
    return is_empty(text) && is_allowed(*shape, columns);
}

bool sudoku_set_symbols(sudoku_label *label, const void *bytes, size_t size) {
    if (size != (size_t)label->shape.side)
        return false;
    uint64_t seen = 0;
    for (const uint8_t *at = bytes, *end = at + size; at < end; at++) {
        if (!is_numeral(*at) && !is_ascii_letter(*at))
            return false;
        seen |= 1ULL << (is_numeral(*at) ? *at - '0' : (*at | 0x20) - 'a' + 10);
    }
    memcpy(label->symbols, bytes, size);
    label->symbols[size] = 0;
    return __builtin_popcountll(seen) == label->shape.side;
}

sudoku_label sudoku_label_of(sudoku_shape shape, sudoku_alphabet alphabet) {
    sudoku_label label = {.shape = shape};
    for (int i = 0; i < shape.side && alphabet != SUDOKU_FROM_ONE; i++)
        label.symbols[i] = (char)(alphabet == SUDOKU_FROM_A ? 'A' + i : symbol_of(i));
    return label;
}

bool sudoku_take_label(span *text, sudoku_label *label, sudoku_fault *fault) {
    const size_t length = strlen(SUDOKU_LABEL_START);
    if (size_of(*text) < length || memcmp(text->at, SUDOKU_LABEL_START, length) != 0)
        return false;
    span rest = clipped((span){text->at + length, text->end}, SUDOKU_MAX_GRID_BYTES);
    sudoku_shape *shape = &label->shape;
    int columns;
    if (!take_product(&rest, &shape->side, &columns) || !take_byte(&rest, '/') ||
        !take_product(&rest, &shape->height, &shape->width))
        return false;
    const bool has_symbols = take_byte(&rest, '/');
    const uint8_t *symbols = rest.at;
    while (has_symbols && peek(rest) != ':' && !next_is(rest, BREAK))
        take(&rest);
    const size_t symbols_size = (size_t)(rest.at - symbols);
    if (!take_byte(&rest, ':'))
        return false;
    text->at = rest.at;
    label->symbols[0] = 0;
    *fault = (sudoku_fault){.found = shape->side};
    if (!is_allowed(*shape, columns))
        fault->kind = SUDOKU_FAULT_LABEL_SIZE;
    else if (has_symbols && !sudoku_set_symbols(label, symbols, symbols_size))
        fault->kind = SUDOKU_FAULT_LABEL_SYMBOLS;
    return true;
}

static bool starts_with_label(span text, sudoku_label *label, sudoku_fault *fault) {
    take_if(&text, BYTE_ORDER_MARK);
    return sudoku_take_label(&text, label, fault);
}

bool sudoku_has_label(const void *bytes, size_t size) {
    return starts_with_label(span_of(bytes, size), &(sudoku_label){0}, &(sudoku_fault){0});
}

bool sudoku_find_label(const void *bytes, size_t size, sudoku_label *label) {
    sudoku_fault fault;
    return starts_with_label(span_of(bytes, size), label, &fault) && !fault.kind;
}
