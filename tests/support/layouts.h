/* Writes grids in the layouts that people use, for the reader to read back. */
#ifndef TESTS_LAYOUTS_H
#define TESTS_LAYOUTS_H

#include "support/random.h"

/* What a layout cannot tell, or cannot hold. */
enum {
    NO_EMPTY_GRID = 1,     /* with no digit at all it may be a rule */
    NEEDS_A_MIXED_ROW = 2, /* empty rows look like rules, unless another row shows the blank */
    HIDES_LOST_DIGIT = 4,  /* after 80 digits, the last delimiter is followed by a blank */
    DRAWN_FOR_9X9 = 8,     /* it has a header of that width, or is a program's own */
};

typedef struct {
    const char *name;
    const char *blanks; /* the spellings to choose from, each ended by a bar */
    const char *digit;  /* # is the digit */
    const char *opening;
    const char *row_opening; /* # is the row's number, and @ its letter */
    const char *after_cell, *after_third;
    const char *row_closing, *after_row, *after_band;
    const char *closing;
    unsigned limits;
    const char *symbols; /* or NULL, for decimal numbers */
} layout;

extern const layout layouts[];
extern const int layout_count;

typedef struct {
    size_t size;
    char bytes[1 << 16];
} document;

void append(document *text, const char *string);

/* A cell to leave out or to write twice, or neither. */
typedef struct {
    int cell, copies;
} slip;
#define NO_SLIP ((slip){0, 1})

bool layout_can_hold(const layout *style, const sudoku_grid *grid);
void write_layout(document *text, generator *random, const layout *style, const sudoku_grid *grid,
                  slip mistake);

/* The same text as some system would save it: with other line ends, or in another encoding. */
void resave(document *text, generator *random);

/* Every text style of the core's own must give the grid back. */
void check_reads_back(const sudoku_grid *grid);

/* Often sparse, with empty or full rows, and with blank first and last cells. */
sudoku_grid awkward_grid(generator *random, sudoku_shape shape);

#endif
