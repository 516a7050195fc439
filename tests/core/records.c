/* Random records in every container: the same grids, and one error for each damaged record, whether
 * the file comes at once or in pieces. */
#include "support/files.h"
#include "support/reference.h"
#include "support/scan.h"

enum { ROUNDS = 200 };

static void check_rows(written_file *file) {
    const char *text = string_of(&file->text);
    sudoku_scanner *scanner = open_scanner(text, strlen(text));
    for (const written_record *each = file->records; each < file->records + file->count; each++) {
        const sudoku_record *row = next_record(scanner);
        const bool is_damaged = each->to_puzzle != INTACT || each->to_solution >= CUT_SHORT;
        CHECK_ON(text, row && row->line >= each->first_line && row->line <= each->last_line);
        CHECK_ON(text, is_damaged == (row->reading.fault.kind != SUDOKU_FAULT_NONE));
        CHECK_ON(text, !is_damaged || row->line == each->first_line || file->shape == JSON_NESTED);
        CHECK_ON(text, is_damaged || same_grid(&row->reading.grid, &each->puzzle));
        CHECK_ON(text, row->has_solution == (!is_damaged && each->to_solution == INTACT));
        CHECK_ON(text, !row->has_solution || same_grid(&row->solution, &each->solution));
    }
    CHECK_ON(text, !next_record(scanner));
    close_scanner(scanner);
}

static void every_record_gives_one_row(void) {
    generator random = {10};
    for (int i = 0; i < ROUNDS * FILE_SHAPES; i++) {
        written_file file;
        write_file(&file, &random, (file_shape)(i % FILE_SHAPES));
        check_rows(&file);
        close_text(&file.text);
    }
}

static void list_rows(sudoku_text *list, sudoku_scanner *scanner) {
    for (const sudoku_record *row; (row = next_record(scanner));) {
        PUT_NUMBERS(list, "\n% % ", row->line, row->reading.fault.kind);
        sudoku_put(list, row->reading.fault.kind ? "" : line_of(&row->reading.grid).text);
        sudoku_put(list, row->has_solution ? line_of(&row->solution).text : "");
        for (int style = SUDOKU_FIELD_LIST; style <= SUDOKU_FIELDS_BY_NAME; style++) {
            sudoku_text fields;
            open_text(&fields, lend_from_heap);
            sudoku_write_fields(&fields, scanner, (sudoku_field_style)style);
            sudoku_put_bytes(list, fields.bytes, fields.length);
            close_text(&fields);
        }
    }
}

/* Each piece is a copy that is freed at once, so that a sanitizer sees any pointer kept into it. */
static void list_in_pieces(sudoku_text *list, const sudoku_text *file, size_t step,
                           size_t overlap) {
    sudoku_scanner *scanner = new_scanner();
    bool is_last = false;
    for (size_t at = 0; !is_last; at += sudoku_scanner_taken(scanner)) {
        is_last = file->length - at <= step + overlap;
        const size_t size = is_last ? file->length - at : step + overlap;
        char *piece = malloc(size + 1);
        CHECK(piece);
        memcpy(piece, file->bytes + at, size);
        sudoku_scanner_feed(scanner, piece, size, is_last ? 0 : overlap);
        list_rows(list, scanner);
        CHECK(is_last || sudoku_scanner_taken(scanner) > 0);
        free(piece);
    }
    close_scanner(scanner);
}

static void pieces_give_the_same_rows(void) {
    generator random = {12};
    for (int i = 0; i < ROUNDS * FILE_SHAPES; i++) {
        written_file file;
        sudoku_text whole, pieces;
        write_file(&file, &random, (file_shape)(i % FILE_SHAPES));
        open_text(&whole, lend_from_heap);
        open_text(&pieces, lend_from_heap);
        /* The first piece must show what kind of file it is, so it has a few records. */
        const size_t few_records = 5 * file.text.length / (size_t)file.count;
        list_in_pieces(&whole, &file.text, file.text.length, 0);
        list_in_pieces(&pieces, &file.text, few_records + (size_t)random_below(&random, 99),
                       few_records);
        CHECK_TEXT(string_of(&pieces), string_of(&whole));
        close_text(&pieces);
        close_text(&whole);
        close_text(&file.text);
    }
}

int main(void) {
    RUN(every_record_gives_one_row);
    RUN(pieces_give_the_same_rows);
}
