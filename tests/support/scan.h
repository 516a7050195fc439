/* Listings of files for tests, on the heap. Any failure here fails the program. */
#ifndef TESTS_SCAN_H
#define TESTS_SCAN_H

#include "core/write/write.h"
#include "support/check.h"
#include "support/text.h"

static inline sudoku_listing *open_file(const sudoku_file *file) {
    sudoku_listing *listing = malloc(sizeof *listing);
    CHECK(listing &&
          sudoku_open_listing(listing, file, &(sudoku_solver){lend_from_heap, NULL}) == SUDOKU_OK);
    return listing;
}

static inline sudoku_listing *open_listing(const void *bytes, size_t size) {
    return open_file(&(sudoku_file){.size = (int64_t)size, .bytes = bytes});
}

/* False at the end of the file. */
static inline bool next_listed(sudoku_listing *listing) {
    const sudoku_outcome outcome = sudoku_next_listed(listing);
    CHECK(!has_given_up(outcome));
    return outcome == SUDOKU_OK;
}

static inline void close_listing(sudoku_listing *listing) {
    sudoku_close_listing(listing);
    free(listing);
}

/* Every column of every row. */
static inline void put_listing(sudoku_text *text, const sudoku_file *file) {
    sudoku_listing *listing = open_file(file);
    while (next_listed(listing)) {
        const sudoku_reading *reading = listing->reading;
        PUT_NUMBERS(text, "\n% % ", listing->line, reading->fault.kind);
        if (!reading->fault.kind)
            sudoku_write_line(text, &reading->grid);
        if (listing->solution)
            sudoku_write_line(text, listing->solution);
        sudoku_write_listed_fields(text, listing, SUDOKU_FIELD_LIST);
        sudoku_write_listed_fields(text, listing, SUDOKU_FIELDS_BY_NAME);
    }
    close_listing(listing);
}

static inline void check_same_listing(const sudoku_file *file, const sudoku_file *other) {
    sudoku_text expected, actual;
    open_text(&expected, lend_from_heap);
    open_text(&actual, lend_from_heap);
    put_listing(&expected, file);
    put_listing(&actual, other);
    CHECK_TEXT(string_of(&actual), string_of(&expected));
    close_text(&expected);
    close_text(&actual);
}

#endif
