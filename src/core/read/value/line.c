/* Tells grids, rows, rules, titles and comments apart, one line at a time. */
#include "core/read/value/line.h"

/* Longer text in brackets, or after a fence, may be a grid. */
enum { LONGEST_HEADING = 40 };

static span skip_indent(span text) {
    while (take_if(&text, ' ') || take_if(&text, '\t')) {
    }
    return text;
}

/* ---- Comments and sections ---- */

/* Cells between slashes can start with two of them. */
static bool is_slashed_cells(const grammar *g, span text) {
    int64_t slashes = 0;
    for (; !is_empty(text); slashes++) {
        if (digit_of(g, peek(text)) > 0)
            take(&text);
        if (g->side > 9 && is_numeral(peek(text)))
            take(&text);
        if (!take_if(&text, '/'))
            break;
    }
    return slashes >= g->side - 1 && is_empty(text);
}

static bool is_comment(const grammar *g, span text) {
    span rest = text;
    if (take_string(&rest, "//"))
        return !is_slashed_cells(g, text);
    if (take_string(&rest, "/* ")) {
        rest = sudoku_trim(rest);
        return sudoku_take_last_if(&rest, '/') && sudoku_take_last_if(&rest, '*');
    }
    if (take_string(&rest, "[code]") || take_string(&rest, "[/code]"))
        return is_empty(sudoku_trim(rest));
    if (!take_string(&rest, "```") && !take_string(&rest, "~~~"))
        return peek(text) == '#' || take_string(&text, "% ");
    return !contains(rest, QUOTE) && size_of(rest) <= LONGEST_HEADING; /* a code fence */
}

span sudoku_without_comment(span text) {
    for (span rest = text; !is_empty(rest);) {
        const uint8_t *end = rest.at;
        const uint32_t character = take(&rest);
        span next = rest;
        if ((character == ' ' || character == '\t') &&
            (take_if(&next, '#') || take_string(&next, "//")))
            return up_to(text, end);
    }
    return text;
}

bool sudoku_is_section(span text, span *name) {
    text = sudoku_trim(text);
    if (!take_if(&text, '[') || !next_is(text, LETTER))
        return false;
    *name = take_while(&text, WORD | SPACE);
    return take_if(&text, ']') && is_empty(text) && size_of(*name) <= LONGEST_HEADING &&
           !contains(*name, DIGIT);
}

/* ---- Rows ---- */

/* Without the tags that touch the first and the last row. */
static span without_tags(span text) {
    take_string(&text, "[code]");
    bool in_tag = false;
    for (span rest = text; !is_empty(rest);) {
        const uint8_t *here = rest.at;
        const uint32_t character = take(&rest);
        span name = rest;
        if ((character == '<' && (peek(name) == '/' || take_string(&name, "br"))) ||
            (character == '[' && spells(name, "/code]")))
            return up_to(text, here);
        if (character == '>' && in_tag)
            text.at = rest.at;
        in_tag = character == '<' || (in_tag && character != '>');
    }
    return text;
}

static void read_row(const grammar *g, span text, cell_list *row) {
    if (!g->lenient) {
        sudoku_read_cells(g, text, g->side, row);
        return;
    }
    text = skip_indent(without_tags(text));
    sudoku_read_cells(g, text, g->side, row);
    while (row->reading.fault.kind && take_string(&text, "- ")) {
        sudoku_read_cells(g, text, g->side, row);
        row->listed = true;
    }
}

static bool has_slashed_squares(const grammar *g, span text) {
    int slashes = 0;
    while (!is_empty(text))
        slashes += take(&text) == '/';
    return slashes == g->height - 1;
}

/* A rating can look just like a row with slashes between its squares. */
static bool is_among_slashed_rows(grammar *g, position from) {
    sudoku_take_all(&g->pace, &from.rest, SPACE | BREAK);
    const span next = clipped(sudoku_take_line(&g->pace, &from.rest), SUDOKU_MAX_GRID_BYTES);
    return from.after_slashes || has_slashed_squares(g, next);
}

/* ---- Lines that are not read at once ---- */

static line_kind kind_without_figures(const grammar *g, span text, const cell_list *row) {
    if (sudoku_is_faint_row(g, text, row))
        return LINE_FAINT;
    if (is_empty(skip_indent(text)))
        return LINE_BLANK;
    return contains(text, LETTER) ? LINE_TITLE : LINE_RULE;
}

static line_kind hold_fault(text_line *line, sudoku_fault fault) {
    line->first.text = line->text;
    line->first.line_offset = 0;
    line->first.is_among_text = false;
    line->first.reading.fault = fault;
    line->find_count = 1;
    return LINE_GRIDS;
}

static line_kind hold_one_grid(const grammar *g, text_line *line, const sudoku_reading *reading) {
    copy_reading(g, &line->first.reading, reading);
    return hold_fault(line, reading->fault);
}

static bool may_be_decorated(span text) {
    return memchr(text.at, '*', size_of(text)) || memchr(text.at, '_', size_of(text)) ||
           memchr(text.at, '+', size_of(text));
}

/* Keeps the plain reading's fault, unless the lenient one gives a grid or has fewer strays. */
static bool read_separated_grid(const grammar *g, span text, cell_list *list) {
    sudoku_read_cells(g, text, g->cells, list);
    if (list->reading.fault.kind && list->count >= most_of_a_grid(g) && may_be_decorated(text)) {
        grammar lenient = *g;
        lenient.lenient = true;
        cell_list second;
        sudoku_read_cells(&lenient, text, g->cells, &second);
        if (second.has_digit && (!second.reading.fault.kind || second.bad < list->bad))
            *list = second;
    }
    return is_whole_grid(list);
}

/* A line in which nothing was found may still be a row, or a grid with separators. */
static line_kind read_whole_line(grammar *g, const position *from, text_line *line) {
    if (size_of(line->text) > SUDOKU_MAX_GRID_BYTES)
        return hold_fault(line, fault_of(SUDOKU_FAULT_TOO_LONG));
    const span text = sudoku_trim(sudoku_without_comment(line->text));
    cell_list *row = &line->row;
    read_row(g, text, row);
    if (((row->blanks & BLANK_ZERO) && sudoku_is_date(text)) ||
        (size_of(text) < (size_t)g->cells && sudoku_is_rating(text) &&
         !is_among_slashed_rows(g, *from)))
        return LINE_TITLE;
    if (!row->reading.fault.kind)
        return row->figures ? LINE_ROW : LINE_FAINT;
    if (row->reading.fault.kind == SUDOKU_FAULT_PENCIL_MARKS && is_about_a_row(g, row->count))
        return LINE_ROW;

    cell_list list;
    clear_list(&list);
    if (size_of(text) > (size_t)sudoku_longest_row(g) && read_separated_grid(g, text, &list))
        return hold_one_grid(g, line, &list.reading);
    /* A row's reading sees only how each word starts, and all may start with a blank or a star. */
    if (!row->figures && !(list.count >= most_of_a_grid(g) && list.has_digit && !list.bad))
        return kind_without_figures(g, text, row);
    if (sudoku_is_damaged_row(g, text, row))
        return LINE_ROW;
    const int64_t ragged = sudoku_ragged_length(g, line->text, &list);
    if (ragged)
        return hold_fault(line, count_fault(ragged, 0));
    return sudoku_is_damaged_grid(g, text, &list) ? hold_one_grid(g, line, &list.reading)
                                                  : LINE_TITLE;
}

/* Punctuation in place of a cell cuts a grid into pieces, or makes it look like a comment. */
static bool blame_punctuation(const grammar *g, text_line *line) {
    if (size_of(line->text) > LONGEST_CHARACTER * (size_t)g->cells)
        return false;
    cell_list run;
    sudoku_read_run(g, sudoku_trim(line->text), &run);
    if (run.count != g->cells || run.bad != 1 || !run.figures)
        return false;
    hold_fault(line, run.reading.fault);
    return true;
}

/* Makes the line reach as far as what was found in it. */
static void extend_line(position *from, text_line *line, span rest, int64_t breaks) {
    line->text.end = rest.at;
    from->rest = rest;
    from->line += breaks;
    take_break(&from->rest);
}

static line_kind search_line(grammar *g, position *from, text_line *line) {
    finder search = start_finder(g, up_to(line->text, from->rest.end));
    find later;
    while (sudoku_next_find(&search, line->find_count == 0 ? &line->first : &later))
        line->find_count++;
    extend_line(from, line, search.rest, search.breaks);

    if (line->find_count == 0)
        return search.saw_text || !contains(line->text, DIVIDER) ? read_whole_line(g, from, line)
                                                                 : LINE_COMMENT;
    const bool has_stray = line->first.reading.fault.kind && blame_punctuation(g, line);
    if (search.comment && !has_stray)
        line->text.end = search.comment;
    return LINE_GRIDS;
}

static line_kind read_line(grammar *g, position *from, text_line *line) {
    span name, text = line->text;
    sudoku_take_all(&g->pace, &text, SPACE);
    if (is_empty(text))
        return LINE_BLANK;
    text = clipped(text, SUDOKU_MAX_GRID_BYTES);
    if (sudoku_starts_with_spreadsheet_error(text))
        return hold_fault(line, fault_of(SUDOKU_FAULT_SPREADSHEET_ERROR));
    if (is_comment(g, skip_indent(text)))
        return blame_punctuation(g, line) ? LINE_GRIDS : LINE_COMMENT;
    if (sudoku_is_section(text, &name))
        return LINE_SECTION;
    sudoku_reading reading;
    if (sudoku_read_spaces_as_blanks(g, line->text, &reading))
        return hold_one_grid(g, line, &reading);
    span rest = up_to(text, from->rest.end);
    if (sudoku_take_saved_game(g, &rest, &reading) ||
        sudoku_take_listed_cells(g, &rest, &reading)) {
        extend_line(from, line, rest, sudoku_count_breaks(&g->pace, up_to(text, rest.at)));
        return hold_one_grid(g, line, &reading);
    }
    return search_line(g, from, line);
}

static line_kind recall_or_read_line(grammar *g, position *from, text_line *line) {
    line_cache *cache = g->trace ? NULL : g->lines;
    if (!cache)
        return read_line(g, from, line);
    const size_t slot = (size_t)line->number % LINES_KEPT;
    kept_line *kept = &cache->lines[slot];
    if (cache->starts[slot] == line->text.at && kept->end == line->text.end &&
        kept->is_lenient == g->lenient && kept->after_slashes == from->after_slashes) {
        memcpy(&line->row, kept->row, sizeof kept->row);
        memcpy(line->row.reading.grid.cells, kept->cells, sizeof kept->cells);
        return kept->kind;
    }
    const int64_t next = from->line;
    const line_kind kind = read_line(g, from, line);
    if ((kind & (LINE_ROW | LINE_FAINT | LINE_RULE)) && from->line == next) {
        cache->starts[slot] = line->text.at;
        kept->kind = kind;
        kept->is_lenient = g->lenient;
        kept->after_slashes = from->after_slashes;
        kept->end = line->text.end;
        memcpy(kept->row, &line->row, sizeof kept->row);
        memcpy(kept->cells, line->row.reading.grid.cells, sizeof kept->cells);
    }
    return kind;
}

void sudoku_next_line(grammar *g, position *from, text_line *line) {
    take_if(&from->rest, BYTE_ORDER_MARK); /* files get joined */
    const bool at_end = is_empty(from->rest);
    line->number = from->line++;
    line->text = sudoku_take_line(&g->pace, &from->rest);
    line->find_count = 0;
    clear_list(&line->row);
    line->kind = at_end ? LINE_END : recall_or_read_line(g, from, line);
    if (!spend(&g->pace, size_of(line->text))) {
        from->rest.at = from->rest.end;
        line->kind = LINE_END;
    }
    if (!(line->kind & (LINE_BLANK | LINE_RULE | LINE_COMMENT)))
        from->after_slashes =
            (line->kind & (LINE_ROW | LINE_FAINT)) && has_slashed_squares(g, line->text);
}
