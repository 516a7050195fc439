/* The table of layouts, and the writer that follows it. */
#include "support/layouts.h"

#include "core/write/write.h"
#include "support/check.h"
#include "support/reference.h"
#include "support/text.h"

#include <string.h>

#define MARKS "0|.|_|-|*|?|x|X|·|"
#define WORDS "null|None|NaN|nan|-1|"
#define RULE "+-------+-------+-------+\n"
#define BOX "├───┼───┼───┼───┼───┼───┼───┼───┼───┤\n"
#define TABLE_RULE "|---|---|---|---|---|---|---|---|---|\n"

enum { LINE = NO_EMPTY_GRID, ROWS = NO_EMPTY_GRID | NEEDS_A_MIXED_ROW, CLASSIC = DRAWN_FOR_9X9 };

/* clang-format off */
const layout layouts[] = {
    {"packed", MARKS, "#", "", "", "", "", "", "", "", "", LINE, 0},
    {"spaces as blanks", " |", "#", "", "", "", "", "", "", "", "", LINE, 0},
    {"nine groups", MARKS, "#", "", "", "", "", "", " ", " ", "", LINE, 0},
    {"slashed rows", MARKS, "#", "", "", "", "", "", "/", "/", "", LINE, 0},
    {"terminated rows", MARKS, "#", "", "", "", "", ";", "", "", "", LINE, 0},
    {"thirds", MARKS, "#", "|", "", "", " ", "", "|", "|", "|", LINE, 0},
    {"spaced line", MARKS WORDS, "#", "", "", " ", " ", "", " ", " ", " # easy", LINE, 0},
    {"comma line", MARKS WORDS, "#", "", "", ", ", ", ", "", ", ", ", ", "", LINE, 0},
    {"terminated cells", "0|.|", "#", "", "", ",", ",", ",", "", "", "", HIDES_LOST_DIGIT, 0},
    {"empty fields", "|", "#", "", "", ",", ",", "", ",", ",", "", LINE, 0},
    {"empty tab fields", "|", "#", "", "", "\t", "\t", "", "\t", "\t", "", LINE, 0},
    {"empty bar fields", "|", "#", "", "", "|", "|", "", "|", "|", "", LINE, 0},
    {"empty slash fields", "|", "#", "", "", "/", "/", "", "/", "/", "", LINE, 0},
    {"rows of empty fields", "|", "#", "", "", ",", ",", "", ";", ";", "", LINE, 0},
    {"quoted cells", "\"\"|\".\"|", "\"#\"", "", "", ",", ",", "", ",", ",", "", LINE, 0},
    {"floats", "0.0|nan|", "#.0", "", "", " ", " ", "", " ", " ", "", LINE, 0},
    {"csv record", MARKS, "#", "17,\"", "", "", "", "", "", "", "\",easy,2.5", LINE, 0},
    {"quoted groups", "0|.|", "#", "17,\"", "", "", "", "", " ", " ", "\",easy", 0, 0},
    {"colon record", MARKS, "#", "a7:", "", "", "", "", "", "", ":1", LINE, 0},
    {"backticks", MARKS, "#", "Try `", "", "", "", "", "", "", "` today", LINE, 0},
    {"tags", MARKS, "#", "<td>", "", "", "", "", "", "", "</td>", LINE, 0},
    {"attribute", MARKS, "#", " <game data=\"", "", "", "", "", "", "", "\"/>", LINE, 0},
    {"json member", MARKS, "#", "{\"id\":7,\"puzzle\":\"", "", "", "", "", "", "", "\"}", LINE, 0},

    {"packed rows", MARKS, "#", "", "", "", "", "", "\n", "\n", "", ROWS, 0},
    {"titled rows", MARKS, "#", "Grid 07\n2024-01-15\n", "", "", "", "", "\n", "\n", "\nThe end", ROWS, 0},
    {"commented rows", "0|.|", "#", "# one\n", "", "", "", " // row", "\n", "\n// band\n", "", 0, 0},
    {"fenced rows", MARKS, "#", "```text\n", "", " ", " ", " ", "\n", "\n", "\n```", ROWS, 0},
    {"indented rows", MARKS, "#", "", "\t", " ", "  ", "", "\n", "\n", "", ROWS, 0},
    {"bands", "0|.|x|_|", "#", "", "", "", " ", "", "\n", "\n\n", "", ROWS, 0},
    {"ruled", MARKS, "#", "", " ", " ", " | ", "", "\n", "\n------+-------+------\n", "", ROWS, 0},
    {"ruled by nine dashes", "0|.|", "#", "", "", "", "", "", "\n", "\n---------\n", "", CLASSIC, 0},
    {"framed", MARKS " |", "#", RULE, "| ", " ", " | ", " |", "\n", "\n" RULE, "\n" RULE, ROWS, 0},
    {"tight frame", ".| |", "#", "*---*\n", "|", "", "|", "|", "\n", "\n|---+---+---|\n", "", ROWS, 0},
    {"double bars", ".| |", "#", "", "|| ", " | ", " || ", " ||", "\n", "\n=====\n", "", ROWS, 0},
    {"box drawing", " |·|", "#", BOX, "║ ", " │ ", " ║ ", " ║", "\n" BOX, "\n" BOX, "", ROWS, 0},
    {"csv", MARKS WORDS "|", "#", "A,B,C,D,E,F,G,H,I\n", "", ",", ",", "", "\n", "\n", "", ROWS | CLASSIC, 0},
    {"csv with a title", "|", "#.0", "Easy 1;;;;;;;;\n", "", ";", ";", "", "\n", "\n", "", ROWS | CLASSIC, 0},
    {"tsv", "0||", "#", "", "", "\t", "\t", "", "\n", "\n", "", ROWS, 0},
    {"bar fields", "|", "#", "", "", "|", "|", "", "\n", "\n", "", ROWS, 0},
    {"labelled csv", "0||", "#", "Monday,,,,,,,,,\n,,,,,,,,,\n,1,2,3,4,5,6,7,8,9\n", "#,", ",", ",", "", "\n", "\n", "", CLASSIC, 0},
    {"labelled tsv", "0||", "#", "\tc1\tc2\tc3\tc4\tc5\tc6\tc7\tc8\tc9\n", "r#\t", "\t", "\t", "",
     "\n", "\n", "", CLASSIC, 0},
    {"named labels", "0||", "#", ";Col 1;Col 2;Col 3;Col 4;Col 5;Col 6;Col 7;Col 8;Col 9\n", "Row #;",
     ";", ";", "", "\n", "\n", "", CLASSIC, 0},
    {"labelled frame", ".| |", "#", "    1 2 3   4 5 6   7 8 9\n  " RULE, "@ | ", " ", " | ", " |",
     "\n", "\n  " RULE, "", CLASSIC, 0},
    {"labelled markdown", ".| |", "#", "| |A|B|C|D|E|F|G|H|I|\n|---" TABLE_RULE, "| # | ", " | ",
     " | ", " |", "\n", "\n", "", CLASSIC, 0},
    {"markdown", " |.|0|", "#", "|1|2|3|4|5|6|7|8|9|\n" TABLE_RULE, "| ", " | ", " | ", " |", "\n",
     "\n", "", ROWS | CLASSIC, 0},
    {"sdk", ".|", "#", "#AAnon\n[Puzzle]\n", "", "", "", "", "\n", "\n", "", 0, 0},
    {"rated rows", "0|.|", "#", "7.2/1.2/1.2\n", "", "", "", "", "\n", "\n", "", 0, 0},
    {"doubled line ends", "0|.|", "#", "", "", ",", ",", "", "\n\n", "\n\n", "", 0, 0},
    {"title and spacers", "0|", "#", "Monday,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n", "", ",", ",", "", "\n", "\n", "",
     ROWS | CLASSIC, 0},

    {"yaml row lists", "0|null|", "#", "grid:\n", "  - [", ", ", ", ", "]", "\n", "\n", "", ROWS, 0},
    {"yaml row strings", "0|.|", "#", "grid:\n", "  - \"", "", "", "\"", "\n", "\n", "", ROWS, 0},
    {"yaml bare rows", "0|.|", "#", "", "- ", "", "", "", "\n", "\n", "", ROWS, 0},
    {"yaml cells", "0|null|", "#", "grid:\n", "- - ", "\n  - ", "\n  - ", "", "\n", "\n", "", 0, 0},
    {"touching tags", "0|.|", "#", "<pre>", "", "", "", "", "\n", "\n", "</pre>", ROWS, 0},
    {"touching forum tags", "0|.|", "#", "[code]", "", " ", " ", "", "\n", "\n", "[/code]", ROWS, 0},
    {"bold markdown", " |.|", "**#**", "|A|B|C|D|E|F|G|H|I|\n" TABLE_RULE, "| ", " | ", " | ", " |",
     "\n", "\n", "", ROWS | CLASSIC, 0},
    {"italic rows", "0|.|", "*#*", "", "", " ", " ", "", "\n", "\n", "", ROWS, 0},
    {"bold line", "0|.|", "**#**", "", "", " ", " ", "", " ", " ", "", LINE, 0},
    {"hodoku", "0|.|", "+#", ":0000:x:", "", "", "", "", "", "", ":::", CLASSIC, 0},
    {"hodoku rows", "0|.|", "+#", "", "", "", "", "", "\n", "\n", "", 0, 0},
    {"saved game 1", "0|", "#", "version: 1\n", "", "|-|1|", "|1,2,|1|", "|-|0|", "", "", "", CLASSIC, 0},
    {"saved game 4", "0|", "#", "version: 4\n", "", "|0|0|1|", "|12|3|1|", "|0|0|0|", "", "", "", CLASSIC, 0},

    {"flat array", "0|" WORDS, "#", "[", "", ", ", ", ", "", ", ", ", ", "]", 0, 0},
    {"nested array", "0|" WORDS, "#", "[", "[", ",", ",", "]", ",", ",", "]", 0, 0},
    {"array of strings", "'.'|''|' '|", "'#'", "[", "[", ", ", ", ", "]", ",\n ", ",\n\n ", "]", 0, 0},
    {"a cell a line", "null|", "#", "[\n", " [\n  ", ",\n  ", ",\n  ", "\n ]", ",\n", ",\n", "\n]", 0, 0},
    {"row strings", "0|.|-|", "#", "[\n", "\"", "", "", "\"", ",\n", ",\n", "\n]", 0, 0},
    {"numpy", "0.|nan|", "#.", "[", "[", " ", " ", "]", "\n ", "\n ", "]", 0, 0},
    {"numpy repr", "0|", "#", "array([", "[", ", ", ", ", "]", ",\n  ", ",\n  ", "], dtype=int8)", 0, 0},
    {"c source", "0|", "#", "int g[9][9] = {\n", "  {", ", ", ", ", "}, /* row */", "\n", " // band\n",
     "\n};", 0, 0},
    {"a list a line", "0|None|", "#", "", "[", ", ", ", ", "]", "\n", "\n", "", ROWS, 0},
    {"json array member", "0|", "#", "{\"size\":[9,9],\"grid\":[", "[", ",", ",", "]", ",", ",", "]}", 0, 0},
};
/* clang-format on */
const int layout_count = COUNT_OF(layouts);

static void append_byte(document *text, int byte) {
    CHECK(text->size + 1 < sizeof text->bytes);
    text->bytes[text->size++] = (char)byte;
    text->bytes[text->size] = 0;
}

void append(document *text, const char *string) {
    while (*string)
        append_byte(text, *string++);
}

static void append_numbered(document *text, const char *pattern, int number) {
    for (; *pattern; pattern++) {
        if (*pattern == '#' || *pattern == '@')
            append_byte(text, (*pattern == '#' ? '0' : '@') + number);
        else
            append_byte(text, *pattern);
    }
}

static void choose_blank(generator *random, const char *choices, char blank[8]) {
    for (int seen = 1; *choices; seen++) {
        const size_t length = strcspn(choices, "|");
        if (random_below(random, seen) == 0)
            snprintf(blank, 8, "%.*s", (int)length, choices);
        choices += length + 1;
    }
}

bool layout_can_hold(const layout *style, const sudoku_grid *grid) {
    const int side = grid->shape.side;
    int mixed_rows = 0, empty_rows = 0;
    for (int row = 0; row < side; row++) {
        int clues = 0;
        for (int column = 0; column < side; column++)
            clues += grid->cells[row * side + column] != 0;
        mixed_rows += clues > 0 && clues < side;
        empty_rows += clues == 0;
    }
    return !((style->limits & NO_EMPTY_GRID) && empty_rows == side) &&
           !((style->limits & NEEDS_A_MIXED_ROW) && empty_rows > 0 && mixed_rows == 0);
}

static void append_cell(document *text, const layout *style, const char *pattern, int digit) {
    for (; *pattern; pattern++) {
        if (*pattern == '#' && style->symbols)
            append_byte(text, style->symbols[digit - 1]);
        else if (*pattern == '#')
            append(text,
                   (char[]){(char)('0' + digit / 10), (char)('0' + digit % 10), 0} + (digit < 10));
        else
            append_byte(text, *pattern);
    }
}

static void write_row(document *text, const layout *style, const char *blank, const uint8_t *cells,
                      int count, int width) {
    for (int i = 0; i < count; i++) {
        if (i > 0)
            append(text, i % width ? style->after_cell : style->after_third);
        append_cell(text, style, cells[i] ? style->digit : blank, cells[i]);
    }
}

void write_layout(document *text, generator *random, const layout *style, const sudoku_grid *grid,
                  slip mistake) {
    char blank[8] = "";
    choose_blank(random, style->blanks, blank);
    append(text, style->opening);
    const int side = grid->shape.side;
    for (int row = 0; row < side; row++) {
        uint8_t cells[SUDOKU_MOST_SIDE + 1];
        int count = 0;
        for (int cell = row * side; cell < row * side + side; cell++) {
            for (int copy = 0; copy < (cell == mistake.cell ? mistake.copies : 1); copy++)
                cells[count++] = grid->cells[cell];
        }
        if (row > 0)
            append(text, row % grid->shape.height ? style->after_row : style->after_band);
        append_numbered(text, style->row_opening, row + 1);
        write_row(text, style, blank, cells, count, grid->shape.width);
        append(text, style->row_closing);
    }
    append(text, style->closing);
}

void resave(document *text, generator *random) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    const char *line_end = line_ends[random_below(random, 3)];
    document lines = {0};
    append(&lines, random_below(random, 4) ? "" : "\xEF\xBB\xBF");
    for (const char *at = text->bytes; *at; at++)
        append(&lines, *at == '\n' ? line_end : (char[]){*at, 0});
    *text = lines;
}

void check_reads_back(const sudoku_grid *grid) {
    const char *const names[] = {"line", "zeros", "rows", "pretty", "json"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        sudoku_text text;
        open_text(&text, lend_from_heap);
        sudoku_styles[sudoku_find_choice(sudoku_style_names, names[i], strlen(names[i]))](&text,
                                                                                          grid);
        sudoku_reading reading;
        const sudoku_label label = {.shape = grid->shape};
        CHECK(sudoku_read_as(i == 0 || is_classic(grid->shape) ? NULL : &label, text.bytes,
                             text.length, lend_from_heap, &reading));
        CHECK_ON(string_of(&text), !reading.fault.kind && same_grid(&reading.grid, grid));
        close_text(&text);
    }
}

sudoku_grid awkward_grid(generator *random, sudoku_shape shape) {
    static const int percent_filled[] = {0, 0, 10, 30, 30, 60, 100, 100};
    const int even = random_below(random, 3) ? -1 : random_below(random, COUNT_OF(percent_filled));
    sudoku_grid grid = {.shape = shape};
    const int side = shape.side;
    for (int row = 0; row < side; row++) {
        const int percent = percent_filled[even < 0 ? random_below(random, 8) : even];
        for (int column = 0; column < side; column++) {
            const bool filled = random_below(random, 100) < percent;
            grid.cells[row * side + column] =
                (uint8_t)(filled ? 1 + random_below(random, side) : 0);
        }
    }
    return grid;
}
