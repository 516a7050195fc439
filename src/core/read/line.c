/* Tells grids, rows, rules, titles and comments apart, one line at a time.
 *
 * Doubt goes toward damage. A title taken for a damaged row costs a refusal; a damaged row taken
 * for a title could let its neighbours pass for a grid. */
#include "core/read/line.h"

enum { SHORTEST_ROW = 7, LONGEST_ROW = 20 }; /* in cells, damage included */

static span skip_indent(span text) {
    while (take_if(&text, ' ') || take_if(&text, '\t')) {
    }
    return text;
}

/* ---- Comments and sections ---- */

/* Cells between slashes can start with two of them. */
static bool is_slashed_cells(span text) {
    int64_t slashes = 0;
    for (; !is_empty(text); slashes++) {
        if (next_is(text, DIGIT))
            take(&text);
        if (!take_if(&text, '/'))
            break;
    }
    return slashes >= 8 && is_empty(text);
}

static bool is_comment(span text) {
    span rest = text;
    if (sudoku_take_string(&rest, "//"))
        return !is_slashed_cells(text);
    if (sudoku_take_string(&rest, "/* ")) {
        rest = sudoku_trim(rest);
        return sudoku_take_last_if(&rest, '/') && sudoku_take_last_if(&rest, '*');
    }
    if (sudoku_take_string(&rest, "[code]") || sudoku_take_string(&rest, "[/code]"))
        return is_empty(sudoku_trim(rest));
    if (!sudoku_take_string(&rest, "```") && !sudoku_take_string(&rest, "~~~"))
        return peek(text) == '#';
    return !sudoku_contains(rest, QUOTE) && size_of(rest) < MOST_OF_A_GRID; /* a code fence */
}

span sudoku_without_comment(span text) {
    for (span rest = text; !is_empty(rest);) {
        const uint8_t *end = rest.at;
        const uint32_t character = take(&rest);
        span next = rest;
        if ((character == ' ' || character == '\t') &&
            (take_if(&next, '#') || sudoku_take_string(&next, "//")))
            return up_to(text, end);
    }
    return text;
}

bool sudoku_is_section(span text, span *name) {
    text = sudoku_trim(text);
    if (!take_if(&text, '[') || !next_is(text, LETTER))
        return false;
    *name = take_while(&text, WORD | SPACE);
    return take_if(&text, ']') && is_empty(text) && size_of(*name) < MOST_OF_A_GRID &&
           !sudoku_contains(*name, DIGIT);
}

/* ---- Titles that look like cells ---- */

static int take_numerals(span *text) {
    int count = 0;
    for (; count < 5 && is_numeral(peek(*text)); count++)
        take(text);
    return count;
}

static bool is_year(span text) {
    return sudoku_take_string(&text, "19") || sudoku_take_string(&text, "20");
}

/* 2024-01-15 or 15/1/2024, alone or before more words. */
static bool starts_with_date(span text) {
    const span start = text;
    const int first = take_numerals(&text);
    const uint32_t separator = take(&text);
    const int second = take_numerals(&text);
    if ((separator != '-' && separator != '/' && separator != '.') || second < 1 || second > 2 ||
        take(&text) != separator)
        return false;
    const span last = text;
    const int third = take_numerals(&text);
    if (next_is(text, WORD))
        return false;
    if (first == 4)
        return is_year(start) && second == 2 && third == 2;
    return first >= 1 && first <= 2 && third == 4 && is_year(last);
}

/* A spreadsheet pads a title with empty fields, to the width of a row or of a grid. */
static bool starts_with_word(span text, const cell_list *list) {
    take_while(&text, QUOTE);
    return list->reading.fault.cell == 1 && (class_of(take(&text)) & LETTER) &&
           next_is(text, LETTER | MARK) && list->words > 1 && list->numerals <= 4;
}

/* ---- Lines that are not read at once ---- */

static bool is_damaged_grid(span text, const cell_list *list) {
    if (list->count == 256 && list->bad == list->large_digits)
        return true;
    if (list->count >= MOST_OF_A_GRID && list->reading.fault.kind == SUDOKU_FAULT_PENCIL_MARKS)
        return true;
    if (list->count <= LONGEST_ROW || list->bad * 4 > list->count || starts_with_word(text, list))
        return false;
    /* With few numerals, dashes or words make it a decorated title. */
    return list->numerals >= 8 || (list->bad <= 1 && list->numerals > 0 &&
                                   (list->count >= 72 || !(list->blanks & RULE_BLANKS)));
}

/* Spaces for blanks, in a line that is not 81 long: editors strip them from the end. */
static bool is_ragged(span text, cell_list *list) {
    int64_t length = 0;
    for (; next_is(text, DIGIT | SPACE); take(&text))
        length++;
    if (!is_empty(text) || list->numerals < 12 || length > 90 || length < list->numerals * 5 / 4)
        return false;
    list->reading.fault = count_fault(length, 0);
    return true;
}

static bool is_pencilled_row(const cell_list *row) {
    return row->reading.fault.kind == SUDOKU_FAULT_PENCIL_MARKS && row->count >= 8 &&
           row->count <= 10;
}

/* A title such as `--- 7 ---`. */
static bool is_decorated_number(const cell_list *row) {
    return row->words == 3 && row->numerals <= 2 && row->count < 9 && (row->blanks & RULE_BLANKS);
}

static bool is_damaged_row(span text, const cell_list *row) {
    if (row->count == 16 && row->bad == row->large_digits && (row->words > 1 || row->blanks))
        return true;
    const int64_t most_bad = row->words >= SHORTEST_ROW ? 3 : 1;
    return row->count >= SHORTEST_ROW && row->count <= LONGEST_ROW && row->bad <= most_bad &&
           !starts_with_word(text, row) && !starts_with_date(text) && !is_decorated_number(row);
}

static line_kind kind_without_numerals(span text, const cell_list *row) {
    if (row->count >= 8 && row->count <= 10 && row->bad <= 1 && !starts_with_word(text, row))
        return LINE_FAINT;
    if (is_empty(skip_indent(text)))
        return LINE_BLANK;
    return sudoku_contains(text, LETTER) ? LINE_TITLE : LINE_RULE;
}

static line_kind hold_one_grid(text_line *line, const sudoku_reading *reading) {
    line->finds[0] = (find){.reading = *reading, .text = line->text};
    line->find_count = 1;
    return LINE_GRIDS;
}

/* A line in which nothing was found may still be a row, or a grid with separators. */
static line_kind read_whole_line(text_line *line) {
    if (size_of(line->text) > SUDOKU_MAX_GRID_BYTES)
        return hold_one_grid(line, &(sudoku_reading){.fault.kind = SUDOKU_FAULT_TOO_LONG});
    const span text = sudoku_trim(sudoku_without_comment(line->text));
    cell_list *row = &line->row;
    sudoku_read_cells(text, 9, row);
    if ((row->blanks & BLANK_ZERO) && starts_with_date(text))
        return LINE_TITLE;
    if (!row->reading.fault.kind)
        return row->numerals ? LINE_ROW : LINE_FAINT;
    if (is_pencilled_row(row))
        return LINE_ROW;

    cell_list list = {.reading.fault.kind = SUDOKU_FAULT_CELL_COUNT};
    if (size_of(text) > LONGEST_ROW)
        sudoku_read_cells(text, SUDOKU_CELLS, &list);
    if (is_whole_grid(&list))
        return hold_one_grid(line, &list.reading);
    if (!row->numerals)
        return kind_without_numerals(text, row);
    if (is_damaged_row(text, row))
        return LINE_ROW;
    if (is_ragged(line->text, &list) || is_damaged_grid(text, &list))
        return hold_one_grid(line, &list.reading);
    return LINE_TITLE;
}

/* Punctuation in place of a cell cuts a grid into pieces, or makes it look like a comment. */
static bool blame_punctuation(text_line *line) {
    if (size_of(line->text) > 4 * (size_t)SUDOKU_CELLS)
        return false;
    cell_list run;
    sudoku_read_run(sudoku_trim(line->text), &run);
    if (run.count != SUDOKU_CELLS || run.bad != 1 || !run.numerals)
        return false;
    hold_one_grid(line, &run.reading);
    return true;
}

static line_kind search_line(position *from, text_line *line) {
    finder search = start_finder(up_to(line->text, from->rest.end));
    find later;
    while (
        sudoku_next_find(&search, line->find_count < 2 ? &line->finds[line->find_count] : &later))
        line->find_count++;
    line->text.end = search.rest.at;
    from->rest = search.rest;
    from->line += search.breaks;
    sudoku_take_break(&from->rest);

    if (line->find_count == 0)
        return search.saw_text || !sudoku_contains(line->text, DIVIDER) ? read_whole_line(line)
                                                                        : LINE_COMMENT;
    const bool has_stray = line->finds[0].reading.fault.kind && blame_punctuation(line);
    if (search.comment && !has_stray)
        line->text.end = search.comment;
    return LINE_GRIDS;
}

static line_kind read_line(position *from, text_line *line) {
    span name, text = line->text;
    take_while(&text, SPACE);
    if (is_empty(text))
        return LINE_BLANK;
    if (is_comment(skip_indent(text)))
        return blame_punctuation(line) ? LINE_GRIDS : LINE_COMMENT;
    if (sudoku_is_section(text, &name))
        return LINE_SECTION;
    sudoku_reading spaced;
    spaced.fault = (sudoku_fault){0};
    if (sudoku_read_spaces_as_blanks(line->text, &spaced.grid))
        return hold_one_grid(line, &spaced);
    return search_line(from, line);
}

void sudoku_next_line(position *from, text_line *line) {
    take_if(&from->rest, BYTE_ORDER_MARK); /* files get joined */
    const bool at_end = is_empty(from->rest);
    line->number = from->line++;
    line->text = sudoku_take_line(&from->rest);
    line->find_count = line->row.count = 0;
    line->kind = at_end ? LINE_END : read_line(from, line);
}
