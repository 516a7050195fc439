/* Rows of CSV and its kin, by RFC 4180. A quote that does not close at the end of a field is an
 * ordinary character, so that one damaged line never swallows the next. */
#include "core/read/container/container.h"

static span skip_spaces(pace *p, span text) {
    while (!is_empty(text) && *text.at == ' ' && spend(p, 1))
        text.at++;
    return text;
}

static bool take_quoted(pace *p, uint8_t delimiter, span *text, written *out) {
    span rest = skip_spaces(p, *text);
    if (is_empty(rest) || *rest.at != '"')
        return false;
    rest.at++;
    *out = (written){rest, AS_WRITTEN};
    for (;; rest.at++, out->escapes = DOUBLED_QUOTES) {
        rest.at = out->text.end = sudoku_find_byte(p, rest, '"');
        if (is_empty(rest))
            return false;
        if (++rest.at == rest.end || *rest.at != '"')
            break;
    }
    rest = skip_spaces(p, rest);
    if (!next_is(rest, BREAK) && *rest.at != delimiter)
        return false;
    *text = rest;
    return true;
}

written sudoku_take_field(pace *p, uint8_t delimiter, span *row) {
    written field;
    if (!take_quoted(p, delimiter, row, &field)) {
        field = (written){up_to(*row, sudoku_find_byte(p, *row, delimiter)), AS_WRITTEN};
        row->at = field.text.end;
    }
    row->at = is_empty(*row) ? NULL : row->at + 1;
    return field;
}

table_row sudoku_take_row(pace *p, const table_layout *layout, span *text) {
    const span start = *text;
    table_row row = {.text = sudoku_take_line(p, text)};
    if (layout->is_framed) { /* such a row has one line */
        span inside = sudoku_trim(clipped(row.text, SUDOKU_MAX_VALUE_BYTES));
        if (take_if(&inside, '|') && sudoku_take_last_if(&inside, '|'))
            row.text = inside;
    }
    const uint8_t *reach = layout->is_framed ? row.text.end : start.end;
    for (const uint8_t *at = row.text.at; at; row.fields++) {
        span rest = {at, reach};
        written quoted;
        if (!take_quoted(p, layout->delimiter, &rest, &quoted)) {
            rest.at = sudoku_find_byte(p, (span){at, row.text.end}, layout->delimiter);
        } else if (rest.at > row.text.end) {
            row.breaks += sudoku_count_breaks(p, quoted.text);
            text->at = rest.at;
            row.text.end = sudoku_take_line(p, text).end;
        }
        const size_t size = (size_t)(rest.at - at);
        row.longest_field = size > row.longest_field ? size : row.longest_field;
        at = rest.at < row.text.end ? rest.at + 1 : NULL;
    }
    return row;
}

static int64_t columns_in_value(const table_layout *layout, int64_t column) {
    for (int i = 0; i < layout->group_count; i++) {
        if (layout->group_starts[i] == column)
            return layout->group_size;
    }
    return 1;
}

static written take_columns(tokenizer *t, span *row, int64_t count) {
    const span start = *row;
    const written first = sudoku_take_field(t->pace, t->layout->delimiter, row);
    for (int64_t i = 1; i < count && row->at; i++)
        sudoku_take_field(t->pace, t->layout->delimiter, row);
    return count == 1 ? first
                      : (written){up_to(start, row->at ? row->at - 1 : start.end), AS_WRITTEN};
}

/* The tokenizer's text is one row. */
token_kind sudoku_next_in_row(tokenizer *t, token *out) {
    out->line = t->line;
    if (t->depth == 0 && t->column == 0) {
        t->depth = 1;
        out->value.text = t->rest;
        return OPEN_ROW;
    }
    if (!t->rest.at)
        return t->depth-- > 0 ? TOKEN_CLOSE : TOKEN_END;
    const int64_t count = columns_in_value(t->layout, t->column);
    t->column += count;
    if (t->names.at)
        out->name = take_columns(t, &t->names, count);
    const uint8_t *start = t->rest.at;
    out->value = take_columns(t, &t->rest, count);
    out->is_quoted = out->value.text.at != start;
    if (out->is_quoted)
        t->line += sudoku_count_breaks(t->pace, out->value.text);
    return VALUE_FIELD;
}
