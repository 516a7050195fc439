/* Grids with a header row and a column of row labels:
 *
 *   ,1,2,3,4,5,6,7,8,9          A B C   D E F   G H I
 *   1,,,,1,,3,,8,5            1 . . . | 1 . 3 | . 8 5
 *   2,,,,,,,,,                2 . . . | . . . | . . .
 *
 * The labels must count up from 0, 1 or A. Nothing less tells them from a cell too many. */
#include "core/read/value/block.h"

/* A spreadsheet may have a few empty rows above the header. */
enum { MOST_SPACERS = 3 };

/* Takes a label such as `3`, `C`, `r3` or `Row 3`, and gives its last character; else 0. Those
 * from 10 on count on from '9'. */
static uint32_t take_label(const grammar *g, span *text) {
    take_while(text, QUOTE);
    span word = take_while(text, WORD);
    span rest = word;
    const bool is_named = take_string(&rest, "Row") || take_string(&rest, "row") ||
                          take_string(&rest, "Col") || take_string(&rest, "col");
    take_string(&rest, "umn");
    if (is_named && is_empty(rest) && take_if(text, ' '))
        word = take_while(text, WORD);
    take_while(text, QUOTE);
    uint32_t last = 0;
    while (!is_empty(word)) {
        if (is_numeral(last)) {
            const bool is_two_numerals = g->side > 9 && size_of(word) == 1 && is_numeral(*word.at);
            return is_two_numerals ? (last - '0') * 10 + *word.at : 0;
        }
        last = take(&word);
    }
    return last;
}

/* Some alphabets of labels leave out I, which looks like 1. */
static bool label_follows(uint32_t previous, uint32_t label) {
    return label == previous + 1 || ((previous | 0x20) == 'h' && label == previous + 2);
}

/* How many column labels a line has, or 0 if it is no header. */
static int count_labels(const grammar *g, span text) {
    int words = 0, counting = 0;
    bool has_numerals = false;
    for (uint32_t previous = 0; words <= g->side + 1; words++) {
        take_while(&text, SPACE | DELIMITER | QUOTE | DIVIDER);
        if (!next_is(text, WORD))
            break;
        const uint32_t label = take_label(g, &text);
        counting = label_follows(previous, label) ? counting + 1 : 1;
        has_numerals |= is_numeral(label);
        previous = label;
    }
    if (!is_empty(text))
        return 0;
    if (counting >= g->side - ROW_SLACK)
        return counting;
    return !has_numerals && (words == g->side || words == g->side + 1) ? g->side : 0;
}

bool sudoku_is_column_header(const grammar *g, span text) {
    return count_labels(g, text) > 0;
}

/* Splits a line into its label, which is returned, and its row. */
static uint32_t split_label(const grammar *g, span text, cell_list *row) {
    text = sudoku_trim(sudoku_without_comment(text));
    const bool framed = take_if(&text, '|');
    take_while(&text, SPACE);
    const uint32_t label = take_label(g, &text);
    take_if(&text, ':');
    take_while(&text, SPACE);
    /* A bar after the label may be the left side of the row's frame, and not a delimiter. */
    if (peek(text) == '|') {
        sudoku_read_cells(g, text, g->side, row);
        if (framed || (row->framed && !row->reading.fault.kind))
            return label;
    }
    if (next_is(text, DELIMITER))
        take(&text);
    sudoku_read_cells(g, text, g->side, row);
    return label;
}

/* Passes over rules and blank lines. */
static void next_line_with_text(grammar *g, position *from, text_line *line) {
    do
        sudoku_next_line(g, from, line);
    while ((line->kind & (LINE_BLANK | LINE_COMMENT | LINE_RULE)) ||
           (line->kind == LINE_FAINT && !contains(line->text, LETTER)));
}

void sudoku_next_labelled_row(grammar *g, position *from, text_line *line) {
    next_line_with_text(g, from, line);
    split_label(g, line->text, &line->row);
}

bool sudoku_find_labelled_rows(grammar *g, const text_line *before, position start,
                               row_block *block) {
    text_line line;
    for (int empty_rows = 0; before->kind == LINE_FAINT && empty_rows < MOST_SPACERS;
         empty_rows++) {
        sudoku_next_line(g, &start, &line);
        before = &line;
    }
    const int labels = before->kind & (LINE_ROW | LINE_TITLE) ? count_labels(g, before->text) : 0;
    if (labels == 0)
        return false;
    const uint8_t *header = before->text.at;
    const bool lacks_a_column = before->kind == LINE_TITLE && labels == g->side - 1;
    position from = start;
    uint32_t previous = 0;
    int whole_rows = 0, short_rows = 0;
    for (int index = 0; index < g->side; index++) {
        next_line_with_text(g, &from, &line);
        if (!(line.kind & (LINE_ROW | LINE_FAINT | LINE_TITLE)))
            return false;
        cell_list row;
        const uint32_t label = split_label(g, line.text, &row);
        const bool is_first_label = label == '0' || label == '1' || (label | 0x20) == 'a';
        if (index == 0 ? !is_first_label : !label_follows(previous, label))
            return false;
        whole_rows += !row.reading.fault.kind;
        short_rows += row.count == g->side - 1 || (row.count == g->side && row.open_end);
        previous = label;
    }
    *block = (row_block){.next = start, .after = from, .rows = g->side, .header = header};
    /* If few rows are whole without their first cell, it was no label, or a column is missing. */
    return whole_rows >= most_of(g->side) || (lacks_a_column && short_rows == g->side);
}
