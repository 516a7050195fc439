/* The rows of a table, as records. */
#include "core/read/split/tables.h"

static inline void give_entry(splitter *s, const entry *e, const table_place *place, int64_t line) {
    const bool is_null = size_of(e->text) < sizeof "undefined" && !next_is(e->text, CELL) &&
                         sudoku_is_null_word(sudoku_trim(e->text));
    sudoku_field *field = add_field(s);
    *field = (sudoku_field){.column = place ? place->column : SUDOKU_NO_COLUMN,
                            .value.type = is_null ? SUDOKU_HOLDS_NULL : SUDOKU_HOLDS_TEXT,
                            .escapes = e->escapes,
                            .line = line,
                            .place = range_of(s, e->text),
                            .form = e->is_quoted ? SUDOKU_QUOTED : SUDOKU_UNTYPED,
                            .is_grid = place && place->is_slot,
                            .key = place ? place->key : PLACE_KEY,
                            .meanings = place ? place->meanings : 0};
    s->has_had_grids |= field->is_grid;
    if (!place)
        sudoku_seat_field(s, field);
}

/* In a row of another width, such as one with a stray comma, the grids still go where they
 * belong. */
static const table_place *place_in_misfit(splitter *s, const entry *e, size_t *next) {
    const table_layout *layout = &s->layout;
    const bool is_grid = sudoku_looks_of_entry(s, e) != SUDOKU_UNLIKE_A_GRID;
    while (is_grid && *next < layout->places.count && !place_at(layout, *next)->is_slot)
        ++*next;
    if (*next == layout->places.count || place_at(layout, *next)->is_slot != is_grid)
        return NULL;
    return place_at(layout, (*next)++);
}

/* Makes one field of so many, or of all that are left. Gives how many those were. */
static int64_t take_run(row_walk *walk, entry *e, int64_t count) {
    const uint8_t *start = e->text.at - e->is_quoted;
    entry last = *e;
    int64_t taken = 1;
    while (taken < count && sudoku_next_entry(walk, &last))
        taken++;
    *e = (entry){{start, last.text.end + last.is_quoted}, SUDOKU_AS_WRITTEN, false};
    return taken;
}

/* Gives the row, and returns its width. */
static int64_t give_row(splitter *s, row_walk *walk, int64_t surplus, bool is_misfit) {
    const table_layout *layout = &s->layout;
    int64_t width = 0, runs = 0, line = s->line;
    size_t next = 0;
    for (entry e; sudoku_next_entry(walk, &e); width++) {
        const table_place *place = is_misfit                     ? place_in_misfit(s, &e, &next)
                                   : next < layout->places.count ? place_at(layout, next++)
                                                                 : NULL;
        const bool is_run = place && place->width > 1;
        if (is_run || width >= MOST_FIELDS)
            width +=
                take_run(walk, &e, is_run ? place->width + (runs == 0 ? surplus : 0) : INT64_MAX) -
                1;
        /* There is no telling which run a surplus belongs to, so it spoils the first, and voids the
         * rest. */
        if (is_run && runs++ > 0 && surplus != 0)
            e.text.end = e.text.at;
        give_entry(s, &e, place, line);
        line += e.is_quoted ? sudoku_count_breaks(walk->pace, e.text) : 0;
    }
    return width;
}

static bool is_header_again(splitter *s, span line, const row_census *row) {
    const span header = sudoku_fetch(s, s->layout.header);
    return !row->has_values &&
           ((size_of(header) == size_of(line) && memcmp(header.at, line.at, size_of(line)) == 0) ||
            (row->names_a_grid && row->names_all && row->width > 1 &&
             !(sudoku_name_of(s, line).meanings & NAMES_MORE)));
}

typedef enum { NO_ROW, SKIPPED_ROW, OTHER_TABLE, ROW, MISFIT, WITHOUT_GRIDS } row_kind;

/* Where only spaces or colons part the fields, most lines of prose have some width too. */
static row_kind judge_loose_row(const table_layout *layout, span line, const row_census *row) {
    const bool has_header = !is_blank_range(layout->header);
    const int held = row->grids + row->stumps;
    span item = sudoku_trim(line);
    const bool is_quoted_item = take_string(&item, "- ") && next_is(item, QUOTE);
    const bool has_split_grid = layout->delimiter == ' ' && row->width == layout->width + 1 &&
                                row->stumps > 0 && held == layout->slot_count + 1;
    const bool fits = row->width == layout->width && (held > 0 || is_quoted_item || has_header);
    const span id = take_while(&(span){line.at, line.end}, WORD);
    if (held == 0 && row->width > 1 && layout->slot_count > 0 &&
        row->width == layout->width - layout->slot_count && size_of(id) == layout->id_size &&
        contains(id, DIGIT))
        return WITHOUT_GRIDS;
    if (has_split_grid ||
        (fits && (has_header || row->grids == 0 ||
                  place_at(layout, (size_t)row->first_grid % layout->places.count)->is_slot)))
        return ROW;
    return fits || (held > 0 && row->width > 1) ? OTHER_TABLE : NO_ROW;
}

static row_kind judge_by_width(const table_layout *layout, const row_census *row) {
    const int held = row->grids + row->stumps;
    if (is_blank_range(layout->header)) {
        const bool has_cells =
            row->width > SUDOKU_CELLS && layout->width > SUDOKU_CELLS && row->grids == 0;
        if (has_cells || (row->width == layout->width && (held > 0 || row->has_values)))
            return ROW;
        return held > 0 && row->width > 1 ? OTHER_TABLE : NO_ROW;
    }
    if (row->width == 1 && layout->width > 1)
        return NO_ROW;
    return held == layout->slot_count && row->width > layout->width ? MISFIT : ROW;
}

static row_kind judge_row(splitter *s, span line, const row_census *row) {
    const table_layout *layout = &s->layout;
    const bool has_header = !is_blank_range(layout->header);
    if (s->at < layout->header.start || sudoku_is_comment_line(line) ||
        (peek(line) == '#' && !has_header) || (layout->is_framed && peek(sudoku_trim(line)) != '|'))
        return NO_ROW;
    if (s->at <= layout->header.start && has_header)
        return SKIPPED_ROW;
    if (row->filled == 0 ||
        (layout->is_framed && !contains(line, LETTER | DIGIT) && row->grids + row->stumps == 0))
        return row->width > 1 && (has_header || layout->is_framed) ? SKIPPED_ROW : NO_ROW;
    if (is_header_again(s, line, row))
        return OTHER_TABLE;
    return is_loose(layout->delimiter) ? judge_loose_row(layout, line, row)
                                       : judge_by_width(layout, row);
}

static void pass_row(splitter *s, const row_walk *walk, bool has_quotes) {
    span rest = {walk->line_end, walk->rest.end};
    sudoku_take_line(&s->g.pace, &rest);
    if (has_quotes)
        sudoku_pass_to(s, rest.at);
    else
        s->line += rest.at > walk->line_end && (rest.at[-1] == '\n' || rest.at[-1] == '\r');
    s->at = offset_of(s, rest.at);
    s->title = (sudoku_range){0};
    s->is_reading = false;
}

/* Most rows of a large table are just like the first: as wide, and with a cell where it has a
 * grid. */
static bool is_usual(const splitter *s, const sudoku_record *record, int64_t width) {
    if (s->failed || width != s->layout.width)
        return false;
    const sudoku_field *fields = (sudoku_field *)s->fields.items + s->fields.count - record->count;
    bool has_grid = false;
    for (int i = 0; i < record->count; i++) {
        const uint8_t *text = s->held.at + (fields[i].place.start - s->held_start);
        has_grid |= fields[i].is_grid &&
                    fields[i].place.end - fields[i].place.start >= SUDOKU_CELLS &&
                    (is_numeral(text[1]) || text[1] == '.') &&
                    (is_numeral(text[40]) || text[40] == '.' || text[40] == ',');
    }
    return has_grid;
}

/* Where the field ends; or NULL, if it needs more care. */
static const uint8_t *end_of_bare_field(span text, const table_place *place, uint8_t delimiter) {
    if (place->is_slot)
        return size_of(text) > SUDOKU_CELLS && place->width == 1 && is_packed(text.at)
                   ? text.at + SUDOKU_CELLS
                   : NULL;
    if (next_is(text, QUOTE | OPENER | SPACE | DIVIDER) || peek(text) == '/' || peek(text) == '%' ||
        peek(text) == BYTE_ORDER_MARK)
        return NULL;
    while (!is_empty(text) && *text.at != delimiter && *text.at != '\n' && *text.at != '\r')
        text.at++;
    return is_empty(text) ? NULL : text.at;
}

bool sudoku_take_bare_row(splitter *s, span view) {
    const table_layout *layout = &s->layout;
    const size_t ready = s->ready.count, fields = s->fields.count, width = layout->places.count;
    if (layout->is_framed || layout->slot_count == 0 || s->at <= layout->header.start ||
        s->waiting.count > 0 || (layout->delimiter == ' ' && width >= FEWEST_SPACED_CELLS))
        return false;
    sudoku_record *record = sudoku_begin_record(s, s->line, (sudoku_range){s->at, s->at});
    for (size_t i = 0; i < width; i++) {
        const bool is_last = i + 1 == width;
        const uint8_t *end = end_of_bare_field(view, place_at(layout, i), layout->delimiter);
        if (!end || (is_last ? class_of(*end) != BREAK : *end != layout->delimiter) ||
            (end == view.at && layout->delimiter == ' ')) {
            s->ready.count = ready;
            s->fields.count = fields;
            return false;
        }
        give_entry(s, &(entry){.text = up_to(view, end)}, place_at(layout, i), s->line);
        view.at = end + !is_last;
        while (layout->delimiter == ' ' && peek(view) == ' ')
            view.at++;
    }
    record->place.end = offset_of(s, view.at);
    record->is_listed = true;
    record->syntax = SUDOKU_IN_LINES;
    s->line += take_break(&view);
    spend(&s->g.pace, (size_t)(record->place.end - s->at) / 32);
    s->at = offset_of(s, view.at);
    s->title = (sudoku_range){0};
    s->is_reading = false;
    s->previous = 0;
    s->nodes->assigned = s->nodes->word = (field_name){0};
    return true;
}

static bool take_row(splitter *s) {
    const table_layout *layout = &s->layout;
    const size_t ready = s->ready.count, fields = s->fields.count;
    span view = look(s, s->reach);
    row_walk walk;
    sudoku_record *record;
    int64_t width;
    do {
        s->ready.count = ready;
        s->fields.count = fields;
        walk = sudoku_walk_row(s, view, layout->delimiter);
        record = sudoku_begin_record(s, s->line, (sudoku_range){s->at, s->at});
        width = give_row(s, &walk, 0, false);
    } while (sudoku_look_further(s, &view, walk.seen));
    const span line = sudoku_take_line(&s->g.pace, &(span){view.at, view.end});
    if (!is_usual(s, record, width) || *view.at == '#' || *view.at == '/' ||
        s->at <= layout->header.start) {
        s->ready.count = ready;
        s->fields.count = fields;
        const row_census row = sudoku_count_row(s, view, layout->delimiter);
        const row_kind kind = judge_row(s, line, &row);
        s->layout.delimiter = kind == OTHER_TABLE ? 0 : layout->delimiter;
        s->no_table_before = kind == OTHER_TABLE ? 0 : s->no_table_before;
        if (kind == NO_ROW || kind == OTHER_TABLE)
            return false;
        record = kind == SKIPPED_ROW
                     ? &s->lost_record
                     : sudoku_begin_record(s, s->line, (sudoku_range){s->at, s->at});
        walk = kind == SKIPPED_ROW ? walk : sudoku_walk_row(s, view, layout->delimiter);
        if (kind == WITHOUT_GRIDS)
            record->like = first_slot(layout)->column;
        else if (kind != SKIPPED_ROW)
            give_row(s, &walk, row.width - layout->width, kind == MISFIT);
    }
    record->place.end = offset_of(s, walk.line_end);
    record->is_listed = true;
    record->syntax = SUDOKU_IN_LINES;
    pass_row(s, &walk, walk.line_end > line.end);
    return true;
}

bool sudoku_take_table_line(splitter *s, span line, bool may_begin) {
    if (sudoku_has_spaces_for_blanks(line))
        return false;
    if (may_begin) {
        const uint8_t before = s->layout.delimiter;
        if (s->at < s->no_table_before || (before && !is_blank_range(s->layout.header)))
            return false;
        sudoku_find_table(s, look(s, s->reach));
    }
    if (!s->layout.delimiter || s->mode == IN_LINE || s->failed)
        return false;
    if (s->waiting.count > innermost(s)->first)
        sudoku_cut_record(s, s->waiting.count);
    return take_row(s);
}
