/* Says what each line begins: a table, plain text, a member of YAML or TOML, or code. */
#include "core/read/split/plain.h"

#include "core/read/value/titles.h"

static bool is_in_inner_text(const splitter *s) {
    return s->outer_at && s->depth == s->outer_depth + 1;
}

/* ---- YAML and TOML ---- */

/* In YAML a dash begins a record, and in TOML a header does. */
static void begin_listed(splitter *s, int indent) {
    node *n = innermost(s);
    if (n->cuts_listed && indent > s->dash_indent && n->grids > 0)
        return;
    sudoku_cut_record(s, s->waiting.count);
    n->cuts_listed = true;
    s->dash_indent = indent;
    s->listed_start = s->at;
}

/* `name: value`, unless that is a row behind its label or a grid behind its title. */
static bool take_member(splitter *s, span line, span view) {
    span rest = line;
    const int indent = (int)size_of(take_while(&rest, SPACE));
    const bool has_dash = take_string(&rest, "- ");
    const span word = next_is(rest, LETTER) ? take_while(&rest, WORD) : up_to(rest, rest.at);
    take_while(&rest, SPACE);
    if (is_empty(word) ||
        !(take_if(&rest, '=') || (take_if(&rest, ':') && next_is(rest, SPACE | BREAK))) ||
        spells(word, "version"))
        return false;
    const field_name its = sudoku_name_of(s, word);
    const span text = sudoku_trim_white(sudoku_without_comment(rest));
    const cell_census count = sudoku_count_cells(text);
    const bool is_row = count.is_whole && count.cells >= 4 && count.cells <= MOST_CELLS_IN_A_ROW &&
                        (count.words > 1 || count.cells == s->g.side);
    const bool is_titled = indent == 0 && !has_dash && !(its.meanings & ~(unsigned)NAMES_MORE) &&
                           count.cells >= FEWEST_CELLS;
    if (has_dash)
        begin_listed(s, indent);
    if (has_dash && s->follows_cages && s->columns)
        s->columns->has_stray_cages = true;
    s->follows_cages =
        is_empty(text) && (its.meanings & NAMES_A_KILLER) && sudoku_find_word(word, "cage");
    if (next_is(text, QUOTE | OPENER) || (contains(text, OPENER) && sudoku_is_code(line)))
        return false;
    if ((is_row && !names_a_grid(its.meanings)) || is_titled ||
        (!count.is_whole && count.cells >= MOST_OF_A_9X9))
        return false;
    innermost(s)->is_statement = false;
    if (size_of(text) > 2 || next_is(text, WORD))
        sudoku_add_value(s, its, text, SUDOKU_UNTYPED, SUDOKU_AS_WRITTEN);
    if (count.cells < FEWEST_CELLS) {
        s->title = range_of(s, sudoku_title_text(line));
        sudoku_note_heading(s, word);
    }
    pass_line(s, line, view);
    return true;
}

/* ---- Lines within brackets ---- */

/* In JSON Lines, a record that has been left open ends where the next one begins. */
static bool begins_next_record(const splitter *s, span line) {
    const node *first = &s->nodes[1];
    if (!first->starts_line || first->line != s->line - 1 || is_empty(line) ||
        s->at - first->start < 4)
        return false;
    if (closer_of(*line.at) != first->closer)
        return size_of(line) == SUDOKU_CELLS && !contains(line, ~(unsigned)CELL);
    int depth = 0;
    for (const uint8_t *at = line.at; at < line.end; at++)
        depth += (*at == '[') - (*at == ']');
    return *line.at == '{' ||
           (depth == 0 && line.end[-1] == ']' &&
            (s->nodes->has_records || s->nodes->grids > 0 || s->previous != ','));
}

/* Rows that stand bare in code, as in a here-document. */
static bool is_bare_row(const node *n, span line) {
    if (n->count.cells > 0 || is_empty(line) || strchr("%/;", *line.at) ||
        contains(line, QUOTE | OPENER | CLOSER | DIVIDER) ||
        (n->is_data && memchr(line.at, ',', size_of(line))))
        return false;
    const cell_census count = sudoku_count_cells(line);
    return count.is_whole && count.cells >= 4 && count.cells <= MOST_CELLS_IN_A_ROW;
}

/* ---- The walk ---- */

static bool take_header(splitter *s, span line) {
    span rest = line;
    if (!take_string(&rest, "[[") || !next_is(rest, LETTER) || is_empty(take_while(&rest, WORD)) ||
        !take_string(&rest, "]]"))
        return false;
    begin_listed(s, 0);
    s->at = offset_of(s, rest.at);
    return true;
}

static bool has_quoted_cells(span line) {
    const cell_census count = sudoku_count_cells(line);
    return count.is_whole && !memchr(line.at, '\\', size_of(line)) && count.cells >= FEWEST_CELLS &&
           count.words >= 4 && count.cells <= count.words * SUDOKU_MOST_SIDE &&
           sudoku_resemblance_of(&count) == SUDOKU_LIKE_A_GRID;
}

static bool take_plain_line(splitter *s, span line, span view) {
    const bool is_long = size_of(line) > SUDOKU_MAX_GRID_BYTES ||
                         (line.end == view.end && offset_of(s, view.end) < s->end);
    if (take_header(s, line) || sudoku_take_table_line(s, line, false) ||
        sudoku_take_quick_block(s, line, view) || (!is_long && take_member(s, line, view)))
        return true;
    const span text = sudoku_trim_white(line);
    if (sudoku_is_code(line)) {
        const bool may_be_row = (next_is(text, OPENER) || peek(text) == '-') && size_of(text) > 4 &&
                                size_of(text) < MOST_BYTES_IN_A_ROW / 2 &&
                                !next_is((span){text.at + 1, text.end}, OPENER) &&
                                sudoku_count_cells(text).is_whole;
        return may_be_row && sudoku_read_by_grammar(s, true);
    }
    const bool may_lack_a_field = peek(line) == '\t';
    if ((may_lack_a_field && sudoku_take_table_line(s, line, true)) ||
        (!is_long && sudoku_take_whole_line(s, line, view)) ||
        sudoku_take_table_line(s, line, true))
        return true;
    if (is_long || s->mode == IN_LINE)
        return false;
    view = look(s, s->reach);
    line = sudoku_take_line(&s->g.pace, &(span){view.at, view.end});
    if (peek(line) == '"' && !sudoku_is_prose(string_in(line)))
        return memchr(line.at + 1, '"', size_of(line) - 1) &&
               sudoku_read_by_grammar(s, !has_quoted_cells(line));
    if (!s->g.is_plain || !sudoku_is_prose(string_in(line)) ||
        sudoku_count_cells(line).cells >= 4 || peek(line) == '#' || peek(line) == '<' ||
        peek(line) == '/')
        return sudoku_read_by_grammar(s, false);
    sudoku_note_title(s, line);
    pass_line(s, line, view);
    return true;
}

/* A line of just 81 digits and dots, as most large files have. */
static bool is_packed_line(span view) {
    return size_of(view) > SUDOKU_CELLS &&
           (view.at[SUDOKU_CELLS] == '\n' || view.at[SUDOKU_CELLS] == '\r') && is_packed(view.at);
}

static void give_packed_line(splitter *s, span view) {
    const span line = {view.at, view.at + SUDOKU_CELLS};
    sudoku_field field = sudoku_plain_field(s, line, s->line);
    pass_line(s, line, view);
    view.at += s->at - field.place.start;
    /* Unless a title follows, which may say that its solution does. */
    if (s->heading_meanings || s->layout.delimiter || s->has_lone_header || !next_is(view, CELL)) {
        sudoku_add_plain(s, &field);
        return;
    }
    if (s->waiting.count > 0)
        sudoku_cut_record(s, s->waiting.count);
    sudoku_begin_record(s, field.line, field.place);
    sudoku_give_field(s, &field);
    s->title = (sudoku_range){0};
}

void sudoku_split_line(splitter *s) {
    if (s->is_reading && has_grids_left(&s->reader)) {
        sudoku_read_by_grammar(s, false);
        return;
    }
    const span view = look(s, s->reach);
    if (s->depth == 0 && is_packed_line(view)) {
        give_packed_line(s, view);
        return;
    }
    if (s->depth == 0 && s->layout.delimiter && sudoku_take_bare_row(s, view))
        return;
    span rest = view;
    if (take_if(&rest, BYTE_ORDER_MARK)) { /* files get joined */
        s->at = offset_of(s, rest.at);
        s->is_reading = false;
        return;
    }
    const span line = sudoku_take_line(&s->g.pace, &rest);
    if (s->excess_depth > 0 && !s->outer_at && s->nodes[1].starts_line &&
        s->nodes[1].line == s->line - 1)
        sudoku_abandon_nodes(s, 0, SUDOKU_FAULT_NONE); /* that has been told */
    if (s->depth > 0 && !s->outer_at && begins_next_record(s, line))
        sudoku_abandon_nodes(s, 0, SUDOKU_FAULT_BROKEN_LINE);
    if (s->depth == 0 || is_in_inner_text(s)) {
        if (is_empty(line) && !s->is_reading) {
            pass_line(s, line, view);
            return;
        }
        const bool awaits_value =
            (innermost(s)->assigned.stem || (innermost(s)->row.stem && s->previous == ',')) &&
            next_is(sudoku_trim_white(line), QUOTE | OPENER);
        if (!awaits_value && take_plain_line(s, line, view)) {
            s->previous = 0;
            innermost(s)->assigned = innermost(s)->word = (field_name){0};
            return;
        }
    } else if (is_bare_row(innermost(s), line) && sudoku_read_by_grammar(s, true)) {
        return;
    }
    s->mode = IN_LINE;
    s->line_start = s->at;
    s->is_line_blank = true;
    s->is_reading = false;
}
