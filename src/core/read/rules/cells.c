/* Lists of cells, and lists of cages. */
#include "core/read/rules/rules.h"

typedef struct {
    int side, count;
    int items;    /* that have been looked at */
    int repeated; /* the first cell to come twice, from 1; or 0 */
    bool has[SUDOKU_MOST_CELLS];
    uint16_t cells[SUDOKU_MOST_CELLS];
} listed_cells;

static int cell_at(int side, int64_t row, int64_t column) {
    return row >= 0 && row < side && column >= 0 && column < side ? (int)(row * side + column) : -1;
}

int sudoku_take_cell_name(span *text, int side) {
    if ((take(text) | 0x20) != 'r')
        return -1;
    const int64_t row = sudoku_take_number(text);
    return (take(text) | 0x20) == 'c' ? cell_at(side, row - 1, sudoku_take_number(text) - 1) : -1;
}

static bool add_cell(listed_cells *list, int cell) {
    list->items++;
    if (cell < 0 || cell >= list->side * list->side)
        return false;
    if (list->has[cell])
        list->repeated = list->repeated ? list->repeated : cell + 1;
    else
        list->cells[list->count++] = (uint16_t)cell;
    return list->has[cell] = true;
}

static int number_of(const item *its) {
    return is_scalar(its) ? sudoku_number_in(its->text) : -1;
}

/* [row, column], or an object with those. */
static int cell_of_pair(span text, int side) {
    int row = -1, column = -1, unnamed = 0;
    for (item each; sudoku_take_item(&text, &each);) {
        unnamed += is_empty(each.name);
        if (is_empty(each.name)
                ? unnamed == 1
                : spells_in_any_case(each.name, "row") || spells_in_any_case(each.name, "r"))
            row = number_of(&each);
        else if (is_empty(each.name) || spells_in_any_case(each.name, "col") ||
                 spells_in_any_case(each.name, "column") || spells_in_any_case(each.name, "c"))
            column = number_of(&each);
    }
    return unnamed <= 2 ? cell_at(side, row, column) : -1;
}

static bool add_item(listed_cells *list, const item *its) {
    if (its->kind == BROKEN_ITEM || !is_empty(its->name))
        return add_cell(list, -1);
    if (its->kind == LIST_ITEM)
        return add_cell(list, cell_of_pair(its->text, list->side));
    span rest = its->text;
    if (!next_is(rest, LETTER))
        return add_cell(list, sudoku_number_in(rest));
    while (add_cell(list, sudoku_take_cell_name(&rest, list->side))) {
        take_while(&rest, SPACE | DELIMITER);
        if (is_empty(rest))
            return true;
    }
    return false;
}

/* False at an item that is no cell of the grid. */
static bool read_cells(span items, int side, listed_cells *list) {
    list->side = side;
    list->count = list->items = list->repeated = 0;
    memset(list->has, 0, (size_t)side * (size_t)side);
    for (item each; sudoku_take_item(&items, &each);) {
        if (!add_item(list, &each))
            return false;
    }
    return true;
}

void sudoku_read_rule_cells(sudoku_rules *rules, sudoku_rule rule, span text) {
    listed_cells list;
    if (read_cells(sudoku_unwrap(text), rules->shape.side, &list))
        sudoku_add_cells(rules, rule, list.cells, list.count, NO_SUM);
    else
        sudoku_note_flaw(rules, rule, FLAW_CELL, 0, list.items);
}

/* ---- Cages ---- */

typedef struct {
    item sum, cells;
} cage_members;

/* The contract's own names outrank those that apps use for the same. */
static void choose(item *chosen, const item *member, const char *const *names) {
    for (const char *const *name = names; *name; name++) {
        if (spells_in_any_case(member->name, *name) && (name == names || is_empty(chosen->name)))
            *chosen = *member;
    }
}

static cage_members parts_of_cage(const item *cage) {
    static const char *const sums[] = {"sum",        "total", "target", "targetsum",
                                       "target_sum", "value", NULL};
    static const char *const cells[] = {"cells", "indices", "positions", "coords", NULL};
    cage_members found = {{.kind = BROKEN_ITEM}, {.kind = BROKEN_ITEM}};
    span rest = cage->text;
    for (item each; cage->kind == LIST_ITEM && sudoku_take_item(&rest, &each);) {
        choose(&found.sum, &each, sums);
        choose(&found.cells, &each, cells);
    }
    return found;
}

/* They may stand in an object, as its member `cages`. */
static span cages_in(span text) {
    span rest = text = sudoku_unwrap(text);
    item each;
    if (!sudoku_take_item(&rest, &each) || each.kind != LIST_ITEM)
        return text;
    for (rest = each.text; sudoku_take_item(&rest, &each) && !is_empty(each.name);) {
        if (each.kind == LIST_ITEM && spells_in_any_case(each.name, "cages"))
            return each.text;
    }
    return text;
}

bool sudoku_is_cage_list(sudoku_string data) {
    span rest = span_in(data);
    if (!next_is(sudoku_trim_white(rest), OPENER | LETTER) || !contains(rest, OPENER))
        return false;
    rest = cages_in(rest);
    item first;
    return !sudoku_take_item(&rest, &first) ||
           (!is_scalar(&first) && contains(first.text, DIVIDER));
}

int sudoku_side_of_cages(sudoku_string data) {
    int cells = 0;
    listed_cells list;
    item each;
    for (span rest = cages_in(span_in(data)); sudoku_take_item(&rest, &each);) {
        const cage_members cage = parts_of_cage(&each);
        if (cage.cells.kind == BROKEN_ITEM || cage.sum.kind == BROKEN_ITEM ||
            !read_cells(cage.cells.text, SUDOKU_MOST_SIDE, &list))
            return 0;
        cells += list.count;
    }
    for (int side = 4; side <= SUDOKU_MOST_SIDE; side++) {
        if (cells == side * side && sudoku_usual_height(side) > 1)
            return side;
    }
    return cells > 0 ? 9 : 0;
}

static void read_cage(sudoku_rules *rules, const item *its, int number) {
    const cage_members cage = parts_of_cage(its);
    listed_cells list;
    if (cage.cells.kind == BROKEN_ITEM)
        sudoku_note_flaw(rules, RULE_KILLER, FLAW_CELL, number, 0);
    else if (!read_cells(cage.cells.text, rules->shape.side, &list) || list.count == 0)
        sudoku_note_flaw(rules, RULE_KILLER, FLAW_CELL, number, list.items);
    else if (list.repeated)
        sudoku_note_flaw(rules, RULE_KILLER, FLAW_OVERLAP, list.repeated, 0);
    else if (number_of(&cage.sum) < 0)
        sudoku_note_flaw(rules, RULE_KILLER, FLAW_SUM,
                         (int)((bool *)memchr(list.has, true, sizeof list.has) - list.has) + 1, 0);
    else
        sudoku_add_cells(rules, RULE_KILLER, list.cells, list.count, number_of(&cage.sum));
}

void sudoku_read_cage_list(sudoku_rules *rules, span text) {
    item each;
    text = cages_in(text);
    for (int number = 1; !rules->flaw.kind && sudoku_take_item(&text, &each); number++)
        read_cage(rules, &each, number);
}
