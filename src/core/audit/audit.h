/* Auditing: sources and their columns -> findings and fixes. Each source is walked three times:
 *
 *   1. a survey finds its columns, their formats and their roles    core/columns, sources.c
 *   2. each puzzle is noted, to learn which may have a duplicate    notes.c, duplicates.c, memos.c
 *   3. each cell is judged                                          findings.c, levels.c
 *
 * passes.c runs the last two, and gives the findings one by one. fixes.c and diagnoses.c work only
 * when they are asked, on one finding. */
#ifndef SUDOKU_AUDIT_H
#define SUDOKU_AUDIT_H

#include "core/columns/columns.h"

/* ---- Findings ---- */

/* In the order in which the summary and the report list them. */
typedef enum {
    SUDOKU_NO_FINDING,
    SUDOKU_FOUND_MALFORMED,
    SUDOKU_FOUND_CONFLICT,
    SUDOKU_FOUND_UNSOLVABLE,
    SUDOKU_FOUND_MULTIPLE,
    SUDOKU_FOUND_MISSING,
    SUDOKU_FOUND_WRONG_SOLUTION,
    SUDOKU_FOUND_LEAK,
    SUDOKU_FOUND_UNREADABLE,
    SUDOKU_FOUND_UNCHECKED,
    SUDOKU_FOUND_NOTHING,
    SUDOKU_FOUND_DUPLICATE,
    SUDOKU_FOUND_ALREADY_SOLVED,
    SUDOKU_FOUND_ALTERED,
    SUDOKU_FOUND_WRONG_ANSWER,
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

/* Sets the finding of each cell. SUDOKU_OK unless a search gave up. */
sudoku_outcome sudoku_judge_row(const sudoku_solver *solver, const sudoku_row *row);

/* The valid grid on which all the solutions stored beside a puzzle agree, or NULL. */
const sudoku_grid *sudoku_stored_solution(const sudoku_row *row, int puzzle);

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
    bool is_reference;
} sudoku_place;

/* Who reads the advice: each has other means to follow it. */
typedef enum { SUDOKU_IN_SQL, SUDOKU_AT_THE_COMMAND, SUDOKU_ON_THE_PAGE } sudoku_audience;

typedef struct sudoku_level_sample sudoku_level_sample;

/* All that its message and its fix are made from. Members are NULL where they do not apply. */
typedef struct {
    sudoku_finding_kind kind;
    sudoku_audience audience;
    sudoku_place place;
    int input;
    bool is_folder; /* that input is one, and has nothing */
    const sudoku_source *source;
    const sudoku_record *record;
    const sudoku_row *row;
    int index; /* of the cell in the row */
    const sudoku_cell *cell;
    const sudoku_cell *puzzle;     /* the one that the cell belongs to */
    sudoku_place other;            /* of a duplicate or a leak */
    bool is_equal;                 /* to that one, for sure */
    const sudoku_grid *other_grid; /* only for a report, and not always then */
    const char *cause;             /* why a table is unreadable */
    const sudoku_reading *fault;   /* why a file is broken, or holds no grids */
    sudoku_obstacle obstacle;
    const sudoku_level_sample *level;
} sudoku_finding;

/* The grid to store in the finding's cell. SUDOKU_NONE where none is safe. */
sudoku_outcome sudoku_find_fix(const sudoku_solver *solver, const sudoku_finding *finding,
                               sudoku_grid *fix);

/* ---- Disputes ---- */

/* A clash that no map or sum could be to blame for. */
bool sudoku_has_own_clash(const sudoku_grid *grid);

/* Whether some cell has a digit in both, and not the same. */
bool sudoku_contradicts(const sudoku_grid *one, const sudoku_grid *other);
bool sudoku_keeps_most_clues(const sudoku_grid *solution, const sudoku_grid *puzzle);

/* Whether it is sound in itself and keeps most of the clues and rules, but not all. Then either may
 * be at fault. */
bool sudoku_disputes(const sudoku_grid *solution, const sudoku_grid *puzzle);

/* ---- Diagnoses ---- */

/* Whether a spreadsheet has kept 15 digits of it, and made zeros of the rest. */
bool sudoku_is_rounded(const sudoku_cell *cell);

typedef struct {
    int64_t count, limit;
    sudoku_grid first, second;
} sudoku_ambiguity;

/* For a grid with several completions: how many, and two of them; and a rule that would leave it
 * one, or RULE_COUNT. SUDOKU_OK unless a search gave up. */
sudoku_outcome sudoku_measure_ambiguity(const sudoku_solver *solver, const sudoku_grid *grid,
                                        sudoku_ambiguity *ambiguity);
sudoku_outcome sudoku_find_lost_rule(const sudoku_solver *solver, const sudoku_grid *grid,
                                     sudoku_rule *rule);

enum { SUDOKU_MOST_TYPOS = 3 };

typedef struct {
    int count; /* one more than the most, if there are more */
    int cells[SUDOKU_MOST_TYPOS], digits[SUDOKU_MOST_TYPOS];
} sudoku_typos;

/* For a grid with no completion: the changes of one digit that would each give it just one.
 * SUDOKU_NONE if about a second's search does not settle them. */
sudoku_outcome sudoku_find_typos(const sudoku_solver *solver, const sudoku_grid *grid,
                                 sudoku_typos *typos);

typedef struct {
    bool is_rounded;            /* that explains it, so the next three are not worked out */
    sudoku_fault fault;         /* of a malformed value, with advice */
    sudoku_ambiguity ambiguity; /* these two are of a puzzle with several solutions */
    sudoku_rule lost_rule;
    bool is_disputed; /* a wrong solution, whose puzzle may as well be at fault */
    /* Solutions that are stored beside a faulty puzzle, or NULL. */
    const sudoku_grid *against_rules, *proof_of_typo;
} sudoku_diagnosis;

/* For a finding that has a cell. SUDOKU_OK unless a search gave up. */
sudoku_outcome sudoku_diagnose(const sudoku_solver *solver, const sudoku_finding *finding,
                               sudoku_diagnosis *found);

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
    bool is_exact; /* disguises do not count */
    sudoku_print_set prints;
    size_t suspects; /* puzzles that share their print with another */
    struct sudoku_form_entry *forms;
    size_t form_capacity, form_count;
} sudoku_duplicates;

uint32_t sudoku_print_of(const sudoku_grid *grid, bool is_exact);

/* Reserve once, expect and note each puzzle's print, and then begin matching. They are false if
 * they were refused memory. */
bool sudoku_reserve_prints(sudoku_duplicates *all, size_t count);
void sudoku_expect_print(const sudoku_duplicates *all, uint32_t print);
bool sudoku_note_print(sudoku_duplicates *all, uint32_t print);
bool sudoku_begin_matching(sudoku_duplicates *all);

/* For each puzzle again. NULL if it has no duplicate. Otherwise the memo of the first such puzzle;
 * and if this is that one, `is_first` asks the caller to write it. */
sudoku_memo *sudoku_match_puzzle(sudoku_duplicates *all, const sudoku_grid *grid, bool *is_first);
void sudoku_close_duplicates(sudoku_duplicates *all);

/* Zero it and open its text, to begin. */
typedef struct {
    bool keeps_grids; /* so that a report can show both of a pair */
    sudoku_list tables, keys;
    sudoku_text text;
    sudoku_grid grid;
} sudoku_memos;

/* False if it was refused memory. The second sets the finding's `other`. */
bool sudoku_write_memo(sudoku_memos *all, const sudoku_place *place, const sudoku_grid *grid,
                       sudoku_memo *memo);
void sudoku_read_memo(sudoku_memos *all, const sudoku_memo *memo, sudoku_finding *finding);
void sudoku_close_memos(sudoku_memos *all);

/* The first pairs of tables that share puzzles, and how many. Zero it, and open its names, to
 * begin. */
enum { SUDOKU_MOST_OVERLAPS = 12 };

typedef struct {
    int count;
    int64_t puzzles[SUDOKU_MOST_OVERLAPS + 1]; /* the last is of all further pairs */
    size_t ends[2 * SUDOKU_MOST_OVERLAPS + 1];
    sudoku_text names;
} sudoku_overlaps;

/* Whether it is a duplicate or a leak, of a puzzle in another table. */
bool sudoku_is_overlap(const sudoku_finding *finding);
void sudoku_count_overlap(sudoku_overlaps *all, const sudoku_finding *finding);

/* Side 0 is the table of the findings, and side 1 the one that had the puzzles first. */
sudoku_string sudoku_name_in_overlap(const sudoku_overlaps *all, int pair, int side);

/* ---- Notes ---- */

typedef struct sudoku_task {
    void (*run)(struct sudoku_task *task, const sudoku_solver *solver);
    struct sudoku_task *next; /* these two are the crew's */
    bool is_done;
} sudoku_task;

/* The caller's threads. With a crew, the caller also vouches that no table changes meanwhile. */
typedef struct {
    int size; /* its own thread counts */
    void (*start)(void *context, sudoku_task *task);
    /* Returns once the task is done. Meanwhile it may run any with this solver. */
    void (*finish)(void *context, sudoku_task *task, const sudoku_solver *solver);
    void *context;
} sudoku_crew;

typedef struct sudoku_batch sudoku_batch;

enum { SUDOKU_KEPT_VERDICTS = 2048 };

/* What the second pass learns, so that the last has less to do. Zero it, and set the first two, to
 * begin. */
typedef struct {
    const sudoku_solver *solver;
    const sudoku_crew *crew; /* may be NULL */
    sudoku_duplicates duplicates;
    sudoku_batch *batches;
    int batch_count, open;
    size_t count;
    sudoku_list forecasts;        /* with a crew, one for each puzzle */
    uint8_t suspect_starts[1024]; /* a set of how the prints that came twice begin */
    uint64_t verdicts[SUDOKU_KEPT_VERDICTS];
} sudoku_notes;

/* These are false if they were refused memory. */
bool sudoku_open_notes(sudoku_notes *all, size_t expected);
bool sudoku_note_puzzle(sudoku_notes *all, const sudoku_grid *grid, bool is_judged);
bool sudoku_finish_notes(sudoku_notes *all);

/* For a puzzle that has been judged to weigh its table. */
void sudoku_keep_verdict(sudoku_notes *all, const sudoku_cell *puzzle);

/* Tells the cell what is known of its puzzle, which was noted after `index` others. That is
 * SIZE_MAX if its place is not known. */
void sudoku_recall_note(const sudoku_notes *all, size_t index, sudoku_cell *puzzle);
void sudoku_close_notes(sudoku_notes *all);

/* ---- Levels ---- */

enum { SUDOKU_MOST_LEVELS = 32, SUDOKU_RATED_PER_LEVEL = 101, SUDOKU_LONGEST_LEVEL = 64 };

typedef struct {
    uint64_t draw;
    uint8_t cells[SUDOKU_CELLS], clues;
    uint8_t rating; /* in tenths */
} sudoku_drawn_puzzle;

struct sudoku_level_sample {
    char label[SUDOKU_LONGEST_LEVEL + 1];
    const sudoku_source *source;                                       /* the first that has it */
    enum { SUDOKU_BY_NUMBER, SUDOKU_BY_WORD, SUDOKU_UNORDERED } order; /* listed in this order */
    double rank;
    int64_t puzzles; /* unique 9x9, of which `count` are in the sample */
    int64_t by_clues[SUDOKU_CELLS + 1];
    int count, last_drawn;
    sudoku_drawn_puzzle sample[SUDOKU_RATED_PER_LEVEL]; /* once rated, the easiest first */

    /* Once rated. A median may lie between two values, and so has half their unit. */
    int lowest, lower_quartile, upper_quartile, highest; /* in tenths */
    int median;                                          /* in twentieths */
    int median_clues;                                    /* in halves */
    const sudoku_level_sample *rival; /* the one before, unless this is clearly harder; or NULL */
    int percent_harder;               /* than that one, of all pairs of their puzzles */
};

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

/* Rates the samples, puts the levels in order, and compares them. SUDOKU_OK unless it gave up. */
sudoku_outcome sudoku_rate_levels(sudoku_levels *levels, const sudoku_solver *solver);
void sudoku_empty_levels(sudoku_levels *levels, sudoku_lender *lend);

/* ---- The audit ---- */

/* A database or a file. */
typedef struct {
    const char *name, *path, *note; /* each may be NULL */
    bool may_be_empty; /* it lacks the one table that was asked for, or came with a folder */
    bool is_reference; /* its puzzles are only compared with; such inputs come first */
    bool is_folder;    /* it has no sources; the caller says whether its files have nothing */

    /* What the audit has found. */
    bool has_nothing;
    int64_t puzzles, unreadable;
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
    sudoku_notes notes; /* the caller may set its crew, and make its duplicates exact */
    size_t note_index;
    sudoku_memos memos;
    const sudoku_memo **memos_in_row;
    sudoku_text label, origin;
    sudoku_reading fault;
} sudoku_audit;

static inline sudoku_source *source_at(const sudoku_audit *audit, size_t index) {
    return ((sudoku_source **)audit->sources.items)[index];
}

static inline sudoku_input_facts *input_at(const sudoku_audit *audit, int index) {
    return (sudoku_input_facts *)audit->inputs.items + index;
}

static inline bool is_reference(const sudoku_audit *audit, const sudoku_source *source) {
    return input_at(audit, source->input)->is_reference;
}

/* Before anything is added. */
void sudoku_open_audit(sudoku_audit *audit, const sudoku_settings *settings);

/* Once all the sources are there. SUDOKU_OK if that went well. */
sudoku_outcome sudoku_survey_sources(sudoku_audit *audit);

/* Sets `finding`. After the last, the sources have their counts of rows, and their levels. */
sudoku_outcome sudoku_next_finding(sudoku_audit *audit);
void sudoku_close_audit(sudoku_audit *audit);

/* After the last finding: the one grid, or the one puzzle with its solution, if that is all there
 * is; or NULL. The walk must be ended. */
const sudoku_row *sudoku_find_lone_row(const sudoku_audit *audit, sudoku_walk *walk);

/* After the survey. Replies count only beside their puzzles. */
bool sudoku_has_collection(const sudoku_audit *audit, const char *name);

#endif
