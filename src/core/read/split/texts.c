/* Plain text with many grids, within a string or an element. */
#include "core/read/split/splitter.h"

static bool has_many_grids(splitter *s, span text) {
    const span inside = sudoku_trim_white(text);
    if (s->outer_at || size_of(text) < 2 * FEWEST_CELLS ||
        (size_of(text) <= 2 * SUDOKU_CELLS &&
         !contains((span){skip_packed(inside), inside.end}, BREAK)) ||
        sudoku_is_prose(string_in(text)))
        return false;
    text = clipped(text, SUDOKU_MAX_GRID_BYTES);
    int lines = 0, blocks = 0;
    for (span rest = text; !is_empty(rest) && lines < 2;)
        lines += sudoku_count_cells(sudoku_take_line(&s->g.pace, &rest)).cells >= MOST_OF_A_9X9;
    grammar g = s->g;
    sudoku_start_text(&s->trial, &g, text, 1);
    while (lines < 2 && blocks < 2 && sudoku_count_cells(text).figures > 0 &&
           size_of(text) >= 2 * (size_t)g.cells && sudoku_next_grid(&s->trial))
        blocks += !s->trial.found.reading.fault.kind;
    return lines == 2 || blocks == 2;
}

/* A string with escapes cannot be split where it stands, but its lines can be a list. */
static bool add_escaped_lines(splitter *s, field_name its, span text, sudoku_escaping escapes) {
    if (size_of(text) < 2 * SUDOKU_CELLS ||
        (escapes != SUDOKU_BACKSLASHES && escapes != SUDOKU_BACKSLASHES_IN_APOSTROPHES))
        return false;
    int long_lines = 0;
    for (int is_adding = 0; is_adding <= (long_lines >= 2); is_adding++) {
        if (is_adding)
            sudoku_open_node(
                s,
                &(node){
                    .start = s->at, .line = s->line, .name = its, .closer = ']', .is_data = true});
        for (span rest = text; !is_empty(rest);) {
            span line = rest;
            line.end = sudoku_take_through(&s->g.pace, &rest, "\\n") ? rest.at - 2 : rest.at;
            const cell_census count = sudoku_count_cells(line);
            long_lines += !is_adding && count.is_whole && count.cells >= MOST_OF_A_9X9 &&
                          !sudoku_find_word(line, "\\u");
            if (is_adding && count.is_whole && count.cells >= FEWEST_CELLS)
                sudoku_add_value(s, (field_name){0}, line, SUDOKU_STRING, escapes);
        }
    }
    if (long_lines >= 2)
        sudoku_close_node(s, offset_of(s, text.end));
    return long_lines >= 2;
}

void sudoku_add_text(splitter *s, field_name its, span text, sudoku_form form,
                     sudoku_escaping escapes, const uint8_t *after) {
    const bool is_reply = its.stem && s->columns && its.stem == s->columns->reply_stem;
    if (is_reply || escapes || s->depth >= SUDOKU_MAX_DEPTH - 1 || !has_many_grids(s, text)) {
        if (is_reply || !add_escaped_lines(s, its, text, escapes))
            sudoku_add_value(s, its, text, form, escapes);
        sudoku_pass_to(s, after);
        return;
    }
    s->outer_depth = s->depth;
    s->outer_mode = s->mode;
    s->outer_at = offset_of(s, after);
    s->outer_line = s->line + sudoku_count_breaks(&s->g.pace, (span){text.at, after});
    sudoku_open_node(s, &(node){.start = s->at, .line = s->line, .name = its});
    s->at = offset_of(s, text.at);
    s->end = offset_of(s, text.end);
    s->mode = AT_LINE_START;
    s->layout.delimiter = 0;
}
