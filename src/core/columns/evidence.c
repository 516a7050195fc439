/* What one value says about its column: it is a grid, was one, or is an id, a list or prose. */
#include "core/columns/survey.h"

#include "core/read/census.h"
#include "core/read/value/lookalikes.h"

enum {
    FEWEST_DIGITS = 3, /* different ones: a mask of the clues has one, and one of states two */
    MOST_BAD_UNITS_9X9 = 18, /* a map of regions or of colours has all 27 */
    MOST_STRAY_LETTERS = 3,  /* different ones; a hash has six, and words more */
    LONGEST_FLAG = sizeof "false" - 1,
};

bool sudoku_is_empty(const sudoku_value *value) {
    for (size_t at = 0; value->type == SUDOKU_HOLDS_TEXT && at < value->text.size; at++) {
        const char byte = value->text.bytes[at];
        if (byte != ' ' && (byte < '\t' || byte > '\r'))
            return false;
    }
    return value->type == SUDOKU_HOLDS_TEXT || value->type == SUDOKU_HOLDS_NULL;
}

/* ---- Grids ---- */

static bool is_index_of_units(const sudoku_grid *grid) {
    unsigned kinds = (1U << SUDOKU_USUAL_KINDS) - 1;
    for (int cell = 0; cell < cells_in(grid->shape); cell++) {
        EACH_BIT(kind, kinds) {
            const int first =
                cell_in(grid->shape, unit_around(grid->shape, (unit_kind)kind, cell), 0);
            kinds &= grid->cells[cell] == grid->cells[first] ? ~0U : ~(1U << kind);
        }
    }
    return kinds != 0 && has_many_digits(grid);
}

static evidence weigh_grid(const witness *w) {
    const sudoku_grid *grid = &w->reading.grid;
    const int side = grid->shape.side;
    const int bad_units =
        has_units(sudoku_find_bad_units(grid)) ? sudoku_fewest_bad_units(grid) : 0;
    if (bad_units >= side && is_index_of_units(grid))
        return UNIT_INDEX;
    if (w->format.is_own || side > 9)
        return WHOLE_GRID;
    const int clues = sudoku_count_clues(grid);
    if (side == 9 && clues > 0 && clues < side) /* too few for a mask */
        return DAMAGED_GRID;
    if (side == 9 ? __builtin_popcount(sudoku_digits_in(grid)) < FEWEST_DIGITS : clues < side)
        return FAINT_GRID;
    return bad_units <= (side == 9 ? MOST_BAD_UNITS_9X9 : 0) ? WHOLE_GRID : GARBLED_GRID;
}

/* ---- Rules ---- */

static bool is_map_of_units(sudoku_string text, int side) {
    sudoku_grid ids = {.shape = shape_with(side, sudoku_usual_height(side))};
    return sudoku_number_map(text, &ids) && is_index_of_units(&ids);
}

evidence sudoku_weigh_as_rules(sudoku_string text, int *side) {
    bool has_regions = false;
    if (text.size < FEWEST_CELLS || text.size > SUDOKU_MAX_GRID_BYTES)
        return OTHER_TEXT;
    if (sudoku_is_cage_list(text))
        return (*side = sudoku_side_of_cages(text)) ? CAGE_LIST : OTHER_TEXT;
    if (!(*side = sudoku_resemble_map(text, &has_regions)))
        return OTHER_TEXT;
    return !has_regions ? CAGE_MAP : is_map_of_units(text, *side) ? UNIT_INDEX : REGION_MAP;
}

/* ---- What is no grid ---- */

/* Bytes from 0 to 9 in place of characters. */
static bool is_raw_grid(sudoku_string text) {
    for (size_t at = 0; at < text.size && text.size == SUDOKU_CELLS; at++) {
        if ((uint8_t)text.bytes[at] > 9)
            return false;
    }
    return text.size == SUDOKU_CELLS;
}

/* Whether, from one of its ends, the text goes on for three rows of a 9x9 with no digit twice.
 * Lists of other numbers seldom do. */
static bool has_sound_rows(sudoku_string text, bool is_backward) {
    uint32_t seen = 0;
    int cells = 0, bad_rows = 0;
    bool repeats = false;
    for (size_t i = 0; i < text.size && cells < 4 * 9; i++) {
        const char byte = text.bytes[is_backward ? text.size - 1 - i : i];
        if (byte <= ' ' || strchr(",;/|[]{}()\"'", byte))
            continue;
        const uint32_t digit = byte >= '1' && byte <= '9' ? 1U << (byte - '0') : 0;
        repeats |= (seen & digit) != 0;
        seen |= digit;
        if (++cells % 9 == 0) {
            bad_rows += repeats;
            seen = repeats = false;
        }
    }
    return bad_rows <= 1;
}

/* A cell too many or too few. Sixteen fractions have eighty characters too, but not a grid's number
 * of words. */
static bool has_one_slip(sudoku_string text, const sudoku_reading *reading) {
    const sudoku_fault *fault = &reading->fault;
    const int side = reading->grid.shape.side;
    const int64_t slip = fault->found - (fault->row ? side : side * side);
    if (fault->kind != SUDOKU_FAULT_CELL_COUNT || (slip != 1 && slip != -1) ||
        (int)text.size < side * side - 1)
        return false;
    const cell_census count = sudoku_count_cells(span_in(text));
    if (side < 9) /* ids and lists have such lengths, but seldom such rows */
        return fault->row && count.figures >= side && count.figures < count.cells &&
               count.above_six == 0 &&
               __builtin_popcountll(sudoku_symbols_in(text) >> 1) >= FEWEST_DIGITS;
    if (side > 9 && count.cells > 2 * count.words && !contains(span_in(text), LETTER))
        return false; /* its rows have no way to write 10 */
    if (side == 9 && fault->row && !has_sound_rows(text, false) && !has_sound_rows(text, true))
        return false;
    return fault->row
               ? count.cells < 2 * side * side
               : count.words == 1 || count.words % side == 0 || count.words > side * side / 2;
}

/* A list of ids, say. */
static bool has_other_rows(const sudoku_fault *fault) {
    return fault->kind == SUDOKU_FAULT_CELL_COUNT && fault->row == 1 &&
           (fault->found < 7 || fault->found > 11);
}

static bool is_list_of_dates(span text) {
    return !is_empty(take_while(&text, OPENER | QUOTE | SPACE | BREAK | DELIMITER)) &&
           sudoku_take_date(&text);
}

/* An app's notes have a number or a list for each cell. */
static bool may_be_notes(const sudoku_fault *fault) {
    return fault->kind == SUDOKU_FAULT_PENCIL_MARKS || fault->kind == SUDOKU_FAULT_LARGE_CELL ||
           fault->kind == SUDOKU_FAULT_CROWDED_CELL;
}

/* A grid in some code has no word between spaces. */
static bool has_words(sudoku_string text) {
    for (span rest = span_in(text); !is_empty(rest); take(&rest)) {
        if (!is_empty(take_while(&rest, SPACE)) && size_of(take_while(&rest, LETTER)) > 2 &&
            next_is(rest, SPACE))
            return true;
    }
    return false;
}

static evidence weigh_damage(sudoku_string text, const sudoku_reading *reading) {
    const sudoku_fault *fault = &reading->fault;
    const sudoku_resemblance looks = sudoku_resemble(text);
    if (fault->kind == SUDOKU_FAULT_NODE_PER_CELL)
        return NODE_PER_CELL;
    if (is_list_of_dates(span_in(text)))
        return A_FACT;
    if (is_raw_grid(text) || has_one_slip(text, reading) ||
        sudoku_has_label(text.bytes, text.size) ||
        sudoku_exponent_of(sudoku_trim_white(span_in(text))) >= MOST_OF_A_9X9)
        return DAMAGED_GRID;
    if (looks == SUDOKU_LIKE_A_GRID && reading->grid.shape.side == 9 && !may_be_notes(fault) &&
        !has_other_rows(fault) && fault->kind != SUDOKU_FAULT_NO_GRID &&
        __builtin_popcountll(sudoku_symbols_in(text) >> 10) <= MOST_STRAY_LETTERS &&
        (has_sound_rows(text, false) || has_sound_rows(text, true)))
        return DAMAGED_GRID;
    const cell_census count = sudoku_count_cells(span_in(text));
    if (looks != SUDOKU_UNLIKE_A_GRID && fault->kind != SUDOKU_FAULT_NO_GRID && count.is_whole &&
        count.has_dots && count.cells < SUDOKU_CELLS && count.figures > FEWEST_DIGITS)
        return DAMAGED_GRID;
    if (fault->kind == SUDOKU_FAULT_FILE_NAME ||
        (fault->kind == SUDOKU_FAULT_NUMBER && contains(span_in(text), DELIMITER)) ||
        sudoku_find_word(span_in(text), "://"))
        return A_FACT;
    const bool is_code = text.size >= MOST_OF_A_9X9 && !has_words(text);
    return looks != SUDOKU_UNLIKE_A_GRID || may_be_notes(fault) || is_code ? PART_OF_A_GRID
                                                                           : OTHER_TEXT;
}

/* What SQLite or a spreadsheet makes of a grid's digits. Its first ones are still those of rows,
 * with no digit twice and none too large, as those of an id or a measurement seldom are. */
static evidence weigh_number(double number) {
    enum { MOST_NUMERALS = SUDOKU_MOST_CELLS / 2, SURE_NUMERALS = 13, LONGEST_ID = 19 };
    const double past_sure = 1e13;
    int numerals = SURE_NUMERALS;
    for (; number >= past_sure && numerals <= MOST_NUMERALS; numerals++)
        number /= 10;
    const evidence if_unsound = numerals > LONGEST_ID ? PART_OF_A_GRID : A_FACT;
    if (number < past_sure / 100 || numerals > SUDOKU_CELLS)
        return if_unsound;
    const int side = numerals <= 4 * 4 ? 4 : numerals <= 6 * 6 ? 6 : 9;
    uint32_t seen = 0, all = 0;
    int place = numerals - SURE_NUMERALS; /* from the grid's end */
    for (int64_t rest = (int64_t)(number + 0.001); rest > 0; rest /= 10) {
        const uint32_t digit = 1U << rest % 10 & ~1U;
        seen = place++ % side == 0 ? 0 : seen;
        if ((seen & digit) || rest % 10 > side)
            return if_unsound;
        seen |= digit;
        all |= digit;
    }
    return side == 9 || __builtin_popcount(all) >= FEWEST_DIGITS ? DAMAGED_GRID : if_unsound;
}

static evidence weigh_short_text(sudoku_string text) {
    const span its = sudoku_trim_white(span_in(text));
    if (sudoku_resemble(text) == SUDOKU_LIKE_A_GRID)
        return DAMAGED_GRID; /* as 4.3E+78 is */
    const bool is_number = !contains(its, ~(unsigned)CELL) && size_of(its) < 8;
    return is_number || (size_of(its) <= LONGEST_FLAG && !next_is(its, OPENER)) ? A_FACT
                                                                                : OTHER_TEXT;
}

static bool is_binary(sudoku_string text) {
    enum { SIGNATURE = 16 }; /* pictures and archives have a zero byte by then */
    return text.size > SIGNATURE && memchr(text.bytes, 0, SIGNATURE) && !is_raw_grid(text);
}

/* Such an id may read as a small grid, but as one whose upper half is empty. */
static bool is_padded_number(sudoku_string text) {
    size_t zeros = 0;
    while (zeros < text.size && text.bytes[zeros] == '0')
        zeros++;
    return text.size < SUDOKU_CELLS / 2 && 2 * zeros >= text.size;
}

static bool is_titled(sudoku_string text) {
    span rest = span_in(text);
    const size_t letters = size_of(take_while(&rest, LETTER));
    return letters > 1 &&
           (next_is(rest, SPACE | BREAK) ||
            (take_if(&rest, ':') && next_is(rest, SPACE | BREAK))) &&
           !sudoku_count_cells(span_in(text)).is_whole;
}

/* The words in an array are its comments and types. */
static bool is_bracketed(sudoku_string text) {
    return next_is(span_in(text), OPENER) && class_of((uint8_t)text.bytes[text.size - 1]) == CLOSER;
}

/* ---- Values ---- */

/* What is a grid only at another size than the user has named is a damaged one. */
static bool weigh_text(sudoku_string text, const sudoku_settings *settings, witness *out) {
    sudoku_lender *lend = settings->solver.lend;
    sudoku_label *label = &out->format.label;
    out->format.is_own = sudoku_find_label(text.bytes, text.size, label);
    const bool is_forced = settings->label && !out->format.is_own;
    if (is_forced) {
        *label = *settings->label;
        if (!sudoku_read_as(label, text.bytes, text.size, lend, &out->reading))
            return false;
    }
    const bool needs_trial = !is_forced || out->reading.fault.kind;
    if (needs_trial && !sudoku_detect(text, lend, label, &out->reading))
        return false;
    const bool has_grid = !out->reading.fault.kind;
    out->kind = has_grid ? weigh_grid(out) : weigh_damage(text, &out->reading);
    out->is_read = has_grid && out->kind >= FAINT_GRID && !(is_forced && needs_trial);
    out->kind = out->kind == WHOLE_GRID && !out->is_read ? DAMAGED_GRID : out->kind;
    return true;
}

/* Of text that is too long to be read, or is none. */
static evidence weigh_bulk(sudoku_string text) {
    const bool may_hold_grids = text.size % SUDOKU_CELLS == 0 ||
                                (!is_binary(text) && sudoku_resemble(text) == SUDOKU_LIKE_A_GRID);
    return may_hold_grids ? PART_OF_A_GRID : OTHER_TEXT;
}

/* What reads as a grid may yet be a quotation, an id, or have a title. */
static void reconsider(sudoku_string text, bool is_prose, bool is_forced, witness *out) {
    const bool has_a_grid = out->is_read || out->kind >= DAMAGED_GRID ||
                            out->reading.fault.kind == SUDOKU_FAULT_TWO_GRIDS;
    if (is_prose && !(is_bracketed(text) && out->kind >= FAINT_GRID))
        out->kind = has_a_grid ? QUOTED_GRID : PROSE;
    else if (is_padded_number(text) && !(is_forced && out->is_read))
        *out = (witness){.kind = A_FACT, .format = out->format, .reading = out->reading};
    else if (out->kind == WHOLE_GRID && is_titled(text) && !is_filled(&out->reading.grid))
        out->kind = TITLED_GRID;
}

/* Pencil marks beside a puzzle are a player's notes, and so count for as little as a quotation. */
static void weigh_own_rules(sudoku_string text, witness *out) {
    out->kind = memchr(text.bytes, ':', text.size) ? WHOLE_GRID : QUOTED_GRID;
    out->is_read = out->format.is_own = true;
    out->reading = (sudoku_reading){.grid.shape = SUDOKU_CLASSIC};
}

/* An index in numerals may as well be a damaged grid, and is weighed as one. */
static bool is_rules(sudoku_string text, witness *out) {
    out->kind = sudoku_weigh_as_rules(text, &(int){0});
    return out->kind == UNIT_INDEX ? contains(span_in(text), LETTER) : out->kind != OTHER_TEXT;
}

bool sudoku_weigh_value(const sudoku_value *value, const sudoku_settings *settings, witness *out) {
    const sudoku_string text = value->text;
    out->is_read = false;
    out->format = (sudoku_format){SUDOKU_PLAIN, .usual_size = text.size};
    const bool has_letters = settings->label && settings->label->shape.side > 9;
    const bool is_prose = value->type == SUDOKU_HOLDS_TEXT && !has_letters && sudoku_is_prose(text);
    if (value->type != SUDOKU_HOLDS_TEXT)
        out->kind =
            value->type == SUDOKU_HOLDS_NUMBER ? weigh_number(value->number) : NODE_PER_CELL;
    else if (sudoku_has_own_rules(text))
        weigh_own_rules(text, out);
    else if (is_prose && (text.size > SUDOKU_MAX_GRID_BYTES ||
                          (!is_bracketed(text) && sudoku_resemble(text) != SUDOKU_LIKE_A_GRID)))
        out->kind = PROSE;
    else if (text.size < FEWEST_CELLS)
        out->kind = weigh_short_text(text);
    else if (is_binary(text) || text.size > SUDOKU_MAX_GRID_BYTES)
        out->kind = weigh_bulk(text);
    else if (!sudoku_has_label(text.bytes, text.size) && is_rules(text, out))
        return true;
    else if (weigh_text(text, settings, out))
        reconsider(text, is_prose, settings->label != NULL, out);
    else
        return false;
    return true;
}
