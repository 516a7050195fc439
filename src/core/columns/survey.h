/* The inside of a survey. */
#ifndef SUDOKU_COLUMNS_SURVEY_H
#define SUDOKU_COLUMNS_SURVEY_H

#include "core/columns/columns.h"

/* ---- One value (evidence.c) ---- */

/* What it says of its column, from the least like a grid to the most. The order matters: from
 * REGION_MAP on a value joins the columns beside it, from PART_OF_A_GRID on it may have been meant
 * for a grid, and from FAINT_GRID on it may count as one. */
typedef enum {
    A_FACT, /* a number, a flag or a file's name */
    PROSE,
    OTHER_TEXT,
    UNIT_INDEX, /* which row, column or square each cell is in */
    REGION_MAP,
    CAGE_MAP,
    CAGE_LIST,
    PART_OF_A_GRID, /* a stump, pencil marks, or some code that might be a grid */
    NODE_PER_CELL,
    FAINT_GRID,   /* it reads, but has hardly any digits, as a mask or an empty grid has */
    GARBLED_GRID, /* it reads, but most of its units are bad */
    QUOTED_GRID,
    TITLED_GRID, /* a puzzle behind a few words, which may be a title or a remark */
    DAMAGED_GRID,
    WHOLE_GRID,
    EVIDENCE_KINDS,
} evidence;

typedef struct {
    evidence kind;
    bool is_read;
    sudoku_format format; /* by which it was read, or else its likeliest */
    sudoku_reading reading;
} witness;

static inline unsigned kinds_below(evidence kind) {
    return (1U << kind) - 1;
}

/* NULL, or nothing but white space. */
bool sudoku_is_empty(const sudoku_value *value);

/* REGION_MAP, CAGE_MAP or CAGE_LIST, with the side; or else OTHER_TEXT. */
evidence sudoku_weigh_as_rules(sudoku_string text, int *side);

/* Of a value that is not empty. False if it was refused memory. */
bool sudoku_weigh_value(const sudoku_value *value, const sudoku_settings *settings, witness *out);

/* ---- The formats of many (votes.c) ---- */

enum { MOST_HEIGHT = SUDOKU_MOST_SIDE / 2 };

typedef struct {
    sudoku_format format;
    int64_t weight;
    int64_t fits[MOST_HEIGHT + 1]; /* by the height of the squares: those without a conflict */
} vote;

/* False if it was refused memory. */
bool sudoku_cast_vote(sudoku_list *votes, const witness *value, int64_t weight,
                      sudoku_lender *lend);

/* Sets the collection's formats. A tie between squares goes to those that fit `others` best. */
void sudoku_count_votes(const sudoku_list *votes, const sudoku_list *others,
                        const sudoku_label *forced, sudoku_collection *collection);

/* Makes a collection belong to another, of puzzles, and lets it have any size that those have. */
void sudoku_attach_collection(sudoku_collection *collections, int collection, int puzzle);

/* ---- A source (survey.c) ---- */

enum {
    SIZE_CLASSES = 61,      /* a prime, so that the lengths of different layouts seldom share one */
    MOST_TRIES_AS_SUMS = 8, /* that fit, or that fail */
    MOST_LABELS = 12,       /* of levels: with more, a column numbers the puzzles or rates them */
};

typedef struct {
    int64_t record, position; /* the latter among its column's values */
    uint64_t spelling;        /* a hash of its bytes */
    sudoku_shape shape;
    size_t cells; /* where they are, in the survey's pool */
} sample;

/* How many columns hold grids, and how many of those puzzles. */
typedef struct {
    int columns, puzzles;
} company;

typedef struct {
    int64_t seen, items; /* its values, empty ones too; and theirs, if they are lists */
    int group;           /* a column that it occurs with; the one at the root stands for all */
    company company;     /* of a group, at its root */
    bool is_listed, is_nested, is_joined;
    uint32_t seen_by_size[SIZE_CLASSES], more_prose;

    /* Estimated from the sample. */
    int64_t values, of_kind[EVIDENCE_KINDS], read, full, long_values;
    sudoku_list votes, samples;
    bool has_a_large_grid; /* a whole one, of 9x9 or more */
    bool counts;           /* as holding grids */

    /* What it says of rules. */
    bool has_only_rules;
    sudoku_rule_part part;
    unsigned said_of_rules; /* the meanings of its values, if its name says that they are kinds */
    int tries_as_sums, fits_as_sums;

    /* If all its values are whole numbers up to 81: which, how many, and their sum. */
    bool has_other_values;
    uint64_t numbers[2];
    int64_t number_count, sum;

    /* If its name says that it has levels. */
    int label_count;
    bool has_words;
    int64_t labelled_rows;
    uint64_t labels[MOST_LABELS];
} surveyed_column;

struct sudoku_survey {
    sudoku_source *source;
    const sudoku_solver *solver;
    sudoku_outcome outcome; /* SUDOKU_OK, until some work gives up */
    sudoku_list columns;
    sudoku_text pool, copy, map;
    bool seeks_rules;
    sudoku_rules *rules;          /* room for trials */
    int jigsaw_side;              /* of the latest record, or 0; its grids are read at that */
    const sudoku_field *cage_map; /* in that record, or NULL */
    int64_t sample_count, last_line;
    unsigned surroundings; /* what the names of the source and of its other columns say */
    unsigned stated_once;  /* the rules that a file names outside its records */
    bool has_stray_rules;  /* maps or cages stand where no row has them */
};

static inline surveyed_column *surveyed(const sudoku_survey *survey, int column) {
    return (surveyed_column *)survey->columns.items + column;
}

static inline unsigned meanings_of(const sudoku_survey *survey, int column) {
    return column_at(&survey->source->columns, column)->meanings;
}

static inline const char *name_of_column(const sudoku_survey *survey, int column) {
    return column_at(&survey->source->columns, column)->name;
}

/* It has a name, and is in no list. Programs keep an empty board in such a one. */
static inline bool is_a_variable(const sudoku_survey *survey, int index) {
    return !surveyed(survey, index)->is_listed && *name_of_column(survey, index) &&
           !(meanings_of(survey, index) & NAMES_BY_USER);
}

enum { A_HALF = 2, A_QUARTER = 4 };

/* Whether `count` is at least one in so many of the values that are not empty. */
static inline bool has_share(const surveyed_column *column, int64_t count, int one_in) {
    return count > 0 && count * one_in >= column->values;
}

int sudoku_group_of(const sudoku_survey *survey, int column);

/* The source's next record, with the polling and the progress that any pass needs. */
sudoku_outcome sudoku_next_of(sudoku_source *source, sudoku_pass pass, int64_t number,
                              sudoku_record **record);

/* ---- Two columns (comparisons.c) ---- */

/* Counts of sampled rows in which both have a grid. */
typedef struct {
    int rows, alike;
    int equal, respelled; /* the same grid; and that in other bytes */
    int solved;           /* the second completes the first */
    int clues;            /* of the first, where they are alike */
} comparison;

typedef enum { BY_RECORD, BY_POSITION } alignment;

static inline bool is_mostly_alike(comparison pair) {
    return pair.rows > 0 && 2 * pair.alike >= pair.rows;
}

void sudoku_recall_sample(const sudoku_survey *survey, const sample *kept, sudoku_grid *grid);
comparison sudoku_compare(const sudoku_survey *survey, int one, int other, alignment by);

/* Rows in which the second has all the first's clues, and more. */
int sudoku_count_grown(sudoku_survey *survey, int one, int other);

/* Of its sampled grids: the puzzles with one solution. */
int sudoku_percent_unique(sudoku_survey *survey, int column);

/* ---- Which columns hold grids (choice.c) ---- */

/* `wanted` is NULL where the user has named no column. */
static inline bool is_name_wanted(const char *name, const char *wanted) {
    return wanted && sudoku_is_same_name(string_from(name), string_from(wanted));
}

/* A view with a column `grid` names its roles itself. */
bool sudoku_is_named_view(const sudoku_source *source);

/* Gives a column the meanings of the role that the user has named it for, if any. */
void sudoku_heed_user(const sudoku_source *source, sudoku_column *column);

/* Sets `counts` in each column. */
void sudoku_choose_columns(sudoku_survey *survey);
bool sudoku_is_mostly_full(const sudoku_survey *survey, int column);

/* The kinds of evidence, as bits, of a chosen column's values that are none of its grids. */
unsigned sudoku_kinds_passed_over(const sudoku_survey *survey, int index);

/* ---- Tables (tables.c, roles.c) ---- */

/* False if it was refused memory. */
bool sudoku_make_tables(sudoku_survey *survey);
void sudoku_assign_roles(sudoku_survey *survey, sudoku_table *found);

static inline sudoku_seat seat_of(const sudoku_source *source, int column) {
    return column >= 0 && column < source->seat_count
               ? source->seats[column]
               : (sudoku_seat){SUDOKU_NO_COLUMN, SUDOKU_NO_COLUMN, SUDOKU_NO_PART};
}

/* The table in whose records any column occurs, or SUDOKU_NO_COLUMN. */
static inline int table_beside(const sudoku_survey *survey, int column) {
    return survey->source->seats[sudoku_group_of(survey, column)].table;
}

/* ---- Further rules (variants.c, row_rules.c) ---- */

/* Whether the user has left it to us to find them. */
bool sudoku_seeks_rules(const sudoku_source *source);

/* For each value. Gives the side that the record's jigsaw has, or 0. */
int sudoku_note_rules(sudoku_survey *survey, const sudoku_field *field);

/* For each record with a sampled map of cages. */
void sudoku_seek_sums(sudoku_survey *survey, const sudoku_record *record, const sudoku_field *map);

/* Sets the part of each column; and then what a table's names and a trial say. */
void sudoku_find_rule_parts(sudoku_survey *survey);
void sudoku_find_rules(sudoku_survey *survey, sudoku_table *table);

/* What the source's name and heading say, and what a flag does. */
unsigned sudoku_meanings_around(const sudoku_survey *survey);
unsigned sudoku_meanings_of_flag(const sudoku_source *source, int column);
bool sudoku_is_raised(const sudoku_value *flag);

/* Before a row's cells are read: the side of its jigsaw, or 0. */
int sudoku_side_of_row(const sudoku_walk *walk);

/* After they are read. False if it was refused memory. */
bool sudoku_apply_rules(sudoku_walk *walk);

/* ---- Puzzles that we cannot judge (obstacles.c) ---- */

/* What one column shows. `beside` is the table in its records, or NULL. */
sudoku_obstacle sudoku_obstacle_in(sudoku_survey *survey, int index, const sudoku_table *beside);
void sudoku_note_stray_rules(sudoku_survey *survey);
bool sudoku_is_named_for_other_rules(sudoku_survey *survey, const sudoku_table *table);
bool sudoku_has_row_per_cell(const sudoku_survey *survey);

/* ---- Columns of a file that belong together by position (lists.c) ---- */

enum { OPENING_OF_A_FILE = 4096 };

/* Its first bytes, which may be in the buffer; or none at all, on failure (files.c). */
sudoku_string sudoku_opening_of(const sudoku_file *file, char buffer[OPENING_OF_A_FILE]);

enum { MOST_FOLLOWERS = 64 }; /* each takes a walk of its own through the file */

typedef struct {
    enum {
        IN_STEP,      /* each value joins the record of the leader's value in the same place */
        PUZZLE_FIRST, /* the leader's values take turns, and those that are no puzzle move here */
        PUZZLE_LAST,
        WHERE_ALIKE, /* as in a chat: the leader has other values, among which some puzzles are
                        answered */
    } kind;
    int leader, column;
} following;

/* Gives how many it has put into `found`. */
int sudoku_find_followers(sudoku_survey *survey, following found[MOST_FOLLOWERS]);

/* Whether the leader's two values are a puzzle and what belongs to it. SUDOKU_OK if so. */
sudoku_outcome sudoku_check_turn(const following *plan, const sudoku_field *first,
                                 const sudoku_field *second, sudoku_lender *lend);

#endif
