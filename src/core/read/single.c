/* A single value must hold one grid, and no sibling of it that should be a grid and is none. */
#include "core/read/single.h"

#include "core/read/origin.h"
#include "core/read/refusals.h"

/* The grids that have been found so far. */
typedef struct {
    grammar *g;
    sudoku_reading *reading;
    value_origin *origin;
    int count;
    bool lacks_its_puzzle, has_lost_a_record;
    text_reader reader;
} grid_tally;

/* The first damaged grid tells more than that there are two. */
static void count_grid(grid_tally *t, const sudoku_reading *found, value_origin origin) {
    sudoku_fault *fault = &t->reading->fault;
    if (t->count++ == 0) {
        copy_reading(t->g, t->reading, found);
        *t->origin = origin;
    } else if (!fault->kind || fault->kind == SUDOKU_FAULT_TWO_GRIDS) {
        *fault = found->fault.kind ? found->fault : fault_of(SUDOKU_FAULT_TWO_GRIDS);
    }
}

static void count_fault_of(grid_tally *t, sudoku_fault fault) {
    t->reader.found.reading.fault = fault;
    count_grid(t, &t->reader.found.reading, *t->origin);
}

/* Prose has lines that come close to a row. They are damage only where they make most of a grid. */
static void read_plain(grid_tally *t, span text, value_origin origin, bool is_field) {
    text_reader *reader = &t->reader;
    const int before = t->count;
    sudoku_start_text(reader, t->g, text, 1);
    while (t->count < 3 && sudoku_next_grid(reader)) {
        const found_grid *found = &reader->found;
        if (is_field && found->reading.fault.kind && found->cells < most_of_a_grid(t->g) &&
            sudoku_is_prose(string_in(text)))
            continue;
        count_grid(t, &found->reading, origin);
        if (t->count == 1 && found->reading.fault.kind)
            sudoku_blame_title_between_rows(t->g, reader->next, &t->reading->fault);
    }
    if (t->count == before && !is_field)
        t->reading->fault = reader->no_grid;
    else if (t->count == before && !sudoku_is_prose(string_in(text)))
        count_fault_of(t, reader->no_grid.kind == SUDOKU_FAULT_EMPTY
                              ? fault_of(SUDOKU_FAULT_NO_GRID)
                              : reader->no_grid);
}

/* Beside a grid, a run of cells is the stump of another if it has dots or such a name; else an
 * id. */
static void read_field(grid_tally *t, const sudoku_field *field, sudoku_text *copy) {
    const sudoku_value value = value_of(field, copy);
    span text = span_in(value.text);
    const cell_census count = sudoku_count_cells(text);
    const bool says_puzzle =
        names_a_grid(field->meanings) && !(field->meanings & (NAMES_A_KEY | NAMES_BY_PATH));
    const bool is_mostly_grid =
        (count.cells >= most_of_a_grid(t->g) || (field->is_grid && contains(text, BREAK))) &&
        (t->g->side >= 9 || field->is_grid);
    const bool is_stump = count.is_whole && field->form != SUDOKU_NODE &&
                          count.cells > FEWEST_CELLS && (count.has_dots || says_puzzle);
    t->lacks_its_puzzle |=
        says_puzzle && !is_mostly_grid && !field->has_grids &&
        (value.type == SUDOKU_HOLDS_NULL || is_empty(text) || field->form == SUDOKU_NODE);
    if (value.type == SUDOKU_HOLDS_NODE_PER_CELL) {
        count_fault_of(t, fault_of(SUDOKU_FAULT_NODE_PER_CELL));
    } else if (field->is_grid && value.type == SUDOKU_HOLDS_TEXT &&
               sudoku_is_huge_number(t->g, sudoku_trim_white(text))) {
        count_fault_of(t, fault_of(SUDOKU_FAULT_NUMBER));
    } else if ((is_mostly_grid && field->is_grid) || is_stump ||
               (field->is_grid && field->key == plain_key(0)) ||
               (field->is_grid && says_puzzle && count.cells >= FEWEST_CELLS)) {
        text.at += peek(text) == '#' && !contains(text, BREAK); /* a label, and no comment */
        read_plain(t, text,
                   (value_origin){{span_in(field->value.text), field->escapes},
                                  (const uint8_t *)value.text.bytes},
                   true);
    }
}

static bool read_records(grid_tally *t, span text, sudoku_lender *lend) {
    const sudoku_file file = {.size = (int64_t)size_of(text), .bytes = text.at};
    splitter *s = sudoku_open_splitter(&file, NULL, &t->g->label, lend, NULL);
    sudoku_text copy;
    open_text(&copy, lend);
    sudoku_outcome outcome = s ? SUDOKU_OK : SUDOKU_FAILED;
    sudoku_record *record;
    while (outcome == SUDOKU_OK && t->count < 3 &&
           (outcome = sudoku_next_record(s, &record)) == SUDOKU_OK) {
        if (record->fault.kind)
            count_fault_of(t, record->fault);
        const int before = t->count;
        bool has_a_slot = false;
        for (int i = 0; i < record->count; i++) {
            read_field(t, &record->fields[i], &copy);
            has_a_slot |= record->fields[i].is_grid && names_a_grid(record->fields[i].meanings);
        }
        t->has_lost_a_record |= record->is_listed && has_a_slot && t->count == before;
    }
    if (t->count == 1 && !t->reading->fault.kind &&
        (t->has_lost_a_record ||
         (t->lacks_its_puzzle && !memchr(t->reading->grid.cells, 0, (size_t)t->g->cells))))
        t->reading->fault = fault_of(SUDOKU_FAULT_NO_GRID);
    const bool has_failed = outcome == SUDOKU_FAILED || copy.failed;
    close_text(&copy);
    sudoku_close_splitter(s);
    return !has_failed;
}

/* The grammar alone decides where the grid stands by itself, or among nothing but titles. */
static bool is_settled(const grid_tally *t, span text) {
    const sudoku_fault_kind fault = t->reading->fault.kind;
    const span whole = sudoku_trim_white(text);
    if (fault == SUDOKU_FAULT_SECOND_LABEL && sudoku_has_label(whole.at, size_of(whole)))
        return true;
    if (t->count == 1 && t->reader.found.text.at <= whole.at &&
        t->reader.found.text.end >= whole.end && !t->reader.finds_left &&
        (!fault || fault == SUDOKU_FAULT_UNCLOSED || !contains(text, QUOTE | DELIMITER) ||
         next_is(whole, OPENER)))
        return !fault || !contains(text, LETTER) || !next_is(whole, OPENER);
    return t->count == 1 && !fault && !t->reader.is_among_text;
}

bool sudoku_read_one(grammar *g, span text, sudoku_lender *lend, sudoku_reading *reading,
                     value_origin *origin) {
    sudoku_label label;
    take_if(&text, BYTE_ORDER_MARK);
    reading->fault.kind = SUDOKU_FAULT_NONE;
    if (sudoku_take_label(&text, &label, &reading->fault) && !reading->fault.kind)
        sudoku_set_grammar(g, &label);
    reading->grid.shape = shape_of(g);
    if (!reading->fault.kind && size_of(text) > SUDOKU_MAX_GRID_BYTES)
        reading->fault = fault_of(SUDOKU_FAULT_TOO_LONG);
    if (reading->fault.kind)
        return true;
    grid_tally t; /* its reader is too large to be cleared for each value */
    t.count = 0;
    t.lacks_its_puzzle = t.has_lost_a_record = false;
    t.g = g;
    t.reading = reading;
    t.origin = origin;
    *origin = (value_origin){{text, SUDOKU_AS_WRITTEN}, text.at};
    read_plain(&t, text, *origin, false);
    bool has_memory = true;
    if (!is_settled(&t, text) && size_of(text) >= (size_t)most_of_a_grid(g) &&
        contains(text, ~(unsigned)(WORD | BREAK))) {
        const sudoku_reading as_plain = *reading;
        const value_origin its_origin = *origin;
        /* Escapes and fields can look like damage; but where both ways find some, the plain one
         * says more. */
        const bool has_escapes =
            memchr(text.at, '\\', size_of(text)) || memchr(text.at, '&', size_of(text));
        const bool is_blamed =
            as_plain.fault.kind && as_plain.fault.kind != SUDOKU_FAULT_NO_GRID &&
            (!contains(text, QUOTE | OPENER | DIVIDER) || (t.count == 1 && !has_escapes));
        t.count = 0;
        has_memory = read_records(&t, text, lend);
        if (t.count == 0 || (is_blamed && reading->fault.kind)) {
            *reading = as_plain;
            *origin = its_origin;
        }
    }
    g->lines = NULL;
    return has_memory;
}

bool sudoku_read_as(const sudoku_label *assumed, const void *bytes, size_t size,
                    sudoku_lender *lend, sudoku_reading *reading) {
    span rest = span_of(bytes, size);
    sudoku_label label;
    const bool has_label = sudoku_take_label(&rest, &label, &reading->fault);
    grammar g;
    start_grammar(&g, has_label && !reading->fault.kind ? &label : assumed, NULL);
    if (!(has_label && reading->fault.kind) && sudoku_read_quickly(&g, rest, reading)) {
        reading->grid.shape = shape_of(&g);
        return true;
    }
    if (!sudoku_read_one(&g, span_of(bytes, size), lend, reading, &(value_origin){0}))
        return false;
    if (reading->fault.kind)
        sudoku_blame_kind_of_file((sudoku_string){bytes, size}, &reading->fault);
    return true;
}
