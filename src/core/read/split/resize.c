/* Tries a block of plain text at other sizes, when it does not read at that of the one before. */
#include "core/read/split/plain.h"

enum { LINES_PER_ROW = 3 }; /* with its rule and a blank line */

static bool could_be_row(grammar *g, span text) {
    cell_list row;
    for (int i = 0; i < LINES_PER_ROW && !is_empty(text); i++) {
        sudoku_read_cells(g, sudoku_take_line(&g->pace, &text), g->side, &row);
        if (is_about_a_row(g, row.count) && row.bad <= MOST_TYPOS)
            return true;
    }
    return false;
}

static bool reads_at(splitter *s, span text, const sudoku_label *label, bool *wants_squares) {
    grammar g;
    start_grammar(&g, label, NULL);
    if (!could_be_row(&g, text))
        return false;
    sudoku_start_text(&s->trial, &g, first_lines(&g.pace, text, LINES_PER_ROW * g.side), 1);
    s->trial.runs.is_cut_off = s->trial.source.end < text.end;
    sudoku_reading *reading = &s->trial.found.reading;
    if (!sudoku_next_grid(&s->trial) || s->trial.found.line > LINES_PER_ROW)
        return false;
    *wants_squares |= reading->fault.kind == SUDOKU_FAULT_SEPARATORS;
    reading->grid.shape = label->shape;
    return !reading->fault.kind && sudoku_is_plausible(&reading->grid, label);
}

/* The side that most of the first rows have, for a block that reads at none; or 0. Rows of 8 or 10
 * may be a 9x9's with a slip. */
static int side_of_rows(pace *p, span text) {
    enum { ROWS = 5, AGREEING = 3 };
    int votes[MOST_CELLS_IN_A_ROW + 1] = {0};
    for (int rows = 0, lines = 0; rows < ROWS && lines < LINES_PER_ROW * ROWS && !is_empty(text);
         lines++) {
        const cell_census row = sudoku_count_cells(sudoku_take_line(p, &text));
        rows += row.cells > 0;
        if (row.is_whole && row.cells <= SUDOKU_MOST_SIDE &&
            sudoku_usual_height((int)row.cells) > 1 && ++votes[row.cells] == AGREEING)
            return row.cells == 8 || row.cells == 10 ? 0 : (int)row.cells;
    }
    return 0;
}

bool sudoku_change_size(splitter *s, span text) {
    span rest = text;
    const span first = sudoku_take_line(&s->g.pace, &rest);
    if (s->is_labelled || size_of(first) > MOST_BYTES_IN_A_ROW ||
        !spend(&s->g.pace, 32 * size_of(first)))
        return false;
    const int side = side_of_rows(&s->g.pace, text);
    const span rows = first_lines(&s->g.pace, text, side ? side : 9);
    sudoku_label label = s->label;
    candidates list = sudoku_list_candidates(
        rows, (2U << (size_of(first) < SUDOKU_MOST_SIDE ? size_of(first) : SUDOKU_MOST_SIDE)) - 1);
    bool reads = false;
    while (!reads && sudoku_next_candidate(&list))
        reads = !is_same_label(&list.label, &label) &&
                reads_at(s, text, &list.label, &list.wants_squares);
    if (reads)
        label = list.label;
    else if (side && side != label.shape.side)
        label = (sudoku_label){.shape = shape_with(side, sudoku_usual_height(side))};
    if (is_same_label(&label, &s->label))
        return false;
    s->label = label;
    sudoku_set_grammar(&s->g, &label);
    return true;
}
