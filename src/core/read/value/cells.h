/* Stage 1 of the grammar: a stretch of one line to the cells of a row, or of a whole grid. */
#ifndef SUDOKU_READ_CELLS_H
#define SUDOKU_READ_CELLS_H

#include "core/read/value/grammar.h"

/* The ways to write a blank. */
enum {
    BLANK_ZERO = 1 << 0,
    BLANK_DOT = 1 << 1,
    BLANK_UNDERSCORE = 1 << 2,
    BLANK_DASH = 1 << 3,
    BLANK_STAR = 1 << 4,
    BLANK_QUESTION = 1 << 5,
    BLANK_X = 1 << 6,
    BLANK_MIDDLE_DOT = 1 << 7,
    BLANK_WORD = 1 << 8, /* null, None or NaN */
    BLANK_MINUS_ONE = 1 << 9,
    BLANK_EMPTY = 1 << 10, /* an empty field, or a space in a frame */

    RULE_BLANKS = BLANK_UNDERSCORE | BLANK_DASH | BLANK_STAR, /* these also draw rules */
};

/* A quote that has not closed within this many bytes is an apostrophe, not the start of a cell or
 * of a row. */
enum { LONGEST_QUOTED_WORD = 128 };

/* The larger size in common use, whose rows are never taken for titles. */
enum { HEX_SIDE = 16 };

typedef struct {
    int64_t count; /* of cells, the bad ones included */
    int64_t bad;
    int64_t needed_side; /* of a grid that would allow the bad cells; past any, if none would */
    int64_t figures;
    int64_t words;
    unsigned blanks;
    uint8_t separators; /* below 64: which follow a cell, and which a square's last */
    bool has_digit;
    bool framed;
    bool listed;          /* it stood behind the dash of a list */
    bool spare_delimiter; /* a last delimiter was dropped only because the cells were complete */
    bool open_end;        /* the last cell is the blank after a last delimiter */
    /* A row is in its first row. It comes last: clear_list and kept_line take all before it. */
    sudoku_reading reading;
} cell_list;

static inline void clear_list(cell_list *list) {
    memset(list, 0, offsetof(cell_list, reading));
    list->reading.fault = (sudoku_fault){0};
}

/* Whether it is `rows` rows of a larger grid, of that side. */
static inline bool is_of_side(const grammar *g, const cell_list *list, int side, int rows) {
    return side > g->side && list->count == side * rows && list->needed_side <= side;
}

/* Reads `wanted` cells, a row's or a grid's: packed, separated, quoted, bracketed or framed. */
void sudoku_read_cells(const grammar *g, span text, int wanted, cell_list *list);

/* Reads the one word as a grid's run of cells, counting each other character as a bad one. */
void sudoku_read_run(const grammar *g, span word, cell_list *list);

/* Whether the cells are a grid. Without a digit they may be a rule, unless written in . or 0. */
static inline bool is_whole_grid(const cell_list *list) {
    return !list->reading.fault.kind &&
           (list->has_digit || !(list->blanks & ~(unsigned)(BLANK_DOT | BLANK_ZERO)));
}

/* ---- Spaces as blanks (frame.c) ---- */

/* Reads a line that has a digit or a space for each cell, and nothing else. */
bool sudoku_read_spaces_as_blanks(const grammar *g, span text, sudoku_reading *reading);

/* Reads a row from the inside of a frame, where position settles which spaces are blanks. */
bool sudoku_read_framed_row(const grammar *g, span inside, cell_list *row);

/* ---- One cell (word.c) ---- */

/* The blank that a character spells, or 0. */
unsigned sudoku_blank_of(uint32_t character);

/* The digit that a whole word spells, 0 for a blank (which is added to `blanks`), or NO_CELL. */
int sudoku_read_word(const grammar *g, span word, bool in_array, unsigned *blanks);

/* Takes a digit with decoration, **5** or +5, and gives the digit alone. */
bool sudoku_take_decorated(const grammar *g, span *text, span *digit);

/* Why a word is no cell. The place is left to the caller. */
sudoku_fault sudoku_blame_word(const grammar *g, span word);

/* The fault of a whole grid whose blanks show that its digits are not what they seem. */
sudoku_fault sudoku_check_blanks(const grammar *g, const sudoku_grid *grid, unsigned blanks);

static inline uint32_t closer_of(uint32_t opener) {
    return opener == '(' ? ')' : opener + 2; /* ] and } are two past [ and { */
}

#endif
