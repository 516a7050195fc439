/* Which of a table's columns are puzzles, and which are solutions or saved games of those. */
#include "core/audit/survey.h"

enum { MOST_ROWS_COMPARED = 400 };

/* ---- Comparing rows ---- */

/* Whether the clues that `larger` adds are just those that a fix would add. Such a row says nothing
 * of which is the puzzle, or applying the fixes could swap the roles. Negative if it gave up. */
static int64_t is_fix_of(const sudoku_solver *solver, const sudoku_grid *larger,
                         const sudoku_grid *smaller) {
    sudoku_grid solution, fixed;
    if (larger->shape.side > 9 || !is_same_shape(larger->shape, smaller->shape))
        return 0;
    const int64_t count = sudoku_count_completions(solver, larger, 2, &solution);
    if (count != 1)
        return count < 0 ? count : 0;
    const sudoku_progress progress = sudoku_disambiguate(solver, smaller, &solution, &fixed);
    if (progress != SUDOKU_ROW)
        return progress == SUDOKU_FAILED ? SUDOKU_COUNT_FAILED : SUDOKU_COUNT_STOPPED;
    return sudoku_keeps_clues(&fixed, larger);
}

static sudoku_progress compare(const sudoku_solver *solver, const sudoku_grid *one,
                               const sudoku_grid *other, comparison *pair) {
    const int clues = sudoku_count_clues(one), other_clues = sudoku_count_clues(other);
    const int fewer = clues < other_clues ? clues : other_clues;
    if (one->shape.side != other->shape.side || fewer == 0 || pair->rows == MOST_ROWS_COMPARED)
        return SUDOKU_ROW;
    int shared = 0;
    for (int cell = 0; cell < cells_in(one->shape); cell++)
        shared += one->cells[cell] && one->cells[cell] == other->cells[cell];
    pair->rows++;
    pair->alike += 4 * shared >= 3 * fewer; /* a saved game may have lost a few */
    if (shared < clues || other_clues == clues)
        return SUDOKU_ROW;
    const int64_t is_fix = is_filled(other) ? 0 : is_fix_of(solver, other, one);
    pair->grown += is_fix == 0;
    return is_fix < 0 ? ending_of(is_fix) : SUDOKU_ROW;
}

sudoku_progress sudoku_compare_columns(sudoku_survey *survey) {
    EACH_BIT(one, survey->filled_slots) {
        EACH_BIT(other, survey->filled_slots & ~(1U << one)) {
            const sudoku_progress progress =
                compare(survey->solver, &survey->grids[one], &survey->grids[other],
                        &survey->pairs[one][other]);
            if (progress != SUDOKU_ROW)
                return progress;
        }
    }
    return SUDOKU_ROW;
}

/* ---- Choosing ---- */

enum { NAMED_PROGRESS = -2, NAMED_SOLUTION, UNNAMED, NAMED_PUZZLE, NAMED_START };

static int rank_of(const sudoku_survey *survey, const sudoku_collection *collection) {
    static const char *const starts[] = {"unsolved", "init", "given", "orig",
                                         "start",    "clue", NULL};
    static const char *const games[] = {"solving", "curr",   "state",   "progress", "save",
                                        "user",    "player", "attempt", NULL};
    const char *name = survey->columns[collection->column].name;
    if (sudoku_name_has(name, starts))
        return NAMED_START;
    if (sudoku_name_says(name) == SAYS_SOLUTION)
        return NAMED_SOLUTION;
    if (sudoku_name_has(name, games))
        return NAMED_PROGRESS;
    /* A board or a grid is as often the game in progress. */
    const bool is_vague = sudoku_name_has(name, (const char *const[]){"board", "grid", NULL});
    return sudoku_name_says(name) == SAYS_PUZZLE && !is_vague ? NAMED_PUZZLE : UNNAMED;
}

static comparison comparison_of(const sudoku_survey *survey, const sudoku_collection *one,
                                const sudoku_collection *other) {
    const int slot = survey->columns[one->column].slot, its = survey->columns[other->column].slot;
    return slot < 0 || its < 0 ? (comparison){0} : survey->pairs[slot][its];
}

/* With no row to compare them in, it goes by the name. */
static bool are_related(const sudoku_survey *survey, const sudoku_collection *one,
                        const sudoku_collection *other) {
    const comparison pair = comparison_of(survey, one, other);
    if (pair.rows == 0)
        return (rank_of(survey, one) == NAMED_PROGRESS) !=
               (rank_of(survey, other) == NAMED_PROGRESS);
    return 2 * pair.alike >= pair.rows;
}

static bool is_likelier_puzzle(const sudoku_survey *survey, const sudoku_collection *one,
                               const sudoku_collection *other) {
    const int lead = rank_of(survey, one) - rank_of(survey, other);
    return lead > 0 || (lead == 0 && comparison_of(survey, one, other).grown >
                                         comparison_of(survey, other, one).grown);
}

static bool is_unassigned(const sudoku_collection *collection) {
    return collection->role == SUDOKU_PROGRESS && collection->puzzle == SUDOKU_NO_COLUMN;
}

/* Makes a puzzle of the likeliest among this column and those related to it. */
static void choose_puzzle(const sudoku_survey *survey, sudoku_collection *all, int count,
                          int first) {
    int best = first;
    for (int i = first + 1; i < count; i++) {
        if (is_unassigned(&all[i]) && are_related(survey, &all[first], &all[i]) &&
            is_likelier_puzzle(survey, &all[i], &all[best]))
            best = i;
    }
    all[best].role = SUDOKU_PUZZLE;
    for (int i = first; i < count; i++) {
        if (is_unassigned(&all[i]) && (i == first || are_related(survey, &all[best], &all[i])))
            sudoku_attach_collection(all, i, best);
    }
}

/* Even if none of its rows fit: then they are all wrong. */
static int puzzle_of(const sudoku_survey *survey, const sudoku_collection *all, int count,
                     const sudoku_collection *solution) {
    int best = SUDOKU_NO_COLUMN, most = -1;
    for (int i = 0; i < count; i++) {
        const int alike = comparison_of(survey, &all[i], solution).alike;
        if (all[i].role == SUDOKU_PUZZLE && alike > most) {
            best = i;
            most = alike;
        }
    }
    return best;
}

void sudoku_assign_roles(const sudoku_survey *survey, sudoku_collection *collections, int count) {
    for (int i = 0; i < count; i++)
        collections[i].role = collections[i].is_mostly_full ? SUDOKU_SOLUTION : SUDOKU_PROGRESS;
    for (int i = 0; i < count; i++) {
        if (is_unassigned(&collections[i]))
            choose_puzzle(survey, collections, count, i);
    }
    for (sudoku_collection *each = collections; each < collections + count; each++) {
        if (each->role != SUDOKU_SOLUTION)
            continue;
        const int puzzle = puzzle_of(survey, collections, count, each);
        if (puzzle == SUDOKU_NO_COLUMN)
            continue;
        sudoku_attach_collection(collections, (int)(each - collections), puzzle);
        if (rank_of(survey, each) == NAMED_PROGRESS)
            each->role = SUDOKU_PROGRESS; /* games that are mostly finished */
    }
}
