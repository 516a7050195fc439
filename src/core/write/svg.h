/* Pictures for a web page: grids with marked cells. */
#ifndef SUDOKU_WRITE_SVG_H
#define SUDOKU_WRITE_SVG_H

#include "core/write/write.h"

/* Each has a shape of its own, so that none depends on colour. */
typedef enum {
    SUDOKU_UNMARKED,
    SUDOKU_RINGED, /* a digit at fault */
    SUDOKU_DASHED, /* a blank at fault */
    SUDOKU_BOXED,  /* a digit to put in */
    SUDOKU_SPLIT,  /* a cell that may hold either of two digits */
    SUDOKU_MARKS,
} sudoku_mark;

typedef struct {
    sudoku_grid grid;
    const char *symbols; /* empty for the default ones */
    bool tints_clashes;
    uint8_t marks[SUDOKU_MOST_CELLS];
    uint8_t second_digits[SUDOKU_MOST_CELLS]; /* of split cells */
} sudoku_picture;

/* Tints the bad units, and rings the digits at fault. */
void sudoku_mark_clashes(sudoku_picture *picture);

/* Marks the cells that lack a digit which the model has. */
void sudoku_mark_departures(sudoku_picture *picture, const sudoku_grid *model);

/* Splits the cells in which two solutions differ. SUDOKU_OK unless a search gave up. */
sudoku_outcome sudoku_mark_ambiguity(sudoku_picture *picture, const sudoku_solver *solver);

/* Names the few changes of one digit that would mend its grid, after a space, and rings them in
 * place of the clashes (lone_grid.c). */
sudoku_outcome sudoku_say_repairs(sudoku_text *text, const sudoku_solver *solver,
                                  sudoku_picture *picture);

enum { CELL_SIZE = 36, MARGIN = 3 };

static inline int left_of(sudoku_shape shape, int cell) {
    return MARGIN + cell % shape.side * CELL_SIZE;
}

static inline int top_of(sudoku_shape shape, int cell) {
    return MARGIN + cell / shape.side * CELL_SIZE;
}

/* A variant's rules (svg_rules.c): what lies under the lines of the grid, and what lies over them.
 * They bring their own looks. */
void sudoku_draw_rules_below(sudoku_text *text, const sudoku_grid *grid, const char *symbols);
void sudoku_draw_rules_above(sudoku_text *text, const sudoku_grid *grid);

/* A page may have thousands, so each is terse, and leaves its looks to the page's style sheet. */
void sudoku_write_picture(sudoku_text *text, const sudoku_picture *picture);
extern const char sudoku_picture_style[];

#endif
