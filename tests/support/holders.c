/* A holder is a few patterns, in which $n stands for a column's name, $v for a value, $i for the
 * record's number and $$ for some noise. */
#include "support/holders.h"

/* ---- Values ---- */

typedef struct {
    const char *quote;
    enum { PACKED, FLAT, NESTED, JOINED } grids;
    const char *opener, *closer, *blank; /* of arrays */
} value_style;

static bool is_packed_grid(const char *value) {
    return strlen(value) == SUDOKU_CELLS && strspn(value, ".0123456789") == SUDOKU_CELLS;
}

static void put_array(sudoku_text *text, const char *grid, const value_style *style) {
    sudoku_put(text, style->opener);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const bool starts_row = style->grids == NESTED && cell % 9 == 0;
        sudoku_put(text, cell > 0 ? ", " : "");
        sudoku_put(text, starts_row ? style->opener : "");
        if (grid[cell] == '.' || grid[cell] == '0')
            sudoku_put(text, style->blank);
        else
            put_byte(text, grid[cell]);
        sudoku_put(text, style->grids == NESTED && cell % 9 == 8 ? style->closer : "");
    }
    sudoku_put(text, style->closer);
}

static void put_value(sudoku_text *text, const char *value, const value_style *style) {
    if (is_packed_grid(value) && (style->grids == FLAT || style->grids == NESTED)) {
        put_array(text, value, style);
        return;
    }
    sudoku_put(text, style->quote);
    for (int at = 0; value[at]; at++) {
        if (style->grids == JOINED && is_packed_grid(value) && at > 0 && at % 27 == 0)
            sudoku_put(text, "\"\n        + \"");
        put_byte(text, value[at]);
    }
    sudoku_put(text, style->quote);
}

/* ---- Patterns ---- */

typedef struct {
    const char *opening, *record_opening, *member, *between_members, *record_closing,
        *between_records, *closing;
    const char *const *noise;
} patterns;

typedef struct {
    sudoku_text *text;
    const held_collection *collection;
    generator *random;
    value_style style;
    const char *const *noise; /* ends with NULL */
    int record, column;
} writer;

static void put_noise(writer *w) {
    int count = 0;
    while (w->noise && w->noise[count])
        count++;
    if (w->collection->has_noise && count > 0 && random_below(w->random, 2))
        sudoku_put(w->text, w->noise[random_below(w->random, count)]);
}

static void put_pattern(writer *w, const char *pattern) {
    for (; *pattern; pattern++) {
        if (*pattern != '$')
            put_byte(w->text, *pattern);
        else if (*++pattern == 'n')
            sudoku_put(w->text, w->collection->names[w->column]);
        else if (*pattern == 'v')
            put_value(w->text, w->collection->values[w->record][w->column], &w->style);
        else if (*pattern == 'i')
            PUT_NUMBERS(w->text, "%", w->record + 1);
        else
            put_noise(w);
    }
}

/* By records; or else by columns, each of which is then a list. */
static void put_all(writer w, const patterns *p, bool by_columns) {
    const held_collection *c = w.collection;
    int *outer = by_columns ? &w.column : &w.record, *inner = by_columns ? &w.record : &w.column;
    w.noise = p->noise;
    put_pattern(&w, p->opening);
    for (*outer = 0; *outer < (by_columns ? c->column_count : c->record_count); ++*outer) {
        *inner = 0;
        put_pattern(&w, *outer > 0 ? p->between_records : "");
        put_pattern(&w, p->record_opening);
        for (; *inner < (by_columns ? c->record_count : c->column_count); ++*inner) {
            put_pattern(&w, *inner > 0 ? p->between_members : "");
            put_pattern(&w, p->member);
        }
        put_pattern(&w, p->record_closing);
    }
    put_pattern(&w, p->closing);
}

static const char *const code_noise[] = {
    "// see https://example.org/sheets/4815162342/view, which isn't ours\n",
    "/* 1 2 3 4 5 6 7 8 9 */\n",
    "const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];\n",
    "const ICON = \"M14 19 L28 13 L29 41 C31 56, 43 69, 54 67 C62 65, 74 57, 77 46 C79 38, 72 29, "
    "63 26\";\n",
    "function solve(board) {\n  for (let i = 0; i < 81; i++) { if (board[i] === 0) return false; "
    "}\n  return 'it\\'s done';\n}\n",
    "const PEERS = [[0, 1, 2, 9, 10, 11, 18, 19, 20], [3, 4, 5, 12, 13, 14, 21, 22, 23], [6, 7, 8, "
    "15, 16, 17, 24, 25, 26]];\n",
    "let puzzleId = 12345678901234567890;\n",
    "const KEY = \"9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08\";\n",
    NULL};
static const char *const hash_noise[] = {"# made on 2024-01-15 from seed 1234567890123456789\n",
                                         "# it's a note, with a \"quote\n", "\n", NULL};
static const char *const text_noise[] = {"# https://example.org/sheets/4815162342/view\n",
                                         "These are the puzzles of the week, for all to try.\n",
                                         "\n", NULL};
static const char *const xml_noise[] = {
    "<!-- a <note> -->\n", "<meta><link href='https://example.org/4815162342'/></meta>\n", NULL};
static const char *const sql_noise[] = {
    "-- it's a dump\n",
    "CREATE TABLE other (a int, b varchar(81));\nINSERT INTO other VALUES (1, 'x'), (2, 'y');\n",
    NULL};

static writer start(sudoku_text *text, const held_collection *c, generator *random,
                    const char *quote, bool has_arrays) {
    const value_style style = {quote, has_arrays ? (unsigned)random_below(random, 3) : PACKED, "[",
                               "]", ONE_OF(random, "0", "null")};
    return (writer){text, c, random, style, .record = 0};
}

/* ---- Tables ---- */

static void put_table(sudoku_text *text, const held_collection *c, generator *random,
                      bool has_header) {
    const char *delimiter = ONE_OF(random, ",", ";", "\t", "|"),
               *end = ONE_OF(random, "\n", "\r\n");
    const writer w = start(text, c, random, c->has_noise ? "\"" : ONE_OF(random, "", "\""), false);
    sudoku_put(text, has_header ? ONE_OF(random, "", "", "Puzzles of the week\n\n") : "");
    for (int i = 0; i < c->column_count && has_header; i++) {
        put_value(text, c->names[i], &w.style);
        sudoku_put(text, i + 1 < c->column_count ? delimiter : end);
    }
    put_all(w, &(patterns){"", "", "$v", delimiter, end, "", "", NULL}, false);
}

static void write_table(sudoku_text *text, const held_collection *c, generator *random) {
    put_table(text, c, random, true);
}

static void write_table_alone(sudoku_text *text, const held_collection *c, generator *random) {
    put_table(text, c, random, false);
}

static void write_sql_dump(sudoku_text *text, const held_collection *c, generator *random) {
    const patterns at_once = {
        "$$INSERT INTO t VALUES ", "(", "$v", ", ", ")", ",\n", ";\n$$", sql_noise};
    const patterns one_by_one = {
        "$$", "INSERT INTO `t` VALUES($i,", "$v", ",", ");\n", "", "$$", sql_noise};
    put_all(start(text, c, random, "'", false), random_below(random, 2) ? &at_once : &one_by_one,
            false);
}

/* ---- Documents ---- */

static void write_json(sudoku_text *text, const held_collection *c, generator *random) {
    const patterns all[] = {
        {"[\n", " {\n", "  \"$n\": $v", ",\n", "\n }", ",\n", "\n]\n", NULL},
        {"{\"title\":\"Set 1\",\"data\":[", "{", "\"$n\":$v", ",", "}", ",", "]}", NULL},
        {"{", "\"p$i\": {", "\"$n\": $v", ", ", "}", ",\n", "}", NULL},
        {"", "{", "\"$n\": $v", ", ", "}\n", "", "", NULL},
        {"Here they are:\n```json\n[\n", "{", "\"$n\": $v", ", ", "}", ",\n", "\n]\n```\n", NULL},
        {"// all\n[\n", "{ /* $i */\n", "\"$n\": $v,\n", "", "},\n", "", "]\n", NULL},
        {"$$const x = [\n", "  {", "$n: $v", ", ", "}", ",\n", "\n];\n$$$$", code_noise}};
    put_all(start(text, c, random, "\"", true), &all[random_below(random, COUNT_OF(all))], false);
}

static void write_xml(sudoku_text *text, const held_collection *c, generator *random) {
    const patterns attributes = {"<?xml version=\"1.0\"?>\n<set>\n$$",
                                 "<game ",
                                 "$n=$v",
                                 " ",
                                 "/>\n",
                                 "",
                                 "$$</set>\n",
                                 xml_noise};
    const patterns elements = {"<set>$$",   "<game>", "<$n>$v</$n>", "\n",
                               "</game>\n", "",       "</set>",      xml_noise};
    const bool has_attributes = random_below(random, 2);
    put_all(start(text, c, random, has_attributes ? "\"" : "", false),
            has_attributes ? &attributes : &elements, false);
}

static void write_yaml(sudoku_text *text, const held_collection *c, generator *random) {
    const patterns all[] = {{"$$", "- ", "$n: $v\n", "  ", "$$", "", "", hash_noise},
                            {"$$levels:\n", "  - ", "$n: $v\n", "    ", "", "", "", hash_noise},
                            {"$$", "[[games]]\n", "$n = $v\n", "", "\n", "", "", hash_noise}};
    put_all(start(text, c, random, ONE_OF(random, "\"", "'"), true),
            &all[random_below(random, COUNT_OF(all))], false);
}

/* ---- Source code ---- */

static void write_named_code(sudoku_text *text, const held_collection *c, generator *random) {
    const patterns all[] = {
        {"$$val all = listOf(\n", "    Level(", "$n = $v", ", ", ")", ",\n", "\n)\n$$", code_noise},
        {"$$class Bank {\n", "", "    static final String $n$i = $v;\n", "", "", "", "}\n$$",
         code_noise},
        {"$$ALL = [\n", "    {", "'$n': $v", ", ", "},\n", "", "]\n$$", hash_noise},
        {"$$", "", "$n$i = $v\n", "", "\n", "", "$$", hash_noise}};
    const int choice = random_below(random, COUNT_OF(all));
    writer w = start(text, c, random, "\"", true);
    const value_style styles[] = {{"\"", w.style.grids, "arrayOf(", ")", "nil"},
                                  {"\"", JOINED, "", "", ""}};
    w.style = choice < COUNT_OF(styles) ? styles[choice] : w.style;
    put_all(w, &all[choice], false);
}

static void write_nameless_code(sudoku_text *text, const held_collection *c, generator *random) {
    const patterns all[] = {
        {"$$final all = [\n", "  Stage(", "$v", ",\n    ", "),\n", "", "];\n$$", code_noise},
        {"$$ALL = [\n", "    (", "$v", ", ", "),\n", "", "]\n", hash_noise},
        {"$$void seed() {\n", "    db.add(", "$v", ", ", ");\n", "", "}\n$$", code_noise}};
    writer w = start(text, c, random, "\"", true);
    const int choice = random_below(random, COUNT_OF(all));
    if (choice == 2)
        w.style = (value_style){"\"", w.style.grids == NESTED ? FLAT : w.style.grids, "new int[]{",
                                "}", "0"};
    put_all(w, &all[choice], false);
}

static void write_lists(sudoku_text *text, const held_collection *c, generator *random) {
    const patterns all[] = {
        {"{", "\"$n\": [", "$v", ", ", "]", ",\n", "}", NULL},
        {"{", "\"$n\":{", "\"$i\":$v", ",", "}", ",", "}", NULL},
        {"$$", "export const $n = [\n", "  $v,\n", "", "];\n$$", "", "", code_noise}};
    put_all(start(text, c, random, "\"", true), &all[random_below(random, COUNT_OF(all))], true);
}

/* ---- Plain text ---- */

static void write_lines(sudoku_text *text, const held_collection *c, generator *random) {
    put_all(start(text, c, random, "", false),
            &(patterns){"$$", "", "$v", ONE_OF(random, " ", "  ", ":"), "\n", "", "$$", text_noise},
            false);
}

static void write_turns(sudoku_text *text, const held_collection *c, generator *random) {
    put_all(start(text, c, random, "", false),
            &(patterns){"$$", "", "$v\n", "", ONE_OF(random, "", "\n"), "", "$$", text_noise},
            false);
}

static void write_blocks(sudoku_text *text, const held_collection *c, generator *random) {
    const bool has_titles = random_below(random, 2);
    for (int record = 0; record < c->record_count; record++) {
        for (int column = 0; column < c->column_count; column++) {
            if (has_titles)
                PUT_NUMBERS(text, c->roles[column] == HELD_SOLUTION ? "Solution %\n" : "Puzzle %\n",
                            record + 1);
            const char *value = c->values[record][column];
            for (size_t at = 0; value[at]; at++) {
                put_byte(text, value[at]);
                sudoku_put(text, at % 9 == 8 || !value[at + 1] ? "\n" : " ");
            }
            put_byte(text, '\n');
        }
    }
}

enum { HOLDS_ALL = HOLDS_ANY_VALUE | HOLDS_OTHER_COLUMNS | HOLDS_GAMES | HOLDS_NAMES };

const holder holders[] = {
    {"a table", HOLDS_ALL, write_table},
    {"a table without a header", HOLDS_ALL & ~HOLDS_NAMES, write_table_alone},
    {"a dump", HOLDS_ALL & ~HOLDS_NAMES, write_sql_dump},
    {"JSON", HOLDS_ALL, write_json},
    {"XML", HOLDS_ALL, write_xml},
    {"YAML or TOML", HOLDS_ALL, write_yaml},
    {"code with names", HOLDS_ALL & ~HOLDS_ANY_VALUE, write_named_code},
    {"code without", HOLDS_OTHER_COLUMNS | HOLDS_GAMES, write_nameless_code},
    {"lists", HOLDS_ALL, write_lists},
    {"lines", HOLDS_GAMES, write_lines},
    {"turns", 0, write_turns},
    {"blocks", 0, write_blocks},
};
const int holder_count = COUNT_OF(holders);
