/* What can be told about a line that holds no grid. */
#include "core/read/value/titles.h"

/* A row and the rule under it. A grid in unknown marks is looked for no further than that. */
enum { LINES_PER_ROW = 2 };

span sudoku_title_text(span line) {
    take_while(&line, SPACE | DELIMITER);
    while (sudoku_take_last_if(&line, ' ') || sudoku_take_last_if(&line, '\t') ||
           sudoku_take_last_if(&line, ',') || sudoku_take_last_if(&line, ';') ||
           sudoku_take_last_if(&line, '|')) {
    }
    span rest = line, inside;
    if (sudoku_take_quoted(&rest, SUDOKU_MAX_GRID_BYTES, &inside) && is_empty(rest))
        return inside;
    const bool is_markup = peek(line) == '<' || peek(line) == '{' || peek(line) == '"';
    return is_markup ? up_to(line, line.at) : line;
}

int64_t sudoku_count_cell_tags(span line) {
    int64_t tags = 0;
    for (const uint8_t *tag; (tag = sudoku_find_word(line, "<td"));) {
        for (line.at = tag; !is_empty(line) && take(&line) != '>';) {
        }
        take_while(&line, SPACE);
        if (!take_string(&line, "&nbsp;") && next_is(line, CELL))
            take(&line);
        take_while(&line, SPACE);
        tags += peek(line) == '<';
    }
    return tags;
}

static bool holds_packed_row(const grammar *g, span text) {
    while (!is_empty(text)) {
        cell_list run;
        sudoku_read_run(g, take_while(&text, WORD), &run);
        if (run.count == g->side && !run.bad && (run.figures > 0 || run.blanks == BLANK_DOT))
            return true;
        take_while(&text, ~(unsigned)WORD);
    }
    return false;
}

static bool is_mangled_row(const grammar *g, const text_line *line, bool small) {
    const cell_list *row = &line->row;
    if (!(line->kind & (LINE_TITLE | LINE_ROW | LINE_FAINT)))
        return false;
    if (line->kind == LINE_TITLE && is_empty(sudoku_title_text(line->text))) /* markup */
        return false;
    if (small)
        return sudoku_is_small_row(g, row);
    const bool is_labelled_row = is_about_a_row(g, row->count - 1);
    return is_about_a_row(g, row->count) || is_labelled_row || holds_packed_row(g, line->text);
}

/* Such a row is read in its turn, so the title above must not take it. */
static bool is_decorated_row(grammar *g, position from) {
    text_line line;
    g->lenient = true;
    sudoku_next_line(g, &from, &line);
    g->lenient = false;
    return (line.kind & (LINE_ROW | LINE_FAINT)) && !line.row.reading.fault.kind;
}

sudoku_fault sudoku_take_unreadable_grid(grammar *g, const text_line *first, position *next) {
    const bool small = is_mangled_row(g, first, true);
    if (!small && !is_mangled_row(g, first, false))
        return (sudoku_fault){0};
    int64_t rows = 1, titles = 1, figures = first->row.figures;
    position from = *next, after = from;
    for (int lines = 0; lines < LINES_PER_ROW * (g->side + 1) && rows < g->side; lines++) {
        text_line line;
        const position start = from;
        sudoku_next_line(g, &from, &line);
        if (is_mangled_row(g, &line, small)) {
            rows++;
            titles += line.kind == LINE_TITLE && !is_decorated_row(g, start);
            figures += line.row.figures;
            after = from;
        } else if (line.kind != LINE_RULE) {
            break;
        }
    }
    if (!sudoku_is_unreadable_grid(g, titles, figures, small))
        return (sudoku_fault){0};
    *next = after;
    if (small)
        return count_fault(first->row.count * first->row.count, 0);
    sudoku_fault fault = first->row.reading.fault;
    fault.row = 1;
    return fault.kind ? fault : fault_of(SUDOKU_FAULT_NO_GRID);
}

bool sudoku_is_puzzle_section(span line) {
    span name;
    return sudoku_is_section(clipped(line, SUDOKU_MAX_GRID_BYTES), &name) &&
           spells_in_any_case(name, "puzzle");
}

bool sudoku_has_puzzle_section(grammar *g, span source) {
    while (!is_empty(source)) {
        if (sudoku_is_puzzle_section(sudoku_take_line(&g->pace, &source)))
            return true;
    }
    return false;
}
