/* Records: the rules that turn a container's values into rows.
 *
 * Each grid, whole or damaged, is an item. So is a value that should be a puzzle and is none. Items
 * wait in a short queue until a node closes around them; if it holds just two, they may pair up,
 * and if one is damaged, so is the record. The same walk is made twice: first as a survey, to learn
 * which columns hold the puzzles. */
#ifndef SUDOKU_READ_RECORD_H
#define SUDOKU_READ_RECORD_H

#include "core/read/record/columns.h"
#include "core/read/record/values.h"

/* The node whose other values are an item's fields. */
typedef struct {
    span text; /* from its start on; empty for none */
    column_key key;
    bool is_tuple;
} record_home;

/* Leads from a trace back to the file. */
typedef struct {
    written source;
    const uint8_t *base; /* of the value without its escapes */
} value_origin;

typedef struct {
    record_home home;
    int64_t parent; /* the serial number of the node that it is a value of */
    column_key key, solution_key;
    bool is_named, says_solution;
    bool is_dropped; /* it has become part of another */
    bool is_lost;    /* it holds nothing of a grid, and is an item only for its column */
    bool is_in_prose;
    bool is_key; /* of a JSON member, whose value may be its solution */
    bool is_plain_row;
    value_origin origin;
    sudoku_record record;
} item;

typedef struct {
    token opening;
    int64_t serial;
    column_key key;
    record_home home;
    bool is_tuple;   /* its values are told apart by their places, as in a table's row */
    bool is_strict;  /* it is one of many records, so any text in the puzzle's place is a fault */
    bool is_element; /* it is one of a list, and so may be a record by itself */
    bool has_puzzle_column, has_blanks;
    bool has_suspect;        /* a value that might be a badly damaged grid */
    bool lacks_named_puzzle; /* a value that says puzzle is none */
    sudoku_fault reason;     /* for either of those */
    int64_t first_item;
    int64_t children, records;
    int64_t nodes, rows;                /* without a grid, that could each be a cell, or a row */
    uint64_t last_path, last_item_path; /* to see a column come twice in a row */
    uint64_t members[MEMBERS_KEPT];
} node;

static inline sudoku_fault reason_of(const node *n) {
    return n->reason.kind ? n->reason : fault_of(SUDOKU_FAULT_NO_GRID);
}

typedef struct {
    record_home home;
    column_key puzzle, solution; /* a column's name is its number, from 1; or 0 for none */
    bool is_known;
} plain_row;

enum {
    GRIDS_IN_A_PAIR = 2,
    QUEUE_SIZE = 16,
    /* A node with more grids is a list of records. A step may add a key's grid and a value's. */
    MOST_OPEN_ITEMS = QUEUE_SIZE - 2,
};

typedef struct {
    value_reader *value;
    column_set *columns;
    bool is_survey;
    bool columns_may_shift; /* a table's row, with no header or of another width */
    span row_names;
    plain_row plain;
    token_kind ending; /* once the tokens have ended */
    bool has_ended;
    sudoku_fault reason; /* the best, should there be no item at all */
    column_key reason_key;

    /* Items are numbered from the start. Those before `settled` can change no more. */
    int64_t given, settled, count;
    int64_t serials;
    int depth;
    bool in_value;
    token token;
    column_key key; /* of the value being read */
    tokenizer tokens;
    item queue[QUEUE_SIZE];
    node nodes[SUDOKU_MAX_DEPTH + 1]; /* the first stands for the file */
} assembler;

static inline item *item_at(assembler *a, int64_t number) {
    return &a->queue[number % QUEUE_SIZE];
}

static inline const column *find_namesake(assembler *a, const node *record, column_key key) {
    return sudoku_find_namesake(a->columns, key, sudoku_naming(record->opening.name.text));
}

/* ---- The walk (assemble.c) ---- */

void sudoku_start_assembler(assembler *a, value_reader *value, column_set *columns, bool is_survey);

/* Begins on the tokenizer, which the caller has started on a document, a line or a row. */
void sudoku_begin_tokens(assembler *a, bool is_one_of_many);

/* NULL when the tokens have ended, or else between two records once they are past `limit`. */
item *sudoku_next_item(assembler *a, const uint8_t *limit);

/* Ranks the columns. At the end of a piece some nodes are still open, and it learns from those. */
void sudoku_end_survey(assembler *a);

/* The key of the `index`th child of a node. */
column_key sudoku_key_of(column_key parent, bool is_tuple, int64_t index, const token *child);

/* ---- Lost puzzles (lost.c) ---- */

/* These two are about a child of the open node; see the members of `node` with the same names. */
bool sudoku_is_element(const assembler *a, column_key key, const column *known);
bool sudoku_is_strict(assembler *a, column_key key, const column *known);

/* Whether the value just read, or a node, has no grid where its like have one. */
bool sudoku_is_lost_value(assembler *a, const column *known, likeness like);
bool sudoku_is_lost_node(const node *closing, const column *known);
sudoku_fault sudoku_blame_node(assembler *a, const node *closing);

/* ---- When a node closes (pairs.c) ---- */

void sudoku_settle_node(assembler *a, const node *closing, const column *known);

/* Pairs them if the rules allow, and drops the solution. */
bool sudoku_pair_up(const grammar *g, item *first, item *second);

/* ---- A shortcut for tables (plain_rows.c) ---- */

/* Notes a row that has given just this item. */
void sudoku_learn_plain_row(assembler *a, const item *row);

/* Takes the next row, and makes its item, if it is like that one. */
bool sudoku_take_plain_row(assembler *a, const table_layout *layout, position *from);

/* ---- Fields (fields.c) ---- */

/* Each returns whether the record may have many rows, so that its fields are worth keeping. */
bool sudoku_write_item_fields(sudoku_text *text, assembler *a, const item *row,
                              sudoku_field_style style);
bool sudoku_write_text_fields(sudoku_text *text, const text_reader *reader);

/* ---- Files with a record on each line (lines.c, header.c) ---- */

typedef struct {
    bool is_table;   /* else JSON Lines */
    bool is_uniform; /* most of its lines are records */
    table_layout layout;
    const uint8_t *header_start, *first_record;
} line_format;

bool sudoku_find_json_lines(grammar *g, span source, line_format *format);
bool sudoku_find_table(value_reader *value, span source, line_format *format);

/* Whether a row is made of names, and not of values; and whether one `says` puzzle or solution. */
bool sudoku_is_header(grammar *g, const table_layout *layout, span row, bool *says);

/* A table of one column is read as plain text, but for the rows whose puzzle is empty or null. */
bool sudoku_has_lone_header(grammar *g, span source);
bool sudoku_take_empty_field(grammar *g, position *from);

typedef enum {
    OTHER_LINE,   /* for the reader of plain text */
    STRAY_LINE,   /* the same, but if that finds only a title, the line has lost its grid */
    SKIPPED_LINE, /* a header, or an empty row */
    RECORD_LINE,
    DAMAGED_LINE,
} line_role;

static inline bool is_left_to_plain_text(line_role role) {
    return role == OTHER_LINE || role == STRAY_LINE;
}

/* Judges the next line. Unless it is left to plain text, this takes it; for a record it begins the
 * assembler on it, and for a damaged one it gives the fault. */
line_role sudoku_take_record_line(assembler *a, const line_format *format, position *from,
                                  sudoku_fault *fault);

#endif
