/* The Sudoku core: reading, checking, solving and writing grids.
 *
 * It does no I/O, allocates nothing and keeps no mutable state, so any thread may call anything.
 * Data goes one way: bytes -> reading -> grid -> result -> text. */
#ifndef SUDOKU_CORE_H
#define SUDOKU_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- Grids ---- */

enum { SUDOKU_CELLS = 81, SUDOKU_UNITS = 27 };

/* Cells in reading order: a digit from 1 to 9, or 0 for a blank. */
typedef struct {
    uint8_t cells[SUDOKU_CELLS];
} sudoku_grid;

int sudoku_count_clues(const sudoku_grid *grid);

/* ---- Reading ---- */

enum { SUDOKU_MAX_GRID_BYTES = 65536, SUDOKU_MAX_FIELDS_BYTES = 4096 };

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
} sudoku_fault_kind;

/* Why some text is no grid. Places count from 1, and are 0 when unknown. */
typedef struct {
    sudoku_fault_kind kind;
    int64_t found;
    int64_t row;
    int64_t cell; /* within the row if there is one, else within the grid */
} sudoku_fault;

/* A grid, or the fault that kept it from being read. */
typedef struct {
    sudoku_grid grid;
    sudoku_fault fault;
} sudoku_reading;

/* Reads text that should hold exactly one grid. */
void sudoku_read(const void *bytes, size_t size, sudoku_reading *reading);

/* One grid of a file, or one damaged record. */
typedef struct {
    int64_t line;
    sudoku_reading reading;
    bool has_solution;
    sudoku_grid solution;
} sudoku_record;

/* Reads a file record by record. The caller provides its memory, and keeps the bytes alive. */
typedef struct sudoku_scanner sudoku_scanner;
size_t sudoku_scanner_size(void);
void sudoku_scanner_start(sudoku_scanner *scanner, const void *bytes, size_t size);

/* NULL after the last record. There is always a first. */
const sudoku_record *sudoku_scanner_next(sudoku_scanner *scanner);

/* ---- Checking ---- */

/* Units are numbered 0-8 for rows, 9-17 for columns and 18-26 for squares. Bit u of the result is
 * set when a digit repeats in unit u. */
uint32_t sudoku_find_bad_units(const sudoku_grid *grid);

/* The lowest unit in a set that is not empty. */
int sudoku_first_unit(uint32_t units);

/* What is wrong with one unit. In a set of digits, bit d stands for digit d. */
typedef struct {
    int unit;
    uint16_t repeated;
    uint16_t missing;
    uint8_t cells[9]; /* those that hold a repeated digit, in reading order */
    int cell_count;
} sudoku_unit_report;

sudoku_unit_report sudoku_inspect_unit(const sudoku_grid *grid, int unit);

/* Whether the bytes are exactly 81 digits that form a valid grid. This is the hot path of an
 * audit: a no means only that the text has to be read in full. */
bool sudoku_is_packed_solution(const void *bytes, size_t size);

/* ---- Solving ---- */

/* Long searches poll this, and give up when it says so. NULL never stops one. */
typedef struct {
    bool (*requested)(void *context);
    void *context;
} sudoku_stop;

static inline bool sudoku_should_stop(const sudoku_stop *stop) {
    return stop && stop->requested(stop->context);
}

enum { SUDOKU_COUNT_STOPPED = -1 };

/* Counts completions up to `limit`. If `last` is not NULL, it receives the last one found. */
int64_t sudoku_count_completions(const sudoku_grid *grid, int64_t limit, sudoku_grid *last,
                                 const sudoku_stop *stop);

/* Finds completions one at a time. The caller provides its memory. */
typedef struct sudoku_search sudoku_search;
size_t sudoku_search_size(void);
void sudoku_search_start(sudoku_search *search, const sudoku_grid *grid);

/* 1 with a new completion, 0 after the last, or SUDOKU_COUNT_STOPPED. */
int64_t sudoku_search_next(sudoku_search *search, sudoku_grid *completion, const sudoku_stop *stop);

/* ---- Judging ---- */

typedef enum {
    SUDOKU_SOLVED,
    SUDOKU_UNIQUE,
    SUDOKU_MULTIPLE,
    SUDOKU_UNSOLVABLE,
    SUDOKU_CONFLICT,
    SUDOKU_MALFORMED,
    SUDOKU_ALTERED,
    SUDOKU_STOPPED, /* no verdict: the search was told to stop */
} sudoku_status;

/* The status of a grid. `completion`, if not NULL, is set when the result is solved or unique. */
sudoku_status sudoku_classify(const sudoku_grid *grid, sudoku_grid *completion,
                              const sudoku_stop *stop);

/* In these, `puzzle` is NULL or holds the clues that the answer must keep. */
bool sudoku_is_valid(const sudoku_reading *answer, const sudoku_reading *puzzle);
sudoku_status sudoku_judge(const sudoku_reading *answer, const sudoku_reading *puzzle,
                           const sudoku_stop *stop);

/* ---- Duplicates and typos ---- */

/* The minlex form. False, and no form, if a unit is bad. */
bool sudoku_canonicalize(const sudoku_grid *grid, sudoku_grid *form);

/* The changes of one digit that give a grid without a completion exactly one, by cell and digit. */
typedef struct {
    sudoku_grid grid, repaired;
    int cell; /* where the two differ */
    uint32_t bad_units;
    unsigned cells_tried, digits_left;
} sudoku_repairs;

void sudoku_repairs_start(sudoku_repairs *repairs, const sudoku_grid *grid);

/* 1 with a new repair, 0 after the last, or SUDOKU_COUNT_STOPPED. */
int64_t sudoku_repairs_next(sudoku_repairs *repairs, const sudoku_stop *stop);

/* ---- Writing ---- */

/* Nothing that the core writes is longer than this. */
enum { SUDOKU_TEXT_CAPACITY = 16384 };

/* Set `length` to 0 before the first write. The bytes are UTF-8, with no terminator. */
typedef struct {
    size_t length;
    char bytes[SUDOKU_TEXT_CAPACITY];
} sudoku_text;

typedef void sudoku_style(sudoku_text *text, const sudoku_grid *grid);

/* The style with this name in any case, or NULL. */
sudoku_style *sudoku_find_style(const char *name, size_t size);
void sudoku_write_style_names(sudoku_text *text);
void sudoku_write_line(sudoku_text *text, const sudoku_grid *grid);
void sudoku_write_svg(sudoku_text *text, const sudoku_grid *grid);

/* The other fields of the scanner's latest record, as JSON, into an empty text. */
void sudoku_write_fields(sudoku_text *text, sudoku_scanner *scanner);

const char *sudoku_status_name(sudoku_status status); /* of any but SUDOKU_STOPPED */
const char *sudoku_unit_kind(int unit);
int sudoku_unit_number(int unit);

void sudoku_write_cell_name(sudoku_text *text, int cell);
void sudoku_write_digits_json(sudoku_text *text, uint16_t digits);
void sudoku_write_cells_json(sudoku_text *text, const sudoku_unit_report *report);
void sudoku_write_unit_problem(sudoku_text *text, int unit);
void sudoku_write_reason(sudoku_text *text, const sudoku_fault *fault);
void sudoku_write_malformed(sudoku_text *text, const sudoku_fault *fault);

/* Every problem of the answer, as sentences. False if the search was told to stop. */
bool sudoku_write_problems(sudoku_text *text, const sudoku_reading *answer,
                           const sudoku_reading *puzzle, const sudoku_stop *stop);

#endif
