/* Memory and texts for tests, from the C library. */
#ifndef TESTS_TEXT_H
#define TESTS_TEXT_H

#include "core/base/base.h"

#include <stdlib.h>
#include <string.h>

static inline void *lend_from_heap(void *old, size_t size) {
    if (size > 0)
        return realloc(old, size);
    free(old);
    return NULL;
}

static inline void *lend_nothing(void *old, size_t size) {
    (void)old, (void)size;
    return NULL;
}

/* Reads a sudoku_file whose context is its bytes. */
static inline bool copy_piece(void *bytes, int64_t offset, void *into, size_t size) {
    memcpy(into, (const char *)bytes + offset, size);
    return true;
}

/* The text as a C string, valid until the next write. */
static inline const char *string_of(sudoku_text *text) {
    put_byte(text, 0);
    text->length--;
    return text->bytes;
}

#endif
