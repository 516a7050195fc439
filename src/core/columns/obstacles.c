/* Puzzles that we cannot judge: those with a row or a node for each cell, and those with rules that
 * we cannot read. To pass over them would be to call them clean. */
#include "core/columns/survey.h"

#include "core/read/characters.h"

static bool has_word(const sudoku_survey *survey, int column, const char *word) {
    return sudoku_find_word(span_in(string_from(name_of_column(survey, column))), word);
}

/* ---- Columns ---- */

enum { HALF_OF_ALL = 50, ALL = 100, NO_PUZZLES = -1 };

/* Of its puzzles, as they stand. If all are, they need no other rules. */
static int percent_unique(sudoku_survey *survey, const sudoku_table *table) {
    for (int i = 0; i < table->count; i++) {
        const sudoku_collection *each = &table->collections[i];
        if (holds_main_puzzles(each) && surveyed(survey, each->column)->read > 0)
            return sudoku_percent_unique(survey, each->column);
    }
    return NO_PUZZLES;
}

/* Whether a name says rules for which the table has no data. */
static bool is_unreadable(const sudoku_survey *survey, const sudoku_table *table,
                          unsigned meanings) {
    const sudoku_source *source = survey->source;
    unsigned lacking = rules_named_by(meanings) & ~(unsigned)RULES_WITHOUT_DATA;
    for (int i = 0; i < source->seat_count && lacking; i++) {
        if (table_beside(survey, i) != table - source->tables)
            continue;
        lacking &= source->seats[i].part == SUDOKU_REGIONS ? ~(1U << RULE_JIGSAW)
                   : source->seats[i].part == SUDOKU_CAGES ? ~(1U << RULE_KILLER)
                                                           : ~0U;
    }
    for (int i = 0; i < table->count && lacking; i++)
        lacking &= table->collections[i].formats->is_own ? 1U << RULE_REGION : ~0U;
    return lacking != 0;
}

/* A program keeps maps and names kinds for many reasons. */
void sudoku_note_stray_rules(sudoku_survey *survey) {
    const sudoku_source *source = survey->source;
    survey->has_stray_rules = source->columns.has_stray_cages;
    for (int i = 0; i < source->seat_count && is_file(source) && !source->columns.has_code; i++) {
        const surveyed_column *column = surveyed(survey, i);
        if (table_beside(survey, i) != SUDOKU_NO_COLUMN)
            continue;
        if (column->seen == 1 && !column->is_listed)
            survey->stated_once |= column->said_of_rules & NAMES_A_VARIANT;
        survey->has_stray_rules |= column->part == SUDOKU_REGIONS || column->part == SUDOKU_CAGES;
    }
}

/* A program's file may be called anything, so there the puzzles have their say. */
bool sudoku_is_named_for_other_rules(sudoku_survey *survey, const sudoku_table *table) {
    const sudoku_source *source = survey->source;
    unsigned meanings = sudoku_meanings_around(survey);
    for (int i = 0; i < table->count; i++)
        meanings |= table->collections[i].meanings;
    if (!survey->seeks_rules || source->settings->rules.bytes || table->count == 0)
        return false;
    const bool is_named = is_unreadable(survey, table, meanings);
    return (is_named && !source->columns.has_code) ||
           ((is_named || (survey->has_stray_rules && !table->has_rules)) &&
            percent_unique(survey, table) < ALL);
}

/* Apps keep the state of a game as a node for each cell. */
static bool may_be_a_game(sudoku_survey *survey, unsigned meanings, const sudoku_table *beside) {
    return !(meanings & (NAMES_A_START | NAMES_A_PUZZLE | NAMES_A_SOLUTION)) &&
           (((meanings | survey->surroundings) & NAMES_WORK) ||
            (beside && percent_unique(survey, beside) != NO_PUZZLES));
}

static bool has_other_rules(sudoku_survey *survey, int index, const sudoku_table *beside) {
    const surveyed_column *column = surveyed(survey, index);
    const unsigned meanings = meanings_of(survey, index);
    if (column->part)
        return beside && beside->count > 0 && is_unreadable(survey, beside, column->said_of_rules);
    const bool has_maps =
        has_share(column, column->of_kind[REGION_MAP], A_QUARTER); /* they may take turns */
    const unsigned own_rules = sudoku_meanings_of_flag(survey->source, index) & NAMES_OTHER_RULES;
    const bool has_rules = (meanings & (NAMES_RULES | own_rules)) && !(meanings & NAMES_A_FACT) &&
                           !column->counts && has_share(column, column->long_values, A_HALF);
    if (!beside || beside->count == 0)
        return has_rules && column->is_listed &&
               (has_word(survey, index, "cage") || has_word(survey, index, "killer"));
    if (has_word(survey, index, "layout") && (meanings & NAMES_A_FACT) && !beside->has_rules)
        return percent_unique(survey, beside) < HALF_OF_ALL;
    const bool is_for_each_row = column->is_listed && !has_maps && !column->counts;
    return (has_maps || has_rules) && (is_for_each_row || percent_unique(survey, beside) < ALL);
}

sudoku_obstacle sudoku_obstacle_in(sudoku_survey *survey, int index, const sudoku_table *beside) {
    const surveyed_column *column = surveyed(survey, index);
    const unsigned meanings = meanings_of(survey, index);
    if (!column->counts && !(beside && beside->has_named_roles) && !(meanings & NAMES_RULES) &&
        has_share(column, column->of_kind[NODE_PER_CELL], A_HALF))
        return may_be_a_game(survey, meanings, beside) ? SUDOKU_NO_OBSTACLE : SUDOKU_NODE_PER_CELL;
    return survey->seeks_rules && !survey->source->settings->rules.bytes &&
                   has_other_rules(survey, index, beside)
               ? SUDOKU_OTHER_RULES
               : SUDOKU_NO_OBSTACLE;
}

/* ---- A row for each cell ---- */

static int count_different(const surveyed_column *column) {
    return column->has_other_values ? 0
                                    : __builtin_popcountll(column->numbers[0]) +
                                          __builtin_popcountll(column->numbers[1]);
}

static bool has_only_digits(const surveyed_column *column) {
    enum { FEWEST_DIGITS = 8 }; /* a puzzle with one solution has so many */
    return count_different(column) >= FEWEST_DIGITS && column->numbers[0] < 1U << 10 &&
           !column->numbers[1];
}

/* Whether it counts through so many places again and again, from 0 or from 1. */
static bool counts_places(const surveyed_column *column, int places) {
    const int first = column->numbers[0] & 1 ? 0 : 1;
    return count_different(column) == places && column->number_count % SUDOKU_CELLS == 0 &&
           2 * column->sum == column->number_count * (2 * first + places - 1);
}

/* Columns of digits are told from other small numbers by their evenness, or by their names. */
bool sudoku_has_row_per_cell(const sudoku_survey *survey) {
    int digits = 0, coordinates = 0, even = 0, places = 0;
    for (int i = 0; i < (int)survey->columns.count; i++) {
        const surveyed_column *column = surveyed(survey, i);
        const bool is_coordinate = has_word(survey, i, "row") || has_word(survey, i, "col");
        const bool is_unit = has_word(survey, i, "box") || has_word(survey, i, "block") ||
                             has_word(survey, i, "squ");
        places += counts_places(column, SUDOKU_CELLS);
        if (!has_only_digits(column) || is_unit)
            continue;
        coordinates += is_coordinate;
        digits += !is_coordinate;
        even += !is_coordinate && counts_places(column, 9);
    }
    const unsigned meanings = sudoku_meanings_of(survey->source->own_name);
    return !(meanings & NAMES_WORK) && digits > 0 &&
           (places > 0 || coordinates >= 2 || (even >= 2 && digits >= 3));
}
