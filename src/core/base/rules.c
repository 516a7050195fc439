/* The table of rules, and how a grid's are put together. */
#include "core/base/rules.h"

#include "core/base/random.h"

#define ANY_SIDE 4, SUDOKU_MOST_SIDE

const sudoku_rule_facts sudoku_rule_table[RULE_COUNT] = {
    [RULE_DIAGONALS] = {"diagonals", TAKES_NOTHING, SUDOKU_IN_DIAGONAL, ANY_SIDE, .digits = 0},
    [RULE_HYPER] = {"hyper", TAKES_NOTHING, SUDOKU_IN_WINDOW, 9, 9, .digits = 0},
    [RULE_ANTIKNIGHT] = {"antiknight", TAKES_NOTHING, SUDOKU_IN_CELL, ANY_SIDE,
                         .moves = {{1, -2}, {1, 2}, {2, -1}, {2, 1}}},
    [RULE_ANTIKING] = {"antiking", TAKES_NOTHING, SUDOKU_IN_CELL, ANY_SIDE,
                       .moves = {{0, 1}, {1, -1}, {1, 0}, {1, 1}}},
    [RULE_JIGSAW] = {"jigsaw", TAKES_A_MAP, SUDOKU_IN_REGION, 4, 16, .digits = 0},
    [RULE_KILLER] = {"killer", TAKES_CAGES, SUDOKU_IN_CAGE, ANY_SIDE, .digits = 0},
    [RULE_REGION] = {"region", TAKES_CELLS, SUDOKU_IN_REGION, ANY_SIDE, .digits = 0},
    [RULE_ODD] = {"odd", TAKES_CELLS, SUDOKU_IN_CELL, ANY_SIDE, .digits = 0xAAAAAAAA},
    [RULE_EVEN] = {"even", TAKES_CELLS, SUDOKU_IN_CELL, ANY_SIDE, .digits = 0x55555555},
    [RULE_MARKS] = {"marks", TAKES_NOTES, SUDOKU_IN_CELL, ANY_SIDE, .digits = 0},
};

const char sudoku_flaw_names[FLAW_KINDS][8] = {
    [FLAW_NONE] = "",         [FLAW_UNKNOWN] = "unknown", [FLAW_SIZE] = "size",
    [FLAW_DATA] = "data",     [FLAW_MAP] = "map",         [FLAW_REGION] = "region",
    [FLAW_SECOND] = "second", [FLAW_CELL] = "cell",       [FLAW_OVERLAP] = "overlap",
    [FLAW_SUM] = "sum",       [FLAW_SUMS] = "sums",       [FLAW_NOTES] = "notes",
    [FLAW_LIMIT] = "limit",   [FLAW_LABEL] = "label",     [FLAW_SQUARES] = "squares",
};

void sudoku_note_flaw(sudoku_rules *rules, sudoku_rule rule, sudoku_flaw_kind kind, int place,
                      int found) {
    if (rules->flaw.kind)
        return;
    rules->flaw = (sudoku_flaw){kind, "", place, found < MOST_SUM ? found : MOST_SUM};
    memcpy(rules->flaw.rule, sudoku_rule_table[rule].name, sizeof sudoku_rule_table->name);
}

/* ---- Squares ---- */

static void list_squares(sudoku_squares *squares, int side) {
    uint8_t sizes[SUDOKU_MOST_SIDE] = {0};
    for (int cell = 0; cell < side * side; cell++) {
        const int square = squares->of_cell[cell];
        squares->cells[square * side + sizes[square]++] = (uint16_t)cell;
    }
}

void sudoku_start_rules(sudoku_rules *rules, sudoku_shape shape) {
    shape.rules = NULL;
    for (int row = 0, cell = 0; row < shape.side; row++) {
        for (int square = square_in(shape, row, 0), end = cell + shape.side; cell < end; square++) {
            for (int i = 0; i < shape.width; i++)
                rules->squares.of_cell[cell++] = (uint8_t)square;
        }
    }
    list_squares(&rules->squares, shape.side);
    for (int cell = 0; cell < cells_in(shape); cell++) {
        rules->named_by[cell] = 0;
        rules->marks[cell] = every_digit_of(shape);
    }
    rules->shape = shape;
    rules->shape.rules = rules;
    rules->named = 0;
    rules->flaw.kind = FLAW_NONE;
    rules->unit_count = rules->cell_count = rules->region_count = rules->region_cells = 0;
}

/* Regions are numbered in the order in which they first appear. */
void sudoku_set_jigsaw(sudoku_rules *rules, const uint16_t *regions) {
    const int side = rules->shape.side, cells = side * side;
    uint16_t sizes[SUDOKU_MOST_CELLS];
    uint8_t numbers[SUDOKU_MOST_CELLS], of_cell[SUDOKU_MOST_CELLS], count = 0;
    memset(sizes, 0, (size_t)cells * sizeof *sizes);
    memset(numbers, 0, (size_t)cells);
    for (int cell = 0; cell < cells; cell++)
        sizes[regions[cell]]++;
    for (int cell = 0; cell < cells; cell++) {
        const int region = regions[cell];
        if (sizes[region] != side) {
            sudoku_note_flaw(rules, RULE_JIGSAW, FLAW_REGION, cell + 1, sizes[region]);
            return;
        }
        numbers[region] = numbers[region] ? numbers[region] : ++count;
        of_cell[cell] = (uint8_t)(numbers[region] - 1);
    }
    if (rules->named_by[0] >> RULE_JIGSAW & 1 &&
        memcmp(rules->squares.of_cell, of_cell, (size_t)cells) != 0)
        sudoku_note_flaw(rules, RULE_JIGSAW, FLAW_SECOND, 0, 0);
    rules->named_by[0] |= 1 << RULE_JIGSAW; /* the first cell stands for all */
    memcpy(rules->squares.of_cell, of_cell, (size_t)cells);
    list_squares(&rules->squares, side);
    rules->shape.height = 1;
    rules->shape.width = side;
}

/* ---- Units ---- */

static int compare_units(const sudoku_rules *rules, const sudoku_rule_unit *one,
                         const sudoku_rule_unit *other) {
    int lead = (int)sudoku_rule_table[one->rule].unit - (int)sudoku_rule_table[other->rule].unit;
    for (int i = 0; lead == 0 && i < one->size && i < other->size; i++)
        lead = members_of(rules, one)[i] - members_of(rules, other)[i];
    lead = lead ? lead : one->size - other->size;
    return lead ? lead : one->sum - other->sum;
}

static void sort_cells(uint16_t *sorted, const uint16_t *cells, int count) {
    for (int i = 0; i < count; i++) {
        int place = i;
        for (; place > 0 && sorted[place - 1] > cells[i]; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = cells[i];
    }
}

/* Whether there is room for a new unit, and it overlaps no other cage. */
static bool admit(sudoku_rules *rules, const sudoku_rule_unit *unit) {
    if (unit->rule == RULE_REGION && (++rules->region_count > MOST_REGIONS ||
                                      (rules->region_cells += unit->size) > MOST_REGION_CELLS))
        sudoku_note_flaw(rules, RULE_REGION, FLAW_LIMIT, 0, 0);
    for (int i = 0; i < unit->size && unit->rule == RULE_KILLER; i++) {
        const int cell = members_of(rules, unit)[i];
        if (rules->named_by[cell] >> RULE_KILLER & 1)
            sudoku_note_flaw(rules, RULE_KILLER, FLAW_OVERLAP, cell + 1, 0);
        rules->named_by[cell] |= 1 << RULE_KILLER;
    }
    return !rules->flaw.kind;
}

/* The units are kept in order, and one that is there already is not added again. */
static void add_unit(sudoku_rules *rules, sudoku_rule rule, const uint16_t *cells, int count,
                     int32_t sum) {
    const sudoku_rule_unit added = {sum, (uint16_t)rules->cell_count, (uint16_t)count, rule};
    sort_cells(rules->cells + added.first, cells, count);
    int place = rules->unit_count, lead = 1;
    while (place > 0 && (lead = compare_units(rules, &rules->units[place - 1], &added)) > 0)
        place--;
    if (lead == 0 || !admit(rules, &added))
        return;
    for (int i = rules->unit_count++; i > place; i--)
        rules->units[i] = rules->units[i - 1];
    rules->units[place] = added;
    rules->cell_count += count;
}

void sudoku_add_cells(sudoku_rules *rules, sudoku_rule rule, const uint16_t *cells, int count,
                      int32_t sum) {
    if (sudoku_rule_table[rule].digits) {
        for (int i = 0; i < count; i++)
            rules->named_by[cells[i]] |= (uint16_t)(1U << rule);
    } else if (count > 0) {
        add_unit(rules, rule, cells, count, sum);
    }
}

static void add_fixed_units(sudoku_rules *rules, sudoku_rule rule) {
    const int side = rules->shape.side;
    uint16_t cells[SUDOKU_MOST_SIDE];
    for (int unit = 0; unit < (rule == RULE_HYPER ? 4 : rule == RULE_DIAGONALS ? 2 : 0); unit++) {
        for (int i = 0; i < side; i++) {
            const int row = rule == RULE_HYPER ? 1 + unit / 2 * 4 + i / 3 : i;
            const int column = rule == RULE_HYPER ? 1 + unit % 2 * 4 + i % 3
                               : unit == 0        ? i
                                                  : side - 1 - i;
            cells[i] = (uint16_t)(row * side + column);
        }
        add_unit(rules, rule, cells, side, NO_SUM);
    }
}

bool sudoku_name_rule(sudoku_rules *rules, sudoku_rule rule) {
    const int side = rules->shape.side;
    if (side < sudoku_rule_table[rule].least_side || side > sudoku_rule_table[rule].most_side)
        sudoku_note_flaw(rules, rule, FLAW_SIZE, 0, side);
    if (rules->flaw.kind)
        return false;
    rules->named |= 1U << rule;
    add_fixed_units(rules, rule);
    return true;
}

/* ---- Rules that are complete ---- */

/* Assigning them would copy all the room as well. */
void sudoku_copy_rules(sudoku_rules *to, const sudoku_rules *from) {
    const size_t cells = (size_t)cells_in(from->shape);
    to->squares = from->squares;
    to->shape = from->shape;
    to->shape.rules = to;
    to->named = from->named;
    to->flaw = from->flaw;
    to->unit_count = from->unit_count;
    to->cell_count = from->cell_count;
    to->region_count = from->region_count;
    to->region_cells = from->region_cells;
    memcpy(to->units, from->units, (size_t)from->unit_count * sizeof *from->units);
    memcpy(to->cells, from->cells, (size_t)from->cell_count * sizeof *from->cells);
    memcpy(to->named_by, from->named_by, cells * sizeof *from->named_by);
    memcpy(to->marks, from->marks, cells * sizeof *from->marks);
}

uint64_t sudoku_identity_of(const sudoku_rules *rules) {
    if (!rules)
        return 0;
    const size_t cells = (size_t)cells_in(rules->shape);
    uint64_t hash = hash_bytes(rules->named, rules->squares.of_cell, cells);
    hash = hash_bytes(hash, (const uint8_t *)rules->named_by, cells * sizeof *rules->named_by);
    if (has_rule(rules, RULE_MARKS))
        hash = hash_bytes(hash, (const uint8_t *)rules->marks, cells * sizeof *rules->marks);
    for (const sudoku_rule_unit *unit = rules->units; unit < rules->units + rules->unit_count;
         unit++)
        hash = hash_bytes(hash + (uint64_t)unit->sum * RULE_COUNT + unit->rule,
                          (const uint8_t *)members_of(rules, unit), unit->size * sizeof(uint16_t));
    return hash | 1;
}

uint32_t sudoku_allowed_by(const sudoku_rules *rules, sudoku_rule rule, int cell) {
    const uint32_t digits = sudoku_rule_table[rule].digits;
    if (rule == RULE_MARKS)
        return rules->marks[cell];
    return digits && rules->named_by[cell] >> rule & 1 ? digits : ~0U;
}

uint32_t sudoku_allowed_at(const sudoku_rules *rules, int cell) {
    uint32_t allowed = rules->marks[cell];
    for (unsigned left = rules->named_by[cell]; left; left &= left - 1)
        allowed &= sudoku_allowed_by(rules, (sudoku_rule)__builtin_ctz(left), cell);
    return allowed;
}

int sudoku_list_moves(const sudoku_rules *rules, sudoku_rule rule, int cell, uint16_t *others) {
    const int side = rules->shape.side;
    int count = 0;
    for (int i = 0; i < MOST_MOVES && has_moves(rules, rule); i++) {
        const int8_t *move = sudoku_rule_table[rule].moves[i];
        const int row = cell / side + move[0], column = cell % side + move[1];
        if (row < side && column >= 0 && column < side)
            others[count++] = (uint16_t)(row * side + column);
    }
    return count;
}
