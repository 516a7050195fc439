/* Parts the rows of a reply from its words, and gathers them into attempts. Words end an attempt,
 * but may stand before its first row and after its last. Cells are only counted here. */
#include "core/read/reply/reply.h"

#include "core/read/census.h"
#include "core/read/value/lookalikes.h"

enum { LONGEST_HEADING = 60, MOST_STRAYS = 2 };

/* Text without words. */
typedef struct {
    span text;
    int64_t cells;
} stretch;

typedef struct {
    size_t start;
    int64_t rows, cells;
} tally;

typedef struct {
    grammar *g;
    sudoku_text *text;
    sudoku_list *attempts;
    span heading; /* the latest words, if no row has come since */

    /* The attempt that is open. */
    tally all, paragraph;
    size_t lead_start,
        end;   /* the first is that of a row behind words, which counts if it is needed */
    int label; /* the latest, or 0 */
    bool lacks_a_row;
} gatherer;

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

/* Takes all up to the next word, and that. What stands before a colon is a word, as is a time. */
static span take_stretch(const grammar *g, span *line, span *word) {
    const span start = *line;
    while (!is_empty(*line)) {
        *word = take_while(line, WORD);
        const uint32_t next = peek(*line);
        if (next == ':' && is_numeral(peek((span){line->at + 1, line->end})) &&
            size_of(*word) <= 2) {
            span minutes = {line->at + 1, line->end};
            line->at = sudoku_take_numerals(&minutes) == 2 ? minutes.at : line->at + 1;
            return up_to(start, word->at);
        }
        if (!is_empty(*word) &&
            ((next == ':' && size_of(*word) < (size_t)g->side) || is_word(g, *word)))
            return up_to(start, word->at);
        *word = up_to(*line, line->at);
        if (class_of(take(line)) == DIVIDER) {
            word->end = line->at;
            return up_to(start, word->at);
        }
    }
    *word = up_to(*line, line->at);
    return start;
}

static bool is_edge(uint32_t character) {
    return character == ' ' || character == ',' || character == ';' || character == '!' ||
           character == '\t';
}

static span without_quotes(span text) {
    int64_t quotes = 0;
    for (const uint8_t *at = text.at; at < text.end; at++)
        quotes += class_of(*at & 127) == QUOTE && *at < 128;
    if (quotes > 2 && quotes % 2 == 0)
        return text;
    text.at += quotes > 0 && next_is(text, QUOTE);
    text.end -=
        quotes > 0 && !is_empty(text) && text.end[-1] < 128 && class_of(text.end[-1]) == QUOTE;
    return text;
}

/* A full stop, a question mark and a bullet look like blanks, and go if they are one too many. */
static stretch measure(const grammar *g, span text) {
    for (int round = 0; round < 2; round++) {
        while (!is_empty(text) && is_edge(*text.at))
            text.at++;
        while (!is_empty(text) && is_edge(text.end[-1]))
            text.end--;
        text = size_of(text) >= (size_t)g->side ? without_quotes(text) : text;
    }
    if (size_of(text) <= 2)
        return (stretch){text, !is_empty(text)};
    int64_t cells =
        size_of(text) > SUDOKU_MAX_GRID_BYTES ? g->cells : sudoku_count_cells(text).cells;
    const bool has_bullet =
        (*text.at == '-' || *text.at == '*' || *text.at == '+') && text.at[1] == ' ';
    const bool has_stop = text.end[-1] == '.' || text.end[-1] == '?';
    const int64_t surplus = cells - (cells > most_of(g->cells) ? g->cells : g->side);
    if (has_bullet && (surplus > 0 || *text.at == '+') && surplus <= 2 && text.at[2] != '-') {
        cells -= *text.at != '+';
        text.at += 2;
    }
    const bool is_glued =
        has_stop && size_of(text) > 3 && text.end[-2] != ' ' && memchr(text.end - 4, ' ', 2);
    const bool is_extra = cells == g->side + 1 || cells == g->cells + 1;
    if (has_stop && text.end[-2] != ' ' &&
        (is_extra || (is_glued && (cells == g->side || cells == g->cells)))) {
        cells -= is_extra;
        text.end--;
    }
    return (stretch){text, cells};
}

/* ---- Attempts ---- */

static bool is_row(const grammar *g, stretch s) {
    return s.cells >= most_of(g->side) && (contains(s.text, DIGIT | LETTER) || s.cells == g->side);
}

/* Rows under such a heading are columns or squares that are being checked. */
static bool names_other_units(span heading) {
    static const char *const others[] = {"column", "cols",    "box",      "square",
                                         "block",  "subgrid", "sub-grid", "region"};
    static const char *const answers[] = {"row",   "solution", "answer",
                                          "final", "the grid", "result"};
    bool names = false;
    for (size_t i = 0; i < sizeof others / sizeof *others && size_of(heading) <= LONGEST_HEADING;
         i++)
        names |= sudoku_find_word(heading, others[i]) != NULL;
    for (size_t i = 0; i < sizeof answers / sizeof *answers && names; i++)
        names = !sudoku_find_word(heading, answers[i]);
    return names;
}

static void add_attempt(gatherer *a, tally its, size_t end) {
    if (its.rows < most_of(a->g->side) && its.cells < most_of(a->g->cells))
        return;
    attempt *added = add_to_list(a->attempts, sizeof *added, a->text->lend);
    a->text->failed |= !added;
    if (added)
        *added = (attempt){its.start, end, a->lacks_a_row};
}

static void close_attempt(gatherer *a) {
    if (a->lead_start < a->all.start && a->all.rows % a->g->side != 0)
        a->all = (tally){a->lead_start, a->all.rows + 1, a->all.cells + a->g->side};
    if (a->all.cells > 0 && !(a->label && names_other_units(a->heading)))
        add_attempt(a, a->all, a->end);
    a->heading = a->all.rows > 0 ? (span){0} : a->heading;
    a->all = a->paragraph = (tally){.start = a->lead_start = a->end = a->text->length};
    a->label = 0;
    a->lacks_a_row = false;
}

static void put_line(gatherer *a, span text) {
    sudoku_put_bytes(a->text, text.at, size_of(text));
    put_byte(a->text, '\n');
}

/* Rules before the first row and after the last are left out. */
static void add_line(gatherer *a, stretch s) {
    const bool counts = is_row(a->g, s) || contains(s.text, DIGIT) ||
                        (s.cells > 0 && s.cells <= 2 && a->all.cells > 0 && a->all.rows == 0);
    if (!counts && a->all.cells == 0 && a->lead_start == a->all.start &&
        !contains(s.text, DELIMITER) && peek(s.text) != '+')
        return;
    put_line(a, s.text);
    if (!counts)
        return;
    for (tally *each = &a->all; each; each = each == &a->all ? &a->paragraph : NULL) {
        each->rows += is_row(a->g, s);
        each->cells += s.cells;
    }
    a->end = a->text->length;
}

static void add_whole(gatherer *a, stretch s) {
    close_attempt(a);
    add_line(a, s);
    close_attempt(a);
}

/* Blank lines may part bands or rows, but a paragraph with all the rows of a grid stands alone. */
static void end_paragraph(gatherer *a) {
    const bool has_lead = a->lead_start < a->all.start && a->paragraph.start == a->all.start;
    if (a->paragraph.rows + has_lead >= a->g->side && !a->label) {
        const tally earlier = {a->all.start, a->all.rows - a->paragraph.rows,
                               a->all.cells - a->paragraph.cells};
        add_attempt(a, earlier, a->paragraph.start);
        a->lead_start = has_lead ? a->lead_start : a->paragraph.start;
        a->all = a->paragraph;
        close_attempt(a);
    } else if (a->all.cells == 0) {
        close_attempt(a);
    } else if (a->paragraph.cells > 0) {
        sudoku_put(a->text, a->label ? "" : "\n");
        a->paragraph = (tally){.start = a->text->length};
    }
}

/* ---- Lines ---- */

/* Row 1, R1, 1. and their kin; 0 for none. The first column of a table is left to the grammar. */
static int take_label(const grammar *g, span *line) {
    span rest = *line;
    take_while(&rest, SPACE | DELIMITER);
    if (take_string(&rest, "- ") || take_string(&rest, "* ") || take_string(&rest, "+ "))
        take_while(&rest, SPACE);
    const span name = take_while(&rest, LETTER);
    const bool is_named =
        (size_of(name) == 1 && (*name.at | 0x20) == 'r' && digit_of(g, *name.at) == NO_CELL) ||
        (size_of(name) == 3 && sudoku_find_word(name, "row")) ||
        (size_of(name) == 4 && sudoku_find_word(name, "line"));
    take_while(&rest, is_named ? SPACE : 0);
    int64_t number = sudoku_take_number(&rest);
    if (number < 0 && size_of(name) > 1 && next_is(rest, LETTER))
        number = (take(&rest) | 0x20) - 'a' + 1;
    const bool has_mark = take_if(&rest, ':') || (take_if(&rest, '.') && next_is(rest, SPACE));
    if (number < 1 || number > g->side ||
        !(is_named ? !next_is(rest, WORD) || has_mark
                   : is_empty(name) && has_mark && !next_is(rest, CELL)))
        return 0;
    take_while(&rest, SPACE | DIVIDER);
    *line = rest;
    return (int)number;
}

/* Where an arrow leads from one row to another, the second counts. */
static bool take_labelled(gatherer *a, span line) {
    const int label = take_label(a->g, &line);
    if (label == 0)
        return false;
    span word;
    stretch row = measure(a->g, take_stretch(a->g, &line, &word));
    if (spells(word, "=")) {
        take_while(&line, SPACE | DIVIDER);
        const stretch next = measure(a->g, take_stretch(a->g, &line, &word));
        row = next.cells == a->g->side ? next : row;
    }
    if (!is_row(a->g, row) || row.cells >= most_of(a->g->cells) ||
        (row.cells != a->g->side && !is_empty(word)))
        return false;
    if (label <= a->label || a->label == 0) {
        end_paragraph(a);
        close_attempt(a);
    }
    if (label == 1 || a->label > 0) {
        a->lacks_a_row |= label != a->label + 1;
        a->label = label;
        add_line(a, row);
    }
    return true;
}

/* A letter or two by themselves are a row's label, or slips among its cells. */
static bool has_words(const grammar *g, span line) {
    span word;
    int letters = 0;
    if (!contains(line, DIGIT | LETTER))
        return false;
    for (span rest = line; !is_empty(rest);) {
        take_stretch(g, &rest, &word);
        letters += !is_empty(word) && (letters == 0 || *word.at != ':');
        if (size_of(word) > 1 || letters > MOST_STRAYS ||
            (!is_empty(word) && class_of(*word.at) == DIVIDER &&
             (*word.at != ':' || letters != 1 || word.at - line.at > 2)))
            return true;
    }
    return letters > 0 && sudoku_count_cells(line).cells < g->side;
}

static void take_worded(gatherer *a, span line) {
    const grammar *g = a->g;
    span rest = line, word;
    stretch s = measure(g, take_stretch(g, &rest, &word));
    if (s.cells == g->side && !a->label && is_row(g, s)) {
        if (a->all.rows % g->side == 0 && a->lead_start == a->all.start)
            close_attempt(a);
        add_line(a, s);
        return;
    }
    end_paragraph(a);
    close_attempt(a);
    a->heading = line;
    for (;; s = measure(g, take_stretch(g, &rest, &word))) {
        if (s.cells >= most_of(g->cells))
            add_whole(a, s);
        if (is_empty(word) || !spend(&a->g->pace, 1))
            break;
    }
    if (s.cells == g->side && is_row(g, s) && !names_other_units(up_to(line, s.text.at))) {
        put_line(a, s.text);
        a->all.start = a->paragraph.start = a->end = a->text->length;
    }
}

static void take_line(gatherer *a, span line) {
    for (take_while(&line, SPACE); take_if(&line, '>');)
        take_while(&line, SPACE);
    line = sudoku_trim_white(line);
    if (is_empty(line)) {
        end_paragraph(a);
    } else if (take_labelled(a, line)) {
        return;
    } else if (has_words(a->g, line)) {
        take_worded(a, line);
    } else {
        const stretch s = measure(a->g, line);
        if (a->label && contains(s.text, DIGIT))
            close_attempt(a);
        if (s.cells >= most_of(a->g->cells) && contains(s.text, DIGIT | LETTER))
            add_whole(a, s);
        else if (size_of(s.text) == size_of(line) || *line.at == '"' ||
                 !names_other_units(a->heading))
            add_line(a, s);
    }
}

void sudoku_find_attempts(grammar *g, span plain, sudoku_text *text, sudoku_list *attempts) {
    gatherer a = {g, text, attempts, .heading = {0}};
    while (!is_empty(plain) && !text->failed)
        take_line(&a, sudoku_take_line(&g->pace, &plain));
    end_paragraph(&a);
    close_attempt(&a);
}
