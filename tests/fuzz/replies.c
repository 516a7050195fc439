/* Fuzzes the search for a reply's answer, at several sizes. */
#include "fuzz/properties.h"

#include "support/check.h"

#include <string.h>

/* An answer is a sound grid, and is never given again once it is the puzzle. */
static void check_answer(sudoku_string reply, const sudoku_label *label) {
    sudoku_reading found, other;
    sudoku_offer offer = sudoku_find_answer(reply, label, NULL, lend_from_heap, NULL, &found);
    CHECK(offer != SUDOKU_SEARCH_GAVE_UP);
    if (offer != SUDOKU_AN_ANSWER)
        return;
    CHECK(!found.fault.kind && found.grid.shape.side == label->shape.side);
    check_reading(&found);
    offer = sudoku_find_answer(reply, label, &found.grid, lend_from_heap, NULL, &other);
    CHECK(offer != SUDOKU_SEARCH_GAVE_UP);
    CHECK(offer != SUDOKU_AN_ANSWER ||
          memcmp(found.grid.cells, other.grid.cells, (size_t)cells_in(label->shape)) != 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const char *const labels[] = {
        "sudoku:9x9/3x3:", "sudoku:4x4/2x2:",   "sudoku:4x4/2x2/ABCD:",
        "sudoku:6x6/2x3:", "sudoku:16x16/4x4:", "sudoku:25x25/5x5:"};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        sudoku_label label;
        CHECK(sudoku_find_label(labels[i], strlen(labels[i]), &label));
        check_answer((sudoku_string){(const char *)bytes, size}, &label);
    }
    return 0;
}
