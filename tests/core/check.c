/* Bad units, and the packed check on both of its paths. */
#include "support/check.h"
#include "core/check/packed.h"
#include "support/random.h"
#include "support/reference.h"

#include <stdlib.h>
#include <string.h>

static void bad_units_match_a_comparison_of_every_pair(void) {
    generator random = {1};
    int with_bad_units = 0;
    for (int i = 0; i < 3000; i++) {
        const sudoku_grid grid = random_grid(&random, 0);
        const unit_set bad = sudoku_find_bad_units(&grid);
        CHECK_ON(line_of(&grid).text, (bad.of_kind[0] | bad.of_kind[1] << 9 |
                                       bad.of_kind[2] << 18) == reference_bad_units(&grid));
        with_bad_units += reference_bad_units(&grid) != 0;
    }
    CHECK(with_bad_units > 500);
}

static void check_both_paths(const grid_line *line) {
    const sudoku_grid grid = grid_from(line->text);
    const bool expected = !memchr(grid.cells, 0, SUDOKU_CELLS) && !reference_bad_units(&grid);
    /* Exactly 81 bytes on the heap, so that a sanitizer sees any read past them. */
    uint8_t *bytes = malloc(SUDOKU_CELLS);
    CHECK(bytes);
    memcpy(bytes, line->text, SUDOKU_CELLS);
    CHECK_ON(line->text, sudoku_check_packed_portable(bytes) == expected);
    CHECK_ON(line->text, FASTEST(sudoku_check_packed)(bytes) == expected);
    free(bytes);
}

static void packed_twins_agree_on_every_byte_in_every_cell(void) {
    generator random = {2};
    for (int round = 0; round < 3; round++) {
        const sudoku_grid solution = random_solution(&random);
        for (int i = 0; i < SUDOKU_CELLS * 256; i++) {
            grid_line line = line_of(&solution);
            line.text[i / 256] = (char)(i % 256);
            check_both_paths(&line);
        }
    }
}

static void swap_cells(grid_line *line, int a, int b) {
    const char held = line->text[a];
    line->text[a] = line->text[b];
    line->text[b] = held;
}

/* Swapped cells can spoil only rows or only columns, and swapped rows only squares. */
static void packed_twins_notice_each_kind_of_unit_alone(void) {
    generator random = {3};
    const sudoku_grid solution = random_solution(&random);
    for (int pair = 0; pair < SUDOKU_CELLS * SUDOKU_CELLS; pair++) {
        grid_line line = line_of(&solution);
        swap_cells(&line, pair / SUDOKU_CELLS, pair % SUDOKU_CELLS);
        check_both_paths(&line);
    }
    for (int pair = 0; pair < 9 * 9; pair++) {
        grid_line line = line_of(&solution);
        for (int column = 0; column < 9; column++)
            swap_cells(&line, pair / 9 * 9 + column, pair % 9 * 9 + column);
        check_both_paths(&line);
    }
}

static void avx2_is_chosen_where_the_compiler_would_choose_it(void) {
#if defined(SUDOKU_WITH_AVX2) && defined(__linux__)
    CHECK(sudoku_cpu_has_avx2 ==
          (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt")));
#endif
}

int main(void) {
    RUN(avx2_is_chosen_where_the_compiler_would_choose_it);
    RUN(bad_units_match_a_comparison_of_every_pair);
    RUN(packed_twins_agree_on_every_byte_in_every_cell);
    RUN(packed_twins_notice_each_kind_of_unit_alone);
}
