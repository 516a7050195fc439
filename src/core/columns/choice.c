/* Which columns hold grids. Doubt goes toward grids, as one that is missed passes for clean. */
#include "core/columns/survey.h"

#include "core/read/characters.h"

enum {
    ENOUGH_WHOLE = 20, /* grids, whatever their share */
    /* A fair share, as one in so many. */
    SHARE_OF_WHOLE = 10,
    SHARE_OF_MIXED = 5, /* whole and damaged ones, where some are whole */
};

static int64_t count_from(const surveyed_column *column, evidence least) {
    int64_t count = 0;
    for (evidence kind = least; kind < EVIDENCE_KINDS; kind++)
        count += column->of_kind[kind];
    return count;
}

/* The name says this, and nothing else. */
static bool says_just(unsigned meanings, unsigned wanted) {
    return (meanings & wanted) &&
           !(meanings & (NAMES_MORE | NAMES_A_FACT | NAMES_BY_PATH | NAMES_RULES));
}

bool sudoku_is_mostly_full(const sudoku_survey *survey, int index) {
    const surveyed_column *column = surveyed(survey, index);
    return column->read > 0 ? column->full * 2 > column->read
                            : meanings_of(survey, index) & NAMES_A_KEY;
}

int sudoku_column_named(const sudoku_source *source, const char *name) {
    for (int i = 0; i < (int)source->columns.list.count; i++) {
        if (sudoku_is_same_name(string_from(column_at(&source->columns, i)->name),
                                string_from(name)))
            return i;
    }
    return SUDOKU_NO_COLUMN;
}

/* Plain text is taken for grids only where it looks like them, unless the user has said so. */
static bool is_named(const sudoku_survey *survey, int index) {
    return *name_of_column(survey, index) || survey->source->settings->label;
}

static bool has_enough_grids(const sudoku_survey *survey, int index, int64_t whole) {
    const surveyed_column *column = surveyed(survey, index);
    const unsigned meanings = whole > 0 || is_named(survey, index) ? meanings_of(survey, index) : 0;
    const int64_t damaged = column->of_kind[DAMAGED_GRID];
    if (column->has_a_large_grid ||
        (names_a_grid(meanings) &&
         (whole > 0 || has_share(column, damaged + column->of_kind[GARBLED_GRID], SHARE_OF_WHOLE))))
        return true;
    if (whole == 0) /* then lists of other numbers may look much the same */
        return has_share(column, damaged, A_HALF) && !(meanings & NAMES_A_FACT);
    return whole >= ENOUGH_WHOLE || has_share(column, whole, SHARE_OF_WHOLE) ||
           has_share(column, whole + damaged, SHARE_OF_MIXED);
}

/* Without a fair share of grids, its name and the columns beside it may still speak for it. */
static bool should_hold_grids(const sudoku_survey *survey, int index, const company *everywhere) {
    const surveyed_column *column = surveyed(survey, index);
    const company *beside = &surveyed(survey, sudoku_group_of(survey, index))->company;
    const unsigned meanings = meanings_of(survey, index);
    const bool has_facts = has_share(column, column->of_kind[A_FACT], A_HALF);
    const int64_t faint = column->of_kind[FAINT_GRID],
                  unused = is_a_variable(survey, index) ? faint : 0;
    const bool has_traces = has_share(column, count_from(column, PART_OF_A_GRID) - unused, A_HALF);
    if (has_share(column, column->of_kind[NODE_PER_CELL], A_HALF))
        return false;
    if (says_just(meanings, NAMES_A_KEY)) {
        /* `solved` and `answer` may be dates or remarks, but `solution` is none. */
        const char *name = name_of_column(survey, index);
        const bool has_words = column->is_listed && beside->puzzles > 0 && !has_facts &&
                               has_share(column, column->of_kind[OTHER_TEXT], A_HALF) &&
                               sudoku_find_word(span_in(string_from(name)), "solution");
        return has_words || (has_traces && everywhere->puzzles > 0);
    }
    if (says_just(meanings, NAMES_A_START | NAMES_A_PUZZLE) && column->is_listed &&
        beside->columns > 0 && beside->puzzles == 0)
        return !has_facts;
    if (is_named(survey, index) && (says_just(meanings, NAMES_A_PUZZLE) ||
                                    (says_just(meanings, NAMES_A_BOARD) &&
                                     (column->is_listed ? beside : everywhere)->puzzles == 0)))
        return has_traces;
    const bool is_all_there_is = is_file(survey->source) && survey->source->records == 1 &&
                                 survey->columns.count == 1 && !is_named(survey, index);
    return everywhere->columns == 0 &&
           has_share(column, faint - unused + column->of_kind[GARBLED_GRID], A_HALF) &&
           (survey->source->settings->label || (is_all_there_is && faint == 0)
                ? column->read > 0
                : column->votes.count > 0 &&
                      is_plain(&((const vote *)column->votes.items)->format.label));
}

static void count_in(sudoku_survey *survey, int index, company *everywhere) {
    const bool are_puzzles =
        !sudoku_is_mostly_full(survey, index) && !(meanings_of(survey, index) & NAMES_A_SOLUTION);
    company *beside = &surveyed(survey, sudoku_group_of(survey, index))->company;
    beside->columns++;
    beside->puzzles += are_puzzles;
    everywhere->columns++;
    everywhere->puzzles += are_puzzles;
}

bool sudoku_is_named_view(const sudoku_source *source) {
    return source->is_view && !source->settings->puzzle &&
           sudoku_column_named(source, "grid") != SUDOKU_NO_COLUMN;
}

void sudoku_heed_user(const sudoku_source *source, sudoku_column *column) {
    const sudoku_settings *settings = source->settings;
    const bool has_its_name =
        is_name_wanted(column->name, "grid") || is_name_wanted(column->name, "solution");
    const bool by_view = has_its_name && sudoku_is_named_view(source);
    if (is_name_wanted(column->name, settings->answer))
        column->meanings =
            NAMES_REPLIES | NAMES_AN_OWNER | NAMES_AN_ANSWER | (column->meanings & NAMES_A_LIST);
    else if (is_name_wanted(column->name, by_view ? "grid" : settings->puzzle))
        column->meanings = NAMES_BY_USER | NAMES_A_START | (column->meanings & NAMES_A_LIST);
    else if (is_name_wanted(column->name,
                            by_view && !settings->solution ? "solution" : settings->solution))
        column->meanings = NAMES_BY_USER | NAMES_A_SOLUTION | (column->meanings & NAMES_A_LIST);
}

/* In the order in which they are held: each knows what those before it have chosen. */
typedef enum { BY_GRIDS, BY_QUOTES, BY_NAMES, ROUNDS } round_of_choice;

/* A small grid with a typo proves little by itself, but much if it is like the one beside it. */
static bool is_like_its_neighbour(const sudoku_survey *survey, int index) {
    const surveyed_column *column = surveyed(survey, index);
    if (!has_share(column, column->of_kind[GARBLED_GRID], A_HALF))
        return false;
    EACH_NEAR(i, index, (int)survey->columns.count) {
        if (surveyed(survey, i)->counts &&
            is_mostly_alike(sudoku_compare(survey, i, index, BY_RECORD)))
            return true;
    }
    return false;
}

static bool is_chosen(sudoku_survey *survey, int index, round_of_choice round,
                      const company *everywhere) {
    const surveyed_column *column = surveyed(survey, index);
    const unsigned meanings = meanings_of(survey, index);
    const int64_t titled = column->of_kind[TITLED_GRID],
                  quoted = column->of_kind[QUOTED_GRID] + titled;
    const int64_t whole = column->of_kind[WHOLE_GRID] + (names_a_grid(meanings) ? titled : 0) +
                          (survey->source->settings->label ? column->of_kind[GARBLED_GRID] : 0);
    if (round == BY_GRIDS)
        return has_enough_grids(survey, index, whole) && (whole > 0 || !(meanings & NAMES_RULES));
    if (round == BY_NAMES)
        return should_hold_grids(survey, index, everywhere) || is_like_its_neighbour(survey, index);
    return quoted > 0 && surveyed(survey, sudoku_group_of(survey, index))->company.puzzles == 0 &&
           has_enough_grids(survey, index, whole + quoted);
}

/* Killers need no clues. A list of nothing but layouts is worth a look too. */
static bool stands_for_puzzles(const sudoku_survey *survey, int index, const company *everywhere) {
    const surveyed_column *column = surveyed(survey, index);
    if (column->part == SUDOKU_CAGES)
        return surveyed(survey, sudoku_group_of(survey, index))->company.puzzles == 0;
    return everywhere->columns == 0 && column->is_listed &&
           (meanings_of(survey, index) & NAMES_RULES);
}

static void choose_rules(sudoku_survey *survey, sudoku_rule_part part, company *everywhere) {
    for (int i = 0; i < (int)survey->columns.count; i++) {
        surveyed_column *column = surveyed(survey, i);
        if (column->part == part && stands_for_puzzles(survey, i, everywhere)) {
            column->counts = column->has_only_rules = true;
            count_in(survey, i, everywhere);
        }
    }
}

static void choose_in_round(sudoku_survey *survey, round_of_choice round, company *everywhere) {
    const bool by_view = sudoku_is_named_view(survey->source);
    const company before = *everywhere;
    for (int i = 0; i < (int)survey->columns.count; i++) {
        surveyed_column *column = surveyed(survey, i);
        if (column->counts || column->seen == 0 || column->part)
            continue;
        column->counts = (meanings_of(survey, i) & (NAMES_BY_USER | NAMES_REPLIES)) ||
                         (!by_view && is_chosen(survey, i, round, &before));
        if (column->counts && !(meanings_of(survey, i) & NAMES_REPLIES))
            count_in(survey, i, everywhere);
    }
}

void sudoku_choose_columns(sudoku_survey *survey) {
    company everywhere = {0};
    sudoku_find_rule_parts(survey);
    for (round_of_choice round = 0; round < ROUNDS; round++)
        choose_in_round(survey, round, &everywhere);
    const int by_values = everywhere.columns;
    choose_rules(survey, SUDOKU_CAGES, &everywhere);
    if (everywhere.columns > by_values) /* killers speak for their solutions */
        choose_in_round(survey, BY_NAMES, &everywhere);
    choose_rules(survey, SUDOKU_REGIONS, &everywhere);
}

/* A column with values of other kinds has damage only where that looks like a grid. */
unsigned sudoku_kinds_passed_over(const sudoku_survey *survey, int index) {
    const surveyed_column *column = surveyed(survey, index);
    const sudoku_column *facts = column_at(&survey->source->columns, index);
    const bool has_mostly_grids = has_share(column, count_from(column, PART_OF_A_GRID), A_HALF);
    const bool has_prompts = column->of_kind[PROSE] > 0 && column->of_kind[QUOTED_GRID] > 0;
    if ((facts->meanings & NAMES_REPLIES) || column->has_only_rules)
        return 0;
    if (facts->is_mixed || (!names_a_grid(facts->meanings) && (has_prompts || !has_mostly_grids)))
        return kinds_below(has_mostly_grids ? PART_OF_A_GRID : QUOTED_GRID);
    const unsigned maps = 1U << UNIT_INDEX | 1U << REGION_MAP | 1U << CAGE_MAP | 1U << CAGE_LIST;
    return is_a_variable(survey, index)
               ? maps | (unsigned)survey->source->columns.has_variables << FAINT_GRID
           : *facts->name || column->is_listed ? 0
                                               : maps;
}
