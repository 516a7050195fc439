/* Splitting: a file to records of named values. It goes by the file's own structure, at no size in
 * particular, and never says which grid belongs to which. See splitter.h for how. */
#ifndef SUDOKU_SPLIT_H
#define SUDOKU_SPLIT_H

#include "core/read/label.h"
#include "core/read/names.h"

/* UTF-8 that can be read from any place, as often as need be. */
typedef struct {
    /* Gives `size` bytes from `offset` on, all of which exist. False on failure. */
    bool (*read)(void *context, int64_t offset, void *bytes, size_t size);
    void *context;
    int64_t size;
    const void *bytes; /* all of it, if that is at hand; then `read` is not called */
    size_t reach;      /* how far the splitter looks ahead; 0 but in tests */
} sudoku_file;

typedef struct {
    int64_t start, end;
} sudoku_range;

/* ---- Values ---- */

typedef struct {
    enum {
        SUDOKU_HOLDS_NULL,
        SUDOKU_HOLDS_NUMBER, /* only in a database: a file's numbers are its text */
        SUDOKU_HOLDS_TEXT,
        SUDOKU_HOLDS_NODE_PER_CELL,
    } type;
    sudoku_string text;
    double number;
} sudoku_value;

typedef enum {
    SUDOKU_AS_WRITTEN = 0, /* so that any other is true */
    SUDOKU_BACKSLASHES,    /* and the quotes and signs between joined strings */
    SUDOKU_BACKSLASHES_IN_APOSTROPHES,
    SUDOKU_DOUBLED_QUOTES,
    SUDOKU_DOUBLED_APOSTROPHES,
    SUDOKU_REFERENCES,          /* &lt; and &#10; */
    SUDOKU_REFERENCES_AND_TAGS, /* each tag stands for a line break */
} sudoku_escaping;

typedef enum {
    SUDOKU_UNTYPED, /* a field of a table, or the text of an element */
    SUDOKU_QUOTED,  /* such a field, between quotes */
    SUDOKU_STRING,
    SUDOKU_BARE, /* a number, true or null */
    SUDOKU_NODE, /* all that is between a pair of brackets or tags, and those */
} sudoku_form;

enum { SUDOKU_NO_COLUMN = -1 };

typedef struct {
    int column;
    sudoku_value value; /* as it is written */
    sudoku_escaping escapes;
    sudoku_string name; /* if it is not just its column's */
    int64_t line;
    sudoku_range place; /* in the file */
    sudoku_form form;
    int depth;      /* a node's own values come before it, and are deeper */
    int64_t items;  /* of a node that is a list */
    bool is_grid;   /* it may be one, by its looks or its name */
    bool has_grids; /* it is a node with such values */

    /* The splitter's own. */
    uint64_t key;
    unsigned meanings;
    sudoku_range name_place;
} sudoku_field;

/* The field's value without its escapes. It may point into `copy`, which fails if it is refused
 * memory. */
sudoku_value sudoku_unescape(const sudoku_field *field, sudoku_text *copy);

static inline sudoku_value value_of(const sudoku_field *field, sudoku_text *copy) {
    return field->escapes ? sudoku_unescape(field, copy) : field->value;
}

typedef enum {
    SUDOKU_IN_TEXT,  /* or in statements */
    SUDOKU_IN_LINES, /* a table's row, or an item of YAML or TOML */
    SUDOKU_IN_BRACKETS,
    SUDOKU_IN_MARKUP,
} sudoku_syntax;

/* As sudoku_rewrite, of the field as it is written, with its escapes. */
bool sudoku_rewrite_field(sudoku_text *text, const sudoku_label *assumed, const sudoku_field *field,
                          const sudoku_grid *grid);

typedef struct sudoku_record {
    sudoku_field *fields;
    int count;
    int64_t line;
    sudoku_range place;
    bool is_listed; /* it is one of many that are alike, so what it lacks is missing */
    sudoku_syntax syntax;
    const struct sudoku_record *next_part; /* one from elsewhere, whose field has joined this */
    bool may_repeat;    /* as it has repeated the one before; see sudoku_skip_repeats */
    int like;           /* the column in which its siblings have a grid, or SUDOKU_NO_COLUMN */
    sudoku_fault fault; /* then it has no fields: the file is broken here */
} sudoku_record;

/* ---- Columns ---- */

typedef struct {
    uint64_t key;
    char *name; /* may be empty */
    unsigned meanings;
    bool is_computed;
    bool is_unwritable; /* no one value could take a fix */
    const char *cause;  /* why a database cannot compute it, or NULL */
    bool is_mixed;      /* it gathers values of many names */
    bool holds_grids;   /* some of its values may be, so that all get a record */
    bool is_exploded;   /* it stands for the items of a list, though they are no grids */
    int like;           /* in place of values it stands for a kind of record; see `like` there */
} sudoku_column;

/* What a file's records can have, and what splitting it has taught. Zero it to begin. */
typedef struct {
    sudoku_list list;
    int *slots; /* a hash table of indexes, from 1 */
    size_t slot_count;
    uint64_t passed_over[64]; /* a set of hashed keys, which have had values that are no grid */
    uint64_t reply_stem;      /* a text under such a name is one value, whatever grids it has */
    int grid_count;
    bool has_code;        /* words that data would have quoted */
    bool has_variables;   /* and some of those are assigned to */
    bool has_stray_cages; /* they stand apart from its records, as in YAML or another table */
    bool has_learned;     /* something for which the file should be split again */
} sudoku_columns;

static inline sudoku_column *column_at(const sudoku_columns *all, int index) {
    return (sudoku_column *)all->list.items + index;
}

/* A hash of its letters, so that puzzle1 and puzzle2 are one name; 0 without any. */
uint64_t sudoku_stem_of(sudoku_string name);

int sudoku_find_column(const sudoku_columns *all, uint64_t key);

/* Its index, or SUDOKU_NO_COLUMN if it was refused memory. */
int sudoku_add_column(sudoku_columns *all, uint64_t key, sudoku_string name, unsigned meanings,
                      sudoku_lender *lend);

/* From now on, each item of the lists in this column is a record. Gives the column of those. */
int sudoku_explode_column(sudoku_columns *all, int index, sudoku_lender *lend);
void sudoku_close_columns(sudoku_columns *all, sudoku_lender *lend);

/* Names such as c0 to c80 or A1 to I9 spread one grid over many columns. How many names from the
 * first on make such a run; else 1. `name_at` has no bytes past the last. */
int sudoku_measure_run(sudoku_string (*name_at)(const void *context, int index),
                       const void *context, int first, int *checked_until);

/* ---- Splitting ---- */

typedef struct sudoku_splitter sudoku_splitter;

/* `columns` may be NULL. Plain text is first tried at the file's own label, else at `assumed`,
 * which may be NULL too. NULL if it was refused memory. */
sudoku_splitter *sudoku_open_splitter(const sudoku_file *file, sudoku_columns *columns,
                                      const sudoku_label *assumed, sudoku_lender *lend,
                                      const sudoku_stop *stop);
void sudoku_close_splitter(sudoku_splitter *s);

/* The record lasts until the next call. With SUDOKU_FAILED, memory was refused or the file could
 * not be read. */
sudoku_outcome sudoku_next_record(sudoku_splitter *s, sudoku_record **record);

/* Passes over the records that come next and differ from the latest only in their numerals, which
 * is then of no more use. Gives how many. */
int64_t sudoku_skip_repeats(sudoku_splitter *s, int64_t most);
int64_t sudoku_splitter_position(const sudoku_splitter *s);

/* ---- A record's other values, as JSON ---- */

typedef enum { SUDOKU_FIELD_LIST, SUDOKU_FIELDS_BY_NAME } sudoku_field_style;

/* Leaves out those for which `is_grid` is set, which the caller may correct first. */
void sudoku_write_fields(sudoku_text *text, const sudoku_record *record,
                         const sudoku_columns *columns, sudoku_field_style style);

/* The line on which the innermost node around all its grids begins. */
int64_t sudoku_home_line(const sudoku_record *record);

#endif
