/* Parts a line of a reply into words, labels, and the stretches between them. Cells are only
 * counted here. */
#include "core/read/reply/reply.h"

#include "core/read/census.h"
#include "core/read/value/lookalikes.h"

enum { LONGEST_HEADING = 60, MOST_STRAYS = 2, WIDE_COLON = 0xFF1A };

/* ---- Words ---- */

/* A long run of cells with a slip in it is none. */
static bool is_word(const grammar *g, span token) {
    int64_t strays = 0, cells = 0;
    for (span rest = token; !is_empty(rest) && strays <= MOST_STRAYS;) {
        const uint32_t character = take(&rest);
        const bool is_cell = digit_of(g, character) != NO_CELL;
        cells += is_cell;
        strays += !is_cell && class_of(character) == LETTER;
    }
    if (strays == 0)
        return size_of(token) >= 3 && size_of(token) <= 5 && cells != g->side &&
               sudoku_is_size(token);
    return (strays > MOST_STRAYS || cells + 1 < g->side || cells < 3 * strays) &&
           !sudoku_is_null_word(token);
}

static bool take_date_or_time(span *text) {
    span rest = *text;
    const size_t hours = sudoku_take_numerals(&rest);
    const bool is_time =
        hours > 0 && hours <= 2 && take_if(&rest, ':') && sudoku_take_numerals(&rest) == 2;
    if (!is_time &&
        (hours == 0 || hours > 4 || peek(rest) != '/' || !sudoku_take_date((rest = *text, &rest))))
        return false;
    *text = rest;
    return true;
}

/* What stands before a colon is a word, as are a date, a time and a sign such as =. */
static span take_up_to_word(const grammar *g, span *line, span *word) {
    const span start = *line;
    for (*word = up_to(*line, line->at); !is_empty(*line); *word = up_to(*line, line->at)) {
        bool is_found = take_date_or_time(line);
        if (!is_found) {
            const span token = take_while(line, WORD);
            is_found = is_empty(token) ? class_of(take(line)) == DIVIDER
                                       : (peek(*line) == ':' && size_of(token) < (size_t)g->side) ||
                                             is_word(g, token);
        }
        if (is_found) {
            word->end = line->at;
            return up_to(start, word->at);
        }
    }
    return start;
}

/* A letter or two by themselves are a row's label, or slips among its cells. */
bool sudoku_has_words(const grammar *g, span line) {
    span word;
    int letters = 0;
    if (!contains(line, DIGIT | LETTER))
        return false;
    for (span rest = line; !is_empty(rest);) {
        take_up_to_word(g, &rest, &word);
        letters += !is_empty(word);
        if (size_of(word) > 1 || letters > MOST_STRAYS || next_is(word, DIVIDER))
            return true;
    }
    return letters > 0 && sudoku_count_cells(line).cells < g->side;
}

static bool mentions(span text, const char *const *words) {
    while (*words && !sudoku_find_word(text, *words))
        words++;
    return *words != NULL;
}

bool sudoku_names_other_units(span heading) {
    static const char *const others[] = {"col",      "box",    "square",   "block", "subgrid",
                                         "sub-grid", "region", "quadrant", NULL};
    static const char *const answers[] = {"row",      "solution", "answer", "final",
                                          "the grid", "result",   NULL};
    return size_of(heading) <= LONGEST_HEADING && mentions(heading, others) &&
           !mentions(heading, answers);
}

/* ---- Stretches ---- */

static span without_edges(span text) {
    while (!is_empty(text) && *text.at && strchr(" \t,;!", *text.at))
        text.at++;
    while (!is_empty(text) && text.end[-1] && strchr(" \t,;!", text.end[-1]))
        text.end--;
    return text;
}

static bool is_quote(uint8_t byte) {
    return byte == '"' || byte == '\'';
}

/* Quotes stay where they are the cells' or the rows' own. Two bars hide a spoiler. */
static span without_wrapping(span text) {
    int64_t quotes = 0;
    for (const uint8_t *at = text.at; at < text.end; at++)
        quotes += is_quote(*at);
    if (quotes > 0 && (quotes <= 2 || quotes % 2)) {
        text.at += is_quote(*text.at);
        text.end -= !is_empty(text) && is_quote(text.end[-1]);
    }
    take_string(&text, "||");
    text.end -= size_of(text) > 2 && text.end[-1] == '|' && text.end[-2] == '|' ? 2 : 0;
    return without_edges(text);
}

/* A full stop, a question mark and a bullet look like blanks, and go if they are one too many. */
stretch sudoku_measure_stretch(const grammar *g, span text) {
    text = without_edges(text);
    text = size_of(text) >= (size_t)g->side ? without_wrapping(text) : text;
    if (size_of(text) <= 2 || size_of(text) > SUDOKU_MAX_GRID_BYTES)
        return (stretch){text, size_of(text) <= 2 ? !is_empty(text) : g->cells};
    const bool has_stop = (text.end[-1] == '.' || text.end[-1] == '?') && text.end[-2] != ' ';
    const bool has_bullet = (*text.at == '-' || *text.at == '*' || *text.at == '+') &&
                            text.at[1] == ' ' && text.at[2] != '-';
    for (int cuts = 0; cuts < 4 && (has_stop || has_bullet); cuts++) {
        const bool cuts_stop = cuts % 2 == 0, cuts_bullet = cuts >= 2;
        const span cut = {text.at + (cuts_bullet && has_bullet ? 2 : 0),
                          text.end - (cuts_stop && has_stop)};
        const int64_t cells = sudoku_count_cells(cut).cells;
        if ((cells == g->side || cells == g->cells) && peek(cut) != '+')
            return (stretch){cut, cells};
    }
    return (stretch){text, sudoku_count_cells(text).cells};
}

/* Where an arrow leads from one row to another, the second counts. */
stretch sudoku_take_stretch(const grammar *g, span *line, span *word) {
    const stretch first = sudoku_measure_stretch(g, take_up_to_word(g, line, word));
    span rest = *line, next_word;
    if (!spells(*word, "=") || first.cells != g->side)
        return first;
    take_while(&rest, SPACE | DIVIDER);
    const stretch second = sudoku_measure_stretch(g, take_up_to_word(g, &rest, &next_word));
    if (second.cells != g->side)
        return first;
    *line = rest;
    *word = next_word;
    return second;
}

/* ---- Labels ---- */

static bool names_a_row(const grammar *g, span name) {
    static const char *const names[] = {
        "row",
        "line",
        "fila",
        "ligne",
        "zeile",
        "reihe",
        "riga",
        "linha",
        "rij",
        "\xE8\xA1\x8C" /* 行 */,
        "\xED\x96\x89" /* 행 */,
        "\xD1\x82\xD1\x80\xD0\xBE\xD0\xBA\xD0\xB0" /* the end of строка */,
        NULL};
    if (size_of(name) == 1)
        return (*name.at | 0x20) == 'r' && digit_of(g, *name.at) == NO_CELL;
    for (const char *const *each = names; *each; each++) {
        if (size_of(name) <= strlen(*each) + (*name.at < 128 ? 0 : 3) &&
            sudoku_find_word(name, *each))
            return true;
    }
    return false;
}

static span take_letters(span *text) {
    const span start = *text;
    while (next_is(*text, LETTER) && peek(*text) != WIDE_COLON &&
           size_of(up_to(start, text->at)) < LONGEST_HEADING)
        take(text);
    return up_to(start, text->at);
}

/* The first column of a table has one cell too many, or else goes on counting. */
static bool is_first_column(const grammar *g, span rest, int64_t number, int expected) {
    take_while(&rest, SPACE);
    if (peek(rest) != '|' || (number != expected && (expected < 2 || number != expected + 1)))
        return false;
    const int64_t cells = sudoku_count_cells(rest).cells;
    return expected > 1 ? cells >= g->side - 1 : cells == g->side;
}

int sudoku_take_row_label(const grammar *g, span *line, int expected) {
    span rest = *line;
    take_while(&rest, SPACE | DELIMITER | QUOTE);
    if (take_string(&rest, "- ") || take_string(&rest, "* ") || take_string(&rest, "+ "))
        take_while(&rest, SPACE);
    const span name = take_letters(&rest);
    bool is_named = !is_empty(name) && names_a_row(g, name);
    if (is_named && !take_if(&rest, '_'))
        take_while(&rest, SPACE);
    int64_t number = sudoku_take_number(&rest);
    if (number < 0 && (is_named || size_of(name) == 1)) /* Row A, or just A */
        number = ((is_named ? take(&rest) : *name.at) | 0x20) - 'a' + 1;
    else if (!is_named && !is_empty(name) &&
             !(is_named = *name.at >= 128 && names_a_row(g, take_letters(&rest))))
        return 0;
    take_while(&rest, QUOTE);
    const bool has_mark = take_if(&rest, ':') || take_if(&rest, WIDE_COLON) ||
                          (take_if(&rest, '.') && next_is(rest, SPACE)) ||
                          (is_named && (take_string(&rest, " - ") || !next_is(rest, WORD)));
    const bool is_label =
        has_mark ? is_named || (!next_is(rest, CELL) && (is_empty(name) || number == expected))
                 : is_empty(name) && is_first_column(g, rest, number, expected);
    if (number < 1 || number > g->side || !is_label)
        return 0;
    take_while(&rest, SPACE | DIVIDER);
    *line = rest;
    return (int)number;
}
