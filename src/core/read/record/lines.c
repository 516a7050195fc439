/* Files with a record on each line, JSON Lines and tables: which lines are records, which are
 * damaged ones, and which are plain text between them. */
#include "core/read/record/record.h"

#include "core/read/value/titles.h"

/* ---- JSON Lines ---- */

/* A file shows what it is in its first lines. */
enum { LINES_SAMPLED = 100 };

typedef enum { ONE_VALUE, CUT_SHORT, PART_OF_DOCUMENT, TOO_DEEP, NO_JSON } json_verdict;

static json_verdict judge_json(grammar *g, span line) {
    tokenizer t;
    token found;
    start_tokens(&t, JSON, &g->pace, line, 1);
    if (!opens_node(next_token(&t, &found))) {
        const uint32_t first = peek(sudoku_trim_white(line));
        return first == ']' || first == '}' || (first == '"' && peek(t.rest) == ':')
                   ? PART_OF_DOCUMENT
                   : NO_JSON;
    }
    token_kind last = found.kind;
    while (t.depth > 0 && !ends_tokens(next_token(&t, &found)))
        last = found.kind;
    if (found.kind == TOKEN_TOO_DEEP)
        return TOO_DEEP;
    sudoku_skip_white(&t);
    if (t.depth == 0 && is_empty(t.rest))
        return ONE_VALUE;
    if (t.depth == 0)
        return peek(t.rest) == ',' ? PART_OF_DOCUMENT : NO_JSON;
    if (!is_empty(t.rest))
        return NO_JSON;
    return opens_node(last) && is_json_opener(sudoku_trim_white(line).end[-1]) ? PART_OF_DOCUMENT
                                                                               : CUT_SHORT;
}

/* Nine such lines are a grid of plain text. */
static bool is_listed_row(const grammar *g, span line) {
    if (size_of(line) > LONGEST_QUOTED_WORD * (size_t)g->side ||
        peek(sudoku_trim_white(line)) != '[')
        return false;
    cell_list row;
    sudoku_read_cells(g, line, g->side, &row);
    return row.count >= sudoku_shortest_row(g) && row.count <= g->side + 1 && row.bad <= 1;
}

static span next_line_with_text(grammar *g, span *rest) {
    sudoku_take_all(&g->pace, rest, BREAK);
    return sudoku_take_line(&g->pace, rest);
}

bool sudoku_find_json_lines(grammar *g, span source, line_format *format) {
    *format = (line_format){.first_record = source.end};
    span rest = source;
    next_line_with_text(g, &rest);
    if (is_empty(sudoku_trim_white(rest)))
        return false;
    int lines = 0, values = 0, parts = 0;
    for (rest = source; lines < LINES_SAMPLED && !is_empty(rest);) {
        const span line = next_line_with_text(g, &rest);
        lines += !is_empty(line) && peek(line) != '#';
        const json_verdict verdict = judge_json(g, line);
        parts += verdict == PART_OF_DOCUMENT;
        if (verdict == ONE_VALUE && !is_listed_row(g, line) && values++ == 0)
            format->first_record = line.at;
    }
    format->is_uniform = values > lines / 2;
    return values > parts;
}

static line_role judge_json_line(grammar *g, const line_format *format, span line, span rest,
                                 sudoku_fault *fault) {
    const json_verdict verdict = judge_json(g, line);
    if (verdict == ONE_VALUE)
        return is_listed_row(g, line) ? OTHER_LINE : RECORD_LINE;
    *fault = fault_of(verdict == TOO_DEEP ? SUDOKU_FAULT_TOO_DEEP : SUDOKU_FAULT_BROKEN_LINE);
    span text = sudoku_trim_white(line), inside = text;
    if (verdict == TOO_DEEP)
        return DAMAGED_LINE;
    if (take_if(&inside, '{')) {
        take_while(&inside, SPACE);
        const bool has_key =
            peek(inside) == '"' && sudoku_find_byte(&g->pace, inside, ':') < inside.end;
        if (has_key || verdict == CUT_SHORT || (is_empty(inside) && format->is_uniform))
            return DAMAGED_LINE;
    } else if (peek(text) == '[' && (verdict == CUT_SHORT || format->is_uniform)) {
        /* Unless the array goes on in the next line. */
        const span next = next_line_with_text(g, &rest);
        const bool is_closed = verdict == NO_JSON && sudoku_take_last_if(&text, ']');
        if (!is_closed &&
            (is_empty(next) || (judge_json(g, next) == ONE_VALUE && !is_listed_row(g, next))))
            return DAMAGED_LINE;
    } else if (peek(text) != '#' &&
               memchr(text.at, '"', size_of(clipped(text, SUDOKU_MAX_GRID_BYTES))) &&
               sudoku_take_last_if(&text, '}') &&
               !contains(clipped(text, SUDOKU_MAX_GRID_BYTES), OPENER)) {
        return DAMAGED_LINE; /* it has lost its start */
    }
    return format->is_uniform && line.at > format->first_record ? STRAY_LINE : OTHER_LINE;
}

/* ---- Tables ---- */

static bool is_comment(const line_format *format, const table_row *row) {
    span text = clipped(row->text, SUDOKU_MAX_GRID_BYTES), fields = text;
    take_while(&text, SPACE);
    if (take_string(&text, "//") || take_string(&text, "<!--"))
        return true;
    if (!take_if(&text, '#'))
        return false;
    const bool has_shape = row->fields == format->layout.width && row->fields > 1;
    const span first = sudoku_take_field(&(pace){0}, format->layout.delimiter, &fields).text;
    return !has_shape || peek(text) == ' ' ||
           (is_empty(format->layout.header) && !sudoku_is_spreadsheet_error(first));
}

/* An empty row, or the rule under a header. */
static bool is_filler(const grammar *g, const table_row *row) {
    if (row->longest_field >= (size_t)most_of_a_grid(g) &&
        row->text.at[size_of(row->text) / 2] != '-')
        return false;
    for (span text = clipped(row->text, SUDOKU_MAX_GRID_BYTES); !is_empty(text);) {
        const uint32_t character = take(&text);
        if (!(class_of(character) & (SPACE | DELIMITER | QUOTE)) && character != '-' &&
            character != ':' && character != '=' && character != '+')
            return false;
    }
    return true;
}

static line_role judge_other_width(const grammar *g, const line_format *format,
                                   const table_row *row, sudoku_fault *fault) {
    const table_layout *layout = &format->layout;
    const bool has_header = !is_empty(layout->header);
    if (layout->group_count > 0 && row->fields >= most_of_a_grid(g)) {
        *fault = count_fault(row->fields - layout->width + layout->group_size, 0);
        fault->found = fault->found < 0 ? 0 : fault->found;
        return DAMAGED_LINE;
    }
    const bool is_short = row->fields > 1 && row->fields < layout->width;
    if (has_header && (is_short || row->longest_field >= (size_t)g->cells))
        return RECORD_LINE;
    const bool is_cut = has_header || row->fields > 1;
    return is_cut && sudoku_looks_like_record(clipped(row->text, SUDOKU_MAX_GRID_BYTES))
               ? STRAY_LINE
               : OTHER_LINE;
}

static line_role judge_row(grammar *g, const line_format *format, const uint8_t *start,
                           const table_row *row, sudoku_fault *fault) {
    const table_layout *layout = &format->layout;
    const bool has_header = !is_empty(layout->header);
    if (start == format->header_start)
        return SKIPPED_LINE;
    if ((has_header && start < format->header_start) || is_empty(row->text) ||
        is_comment(format, row))
        return OTHER_LINE;
    if (layout->width == 1)
        return *row->text.at == '"' && row->fields == 1 ? RECORD_LINE : OTHER_LINE;
    if (is_filler(g, row))
        return row->fields == layout->width ? SKIPPED_LINE : OTHER_LINE;
    if (row->fields != layout->width)
        return judge_other_width(g, format, row, fault);
    if (layout->group_count == 0 && row->longest_field >= (size_t)most_of_a_grid(g) &&
        (has_header || start >= format->first_record))
        return RECORD_LINE;
    /* Files get joined, each with its header. */
    bool says = false;
    if (size_of(row->text) == size_of(layout->header) &&
        memcmp(row->text.at, layout->header.at, size_of(row->text)) == 0)
        return SKIPPED_LINE;
    if (!has_header && sudoku_is_header(g, layout, row->text, &says) && says)
        return SKIPPED_LINE;
    const span text = clipped(row->text, SUDOKU_MAX_GRID_BYTES);
    const bool follows_records = start > format->first_record;
    return has_header || row->longest_field >= (size_t)g->cells || layout->group_count > 0 ||
                   sudoku_looks_like_record(text) ||
                   (follows_records && (format->is_uniform || !contains(text, SPACE)))
               ? RECORD_LINE
               : OTHER_LINE;
}

bool sudoku_take_empty_field(grammar *g, position *from) {
    span rest = from->rest;
    if (!next_is(rest, QUOTE | LETTER))
        return false;
    span line = sudoku_take_line(&g->pace, &rest);
    const written entry = sudoku_take_field(&g->pace, '\n', &line);
    if (size_of(entry.text) > LONGEST_QUOTED_WORD || sudoku_likeness(g, entry.text) != NOTHING)
        return false;
    from->rest = rest;
    from->line++;
    return true;
}

line_role sudoku_take_record_line(assembler *a, const line_format *format, position *from,
                                  sudoku_fault *fault) {
    grammar *g = a->value->g;
    const table_layout *layout = &format->layout;
    if (sudoku_take_plain_row(a, layout, from))
        return RECORD_LINE;
    span rest = from->rest;
    take_if(&rest, BYTE_ORDER_MARK);
    const uint8_t *start = rest.at;
    const table_row row = format->is_table ? sudoku_take_row(&g->pace, layout, &rest)
                                           : (table_row){.text = sudoku_take_line(&g->pace, &rest)};
    const line_role role = format->is_table ? judge_row(g, format, start, &row, fault)
                                            : judge_json_line(g, format, row.text, rest, fault);
    if (role == RECORD_LINE) {
        start_tokens(&a->tokens, format->is_table ? TABLE : JSON, &g->pace, row.text, from->line);
        sudoku_begin_tokens(a, true);
        a->tokens.layout = layout;
        a->columns_may_shift =
            format->is_table && (row.fields > layout->width || is_empty(layout->header));
        a->tokens.names = a->row_names = a->columns_may_shift ? (span){0} : layout->header;
    }
    if (!is_left_to_plain_text(role)) {
        from->rest = rest;
        from->line += 1 + row.breaks;
    }
    return role;
}
