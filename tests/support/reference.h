/* Plain, slow versions of what the core does quickly. They share no code with it. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include "core/check/check.h"

/* From 81 characters, in which anything but 1 to 9 is a blank. */
sudoku_grid grid_from(const char *line);

/* From and to a character for each cell: `.`, 1 to 9, and A onward. */
typedef struct {
    char text[SUDOKU_MOST_CELLS + 1];
} grid_line;
sudoku_grid sized_grid_from(sudoku_shape shape, const char *line);
grid_line line_of(const sudoku_grid *grid);

bool same_grid(const sudoku_grid *a, const sudoku_grid *b);

/* For qsort, on grids of one size. */
int compare_grids(const void *a, const void *b);

/* With memory from the heap, and nothing to stop it. */
extern const sudoku_solver unhurried;

/* In these sets the rows are bits 0 to 8, then come the columns and then the squares. */
uint32_t units_of(int cell);
int cell_of(int unit, int place);
uint32_t reference_bad_units(const sudoku_grid *grid);
int64_t reference_count(const sudoku_grid *grid, int64_t limit, sudoku_grid *last);
sudoku_status reference_status(const sudoku_grid *grid);

#endif
