/* Which further rules a table's puzzles have: by its columns of maps, cages and kinds, by its
 * names, or by trial. */
#include "core/columns/survey.h"

#include "core/read/characters.h"

enum {
    FIRST_VALUES = 8, /* of any column are tried as maps, before it has shown what it holds */
    /* For a trial. */
    MOST_TRIED = 100,
    FEWEST_TRIED = 20,
    FEWEST_AMBIGUOUS = 5,
};

bool sudoku_seeks_rules(const sudoku_source *source) {
    const sudoku_string rules = source->settings->rules;
    return !(rules.bytes && rules.size == 0) && !sudoku_is_named_view(source);
}

/* ---- Values ---- */

/* By its own name, and not by those around it. A count of cages is no flag. */
unsigned sudoku_meanings_of_flag(const sudoku_source *source, int column) {
    const char *name = column_at(&source->columns, column)->name;
    const unsigned meanings = sudoku_meanings_of(string_from(name));
    const bool is_asked = sudoku_find_word(clipped(span_in(string_from(name)), 3), "is") ||
                          sudoku_find_word(clipped(span_in(string_from(name)), 3), "has");
    return is_asked || !(meanings & NAMES_A_FACT) ? meanings : 0;
}

bool sudoku_is_raised(const sudoku_value *flag) {
    if (flag->type != SUDOKU_HOLDS_TEXT)
        return flag->type == SUDOKU_HOLDS_NUMBER && flag->number == 1;
    const sudoku_string word = string_in(sudoku_trim(span_in(flag->text)));
    for (const char *const *yes = (const char *const[]){"1", "1.0", "true", "t", "yes", "y", NULL};
         *yes; yes++) {
        if (sudoku_is_same_name(word, string_from(*yes)))
            return true;
    }
    return false;
}

int sudoku_note_rules(sudoku_survey *survey, const sudoku_field *field) {
    surveyed_column *column = surveyed(survey, field->column);
    const unsigned meanings = meanings_of(survey, field->column);
    const bool is_text = field->value.type == SUDOKU_HOLDS_TEXT;
    if (field->has_grids || (meanings & (NAMES_REPLIES | NAMES_A_SYMMETRY)))
        return 0;
    if ((meanings & NAMES_A_KIND) && is_text)
        column->said_of_rules |= sudoku_meanings_of_kind(field->value.text);
    else if ((meanings & NAMES_A_VARIANT) && sudoku_is_raised(&field->value))
        column->said_of_rules |= sudoku_meanings_of_flag(survey->source, field->column);
    column->is_joined |= rules_named_by(column->said_of_rules) != 0;
    if (!is_text || (column->values >= FIRST_VALUES && column->of_kind[REGION_MAP] == 0))
        return 0;
    int side;
    const evidence kind = sudoku_weigh_as_rules(value_of(field, &survey->map).text, &side);
    return kind == REGION_MAP ? side : 0;
}

static bool has_room_for_rules(sudoku_survey *survey) {
    if (!make_room_for_rules(&survey->rules, survey->solver->lend))
        survey->outcome = SUDOKU_FAILED;
    return survey->rules != NULL;
}

/* Most are such as their cages could have. */
static bool has_likely_sums(const sudoku_rules *rules) {
    int likely = 0;
    for (const sudoku_rule_unit *cage = rules->units; cage < rules->units + rules->unit_count;
         cage++) {
        const int least = cage->size * (cage->size + 1) / 2;
        likely += cage->sum >= least && cage->sum <= cage->size * (rules->shape.side + 1) - least;
    }
    return 4 * likely >= 3 * rules->unit_count;
}

void sudoku_seek_sums(sudoku_survey *survey, const sudoku_record *record, const sudoku_field *map) {
    const sudoku_string cages = value_of(map, &survey->map).text;
    for (const sudoku_field *field = record->fields; field < record->fields + record->count;
         field++) {
        if (field == map || field->column == SUDOKU_NO_COLUMN || field->has_grids ||
            field->value.type != SUDOKU_HOLDS_TEXT)
            continue;
        surveyed_column *column = surveyed(survey, field->column);
        const int side = column->fits_as_sums < MOST_TRIES_AS_SUMS &&
                                 column->tries_as_sums - column->fits_as_sums < MOST_TRIES_AS_SUMS
                             ? sudoku_side_of_map(cages)
                             : 0;
        if (side == 0 || !has_room_for_rules(survey))
            continue;
        sudoku_start_rules(survey->rules, shape_with(side, 1));
        sudoku_read_rule(survey->rules, NULL, RULE_KILLER, cages,
                         value_of(field, &survey->copy).text);
        column->tries_as_sums++;
        column->fits_as_sums += !survey->rules->flaw.kind && has_likely_sums(survey->rules);
        column->is_joined |= column->fits_as_sums > 0;
    }
}

/* ---- Columns ---- */

/* The column in the same records that is this part of their rules, or SUDOKU_NO_COLUMN. */
static int part_beside(const sudoku_survey *survey, int index, sudoku_rule_part part) {
    EACH_NEAR(i, index, (int)survey->columns.count) {
        if (surveyed(survey, i)->part == part &&
            sudoku_group_of(survey, i) == sudoku_group_of(survey, index))
            return i;
    }
    return SUDOKU_NO_COLUMN;
}

static sudoku_rule_part part_of(const sudoku_survey *survey, int index) {
    const surveyed_column *column = surveyed(survey, index);
    const unsigned meanings = meanings_of(survey, index);
    const int64_t *of_kind = column->of_kind, regions = of_kind[REGION_MAP];
    const bool has_sums = part_beside(survey, index, SUDOKU_SUMS) != SUDOKU_NO_COLUMN;
    if (meanings & (NAMES_BY_USER | NAMES_REPLIES))
        return SUDOKU_NO_PART;
    /* A jigsaw's regions may happen to be the usual squares. */
    if (regions > of_kind[CAGE_MAP] && has_share(column, regions + of_kind[UNIT_INDEX], A_HALF))
        return SUDOKU_REGIONS;
    if (has_share(column, of_kind[CAGE_LIST] + (has_sums ? of_kind[CAGE_MAP] + regions : 0),
                  A_HALF))
        return SUDOKU_CAGES;
    if (rules_named_by(column->said_of_rules))
        return meanings & NAMES_A_KIND ? SUDOKU_RULE_NAMES : SUDOKU_RULE_FLAGS;
    return SUDOKU_NO_PART;
}

/* Of two maps of one kind, the second is left over, and may be an obstacle. */
void sudoku_find_rule_parts(sudoku_survey *survey) {
    const int count = sudoku_seeks_rules(survey->source) ? (int)survey->columns.count : 0;
    for (int i = 0; i < count; i++) {
        surveyed_column *column = surveyed(survey, i);
        if (column->fits_as_sums > 0 && 2 * column->fits_as_sums >= column->tries_as_sums &&
            part_beside(survey, i, SUDOKU_SUMS) == SUDOKU_NO_COLUMN)
            column->part = SUDOKU_SUMS;
    }
    for (int i = 0; i < count; i++) {
        const sudoku_rule_part part =
            surveyed(survey, i)->part ? SUDOKU_NO_PART : part_of(survey, i);
        const bool may_repeat = part == SUDOKU_RULE_NAMES || part == SUDOKU_RULE_FLAGS;
        if (part && (may_repeat || part_beside(survey, i, part) == SUDOKU_NO_COLUMN))
            surveyed(survey, i)->part = part;
    }
}

/* A kind that a file states once, outside its records, is as good as its name. */
unsigned sudoku_meanings_around(const sudoku_survey *survey) {
    return sudoku_meanings_of(survey->source->own_name) | survey->stated_once;
}

/* ---- Trials ---- */

/* Up to two. Negative if the search gave up, or if the rules do not go with the size. */
static int64_t count_under(sudoku_survey *survey, const sample *kept, unsigned rules) {
    sudoku_grid grid;
    sudoku_recall_sample(survey, kept, &grid);
    if (rules && has_room_for_rules(survey)) {
        sudoku_start_rules(survey->rules, grid.shape);
        EACH_BIT(rule, rules) {
            if (!sudoku_name_rule(survey->rules, (sudoku_rule)rule))
                return -1;
        }
        grid.shape = survey->rules->shape;
    }
    const int64_t count = sudoku_count_completions(survey->solver, &grid, 2, NULL);
    survey->outcome = count < 0 ? ending_of(count) : survey->outcome;
    return count;
}

/* Whether most of the solutions beside these puzzles keep the rules, as few do by chance. */
static bool is_kept_by_solutions(sudoku_survey *survey, const sudoku_table *table, int puzzles,
                                 unsigned rules) {
    int tried = 0, kept = 0;
    EACH_NEAR(i, puzzles, table->count) {
        const sudoku_collection *each = &table->collections[i];
        const sudoku_list *samples = &surveyed(survey, each->column)->samples;
        for (const sample *its = samples->items;
             each->role == SUDOKU_SOLUTION && each->puzzle == puzzles && tried < FEWEST_TRIED &&
             (size_t)tried < samples->count && its[tried].shape.side == 9;
             tried++)
            kept += count_under(survey, &its[tried], rules) == 1;
    }
    return 2 * kept > tried;
}

/* Classic puzzles soon fail the first half. `is_hinted` waives the least numbers. */
static bool passes_trial(sudoku_survey *survey, const sudoku_table *table, int puzzles,
                         unsigned rules, bool is_hinted) {
    const int column = table->collections[puzzles].column;
    const sudoku_list *samples = &surveyed(survey, column)->samples;
    const sample *all = samples->items;
    const int count = samples->count < MOST_TRIED ? (int)samples->count : MOST_TRIED;
    int64_t counts[MOST_TRIED];
    int unsolved = 0, ambiguous = 0, settled = 0;
    if (count < (is_hinted ? 1 : FEWEST_TRIED))
        return false;
    const int most_unsolved =
        count / (is_kept_by_solutions(survey, table, puzzles, rules) ? 2 : 10);
    for (int i = 0; i < count; i++) {
        counts[i] = all[i].shape.side <= 9 ? count_under(survey, &all[i], rules) : 0;
        unsolved += counts[i] <= 0;
        if (unsolved > most_unsolved || survey->outcome != SUDOKU_OK)
            return false;
    }
    for (int i = 0; i < count && survey->outcome == SUDOKU_OK; i++) {
        const bool is_ambiguous = all[i].shape.side <= 9 && count_under(survey, &all[i], 0) == 2;
        ambiguous += is_ambiguous;
        settled += is_ambiguous && counts[i] == 1;
    }
    return ambiguous >= (is_hinted ? 1 : FEWEST_AMBIGUOUS) && 2 * settled > ambiguous;
}

static unsigned rules_by_trial(sudoku_survey *survey, const sudoku_table *table, int puzzles,
                               unsigned meanings) {
    enum { DIAGONALS = 1 << RULE_DIAGONALS, HYPER = 1 << RULE_HYPER };
    for (unsigned rules = DIAGONALS; rules <= (DIAGONALS | HYPER); rules++) {
        if (passes_trial(survey, table, puzzles, rules,
                         rules == DIAGONALS && (meanings & NAMES_AN_X)))
            return rules;
    }
    return 0;
}

void sudoku_find_rules(sudoku_survey *survey, sudoku_table *table) {
    const sudoku_source *source = survey->source;
    const bool has_columns = table->has_rules;
    table->has_rules |= source->settings->rules.size > 0;
    for (int i = 0;
         i < table->count && sudoku_seeks_rules(source) && !source->settings->rules.bytes; i++) {
        sudoku_collection *each = &table->collections[i];
        const unsigned meanings = each->meanings | sudoku_meanings_around(survey);
        each->rules = rules_named_by(meanings) & RULES_WITHOUT_DATA;
        if (!each->rules && !has_columns && holds_main_puzzles(each) && !each->formats->is_own)
            each->rules = rules_by_trial(survey, table, i, meanings);
        table->has_rules |= each->rules != 0;
    }
}
