/* Fuzzes the scanner of whole files. */
#include "fuzz/properties.h"

#include "support/check.h"

#include <stdlib.h>

static void check_fields(sudoku_scanner *scanner) {
    sudoku_text text;
    open_text(&text, lend_from_heap);
    sudoku_write_fields(&text, scanner);
    CHECK(text.length >= 2 && text.length <= SUDOKU_MAX_FIELDS_BYTES);
    check_utf8(&text, false);
    bool in_string = false;
    for (size_t at = 1; at + 1 < text.length; at++) {
        CHECK(in_string || text.bytes[at] == '"' || text.bytes[at] == ',');
        in_string ^= text.bytes[at] == '"';
        at += text.bytes[at] == '\\';
    }
    CHECK(text.bytes[0] == '[' && !in_string && text.bytes[text.length - 1] == ']');
    close_text(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    sudoku_scanner *scanner = malloc(sudoku_scanner_size());
    CHECK(scanner);
    sudoku_scanner_start(scanner, bytes, size);
    int64_t line = 1;
    size_t records = 0;
    for (const sudoku_record *record; (record = sudoku_scanner_next(scanner)); records++) {
        CHECK(record->line >= line && (size_t)record->line <= size + 1 && records <= size);
        line = record->line;
        check_reading(&record->reading);
        check_fields(scanner);
        if (record->has_solution)
            CHECK(!record->reading.fault.kind &&
                  sudoku_count_clues(&record->solution) == SUDOKU_CELLS);
    }
    CHECK(records > 0);
    free(scanner);
    return 0;
}
