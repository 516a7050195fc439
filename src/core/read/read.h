/* Reading: UTF-8 to records, and a value to a grid. Calls go one way, down this list:
 *
 *   guess.c       the size and symbols at which text would read, found by trying
 *   single.c      a single value, which is a file with one grid; rewrite.c writes into one
 *   scanner.c     a file's records; choice.c chooses how it is taken apart
 *   record/       the rules that turn a container's values into rows: pairs, and lost puzzles
 *   container/    JSON, XML and tables as streams of named values; they know nothing of grids
 *   value/        the one grammar of grids, for a value and for a file of plain text alike
 *   label.c       the label that names another size
 *   characters.h  spans of UTF-8, which all of these walk and none copies */
#ifndef SUDOKU_READ_H
#define SUDOKU_READ_H

#include "core/base/base.h"

enum {
    SUDOKU_MAX_GRID_BYTES = 64 << 10, /* of a single value, or of one grid in a file */
    SUDOKU_MAX_VALUE_BYTES = 4 << 20, /* of a value with escapes, which has to be copied */
    SUDOKU_MAX_DEPTH = 200,           /* real files nest less than ten deep */
};

/* Set in a character that stands for a byte which could not be decoded. */
enum { SUDOKU_BAD_BYTE = 0x200000 };

typedef enum {
    SUDOKU_FAULT_NONE,
    SUDOKU_FAULT_NO_VALUE,
    SUDOKU_FAULT_EMPTY,
    SUDOKU_FAULT_TOO_LONG,
    SUDOKU_FAULT_NUMBER,
    SUDOKU_FAULT_NO_GRID, /* `found` is the first stray character, or -1 */
    SUDOKU_FAULT_ALL_BLANK,
    SUDOKU_FAULT_TWO_GRIDS,
    SUDOKU_FAULT_CELL_COUNT, /* `found` cells, in `row` or in the whole grid */
    SUDOKU_FAULT_ROW_COUNT,  /* `found` rows */
    SUDOKU_FAULT_SEPARATORS,
    SUDOKU_FAULT_UNCLOSED,   /* the character `found` never came */
    SUDOKU_FAULT_STRAY,      /* the character `found` */
    SUDOKU_FAULT_LARGE_CELL, /* the number `found` */
    SUDOKU_FAULT_CROWDED_CELL,
    SUDOKU_FAULT_PENCIL_MARKS,
    SUDOKU_FAULT_COUNTS_FROM_ZERO,
    SUDOKU_FAULT_ZERO_AMONG_BLANKS,
    SUDOKU_FAULT_ZEROS_AMONG_BLANKS, /* 00, where the symbols count from 0 */
    SUDOKU_FAULT_LABEL_SIZE,
    SUDOKU_FAULT_LABEL_SYMBOLS, /* which should be `found` */
    SUDOKU_FAULT_SECOND_LABEL,
    SUDOKU_FAULT_OTHER_SHAPE, /* than its puzzle, which has the shape in `advice` */
    SUDOKU_FAULT_NODE_PER_CELL,
    SUDOKU_FAULT_SPREADSHEET_ERROR,
    SUDOKU_FAULT_BROKEN_LINE, /* of JSON Lines */
    SUDOKU_FAULT_TOO_DEEP,
    SUDOKU_FAULT_VALUE_TOO_LONG,
    SUDOKU_FAULT_FILE_NAME,
    SUDOKU_FAULT_ZIP,
    SUDOKU_FAULT_GZIP,
    SUDOKU_FAULT_DATABASE,
} sudoku_fault_kind;

/* How text is to be read, when it is no plain 9x9: `sudoku:6x6/2x3:` or `sudoku:4x4/2x2/ABCD:`. */
typedef struct {
    sudoku_shape shape;
    char symbols[SUDOKU_MOST_SIDE + 1]; /* empty for the default ones */
} sudoku_label;

#define SUDOKU_LABEL_START "sudoku:"

/* The symbols that files use unasked. */
typedef enum { SUDOKU_FROM_ONE, SUDOKU_FROM_ZERO, SUDOKU_FROM_A } sudoku_alphabet;

sudoku_label sudoku_label_of(sudoku_shape shape, sudoku_alphabet alphabet);

/* A label at which malformed text would read. The side is 0 if none is known. */
typedef struct {
    uint8_t side, height, alphabet;
} sudoku_advice;

/* Why some text is no grid. Places count from 1, and are 0 when unknown. */
typedef struct {
    sudoku_fault_kind kind;
    sudoku_advice advice;
    int64_t found;
    int64_t row;
    int64_t cell; /* within the row if there is one, else within the grid */
} sudoku_fault;

/* A grid, or the fault that kept it from being read; and even then the shape that was looked for.
 */
typedef struct {
    sudoku_fault fault;
    uint32_t row_traces[SUDOKU_MOST_SIDE]; /* for rewrite.c alone: see `trace` in value/grammar.h */
    sudoku_grid grid;
} sudoku_reading;

/* Reads a grid that is all digits and dots: the common case, in a loop that is vectorised. */
static inline bool read_packed(const uint8_t *restrict text, sudoku_reading *restrict reading) {
    uint8_t strays = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const uint8_t digit = (uint8_t)(text[cell] == '.' ? 0 : text[cell] - '0');
        strays |= digit > 9;
        reading->grid.cells[cell] = digit;
    }
    reading->fault = (sudoku_fault){0};
    reading->grid.shape = SUDOKU_CLASSIC;
    return !strays;
}

/* Reads text that should hold exactly one grid. Unless it has a label of its own, it is read by
 * `assumed`; and if that is NULL, as a plain 9x9. False if it was refused memory. */
bool sudoku_read_as(const sudoku_label *assumed, const void *bytes, size_t size,
                    sudoku_lender *lend, sudoku_reading *reading);

static inline bool sudoku_read(const void *bytes, size_t size, sudoku_lender *lend,
                               sudoku_reading *reading) {
    return (size == SUDOKU_CELLS && read_packed(bytes, reading)) ||
           sudoku_read_as(NULL, bytes, size, lend, reading);
}

/* Makes the answer malformed if it is a grid, and its puzzle one of another shape. */
static inline void match_shapes(sudoku_reading *answer, const sudoku_reading *clues) {
    const sudoku_shape shape = clues->grid.shape;
    if (!answer->fault.kind && !clues->fault.kind && !is_same_shape(answer->grid.shape, shape))
        answer->fault = (sudoku_fault){.kind = SUDOKU_FAULT_OTHER_SHAPE,
                                       .advice = {(uint8_t)shape.side, (uint8_t)shape.height, 0}};
}

/* Writes the model with its cells set to those of `grid`, and every other byte as it is. False if
 * the model is malformed or of another shape, or the result would not read back. `assumed` is as
 * above, but NULL stands for the grid's shape. */
bool sudoku_rewrite(sudoku_text *text, const sudoku_label *assumed, const void *model, size_t size,
                    const sudoku_grid *grid);

/* Takes a character from text that is not empty. A byte that is no UTF-8 has SUDOKU_BAD_BYTE set.
 */
uint32_t sudoku_take_character(const char **at, const char *end);

/* ---- Labels ---- */

/* NxN or NxN/HxW. */
bool sudoku_parse_size(const void *bytes, size_t size, sudoku_shape *shape);

/* False unless they are as many different letters and digits as the label's side. */
bool sudoku_set_symbols(sudoku_label *label, const void *bytes, size_t size);

/* Even one that is not allowed. */
bool sudoku_has_label(const void *bytes, size_t size);

/* Only one that is. */
bool sudoku_find_label(const void *bytes, size_t size, sudoku_label *label);

static inline bool wants_advice(const sudoku_fault *fault) {
    return fault->kind && !fault->advice.side && fault->kind != SUDOKU_FAULT_TOO_LONG &&
           fault->kind != SUDOKU_FAULT_LABEL_SIZE && fault->kind != SUDOKU_FAULT_LABEL_SYMBOLS;
}

/* For text whose start has no whole grid: the label at which most of it would read. */
sudoku_progress sudoku_advise(const void *bytes, size_t size, sudoku_lender *lend,
                              const sudoku_stop *stop, sudoku_advice *advice);

/* ---- Values that are no grid, and names ---- */

typedef enum {
    SUDOKU_UNLIKE_A_GRID,
    SUDOKU_LIKE_PART_OF_ONE, /* a run of cells that is longer than an id */
    SUDOKU_LIKE_A_GRID,
} sudoku_resemblance;

/* `label` is NULL for a plain 9x9. */
sudoku_resemblance sudoku_resemble(const sudoku_label *label, const void *bytes, size_t size);

/* What the name of a column, a member or an attribute says about the grid in it. */
typedef enum { SAYS_NOTHING, SAYS_PUZZLE, SAYS_SOLUTION } naming;
naming sudoku_name_says(const char *name);

/* Whether it contains one of these words, in any case. The list ends with NULL. */
bool sudoku_name_has(const char *name, const char *const *lower_case);

/* ---- Whole files ---- */

/* Whether a file whose only record has this fault holds nothing like a grid. */
static inline bool sudoku_says_no_grids(const sudoku_fault *fault) {
    return fault->kind == SUDOKU_FAULT_EMPTY || fault->kind == SUDOKU_FAULT_NO_GRID ||
           fault->kind >= SUDOKU_FAULT_FILE_NAME;
}

/* One grid of a file, or one damaged record. */
typedef struct {
    int64_t line;
    bool has_solution;
    sudoku_reading reading;
    sudoku_grid solution;
} sudoku_record;

/* Reads a file record by record, in memory that the caller provides. */
typedef struct sudoku_scanner sudoku_scanner;
size_t sudoku_scanner_size(void);
void sudoku_scanner_open(sudoku_scanner *scanner, sudoku_lender *lend, const sudoku_stop *stop);
void sudoku_scanner_close(sudoku_scanner *scanner);

/* Before the first piece: how to read a file that has no label. */
void sudoku_scanner_assume(sudoku_scanner *scanner, const sudoku_label *label);

/* Gives it the file, or the next piece, which the caller keeps alive. No record is begun in the
 * last `overlap` bytes: they are there to hold the end of one. So the last piece has no overlap,
 * and each piece starts where sudoku_scanner_taken says that the one before was left. */
void sudoku_scanner_feed(sudoku_scanner *scanner, const void *bytes, size_t size, size_t overlap);
size_t sudoku_scanner_taken(const sudoku_scanner *scanner);

/* SUDOKU_DONE at the end of each piece. A file has at least one record. */
sudoku_progress sudoku_scanner_next(sudoku_scanner *scanner, const sudoku_record **record);

typedef enum { SUDOKU_FIELD_LIST, SUDOKU_FIELDS_BY_NAME } sudoku_field_style;

/* The other values of the latest record, as JSON, into an empty text. */
void sudoku_write_fields(sudoku_text *text, sudoku_scanner *scanner, sudoku_field_style style);

#endif
