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
