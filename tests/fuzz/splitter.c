/* Fuzzes the splitters alone, which is many times quicker: a file gives the same records at once
 * and in pieces, and each field is the bytes at its place. */
#include "fuzz/properties.h"

#include "support/scan.h"

static bool is_same_place(sudoku_range one, sudoku_range other) {
    return one.start == other.start && one.end == other.end;
}

static bool has_bytes(sudoku_string text, const void *bytes, size_t size) {
    return text.size == size && (size == 0 || memcmp(text.bytes, bytes, size) == 0);
}

static void check_field(const sudoku_field *one, const sudoku_field *other, const uint8_t *bytes,
                        size_t size) {
    const sudoku_string text = one->value.text;
    CHECK(one->column == other->column && one->line == other->line && one->form == other->form &&
          one->is_grid == other->is_grid && one->value.type == other->value.type);
    CHECK(one->escapes == other->escapes && one->depth == other->depth &&
          one->items == other->items && one->has_grids == other->has_grids);
    CHECK(is_same_place(one->place, other->place));
    CHECK(has_bytes(other->name, one->name.bytes, one->name.size));
    CHECK(has_bytes(other->value.text, text.bytes, text.size));
    CHECK(one->place.start >= 0 && one->place.end <= (int64_t)size);
    CHECK(has_bytes(text, bytes + one->place.start, text.size));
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
    sudoku_outcome outcome;
    while ((outcome = sudoku_next_record(whole, &one)) == SUDOKU_OK) {
        CHECK(sudoku_next_record(pieces, &other) == SUDOKU_OK);
        CHECK(one->count == other->count && one->line == other->line &&
              one->fault.kind == other->fault.kind && is_same_place(one->place, other->place));
        for (int i = 0; i < one->count; i++)
            check_field(&one->fields[i], &other->fields[i], bytes, size);
    }
    CHECK(outcome == SUDOKU_NONE && sudoku_next_record(pieces, &other) == SUDOKU_NONE);
    sudoku_close_splitter(whole);
    sudoku_close_splitter(pieces);
    sudoku_close_columns(columns, lend_from_heap);
    sudoku_close_columns(columns + 1, lend_from_heap);
    return 0;
}
