/* The fields of a line, by RFC 4180 or parted by spaces or colons; and what a row is made of. */
#include "core/read/split/tables.h"

enum { WIDEST_HEADING = 1024 };

row_walk sudoku_walk_row(splitter *s, span view, uint8_t delimiter) {
    pace *p = &s->g.pace;
    span rest = view;
    span line = sudoku_take_line(p, &rest);
    const bool may_be_framed =
        delimiter == '|' && (s->layout.delimiter != '|' || s->layout.is_framed);
    const bool is_framed =
        may_be_framed && peek(sudoku_trim(line)) == '|' && sudoku_trim(line).end[-1] == '|';
    if (is_framed) {
        line = sudoku_trim(line);
        line.at++;
        sudoku_take_last_if(&line, '|');
    }
    line = delimiter == ' ' ? sudoku_trim_white(sudoku_without_comment(line)) : line;
    return (row_walk){{line.at, view.end}, line.end, line.end, delimiter, is_framed, false, p};
}

/* A quote that does not close at the end of a field is an ordinary character, so that one damaged
 * line never swallows the next. */
static bool take_quoted(row_walk *walk, span text, entry *out) {
    const uint8_t quote = *text.at++;
    span rest = quote == '"' && !walk->is_framed ? clipped(text, SUDOKU_MAX_VALUE_BYTES + 1)
                                                 : up_to(text, walk->line_end);
    *out = (entry){rest, SUDOKU_AS_WRITTEN, true};
    for (;; rest.at++,
            out->escapes = quote == '"' ? SUDOKU_DOUBLED_QUOTES : SUDOKU_DOUBLED_APOSTROPHES) {
        rest.at = out->text.end = sudoku_find_byte(walk->pace, rest, quote);
        walk->seen =
            rest.at + !is_empty(rest) > walk->seen ? rest.at + !is_empty(rest) : walk->seen;
        if (is_empty(rest))
            return false;
        if (++rest.at == rest.end || *rest.at != quote)
            break;
    }
    rest.end = text.end;
    if (walk->delimiter != ' ')
        take_while(&rest, SPACE);
    if (!next_is(rest, BREAK) && *rest.at != walk->delimiter && rest.at != walk->line_end)
        return false;
    walk->rest = rest;
    if (rest.at > walk->line_end)
        walk->line_end = sudoku_take_line(walk->pace, &rest).end;
    walk->seen = walk->line_end > walk->seen ? walk->line_end : walk->seen;
    return true;
}

const uint8_t *sudoku_after_brackets(span text) {
    int depth = 0;
    for (const uint8_t *at = text.at; at < text.end && at - text.at < SUDOKU_MAX_GRID_BYTES / 8;
         at++) {
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        if (depth == 0 || depth > 4)
            return depth == 0 ? at : text.at;
    }
    return text.at;
}

/* Where spaces part the fields, they may also part a grid's cells or rows. Many short runs of cells
 * are then one field. */
static const uint8_t *after_spaced_cells(span line) {
    const uint8_t *end = line.at;
    int64_t words = 0;
    for (span rest = line;; words++) {
        take_while(&rest, SPACE);
        const span word = take_while(&rest, CELL | LETTER);
        const size_t size = size_of(word);
        if (size == 0 || size > SUDOKU_MOST_SIDE ||
            (size > 1 && size <= 9 && contains(word, LETTER)) ||
            (!is_empty(rest) && *rest.at != ' '))
            return words >= FEWEST_SPACED_CELLS ? end : line.at;
        end = rest.at;
    }
}

bool sudoku_next_entry(row_walk *walk, entry *out) {
    if (walk->is_over)
        return false;
    span text = walk->rest;
    while (text.at < walk->line_end && *text.at == ' ')
        text.at++;
    if (text.at == walk->line_end || (*text.at != '"' && *text.at != '\'') ||
        !take_quoted(walk, text, out)) {
        const span line = up_to(text, walk->line_end);
        const uint8_t *from =
            walk->delimiter == ' ' ? after_spaced_cells(line) : sudoku_after_brackets(line);
        const uint8_t *end = memchr(from, walk->delimiter, (size_t)(line.end - from));
        *out = (entry){{walk->delimiter == ' ' ? text.at : walk->rest.at, end ? end : line.end},
                       SUDOKU_AS_WRITTEN,
                       false};
        walk->rest.at = out->text.end;
    }
    walk->is_over = walk->rest.at >= walk->line_end;
    walk->rest.at += !walk->is_over;
    return true;
}

sudoku_resemblance sudoku_looks_of_entry(splitter *s, const entry *e) {
    if (size_of(e->text) < FEWEST_CELLS && !memchr(e->text.at, '+', size_of(e->text)))
        return SUDOKU_UNLIKE_A_GRID;
    const sudoku_field field = {.value = {SUDOKU_HOLDS_TEXT, string_in(e->text), 0},
                                .escapes = e->escapes};
    spend(&s->g.pace, size_of(e->text));
    return sudoku_looks_of(s, value_of(&field, &s->copy).text);
}

bool sudoku_is_cell_entry(const entry *e) {
    const span text = sudoku_trim(e->text);
    return size_of(text) <= 1 ? is_empty(text) || next_is(text, CELL)
                              : spells(text, "-1") ||
                                    (size_of(text) == 3 && text.at[1] == '.' && text.at[2] == '0');
}

static void count_name(splitter *s, row_census *row, const entry *e, int64_t *next_number) {
    const span text = sudoku_trim_white(e->text);
    span rest = text;
    if (sudoku_take_number(&rest) == *next_number && is_empty(rest)) {
        ++*next_number;
        return;
    }
    const cell_census count = sudoku_count_cells(clipped(text, WIDEST_HEADING));
    row->has_values |= (count.is_whole && contains(text, DIGIT) && !contains(text, LETTER)) ||
                       spells(text, "0") || sudoku_is_spreadsheet_error(text) ||
                       size_of(text) > WIDEST_HEADING;
    row->names_all &= !is_empty(text) || row->width == 0;
    if (!row->has_values && size_of(text) < MOST_CELLS_IN_A_ROW)
        row->names_a_grid |=
            (sudoku_name_of(s, text).meanings & NAMES_A_GRID) || spells(text, "row");
}

row_census sudoku_count_row(splitter *s, span view, uint8_t delimiter) {
    row_census row = {.names_all = true};
    row_walk walk = sudoku_walk_row(s, view, delimiter);
    int64_t run = 0, next_number = 0;
    for (entry e; sudoku_next_entry(&walk, &e) && spend(&s->g.pace, 4); row.width++) {
        const sudoku_resemblance looks = sudoku_looks_of_entry(s, &e);
        const bool is_grid = looks == SUDOKU_LIKE_A_GRID && (e.is_quoted || is_loose(delimiter) ||
                                                             !sudoku_is_prose(string_in(e.text)));
        row.first_grid = is_grid && row.grids == 0 ? row.width : row.first_grid;
        row.grids += is_grid;
        row.starts_array |= is_grid && next_is(e.text, OPENER);
        row.words += is_grid && (e.is_quoted || !contains(sudoku_trim(e.text), SPACE | DELIMITER));
        row.stumps += looks == SUDOKU_LIKE_PART_OF_ONE;
        row.filled += !is_empty(e.text);
        row.rows += size_of(e.text) > 9;
        row.longest =
            (int64_t)size_of(e.text) > row.longest ? (int64_t)size_of(e.text) : row.longest;
        run = sudoku_is_cell_entry(&e) ? run + 1 : 0;
        row.run_length = run > row.run_length ? run : row.run_length;
        if (!row.has_values && row.width < MOST_FIELDS)
            count_name(s, &row, &e, &next_number);
    }
    row.has_values |= next_number == 1 || row.grids > 0 || row.stumps > 0; /* a lone 0 is an id */
    row.end = walk.line_end;
    return row;
}
