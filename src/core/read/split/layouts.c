/* A table's layout comes from its first row with a grid, and from the header above that. */
#include "core/read/split/tables.h"

enum {
    MOST_LINES_AHEAD = 1000, /* in which a table's first grid is looked for */
    ROWS_COMPARED = 8,       /* from that one on, since it may have lost a grid */
};

static void add_place(splitter *s, table_place place) {
    table_place *added = add_to_list(&s->layout.places, sizeof *added, s->lend);
    s->failed |= !added;
    if (added)
        *added = place;
}

typedef struct {
    const table_layout *layout;
    const uint8_t *base; /* of the file, as the window has it */
    int64_t start;
} header_names;

static sudoku_string name_at(const void *context, int index) {
    const header_names *names = context;
    if ((size_t)index >= names->layout->places.count)
        return (sudoku_string){0};
    const sudoku_range name = place_at(names->layout, (size_t)index)->name;
    return (sudoku_string){(const char *)names->base + (name.start - names->start),
                           (size_t)(name.end - name.start)};
}

/* Without names to go by: 81 cells, where a whole number of grids stand side by side. */
static int measure_cells(const table_layout *layout, size_t first) {
    size_t end = first;
    while (end < layout->places.count && place_at(layout, end)->is_cell)
        end++;
    return end > first && (end - first) % SUDOKU_CELLS == 0 ? SUDOKU_CELLS : 1;
}

/* Makes one place of each run of columns that has one for each cell. */
static void merge_runs(splitter *s) {
    table_layout *layout = &s->layout;
    const header_names names = {layout, s->held.at, s->held_start};
    size_t kept = 0;
    int checked = 0;
    bool is_in_run = false;
    for (int i = 0, width = 1; i < (int)layout->places.count; i += width) {
        const bool has_grid = place_at(layout, (size_t)i)->is_slot;
        width = is_blank_range(layout->header) || has_grid
                    ? 1
                    : sudoku_measure_run(name_at, &names, i, &checked);
        width = width == 1 && !is_in_run ? measure_cells(layout, (size_t)i) : width;
        is_in_run = width == 1 && place_at(layout, (size_t)i)->is_cell;
        table_place place = *place_at(layout, (size_t)i);
        place.width = width;
        place.is_slot |= width > 1;
        *place_at(layout, kept++) = place;
    }
    layout->places.count = kept;
}

static void give_places_columns(splitter *s) {
    table_layout *layout = &s->layout;
    for (size_t i = 0; i < layout->places.count; i++) {
        table_place *place = place_at(layout, i);
        if (place->width > 1)
            place->name.end =
                place->meanings & (NAMES_A_GRID | NAMES_WORK) ? place->name.end : place->name.start;
        if (!place->key)
            place->key = place->is_slot ? plain_key(layout->slot_count) : mix(PLACE_KEY, i);
        place->meanings |= (is_blank_range(layout->header) && place->is_slot) || place->width > 1
                               ? NAMES_A_BOARD
                               : 0;
        place->column = sudoku_column_for(s, place->key, place->name, place->meanings);
        layout->slot_count += place->is_slot;
    }
}

static void lay_out(splitter *s, span first_row, span header, uint8_t delimiter) {
    table_layout *layout = &s->layout;
    const row_census row = sudoku_count_row(s, is_empty(header) ? first_row : header, delimiter);
    row_walk values = sudoku_walk_row(s, first_row, delimiter),
             names = sudoku_walk_row(s, header, delimiter);
    *layout = (table_layout){delimiter, values.is_framed, row.width, .places = layout->places};
    layout->header =
        is_empty(header) ? (sudoku_range){0} : range_of(s, up_to(header, names.line_end));
    layout->places.count = 0;
    while ((int64_t)layout->places.count < row.width && layout->places.count < MOST_FIELDS &&
           !s->failed) {
        entry value = {.text = up_to(first_row, first_row.at)}, title = value;
        sudoku_next_entry(&values, &value);
        const bool is_named = !is_empty(header) && sudoku_next_entry(&names, &title);
        const field_name its =
            is_named ? sudoku_name_of(s, sudoku_trim_white(title.text)) : (field_name){0};
        const sudoku_resemblance looks = sudoku_looks_of_entry(s, &value);
        if (layout->places.count == 0 && looks == SUDOKU_UNLIKE_A_GRID &&
            contains(value.text, DIGIT))
            layout->id_size = size_of(value.text);
        const bool is_id = looks == SUDOKU_LIKE_PART_OF_ONE &&
                           !sudoku_count_cells(value.text).has_dots && size_of(value.text) <= 20;
        add_place(s, (table_place){.key = is_named ? mix(its.stem, layout->places.count) : 0,
                                   .name = its.place,
                                   .meanings = its.meanings,
                                   .is_slot = looks != SUDOKU_UNLIKE_A_GRID && !is_id,
                                   .is_cell = sudoku_is_cell_entry(&value)});
    }
    merge_runs(s);
    give_places_columns(s);
}

/* ---- Finding a table ---- */

/* One grid's cells and nothing else are a line of plain text. */
static int strength_of(const row_census *row, uint8_t delimiter) {
    if (row->grids == 0)
        return !is_loose(delimiter) && row->run_length % SUDOKU_CELLS == 0 &&
                       row->width > SUDOKU_CELLS && row->filled > 17
                   ? 2 * (int)(row->run_length / SUDOKU_CELLS)
                   : 0;
    if ((delimiter == ' ' && (row->stumps > 1 || row->words == 0)) ||
        (row->width > 9 && row->longest < SUDOKU_CELLS && row->rows * 2 > row->width))
        return 0; /* the rows of a large grid */
    return row->filled > 1 || (row->width > 1 && row->words > 0) ? row->grids + row->words : 0;
}

/* The one that parts the most grids from the rest of this line, or 0. */
static uint8_t choose_delimiter(splitter *s, span line, span view, row_census *best) {
    uint8_t chosen = 0;
    int most = 0;
    for (const char *each = "\t;|,: ";
         *each && (size_of(line) >= FEWEST_CELLS || contains(line, QUOTE)); each++) {
        const uint8_t delimiter = (uint8_t)*each;
        /* Commas and spaces may be those of an array. */
        if (chosen && (is_loose(delimiter) ? !is_loose(chosen) && best->words > 0
                                           : delimiter == ',' && best->starts_array))
            break;
        const bool may_go_on =
            peek(line) == '"' && !is_loose(delimiter); /* a first field may span lines */
        if (!(may_go_on || memchr(line.at, delimiter, size_of(line))) ||
            (delimiter == ':' && (sudoku_find_word(line, SUDOKU_LABEL_START) ||
                                  sudoku_find_word(line, ":k:") || sudoku_find_word(line, "://"))))
            continue;
        const row_census row = sudoku_count_row(s, view, delimiter);
        if (strength_of(&row, delimiter) > most) {
            most = strength_of(&row, delimiter);
            chosen = delimiter;
            *best = row;
        }
    }
    return chosen;
}

bool sudoku_has_spaces_for_blanks(span line) {
    return size_of(line) >= MOST_OF_A_9X9 && size_of(line) <= SUDOKU_CELLS + 1 &&
           !contains(line, ~(unsigned)(DIGIT | SPACE));
}

bool sudoku_is_comment_line(span line) {
    line = sudoku_trim_white(line);
    return take_string(&line, "# ") || take_string(&line, "//") || take_string(&line, "/*") ||
           peek(line) == '<' || peek(line) == '%';
}

/* Where each cell has a column, a damaged grid makes its row narrower. */
static bool fits_header(int64_t width, int64_t header_width) {
    return width == header_width || (header_width >= SUDOKU_CELLS && width > MOST_IN_A_TUPLE);
}

/* Of the rows above that could be the header, the last that names a grid; or else the first. A
 * title with a comma has a space after it. */
static span find_header(splitter *s, span above, span first_row, uint8_t delimiter, int64_t width) {
    const char spaced[] = {(char)delimiter, ' ', 0};
    const bool rows_are_spaced = sudoku_find_word(clipped(first_row, LONGEST_QUOTED_WORD), spaced);
    span header = up_to(above, above.at);
    while (!is_empty(above)) {
        const span line = sudoku_take_line(&s->g.pace, &above);
        const row_census row = sudoku_count_row(s, line, delimiter);
        const bool is_title = is_loose(delimiter) || !row.names_all ||
                              (!rows_are_spaced && sudoku_find_word(line, spaced));
        const bool is_named =
            row.names_a_grid &&
            (is_loose(delimiter)
                 ? !(sudoku_name_of(s, line).meanings & NAMES_MORE) && !contains(line, DIGIT) &&
                       *line.at != ' ' && line.end[-1] != ':'
                 : row.filled > 1);
        if (fits_header(width, row.width) && !row.has_values && !sudoku_is_comment_line(line) &&
            contains(line, LETTER | DIGIT) && (is_named || (is_empty(header) && !is_title)))
            header = line;
    }
    return header;
}

/* It may have lost a grid that those after it have. */
static span fullest_row(splitter *s, span view, uint8_t delimiter, row_census *best) {
    span fullest = view;
    for (int i = 0; i < ROWS_COMPARED && !is_empty(view) && !is_loose(delimiter); i++) {
        const row_census row = sudoku_count_row(s, view, delimiter);
        if (row.width == best->width && row.grids > best->grids) {
            *best = row;
            fullest = view;
        }
        view.at = row.end;
        sudoku_take_line(&s->g.pace, &view);
    }
    return fullest;
}

/* Without a grid to go by: a header that names grids or their cells, over a row of its width. */
static bool lay_out_by_header(splitter *s, span line, span view) {
    span rest = {line.end, view.end};
    take_while(&rest, BREAK);
    for (const char *each = "\t,;|"; *each; each++) {
        const uint8_t delimiter = (uint8_t)*each;
        if (!memchr(line.at, delimiter, size_of(line)))
            continue;
        const row_census header = sudoku_count_row(s, line, delimiter);
        if (header.has_values || !header.names_all || is_empty(rest) ||
            (!header.names_a_grid && header.width < 16) ||
            !fits_header(sudoku_count_row(s, rest, delimiter).width, header.width) ||
            (header.width > SUDOKU_MOST_SIDE / 3 && header.width <= SUDOKU_MOST_SIDE + 1 &&
             header.width != 16) ||
            sudoku_is_prose(string_in(line)) || (header.width == 16 && !contains(line, LETTER)))
            continue;
        lay_out(s, rest, line, delimiter);
        if (header.names_a_grid || s->layout.slot_count > 0)
            return true;
        s->layout.delimiter = 0;
    }
    return false;
}

static void find_table_by_header(splitter *s, span rest, span view) {
    while (!is_empty(rest)) {
        const span line = sudoku_take_line(&s->g.pace, &rest);
        if (!sudoku_is_comment_line(line) && contains(line, DELIMITER) && size_of(line) > 2 &&
            lay_out_by_header(s, line, view))
            return;
        if (sudoku_count_cells(line).cells >= 4 && sudoku_count_cells(line).is_whole)
            return;
    }
}

void sudoku_find_table(splitter *s, span view) {
    span rest = view;
    const span first = sudoku_take_line(&s->g.pace, &(span){view.at, view.end});
    s->no_table_before = offset_of(s, first.end) + 1;
    for (int tried = 0; tried < MOST_LINES_AHEAD && !is_empty(rest); tried++) {
        const span here = rest, line = sudoku_take_line(&s->g.pace, &rest);
        if (sudoku_is_comment_line(line) || (peek(line) == '#' && here.at == view.at)) {
            s->no_table_before = offset_of(s, line.end) + 1;
            continue;
        }
        if ((here.at > view.at && sudoku_is_code(line)) || sudoku_has_spaces_for_blanks(line))
            break;
        s->no_table_before = offset_of(s, line.end) + 1;
        row_census row;
        const uint8_t delimiter = choose_delimiter(s, line, here, &row);
        if (delimiter && row.words > MOST_IN_A_TUPLE &&
            here.at == view.at) { /* a list on one line */
            s->mode = IN_LINE;
            return;
        }
        if (delimiter) {
            const span header = find_header(s, up_to(view, here.at), here, delimiter, row.width);
            if (row.words > MOST_IN_A_TUPLE && is_empty(header))
                s->no_table_before = offset_of(s, here.at);
            else
                lay_out(s, fullest_row(s, here, delimiter, &row), header, delimiter);
            return;
        }
        if (sudoku_resemble(string_in(line)) == SUDOKU_LIKE_A_GRID)
            break;
    }
    find_table_by_header(s, up_to(view, rest.at), view);
}
