/* The inside of a splitter. Three syntaxes feed one assembler:
 *
 *   lines.c    line by line: it hands grids to plain.h, tables to tables.h, and brackets to code.h
 *   code.h     JSON and source code: only strings, comments, brackets, names and numbers
 *   markup.c   XML
 *   nodes.h    what a pair of brackets is: a grid, a list of grids, a record, or part of one
 *   repeats.c  a line that is just like the one before
 *   records.c  fields wait here until their record is over: a name comes again, or its node closes
 *
 * A field's key is a hash that stands for its column. The file is seen through a window, so what
 * outlasts a step holds places in the file, and no pointers. */
#ifndef SUDOKU_SPLITTER_H
#define SUDOKU_SPLITTER_H

#include "core/read/census.h"
#include "core/read/split/split.h"
#include "core/read/value/text.h"

enum {
    MOST_IN_A_TUPLE = 4,    /* grids; with more, it is a list of them */
    MOST_FIELDS = 32767,    /* of a record, and columns of a file, as SQLite has at most */
    MOST_GRID_COLUMNS = 256 /* any more are gathered by what their names say */
};

/* What keys are made of, beside names. */
enum {
    PLAIN_KEY = 1,
    TITLE_KEY,
    ITEMS_KEY,
    KIND_KEY,
    MAP_KEY,
    NAME_KEY,
    PLACE_KEY,
    IN_LIST,
    IN_CODE
};

static inline uint64_t mix(uint64_t key, uint64_t part) {
    return scramble(key ^ scramble(part));
}

/* Of the first, second or a later grid of a line that has no names. */
static inline uint64_t plain_key(int ordinal) {
    return mix(PLAIN_KEY, (uint64_t)ordinal);
}

static inline bool is_blank_range(sudoku_range range) {
    return range.end <= range.start;
}

typedef struct {
    uint64_t stem;
    sudoku_range place;
    unsigned meanings;
} field_name;

/* How many cells, rows or objects a value adds to the array that it may be part of. */
typedef struct {
    int64_t cells, others;
    int64_t objects; /* that could each be a cell */
    int height;      /* 0 for a cell, 1 for a row, 2 for rows */
    bool is_large;   /* it has a figure that no 4x4 has */
    bool is_small_grid;
} shape_count;

typedef struct {
    /* Set by the syntax that opens it. */
    int64_t start, line;
    field_name name, callee;
    uint64_t closer;
    bool is_data;     /* and not a block of code, or the file itself */
    bool starts_line; /* at the left margin, as in JSON Lines */
    bool is_row;      /* of SQL's VALUES */

    uint64_t key, base, items_key; /* its own, that of its named values, and that of the others */
    sudoku_range label;            /* the name that its values go by, if they have none */
    unsigned meanings;
    size_t first, first_grid; /* of its fields that wait */
    int64_t named, items, position, item_line;
    int grids, sure_grids, small_grids, large_rows; /* that wait */
    shape_count count;
    int64_t digits, nulls, rows; /* among its named values */
    uint64_t last_key, last_row; /* of the latest node in it, and of its rows in XML */
    bool last_had_grids, has_long_text;
    bool is_list, has_records;
    bool has_code;    /* words that are neither names nor values */
    bool has_plain;   /* what waits is a grid of plain text, in case its solution follows */
    bool is_over;     /* its latest value began another record */
    bool cuts_listed; /* its records each have a dash or a header */

    /* The statement that code.c is in. */
    field_name word, assigned, row;
    bool has_value, is_statement;
} node;

typedef struct {
    uint64_t key;
    int column;
    int width; /* in fields: a grid may have one for each cell */
    sudoku_range name;
    unsigned meanings;
    bool is_slot; /* for a grid */
    bool is_cell; /* in the first row */
} table_place;

typedef struct {
    uint8_t delimiter; /* 0 while there is no table */
    bool is_framed;    /* as in Markdown */
    int64_t width;
    size_t id_size; /* of the first row's first field, if that has a digit and is no grid */
    int slot_count;
    sudoku_range header;
    sudoku_list places;
} table_layout;

typedef struct {
    size_t first;
    sudoku_record record;
} ready_record;

enum { NAMES_KEPT = 64, LONGEST_OUTLINE = 1024 };

struct sudoku_splitter {
    sudoku_file file;
    sudoku_columns *columns;
    sudoku_lender *lend;
    size_t reach;

    /* The window, and the place that has been reached. */
    uint8_t *buffer;
    size_t capacity;
    span held;
    int64_t held_start, at, line;
    int64_t end; /* of the file, or of the text within it that is being split as plain text */
    int64_t outer_at, outer_line; /* where to go on after that inner text; else 0 */
    int outer_depth;
    enum { AT_LINE_START, IN_LINE, IN_MARKUP } mode, outer_mode;
    bool failed, has_ended, has_had_grids;

    sudoku_list waiting, fields, ready;
    size_t given;
    sudoku_record lost_record; /* these two take what there is no memory for */
    sudoku_field lost_field;
    struct {
        uint64_t stem;
        unsigned meanings;
    } names[NAMES_KEPT];

    /* code.c and markup.c */
    int64_t line_start, no_comment_before, excess_depth;
    field_name table; /* after INSERT INTO */
    uint8_t previous; /* the last character that was no space */
    bool follows_into, in_tag;
    bool is_line_blank; /* so far */

    /* lines.c and tables.c */
    bool is_labelled; /* another size than 9x9 has been named, so no other is tried */
    bool heading_lasts, has_lone_header, is_reading;
    sudoku_label label;
    unsigned heading_meanings; /* what the latest title says of the grids under it */
    int dash_indent;
    bool follows_cages; /* the last member has that name, and its value is on further lines */
    sudoku_range title, heading;
    int64_t listed_start, last_cut; /* of the latest dash or header; and the latest record's end */
    int64_t reader_start, no_table_before;
    table_layout layout;

    /* repeats.c */
    size_t outline_size; /* of the latest record's line, or 0 */
    int64_t outline_lines;
    uint8_t outline[LONGEST_OUTLINE];
    int misses;

    int depth;

    /* These are large, and come last: sudoku_open_splitter clears all before the second node. */
    node nodes[SUDOKU_MAX_DEPTH + 1]; /* the first stands for the file */
    sudoku_text copy, spill;
    grammar g;
    text_reader reader, trial;
};

typedef sudoku_splitter splitter;

/* ---- The window (splitter.c) ---- */

void sudoku_move_window(splitter *s, size_t size);

/* So many bytes from here on, or all that are left. Earlier pointers are then of no use. */
static inline span look(splitter *s, size_t size) {
    size = (int64_t)size < s->end - s->at ? size : (size_t)(s->end - s->at);
    if (s->at < s->held_start || s->at - s->held_start + (int64_t)size > (int64_t)size_of(s->held))
        sudoku_move_window(s, size);
    return s->failed ? span_of("", 0) : span_of(s->held.at + (s->at - s->held_start), size);
}

/* For a search that ended at `end`: doubles the view, if it may go on past that. */
bool sudoku_look_further(splitter *s, span *view, const uint8_t *end);

static inline int64_t offset_of(const splitter *s, const uint8_t *at) {
    return s->held_start + (at - s->held.at);
}

static inline sudoku_range range_of(const splitter *s, span text) {
    return (sudoku_range){offset_of(s, text.at), offset_of(s, text.end)};
}

/* Moves on, and counts the lines that it passes. */
void sudoku_pass_to(splitter *s, const uint8_t *end);

/* It lasts until the next call. */
span sudoku_fetch(splitter *s, sudoku_range range);

/* ---- Records (records.c) ---- */

/* Of the nodes that are open. */
static inline node *innermost(splitter *s) {
    return &s->nodes[s->depth];
}

static inline sudoku_field *waiting_at(const splitter *s, size_t index) {
    return (sudoku_field *)s->waiting.items + index;
}

field_name sudoku_name_of(splitter *s, span text);

/* NULL if the file has had no such key. */
const sudoku_column *sudoku_known(const splitter *s, uint64_t key);

/* The key's column, which is added if need be. SUDOKU_NO_COLUMN where there can be none. */
int sudoku_column_for(splitter *s, uint64_t key, sudoku_range name, unsigned meanings);

/* Notes that the key has grids, or records like those in a column; or that it had a value
 * without. */
void sudoku_learn_key(splitter *s, uint64_t key, int column, int like);
void sudoku_pass_over(splitter *s, uint64_t key);

/* A record that is ready, and the fields for it. They are never NULL, but may be lost. */
sudoku_record *sudoku_begin_record(splitter *s, int64_t line, sudoku_range place);
void sudoku_give_field(splitter *s, const sudoku_field *field);
sudoku_record *sudoku_give_fault(splitter *s, int64_t line, sudoku_fault fault);

/* The two halves of giving a field: room for it, and then its column. */
static inline sudoku_field *add_field(splitter *s) {
    sudoku_field *added = s->failed ? NULL : add_to_list(&s->fields, sizeof *added, s->lend);
    s->failed |= !added;
    if (!added)
        return &s->lost_field;
    ((ready_record *)s->ready.items)[s->ready.count - 1].record.count++;
    return added;
}

void sudoku_seat_field(splitter *s, sudoku_field *field);

/* Makes a record of those that wait, from `first` to `end`. */
sudoku_record *sudoku_give_waiting(splitter *s, size_t first, size_t end);

void sudoku_hold_field(splitter *s, const sudoku_field *field);

/* Makes the fields from `first` on part of the open node's record, which is over if one of their
 * names has come before. Says whether that was so. */
bool sudoku_join_fields(splitter *s, size_t first);

/* Ends the open node's record, before the field `end`. */
void sudoku_cut_record(splitter *s, size_t end);

/* ---- Nodes (nodes.c) ---- */

/* Only the members that a syntax sets count. */
void sudoku_open_node(splitter *s, const node *opening);
void sudoku_close_node(splitter *s, int64_t end);

/* Closes those inside this depth, which the text has left open. If that has cost records, they get
 * this fault. */
void sudoku_abandon_nodes(splitter *s, int depth, sudoku_fault_kind fault);

/* `text` is in the window, and the name's stem is 0 for none. */
void sudoku_add_value(splitter *s, field_name its, span text, sudoku_form form,
                      sudoku_escaping escapes);

/* As sudoku_resemble, but with the help of the grammar, at the size that the file has had. */
sudoku_resemblance sudoku_looks_of(splitter *s, sudoku_string text);

/* Whether the open node's items may be counted, and not added one by one. */
bool sudoku_may_count_items(splitter *s);

/* ---- The syntaxes ---- */

void sudoku_split_line(splitter *s);
void sudoku_split_code(splitter *s);
void sudoku_split_markup(splitter *s);
bool sudoku_starts_markup(span text);

/* Adds a text of several lines, and goes on at `after`. One with many grids is split in its
 * turn. */
void sudoku_add_text(splitter *s, field_name its, span text, sudoku_form form,
                     sudoku_escaping escapes, const uint8_t *after);

/* A grid of plain text, or one with no name, under the latest title. */
void sudoku_add_plain(splitter *s, sudoku_field *field);

bool sudoku_is_code(span line);

/* An array may stand bare in a field, delimiters and all. Its closer; or the start, for none. */
const uint8_t *sudoku_after_brackets(span text);

/* Takes a row that has the table's width, packed grids, and no quotes or brackets. */
bool sudoku_take_bare_row(splitter *s, span view);

/* Takes the next line if it is a table's header or row. */
bool sudoku_take_table_line(splitter *s, span line, bool may_begin);

/* ---- Repeats (repeats.c) ---- */

/* Keeps the outline of the only ready record, if it has a line to itself. */
void sudoku_note_outline(splitter *s);

/* Makes that record the next line's, if the line has its outline. */
bool sudoku_repeat_record(splitter *s);

/* ---- Escapes (escapes.c) ---- */

typedef struct {
    span text;
    sudoku_escaping escapes;
} written;

/* Moves one byte, or what one escape stands for, from the front of `from` to the end of `to`. */
void sudoku_unescape_next(written *from, sudoku_text *to);

/* After a string's closing quote: takes all up to the next one's opening quote, and that. */
bool sudoku_take_joint(span *text, uint8_t quote, bool *has_sign);

#endif
