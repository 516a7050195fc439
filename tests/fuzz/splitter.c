/* Fuzzes the splitters alone, which is many times quicker: a file gives the same records at once
 * and in pieces, and each field is the bytes at its place. */
#include "fuzz/properties.h"

#include "support/scan.h"

static void check_field(const sudoku_field *one, const sudoku_field *other, const uint8_t *bytes,
                        size_t size) {
    CHECK(one->column == other->column && one->line == other->line && one->form == other->form &&
          one->is_grid == other->is_grid && one->value.type == other->value.type);
    CHECK(one->place.start == other->place.start && one->place.end == other->place.end);
    CHECK(one->place.start >= 0 && one->place.end <= (int64_t)size);
    CHECK(other->value.text.size == one->value.text.size &&
          memcmp(other->value.text.bytes, bytes + one->place.start, one->value.text.size) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const size_t reach = 128 + size % 64;
    const sudoku_file files[] = {{.size = (int64_t)size, .bytes = bytes, .reach = reach},
                                 {copy_piece, (void *)bytes, (int64_t)size, NULL, reach}};
    sudoku_columns columns[2] = {0};
    sudoku_splitter *whole = sudoku_open_splitter(files, columns, NULL, lend_from_heap, NULL);
    sudoku_splitter *pieces =
        sudoku_open_splitter(files + 1, columns + 1, NULL, lend_from_heap, NULL);
    sudoku_record *one, *other;
    while (sudoku_next_record(whole, &one) == SUDOKU_OK) {
        CHECK(sudoku_next_record(pieces, &other) == SUDOKU_OK);
        CHECK(one->count == other->count && one->line == other->line &&
              one->fault.kind == other->fault.kind);
        for (int i = 0; i < one->count; i++)
            check_field(&one->fields[i], &other->fields[i], bytes, size);
    }
    CHECK(sudoku_next_record(pieces, &other) == SUDOKU_NONE);
    sudoku_close_splitter(whole);
    sudoku_close_splitter(pieces);
    sudoku_close_columns(columns, lend_from_heap);
    sudoku_close_columns(columns + 1, lend_from_heap);
    return 0;
}
