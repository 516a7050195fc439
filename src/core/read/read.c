/* Reads a value that should hold exactly one grid.
 *
 * Reading goes in stages, each with a header that says more:
 *
 *   source.h    bytes to characters and lines
 *   cells.h     a stretch of a line to the cells of a row or a grid
 *   find.h      the grids that stand among other text
 *   line.h      what each line is: grids, a row, a rule, a title or a comment
 *   block.h     rows to grids
 *   scanner.h   all of these to records
 *
 * A whole file is its records. A single value is the one record that it must have. */
#include "core/read/scanner.h"

/* A badly damaged row passes for a title, and cuts its grid in two. Blames the row instead. */
static void blame_title_between_rows(position from, sudoku_fault *fault) {
    text_line title, next;
    sudoku_next_line(&from, &title);
    sudoku_next_line(&from, &next);
    if (title.kind != LINE_TITLE || !(next.kind & (LINE_ROW | LINE_FAINT | LINE_RULE)))
        return;
    const int64_t row = fault->kind == SUDOKU_FAULT_ROW_COUNT ? fault->found + 1 : 2;
    *fault = title.row.reading.fault;
    fault->row = row;
}

static void read_in_stages(const void *bytes, size_t size, sudoku_reading *reading) {
    sudoku_scanner scanner;
    sudoku_scanner_start(&scanner, bytes, size);
    scanner.single = true;
    const sudoku_record *record = sudoku_scanner_next(&scanner);
    *reading = record->reading;
    sudoku_fault *fault = &reading->fault;
    const bool has_solution = record->has_solution;
    const position after_first = scanner.next;

    record = sudoku_scanner_next(&scanner);
    const bool too_few_rows = (fault->kind == SUDOKU_FAULT_ROW_COUNT && fault->found < 9) ||
                              (fault->kind == SUDOKU_FAULT_CELL_COUNT && fault->found == 9);
    if (record && record->reading.fault.kind && too_few_rows)
        blame_title_between_rows(after_first, fault);
    else if (record && !fault->kind)
        *fault = record->reading.fault;
    if ((record || has_solution) && !fault->kind)
        *fault = (sudoku_fault){.kind = SUDOKU_FAULT_TWO_GRIDS};
}

void sudoku_read(const void *bytes, size_t size, sudoku_reading *reading) {
    if (size == SUDOKU_CELLS && read_packed(bytes, &reading->grid))
        reading->fault = (sudoku_fault){0};
    else if (size > SUDOKU_MAX_GRID_BYTES)
        reading->fault = (sudoku_fault){.kind = SUDOKU_FAULT_TOO_LONG};
    else
        read_in_stages(bytes, size, reading);
}
