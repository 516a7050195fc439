/* Fuzzes the reader of single values. */
#include "fuzz/properties.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    sudoku_reading reading;
    sudoku_read(bytes, size, &reading);
    check_reading(&reading);
    return 0;
}
