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
    int common = 0, shared = 0;
    for (int cell = 0; cell < cells_in(one->shape); cell++) {
        common += one->cells[cell] && other->cells[cell];
        shared += one->cells[cell] && one->cells[cell] == other->cells[cell];
    }
    pair->rows++;
    /* A saved game may have changed a few clues, and both may have gained others. */
    if (4 * shared < 3 * common || 3 * shared < fewer)
        return SUDOKU_ROW;
    pair->alike++;
    pair->clues += clues;
    const bool could_be_either = one->shape.side <= 9 && !is_filled(one) && !is_filled(other);
    const int64_t count = could_be_either ? sudoku_count_completions(solver, one, 2, NULL) : 0;
    if (count < 0)
        return ending_of(count);
    pair->unique += count == 1;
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
    if (sudoku_name_has(name, games))
        return NAMED_PROGRESS;
    if (sudoku_name_says(name) == SAYS_SOLUTION)
        return NAMED_SOLUTION;
    /* A board or a grid is as often the game in progress. */
    const bool is_vague = sudoku_name_has(name, (const char *const[]){"board", "grid", NULL});
    return sudoku_name_says(name) == SAYS_PUZZLE && !is_vague ? NAMED_PUZZLE : UNNAMED;
}

static comparison comparison_of(const sudoku_survey *survey, const sudoku_collection *first,
                                const sudoku_collection *second) {
    const int slot = survey->columns[first->column].slot,
              its = survey->columns[second->column].slot;
    return slot < 0 || its < 0 ? (comparison){0} : survey->pairs[slot][its];
}

/* Names settle it where they say that one is a game, or that both are puzzles of some level. */
static bool are_related(const sudoku_survey *survey, const sudoku_collection *one,
                        const sudoku_collection *other) {
    const surveyed_column *its = &survey->columns[one->column],
                          *others = &survey->columns[other->column];
    const int rank = rank_of(survey, one), other_rank = rank_of(survey, other);
    if ((rank <= NAMED_SOLUTION) != (other_rank <= NAMED_SOLUTION))
        return true;
    if (sudoku_names_a_level(its->name) && sudoku_names_a_level(others->name))
        return false;
    const comparison pair = comparison_of(survey, one, other);
    if (pair.rows == 0) /* puzzles that cannot be read, beside a board that can */
        return rank != other_rank && (rank > other_rank ? its : others)->read == 0;
    return 2 * pair.alike >= pair.rows;
}

/* Where neither keeps the other's clues, the puzzles have been mended since the games were saved.
 */
static bool is_likelier_puzzle(const sudoku_survey *survey, const sudoku_collection *one,
                               const sudoku_collection *other) {
    const comparison its = comparison_of(survey, one, other),
                     others = comparison_of(survey, other, one);
    const int leads[] = {rank_of(survey, one) - rank_of(survey, other), its.grown - others.grown,
                         its.unique - others.unique, others.clues - its.clues};
    const int *lead = leads;
    while (*lead == 0 && lead + 1 < leads + sizeof leads / sizeof *leads)
        lead++;
    return *lead > 0;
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
        /* An answer may be unfinished, but a solution that is has a fault. */
        if (each->role == SUDOKU_PROGRESS && rank_of(survey, each) == NAMED_SOLUTION &&
            sudoku_name_has(survey->columns[each->column].name, (const char *const[]){"sol", NULL}))
            each->role = SUDOKU_SOLUTION;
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
