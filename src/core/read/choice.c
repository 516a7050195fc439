/* Chooses how a file is taken apart. A container is tried by a survey of the file, and taken if
 * that finds grids. */
#include "core/read/scanner.h"

/* ---- Surveys ---- */

static assembler *begin_survey(sudoku_scanner *s) {
    if (!s->container)
        s->container = sudoku_borrow(s->lend, sizeof *s->container);
    s->failed |= !s->container;
    if (s->failed)
        return NULL;
    s->container->columns.count = 0;
    sudoku_start_assembler(&s->container->assembler, &s->value, &s->container->columns, true);
    return &s->container->assembler;
}

static void survey_lines(sudoku_scanner *s, assembler *a) {
    position from = s->text.next;
    sudoku_fault fault;
    while (!is_empty(from.rest) && (!s->limit || from.rest.at < s->limit)) {
        if (is_left_to_plain_text(sudoku_take_record_line(a, &s->format, &from, &fault)))
            sudoku_take_line(&s->g.pace, &from.rest);
        while (sudoku_next_item(a, NULL)) {
        }
    }
}

/* False if the survey has found nothing that the container's rules would give a row. */
static bool end_survey(sudoku_scanner *s, assembler *a) {
    column_set *columns = &s->container->columns;
    if (a->count == 0 && a->reason.kind) /* so that each record that has it is an error */
        sudoku_learn_column(columns, a->reason_key, (span){0})->has_values = true;
    sudoku_end_survey(a);
    sudoku_start_assembler(a, &s->value, columns, false);
    return columns->count > 0;
}

static bool try_lines(sudoku_scanner *s) {
    assembler *a = begin_survey(s);
    if (!a)
        return false;
    survey_lines(s, a);
    return end_survey(s, a);
}

static void begin_document(sudoku_scanner *s, assembler *a, syntax kind) {
    start_tokens(&a->tokens, kind, &s->g.pace, s->text.source, 1);
    sudoku_begin_tokens(a, false);
}

static file_kind try_document(sudoku_scanner *s, syntax kind) {
    assembler *a = begin_survey(s);
    if (!a)
        return PLAIN_TEXT;
    begin_document(s, a, kind);
    while (sudoku_next_item(a, s->limit)) {
    }
    if (a->ending == TOKEN_TOO_DEEP) {
        s->text.no_grid = fault_of(SUDOKU_FAULT_TOO_DEEP);
        return REFUSED;
    }
    if (a->ending != TOKEN_END || !end_survey(s, a))
        return PLAIN_TEXT;
    begin_document(s, a, kind);
    return DOCUMENT;
}

/* It works on a copy of the walk so far. */
void sudoku_survey_piece(sudoku_scanner *s) {
    assembler *a = &s->container->assembler, *copy = sudoku_borrow(s->lend, sizeof *copy);
    s->failed |= !copy;
    if (s->failed)
        return;
    *copy = *a;
    copy->is_survey = true;
    if (s->kind == RECORD_LINES)
        survey_lines(s, copy);
    while (sudoku_next_item(copy, s->limit)) {
    }
    sudoku_end_survey(copy);
    sudoku_give_back(s->lend, copy);
}

/* ---- Choosing ---- */

static sudoku_fault_kind kind_of_binary(span text) {
    static const struct {
        char signature[17];
        uint8_t size;
        sudoku_fault_kind kind;
    } binaries[] = {{"PK\3\4", 4, SUDOKU_FAULT_ZIP},
                    {"\x1F\x8B\x08", 3, SUDOKU_FAULT_GZIP},
                    {"SQLite format 3", 16, SUDOKU_FAULT_DATABASE}};
    for (size_t i = 0; i < sizeof binaries / sizeof *binaries; i++) {
        if (size_of(text) >= binaries[i].size &&
            memcmp(text.at, binaries[i].signature, binaries[i].size) == 0)
            return binaries[i].kind;
    }
    return SUDOKU_FAULT_NONE;
}

/* A page is text among which grids stand, and not a list of records. */
static bool is_web_page(span start) {
    return sudoku_find_word(start, "<html") || sudoku_find_word(start, "<!doctype html");
}

static file_kind choose_container(sudoku_scanner *s) {
    enum { OPENING_BYTES = 4096 }; /* a page has begun by then, after any comments */
    const span source = s->text.source;
    const sudoku_fault_kind binary = kind_of_binary(source);
    if (binary) {
        s->text.no_grid = fault_of(binary);
        return REFUSED;
    }
    if (sudoku_find_json_lines(&s->g, source, &s->format) && try_lines(s))
        return RECORD_LINES;
    span start = source;
    sudoku_take_all(&s->g.pace, &start, SPACE | BREAK | DELIMITER);
    start = clipped(start, OPENING_BYTES);
    const uint32_t first = peek(start);
    file_kind kind = PLAIN_TEXT;
    if (first == '{' || first == '[' || (first == '"' && memchr(start.at, '\\', size_of(start))))
        kind = try_document(s, JSON);
    else if (first == '<' && !is_web_page(start))
        kind = try_document(s, XML);
    if (kind == PLAIN_TEXT && sudoku_find_table(&s->value, source, &s->format) && try_lines(s))
        return RECORD_LINES;
    return kind;
}

/* XML has one root. Several may be a scrap of a page, such as the cells of a table's row. */
static bool has_several_roots(sudoku_scanner *s) {
    tokenizer t;
    token found;
    int roots = 0;
    start_tokens(&t, XML, &s->g.pace, clipped(s->text.source, SUDOKU_MAX_GRID_BYTES), 1);
    while (!ends_tokens(next_token(&t, &found)))
        roots += t.depth == 0;
    return roots > 1;
}

static bool names_a_grid(const assembler *a) {
    for (int i = 0; i < a->columns->count; i++) {
        if (a->columns->list[i].says != SAYS_NOTHING)
            return true;
    }
    return false;
}

static bool is_scrap_of_markup(sudoku_scanner *s) {
    return s->kind == DOCUMENT && s->container->assembler.tokens.syntax == XML &&
           !names_a_grid(&s->container->assembler) && has_several_roots(s);
}

/* A short value that plain text reads as one grid is one, whatever it looks like. */
static bool is_one_plain_grid(sudoku_scanner *s) {
    text_reader *trial = &s->value.reader;
    sudoku_start_text(trial, &s->g, s->text.source, 1);
    return size_of(trial->source) <= SUDOKU_MAX_GRID_BYTES && sudoku_next_record(trial) &&
           !trial->record.reading.fault.kind && !trial->record.has_solution &&
           !sudoku_next_record(trial);
}

void sudoku_choose_kind(sudoku_scanner *s) {
    s->kind = choose_container(s);
    if ((s->kind == REFUSED || is_scrap_of_markup(s)) && is_one_plain_grid(s))
        s->kind = PLAIN_TEXT;
}
