/* Stage 2 of reading: a stretch of one line to the cells of a row, or of a whole grid. */
#ifndef SUDOKU_READ_CELLS_H
#define SUDOKU_READ_CELLS_H

#include "core/read/source.h"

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
    BLANK_WORD = 1 << 8,  /* null, None, NaN or -1 */
    BLANK_EMPTY = 1 << 9, /* an empty field, or a space in a frame */

    RULE_BLANKS = BLANK_UNDERSCORE | BLANK_DASH | BLANK_STAR, /* these also draw rules */
};

/* Text with this many cells is a grid, or a damaged one. */
enum { MOST_OF_A_GRID = 41 };

typedef struct {
    sudoku_reading reading; /* a row is in the first nine cells */
    int64_t count;          /* of cells, the bad ones included */
    int64_t bad;
    int64_t large_digits; /* bad cells that a 16x16 grid would allow */
    int64_t numerals;     /* cells written 0 to 9 */
    int64_t words;
    unsigned blanks;
    uint8_t shape; /* below 64: which separators follow a cell, and which every third */
    bool has_digit;
    bool framed;
    bool spare_delimiter; /* a last delimiter was dropped only because the cells were complete */
    bool open_end;        /* the last cell is the blank after a last delimiter */
} cell_list;

/* `found` cells in a row, or in the whole grid if `row` is 0. */
static inline sudoku_fault count_fault(int64_t found, int64_t row) {
    return (sudoku_fault){.kind = SUDOKU_FAULT_CELL_COUNT, .found = found, .row = row};
}

/* Takes off the bars at both ends of the text, if it has both. */
bool sudoku_take_frame(span *text);

/* Reads `wanted` cells, 9 or 81: packed, separated, quoted, bracketed or framed. */
void sudoku_read_cells(span text, int wanted, cell_list *list);

/* Reads the one word as a run of cells, counting each other character as a bad one. */
void sudoku_read_run(span word, cell_list *list);

/* Reads exactly 81 digits and spaces. */
bool sudoku_read_spaces_as_blanks(span text, sudoku_grid *grid);

/* Reads a row from the inside of a frame, where position settles which spaces are blanks. */
bool sudoku_read_framed_row(span inside, cell_list *row);

/* Whether 81 cells are a grid. Without a digit they may be a rule, unless written in . or 0. */
static inline bool is_whole_grid(const cell_list *list) {
    return !list->reading.fault.kind &&
           (list->has_digit || !(list->blanks & ~(unsigned)(BLANK_DOT | BLANK_ZERO)));
}

/* Reads 81 bytes that are all digits or dots: the common case, in a loop that is vectorised. */
static inline bool read_packed(const uint8_t *restrict text, sudoku_grid *restrict grid) {
    uint8_t strays = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const uint8_t digit = (uint8_t)(text[cell] == '.' ? 0 : text[cell] - '0');
        strays |= digit > 9;
        grid->cells[cell] = digit;
    }
    return !strays;
}

/* Takes such a run, if the character after it is in one of the classes `endings`. */
static inline bool take_packed(span *text, unsigned endings, sudoku_reading *reading) {
    span after = *text;
    if (after.encoding != UTF8 || size_of(after) < SUDOKU_CELLS)
        return false;
    after.at += SUDOKU_CELLS;
    if (!next_is(after, endings) || !read_packed(text->at, &reading->grid))
        return false;
    reading->fault = (sudoku_fault){0};
    *text = after;
    return true;
}

/* ---- One cell (word.c) ---- */

enum { NO_CELL = -1 };

/* The blank that a character spells, or 0. */
unsigned sudoku_blank_of(uint32_t character);

/* The digit that a whole word spells, 0 for a blank (which is added to `blanks`), or NO_CELL. */
int sudoku_read_word(span word, bool in_array, unsigned *blanks);

/* Why a word is no cell. The place is left to the caller. */
sudoku_fault sudoku_blame_word(span word);

/* Whether a word is what is left of 81 digits after a spreadsheet: 4.3E+78. */
bool sudoku_is_huge_number(span word);

static inline uint32_t closer_of(uint32_t opener) {
    return opener == '(' ? ')' : opener + 2; /* ] and } are two past [ and { */
}

#endif
