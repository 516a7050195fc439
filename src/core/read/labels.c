/* Grids with a header row and a column of row labels:
 *
 *   ,1,2,3,4,5,6,7,8,9          A B C   D E F   G H I
 *   1,,,,1,,3,,8,5            1 . . . | 1 . 3 | . 8 5
 *   2,,,,,,,,,                2 . . . | . . . | . . .
 *
 * The labels must count up from 0, 1 or A. Nothing less tells them from a cell too many. */
#include "core/read/block.h"

/* Takes a label such as `3`, `C`, `r3` or `Row 3`, and gives its last character; else 0. */
static uint32_t take_label(span *text) {
    take_while(text, QUOTE);
    span word = take_while(text, WORD);
    span rest = word;
    const bool is_named = sudoku_take_string(&rest, "Row") || sudoku_take_string(&rest, "row") ||
                          sudoku_take_string(&rest, "Col") || sudoku_take_string(&rest, "col");
    sudoku_take_string(&rest, "umn");
    if (is_named && is_empty(rest) && take_if(text, ' '))
        word = take_while(text, WORD);
    take_while(text, QUOTE);
    uint32_t last = 0;
    while (!is_empty(word)) {
        if (is_numeral(last))
            return 0;
        last = take(&word);
    }
    return last;
}

/* Some alphabets of labels leave out I, which looks like 1. */
static bool label_follows(uint32_t previous, uint32_t label) {
    return label == previous + 1 || ((previous | 0x20) == 'h' && label == previous + 2);
}

/* How many column labels a line has, or 0 if it is no header. */
static int count_labels(span text) {
    int words = 0, counting = 0;
    bool has_numerals = false;
    for (uint32_t previous = 0; words <= 10; words++) {
        take_while(&text, SPACE | DELIMITER | QUOTE | DIVIDER);
        if (!next_is(text, WORD))
            break;
        const uint32_t label = take_label(&text);
        counting = label_follows(previous, label) ? counting + 1 : 1;
        has_numerals |= is_numeral(label);
        previous = label;
    }
    if (!is_empty(text))
        return 0;
    if (counting >= 8)
        return counting;
    return !has_numerals && (words == 9 || words == 10) ? 9 : 0;
}

bool sudoku_is_column_header(span text) {
    return count_labels(text) > 0;
}

/* Splits a line into its label, which is returned, and its row. */
static uint32_t split_label(span text, cell_list *row) {
    text = sudoku_trim(sudoku_without_comment(text));
    const bool framed = take_if(&text, '|');
    take_while(&text, SPACE);
    const uint32_t label = take_label(&text);
    take_if(&text, ':');
    take_while(&text, SPACE);
    /* A bar after the label may be the left side of the row's frame, and not a delimiter. */
    if (peek(text) == '|') {
        sudoku_read_cells(text, 9, row);
        if (framed || (row->framed && !row->reading.fault.kind))
            return label;
    }
    if (next_is(text, DELIMITER))
        take(&text);
    sudoku_read_cells(text, 9, row);
    return label;
}

/* Passes over rules and blank lines. */
static void next_line_with_text(position *from, text_line *line) {
    do
        sudoku_next_line(from, line);
    while ((line->kind & (LINE_BLANK | LINE_COMMENT | LINE_RULE)) ||
           (line->kind == LINE_FAINT && !sudoku_contains(line->text, LETTER)));
}

int64_t sudoku_next_labelled_row(position *from, cell_list *row) {
    text_line line;
    next_line_with_text(from, &line);
    split_label(line.text, row);
    return line.number;
}

bool sudoku_find_labelled_rows(const text_line *before, position start, row_block *block) {
    text_line line;
    /* A spreadsheet may have a few empty rows above the header. */
    for (int empty_rows = 0; before->kind == LINE_FAINT && empty_rows < 3; empty_rows++) {
        sudoku_next_line(&start, &line);
        before = &line;
    }
    const int labels = before->kind & (LINE_ROW | LINE_TITLE) ? count_labels(before->text) : 0;
    if (labels == 0)
        return false;
    const bool lacks_a_column = before->kind == LINE_TITLE && labels == 8;
    position from = start;
    uint32_t previous = 0;
    int whole_rows = 0, rows_of_eight = 0;
    for (int index = 0; index < 9; index++) {
        next_line_with_text(&from, &line);
        if (!(line.kind & (LINE_ROW | LINE_FAINT | LINE_TITLE)))
            return false;
        cell_list row;
        const uint32_t label = split_label(line.text, &row);
        const bool is_first_label = label == '0' || label == '1' || (label | 0x20) == 'a';
        if (index == 0 ? !is_first_label : !label_follows(previous, label))
            return false;
        whole_rows += !row.reading.fault.kind;
        rows_of_eight += row.count == 8 || (row.count == 9 && row.open_end);
        previous = label;
    }
    *block = (row_block){.next = start, .after = from, .rows = 9, .has_labels = true};
    /* If few rows are whole without their first cell, it was no label, or a column is missing. */
    return whole_rows >= 5 || (lacks_a_column && rows_of_eight == 9);
}
