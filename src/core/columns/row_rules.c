/* Puts a row's cells under its rules: those of its own columns, its table's, and the user's. */
#include "core/columns/survey.h"

/* The record's value for a part, which has no bytes if it is empty. It may point into `copy`. */
static sudoku_string part_of_row(const sudoku_walk *walk, sudoku_rule_part part,
                                 sudoku_text *copy) {
    const sudoku_record *record = walk->row.record;
    for (const sudoku_field *field = record->fields; field < record->fields + record->count;
         field++) {
        if (seat_of(walk->source, field->column).part != part)
            continue;
        const sudoku_value value = value_of(field, copy);
        if (!sudoku_is_empty(&value) && !(value.text.size == 2 && *value.text.bytes == '['))
            return value.text;
    }
    return (sudoku_string){0};
}

/* Where the map is damaged, the grids beside it may still show the side. */
int sudoku_side_of_row(const sudoku_walk *walk) {
    sudoku_text copy;
    open_text(&copy, walk->source->settings->solver.lend);
    const sudoku_string map = part_of_row(walk, SUDOKU_REGIONS, &copy);
    int side = map.bytes ? sudoku_side_of_map(map) : 0;
    for (int i = 0; i < walk->row.count && map.bytes && side == 0; i++) {
        const sudoku_field *field = walk->row.cells[i].field;
        if (field && field->value.type == SUDOKU_HOLDS_TEXT)
            side = sudoku_side_of_map(field->value.text);
    }
    close_text(&copy);
    return map.bytes && side == 0 ? 9 : side;
}

/* A bit for each rule that its kinds and flags name. */
static unsigned rules_said_in_row(const sudoku_walk *walk) {
    const sudoku_record *record = walk->row.record;
    unsigned named = 0;
    for (const sudoku_field *field = record->fields; field < record->fields + record->count;
         field++) {
        const sudoku_rule_part part = seat_of(walk->source, field->column).part;
        if (part == SUDOKU_RULE_NAMES && field->value.type == SUDOKU_HOLDS_TEXT)
            named |= rules_named_by(sudoku_meanings_of_kind(field->value.text));
        else if (part == SUDOKU_RULE_FLAGS && sudoku_is_raised(&field->value))
            named |= rules_named_by(sudoku_meanings_of_flag(walk->source, field->column));
    }
    return named;
}

typedef struct {
    sudoku_string label, regions, cages, sums;
    unsigned named;
} row_rules;

/* A file's label is its first value's own, if other values have theirs. */
static sudoku_string label_for(const sudoku_walk *walk, const sudoku_collection *collection) {
    for (int i = 0; i < collection->format_count && walk->source->opens_with_rules; i++) {
        if (collection->formats[i].is_own && walk->row.table->rows > 1)
            return (sudoku_string){0};
    }
    return walk->source->settings->rules;
}

/* That of the first grid in the row, unless the cell has its own. */
static sudoku_shape shape_for(const sudoku_row *row, int index, const row_rules *found) {
    for (int i = -1; i < row->count; i++) {
        const sudoku_cell *cell = &row->cells[i < 0 ? index : i];
        if (holds_a_grid(cell))
            return cell->reading.grid.shape;
    }
    const sudoku_string map = found->regions.bytes ? found->regions : found->cages;
    const int side = !map.bytes                 ? 0
                     : sudoku_is_cage_list(map) ? sudoku_side_of_cages(map)
                                                : sudoku_side_of_map(map);
    return side ? shape_with(side, sudoku_usual_height(side))
                : row->cells[index].reading.grid.shape;
}

static void gather(sudoku_rules *rules, const row_rules *found) {
    if (found->label.size > 0)
        sudoku_read_label_rules(rules, found->label);
    EACH_BIT(rule, found->named & RULES_WITHOUT_DATA) {
        sudoku_name_rule(rules, (sudoku_rule)rule);
    }
    if (found->regions.bytes || found->named >> RULE_JIGSAW & 1)
        sudoku_read_rule(rules, NULL, RULE_JIGSAW, found->regions, (sudoku_string){0});
    if (found->cages.bytes || found->sums.bytes || found->named >> RULE_KILLER & 1)
        sudoku_read_rule(rules, NULL, RULE_KILLER, found->cages, found->sums);
}

static bool apply_to(sudoku_walk *walk, int index, row_rules found) {
    const sudoku_collection *collection = &walk->row.collections[index];
    sudoku_cell *cell = &walk->row.cells[index];
    const bool has_data = found.regions.bytes || found.cages.bytes || found.sums.bytes;
    const bool has_no_clues = collection->role == SUDOKU_PUZZLE && cell->is_empty &&
                              (collection->has_only_rules ? has_data : found.cages.bytes != NULL);
    const bool has_a_label = cell->value.text.size > 0 &&
                             sudoku_has_label(cell->value.text.bytes, cell->value.text.size);
    found.label = has_a_label && walk->source->opens_with_rules ? (sudoku_string){0}
                                                                : label_for(walk, collection);
    found.named |= collection->rules;
    if (cell->reading.grid.shape.rules || !(holds_a_grid(cell) || has_no_clues) ||
        !(has_data || found.named || found.label.size > 0))
        return true;
    if (!make_room_for_rules(&cell->own_rules, walk->source->settings->solver.lend))
        return false;
    sudoku_start_rules(cell->own_rules, shape_for(&walk->row, index, &found));
    gather(cell->own_rules, &found);
    cell->is_empty = false;
    sudoku_put_under_rules(&cell->reading, cell->own_rules);
    return true;
}

/* What belongs to a puzzle will take its rules. */
bool sudoku_apply_rules(sudoku_walk *walk) {
    sudoku_text copies[3];
    for (int i = 0; i < 3; i++)
        open_text(&copies[i], walk->source->settings->solver.lend);
    const row_rules found = {.regions = part_of_row(walk, SUDOKU_REGIONS, &copies[0]),
                             .cages = part_of_row(walk, SUDOKU_CAGES, &copies[1]),
                             .sums = part_of_row(walk, SUDOKU_SUMS, &copies[2]),
                             .named =
                                 walk->source->settings->rules.bytes ? 0 : rules_said_in_row(walk)};
    bool has_memory = !copies[0].failed && !copies[1].failed && !copies[2].failed;
    for (int i = 0; i < walk->row.count && has_memory; i++) {
        const sudoku_collection *each = &walk->row.collections[i];
        if (each->puzzle == SUDOKU_NO_COLUMN || each->role == SUDOKU_PUZZLE)
            has_memory = apply_to(walk, i, found);
    }
    for (int i = 0; i < 3; i++)
        close_text(&copies[i]);
    return has_memory;
}
