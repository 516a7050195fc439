/* What a pair of brackets or tags is. With no grid in it, it is one value, and may be a grid
 * itself. With grids, it is
 *
 *   a list, whose grids are each a record                 puzzles = ["53..7", "6..19", ...]
 *   a record, if it is one of a list or has no name       {"puzzle": "53..7"}   (17, '53..7')
 *   or else part of the record around it                  "solution": {"cells": "53467"} */
#include "core/read/split/splitter.h"

#include "core/read/value/lookalikes.h"

enum {
    MOST_ITEMS_HELD = 64, /* of a list that has shown no grid */
    MOST_NAMED_GRIDS = 6, /* in one record; with more, their names are titles */
    MOST_CONTEXT = 16,
    FEWEST_IN_A_ROW = 4,
    WIDEST_COORDINATES = 3, /* row, column and digit */
    CELLS_PER_STRAY = 8,
    LONGEST_CELL_MEMBER = 16, /* in bytes, of an object that stands for a cell */
    INHERITED = NAMES_A_GRID | NAMES_WORK | NAMES_RULES,
};

static bool holds_grids(const splitter *s, uint64_t key) {
    const sudoku_column *known = sudoku_known(s, key);
    return known && (known->holds_grids || known->is_exploded);
}

static bool is_exploded(const splitter *s, const node *n) {
    const sudoku_column *known = sudoku_known(s, n->items_key);
    return known && known->is_exploded;
}

bool sudoku_may_count_items(splitter *s) {
    return !open_node(s)->is_list && !is_exploded(s, open_node(s));
}

/* A name that says nothing of its grid takes the word of those around it. */
static unsigned inherit(unsigned own, unsigned around) {
    const bool says_enough = own & (INHERITED & ~NAMES_A_BOARD);
    return says_enough || !(around & INHERITED) ? own : own | (around & INHERITED) | NAMES_BY_PATH;
}

/* ---- Opening ---- */

void sudoku_open_node(splitter *s, const node *opening) {
    if (s->depth == SUDOKU_MAX_DEPTH) {
        if (s->excess_depth++ == 0)
            sudoku_give_fault(s, s->line, fault_of(SUDOKU_FAULT_TOO_DEEP));
        return;
    }
    const node *parent = open_node(s);
    node *n = &s->nodes[++s->depth];
    *n = *opening;
    n->first = s->waiting.count;
    if (n->name.stem) {
        n->key = mix(parent->base, n->name.stem);
        /* Outside a list's records, most names are titles: easy, hard, level1. */
        const bool is_in_record = s->depth > 2 && !parent->name.stem && parent[-1].is_data;
        n->base = mix(parent->base, is_in_record ? n->name.stem : n->name.meanings & INHERITED);
        n->items_key = mix(n->key, ITEMS_KEY);
        n->label = n->name.place;
        n->meanings = inherit(n->name.meanings, parent->meanings);
    } else {
        n->base =
            mix(parent->base, parent->is_data || n->starts_line || n->is_row ? IN_LIST : IN_CODE);
        n->key = mix(n->base, n->callee.stem);
        n->items_key = parent->items_key;
        n->label = parent->label;
        n->meanings = parent->meanings;
    }
}

/* ---- Items: values without a name ---- */

static bool is_unkeyed(const sudoku_field *field) {
    return field->key == 0;
}

/* The short values that stand before a list in its object, such as a level, go with each item. */
static void give_context(splitter *s, const node *list) {
    const node *around = list - 1;
    if (list == s->nodes || !list->name.stem || !around->is_data)
        return;
    size_t i =
        list->first - around->first > MOST_CONTEXT ? list->first - MOST_CONTEXT : around->first;
    for (; i < list->first; i++) {
        const sudoku_field *field = waiting_at(s, i);
        if (!field->is_grid && field->form != SUDOKU_NODE && field->depth == around - s->nodes &&
            !is_unkeyed(field) && field->place.end - field->place.start <= LONGEST_QUOTED_WORD) {
            sudoku_field copy = *field;
            copy.depth++;
            sudoku_give_field(s, &copy);
        }
    }
}

static void give_item(splitter *s, node *n, sudoku_field *field) {
    const bool is_fact =
        field->form == SUDOKU_BARE && field->value.type != SUDOKU_HOLDS_NULL && !field->is_grid;
    if (is_fact && !is_exploded(s, n))
        return;
    field->key = n->items_key;
    field->name_place = n->label;
    field->meanings =
        n->meanings | NAMES_A_LIST | (n->items_key == plain_key(0) ? NAMES_A_BOARD : 0U);
    field->is_grid = !is_exploded(s, n);
    field->items = 0;
    sudoku_begin_record(s, field->line, field->place)->is_listed = true;
    if (field->is_grid)
        give_context(s, n);
    field->depth = (int)(n - s->nodes);
    sudoku_give_field(s, field);
    n->has_records = true;
}

static void become_list(splitter *s, node *n) {
    size_t kept = n->first;
    for (size_t i = n->first; i < s->waiting.count; i++) {
        sudoku_field *field = waiting_at(s, i);
        n->grids -= is_unkeyed(field) && field->is_grid;
        if (is_unkeyed(field))
            give_item(s, n, field);
        else
            *waiting_at(s, kept++) = *field;
    }
    s->waiting.count = n->first_grid = kept;
    n->is_list = true;
}

/* Each place is a column. A call's empty arguments are seldom lost puzzles. */
static void become_tuple(splitter *s, node *n, bool is_listed) {
    for (size_t i = n->first; i < s->waiting.count; i++) {
        sudoku_field *field = waiting_at(s, i);
        if (!is_unkeyed(field))
            continue;
        field->key = mix(mix(n->base, n->callee.stem), PLACE_KEY + (field->meanings << 8));
        field->meanings = inherit(0, n->meanings | (n->callee.meanings & NAMES_A_KEY));
        field->name_place = n->name.place;
        const bool is_text = field->form == SUDOKU_STRING && !is_blank_range(field->place);
        if (field->is_grid)
            continue;
        field->is_grid = (is_listed || is_text) && holds_grids(s, field->key);
        n->grids += field->is_grid;
        sudoku_pass_over(s, field->key);
    }
}

static void count_item(node *n, const shape_count *count, bool is_grid) {
    n->count.cells += count->cells;
    n->count.others += count->others;
    n->count.height = count->height + 1 > n->count.height ? count->height + 1 : n->count.height;
    n->count.is_large |= count->is_large;
    n->large_rows += count->height == 1 && count->is_large;
    n->small_grids += count->is_small_grid;
    n->sure_grids += is_grid && !count->is_small_grid;
}

static uint64_t kind_of_items(const node *parent, uint64_t key) {
    return mix(mix(parent->key, key), KIND_KEY);
}

static void add_item(splitter *s, sudoku_field *field, const shape_count *count) {
    node *n = open_node(s);
    const sudoku_column *kind =
        field->value.type == SUDOKU_HOLDS_NULL ? sudoku_known(s, kind_of_items(n, 0)) : NULL;
    n->item_line = n->items++ == 0 ? field->line : n->item_line;
    count_item(n, count, field->is_grid);
    if (!n->is_data) {
        if (field->is_grid)
            sudoku_add_plain(s, field);
    } else if (n->is_list) {
        give_item(s, n, field);
    } else if (kind && n->has_records && !n->has_code) {
        sudoku_record *lost = sudoku_begin_record(s, field->line, field->place);
        lost->like = kind->like;
        lost->is_listed = true;
    } else if (n->items <= MOST_ITEMS_HELD || field->is_grid) {
        field->key = 0;
        field->meanings =
            (unsigned)(n->position > 0 ? n->position : n->items - 1); /* until it has a key */
        sudoku_hold_field(s, field);
        n->first_grid = n->grids == 0 ? s->waiting.count : n->first_grid;
        n->grids += field->is_grid;
        const bool is_long = n->items > MOST_CELLS_IN_A_ROW;
        if (n->sure_grids > MOST_IN_A_TUPLE || (is_long && n->grids > 0) ||
            (is_long && n->count.others > n->count.cells && holds_grids(s, n->items_key)) ||
            (n->items == 1 && is_exploded(s, n)))
            become_list(s, n);
    } else {
        sudoku_pass_over(s, n->items_key);
    }
}

/* ---- Named values ---- */

/* Where many grids have names of their own, only what those say tells their columns apart. */
static void gather_by_meaning(splitter *s, const node *n, sudoku_field *field) {
    const uint64_t map = mix(n->key, MAP_KEY);
    if (n->grids > MOST_NAMED_GRIDS && !sudoku_known(s, map) &&
        sudoku_column_for(s, map, (sudoku_range){0}, 0) != SUDOKU_NO_COLUMN)
        s->columns->has_learned = true;
    const bool is_crowded =
        s->columns && s->columns->grid_count >= MOST_GRID_COLUMNS && !holds_grids(s, field->key);
    if ((field->meanings & NAMES_RULES) ||
        (!is_crowded && n->grids <= MOST_NAMED_GRIDS && !sudoku_known(s, map)))
        return;
    field->meanings &= NAMES_A_KEY | NAMES_WORK;
    field->key = mix(MAP_KEY, field->meanings);
    field->is_grid = true;
    const int column = sudoku_column_for(s, field->key, (sudoku_range){0}, field->meanings);
    if (column != SUDOKU_NO_COLUMN)
        column_at(s->columns, column)->is_mixed = true;
}

static void add_named(splitter *s, field_name its, sudoku_field *field, size_t first,
                      bool is_stump) {
    node *n = open_node(s);
    const bool is_nothing = field->value.type == SUDOKU_HOLDS_NULL || is_blank_range(field->place);
    const bool is_wrapped =
        !(its.meanings & INHERITED) && n->name.stem && (n->name.meanings & NAMES_A_GRID);
    field->key = mix(n->base, its.stem);
    field->meanings = inherit(its.meanings, n->meanings);
    field->name_place = is_wrapped && field->is_grid ? n->name.place : its.place;
    n->named++;
    n->nulls += field->value.type == SUDOKU_HOLDS_NULL;
    if ((field->is_grid || is_stump) && !field->has_grids &&
        !(n->is_data && !n->name.stem && s->depth > 1))
        gather_by_meaning(s, n, field);
    /* A variable starts out empty, and a number under such a name is an id or a count. */
    const bool is_one_of_many =
        is_nothing && its.meanings == NAMES_A_PUZZLE &&
        is_numeral(*sudoku_fetch(s, (sudoku_range){its.place.end - 1, its.place.end}).at);
    const bool is_unset = n->is_statement && !n->cuts_listed && !is_one_of_many &&
                          (is_nothing || field->form >= SUDOKU_BARE) && !is_stump;
    if (is_unset && !field->is_grid && !field->has_grids && field->items == 0) {
        s->waiting.count = first;
        return;
    }
    if (!field->is_grid && !field->has_grids) {
        field->is_grid = (!is_unset && holds_grids(s, field->key)) ||
                         (names_a_grid(its.meanings) && is_stump) ||
                         (its.meanings == NAMES_A_PUZZLE && is_nothing);
        field->key =
            is_unset && !field->is_grid && holds_grids(s, field->key) ? ~field->key : field->key;
        sudoku_pass_over(s, field->key);
    }
    sudoku_hold_field(s, field);
    n->is_over = sudoku_join_fields(s, first);
}

/* ---- Values ---- */

/* A census misses the blanks in a frame, which are spaces. */
static bool has_a_frame(splitter *s, span text) {
    enum { LONGEST_FRAME = 16 << 10 };
    if (size_of(text) < SUDOKU_CELLS || size_of(text) > LONGEST_FRAME ||
        !memchr(text.at, '\n', size_of(text)) || !contains(text, DELIMITER) ||
        sudoku_is_prose(string_in(text)))
        return false;
    grammar g = s->g;
    sudoku_start_text(&s->trial, &g, text, 1);
    return sudoku_next_grid(&s->trial) &&
           (!s->trial.found.reading.fault.kind || s->trial.found.cells >= most_of_a_grid(&g)) &&
           !s->trial.is_among_text;
}

sudoku_resemblance sudoku_looks_of(splitter *s, sudoku_string text) {
    const sudoku_resemblance looks = sudoku_resemble(text);
    if (looks == SUDOKU_LIKE_A_GRID)
        return s->g.side > 9 && s->is_labelled && text.size < SUDOKU_CELLS ? SUDOKU_LIKE_PART_OF_ONE
                                                                           : looks;
    const bool has_letters = s->g.side > 9 && sudoku_is_mostly_grid(&s->g, span_in(text));
    return has_letters || has_a_frame(s, span_in(text)) ? SUDOKU_LIKE_A_GRID : looks;
}

static shape_count count_value(span text, const cell_census *census, bool is_null) {
    const bool is_cell = is_null || size_of(text) <= 1 || (census->is_whole && census->cells == 1);
    /* A census takes a row of dashes for a rule. */
    const int64_t cells =
        census->words == 1 && census->cells == 0 ? (int64_t)size_of(text) : census->cells;
    span date = text;
    const bool is_row = census->is_whole && !sudoku_take_date(&date) &&
                        cells >= FEWEST_IN_A_ROW - ROW_SLACK && cells <= MOST_CELLS_IN_A_ROW;
    if (!is_cell && !is_row)
        return (shape_count){.others = 1};
    return (shape_count){.cells = is_cell ? 1 : cells,
                         .height = !is_cell,
                         .is_large = census->above_four > (is_cell ? 0 : 1)};
}

/* In XML, rows and cells have names too. */
static void count_named(splitter *s, node *n, uint64_t key, const shape_count *count, size_t size) {
    const bool is_cell = count->cells == 1 && count->height == 0;
    n->digits += is_cell;
    n->has_long_text |= size > LONGEST_CELL_MEMBER;
    n->count.objects += count->objects;
    if (s->mode == IN_MARKUP && !s->in_tag && count->height > 0 &&
        (n->last_row == key || !n->last_row)) {
        n->last_row = key;
        n->rows++;
        count_item(n, count, false);
    }
}

void sudoku_add_value(splitter *s, field_name its, span text, sudoku_form form,
                      sudoku_escaping escapes) {
    sudoku_field field = {SUDOKU_NO_COLUMN,
                          {SUDOKU_HOLDS_TEXT, string_in(text), 0},
                          escapes,
                          .line = s->line,
                          .place = range_of(s, text),
                          .form = form};
    const sudoku_string plain = value_of(&field, &s->copy).text;
    const bool is_null = form != SUDOKU_STRING && sudoku_is_null_word(span_in(plain));
    const sudoku_resemblance looks = sudoku_looks_of(s, plain);
    const cell_census census = plain.size <= LONGEST_QUOTED_WORD && looks != SUDOKU_LIKE_A_GRID
                                   ? sudoku_count_cells(span_in(plain))
                                   : (cell_census){0};
    shape_count count = count_value(span_in(plain), &census, is_null);
    if (looks == SUDOKU_LIKE_A_GRID && plain.size <= LONGEST_QUOTED_WORD / 2 &&
        plain.size != SUDOKU_CELLS) {
        const cell_census short_one = sudoku_count_cells(span_in(plain));
        count = count_value(span_in(plain), &short_one, false);
        count.is_small_grid = count.height == 1;
    }
    field.value.type = is_null ? SUDOKU_HOLDS_NULL : SUDOKU_HOLDS_TEXT;
    field.is_grid = looks == SUDOKU_LIKE_A_GRID;
    if (field.is_grid && next_is(text, BREAK))
        field.line++;
    spend(&s->g.pace, size_of(text));
    if (!its.stem) {
        add_item(s, &field, &count);
        return;
    }
    count_named(s, open_node(s), its.stem, &count, plain.size);
    add_named(s, its, &field, s->waiting.count, looks == SUDOKU_LIKE_PART_OF_ONE);
}

/* ---- Closing ---- */

/* Sixteen lists of sixteen are one 16x16 if they have large figures, and else sixteen 4x4s. */
static bool is_array_of_cells(const node *n) {
    const bool is_of_rows = n->rows >= FEWEST_IN_A_ROW && n->rows + 2 * n->rows >= n->named;
    return (n->named == 0 || is_of_rows) && !n->has_records && n->sure_grids == 0 &&
           (n->named == 0 || n->grids <= n->small_grids) &&
           (2 * n->large_rows >= n->small_grids ||
            (n->large_rows >= 2 && n->items >= 15 && n->items <= 17)) &&
           n->count.cells > 0 && n->count.others <= 1 + n->count.cells / CELLS_PER_STRAY &&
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
    sudoku_field field = {SUDOKU_NO_COLUMN,
                          {SUDOKU_HOLDS_TEXT, {0}, 0},
                          s->mode == IN_MARKUP ? SUDOKU_REFERENCES_AND_TAGS : SUDOKU_AS_WRITTEN,
                          .line = n->line,
                          .place = {n->start, end},
                          .form = SUDOKU_NODE,
                          .items = n->named == 0 ? n->items : 0};
    const shape_count count = count_node(n, is_array, &field);
    if (n->items > 0 || !n->name.stem || field.is_grid)
        s->waiting.count = n->first;
    sudoku_pass_over(s, n->items_key);
    node *parent = open_node(s);
    if (!n->name.stem) {
        parent->count.objects += count.objects;
        add_item(s, &field, &count);
        return;
    }
    count_named(s, parent, n->name.stem, &count, 0);
    add_named(s, n->name, &field, n->first,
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
    node *parent = open_node(s);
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
    node *parent = open_node(s);
    sudoku_field field = {SUDOKU_NO_COLUMN, .line = n->line, .place = {n->start, n->start},
                          .form = SUDOKU_NODE, .has_grids = true};
    const bool follows_a_node = parent->last_had_grids;
    add_named(s, n->name, &field, n->first, false);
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
        become_tuple(s, n, is_listed);
    else if (n->grids > 0 || (n->name.stem && holds_grids(s, n->items_key)))
        become_list(s, n);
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
        add_named(s, n->name, &field, n->first, false);
    else
        add_item(s, &field, &n->count);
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
    node *parent = open_node(s);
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
    node *n = open_node(s), *parent = n - 1;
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
    const int64_t line = fault == SUDOKU_FAULT_BROKEN_LINE ? open_node(s)->line : s->line;
    for (s->excess_depth = 0; s->depth > depth;) {
        node *n = open_node(s);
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
