/* Texts that carry their own rules: the forums' killer string, and pencil marks alone. */
#include "core/read/rules/rules.h"

/* ---- 3x3::k:4096:4096:... ---- */

static bool take_opening(span *text, bool *has_diagonals) {
    take_while(text, SPACE | BREAK);
    if (!take_string(text, "3x3:"))
        return false;
    *has_diagonals = take_if(text, 'd');
    return take_string(text, ":k:");
}

/* Cells with the same number share a cage. */
static void read_forum_cages(sudoku_rules *rules, span text) {
    enum { PER_SUM = 256 };
    words found;
    sudoku_split_words(text, &found);
    if (found.count != cells_in(rules->shape) || found.count != SUDOKU_CELLS) {
        sudoku_note_flaw(rules, RULE_KILLER, FLAW_MAP, 0, found.count);
        return;
    }
    cell_map map = {0};
    int32_t sums[SUDOKU_CELLS];
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const int number = sudoku_number_in(found.list[cell]);
        int id = 0;
        while (id < map.count && map.keys[id] != (uint64_t)number)
            id++;
        map.count += id == map.count;
        map.keys[id] = (uint64_t)number;
        sums[id] = number < 0 ? NO_SUM : number / PER_SUM;
        map.ids[cell] = sums[id] == 0 ? NO_ID : (uint16_t)id;
    }
    sudoku_add_cages(rules, &map, sums);
}

/* ---- 1234567891.3.56.89... ---- */

/* Each digit stands in its own slot, as in no run of grids. */
static bool has_marks_in_slots(span text, int side) {
    int slots = 0, marks = 0;
    for (; !is_empty(text) && slots <= side * side * side; text.at++) {
        if (*text.at <= ' ')
            continue;
        const bool is_mark = *text.at == (uint8_t)symbol_of(slots++ % side + 1);
        if (!is_mark && *text.at != '.' && *text.at != '0')
            return false;
        marks += is_mark;
    }
    return slots == side * side * side && marks >= side * side;
}

bool sudoku_has_own_rules(sudoku_string value) {
    span text = span_in(value);
    take_if(&text, BYTE_ORDER_MARK);
    return size_of(text) >= SUDOKU_CELLS &&
           (has_marks_in_slots(text, 9) || take_opening(&text, &(bool){0}));
}

bool sudoku_read_own_rules(sudoku_rules *rules, const sudoku_label *label, span text) {
    bool has_diagonals;
    if (has_marks_in_slots(text, rules->shape.side)) {
        sudoku_read_rule(rules, &(sudoku_label){.shape = label->shape}, RULE_MARKS, string_in(text),
                         (sudoku_string){0});
        return true;
    }
    if (size_of(text) > SUDOKU_MAX_GRID_BYTES || !take_opening(&text, &has_diagonals))
        return false;
    if (has_diagonals)
        sudoku_name_rule(rules, RULE_DIAGONALS);
    if (sudoku_name_rule(rules, RULE_KILLER))
        read_forum_cages(rules, text);
    return true;
}
