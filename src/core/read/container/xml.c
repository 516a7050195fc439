/* XML whose tags match. It may have several roots, and an & that starts no reference. */
#include "core/read/container/container.h"

enum { LONGEST_NAME = 256 }; /* in bytes; what goes on past that is no tag */

static span take_name(span *text) {
    span rest = clipped(*text, LONGEST_NAME);
    if (next_is(rest, LETTER) || peek(rest) == '_' || peek(rest) == 'x' || peek(rest) == 'X') {
        while (!is_empty(take_while(&rest, WORD)) && take_if(&rest, ':')) {
        }
    }
    const span name = up_to(*text, rest.at);
    text->at = rest.at;
    return name;
}

static uint16_t closer_for(span name) {
    return (uint16_t)hash_bytes(0, name.at, size_of(name));
}

/* Moves to `end`, and gives what it passed. */
static written pass(tokenizer *t, const uint8_t *end) {
    const span text = up_to(t->rest, end);
    t->line += sudoku_count_breaks(t->pace, text);
    t->rest.at = end;
    return (written){text, sudoku_find_byte(t->pace, text, '&') < end ? REFERENCES : AS_WRITTEN};
}

static bool pass_through(tokenizer *t, const char *closer, span *inside) {
    span rest = t->rest;
    const bool closes = sudoku_take_through(t->pace, &rest, closer);
    *inside = pass(t, rest.at).text;
    inside->end -= closes ? strlen(closer) : 0;
    return closes;
}

static token_kind take_attribute(tokenizer *t, token *out) {
    out->name.text = take_name(&t->rest);
    sudoku_skip_white(t);
    if (is_empty(out->name.text) || !take_if(&t->rest, '='))
        return TOKEN_BROKEN;
    sudoku_skip_white(t);
    out->line = t->line;
    const uint8_t quote = is_empty(t->rest) ? 0 : *t->rest.at++;
    if (quote != '"' && quote != '\'')
        return TOKEN_BROKEN;
    out->value = pass(t, sudoku_find_byte(t->pace, t->rest, quote));
    return take_if(&t->rest, quote) ? VALUE_ATTRIBUTE : TOKEN_BROKEN;
}

static token_kind close_element(tokenizer *t) {
    t->depth--;
    t->in_tag = false;
    t->open_name.text.end = t->open_name.text.at;
    return TOKEN_CLOSE;
}

/* After `</`. */
static bool take_end_tag(tokenizer *t, uint16_t closer) {
    const span name = take_name(&t->rest);
    sudoku_skip_white(t);
    return closer_for(name) == closer && take_if(&t->rest, '>');
}

/* After `<`. An element with text alone is a value. */
static token_kind take_start_tag(tokenizer *t, token *out) {
    out->name.text = take_name(&t->rest);
    if (is_empty(out->name.text))
        return TOKEN_BROKEN;
    sudoku_skip_white(t);
    if (take_string(&t->rest, "/>")) {
        out->value.text.end = out->value.text.at;
        return VALUE_TEXT;
    }
    span after = {sudoku_find_byte(t->pace, t->rest, '<'), t->rest.end};
    const uint8_t *text_end = after.at;
    if (take_string(&after, "</") && take_if(&t->rest, '>')) {
        out->line = t->line;
        out->value = pass(t, text_end);
        t->rest = after;
        return take_end_tag(t, closer_for(out->name.text)) ? VALUE_TEXT : TOKEN_BROKEN;
    }
    if (t->depth == SUDOKU_MAX_DEPTH)
        return TOKEN_TOO_DEEP;
    t->open[t->depth++] = closer_for(out->name.text);
    t->open_name = out->name;
    t->in_tag = true;
    return OPEN_ELEMENT;
}

/* After `<!DOCTYPE`, which may have declarations of its own in brackets. */
static const char *doctype_closer(tokenizer *t, span rest) {
    rest.end = sudoku_find_byte(t->pace, rest, '>');
    return sudoku_find_byte(t->pace, rest, '[') < rest.end ? "]>" : ">";
}

/* Passes over comments and declarations. */
static bool skip_asides(tokenizer *t) {
    for (span inside;;) {
        span rest = t->rest;
        const char *closer;
        if (take_string(&rest, "<!--"))
            closer = "-->";
        else if (take_string(&rest, "<?"))
            closer = "?>";
        else if (take_string(&rest, "<!DOCTYPE"))
            closer = doctype_closer(t, rest);
        else
            return true;
        t->rest = rest;
        if (!pass_through(t, closer, &inside))
            return false;
        sudoku_skip_white(t);
    }
}

token_kind sudoku_next_xml(tokenizer *t, token *out) {
    if (t->in_tag) {
        sudoku_skip_white(t);
        if (take_string(&t->rest, "/>"))
            return close_element(t);
        if (!take_if(&t->rest, '>'))
            return take_attribute(t, out);
        t->in_tag = false;
    }
    const span before_white = t->rest;
    const int64_t line = t->line;
    sudoku_skip_white(t);
    if (peek(t->rest) != '<' && !is_empty(t->rest)) { /* its spaces may be blanks */
        t->rest = before_white;
        t->line = line;
    } else if (!skip_asides(t)) {
        return TOKEN_BROKEN;
    }
    out->line = t->line;
    out->value.text = t->rest;
    if (is_empty(t->rest))
        return t->depth == 0 ? TOKEN_END : TOKEN_BROKEN;
    if (take_string(&t->rest, "</"))
        return t->depth > 0 && take_end_tag(t, t->open[t->depth - 1]) ? close_element(t)
                                                                      : TOKEN_BROKEN;
    out->name = t->open_name;
    if (take_string(&t->rest, "<![CDATA["))
        return pass_through(t, "]]>", &out->value.text) ? VALUE_TEXT : TOKEN_BROKEN;
    if (take_if(&t->rest, '<'))
        return take_start_tag(t, out);
    out->value = pass(t, sudoku_find_byte(t->pace, t->rest, '<'));
    return t->depth > 0 ? VALUE_TEXT : TOKEN_BROKEN;
}
