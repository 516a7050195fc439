/* Fuzzes the scanner of whole files, fed at once and in pieces. */
#include "fuzz/properties.h"

#include "core/read/container/container.h"
#include "support/scan.h"

static void check_fields(sudoku_scanner *scanner, sudoku_field_style style) {
    sudoku_text text;
    open_text(&text, lend_from_heap);
    sudoku_write_fields(&text, scanner, style);
    CHECK(text.length >= 2);
    check_utf8(&text, false);
    const uint8_t *bytes = (const uint8_t *)text.bytes;
    tokenizer json;
    token found;
    pace endless = {0};
    start_tokens(&json, JSON, &endless, (span){bytes, bytes + text.length}, 1);
    CHECK(next_token(&json, &found) == (style == SUDOKU_FIELD_LIST ? OPEN_ARRAY : OPEN_OBJECT));
    while (json.depth > 0)
        CHECK_ON(string_of(&text), next_token(&json, &found) >= TOKEN_CLOSE);
    CHECK(is_empty(json.rest));
    close_text(&text);
}

static size_t check_records(sudoku_scanner *scanner, size_t size) {
    size_t records = 0;
    for (const sudoku_record *record; (record = next_record(scanner)); records++) {
        CHECK(record->line >= 1 && (size_t)record->line <= size + 1 && records <= size);
        check_reading(&record->reading);
        check_fields(scanner, SUDOKU_FIELD_LIST);
        check_fields(scanner, SUDOKU_FIELDS_BY_NAME);
        if (record->has_solution)
            CHECK(!record->reading.fault.kind &&
                  sudoku_count_clues(&record->solution) == cells_in(record->solution.shape));
    }
    return records;
}

/* Each piece is a copy that is freed at once, so that a sanitizer sees any pointer kept into it. */
static void check_in_pieces(const uint8_t *bytes, size_t size) {
    enum { PIECE = 700, OVERLAP = 300 };
    sudoku_scanner *scanner = new_scanner();
    size_t records = 0;
    for (size_t at = 0, length = PIECE; length == PIECE;) {
        length = size - at < PIECE ? size - at : PIECE;
        uint8_t *piece = malloc(length + 1);
        CHECK(piece);
        sudoku_scanner_feed(scanner, memcpy(piece, bytes + at, length), length,
                            length == PIECE ? OVERLAP : 0);
        records += check_records(scanner, size);
        const size_t taken = sudoku_scanner_taken(scanner);
        CHECK(taken <= length && (taken > 0 || length < PIECE));
        at += taken;
        free(piece);
    }
    CHECK(records > 0);
    close_scanner(scanner);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    sudoku_scanner *scanner = open_scanner(bytes, size);
    CHECK(check_records(scanner, size) > 0);
    close_scanner(scanner);
    check_in_pieces(bytes, size);
    return 0;
}
