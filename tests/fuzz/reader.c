/* Fuzzes the reader of single values, and writing a grid back into them. */
#include "fuzz/properties.h"

#include "support/check.h"
#include "support/random.h"
#include "support/reference.h"
#include "support/text.h"

#include <string.h>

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
    sudoku_reading again;
    if (sudoku_rewrite(&text, NULL, bytes, size, &grid)) {
        CHECK(sudoku_read(text.bytes, text.length, lend_from_heap, &again));
        CHECK(!again.fault.kind && same_grid(&again.grid, &grid));
    } else { /* only a layout with more to it than a packed run may have no room for a grid */
        CHECK(size != SUDOKU_CELLS || !read_packed(bytes, &again));
    }
    CHECK(!text.failed);
    close_text(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    sudoku_reading reading;
    CHECK(sudoku_read(bytes, size, lend_from_heap, &reading));
    CHECK(
        sudoku_advise((sudoku_string){(const char *)bytes, size}, lend_from_heap, &reading.fault));
    if (sudoku_rules_in_label((sudoku_string){(const char *)bytes, size}).bytes)
        return 0; /* those are for rules.c */
    check_reading(&reading);
    check_rewriting(bytes, size, &reading);
    return 0;
}
