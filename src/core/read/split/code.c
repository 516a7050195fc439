/* Walks code a token at a time, and reads its names, words and comments. */
#include "core/read/split/code.h"

/* ---- Names ---- */

/* A type may stand between a name's colon and its equals sign. */
void sudoku_assign(splitter *s, span text, span after) {
    node *n = innermost(s);
    after = skip_spaces(after);
    const bool is_equals = first_byte(after) != ':' || take_string(&after, ":=");
    const bool is_typed = is_equals && !n->is_statement && !is_blank_range(n->assigned.place);
    if (!is_typed && !(is_equals && !is_blank_range(n->word.place) &&
                       names_a_grid(n->word.meanings) && s->previous != ']'))
        n->assigned = sudoku_name_of(s, text);
    else if (!is_typed)
        n->assigned =
            names_a_grid(sudoku_name_of(s, text).meanings) ? sudoku_name_of(s, text) : n->word;
    n->is_statement = is_equals && !take_string(&after, "=>") && (!n->is_data || n->closer == '}');
    if (s->columns)
        s->columns->has_variables |= n->is_statement;
    n->has_value = false;
    n->word = (field_name){0};
}

/* ---- Words ---- */

static span take_word(splitter *s, span *view) {
    span word;
    do {
        word = up_to(*view, skip_packed(*view));
        while (word.end < view->end &&
               (is_word_byte(*word.end) ||
                (*word.end == '+' && word.end > word.at && (word.end[-1] | 0x20) == 'e')))
            word.end++;
    } while (sudoku_look_further(s, view, word.end));
    return word;
}

static bool is_literal(span word) {
    return size_of(word) == 1 || (class_of(*word.at) & CELL) || sudoku_is_null_word(word) ||
           spells(word, "true") || spells(word, "false") || spells(word, "Infinity");
}

/* `last` is what the next token takes to have come before it. */
static void read_word(splitter *s, span view, uint8_t *last) {
    const span word = take_word(s, &view), after = {word.end, view.end};
    node *n = innermost(s);
    const uint8_t next = first_byte(skip_spaces(after));
    const bool is_grid =
        size_of(word) >= FEWEST_CELLS && sudoku_resemble(string_in(word)) == SUDOKU_LIKE_A_GRID;
    /* What stands alone between two commas is a value, or the name of one such as a level. */
    const bool is_alone =
        is_one_of(s->previous, ",:=[({") && (!next || is_one_of(next, ",;])}\r\n"));
    if (s->columns && !is_grid && (assigns(after) || !is_literal(word)))
        s->columns->has_code = true;
    if (!is_grid && assigns(after)) {
        sudoku_assign(s, word, after);
    } else if (is_grid || (is_literal(word) && (is_alone || (n->is_data && !n->assigned.stem))) ||
               (is_alone && sudoku_rank_of_level(string_in(word)) > 0)) {
        sudoku_add_value(s, claim_name(s), word, SUDOKU_BARE, SUDOKU_AS_WRITTEN);
    } else if (!spells_in_any_case(word, "values") || !s->table.stem) {
        const field_name its = sudoku_name_of(s, word);
        s->table = s->follows_into ? its : s->table;
        s->follows_into = spells_in_any_case(word, "into");
        n->word = its;
        n->has_value |= is_alone;
        n->count.others += is_alone && !n->assigned.stem;
        n->has_code |=
            !is_one_of(next, "([{!<") && !is_alone && !spells(word, "new") && !spells(word, "Just");
    } else {
        n->row = (field_name){s->table.stem | 1, s->table.place, 0};
        n->word = (field_name){0};
        *last = ',';
    }
    s->at += (int64_t)size_of(word);
}

/* ---- Comments ---- */

/* Python divides with //, which shows where a bracket closes after it. */
static bool closes_a_bracket(span text) {
    int depth = 0;
    for (text = clipped(text, LONGEST_QUOTED_WORD); !next_is(text, BREAK) && depth >= 0;) {
        const unsigned class = class_of(take(&text));
        depth += (class == OPENER) - (class == CLOSER);
    }
    return depth < 0;
}

static bool starts_line_comment(const splitter *s, span text) {
    const bool is_spaced = s->is_line_blank || text.at[-1] <= ' ';
    if (take_string(&text, "//")) {
        const bool may_divide =
            !s->is_line_blank && (is_word_byte(s->previous) || s->previous == ')') && s->depth > 0;
        return (s->previous != ':' || is_spaced) && !(may_divide && closes_a_bracket(text));
    }
    if (take_string(&text, "...")) /* MATLAB goes on with the next line */
        return next_is(skip_spaces(text), BREAK) && s->previous == ';';
    if (take_string(&text, "-- "))
        return is_spaced && next_is(text, LETTER);
    if (take_string(&text, "# ") || take_string(&text, "% "))
        return s->is_line_blank || (is_spaced && text.at[-2] == '#');
    return s->is_line_blank && is_one_of(*text.at, "#%;") && !take_string(&text, "#define") &&
           !take_string(&text, "#(");
}

static bool skip_comment(splitter *s, span view) {
    span rest = view;
    const char *closer = take_string(&rest, "/*")     ? "*/"
                         : take_string(&rest, "<!--") ? "-->"
                                                      : NULL;
    if (closer && s->at >= s->no_comment_before) {
        const bool closes = sudoku_take_through(&s->g.pace, &rest, closer);
        s->no_comment_before = closes ? 0 : offset_of(s, rest.at);
        if (closes)
            sudoku_pass_to(s, rest.at);
        return closes;
    }
    if (!starts_line_comment(s, view))
        return false;
    do
        rest = view;
    while (sudoku_look_further(s, &view, rest.end = sudoku_take_line(&s->g.pace, &rest).end));
    s->at = offset_of(s, rest.end);
    return true;
}

/* ---- The walk ---- */

static void end_statement(node *n) {
    n->word = n->assigned = (field_name){0};
    n->has_value = n->is_statement = false;
}

/* An apostrophe may belong to a word or to Lisp, and a backtick quote a name. */
static bool opens_string(const splitter *s, span view) {
    const bool follows_word =
        s->at > s->held_start && is_word_byte(view.at[-1]) && !is_one_of(view.at[-1], "bruNE");
    if (*view.at == '`')
        return is_one_of(s->previous, "=:([");
    return *view.at == '"' || (!follows_word && (size_of(view) < 2 || view.at[1] != '('));
}

static void end_line(splitter *s, span view) {
    take_break(&view);
    s->at = offset_of(s, view.at);
    s->line++;
    s->mode = AT_LINE_START;
    if (innermost(s)->has_value)
        end_statement(innermost(s));
}

static void read_sign(splitter *s, uint8_t sign) {
    node *n = innermost(s);
    s->at++;
    if (sign == ',' || sign == ';')
        end_statement(n);
    n->position += sign == ',';
    n->is_data &=
        !(n->closer == '}' && (sign == ';' || (sign == '=' && n->is_statement && !n->name.stem)));
    /* In a page, plain text follows a tag. */
    if (sign == '>' && s->depth == 0 && s->previous == '"') {
        end_statement(n);
        s->mode = AT_LINE_START;
    }
}

void sudoku_split_code(splitter *s) {
    const span before = look(s, s->reach), view = skip_spaces(before);
    s->at += view.at - before.at;
    if (view.at != before.at && size_of(view) < s->reach / 2 && offset_of(s, view.end) < s->end)
        return;
    uint8_t byte = first_byte(view);
    if (is_empty(view) || (is_one_of(byte, "/<#-%;.") && skip_comment(s, view)))
        return;
    if (byte == '\n' || byte == '\r') {
        end_line(s, view);
        return;
    }
    s->is_line_blank = false;
    if (is_one_of(byte, "[({")) {
        sudoku_open_bracket(s, view);
        return;
    }
    if (is_one_of(byte, "])}"))
        sudoku_close_bracket(s, byte);
    else if (is_one_of(byte, "\"'`") && opens_string(s, view))
        sudoku_take_code_string(s, view);
    else if (is_word_byte(byte))
        read_word(s, view, &byte);
    else if (byte == '\\' && size_of(view) > 1 && view.at[1] > ' ')
        s->at += 2;
    else
        read_sign(s, byte);
    s->previous = byte;
}
