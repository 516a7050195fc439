/* Makes a collection of each chosen column, and a table of those that occur together. */
#include "core/columns/survey.h"

/* ---- Collections ---- */

/* `fullest` is the column beside it with the most solutions, which show their squares best. */
static void make_collection(const sudoku_survey *survey, int index, int fullest,
                            sudoku_collection *collection) {
    const sudoku_column *column = column_at(&survey->source->columns, index);
    *collection = (sudoku_collection){.column = index,
                                      .name = column->name,
                                      .puzzle = SUDOKU_NO_COLUMN,
                                      .meanings = column->meanings,
                                      .values = surveyed(survey, index)->seen,
                                      .is_mostly_full = sudoku_is_mostly_full(survey, index),
                                      .has_fixes = !column->is_computed && !column->is_unwritable,
                                      .passed_over = sudoku_kinds_passed_over(survey, index)};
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
        make_collection(survey, all[i].column, fullest, &all[i]);
    sudoku_assign_roles(survey, table);
    for (int i = 0; i < table->count; i++) {
        if (!*all[i].name)
            all[i].name = all[i].role == SUDOKU_SOLUTION ? "solution" : "grid";
        if (is_name_wanted(all[i].name, settings->puzzle) ||
            is_name_wanted(all[i].name, settings->solution))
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
        if (*table == SUDOKU_NO_COLUMN) {
            *table = source->table_count++;
            source->tables[*table] = (sudoku_table){0};
        }
        source->seats[i].table = *table;
        source->seats[i].collection = counts ? source->tables[*table].count++ : SUDOKU_NO_COLUMN;
    }
    for (int i = 0; i < source->seat_count; i++) {
        const int table = table_beside(survey, i);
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
        const int index = table_beside(survey, i);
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
