/* Fuzzes the reader of single values, and writing a grid back into them. */
#include "fuzz/properties.h"

#include "support/random.h"
#include "support/reference.h"
#include "support/scan.h"

#include <string.h>

/* A value is a grid exactly when, as a file, it has just that grid. */
static void check_as_file(const uint8_t *bytes, size_t size, const sudoku_reading *reading) {
    sudoku_scanner *scanner = open_scanner(bytes, size);
    const sudoku_record first = *next_record(scanner);
    const bool is_one_grid =
        !first.reading.fault.kind && !first.has_solution && !next_record(scanner);
    CHECK(is_one_grid == !reading->fault.kind);
    CHECK(!is_one_grid || same_grid(&first.reading.grid, &reading->grid));
    close_scanner(scanner);
}

/* Rewriting takes no shortcut, so this also compares the shortcuts with the grammar. */
static void check_rewriting(const uint8_t *bytes, size_t size, const sudoku_reading *reading) {
    sudoku_grid grid = reading->fault.kind ? grid_from(symmetric_grids[1]) : reading->grid;
    sudoku_text text;
    open_text(&text, lend_from_heap);
    CHECK(sudoku_rewrite(&text, NULL, bytes, size, &grid) == !reading->fault.kind);
    CHECK(reading->fault.kind || (text.length == size && memcmp(text.bytes, bytes, size) == 0));
    for (size_t cell = size % 5; cell < (size_t)cells_in(grid.shape); cell += 5)
        grid.cells[cell] = (uint8_t)((cell + size) % (size_t)(grid.shape.side + 1));
    text.length = 0;
    sudoku_rewrite(&text, NULL, bytes, size, &grid); /* which checks its own result */
    CHECK(!text.failed);
    close_text(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    sudoku_reading reading;
    CHECK(sudoku_read(bytes, size, lend_from_heap, &reading));
    if (wants_advice(&reading.fault))
        CHECK(sudoku_advise(bytes, size, lend_from_heap, NULL, &reading.fault.advice) ==
              SUDOKU_DONE);
    check_reading(&reading);
    if (size <= SUDOKU_MAX_GRID_BYTES)
        check_as_file(bytes, size, &reading);
    check_rewriting(bytes, size, &reading);
    return 0;
}
