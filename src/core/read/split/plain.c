/* Grids of plain text, and the titles above them. A block of rows is measured by the grammar, at
 * the size of the one before it or else at the first that reads. */
#include "core/read/split/plain.h"

#include "core/read/rules/variant.h"
#include "core/read/split/tables.h"
#include "core/read/value/titles.h"

enum { LONGEST_HEADING = 60 }; /* a longer title is a sentence, and names nothing */

/* ---- Titles ---- */

void sudoku_note_heading(splitter *s, span title) {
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

void sudoku_note_title(splitter *s, span line) {
    const span title = sudoku_title_text(line);
    s->title = range_of(s, title);
    sudoku_note_heading(s, title);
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

sudoku_field sudoku_plain_field(const splitter *s, span text, int64_t line) {
    return (sudoku_field){.column = SUDOKU_NO_COLUMN,
                          .value.type = SUDOKU_HOLDS_TEXT,
                          .line = line,
                          .place = range_of(s, text),
                          .is_grid = true,
                          .key = plain_key(0),
                          .meanings = NAMES_A_BOARD};
}

static void hold_plain(splitter *s, sudoku_field *field, sudoku_range title) {
    const unsigned meanings = meanings_by_heading(s, field);
    const node *n = innermost(s);
    if (!meanings && n->grids > 0 && !n->has_plain && !n->cuts_listed)
        sudoku_cut_record(s, s->waiting.count);
    const size_t first = s->waiting.count;
    field->key = meanings ? mix(TITLE_KEY, meanings) : n->items_key;
    const bool is_in_code = s->depth > 0 && !s->outer_at;
    field->meanings = meanings ? meanings : n->meanings | (is_in_code ? 0U : NAMES_A_BOARD);
    field->name_place = meanings ? (sudoku_range){0} : s->has_lone_header ? s->heading : n->label;
    if (s->layout.delimiter && s->layout.slot_count > 0 && !meanings)
        field->key = first_slot(&s->layout)->key;
    if (!is_blank_range(title) && !s->has_lone_header)
        sudoku_hold_field(s, &(sudoku_field){.column = SUDOKU_NO_COLUMN,
                                             .value.type = SUDOKU_HOLDS_TEXT,
                                             .line = field->line,
                                             .place = title,
                                             .form = SUDOKU_STRING,
                                             .key = TITLE_KEY});
    sudoku_hold_field(s, field);
    sudoku_join_fields(s, first);
    innermost(s)->has_plain = true;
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
    sudoku_field field = sudoku_plain_field(s, reader->found.text, reader->found.line);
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
        field = sudoku_plain_field(s, reader->found.text, reader->found.line);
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

bool sudoku_read_by_grammar(splitter *s, bool wants_block) {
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
    if (is_fresh && is_doubtful && sudoku_change_size(s, start.rest)) {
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
        sudoku_note_title(s, reader->line.text);
    else if (reader->line.kind == LINE_SECTION && reader->sections == SECTIONS_ARE_TITLES)
        sudoku_note_title(s, reader->title);
    else if (reader->line.kind == LINE_COMMENT && peek(reader->line.text) == '#' &&
             !sudoku_is_prose(string_in(reader->line.text)))
        sudoku_note_heading(s, reader->line.text);
    follow_reader(s, outcome);
    return true;
}

/* ---- Lines that need no grammar ---- */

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

bool sudoku_take_whole_line(splitter *s, span line, span view) {
    const span text = sudoku_trim_white(line);
    const bool is_one_word = size_of(text) > MOST_CELLS_IN_A_ROW &&
                             !contains(text, ~(unsigned)WORD) &&
                             sudoku_count_cells(text).figures > 0 &&
                             sudoku_resemble(string_in(text)) == SUDOKU_LIKE_A_GRID;
    const bool is_nothing =
        s->has_lone_header && (spells(text, "\"\"") || sudoku_is_null_word(text));
    if (!is_nothing && !is_one_word && !sudoku_has_label(text.at, size_of(text)) &&
        !(sudoku_has_own_rules(string_in(text)) && !contains(text, DELIMITER | SPACE)) &&
        !(size_of(text) >= FEWEST_CELLS && size_of(text) <= 4 * 16 && s->g.side != 16 &&
          is_small_grid(&s->g.pace, text, view)))
        return false;
    sudoku_field field = sudoku_plain_field(s, text, s->line);
    field.value.type = is_nothing ? SUDOKU_HOLDS_NULL : SUDOKU_HOLDS_TEXT;
    sudoku_add_plain(s, &field);
    pass_line(s, line, view);
    return true;
}

bool sudoku_take_quick_block(splitter *s, span line, span view) {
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
    sudoku_field field = sudoku_plain_field(s, sudoku_trim_white(rows), s->line);
    hold_plain(s, &field, s->title);
    forget_title(s);
    sudoku_pass_to(s, rows.end);
    s->is_reading = false;
    return true;
}
