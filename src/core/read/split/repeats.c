/* Most lines of a large file differ from the one before only in their numerals and dots. Such a
 * line is that record again, further on, whatever its syntax; and so is such an element. */
#include "core/read/split/splitter.h"

static inline byte_lanes outline_at(const uint8_t *text) {
    const byte_lanes bytes = load_lanes(text);
    const byte_lanes strays = stray_lanes(bytes);
    return (bytes & strays) | (~strays & '0');
}

/* The outline includes the first byte of the line after, which may be a title that says more. */
static bool take_repeat(splitter *s) {
    const size_t size = s->outline_size;
    const span text = look(s, size);
    if (size_of(text) < size)
        return false;
    byte_lanes differences =
        outline_at(text.end - BYTE_LANES) ^ load_lanes(s->outline + size - BYTE_LANES);
    for (size_t at = 0; at + BYTE_LANES < size; at += BYTE_LANES)
        differences |= outline_at(text.at + at) ^ load_lanes(s->outline + at);
    if (has_any_lane(differences))
        return false;
    s->at += (int64_t)size - 1;
    s->line += s->outline_lines;
    return true;
}

static bool has_packed_grid(splitter *s) {
    bool has = false;
    for (size_t i = 0; i < s->fields.count && !has; i++) {
        const sudoku_field *field = (sudoku_field *)s->fields.items + i;
        has = field->is_grid && field->place.end - field->place.start >= SUDOKU_CELLS;
    }
    return has;
}

/* It is a whole line, or a whole element among its like. The text runs into what comes next. */
static bool stands_alone(const splitter *s, const sudoku_record *record, span text) {
    if (record->syntax != SUDOKU_IN_MARKUP)
        return s->depth == 0 && s->waiting.count == 0 && s->line == record->line + 1 &&
               text.at[-1] == '\n' && text.end[-2] == '\n';
    const span gap = {text.at + (record->place.end - record->place.start), text.end - 1};
    return s->mode == IN_MARKUP && !s->in_tag && *text.at == '<' && gap.at[-1] == '>' &&
           is_empty(sudoku_trim_white(gap)) && *gap.end == '<';
}

void sudoku_note_outline(splitter *s) {
    const sudoku_record *record = &((ready_record *)s->ready.items)->record;
    const int64_t size = s->at - record->place.start + 1;
    s->outline_size = 0;
    if (s->ready.count != 1 || s->is_reading || size > LONGEST_OUTLINE || s->at >= s->end ||
        record->place.start <= s->held_start || s->at >= offset_of(s, s->held.end) ||
        record->fault.kind || !has_packed_grid(s))
        return;
    const uint8_t *text = s->held.at + (record->place.start - s->held_start);
    if (!stands_alone(s, record, span_of(text, (size_t)size)))
        return;
    s->outline_lines = s->line - record->line;
    for (int64_t at = 0; at < size; at += BYTE_LANES) {
        const int64_t start = at + BYTE_LANES < size ? at : size - BYTE_LANES;
        const byte_lanes outline = outline_at(text + start);
        memcpy(s->outline + start, &outline, BYTE_LANES);
    }
    s->outline_size = (size_t)size;
}

static void move_range(sudoku_range *range, int64_t by) {
    range->start += by;
    range->end += by;
}

bool sudoku_repeat_record(splitter *s) {
    sudoku_record *record = &((ready_record *)s->ready.items)->record;
    /* More than one outline, if sudoku_skip_repeats has left the record behind. */
    const int64_t by = s->at - record->place.start, lines = s->line - record->line;
    if (!take_repeat(s))
        return false;
    for (sudoku_field *field = record->fields; field < record->fields + record->count; field++) {
        move_range(&field->place, by);
        move_range(&field->name_place, by);
        field->line += lines;
    }
    move_range(&record->place, by);
    record->line += lines;
    record->may_repeat = true;
    return true;
}

int64_t sudoku_skip_repeats(splitter *s, int64_t most) {
    int64_t skipped = 0;
    while (skipped < most && s->outline_size > 0 && take_repeat(s))
        skipped++;
    return skipped;
}
