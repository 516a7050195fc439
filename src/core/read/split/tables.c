/* Lines of fields: CSV and its kin, by RFC 4180, and lines that only spaces or colons part. A
 * table's layout comes from its first row with a grid, and from the header above that. */
#include "core/read/split/splitter.h"

enum {
    MOST_LINES_AHEAD = 1000, /* in which a table's first grid is looked for */
    ROWS_COMPARED = 8,       /* from that one on, since it may have lost a grid */
    WIDEST_HEADING = 1024,
    FEWEST_SPACED_CELLS = 8,
};

/* ---- Fields and rows ---- */

static bool is_loose(uint8_t delimiter) {
    return delimiter == ' ' || delimiter == ':';
}

typedef struct {
    span rest;
    const uint8_t *line_end; /* which a quoted field moves on */
    const uint8_t *seen;     /* how far a quote was looked for */
    uint8_t delimiter;
    bool is_framed, is_over;
    pace *pace;
} row_walk;

typedef struct {
    span text;
    sudoku_escaping escapes;
    bool is_quoted;
} entry;

static row_walk walk_row(splitter *s, span view, uint8_t delimiter) {
    pace *p = &s->g.pace;
    span rest = view;
    span line = sudoku_take_line(p, &rest);
    const bool may_be_framed =
        delimiter == '|' && (s->layout.delimiter != '|' || s->layout.is_framed);
    const bool is_framed =
        may_be_framed && peek(sudoku_trim(line)) == '|' && sudoku_trim(line).end[-1] == '|';
    if (is_framed) {
        line = sudoku_trim(line);
        line.at++;
        sudoku_take_last_if(&line, '|');
    }
    line = delimiter == ' ' ? sudoku_trim_white(sudoku_without_comment(line)) : line;
    return (row_walk){{line.at, view.end}, line.end, line.end, delimiter, is_framed, false, p};
}

/* A quote that does not close at the end of a field is an ordinary character, so that one damaged
 * line never swallows the next. */
static bool take_quoted(row_walk *walk, span text, entry *out) {
    const uint8_t quote = *text.at++;
    span rest = quote == '"' && !walk->is_framed ? clipped(text, SUDOKU_MAX_VALUE_BYTES + 1)
                                                 : up_to(text, walk->line_end);
    *out = (entry){rest, SUDOKU_AS_WRITTEN, true};
    for (;; rest.at++,
            out->escapes = quote == '"' ? SUDOKU_DOUBLED_QUOTES : SUDOKU_DOUBLED_APOSTROPHES) {
        rest.at = out->text.end = sudoku_find_byte(walk->pace, rest, quote);
        walk->seen =
            rest.at + !is_empty(rest) > walk->seen ? rest.at + !is_empty(rest) : walk->seen;
        if (is_empty(rest))
            return false;
        if (++rest.at == rest.end || *rest.at != quote)
            break;
    }
    rest.end = text.end;
    if (walk->delimiter != ' ')
        take_while(&rest, SPACE);
    if (!next_is(rest, BREAK) && *rest.at != walk->delimiter && rest.at != walk->line_end)
        return false;
    walk->rest = rest;
    if (rest.at > walk->line_end)
        walk->line_end = sudoku_take_line(walk->pace, &rest).end;
    walk->seen = walk->line_end > walk->seen ? walk->line_end : walk->seen;
    return true;
}

const uint8_t *sudoku_after_brackets(span text) {
    int depth = 0;
    for (const uint8_t *at = text.at; at < text.end && at - text.at < SUDOKU_MAX_GRID_BYTES / 8;
         at++) {
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        if (depth == 0 || depth > 4)
            return depth == 0 ? at : text.at;
    }
    return text.at;
}

/* Where spaces part the fields, they may also part a grid's cells or rows. Many short runs of cells
 * are then one field. */
static const uint8_t *after_spaced_cells(span line) {
    const uint8_t *end = line.at;
    int64_t words = 0;
    for (span rest = line;; words++) {
        take_while(&rest, SPACE);
        const span word = take_while(&rest, CELL | LETTER);
        const size_t size = size_of(word);
        if (size == 0 || size > SUDOKU_MOST_SIDE ||
            (size > 1 && size <= 9 && contains(word, LETTER)) ||
            (!is_empty(rest) && *rest.at != ' '))
            return words >= FEWEST_SPACED_CELLS ? end : line.at;
        end = rest.at;
    }
}

static bool next_entry(row_walk *walk, entry *out) {
    if (walk->is_over)
        return false;
    span text = walk->rest;
    while (text.at < walk->line_end && *text.at == ' ')
        text.at++;
    if (text.at == walk->line_end || (*text.at != '"' && *text.at != '\'') ||
        !take_quoted(walk, text, out)) {
        const span line = up_to(text, walk->line_end);
        const uint8_t *from =
            walk->delimiter == ' ' ? after_spaced_cells(line) : sudoku_after_brackets(line);
        const uint8_t *end = memchr(from, walk->delimiter, (size_t)(line.end - from));
        *out = (entry){{walk->delimiter == ' ' ? text.at : walk->rest.at, end ? end : line.end},
                       SUDOKU_AS_WRITTEN,
                       false};
        walk->rest.at = out->text.end;
    }
    walk->is_over = walk->rest.at >= walk->line_end;
    walk->rest.at += !walk->is_over;
    return true;
}

static sudoku_resemblance looks_of(splitter *s, const entry *e) {
    if (size_of(e->text) < FEWEST_CELLS && !memchr(e->text.at, '+', size_of(e->text)))
        return SUDOKU_UNLIKE_A_GRID;
    const sudoku_field field = {.value = {SUDOKU_HOLDS_TEXT, string_in(e->text), 0},
                                .escapes = e->escapes};
    spend(&s->g.pace, size_of(e->text));
    return sudoku_looks_of(s, value_of(&field, &s->copy).text);
}

static bool is_cell(const entry *e) {
    const span text = sudoku_trim(e->text);
    return size_of(text) <= 1 ? is_empty(text) || next_is(text, CELL)
                              : spells(text, "-1") ||
                                    (size_of(text) == 3 && text.at[1] == '.' && text.at[2] == '0');
}

/* What a row is made of. */
typedef struct {
    int64_t width, filled, longest;
    int64_t rows;             /* fields that are long enough for a row of a large grid */
    int grids, stumps, words; /* the last are grids that are one word or one string */
    int64_t first_grid;
    int64_t run_length; /* of the longest run of fields that are each a cell */
    bool has_values;    /* numbers, which no header has but pandas' */
    bool names_a_grid, names_all, starts_array;
    const uint8_t *end;
} row_census;

static void count_name(splitter *s, row_census *row, const entry *e, int64_t *next_number) {
    const span text = sudoku_trim_white(e->text);
    span rest = text;
    if (sudoku_take_number(&rest) == *next_number && is_empty(rest)) {
        ++*next_number;
        return;
    }
    const cell_census count = sudoku_count_cells(clipped(text, WIDEST_HEADING));
    row->has_values |= (count.is_whole && contains(text, DIGIT) && !contains(text, LETTER)) ||
                       spells(text, "0") || sudoku_is_spreadsheet_error(text) ||
                       size_of(text) > WIDEST_HEADING;
    row->names_all &= !is_empty(text) || row->width == 0;
    if (!row->has_values && size_of(text) < MOST_CELLS_IN_A_ROW)
        row->names_a_grid |=
            (sudoku_name_of(s, text).meanings & NAMES_A_GRID) || spells(text, "row");
}

static row_census count_row(splitter *s, span view, uint8_t delimiter) {
    row_census row = {.names_all = true};
    row_walk walk = walk_row(s, view, delimiter);
    int64_t run = 0, next_number = 0;
    for (entry e; next_entry(&walk, &e) && spend(&s->g.pace, 4); row.width++) {
        const sudoku_resemblance looks = looks_of(s, &e);
        const bool is_grid = looks == SUDOKU_LIKE_A_GRID && (e.is_quoted || is_loose(delimiter) ||
                                                             !sudoku_is_prose(string_in(e.text)));
        row.first_grid = is_grid && row.grids == 0 ? row.width : row.first_grid;
        row.grids += is_grid;
        row.starts_array |= is_grid && next_is(e.text, OPENER);
        row.words += is_grid && (e.is_quoted || !contains(sudoku_trim(e.text), SPACE | DELIMITER));
        row.stumps += looks == SUDOKU_LIKE_PART_OF_ONE;
        row.filled += !is_empty(e.text);
        row.rows += size_of(e.text) > 9;
        row.longest =
            (int64_t)size_of(e.text) > row.longest ? (int64_t)size_of(e.text) : row.longest;
        run = is_cell(&e) ? run + 1 : 0;
        row.run_length = run > row.run_length ? run : row.run_length;
        if (!row.has_values && row.width < MOST_FIELDS)
            count_name(s, &row, &e, &next_number);
    }
    row.has_values |= next_number == 1 || row.grids > 0 || row.stumps > 0; /* a lone 0 is an id */
    row.end = walk.line_end;
    return row;
}

/* ---- Layouts ---- */

static table_place *place_at(const table_layout *layout, size_t index) {
    return (table_place *)layout->places.items + index;
}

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
        place.span = width;
        place.is_slot |= width > 1;
        *place_at(layout, kept++) = place;
    }
    layout->places.count = kept;
}

static void give_places_columns(splitter *s) {
    table_layout *layout = &s->layout;
    for (size_t i = 0; i < layout->places.count; i++) {
        table_place *place = place_at(layout, i);
        if (place->span > 1)
            place->name.end =
                place->meanings & (NAMES_A_GRID | NAMES_WORK) ? place->name.end : place->name.start;
        if (!place->key)
            place->key = place->is_slot ? plain_key(layout->slot_count) : mix(PLACE_KEY, i);
        place->meanings |= (is_blank_range(layout->header) && place->is_slot) || place->span > 1
                               ? NAMES_A_BOARD
                               : 0;
        place->column = sudoku_column_for(s, place->key, place->name, place->meanings);
        layout->slot_count += place->is_slot;
    }
}

static void lay_out(splitter *s, span first_row, span header, uint8_t delimiter) {
    table_layout *layout = &s->layout;
    const row_census row = count_row(s, is_empty(header) ? first_row : header, delimiter);
    row_walk values = walk_row(s, first_row, delimiter), names = walk_row(s, header, delimiter);
    *layout = (table_layout){delimiter, values.is_framed, row.width, .places = layout->places};
    layout->header =
        is_empty(header) ? (sudoku_range){0} : range_of(s, up_to(header, names.line_end));
    layout->places.count = 0;
    while ((int64_t)layout->places.count < row.width && layout->places.count < MOST_FIELDS &&
           !s->failed) {
        entry value = {.text = up_to(first_row, first_row.at)}, title = value;
        next_entry(&values, &value);
        const bool is_named = !is_empty(header) && next_entry(&names, &title);
        const field_name its =
            is_named ? sudoku_name_of(s, sudoku_trim_white(title.text)) : (field_name){0};
        const sudoku_resemblance looks = looks_of(s, &value);
        const bool is_id = looks == SUDOKU_LIKE_PART_OF_ONE &&
                           !sudoku_count_cells(value.text).has_dots && size_of(value.text) <= 20;
        add_place(s, (table_place){.key = is_named ? mix(its.stem, layout->places.count) : 0,
                                   .name = its.place,
                                   .meanings = its.meanings,
                                   .is_slot = looks != SUDOKU_UNLIKE_A_GRID && !is_id,
                                   .is_cell = is_cell(&value)});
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
        (row->width > 9 && row->longest < SUDOKU_CELLS && row->grids + row->stumps > 0 &&
         row->rows * 2 > row->width))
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
            (delimiter == ':' &&
             (sudoku_find_word(line, SUDOKU_LABEL_START) || sudoku_find_word(line, "://"))))
            continue;
        const row_census row = count_row(s, view, delimiter);
        if (strength_of(&row, delimiter) > most) {
            most = strength_of(&row, delimiter);
            chosen = delimiter;
            *best = row;
        }
    }
    return chosen;
}

/* An editor may have stripped the last of them. */
static bool has_spaces_for_blanks(span line) {
    return size_of(line) >= MOST_OF_A_9X9 && size_of(line) <= SUDOKU_CELLS + 1 &&
           !contains(line, ~(unsigned)(DIGIT | SPACE));
}

static bool is_comment(span line) {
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
        const row_census row = count_row(s, line, delimiter);
        const bool is_title = is_loose(delimiter) || !row.names_all ||
                              (!rows_are_spaced && sudoku_find_word(line, spaced));
        const bool is_named =
            row.names_a_grid &&
            (is_loose(delimiter)
                 ? !(sudoku_name_of(s, line).meanings & NAMES_MORE) && !contains(line, DIGIT) &&
                       *line.at != ' ' && line.end[-1] != ':'
                 : row.filled > 1);
        if (fits_header(width, row.width) && !row.has_values && !is_comment(line) &&
            contains(line, LETTER | DIGIT) && (is_named || (is_empty(header) && !is_title)))
            header = line;
    }
    return header;
}

/* It may have lost a grid that those after it have. */
static span fullest_row(splitter *s, span view, uint8_t delimiter, row_census *best) {
    span fullest = view;
    for (int i = 0; i < ROWS_COMPARED && !is_empty(view) && !is_loose(delimiter); i++) {
        const row_census row = count_row(s, view, delimiter);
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
        const row_census header = count_row(s, line, delimiter);
        if (header.has_values || !header.names_all || is_empty(rest) ||
            (!header.names_a_grid && header.width < 16) ||
            !fits_header(count_row(s, rest, delimiter).width, header.width) ||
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
        if (!is_comment(line) && contains(line, DELIMITER) && size_of(line) > 2 &&
            lay_out_by_header(s, line, view))
            return;
        if (sudoku_count_cells(line).cells >= 4 && sudoku_count_cells(line).is_whole)
            return;
    }
}

/* Sets the layout by the first row ahead that has a grid among its fields. */
static void find_table(splitter *s, span view) {
    span rest = view;
    const span first = sudoku_take_line(&s->g.pace, &(span){view.at, view.end});
    s->no_table_before = offset_of(s, first.end) + 1;
    for (int tried = 0; tried < MOST_LINES_AHEAD && !is_empty(rest); tried++) {
        const span here = rest, line = sudoku_take_line(&s->g.pace, &rest);
        if (is_comment(line) || (peek(line) == '#' && here.at == view.at)) {
            s->no_table_before = offset_of(s, line.end) + 1;
            continue;
        }
        if ((here.at > view.at && sudoku_is_code(line)) || has_spaces_for_blanks(line))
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

/* ---- Rows ---- */

static inline void give_entry(splitter *s, const entry *e, const table_place *place, int64_t line) {
    const bool is_null = size_of(e->text) < sizeof "undefined" && !next_is(e->text, CELL) &&
                         sudoku_is_null_word(sudoku_trim(e->text));
    sudoku_field *field = add_field(s);
    *field = (sudoku_field){place ? place->column : SUDOKU_NO_COLUMN,
                            {is_null ? SUDOKU_HOLDS_NULL : SUDOKU_HOLDS_TEXT, {0}, 0},
                            e->escapes,
                            .line = line,
                            .place = range_of(s, e->text),
                            .form = e->is_quoted ? SUDOKU_QUOTED : SUDOKU_UNTYPED,
                            .is_grid = place && place->is_slot,
                            .key = place ? place->key : PLACE_KEY,
                            .meanings = place ? place->meanings : 0};
    s->has_had_grids |= field->is_grid;
    if (!place)
        sudoku_seat_field(s, field);
}

/* In a row of another width, such as one with a stray comma, the grids still go where they belong.
 */
static const table_place *place_in_misfit(splitter *s, const entry *e, size_t *next) {
    const table_layout *layout = &s->layout;
    const bool is_grid = looks_of(s, e) != SUDOKU_UNLIKE_A_GRID;
    while (is_grid && *next < layout->places.count && !place_at(layout, *next)->is_slot)
        ++*next;
    if (*next == layout->places.count || place_at(layout, *next)->is_slot != is_grid)
        return NULL;
    return place_at(layout, (*next)++);
}

/* Makes one field of so many, or of all that are left. Gives how many those were. */
static int64_t take_run(row_walk *walk, entry *e, int64_t count) {
    const uint8_t *start = e->text.at - e->is_quoted;
    entry last = *e;
    int64_t taken = 1;
    while (taken < count && next_entry(walk, &last))
        taken++;
    *e = (entry){{start, last.text.end + last.is_quoted}, SUDOKU_AS_WRITTEN, false};
    return taken;
}

/* Gives the row, and returns its width. */
static int64_t give_row(splitter *s, row_walk *walk, int64_t surplus, bool is_misfit) {
    const table_layout *layout = &s->layout;
    int64_t width = 0, runs = 0, line = s->line;
    size_t next = 0;
    for (entry e; next_entry(walk, &e); width++) {
        const table_place *place = is_misfit                     ? place_in_misfit(s, &e, &next)
                                   : next < layout->places.count ? place_at(layout, next++)
                                                                 : NULL;
        const bool is_run = place && place->span > 1;
        if (is_run || width >= MOST_FIELDS)
            width +=
                take_run(walk, &e, is_run ? place->span + (runs == 0 ? surplus : 0) : INT64_MAX) -
                1;
        /* There is no telling which run a surplus belongs to, so it spoils the first, and voids the
         * rest. */
        if (is_run && runs++ > 0 && surplus != 0)
            e.text.end = e.text.at;
        give_entry(s, &e, place, line);
        line += e.is_quoted ? sudoku_count_breaks(walk->pace, e.text) : 0;
    }
    return width;
}

static bool is_header_again(splitter *s, span line, const row_census *row) {
    const span header = sudoku_fetch(s, s->layout.header);
    return !row->has_values &&
           ((size_of(header) == size_of(line) && memcmp(header.at, line.at, size_of(line)) == 0) ||
            (row->names_a_grid && row->names_all && row->width > 1 &&
             !(sudoku_name_of(s, line).meanings & NAMES_MORE)));
}

typedef enum { NO_ROW, SKIPPED_ROW, OTHER_TABLE, ROW, MISFIT } row_kind;

/* Where only spaces or colons part the fields, most lines of prose have some width too. */
static row_kind judge_loose_row(const table_layout *layout, span line, const row_census *row) {
    const bool has_header = !is_blank_range(layout->header);
    const int held = row->grids + row->stumps;
    span item = sudoku_trim(line);
    const bool is_quoted_item = take_string(&item, "- ") && next_is(item, QUOTE);
    const bool has_split_grid = layout->delimiter == ' ' && row->width == layout->width + 1 &&
                                row->stumps > 0 && held == layout->slot_count + 1;
    const bool fits = row->width == layout->width && (held > 0 || is_quoted_item || has_header);
    if (has_split_grid ||
        (fits && (has_header || row->grids == 0 ||
                  place_at(layout, (size_t)row->first_grid % layout->places.count)->is_slot)))
        return ROW;
    return fits || (held > 0 && row->width > 1) ? OTHER_TABLE : NO_ROW;
}

static row_kind judge_by_width(const table_layout *layout, const row_census *row) {
    const int held = row->grids + row->stumps;
    if (is_blank_range(layout->header)) {
        const bool has_cells =
            row->width > SUDOKU_CELLS && layout->width > SUDOKU_CELLS && row->grids == 0;
        if (has_cells || (row->width == layout->width && (held > 0 || row->has_values)))
            return ROW;
        return held > 0 && row->width > 1 ? OTHER_TABLE : NO_ROW;
    }
    if (row->width == 1 && layout->width > 1)
        return NO_ROW;
    return held == layout->slot_count && row->width > layout->width ? MISFIT : ROW;
}

static row_kind judge_row(splitter *s, span line, const row_census *row) {
    const table_layout *layout = &s->layout;
    const bool has_header = !is_blank_range(layout->header);
    if (s->at < layout->header.start || is_comment(line) || (peek(line) == '#' && !has_header) ||
        (layout->is_framed && peek(sudoku_trim(line)) != '|'))
        return NO_ROW;
    if (s->at <= layout->header.start && has_header)
        return SKIPPED_ROW;
    if (row->filled == 0 ||
        (layout->is_framed && !contains(line, LETTER | DIGIT) && row->grids + row->stumps == 0))
        return row->width > 1 && (has_header || layout->is_framed) ? SKIPPED_ROW : NO_ROW;
    if (is_header_again(s, line, row))
        return OTHER_TABLE;
    return is_loose(layout->delimiter) ? judge_loose_row(layout, line, row)
                                       : judge_by_width(layout, row);
}

static void pass_row(splitter *s, const row_walk *walk, bool has_quotes) {
    span rest = {walk->line_end, walk->rest.end};
    sudoku_take_line(&s->g.pace, &rest);
    if (has_quotes)
        sudoku_pass_to(s, rest.at);
    else
        s->line += rest.at > walk->line_end && (rest.at[-1] == '\n' || rest.at[-1] == '\r');
    s->at = offset_of(s, rest.at);
    s->title = (sudoku_range){0};
    s->is_reading = false;
}

/* Most rows of a large table are just like the first: as wide, and with a cell where it has a grid.
 */
static bool is_usual(const splitter *s, const sudoku_record *record, int64_t width) {
    const sudoku_field *fields = (sudoku_field *)s->fields.items + s->fields.count - record->count;
    bool has_grid = false;
    for (int i = 0; i < record->count && width == s->layout.width && !s->failed; i++) {
        const uint8_t *text = s->held.at + (fields[i].place.start - s->held_start);
        has_grid |= fields[i].is_grid &&
                    fields[i].place.end - fields[i].place.start >= SUDOKU_CELLS &&
                    (is_numeral(text[1]) || text[1] == '.') &&
                    (is_numeral(text[40]) || text[40] == '.' || text[40] == ',');
    }
    return has_grid;
}

/* Where the field ends; or NULL, if it needs more care. */
static const uint8_t *end_of_bare_field(span text, const table_place *place, uint8_t delimiter) {
    if (place->is_slot)
        return size_of(text) > SUDOKU_CELLS && place->span == 1 && is_packed(text.at)
                   ? text.at + SUDOKU_CELLS
                   : NULL;
    if (next_is(text, QUOTE | OPENER | SPACE | DIVIDER) || peek(text) == '/' || peek(text) == '%' ||
        peek(text) == BYTE_ORDER_MARK)
        return NULL;
    while (!is_empty(text) && *text.at != delimiter && *text.at != '\n' && *text.at != '\r')
        text.at++;
    return is_empty(text) ? NULL : text.at;
}

bool sudoku_take_bare_row(splitter *s, span view) {
    const table_layout *layout = &s->layout;
    const size_t ready = s->ready.count, fields = s->fields.count, width = layout->places.count;
    if (layout->is_framed || layout->slot_count == 0 || s->at <= layout->header.start ||
        s->waiting.count > 0 || (layout->delimiter == ' ' && width >= FEWEST_SPACED_CELLS))
        return false;
    sudoku_record *record = sudoku_begin_record(s, s->line, (sudoku_range){s->at, s->at});
    for (size_t i = 0; i < width; i++) {
        const bool is_last = i + 1 == width;
        const uint8_t *end = end_of_bare_field(view, place_at(layout, i), layout->delimiter);
        if (!end || (is_last ? class_of(*end) != BREAK : *end != layout->delimiter) ||
            (end == view.at && layout->delimiter == ' ')) {
            s->ready.count = ready;
            s->fields.count = fields;
            return false;
        }
        give_entry(s, &(entry){.text = up_to(view, end)}, place_at(layout, i), s->line);
        view.at = end + !is_last;
        while (layout->delimiter == ' ' && peek(view) == ' ')
            view.at++;
    }
    record->place.end = offset_of(s, view.at);
    record->is_listed = true;
    record->syntax = SUDOKU_IN_LINES;
    s->line += take_break(&view);
    spend(&s->g.pace, (size_t)(record->place.end - s->at) / 32);
    s->at = offset_of(s, view.at);
    s->title = (sudoku_range){0};
    s->is_reading = false;
    s->previous = 0;
    s->nodes->assigned = s->nodes->word = (field_name){0};
    return true;
}

static bool take_row(splitter *s, span line) {
    const table_layout *layout = &s->layout;
    const size_t ready = s->ready.count, fields = s->fields.count;
    span view = look(s, s->reach);
    row_walk walk;
    sudoku_record *record;
    int64_t width;
    do {
        s->ready.count = ready;
        s->fields.count = fields;
        walk = walk_row(s, view, layout->delimiter);
        record = sudoku_begin_record(s, s->line, (sudoku_range){s->at, s->at});
        width = give_row(s, &walk, 0, false);
    } while (sudoku_look_further(s, &view, walk.seen));
    line = sudoku_take_line(&s->g.pace, &(span){view.at, view.end});
    if (!is_usual(s, record, width) || *view.at == '#' || *view.at == '/' ||
        s->at <= layout->header.start) {
        s->ready.count = ready;
        s->fields.count = fields;
        const row_census row = count_row(s, view, layout->delimiter);
        const row_kind kind = judge_row(s, line, &row);
        s->layout.delimiter = kind == OTHER_TABLE ? 0 : layout->delimiter;
        s->no_table_before = kind == OTHER_TABLE ? 0 : s->no_table_before;
        if (kind == NO_ROW || kind == OTHER_TABLE)
            return false;
        record = kind == SKIPPED_ROW
                     ? &s->lost_record
                     : sudoku_begin_record(s, s->line, (sudoku_range){s->at, s->at});
        walk = kind == SKIPPED_ROW ? walk : walk_row(s, view, layout->delimiter);
        if (kind != SKIPPED_ROW)
            give_row(s, &walk, row.width - layout->width, kind == MISFIT);
    }
    record->place.end = offset_of(s, walk.line_end);
    record->is_listed = true;
    record->syntax = SUDOKU_IN_LINES;
    pass_row(s, &walk, walk.line_end > line.end);
    return true;
}

bool sudoku_take_table_line(splitter *s, span line, bool may_begin) {
    if (has_spaces_for_blanks(line))
        return false;
    if (may_begin) {
        const uint8_t before = s->layout.delimiter;
        if (s->at < s->no_table_before || (before && !is_blank_range(s->layout.header)))
            return false;
        span view = look(s, s->reach);
        find_table(s, view);
        line = sudoku_take_line(&s->g.pace, &view);
    }
    if (!s->layout.delimiter || s->mode == IN_LINE || s->failed)
        return false;
    if (s->waiting.count > open_node(s)->first)
        sudoku_cut_record(s, s->waiting.count);
    return take_row(s, line);
}
