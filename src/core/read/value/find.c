/* Finds packed runs, arrays and quoted grids in a line, and the damaged remains of them. */
#include "core/read/value/find.h"

/* ---- Words ---- */

static bool take_word(finder *search, find *found) {
    grammar *g = search->g;
    if (take_packed(g, &search->rest, ~(unsigned)WORD, &found->reading))
        return true;
    const span word =
        clipped(sudoku_take_all(&g->pace, &search->rest, WORD), SUDOKU_MAX_GRID_BYTES);
    if (sudoku_is_huge_number(g, word)) {
        found->reading.fault = fault_of(SUDOKU_FAULT_NUMBER);
        return true;
    }
    if (!sudoku_is_mostly_grid(g, word) || sudoku_is_rule(g, word))
        return false;
    cell_list run;
    sudoku_read_run(g, word, &run);
    copy_reading(g, &found->reading, &run.reading);
    if (!run.reading.fault.kind && !is_whole_grid(&run))
        found->reading.fault.kind = SUDOKU_FAULT_ALL_BLANK;
    if (found->reading.fault.kind) {
        grammar lenient = *g;
        lenient.lenient = true;
        sudoku_read_run(&lenient, word, &run);
        if (!run.reading.fault.kind && run.has_digit)
            copy_reading(g, &found->reading, &run.reading);
    }
    return true;
}

/* A label like the text's own is passed over, and the word after any other must not be read by the
 * wrong one. */
static bool take_other_label(finder *search, find *found) {
    const grammar *g = search->g;
    sudoku_label label;
    sudoku_fault *fault = &found->reading.fault;
    span rest = search->rest;
    if (!sudoku_take_label(&rest, &label, fault))
        return false;
    bool is_same =
        !fault->kind && is_same_size(label.shape, shape_of(g)) && label.rules == g->label.rules;
    for (int digit = 1; digit <= g->side && is_same; digit++)
        is_same = digit_of(g, symbol_in(&label, digit)) == digit;
    search->rest = rest;
    if (is_same)
        return false;
    sudoku_take_all(&search->g->pace, &search->rest, WORD);
    *fault = fault_of(SUDOKU_FAULT_SECOND_LABEL);
    return true;
}

/* ---- Arrays and quotes ---- */

static bool read_separated(const grammar *g, span text, sudoku_reading *reading) {
    if (size_of(text) < (size_t)g->cells || size_of(text) > SUDOKU_MAX_GRID_BYTES)
        return false;
    cell_list list;
    sudoku_read_cells(g, text, g->cells, &list);
    if (!is_whole_grid(&list))
        return false;
    copy_reading(g, reading, &list.reading);
    return true;
}

static bool take_array(finder *search, find *found) {
    array_scan scan;
    if (search->rest.at < search->no_array_before)
        return false;
    if (!sudoku_read_array(search->g, search->rest, &scan)) {
        search->no_array_before = scan.end;
        return false;
    }
    copy_reading(search->g, &found->reading, &scan.reading);
    if (scan.reading.fault.kind && scan.breaks == 0) /* brackets around another layout */
        read_separated(search->g, up_to(search->rest, scan.end), &found->reading);
    found->line_offset += scan.breaks_to_first_row;
    search->breaks += scan.breaks;
    search->rest.at = scan.end;
    return true;
}

/* Takes a quoted grid with separators. Other quoted text is searched like the rest. */
static bool take_quoted(finder *search, find *found) {
    span after = search->rest, inside;
    if (after.at < search->no_quote_before ||
        !sudoku_take_quoted(&after, SUDOKU_MAX_GRID_BYTES, &inside))
        return false;
    search->no_quote_before = after.at;
    if (size_of(inside) <= (size_t)search->g->cells || next_is(inside, OPENER) ||
        !read_separated(search->g, inside, &found->reading))
        return false;
    search->rest = after;
    return true;
}

/* ---- Comments ---- */

/* After the opening of an XML comment. False if it never closes. */
static bool skip_xml_comment(finder *search) {
    const span start = search->rest;
    const bool closes = sudoku_take_through(&search->g->pace, &search->rest, "-->");
    search->breaks += sudoku_count_breaks(&search->g->pace, up_to(start, search->rest.at));
    return closes;
}

/* Only after a find, and not among delimited fields: elsewhere `#3` is more likely a number. */
static bool skip_line_comment(finder *search, bool spaced) {
    span rest = search->rest;
    const bool adjoins_find = search->previous == END;
    if (!search->comment_may_follow || rest.at < search->no_quote_before ||
        !((take_if(&rest, '#') && (spaced || adjoins_find)) ||
          (spaced && take_string(&rest, "//"))))
        return false;
    search->comment = search->rest.at;
    sudoku_take_all(&search->g->pace, &search->rest, ~(unsigned)BREAK);
    return true;
}

/* ---- The search ---- */

/* Moves on by one word or one character. */
static bool advance(finder *search, find *found) {
    const uint32_t character = peek(search->rest);
    const unsigned class = class_of(character);
    if (character == '<' && take_string(&search->rest, "<!--")) {
        found->reading.fault = (sudoku_fault){.kind = SUDOKU_FAULT_UNCLOSED, .found = '>'};
        return !skip_xml_comment(search);
    }
    search->comment_may_follow &= class != DELIMITER;
    search->saw_text |= character != '\t';
    search->previous = character;
    if (class & WORD)
        return take_other_label(search, found) || take_word(search, found);
    if ((class == OPENER && take_array(search, found)) ||
        (class == QUOTE && take_quoted(search, found)))
        return true;
    take(&search->rest);
    return false;
}

bool sudoku_next_find(finder *search, find *found) {
    for (;;) {
        const bool spaced = !is_empty(sudoku_take_all(&search->g->pace, &search->rest, SPACE));
        if (next_is(search->rest, BREAK) || !spend(&search->g->pace, 4) ||
            skip_line_comment(search, spaced))
            return false;
        found->text = search->rest;
        found->line_offset = search->breaks;
        found->is_among_text = true;
        if (advance(search, found))
            break;
    }
    found->text.end = search->rest.at;
    if (size_of(found->text) > SUDOKU_MAX_GRID_BYTES &&
        found->reading.fault.kind != SUDOKU_FAULT_UNCLOSED)
        found->reading.fault = (sudoku_fault){.kind = SUDOKU_FAULT_TOO_LONG};
    search->comment_may_follow = true;
    search->previous = END;
    return true;
}
