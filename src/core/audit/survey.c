/* Finds the columns that hold grids, from a sample of each.
 *
 * Every row is seen, but few are read. Values are classed by their length. Of each class the first
 * 64 are read, then every second for as many again, then every fourth, and so on; and each stands
 * for those that were passed over. So grids that start late, or a few of another size, are not
 * missed. */
#include "core/audit/survey.h"

enum {
    READ_IN_FULL = 64,
    ENOUGH_WHOLE = 20, /* grids, whatever their share */
    /* A fair share, as one in so many of the values that are not empty. */
    SHARE_OF_WHOLE = 10,  /* notes may quote a grid now and then */
    SHARE_OF_MIXED = 5,   /* whole and damaged ones, where some are whole */
    SHARE_OF_DAMAGED = 2, /* where none is, lists of other numbers may look much the same */
};

static int level_rank_of(const char *name) {
    if (sudoku_name_has(name, (const char *const[]){"diffic", "dific", "schwierig", "hardness",
                                                    "complexity", NULL}))
        return 2;
    return sudoku_name_has(name, (const char *const[]){"level", "lvl", "diff", "grade", "tier",
                                                       "niveau", "nivel", NULL});
}

sudoku_survey *sudoku_open_survey(const char *table, int count, const sudoku_label *forced,
                                  const sudoku_solver *solver) {
    const size_t size = sizeof(sudoku_survey) + (size_t)count * sizeof(surveyed_column);
    sudoku_survey *survey = sudoku_borrow(solver->lend, size);
    if (!survey)
        return NULL;
    memset(survey, 0, size);
    survey->forced = forced;
    survey->solver = solver;
    survey->column_count = count;
    survey->meanings = sudoku_meanings_of(table);
    return survey;
}

void sudoku_name_column(sudoku_survey *survey, int index, const char *name, bool is_computed) {
    surveyed_column *column = &survey->columns[index];
    column->name = name;
    column->is_computed = is_computed;
    column->slot = -1;
    column->level_rank = level_rank_of(name);
}

void sudoku_close_survey(sudoku_survey *survey) {
    if (survey)
        sudoku_give_back(survey->solver->lend, survey);
}

/* ---- Rows ---- */

static void note_label(surveyed_column *column, const sudoku_value *value) {
    const bool is_text = value->type == SUDOKU_HOLDS_TEXT;
    const uint64_t label =
        is_text ? hash_bytes(0, (const uint8_t *)value->text.bytes, value->text.size)
                : hash_bytes(1, (const uint8_t *)&value->number, sizeof value->number);
    column->labelled_rows++;
    column->has_words |= is_text && (value->text.bytes[0] < '0' || value->text.bytes[0] > '9');
    int known = 0;
    while (known < column->label_count && column->labels[known] != label)
        known++;
    if (known == MOST_LABELS || (is_text && value->text.size > SUDOKU_LONGEST_LEVEL))
        column->level_rank = 0;
    else if (known == column->label_count)
        column->labels[column->label_count++] = label;
}

/* How many values this one stands for, or 0 if it is passed over. The draw depends on the row, so
 * that its columns are read together. */
static int64_t weight_of(const sudoku_survey *survey, surveyed_column *column,
                         const sudoku_value *value) {
    const size_t size = value->type == SUDOKU_HOLDS_TEXT ? value->text.size : 0;
    return sudoku_weight_in_sample((uint64_t)column->seen_by_size[size % SIZE_CLASSES]++,
                                   READ_IN_FULL, (uint64_t)survey->row);
}

static void keep_for_comparing(sudoku_survey *survey, surveyed_column *column,
                               const sudoku_grid *grid, sudoku_string text) {
    if (column->slot < 0 && survey->slot_count < MOST_COMPARED)
        column->slot = survey->slot_count++;
    if (column->slot >= 0) {
        copy_grid(&survey->grids[column->slot], grid);
        survey->spellings[column->slot] = hash_bytes(0, (const uint8_t *)text.bytes, text.size);
        survey->filled_slots |= 1U << column->slot;
    }
}

sudoku_progress sudoku_survey_cell(sudoku_survey *survey, int index, const sudoku_value *value) {
    surveyed_column *column = &survey->columns[index];
    if (sudoku_is_empty(value))
        return SUDOKU_ROW;
    if (column->level_rank > 0)
        note_label(column, value);
    const int64_t weight = weight_of(survey, column, value);
    if (weight == 0)
        return SUDOKU_ROW;
    sample taken;
    if (!sudoku_take_sample(value, survey->forced, survey->solver->lend, &column->votes, &taken))
        return SUDOKU_FAILED;
    column->values += weight;
    column->numbers += value->type == SUDOKU_HOLDS_NUMBER ? weight : 0;
    column->of_kind[taken.kind] += weight;
    if (taken.is_read) {
        const sudoku_grid *grid = &taken.reading.grid;
        taken.format.usual_size = value->text.size;
        sudoku_cast_vote(&column->votes, &taken.format, grid, weight);
        column->read += weight;
        column->full += is_filled(grid) ? weight : 0;
        keep_for_comparing(survey, column, grid, value->text);
    }
    return sudoku_should_stop(survey->solver->stop) ? SUDOKU_STOPPED : SUDOKU_ROW;
}

sudoku_progress sudoku_survey_row(sudoku_survey *survey) {
    const sudoku_progress progress =
        survey->filled_slots ? sudoku_compare_columns(survey) : SUDOKU_ROW;
    survey->filled_slots = 0;
    survey->row++;
    return progress;
}

/* ---- Results ---- */

static bool has_share(const surveyed_column *column, int64_t count, int one_in) {
    return count > 0 && count * one_in >= column->values;
}

/* Doubt goes toward grids, as a column that is missed passes for clean. */
static bool holds_grids(const surveyed_column *column) {
    const int64_t whole = column->of_kind[WHOLE_GRID], damaged = column->of_kind[DAMAGED_GRID];
    if (sudoku_name_says(column->name) != SAYS_NOTHING &&
        (whole > 0 || has_share(column, damaged, SHARE_OF_WHOLE)))
        return true;
    return whole >= ENOUGH_WHOLE || has_share(column, whole, SHARE_OF_WHOLE) ||
           has_share(column, whole + damaged, whole > 0 ? SHARE_OF_MIXED : SHARE_OF_DAMAGED);
}

static bool is_called(const char *name, const char *const *words) {
    for (; *words; words++) {
        /* Perhaps with an s, or as in puzzle_str. */
        const size_t length = strlen(*words);
        if (strlen(name) >= length && sudoku_name_has(name, (const char *const[]){*words, NULL}) &&
            (strlen(name) <= length + 1 ||
             sudoku_name_has(name, (const char *const[]){"str", "data", "json", "text", NULL})))
            return true;
    }
    return false;
}

/* Without a fair share of grids, its name and the table's other columns may still speak for it. */
static bool may_hold_grids(const surveyed_column *column, int others, bool has_puzzles) {
    const bool is_puzzle =
        is_called(column->name, (const char *const[]){"puzzle", "quiz", "quizze", "sudoku", NULL});
    const bool is_grid =
        is_called(column->name, (const char *const[]){"grid", "board", "question", NULL});
    const bool is_solution =
        is_called(column->name, (const char *const[]){"solution", "answer", NULL});
    const int64_t faint = column->values - column->of_kind[NO_EVIDENCE];
    if (is_puzzle && others > 0 && !has_puzzles && column->numbers == 0)
        return true; /* solutions whose puzzles are all lost */
    if (is_puzzle || (is_grid && !has_puzzles) || (is_solution && has_puzzles))
        return has_share(column, faint, SHARE_OF_DAMAGED);
    return others == 0 && has_share(column, column->of_kind[FAINT_GRID], SHARE_OF_DAMAGED) &&
           column->votes.list[0].format.is_plain;
}

static bool is_mostly_full(const surveyed_column *column) {
    return column->read > 0 ? column->full * 2 > column->read
                            : sudoku_name_says(column->name) == SAYS_SOLUTION;
}

int sudoku_count_collections(sudoku_survey *survey) {
    surveyed_column *const first = survey->columns, *const end = first + survey->column_count;
    int count = 0;
    bool has_puzzles = false;
    for (surveyed_column *column = first; column < end; column++) {
        column->counts = holds_grids(column);
        count += column->counts;
        has_puzzles |= column->counts && !is_mostly_full(column);
    }
    const int sure = count;
    for (surveyed_column *column = first; column < end; column++) {
        if (!column->counts && may_hold_grids(column, sure, has_puzzles)) {
            column->counts = true;
            count++;
        }
    }
    return count;
}

void sudoku_describe_column(const sudoku_survey *survey, int index, sudoku_collection *collection) {
    const surveyed_column *column = &survey->columns[index];
    /* A solution shows its squares better than a sparse puzzle does. */
    const ballot *others = &column->votes;
    for (int i = 0; i < survey->column_count; i++)
        others = survey->columns[i].full > column->full ? &survey->columns[i].votes : others;
    collection->column = index;
    collection->role = SUDOKU_PUZZLE;
    collection->puzzle = SUDOKU_NO_COLUMN;
    collection->meanings = sudoku_meanings_of(column->name);
    collection->is_mostly_full = is_mostly_full(column);
    collection->has_fixes = !column->is_computed;
    sudoku_count_votes(&column->votes, others, survey->forced, collection);
}

void sudoku_list_collections(const sudoku_survey *survey, sudoku_collection *collections) {
    int count = 0;
    for (int i = 0; i < survey->column_count; i++) {
        if (survey->columns[i].counts)
            sudoku_describe_column(survey, i, &collections[count++]);
    }
    sudoku_assign_roles(survey, collections, count);
}

int sudoku_find_level_column(const sudoku_survey *survey) {
    int best = SUDOKU_NO_COLUMN, best_rank = 0;
    for (int i = 0; i < survey->column_count; i++) {
        const surveyed_column *column = &survey->columns[i];
        /* A number for each puzzle is its place in a game, and no level of difficulty. */
        const bool has_few = column->has_words || column->level_rank > 1 ||
                             2 * (int64_t)column->label_count <= column->labelled_rows;
        if (!column->counts && column->label_count > 0 && has_few &&
            column->level_rank > best_rank) {
            best = i;
            best_rank = column->level_rank;
        }
    }
    return best;
}
