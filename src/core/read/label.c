/* Reads labels. The rules in one are left to rules/labels.c.
 *
 *   sudoku:16x16/4x4/0123456789ABCDEF:      sudoku:4x4/2x2/1234/diagonals: */
#include "core/read/label.h"

#include "core/read/characters.h"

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

static bool is_allowed(sudoku_shape shape, int columns, bool has_rules) {
    const bool may_be_jigsaw = has_rules && shape.side >= 4 && shape.side <= SUDOKU_MOST_SIDE;
    return shape.side == columns && shape.side == shape.height * shape.width &&
           (is_jigsaw(shape) ? may_be_jigsaw : sudoku_is_shape(shape.side, shape.height));
}

bool sudoku_parse_size(const void *bytes, size_t size, sudoku_shape *shape) {
    span text = span_of(bytes, size);
    int columns;
    shape->rules = NULL;
    if (!take_product(&text, &shape->side, &columns))
        return false;
    if (is_empty(text)) {
        shape->height = sudoku_usual_height(shape->side);
        shape->width = shape->side / shape->height;
    } else if (!take_byte(&text, '/') || !take_product(&text, &shape->height, &shape->width)) {
        return false;
    }
    return is_empty(text) && is_allowed(*shape, columns, false);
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

typedef struct {
    sudoku_shape shape;
    int columns;
    span symbols, rules; /* without bytes if they are not there */
} label_parts;

static span take_part(span *text, uint8_t separator) {
    if (!take_byte(text, '/'))
        return (span){0};
    const span start = *text;
    while (!is_empty(*text) && *text->at != ':' && *text->at != separator && *text->at != '\n' &&
           *text->at != '\r')
        text->at++;
    return up_to(start, text->at);
}

static bool take_parts(span *text, label_parts *parts) {
    const size_t length = strlen(SUDOKU_LABEL_START);
    if (size_of(*text) < length || memcmp(text->at, SUDOKU_LABEL_START, length) != 0)
        return false;
    span rest = clipped((span){text->at + length, text->end}, SUDOKU_MAX_GRID_BYTES);
    parts->shape.rules = NULL;
    if (!take_product(&rest, &parts->shape.side, &parts->columns) || !take_byte(&rest, '/') ||
        !take_product(&rest, &parts->shape.height, &parts->shape.width))
        return false;
    parts->symbols = take_part(&rest, '/');
    parts->rules = take_part(&rest, ':');
    if (!take_byte(&rest, ':'))
        return false;
    text->at = rest.at;
    return true;
}

/* A label with rules spells out even the default symbols. */
static bool has_default_symbols(span symbols, int side) {
    for (int digit = 1; digit <= side && size_of(symbols) == (size_t)side; digit++) {
        if (symbols.at[digit - 1] != (uint8_t)symbol_of(digit))
            return false;
    }
    return size_of(symbols) == (size_t)side || is_empty(symbols);
}

bool sudoku_take_label(span *text, sudoku_label *label, sudoku_fault *fault) {
    label_parts parts;
    if (!take_parts(text, &parts))
        return false;
    const bool has_rules = parts.rules.at;
    label->shape = parts.shape;
    label->symbols[0] = 0;
    label->rules = has_rules ? hash_bytes(0, parts.rules.at, size_of(parts.rules)) | 1 : 0;
    *fault = (sudoku_fault){.found = parts.shape.side};
    if (!is_allowed(parts.shape, parts.columns, has_rules))
        fault->kind = SUDOKU_FAULT_LABEL_SIZE;
    else if (parts.symbols.at &&
             !(has_rules && has_default_symbols(parts.symbols, parts.shape.side)) &&
             !sudoku_set_symbols(label, parts.symbols.at, size_of(parts.symbols)))
        fault->kind = SUDOKU_FAULT_LABEL_SYMBOLS;
    return true;
}

sudoku_string sudoku_rules_in_label(sudoku_string value) {
    span text = span_in(value);
    label_parts parts;
    take_if(&text, BYTE_ORDER_MARK);
    return take_parts(&text, &parts) && parts.rules.at ? string_in(parts.rules)
                                                       : (sudoku_string){0};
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
