/* What a node turns out to be, once it closes. */
#include "core/read/split/nodes.h"

enum { CELLS_PER_OTHER = 8 }; /* with more items that are no cells, an array is a list */

/* Sixteen lists of sixteen are one 16x16 if they have large figures, and else sixteen 4x4s. */
static bool is_array_of_cells(const node *n) {
    const bool is_of_rows = n->rows >= FEWEST_IN_A_ROW && 3 * n->rows >= n->named;
    return (n->named == 0 || is_of_rows) && !n->has_records && n->sure_grids == 0 &&
           (n->named == 0 || n->grids <= n->small_grids) &&
           (2 * n->large_rows >= n->small_grids ||
            (n->large_rows >= 2 && n->items >= 15 && n->items <= 17)) &&
           n->count.cells > 0 && n->count.others <= 1 + n->count.cells / CELLS_PER_OTHER &&
           n->count.objects == 0;
}

static bool has_node_per_cell(const node *n, int64_t objects) {
    return objects > 0 &&
           (objects % SUDOKU_CELLS == 0 ||
            (names_a_grid(n->name.meanings) && (objects == 16 || objects == 36 || objects == 256)));
}

/* What it adds to the node around it, and whether it looks like a grid. */
static shape_count count_node(const node *n, bool is_array, sudoku_field *field) {
    shape_count count = n->count;
    if (is_array) {
        const bool is_flat = count.height == 1;
        count.height -= is_flat && count.cells == 1; /* as in Some(5) */
        count.is_small_grid = is_flat && !count.is_large && count.cells >= FEWEST_CELLS &&
                              count.cells <= FEWEST_CELLS + 2;
        field->is_grid = is_flat ? count.is_small_grid || count.cells > MOST_CELLS_IN_A_ROW
                                 : count.cells >= FEWEST_CELLS &&
                                       count.cells > WIDEST_COORDINATES * (n->items + n->rows);
        field->line = n->items > 0 && field->is_grid ? n->item_line : n->line;
        return count;
    }
    if ((n->name.meanings & NAMES_A_KILLER) && n->items > 0) { /* its cages may be all there is */
        field->is_grid = true;
        return (shape_count){.others = 1};
    }
    const int64_t objects = count.objects > 1       ? count.objects
                            : n->digits == n->named ? n->digits
                                                    : 0;
    field->is_grid = has_node_per_cell(n, objects);
    field->value.type = field->is_grid ? SUDOKU_HOLDS_NODE_PER_CELL : SUDOKU_HOLDS_TEXT;
    const bool is_like_a_cell =
        !n->has_long_text && n->items == 0 && (n->digits > 0 || n->named <= 1);
    if (n->items + n->named == 0 || (n->named > 0 && n->nulls == n->named))
        field->value.type = SUDOKU_HOLDS_NULL;
    return (shape_count){.others = n->named > 0,
                         .objects = field->is_grid ? 0
                                    : count.objects > 1
                                        ? count.objects
                                        : is_like_a_cell && n->closer != ')' && n->closer != ']'};
}

/* A node without grids is one value. The named values in it still count, as a level may be one. */
static void become_value(splitter *s, const node *n, int64_t end, bool is_array) {
    sudoku_field field = {.column = SUDOKU_NO_COLUMN,
                          .value.type = SUDOKU_HOLDS_TEXT,
                          .escapes =
                              s->mode == IN_MARKUP ? SUDOKU_REFERENCES_AND_TAGS : SUDOKU_AS_WRITTEN,
                          .line = n->line,
                          .place = {n->start, end},
                          .form = SUDOKU_NODE,
                          .items = n->named == 0 ? n->items : 0};
    const shape_count count = count_node(n, is_array, &field);
    if (n->items > 0 || !n->name.stem || field.is_grid)
        s->waiting.count = n->first;
    sudoku_pass_over(s, n->items_key);
    node *parent = innermost(s);
    if (!n->name.stem) {
        parent->count.objects += count.objects;
        sudoku_add_item(s, &field, &count);
        return;
    }
    sudoku_count_named(s, parent, n->name.stem, &count, 0);
    sudoku_add_named(s, n->name, &field, n->first,
                     is_array && count.cells > FEWEST_CELLS &&
                         (count.height == 1 || count.cells > WIDEST_COORDINATES * n->items));
}

/* The kind of record that the node is one of, if its siblings have shown that. */
static const sudoku_column *kind_of(const splitter *s, const node *n, const node *parent) {
    if (!n->name.stem)
        return sudoku_known(s, kind_of_items(parent, n->callee.stem));
    const sudoku_column *kind = sudoku_known(s, kind_of_items(parent, n->key));
    return kind || (n->name.meanings & INHERITED)
               ? kind
               : sudoku_known(s, kind_of_items(parent, NAME_KEY));
}

static void learn_kind(splitter *s, uint64_t kind, size_t first) {
    size_t grid = first;
    while (grid < s->waiting.count && !waiting_at(s, grid)->is_grid)
        grid++;
    if (grid == s->waiting.count || sudoku_known(s, kind))
        return;
    const sudoku_field *field = waiting_at(s, grid);
    if (s->mode == IN_MARKUP && field->depth > s->depth + 1 &&
        !(field->meanings & (NAMES_A_GRID ^ NAMES_A_BOARD)))
        return; /* a folder, which may well be empty */
    const int like = sudoku_column_for(s, field->key, field->name_place, field->meanings);
    sudoku_learn_key(s, kind, sudoku_column_for(s, kind, (sudoku_range){0}, 0), like);
}

/* An object that shares no names with the records, such as one about the file, is none. */
static bool is_like_its_siblings(const splitter *s, const node *n) {
    int64_t lead = 0;
    for (size_t i = n->first; i < s->waiting.count; i++)
        lead += sudoku_known(s, waiting_at(s, i)->key) ? 1 : -1;
    return lead >= 0 && (s->waiting.count > n->first || !n->name.stem || s->mode == IN_MARKUP);
}

static void become_record(splitter *s, const node *n, int64_t end, bool is_listed, int like) {
    node *parent = innermost(s);
    size_t first = n->first;
    if (n->name.stem && parent->grids > 0 && parent->last_had_grids) {
        sudoku_cut_record(s, first);
        first = parent->first;
    }
    sudoku_record *record = sudoku_give_waiting(s, first, s->waiting.count);
    record->line = n->line;
    record->place = (sudoku_range){n->start, end};
    record->syntax = s->mode == IN_MARKUP ? SUDOKU_IN_MARKUP : SUDOKU_IN_BRACKETS;
    record->is_listed = is_listed;
    record->like = like;
    parent->has_records = true;
}

static void become_part(splitter *s, const node *n) {
    node *parent = innermost(s);
    sudoku_field field = {.column = SUDOKU_NO_COLUMN,
                          .line = n->line,
                          .place = {n->start, n->start},
                          .form = SUDOKU_NODE,
                          .has_grids = true};
    const bool follows_a_node = parent->last_had_grids;
    sudoku_add_named(s, n->name, &field, n->first, false);
    if (parent->is_over && follows_a_node && parent->is_data && !(n->name.meanings & INHERITED))
        learn_kind(s, kind_of_items(parent, NAME_KEY), parent->first);
}

/* A list with a name, or alone in its file, is no tuple. */
static bool is_tuple(splitter *s, const node *n) {
    if (n->named > 0 || n->callee.stem)
        return n->named > 0 || !(n->callee.meanings & NAMES_A_LIST);
    if (n->name.stem || s->depth > 1 || n->closer == ')')
        return !n->name.stem;
    span after = look(s, LONGEST_QUOTED_WORD);
    take_while(&after, SPACE | BREAK | DELIMITER);
    return s->nodes->has_records || next_is(after, OPENER);
}

static void settle_items(splitter *s, node *n, bool is_listed) {
    if (n->is_list || n->items == 0)
        return;
    if (is_tuple(s, n) && n->items <= MOST_ITEMS_HELD && n->grids <= MOST_IN_A_TUPLE + n->named)
        sudoku_become_tuple(s, n, is_listed);
    else if (n->grids > 0 || (n->name.stem && holds_grids(s, n->items_key)))
        sudoku_become_list(s, n);
}

/* A call such as np.array(...) or parse(...) around just one grid stands for that. */
static bool become_its_grid(splitter *s, const node *n) {
    if (!n->callee.stem || n->is_row ||
        (n->items != 1 && (n->named > 0 || !names_a_grid(n->name.meanings))) ||
        n->sure_grids != 1 || n->grids != 1 || n->has_records ||
        !is_unkeyed(waiting_at(s, n->first)) || !waiting_at(s, n->first)->is_grid ||
        (n->named > 0 && !(n->callee.meanings & NAMES_A_LIST)))
        return false;
    sudoku_field field = *waiting_at(s, n->first);
    s->waiting.count = n->first;
    s->depth--;
    if (n->name.stem)
        sudoku_add_named(s, n->name, &field, n->first, false);
    else
        sudoku_add_item(s, &field, &n->count);
    return true;
}

/* What is known of a node as it closes. */
typedef struct {
    int64_t end;
    bool is_listed, is_array, has_grids;
    bool is_repeated; /* it has the name of the one before it, and one of them has grids */
    bool has_kind;    /* its siblings are records, with their grids in the column `like` */
    int like;
} closing;

static closing settle(splitter *s, node *n, int64_t end) {
    const node *parent = n - 1;
    closing c = {end, .is_listed = (parent->is_data || n->starts_line || n->is_row) && n->is_data};
    c.is_repeated =
        n->name.stem && parent->last_key == n->key && (n->grids > 0 || parent->last_had_grids);
    const sudoku_column *kind = c.is_listed ? kind_of(s, n, parent) : NULL;
    c.has_kind = kind != NULL;
    c.like = kind ? kind->like : SUDOKU_NO_COLUMN;
    const bool is_among_tuples = n->is_row || (kind && n->count.height == 1 && parent->has_records);
    c.is_array = is_array_of_cells(n) && !(is_among_tuples && n->items <= 2 * MOST_IN_A_TUPLE);
    if (!c.is_array)
        settle_items(s, n, c.is_listed);
    c.has_grids = !c.is_array && n->grids > 0;
    if (n->has_records && (n->name.stem || !c.has_grids))
        sudoku_cut_record(s, s->waiting.count);
    return c;
}

/* One that has lost its grids is a record too. */
static bool is_record(const splitter *s, const node *n, const closing *c) {
    return (c->has_grids && (!n->name.stem || c->has_kind || c->is_repeated)) ||
           (c->is_repeated && n[-1].is_data) ||
           (c->has_kind && !c->is_array && !n->has_code && !n->has_records &&
            is_like_its_siblings(s, n));
}

static void hand_over(splitter *s, const node *n, const closing *c) {
    node *parent = innermost(s);
    const uint64_t kind_key = kind_of_items(parent, n->name.stem ? n->key : n->callee.stem);
    if (n->has_records && s->waiting.count == n->first) {
        parent->has_records = true;
    } else if (is_record(s, n, c)) {
        if (n->is_data)
            learn_kind(s, kind_key, c->has_grids ? n->first : parent->first);
        const sudoku_column *kind = sudoku_known(s, kind_key);
        become_record(s, n, c->end, c->is_listed, kind ? kind->like : c->like);
    } else if (c->has_grids) {
        become_part(s, n);
    } else {
        sudoku_pass_over(s, kind_key);
        become_value(s, n, c->end, c->is_array);
    }
}

void sudoku_close_node(splitter *s, int64_t end) {
    if (s->excess_depth > 0) {
        s->excess_depth--;
        return;
    }
    node *n = innermost(s), *parent = n - 1;
    if (become_its_grid(s, n))
        return;
    parent->has_code |= n->has_code && s->depth > 1;
    const closing c = settle(s, n, end);
    s->depth--;
    hand_over(s, n, &c);
    parent->last_key = n->key;
    parent->last_had_grids = c.has_grids && n->name.stem;
}

void sudoku_abandon_nodes(splitter *s, int depth, sudoku_fault_kind fault) {
    bool has_lost = false, has_code = false;
    const int64_t line = fault == SUDOKU_FAULT_BROKEN_LINE ? innermost(s)->line : s->line;
    for (s->excess_depth = 0; s->depth > depth;) {
        node *n = innermost(s);
        const bool has_grids = n->grids > 0 && !is_array_of_cells(n);
        has_lost |= n->is_data && n->closer != ')' &&
                    (has_grids || n->has_records || n->count.cells >= FEWEST_CELLS ||
                     (n->starts_line && s->has_had_grids));
        has_lost |= n->is_row && s->has_had_grids;
        has_code |= n->has_code && n->is_data && fault == SUDOKU_FAULT_CUT_OFF &&
                    s->mode != IN_MARKUP && s->line - n->line > 1;
        if (has_grids && fault != SUDOKU_FAULT_BROKEN_LINE) {
            settle_items(s, n, false);
            sudoku_cut_record(s, s->waiting.count);
        }
        s->waiting.count = n->first;
        n[-1].has_records |= n->has_records;
        s->depth--;
    }
    /* Code has brackets that we cannot match, as in a pattern or after an operator //. */
    if (has_lost && !has_code && fault)
        sudoku_give_fault(s, line, fault_of(fault))->place.start =
            fault == SUDOKU_FAULT_BROKEN_LINE ? s->nodes[1].start : s->at;
}
