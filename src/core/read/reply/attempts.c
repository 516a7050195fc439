/* Gathers the rows of a reply into attempts. Words end an attempt, but may stand before its first
 * row and after any. What looks like a grid but cannot be made out is an attempt too, so that no
 * earlier one takes its place. */
#include "core/read/reply/reply.h"

#include "core/read/split/split.h"

typedef struct {
    size_t start;
    int64_t rows, cells;
} row_tally;

typedef struct {
    grammar *g;
    sudoku_text *text;
    sudoku_list *attempts;
    span heading;       /* the latest words, if no row has come since */
    bool follows_prose; /* some line has had nothing else */

    /* The attempt that is open. */
    row_tally all, paragraph;
    size_t lead_start; /* of a row behind words, which counts if it is needed */
    size_t end;
    uint64_t prefix; /* the stem of those words, or 0 */
    int label;       /* the latest, or 0 */
    bool is_doubtful;
} gatherer;

static bool is_row(const grammar *g, stretch s) {
    return s.cells >= most_of(g->side) && s.cells < most_of(g->cells) &&
           (contains(s.text, DIGIT | LETTER) || s.cells == g->side);
}

static bool has_lead(const gatherer *a) {
    return a->lead_start < a->all.start;
}

/* ---- Attempts ---- */

static void add_attempt(gatherer *a, row_tally its, size_t end) {
    if (its.rows < most_of(a->g->side) && its.cells < most_of(a->g->cells))
        return;
    attempt *added = add_to_list(a->attempts, sizeof *added, a->text->lend);
    a->text->failed |= !added;
    if (added)
        *added = (attempt){its.start, end, a->is_doubtful, a->follows_prose};
}

static void take_in_lead(gatherer *a) {
    a->all = (row_tally){a->lead_start, a->all.rows + 1, a->all.cells + a->g->side};
}

static void close_attempt(gatherer *a) {
    if (has_lead(a) && a->all.rows % a->g->side != 0)
        take_in_lead(a);
    if (a->all.rows + a->all.cells > 1 && !(a->label && sudoku_names_other_units(a->heading)))
        add_attempt(a, a->all, a->end);
    a->heading = a->all.rows > 0 ? (span){0} : a->heading;
    a->all = a->paragraph = (row_tally){.start = a->lead_start = a->end = a->text->length};
    a->label = 0;
    a->prefix = 0;
    a->is_doubtful = false;
}

/* Rules after the last row are left out, and before the first all but those of a frame. */
static void add_line(gatherer *a, stretch s, char ending) {
    const bool is_a_row = is_row(a->g, s);
    const bool counts = is_a_row || contains(s.text, DIGIT | LETTER) ||
                        (s.cells == 1 && (ending == ' ' || (a->all.cells > 0 && a->all.rows == 0)));
    if (!counts && a->all.cells == 0 && !has_lead(a) && peek(s.text) != '+')
        return;
    sudoku_put_bytes(a->text, s.text.at, size_of(s.text));
    put_byte(a->text, ending);
    if (!counts)
        return;
    a->all = (row_tally){a->all.start, a->all.rows + is_a_row, a->all.cells + s.cells};
    a->paragraph =
        (row_tally){a->paragraph.start, a->paragraph.rows + is_a_row, a->paragraph.cells + s.cells};
    a->end = a->text->length;
}

/* Blank lines may part bands or rows, but a paragraph with all the rows of a grid stands alone. */
static void end_paragraph(gatherer *a) {
    const bool is_led = has_lead(a) && a->paragraph.start == a->all.start;
    if (a->paragraph.rows + is_led >= a->g->side && !a->label && !a->prefix) {
        const row_tally earlier = {a->all.start, a->all.rows - a->paragraph.rows,
                                   a->all.cells - a->paragraph.cells};
        add_attempt(a, earlier, a->paragraph.start);
        a->lead_start = is_led ? a->lead_start : a->paragraph.start;
        a->all = a->paragraph;
        close_attempt(a);
    } else if (a->all.cells == 0) {
        close_attempt(a);
    } else if (a->paragraph.cells > 0) {
        sudoku_put(a->text, a->label ? "" : "\n");
        a->paragraph = (row_tally){.start = a->text->length};
    }
}

static void end_attempt(gatherer *a) {
    end_paragraph(a);
    close_attempt(a);
}

static void add_whole(gatherer *a, stretch s) {
    end_attempt(a);
    add_line(a, s, '\n');
    close_attempt(a);
}

/* ---- Lines ---- */

/* Rows that begin with the second, or skip one, have lost a row. */
static bool take_labelled(gatherer *a, span line) {
    const int expected = a->label > 0 || a->all.rows <= 1 ? a->label % a->g->side + 1 : 0;
    const int label = sudoku_take_row_label(a->g, &line, expected);
    if (label == 0)
        return false;
    span word;
    const stretch row = sudoku_take_stretch(a->g, &line, &word);
    if (!is_row(a->g, row) || (row.cells != a->g->side && !is_empty(word) && a->label + 1 != label))
        return false;
    if (label <= a->label || a->label == 0)
        end_attempt(a);
    if (label <= 2 || a->label > 0) {
        a->is_doubtful |= label != a->label + 1;
        a->label = label;
        add_line(a, row, '\n');
    }
    return true;
}

/* The same words before each row are a sender's name, if they have a time; and else a label that we
 * do not know. 0 for those that we do. */
static uint64_t stem_of_prefix(span words) {
    words = sudoku_trim_white(words);
    const bool is_known = size_of(words) <= sizeof "B1:" || sudoku_find_word(words, "row") ||
                          sudoku_names_other_units(words);
    return is_known || class_of(words.end[-1] & 127) != DIVIDER ? 0
                                                                : sudoku_stem_of(string_in(words));
}

static bool has_time(span words) {
    const uint8_t *colon = memchr(words.at, ':', size_of(words));
    return colon && colon + 1 < words.end && is_numeral(colon[1]);
}

static void take_tail(gatherer *a, span line, stretch tail) {
    const span words = up_to(line, tail.text.at);
    const uint64_t prefix = is_row(a->g, tail) ? stem_of_prefix(words) : 0;
    if (prefix && prefix == a->prefix && (a->all.rows > 0) == !has_lead(a)) {
        if (has_lead(a))
            take_in_lead(a);
        a->is_doubtful = !has_time(words);
        add_line(a, tail, '\n');
        return;
    }
    a->prefix = a->all.rows > 0 && has_lead(a) ? 0 : a->prefix;
    end_attempt(a);
    a->heading = line;
    a->follows_prose |= tail.cells < most_of(a->g->side);
    if ((tail.cells == a->g->side || prefix) && is_row(a->g, tail) &&
        !sudoku_names_other_units(words)) {
        sudoku_put_bytes(a->text, tail.text.at, size_of(tail.text));
        put_byte(a->text, '\n');
        a->all.start = a->paragraph.start = a->end = a->text->length;
        a->prefix = prefix;
    }
}

static void take_worded(gatherer *a, span line) {
    const grammar *g = a->g;
    span rest = line, word;
    stretch s = sudoku_take_stretch(g, &rest, &word);
    const bool is_amid_rows = (a->all.rows + has_lead(a)) % g->side != 0;
    if (is_row(g, s) && !a->label &&
        (s.cells == g->side || (is_amid_rows && s.cells + 1 >= g->side))) {
        if (!is_amid_rows)
            end_attempt(a);
        a->prefix = 0;
        add_line(a, s, '\n');
        return;
    }
    for (;; s = sudoku_take_stretch(g, &rest, &word)) {
        if (s.cells >= most_of(g->cells))
            add_whole(a, s);
        if (is_empty(word) || !spend(&a->g->pace, 1))
            break;
    }
    take_tail(a, line, s);
}

/* That of a Markdown table, which is empty, names the columns or counts them. A 4x4 often begins
 * with 1 2 3 4 itself. */
static bool is_header(const gatherer *a, span line, span rest) {
    if (*line.at != '|' || a->paragraph.cells > 0 ||
        !(take_string(&rest, "|-") || take_string(&rest, "|:") || take_string(&rest, "| -")))
        return false;
    return !contains(line, DIGIT | MARK) || sudoku_find_word(line, "c2") ||
           (a->g->side > 4 && sudoku_is_column_header(a->g, line));
}

static void take_bare(gatherer *a, span line) {
    const stretch s = sudoku_measure_stretch(a->g, line);
    a->prefix = a->all.rows > 0 || has_lead(a) ? 0 : a->prefix;
    if (a->label == 1 && is_row(a->g, s)) /* as after the A: of a dialogue */
        a->label = 0;
    if (a->label && contains(s.text, DIGIT))
        close_attempt(a);
    if (s.cells >= most_of(a->g->cells) && contains(s.text, DIGIT | LETTER))
        add_whole(a, s);
    else if (s.text.at == line.at || !sudoku_names_other_units(a->heading))
        add_line(a, s, s.cells == 1 && line.end[-1] == ',' ? ' ' : '\n');
}

void sudoku_find_attempts(grammar *g, span plain, sudoku_text *text, sudoku_list *attempts) {
    gatherer a = {g, text, attempts, .heading = {0}};
    while (!is_empty(plain) && !text->failed) {
        span line = sudoku_take_line(&g->pace, &plain);
        for (take_while(&line, SPACE); take_if(&line, '>');)
            take_while(&line, SPACE);
        line = sudoku_trim_white(line);
        if (is_empty(line))
            end_paragraph(&a);
        else if (!is_header(&a, line, plain) && !take_labelled(&a, line))
            (sudoku_has_words(g, line) ? take_worded : take_bare)(&a, line);
    }
    end_attempt(&a);
}
