/* The RULES of a label, as write/labels.c writes them. docs/reference/variants.md defines them for
 * good. */
#include "core/read/rules/rules.h"

/* Up to the next `separator`, which is taken too. */
static span take_part(span *text, uint8_t separator) {
    const uint8_t *end = is_empty(*text) ? NULL : memchr(text->at, separator, size_of(*text));
    const span part = end ? up_to(*text, end) : *text;
    text->at = end ? end + 1 : text->end;
    return part;
}

/* -1 for any other character. */
static int index_of_letter(uint8_t letter) {
    return !is_ascii_letter(letter) ? -1 : letter < 'a' ? letter - 'A' : letter - 'a' + 26;
}

/* An id has one letter or two, and a cell without one has as many dots. */
static bool read_ids(span text, int cells, cell_map *map) {
    const size_t width = size_of(text) / (size_t)cells;
    map->count = 0;
    if (width < 1 || width > 2 || size_of(text) % (size_t)cells != 0)
        return false;
    for (int cell = 0; cell < cells; cell++, text.at += width) {
        const int high = width == 2 ? index_of_letter(text.at[0]) : 0;
        const int low = index_of_letter(text.at[width - 1]), id = high * LETTERS_IN_IDS + low;
        const bool is_none = text.at[0] == '.' && text.at[width - 1] == '.';
        if (!is_none && (high < 0 || low < 0 || id > map->count))
            return false;
        map->ids[cell] = is_none ? NO_ID : (uint16_t)id;
        map->count += !is_none && id == map->count;
    }
    return true;
}

static bool read_jigsaw(sudoku_rules *rules, span text) {
    cell_map map;
    if (!read_ids(text, cells_in(rules->shape), &map) || memchr(text.at, '.', size_of(text)))
        return false;
    sudoku_set_jigsaw(rules, map.ids);
    return true;
}

static bool read_killer(sudoku_rules *rules, span text) {
    cell_map map;
    int32_t sums[SUDOKU_MOST_CELLS];
    if (!read_ids(take_part(&text, '='), cells_in(rules->shape), &map))
        return false;
    for (int id = 0; id < map.count; id++)
        sums[id] = sudoku_number_in(take_part(&text, '-'));
    sudoku_add_cages(rules, &map, sums);
    return is_empty(text);
}

static bool read_marks(sudoku_rules *rules, span text) {
    int dashes = 0;
    for (const uint8_t *at = text.at; at < text.end; at++)
        dashes += *at == '-';
    for (int cell = 0; cell <= dashes && dashes + 1 == cells_in(rules->shape); cell++) {
        span symbols = take_part(&text, '-');
        uint32_t digits = is_empty(symbols) ? ~0U : 0;
        for (; !is_empty(symbols); symbols.at++) {
            const int digit = is_numeral(*symbols.at) ? *symbols.at - '0' : *symbols.at - 'A' + 10;
            if (digit < 0 || digit > rules->shape.side || symbol_of(digit) != (char)*symbols.at)
                return false;
            digits |= 1U << digit;
        }
        rules->marks[cell] &= digits;
    }
    return dashes + 1 == cells_in(rules->shape);
}

static bool read_flaw(sudoku_rules *rules, span text) {
    const span name = take_part(&text, '-'), rule = take_part(&text, '-');
    sudoku_flaw flaw = {FLAW_NONE + 1, "", sudoku_number_in(take_part(&text, '-')),
                        sudoku_number_in(text)};
    while (flaw.kind < FLAW_KINDS && !spells(name, sudoku_flaw_names[flaw.kind]))
        flaw.kind++;
    if (flaw.kind == FLAW_KINDS || flaw.place < 0 || flaw.found < 0 ||
        size_of(rule) > LONGEST_RULE_NAME)
        return false;
    for (size_t at = 0; at < size_of(rule); at++) {
        if (!is_ascii_letter(rule.at[at]) && !is_numeral(rule.at[at]))
            return false;
        flaw.rule[at] = (char)rule.at[at];
    }
    rules->flaw = flaw;
    return true;
}

static bool read_part(sudoku_rules *rules, span text) {
    const bool has_data = memchr(text.at, '=', size_of(text));
    const span name = take_part(&text, '=');
    if (spells(name, FLAW_IN_A_LABEL))
        return read_flaw(rules, text);
    sudoku_rule rule = 0;
    while (rule < RULE_COUNT && !spells(name, sudoku_rule_table[rule].name))
        rule++;
    if (rule == RULE_COUNT || has_data != (sudoku_rule_table[rule].data != TAKES_NOTHING))
        return false;
    if (!sudoku_name_rule(rules, rule))
        return true;
    switch (sudoku_rule_table[rule].data) {
    case TAKES_A_MAP: return read_jigsaw(rules, text);
    case TAKES_CAGES: return read_killer(rules, text);
    case TAKES_NOTES: return read_marks(rules, text);
    case TAKES_CELLS: sudoku_read_rule_cells(rules, rule, text); return true;
    default: return true;
    }
}

void sudoku_read_label_rules(sudoku_rules *rules, sudoku_string text) {
    span rest = span_in(text);
    do {
        if (!read_part(rules, take_part(&rest, '+')))
            rules->flaw = (sudoku_flaw){.kind = FLAW_LABEL};
    } while (!is_empty(rest) && !rules->flaw.kind);
}
