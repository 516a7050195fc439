/* The checks that both fuzzers make. */
#include "fuzz/properties.h"

#include "support/check.h"
#include "support/reference.h"

#include <string.h>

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
    sudoku_text text;
    text.length = 0;
    if (reading->fault.kind) {
        sudoku_write_reason(&text, &reading->fault);
        CHECK(text.length > 10 && text.length < 120);
        check_utf8(&text, true);
        return;
    }
    const char *const styles[] = {"line", "zeros", "rows", "pretty", "json"};
    for (int i = 0; i < COUNT_OF(styles); i++) {
        text.length = 0;
        sudoku_find_style(styles[i], strlen(styles[i]))(&text, &reading->grid);
        sudoku_reading again;
        sudoku_read(text.bytes, text.length, &again);
        CHECK_ON(styles[i], !again.fault.kind && same_grid(&again.grid, &reading->grid));
    }
}
