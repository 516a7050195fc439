/* Columns: rows from any source -> which columns hold grids, in what formats and in which roles. A
 * file is a table here, so the same records give the same result whatever holds them.
 *
 *   survey.c      walks a source once, and keeps a sample of each column (survey.h)
 *   evidence.c    what one value says of its column; votes.c, which formats fit most
 *   choice.c      which columns hold grids
 *   tables.c      those that occur together make a table
 *   roles.c       which are puzzles, and what belongs to them, by comparisons.c
 *   variants.c    which columns, names and trials give the puzzles further rules
 *   obstacles.c   puzzles that we cannot judge
 *   files.c       a file as a source; lists.c finds its columns that belong together by position
 *   rows.c        walks a surveyed source, and reads its cells
 *   row_rules.c   puts a row's cells under its rules
 *   listing.c     the same rows, as one for each puzzle */
#ifndef SUDOKU_COLUMNS_H
#define SUDOKU_COLUMNS_H

#include "core/make/make.h"
#include "core/read/read.h"
#include "core/read/split/split.h"

/* ---- What a survey finds ---- */

typedef enum { SUDOKU_PUZZLE, SUDOKU_SOLUTION, SUDOKU_PROGRESS } sudoku_role;

typedef struct {
    sudoku_label label;
    bool is_own;       /* the values carry this label themselves */
    size_t usual_size; /* in bytes */
} sudoku_format;

/* How many rows have one size, one set of symbols, and rules of the same names. */
typedef struct {
    sudoku_label label;
    unsigned rules;
    int64_t rows;
} sudoku_tally;

enum { SUDOKU_MOST_FORMATS = 16, SUDOKU_MOST_TALLIES = 2 * SUDOKU_MOST_FORMATS };

/* A column that holds grids. */
typedef struct {
    int column;       /* in its source */
    const char *name; /* as findings give it */
    sudoku_role role;
    int puzzle;        /* the collection that it belongs to or copies, or SUDOKU_NO_COLUMN */
    unsigned meanings; /* of its name */
    bool is_mostly_full, has_fixes;
    unsigned passed_over; /* see sudoku_kinds_passed_over */
    int format_count;     /* at least one, and the commonest first */
    sudoku_format formats[SUDOKU_MOST_FORMATS];
    unsigned rules;      /* without data, a bit for each: its name or a trial says that they hold */
    bool has_only_rules; /* its maps or cages stand for puzzles that have no clues */
    int tally_count;     /* set by a walk that reads every cell; some may have no rows */
    sudoku_tally tallies[SUDOKU_MOST_TALLIES];
    int64_t values; /* that the survey saw, empty ones too */

    /* Of people's work, once it is judged. */
    int64_t answers, right_answers, unfinished_answers, absent_answers;
} sudoku_collection;

/* Why puzzles cannot be judged. */
typedef enum {
    SUDOKU_NO_OBSTACLE,
    SUDOKU_ROW_PER_CELL,
    SUDOKU_NODE_PER_CELL,
    SUDOKU_OTHER_RULES,
} sudoku_obstacle;

/* Collections that occur in the same records. A file may have many such tables. */
typedef struct {
    sudoku_collection *collections;
    int count;
    int64_t rows;
    sudoku_obstacle obstacle;
    int obstacle_column;
    bool is_listed; /* its records are alike, as rows are and a program's variables are not */
    bool has_rules; /* other than in its values' own labels */
    bool has_replies, has_named_roles, is_mostly_wrong;
    int64_t weighed_rows, faulty_rows; /* see sudoku_weigh_row */
} sudoku_table;

/* Only collections this near can belong together, so that time is linear in a table's width. */
enum { SUDOKU_NEAR = 32 };

#define EACH_NEAR(i, index, count)                                                                 \
    for (int i = (index) > SUDOKU_NEAR ? (index)-SUDOKU_NEAR : 0; /* NOLINT */                     \
         (i) < (count) && (i) <= (index) + SUDOKU_NEAR; (i)++)

/* ---- Sources ---- */

typedef enum { SUDOKU_SURVEYING, SUDOKU_NOTING, SUDOKU_JUDGING } sudoku_pass;

/* What the user has said. Members are NULL where nothing was. */
typedef struct {
    sudoku_solver solver;
    const sudoku_label *label;              /* of every value without one */
    const char *puzzle, *solution, *answer; /* names of columns */
    sudoku_string rules; /* as in a label, for every value without one; empty for none at all */

    /* Called every few thousand rows. `share` is how much of the pass is done, from 0 to 1, or is
     * negative if that is not known. */
    void (*on_progress)(void *context, sudoku_pass pass, const char *source, int64_t rows,
                        double share);
    void *context;
} sudoku_settings;

/* Which row. */
typedef struct {
    enum { SUDOKU_NO_ID, SUDOKU_WHOLE_ID, SUDOKU_REAL_ID, SUDOKU_TEXT_ID, SUDOKU_BYTES_ID } type;
    int64_t number;     /* or the bits of a real one */
    sudoku_string text; /* of any but a whole one */
    int64_t record;     /* from 1, where a file's records share their lines */
    bool lacks_key;     /* the row's key is NULL, and this is its rowid */
} sudoku_id;

typedef struct sudoku_source sudoku_source;
typedef struct sudoku_survey sudoku_survey;

typedef struct {
    /* These two give SUDOKU_NONE where there are no records to come, as when the source turns out
     * to be unreadable. After the survey, a record needs only the columns that are wanted. */
    sudoku_outcome (*begin)(sudoku_source *source, sudoku_pass pass);
    sudoku_outcome (*next)(sudoku_source *source, sudoku_record **record);
    void (*end)(sudoku_source *source);
    void (*close)(sudoku_source *source); /* it calls sudoku_close_source */

    /* Of the latest record; false if it was refused memory. NULL in a file, whose ids are lines. */
    bool (*identify)(sudoku_source *source, sudoku_id *id);

    /* Only a file has these. The first says whether its records have changed by what was seen. */
    bool (*rearrange)(sudoku_source *source, sudoku_survey *survey);
    double (*share)(const sudoku_source *source);
    int64_t (*skip_repeats)(sudoku_source *source, int64_t most); /* see sudoku_skip_repeats */
} sudoku_source_kind;

/* Where a column's values go. */
typedef enum {
    SUDOKU_NO_PART,
    SUDOKU_REGIONS,
    SUDOKU_CAGES,
    SUDOKU_SUMS,
    SUDOKU_RULE_NAMES, /* as in a column called type */
    SUDOKU_RULE_FLAGS, /* whether the rule in the column's name holds */
} sudoku_rule_part;

typedef struct {
    int table, collection; /* each may be SUDOKU_NO_COLUMN */
    sudoku_rule_part part; /* of its row's rules */
} sudoku_seat;

/* A table or a view of a database, or a file. */
struct sudoku_source {
    const sudoku_source_kind *kind;
    const sudoku_settings *settings;
    const char *name;       /* as findings give it */
    sudoku_string own_name; /* without its database, or its folder and ending */
    sudoku_columns columns;
    const char *cause; /* why it cannot be read, or NULL */
    bool is_damaged;   /* that is for its bytes */
    bool is_view, is_asked_for;
    int input; /* the number of its database or file */

    /* What the survey has found. */
    sudoku_table *tables;
    sudoku_collection *collections; /* of all those */
    sudoku_seat *seats;             /* by column */
    int table_count, collection_count, seat_count;
    int level_column, origin_column; /* the latter stands in for `name` */
    int64_t records;
    bool has_faults, shares_lines;
    bool opens_with_rules; /* a file's label has some, and its settings have those */

    /* The audit's. */
    struct sudoku_levels *levels; /* which several sources may share */
    size_t first_note;
};

static inline bool is_file(const sudoku_source *source) {
    return !source->kind->identify;
}

/* SUDOKU_OK if that went well. Whatever it gives, the source must be closed. */
sudoku_outcome sudoku_survey_source(sudoku_source *source);
void sudoku_close_source(sudoku_source *source);

/* The first column with this name in any case, or SUDOKU_NO_COLUMN. */
int sudoku_column_named(const sudoku_source *source, const char *name);

/* Where another source holds the puzzles, one that is named for saves has only games. */
void sudoku_take_for_saves(sudoku_table *found);

/* ---- Files ---- */

/* The file's bytes and the settings must outlive it. NULL if it was refused memory, or
 * could not be read. */
sudoku_source *sudoku_open_file(const sudoku_file *file, const char *name,
                                const sudoku_settings *settings);

const sudoku_file *sudoku_file_of(const sudoku_source *source);

/* For a file in which no column holds grids: why. False on failure. */
bool sudoku_blame_file(const sudoku_source *source, sudoku_reading *reading);

/* ---- Rows ---- */

typedef struct {
    const sudoku_field *field; /* NULL if the record has none */
    sudoku_value value;
    bool is_empty;
    const sudoku_label *assumed; /* for sudoku_read_as and sudoku_rewrite */
    const sudoku_format *format; /* by which it was read, or came closest to */
    sudoku_reading reading;
    sudoku_offer offer;      /* of a reply, whose reading is that of its answer */
    sudoku_label by_rules;   /* what is assumed, where its row's rules have named the size */
    sudoku_rules *own_rules; /* room for them */

    /* The audit's. */
    sudoku_status foreseen, status; /* the first is SUDOKU_NO_VERDICT, unless it was solved ahead */
    bool may_repeat;
    unsigned finding;
    bool has_proved_typo; /* a puzzle that is unique with one digit of its stored solution */
} sudoku_cell;

static inline bool holds_a_grid(const sudoku_cell *cell) {
    return cell && !cell->is_empty && !cell->reading.fault.kind;
}

/* With the symbols that the user sees in the cell. */
static inline sudoku_label label_of(const sudoku_cell *cell) {
    sudoku_label own;
    if (sudoku_find_label(cell->value.text.bytes, cell->value.text.size, &own))
        return own;
    own = cell->assumed ? *cell->assumed : (sudoku_label){0};
    own.shape = cell->reading.grid.shape;
    return own;
}

static inline bool is_comparable(const sudoku_cell *one, const sudoku_cell *other) {
    return holds_a_grid(one) && holds_a_grid(other) &&
           could_be_same_size(one->reading.grid.shape, other->reading.grid.shape);
}

/* A cell for each collection of a table. Where a file is broken, there is only a record. */
typedef struct {
    sudoku_record *record;
    sudoku_table *table;
    const sudoku_collection *collections;
    sudoku_cell *cells;
    int count;
    bool has_variants; /* some of its cells may have rules */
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

/* And not a copy of another column's. */
static inline bool holds_main_puzzles(const sudoku_collection *collection) {
    return collection->role == SUDOKU_PUZZLE && collection->puzzle == SUDOKU_NO_COLUMN;
}

static inline bool holds_replies(const sudoku_collection *collection) {
    return collection->meanings & NAMES_REPLIES;
}

/* Whether the cell is empty, and the record should have a puzzle there. */
bool sudoku_is_missing(const sudoku_row *row, int index);

/* Zero it to begin. */
typedef struct {
    sudoku_source *source;
    sudoku_pass pass;
    int64_t records;
    sudoku_row row;
    sudoku_text *copies; /* of each cell's value, if that has escapes */
    int capacity;
} sudoku_walk;

/* SUDOKU_NONE if the source has no rows to walk. While noting, only a row's puzzles are read, until
 * the rest is asked for. */
sudoku_outcome sudoku_begin_walk(sudoku_walk *walk, sudoku_source *source, sudoku_pass pass);
sudoku_outcome sudoku_next_row(sudoku_walk *walk);
bool sudoku_read_rest_of_row(sudoku_walk *walk);
void sudoku_end_walk(sudoku_walk *walk);

/* Sets the tallies of each collection, with a walk if need be. SUDOKU_OK unless that gave up. */
sudoku_outcome sudoku_count_rows(sudoku_source *source);

/* The row's text in any column, which may point into `copy`. It has no bytes if there is none. */
sudoku_string sudoku_text_in_row(const sudoku_row *row, int column, sudoku_text *copy);

/* Whether one could be a game or the solution of the other. They are of one size. */
bool sudoku_are_alike(const sudoku_grid *one, const sudoku_grid *other);

/* A sample reads the first `in_full` of some things, every second of as many again, and so on. How
 * many the one that has `seen` before it stands for; 0 if the draw passes it over. */
static inline int64_t sudoku_weight_in_sample(uint64_t seen, uint64_t in_full, uint64_t draw) {
    const uint64_t weight = 1ULL << (63 - __builtin_clzll(seen / in_full + 1));
    return scramble(draw) & (weight - 1) ? 0 : (int64_t)weight;
}

/* ---- A file's grids, one by one ---- */

typedef struct {
    int64_t line;
    const sudoku_reading *reading; /* a grid, or why the record is none */
    const sudoku_grid *solution;   /* or NULL */
    sudoku_string damaged;         /* the text that could not be read, if there is any */

    /* The rest is listing.c's. */
    sudoku_settings settings;
    sudoku_label label;
    sudoku_walk walk;
    sudoku_source *source;
    int next_cell;
    bool has_given;
    sudoku_reading failure;
} sudoku_listing;

/* The size is that of the file's label, or else 9x9. Whatever it gives, it must be closed. */
sudoku_outcome sudoku_open_listing(sudoku_listing *listing, const sudoku_file *file,
                                   const sudoku_solver *solver);
sudoku_outcome sudoku_next_listed(sudoku_listing *listing);
void sudoku_close_listing(sudoku_listing *listing);

void sudoku_write_listed_fields(sudoku_text *text, sudoku_listing *listing,
                                sudoku_field_style style);

#endif
