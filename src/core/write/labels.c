/* Labels. Users store them, so their text is permanent: docs/reference/variants.md defines that of
 * rules. */
#include "core/write/phrases.h"

enum { NO_ID = -1 };

static char letter_for(int index) {
    return (char)(index < 26 ? 'A' + index : 'a' + index - 26);
}

static void put_map(sudoku_text *text, const int16_t *ids, int cells, int count) {
    const bool is_wide = count > LETTERS_IN_IDS;
    for (int cell = 0; cell < cells; cell++) {
        if (is_wide)
            put_byte(text, ids[cell] == NO_ID ? '.' : letter_for(ids[cell] / LETTERS_IN_IDS));
        put_byte(text, ids[cell] == NO_ID ? '.' : letter_for(ids[cell] % LETTERS_IN_IDS));
    }
}

static void put_jigsaw(sudoku_text *text, const sudoku_rules *rules) {
    for (int cell = 0; cell < cells_in(rules->shape); cell++)
        put_byte(text, letter_for(rules->squares.of_cell[cell]));
}

static void put_cages(sudoku_text *text, const sudoku_rules *rules) {
    const sudoku_rule_unit *const end = rules->units + rules->unit_count, *first = end;
    while (first > rules->units && first[-1].rule == RULE_KILLER)
        first--;
    int16_t ids[SUDOKU_MOST_CELLS];
    memset(ids, 0xFF, sizeof ids);
    for (const sudoku_rule_unit *cage = first; cage < end; cage++) {
        for (int i = 0; i < cage->size; i++)
            ids[members_of(rules, cage)[i]] = (int16_t)(cage - first);
    }
    put_map(text, ids, cells_in(rules->shape), (int)(end - first));
    put_byte(text, '=');
    for (const sudoku_rule_unit *cage = first; cage < end; cage++)
        PUT_NUMBERS(text, cage == first ? "%" : "-%", cage->sum);
}

/* Each region is a rule of its own, and the cells of any other such rule are one list. */
static void put_cells(sudoku_text *text, const sudoku_rules *rules, sudoku_rule rule) {
    for (int cell = 0; cell < cells_in(rules->shape); cell++) {
        if (rules->named_by[cell] >> rule & 1)
            sudoku_write_cell_name(text, rules->shape, cell);
    }
    for (int i = 0; i < rules->unit_count && rules->units[i].rule == rule; i++) {
        if (i > 0)
            sudoku_say(text, "+%s=", sudoku_rule_table[rule].name);
        for (int place = 0; place < rules->units[i].size; place++)
            sudoku_write_cell_name(text, rules->shape, members_of(rules, &rules->units[i])[place]);
    }
}

static void put_marks(sudoku_text *text, const sudoku_rules *rules) {
    for (int cell = 0; cell < cells_in(rules->shape); cell++) {
        const uint32_t marks = rules->marks[cell];
        sudoku_put(text, cell > 0 ? "-" : "");
        EACH_BIT(digit, marks == every_digit_of(rules->shape) ? 0 : marks ? marks : 1) {
            put_byte(text, symbol_of(digit));
        }
    }
}

static void put_rules(sudoku_text *text, const sudoku_rules *rules) {
    const sudoku_flaw *flaw = &rules->flaw;
    if (flaw->kind) {
        sudoku_say(text, FLAW_IN_A_LABEL "=%s-%s", sudoku_flaw_names[flaw->kind], flaw->rule);
        PUT_NUMBERS(text, "-%-%", flaw->place, flaw->found);
        return;
    }
    EACH_BIT(rule, rules->named) {
        const sudoku_rule_facts *facts = &sudoku_rule_table[rule];
        sudoku_put(text, rule == __builtin_ctz(rules->named) ? "" : "+");
        sudoku_put(text, facts->name);
        sudoku_put(text, facts->data == TAKES_NOTHING ? "" : "=");
        switch (facts->data) {
        case TAKES_A_MAP: put_jigsaw(text, rules); break;
        case TAKES_CAGES: put_cages(text, rules); break;
        case TAKES_CELLS: put_cells(text, rules, (sudoku_rule)rule); break;
        case TAKES_NOTES: put_marks(text, rules); break;
        default: break;
        }
    }
}

void sudoku_write_size(sudoku_text *text, sudoku_shape shape) {
    PUT_NUMBERS(text, "%x%/%x%", shape.side, shape.side, shape.height, shape.width);
}

void sudoku_write_label(sudoku_text *text, const sudoku_label *label) {
    const sudoku_rules *rules = label->shape.rules;
    sudoku_put(text, SUDOKU_LABEL_START);
    sudoku_write_size(text, label->shape);
    if (label->symbols[0] || rules) {
        put_byte(text, '/');
        for (int digit = 1; digit <= label->shape.side; digit++)
            put_byte(text, written_symbol(label->symbols, digit));
    }
    if (rules) {
        put_byte(text, '/');
        put_rules(text, rules);
    }
    put_byte(text, ':');
}

void sudoku_write_rule_names(sudoku_text *text, unsigned named) {
    EACH_BIT(rule, named) {
        sudoku_put(text, rule == __builtin_ctz(named) ? "" : ",");
        sudoku_put(text, sudoku_rule_table[rule].name);
    }
}
