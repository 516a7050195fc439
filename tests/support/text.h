/* Texts for tests, with memory from the C library. */
#ifndef TESTS_TEXT_H
#define TESTS_TEXT_H

#include "core/base/base.h"

#include <stdlib.h>

static inline void *lend_from_heap(void *old, size_t size) {
    if (size > 0)
        return realloc(old, size);
    free(old);
    return NULL;
}

/* The text as a C string, valid until the next write. */
static inline const char *string_of(sudoku_text *text) {
    put_byte(text, 0);
    text->length--;
    return text->bytes;
}

#endif
