/* Gives a file's records, piece by piece. JSON Lines and tables go line by line, and leave to the
 * reader of plain text whatever lines are not theirs. */
#include "core/read/scanner.h"

size_t sudoku_scanner_size(void) {
    return sizeof(sudoku_scanner);
}

void sudoku_scanner_open(sudoku_scanner *s, sudoku_lender *lend, const sudoku_stop *stop) {
    memset(s, 0, offsetof(sudoku_scanner, header));
    start_grammar(&s->g, NULL, stop);
    s->lend = lend;
    s->value.g = &s->g;
    s->text.record_from = FROM_NOWHERE;
    open_text(&s->header, lend);
    open_text(&s->value.copy, lend);
}

void sudoku_scanner_assume(sudoku_scanner *s, const sudoku_label *label) {
    sudoku_set_grammar(&s->g, label);
}

static void forget_fields(sudoku_scanner *s) {
    for (int depth = 0; s->kept && depth <= SUDOKU_MAX_DEPTH; depth++) {
        sudoku_give_back(s->lend, s->kept[depth][SUDOKU_FIELD_LIST]);
        sudoku_give_back(s->lend, s->kept[depth][SUDOKU_FIELDS_BY_NAME]);
    }
    sudoku_give_back(s->lend, s->kept);
    s->kept = NULL;
}

void sudoku_scanner_close(sudoku_scanner *s) {
    forget_fields(s);
    sudoku_give_back(s->lend, s->container);
    close_text(&s->header);
    close_text(&s->value.copy);
}

/* ---- Pieces ---- */

static void enter_later_piece(sudoku_scanner *s) {
    s->format.header_start = NULL;
    s->format.first_record = s->piece.at;
    if (s->kind == DOCUMENT) {
        assembler *a = &s->container->assembler;
        a->tokens.rest = s->piece;
        a->tokens.open_name = (written){0};
        for (node *open = a->nodes; open <= a->nodes + a->depth; open++)
            open->home.text = open->opening.value.text = open->opening.name.text = (span){0};
    }
    if (s->kind == DOCUMENT || s->kind == RECORD_LINES)
        sudoku_survey_piece(s);
}

static void enter_piece(sudoku_scanner *s, span piece, size_t overlap, int64_t line) {
    const size_t size = size_of(piece);
    s->limit = overlap > 0 ? piece.end - (overlap < size ? overlap : size) : NULL;
    sudoku_start_text(&s->text, &s->g, piece, line);
    s->text.runs.is_cut_off = overlap > 0;
    forget_fields(s);
}

void sudoku_scanner_begin(sudoku_scanner *s, span source, size_t overlap) {
    take_if(&source, BYTE_ORDER_MARK);
    enter_piece(s, source, overlap, 1);
    s->text.no_grid = fault_of(SUDOKU_FAULT_EMPTY);
    sudoku_choose_kind(s);
    s->has_one_column = s->kind == PLAIN_TEXT && sudoku_has_lone_header(&s->g, source);
    span *header = &s->format.layout.header;
    if (s->kind == RECORD_LINES && overlap > 0 && !is_empty(*header)) {
        sudoku_put_bytes(&s->header, header->at, size_of(*header));
        const uint8_t *copy = (const uint8_t *)s->header.bytes;
        *header = (span){copy, copy + s->header.length};
    }
}

void sudoku_scanner_feed(sudoku_scanner *s, const void *bytes, size_t size, size_t overlap) {
    span source = s->piece = span_of(bytes, size);
    sudoku_fault fault;
    if (s->kind != UNREAD) {
        const section_meaning sections = s->text.sections;
        fault = s->text.no_grid;
        enter_piece(s, source, overlap, s->text.next.line);
        s->text.sections = sections;
        s->text.no_grid = fault;
        enter_later_piece(s);
    } else if (sudoku_enter_label(&s->g, &source, &fault)) {
        sudoku_scanner_begin(s, source, overlap);
    } else {
        enter_piece(s, source, overlap, 1);
        s->kind = REFUSED;
        s->text.no_grid = fault;
    }
}

size_t sudoku_scanner_taken(const sudoku_scanner *s) {
    if (s->kind == REFUSED)
        return size_of(s->piece);
    const span rest = s->kind == DOCUMENT ? s->container->assembler.tokens.rest : s->text.next.rest;
    return (size_t)(rest.at - s->piece.at);
}

/* ---- Records ---- */

static sudoku_record *give_fault(sudoku_scanner *s, int64_t line, sudoku_fault fault) {
    s->text.record.line = line;
    s->text.record.has_solution = false;
    s->text.record.reading.fault = fault;
    s->text.record_from = FROM_NOWHERE;
    return &s->text.record;
}

static sudoku_record *next_in_document(sudoku_scanner *s) {
    assembler *a = &s->container->assembler;
    s->item = sudoku_next_item(a, s->limit);
    if (s->item || a->ending == TOKEN_END)
        return s->item ? &s->item->record : NULL;
    /* Only a later piece can show that it was no document after all. */
    s->kind = PLAIN_TEXT;
    s->text.next = (position){.rest = a->tokens.rest, .line = a->tokens.line};
    return give_fault(
        s, a->tokens.line,
        fault_of(a->ending == TOKEN_BROKEN ? SUDOKU_FAULT_BROKEN_LINE : SUDOKU_FAULT_TOO_DEEP));
}

static bool is_piece_over(const sudoku_scanner *s) {
    const text_reader *text = &s->text;
    const bool is_past_limit = s->limit && text->next.rest.at >= s->limit &&
                               !has_records_left(text) &&
                               (is_empty(text->next_title) || text->next_title.at > s->limit);
    return is_past_limit || is_at_end(text);
}

/* An array under a title is JSON too, but only plain text has the title for its field. */
static bool is_for_plain_text(sudoku_scanner *s) {
    if (has_records_left(&s->text))
        return true;
    if (s->format.is_table || is_empty(s->text.next_title))
        return false;
    span rest = s->text.next.rest;
    const span line = sudoku_trim_white(sudoku_take_line(&s->g.pace, &rest));
    array_scan scan;
    return peek(line) == '[' && sudoku_read_array(&s->g, line, &scan) && !scan.reading.fault.kind &&
           scan.end == line.end;
}

static sudoku_record *next_in_lines(sudoku_scanner *s) {
    text_reader *text = &s->text;
    assembler *a = s->kind == RECORD_LINES ? &s->container->assembler : NULL;
    while (spend(&s->g.pace, 1)) {
        s->item = a ? sudoku_next_item(a, NULL) : NULL;
        if (s->item)
            return &s->item->record;
        if (is_piece_over(s))
            break;
        const int64_t line = text->next.line;
        if (s->has_one_column && !has_records_left(text) &&
            sudoku_take_empty_field(&s->g, &text->next))
            return give_fault(s, line, fault_of(SUDOKU_FAULT_NO_GRID));
        sudoku_fault fault = fault_of(SUDOKU_FAULT_NO_GRID);
        const line_role role = a && !is_for_plain_text(s)
                                   ? sudoku_take_record_line(a, &s->format, &text->next, &fault)
                                   : OTHER_LINE;
        text_outcome outcome = PASSED_NOTHING;
        if (is_left_to_plain_text(role)) {
            outcome = sudoku_step_text(text);
        } else {
            text->next_title = (span){0};
            text->runs.start = NULL;
        }
        if (outcome == READ_RECORD)
            return &text->record;
        if (role == DAMAGED_LINE || (role == STRAY_LINE && outcome == PASSED_TITLE))
            return give_fault(s, line, fault);
    }
    return NULL;
}

/* One line that ends as a file's name does. */
static bool is_file_name(span text) {
    enum { LONGEST_PATH = 4096, LONGEST_ENDING = sizeof "opensudoku" };
    text = sudoku_trim_white(text);
    if (size_of(text) > LONGEST_PATH || contains(text, BREAK | QUOTE | OPENER))
        return false;
    span ending = {text.end, text.end};
    while (ending.at > text.at && ending.at[-1] != '.')
        ending.at--;
    return ending.at > text.at + 1 && ending.at[-2] != '.' && ending.at[-2] != ' ' &&
           size_of(ending) < LONGEST_ENDING && contains(ending, LETTER) &&
           !contains(ending, ~(unsigned)(LETTER | CELL)) && !next_is(ending, DIGIT);
}

static sudoku_fault reason_for_no_grid(const sudoku_scanner *s) {
    return s->kind == PLAIN_TEXT && is_file_name(s->text.source) ? fault_of(SUDOKU_FAULT_FILE_NAME)
                                                                 : s->text.no_grid;
}

sudoku_progress sudoku_scanner_next(sudoku_scanner *s, const sudoku_record **record) {
    sudoku_record *found = NULL;
    s->item = NULL;
    if (!s->failed && s->kind != REFUSED)
        found = s->kind == DOCUMENT ? next_in_document(s) : next_in_lines(s);
    if (!found && !s->gave_record && !s->limit)
        found = give_fault(s, 1, reason_for_no_grid(s));
    if (found)
        found->reading.grid.shape = found->solution.shape = shape_of(&s->g);
    *record = found;
    if (s->failed || s->value.copy.failed || s->header.failed)
        return SUDOKU_FAILED;
    if (s->g.pace.stopped)
        return SUDOKU_STOPPED;
    s->gave_record |= found != NULL;
    return found ? SUDOKU_ROW : SUDOKU_DONE;
}

/* ---- Fields ---- */

static void keep_fields(sudoku_scanner *s, const sudoku_text *text, const uint8_t *record,
                        int depth, sudoku_field_style style) {
    const size_t size = (SUDOKU_MAX_DEPTH + 1) * sizeof *s->kept;
    if (!s->kept && (s->kept = sudoku_borrow(s->lend, size)))
        memset(s->kept, 0, size);
    if (s->kept) {
        sudoku_give_back(s->lend, s->kept[depth][style]);
        s->kept[depth][style] = sudoku_borrow(s->lend, sizeof(kept_fields) + text->length);
    }
    kept_fields *kept = s->kept ? s->kept[depth][style] : NULL;
    s->failed |= !kept;
    if (kept) {
        kept->record = record;
        kept->length = text->length;
        memcpy(kept->bytes, text->bytes, text->length);
    }
}

void sudoku_write_fields(sudoku_text *text, sudoku_scanner *s, sudoku_field_style style) {
    if (!s->item && (style == SUDOKU_FIELDS_BY_NAME || s->text.record_from == FROM_NOWHERE)) {
        sudoku_put(text, style == SUDOKU_FIELD_LIST ? "[]" : "{}");
        return;
    }
    const uint8_t *record = s->item ? s->item->home.text.at : s->text.line.text.at;
    const int depth = s->item ? s->item->home.key.depth : 0;
    const kept_fields *kept = s->kept ? s->kept[depth][style] : NULL;
    if (kept && kept->record == record && (s->item || s->text.record_from == FROM_LINE)) {
        sudoku_put_bytes(text, kept->bytes, kept->length);
        return;
    }
    const bool is_shared =
        s->item ? sudoku_write_item_fields(text, &s->container->assembler, s->item, style)
                : sudoku_write_text_fields(text, &s->text);
    if (is_shared && !text->failed)
        keep_fields(s, text, record, depth, style);
}
