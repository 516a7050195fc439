/* Lines that hold no grid: titles, sections, and records that have lost theirs. */
#include "core/read/scanner.h"

span sudoku_title_text(span line) {
    take_while(&line, SPACE | DELIMITER);
    while (sudoku_take_last_if(&line, ' ') || sudoku_take_last_if(&line, '\t') ||
           sudoku_take_last_if(&line, ',') || sudoku_take_last_if(&line, ';') ||
           sudoku_take_last_if(&line, '|')) {
    }
    span rest = line, inside;
    if (sudoku_take_quoted(&rest, SIZE_MAX, &inside) && is_empty(rest))
        return inside;
    const bool is_markup = peek(line) == '<' || peek(line) == '{' || peek(line) == '"';
    return is_markup ? up_to(line, line.at) : line;
}

static uint64_t mix(uint64_t hash, uint32_t character) {
    return (hash + character) * 0x100000001B3U;
}

uint64_t sudoku_line_pattern(span line) {
    take_while(&line, SPACE);
    uint64_t pattern = 0;
    if (peek(line) == '<' || peek(line) == '{') { /* a tag with attributes, or the first key */
        const uint32_t ending = peek(line) == '<' ? ' ' : ':';
        while (!is_empty(line) && peek(line) != ending && peek(line) != '>')
            pattern = mix(pattern, take(&line));
        return peek(line) == ending ? pattern : 0;
    }
    for (bool quoted = false; !is_empty(line);) { /* the delimiters */
        const uint32_t character = take(&line);
        quoted ^= character == '"';
        if (!quoted && class_of(character) == DELIMITER && character != '/')
            pattern = mix(pattern, character);
    }
    return pattern;
}

bool sudoku_looks_like_record(span line) {
    take_while(&line, SPACE);
    if (peek(line) == '<' || peek(line) == '{')
        return true;
    while (!is_empty(line)) {
        take_while(&line, SPACE | QUOTE);
        const span cells = take_while(&line, CELL);
        take_while(&line, SPACE | QUOTE);
        if (sudoku_contains(cells, DIGIT) && next_is(line, DELIMITER | BREAK))
            return true;
        take_while(&line, ~(unsigned)DELIMITER);
        take(&line);
    }
    return false;
}

static bool holds_packed_row(span text) {
    while (!is_empty(text)) {
        cell_list run;
        sudoku_read_run(take_while(&text, WORD), &run);
        if (run.count == 9 && !run.bad && (run.numerals > 0 || run.blanks == BLANK_DOT))
            return true;
        take_while(&text, ~(unsigned)WORD);
    }
    return false;
}

static bool is_mangled_row(const text_line *line, bool small) {
    const cell_list *row = &line->row;
    if (!(line->kind & (LINE_TITLE | LINE_ROW | LINE_FAINT)))
        return false;
    if (line->kind == LINE_TITLE && is_empty(sudoku_title_text(line->text))) /* markup */
        return false;
    if (small)
        return row->count >= 4 && row->count <= 6 && !row->bad;
    return (row->count >= 8 && row->count <= 11) || holds_packed_row(line->text);
}

sudoku_fault sudoku_take_unreadable_grid(const text_line *first, position *next) {
    const bool small = is_mangled_row(first, true);
    if (!small && !is_mangled_row(first, false))
        return (sudoku_fault){0};
    int64_t rows = 1, titles = 1, numerals = first->row.numerals;
    position from = *next, after = from;
    for (int lines = 0; lines < 20 && rows < 9; lines++) {
        text_line line;
        sudoku_next_line(&from, &line);
        if (is_mangled_row(&line, small)) {
            rows++;
            titles += line.kind == LINE_TITLE;
            numerals += line.row.numerals;
            after = from;
        } else if (line.kind != LINE_RULE) {
            break;
        }
    }
    /* A few titles above good rows are just titles, and so is prose with few numerals. */
    if (titles < (small ? 3 : 5) || (!small && numerals < 12))
        return (sudoku_fault){0};
    *next = after;
    if (small)
        return count_fault(first->row.count * first->row.count, 0);
    sudoku_fault fault = first->row.reading.fault;
    fault.row = 1;
    return fault.kind ? fault : (sudoku_fault){.kind = SUDOKU_FAULT_NO_GRID, .found = -1};
}

bool sudoku_is_puzzle_section(span line) {
    span name;
    if (!sudoku_is_section(line, &name))
        return false;
    for (const char *letter = "puzzle"; *letter; letter++) {
        if ((take(&name) | 0x20) != (uint32_t)*letter)
            return false;
    }
    return is_empty(name);
}

bool sudoku_has_puzzle_section(span source) {
    while (!is_empty(source)) {
        if (sudoku_is_puzzle_section(sudoku_take_line(&source)))
            return true;
    }
    return false;
}
