/* Fuzzes the reader of single values, and writing a grid back into them. */
#include "fuzz/properties.h"

#include "support/check.h"
#include "support/random.h"
#include "support/reference.h"
#include "support/text.h"

#include <string.h>

/* False if it is refused. Otherwise the result must read back as the grid. */
static bool takes_grid(const uint8_t *bytes, size_t size, const sudoku_grid *grid) {
    sudoku_text text;
    open_text(&text, lend_from_heap);
    const bool is_taken = sudoku_rewrite(&text, NULL, bytes, size, grid);
    CHECK(!text.failed);
    if (is_taken) {
        sudoku_reading again;
        CHECK(sudoku_read(text.bytes, text.length, lend_from_heap, &again));
        CHECK(!again.fault.kind && same_grid(&again.grid, grid));
    }
    close_text(&text);
    return is_taken;
}

/* Rewriting takes no shortcut, so this also compares the shortcuts with the grammar. */
static void check_own_grid(const uint8_t *bytes, size_t size, const sudoku_grid *grid) {
    sudoku_text text;
    open_text(&text, lend_from_heap);
    CHECK(sudoku_rewrite(&text, NULL, bytes, size, grid));
    CHECK(text.length == size && memcmp(text.bytes, bytes, size) == 0);
    close_text(&text);
}

/* A layout may have no room for new blanks, unless it is a packed run. */
static void check_other_blanks(const uint8_t *bytes, size_t size, sudoku_grid grid) {
    for (size_t cell = size % 5; cell < (size_t)cells_in(grid.shape); cell += 5)
        grid.cells[cell] = (uint8_t)((cell + size) % (size_t)(grid.shape.side + 1));
    const bool is_packed = size == SUDOKU_CELLS && read_packed(bytes, &(sudoku_reading){0});
    CHECK(takes_grid(bytes, size, &grid) || !is_packed);
}

/* Every layout of a 9x9 has room for another digit in place of its last. */
static void check_other_digit(const uint8_t *bytes, size_t size, sudoku_grid grid) {
    int cell = cells_in(grid.shape) - 1;
    while (cell >= 0 && !grid.cells[cell])
        cell--;
    if (cell < 0 || !is_classic(grid.shape))
        return;
    grid.cells[cell] = (uint8_t)(grid.cells[cell] % 9 + 1);
    CHECK(takes_grid(bytes, size, &grid));
}

static void check_rewriting(const uint8_t *bytes, size_t size, const sudoku_reading *reading) {
    if (reading->fault.kind) {
        const sudoku_grid any = grid_from(symmetric_grids[1]);
        CHECK(!takes_grid(bytes, size, &any));
        return;
    }
    check_own_grid(bytes, size, &reading->grid);
    check_other_blanks(bytes, size, reading->grid);
    check_other_digit(bytes, size, reading->grid);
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
