/* JSON (RFC 8259), one value after another. It lets pass what programs really write: NaN, Infinity,
 * and any character after a backslash. */
#include "core/read/container/container.h"

void sudoku_skip_white(tokenizer *t) {
    while (!is_empty(t->rest) && *t->rest.at <= ' ' && spend(t->pace, 1)) {
        if (take_break(&t->rest))
            t->line++;
        else if (!take_if(&t->rest, ' ') && !take_if(&t->rest, '\t'))
            return;
    }
}

static bool take_byte(tokenizer *t, uint8_t byte) {
    const bool is_next = !is_empty(t->rest) && *t->rest.at == byte;
    t->rest.at += is_next;
    return is_next;
}

static bool take_json_string(tokenizer *t, written *out) {
    if (!take_byte(t, '"'))
        return false;
    *out = (written){t->rest, AS_WRITTEN};
    while (!is_empty(t->rest) && spend(t->pace, 1)) {
        const uint8_t byte = *t->rest.at++;
        if (byte == '"') {
            out->text.end = t->rest.at - 1;
            return true;
        }
        if (byte == '\n' || byte == '\r')
            return false;
        if (byte == '\\') {
            out->escapes = BACKSLASHES;
            t->rest.at += !next_is(t->rest, BREAK);
        }
    }
    return false;
}

static bool take_bare(tokenizer *t, span *out) {
    *out = sudoku_take_all(t->pace, &t->rest, WORD);
    const uint32_t first = peek(*out);
    return is_numeral(first) || first == '-' || spells(*out, "null") || spells(*out, "true") ||
           spells(*out, "false") || spells(*out, "NaN") || spells(*out, "Infinity");
}

static token_kind take_value(tokenizer *t, token *out) {
    out->line = t->line;
    out->value.text = t->rest;
    const uint32_t first = is_empty(t->rest) ? END : *t->rest.at;
    t->after_value = !is_json_opener((int)first);
    if (first == '"')
        return take_json_string(t, &out->value) ? VALUE_STRING : TOKEN_BROKEN;
    if (t->after_value)
        return t->depth > 0 && take_bare(t, &out->value.text) ? VALUE_BARE : TOKEN_BROKEN;
    if (t->depth == SUDOKU_MAX_DEPTH)
        return TOKEN_TOO_DEEP;
    t->rest.at++;
    t->open[t->depth++] = first == '{' ? '}' : ']';
    return first == '{' ? OPEN_OBJECT : OPEN_ARRAY;
}

token_kind sudoku_next_json(tokenizer *t, token *out) {
    sudoku_skip_white(t);
    if (t->depth == 0)
        return is_empty(t->rest) ? TOKEN_END : take_value(t, out);
    const uint8_t closer = (uint8_t)t->open[t->depth - 1];
    if (take_byte(t, closer)) {
        t->depth--;
        t->after_value = true;
        return TOKEN_CLOSE;
    }
    if (t->after_value && !take_byte(t, ','))
        return TOKEN_BROKEN;
    sudoku_skip_white(t);
    if (closer == '}') {
        if (!take_json_string(t, &out->name))
            return TOKEN_BROKEN;
        sudoku_skip_white(t);
        if (!take_byte(t, ':'))
            return TOKEN_BROKEN;
        sudoku_skip_white(t);
    }
    return take_value(t, out);
}

void sudoku_leave_array(tokenizer *t, const uint8_t *end, int64_t breaks) {
    t->rest.at = end;
    t->line += breaks;
    t->depth--;
    t->after_value = true;
}
