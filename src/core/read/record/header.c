/* Finds out whether a text is a table: its delimiter and width, from the first row in which a field
 * is a grid; its header; and any run of columns that has one for each cell. */
#include "core/read/record/record.h"

enum {
    MOST_DAMAGED_ROWS = 1000, /* after this many long lines and no grid, a file is plain text */
    WIDEST_HEADING = 1024,    /* with its padding; the header is walked again for each row */
    LONGEST_ROW = 2 * SUDOKU_MAX_VALUE_BYTES, /* a puzzle and a solution of the longest kind */
};

/* ---- Rows with a grid ---- */

static bool is_list_of_cells(grammar *g, span text) {
    if (size_of(text) > SUDOKU_MAX_GRID_BYTES)
        return false;
    cell_list list;
    sudoku_read_cells(g, text, g->cells, &list);
    return is_whole_grid(&list);
}

static bool is_grid_alone(grammar *g, span text) {
    sudoku_reading reading;
    if (sudoku_read_spaces_as_blanks(g, text, &reading))
        return true;
    text = sudoku_trim_white(text);
    span inside = text;
    if (next_is(text, QUOTE) && sudoku_take_last_if(&inside, take(&inside)))
        text = inside;
    if (size_of(text) < (size_t)g->cells || size_of(text) > SUDOKU_MAX_GRID_BYTES)
        return false;
    array_scan scan;
    return is_list_of_cells(g, text) ||
           (next_is(text, OPENER) && sudoku_read_array(g, text, &scan) &&
            !scan.reading.fault.kind && scan.end == text.end);
}

static bool holds_grid(value_reader *value, written entry) {
    sudoku_open_text_value(value, entry, false);
    for (const sudoku_record *found; (found = sudoku_next_in_value(value));) {
        if (!found->reading.fault.kind)
            return true;
    }
    return false;
}

/* The first column that has a grid, or -1. */
static int64_t find_grid_column(value_reader *value, const table_layout *layout,
                                const table_row *row) {
    grammar *g = value->g;
    span rest = row->text;
    for (int64_t index = 0; rest.at && row->longest_field >= (size_t)g->cells; index++) {
        const uint8_t *start = rest.at;
        const written entry = sudoku_take_field(&g->pace, layout->delimiter, &rest);
        const bool is_quoted = entry.text.at != start;
        /* One column is plain text, unless only a table's quoting makes sense of it. */
        if (row->fields == 1 && row->breaks == 0 && entry.escapes == AS_WRITTEN)
            return -1;
        if (is_quoted ? holds_grid(value, entry) : is_grid_alone(g, entry.text))
            return index;
    }
    return -1;
}

/* ---- A column for each cell ---- */

enum { UNNUMBERED, NUMBER_ALONE, LETTER_AND_NUMBER };

/* A hash of a name without its numbers, or one of the above. A lone letter may count rows: A1 to
 * I9. */
static uint64_t stem_of(span name) {
    uint64_t stem = NUMBER_ALONE;
    int letters = 0;
    bool has_numeral = false;
    for (name = clipped(name, LONGEST_QUOTED_WORD); !is_empty(name);) {
        const uint32_t character = take(&name);
        has_numeral |= is_numeral(character);
        letters += !is_numeral(character);
        stem = is_numeral(character) ? stem : scramble(stem + character);
    }
    if (!has_numeral)
        return UNNUMBERED;
    return letters == 1 ? LETTER_AND_NUMBER : stem;
}

static bool name_follows(span previous, span name) {
    const uint64_t stem = stem_of(name);
    span a = previous, b = name;
    if (stem == UNNUMBERED || stem != stem_of(previous))
        return false;
    if (stem == NUMBER_ALONE)
        return sudoku_take_number(&a) + 1 == sudoku_take_number(&b);
    return contains(name, LETTER | MARK) && !next_is(name, DIGIT) &&
           (size_of(a) != size_of(b) || memcmp(a.at, b.at, size_of(a)) != 0);
}

static void add_groups(const grammar *g, table_layout *layout, int64_t start, int64_t end) {
    if ((end - start) % g->cells != 0)
        return;
    for (; start < end && layout->group_count < MOST_GROUPS; start += g->cells)
        layout->group_starts[layout->group_count++] = start;
}

/* Looks for runs of names such as c0 to c80, or else for runs of cells. */
static bool find_groups(grammar *g, table_layout *layout, span row, bool of_names) {
    layout->group_count = 0;
    layout->group_size = g->cells;
    int64_t start = 0, index = 0, digits = 0;
    for (span previous = up_to(row, row.at); row.at; index++) {
        const span text =
            sudoku_trim_white(sudoku_take_field(&g->pace, layout->delimiter, &row).text);
        unsigned blanks = 0;
        const int digit = of_names ? NO_CELL : sudoku_read_word(g, text, false, &blanks);
        digits += digit > 0;
        if (of_names ? !name_follows(previous, text) : digit == NO_CELL) {
            add_groups(g, layout, start, index);
            start = index + !of_names;
        }
        previous = text;
    }
    add_groups(g, layout, start, index);
    /* One grid's cells and nothing else are a line of plain text. */
    return layout->group_count > 0 && (of_names || (digits > 0 && index != g->cells));
}

/* ---- The header ---- */

bool sudoku_is_header(grammar *g, const table_layout *layout, span row, bool *says) {
    int64_t next_number = 0;
    *says = false;
    while (row.at) {
        const span name =
            sudoku_trim_white(sudoku_take_field(&g->pace, layout->delimiter, &row).text);
        span rest = name;
        if (sudoku_take_number(&rest) == next_number && is_empty(rest))
            next_number++; /* pandas numbers its columns */
        else if (sudoku_likeness(g, name) >= FEW_CELLS || sudoku_is_spreadsheet_error(name) ||
                 sudoku_is_huge_number(g, name) ||
                 size_of(name) >= (size_t)g->cells + LONGEST_QUOTED_WORD)
            return false;
        *says |= sudoku_naming(name) != SAYS_NOTHING;
    }
    return next_number != 1; /* a lone 0 is an id */
}

static span field_in(grammar *g, const table_layout *layout, span row, int64_t index) {
    span entry = row;
    for (; index >= 0 && row.at; index--)
        entry = sudoku_take_field(&g->pace, layout->delimiter, &row).text;
    return sudoku_trim_white(entry);
}

/* Of the rows above the first grid that could be the header, the last that names its column as a
 * puzzle or a solution; or else the first. A title with a comma has a space after it. */
static void find_header(grammar *g, span source, int64_t index, const table_row *first,
                        line_format *format) {
    table_layout *layout = &format->layout;
    const char spaced[] = {(char)layout->delimiter, ' ', 0};
    const bool rows_are_spaced =
        sudoku_find_word(clipped(first->text, LONGEST_QUOTED_WORD), spaced);
    while (source.at < format->first_record) {
        const uint8_t *start = source.at;
        const table_row row = sudoku_take_row(&g->pace, layout, &source);
        span text = row.text;
        bool says;
        if (row.fields != layout->width || row.longest_field > WIDEST_HEADING ||
            take_string(&text, "# ") || !sudoku_is_header(g, layout, row.text, &says))
            continue;
        const span name = field_in(g, layout, row.text, index);
        const bool is_title = !rows_are_spaced && sudoku_find_word(row.text, spaced);
        const bool has_name =
            contains(name, LETTER | DIGIT) || spells(name, "0") || spells(name, "x");
        const bool is_named = sudoku_naming(name) != SAYS_NOTHING;
        if (has_name && (is_named || (is_empty(layout->header) && !is_title))) {
            layout->header = row.text;
            format->header_start = start;
        }
    }
}

bool sudoku_has_lone_header(grammar *g, span source) {
    span start = clipped(source, LONGEST_QUOTED_WORD);
    const span name = sudoku_take_line(&g->pace, &start);
    return size_of(name) < LONGEST_QUOTED_WORD && !contains(name, ~(unsigned)(WORD | QUOTE)) &&
           sudoku_naming(name) == SAYS_PUZZLE;
}

/* ---- The search ---- */

static bool try_delimiter(value_reader *value, span source, span rest, line_format *format) {
    grammar *g = value->g;
    table_layout *layout = &format->layout;
    const uint8_t *start = format->first_record = rest.at;
    const table_row row = sudoku_take_row(&g->pace, layout, &rest);
    layout->width = row.fields;
    if (row.fields >= g->cells && row.longest_field <= WIDEST_HEADING &&
        find_groups(g, layout, row.text, true)) {
        layout->header = row.text;
        format->header_start = start;
        return true;
    }
    if (row.fields > g->cells && find_groups(g, layout, row.text, false)) {
        find_header(g, source, layout->group_starts[0], &row, format);
        return true;
    }
    layout->group_count = 0;
    const int64_t index = find_grid_column(value, layout, &row);
    if (index < 0)
        return false;
    find_header(g, source, index, &row, format);
    const table_row next = sudoku_take_row(&g->pace, layout, &rest);
    format->is_uniform = next.fields == row.fields && next.longest_field >= (size_t)g->cells;
    /* A tab may only pad a cell. If the whole row is a grid, it takes more to make a table. */
    const bool may_be_padding = layout->delimiter == '\t' && row.fields > 1 && row.breaks == 0;
    return !may_be_padding || format->is_uniform || !is_empty(layout->header) ||
           !is_list_of_cells(g, row.text);
}

/* `line` is the start of `rest`. Only under a header may a record look like a comment. */
static bool try_line(value_reader *value, span source, span rest, span line, line_format *format) {
    span text = sudoku_trim(line), comment = text;
    const uint32_t first = peek(text);
    if (first == '<' || first == '/' || take_string(&comment, "# "))
        return false;
    for (const char *each = ",\t;|"; *each; each++) {
        *format = (line_format){.is_table = true, .layout.delimiter = (uint8_t)*each};
        format->layout.is_framed = *each == '|' && first == '|' && text.end[-1] == '|';
        const bool is_code = *each == ',' && next_is(text, OPENER);
        const bool has_it = first == '"' || memchr(line.at, *each, size_of(line));
        if (has_it && !is_code && try_delimiter(value, source, rest, format))
            return first != '#' || !is_empty(format->layout.header);
    }
    return false;
}

bool sudoku_find_table(value_reader *value, span source, line_format *format) {
    grammar *g = value->g;
    int tried = 0;
    for (span rest = source; !is_empty(rest) && tried < MOST_DAMAGED_ROWS;) {
        const span here = rest, line = sudoku_take_line(&g->pace, &rest);
        if (size_of(line) < (size_t)g->cells && !memchr(line.at, '"', size_of(line)))
            continue;
        if (size_of(line) > LONGEST_ROW)
            return false;
        tried++;
        if (try_line(value, source, here, clipped(line, SUDOKU_MAX_GRID_BYTES), format))
            return true;
        text_line plain;
        sudoku_next_line(g, &(position){.rest = line}, &plain);
        if (plain.kind == LINE_GRIDS && !plain.finds[0].reading.fault.kind)
            return false;
    }
    return false;
}
