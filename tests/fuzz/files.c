/* Fuzzes all that is built on the splitters: a file gives the same rows at once and in pieces, and
 * its audit comes to an end. */
#include "fuzz/properties.h"

#include "support/scan.h"

/* Strings close, and so do brackets, in their order. */
static void check_json(const sudoku_text *text) {
    char closers[2 * SUDOKU_MAX_DEPTH];
    size_t depth = 0;
    bool in_string = false;
    for (const char *at = text->bytes; at < text->bytes + text->length; at++) {
        CHECK(depth > 0 || at == text->bytes);
        if (in_string && *at == '\\')
            at++;
        else if (*at == '"')
            in_string = !in_string;
        else if (!in_string && (*at == '[' || *at == '{'))
            closers[depth++] = (char)(*at + 2);
        else if (!in_string && (*at == ']' || *at == '}'))
            CHECK(depth > 0 && closers[--depth] == *at);
    }
    CHECK(depth == 0 && !in_string && text->length >= 2);
}

static void check_rows(const uint8_t *bytes, size_t size) {
    sudoku_listing *row = open_listing(bytes, size);
    size_t rows = 0;
    for (; next_listed(row); rows++) {
        CHECK(row->line >= 1 && (size_t)row->line <= size + 1 && rows <= size);
        check_reading(row->reading);
        CHECK(!row->solution || !row->reading->fault.kind);
        for (int style = SUDOKU_FIELD_LIST; style <= SUDOKU_FIELDS_BY_NAME; style++) {
            sudoku_text fields;
            open_text(&fields, lend_from_heap);
            sudoku_write_listed_fields(&fields, row, (sudoku_field_style)style);
            check_utf8(&fields, false);
            check_json(&fields);
            close_text(&fields);
        }
    }
    CHECK(rows > 0);
    close_listing(row);
}

/* The reach is all that a splitter may look ahead, so both get the same. */
static void check_pieces(const uint8_t *bytes, size_t size) {
    const size_t reach = 128 + size % 64;
    check_same_listing(&(sudoku_file){.size = (int64_t)size, .bytes = bytes, .reach = reach},
                       &(sudoku_file){copy_piece, (void *)bytes, (int64_t)size, NULL, reach});
}

static bool is_out_of_polls(void *left) {
    return --*(int *)left < 0;
}

/* A sparse 25x25 may take long, so the audit has a budget. */
static void check_audit(const uint8_t *bytes, size_t size) {
    static sudoku_audit audit;
    int polls = 400;
    const sudoku_stop stop = {is_out_of_polls, &polls};
    sudoku_open_audit(&audit, &(sudoku_settings){.solver = {lend_from_heap, &stop}});
    sudoku_input_facts *input = add_to_list(&audit.inputs, sizeof *input, lend_from_heap);
    sudoku_source **source = add_to_list(&audit.sources, sizeof(sudoku_source *), lend_from_heap);
    CHECK(input && source);
    *input = (sudoku_input_facts){.name = "file"};
    *source = sudoku_open_file(&(sudoku_file){.size = (int64_t)size, .bytes = bytes}, "file",
                               &audit.settings);
    sudoku_outcome outcome = sudoku_survey_sources(&audit);
    while (outcome == SUDOKU_OK && (outcome = sudoku_next_finding(&audit)) == SUDOKU_OK)
        CHECK(audit.finding.kind != SUDOKU_NO_FINDING &&
              audit.finding.place.id.number <= (int64_t)size + 1);
    CHECK(outcome == SUDOKU_NONE || polls < 0);
    sudoku_close_audit(&audit);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    check_rows(bytes, size);
    check_audit(bytes, size);
    check_pieces(bytes, size);
    return 0;
}
