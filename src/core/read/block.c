/* Counts the rows of a block, and reads them nine at a time. */
#include "core/read/block.h"

#include <string.h>

/* A line without digits is a row if it has the other rows' separators and blank mark. */
static bool is_row(const row_block *block, const text_line *line) {
    if (line->kind != LINE_FAINT)
        return line->kind == LINE_ROW;
    const cell_list *row = &line->row;
    const bool could_be_rule = row->blanks & RULE_BLANKS;
    if (block->ignores_faint_lines || (could_be_rule && row->reading.fault.kind))
        return false;
    if (!block->shapes) /* no row has a digit */
        return !row->reading.fault.kind && !(could_be_rule && block->blanks);
    if (!(block->shapes >> row->shape & 1))
        return false;
    return block->blanks ? !(row->blanks & ~block->blanks) : !could_be_rule;
}

/* |---|:-:|, as Markdown has under a header. */
static bool is_table_rule(span text) {
    int64_t bars = 0, dashes = 0;
    while (!is_empty(text)) {
        const uint32_t character = take(&text);
        bars += character == '|';
        dashes += character == '-';
        if (character != '|' && character != '-' && character != ':' && character != ' ')
            return false;
    }
    return bars >= 8 && dashes >= 9;
}

/* 0,1,2,3,4,5,6,7,8, as pandas writes above a table. */
static bool is_numbered_header(const cell_list *row) {
    return row->words == 9 && row->numerals == 9 &&
           memcmp(row->reading.grid.cells, (const uint8_t[]){0, 1, 2, 3, 4, 5, 6, 7, 8}, 9) == 0;
}

static void count_rows(row_block *block) {
    int64_t rules = 0;
    unsigned ruled_after = 0; /* bit n: some grid has a rule after n of its rows */
    bool underlined = false, numbered = false;
    text_line line;
    position from = block->next;
    for (sudoku_next_line(&from, &line); line.kind != LINE_END; sudoku_next_line(&from, &line)) {
        if (is_row(block, &line)) {
            numbered |= block->rows++ == 0 && is_numbered_header(&line.row);
        } else if ((line.kind & (LINE_RULE | LINE_FAINT)) && block->rows > 0) {
            rules++;
            ruled_after |= 1U << block->rows % 9;
            underlined = block->rows == 1 && is_table_rule(line.text);
        }
    }
    block->has_header = block->rows == 10 && (numbered || (rules == 1 && underlined));
    block->rows -= block->has_header;
    /* Rules go between grids, bands or all rows. Elsewhere they show that a grid ends early. */
    const bool ruled_evenly = ruled_after <= 1 || (ruled_after | 1) == 0111 || ruled_after >= 0776;
    block->is_misaligned = block->rows > 9 && !ruled_evenly;
}

row_block sudoku_measure_block(position start, unsigned passed) {
    row_block block = {.next = start, .after = start};
    int64_t rows_with_digits = 0, faint_lines = 0;
    unsigned faint_blanks = 0;
    text_line line;
    for (position from = start;;) {
        sudoku_next_line(&from, &line);
        if (!(line.kind & (LINE_ROW | LINE_FAINT | LINE_RULE | passed)))
            break;
        block.after = from;
        if (line.kind == LINE_ROW) {
            rows_with_digits++;
            block.shapes |= (uint64_t)1 << line.row.shape;
            block.blanks |= line.row.blanks;
        } else if (line.kind == LINE_FAINT) {
            faint_lines++;
            faint_blanks |= line.row.blanks;
        }
    }
    block.next.rest.end = block.after.rest.at;
    /* With no row to compare them to, a line or two of dashes or of empty fields is decoration. */
    block.ignores_faint_lines =
        rows_with_digits == 0 && faint_lines < 3 && (faint_blanks & (RULE_BLANKS | BLANK_EMPTY));
    if (rows_with_digits == 0)
        block.blanks = faint_blanks & ~(unsigned)RULE_BLANKS;
    count_rows(&block);
    if (rows_with_digits == 9 && !block.blanks && block.rows % 9 != 0) {
        /* Nine full rows have no blank mark for another line to share. */
        block.ignores_faint_lines = true;
        block.rows = 9;
    }
    return block;
}

int64_t sudoku_most_rows(row_block block) {
    if (block.blanks || block.rows >= 3)
        return block.rows;
    block.blanks = ~0U;
    block.rows = 0;
    count_rows(&block);
    return block.rows;
}

/* ---- Reading ---- */

static int64_t next_row(row_block *block, cell_list *row) {
    if (block->has_labels)
        return sudoku_next_labelled_row(&block->next, row);
    text_line line;
    do
        sudoku_next_line(&block->next, &line);
    while (line.kind != LINE_END && !is_row(block, &line));
    *row = line.row;
    return line.number;
}

/* A row's ends can hide an empty field or invent one. Each row alone cannot tell, but they must
 * all agree. These are sets of rows, from bit 0. */
typedef struct {
    unsigned framed, spare_delimiter, open_end, first_cell_filled;
    unsigned blanks;
} row_ends;

static void note_ends(row_ends *ends, const cell_list *row, int index) {
    ends->framed |= (unsigned)row->framed << index;
    ends->spare_delimiter |= (unsigned)row->spare_delimiter << index;
    ends->open_end |= (unsigned)row->open_end << index;
    ends->first_cell_filled |= (unsigned)(row->reading.grid.cells[0] != 0) << index;
    ends->blanks |= row->blanks;
}

static int first_of(unsigned rows) {
    return __builtin_ctz(rows) + 1;
}

static sudoku_fault check_ends(row_ends ends) {
    const unsigned all = 0x1FF;
    if (!(ends.blanks & BLANK_EMPTY))
        return (sudoku_fault){0};
    if (ends.open_end && ends.blanks != BLANK_EMPTY)
        return count_fault(8, first_of(ends.open_end));
    if (ends.framed && ends.framed != all)
        return (sudoku_fault){.kind = SUDOKU_FAULT_SEPARATORS,
                              .row = first_of(ends.framed & 1 ? ~ends.framed : ends.framed)};
    if (ends.spare_delimiter && (ends.spare_delimiter != all || !ends.first_cell_filled))
        return count_fault(10, first_of(ends.spare_delimiter));
    return (sudoku_fault){0};
}

void sudoku_read_block(row_block *block, sudoku_record *record) {
    cell_list row;
    if (block->has_header)
        next_row(block, &row);
    const int64_t count = block->rows % 9 == 0 && !block->is_misaligned ? 9 : block->rows;
    block->rows -= count;

    sudoku_fault fault = {0};
    row_ends ends = {0};
    int64_t cells = 0;
    for (int64_t index = 0; index < count; index++) {
        const int64_t line = next_row(block, &row);
        cells += row.count;
        if (index == 0)
            record->line = line;
        if (row.reading.fault.kind && !fault.kind) {
            fault = row.reading.fault;
            fault.row = index + 1;
        }
        if (index < 9) {
            memcpy(record->reading.grid.cells + index * 9, row.reading.grid.cells, 9);
            note_ends(&ends, &row, (int)index);
        }
    }

    const bool is_short_line = count == 1 && (!fault.kind || fault.kind == SUDOKU_FAULT_CELL_COUNT);
    if (is_short_line || (count != 9 && cells == count * count)) /* or a grid of another size */
        fault = count_fault(cells, 0);
    else if (count != 9 && !fault.kind)
        fault = (sudoku_fault){.kind = SUDOKU_FAULT_ROW_COUNT, .found = count};
    record->reading.fault = fault.kind ? fault : check_ends(ends);
}
