/* Splits a stretch of a line into words, and the words into cells.
 *
 * With many words, each is one cell (`5`, `"5"`, `5.0`, `null`, or nothing). With few, each is a
 * packed run. Either way the separators must fall regularly: the same one after every cell, after
 * every third, and after every ninth. That is what catches a cell that slid into the next row. */
#include "core/read/cells.h"

/* Ways to take the same text. */
enum { BRACKETED = 1, TABS_ARE_SPACES = 2, FRAMED = 4, BARS_ARE_DOUBLED = 8 };

typedef enum { JOINED, BY_SPACE, BY_TAB, BY_COMMA, BY_SEMICOLON, BY_SLASH, BY_BAR, BY_BARS } gap;

/* ---- Words ---- */

typedef struct {
    span rest;
    unsigned options;
    bool done;
    span word;
    gap after; /* JOINED after the last word */
} splitter;

static gap skip_padding(splitter *split) {
    gap padding = is_empty(take_while(&split->rest, SPACE)) ? JOINED : BY_SPACE;
    while ((split->options & TABS_ARE_SPACES) && take_if(&split->rest, '\t')) {
        take_while(&split->rest, SPACE);
        padding = BY_TAB;
    }
    return padding;
}

static gap take_gap(splitter *split) {
    const gap padding = skip_padding(split);
    if (!next_is(split->rest, DELIMITER))
        return is_empty(split->rest) ? JOINED : padding;
    switch (take(&split->rest)) {
    case '\t': return BY_TAB;
    case ',': return BY_COMMA;
    case ';': return BY_SEMICOLON;
    case '/': return BY_SLASH;
    default:
        return (split->options & BARS_ARE_DOUBLED) && take_if(&split->rest, '|') ? BY_BARS : BY_BAR;
    }
}

static bool next_word(splitter *split) {
    if (split->done)
        return false;
    skip_padding(split);
    span rest = split->rest, inside;
    if (next_is(rest, QUOTE) && sudoku_take_quoted(&rest, 128, &inside) &&
        next_is(rest, SPACE | DELIMITER | BREAK) && !sudoku_contains(inside, DELIMITER)) {
        split->word = sudoku_trim(inside);
        split->rest = rest;
    } else {
        split->word = take_while(&split->rest, ~(unsigned)(SPACE | DELIMITER));
    }
    split->after = take_gap(split);
    split->done = split->after == JOINED;
    return true;
}

/* ---- Cells ---- */

enum { GAPS_KEPT = 100 }; /* enough to find the uneven row among 81 cells and a few more */

typedef struct {
    cell_list *list;
    uint8_t gaps[GAPS_KEPT]; /* after each cell */
    int64_t pencilled;
} collector;

static void add_cell(cell_list *list, int digit) {
    if (list->count < SUDOKU_CELLS)
        list->reading.grid.cells[list->count] = (uint8_t)digit;
    list->count++;
    list->has_digit |= digit > 0;
}

static void add_bad_cell(cell_list *list, sudoku_fault fault) {
    const bool is_letter = fault.kind == SUDOKU_FAULT_STRAY;
    const int64_t value = is_letter ? (fault.found | 0x20) - 'a' + 10 : fault.found;
    list->large_digits += value >= 10 && value <= 16;
    add_cell(list, 0);
    fault.cell = list->count;
    if (list->bad++ == 0)
        list->reading.fault = fault;
}

static void add_run(cell_list *list, span word) {
    while (!is_empty(word)) {
        const span here = word;
        const uint32_t character = take(&word);
        list->numerals += is_numeral(character);
        if (class_of(character) == DIGIT) {
            add_cell(list, (int)(character - '0'));
        } else if (class_of(character) == MARK) {
            list->blanks |= sudoku_blank_of(character);
            for (int i = character == ELLIPSIS ? 3 : 1; i > 0; i--)
                add_cell(list, 0);
        } else {
            add_bad_cell(list, (sudoku_fault){.kind = SUDOKU_FAULT_STRAY,
                                              .found = sudoku_decode(here).character});
        }
    }
}

static void add_word(collector *cells, span word, bool bracketed) {
    cell_list *list = cells->list;
    const int digit = sudoku_read_word(word, bracketed, &list->blanks);
    list->numerals += is_numeral(peek(word));
    if (digit != NO_CELL) {
        add_cell(list, digit);
        return;
    }
    const sudoku_fault fault = sudoku_blame_word(word);
    cells->pencilled += fault.kind == SUDOKU_FAULT_PENCIL_MARKS;
    add_bad_cell(list, fault);
}

static void set_gap(collector *cells, gap after) {
    if (cells->list->count > 0 && cells->list->count <= GAPS_KEPT)
        cells->gaps[cells->list->count - 1] = (uint8_t)after;
}

/* Whether the delimiter that ends the text has no cell after it. */
static bool drops_last_delimiter(collector *cells, int wanted, unsigned options) {
    cell_list *list = cells->list;
    const bool ends_rows = list->count <= GAPS_KEPT && cells->gaps[list->count - 1] != *cells->gaps;
    if (ends_rows || (options & BRACKETED) || (list->blanks & ~(unsigned)BLANK_EMPTY))
        return true;
    /* Among empty fields a line cannot tell this from a cell too many; a row can ask the others. */
    list->spare_delimiter = list->count == wanted && (wanted == 9 || !list->blanks);
    return list->spare_delimiter;
}

static void collect_words(collector *cells, splitter split, int wanted) {
    while (next_word(&split)) {
        const bool after_last_delimiter =
            split.done && split.word.at == split.rest.end && !(split.options & FRAMED);
        if (after_last_delimiter && drops_last_delimiter(cells, wanted, split.options))
            break;
        cells->list->open_end = after_last_delimiter;
        add_word(cells, split.word, split.options & BRACKETED);
        set_gap(cells, split.after);
    }
}

/* Empty fields around the runs are padding. Between them, or in a frame, each is a blank. */
static void collect_runs(collector *cells, splitter split) {
    const bool framed = split.options & FRAMED;
    for (int64_t empty = 0; next_word(&split);) {
        empty += is_empty(split.word) && (framed || cells->list->count > 0);
        if (is_empty(split.word) && !framed)
            continue;
        for (; empty > 0; empty--)
            add_cell(cells->list, 0);
        add_run(cells->list, split.word);
        set_gap(cells, split.after);
    }
}

/* ---- Faults ---- */

/* If some separator cuts the cells into nine rows, finds the first of the wrong length. */
static sudoku_fault find_uneven_row(const collector *cells) {
    const int64_t count = cells->list->count;
    for (int separator = BY_SPACE; separator <= BY_BARS && count <= GAPS_KEPT; separator++) {
        sudoku_fault first = {0};
        int64_t rows = 0;
        for (int64_t start = 0, end = 1; end <= count; end++) {
            if (end < count && cells->gaps[end - 1] != separator)
                continue;
            rows++;
            if (end - start != 9 && !first.kind)
                first = count_fault(end - start, rows);
            start = end;
        }
        if (rows == 9 && first.kind)
            return first;
    }
    return (sudoku_fault){0};
}

static sudoku_fault find_irregular_gap(const collector *cells) {
    for (int cell = 1; cell < cells->list->count; cell++) {
        int first_alike = 1;
        while (first_alike < 27 && cell % (first_alike * 3) == 0)
            first_alike *= 3;
        if (cells->gaps[cell - 1] != cells->gaps[first_alike - 1])
            return (sudoku_fault){.kind = SUDOKU_FAULT_SEPARATORS, .cell = cell};
    }
    return (sudoku_fault){0};
}

static void settle_fault(collector *cells, int wanted) {
    cell_list *list = cells->list;
    sudoku_fault *fault = &list->reading.fault;
    if (list->count == (wanted == 9 ? 16 : 256) && list->bad == list->large_digits) {
        *fault = count_fault(list->count, 0);
    } else if (fault->kind == SUDOKU_FAULT_PENCIL_MARKS) {
        /* One `12` is a missing separator, and `123` among `847` a packed run. */
        if (cells->pencilled < list->bad || (list->bad == 1 && fault->found / 10 == 1))
            fault->kind = fault->found > 0 ? SUDOKU_FAULT_LARGE_CELL : SUDOKU_FAULT_CROWDED_CELL;
    } else if (!fault->kind) {
        *fault = list->count == wanted ? find_irregular_gap(cells) : count_fault(list->count, 0);
        if (fault->kind && wanted == SUDOKU_CELLS && list->count >= MOST_OF_A_GRID) {
            const sudoku_fault uneven = find_uneven_row(cells);
            *fault = uneven.kind ? uneven : *fault;
        }
    }
}

/* ---- Readings ---- */

void sudoku_read_run(span word, cell_list *list) {
    *list = (cell_list){.words = 1};
    add_run(list, word);
    settle_fault(&(collector){.list = list}, SUDOKU_CELLS);
}

static bool read_list(span text, int wanted, unsigned options, cell_list *list) {
    *list = (cell_list){0};
    const splitter split = {.rest = text, .options = options};
    for (splitter counter = split; next_word(&counter);)
        list->words++;
    collector cells = {.list = list};
    if (list->words > wanted / 2)
        collect_words(&cells, split, wanted);
    else
        collect_runs(&cells, split);
    settle_fault(&cells, wanted);
    const int gap_kinds = BY_BAR + 1; /* doubled bars count as bars */
    list->shape = (uint8_t)((cells.gaps[0] < BY_BAR ? cells.gaps[0] : BY_BAR) * gap_kinds +
                            (cells.gaps[2] < BY_BAR ? cells.gaps[2] : BY_BAR));
    /* Where tabs separate cells, an extra one is an extra cell and not padding. */
    return !list->reading.fault.kind && !((options & TABS_ARE_SPACES) && *cells.gaps == BY_TAB);
}

/* Keeps a second way of taking the text only if it works, so that the first one's fault is told. */
static bool retry(span text, int wanted, unsigned options, cell_list *list) {
    cell_list attempt;
    if (!read_list(text, wanted, options, &attempt))
        return false;
    *list = attempt;
    return true;
}

bool sudoku_take_frame(span *text) {
    span inside = *text;
    if (!take_if(&inside, '|') || !sudoku_take_last_if(&inside, '|'))
        return false;
    *text = inside;
    return true;
}

static void read_framed(span text, span inside, int wanted, cell_list *list) {
    if (wanted == 9 && sudoku_read_framed_row(inside, list))
        return;
    span inner = inside;
    sudoku_take_frame(&inner);
    const bool framed = read_list(inside, wanted, FRAMED, list) ||
                        retry(inner, wanted, FRAMED | BARS_ARE_DOUBLED | TABS_ARE_SPACES, list);
    /* Or the bars are no frame, and have an empty field outside each. */
    list->framed =
        framed || (list->blanks & ~(unsigned)BLANK_EMPTY) || !retry(text, wanted, 0, list);
}

/* Takes off the quotes or brackets around all of the text, and a comma or semicolon after them. */
static unsigned unwrap(span *text) {
    span inside = *text;
    const uint32_t first = take(&inside);
    if (!(class_of(first) & (QUOTE | OPENER)))
        return 0;
    if (!sudoku_take_last_if(&inside, ','))
        sudoku_take_last_if(&inside, ';');
    const bool quoted = class_of(first) == QUOTE;
    if (!sudoku_take_last_if(&inside, quoted ? first : closer_of(first)) ||
        sudoku_contains(inside, quoted ? QUOTE : OPENER) || (quoted && size_of(inside) < 9))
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

void sudoku_read_cells(span text, int wanted, cell_list *list) {
    text = unindent(sudoku_trim(text));
    const unsigned options = unwrap(&text);
    span inside = text;
    if (sudoku_take_frame(&inside))
        read_framed(text, inside, wanted, list);
    else if (!read_list(text, wanted, options, list))
        retry(text, wanted, options | TABS_ARE_SPACES, list);
}
