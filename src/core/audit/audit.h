/* Auditing: sources and their columns -> findings and fixes. Each source is walked three times:
 *
 *   1. a survey finds its columns, their formats and their roles    core/columns, sources.c
 *   2. each puzzle is noted, to learn which may have a duplicate    duplicates.c, memos.c
 *   3. each cell is judged                                          findings.c, fixes.c, levels.c
 *
 * passes.c runs the last two, and gives the findings one by one. */
#ifndef SUDOKU_AUDIT_H
#define SUDOKU_AUDIT_H

#include "core/columns/columns.h"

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
    SUDOKU_FOUND_UNCHECKED,
    SUDOKU_FOUND_NOTHING,
    SUDOKU_FOUND_DUPLICATE,
    SUDOKU_FOUND_ALREADY_SOLVED,
    SUDOKU_FOUND_ALTERED,
    SUDOKU_FOUND_LEVEL_ORDER,
    SUDOKU_FINDING_KINDS,
} sudoku_finding_kind;

typedef struct {
    char name[16];
    bool is_error; /* and else a warning */
    char title[20], meaning[88];
} sudoku_kind_of_finding;

extern const sudoku_kind_of_finding sudoku_finding_kinds[SUDOKU_FINDING_KINDS];

static inline bool is_error(unsigned kind) {
    return sudoku_finding_kinds[kind].is_error;
}

/* Sets the finding of each cell. SUDOKU_ROW unless a search gave up. */
sudoku_progress sudoku_judge_row(const sudoku_solver *solver, const sudoku_row *row);

/* The valid grid on which all the solutions stored beside a puzzle agree, or NULL. */
const sudoku_grid *sudoku_stored_solution(const sudoku_row *row, int puzzle);

/* Whether it is sound in itself and keeps most of the clues, but has another digit for some. Then
 * either may be at fault. */
bool sudoku_disputes(const sudoku_grid *solution, const sudoku_grid *puzzle);

/* A table that is mostly wrong may have been misread, and so gets no fixes. Weigh each of its rows
 * that has a weight, once it is judged; and then settle it. */
int64_t sudoku_weight_of_row(const sudoku_row *row);
void sudoku_weigh_row(const sudoku_row *row, int64_t weight);
void sudoku_settle_fixes(sudoku_table *table);

/* Where a finding is. Parts that it lacks have no bytes. */
typedef struct {
    sudoku_string table, column;
    sudoku_id id;
    bool is_in_file; /* then the table is a file, and the id a line */
} sudoku_place;

/* Who reads the advice: each has other means to follow it. */
typedef enum { SUDOKU_IN_SQL, SUDOKU_AT_THE_COMMAND, SUDOKU_ON_THE_PAGE } sudoku_audience;

typedef struct sudoku_level_sample sudoku_level_sample;

/* All that its message and its fix are made from. Members are NULL where they do not apply. */
typedef struct {
    sudoku_finding_kind kind;
    sudoku_audience audience;
    sudoku_place place;
    const sudoku_source *source;
    const sudoku_row *row;
    int index; /* of the cell in the row */
    const sudoku_cell *cell;
    const sudoku_cell *puzzle;     /* the one that the cell belongs to */
    sudoku_place other;            /* of a duplicate */
    const sudoku_grid *other_grid; /* only for a report, and not always then */
    const char *cause;             /* why a table is unreadable */
    const sudoku_reading *fault;   /* why a file is broken, or holds no grids */
    sudoku_obstacle obstacle;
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

/* Where a puzzle was first seen; see memos.c. */
typedef struct {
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

/* Zero it and open its text, to begin. */
typedef struct {
    bool keeps_grids; /* so that a report can show both of a pair */
    sudoku_list origins, keys;
    sudoku_text text;
    sudoku_grid grid;
} sudoku_memos;

/* False if it was refused memory. The second sets the finding's `other`. */
bool sudoku_write_memo(sudoku_memos *all, const sudoku_place *place, const sudoku_grid *grid,
                       sudoku_memo *memo);
void sudoku_read_memo(sudoku_memos *all, const sudoku_memo *memo, sudoku_finding *finding);
void sudoku_close_memos(sudoku_memos *all);

/* ---- Levels ---- */

enum { SUDOKU_MOST_LEVELS = 32, SUDOKU_RATED_PER_LEVEL = 101, SUDOKU_LONGEST_LEVEL = 64 };

typedef struct {
    uint64_t draw;
    uint8_t cells[SUDOKU_CELLS], clues;
    uint8_t rating; /* in tenths */
} sudoku_drawn_puzzle;

struct sudoku_level_sample {
    char label[SUDOKU_LONGEST_LEVEL + 1];
    const sudoku_source *source; /* the first that has it */
    enum { SUDOKU_BY_NUMBER, SUDOKU_BY_WORD, SUDOKU_UNORDERED } order;
    double rank;
    int64_t puzzles; /* unique 9x9, of which `count` are in the sample */
    int64_t by_clues[SUDOKU_CELLS + 1];
    int count, last_drawn;
    sudoku_drawn_puzzle sample[SUDOKU_RATED_PER_LEVEL]; /* once rated, the easiest first */
};

/* In twentieths, since it may lie between two ratings. */
static inline int median_of(const sudoku_level_sample *level) {
    return level->sample[(level->count - 1) / 2].rating + level->sample[level->count / 2].rating;
}

/* In halves, likewise. */
int sudoku_median_clues(const sudoku_level_sample *level);

/* Zero it, and set its holder, to begin. */
typedef struct sudoku_levels {
    const sudoku_source *holder; /* the last of the sources that share it */
    int count;
    bool has_too_many;
    sudoku_level_sample *list[SUDOKU_MOST_LEVELS];
} sudoku_levels;

static inline sudoku_levels *levels_held_by(const sudoku_source *source) {
    return source->levels && source->levels->holder == source ? source->levels : NULL;
}

/* Counts a judged puzzle under its label. False if it was refused memory. */
bool sudoku_add_to_level(const sudoku_source *source, sudoku_string label,
                         const sudoku_cell *puzzle);

/* Rates the samples, and puts the levels in order. SUDOKU_ROW unless it gave up. */
sudoku_progress sudoku_rate_levels(sudoku_levels *levels, const sudoku_solver *solver);

/* In how many of a hundred pairs its puzzle is the harder; or -1 if none can be compared. */
int sudoku_percent_harder(const sudoku_level_sample *level, const sudoku_level_sample *easier);

/* The level before this one, if this one should be harder than that and is not; else NULL. */
const sudoku_level_sample *sudoku_outranking_level(const sudoku_levels *levels, int index);
void sudoku_empty_levels(sudoku_levels *levels, sudoku_lender *lend);

/* ---- The audit ---- */

/* A database or a file. */
typedef struct {
    const char *name, *path, *note; /* each may be NULL */
    bool may_be_empty;              /* it lacks the one table that was asked for */
} sudoku_input_facts;

typedef struct {
    sudoku_settings settings;

    /* The caller's to set. The sources of one input stand together. */
    sudoku_audience audience;
    sudoku_list sources; /* of pointers; the audit closes them */
    sudoku_list inputs;

    sudoku_finding finding;

    /* The rest is how far it has come. */
    int stage, item;
    size_t source_index;
    sudoku_walk walk;
    sudoku_duplicates duplicates;
    sudoku_memos memos;
    const sudoku_memo **memos_in_row;
    sudoku_text label, origin;
    sudoku_reading fault;
} sudoku_audit;

static inline sudoku_source *source_at(const sudoku_audit *audit, size_t index) {
    return ((sudoku_source **)audit->sources.items)[index];
}

/* Before anything is added. */
void sudoku_open_audit(sudoku_audit *audit, const sudoku_settings *settings);

/* Once all the sources are there. SUDOKU_ROW if that went well. */
sudoku_progress sudoku_survey_sources(sudoku_audit *audit);

/* Sets `finding`. After the last, the sources have their counts of rows, and their levels. */
sudoku_progress sudoku_next_finding(sudoku_audit *audit);
void sudoku_close_audit(sudoku_audit *audit);

/* After the survey. */
bool sudoku_has_collection(const sudoku_audit *audit, const char *name);

#endif
