/* A record's other values as JSON: a list of strings, or an object under their names. */
#include "core/read/record/record.h"

enum {
    LONGEST_NUMBER = 15,   /* in digits; a double holds no more, so a longer one stays text */
    LONG_RECORD = 4 << 10, /* in bytes: too long to walk again for each of its rows */
};

static void put_listed(sudoku_text *text, written value) {
    if (text->length > 1)
        put_byte(text, ',');
    sudoku_put_json_string(text, value);
}

/* ---- Plain text ---- */

static escaping escaping_of(uint32_t escape) {
    switch (escape) {
    case '\\': return BACKSLASHES;
    case '"': return DOUBLED_QUOTES;
    case '\'': return DOUBLED_APOSTROPHES;
    default: return AS_WRITTEN;
    }
}

bool sudoku_write_text_fields(sudoku_text *text, const text_reader *reader) {
    put_byte(text, '[');
    bool has_title = reader->record_from == FROM_BLOCK;
    if (reader->record_from == FROM_LINE) {
        field_walk walk = sudoku_walk_fields(reader->g, &reader->line);
        has_title = walk.syntax == BARE_ARRAY;
        field next;
        while (!has_title && walk.syntax != MARKUP && sudoku_next_field(&walk, &next))
            put_listed(text, (written){next.text, escaping_of(next.escape)});
    }
    if (has_title && !is_empty(reader->title))
        put_listed(text, (written){reader->title, AS_WRITTEN});
    put_byte(text, ']');
    return reader->record_from == FROM_LINE && reader->line.find_count > GRIDS_IN_A_PAIR;
}

/* ---- Containers ---- */

typedef struct {
    size_t length; /* of the output when it opened */
    int64_t grids, children;
    column_key key;
    token_kind kind;
    bool is_tuple;
} open_child;

typedef struct {
    assembler *a;
    sudoku_text *text;
    sudoku_field_style style;
    bool keeps_nested; /* nodes with grids are parts of this record, and not other records */
    int64_t grids;
    int depth;
    size_t member_start;
    bool is_nameless; /* the member being written */
    open_child nodes[SUDOKU_MAX_DEPTH + 1];
} field_writer;

/* A field of a table has no padding, and may be between apostrophes. */
static written without_padding(const token *found) {
    written value = found->value;
    if (found->kind != VALUE_FIELD && found->kind != VALUE_TEXT)
        return value;
    const bool was_quoted = found->kind == VALUE_FIELD && found->is_quoted;
    value.text = was_quoted ? value.text : sudoku_trim_white(value.text);
    span inside = value.text;
    if (found->kind == VALUE_FIELD && !was_quoted && take_if(&inside, '\'') &&
        sudoku_take_last_if(&inside, '\''))
        return (written){inside, DOUBLED_APOSTROPHES};
    return value;
}

static void put_typed(sudoku_text *text, const token *found) {
    const written value = without_padding(found);
    const span bytes = value.text;
    const size_t digits = sudoku_json_number_digits(bytes);
    const bool is_bare = found->kind == VALUE_BARE;
    if (is_bare ? digits > 0 || spells(bytes, "true") || spells(bytes, "false")
                : found->kind != VALUE_STRING && digits > 0 && digits <= LONGEST_NUMBER)
        sudoku_put_bytes(text, bytes.at, size_of(bytes));
    else if (is_bare && !is_numeral(peek(bytes)))
        sudoku_put(text, "null");
    else
        sudoku_put_json_string(text, value);
}

/* In XML every value is a member. In JSON a node is one, with all that is in it. */
static bool is_member_level(const field_writer *w) {
    return w->depth == 0 || w->a->tokens.syntax == XML;
}

static bool has_just_opened(const sudoku_text *text) {
    return text->length > 0 && is_json_opener(text->bytes[text->length - 1]);
}

static written name_of(const token *found) {
    const span name = found->name.text;
    return (written){found->kind == VALUE_FIELD ? sudoku_trim_white(name) : name,
                     found->name.escapes};
}

static void begin_named(field_writer *w, const token *found) {
    sudoku_text *text = w->text;
    if (is_member_level(w)) {
        w->member_start = text->length;
        w->is_nameless = is_empty(name_of(found).text);
    }
    if (!has_just_opened(text))
        put_byte(text, ',');
    if (is_member_level(w) || w->nodes[w->depth].kind == OPEN_OBJECT) {
        sudoku_put_json_string(text, name_of(found));
        put_byte(text, ':');
    }
}

static void end_named(field_writer *w) {
    if (is_member_level(w) && w->is_nameless)
        w->text->length = w->member_start;
}

static void put_value(field_writer *w, const token *found) {
    if (w->style == SUDOKU_FIELD_LIST) {
        put_listed(w->text, without_padding(found));
    } else {
        begin_named(w, found);
        put_typed(w->text, found);
        end_named(w);
    }
}

static bool shows_nodes(const field_writer *w) {
    return w->style == SUDOKU_FIELDS_BY_NAME && w->a->tokens.syntax == JSON;
}

static void open_child_node(field_writer *w, const token *found, column_key key) {
    const bool is_tuple = found->kind == OPEN_ARRAY && w->nodes[w->depth].kind == OPEN_ARRAY;
    const open_child child = {w->text->length, w->grids, 0, key, found->kind, is_tuple};
    if (shows_nodes(w)) {
        begin_named(w, found);
        put_byte(w->text, found->kind == OPEN_ARRAY ? '[' : '{');
    }
    w->nodes[++w->depth] = child;
}

static void close_child_node(field_writer *w) {
    const open_child *child = &w->nodes[w->depth];
    sudoku_text *text = w->text;
    const bool is_dropped = w->grids > child->grids && (!w->keeps_nested || has_just_opened(text));
    if (shows_nodes(w))
        put_byte(text, child->kind == OPEN_ARRAY ? ']' : '}');
    w->depth--;
    if (is_dropped)
        text->length = child->length;
    else if (shows_nodes(w))
        end_named(w);
}

/* Whether the value is one of the record's grids, or the puzzle that it has lost. */
static bool is_grid(value_reader *value, const token *found, const column *known, bool is_error) {
    if (sudoku_next_in_value(value))
        return true;
    if (!is_error || (known && known->holds_puzzles))
        return is_error && known->has_values;
    const likeness like = sudoku_likeness_of_value(value);
    if (sudoku_naming(found->name.text) == SAYS_PUZZLE)
        return like == NOTHING || like >= MANY_CELLS;
    return known && like >= MANY_CELLS;
}

/* Whether it is a gap in a list of grids, and so a record of its own. */
static bool is_gap(assembler *a, const value_reader *value, const column *known) {
    const column *list = known ? find_column(a->columns, known->key.parent) : NULL;
    return list && list->is_list && known->has_values && known->holds_puzzles &&
           (known->key.name == 0 || known->repeats) &&
           sudoku_likeness_of_value(value) != OTHER_TEXT;
}

/* Returns how many bytes the record has. */
static size_t walk(field_writer *w, const item *row, value_reader *value) {
    assembler *a = w->a;
    tokenizer tokens;
    token found;
    start_tokens(&tokens, a->tokens.syntax, a->tokens.pace, row->home.text, 1);
    tokens.layout = a->tokens.layout;
    tokens.names = a->row_names;
    w->nodes[0] = (open_child){.key = row->home.key, .kind = next_token(&tokens, &found)};
    w->nodes[0].is_tuple = row->home.is_tuple;
    while (!ends_tokens(next_token(&tokens, &found)) && tokens.depth > 0) {
        if (found.kind == TOKEN_CLOSE) {
            close_child_node(w);
            continue;
        }
        open_child *parent = &w->nodes[w->depth];
        const column_key key =
            sudoku_key_of(parent->key, parent->is_tuple, parent->children++, &found);
        const column *known = find_column(a->columns, key.path);
        const span rest = tokens.rest;
        const bool is_one_value =
            sudoku_open_value(value, &tokens, &found, known && known->has_values);
        if (is_one_value && (is_grid(value, &found, known, row->record.reading.fault.kind) ||
                             is_gap(a, value, known))) {
            w->grids++;
        } else if (is_value(found.kind)) {
            put_value(w, &found);
        } else {
            tokens.rest = rest; /* an array of other numbers is listed like any other */
            tokens.depth += is_one_value;
            tokens.after_value = false;
            open_child_node(w, &found, key);
        }
    }
    return size_of(up_to(row->home.text, tokens.rest.at ? tokens.rest.at : row->home.text.end));
}

static void list_plain_row(sudoku_text *text, const assembler *a, const item *row) {
    put_byte(text, '[');
    span rest = row->home.text;
    for (uint64_t name = 1; rest.at; name++) {
        if (name == row->key.name || name == row->solution_key.name) {
            rest.at = size_of(rest) > (size_t)a->value->g->cells ? rest.at + a->value->g->cells + 1
                                                                 : NULL;
            continue;
        }
        const token found = {
            .kind = VALUE_FIELD,
            .value = sudoku_take_field(a->tokens.pace, a->tokens.layout->delimiter, &rest)};
        put_listed(text, without_padding(&found));
    }
    put_byte(text, ']');
}

bool sudoku_write_item_fields(sudoku_text *text, assembler *a, const item *row,
                              sudoku_field_style style) {
    const bool is_list = style == SUDOKU_FIELD_LIST;
    if (is_empty(row->home.text) || (is_list && a->tokens.syntax == XML)) {
        sudoku_put(text, is_list ? "[]" : "{}");
        return false;
    }
    if (is_list && row->is_plain_row) {
        list_plain_row(text, a, row);
        return false;
    }
    value_reader value; /* the assembler's may be half way through one */
    field_writer w;
    memset(&w, 0, offsetof(field_writer, nodes));
    w.a = a;
    w.text = text;
    w.style = style;
    w.keeps_nested = row->record.has_solution;
    value.g = a->value->g;
    open_text(&value.copy, text->lend);
    put_byte(text, is_list ? '[' : '{');
    const size_t size = walk(&w, row, &value);
    text->failed |= value.copy.failed;
    put_byte(text, is_list ? ']' : '}');
    close_text(&value.copy);
    return w.grids > GRIDS_IN_A_PAIR || size > LONG_RECORD;
}
