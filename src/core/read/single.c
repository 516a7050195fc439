/* A single value is a file that has exactly one record, of one grid. */
#include "core/read/scanner.h"

bool sudoku_read_one(sudoku_scanner *s, span text, sudoku_reading *reading, value_origin *origin) {
    *origin = (value_origin){{text, AS_WRITTEN}, text.at};
    const bool is_labelled_well = sudoku_enter_label(&s->g, &text, &reading->fault);
    reading->grid.shape = shape_of(&s->g);
    if (!is_labelled_well)
        return true;
    if (size_of(text) > SUDOKU_MAX_GRID_BYTES) {
        reading->fault = fault_of(SUDOKU_FAULT_TOO_LONG);
        return true;
    }
    const sudoku_record *record;
    sudoku_scanner_begin(s, text, 0);
    if (sudoku_scanner_next(s, &record) != SUDOKU_ROW)
        return false;
    copy_reading(&s->g, reading, &record->reading);
    *origin = s->item ? s->item->origin : *origin;
    sudoku_fault *fault = &reading->fault;
    const bool has_solution = record->has_solution;
    const position after_first = s->text.next;

    if (sudoku_scanner_next(s, &record) == SUDOKU_FAILED)
        return false;
    if (record && record->reading.fault.kind && fault->kind && s->kind == PLAIN_TEXT)
        sudoku_blame_title_between_rows(&s->g, after_first, fault);
    else if (record && !fault->kind)
        *fault = record->reading.fault;
    if ((record || has_solution) && !fault->kind)
        *fault = fault_of(SUDOKU_FAULT_TWO_GRIDS);
    return true;
}

/* Apart, so that the shortcuts do not pay for the scanner's room on the stack. */
__attribute__((noinline)) static bool read_as_file(const sudoku_label *assumed, span text,
                                                   sudoku_lender *lend, sudoku_reading *reading) {
    sudoku_scanner scanner;
    value_origin origin;
    sudoku_scanner_open(&scanner, lend, NULL);
    if (assumed)
        sudoku_scanner_assume(&scanner, assumed);
    const bool has_memory = sudoku_read_one(&scanner, text, reading, &origin);
    sudoku_scanner_close(&scanner);
    return has_memory;
}

bool sudoku_read_as(const sudoku_label *assumed, const void *bytes, size_t size,
                    sudoku_lender *lend, sudoku_reading *reading) {
    span rest = span_of(bytes, size);
    sudoku_label label;
    const bool has_label = sudoku_take_label(&rest, &label, &reading->fault);
    if (!has_label || !reading->fault.kind) {
        grammar g;
        start_grammar(&g, has_label ? &label : assumed, NULL);
        if (sudoku_read_quickly(&g, rest, reading)) {
            reading->grid.shape = shape_of(&g);
            return true;
        }
    }
    return read_as_file(assumed, span_of(bytes, size), lend, reading);
}
