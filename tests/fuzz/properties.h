/* What must hold for any bytes at all. */
#ifndef TESTS_FUZZ_PROPERTIES_H
#define TESTS_FUZZ_PROPERTIES_H

#include "core/write/write.h"
#include "support/text.h"

/* libFuzzer's entry point, which each fuzzer defines. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Valid UTF-8 without C0 controls; and, if `strict`, without any other control. */
void check_utf8(const sudoku_text *text, bool strict);

/* A grid survives every text style, and a fault has a printable reason. */
void check_reading(const sudoku_reading *reading);

#endif
