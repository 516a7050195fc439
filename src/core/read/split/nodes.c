/* Opens nodes, and adds values to them. */
#include "core/read/split/nodes.h"

#include "core/read/value/lookalikes.h"

enum {
    MOST_NAMED_GRIDS = 6,     /* in one record; with more, their names are titles */
    MOST_CONTEXT = 16,        /* values before a list that may go with its items */
    LONGEST_CELL_MEMBER = 16, /* in bytes, of an object that stands for a cell */
};

static bool is_exploded(const splitter *s, const node *n) {
    const sudoku_column *known = sudoku_known(s, n->items_key);
    return known && known->is_exploded;
}

bool sudoku_may_count_items(splitter *s) {
    return !innermost(s)->is_list && !is_exploded(s, innermost(s));
}

/* A name that says nothing of its grid takes the word of those around it. */
static unsigned inherit(unsigned own, unsigned around) {
    const bool says_enough = own & (INHERITED & ~NAMES_A_BOARD);
    own |= around & NAMES_A_VARIANT;
    return says_enough || !(around & INHERITED) ? own : own | (around & INHERITED) | NAMES_BY_PATH;
}

/* ---- Opening ---- */

void sudoku_open_node(splitter *s, const node *opening) {
    if (s->depth == SUDOKU_MAX_DEPTH) {
        if (s->excess_depth++ == 0)
            sudoku_give_fault(s, s->line, fault_of(SUDOKU_FAULT_TOO_DEEP));
        return;
    }
    const node *parent = innermost(s);
    node *n = &s->nodes[++s->depth];
    *n = *opening;
    n->first = s->waiting.count;
    if (n->name.stem) {
        n->key = mix(parent->base, n->name.stem);
        /* Outside a list's records, most names are titles: easy, hard, level1. */
        const bool is_in_record = s->depth > 2 && !parent->name.stem && parent[-1].is_data;
        n->base =
            mix(parent->base,
                is_in_record ? n->name.stem : n->name.meanings & (INHERITED | NAMES_A_VARIANT));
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

void sudoku_become_list(splitter *s, node *n) {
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

void sudoku_become_tuple(splitter *s, node *n, bool is_listed) {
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

void sudoku_add_item(splitter *s, sudoku_field *field, const shape_count *count) {
    node *n = innermost(s);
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
            sudoku_become_list(s, n);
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

void sudoku_add_named(splitter *s, field_name its, sudoku_field *field, size_t first,
                      bool is_stump) {
    node *n = innermost(s);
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
    const bool is_unset =
        n->is_statement && !n->cuts_listed && !is_one_of_many &&
        (is_nothing || field->form == SUDOKU_BARE || field->form == SUDOKU_NODE) && !is_stump;
    if (is_unset && !field->is_grid && !field->has_grids && field->items == 0) {
        s->waiting.count = first;
        return;
    }
    if (!field->is_grid && !field->has_grids) {
        field->is_grid =
            (!is_unset && holds_grids(s, field->key)) ||
            ((names_a_grid(its.meanings) || (its.meanings & NAMES_RULES)) && is_stump) ||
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

void sudoku_count_named(splitter *s, node *n, uint64_t key, const shape_count *count, size_t size) {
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
    sudoku_field field = {.column = SUDOKU_NO_COLUMN,
                          .value = {SUDOKU_HOLDS_TEXT, string_in(text), 0},
                          .escapes = escapes,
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
        sudoku_add_item(s, &field, &count);
        return;
    }
    sudoku_count_named(s, innermost(s), its.stem, &count, plain.size);
    sudoku_add_named(s, its, &field, s->waiting.count, looks == SUDOKU_LIKE_PART_OF_ONE);
}
