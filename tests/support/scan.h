/* Scanners for tests, on the heap. Any failure here fails the program. */
#ifndef TESTS_SCAN_H
#define TESTS_SCAN_H

#include "core/read/read.h"
#include "support/check.h"
#include "support/text.h"

static inline sudoku_scanner *new_scanner(void) {
    sudoku_scanner *scanner = malloc(sudoku_scanner_size());
    CHECK(scanner);
    sudoku_scanner_open(scanner, lend_from_heap, NULL);
    return scanner;
}

static inline sudoku_scanner *open_scanner(const void *bytes, size_t size) {
    sudoku_scanner *scanner = new_scanner();
    sudoku_scanner_feed(scanner, bytes, size, 0);
    return scanner;
}

/* NULL at the end of the file, or of the piece. */
static inline const sudoku_record *next_record(sudoku_scanner *scanner) {
    const sudoku_record *record;
    const sudoku_progress progress = sudoku_scanner_next(scanner, &record);
    CHECK(progress == (record ? SUDOKU_ROW : SUDOKU_DONE));
    return record;
}

static inline void close_scanner(sudoku_scanner *scanner) {
    sudoku_scanner_close(scanner);
    free(scanner);
}

#endif
