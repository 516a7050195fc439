/* Finds packed runs, arrays and quoted grids in a line, and the damaged remains of them. */
#include "core/read/find.h"

/* ---- Words ---- */

typedef struct {
    int64_t length, cells, digits, zeros, dots, spaces, hex_letters;
    uint32_t stray; /* the one kind of stray character, 0 for none, or END for several */
} census;

static census take_census(span text) {
    census count = {0};
    while (!is_empty(text)) {
        const uint32_t character = take(&text);
        const unsigned class = class_of(character);
        const int width = character == ELLIPSIS ? 3 : 1;
        count.length += width;
        count.cells += class & CELL ? width : 0;
        count.digits += class == DIGIT;
        count.zeros += character == '0';
        count.dots += character == '.' || character == ELLIPSIS ? width : 0;
        count.spaces += (class & (SPACE | DELIMITER)) != 0;
        count.hex_letters += (character | 0x20) >= 'a' && (character | 0x20) <= 'f';
        if (!(class & CELL) && character != count.stray)
            count.stray = count.stray ? END : character;
    }
    return count;
}

static bool is_mostly_grid(census count) {
    const bool is_sha256 = count.length == 64 && count.hex_letters >= 10 &&
                           count.hex_letters + count.digits + count.zeros == 64;
    const bool has_unknown_blank = /* a puzzle has at least 17 clues */
        count.length >= MOST_OF_A_GRID && count.digits >= 17 && count.stray != END;
    return has_unknown_blank || (count.cells >= MOST_OF_A_GRID && !is_sha256 &&
                                 count.cells * 2 >= count.length - count.spaces);
}

bool sudoku_is_mostly_grid(span text) {
    return size_of(text) >= MOST_OF_A_GRID && is_mostly_grid(take_census(text));
}

static bool take_word(finder *search, find *found) {
    if (take_packed(&search->rest, ~(unsigned)WORD, &found->reading))
        return true;
    const span word = take_while(&search->rest, WORD);
    if (size_of(word) < MOST_OF_A_GRID) {
        found->reading.fault = (sudoku_fault){.kind = SUDOKU_FAULT_NUMBER};
        return sudoku_is_huge_number(word);
    }
    const census count = take_census(word);
    /* Without numerals it is a rule, unless it is nearly a grid of dots. */
    if (!is_mostly_grid(count) || (count.digits + count.zeros == 0 && count.dots < 72))
        return false;
    cell_list run;
    sudoku_read_run(word, &run);
    found->reading = run.reading;
    if (!run.reading.fault.kind && !is_whole_grid(&run))
        found->reading.fault.kind = SUDOKU_FAULT_ALL_BLANK;
    return true;
}

/* ---- Arrays and quotes ---- */

static bool read_separated(span text, sudoku_reading *reading) {
    if (size_of(text) < SUDOKU_CELLS || size_of(text) > SUDOKU_MAX_GRID_BYTES)
        return false;
    cell_list list;
    sudoku_read_cells(text, SUDOKU_CELLS, &list);
    if (!is_whole_grid(&list))
        return false;
    *reading = list.reading;
    return true;
}

static bool take_array(finder *search, find *found) {
    array_scan scan;
    if (search->rest.at < search->no_array_before)
        return false;
    if (!sudoku_read_array(search->rest, &scan)) {
        search->no_array_before = scan.end;
        return false;
    }
    found->reading = scan.reading;
    found->is_bare_array = true;
    if (scan.reading.fault.kind && scan.breaks == 0) /* brackets around another layout */
        read_separated(up_to(search->rest, scan.end), &found->reading);
    found->line_offset += scan.breaks_to_first_row;
    search->breaks += scan.breaks;
    search->rest.at = scan.end;
    return true;
}

/* Takes a quoted grid with separators. Any other quoted text is left to be searched like the rest.
 */
static bool take_quoted(finder *search, find *found) {
    span after = search->rest, inside;
    if (after.at < search->no_quote_before || !sudoku_take_quoted(&after, SIZE_MAX, &inside))
        return false;
    search->quoted = up_to(search->rest, after.at);
    search->no_quote_before = after.at;
    if (size_of(inside) <= SUDOKU_CELLS || next_is(inside, OPENER) ||
        !read_separated(inside, &found->reading))
        return false;
    search->rest = after;
    return true;
}

static void include_quotes(finder *search, find *found) {
    span inside = search->quoted, after = search->rest;
    if (is_empty(inside))
        return;
    take(&inside);
    take(&after);
    if (inside.at != found->text.at || after.at != inside.end)
        return;
    found->text = search->quoted;
    found->before = search->before_quote;
    found->is_bare_array = false;
    search->rest = after;
}

/* ---- Comments ---- */

/* After the opening of an XML comment. False if it never closes. */
static bool skip_xml_comment(finder *search) {
    while (!sudoku_take_string(&search->rest, "-->")) {
        if (sudoku_take_break(&search->rest))
            search->breaks++;
        else if (take(&search->rest) == END)
            return false;
    }
    return true;
}

/* Only after a find, and not among delimited fields: elsewhere `#3` is more likely a number. */
static bool skip_line_comment(finder *search, bool spaced) {
    span rest = search->rest;
    const bool adjoins_find = search->previous == END;
    if (!search->comment_may_follow || rest.at < search->no_quote_before ||
        !((take_if(&rest, '#') && (spaced || adjoins_find)) ||
          (spaced && sudoku_take_string(&rest, "//"))))
        return false;
    search->comment = search->rest.at;
    take_while(&search->rest, ~(unsigned)BREAK);
    return true;
}

/* ---- The search ---- */

/* Moves on by one word or one character. */
static bool advance(finder *search, find *found) {
    const uint32_t character = peek(search->rest);
    const unsigned class = class_of(character);
    if (character == '<' && sudoku_take_string(&search->rest, "<!--")) {
        found->reading.fault = (sudoku_fault){.kind = SUDOKU_FAULT_UNCLOSED, .found = '>'};
        return !skip_xml_comment(search);
    }
    search->comment_may_follow &= class != DELIMITER;
    search->saw_text |= character != '\t';
    if (class == QUOTE && search->rest.at >= search->no_quote_before)
        search->before_quote = search->previous;
    search->previous = character;
    if (class & WORD)
        return take_word(search, found);
    if ((class == OPENER && take_array(search, found)) ||
        (class == QUOTE && take_quoted(search, found)))
        return true;
    take(&search->rest);
    return false;
}

bool sudoku_next_find(finder *search, find *found) {
    for (;;) {
        const bool spaced = !is_empty(take_while(&search->rest, SPACE));
        if (next_is(search->rest, BREAK) || skip_line_comment(search, spaced))
            return false;
        found->text = search->rest;
        found->line_offset = search->breaks;
        found->before = search->previous;
        found->is_bare_array = false;
        if (advance(search, found))
            break;
    }
    found->text.end = search->rest.at;
    if (size_of(found->text) > SUDOKU_MAX_GRID_BYTES &&
        found->reading.fault.kind != SUDOKU_FAULT_UNCLOSED)
        found->reading.fault = (sudoku_fault){.kind = SUDOKU_FAULT_TOO_LONG};
    include_quotes(search, found);
    search->comment_may_follow = true;
    search->previous = END;
    return true;
}
