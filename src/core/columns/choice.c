/* Which columns hold grids, and the tables that they make. Doubt goes toward grids, as a column
 * that is missed passes for clean. */
#include "core/columns/survey.h"

#include "core/read/characters.h"

enum {
    ENOUGH_WHOLE = 20, /* grids, whatever their share */
    /* A fair share, as one in so many of the values that are not empty. */
    SHARE_OF_WHOLE = 10,
    SHARE_OF_MIXED = 5, /* whole and damaged ones, where some are whole */
    HALF = 2,           /* where none is, lists of other numbers may look much the same */
};

static bool has_share(const surveyed_column *column, int64_t count, int one_in) {
    return count > 0 && count * one_in >= column->values;
}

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

/* ---- Columns ---- */

/* Plain text is taken for grids only where it looks like them, unless the user has said so. */
static bool is_named(const sudoku_survey *survey, int index) {
    return *column_at(&survey->source->columns, index)->name || survey->source->settings->label;
}

/* It has a name, and is in no list. Programs keep an empty board in such a one. */
static bool is_a_variable(const sudoku_survey *survey, int index) {
    return !surveyed(survey, index)->is_listed &&
           *column_at(&survey->source->columns, index)->name &&
           !(meanings_of(survey, index) & NAMES_BY_USER);
}

static bool holds_grids(const sudoku_survey *survey, int index, int64_t whole) {
    const surveyed_column *column = surveyed(survey, index);
    const unsigned meanings = whole > 0 || is_named(survey, index) ? meanings_of(survey, index) : 0;
    const int64_t damaged = column->of_kind[DAMAGED_GRID];
    if (column->has_a_large_grid ||
        (names_a_grid(meanings) &&
         (whole > 0 || has_share(column, damaged + column->of_kind[GARBLED_GRID], SHARE_OF_WHOLE))))
        return true;
    if (whole == 0)
        return has_share(column, damaged, HALF) && !(meanings & NAMES_A_FACT);
    return whole >= ENOUGH_WHOLE || has_share(column, whole, SHARE_OF_WHOLE) ||
           has_share(column, whole + damaged, SHARE_OF_MIXED);
}

/* Without a fair share of grids, its name and the columns beside it may still speak for it. */
static bool should_hold_grids(const sudoku_survey *survey, int index, const company *everywhere) {
    const surveyed_column *column = surveyed(survey, index);
    const company *beside = &surveyed(survey, sudoku_group_of(survey, index))->company;
    const unsigned meanings = meanings_of(survey, index);
    const bool has_facts = has_share(column, column->of_kind[A_FACT], HALF);
    const int64_t faint = column->of_kind[FAINT_GRID],
                  unused = is_a_variable(survey, index) ? faint : 0;
    const bool has_traces = has_share(column, count_from(column, PART_OF_A_GRID) - unused, HALF);
    if (has_share(column, column->of_kind[NODE_PER_CELL], HALF))
        return false;
    if (says_just(meanings, NAMES_A_KEY)) {
        /* `solved` and `answer` may be dates or remarks, but `solution` is none. */
        const char *name = column_at(&survey->source->columns, index)->name;
        const bool has_words = column->is_listed && beside->puzzles > 0 && !has_facts &&
                               has_share(column, column->of_kind[OTHER_TEXT], HALF) &&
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
           has_share(column, faint - unused + column->of_kind[GARBLED_GRID], HALF) &&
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

static bool is_called(const char *name, const char *wanted) {
    return wanted && sudoku_is_same_name(string_from(name), string_from(wanted));
}

void sudoku_heed_user(const sudoku_source *source, sudoku_column *column) {
    const sudoku_settings *settings = source->settings;
    const bool has_its_name =
        is_called(column->name, "grid") || is_called(column->name, "solution");
    const bool by_view = has_its_name && sudoku_is_named_view(source);
    if (is_called(column->name, settings->answer))
        column->meanings =
            NAMES_REPLIES | NAMES_AN_OWNER | NAMES_AN_ANSWER | (column->meanings & NAMES_A_LIST);
    else if (is_called(column->name, by_view ? "grid" : settings->puzzle))
        column->meanings = NAMES_BY_USER | NAMES_A_START | (column->meanings & NAMES_A_LIST);
    else if (is_called(column->name,
                       by_view && !settings->solution ? "solution" : settings->solution))
        column->meanings = NAMES_BY_USER | NAMES_A_SOLUTION | (column->meanings & NAMES_A_LIST);
}

typedef enum { BY_GRIDS, BY_QUOTES, BY_NAMES, ROUNDS } round_of_choice;

static bool is_chosen(sudoku_survey *survey, int index, round_of_choice round,
                      const company *everywhere) {
    const surveyed_column *column = surveyed(survey, index);
    const unsigned meanings = meanings_of(survey, index);
    const int64_t titled = column->of_kind[TITLED_GRID],
                  quoted = column->of_kind[QUOTED_GRID] + titled;
    const int64_t whole = column->of_kind[WHOLE_GRID] + (names_a_grid(meanings) ? titled : 0) +
                          (survey->source->settings->label ? column->of_kind[GARBLED_GRID] : 0);
    if (round == BY_GRIDS)
        return holds_grids(survey, index, whole) && (whole > 0 || !(meanings & NAMES_RULES));
    if (round == BY_NAMES)
        return should_hold_grids(survey, index, everywhere);
    return quoted > 0 && surveyed(survey, sudoku_group_of(survey, index))->company.puzzles == 0 &&
           holds_grids(survey, index, whole + quoted);
}

/* Killers need no clues. A list of nothing but layouts is worth a look too. */
static bool stands_for_puzzles(const sudoku_survey *survey, int index, const company *everywhere) {
    const surveyed_column *column = surveyed(survey, index);
    if (column->part == SUDOKU_CAGES)
        return surveyed(survey, sudoku_group_of(survey, index))->company.puzzles == 0;
    return everywhere->columns == 0 && column->is_listed &&
           (meanings_of(survey, index) & NAMES_RULES);
}

void sudoku_choose_columns(sudoku_survey *survey) {
    sudoku_source *source = survey->source;
    const int count = (int)survey->columns.count;
    const bool by_view = sudoku_is_named_view(source);
    company everywhere = {0};
    sudoku_find_rule_parts(survey);
    for (round_of_choice round = 0; round < ROUNDS; round++) {
        const company before = everywhere;
        for (int i = 0; i < count; i++) {
            surveyed_column *column = surveyed(survey, i);
            if (column->counts || column->seen == 0 || column->part)
                continue;
            column->counts = (meanings_of(survey, i) & (NAMES_BY_USER | NAMES_REPLIES)) ||
                             (!by_view && is_chosen(survey, i, round, &before));
            if (column->counts && !(meanings_of(survey, i) & NAMES_REPLIES))
                count_in(survey, i, &everywhere);
        }
    }
    for (sudoku_rule_part part = SUDOKU_CAGES; part >= SUDOKU_REGIONS; part--) {
        for (int i = 0; i < count; i++) {
            surveyed_column *column = surveyed(survey, i);
            if (column->part == part && stands_for_puzzles(survey, i, &everywhere)) {
                column->counts = column->has_only_rules = true;
                count_in(survey, i, &everywhere);
            }
        }
    }
}

/* ---- Collections ---- */

/* A column with values of other kinds has damage only where that looks like a grid. */
static unsigned kinds_passed_over(const sudoku_survey *survey, int index) {
    const surveyed_column *column = surveyed(survey, index);
    const sudoku_column *facts = column_at(&survey->source->columns, index);
    const bool has_mostly_grids = has_share(column, count_from(column, PART_OF_A_GRID), HALF);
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

/* `fullest` is the column beside it with the most solutions, which show their squares best. */
static void describe(const sudoku_survey *survey, int index, int fullest,
                     sudoku_collection *collection) {
    const sudoku_column *column = column_at(&survey->source->columns, index);
    *collection = (sudoku_collection){.column = index,
                                      .name = column->name,
                                      .puzzle = SUDOKU_NO_COLUMN,
                                      .meanings = column->meanings,
                                      .values = surveyed(survey, index)->seen,
                                      .is_mostly_full = sudoku_is_mostly_full(survey, index),
                                      .has_fixes = !column->is_computed && !column->is_unwritable,
                                      .passed_over = kinds_passed_over(survey, index)};
    if (surveyed(survey, index)->has_only_rules) {
        collection->meanings =
            NAMES_A_START | (column->meanings & (NAMES_A_LIST | NAMES_A_VARIANT));
        collection->has_only_rules = true;
        collection->has_fixes = collection->is_mostly_full = false;
    }
    /* A class called Solution may well hold puzzles. */
    if ((column->meanings & NAMES_BY_PATH) && !collection->is_mostly_full)
        collection->meanings &= ~(unsigned)NAMES_A_KEY;
    sudoku_count_votes(&surveyed(survey, index)->votes, &surveyed(survey, fullest)->votes,
                       survey->source->settings->label, collection);
}

static void finish_table(sudoku_survey *survey, sudoku_table *table) {
    sudoku_collection *all = table->collections;
    const sudoku_settings *settings = survey->source->settings;
    table->is_listed = true;
    int fullest = table->count > 0 ? all->column : 0;
    for (int i = 0; i < table->count; i++) {
        const surveyed_column *column = surveyed(survey, all[i].column);
        fullest = column->full > surveyed(survey, fullest)->full ? all[i].column : fullest;
        table->is_listed &= !is_a_variable(survey, all[i].column);
    }
    for (int i = 0; i < table->count; i++)
        describe(survey, all[i].column, fullest, &all[i]);
    sudoku_assign_roles(survey, table);
    for (int i = 0; i < table->count; i++) {
        if (!*all[i].name)
            all[i].name = all[i].role == SUDOKU_SOLUTION ? "solution" : "grid";
        if (is_called(all[i].name, settings->puzzle) || is_called(all[i].name, settings->solution))
            all[i].meanings |= NAMES_BY_USER;
        table->has_replies |= holds_replies(&all[i]);
        table->has_named_roles |= (all[i].meanings & NAMES_BY_USER) != 0;
    }
    sudoku_find_rules(survey, table);
}

/* ---- Tables ---- */

static int find_level_column(const sudoku_survey *survey) {
    int best = SUDOKU_NO_COLUMN;
    for (int i = (int)survey->columns.count - 1; i >= 0; i--) {
        const surveyed_column *column = surveyed(survey, i);
        const bool is_sure = meanings_of(survey, i) & NAMES_A_DIFFICULTY;
        /* A number for each puzzle is its place in a game, and no level of difficulty. */
        const bool has_few = column->has_words || is_sure ||
                             2 * (int64_t)column->label_count <= column->labelled_rows;
        if (!column->counts && column->label_count > 0 && column->label_count <= MOST_LABELS &&
            has_few &&
            (is_sure || best == SUDOKU_NO_COLUMN ||
             !(meanings_of(survey, best) & NAMES_A_DIFFICULTY)))
            best = i;
    }
    return best;
}

/* Gives each group that has something to say a table, and counts the collections of each. */
static void seat_columns(sudoku_survey *survey) {
    sudoku_source *source = survey->source;
    for (int i = 0; i < source->seat_count; i++)
        source->seats[i] = (sudoku_seat){SUDOKU_NO_COLUMN, SUDOKU_NO_COLUMN, SUDOKU_NO_PART};
    for (int i = 0; i < source->seat_count; i++) {
        const bool counts = surveyed(survey, i)->counts;
        if (!counts && !sudoku_obstacle_in(survey, i, NULL))
            continue;
        int *table = &source->seats[sudoku_group_of(survey, i)].table;
        if (*table == SUDOKU_NO_COLUMN)
            source->tables[ *table = source->table_count++] = (sudoku_table){0};
        source->seats[i].table = *table;
        source->seats[i].collection = counts ? source->tables[*table].count++ : SUDOKU_NO_COLUMN;
    }
    for (int i = 0; i < source->seat_count; i++) {
        const int table = source->seats[sudoku_group_of(survey, i)].table;
        source->seats[i].part =
            table == SUDOKU_NO_COLUMN ? SUDOKU_NO_PART : surveyed(survey, i)->part;
        if (source->seats[i].part)
            source->tables[table].has_rules = true;
    }
    for (sudoku_table *table = source->tables; table < source->tables + source->table_count;
         table++) {
        table->collections = source->collections + source->collection_count;
        source->collection_count += table->count;
    }
}

static void find_obstacles(sudoku_survey *survey) {
    sudoku_source *source = survey->source;
    for (int i = 0; i < source->seat_count; i++) {
        const int index = source->seats[sudoku_group_of(survey, i)].table;
        if (index == SUDOKU_NO_COLUMN)
            continue;
        sudoku_table *table = &source->tables[index];
        if (!table->obstacle) {
            table->obstacle = sudoku_obstacle_in(survey, i, table);
            table->obstacle_column = i;
        }
    }
    for (sudoku_table *table = source->tables; table < source->tables + source->table_count;
         table++) {
        if (!table->obstacle && sudoku_is_named_for_other_rules(survey, table)) {
            table->obstacle = SUDOKU_OTHER_RULES;
            table->obstacle_column = SUDOKU_NO_COLUMN;
        }
    }
    if (source->table_count == 0 && sudoku_has_row_per_cell(survey))
        source->tables[source->table_count++] =
            (sudoku_table){.obstacle = SUDOKU_ROW_PER_CELL, .obstacle_column = SUDOKU_NO_COLUMN};
}

bool sudoku_make_tables(sudoku_survey *survey) {
    sudoku_source *source = survey->source;
    sudoku_lender *lend = survey->solver->lend;
    size_t chosen = 0;
    survey->surroundings = sudoku_meanings_of(source->own_name);
    for (int i = 0; i < (int)survey->columns.count; i++) {
        chosen += surveyed(survey, i)->counts;
        survey->surroundings |=
            surveyed(survey, i)->counts ? 0 : meanings_of(survey, i) & NAMES_AN_OWNER;
    }
    source->seats = sudoku_borrow(lend, survey->columns.count * sizeof *source->seats);
    source->tables = sudoku_borrow(lend, (survey->columns.count + 1) * sizeof *source->tables);
    source->collections = sudoku_borrow(lend, chosen * sizeof *source->collections);
    if (!source->seats || !source->tables || !source->collections)
        return false;
    source->seat_count = (int)survey->columns.count;
    seat_columns(survey);
    sudoku_note_stray_rules(survey);
    for (int i = 0; i < source->seat_count; i++) {
        const sudoku_seat seat = source->seats[i];
        if (seat.collection != SUDOKU_NO_COLUMN)
            source->tables[seat.table].collections[seat.collection].column = i;
    }
    for (int i = 0; i < source->table_count; i++)
        finish_table(survey, &source->tables[i]);
    find_obstacles(survey);
    const bool by_view = sudoku_is_named_view(source);
    source->level_column =
        by_view ? sudoku_column_named(source, "level") : find_level_column(survey);
    source->origin_column = by_view ? sudoku_column_named(source, "source") : SUDOKU_NO_COLUMN;
    return true;
}
