/* Styles read back, and the longest list of problems is whole. */
#include "core/write/write.h"
#include "support/check.h"
#include "support/layouts.h"
#include "support/random.h"
#include "support/reference.h"
#include "support/text.h"

#include <string.h>

static void every_text_style_reads_back(void) {
    generator random = {4};
    for (int i = 0; i < 1000; i++) {
        const sudoku_grid grid = random_grid(&random, 0);
        check_reads_back(&grid);
    }
}

static void full_rows_beside_empty_ones_read_back(void) {
    generator random = {5};
    const sudoku_grid solution = random_solution(&random);
    for (int kept_rows = 0; kept_rows < 1 << 9; kept_rows++) {
        sudoku_grid grid = solution;
        for (int cell = 0; cell < SUDOKU_CELLS; cell++)
            grid.cells[cell] = kept_rows >> (cell / 9) & 1 ? grid.cells[cell] : 0;
        check_reads_back(&grid);
    }
}

static void the_longest_list_of_problems_is_whole(void) {
    sudoku_reading answer = {.grid.shape = SUDOKU_CLASSIC}, puzzle = answer;
    memset(answer.grid.cells, 1, SUDOKU_CELLS - 1);
    memset(puzzle.grid.cells, 2, SUDOKU_CELLS);
    sudoku_text text;
    open_text(&text, lend_from_heap);
    CHECK(sudoku_write_problems(&text, &unhurried, &answer, &puzzle));
    CHECK_TEXT(strstr(string_of(&text), "Cell r9c9"),
               "Cell r9c9 must keep the clue 2. The grid has 1 empty cell.");
    close_text(&text);
}

int main(void) {
    RUN(every_text_style_reads_back);
    RUN(full_rows_beside_empty_ones_read_back);
    RUN(the_longest_list_of_problems_is_whole);
}
