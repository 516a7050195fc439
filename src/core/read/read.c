/* Reads one grid: 81 cells on a line, or nine rows of nine. */
#include "core/core.h"

#include <string.h>

typedef struct {
    sudoku_reading *reading;
    int64_t cells, rows, row_start;
    sudoku_fault uneven;
} reader;

static void end_row(reader *r) {
    const int64_t width = r->cells - r->row_start;
    r->rows += width > 0;
    r->row_start = r->cells;
    if (width > 0 && width != 9 && !r->uneven.kind)
        r->uneven = (sudoku_fault){SUDOKU_FAULT_CELL_COUNT, width, r->rows, 0};
}

static void add_cell(reader *r, uint8_t c) {
    if (r->cells < SUDOKU_CELLS)
        r->reading->grid.cells[r->cells] = c == '.' ? 0 : c - '0';
    r->cells++;
}

void sudoku_read(const void *bytes, size_t size, sudoku_reading *reading) {
    const uint8_t *text = bytes;
    reader r = {.reading = reading};
    reading->fault = (sudoku_fault){0};
    for (size_t i = 0, run = 0; i < size; i++) {
        const uint8_t c = text[i];
        if (c == '.' || (c >= '0' && c <= '9')) {
            add_cell(&r, c);
            run++;
            continue;
        }
        if (c == '\n' || c == ']' || (c == ' ' && run > 3)) {
            end_row(&r);
        } else if ((c | 0x20) == 'e' && i + 4 == size && text[i + 1] == '+') {
            reading->fault.kind = SUDOKU_FAULT_NUMBER;
            return;
        } else if (c == 0 || !strchr(" \r|+-[,", c)) {
            reading->fault = (sudoku_fault){SUDOKU_FAULT_STRAY, c, 0, r.cells + 1};
            return;
        }
        run = 0;
    }
    end_row(&r);
    if (r.cells == 0)
        reading->fault.kind = SUDOKU_FAULT_EMPTY;
    else if (r.rows == 1 && r.cells != SUDOKU_CELLS)
        reading->fault = (sudoku_fault){SUDOKU_FAULT_CELL_COUNT, r.cells, 0, 0};
    else if (r.rows > 1 && r.uneven.kind)
        reading->fault = r.uneven;
    else if (r.rows > 1 && r.rows != 9)
        reading->fault = (sudoku_fault){SUDOKU_FAULT_ROW_COUNT, r.rows, 0, 0};
}
