/* Strings in code: where one ends, which are joined, and whether it is a name or a value. */
#include "core/read/split/code.h"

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
    sudoku_assign(s, key->inside, after);
    if (size_of(key->inside) < FEWEST_CELLS ||
        sudoku_resemble(string_in(key->inside)) != SUDOKU_LIKE_A_GRID)
        return;
    sudoku_add_value(s, (field_name){.stem = NAME_KEY}, key->inside, SUDOKU_STRING,
                     SUDOKU_AS_WRITTEN);
    innermost(s)->assigned = (field_name){.place = {0, 1}, .stem = PLACE_KEY};
}

void sudoku_take_code_string(splitter *s, span view) {
    const uint8_t quote = *view.at;
    quoted string = scan_any_string(s, view);
    while (sudoku_look_further(s, &view, string.after))
        string = scan_any_string(s, view);
    const span after = {string.after, view.end};
    const span stump = sudoku_trim_white(string.inside);
    if (!string.is_closed && s->depth == 0 && names_a_grid(innermost(s)->assigned.meanings) &&
        !is_empty(stump) && !contains(stump, ~(unsigned)CELL)) {
        sudoku_add_text(s, claim_name(s), stump, SUDOKU_STRING, SUDOKU_AS_WRITTEN, stump.end);
    } else if (!string.is_closed) {
        s->at++;
    } else if (assigns(after) &&
               (first_byte(skip_spaces(after)) == ':' || innermost(s)->is_data || s->depth == 0) &&
               s->previous != '?') {
        take_key(s, &string, after);
        sudoku_pass_to(s, string.after);
    } else {
        const sudoku_escaping escapes = !string.has_escapes ? SUDOKU_AS_WRITTEN
                                        : quote == '"'      ? SUDOKU_BACKSLASHES
                                                            : SUDOKU_BACKSLASHES_IN_APOSTROPHES;
        sudoku_add_text(s, claim_name(s), string.inside, SUDOKU_STRING, escapes, string.after);
    }
}
