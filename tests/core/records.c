/* Random records in every container: the same grids, and one error for each damaged record, whether
 * the file comes at once or in pieces. */
#include "support/files.h"
#include "support/reference.h"
#include "support/scan.h"

enum { ROUNDS = 200 };

static void check_rows(written_file *file) {
    const char *text = string_of(&file->text);
    sudoku_listing *row = open_listing(text, strlen(text));
    for (const written_record *each = file->records; each < file->records + file->count; each++) {
        const bool is_damaged = each->to_puzzle != INTACT || each->to_solution >= CUT_SHORT;
        CHECK_ON(text,
                 next_listed(row) && row->line >= each->first_line && row->line <= each->last_line);
        CHECK_ON(text, is_damaged == (row->reading->fault.kind != SUDOKU_FAULT_NONE));
        CHECK_ON(text, !is_damaged || row->line == each->first_line || file->shape == JSON_NESTED);
        CHECK_ON(text, is_damaged || same_grid(&row->reading->grid, &each->puzzle));
        CHECK_ON(text, (row->solution != NULL) == (!is_damaged && each->to_solution == INTACT));
        CHECK_ON(text, !row->solution || same_grid(row->solution, &each->solution));
    }
    CHECK_ON(text, !next_listed(row));
    close_listing(row);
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

static void pieces_give_the_same_rows(void) {
    generator random = {12};
    for (int i = 0; i < ROUNDS * FILE_SHAPES; i++) {
        written_file file;
        write_file(&file, &random, (file_shape)(i % FILE_SHAPES));
        /* The first piece must show what kind of file it is, so it has a few records. */
        const size_t few_records = 5 * file.text.length / (size_t)file.count;
        const int64_t size = (int64_t)file.text.length;
        const size_t reach = few_records + (size_t)random_below(&random, 99);
        check_same_listing(&(sudoku_file){.size = size, .bytes = file.text.bytes},
                           &(sudoku_file){copy_piece, file.text.bytes, size, NULL, reach});
        close_text(&file.text);
    }
}

static bool count_poll(void *polls) {
    ++*(int64_t *)polls;
    return false;
}

/* The reader polls as it works, so that measures its work without a clock. */
static int64_t polls_for_spaced_rows(int grids) {
    sudoku_text text;
    open_text(&text, lend_from_heap);
    for (int row = 0; row < 9 * grids; row++)
        sudoku_put(&text, "12345678.\n\n");
    int64_t polls = 0;
    const sudoku_file file = {.size = (int64_t)text.length, .bytes = text.bytes, .reach = 8192};
    sudoku_splitter *s =
        sudoku_open_splitter(&file, NULL, NULL, lend_from_heap, &(sudoku_stop){count_poll, &polls});
    for (sudoku_record *record; sudoku_next_record(s, &record) == SUDOKU_OK;)
        grids--;
    CHECK(grids == 0);
    sudoku_close_splitter(s);
    close_text(&text);
    return polls;
}

static void a_run_that_outlasts_the_reach_takes_linear_work(void) {
    CHECK(polls_for_spaced_rows(800) < 30 * polls_for_spaced_rows(80));
}

int main(void) {
    RUN(a_run_that_outlasts_the_reach_takes_linear_work);
    RUN(every_record_gives_one_row);
    RUN(pieces_give_the_same_rows);
}
