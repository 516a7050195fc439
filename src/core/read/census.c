/* Counts what could be cells, in one pass and without a grammar. */
#include "core/read/census.h"

#include "core/read/rules/variant.h"
#include "core/read/value/lookalikes.h"

enum {
    LONGEST_ID = 15,       /* what a spreadsheet keeps of a number */
    CELLS_PER_LETTER = 8,  /* with more small letters, it is a word, a hash or a link */
    FEWEST_FIGURES = 3,    /* rules and masks have hardly any */
    MOST_TYPOS_IN_ALL = 2, /* figures too large for a small grid */
};

typedef struct {
    int64_t length, figures, small_letters, above_four, above_six, dots;
    bool has_dots;
} word_census;

static bool is_in_word(uint8_t byte) {
    return byte >= 128 || (sudoku_ascii_classes[byte] & (CELL | LETTER)) || byte == '+';
}

static word_census take_word(span *text) {
    word_census word = {0};
    for (uint32_t previous = 0; !is_empty(*text) && is_in_word(*text->at);) {
        const uint32_t character = take(text);
        const unsigned class = class_of(character);
        if (!(class & WORD))
            break; /* a bar or a space that is not ASCII */
        word.length += character == ELLIPSIS ? 3 : (class & (CELL | LETTER)) != 0;
        word.figures += (class & (DIGIT | LETTER)) != 0;
        word.small_letters += class == LETTER && character >= 'a';
        word.above_four +=
            (class & (DIGIT | LETTER)) && character > '4' && (character | 0x20) - 'a' >= 4;
        word.above_six +=
            (class & (DIGIT | LETTER)) && character > '6' && (character | 0x20) - 'a' >= 6;
        word.dots += character == '.';
        word.has_dots |= character == '.' && previous == '.';
        previous = character;
    }
    return word;
}

/* As in [...state.history]. */
static bool is_spread_name(span text, const word_census *word) {
    return word->above_six > 0 && word->length < MOST_OF_A_9X9 && take_string(&text, "...") &&
           next_is(text, LETTER) && !sudoku_find_word(text, "..");
}

/* Small letters are symbols only in a run that has blanks among them, or the length of a grid. */
static bool is_made_of_cells(span text, const word_census *word) {
    if (word->small_letters * CELLS_PER_LETTER <= word->length || word->length == 1)
        return true;
    if (is_spread_name(text, word))
        return false;
    const bool has_unknown_blank =
        __builtin_popcountll(sudoku_symbols_in(string_in(text)) >> 10) == 1 &&
        word->figures > word->small_letters;
    const bool has_blanks =
        word->has_dots && (4 * word->dots >= word->length || contains(text, DIGIT));
    return has_blanks || has_unknown_blank || word->length == SUDOKU_CELLS ||
           word->length == 12 * 12 || word->length == 16 * 16 || word->length == SUDOKU_MOST_CELLS;
}

/* As NumPy prints 10 to 25. */
static bool is_float_above_nine(span word) {
    return size_of(word) == 3 && (*word.at == '1' || *word.at == '2') && is_numeral(word.at[1]) &&
           word.at[2] == '.';
}

/* A number, a word for a blank and a rule are not their characters. */
static void add_word(cell_census *count, span text, const word_census *word) {
    const bool is_null = word->small_letters > 0 && sudoku_is_null_word(text);
    const bool is_one = is_null || word->length <= 2 ||
                        (word->dots == 1 && word->length <= 4 && text.end[-1] == '0') ||
                        is_float_above_nine(text);
    const bool is_rule = word->figures == 0 && !is_one && *text.at != '.' && *text.at != '0' &&
                         word->length != 3 && word->length != 9;
    const bool is_two_numerals =
        is_one && word->length >= 2 && class_of(*text.at) == DIGIT && is_numeral(text.at[1]);
    count->words++;
    count->cells += is_one ? word->length > 0 : is_rule ? 0 : word->length;
    if (is_null)
        return;
    count->figures += is_one ? word->figures > 0 : word->figures;
    count->above_four += is_two_numerals ? 1 : word->above_four;
    count->above_six += is_two_numerals ? 1 : word->above_six;
    count->has_dots |= word->has_dots;
}

/* Where a space is a blank, the text is as long as its grid. */
static void allow_for_spaces(span text, cell_census *count) {
    if (size_of(text) < SUDOKU_CELLS - 9 || size_of(text) > SUDOKU_CELLS + 1 || count->figures < 17)
        return;
    if (!contains(text, ~(unsigned)(DIGIT | SPACE)) && count->words < count->figures)
        count->cells = (int64_t)size_of(text);
}

/* After its first quote. */
static bool take_empty_string(span *text, uint8_t quote) {
    const char empty[] = {(char)quote, 0}, spaced[] = {' ', (char)quote, 0};
    return take_string(text, empty) || take_string(text, spaced);
}

cell_census sudoku_count_cells(span text) {
    text = clipped(text, SUDOKU_MAX_VALUE_BYTES);
    cell_census best = {0}, stretch = {.is_whole = true};
    uint8_t before = 0; /* the latest delimiter, if no word has come since */
    for (span rest = text; !is_empty(rest);) {
        if (!is_in_word(*rest.at)) {
            const uint8_t byte = *rest.at++;
            stretch.cells +=
                byte == before ||
                (class_of(byte) == QUOTE && take_empty_string(&rest, byte)); /* an empty field */
            before = byte == ',' || byte == ';' || byte == '\t' ? byte : byte == ' ' ? before : 0;
            continue;
        }
        const span start = rest;
        const word_census word = take_word(&rest);
        const span its = up_to(start, rest.at);
        before = 0;
        if (is_made_of_cells(its, &word) || sudoku_is_null_word(its)) {
            add_word(&stretch, its, &word);
        } else {
            best = stretch.cells > best.cells ? stretch : best;
            best.is_whole = false;
            stretch = (cell_census){0};
        }
    }
    best = stretch.cells > best.cells || stretch.is_whole ? stretch : best;
    allow_for_spaces(text, &best);
    return best;
}

static bool is_near(const cell_census *count, int side) {
    return count->cells >= side * side - (side + 1) / 3 &&
           count->cells <= side * side + (side + 1) / 3;
}

int sudoku_likeliest_side(const cell_census *count) {
    if (is_near(count, 4) && count->above_four <= MOST_TYPOS_IN_ALL)
        return 4;
    if (is_near(count, 6) && count->above_six <= MOST_TYPOS_IN_ALL)
        return 6;
    for (int side = 10; side <= SUDOKU_MOST_SIDE; side++) {
        if (is_near(count, side) && sudoku_usual_height(side) > 1 &&
            count->cells != 2 * SUDOKU_CELLS)
            return side;
    }
    return 9;
}

sudoku_resemblance sudoku_resemblance_of(const cell_census *count) {
    const bool is_empty_grid =
        count->figures == 0 && count->is_whole && count->cells == SUDOKU_CELLS;
    if (count->figures < FEWEST_FIGURES && !count->has_dots && !is_empty_grid)
        return SUDOKU_UNLIKE_A_GRID;
    if (count->cells >= MOST_OF_A_9X9 || sudoku_likeliest_side(count) < 9)
        return SUDOKU_LIKE_A_GRID;
    return count->is_whole && count->cells > LONGEST_ID ? SUDOKU_LIKE_PART_OF_ONE
                                                        : SUDOKU_UNLIKE_A_GRID;
}

sudoku_resemblance sudoku_resemble(sudoku_string value) {
    span text = span_in(value);
    if (value.size == SUDOKU_CELLS && is_packed(text.at) &&
        count_above(text.at, '0') >= FEWEST_FIGURES)
        return SUDOKU_LIKE_A_GRID;
    if (sudoku_has_label(value.bytes, value.size) || sudoku_has_own_rules(value) ||
        sudoku_exponent_of(text) >= MOST_OF_A_9X9)
        return SUDOKU_LIKE_A_GRID;
    span date = text;
    if (value.size < FEWEST_CELLS || sudoku_take_date(&date))
        return SUDOKU_UNLIKE_A_GRID;
    const cell_census count = sudoku_count_cells(text);
    return sudoku_resemblance_of(&count);
}

static bool is_small_letter(char byte) {
    return byte >= 'a' && byte <= 'z';
}

/* Two small letters, a space and another word: no array or row of cells has many of those. */
bool sudoku_is_prose(sudoku_string value) {
    enum { FEWEST_WORDS = 3 };
    int words = 0;
    for (size_t at = 2 + (size_t)(skip_packed(span_in(value)) - span_in(value).at);
         at + 1 < value.size && words < FEWEST_WORDS; at++) {
        const char *here = value.bytes + at;
        if (*here != ' ' || !is_small_letter(here[-1]) || !is_small_letter(here[-2]) ||
            !is_small_letter(here[1]))
            continue;
        span rest = clipped(span_of(here + 1, value.size - at - 1), LONGEST_ID + 1);
        const span word = take_while(&rest, WORD);
        words +=
            size_of(word) <= LONGEST_ID && !contains(word, DIGIT) && !sudoku_is_null_word(word);
    }
    return words == FEWEST_WORDS;
}

uint64_t sudoku_symbols_in(sudoku_string value) {
    uint64_t symbols = 0;
    for (const char *at = value.bytes; at < value.bytes + value.size; at++) {
        if (is_numeral((uint8_t)*at))
            symbols |= 1ULL << (*at - '0');
        else if (is_ascii_letter((uint8_t)*at))
            symbols |= 1ULL << ((*at | 0x20) - 'a' + 10);
    }
    return symbols;
}
