/* Counts the rows of a block, and reads them a grid at a time. */
#include "core/read/value/block.h"

/* With no row to compare them to, this many lines of dashes or of empty fields are decoration. */
enum { MOST_LONE_RULES = 2 };

/* A line without digits is a row if it has the other rows' separators and blank mark. */
static bool is_row(const row_block *block, const text_line *line) {
    if (line->kind != LINE_FAINT)
        return line->kind == LINE_ROW;
    const cell_list *row = &line->row;
    const bool could_be_rule = row->blanks & RULE_BLANKS;
    if (block->ignores_faint_lines || (could_be_rule && row->reading.fault.kind))
        return false;
    if (!block->separators) /* no row has a digit */
        return !row->reading.fault.kind && !(could_be_rule && block->blanks);
    if (!(block->separators >> row->separators & 1))
        return false;
    return block->blanks ? !(row->blanks & ~block->blanks) : !could_be_rule;
}

/* |---|:-:|, as Markdown has under a header. */
static bool is_table_rule(const grammar *g, span text) {
    int64_t bars = 0, dashes = 0;
    while (!is_empty(text)) {
        const uint32_t character = take(&text);
        bars += character == '|';
        dashes += character == '-';
        if (character != '|' && character != '-' && character != ':' && character != ' ')
            return false;
    }
    return bars >= g->side - 1 && dashes >= g->side;
}

/* 0,1,2,3,4,5,6,7,8, as pandas writes above a table. */
static bool is_numbered_header(const grammar *g, const cell_list *row) {
    if (row->words != g->side || row->figures != g->side || row->count < g->side)
        return false;
    for (int cell = 0; cell < g->side; cell++) {
        if (row->reading.grid.cells[cell] != cell + g->counts_from_zero)
            return false;
    }
    return true;
}

/* Rules go between grids, bands or all rows. Elsewhere they show that a grid ends early. Bit n of
 * `ruled_after` says that some grid has a rule after n of its rows. */
static bool is_ruled_evenly(const grammar *g, uint32_t ruled_after) {
    uint32_t bands = 0;
    for (int row = 0; row < g->side; row += g->height)
        bands |= 1U << row;
    ruled_after |= 1;
    return ruled_after == 1 || ruled_after == bands || ruled_after == (1U << g->side) - 1;
}

static void count_rows(grammar *g, row_block *block) {
    int64_t rules = 0;
    uint32_t ruled_after = 0;
    bool underlined = false, numbered = false;
    text_line line;
    position from = block->next;
    for (sudoku_next_line(g, &from, &line); line.kind != LINE_END;
         sudoku_next_line(g, &from, &line)) {
        if (is_row(block, &line)) {
            block->ends_with_empty_row = line.kind == LINE_FAINT && line.row.blanks == BLANK_EMPTY;
            block->empty_rows_on_top +=
                block->ends_with_empty_row && block->empty_rows_on_top == block->rows;
            block->damaged_rows += line.row.reading.fault.kind != SUDOKU_FAULT_NONE;
            numbered |= block->rows++ == 0 && is_numbered_header(g, &line.row);
            continue;
        }
        block->dotted_rules += line.kind == LINE_FAINT && line.row.blanks == BLANK_DOT;
        if ((line.kind & (LINE_RULE | LINE_FAINT)) && block->rows > 0) {
            rules++;
            ruled_after |= 1U << block->rows % g->side;
            underlined = block->rows == 1 && is_table_rule(g, line.text);
        }
    }
    block->skipped = block->rows == g->side + 1 && (numbered || (rules == 1 && underlined));
    block->rows -= block->skipped;
    block->is_misaligned = block->rows > g->side && !is_ruled_evenly(g, ruled_after);
}

row_block sudoku_measure_block(grammar *g, position start, unsigned passed, int64_t most) {
    row_block block = {.next = start, .after = start, .is_lenient = g->lenient};
    int64_t rows_with_digits = 0, faint_lines = 0, sure_rows = 0;
    unsigned faint_blanks = 0;
    text_line line;
    for (position from = start;;) {
        sudoku_next_line(g, &from, &line);
        if (!(line.kind & (LINE_ROW | LINE_FAINT | LINE_RULE | passed)))
            break;
        const bool is_between_grids = sure_rows > 0 && sure_rows % g->side == 0;
        if (is_between_grids && is_numbers_and_no_row(g, &line))
            break;
        block.after = from;
        sure_rows +=
            line.kind == LINE_ROW || (line.kind == LINE_FAINT && !(line.row.blanks & RULE_BLANKS));
        if (line.kind == LINE_ROW) {
            if (++rows_with_digits > most)
                return block;
            block.separators |= (uint64_t)1 << line.row.separators;
            block.blanks |= line.row.blanks;
        } else if (line.kind == LINE_FAINT) {
            faint_lines++;
            faint_blanks |= line.row.blanks;
        }
    }
    block.next.rest.end = block.after.rest.at;
    block.ignores_faint_lines = rows_with_digits == 0 && faint_lines <= MOST_LONE_RULES &&
                                (faint_blanks & (RULE_BLANKS | BLANK_EMPTY));
    if (rows_with_digits == 0)
        block.blanks = faint_blanks & ~(unsigned)RULE_BLANKS;
    count_rows(g, &block);
    const bool is_uneven = block.rows % g->side != 0;
    if (is_uneven && rows_with_digits == g->side && !block.blanks) {
        /* Full rows have no blank mark for another line to share. */
        block.ignores_faint_lines = true;
        block.rows = g->side;
    }
    return block;
}

int64_t sudoku_most_rows(grammar *g, row_block block) {
    if (block.blanks || block.rows >= g->height)
        return block.rows;
    block.blanks = ~0U;
    block.rows = 0;
    count_rows(g, &block);
    return block.rows;
}

/* ---- Reading ---- */

static void next_row(grammar *g, row_block *block, text_line *line) {
    if (block->header) {
        sudoku_next_labelled_row(g, &block->next, line);
        return;
    }
    g->lenient = block->is_lenient;
    do
        sudoku_next_line(g, &block->next, line);
    while (line->kind != LINE_END && !is_row(block, line));
    g->lenient = false;
}

/* A row's ends can hide a cell or invent one. Each row alone cannot tell, but they must all agree.
 * These are sets of rows, from bit 0. */
typedef struct {
    uint32_t framed, listed, spare_delimiter, open_end, first_cell_filled;
    unsigned blanks;
} row_ends;

static void note_ends(row_ends *ends, const cell_list *row, int index) {
    ends->framed |= (uint32_t)row->framed << index;
    ends->listed |= (uint32_t)row->listed << index;
    ends->spare_delimiter |= (uint32_t)row->spare_delimiter << index;
    ends->open_end |= (uint32_t)row->open_end << index;
    ends->first_cell_filled |= (uint32_t)(row->count > 0 && row->reading.grid.cells[0]) << index;
    ends->blanks |= row->blanks;
}

static int first_of(uint32_t rows) {
    return __builtin_ctz(rows) + 1;
}

static sudoku_fault check_ends(const grammar *g, row_ends ends) {
    const uint32_t all = (1U << g->side) - 1;
    if (ends.listed && ends.listed != all) /* the dash of a short row passed for a blank */
        return count_fault(g->side - 1, first_of(~ends.listed));
    if (!(ends.blanks & BLANK_EMPTY))
        return (sudoku_fault){0};
    if (ends.open_end && ends.blanks != BLANK_EMPTY)
        return count_fault(g->side - 1, first_of(ends.open_end));
    if (ends.framed && ends.framed != all)
        return (sudoku_fault){.kind = SUDOKU_FAULT_SEPARATORS,
                              .row = first_of(ends.framed & 1 ? ~ends.framed : ends.framed)};
    if (ends.spare_delimiter && (ends.spare_delimiter != all || !ends.first_cell_filled))
        return count_fault(g->side + 1, first_of(ends.spare_delimiter));
    return (sudoku_fault){0};
}

void sudoku_read_block(grammar *g, row_block *block, found_grid *found) {
    text_line line;
    const cell_list *row = &line.row;
    for (; block->skipped > 0; block->skipped--)
        next_row(g, block, &line);
    const bool is_whole = block->rows % g->side == 0 && !block->is_misaligned;
    const int64_t count = is_whole ? g->side : block->rows;
    block->rows -= count;

    sudoku_fault fault = {0};
    row_ends ends = {0};
    int64_t cells = 0;
    for (int64_t index = 0; index < count && !g->pace.stopped; index++) {
        next_row(g, block, &line);
        cells += row->count;
        if (index == 0) {
            found->line = line.number;
            found->text.at = block->header ? block->header : line.text.at;
        }
        found->text.end = line.text.end;
        if (row->reading.fault.kind && !fault.kind) {
            fault = row->reading.fault;
            fault.row = index + 1;
        }
        set_row(g, &found->reading, index, &row->reading);
        if (index < g->side)
            note_ends(&ends, row, (int)index);
    }

    const bool is_short_line = count == 1 && (!fault.kind || fault.kind == SUDOKU_FAULT_CELL_COUNT);
    if (is_short_line || (count != g->side && cells == count * count)) /* or of another size */
        fault = count_fault(cells, 0);
    else if (count != g->side && !fault.kind)
        fault = (sudoku_fault){.kind = SUDOKU_FAULT_ROW_COUNT, .found = count};
    if (!fault.kind)
        fault = check_ends(g, ends);
    found->reading.fault =
        fault.kind ? fault : sudoku_check_blanks(g, &found->reading.grid, ends.blanks);
    found->cells = cells;
}
