/* Splits a stretch of a line into words, and the words into cells.
 *
 * With many words, each is one cell (`5`, `"5"`, `5.0`, `null`, or nothing). With few, each is a
 * packed run. Either way the separators must fall regularly: the same one after every cell, after
 * every square, and after every row. That is what catches a cell that slid into the next row. */
#include "core/read/value/cells.h"

/* A line may have this many rows' cells too many, and still have its uneven row named. */
enum { MOST_SPARE_ROWS = 2 };

/* Ways to take the same text. */
enum { BRACKETED = 1, TABS_ARE_SPACES = 2, FRAMED = 4, BARS_ARE_DOUBLED = 8 };

/* In this order: BY_SPACE is the first separator, and the bars are the last. */
typedef enum { JOINED, BY_SPACE, BY_TAB, BY_COMMA, BY_SEMICOLON, BY_SLASH, BY_BAR, BY_BARS } gap;

/* ---- Words ---- */

typedef struct {
    span rest;
    unsigned options;
    bool done;
    span word, token; /* without its quotes, and with them */
    gap after;        /* JOINED after the last word */
} word_walk;

static gap skip_padding(word_walk *walk) {
    gap padding = is_empty(take_while(&walk->rest, SPACE)) ? JOINED : BY_SPACE;
    while ((walk->options & TABS_ARE_SPACES) && take_if(&walk->rest, '\t')) {
        take_while(&walk->rest, SPACE);
        padding = BY_TAB;
    }
    return padding;
}

static gap take_gap(word_walk *walk) {
    const gap padding = skip_padding(walk);
    if (!next_is(walk->rest, DELIMITER))
        return is_empty(walk->rest) ? JOINED : padding;
    switch (take(&walk->rest)) {
    case '\t': return BY_TAB;
    case ',': return BY_COMMA;
    case ';': return BY_SEMICOLON;
    case '/': return BY_SLASH;
    default:
        return (walk->options & BARS_ARE_DOUBLED) && take_if(&walk->rest, '|') ? BY_BARS : BY_BAR;
    }
}

/* An empty cell of a frame is the middle of its padding, so that a digit put there lines up. */
static void centre_empty_cell(word_walk *walk, span padding) {
    for (const uint8_t *at = padding.at; at < padding.end; at++) {
        if (*at != ' ')
            return;
    }
    const size_t margin = size_of(padding) / 2;
    walk->token = (span){padding.at + margin, padding.end - margin};
    walk->word = up_to(walk->token, walk->token.at);
}

static bool next_word(word_walk *walk) {
    if (walk->done)
        return false;
    const span start = walk->rest;
    skip_padding(walk);
    span rest = walk->rest, inside;
    walk->token = rest;
    if (next_is(rest, QUOTE) && sudoku_take_quoted(&rest, LONGEST_QUOTED_WORD, &inside) &&
        next_is(rest, SPACE | DELIMITER | BREAK) && !contains(inside, DELIMITER)) {
        walk->word = sudoku_trim(inside);
        walk->rest = rest;
    } else {
        walk->word = take_while(&walk->rest, ~(unsigned)(SPACE | DELIMITER));
    }
    walk->token.end = walk->rest.at;
    if (is_empty(walk->token) && (walk->options & FRAMED))
        centre_empty_cell(walk, up_to(start, walk->rest.at));
    walk->after = take_gap(walk);
    walk->done = walk->after == JOINED;
    return true;
}

/* ---- Cells ---- */

typedef struct {
    const grammar *g;
    cell_list *list;
    int64_t pencilled;
    int gaps_kept;
    uint8_t gaps[SUDOKU_MOST_CELLS + MOST_SPARE_ROWS * SUDOKU_MOST_SIDE + 1]; /* after each cell */
} collector;

static void begin_list(collector *cells, const grammar *g, cell_list *list) {
    clear_list(list);
    cells->g = g;
    cells->list = list;
    cells->pencilled = 0;
    cells->gaps_kept = g->cells + MOST_SPARE_ROWS * g->side + 1;
    memset(cells->gaps, JOINED, (size_t)cells->gaps_kept);
}

static void add_cell(collector *cells, int digit, span token, span word) {
    cell_list *list = cells->list;
    set_cell(cells->g, &list->reading, list->count++, digit, (cell_place){token, word.at});
    list->has_digit |= digit > 0;
}

static void add_bad_cell(collector *cells, sudoku_fault fault, span word) {
    cell_list *list = cells->list;
    int64_t value = fault.found;
    if (fault.kind == SUDOKU_FAULT_STRAY)
        value = is_numeral((uint32_t)value) ? value - '0' : (value | 0x20) - 'a' + 10;
    const int64_t needed = value > cells->g->side ? value : INT64_MAX;
    list->needed_side = needed > list->needed_side ? needed : list->needed_side;
    add_cell(cells, 0, word, word);
    fault.cell = list->count;
    if (list->bad++ == 0)
        list->reading.fault = fault;
}

static void add_run(collector *cells, span word) {
    const grammar *g = cells->g;
    while (!is_empty(word)) {
        const span start = word;
        span here = word;
        /* In a run, one * or _ beside a digit is a blank. */
        span rest = word, bare;
        if (g->lenient && sudoku_take_decorated(g, &rest, &bare) &&
            (*here.at == '+' || bare.at - here.at > 1)) {
            here = bare;
            word = rest;
        } else {
            take(&word);
            here.end = word.at;
        }
        const uint32_t character = peek(here);
        const int digit = digit_of(g, character);
        cells->list->figures += is_figure(g, character);
        if (digit == NO_CELL) {
            const sudoku_fault stray = {.kind = SUDOKU_FAULT_STRAY,
                                        .found = sudoku_decode(here).character};
            add_bad_cell(cells, stray, here);
            continue;
        }
        cells->list->blanks |= digit ? 0 : sudoku_blank_of(character);
        for (int i = character == ELLIPSIS ? 3 : 1; i > 0; i--)
            add_cell(cells, digit, up_to(start, word.at), here);
    }
}

static void add_word(collector *cells, const word_walk *walk) {
    const grammar *g = cells->g;
    span word = walk->word, rest = word, bare;
    if (g->lenient && sudoku_take_decorated(g, &rest, &bare) && is_empty(rest))
        word = bare;
    const int digit = sudoku_read_word(g, word, walk->options & BRACKETED, &cells->list->blanks);
    cells->list->figures += is_figure(g, peek(word));
    if (digit != NO_CELL) {
        add_cell(cells, digit, walk->token, word);
        return;
    }
    const sudoku_fault fault = sudoku_blame_word(g, word);
    cells->pencilled += fault.kind == SUDOKU_FAULT_PENCIL_MARKS;
    add_bad_cell(cells, fault, word);
}

static void set_gap(collector *cells, gap after) {
    if (cells->list->count > 0 && cells->list->count <= cells->gaps_kept)
        cells->gaps[cells->list->count - 1] = (uint8_t)after;
}

/* Whether the delimiter that ends the text has no cell after it. */
static bool drops_last_delimiter(collector *cells, int wanted, unsigned options) {
    cell_list *list = cells->list;
    const bool ends_rows =
        list->count <= cells->gaps_kept && cells->gaps[list->count - 1] != *cells->gaps;
    if (ends_rows || (options & BRACKETED) || (list->blanks & ~(unsigned)BLANK_EMPTY))
        return true;
    /* Among empty fields a line cannot tell this from a cell too many; a row can ask the others. */
    list->spare_delimiter = list->count == wanted && (wanted == cells->g->side || !list->blanks);
    return list->spare_delimiter;
}

static void collect_words(collector *cells, word_walk walk, int wanted) {
    while (next_word(&walk)) {
        const bool after_last_delimiter =
            walk.done && walk.word.at == walk.rest.end && !(walk.options & FRAMED);
        if (after_last_delimiter && drops_last_delimiter(cells, wanted, walk.options))
            break;
        cells->list->open_end = after_last_delimiter;
        add_word(cells, &walk);
        set_gap(cells, walk.after);
    }
}

/* Empty fields around the runs are padding. Between them, or in a frame, each is a blank. */
static void collect_runs(collector *cells, word_walk walk) {
    const bool framed = walk.options & FRAMED;
    for (int64_t empty = 0; next_word(&walk);) {
        empty += is_empty(walk.word) && (framed || cells->list->count > 0);
        if (is_empty(walk.word) && !framed)
            continue;
        for (const span nothing = up_to(walk.word, walk.word.at); empty > 0; empty--)
            add_cell(cells, 0, nothing, nothing);
        add_run(cells, walk.word);
        set_gap(cells, walk.after);
    }
}

/* ---- Faults ---- */

/* If some separator cuts the cells into a grid's rows, finds the first of the wrong length. */
static sudoku_fault find_uneven_row(const collector *cells) {
    const int64_t count = cells->list->count;
    for (int separator = BY_SPACE; separator <= BY_BARS && count <= cells->gaps_kept; separator++) {
        sudoku_fault first = {0};
        int64_t rows = 0;
        for (int64_t start = 0, end = 1; end <= count; end++) {
            if (end < count && cells->gaps[end - 1] != separator)
                continue;
            rows++;
            if (end - start != cells->g->side && !first.kind)
                first = count_fault(end - start, rows);
            start = end;
        }
        if (rows == cells->g->side && first.kind)
            return first;
    }
    return (sudoku_fault){0};
}

static sudoku_fault find_irregular_gap(const collector *cells) {
    const grammar *g = cells->g;
    const int periods[] = {g->side * g->height, g->side, g->width, 1};
    for (int cell = 1; cell < cells->list->count; cell++) {
        const int *period = periods;
        while (cell % *period != 0)
            period++;
        if (cells->gaps[cell - 1] != cells->gaps[*period - 1])
            return (sudoku_fault){.kind = SUDOKU_FAULT_SEPARATORS, .cell = cell};
    }
    return (sudoku_fault){0};
}

static void settle_fault(collector *cells, int wanted) {
    const grammar *g = cells->g;
    cell_list *list = cells->list;
    sudoku_fault *fault = &list->reading.fault;
    if (is_of_side(g, list, HEX_SIDE, wanted == g->side ? 1 : HEX_SIDE)) {
        *fault = count_fault(list->count, 0);
    } else if (fault->kind == SUDOKU_FAULT_PENCIL_MARKS) {
        /* One `12` is a missing separator, and `123` among `847` a packed run. */
        if (cells->pencilled < list->bad || (list->bad == 1 && fault->found / 10 == 1))
            fault->kind = fault->found > 0 ? SUDOKU_FAULT_LARGE_CELL : SUDOKU_FAULT_CROWDED_CELL;
    } else if (!fault->kind) {
        if (list->count != wanted)
            *fault = count_fault(list->count, 0);
        else if (list->words > 1)
            *fault = find_irregular_gap(cells);
        if (wanted == g->cells && !fault->kind) {
            *fault = sudoku_check_blanks(g, &list->reading.grid, list->blanks);
        } else if (wanted == g->cells && list->count >= most_of(wanted)) {
            const sudoku_fault uneven = find_uneven_row(cells);
            *fault = uneven.kind ? uneven : *fault;
        }
    }
}

/* ---- Readings ---- */

void sudoku_read_run(const grammar *g, span word, cell_list *list) {
    collector cells;
    begin_list(&cells, g, list);
    list->words = 1;
    add_run(&cells, word);
    settle_fault(&cells, g->cells);
}

static bool read_list(const grammar *g, span text, int wanted, unsigned options, cell_list *list) {
    collector cells;
    begin_list(&cells, g, list);
    const word_walk walk = {.rest = text, .options = options};
    for (word_walk counter = walk; next_word(&counter);)
        list->words++;
    if (list->words >= most_of(wanted))
        collect_words(&cells, walk, wanted);
    else
        collect_runs(&cells, walk);
    settle_fault(&cells, wanted);
    const uint8_t after_cell = cells.gaps[0], after_square = cells.gaps[g->width - 1];
    const int gap_kinds = BY_BAR + 1; /* doubled bars count as bars */
    list->separators = (uint8_t)((after_cell < BY_BAR ? after_cell : BY_BAR) * gap_kinds +
                                 (after_square < BY_BAR ? after_square : BY_BAR));
    /* Where tabs separate cells, an extra one is an extra cell and not padding. */
    return !list->reading.fault.kind && !((options & TABS_ARE_SPACES) && after_cell == BY_TAB);
}

/* Keeps a second way of taking the text only if it works, so that the first one's fault is told. */
static bool retry(const grammar *g, span text, int wanted, unsigned options, cell_list *list) {
    cell_list second;
    if (!read_list(g, text, wanted, options, &second))
        return false;
    *list = second;
    return true;
}

/* Takes off the bars at both ends of the text, if it has both. */
static bool take_frame(span *text) {
    span inside = *text;
    if (!take_if(&inside, '|') || !sudoku_take_last_if(&inside, '|'))
        return false;
    *text = inside;
    return true;
}

static void read_framed(const grammar *g, span text, span inside, int wanted, cell_list *list) {
    if (wanted == g->side && sudoku_read_framed_row(g, inside, list))
        return;
    span inner = inside;
    take_frame(&inner);
    const bool framed = read_list(g, inside, wanted, FRAMED, list) ||
                        retry(g, inner, wanted, FRAMED | BARS_ARE_DOUBLED | TABS_ARE_SPACES, list);
    /* Or the bars are no frame, and have an empty field outside each. */
    list->framed =
        framed || (list->blanks & ~(unsigned)BLANK_EMPTY) || !retry(g, text, wanted, 0, list);
}

/* Takes off the quotes or brackets around all of the text, and a comma or semicolon after them. */
static unsigned unwrap(const grammar *g, span *text) {
    span inside = *text;
    const uint32_t first = take(&inside);
    if (!(class_of(first) & (QUOTE | OPENER)))
        return 0;
    if (!sudoku_take_last_if(&inside, ','))
        sudoku_take_last_if(&inside, ';');
    const bool quoted = class_of(first) == QUOTE;
    if (!sudoku_take_last_if(&inside, quoted ? first : closer_of(first)) ||
        contains(inside, quoted ? QUOTE : OPENER) || (quoted && size_of(inside) < (size_t)g->side))
        return 0;
    *text = sudoku_trim(inside);
    return quoted ? 0 : BRACKETED;
}

/* Tabs before a frame or a bracket indent it. Elsewhere they may be empty fields. */
static span unindent(span text) {
    span rest = text;
    while (take_if(&rest, '\t'))
        take_while(&rest, SPACE);
    return peek(rest) == '|' || next_is(rest, OPENER) ? rest : text;
}

void sudoku_read_cells(const grammar *g, span text, int wanted, cell_list *list) {
    text = unindent(sudoku_trim(text));
    const unsigned options = unwrap(g, &text);
    span inside = text;
    if (take_frame(&inside))
        read_framed(g, text, inside, wanted, list);
    else if (!read_list(g, text, wanted, options, list) && memchr(text.at, '\t', size_of(text)))
        retry(g, text, wanted, options | TABS_ARE_SPACES, list);
}
