/* Auditing: which columns of a table hold grids, and all that is wrong with them. The caller walks
 * the rows three times:
 *
 *   1. a survey finds the columns, their formats and their roles    survey.h
 *   2. each puzzle is noted, to learn which may have a duplicate    duplicates.c
 *   3. each cell is judged                                          findings.c, levels.c
 *
 * A file of puzzles is read as a table of two columns (files.c). */
#ifndef SUDOKU_AUDIT_H
#define SUDOKU_AUDIT_H

#include "core/make/make.h"

/* Users' text, which need not be valid UTF-8. */
typedef struct {
    const char *bytes;
    size_t size;
} sudoku_string;

static inline sudoku_string string_from(const char *text) {
    return (sudoku_string){text, text ? strlen(text) : 0};
}

/* What a cell of a table holds. */
typedef struct {
    enum { SUDOKU_HOLDS_NULL, SUDOKU_HOLDS_NUMBER, SUDOKU_HOLDS_TEXT } type;
    sudoku_string text;
    double number;
} sudoku_value;

/* NULL, or nothing but white space. */
bool sudoku_is_empty(const sudoku_value *value);

/* ---- Collections ---- */

/* What a name may say, as bits. */
enum {
    NAMES_A_START = 1 << 0, /* the puzzle as it was set */
    NAMES_A_PUZZLE = 1 << 1,
    NAMES_A_BOARD = 1 << 2, /* any grid */
    NAMES_A_SOLUTION = 1 << 3,
    NAMES_AN_ANSWER = 1 << 4,
    NAMES_THE_TRUTH = 1 << 5,
    NAMES_A_GAME = 1 << 6,
    NAMES_SAVES = 1 << 7,
    NAMES_AN_OWNER = 1 << 8, /* whose work it is */
    PEOPLES_WORK = NAMES_AN_OWNER | NAMES_A_GAME | NAMES_SAVES,
};

unsigned sudoku_meanings_of(const char *name);

typedef enum { SUDOKU_PUZZLE, SUDOKU_SOLUTION, SUDOKU_PROGRESS } sudoku_role;

typedef struct {
    sudoku_label label;
    bool is_own;       /* the values carry this label themselves */
    bool is_plain;     /* they are 9x9, and need none */
    size_t usual_size; /* in bytes */
} sudoku_format;

enum { SUDOKU_MOST_FORMATS = 16, SUDOKU_NO_COLUMN = -1 };

/* A column that holds grids. */
typedef struct {
    int column; /* in its table */
    sudoku_role role;
    int puzzle;        /* the collection that it belongs to or copies, or SUDOKU_NO_COLUMN */
    unsigned meanings; /* of its name */
    bool is_mostly_full, has_fixes;
    int format_count; /* at least one, and the commonest first */
    sudoku_format formats[SUDOKU_MOST_FORMATS];
} sudoku_collection;

typedef struct sudoku_survey sudoku_survey;

/* `forced`, if not NULL, is how to read every value without a label. */
sudoku_survey *sudoku_open_survey(const char *table, int count, const sudoku_label *forced,
                                  const sudoku_solver *solver);

/* For each column. The name must outlive the survey. */
void sudoku_name_column(sudoku_survey *survey, int index, const char *name, bool is_computed);
void sudoku_close_survey(sudoku_survey *survey);

/* Each cell of a row, and then the end of the row. SUDOKU_ROW unless the work gave up. */
sudoku_progress sudoku_survey_cell(sudoku_survey *survey, int index, const sudoku_value *value);
sudoku_progress sudoku_survey_row(sudoku_survey *survey);

/* After the last row: how many columns hold grids; then those, with their roles. */
int sudoku_count_collections(sudoku_survey *survey);
void sudoku_list_collections(const sudoku_survey *survey, sudoku_collection *collections);

/* The column of the table's levels, or SUDOKU_NO_COLUMN. */
int sudoku_find_level_column(const sudoku_survey *survey);

/* For a column whose role the user has named: only its formats. */
void sudoku_describe_column(const sudoku_survey *survey, int index, sudoku_collection *collection);

/* Makes a collection belong to another, of puzzles, and lets it have any size that those have. */
void sudoku_attach_collection(sudoku_collection *collections, int collection, int puzzle);

/* Where another table holds the puzzles, one with such a name has only games: the second makes
 * them so. */
bool sudoku_holds_saves(const char *table_name);
void sudoku_take_for_saves(sudoku_collection *collections, int count);

/* Whether one could be a game or the solution of the other. They are of one size. */
bool sudoku_are_alike(const sudoku_grid *one, const sudoku_grid *other);

/* A sample reads the first `in_full` of some things, every second of as many again, and so on. How
 * many the one that has `seen` before it stands for; 0 if the draw passes it over. */
static inline int64_t sudoku_weight_in_sample(uint64_t seen, uint64_t in_full, uint64_t draw) {
    const uint64_t weight = 1ULL << (63 - __builtin_clzll(seen / in_full + 1));
    return scramble(draw) & (weight - 1) ? 0 : (int64_t)weight;
}

/* ---- Findings ---- */

typedef enum {
    SUDOKU_NO_FINDING,
    SUDOKU_FOUND_MALFORMED,
    SUDOKU_FOUND_CONFLICT,
    SUDOKU_FOUND_UNSOLVABLE,
    SUDOKU_FOUND_MULTIPLE,
    SUDOKU_FOUND_MISSING,
    SUDOKU_FOUND_WRONG_SOLUTION,
    SUDOKU_FOUND_UNREADABLE,
    SUDOKU_FOUND_NOTHING,
    SUDOKU_FOUND_DUPLICATE, /* from here on they are warnings */
    SUDOKU_FOUND_ALREADY_SOLVED,
    SUDOKU_FOUND_ALTERED,
    SUDOKU_FOUND_LEVEL_ORDER,
    SUDOKU_FINDING_KINDS,
} sudoku_finding_kind;

static inline bool is_error(sudoku_finding_kind kind) {
    return kind != SUDOKU_NO_FINDING && kind < SUDOKU_FOUND_DUPLICATE;
}

typedef struct {
    sudoku_value value; /* of a file's record, only whether it is NULL */
    bool is_empty;
    int format;                  /* the one that it was read by, or came closest to */
    const sudoku_label *assumed; /* for sudoku_read_as and sudoku_rewrite */
    sudoku_status status;
    sudoku_finding_kind finding;
    bool has_proved_typo; /* a puzzle that is unique with one digit of its stored solution */
    const struct sudoku_memo *memo; /* of a puzzle that may have a duplicate */
    sudoku_reading reading;
} sudoku_cell;

static inline bool holds_a_grid(const sudoku_cell *cell) {
    return cell && !cell->is_empty && !cell->reading.fault.kind;
}

/* Reads the cell's value. False if it was refused memory. */
bool sudoku_read_cell(const sudoku_collection *collection, sudoku_lender *lend, sudoku_cell *cell);

static inline bool is_comparable(const sudoku_cell *one, const sudoku_cell *other) {
    return holds_a_grid(one) && holds_a_grid(other) &&
           is_same_shape(one->reading.grid.shape, other->reading.grid.shape);
}

/* A cell for each collection of a table. */
typedef struct {
    const sudoku_collection *collections;
    sudoku_cell *cells;
    int count;
} sudoku_row;

static inline const sudoku_cell *puzzle_beside(const sudoku_row *row, int index) {
    const int puzzle = row->collections[index].puzzle;
    return puzzle == SUDOKU_NO_COLUMN ? NULL : &row->cells[puzzle];
}

/* Whether two different cells tell of one puzzle. */
static inline bool is_beside(const sudoku_row *row, int one, int other) {
    const int its = row->collections[one].puzzle, others = row->collections[other].puzzle;
    return one != other && (its == other || others == one || (its == others && its >= 0));
}

/* Sets the finding of each cell. SUDOKU_ROW unless a search gave up. */
sudoku_progress sudoku_judge_row(const sudoku_solver *solver, const sudoku_row *row);

/* The valid grid on which all the solutions stored beside a puzzle agree, or NULL. */
const sudoku_grid *sudoku_stored_solution(const sudoku_row *row, int puzzle);

/* Whether it is sound in itself and keeps most of the clues, but has another digit for some. Then
 * either may be at fault. */
bool sudoku_disputes(const sudoku_grid *solution, const sudoku_grid *puzzle);

/* A table that is mostly wrong may have been misread, and so gets no fixes. Zero this, and weigh
 * each row that has a weight, once it is judged. */
typedef struct {
    int64_t rows, faulty;
} sudoku_soundness;

int64_t sudoku_weight_of_row(int64_t number);
void sudoku_weigh_row(sudoku_soundness *table, const sudoku_row *row, int64_t weight);
bool sudoku_is_mostly_wrong(const sudoku_soundness *table);

/* Where a finding is. Parts that it lacks have no bytes. */
typedef struct {
    sudoku_string table, column, id;
    bool is_in_file; /* then the table is a file, and the id a line */
    bool lacks_key;  /* the row's key is NULL, and the id its rowid */
} sudoku_place;

typedef struct sudoku_level_sample sudoku_level_sample;

/* All that its message and its fix are made from. Members are NULL where they do not apply. */
typedef struct {
    sudoku_finding_kind kind;
    sudoku_place place;
    const sudoku_row *row;
    int index; /* of the cell in the row */
    const sudoku_cell *cell;
    const sudoku_cell *puzzle;     /* the one that the cell belongs to */
    sudoku_place other;            /* of a duplicate */
    const sudoku_grid *other_grid; /* only for a report, and not always then */
    const char *cause;             /* why a table is unreadable */
    const sudoku_level_sample *level, *easier_level;
} sudoku_finding;

/* The grid to store in the finding's cell. SUDOKU_DONE where none is safe. */
sudoku_progress sudoku_find_fix(const sudoku_solver *solver, const sudoku_finding *finding,
                                sudoku_grid *fix);

/* Whether a spreadsheet has kept 15 digits of it, and made zeros of the rest. */
bool sudoku_is_rounded(const sudoku_cell *cell);

typedef struct {
    int64_t count, limit;
    sudoku_grid first, second;
} sudoku_ambiguity;

/* For a grid with several completions: how many, and two of them. SUDOKU_ROW, or it gave up. */
sudoku_progress sudoku_measure_ambiguity(const sudoku_solver *solver, const sudoku_grid *grid,
                                         sudoku_ambiguity *ambiguity);

/* ---- Duplicates ---- */

typedef struct {
    uint32_t *slots;
    size_t capacity, count;
} sudoku_print_set;

/* The caller's note of where a puzzle was first seen. */
typedef struct sudoku_memo {
    uint32_t words[3];
} sudoku_memo;

/* Zero it, and set `lend`, to begin. */
typedef struct {
    sudoku_lender *lend;
    sudoku_print_set prints;
    size_t suspects; /* puzzles that share their print with another */
    struct sudoku_form_entry *forms;
    size_t form_capacity, form_count;
} sudoku_duplicates;

/* For each puzzle; and then once. Both are false if they were refused memory. */
bool sudoku_note_puzzle(sudoku_duplicates *all, const sudoku_grid *grid);
bool sudoku_begin_matching(sudoku_duplicates *all);

/* For each puzzle again. NULL if it has no duplicate. Otherwise the memo of the first such puzzle;
 * and if this is that one, `is_first` asks the caller to write it. */
sudoku_memo *sudoku_match_puzzle(sudoku_duplicates *all, const sudoku_grid *grid, bool *is_first);
void sudoku_close_duplicates(sudoku_duplicates *all);

/* ---- Levels ---- */

enum { SUDOKU_MOST_LEVELS = 32, SUDOKU_RATED_PER_LEVEL = 101, SUDOKU_LONGEST_LEVEL = 64 };

struct sudoku_level_sample {
    char label[SUDOKU_LONGEST_LEVEL + 1];
    enum { SUDOKU_BY_NUMBER, SUDOKU_BY_WORD, SUDOKU_UNORDERED } order;
    double rank;
    int64_t puzzles; /* unique 9x9, of which `count` are in the sample */
    int count;
    uint8_t grids[SUDOKU_RATED_PER_LEVEL][SUDOKU_CELLS];
    uint8_t ratings[SUDOKU_RATED_PER_LEVEL]; /* once rated: in tenths, ascending */
};

/* In twentieths, since it may lie between two ratings. */
static inline int median_of(const sudoku_level_sample *level) {
    return level->ratings[(level->count - 1) / 2] + level->ratings[level->count / 2];
}

/* Zero it to begin. */
typedef struct {
    int count;
    bool has_too_many;
    sudoku_level_sample *list[SUDOKU_MOST_LEVELS];
} sudoku_levels;

/* Whether a name, such as a table's, says how hard its puzzles are. */
bool sudoku_names_a_level(const char *name);

/* Counts a judged puzzle under its label. False if it was refused memory. */
bool sudoku_add_to_level(sudoku_levels *levels, sudoku_lender *lend, sudoku_string label,
                         const sudoku_cell *puzzle);

/* Rates the samples, and puts the levels in order. SUDOKU_ROW unless it gave up. */
sudoku_progress sudoku_rate_levels(sudoku_levels *levels, const sudoku_solver *solver);

/* The level before this one, if this one should be harder than that and is not; else NULL. */
const sudoku_level_sample *sudoku_outranking_level(const sudoku_levels *levels, int index);
void sudoku_close_levels(sudoku_levels *levels, sudoku_lender *lend);

/* ---- Files ---- */

typedef struct {
    /* Gives `size` bytes from `offset` on, all of which exist. False on failure. */
    bool (*read)(void *context, int64_t offset, void *bytes, size_t size);
    void *context;
    int64_t size;
} sudoku_file;

typedef struct sudoku_file_reader sudoku_file_reader;

/* Finds the formats of a file in UTF-8 from its start, and sets just those in the collection. With
 * SUDOKU_FAILED, the file could not be read or memory was refused. */
sudoku_progress sudoku_survey_file(const sudoku_file *file, const sudoku_label *forced,
                                   const sudoku_solver *solver, sudoku_collection *collection);

/* It holds a few megabytes of the file at a time. NULL if it was refused memory. */
sudoku_file_reader *sudoku_open_file(const sudoku_file *file, const sudoku_collection *collection,
                                     const sudoku_solver *solver);
sudoku_progress sudoku_next_file_row(sudoku_file_reader *reader, int64_t *line, sudoku_cell *puzzle,
                                     sudoku_cell *solution);
int64_t sudoku_file_position(const sudoku_file_reader *reader);
void sudoku_close_file(sudoku_file_reader *reader);

#endif
