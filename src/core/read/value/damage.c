/* The thresholds of damage.h, and the tests that use them. */
#include "core/read/value/damage.h"

/* Those in cells are for 9x9, and grow with the grid. tests/sql/thresholds.sql has a value on each
 * side of each, and of those in the other files. */
enum {
    SHORTEST_ROW = 7,           /* numbers in titles, such as a year or a count, are shorter */
    LONGEST_ROW = 20,           /* two rows that lost their line break, and a little more */
    GRID_SLACK = 9,             /* a grid that lost or gained a row is still nearly one */
    MOST_STRAYS_IN_A_ROW = 3,   /* between delimiters, which show it to be a row */
    CELLS_PER_STRAY = 4,        /* with more strays than one in four, it is prose */
    CELLS_PER_SLIP = 8,         /* the same where ids, dates or words are made of cells */
    FIGURES_IN_A_TITLE = 4,     /* "Easy 2026" */
    WORDS_IN_A_BANNER = 3,      /* "--- 17 ---": a rule, a number and a rule */
    FIGURES_IN_A_BANNER = 2,    /* with more, it is as likely a row's three squares */
    FEWEST_FIGURES = 8,         /* in a line that is a damaged grid whatever else it holds */
    FEWEST_SPREAD_FIGURES = 12, /* in one with spaces for blanks, or over several lines */
    FIGURES_PER_SPACE = 4,      /* with fewer spaces than that, they part numbers */
    FEWEST_CLUES = 17,          /* no sound puzzle has fewer */
    LONGEST_ID = 15,            /* what a spreadsheet keeps of a number */
    FEWEST_HEX_LETTERS = 10,    /* a hash has 24 in 64, and a damaged grid a few */
    SMALLEST_SIDE = 4,          /* of any Sudoku */
    FEWEST_SHORT_ROWS = 3,      /* before short rows are taken for a pattern */
    WORDS_BEFORE_GIVING_UP = 3, /* an array may begin with a name or two */
    FEWEST_CELLS_PER_ROW = 6,   /* on average; a cell's candidates are fewer */
};

static int in_row(const grammar *g, int cells) {
    return cells * g->side / 9;
}

static int in_grid(const grammar *g, int cells) {
    return cells * g->cells / SUDOKU_CELLS;
}

int sudoku_shortest_row(const grammar *g) {
    return in_row(g, SHORTEST_ROW);
}

int sudoku_longest_row(const grammar *g) {
    return in_row(g, LONGEST_ROW);
}

static bool is_nearly_whole(const grammar *g, int64_t cells) {
    return cells >= g->cells - in_row(g, GRID_SLACK);
}

static bool is_far_too_long(const grammar *g, int64_t cells) {
    return cells > g->cells + in_row(g, GRID_SLACK);
}

static bool has_few_strays(int64_t cells, int64_t bad) {
    return bad * CELLS_PER_STRAY <= cells;
}

/* ---- Words and values ---- */

typedef struct {
    int64_t length, cells, digits, dots, spaces, numerals, hex_letters;
    int64_t letters; /* that are cells */
    uint32_t stray;  /* the one kind of stray character, 0 for none, or END for several */
} census;

static census take_census(const grammar *g, span text) {
    census count = {0};
    for (text = clipped(text, SUDOKU_MAX_GRID_BYTES); !is_empty(text);) {
        const uint32_t character = take(&text);
        const int digit = digit_of(g, character), width = character == ELLIPSIS ? 3 : 1;
        count.length += width;
        count.cells += digit != NO_CELL ? width : 0;
        count.digits += digit > 0;
        count.numerals += is_numeral(character);
        count.letters += digit > 0 && !is_numeral(character);
        count.dots += character == '.' || character == ELLIPSIS ? width : 0;
        count.spaces += (class_of(character) & (SPACE | DELIMITER)) != 0;
        count.hex_letters += (character | 0x20) >= 'a' && (character | 0x20) <= 'f';
        if (digit == NO_CELL && character != count.stray)
            count.stray = count.stray ? END : character;
    }
    return count;
}

/* The sizes of SHA-2 and SHA-3. Shorter hashes have too few numerals to matter. */
static bool is_hash(census count) {
    const int64_t bits = count.length * 4;
    return (bits == 224 || bits == 256 || bits == 384 || bits == 512) &&
           count.hex_letters >= FEWEST_HEX_LETTERS &&
           count.hex_letters + count.numerals == count.length;
}

/* 0.3333333333333333 or 1.000e+00; but not a grid with one blank, or one that pandas gave a
 * `.0`. */
static bool is_fraction(const grammar *g, span text, census count) {
    const int64_t others = count.length - count.numerals - count.dots;
    const bool has_exponent = others == 2 && sudoku_find_word(text, "e+");
    const size_t whole = sudoku_take_numerals(&text);
    return whole > 0 && whole < (size_t)most_of_a_grid(g) && count.dots == 1 &&
           (others == 0 || has_exponent) &&
           (count.length != g->cells || count.digits + 1 < count.length);
}

/* Half of a small grid is no longer than an id or a date, and those are made of much the same. */
static bool is_mostly_small_grid(const grammar *g, span text, census count) {
    const int64_t length = count.length - count.spaces, strays = length - count.cells;
    if (length < g->cells - g->side || is_hash(count) || is_fraction(g, text, count) ||
        sudoku_take_date(&text))
        return false;
    if (count.numerals == length && length <= LONGEST_ID)
        return strays == 0;
    const bool has_unknown_blank = count.stray != END && count.digits >= g->side;
    const bool is_larger_grid =
        count.numerals + count.dots == length && length >= most_of(SUDOKU_CELLS);
    return has_unknown_blank || is_larger_grid || strays * CELLS_PER_SLIP <= length;
}

static bool is_mostly_grid(const grammar *g, span text, census count) {
    if (g->side < 9)
        return is_mostly_small_grid(g, text, count);
    const int64_t strays = count.length - count.spaces - count.cells;
    const bool has_unknown_blank = count.length >= most_of_a_grid(g) &&
                                   count.digits >= in_grid(g, FEWEST_CLUES) && count.stray != END;
    return has_unknown_blank || (count.cells >= most_of_a_grid(g) && !is_hash(count) &&
                                 count.cells >= strays * (count.letters > 0 ? CELLS_PER_SLIP : 1));
}

bool sudoku_is_mostly_grid(const grammar *g, span text) {
    return size_of(text) >= (size_t)most_of_a_grid(g) &&
           is_mostly_grid(g, text, take_census(g, text));
}

bool sudoku_is_rule(const grammar *g, span word) {
    const census count = take_census(g, word);
    return count.digits + count.numerals == 0 && !is_nearly_whole(g, count.dots);
}

/* Less where that would be most of a grid, and more where it would be a row. */
static int longest_id(const grammar *g) {
    if (g->side > 9)
        return in_grid(g, LONGEST_ID);
    return most_of_a_grid(g) > LONGEST_ID ? LONGEST_ID : most_of_a_grid(g) - 1;
}

bool sudoku_is_huge_number(const grammar *g, span word) {
    const bool could_be_cells = digit_of(g, 'E') > 0 && !memchr(word.at, '+', size_of(word));
    return sudoku_exponent_of(word) >= (g->side > 9 ? LONGEST_ID : longest_id(g)) &&
           !could_be_cells;
}

/* ---- Lines ---- */

/* A spreadsheet pads a title with empty fields, to the width of a row or of a grid. */
static bool starts_with_word(span text, const cell_list *list) {
    take_while(&text, QUOTE);
    return list->reading.fault.cell == 1 && (class_of(take(&text)) & LETTER) &&
           next_is(text, LETTER | MARK) && list->words > 1 && list->figures <= FIGURES_IN_A_TITLE;
}

static bool is_banner(const grammar *g, const cell_list *row) {
    return row->words == WORDS_IN_A_BANNER && row->figures <= FIGURES_IN_A_BANNER &&
           row->count < g->side && (row->blanks & RULE_BLANKS);
}

bool sudoku_is_damaged_row(const grammar *g, span text, const cell_list *row) {
    if (is_of_side(g, row, HEX_SIDE, 1) && (row->words > 1 || row->blanks))
        return true;
    const int64_t most_bad =
        row->words >= sudoku_shortest_row(g) ? MOST_STRAYS_IN_A_ROW : MOST_TYPOS;
    return row->count >= sudoku_shortest_row(g) && row->count <= sudoku_longest_row(g) &&
           row->bad <= most_bad && !starts_with_word(text, row) && !sudoku_is_date(text) &&
           !is_banner(g, row) && !(row->count < g->side && sudoku_is_size(text));
}

bool sudoku_is_damaged_grid(const grammar *g, span text, const cell_list *list) {
    if (is_of_side(g, list, HEX_SIDE, HEX_SIDE) || is_of_side(g, list, 9, 1) ||
        is_of_side(g, list, 9, 9))
        return true;
    if (list->count >= most_of_a_grid(g) && list->reading.fault.kind == SUDOKU_FAULT_PENCIL_MARKS)
        return true;
    if (list->count <= sudoku_longest_row(g) || !has_few_strays(list->count, list->bad) ||
        starts_with_word(text, list))
        return false;
    /* With few figures, dashes or words make it a decorated title. */
    return list->figures >= in_grid(g, FEWEST_FIGURES) ||
           (list->bad <= MOST_TYPOS && list->figures > 0 &&
            (is_nearly_whole(g, list->count) || !(list->blanks & RULE_BLANKS)));
}

bool sudoku_is_faint_row(const grammar *g, span text, const cell_list *row) {
    return is_about_a_row(g, row->count) && row->bad <= MOST_TYPOS && !starts_with_word(text, row);
}

int64_t sudoku_ragged_length(const grammar *g, span text, const cell_list *list) {
    int64_t length = 0;
    for (; peek(text) == ' ' || digit_of(g, peek(text)) > 0; take(&text))
        length++;
    const bool has_spaces_for_blanks = length >= list->figures + list->figures / FIGURES_PER_SPACE;
    return is_empty(text) && list->figures >= in_grid(g, FEWEST_SPREAD_FIGURES) &&
                   !is_far_too_long(g, length) && has_spaces_for_blanks
               ? length
               : 0;
}

/* ---- Arrays ---- */

static bool is_list_of_coordinates(const array_census *count) {
    return count->rows >= FEWEST_SHORT_ROWS && count->widest_row == count->narrowest_row &&
           count->widest_row > 1 && count->widest_row <= WIDEST_COORDINATES;
}

bool sudoku_is_damaged_array(const grammar *g, const array_census *count) {
    const bool is_smaller_grid = count->rows >= FEWEST_SHORT_ROWS && !count->bad &&
                                 count->cells >= SMALLEST_SIDE * SMALLEST_SIDE;
    return (count->cells + count->rows >= most_of_a_grid(g) || is_smaller_grid) &&
           !is_list_of_coordinates(count);
}

/* Lists of candidates are short, and have no blanks. */
bool sudoku_is_pencilled_array(const grammar *g, const array_census *count) {
    return count->short_rows >= FEWEST_SHORT_ROWS && !count->blanks &&
           count->cells < count->rows * in_row(g, FEWEST_CELLS_PER_ROW);
}

bool sudoku_is_list_of_words(const array_census *count) {
    return count->bad >= WORDS_BEFORE_GIVING_UP &&
           has_few_strays(count->cells - 1, count->cells - count->bad);
}

/* ---- Several lines ---- */

bool sudoku_is_small_row(const grammar *g, const cell_list *row) {
    return row->count >= SMALLEST_SIDE && row->count < sudoku_shortest_row(g) && !row->bad;
}

/* A few titles above good rows are just titles, and so is prose with few figures. */
bool sudoku_is_unreadable_grid(const grammar *g, int64_t titles, int64_t figures, bool small) {
    if (small)
        return titles >= FEWEST_SHORT_ROWS;
    return titles >= most_of(g->side) && figures >= in_grid(g, FEWEST_SPREAD_FIGURES);
}
