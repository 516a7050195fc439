/* The checks that the fuzzers share. */
#include "fuzz/properties.h"

#include "support/check.h"
#include "support/layouts.h"

void check_utf8(const sudoku_text *text, bool strict) {
    static const uint32_t smallest[] = {0x20, 0x80, 0x800, 0x10000};
    for (size_t at = 0; at < text->length;) {
        uint32_t code = (uint8_t)text->bytes[at++];
        CHECK(code < 0x80 || (code >= 0xC0 && code < 0xF8));
        const int trailing = (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
        code &= trailing ? 0x3FU >> trailing : 0x7F;
        for (int i = 0; i < trailing; i++, at++) {
            CHECK(at < text->length && (text->bytes[at] & 0xC0) == 0x80);
            code = code << 6 | ((uint8_t)text->bytes[at] & 0x3FU);
        }
        CHECK(code >= smallest[trailing] && code < 0x110000 && (code < 0xD800 || code > 0xDFFF));
        CHECK(!strict || code < 0x7F || code > 0x9F);
    }
}

void check_reading(const sudoku_reading *reading) {
    if (!reading->fault.kind) {
        if (!reading->grid.shape.rules) /* those are for rules.c */
            check_reads_back(&reading->grid);
        return;
    }
    sudoku_text text;
    open_text(&text, lend_from_heap);
    sudoku_write_reason(&text, reading, SUDOKU_IN_SQL);
    CHECK(text.length > 10 && text.length < 200);
    check_utf8(&text, true);
    close_text(&text);
}
