/* Rules as users name them, and values that have some. */
#include "core/read/rules/rules.h"

#include "core/read/single.h"

/* ---- One rule ---- */

/* Its letters and digits, in lower case. */
static void spell(sudoku_string name, char spelled[LONGEST_RULE_NAME + 1]) {
    size_t length = 0;
    for (size_t at = 0; at < name.size && length < LONGEST_RULE_NAME; at++) {
        const uint8_t byte = (uint8_t)name.bytes[at];
        if (is_ascii_letter(byte) || is_numeral(byte))
            spelled[length++] = (char)(byte | 0x20);
    }
    spelled[length] = 0;
}

sudoku_rule sudoku_find_rule(sudoku_string name) {
    char spelled[LONGEST_RULE_NAME + 1];
    spell(name, spelled);
    sudoku_rule rule = 0;
    while (rule < RULE_COUNT && strcmp(spelled, sudoku_rule_table[rule].name) != 0)
        rule++;
    return rule;
}

static void read_marks(sudoku_rules *rules, const sudoku_label *label, sudoku_string notes) {
    uint32_t digits[SUDOKU_MOST_CELLS];
    rules->flaw = sudoku_read_notes(notes, label, digits);
    for (int cell = 0; cell < cells_in(rules->shape) && !rules->flaw.kind; cell++)
        rules->marks[cell] &= digits[cell];
}

static bool is_blank(sudoku_string data) {
    return data.size == 0 || is_empty(sudoku_trim_white(span_in(data)));
}

void sudoku_read_rule(sudoku_rules *rules, const sudoku_label *label, sudoku_rule rule,
                      sudoku_string data, sudoku_string sums) {
    const int takes = (int)sudoku_rule_table[rule].data;
    const bool is_too_long =
        data.size > SUDOKU_MAX_VALUE_BYTES || sums.size > SUDOKU_MAX_GRID_BYTES;
    const bool has_map =
        takes == TAKES_CAGES && !is_too_long && data.bytes && !sudoku_is_cage_list(data);
    if (is_too_long)
        sudoku_note_flaw(rules, rule, FLAW_LIMIT, 0, 0);
    if ((takes == TAKES_NOTHING ? !is_blank(data) : !data.bytes) || (!has_map && !is_blank(sums)))
        sudoku_note_flaw(rules, rule, FLAW_DATA, 0, 0);
    if (!sudoku_name_rule(rules, rule))
        return;
    switch (takes) {
    case TAKES_A_MAP: sudoku_read_jigsaw(rules, span_in(data)); break;
    case TAKES_CELLS: sudoku_read_rule_cells(rules, rule, span_in(data)); break;
    case TAKES_NOTES: read_marks(rules, label, data); break;
    case TAKES_CAGES:
        if (has_map)
            sudoku_read_cage_map(rules, span_in(data), sums.bytes ? span_in(sums) : span_of("", 0));
        else
            sudoku_read_cage_list(rules, span_in(data));
        break;
    default: break;
    }
}

/* ---- Values ---- */

/* Where a map is damaged, the value beside it may still show which size was meant. */
static int side_for(const sudoku_naming *added, sudoku_string value) {
    const sudoku_rule rule = added ? sudoku_find_rule(added->name) : RULE_COUNT;
    const bool has_map = (rule == RULE_JIGSAW || rule == RULE_KILLER) && added->data.bytes &&
                         added->data.size <= SUDOKU_MAX_VALUE_BYTES &&
                         !sudoku_is_cage_list(added->data);
    int side = has_map ? sudoku_side_of_map(added->data) : 0;
    if (has_map && side == 0 && value.size <= SUDOKU_MAX_GRID_BYTES)
        side = sudoku_side_of_map(value);
    return side ? side : 9;
}

bool sudoku_make_variant(sudoku_string *value, const sudoku_naming *added, sudoku_rules *rules,
                         sudoku_label *label) {
    span rest = span_in(*value);
    sudoku_fault fault = {0};
    take_if(&rest, BYTE_ORDER_MARK);
    const span whole = rest;
    if (!sudoku_take_label(&rest, label, &fault)) {
        const int side = side_for(added, *value);
        *label = (sudoku_label){.shape = shape_with(side, sudoku_usual_height(side))};
    }
    if (fault.kind)
        return false;
    sudoku_start_rules(rules, label->shape);
    if (label->rules)
        sudoku_read_label_rules(rules, sudoku_rules_in_label(string_in(whole)));
    const bool has_own = sudoku_read_own_rules(rules, label, rest);
    const sudoku_rule rule = added ? sudoku_find_rule(added->name) : RULE_COUNT;
    if (rule < RULE_COUNT) {
        sudoku_read_rule(rules, label, rule, added->data, added->sums);
    } else if (added && !rules->flaw.kind) {
        rules->flaw = (sudoku_flaw){.kind = FLAW_UNKNOWN};
        spell(added->name, rules->flaw.rule);
    }
    label->shape = rules->shape;
    *value = string_in(has_own || is_blank(string_in(rest)) ? up_to(rest, rest.at) : rest);
    return has_own || added;
}

void sudoku_put_under_rules(sudoku_reading *reading, sudoku_rules *rules) {
    if (is_jigsaw(rules->shape) && !has_rule(rules, RULE_JIGSAW))
        sudoku_note_flaw(rules, RULE_JIGSAW, FLAW_SQUARES, 0, 0);
    if (reading->fault.kind == SUDOKU_FAULT_EMPTY) {
        reading->fault.kind = SUDOKU_FAULT_NONE;
        memset(reading->grid.cells, 0, (size_t)cells_in(rules->shape));
    }
    if (rules->flaw.kind)
        reading->fault = (sudoku_fault){.kind = SUDOKU_FAULT_RULES};
    reading->grid.shape = rules->shape;
}

bool sudoku_read_variant(const sudoku_label *assumed, sudoku_string value, sudoku_lender *lend,
                         sudoku_rules **room, sudoku_reading *reading) {
    if (!sudoku_read_as(assumed, value.bytes, value.size, lend, reading))
        return false;
    const sudoku_string text = sudoku_rules_in_label(value);
    if (!text.bytes || reading->fault.kind == SUDOKU_FAULT_LABEL_SIZE ||
        reading->fault.kind == SUDOKU_FAULT_LABEL_SYMBOLS)
        return true;
    if (!make_room_for_rules(room, lend))
        return false;
    sudoku_start_rules(*room, reading->grid.shape);
    sudoku_read_label_rules(*room, text);
    sudoku_put_under_rules(reading, *room);
    return true;
}

void sudoku_match_variant(sudoku_reading *answer, const sudoku_reading *puzzle) {
    const sudoku_shape shape = puzzle->grid.shape, own = answer->grid.shape;
    if (!could_be_same_size(own, shape))
        answer->fault = (sudoku_fault){.kind = SUDOKU_FAULT_OTHER_SHAPE,
                                       .advice = {(uint8_t)shape.side, (uint8_t)shape.height, 0}};
    else if (own.rules && !has_same_rules(own, shape))
        answer->fault = (sudoku_fault){.kind = SUDOKU_FAULT_OTHER_RULES};
    else
        answer->grid.shape = shape;
}
