/* Text grows without loss, and says so when it cannot. */
#include "support/text.h"
#include "support/check.h"

#include <string.h>

static void a_long_text_keeps_every_byte(void) {
    sudoku_text text;
    open_text(&text, lend_from_heap);
    for (int i = 0; i < 50000; i++)
        PUT_NUMBERS(&text, "%,", 100000 + i);
    CHECK(!text.failed && text.length == 7 * 50000);
    for (int i = 0; i < 50000; i++)
        CHECK(strtol(string_of(&text) + 7 * i, NULL, 10) == 100000 + i);
    close_text(&text);
}

static void *lend_little(void *old, size_t size) {
    return size > 4000 ? NULL : lend_from_heap(old, size);
}

static void a_refusal_of_memory_is_reported(void) {
    sudoku_text text;
    open_text(&text, lend_little);
    for (int i = 0; i < 2000; i++)
        put_byte(&text, 'a');
    CHECK(!text.failed);
    for (int i = 0; i < 2000; i++)
        sudoku_put(&text, "bc");
    CHECK(text.failed && text.length <= text.capacity && text.bytes[1999] == 'a');
    close_text(&text);
}

static void an_absurd_size_fails_without_asking(void) {
    sudoku_text text;
    open_text(&text, NULL);
    CHECK(!make_room(&text, SIZE_MAX) && text.failed);
    close_text(&text);
}

int main(void) {
    RUN(a_long_text_keeps_every_byte);
    RUN(a_refusal_of_memory_is_reported);
    RUN(an_absurd_size_fails_without_asking);
}
