/* The text around the grids of a line of plain text: split into fields, and checked for damage. */
#include "core/read/value/line.h"

#include "core/read/value/names.h"

/* How far before a grid its key is looked for. Keys are short, and a line may be huge. */
enum { LONGEST_KEY = 128 };

/* ---- How the line is written ---- */

static bool separates_fields(uint32_t character) {
    return class_of(character) == DELIMITER || character == ':';
}

static uint32_t character_after(const find *first, span line) {
    line = clipped((span){first->text.end, line.end}, SUDOKU_MAX_GRID_BYTES);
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
    const uint32_t opening = peek(sudoku_trim(clipped(line->text, SUDOKU_MAX_GRID_BYTES)));
    if (opening == '<' || first->before == '>' || character_after(first, line->text) == '<')
        return MARKUP;
    if (first->is_bare_array && (first->before == '=' || first->before == '(' ||
                                 (!first->before && line->text.end == first->text.end)))
        return BARE_ARRAY;
    const bool is_member = opening == '"' && first->before == ':';
    return is_member || (class_of(opening) & (OPENER | CLOSER)) ? KEYED : DELIMITED;
}

/* ---- Fields ---- */

/* Takes a string whose quotes are escaped by doubling, or else by a backslash. */
static bool take_quoted_field(pace *p, span *text, bool backslashes, field *out) {
    span rest = *text;
    const uint32_t quote = take(&rest);
    if (quote != '"' && quote != '\'')
        return false;
    for (const span start = rest; !is_empty(rest) && spend(p, 1);) {
        const uint8_t *end = rest.at;
        const uint32_t character = take(&rest);
        if (backslashes && character == '\\') {
            take(&rest);
        } else if (character == quote && (backslashes || !take_if(&rest, quote))) {
            *out = (field){.text = up_to(start, end), .escape = backslashes ? '\\' : quote};
            text->at = rest.at;
            return true;
        }
    }
    return false;
}

static field take_delimited(field_walk *walk) {
    pace *p = &walk->g->pace;
    span *text = &walk->gap;
    sudoku_take_all(p, text, SPACE);
    span rest = *text;
    field next;
    if (walk->may_be_quoted && next_is(rest, QUOTE)) {
        if (take_quoted_field(p, &rest, false, &next)) {
            if (walk->delimiter != ' ')
                sudoku_take_all(p, &rest, SPACE);
            if (is_empty(rest) || peek(rest) == walk->delimiter) {
                *text = rest;
                return next;
            }
        }
        walk->may_be_quoted = false; /* they mean nothing here, and to look again is quadratic */
    }
    const span start = *text;
    while (!is_empty(*text) && peek(*text) != walk->delimiter && spend(p, 1))
        take(text);
    return (field){.text = sudoku_trim(up_to(start, text->at))};
}

/* A piece that touches a grid belongs to the grid's own field, and counts only if it has text. */
static bool next_delimited(field_walk *walk, field *out) {
    *out = take_delimited(walk);
    walk->in_gap = take_if(&walk->gap, walk->delimiter);
    const bool precedes_grid = !walk->in_gap && walk->grids_passed <= walk->line->find_count;
    const bool keeps_empty = walk->delimiter != ' ' && !walk->follows_grid && !precedes_grid;
    walk->follows_grid = false;
    return keeps_empty || out->escape || !is_empty(out->text);
}

/* The strings and bare words of a dict or of markup, other than keys. */
static bool next_value(field_walk *walk, field *out) {
    pace *p = &walk->g->pace;
    span *text = &walk->gap;
    if (take_string(text, "<!--"))
        sudoku_take_through(p, text, "-->");
    *out = (field){.text = sudoku_take_all(p, text, WORD)};
    if (is_empty(out->text) && walk->may_be_quoted && next_is(*text, QUOTE))
        walk->may_be_quoted = take_quoted_field(p, text, true, out);
    bool is_value = !is_empty(out->text) || out->escape;
    if (is_value)
        sudoku_take_all(p, text, SPACE);
    else
        take(text);
    if (is_value && peek(*text) == ':') {
        walk->key = out->text;
        is_value = false;
    }
    out->key = walk->key;
    walk->in_gap = !is_empty(*text);
    return is_value;
}

static void enter_next_gap(field_walk *walk) {
    const text_line *line = walk->line;
    walk->follows_grid = walk->grids_passed > 0;
    walk->may_be_quoted = true;
    walk->gap = walk->rest;
    if (walk->grids_passed++ < line->find_count) {
        find later;
        const bool is_kept = line->find_count <= 2 || !sudoku_next_find(&walk->grids, &later);
        const span grid = is_kept ? line->finds[walk->grids_passed > 1].text : later.text;
        walk->gap.end = grid.at;
        walk->rest.at = grid.end;
    }
    walk->in_gap = !is_empty(walk->gap);
}

field_walk sudoku_walk_fields(grammar *g, const text_line *line) {
    field_walk walk = {.g = g,
                       .line = line,
                       .syntax = syntax_of(line),
                       .delimiter = delimiter_beside(&line->finds[0], line->text),
                       .grids = start_finder(g, line->text),
                       .rest = line->text};
    if (walk.delimiter == '|' && size_of(walk.rest) <= SUDOKU_MAX_VALUE_BYTES) {
        span table_row = sudoku_trim(walk.rest);
        walk.rest = sudoku_take_frame(&table_row) ? table_row : walk.rest;
    }
    return walk;
}

/* Splitting at spaces would hide a grid that has them for blanks. */
static bool is_grid_with_spaces(const field_walk *walk) {
    const span gap = clipped(walk->gap, SUDOKU_MAX_GRID_BYTES);
    return walk->delimiter == ' ' && size_of(gap) >= (size_t)walk->g->cells &&
           !contains(gap, ~(unsigned)(DIGIT | SPACE)) && sudoku_is_mostly_grid(walk->g, gap);
}

bool sudoku_next_field(field_walk *walk, field *out) {
    while (spend(&walk->g->pace, 4)) {
        if (walk->in_gap) {
            if (walk->syntax == DELIMITED ? next_delimited(walk, out) : next_value(walk, out))
                return true;
            continue;
        }
        if (walk->grids_passed > walk->line->find_count)
            return false;
        enter_next_gap(walk);
        if (walk->in_gap && is_grid_with_spaces(walk)) {
            walk->in_gap = false;
            *out = (field){.text = walk->gap};
            return true;
        }
    }
    return false;
}

/* ---- Damage ---- */

/* The cells of a field that is as wide as a cell, a square or a row. */
static int count_loose_cells(const grammar *g, span text) {
    int width = 0;
    for (; width <= g->side && digit_of(g, peek(text)) != NO_CELL; width++)
        take(&text);
    if (!is_empty(text) || (width > 1 && width != g->width && width != g->side))
        return 0;
    return width ? width : 1;
}

static bool is_stump(const grammar *g, span text, bool lacks_a_grid) {
    if (size_of(text) < (size_t)g->side || sudoku_likeness(g, text) != MANY_CELLS)
        return false;
    return lacks_a_grid || sudoku_find_word(text, ".."); /* which no id or number has */
}

sudoku_fault sudoku_check_fields(grammar *g, const text_line *line, bool lacks_a_grid) {
    field_walk walk = sudoku_walk_fields(g, line);
    int64_t loose_cells = 0;
    bool lost_its_puzzle = false, has_solution = false;
    for (field next; sudoku_next_field(&walk, &next);) {
        next.text = clipped(next.text, SUDOKU_MAX_GRID_BYTES);
        if (sudoku_is_mostly_grid(g, next.text) || is_stump(g, next.text, lacks_a_grid))
            return sudoku_blame_value(g, next.text);
        loose_cells += count_loose_cells(g, next.text);
        if (!is_empty(next.key) && line->find_count == 1 &&
            sudoku_naming(next.key) == SAYS_PUZZLE) {
            const likeness like = sudoku_likeness(g, next.text);
            lost_its_puzzle |= like == NOTHING || like == MANY_CELLS;
        }
    }
    if (lost_its_puzzle) {
        span key = up_to(line->text, line->finds[0].text.at);
        key.at = size_of(key) > LONGEST_KEY ? key.end - LONGEST_KEY : key.at;
        for (span rest = key; !is_empty(rest);)
            key.at = take(&rest) == ',' ? rest.at : key.at;
        has_solution = sudoku_naming(key) == SAYS_SOLUTION;
    }
    if (has_solution)
        return fault_of(SUDOKU_FAULT_NO_GRID);
    /* Many grids may each have a small field. */
    if (!sudoku_is_cut_up_grid(g, loose_cells) || line->find_count > 2)
        return (sudoku_fault){0};
    return loose_cells == g->cells ? fault_of(SUDOKU_FAULT_TWO_GRIDS) : count_fault(loose_cells, 0);
}
