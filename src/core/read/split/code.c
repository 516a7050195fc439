/* JSON and source code, by no grammar of any language: only strings, comments, brackets, names and
 * numbers. A name is what stands before a colon or an equals sign, and lasts until its value has
 * come. All else is passed over. */
#include "core/read/split/splitter.h"

static bool is_word_byte(uint8_t byte) {
    return byte >= 128 || (sudoku_ascii_classes[byte] & (CELL | LETTER)) || byte == '$';
}

static span skip_spaces(span text) {
    while (!is_empty(text) && (*text.at == ' ' || *text.at == '\t'))
        text.at++;
    return text;
}

static inline bool is_one_of(uint8_t byte, const char *bytes) {
    bool is_there = false;
#pragma GCC unroll 8
    for (size_t i = 0; i < strlen(bytes); i++)
        is_there |= byte == (uint8_t)bytes[i];
    return is_there;
}

static uint8_t first_of(span text) {
    return is_empty(text) ? 0 : *text.at;
}

static bool assigns(span after) {
    after = skip_spaces(after);
    if (take_string(&after, "::") || take_string(&after, "=="))
        return false;
    return first_of(after) == ':' || first_of(after) == '=' || take_string(&after, "<-");
}

static void end_statement(node *n) {
    n->word = n->assigned = (field_name){0};
    n->has_value = n->is_statement = false;
}

/* The name that a value here has. */
static field_name take_name(splitter *s) {
    node *n = innermost(s);
    n->has_value = true;
    if (!is_blank_range(n->assigned.place))
        return n->assigned;
    /* As in #define PUZZLE "..." or :puzzle "...". */
    return is_word_byte(s->previous) && names_a_grid(n->word.meanings) ? n->word : (field_name){0};
}

/* ---- Names ---- */

/* A type may stand between a name's colon and its equals sign. */
static void assign(splitter *s, span text, span after) {
    node *n = innermost(s);
    after = skip_spaces(after);
    const bool is_equals = first_of(after) != ':' || take_string(&after, ":=");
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

/* ---- Strings ---- */

typedef struct {
    span inside;
    const uint8_t *after;
    bool has_escapes, is_closed;
} quoted;

/* A string goes on past a line's end only while it is made of cells, so that an apostrophe cannot
 * swallow a file. */
static quoted scan_string(pace *p, span text) {
    const uint8_t quote = *text.at++;
    quoted out = {text, text.end, false, false};
    const uint8_t *first_break = NULL;
    int letters = 0;
    for (const uint8_t *at = skip_packed(text); at < text.end; at++) {
        if (*at == quote) {
            out = (quoted){up_to(text, at), at + 1, out.has_escapes, true};
            break;
        }
        letters += *at >= 'a' && *at <= 'z' && *at != 'x';
        if (*at == '\\' && at + 1 < text.end) {
            out.has_escapes = true;
            at += at[1] == '\r' && at + 2 < text.end && at[2] == '\n' ? 2 : 1;
        } else if (*at == '\n' || *at == '\r') {
            first_break = first_break ? first_break : at;
        }
        if (first_break && (letters > 0 || *at == '{' || *at == ':')) {
            out.inside.end = out.after = first_break;
            break;
        }
    }
    spend(p, (size_t)(out.after - text.at));
    return out;
}

/* Whole grids that only stand side by side are a list, in a language without commas. */
static void join_strings(splitter *s, span view, quoted *first) {
    for (quoted last = *first; last.is_closed;) {
        span rest = {last.after, view.end};
        bool has_sign;
        if (!sudoku_take_joint(&rest, *view.at, &has_sign))
            return;
        const int64_t cells = sudoku_count_cells(last.inside).cells;
        const bool is_piece =
            cells > 0 && (s->depth > 0 || innermost(s)->assigned.stem || innermost(s)->word.stem) &&
            (cells < SUDOKU_CELLS || innermost(s)->position > 0);
        last = scan_string(&s->g.pace, (span){rest.at - 1, view.end});
        if (last.after == view.end && !last.is_closed)
            first->after = view.end;
        if (!last.is_closed || assigns((span){last.after, view.end}) ||
            !(has_sign || is_piece || rest.at - first->after == 1))
            return;
        *first = (quoted){{first->inside.at, last.inside.end}, last.after, true, true};
    }
}

static quoted scan_long_string(splitter *s, span view, const char *quotes) {
    span rest = {view.at + strlen(quotes), view.end};
    const span inside = rest;
    const bool closes = sudoku_take_through(&s->g.pace, &rest, quotes);
    return (quoted){up_to(inside, rest.at - (closes ? strlen(quotes) : 0)), rest.at, false, closes};
}

static quoted scan_any_string(splitter *s, span view) {
    span rest = view;
    if (take_string(&rest, "\"\"\"") || take_string(&rest, "'''"))
        return scan_long_string(s, view, *view.at == '"' ? "\"\"\"" : "'''");
    if (*view.at == '`')
        return scan_long_string(s, view, "`");
    quoted string = scan_string(&s->g.pace, view);
    if (!assigns((span){string.after, view.end}))
        join_strings(s, view, &string);
    return string;
}

/* An object may have its puzzles for keys. */
static void take_key(splitter *s, const quoted *key, span after) {
    assign(s, key->inside, after);
    if (size_of(key->inside) < FEWEST_CELLS ||
        sudoku_resemble(string_in(key->inside)) != SUDOKU_LIKE_A_GRID)
        return;
    sudoku_add_value(s, (field_name){.stem = NAME_KEY}, key->inside, SUDOKU_STRING,
                     SUDOKU_AS_WRITTEN);
    innermost(s)->assigned = (field_name){.place = {0, 1}, .stem = PLACE_KEY};
}

static void take_quoted(splitter *s, span view) {
    const uint8_t quote = *view.at;
    quoted string = scan_any_string(s, view);
    while (sudoku_look_further(s, &view, string.after))
        string = scan_any_string(s, view);
    const span after = {string.after, view.end};
    const span stump = sudoku_trim_white(string.inside);
    if (!string.is_closed && s->depth == 0 && names_a_grid(innermost(s)->assigned.meanings) &&
        !is_empty(stump) && !contains(stump, ~(unsigned)CELL)) {
        sudoku_add_text(s, take_name(s), stump, SUDOKU_STRING, SUDOKU_AS_WRITTEN, stump.end);
    } else if (!string.is_closed) {
        s->at++;
    } else if (assigns(after) &&
               (first_of(skip_spaces(after)) == ':' || innermost(s)->is_data || s->depth == 0) &&
               s->previous != '?') {
        take_key(s, &string, after);
        sudoku_pass_to(s, string.after);
    } else {
        const sudoku_escaping escapes = !string.has_escapes ? SUDOKU_AS_WRITTEN
                                        : quote == '"'      ? SUDOKU_BACKSLASHES
                                                            : SUDOKU_BACKSLASHES_IN_APOSTROPHES;
        sudoku_add_text(s, take_name(s), string.inside, SUDOKU_STRING, escapes, string.after);
    }
}

/* An apostrophe may belong to a word or to Lisp, and a backtick quote a name. */
static bool opens_string(const splitter *s, span view) {
    const bool follows_word =
        s->at > s->held_start && is_word_byte(view.at[-1]) && !is_one_of(view.at[-1], "bruNE");
    if (*view.at == '`')
        return is_one_of(s->previous, "=:([");
    return *view.at == '"' || (!follows_word && (size_of(view) < 2 || view.at[1] != '('));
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
    const uint8_t next = first_of(skip_spaces(after));
    const bool is_grid =
        size_of(word) >= FEWEST_CELLS && sudoku_resemble(string_in(word)) == SUDOKU_LIKE_A_GRID;
    /* What stands alone between two commas is a value, or the name of one such as a level. */
    const bool is_alone =
        is_one_of(s->previous, ",:=[({") && (!next || is_one_of(next, ",;])}\r\n"));
    if (s->columns && !is_grid && (assigns(after) || !is_literal(word)))
        s->columns->has_code = true;
    if (!is_grid && assigns(after)) {
        assign(s, word, after);
    } else if (is_grid || (is_literal(word) && (is_alone || (n->is_data && !n->assigned.stem))) ||
               (is_alone && sudoku_rank_of_level(string_in(word)) > 0)) {
        sudoku_add_value(s, take_name(s), word, SUDOKU_BARE, SUDOKU_AS_WRITTEN);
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

/* ---- Brackets ---- */

/* Most of an array is `5,` again and again, so that has its own loop. */
static void count_plain_cells(splitter *s, span view) {
    enum { FEWEST = 8 }; /* fewer may be the start of a tuple */
    int64_t cells = 0, breaks = 0, counted_breaks = 0;
    bool is_large = false;
    const uint8_t *at = view.at, *counted = at;
    for (; view.end - at > 2; at++) {
        if (is_numeral(at[0]) && at[1] == ',') {
            is_large |= at[0] > '4';
            cells++;
            counted = ++at + 1;
            counted_breaks = breaks;
        } else if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
            breaks++;
        } else if (*at != ' ' && *at != '\t' && *at != '\r') {
            break;
        }
    }
    if (cells < FEWEST || !sudoku_may_count_items(s))
        return;
    node *n = innermost(s);
    n->item_line = s->line + (next_is(view, BREAK) ? 1 : 0);
    n->count = (shape_count){.cells = cells, .height = 1, .is_large = is_large};
    n->items = n->position = cells;
    s->line += counted_breaks;
    s->at = offset_of(s, counted);
    s->previous = ',';
}

/* Likewise nine rows as programs write them, from their bracket to just before its closer. */
static bool count_plain_rows(splitter *s, span view) {
    sudoku_reading reading;
    if (!spells(clipped(view, 2), "[[") || !sudoku_take_quick_rows(&view, &reading) ||
        s->excess_depth > 0 || s->depth == SUDOKU_MAX_DEPTH || !sudoku_may_count_items(s))
        return false;
    node *n = innermost(s);
    n->item_line = s->line;
    n->count = (shape_count){.cells = SUDOKU_CELLS, .height = 2, .is_large = true};
    n->items = 9;
    s->at = offset_of(s, view.at - 1);
    return true;
}

/* Takes brackets that index a name or size a type, as in grid[9][9] or new int[]{...}. */
static bool skip_index(splitter *s, span view) {
    span rest = clipped(view, LONGEST_QUOTED_WORD);
    rest.at++;
    take_while(&rest, WORD | SPACE);
    if (*view.at != '[' || !take_if(&rest, ']'))
        return false;
    const bool follows_name = s->at > s->held_start &&
                              (is_word_byte(view.at[-1]) || view.at[-1] == ']') &&
                              s->previous != '[';
    if (!follows_name && !next_is(rest, LETTER | OPENER))
        return false;
    s->at = offset_of(s, rest.at);
    node *n = innermost(s);
    if (assigns((span){rest.at, view.end}) && !is_blank_range(n->word.place) &&
        is_blank_range(n->assigned.place)) {
        n->assigned = n->word;
        n->is_statement = !n->is_data;
    }
    s->previous = ']';
    return true;
}

/* Takes a type in brackets between a name and its equals sign, as in grid: [[u8; 9]; 9] = ... */
static bool skip_type(splitter *s, span view) {
    span rest = clipped(view, LONGEST_QUOTED_WORD / 2);
    int depth = 0;
    do {
        const unsigned class = class_of(take(&rest));
        if (class & (BREAK | QUOTE))
            return false;
        depth += (class == OPENER) - (class == CLOSER);
    } while (depth > 0);
    rest = skip_spaces(rest);
    if (first_of(rest) != '=' || !assigns(rest) || spells(clipped(rest, 2), "=>"))
        return false;
    s->at = offset_of(s, rest.at);
    innermost(s)->is_statement = true;
    return true;
}

static void open_bracket(splitter *s, span view) {
    node *parent = innermost(s);
    if (skip_index(s, view) ||
        (parent->assigned.stem && !parent->is_statement && skip_type(s, view)))
        return;
    const bool has_callee = is_word_byte(s->previous) || is_one_of(s->previous, "]>!`");
    /* The rows of VALUES go on after a comma. */
    const bool is_row = *view.at == '(' && s->previous == ',' && parent->row.stem;
    parent->row = is_row ? parent->row : (field_name){0};
    const bool is_block = *view.at == '{' && s->previous == ')';
    const node opening = {.start = s->at,
                          .line = s->line,
                          .name = is_block ? (field_name){0} : parent->assigned,
                          .callee = is_row                          ? parent->row
                                    : has_callee && *view.at == '(' ? parent->word
                                                                    : (field_name){0},
                          .closer = closer_of(*view.at),
                          .is_data = !is_block,
                          .is_row = is_row,
                          .starts_line = s->depth == 0 && s->at == s->line_start};
    if ((parent->has_plain ||
         (!opening.name.stem && !opening.callee.stem && opening.closer != ')')) &&
        s->depth == 0 &&
        !((s->heading_meanings | opening.name.meanings) & (NAMES_A_KEY | NAMES_WORK)))
        sudoku_cut_record(s, s->waiting.count);
    parent->has_value = true;
    parent->word = (field_name){0};
    s->previous = *view.at;
    s->at++;
    sudoku_open_node(s, &opening);
    if (!count_plain_rows(s, view))
        count_plain_cells(s, (span){view.at + 1, view.end});
}

/* A stray closer is passed over, and one that comes early closes what is inside it. */
static void close_bracket(splitter *s, uint8_t closer) {
    s->at++;
    int depth = s->depth;
    const int floor = s->outer_at ? s->outer_depth + 1 : 0;
    while (depth > floor && s->nodes[depth].closer != closer && s->nodes[depth].closer != '}')
        depth--;
    if (s->excess_depth == 0 && (depth == floor || s->nodes[depth].closer != closer))
        return;
    if (s->excess_depth > 0)
        depth = s->depth + 1;
    do
        sudoku_close_node(s, s->at);
    while (s->depth >= depth);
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
    uint8_t byte = first_of(view);
    if (is_empty(view) || (is_one_of(byte, "/<#-%;.") && skip_comment(s, view)))
        return;
    if (byte == '\n' || byte == '\r') {
        end_line(s, view);
        return;
    }
    s->is_line_blank = false;
    if (is_one_of(byte, "[({")) {
        open_bracket(s, view);
        return;
    }
    if (is_one_of(byte, "])}"))
        close_bracket(s, byte);
    else if (is_one_of(byte, "\"'`") && opens_string(s, view))
        take_quoted(s, view);
    else if (is_word_byte(byte))
        read_word(s, view, &byte);
    else if (byte == '\\' && size_of(view) > 1 && view.at[1] > ' ')
        s->at += 2;
    else
        read_sign(s, byte);
    s->previous = byte;
}
