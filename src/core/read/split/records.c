/* Fields wait until their record is over, and then get their columns. */
#include "core/read/split/splitter.h"

/* ---- Names and columns ---- */

uint64_t sudoku_stem_of(sudoku_string name) {
    uint64_t stem = 0;
    for (size_t at = 0; at < name.size && at < LONGEST_QUOTED_WORD; at++) {
        const uint8_t byte = (uint8_t)name.bytes[at];
        if (is_ascii_letter(byte) || byte >= 128)
            stem = (stem + (byte | 0x20U)) * SPLITMIX_STEP | 1;
    }
    return stem;
}

field_name sudoku_name_of(splitter *s, span text) {
    field_name its = {sudoku_stem_of(string_in(text)), .place = range_of(s, text)};
    text = clipped(text, LONGEST_QUOTED_WORD);
    const size_t slot = (size_t)(its.stem >> 32) % NAMES_KEPT;
    if (its.stem && s->names[slot].stem != its.stem) {
        s->names[slot].stem = its.stem;
        s->names[slot].meanings = sudoku_meanings_of(string_in(text));
    }
    its.meanings = its.stem ? s->names[slot].meanings : 0;
    return its;
}

const sudoku_column *sudoku_known(const splitter *s, uint64_t key) {
    const int index = s->columns ? sudoku_find_column(s->columns, key) : SUDOKU_NO_COLUMN;
    return index == SUDOKU_NO_COLUMN ? NULL : column_at(s->columns, index);
}

int sudoku_column_for(splitter *s, uint64_t key, sudoku_range name, unsigned meanings) {
    if (!s->columns)
        return SUDOKU_NO_COLUMN;
    int index = sudoku_find_column(s->columns, key);
    if (index == SUDOKU_NO_COLUMN) {
        const span text = clipped(sudoku_fetch(s, name), SUDOKU_MAX_GRID_BYTES);
        index = sudoku_add_column(s->columns, key, string_in(text), meanings, s->lend);
        s->failed |= index == SUDOKU_NO_COLUMN;
    }
    return index;
}

static uint64_t *word_for(sudoku_columns *all, uint64_t key, uint64_t *bit) {
    *bit = 1ULL << key % 64;
    return &all->passed_over[key / 64 % (sizeof all->passed_over / sizeof *all->passed_over)];
}

void sudoku_pass_over(splitter *s, uint64_t key) {
    uint64_t bit;
    if (s->columns) {
        uint64_t *word = word_for(s->columns, key, &bit);
        *word |= bit;
    }
}

void sudoku_learn_key(splitter *s, uint64_t key, int column, int like) {
    if (column == SUDOKU_NO_COLUMN || column_at(s->columns, column)->holds_grids)
        return;
    uint64_t bit;
    const uint64_t *word = word_for(s->columns, key, &bit);
    s->columns->has_learned |= (*word & bit) != 0;
    s->columns->grid_count += like == SUDOKU_NO_COLUMN;
    column_at(s->columns, column)->holds_grids = true;
    column_at(s->columns, column)->like = like;
}

/* ---- Records that are ready ---- */

sudoku_record *sudoku_begin_record(splitter *s, int64_t line, sudoku_range place) {
    ready_record *ready = add_to_list(&s->ready, sizeof *ready, s->lend);
    s->failed |= !ready;
    if (!ready)
        return &s->lost_record;
    ready->first = s->fields.count;
    const sudoku_syntax syntax = s->mode == IN_MARKUP    ? SUDOKU_IN_MARKUP
                                 : innermost(s)->is_data ? SUDOKU_IN_BRACKETS
                                                         : SUDOKU_IN_TEXT;
    ready->record =
        (sudoku_record){.line = line, .place = place, .syntax = syntax, .like = SUDOKU_NO_COLUMN};
    return &ready->record;
}

void sudoku_seat_field(splitter *s, sudoku_field *field) {
    s->has_had_grids |= field->is_grid;
    if (field->column != SUDOKU_NO_COLUMN || field->has_grids || !s->columns || s->failed ||
        (s->columns->list.count >= MOST_FIELDS && !field->is_grid && !sudoku_known(s, field->key)))
        return;
    field->column = sudoku_column_for(s, field->key, field->name_place, field->meanings);
    if (field->is_grid)
        sudoku_learn_key(s, field->key, field->column, SUDOKU_NO_COLUMN);
}

void sudoku_give_field(splitter *s, const sudoku_field *field) {
    sudoku_field *given = add_field(s);
    *given = *field;
    sudoku_seat_field(s, given);
}

sudoku_record *sudoku_give_fault(splitter *s, int64_t line, sudoku_fault fault) {
    sudoku_record *record = sudoku_begin_record(s, line, (sudoku_range){s->at, s->at});
    record->fault = fault;
    record->syntax = SUDOKU_IN_LINES;
    return record;
}

sudoku_record *sudoku_give_waiting(splitter *s, size_t first, size_t end) {
    sudoku_record *record = sudoku_begin_record(s, s->line, (sudoku_range){s->at, 0});
    for (size_t i = first; i < end; i++) {
        const sudoku_field *field = waiting_at(s, i);
        record->line = field->line < record->line ? field->line : record->line;
        record->place.start =
            field->place.start < record->place.start ? field->place.start : record->place.start;
        record->place.end =
            field->place.end > record->place.end ? field->place.end : record->place.end;
        sudoku_give_field(s, field);
    }
    if (end > first)
        memmove(waiting_at(s, first), waiting_at(s, end),
                (s->waiting.count - end) * sizeof(sudoku_field));
    s->waiting.count -= end - first;
    return record;
}

/* ---- Records that wait ---- */

void sudoku_hold_field(splitter *s, const sudoku_field *field) {
    sudoku_field *held = add_to_list(&s->waiting, sizeof *held, s->lend);
    s->failed |= !held;
    if (held) {
        *held = *field;
        held->depth = s->depth;
    }
}

/* A node with lists of grids gives its other values too, which may be lists that run beside
 * them. */
void sudoku_cut_record(splitter *s, size_t end) {
    node *n = innermost(s);
    bool tells_of_records = false;
    for (size_t i = n->first; i < end && n->grids == 0; i++)
        tells_of_records |=
            waiting_at(s, i)->items > 0 || (waiting_at(s, i)->meanings & NAMES_A_KIND);
    if (n->grids > 0 || (tells_of_records && n->has_records)) {
        sudoku_record *record = sudoku_give_waiting(s, n->first, end);
        record->is_listed = n->cuts_listed && n->grids > 0;
        if (record->is_listed && s->listed_start <= record->place.start &&
            s->listed_start >= s->last_cut) {
            record->place.start = s->listed_start;
            record->syntax = SUDOKU_IN_LINES;
        }
        s->last_cut = record->place.end;
        n->has_records = true;
    } else if (end > n->first) {
        memmove(waiting_at(s, n->first), waiting_at(s, end),
                (s->waiting.count - end) * sizeof(sudoku_field));
        s->waiting.count -= end - n->first;
    }
    n->grids = n->sure_grids = 0;
    n->has_plain = false;
}

/* Any name of a grid counts. Of the others, which may well be repeated, only those that led up to
 * the record's first grid. */
static bool comes_again(const splitter *s, size_t first, const sudoku_field *field) {
    enum { OPENING_NAMES = 8 };
    const node *n = &s->nodes[s->depth];
    size_t from = n->first, end = first;
    if (!field->is_grid && !field->has_grids) {
        if (field->depth > s->depth)
            return false;
        end = n->first_grid;
        from = end - from > OPENING_NAMES ? end - OPENING_NAMES : from;
    }
    for (size_t i = from; i < end; i++) {
        if (waiting_at(s, i)->key == field->key)
            return true;
    }
    return false;
}

bool sudoku_join_fields(splitter *s, size_t first) {
    node *n = innermost(s);
    bool is_over = false, has_grids = false;
    for (size_t i = first; i < s->waiting.count; i++) {
        has_grids |= waiting_at(s, i)->is_grid;
        is_over = is_over || (n->grids > 0 && waiting_at(s, i)->key != TITLE_KEY &&
                              comes_again(s, first, waiting_at(s, i)));
    }
    if (is_over) {
        sudoku_cut_record(s, first);
        first = n->first;
    } else if (!has_grids && first - n->first >= MOST_FIELDS) {
        s->waiting.count = first;
    }
    n->first_grid = n->grids == 0 ? first : n->first_grid;
    n->grids += has_grids;
    return is_over;
}
