/* Plain text, line by line. Tables and code are handed on. A block of rows is measured by the
 * grammar, at the size of the one before it or else at the first that reads. */
#include "core/read/split/splitter.h"

#include "core/read/value/titles.h"

enum {
    LONGEST_HEADING = 60, /* a longer title is a sentence, and names nothing */
    LINES_PER_ROW = 3,    /* with its rule and a blank line, when a block is tried at other sizes */
    MOST_BYTES_PER_CELL = 12,
};

static bool is_in_inner_text(const splitter *s) {
    return s->outer_at && s->depth == s->outer_depth + 1;
}

static void pass_line(splitter *s, span line, span view) {
    view.at = line.end;
    s->line += take_break(&view);
    s->at = offset_of(s, view.at);
    s->is_reading = false;
}

/* ---- Titles ---- */

static void note_heading(splitter *s, span title) {
    const unsigned meanings =
        size_of(title) <= LONGEST_HEADING ? sudoku_name_of(s, title).meanings : 0;
    if (!(meanings & (NAMES_A_GRID | NAMES_WORK)) && s->heading_lasts)
        return;
    while (!is_empty(title) && !is_ascii_letter(title.end[-1]))
        title.end--;
    s->heading_meanings = meanings;
    s->heading_lasts = (meanings & NAMES_A_GRID) && (title.end[-1] | 0x20) == 's';
    s->heading = range_of(s, title);
}

static void note_title(splitter *s, span line) {
    const span title = sudoku_title_text(line);
    s->title = range_of(s, title);
    note_heading(s, title);
    const bool is_one_word = !contains(title, ~(unsigned)WORD);
    s->has_lone_header |= s->line == 1 && is_one_word && s->heading_meanings &&
                          !(s->heading_meanings & ~(unsigned)NAMES_A_GRID) &&
                          is_ascii_letter(title.end[-1]);
    s->heading_lasts |= s->has_lone_header && s->line == 1 && !(s->heading_meanings & NAMES_A_KEY);
}

/* A title that only mentions a solution names the grid under it if that is mostly full. */
static unsigned meanings_by_heading(splitter *s, const sudoku_field *field) {
    const unsigned meanings = s->heading_meanings & (NAMES_A_KEY | NAMES_WORK);
    if (!meanings || !(s->heading_meanings & (NAMES_MORE | NAMES_A_PUZZLE | NAMES_A_FACT)))
        return meanings;
    const cell_census count = sudoku_count_cells(sudoku_fetch(s, field->place));
    return 4 * count.figures >= 3 * count.cells ? meanings & NAMES_A_KEY : 0;
}

static sudoku_field plain_field(const splitter *s, span text, int64_t line) {
    return (sudoku_field){SUDOKU_NO_COLUMN,
                          {SUDOKU_HOLDS_TEXT, {0}, 0},
                          .line = line,
                          .place = range_of(s, text),
                          .is_grid = true,
                          .key = plain_key(0),
                          .meanings = NAMES_A_BOARD};
}

static void hold_plain(splitter *s, sudoku_field *field, sudoku_range title) {
    const unsigned meanings = meanings_by_heading(s, field);
    const node *n = open_node(s);
    if (!meanings && n->grids > 0 && !n->has_plain && !n->cuts_listed)
        sudoku_cut_record(s, s->waiting.count);
    const size_t first = s->waiting.count;
    const table_place *place = s->layout.places.items;
    field->key = meanings ? mix(TITLE_KEY, meanings) : n->items_key;
    const bool is_in_code = s->depth > 0 && !s->outer_at;
    field->meanings = meanings ? meanings : n->meanings | (is_in_code ? 0U : NAMES_A_BOARD);
    field->name_place = meanings ? (sudoku_range){0} : s->has_lone_header ? s->heading : n->label;
    while (s->layout.delimiter && s->layout.slot_count > 0 && !place->is_slot)
        place++;
    if (s->layout.delimiter && s->layout.slot_count > 0 && !meanings)
        field->key = place->key;
    if (!is_blank_range(title) && !s->has_lone_header)
        sudoku_hold_field(s, &(sudoku_field){SUDOKU_NO_COLUMN,
                                             {SUDOKU_HOLDS_TEXT, {0}, 0},
                                             .line = field->line,
                                             .place = title,
                                             .form = SUDOKU_STRING,
                                             .key = TITLE_KEY});
    sudoku_hold_field(s, field);
    sudoku_join_fields(s, first);
    open_node(s)->has_plain = true;
}

static void forget_title(splitter *s) {
    s->title = (sudoku_range){0};
    s->heading_meanings = s->heading_lasts ? s->heading_meanings : 0;
}

void sudoku_add_plain(splitter *s, sudoku_field *field) {
    hold_plain(s, field, field->form == SUDOKU_NODE ? s->title : (sudoku_range){0});
    forget_title(s);
}

/* ---- The grammar ---- */

static bool could_be_row(grammar *g, span text) {
    cell_list row;
    for (int i = 0; i < LINES_PER_ROW && !is_empty(text); i++) {
        sudoku_read_cells(g, sudoku_take_line(&g->pace, &text), g->side, &row);
        if (row.count >= g->side - ROW_SLACK && row.count <= g->side + ROW_SLACK &&
            row.bad <= MOST_TYPOS)
            return true;
    }
    return false;
}

static span first_lines(pace *p, span text, int count) {
    span rest = text;
    while (count-- > 0 && !is_empty(rest))
        sudoku_take_line(p, &rest);
    return up_to(text, rest.at);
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

/* The side that most of the first rows have, for a block that reads at none. */
static int side_of_rows(pace *p, span text) {
    enum { ROWS = 5, AGREEING = 3 };
    int votes[MOST_CELLS_IN_A_ROW + 1] = {0};
    for (int rows = 0, lines = 0; rows < ROWS && lines < LINES_PER_ROW * ROWS && !is_empty(text);
         lines++) {
        const cell_census row = sudoku_count_cells(sudoku_take_line(p, &text));
        rows += row.cells > 0;
        if (row.is_whole && row.cells <= SUDOKU_MOST_SIDE &&
            sudoku_usual_height((int)row.cells) > 1 && ++votes[row.cells] == AGREEING)
            return row.cells == 8 || row.cells == 10 ? 0
                                                     : (int)row.cells; /* or a 9x9's, with a slip */
    }
    return 0;
}

/* Whether the text from here on is better read by another label, which it then sets. */
static bool change_size(splitter *s, span text) {
    span rest = text;
    const span first = sudoku_take_line(&s->g.pace, &rest);
    if (s->is_labelled || size_of(first) > MOST_BYTES_PER_CELL * SUDOKU_MOST_SIDE ||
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

/* Its memory of runs of blocks lasts for as long as no other kind of line comes between. */
static void start_reading(splitter *s) {
    const section_meaning sections = s->reader.sections;
    span text = clipped(look(s, 3 * s->reach), s->reach);
    const bool is_cut_off = offset_of(s, text.end) < s->end;
    while (is_cut_off && size_of(text) > s->reach / 2 && text.end[-1] != '\n')
        text.end--;
    sudoku_start_text(&s->reader, &s->g, text, s->line);
    s->reader.runs.is_cut_off = is_cut_off;
    s->reader.sections = sections;
    s->reader.title = is_blank_range(s->title) ? (span){0} : span_of("title", 1);
    s->reader_start = s->at;
    s->is_reading = true;
}

/* A few grids on one line are a record, and more are a list. */
static void add_found(splitter *s) {
    text_reader *reader = &s->reader;
    sudoku_field field = plain_field(s, reader->found.text, reader->found.line);
    if (reader->found.reading.fault.kind == SUDOKU_FAULT_NODE_PER_CELL)
        field.value.type = SUDOKU_HOLDS_NODE_PER_CELL;
    if (reader->finds_left == 0 || reader->line.find_count > MOST_IN_A_TUPLE) {
        hold_plain(s, &field, reader->is_among_text ? (sudoku_range){0} : s->title);
        return;
    }
    sudoku_cut_record(s, s->waiting.count);
    sudoku_begin_record(s, field.line, range_of(s, reader->line.text));
    sudoku_give_field(s, &field);
    for (int ordinal = 1; reader->finds_left > 0 && sudoku_step_text(reader) == FOUND_GRID;
         ordinal++) {
        field = plain_field(s, reader->found.text, reader->found.line);
        field.key = plain_key(ordinal);
        sudoku_give_field(s, &field);
    }
}

/* A block takes the rules after it, among which a lone bracket would be lost. */
static void follow_reader(splitter *s, text_outcome outcome) {
    text_reader *reader = &s->reader;
    span after = {reader->found.text.end, reader->next.rest.at};
    const bool is_over = outcome == FOUND_GRID && !has_grids_left(reader);
    s->at = offset_of(s, reader->next.rest.at);
    s->line = reader->next.line;
    if (is_over && !reader->is_among_text && contains(after, OPENER | CLOSER)) {
        s->at = offset_of(s, after.at);
        s->line -= sudoku_count_breaks(&s->g.pace, after);
        s->is_reading = false;
    }
    if (is_over)
        forget_title(s);
}

/* False if only a block of rows will do, and there is none. */
static bool read_by_grammar(splitter *s, bool wants_block) {
    text_reader *reader = &s->reader;
    if (!s->is_reading ||
        ((s->at - s->reader_start > (int64_t)s->reach / 2 || is_empty(reader->next.rest)) &&
         !has_grids_left(reader)))
        start_reading(s);
    const position start = reader->next;
    const bool is_fresh = !has_grids_left(reader);
    text_outcome outcome = sudoku_step_text(reader);
    const bool is_doubtful =
        outcome == FOUND_GRID
            ? reader->found.reading.fault.kind && !reader->is_among_text
            : outcome == PASSED_TITLE && sudoku_count_cells(reader->line.text).is_whole;
    if (is_fresh && is_doubtful && change_size(s, start.rest)) {
        start_reading(s);
        outcome = sudoku_step_text(reader);
    }
    const bool is_block = outcome == FOUND_GRID && !reader->is_among_text &&
                          reader->found.cells > 2 * s->g.side && reader->line.kind != LINE_GRIDS;
    if (wants_block && !is_block)
        return s->is_reading = false;
    if (outcome == FOUND_GRID)
        add_found(s);
    else if (outcome == PASSED_TITLE && !sudoku_is_column_header(&s->g, reader->line.text))
        note_title(s, reader->line.text);
    else if (reader->line.kind == LINE_SECTION && reader->sections == SECTIONS_ARE_TITLES)
        note_title(s, reader->title);
    else if (reader->line.kind == LINE_COMMENT && peek(reader->line.text) == '#' &&
             !sudoku_is_prose(string_in(reader->line.text)))
        note_heading(s, reader->line.text);
    follow_reader(s, outcome);
    return true;
}

/* ---- Lines that need no grammar ---- */

/* A line of just 81 digits and dots, as most large files have. */
static bool is_packed_line(span view) {
    return size_of(view) > SUDOKU_CELLS &&
           (view.at[SUDOKU_CELLS] == '\n' || view.at[SUDOKU_CELLS] == '\r') && is_packed(view.at);
}

/* Sixteen cells are a 4x4, unless the lines after them show them to be a row. */
static bool is_small_grid(pace *p, span line, span view) {
    enum { LINES_TRIED = 3 };
    cell_census count = sudoku_count_cells(line);
    if (!count.is_whole || sudoku_likeliest_side(&count) != 4 ||
        sudoku_resemblance_of(&count) != SUDOKU_LIKE_A_GRID)
        return false;
    grammar small;
    cell_list cells;
    start_grammar(&small, &(sudoku_label){.shape = shape_with(4, 2)}, NULL);
    sudoku_read_cells(&small, line, small.cells, &cells);
    if (!is_whole_grid(&cells) && contains(line, ~(unsigned)WORD))
        return false;
    view.at = line.end;
    for (int i = 0; i <= LINES_TRIED && !is_empty(view); i++) {
        count = sudoku_count_cells(sudoku_take_line(p, &view));
        if (count.cells == 16 && sudoku_likeliest_side(&count) != 4)
            return false;
    }
    return true;
}

static bool take_whole_line(splitter *s, span line, span view) {
    const span text = sudoku_trim_white(line);
    const bool is_one_word = size_of(text) > MOST_CELLS_IN_A_ROW &&
                             !contains(text, ~(unsigned)WORD) &&
                             sudoku_count_cells(text).figures > 0 &&
                             sudoku_resemble(string_in(text)) == SUDOKU_LIKE_A_GRID;
    const bool is_nothing =
        s->has_lone_header && (spells(text, "\"\"") || sudoku_is_null_word(text));
    if (!is_nothing && !is_one_word && !sudoku_has_label(text.at, size_of(text)) &&
        !(size_of(text) >= FEWEST_CELLS && size_of(text) <= 4 * 16 && s->g.side != 16 &&
          is_small_grid(&s->g.pace, text, view)))
        return false;
    sudoku_field field = plain_field(s, text, s->line);
    field.value.type = is_nothing ? SUDOKU_HOLDS_NULL : SUDOKU_HOLDS_TEXT;
    sudoku_add_plain(s, &field);
    pass_line(s, line, view);
    return true;
}

/* Nine rows as programs write them, with no row or rule after them, nor pandas' header. */
static bool take_quick_block(splitter *s, span line, span view) {
    enum { RULED = sizeof "5 3 . | . 7 . | . . ." - 1, SPACED = 17 };
    if (!s->g.is_plain ||
        (size_of(line) != 9 && size_of(line) != SPACED && size_of(line) != RULED) ||
        (s->is_reading && s->reader.runs.start) ||
        (line.at[0] == '0' && line.at[2] == '1' && line.at[4] == '2'))
        return false;
    const span rows = first_lines(&s->g.pace, view, size_of(line) == RULED ? 11 : 9);
    span rest = {rows.end, view.end};
    const span next = sudoku_take_line(&s->g.pace, &rest);
    sudoku_reading reading;
    if ((!is_empty(next) && (!next_is(next, LETTER) || sudoku_count_cells(next).is_whole)) ||
        !sudoku_read_quickly(&s->g, rows, &reading))
        return false;
    sudoku_field field = plain_field(s, sudoku_trim_white(rows), s->line);
    hold_plain(s, &field, s->title);
    forget_title(s);
    sudoku_pass_to(s, rows.end);
    s->is_reading = false;
    return true;
}

/* In YAML a dash begins a record, and in TOML a header does. */
static void begin_listed(splitter *s, int indent) {
    node *n = open_node(s);
    if (n->cuts_listed && indent > s->dash_indent && n->grids > 0)
        return;
    sudoku_cut_record(s, s->waiting.count);
    n->cuts_listed = true;
    s->dash_indent = indent;
    s->listed_start = s->at;
}

/* `name: value`, unless that is a row behind its label or a grid behind its title. */
static bool take_member(splitter *s, span line, span view) {
    span rest = line;
    const int indent = (int)size_of(take_while(&rest, SPACE));
    const bool has_dash = take_string(&rest, "- ");
    const span word = next_is(rest, LETTER) ? take_while(&rest, WORD) : up_to(rest, rest.at);
    take_while(&rest, SPACE);
    if (is_empty(word) ||
        !(take_if(&rest, '=') || (take_if(&rest, ':') && next_is(rest, SPACE | BREAK))) ||
        spells(word, "version"))
        return false;
    const field_name its = sudoku_name_of(s, word);
    const span text = sudoku_trim_white(sudoku_without_comment(rest));
    const cell_census count = sudoku_count_cells(text);
    const bool is_row = count.is_whole && count.cells >= 4 && count.cells <= MOST_CELLS_IN_A_ROW &&
                        (count.words > 1 || count.cells == s->g.side);
    const bool is_titled = indent == 0 && !has_dash && !(its.meanings & ~(unsigned)NAMES_MORE) &&
                           count.cells >= FEWEST_CELLS;
    if (has_dash)
        begin_listed(s, indent);
    if (next_is(text, QUOTE | OPENER) || (contains(text, OPENER) && sudoku_is_code(line)))
        return false;
    if ((is_row && !names_a_grid(its.meanings)) || is_titled ||
        (!count.is_whole && count.cells >= MOST_OF_A_9X9))
        return false;
    open_node(s)->is_statement = false;
    if (size_of(text) > 2 || next_is(text, WORD))
        sudoku_add_value(s, its, text, SUDOKU_UNTYPED, SUDOKU_AS_WRITTEN);
    if (count.cells < FEWEST_CELLS) {
        s->title = range_of(s, sudoku_title_text(line));
        note_heading(s, word);
    }
    pass_line(s, line, view);
    return true;
}

/* ---- Lines within brackets ---- */

/* In JSON Lines, a record that has been left open ends where the next one begins. */
static bool begins_next_record(const splitter *s, span line) {
    const node *first = &s->nodes[1];
    if (!first->starts_line || first->line != s->line - 1 || is_empty(line) ||
        s->at - first->start < 4)
        return false;
    if (closer_of(*line.at) != first->closer)
        return size_of(line) == SUDOKU_CELLS && !contains(line, ~(unsigned)CELL);
    int depth = 0;
    for (const uint8_t *at = line.at; at < line.end; at++)
        depth += (*at == '[') - (*at == ']');
    return *line.at == '{' ||
           (depth == 0 && line.end[-1] == ']' &&
            (s->nodes->has_records || s->nodes->grids > 0 || s->previous != ','));
}

/* Rows that stand bare in code, as in a here-document. */
static bool is_bare_row(const node *n, span line) {
    if (n->count.cells > 0 || is_empty(line) || strchr("%/;", *line.at) ||
        contains(line, QUOTE | OPENER | CLOSER | DIVIDER) ||
        (n->is_data && memchr(line.at, ',', size_of(line))))
        return false;
    const cell_census count = sudoku_count_cells(line);
    return count.is_whole && count.cells >= 4 && count.cells <= MOST_CELLS_IN_A_ROW;
}

/* ---- The walk ---- */

/* The closing quote of a table's field, or NULL. */
static const uint8_t *end_of_quoted(span field) {
    const uint8_t *end = memchr(field.at + 1, '"', size_of(field) - 1);
    while (end && end + 1 < field.end && end[1] == '"')
        end = memchr(end + 2, '"', (size_t)(field.end - end - 2));
    return end;
}

/* Such a row of a table begins as code does. */
static bool starts_with_array_field(span line) {
    const uint8_t *closer = *line.at == '[' ? sudoku_after_brackets(line) : NULL;
    return closer && line.end - closer > 2 && class_of(closer[1]) == DELIMITER &&
           closer[1] != '/' && contains((span){closer, line.end}, WORD);
}

static unsigned class_of_byte(uint8_t byte) {
    return byte < 128 ? sudoku_ascii_classes[byte] : LETTER;
}

/* Of a quote or an opener that begins no field. */
static bool begins_code(uint8_t sign, uint8_t before, int depth) {
    return before == '=' || before == ':' || before == '(' || sign == '{' ||
           (depth > 0 && (sign != '\'' || class_of_byte(before) == DELIMITER)) ||
           (class_of_byte(sign) == OPENER && !before);
}

/* Whether a bracket or a quote stands where only code has one. */
static bool has_signs_of_code(span line) {
    uint8_t before = starts_with_array_field(line) ? ',' : 0;
    int depth = 0, field_depth = 0;
    for (const uint8_t *at = line.at; at < line.end; before = *at == ' ' ? before : *at, at++) {
        const unsigned class = class_of_byte(*at);
        const bool starts_field = class_of_byte(before) == DELIMITER && depth == 0;
        if (*at == '"' && (!before || starts_field)) {
            at = end_of_quoted((span){at, line.end});
            if (!at)
                return false;
        } else if (field_depth > 0 || (class == OPENER && starts_field)) {
            field_depth += (class == OPENER) - (class == CLOSER);
        } else if ((class & (QUOTE | OPENER)) && begins_code(*at, before, depth)) {
            return true;
        } else {
            depth += (class == OPENER) - (class == CLOSER && depth > 0);
        }
    }
    return depth > 0 || before == '=' || (before == '+' && *line.at == '"');
}

bool sudoku_is_code(span line) {
    line = sudoku_trim_white(line);
    span name, rest = line;
    if (take_string(&rest, "#define") || take_string(&rest, "\"\"\"") ||
        take_string(&rest, "'''") ||
        sudoku_find_word(clipped(line, sizeof "REPLACE INTO"), "insert "))
        return true;
    if (take_string(&rest, "/*"))
        return !sudoku_find_word(rest, "*/");
    if (is_empty(line) || *line.at == '#' || take_string(&rest, "% ") || take_string(&rest, "//") ||
        take_string(&rest, "```") || take_string(&rest, "[code]") ||
        take_string(&rest, "[/code]") || sudoku_is_section(line, &name))
        return false;
    return has_signs_of_code(line);
}

static bool take_header(splitter *s, span line) {
    span rest = line;
    if (!take_string(&rest, "[[") || !next_is(rest, LETTER) || is_empty(take_while(&rest, WORD)) ||
        !take_string(&rest, "]]"))
        return false;
    begin_listed(s, 0);
    s->at = offset_of(s, rest.at);
    return true;
}

static bool has_quoted_cells(span line) {
    const cell_census count = sudoku_count_cells(line);
    return count.is_whole && !memchr(line.at, '\\', size_of(line)) && count.cells >= FEWEST_CELLS &&
           count.words >= 4 && count.cells <= count.words * SUDOKU_MOST_SIDE &&
           sudoku_resemblance_of(&count) == SUDOKU_LIKE_A_GRID;
}

static bool take_plain_line(splitter *s, span line, span view) {
    const bool is_long = size_of(line) > SUDOKU_MAX_GRID_BYTES ||
                         (line.end == view.end && offset_of(s, view.end) < s->end);
    if (take_header(s, line) || sudoku_take_table_line(s, line, false) ||
        take_quick_block(s, line, view) || (!is_long && take_member(s, line, view)))
        return true;
    const span text = sudoku_trim_white(line);
    if (sudoku_is_code(line)) {
        const bool may_be_row = (next_is(text, OPENER) || peek(text) == '-') && size_of(text) > 4 &&
                                size_of(text) < MOST_BYTES_PER_CELL * SUDOKU_MOST_SIDE / 2 &&
                                !next_is((span){text.at + 1, text.end}, OPENER) &&
                                sudoku_count_cells(text).is_whole;
        return may_be_row && read_by_grammar(s, true);
    }
    const bool may_lack_a_field = peek(line) == '\t';
    if ((may_lack_a_field && sudoku_take_table_line(s, line, true)) ||
        (!is_long && take_whole_line(s, line, view)) || sudoku_take_table_line(s, line, true))
        return true;
    if (is_long || s->mode == IN_LINE)
        return false;
    view = look(s, s->reach);
    line = sudoku_take_line(&s->g.pace, &(span){view.at, view.end});
    if (peek(line) == '"' && !sudoku_is_prose(string_in(line)))
        return memchr(line.at + 1, '"', size_of(line) - 1) &&
               read_by_grammar(s, !has_quoted_cells(line));
    if (!s->g.is_plain || !sudoku_is_prose(string_in(line)) ||
        sudoku_count_cells(line).cells >= 4 || peek(line) == '#' || peek(line) == '<' ||
        peek(line) == '/')
        return read_by_grammar(s, false);
    note_title(s, line);
    pass_line(s, line, view);
    return true;
}

static void give_packed_line(splitter *s, span view) {
    const span line = {view.at, view.at + SUDOKU_CELLS};
    sudoku_field field = plain_field(s, line, s->line);
    pass_line(s, line, view);
    view.at += s->at - field.place.start;
    /* Unless a title follows, which may say that its solution does. */
    if (s->heading_meanings || s->layout.delimiter || s->has_lone_header || !next_is(view, CELL)) {
        sudoku_add_plain(s, &field);
        return;
    }
    if (s->waiting.count > 0)
        sudoku_cut_record(s, s->waiting.count);
    sudoku_begin_record(s, field.line, field.place);
    sudoku_give_field(s, &field);
    s->title = (sudoku_range){0};
}

void sudoku_split_line(splitter *s) {
    if (s->is_reading && has_grids_left(&s->reader)) {
        read_by_grammar(s, false);
        return;
    }
    const span view = look(s, s->reach);
    if (s->depth == 0 && is_packed_line(view)) {
        give_packed_line(s, view);
        return;
    }
    if (s->depth == 0 && s->layout.delimiter && sudoku_take_bare_row(s, view))
        return;
    span rest = view;
    if (take_if(&rest, BYTE_ORDER_MARK)) { /* files get joined */
        s->at = offset_of(s, rest.at);
        s->is_reading = false;
        return;
    }
    const span line = sudoku_take_line(&s->g.pace, &rest);
    if (s->excess_depth > 0 && !s->outer_at && s->nodes[1].starts_line &&
        s->nodes[1].line == s->line - 1)
        sudoku_abandon_nodes(s, 0, SUDOKU_FAULT_NONE); /* that has been told */
    if (s->depth > 0 && !s->outer_at && begins_next_record(s, line))
        sudoku_abandon_nodes(s, 0, SUDOKU_FAULT_BROKEN_LINE);
    if (s->depth == 0 || is_in_inner_text(s)) {
        if (is_empty(line) && !s->is_reading) {
            pass_line(s, line, view);
            return;
        }
        const bool awaits_value =
            (open_node(s)->assigned.stem || (open_node(s)->row.stem && s->previous == ',')) &&
            next_is(sudoku_trim_white(line), QUOTE | OPENER);
        if (!awaits_value && take_plain_line(s, line, view)) {
            s->previous = 0;
            open_node(s)->assigned = open_node(s)->word = (field_name){0};
            return;
        }
    } else if (is_bare_row(open_node(s), line) && read_by_grammar(s, true)) {
        return;
    }
    s->mode = IN_LINE;
    s->line_start = s->at;
    s->is_line_blank = true;
    s->is_reading = false;
}

/* ---- Plain text within a string or an element ---- */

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
