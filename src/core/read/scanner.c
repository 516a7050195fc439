/* Walks a text and yields a record for each grid in it, whole or damaged. */
#include "core/read/scanner.h"

#include <string.h>

size_t sudoku_scanner_size(void) {
    return sizeof(sudoku_scanner);
}

void sudoku_scanner_start(sudoku_scanner *scanner, const void *bytes, size_t size) {
    memset(scanner, 0, offsetof(sudoku_scanner, fields));
    scanner->source = sudoku_open_source(bytes, size);
    scanner->next = (position){scanner->source, 1};
    scanner->run_end = scanner->source.at;
    scanner->no_grid.kind = SUDOKU_FAULT_EMPTY;
}

/* The records that follow, until this is next called, share their fields. */
static void begin_records(sudoku_scanner *scanner, record_source from) {
    scanner->record_from = from;
    scanner->title = scanner->next_title;
    scanner->next_title = (span){0};
    scanner->fields_length = 0;
    if (from != FROM_BLOCK) {
        scanner->sibling = from == FROM_LINE ? scanner->line.text : (span){0};
        scanner->sibling_pattern = 0;
    }
}

static bool give_fault(sudoku_scanner *scanner, int64_t line, sudoku_fault fault) {
    scanner->record.line = line;
    scanner->record.reading.fault = fault;
    return true;
}

/* ---- Lines of grids ---- */

/* A line of just 81 digits and dots, as most large files have, needs none of the stages. */
static bool take_packed_line(sudoku_scanner *scanner) {
    if (!take_packed(&scanner->next.rest, BREAK, &scanner->record.reading))
        return false;
    sudoku_take_break(&scanner->next.rest);
    begin_records(scanner, FROM_BARE_LINE);
    scanner->record.line = scanner->next.line++;
    return true;
}

static bool give_find(sudoku_scanner *scanner, const find *found) {
    scanner->record.line = scanner->line.number + found->line_offset;
    scanner->record.reading = found->reading;
    return true;
}

static bool give_next_find(sudoku_scanner *scanner) {
    find found;
    scanner->finds_left--;
    return sudoku_next_find(&scanner->finds, &found) && give_find(scanner, &found);
}

static bool open_line_of_grids(sudoku_scanner *scanner) {
    const text_line *line = &scanner->line;
    const find *first = &line->finds[0], *second = &line->finds[1];
    begin_records(scanner, FROM_LINE);
    const bool is_pair = line->find_count == 2 && first->line_offset == second->line_offset;
    const bool is_one_record = line->find_count == 1 || is_pair;
    /* A solution must never stand in for its broken puzzle, so damage spoils the whole record. */
    if (is_one_record && first->reading.fault.kind)
        return give_find(scanner, first);
    if (is_pair && second->reading.fault.kind)
        return give_find(scanner, second);

    const sudoku_fault in_fields = sudoku_check_fields(line);
    scanner->record.has_solution =
        is_pair && !in_fields.kind && sudoku_count_clues(&second->reading.grid) == SUDOKU_CELLS;
    if (scanner->record.has_solution) {
        scanner->record.solution = second->reading.grid;
    } else if (line->find_count > 1 && !(is_pair && in_fields.kind)) {
        scanner->finds = start_finder(up_to(line->text, scanner->source.end));
        scanner->finds_left = line->find_count;
    }
    if (in_fields.kind)
        return give_fault(scanner, line->number, in_fields);
    return scanner->finds_left ? give_next_find(scanner) : give_find(scanner, first);
}

/* ---- Blocks ---- */

static bool give_next_of_block(sudoku_scanner *scanner) {
    sudoku_read_block(&scanner->block, &scanner->record);
    return true;
}

static bool open_block(sudoku_scanner *scanner, row_block block) {
    scanner->next = block.after;
    if (block.rows == 0)
        return false;
    scanner->block = block;
    begin_records(scanner, FROM_BLOCK);
    return give_next_of_block(scanner);
}

static row_block measure_rows(sudoku_scanner *scanner, position start) {
    if (scanner->single)
        return sudoku_measure_block(start, LINE_BLANK | LINE_COMMENT);
    const row_block block = sudoku_measure_block(start, 0);
    if (block.rows == 0 || block.rows >= 9)
        return block;
    if (start.rest.at >= scanner->run_end)
        scanner->blocks_join = sudoku_blocks_join(start, &scanner->run_end);
    return scanner->blocks_join ? sudoku_join_blocks(start, scanner->run_end) : block;
}

/* ---- Lines without a grid ---- */

/* Keeps the best reason so far why the text holds no grid. */
static void note_no_grid(sudoku_scanner *scanner) {
    sudoku_fault *reason = &scanner->no_grid;
    if (reason->kind == SUDOKU_FAULT_NO_GRID && reason->found >= 0)
        return;
    if (scanner->line.kind == LINE_COMMENT) {
        if (reason->kind == SUDOKU_FAULT_EMPTY)
            *reason = (sudoku_fault){.kind = SUDOKU_FAULT_NO_GRID, .found = -1};
        return;
    }
    int64_t cells = reason->kind == SUDOKU_FAULT_CELL_COUNT ? reason->found : 0;
    span text = scanner->line.text;
    for (; next_is(text, CELL | SPACE | DELIMITER | OPENER | CLOSER); take(&text))
        cells += next_is(text, CELL);
    if (!is_empty(text))
        *reason = (sudoku_fault){SUDOKU_FAULT_NO_GRID, sudoku_decode(text).character, 0, 0};
    else if (cells == SUDOKU_CELLS && scanner->line.row.count == cells &&
             !scanner->line.row.has_digit)
        *reason = (sudoku_fault){.kind = SUDOKU_FAULT_ALL_BLANK};
    else
        *reason = count_fault(cells, 0);
}

static bool has_lost_its_grid(sudoku_scanner *scanner) {
    if (!is_empty(scanner->sibling))
        scanner->sibling_pattern = sudoku_line_pattern(scanner->sibling);
    scanner->sibling = (span){0};
    const uint64_t pattern = sudoku_line_pattern(scanner->line.text);
    if (!pattern || !sudoku_looks_like_record(scanner->line.text))
        return false;
    if (scanner->sibling_pattern)
        return pattern == scanner->sibling_pattern;
    /* A file's first record has only the next one to be compared to. Plain numbers are a header. */
    text_line next;
    sudoku_next_line(&(position){scanner->next.rest, 0}, &next);
    return next.kind == LINE_GRIDS && sudoku_line_pattern(next.text) == pattern &&
           (scanner->line.row.numerals < scanner->line.row.words || scanner->line.row.bad);
}

static bool read_title(sudoku_scanner *scanner) {
    const sudoku_fault fault = sudoku_take_unreadable_grid(&scanner->line, &scanner->next);
    if (fault.kind) {
        begin_records(scanner, FROM_BLOCK);
        return give_fault(scanner, scanner->line.number, fault);
    }
    if (has_lost_its_grid(scanner)) {
        scanner->record_from = FROM_BARE_LINE;
        return give_fault(scanner, scanner->line.number,
                          (sudoku_fault){.kind = SUDOKU_FAULT_NO_GRID, .found = -1});
    }
    if (!sudoku_is_column_header(scanner->line.text))
        scanner->next_title = sudoku_title_text(scanner->line.text);
    return false;
}

/* Passes over a section of an .sdk file. It ends with its grid, as other grids may follow. */
static void skip_section(sudoku_scanner *scanner) {
    int rows = 0;
    unsigned endings = LINE_END | LINE_SECTION | (scanner->single ? 0 : LINE_TITLE);
    for (position from = scanner->next; rows < 9; scanner->next = from) {
        sudoku_next_line(&from, &scanner->line);
        if (scanner->line.kind & endings)
            return;
        rows += (scanner->line.kind & (LINE_ROW | LINE_FAINT)) && scanner->line.row.count == 9 &&
                !(scanner->line.row.blanks == BLANK_DASH && !scanner->line.row.has_digit);
        if (scanner->line.kind == LINE_GRIDS && !scanner->single)
            endings |= LINE_BLANK | LINE_COMMENT;
    }
}

static void enter_section(sudoku_scanner *scanner) {
    if (scanner->sections == SECTIONS_UNKNOWN)
        scanner->sections =
            sudoku_has_puzzle_section(scanner->source) ? SECTIONS_OF_SDK : SECTIONS_ARE_TITLES;
    if (scanner->sections == SECTIONS_ARE_TITLES)
        sudoku_is_section(scanner->line.text, &scanner->next_title);
    else if (!sudoku_is_puzzle_section(scanner->line.text))
        skip_section(scanner);
}

/* ---- The walk ---- */

/* Reads the next line, and whatever belongs with it. True if that gave a record. */
static bool read_on(sudoku_scanner *scanner) {
    while (sudoku_take_break(&scanner->next.rest))
        scanner->next.line++;
    if (take_packed_line(scanner))
        return true;
    const position start = scanner->next;
    const text_line *line = &scanner->line;
    sudoku_next_line(&scanner->next, &scanner->line);
    if (line->kind == LINE_GRIDS)
        return open_line_of_grids(scanner);
    if (line->kind & (LINE_BLANK | LINE_END))
        return false;
    if (!scanner->gave_record)
        note_no_grid(scanner);

    row_block labelled;
    if ((line->kind & (LINE_ROW | LINE_FAINT | LINE_TITLE)) &&
        sudoku_find_labelled_rows(line, scanner->next, &labelled))
        return open_block(scanner, labelled);
    if (line->kind & (LINE_ROW | LINE_FAINT))
        return open_block(scanner, measure_rows(scanner, start));
    if (line->kind == LINE_SECTION)
        enter_section(scanner);
    return line->kind == LINE_TITLE && read_title(scanner);
}

static bool find_record(sudoku_scanner *scanner) {
    if (scanner->finds_left > 0)
        return give_next_find(scanner);
    if (scanner->block.rows > 0)
        return give_next_of_block(scanner);
    while (!is_empty(scanner->next.rest)) {
        if (read_on(scanner))
            return true;
    }
    scanner->record_from = FROM_BARE_LINE;
    return !scanner->gave_record && give_fault(scanner, 1, scanner->no_grid);
}

const sudoku_record *sudoku_scanner_next(sudoku_scanner *scanner) {
    scanner->record.has_solution = false;
    if (!find_record(scanner))
        return NULL;
    scanner->gave_record = true;
    return &scanner->record;
}

void sudoku_write_fields(sudoku_text *text, sudoku_scanner *scanner) {
    if (scanner->record_from == FROM_BARE_LINE) {
        sudoku_put_title(text, (span){0});
    } else if (scanner->fields_length > 0) {
        sudoku_put_bytes(text, scanner->fields, scanner->fields_length);
    } else {
        if (scanner->record_from == FROM_LINE)
            sudoku_put_fields(text, &scanner->line, scanner->title);
        else
            sudoku_put_title(text, scanner->title);
        memcpy(scanner->fields, text->bytes, text->length);
        scanner->fields_length = text->failed ? 0 : text->length;
    }
}
