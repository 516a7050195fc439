/* Reads a value as a small file of plain text, and keeps those of its faults that are damage. */
#include "core/read/record/values.h"

span sudoku_trim_white(span text) {
    if (size_of(text) > SUDOKU_MAX_GRID_BYTES)
        return text;
    take_while(&text, SPACE | BREAK);
    while (!is_empty(text) && text.end[-1] <= ' ')
        text.end--;
    return sudoku_trim(text);
}

static void begin(value_reader *value, written source, bool expects_grid) {
    value->source = source;
    value->text = source.text;
    value->expects_grid = expects_grid;
    value->is_array = value->is_suspect = false;
    value->state = GIVES_ONE;
    value->grids = 0;
    value->reason.kind = SUDOKU_FAULT_NONE;
    value->reader.record.line = 1;
    value->reader.record.has_solution = false;
}

void sudoku_open_text_value(value_reader *value, written source, bool expects_grid) {
    grammar *g = value->g;
    sudoku_reading *reading = &value->reader.record.reading;
    begin(value, source, expects_grid);
    if (source.escapes != AS_WRITTEN) {
        if (size_of(source.text) > SUDOKU_MAX_VALUE_BYTES) {
            reading->fault = fault_of(SUDOKU_FAULT_VALUE_TOO_LONG);
            return;
        }
        value->copy.length = 0;
        while (!is_empty(source.text) && spend(&g->pace, 1))
            sudoku_unescape_next(&source, &value->copy);
        const uint8_t *bytes = (const uint8_t *)value->copy.bytes;
        value->text = (span){bytes, bytes + value->copy.length};
    }
    if (sudoku_read_quickly(g, value->text, reading))
        return;
    if (size_of(value->text) >= (size_t)most_of_a_grid(g)) {
        /* A value of one line is no comment: "#1" before a grid is its label. */
        span text = value->text, lines = clipped(text, SUDOKU_MAX_GRID_BYTES);
        if (*text.at == '#' && sudoku_take_line(&g->pace, &lines).end == text.end)
            text.at++;
        sudoku_start_text(&value->reader, g, text, 1);
        value->state = READS_TEXT;
    } else if (sudoku_is_huge_number(g, sudoku_trim_white(value->text))) {
        reading->fault = fault_of(SUDOKU_FAULT_NUMBER);
    } else {
        value->state = FINISHED;
    }
}

/* The grammar of arrays is wider than JSON's, and takes any punctuation for a damaged cell. */
static bool ends_as_json(tokenizer t, const uint8_t *end) {
    token found;
    for (const int depth = t.depth; t.depth >= depth;) {
        if (ends_tokens(next_token(&t, &found)))
            return false;
    }
    return t.rest.at == end;
}

bool sudoku_open_value(value_reader *value, tokenizer *t, const token *found, bool expects_grid) {
    if (is_value(found->kind)) {
        sudoku_open_text_value(value, found->value, expects_grid);
        return true;
    }
    array_scan scan;
    if (found->kind != OPEN_ARRAY || !sudoku_read_array(value->g, found->value.text, &scan) ||
        !scan.is_closed || (scan.reading.fault.kind && !ends_as_json(*t, scan.end)))
        return false;
    sudoku_leave_array(t, scan.end, scan.breaks);
    begin(value, (written){up_to(found->value.text, scan.end), AS_WRITTEN}, expects_grid);
    value->is_array = true;
    copy_reading(value->g, &value->reader.record.reading, &scan.reading);
    value->reader.record.line += scan.breaks_to_first_row;
    if (size_of(value->text) > SUDOKU_MAX_GRID_BYTES && !scan.reading.fault.kind)
        value->reader.record.reading.fault = fault_of(SUDOKU_FAULT_TOO_LONG);
    if (scan.reading.fault.kind && scan.is_doubtful && !expects_grid) {
        value->state = FINISHED;
        value->reason = scan.reading.fault;
        value->is_suspect = true;
    }
    return true;
}

/* Prose has many lines that come close to a row, or to a list of cells. They are damage only where
 * they make most of a grid, and either a grid is expected or the value has little else. */
static bool is_damage(value_reader *value) {
    const text_reader *reader = &value->reader;
    const sudoku_fault *fault = &reader->record.reading.fault;
    const bool is_most_of_a_grid = reader->record_cells >= most_of_a_grid(value->g);
    if (!value->reason.kind || (is_most_of_a_grid && !value->is_suspect))
        value->reason = *fault;
    value->is_suspect |= is_most_of_a_grid;
    if (fault->kind == SUDOKU_FAULT_TOO_LONG && !reader->is_among_text)
        return false; /* a long line, in which the finder saw nothing */
    return reader->is_among_text || (is_most_of_a_grid && value->expects_grid) ||
           (is_most_of_a_grid && sudoku_is_nearly_a_grid(value->g, value->text));
}

const sudoku_record *sudoku_next_in_value(value_reader *value) {
    const sudoku_record *record = &value->reader.record;
    bool found = value->state == GIVES_ONE;
    while (!found && value->state == READS_TEXT && sudoku_next_record(&value->reader))
        found = !record->reading.fault.kind || is_damage(value);
    if (!found || value->state == GIVES_ONE)
        value->state = FINISHED;
    value->grids += found;
    return found ? record : NULL;
}

/* The cells in the start of a grid that has rows, delimiters or brackets; 0 for other text. */
static int64_t count_parted_cells(const grammar *g, span text) {
    uint8_t cells[SUDOKU_MOST_CELLS];
    size_t count = 0;
    for (text = clipped(text, SUDOKU_MAX_GRID_BYTES);
         !is_empty(text) && count < (size_t)g->cells;) {
        const uint32_t character = take(&text);
        if (digit_of(g, character) != NO_CELL)
            cells[count++] = is_figure(g, character) ? (uint8_t)character : '.';
        else if (!(class_of(character) & (SPACE | BREAK | DELIMITER | QUOTE | OPENER | CLOSER)))
            return 0;
    }
    return sudoku_likeness(g, (span){cells, cells + count}) >= MANY_CELLS ? (int64_t)count : 0;
}

likeness sudoku_likeness_of_value(const value_reader *value) {
    if (value->is_array)
        return MANY_CELLS;
    const likeness like = sudoku_likeness(value->g, sudoku_trim_white(value->text));
    return like == OTHER_TEXT && count_parted_cells(value->g, value->text) > 0 ? MANY_CELLS : like;
}

sudoku_fault sudoku_reason_for_value(const value_reader *value) {
    if (value->reason.kind)
        return value->reason;
    const sudoku_fault fault = sudoku_blame_value(value->g, sudoku_trim_white(value->text));
    const int64_t cells =
        fault.kind == SUDOKU_FAULT_NO_GRID ? count_parted_cells(value->g, value->text) : 0;
    return cells > 0 && cells < value->g->cells ? count_fault(cells, 0) : fault;
}
