/* What becomes of the items in a node that closes: a puzzle and its solution pair up, and damage
 * spoils the whole record, so that a solution never stands in for its puzzle. */
#include "core/read/record/record.h"

static const sudoku_grid *grid_of(const item *it) {
    return &it->record.reading.grid;
}

static bool is_whole(const item *it) {
    return !it->record.reading.fault.kind;
}

static bool is_full_grid(const grammar *g, const item *it) {
    return is_whole(it) && is_full(g, grid_of(it));
}

static bool keeps_clues(const grammar *g, const item *solution, const item *puzzle) {
    for (int cell = 0; cell < g->cells; cell++) {
        if (loses_clue(grid_of(solution), grid_of(puzzle), cell))
            return false;
    }
    return true;
}

bool sudoku_pair_up(const grammar *g, item *first, item *second) {
    if (!is_whole(first) || !is_whole(second) || first->record.has_solution ||
        second->record.has_solution)
        return false;
    const bool are_named = first->is_named && second->is_named;
    const bool is_forward =
        is_full_grid(g, second) && !(first->says_solution && !second->says_solution);
    const bool is_backward = is_full_grid(g, first) &&
                             (first->says_solution || (are_named && keeps_clues(g, first, second)));
    item *puzzle = is_forward ? first : second, *solution = is_forward ? second : first;
    const bool are_siblings = first->key.name == second->key.name &&
                              (are_named || first->parent != second->parent) && !first->is_key;
    if ((!is_forward && !is_backward) || (are_siblings && !keeps_clues(g, solution, puzzle)))
        return false;
    puzzle->record.has_solution = true;
    copy_cells(g, &puzzle->record.solution, grid_of(solution));
    puzzle->solution_key = solution->key;
    solution->is_dropped = true;
    return true;
}

/* The items of the node that still stand. */
typedef struct {
    item *list[QUEUE_SIZE];
    int count, damaged, full, solutions;
    bool are_own_columns; /* each is a value of the node itself, and in a column of its own */
} item_set;

/* A prompt often quotes the puzzle that another member holds. That is no second grid. */
static bool is_quotation(assembler *a, int64_t first, const item *it) {
    for (int64_t i = first; i < a->count && it->is_in_prose && is_whole(it); i++) {
        const item *other = item_at(a, i);
        if (other->key.path != it->key.path && !other->is_dropped && is_whole(other) &&
            memcmp(grid_of(other)->cells, grid_of(it)->cells, (size_t)a->value->g->cells) == 0)
            return true;
    }
    return false;
}

/* Whether it is an array such as a chat's messages: elsewhere it has held the two halves of one
 * record, in the same column. */
static bool is_dialogue(assembler *a, const node *closing, const item *it) {
    const column *known = find_column(a->columns, closing->key.path);
    const column *own = find_column(a->columns, it->key.path);
    return closing->opening.kind == OPEN_ARRAY && it->parent != closing->serial && known &&
           !known->is_list && known->grids > 1 && own && own->has_company;
}

/* A dialogue may have its puzzle in any message, and a row without a header in any column. */
static bool has_moved(assembler *a, const node *closing, const item *it) {
    return it->is_lost && closing->has_blanks &&
           (a->columns_may_shift || is_dialogue(a, closing, it));
}

static void gather(assembler *a, const node *closing, item_set *items) {
    items->count = items->damaged = items->full = items->solutions = 0;
    items->are_own_columns = true;
    for (int64_t i = closing->first_item; i < a->count; i++) {
        item *it = item_at(a, i);
        it->is_dropped |= is_quotation(a, closing->first_item, it) || has_moved(a, closing, it);
        if (it->is_dropped)
            continue;
        items->are_own_columns &= it->parent == closing->serial;
        for (int other = 0; other < items->count; other++)
            items->are_own_columns &= items->list[other]->key.path != it->key.path;
        items->list[items->count++] = it;
        items->damaged += !is_whole(it);
        items->full += is_full_grid(a->value->g, it);
        items->solutions += it->says_solution;
    }
}

/* Whether a damaged item and the others are one record, or neighbours in a list. */
static bool are_one_record(assembler *a, const node *closing, const item_set *items) {
    const grammar *g = a->value->g;
    const item *first = items->list[0], *last = items->list[items->count - 1];
    const bool is_array = closing->opening.kind == OPEN_ARRAY;
    if (items->count == 1)
        return !is_array && first->home.key.path == closing->key.path;
    if (items->count == 2)
        return items->are_own_columns || items->solutions == 1 ||
               (closing->is_element && items->full == 1 && first->key.path != last->key.path) ||
               (is_array && is_full_grid(g, last) &&
                (first->parent == last->parent || is_dialogue(a, closing, last)));
    bool has_lost = false;
    for (int i = 0; i < items->count; i++)
        has_lost |= items->list[i]->is_lost;
    return items->are_own_columns && !is_array && (items->full > 0 || has_lost);
}

/* Whether a lone solution has a puzzle beside it in a record of another name. */
static bool namesake_has_puzzle(assembler *a, const node *closing, const item *solution) {
    const column *namesake = find_namesake(a, closing, solution->key);
    return solution->says_solution && solution->parent == closing->serial && namesake &&
           !namesake->is_likeliest;
}

static bool has_only_solutions(assembler *a, const node *closing, const column *known,
                               const item_set *items) {
    if (items->count == 1 && items->solutions == 1 && closing->lacks_named_puzzle)
        return true;
    if (items->full < items->count)
        return false;
    const column *own = find_column(a->columns, items->list[0]->key.path);
    const bool lacks_its_column = known && known->puzzles_have_blanks &&
                                  !closing->has_puzzle_column &&
                                  (items->solutions > 0 || (own && own->has_company));
    return lacks_its_column ||
           (items->count == 1 &&
            (closing->has_suspect || namesake_has_puzzle(a, closing, items->list[0])));
}

static void spoil(const node *closing, const item_set *items) {
    sudoku_fault fault = reason_of(closing);
    for (int i = items->count - 1; i >= 0; i--) {
        fault = is_whole(items->list[i]) ? fault : items->list[i]->record.reading.fault;
        items->list[i]->is_dropped = i > 0;
    }
    item *error = items->list[0];
    error->record.reading.fault = fault;
    error->record.has_solution = false;
    error->record.line = closing->opening.line;
    error->home = closing->home;
}

static void pair_within(const grammar *g, const node *closing, const item_set *items) {
    item *first = items->list[0], *second = items->list[1];
    const bool is_array = closing->opening.kind == OPEN_ARRAY;
    const bool lists_solutions =
        is_array && items->full == 2 && sudoku_naming(closing->opening.name.text) == SAYS_SOLUTION;
    if (lists_solutions || !sudoku_pair_up(g, first, second))
        return;
    const bool is_just_the_pair =
        is_array && closing->children == 2 && first->parent == closing->serial;
    first->home = second->home = is_just_the_pair ? (record_home){0} : closing->home;
}

static void note_company(column_set *columns, const item_set *items) {
    for (int i = 0; i < items->count; i++) {
        column *own = find_column(columns, items->list[i]->key.path);
        if (own)
            own->has_company = true;
    }
}

/* False for a lone grid, which may yet meet its other half further out. */
static bool settle_items(assembler *a, const node *closing, const column *known) {
    item_set items;
    gather(a, closing, &items);
    if (items.count == 0)
        return true;
    if (a->is_survey && items.count > 1)
        note_company(a->columns, &items);
    const bool is_spoilt = items.damaged > 0
                               ? are_one_record(a, closing, &items)
                               : !a->is_survey && has_only_solutions(a, closing, known, &items);
    if (is_spoilt)
        spoil(closing, &items);
    else if (items.count == 2)
        pair_within(a->value->g, closing, &items);

    const bool has_solution = items.list[0]->record.has_solution;
    if (closing->opening.kind == OPEN_ROW && items.count == 1 + has_solution &&
        a->count - closing->first_item == items.count)
        sudoku_learn_plain_row(a, items.list[0]);
    return items.count > 1 || has_solution || (a->depth == 0 && a->tokens.syntax != XML);
}

void sudoku_settle_node(assembler *a, const node *closing, const column *known) {
    const bool has_open_items = closing->first_item >= a->settled && closing->first_item < a->count;
    if (!has_open_items || settle_items(a, closing, known))
        a->settled = a->count;
}
