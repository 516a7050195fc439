/* Walks a file through a window, and hands out the records that its syntaxes make ready. */
#include "core/read/split/splitter.h"

#include "core/read/refusals.h"

enum {
    USUAL_REACH = 4 * SUDOKU_MAX_GRID_BYTES,
    REACHES_PER_WINDOW = 8, /* so that little is read twice */
};

/* ---- The window ---- */

void sudoku_move_window(splitter *s, size_t size) {
    const int64_t start = s->at > (int64_t)s->reach / 4 ? s->at - (int64_t)s->reach / 4 : 0;
    const size_t left = (size_t)(s->file.size - start), usual = REACHES_PER_WINDOW * s->reach;
    size_t wanted = (size_t)(s->at - start) + size;
    wanted = wanted > usual ? wanted : s->file.size - start < (int64_t)usual ? left : usual;
    if (wanted > s->capacity) {
        sudoku_give_back(s->lend, s->buffer);
        s->buffer = sudoku_borrow(s->lend, wanted);
        s->capacity = s->buffer ? wanted : 0;
    }
    s->failed |= !s->buffer || !s->file.read(s->file.context, start, s->buffer, wanted);
    s->held = s->failed ? span_of("", 0) : span_of(s->buffer, wanted);
    s->held_start = start;
}

bool sudoku_look_further(splitter *s, span *view, const uint8_t *end) {
    if (end < view->end || offset_of(s, view->end) >= s->end || s->failed || s->g.pace.stopped)
        return false;
    s->is_reading = false;
    *view = look(s, 2 * size_of(*view));
    return true;
}

void sudoku_pass_to(splitter *s, const uint8_t *end) {
    s->line += sudoku_count_breaks(&s->g.pace, (span){s->held.at + (s->at - s->held_start), end});
    s->at = offset_of(s, end);
}

static bool is_held(const splitter *s, sudoku_range range) {
    return range.start >= s->held_start && range.end <= offset_of(s, s->held.end);
}

/* What is longer than any value may be is cut, and still too long. */
static size_t size_to_fetch(sudoku_range range) {
    const int64_t size = range.end - range.start;
    return (size_t)(size > SUDOKU_MAX_VALUE_BYTES ? SUDOKU_MAX_VALUE_BYTES + 1 : size);
}

static span spill(splitter *s, sudoku_range range) {
    const size_t size = size_to_fetch(range);
    s->failed |=
        !sudoku_reserve_text(&s->spill, size) ||
        !s->file.read(s->file.context, range.start, s->spill.bytes + s->spill.length, size);
    s->spill.length += s->failed ? 0 : size;
    return s->failed ? span_of("", 0) : span_of(s->spill.bytes + s->spill.length - size, size);
}

static inline span fetch_more(splitter *s, sudoku_range range) {
    if (is_blank_range(range))
        return span_of("", 0);
    return is_held(s, range) ? span_of(s->held.at + (range.start - s->held_start),
                                       (size_t)(range.end - range.start))
                             : spill(s, range);
}

span sudoku_fetch(splitter *s, sudoku_range range) {
    s->spill.length = 0;
    return fetch_more(s, range);
}

/* ---- Records ---- */

/* Points the fields at their text. Room is made first, so that none moves. */
static void resolve(splitter *s, sudoku_record *record) {
    sudoku_field *const end = record->fields + record->count;
    size_t missing = 0;
    for (const sudoku_field *field = record->fields; field < end && !s->file.bytes; field++) {
        missing += is_held(s, field->place) ? 0 : size_to_fetch(field->place);
        missing += is_held(s, field->name_place) ? 0 : size_to_fetch(field->name_place);
    }
    s->spill.length = 0;
    s->failed |= missing > 0 && !sudoku_reserve_text(&s->spill, missing);
    for (sudoku_field *field = record->fields; field < end; field++) {
        field->value.text = string_in(fetch_more(s, field->place));
        field->name = string_in(fetch_more(s, field->name_place));
    }
}

static void end_inner_text(splitter *s) {
    sudoku_abandon_nodes(s, s->outer_depth + 1, SUDOKU_FAULT_NONE);
    sudoku_cut_record(s, s->waiting.count);
    sudoku_close_node(s, s->at);
    s->at = s->outer_at;
    s->line = s->outer_line;
    s->end = s->file.size;
    s->mode = s->outer_mode;
    s->outer_at = s->no_table_before = 0;
    s->layout.delimiter = 0;
    s->heading_meanings = 0;
    s->is_reading = false;
}

static void step(splitter *s) {
    if (s->at < s->end || (s->is_reading && has_grids_left(&s->reader))) {
        (s->mode == AT_LINE_START ? sudoku_split_line
         : s->mode == IN_LINE     ? sudoku_split_code
                                  : sudoku_split_markup)(s);
    } else if (s->outer_at) {
        end_inner_text(s);
    } else {
        sudoku_abandon_nodes(s, 0, SUDOKU_FAULT_CUT_OFF);
        s->nodes->has_records |= s->has_had_grids;
        sudoku_cut_record(s, s->waiting.count);
        s->has_ended = true;
    }
}

/* A record that ends before its line does is held back until the line has. */
static bool is_at_line_end(splitter *s) {
    const bool is_between = s->mode == IN_MARKUP ? !s->in_tag : s->mode == IN_LINE && s->depth == 0;
    return is_between && s->ready.count == 1 && s->at < s->end &&
           s->at == ((ready_record *)s->ready.items)->record.place.end &&
           next_is(look(s, 1), BREAK);
}

static void make_ready(splitter *s) {
    enum { COST_OF_A_STEP = 8 };  /* in bytes walked, so that a run of tiny ones can be stopped */
    enum { MISSES_PER_TRY = 16 }; /* where lines are seldom alike */
    if (s->outline_size > 0 && spend(&s->g.pace, COST_OF_A_STEP) && sudoku_repeat_record(s)) {
        s->given = 0;
        s->misses = 0;
        return;
    }
    s->given = s->ready.count = s->fields.count = s->outline_size = 0;
    while ((s->ready.count == 0 || is_at_line_end(s)) && !s->has_ended && !s->failed &&
           spend(&s->g.pace, COST_OF_A_STEP))
        step(s);
    s->misses = s->misses == MISSES_PER_TRY ? 1 : s->misses + 1;
    if (s->misses == 1 && s->ready.count == 1 && !s->failed)
        sudoku_note_outline(s);
}

sudoku_outcome sudoku_next_record(splitter *s, sudoku_record **record) {
    if (s->given == s->ready.count)
        make_ready(s);
    const bool has_one = s->given < s->ready.count && !s->failed;
    if (has_one) {
        ready_record *next = (ready_record *)s->ready.items + s->given++;
        *record = &next->record;
        next->record.fields =
            s->fields.items ? (sudoku_field *)s->fields.items + next->first : &s->lost_field;
        resolve(s, *record);
    }
    if (s->failed || s->copy.failed)
        return SUDOKU_FAILED;
    if (s->g.pace.stopped)
        return SUDOKU_STOPPED;
    return has_one ? SUDOKU_OK : SUDOKU_NONE;
}

int64_t sudoku_splitter_position(const splitter *s) {
    return s->at;
}

/* ---- Opening ---- */

/* Pictures and archives have control bytes by then, as text seldom has. */
static bool is_binary(span text) {
    enum { OPENING = 512, MOST_CONTROLS = 8 };
    if (sudoku_binary_kind_of(string_in(clipped(text, OPENING))))
        return true;
    int controls = 0;
    for (text = clipped(text, OPENING); !is_empty(text); text.at++)
        controls += *text.at < '\t';
    return controls > MOST_CONTROLS;
}

static void begin_file(splitter *s) {
    const span opening = look(s, s->reach);
    span text = opening;
    sudoku_label own;
    sudoku_fault fault = {0};
    take_if(&text, BYTE_ORDER_MARK);
    if (sudoku_take_label(&text, &own, &fault) && !fault.kind)
        s->label = own;
    take_if(&text, BYTE_ORDER_MARK);
    s->at = text.at - opening.at;
    s->has_ended = fault.kind || is_binary(text);
    s->mode = sudoku_starts_markup(text) ? IN_MARKUP : AT_LINE_START;
    s->is_labelled = !is_plain(&s->label);
    sudoku_set_grammar(&s->g, &s->label);
}

splitter *sudoku_open_splitter(const sudoku_file *file, sudoku_columns *columns,
                               const sudoku_label *assumed, sudoku_lender *lend,
                               const sudoku_stop *stop) {
    splitter *s = sudoku_borrow(lend, sizeof *s);
    if (!s)
        return NULL;
    memset(s, 0, offsetof(splitter, nodes[1]));
    s->file = *file;
    s->columns = columns;
    s->lend = lend;
    s->reach = file->reach ? file->reach : USUAL_REACH;
    s->held = file->bytes ? span_of(file->bytes, (size_t)file->size) : span_of("", 0);
    s->end = file->size;
    s->line = s->nodes->line = 1;
    s->label = assumed ? *assumed : SUDOKU_PLAIN;
    s->nodes->items_key = plain_key(0);
    s->reader.sections = SECTIONS_UNKNOWN;
    open_text(&s->copy, lend);
    open_text(&s->spill, lend);
    start_grammar(&s->g, NULL, stop);
    begin_file(s);
    return s;
}

void sudoku_close_splitter(splitter *s) {
    if (!s)
        return;
    close_text(&s->copy);
    close_text(&s->spill);
    void *const borrowed[] = {s->buffer,      s->waiting.items,       s->fields.items,
                              s->ready.items, s->layout.places.items, s};
    sudoku_lender *lend = s->lend;
    for (size_t i = 0; i < sizeof borrowed / sizeof *borrowed; i++)
        sudoku_give_back(lend, borrowed[i]);
}
