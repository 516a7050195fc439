/* Walks plain text, and finds each grid in it, whole or damaged. */
#include "core/read/value/text.h"

#include "core/read/value/titles.h"

void sudoku_start_text(text_reader *reader, grammar *g, span source, int64_t line) {
    memset(reader, 0, offsetof(text_reader, cache.lines));
    reader->g = g;
    g->lines = &reader->cache;
    reader->source = source;
    reader->next = (position){.rest = source, .line = line};
    reader->runs = (run_memory){.short_blocks_end = source.at,
                                .bands_end = source.at,
                                .lenient_end = source.at,
                                .lenient_run_end = source.at};
    reader->no_grid.kind = SUDOKU_FAULT_EMPTY;
}

/* ---- Lines of grids ---- */

static text_outcome give_find(text_reader *reader, const find *found) {
    reader->found.text = found->text;
    reader->found.line = reader->line.number + found->line_offset;
    reader->found.cells = reader->g->cells;
    copy_reading(reader->g, &reader->found.reading, &found->reading);
    reader->is_among_text = found->is_among_text;
    return FOUND_GRID;
}

static text_outcome give_next_find(text_reader *reader) {
    find found;
    reader->finds_left--;
    return sudoku_next_find(&reader->finds, &found) ? give_find(reader, &found) : PASSED_NOTHING;
}

static text_outcome open_line_of_grids(text_reader *reader) {
    const text_line *line = &reader->line;
    reader->runs.start = NULL;
    reader->title = (span){0};
    if (line->find_count == 1)
        return give_find(reader, &line->first);
    reader->finds = start_finder(reader->g, up_to(line->text, reader->source.end));
    reader->finds_left = line->find_count;
    return give_next_find(reader);
}

/* ---- Blocks ---- */

static text_outcome give_next_of_block(text_reader *reader) {
    sudoku_read_block(reader->g, &reader->block, &reader->found);
    reader->is_among_text = false;
    if (reader->block.is_cut_off) {
        reader->next = reader->block.next;
        reader->next.rest.end = reader->source.end;
    }
    return FOUND_GRID;
}

static text_outcome open_block(text_reader *reader, row_block block) {
    reader->next = block.after;
    if (block.rows == 0)
        return PASSED_NOTHING;
    reader->block = block;
    reader->title = (span){0};
    return give_next_of_block(reader);
}

static text_outcome read_rows(text_reader *reader, position start) {
    grammar *g = reader->g;
    row_block block = sudoku_choose_block(g, &reader->runs, start, !is_empty(reader->title));
    /* The rest of a block that was cut off comes with the next piece. */
    if (reader->runs.is_cut_off && is_empty(block.after.rest) && block.rows > 2 * g->side) {
        block.rows -= block.rows % g->side + g->side;
        block.damaged_rows = 0;
        block.is_cut_off = true;
    }
    if (block.damaged_rows > 0 || block.rows == 0 || block.rows % g->side != 0)
        sudoku_find_lenient_block(g, &reader->runs, start, &block);
    return open_block(reader, block);
}

void sudoku_blame_title_between_rows(grammar *g, position from, sudoku_fault *fault) {
    const bool is_one_row = fault->kind == SUDOKU_FAULT_CELL_COUNT && fault->found == g->side;
    if (!is_one_row && (fault->kind != SUDOKU_FAULT_ROW_COUNT || fault->found >= g->side))
        return;
    text_line title, next;
    sudoku_next_line(g, &from, &title);
    sudoku_next_line(g, &from, &next);
    if (title.kind != LINE_TITLE || !title.row.reading.fault.kind ||
        !(next.kind & (LINE_ROW | LINE_FAINT | LINE_RULE)))
        return;
    const int64_t row = is_one_row ? 2 : fault->found + 1;
    *fault = title.row.reading.fault;
    fault->row = row;
}

/* ---- Lines without a grid ---- */

/* Keeps the best reason so far why the text holds no grid. */
static void note_no_grid(text_reader *reader) {
    const grammar *g = reader->g;
    sudoku_fault *reason = &reader->no_grid;
    if (reason->kind == SUDOKU_FAULT_NO_GRID && reason->found >= 0)
        return;
    if (reader->line.kind == LINE_COMMENT) {
        if (reason->kind == SUDOKU_FAULT_EMPTY)
            *reason = fault_of(SUDOKU_FAULT_NO_GRID);
        return;
    }
    int64_t cells = reason->kind == SUDOKU_FAULT_CELL_COUNT ? reason->found : 0;
    span text = reader->line.text;
    for (;
         digit_of(g, peek(text)) != NO_CELL || next_is(text, SPACE | DELIMITER | OPENER | CLOSER);)
        cells += digit_of(g, take(&text)) != NO_CELL;
    if (!is_empty(text))
        *reason =
            (sudoku_fault){.kind = SUDOKU_FAULT_NO_GRID, .found = sudoku_decode(text).character};
    else if (cells == g->cells && reader->line.row.count == cells && !reader->line.row.has_digit)
        *reason = fault_of(SUDOKU_FAULT_ALL_BLANK);
    else
        *reason = count_fault(cells, 0);
}

static text_outcome read_title(text_reader *reader) {
    grammar *g = reader->g;
    const span text = reader->line.text;
    reader->runs.start = NULL;
    sudoku_fault fault = sudoku_take_unreadable_grid(g, &reader->line, &reader->next);
    reader->cell_tags =
        contains(text, DIVIDER) ? reader->cell_tags + sudoku_count_cell_tags(text) : 0;
    if (reader->cell_tags >= g->cells) {
        reader->cell_tags = 0;
        fault = fault_of(SUDOKU_FAULT_NODE_PER_CELL);
    }
    if (fault.kind) {
        find lost = {.text = up_to(text, reader->next.rest.at), .reading.fault = fault};
        return give_find(reader, &lost);
    }
    if (!sudoku_is_column_header(g, text))
        reader->title = sudoku_title_text(text);
    return PASSED_TITLE;
}

/* Passes over a section of an .sdk file. It ends with its grid, as other grids may follow. */
static void skip_section(text_reader *reader) {
    const cell_list *row = &reader->line.row;
    unsigned endings = LINE_END | LINE_SECTION;
    int rows = 0;
    for (position from = reader->next; rows < reader->g->side; reader->next = from) {
        sudoku_next_line(reader->g, &from, &reader->line);
        const line_kind kind = reader->line.kind;
        if (kind & endings)
            return;
        rows += (kind & (LINE_ROW | LINE_FAINT)) && row->count == reader->g->side &&
                !(row->blanks == BLANK_DASH && !row->has_digit);
        endings |= kind == LINE_GRIDS ? LINE_BLANK | LINE_COMMENT | LINE_TITLE : 0;
        endings |= kind == LINE_BLANK && rows == 0 ? LINE_TITLE : 0;
    }
}

static void enter_section(text_reader *reader) {
    reader->runs.start = NULL;
    if (reader->sections == SECTIONS_UNKNOWN)
        reader->sections = sudoku_has_puzzle_section(reader->g, reader->source)
                               ? SECTIONS_OF_SDK
                               : SECTIONS_ARE_TITLES;
    if (reader->sections == SECTIONS_ARE_TITLES)
        sudoku_is_section(reader->line.text, &reader->title);
    else if (!sudoku_is_puzzle_section(reader->line.text))
        skip_section(reader);
}

/* ---- The walk ---- */

/* Read plainly, a row with decoration passes for a title; for a rule, if no digit is bare; or for a
 * damaged grid, if it has many stars. */
static bool may_be_decorated_row(const grammar *g, const text_line *line) {
    if (line->kind == LINE_GRIDS)
        return line->row.count == g->side && line->first.reading.fault.kind;
    return line->row.count >= g->side &&
           (line->kind == LINE_TITLE || (line->kind == LINE_RULE && contains(line->text, DIGIT)));
}

/* A small grid has rows so short that the one or two numbers above it can pass for damaged ones. */
static bool is_number_above_rows(const text_reader *reader) {
    grammar *g = reader->g;
    if (!is_numbers_and_no_row(g, &reader->line))
        return false;
    position from = reader->next, after = from;
    text_line next;
    sudoku_next_line(g, &after, &next);
    if (is_numbers_and_no_row(g, &next) || next.kind == LINE_TITLE)
        from = after;
    int rows = 0;
    while (rows < g->side) {
        sudoku_next_line(g, &from, &next);
        if (!(next.kind & (LINE_ROW | LINE_FAINT | LINE_RULE | LINE_BLANK)) ||
            (next.kind == LINE_ROW && next.row.reading.fault.kind))
            return false;
        rows += (next.kind & (LINE_ROW | LINE_FAINT)) && !next.row.reading.fault.kind;
    }
    return true;
}

text_outcome sudoku_step_text(text_reader *reader) {
    grammar *g = reader->g;
    if (reader->finds_left > 0)
        return give_next_find(reader);
    if (reader->block.rows > 0)
        return give_next_of_block(reader);
    if (take_break(&reader->next.rest)) {
        reader->next.line++;
        return PASSED_NOTHING;
    }

    const position start = reader->next;
    const text_line *line = &reader->line;
    sudoku_next_line(g, &reader->next, &reader->line);
    if (line->kind & (LINE_BLANK | LINE_END))
        return PASSED_NOTHING;
    if (line->kind != LINE_GRIDS)
        note_no_grid(reader);

    row_block block;
    if ((line->kind & (LINE_ROW | LINE_FAINT | LINE_TITLE)) &&
        sudoku_find_labelled_rows(g, line, reader->next, &block)) {
        reader->runs.start = NULL;
        return open_block(reader, block);
    }
    if (is_number_above_rows(reader))
        return read_title(reader);
    if (line->kind & (LINE_ROW | LINE_FAINT))
        return read_rows(reader, start);
    if (may_be_decorated_row(g, line) && sudoku_find_lenient_block(g, &reader->runs, start, &block))
        return open_block(reader, block);
    if (line->kind == LINE_GRIDS)
        return open_line_of_grids(reader);
    if (line->kind == LINE_SECTION)
        enter_section(reader);
    return line->kind == LINE_TITLE ? read_title(reader) : PASSED_NOTHING;
}

bool sudoku_next_grid(text_reader *reader) {
    while ((has_grids_left(reader) || !is_empty(reader->next.rest)) && spend(&reader->g->pace, 1)) {
        if (sudoku_step_text(reader) == FOUND_GRID)
            return true;
    }
    return false;
}
