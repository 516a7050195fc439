/* Every record is accounted for: whether a value or a node without a grid has lost one, as told by
 * what the survey found in its column. */
#include "core/read/record/record.h"

enum { LONGEST_PLACEHOLDER = sizeof "-1" - 1 }; /* what programs write for no solution */

bool sudoku_is_element(const assembler *a, column_key key, const column *known) {
    return a->depth > 0 && (key.name == 0 || (known && known->repeats));
}

bool sudoku_is_strict(assembler *a, column_key key, const column *known) {
    const node *parent = &a->nodes[a->depth];
    if (!sudoku_is_element(a, key, known))
        return parent->is_strict || (known && known->says == SAYS_PUZZLE);
    const column *list = find_column(a->columns, parent->key.path);
    return list && list->is_list;
}

/* ---- Values ---- */

bool sudoku_is_lost_value(assembler *a, const column *known, likeness like) {
    if (!known) {
        if ((like != NOTHING && like < MANY_CELLS) || a->key.name == 0)
            return false;
        const column *namesake = find_namesake(a, &a->nodes[a->depth], a->key);
        return namesake && (namesake->is_likeliest || like != NOTHING);
    }
    const span text = sudoku_trim_white(a->value->text);
    if (known->is_list)
        return false;
    if (!known->holds_puzzles) /* it may be empty, or hold a word such as "unsolved" */
        return like >= MANY_CELLS || (like == FEW_CELLS && size_of(text) > LONGEST_PLACEHOLDER) ||
               sudoku_is_spreadsheet_error(text);
    const bool is_listed = sudoku_is_element(a, a->key, known);
    if (like >= MANY_CELLS || (like == NOTHING && !(is_listed && known->has_values)))
        return true;
    const bool is_prose =
        is_listed && like == OTHER_TEXT && contains(clipped(text, LONGEST_QUOTED_WORD), SPACE);
    return sudoku_is_strict(a, a->key, known) && !is_prose;
}

/* ---- Nodes ---- */

static int count_shared_members(const node *closing, const column *known) {
    int shared = 0;
    for (const uint64_t *name = closing->members; name < closing->members + MEMBERS_KEPT; name++) {
        bool is_shared = false;
        for (int i = 0; i < MEMBERS_KEPT && *name; i++)
            is_shared |= *name == known->members[i];
        shared += is_shared;
    }
    return shared;
}

bool sudoku_is_lost_node(const node *closing, const column *known) {
    if (!known || known->is_list)
        return false;
    if (known->has_values && (known->holds_puzzles || closing->children > 0))
        return closing->is_strict || !closing->is_element;
    if (!known->holds_puzzles)
        return false;
    const int shared = count_shared_members(closing, known);
    const bool lacks_only_its_grid = known->puzzles_are_values && shared > 0 &&
                                     shared == closing->children && !closing->has_puzzle_column;
    return lacks_only_its_grid || ((shared > 0 || closing->children == 0) &&
                                   (closing->is_strict || known->puzzles_are_so_named));
}

sudoku_fault sudoku_blame_node(assembler *a, const node *closing) {
    grammar *g = a->value->g;
    /* Each row may be a node as well. */
    if (closing->nodes >= g->cells && closing->nodes <= g->cells + g->side)
        return fault_of(SUDOKU_FAULT_NODE_PER_CELL);
    array_scan scan;
    if (closing->opening.kind == OPEN_ARRAY && closing->children > 0 && closing->nodes == 0 &&
        !is_empty(closing->opening.value.text)) {
        sudoku_read_array(g, closing->opening.value.text, &scan);
        if (scan.is_closed && scan.reading.fault.kind)
            return scan.reading.fault;
    }
    return reason_of(closing);
}
