/* A record's other values as JSON: a list of strings, or an object under their names. */
#include "core/read/split/splitter.h"

enum { LONGEST_NUMBER = 15 }; /* in digits; a double holds no more, so a longer one stays text */

/* ---- Values ---- */

/* How many digits a JSON number has, or 0 if the text is none. */
static size_t digits_of_number(span text) {
    take_if(&text, '-');
    const bool starts_with_zero = peek(text) == '0';
    const size_t whole = sudoku_take_numerals(&text);
    const bool has_point = take_if(&text, '.');
    const size_t fraction = sudoku_take_numerals(&text);
    if (whole == 0 || (starts_with_zero && whole > 1) || (has_point && fraction == 0))
        return 0;
    if (take_if(&text, 'e') || take_if(&text, 'E')) {
        if (!take_if(&text, '+'))
            take_if(&text, '-');
        if (sudoku_take_numerals(&text) == 0)
            return 0;
    }
    return is_empty(text) ? whole + fraction : 0;
}

static bool is_ascii(span text) {
    while (!is_empty(text) && *text.at < 128)
        text.at++;
    return is_empty(text);
}

static void put_string(sudoku_text *text, span string, sudoku_escaping escapes) {
    sudoku_text copy;
    open_text(&copy, text->lend);
    for (written rest = {string, escapes}; escapes && !is_empty(rest.text) && !copy.failed;)
        sudoku_unescape_next(&rest, &copy);
    sudoku_put_json_string(text, escapes ? string_of_text(&copy) : string_in(string));
    text->failed |= copy.failed;
    close_text(&copy);
}

static void put_scalar(sudoku_text *text, span value, sudoku_form form, sudoku_escaping escapes,
                       sudoku_field_style style) {
    value = form == SUDOKU_UNTYPED ? sudoku_trim_white(value) : value;
    const size_t digits = style == SUDOKU_FIELDS_BY_NAME && form != SUDOKU_STRING && is_ascii(value)
                              ? digits_of_number(value)
                              : 0;
    const bool is_typed = style == SUDOKU_FIELDS_BY_NAME && form == SUDOKU_BARE;
    if (is_typed ? digits > 0 || spells(value, "true") || spells(value, "false")
                 : digits > 0 && digits <= LONGEST_NUMBER)
        sudoku_put_bytes(text, value.at, size_of(value));
    else if (is_typed && (sudoku_is_null_word(value) || sudoku_find_word(value, "infinity")))
        sudoku_put(text, "null");
    else
        put_string(text, value, escapes);
}

static void put_comma(sudoku_text *text) {
    if (!text->failed && !strchr("[{:", text->bytes[text->length - 1]))
        put_byte(text, ',');
}

/* ---- Nodes ---- */

static bool take_json_string(span *text, span *inside) {
    skip_white(text);
    if (is_empty(*text) || *text->at != '"')
        return false;
    for (inside->at = ++text->at; !is_empty(*text) && *text->at != '"';)
        text->at += *text->at == '\\' && size_of(*text) > 1 ? 2 : 1;
    inside->end = text->at;
    return take_if(text, '"');
}

static bool take_sign(span *text, uint32_t sign) {
    skip_white(text);
    return take_if(text, sign);
}

static bool copy_scalar(sudoku_text *text, span *json, sudoku_field_style style) {
    span value;
    skip_white(json);
    const bool is_string = peek(*json) == '"';
    if (is_string ? !take_json_string(json, &value) : is_empty(value = take_while(json, WORD)))
        return false;
    put_comma(text);
    put_scalar(text, value, is_string ? SUDOKU_STRING : SUDOKU_BARE,
               is_string ? SUDOKU_BACKSLASHES : SUDOKU_AS_WRITTEN, style);
    return true;
}

static bool copy_name(sudoku_text *text, span *json, bool keeps_it) {
    span name;
    if (!take_json_string(json, &name) || !take_sign(json, ':'))
        return false;
    if (keeps_it) {
        put_comma(text);
        put_string(text, name, SUDOKU_BACKSLASHES);
        put_byte(text, ':');
    }
    return true;
}

/* A list gets just the values. False if the text is no JSON. */
static bool copy_json(sudoku_text *text, span json, sudoku_field_style style) {
    const bool keeps_nodes = style == SUDOKU_FIELDS_BY_NAME;
    uint8_t closers[SUDOKU_MAX_DEPTH];
    int depth = 0;
    do {
        skip_white(&json);
        const uint32_t next = peek(json);
        const bool closes = depth > 0 && take_if(&json, closers[depth - 1]);
        if (!closes && depth > 0 && closers[depth - 1] == '}' &&
            !copy_name(text, &json, keeps_nodes))
            return false;
        if (closes) {
            sudoku_put_bytes(text, &closers[--depth], keeps_nodes);
        } else if (depth < SUDOKU_MAX_DEPTH && (take_sign(&json, '[') || take_sign(&json, '{'))) {
            closers[depth++] = (uint8_t)closer_of(json.at[-1]);
            if (keeps_nodes)
                put_comma(text);
            sudoku_put_bytes(text, json.at - 1, keeps_nodes);
            continue;
        } else if (next == END || !copy_scalar(text, &json, style)) {
            return false;
        }
        take_sign(&json, ',');
    } while (depth > 0 && !text->failed);
    return true;
}

/* ---- Records ---- */

/* The fields of the innermost node around all the grids; but one that only wraps a grid, under a
 * name for it, is no record. */
static sudoku_record home_of(const sudoku_record *record, int *depth) {
    sudoku_record home = *record;
    *depth = SUDOKU_MAX_DEPTH;
    for (int i = 0; i < home.count; i++)
        *depth = home.fields[i].depth < *depth ? home.fields[i].depth : *depth;
    for (;; ++*depth) {
        int holders = 0, last = 0, first = 0;
        for (int i = 0, after = 0; i < home.count; i++) {
            const sudoku_field *field = &home.fields[i];
            if (field->depth == *depth && (field->is_grid || field->has_grids)) {
                holders++;
                first = after;
                last = i;
            }
            after = field->depth == *depth ? i + 1 : after;
        }
        if (holders != 1 || !home.fields[last].has_grids ||
            (home.syntax != SUDOKU_IN_MARKUP && (home.fields[last].meanings & NAMES_A_GRID)))
            return home;
        home.line = home.fields[last].line;
        home.fields += first;
        home.count = last - first;
    }
}

int64_t sudoku_home_line(const sudoku_record *record) {
    return record->is_listed ? record->line : home_of(record, &(int){0}).line;
}

/* A node stands for the values in it, unless it has grids or is an element. */
static bool is_written(const sudoku_record *record, const sudoku_field *field) {
    if (field->is_grid || field->has_grids || record->syntax == SUDOKU_IN_MARKUP)
        return !field->is_grid && field->form != SUDOKU_NODE;
    int depth = field->depth;
    for (const sudoku_field *later = field + 1;
         later < record->fields + record->count && depth > record->fields[record->count - 1].depth;
         later++) {
        if (later->depth < depth && !later->has_grids)
            return false;
        depth = later->depth < depth ? later->depth : depth;
    }
    return true;
}

static void put_field(sudoku_text *text, const sudoku_field *field, sudoku_field_style style) {
    const span value = span_in(field->value.text);
    const size_t before = text->length;
    if (field->form == SUDOKU_NODE && copy_json(text, value, style))
        return;
    text->length = before;
    put_comma(text);
    put_scalar(text, value, field->form == SUDOKU_NODE ? SUDOKU_STRING : field->form,
               field->escapes, style);
}

void sudoku_write_fields(sudoku_text *text, const sudoku_record *record,
                         const sudoku_columns *columns, sudoku_field_style style) {
    const bool is_list = style == SUDOKU_FIELD_LIST;
    const sudoku_record home = record->is_listed ? *record : home_of(record, &(int){0});
    put_byte(text, is_list ? '[' : '{');
    for (int i = 0; i < home.count && !(is_list && home.syntax == SUDOKU_IN_MARKUP); i++) {
        const sudoku_field *field = &home.fields[i];
        sudoku_string name = field->name;
        if (!is_list && name.size == 0 && field->column != SUDOKU_NO_COLUMN)
            name = string_from(column_at(columns, field->column)->name);
        if (!is_written(&home, field) || (!is_list && name.size == 0))
            continue;
        if (!is_list) {
            const bool is_as_in_csv = field->form == SUDOKU_UNTYPED || field->form == SUDOKU_QUOTED;
            put_comma(text);
            put_string(text, span_in(name),
                       is_as_in_csv ? SUDOKU_DOUBLED_QUOTES : SUDOKU_BACKSLASHES);
            put_byte(text, ':');
        }
        put_field(text, field, style);
    }
    put_byte(text, is_list ? ']' : '}');
}
