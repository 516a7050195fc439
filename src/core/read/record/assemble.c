/* Walks a container's tokens, and makes an item of each grid and of each puzzle that is lost. */
#include "core/read/record/record.h"

void sudoku_start_assembler(assembler *a, value_reader *value, column_set *columns,
                            bool is_survey) {
    memset(a, 0, offsetof(assembler, tokens));
    a->value = value;
    a->columns = columns;
    a->is_survey = is_survey;
    a->has_ended = true;
}

void sudoku_begin_tokens(assembler *a, bool is_one_of_many) {
    a->nodes[0] = (node){.opening.kind = is_one_of_many ? OPEN_ARRAY : OPEN_OBJECT,
                         .opening.line = a->tokens.line,
                         .serial = ++a->serials,
                         .is_strict = true,
                         .first_item = a->count};
    a->depth = 0;
    a->has_ended = a->columns_may_shift = false;
}

/* ---- Columns ---- */

/* Keys such as "17" number the elements of a list, and so do grids. */
static bool is_number(span name) {
    name = clipped(name, LONGEST_QUOTED_WORD);
    while (!is_empty(name) && (is_numeral(*name.at) || *name.at == '.'))
        name.at++;
    return is_empty(name);
}

column_key sudoku_key_of(column_key parent, bool is_tuple, int64_t index, const token *child) {
    const span text = clipped(child->name.text, SUDOKU_MAX_GRID_BYTES);
    uint64_t name = 0;
    if (is_tuple)
        name = child->kind == OPEN_OBJECT ? 0 : (uint64_t)index + 1;
    else if (!is_number(text))
        name = hash_bytes(0, text.at, size_of(text));
    return (column_key){scramble(parent.path ^ scramble(name)), parent.path, name,
                        parent.depth + 1};
}

static column_key enter_child(assembler *a) {
    node *parent = &a->nodes[a->depth];
    const column_key key =
        sudoku_key_of(parent->key, parent->is_tuple, parent->children, &a->token);
    if (parent->children < MEMBERS_KEPT)
        parent->members[parent->children] = key.name;
    parent->children++;
    return key;
}

static void leave_child(assembler *a, column_key key, column *known) {
    node *parent = &a->nodes[a->depth];
    if (known && a->is_survey)
        known->repeats |= parent->last_path == key.path;
    parent->has_puzzle_column |= known && known->holds_puzzles;
    parent->last_path = key.path;
}

/* ---- Items ---- */

static item *add_item(assembler *a, column_key key, int64_t line) {
    node *parent = &a->nodes[a->depth];
    if (a->count - a->settled == MOST_OPEN_ITEMS)
        a->settled++;
    item *added = item_at(a, a->count++);
    memset(added, 0, offsetof(item, record));
    added->home = parent->home;
    added->parent = parent->serial;
    added->key = key;
    added->record.line = line;
    added->record.has_solution = false;
    parent->records += !parent->last_item_path || parent->last_item_path == key.path;
    parent->last_item_path = key.path;
    return added;
}

static naming naming_of(const column *known, const token *opening) {
    return known ? known->says : sudoku_naming(opening->name.text);
}

/* By its own name, or by that of a node which only wraps it. */
static bool says_solution(assembler *a, const column *own) {
    if (naming_of(own, &a->token) == SAYS_SOLUTION)
        return true;
    if (a->depth <= 1)
        return false;
    const node *parent = &a->nodes[a->depth];
    const column *around = find_column(a->columns, parent->key.path);
    return naming_of(around, &parent->opening) == SAYS_SOLUTION && !(around && around->is_list);
}

static item *add_grid(assembler *a, column_key key, const sudoku_record *found) {
    const value_reader *value = a->value;
    const bool has_own_lines =
        value->source.escapes != BACKSLASHES &&
        (value->source.escapes == AS_WRITTEN || a->tokens.line > a->token.line);
    const int64_t line = a->token.line + (has_own_lines ? found->line - 1 : 0);
    item *added = add_item(a, key, line < a->tokens.line ? line : a->tokens.line);
    copy_reading(value->g, &added->record.reading, &found->reading);
    added->record.has_solution = found->has_solution;
    if (found->has_solution)
        copy_cells(value->g, &added->record.solution, &found->solution);
    added->origin = (value_origin){value->source, value->text.at};
    added->is_named = !is_empty(a->token.name.text);
    added->is_in_prose = value->state == READS_TEXT && value->source.escapes != AS_WRITTEN &&
                         contains(clipped(value->text, SUDOKU_MAX_GRID_BYTES), LETTER);

    const bool has_blanks = !found->reading.fault.kind && !is_full(value->g, &found->reading.grid);
    a->nodes[a->depth].has_blanks |= has_blanks;
    column *known = a->is_survey ? sudoku_learn_column(a->columns, key, a->token.name.text)
                                 : find_column(a->columns, key.path);
    if (known && a->is_survey) {
        known->grids += !found->reading.fault.kind;
        known->has_blanks |= has_blanks;
        known->has_values = true;
    }
    added->says_solution = says_solution(a, known);
    return added;
}

static void add_fault(assembler *a, column_key key, int64_t line, sudoku_fault fault,
                      bool is_lost) {
    item *added = add_item(a, key, line);
    added->record.reading.fault = fault;
    added->is_lost = is_lost;
    added->is_named = key.name != 0;
    const column *known = find_column(a->columns, key.path);
    added->says_solution = known && says_solution(a, known);
}

/* Notes a value or a node that has no grid, in case a solution should be left alone with it. */
static void note_no_grid(assembler *a, column_key key, bool is_named, sudoku_fault reason) {
    node *parent = &a->nodes[a->depth];
    parent->lacks_named_puzzle |= is_named;
    parent->has_suspect |= !is_named;
    if (!parent->reason.kind || parent->reason.kind == SUDOKU_FAULT_NO_GRID)
        parent->reason = reason;
    if (!a->reason.kind && reason.kind != SUDOKU_FAULT_NO_GRID) {
        a->reason = reason;
        a->reason_key = key;
    }
}

/* ---- Values ---- */

static void finish_value(assembler *a) {
    value_reader *value = a->value;
    column *known = find_column(a->columns, a->key.path);
    a->in_value = false;
    leave_child(a, a->key, known);
    if (value->grids > 0)
        return;
    const likeness like = sudoku_likeness_of_value(value);
    a->nodes[a->depth].rows +=
        like == FEW_CELLS && size_of(value->text) >= (size_t)sudoku_shortest_row(value->g);
    a->nodes[a->depth].nodes += a->token.kind == VALUE_TEXT && size_of(value->text) <= 1;
    if (!a->is_survey && sudoku_is_lost_value(a, known, like)) {
        add_fault(a, a->key, a->token.line, sudoku_reason_for_value(value), like < MANY_CELLS);
        return;
    }
    const bool is_named =
        (like == NOTHING || like >= MANY_CELLS) && sudoku_naming(a->token.name.text) == SAYS_PUZZLE;
    if (is_named || like == MOSTLY_GRID || value->is_suspect)
        note_no_grid(a, a->key, is_named, sudoku_reason_for_value(value));
}

static void go_on_in_value(assembler *a) {
    const sudoku_record *found = sudoku_next_in_value(a->value);
    if (!found) {
        finish_value(a);
        return;
    }
    item *before = a->count > a->settled ? item_at(a, a->count - 1) : NULL;
    item *added = add_grid(a, a->key, found);
    if (before && before->is_key && before->origin.source.text.at == a->token.name.text.at)
        sudoku_pair_up(a->value->g, before, added);
}

/* A JSON object may have its puzzles for keys. */
static void read_key(assembler *a, column_key key) {
    if (size_of(a->token.name.text) < (size_t)a->value->g->cells || a->tokens.syntax != JSON)
        return;
    sudoku_open_text_value(a->value, a->token.name, false);
    const sudoku_record *found = sudoku_next_in_value(a->value);
    key.path = ~key.path;
    key.parent = ~key.parent;
    if (found)
        add_grid(a, key, found)->is_key = true;
}

/* ---- Nodes ---- */

static void open_node(assembler *a, column_key key, const column *known) {
    const node *parent = &a->nodes[a->depth];
    const token_kind kind = a->token.kind;
    node opened = {.opening = a->token,
                   .serial = ++a->serials,
                   .key = key,
                   .home = parent->home,
                   .is_tuple = kind == OPEN_ROW ||
                               (kind == OPEN_ARRAY && parent->opening.kind == OPEN_ARRAY),
                   .is_strict = sudoku_is_strict(a, key, known),
                   .is_element = sudoku_is_element(a, key, known),
                   .first_item = a->count};
    if (kind != OPEN_ARRAY || opened.is_tuple || is_empty(parent->home.text))
        opened.home = (record_home){a->token.value.text, key, opened.is_tuple};
    a->nodes[++a->depth] = opened;
}

static void close_empty_node(assembler *a, const node *closing, column *known) {
    const span start = closing->opening.value.text;
    node *parent = &a->nodes[a->depth];
    parent->nodes += closing->nodes > 1 ? closing->nodes : closing->opening.kind != OPEN_ARRAY;
    parent->rows += closing->rows == 1;
    if (closing->opening.kind == OPEN_ELEMENT && closing->rows > a->value->g->side / 2 &&
        !is_empty(start) && a->tokens.rest.at - start.at <= SUDOKU_MAX_GRID_BYTES) {
        /* An element for each row: all of it is one value. */
        a->token = closing->opening;
        a->key = closing->key;
        a->in_value = true;
        sudoku_open_text_value(a->value,
                               (written){up_to(start, a->tokens.rest.at), REFERENCES_AND_TAGS},
                               known && known->has_values);
        return;
    }
    leave_child(a, closing->key, known);
    const bool is_named = sudoku_naming(closing->opening.name.text) == SAYS_PUZZLE;
    if (!a->is_survey && sudoku_is_lost_node(closing, known)) {
        add_fault(a, closing->key, closing->opening.line, sudoku_blame_node(a, closing), true);
        if (!known->has_values)
            item_at(a, a->count - 1)->home = closing->home;
    } else if (is_named || closing->nodes >= a->value->g->cells) {
        const sudoku_fault reason = sudoku_blame_node(a, closing);
        if (is_named || reason.kind == SUDOKU_FAULT_NODE_PER_CELL)
            note_no_grid(a, closing->key, is_named, reason);
    }
}

/* What a survey learns from a node with grids. */
static column *learn_node(assembler *a, const node *holder) {
    column *known = sudoku_learn_column(a->columns, holder->key, holder->opening.name.text);
    if (!known)
        return NULL;
    if (known->grids++ == 0)
        memcpy(known->members, holder->members, sizeof known->members);
    known->has_blanks |= holder->has_blanks;
    known->is_list |= holder->records > 1;
    return known;
}

void sudoku_end_survey(assembler *a) {
    for (const node *open = a->nodes + a->depth; open > a->nodes && !a->has_ended; open--)
        learn_node(a, open);
    sudoku_rank_columns(a->columns);
}

static void close_node(assembler *a) {
    node *closing = &a->nodes[a->depth--], *parent = closing - 1;
    column *known = find_column(a->columns, closing->key.path);
    if (closing->first_item == a->count) {
        close_empty_node(a, closing, known);
        return;
    }
    const bool was_open = closing->first_item >= a->settled;
    sudoku_settle_node(a, closing, known);
    if (was_open && a->count - closing->first_item == GRIDS_IN_A_PAIR &&
        (item_at(a, a->count - 1)->is_dropped || item_at(a, a->count - 2)->is_dropped))
        closing->records = 1;
    if (a->is_survey)
        known = learn_node(a, closing);
    parent->records += closing->records;
    parent->has_blanks |= closing->has_blanks;
    leave_child(a, closing->key, known);
}

/* ---- The walk ---- */

static void step(assembler *a) {
    const token_kind kind = next_token(&a->tokens, &a->token);
    if (kind == TOKEN_CLOSE) {
        close_node(a);
    } else if (ends_tokens(kind)) {
        if (kind == TOKEN_END && a->tokens.syntax == XML)
            sudoku_settle_node(a, &a->nodes[0], NULL);
        a->settled = a->count;
        a->ending = kind;
        a->has_ended = true;
    } else {
        a->key = enter_child(a);
        read_key(a, a->key);
        const column *known = find_column(a->columns, a->key.path);
        const bool expects_grid = !a->is_survey && known && known->has_values;
        a->in_value = sudoku_open_value(a->value, &a->tokens, &a->token, expects_grid);
        if (!a->in_value)
            open_node(a, a->key, known);
    }
}

/* Once a node has had three grids, those that come straight under it are records by themselves. */
static bool is_between_records(const assembler *a) {
    return !a->in_value && !a->tokens.in_tag && a->nodes[a->depth].records > GRIDS_IN_A_PAIR;
}

item *sudoku_next_item(assembler *a, const uint8_t *limit) {
    for (;;) {
        while (a->given < a->settled) {
            item *next = item_at(a, a->given++);
            if (!next->is_dropped)
                return next;
        }
        if (a->has_ended)
            return NULL;
        if (limit && a->tokens.rest.at >= limit && is_between_records(a)) {
            if (a->settled == a->count)
                return NULL;
            a->settled = a->count;
        } else if (a->in_value) {
            go_on_in_value(a);
        } else {
            step(a);
        }
    }
}
