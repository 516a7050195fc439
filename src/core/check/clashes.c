/* Walks the units of a grid that break a rule, and says what is wrong with each. */
#include "core/check/check.h"

void sudoku_start_clashes(sudoku_clashes *walk, const sudoku_grid *grid) {
    walk->grid = grid;
    walk->usual = sudoku_find_bad_units(grid);
    walk->next_unit = walk->next_cell = 0;
    walk->latest = (unit_id){SUDOKU_IN_REGION, is_jigsaw(grid->shape) ? grid->shape.side - 1 : -1};
}

/* Of the clash's members. False if nothing is wrong. */
static bool inspect(const sudoku_grid *grid, int32_t right_sum, sudoku_clash *clash) {
    uint32_t seen = 0, repeated = 0;
    int32_t sum = 0;
    for (int i = 0; i < clash->member_count; i++) {
        const int digit = grid->cells[clash->members[i]];
        repeated |= seen & 1U << digit & ~1U;
        seen |= 1U << digit;
        sum += digit;
    }
    clash->first_cell = clash->member_count > 0 ? clash->members[0] : 0;
    clash->repeated = repeated;
    clash->missing =
        clash->member_count == grid->shape.side ? every_digit_of(grid->shape) & ~seen : 0;
    clash->sum = sum;
    clash->right_sum = right_sum == NO_SUM || (seen & 1) ? sum : right_sum;
    clash->broken = 0;
    clash->cell_count = 0;
    for (int i = 0; i < clash->member_count; i++) {
        if (clash->right_sum != sum || repeated >> grid->cells[clash->members[i]] & 1)
            clash->cells[clash->cell_count++] = clash->members[i];
    }
    return clash->cell_count > 0;
}

SHAPE_INLINE void list_members(sudoku_shape shape, unit_id unit, sudoku_clash *clash) {
    clash->unit = unit;
    clash->member_count = shape.side;
    for (int place = 0; place < shape.side; place++)
        clash->members[place] = (uint16_t)cell_in(shape, unit, place);
    if (unit.kind == SUDOKU_IN_SQUARE && is_jigsaw(shape))
        clash->unit.kind = SUDOKU_IN_REGION;
}

static bool inspect_next_unit(sudoku_clashes *walk, const sudoku_rules *rules) {
    const sudoku_rule_unit *unit = &rules->units[walk->next_unit++];
    const unit_kind kind = sudoku_rule_table[unit->rule].unit;
    walk->latest = (unit_id){kind, kind == walk->latest.kind ? walk->latest.index + 1 : 0};
    walk->clash.unit = walk->latest;
    walk->clash.member_count = unit->size;
    memcpy(walk->clash.members, members_of(rules, unit), unit->size * sizeof(uint16_t));
    return inspect(walk->grid, unit->sum, &walk->clash);
}

/* Two cells that a move joins are told once, at the first. */
static bool inspect_next_cell(sudoku_clashes *walk, const sudoku_rules *rules) {
    const int cell = walk->next_cell++, digit = walk->grid->cells[cell];
    sudoku_clash *clash = &walk->clash;
    clash->unit = (unit_id){SUDOKU_IN_CELL, cell};
    clash->first_cell = clash->members[0] = clash->cells[0] = (uint16_t)cell;
    clash->member_count = clash->cell_count = 1;
    clash->repeated = clash->missing = clash->broken = 0;
    clash->sum = clash->right_sum = 0;
    EACH_BIT(rule, digit ? rules->named : 0) {
        uint16_t others[MOST_MOVES];
        const int count = sudoku_list_moves(rules, (sudoku_rule)rule, cell, others);
        bool is_broken = !(sudoku_allowed_by(rules, (sudoku_rule)rule, cell) >> digit & 1);
        for (int i = 0; i < count; i++) {
            if (walk->grid->cells[others[i]] != digit)
                continue;
            int place = clash->cell_count++;
            for (; place > 0 && clash->cells[place - 1] > others[i]; place--)
                clash->cells[place] = clash->cells[place - 1];
            clash->cells[place] = others[i];
            clash->repeated = 1U << digit;
            is_broken = true;
        }
        clash->broken |= (unsigned)is_broken << rule;
    }
    return clash->broken != 0;
}

bool sudoku_next_clash(sudoku_clashes *walk) {
    const sudoku_grid *grid = walk->grid;
    const sudoku_rules *rules = grid->shape.rules;
    if (has_units(walk->usual)) {
        const unit_id unit = take_unit(&walk->usual);
        FOR_SHAPE(grid->shape, list_members, unit, &walk->clash);
        return inspect(grid, NO_SUM, &walk->clash);
    }
    while (rules && walk->next_unit < rules->unit_count) {
        if (inspect_next_unit(walk, rules))
            return true;
    }
    while (rules && walk->next_cell < cells_in(grid->shape)) {
        if (inspect_next_cell(walk, rules))
            return true;
    }
    return false;
}

bool sudoku_has_clash(const sudoku_grid *grid) {
    if (!grid->shape.rules)
        return has_units(sudoku_find_bad_units(grid));
    sudoku_clashes walk;
    sudoku_start_clashes(&walk, grid);
    return sudoku_next_clash(&walk);
}
