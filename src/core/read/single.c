/* A single value is a file that has exactly one record, of one grid. */
#include "core/read/scanner.h"

bool sudoku_read_one(sudoku_scanner *s, span text, sudoku_reading *reading, value_origin *origin) {
    *origin = (value_origin){{text, AS_WRITTEN}, text.at};
    if (size_of(text) > SUDOKU_MAX_GRID_BYTES) {
        reading->fault = fault_of(SUDOKU_FAULT_TOO_LONG);
        return true;
    }
    const sudoku_record *record;
    sudoku_scanner_feed(s, text.at, size_of(text), 0);
    if (sudoku_scanner_next(s, &record) != SUDOKU_ROW)
        return false;
    *reading = record->reading;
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
__attribute__((noinline)) static bool read_as_file(span text, sudoku_lender *lend,
                                                   sudoku_reading *reading) {
    sudoku_scanner scanner;
    value_origin origin;
    sudoku_scanner_open(&scanner, lend, NULL);
    const bool has_memory = sudoku_read_one(&scanner, text, reading, &origin);
    sudoku_scanner_close(&scanner);
    return has_memory;
}

bool sudoku_read_any_layout(const void *bytes, size_t size, sudoku_lender *lend,
                            sudoku_reading *reading) {
    const span text = {bytes, (const uint8_t *)bytes + size};
    grammar g = classic_grammar();
    const bool has_memory =
        sudoku_read_quickly(&g, text, reading) || read_as_file(text, lend, reading);
    reading->grid.shape = SUDOKU_CLASSIC;
    return has_memory;
}
