/* A file's habits are drawn once, as one program would write it; harm is drawn per record. */
#include "support/files.h"

typedef enum { PUZZLE, SOLUTION, ID, RATING, NOTE, MEMBERS } member;
typedef enum { DOTS, ZEROS, SPACED, NINE_LINES, FLAT_ARRAY, NESTED_ARRAY, GRID_STYLES } grid_style;

typedef struct {
    generator *random;
    sudoku_text *text;
    file_shape shape;
    int64_t line;
    const char *line_end, *indent, *delimiter, *quote, *names[MEMBERS];
    bool quotes_all, escapes_all, has_solutions;
    grid_style style;
    int member_count;
    member order[MEMBERS];
} writer;

static bool one_in(writer *w, int chances) {
    return random_below(w->random, chances) == 0;
}

static bool is_json(const writer *w) {
    return w->shape <= JSON_LINES;
}

static bool is_xml(const writer *w) {
    return w->shape >= XML_ATTRIBUTES;
}

static void put(writer *w, const char *string) {
    for (; *string; string++) {
        w->line += *string == '\n';
        sudoku_put(w->text, *string == '\n' ? w->line_end : (char[]){*string, 0});
    }
}

static void indent(writer *w, int depth) {
    put(w, w->indent ? "\n" : "");
    for (; w->indent && depth > 0; depth--)
        put(w, w->indent);
}

/* ---- Values ---- */

static const char *before_cell(grid_style style, const char *between, int cell) {
    if (cell == 0 || style < SPACED)
        return "";
    if (style == NINE_LINES)
        return cell % 9 ? "" : "\n";
    return style == NESTED_ARRAY && cell % 9 == 0 ? "],[" : between;
}

static void write_cells(sudoku_text *text, grid_style style, const char *between,
                        const sudoku_grid *grid, harm done) {
    const int count = done == CUT_SHORT ? 20 + grid->cells[40] * 6 : SUDOKU_CELLS;
    const size_t brackets = style < FLAT_ARRAY ? 0 : 1 + (size_t)(style == NESTED_ARRAY);
    sudoku_put_bytes(text, "[[", brackets);
    for (int cell = 0; cell < count; cell++) {
        sudoku_put(text, before_cell(style, between, cell));
        if (done == UNREADABLE && cell == 40)
            sudoku_put(text, brackets ? "77" : "q");
        else
            put_byte(text, style == DOTS && !grid->cells[cell] ? '.' : '0' + grid->cells[cell]);
    }
    sudoku_put_bytes(text, "]]", brackets);
}

static void put_json_string(writer *w, const char *string) {
    put(w, "\"");
    for (; *string; string++) {
        if (w->escapes_all || *string == '\n') {
            put(w, "\\u");
            sudoku_put_hex(w->text, (uint8_t)*string, 4);
        } else {
            put(w, *string == '"' ? "\\\"" : (char[]){*string, 0});
        }
    }
    put(w, "\"");
}

static void put_json_array(writer *w, const char *array) {
    for (int depth = 3; *array; array++) {
        if (*array == ']')
            indent(w, --depth);
        put(w, (char[]){*array, 0});
        if (*array == '[' || *array == ',')
            indent(w, depth += *array == '[');
    }
}

static void put_xml_text(writer *w, const char *string) {
    for (; *string; string++) {
        if (strchr("<&\"'", *string) || w->escapes_all)
            PUT_NUMBERS(w->text, "&#%;", *string);
        else
            put(w, (char[]){*string, 0});
    }
}

static void put_field(writer *w, const char *string) {
    const bool is_quoted = w->quotes_all || strstr(string, w->delimiter) || strpbrk(string, "\"\n");
    put(w, is_quoted ? "\"" : "");
    for (; *string; string++)
        put(w, *string == '"' ? "\"\"" : (char[]){*string, 0});
    put(w, is_quoted ? "\"" : "");
}

static harm harm_to(const written_record *record, member which) {
    return which == PUZZLE ? record->to_puzzle : which == SOLUTION ? record->to_solution : INTACT;
}

static void write_grid(writer *w, sudoku_text *value, const sudoku_grid *grid, harm done) {
    if (done == IS_NULL)
        sudoku_put(value, "null");
    else if (done == EMPTY || done == ABSENT)
        sudoku_put(value, is_json(w) && w->style >= FLAT_ARRAY ? "[]" : "");
    else if (w->shape == COLUMN_PER_CELL)
        write_cells(value, SPACED, w->delimiter, grid, done);
    else
        write_cells(value, w->style, w->style == SPACED ? " " : ",", grid, done);
}

static void put_value(writer *w, const written_record *record, member which) {
    const harm done = harm_to(record, which);
    const bool is_grid = which <= SOLUTION, has_columns = is_grid && w->shape == COLUMN_PER_CELL;
    sudoku_text value;
    open_text(&value, lend_from_heap);
    if (which == ID)
        PUT_NUMBERS(&value, "%", 100 + record->first_line);
    else if (which == RATING)
        sudoku_put(&value, ONE_OF(w->random, "1.2", "11.9", "0", "7"));
    else if (which == NOTE)
        sudoku_put(&value,
                   ONE_OF(w->random, "easy", "", "say \"hi\", twice", "a;b|c", "<two>\nlines & all",
                          "2024-03-01", "9f86d081884c7d659a2feaa0c55ad015"));
    else
        write_grid(w, &value, which == PUZZLE ? &record->puzzle : &record->solution, done);

    const char *string = string_of(&value);
    if (has_columns || (is_json(w) && (done == IS_NULL || which == ID || which == RATING)))
        put(w, string);
    else if (is_json(w))
        (is_grid && w->style >= FLAT_ARRAY ? put_json_array : put_json_string)(w, string);
    else
        (is_xml(w) ? put_xml_text : put_field)(w, string);
    close_text(&value);
}

/* ---- Records ---- */

static void shuffle_members(writer *w) {
    for (int i = w->member_count - 1; i > 0; i--) {
        const int other = random_below(w->random, i + 1);
        const member kept = w->order[i];
        w->order[i] = w->order[other];
        w->order[other] = kept;
    }
}

static void put_object(writer *w, const written_record *record) {
    put(w, "{");
    for (int i = 0, written = 0; i < w->member_count; i++) {
        const member which = w->order[i];
        if (harm_to(record, which) == ABSENT)
            continue;
        const bool is_nested = w->shape == JSON_NESTED && which <= SOLUTION;
        put(w, written++ ? "," : "");
        indent(w, 2);
        put(w, "\"");
        put(w, w->names[which]);
        put(w, is_nested ? "\":{\"cells\":" : w->quotes_all ? "\": " : "\":");
        put_value(w, record, which);
        put(w, is_nested ? "}" : "");
    }
    indent(w, 1);
    put(w, "}");
}

static void put_element(writer *w, const written_record *record) {
    const bool has_attributes = w->shape == XML_ATTRIBUTES;
    put(w, has_attributes ? "<game" : "<game>");
    for (int i = 0; i < w->member_count; i++) {
        const member which = w->order[i];
        if (harm_to(record, which) == ABSENT)
            continue;
        indent(w, 2);
        put(w, has_attributes ? " " : "<");
        put(w, w->names[which]);
        put(w, has_attributes ? "=" : ">");
        put(w, has_attributes ? w->quote : "");
        put_value(w, record, which);
        put(w, has_attributes ? w->quote : "</");
        put(w, has_attributes ? "" : w->names[which]);
        put(w, has_attributes ? "" : ">");
    }
    put(w, has_attributes ? "/>" : "</game>");
}

static void put_row(writer *w, const written_record *record) {
    for (int i = 0; i < w->member_count; i++) {
        put(w, i ? w->delimiter : "");
        put_value(w, record, w->order[i]);
    }
}

static void put_header(writer *w) {
    for (int i = 0; i < w->member_count; i++) {
        const member which = w->order[i];
        const bool has_columns = w->shape == COLUMN_PER_CELL && which <= SOLUTION;
        for (int cell = 0; cell < (has_columns ? SUDOKU_CELLS : 1); cell++) {
            put(w, i + cell ? w->delimiter : "");
            if (has_columns)
                PUT_NUMBERS(w->text, which == PUZZLE ? "p%" : "s%", cell);
            else
                put_field(w, w->names[which]);
        }
    }
    put(w, "\n");
}

static void put_record(writer *w, written_record *record, int index) {
    const bool is_line = !is_xml(w) && w->shape >= JSON_LINES;
    if (!is_line) {
        put(w, is_json(w) && index > 0 ? "," : "");
        indent(w, 1);
    }
    if (w->shape == JSON_KEYED)
        PUT_NUMBERS(w->text, "\"%\":", index);
    if ((is_json(w) || is_xml(w)) && one_in(w, 4))
        shuffle_members(w);
    record->first_line = w->line;
    (is_json(w) ? put_object : is_xml(w) ? put_element : put_row)(w, record);
    record->last_line = w->line;
    put(w, is_line ? "\n" : "");
}

/* ---- Files ---- */

static void draw_habits(writer *w) {
    const bool is_document = w->shape < JSON_LINES || is_xml(w);
    const bool has_names = w->shape != TABLE_ALONE && w->shape != COLUMN_PER_CELL;
    w->line_end = ONE_OF(w->random, "\n", "\r\n", "\r");
    w->indent = is_document ? ONE_OF(w->random, NULL, "", "  ", "\t") : NULL;
    w->delimiter = ONE_OF(w->random, ",", "\t", ";", "|");
    w->quote = ONE_OF(w->random, "\"", "'");
    w->quotes_all = one_in(w, 3);
    w->escapes_all = one_in(w, 8);
    w->has_solutions = one_in(w, 2);
    w->style = (grid_style)random_below(w->random, GRID_STYLES);
    w->names[PUZZLE] = ONE_OF(w->random, "puzzle", "Quizzes", "unsolved", "mission", "data");
    w->names[SOLUTION] = ONE_OF(w->random, "solution", "Answer", "solved");
    w->names[ID] = "id";
    w->names[RATING] = ONE_OF(w->random, "rating", "clues");
    w->names[NOTE] = "note";
    for (int which = PUZZLE; which < MEMBERS; which++) {
        if (which == SOLUTION ? w->has_solutions : which < RATING || one_in(w, 2))
            w->order[w->member_count++] = (member)which;
    }
    shuffle_members(w);
    /* Without names, only their order tells a puzzle from its solution. */
    for (int i = 0, grids = 0; i < w->member_count && !has_names; i++)
        w->order[i] = w->order[i] <= SOLUTION ? (member)grids++ : w->order[i];
}

static harm draw_harm(writer *w) {
    if (!one_in(w, 5))
        return INTACT;
    const int least = w->shape == COLUMN_PER_CELL ? CUT_SHORT : EMPTY;
    return (harm)(least + random_below(w->random, HARMS - least));
}

static written_record draw_record(writer *w, bool is_intact) {
    written_record record = {.solution = random_solution(w->random)};
    record.puzzle = random_subset(w->random, &record.solution, 17 + random_below(w->random, 40));
    record.to_puzzle = is_intact ? INTACT : draw_harm(w);
    record.to_solution = !w->has_solutions ? ABSENT : is_intact ? INTACT : draw_harm(w);
    /* With neither a header nor a trace of a grid, a line could as well be a title. */
    if (w->shape == TABLE_ALONE && record.to_puzzle != INTACT && record.to_puzzle < CUT_SHORT &&
        w->line == 1)
        record.to_puzzle = UNREADABLE;
    return record;
}

void write_file(written_file *file, generator *random, file_shape shape) {
    static const char *const frames[FILE_SHAPES][2] = {
        [JSON_LIST] = {"[", "]"},
        [JSON_WRAPPED] = {"{\"title\":\"Set 1\",\"records\":[", "],\"size\":9}"},
        [JSON_KEYED] = {"{", "}"},
        [JSON_NESTED] = {"[", "]"},
        [XML_ATTRIBUTES] = {"<?xml version=\"1.0\"?>\n<set name=\"One\">", "</set>"},
        [XML_ELEMENTS] = {"<set><!-- all --><name>One</name>", "</set>\n"}};
    writer w = {.random = random, .text = &file->text, .shape = shape, .line = 1};
    file->shape = shape;
    open_text(w.text, lend_from_heap);
    draw_habits(&w);
    put(&w, one_in(&w, 8) ? "\xEF\xBB\xBF" : "");
    put(&w, frames[shape][0] ? frames[shape][0] : "");
    if (shape == TABLE_WITH_HEADER || shape == COLUMN_PER_CELL) {
        put(&w, ONE_OF(random, "", "", "Puzzles of the week\n", "Set 1, easy\n\n"));
        put_header(&w);
    }
    file->count = 2 + random_below(random, one_in(&w, 4) ? MOST_RECORDS - 1 : 3);
    const int intact = random_below(random, 2);
    for (int i = 0; i < file->count; i++) {
        file->records[i] = draw_record(&w, i == intact);
        put_record(&w, &file->records[i], i);
    }
    indent(&w, 0);
    put(&w, frames[shape][1] ? frames[shape][1] : "");
}
