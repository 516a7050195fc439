/* Containers: JSON, XML and tables, each taken apart by its own syntax into the same stream of
 * tokens. A node opens, has named values and other nodes, and closes. Grids are unknown here. */
#ifndef SUDOKU_READ_CONTAINER_H
#define SUDOKU_READ_CONTAINER_H

#include "core/read/characters.h"

/* ---- Text as it is written (escapes.c) ---- */

typedef enum {
    AS_WRITTEN,
    BACKSLASHES,
    DOUBLED_QUOTES,
    DOUBLED_APOSTROPHES,
    REFERENCES,          /* &lt; and &#10; */
    REFERENCES_AND_TAGS, /* each tag stands for a line break */
} escaping;

typedef struct {
    span text;
    escaping escapes;
} written;

/* Moves one byte, or what one escape stands for, from the front of `from` to the end of `to`. */
void sudoku_unescape_next(written *from, sudoku_text *to);

void sudoku_put_json_string(sudoku_text *text, written value);

/* How many digits a JSON number has, or 0 if the text is none. */
size_t sudoku_json_number_digits(span text);

/* ---- Tokens ---- */

typedef enum {
    TOKEN_END,
    TOKEN_BROKEN, /* the text is not of this syntax */
    TOKEN_TOO_DEEP,
    TOKEN_CLOSE,
    OPEN_OBJECT,
    OPEN_ARRAY,
    OPEN_ELEMENT,
    OPEN_ROW,
    VALUE_STRING,
    VALUE_BARE, /* a JSON number, true, false or null */
    VALUE_ATTRIBUTE,
    VALUE_TEXT, /* of an element; one with nothing else is this value alone, and no node */
    VALUE_FIELD,
} token_kind;

typedef struct {
    token_kind kind;
    written name, value; /* the value of a node is the place where it opens, or closes */
    int64_t line;
    bool is_quoted; /* for a field */
} token;

static inline bool ends_tokens(token_kind kind) {
    return kind < TOKEN_CLOSE;
}

static inline bool is_json_opener(int byte) {
    return byte == '[' || byte == '{';
}

static inline bool opens_node(token_kind kind) {
    return kind >= OPEN_OBJECT && kind <= OPEN_ROW;
}

static inline bool is_value(token_kind kind) {
    return kind >= VALUE_STRING;
}

enum { MOST_GROUPS = 2 }; /* a puzzle and its solution */

typedef struct {
    uint8_t delimiter;
    bool is_framed; /* as in Markdown */
    int64_t width;
    span header; /* may be empty */
    /* Runs of columns that are each one value. */
    int group_count, group_size;
    int64_t group_starts[MOST_GROUPS];
} table_layout;

typedef enum { JSON, XML, TABLE } syntax;

typedef struct {
    syntax syntax;
    pace *pace;
    span rest;
    int64_t line;
    int depth;
    bool after_value;  /* JSON: a comma or a closer must come */
    bool in_tag;       /* XML: attributes may come */
    written open_name; /* XML: of the element that the next text belongs to */
    const table_layout *layout;
    span names; /* table: what is left of the header */
    int64_t column;
    uint16_t open[SUDOKU_MAX_DEPTH]; /* what each open node must be closed by */
} tokenizer;

static inline void start_tokens(tokenizer *t, syntax kind, pace *p, span text, int64_t line) {
    memset(t, 0, offsetof(tokenizer, open));
    t->syntax = kind;
    t->pace = p;
    t->rest = text;
    t->line = line;
}

token_kind sudoku_next_json(tokenizer *t, token *out);
token_kind sudoku_next_xml(tokenizer *t, token *out);
token_kind sudoku_next_in_row(tokenizer *t, token *out);

static inline token_kind next_token(tokenizer *t, token *out) {
    enum { COST_OF_A_TOKEN = 8 }; /* in bytes walked, so that a run of tiny ones can be stopped */
    out->name = out->value = (written){{t->rest.at, t->rest.at}, AS_WRITTEN};
    if (!spend(t->pace, COST_OF_A_TOKEN))
        return out->kind = TOKEN_END;
    if (t->syntax == TABLE)
        return out->kind = sudoku_next_in_row(t, out);
    return out->kind = t->syntax == JSON ? sudoku_next_json(t, out) : sudoku_next_xml(t, out);
}

/* Passes over white space, and counts its lines. */
void sudoku_skip_white(tokenizer *t);

/* Closes the JSON array that has just opened, whose inside the caller has read by itself. */
void sudoku_leave_array(tokenizer *t, const uint8_t *end, int64_t breaks);

/* ---- Rows of a table (table.c) ---- */

typedef struct {
    span text; /* without its frame and its line break */
    int64_t fields, breaks;
    size_t longest_field;
} table_row;

/* Takes a row and its line break. Quoted fields may carry it over several lines. */
table_row sudoku_take_row(pace *p, const table_layout *layout, span *text);

/* Takes a field of such a row. `row->at` is NULL after the last. */
written sudoku_take_field(pace *p, uint8_t delimiter, span *row);

#endif
