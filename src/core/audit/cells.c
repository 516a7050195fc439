/* Reads a cell in its column's formats. */
#include "core/audit/audit.h"

bool sudoku_is_empty(const sudoku_value *value) {
    for (size_t at = 0; value->type == SUDOKU_HOLDS_TEXT && at < value->text.size; at++) {
        const char byte = value->text.bytes[at];
        if (byte != ' ' && (byte < '\t' || byte > '\r'))
            return false;
    }
    return value->type != SUDOKU_HOLDS_NUMBER;
}

static size_t distance(size_t one, size_t other) {
    return one > other ? one - other : other - one;
}

/* The format of its own label; or without one, that whose values are the nearest in length. */
static int likeliest_format(const sudoku_collection *collection, sudoku_string text) {
    sudoku_label own;
    const bool has_label = sudoku_find_label(text.bytes, text.size, &own);
    int best = 0;
    for (int i = 1; i < collection->format_count; i++) {
        const sudoku_format *each = &collection->formats[i], *so_far = &collection->formats[best];
        if (has_label
                ? each->is_own && is_same_shape(each->label.shape, own.shape) &&
                      strcmp(each->label.symbols, own.symbols) == 0
                : !each->is_own && (so_far->is_own || distance(each->usual_size, text.size) <
                                                          distance(so_far->usual_size, text.size)))
            best = i;
    }
    return best;
}

static bool read_in(const sudoku_collection *collection, int index, sudoku_lender *lend,
                    sudoku_cell *cell) {
    const sudoku_format *format = &collection->formats[index];
    const sudoku_string text = cell->value.text;
    cell->format = index;
    cell->assumed = format->is_own || format->is_plain ? NULL : &format->label;
    return cell->assumed
               ? sudoku_read_as(cell->assumed, text.bytes, text.size, lend, &cell->reading)
               : sudoku_read(text.bytes, text.size, lend, &cell->reading);
}

bool sudoku_read_cell(const sudoku_collection *collection, sudoku_lender *lend, sudoku_cell *cell) {
    cell->is_empty = sudoku_is_empty(&cell->value);
    if (cell->is_empty || cell->value.type == SUDOKU_HOLDS_NUMBER) {
        cell->format = 0;
        cell->assumed = NULL;
        cell->reading.grid.shape = collection->formats[0].label.shape;
        cell->reading.fault =
            (sudoku_fault){.kind = cell->is_empty ? SUDOKU_FAULT_EMPTY : SUDOKU_FAULT_NUMBER};
        return true;
    }
    if (collection->format_count == 1)
        return read_in(collection, 0, lend, cell);
    const int likeliest = likeliest_format(collection, cell->value.text);
    if (!read_in(collection, likeliest, lend, cell))
        return false;
    for (int i = 0; i < collection->format_count && cell->reading.fault.kind; i++) {
        if (!collection->formats[i].is_own && !read_in(collection, i, lend, cell))
            return false;
    }
    return !cell->reading.fault.kind || read_in(collection, likeliest, lend, cell);
}
