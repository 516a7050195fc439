/* The text around the grids of a line: split into fields, checked for damage, written as JSON. */
#include "core/read/line.h"

/* ---- Splitting ---- */

typedef enum { DELIMITED, JSON, MARKUP, BARE_ARRAY } line_syntax;

typedef struct {
    span text;
    uint32_t escape; /* a quote that is doubled in the text, a backslash, or 0 */
} field;

typedef struct field_walk field_walk;
struct field_walk {
    bool (*visit)(field_walk *walk, field next); /* false to stop */
    void *context;
    line_syntax syntax;
    uint32_t delimiter;
};

static bool separates_fields(uint32_t character) {
    return class_of(character) == DELIMITER || character == ':';
}

static uint32_t character_after(const find *first, span line) {
    line.at = first->text.end;
    take_while(&line, SPACE);
    return peek(line);
}

static uint32_t delimiter_beside(const find *first, span line) {
    const uint32_t after = character_after(first, line);
    if (class_of(after) != DELIMITER && separates_fields(first->before))
        return first->before;
    return separates_fields(after) ? after : ' ';
}

static line_syntax syntax_of(const text_line *line) {
    const find *first = &line->finds[0];
    span text = line->text;
    take_while(&text, SPACE);
    const uint32_t opening = peek(text);
    if (opening == '<' || first->before == '>' || character_after(first, line->text) == '<')
        return MARKUP;
    if (first->is_bare_array && (first->before == '=' || first->before == '(' ||
                                 (!first->before && line->text.end == first->text.end)))
        return BARE_ARRAY;
    const bool is_member = opening == '"' && first->before == ':';
    return is_member || (class_of(opening) & (OPENER | CLOSER)) ? JSON : DELIMITED;
}

/* Takes a string whose quotes are escaped by doubling, or else by a backslash. */
static bool take_quoted_field(span *text, bool backslashes, field *out) {
    span rest = *text;
    const uint32_t quote = take(&rest);
    if (quote != '"' && quote != '\'')
        return false;
    for (const span start = rest; !is_empty(rest) && rest.at - start.at < SUDOKU_MAX_GRID_BYTES;) {
        const uint8_t *end = rest.at;
        const uint32_t character = take(&rest);
        if (backslashes && character == '\\') {
            take(&rest);
        } else if (character == quote && (backslashes || !take_if(&rest, quote))) {
            *out = (field){up_to(start, end), backslashes ? '\\' : quote};
            *text = rest;
            return true;
        }
    }
    return false;
}

static field take_field(span *text, uint32_t delimiter, bool *may_be_quoted) {
    field next;
    take_while(text, SPACE);
    span rest = *text;
    if (*may_be_quoted && next_is(rest, QUOTE)) {
        if (take_quoted_field(&rest, false, &next)) {
            if (delimiter != ' ')
                take_while(&rest, SPACE);
            if (is_empty(rest) || peek(rest) == delimiter) {
                *text = rest;
                return next;
            }
        }
        *may_be_quoted = false; /* quotes mean nothing here, and looking again would be quadratic */
    }
    const span start = *text;
    while (!is_empty(*text) && peek(*text) != delimiter)
        take(text);
    return (field){sudoku_trim(up_to(start, text->at)), 0};
}

/* A piece that touches a grid belongs to the grid's own field, and counts only if it has text. */
static bool split_delimited(field_walk *walk, span text, bool follows_grid, bool precedes_grid) {
    bool may_be_quoted = true;
    for (bool more = true; more; follows_grid = false) {
        const field next = take_field(&text, walk->delimiter, &may_be_quoted);
        more = take_if(&text, walk->delimiter);
        const bool keeps_empty =
            walk->delimiter != ' ' && !follows_grid && (more || !precedes_grid);
        if ((keeps_empty || next.escape || !is_empty(next.text)) && !walk->visit(walk, next))
            return false;
    }
    return true;
}

/* The strings and bare words of JSON or XML, other than keys. */
static bool split_values(field_walk *walk, span text) {
    bool may_be_quoted = true;
    while (!is_empty(text)) {
        if (sudoku_take_string(&text, "<!--")) {
            while (!sudoku_take_string(&text, "-->") && take(&text) != END) {
            }
        }
        field next = {take_while(&text, WORD), 0};
        if (is_empty(next.text) && may_be_quoted && next_is(text, QUOTE))
            may_be_quoted = take_quoted_field(&text, true, &next);
        if (is_empty(next.text) && !next.escape) {
            take(&text);
            continue;
        }
        take_while(&text, SPACE);
        if (peek(text) != ':' && !walk->visit(walk, next))
            return false;
    }
    return true;
}

static bool split_gap(field_walk *walk, span gap, bool follows_grid, bool precedes_grid) {
    if (is_empty(gap))
        return true;
    /* Splitting at spaces would hide a grid that has them for blanks. */
    if (walk->delimiter == ' ' && size_of(gap) >= SUDOKU_CELLS &&
        !sudoku_contains(gap, ~(unsigned)(DIGIT | SPACE)) && sudoku_is_mostly_grid(gap))
        return walk->visit(walk, (field){gap, 0});
    return walk->syntax == DELIMITED ? split_delimited(walk, gap, follows_grid, precedes_grid)
                                     : split_values(walk, gap);
}

static void walk_fields(field_walk *walk, const text_line *line) {
    walk->syntax = syntax_of(line);
    walk->delimiter = delimiter_beside(&line->finds[0], line->text);
    span rest = line->text;
    span table_row = sudoku_trim(rest);
    if (walk->delimiter == '|' && sudoku_take_frame(&table_row))
        rest = table_row;

    finder search = start_finder(line->text);
    for (int64_t i = 0; i < line->find_count; i++) {
        find found = line->finds[i < 2 ? i : 0];
        if (line->find_count > 2 && !sudoku_next_find(&search, &found))
            return;
        if (!split_gap(walk, up_to(rest, found.text.at), i > 0, true))
            return;
        rest.at = found.text.end;
    }
    split_gap(walk, rest, true, false);
}

/* ---- Damage ---- */

typedef struct {
    sudoku_fault fault;
    int64_t loose_cells; /* in fields as wide as a cell, a triple or a row */
} inspection;

static bool inspect(field_walk *walk, field next) {
    inspection *found = walk->context;
    if (sudoku_is_mostly_grid(next.text)) {
        cell_list list;
        sudoku_read_cells(next.text, SUDOKU_CELLS, &list);
        found->fault = list.reading.fault;
        if (!found->fault.kind)
            found->fault.kind = SUDOKU_FAULT_TWO_GRIDS;
        return false;
    }
    int64_t width = 0;
    for (; width < 10 && next_is(next.text, CELL); width++)
        take(&next.text);
    if (is_empty(next.text) && (width <= 1 || width == 3 || width == 9))
        found->loose_cells += width ? width : 1;
    return true;
}

sudoku_fault sudoku_check_fields(const text_line *line) {
    inspection found = {{0}, 0};
    walk_fields(&(field_walk){.visit = inspect, .context = &found}, line);
    /* A grid that the line's own delimiter has cut up. Many grids may each have a small field. */
    if (found.fault.kind || found.loose_cells < 60 || line->find_count > 2)
        return found.fault;
    if (found.loose_cells == SUDOKU_CELLS)
        return (sudoku_fault){.kind = SUDOKU_FAULT_TWO_GRIDS};
    return count_fault(found.loose_cells, 0);
}

/* ---- JSON ---- */

static uint32_t take_as_written(span *text) {
    const decoded next = sudoku_decode(*text);
    text->at += next.size;
    return next.character & SUDOKU_BAD_BYTE ? 0xFFFD : next.character;
}

/* Copies what follows a backslash, if it is an escape in JSON too. */
static bool copy_escape(sudoku_text *text, span *rest) {
    static const char letters[] = "\"\\/bfnrtu";
    span escape = *rest, after = *rest;
    const uint32_t letter = is_empty(after) ? 0 : take_as_written(&after);
    bool valid = false;
    for (const char *each = letters; *each; each++)
        valid |= letter == (uint32_t)*each;
    for (int i = 0; i < 4 && letter == 'u' && valid; i++) {
        const uint32_t digit = is_empty(after) ? 0 : take_as_written(&after);
        valid = is_numeral(digit) || ((digit | 0x20) >= 'a' && (digit | 0x20) <= 'f');
    }
    if (!valid)
        return false;
    put_byte(text, '\\');
    while (escape.at < after.at)
        put_byte(text, (int)take(&escape));
    *rest = after;
    return true;
}

static void put_character(sudoku_text *text, uint32_t character) {
    if (character < ' ') {
        sudoku_put(text, "\\u");
        sudoku_put_hex(text, character, 4);
        return;
    }
    if (character == '"' || character == '\\')
        put_byte(text, '\\');
    sudoku_put_utf8(text, character);
}

/* Adds a string to the open array. False when it is full, which may cut the string short. */
static bool put_field(field_walk *walk, field next) {
    sudoku_text *text = walk->context;
    const size_t room = SUDOKU_MAX_FIELDS_BYTES - sizeof ",\"\\uFFFF\"]";
    if (text->length > room)
        return false;
    sudoku_put(text, text->length > 1 ? ",\"" : "\"");
    while (!is_empty(next.text) && text->length <= room) {
        const uint32_t character = take_as_written(&next.text);
        const bool escapes = next.escape && character == next.escape;
        if (escapes && character == '\\' && copy_escape(text, &next.text))
            continue;
        if (escapes && character != '\\')
            take(&next.text);
        put_character(text, character);
    }
    put_byte(text, '"');
    return true;
}

void sudoku_put_title(sudoku_text *text, span title) {
    put_byte(text, '[');
    if (!is_empty(title))
        put_field(&(field_walk){.context = text}, (field){title, 0});
    put_byte(text, ']');
}

void sudoku_put_fields(sudoku_text *text, const text_line *line, span title) {
    const line_syntax syntax = syntax_of(line);
    if (syntax == BARE_ARRAY) {
        sudoku_put_title(text, title);
        return;
    }
    put_byte(text, '[');
    if (syntax != MARKUP)
        walk_fields(&(field_walk){.visit = put_field, .context = text}, line);
    put_byte(text, ']');
}
