/* Which of a table's columns are puzzles, and which are solutions, saved games or answers of those.
 *
 * What the columns hold decides which belong together; names only rank those that do. */
#include "core/columns/survey.h"

/* A column's claim to be the puzzle, by its name: the weakest first. */
enum { NAMED_SOLUTION, NAMED_WORK, NAMED_ANSWER, UNNAMED, NAMED_PUZZLE, NAMED_START, USERS_PUZZLE };

static int claim_of(const sudoku_collection *collection) {
    const unsigned meanings = collection->meanings;
    if (meanings & NAMES_BY_USER)
        return meanings & NAMES_A_SOLUTION ? NAMED_SOLUTION : USERS_PUZZLE;
    if (meanings & NAMES_AN_OWNER)
        return NAMED_WORK;
    if (meanings & NAMES_A_SOLUTION)
        return NAMED_SOLUTION;
    if (meanings & NAMES_AN_ANSWER)
        return NAMED_ANSWER;
    if (meanings & NAMES_A_START)
        return NAMED_START;
    if (meanings & NAMES_WORK)
        return NAMED_WORK;
    return meanings & NAMES_A_PUZZLE ? NAMED_PUZZLE : UNNAMED; /* a board is as often the game */
}

/* A table whose roles are being given out. */
typedef struct {
    sudoku_survey *survey;
    sudoku_collection *all;
    int count;
    bool is_listed;
} casting;

static const surveyed_column *survey_of(const casting *t, int index) {
    return surveyed(t->survey, t->all[index].column);
}

static const sudoku_column *facts_of(const casting *t, int index) {
    return column_at(&t->survey->source->columns, t->all[index].column);
}

static comparison comparison_of(const casting *t, int first, int second) {
    return sudoku_compare(t->survey, t->all[first].column, t->all[second].column, BY_RECORD);
}

static bool are_mostly_alike(const casting *t, int one, int other) {
    return is_mostly_alike(comparison_of(t, one, other));
}

/* The same grids in another layout, or in a column that is computed. */
static bool is_copy(const casting *t, int copy, int original) {
    const comparison pair = comparison_of(t, copy, original);
    const int copies = facts_of(t, copy)->is_computed ? pair.equal : pair.respelled;
    const int claim = claim_of(&t->all[copy]);
    return 2 * copies > pair.rows && claim != NAMED_WORK && claim != NAMED_ANSWER;
}

static bool has_beside(const sudoku_collection *all, int count, int puzzle, sudoku_role role) {
    EACH_NEAR(i, puzzle, count) {
        if (all[i].puzzle == puzzle && all[i].role == role)
            return true;
    }
    return false;
}

/* ---- Puzzles ---- */

static bool are_related(const casting *t, int one, int other) {
    if (sudoku_names_a_level(string_from(facts_of(t, one)->name)) &&
        sudoku_names_a_level(string_from(facts_of(t, other)->name)))
        return false;
    /* A program's variables are often variations on one puzzle. */
    if (!t->is_listed && claim_of(&t->all[one]) != NAMED_WORK &&
        claim_of(&t->all[other]) != NAMED_WORK)
        return is_copy(t, one, other) && are_mostly_alike(t, one, other);
    /* Puzzles that cannot be read, beside a board that can. */
    const int lead = claim_of(&t->all[one]) - claim_of(&t->all[other]);
    return (lead != 0 && t->is_listed && survey_of(t, lead > 0 ? one : other)->read == 0) ||
           are_mostly_alike(t, one, other);
}

/* Where neither keeps the other's clues, the puzzles have been mended since the games were
 * saved. */
static bool is_likelier_puzzle(const casting *t, int one, int other) {
    const int first = t->all[one].column, second = t->all[other].column;
    int lead = facts_of(t, other)->is_computed - facts_of(t, one)->is_computed;
    if (lead == 0 || claim_of(&t->all[one]) == USERS_PUZZLE ||
        claim_of(&t->all[other]) == USERS_PUZZLE)
        lead = claim_of(&t->all[one]) - claim_of(&t->all[other]);
    if (lead == 0)
        lead = sudoku_count_grown(t->survey, first, second) -
               sudoku_count_grown(t->survey, second, first);
    if (lead == 0)
        lead = sudoku_percent_unique(t->survey, first) - sudoku_percent_unique(t->survey, second);
    if (lead == 0)
        lead = comparison_of(t, other, one).clues - comparison_of(t, one, other).clues;
    return lead > 0;
}

static bool is_unassigned(const sudoku_collection *collection) {
    return collection->role == SUDOKU_PROGRESS && collection->puzzle == SUDOKU_NO_COLUMN;
}

/* Makes a puzzle of the likeliest among this column and those related to it. */
static void choose_puzzle(const casting *t, int first) {
    int best = first;
    const int end = first + SUDOKU_NEAR < t->count ? first + SUDOKU_NEAR + 1 : t->count;
    for (int i = first + 1; i < end; i++) {
        if (is_unassigned(&t->all[i]) && are_related(t, first, i) && is_likelier_puzzle(t, i, best))
            best = i;
    }
    t->all[best].role = SUDOKU_PUZZLE;
    for (int i = first; i < end; i++) {
        if (!is_unassigned(&t->all[i]) || (i != first && !are_related(t, best, i)))
            continue;
        sudoku_attach_collection(t->all, i, best);
        t->all[i].role = is_copy(t, i, best) ? SUDOKU_PUZZLE : SUDOKU_PROGRESS;
    }
}

/* Named for people's work and no puzzles, beside puzzles that it does not keep: moves alone,
 * say. */
static bool is_loose_work(const casting *t, int index) {
    if (claim_of(&t->all[index]) != NAMED_WORK || (t->all[index].meanings & NAMES_A_PUZZLE))
        return false;
    EACH_NEAR(i, index, t->count) {
        if (holds_main_puzzles(&t->all[i]) && claim_of(&t->all[i]) > NAMED_WORK)
            return sudoku_percent_unique(t->survey, t->all[index].column) <= 50;
    }
    return false;
}

/* ---- Solutions and answers ---- */

static int likest_puzzle(const casting *t, int solution) {
    int best = SUDOKU_NO_COLUMN, most = 0;
    EACH_NEAR(i, solution, t->count) {
        const int alike = holds_main_puzzles(&t->all[i]) ? comparison_of(t, i, solution).alike : 0;
        const bool is_named =
            claim_of(&t->all[i]) == USERS_PUZZLE && (t->all[solution].meanings & NAMES_BY_USER);
        if (is_named || alike > most) {
            best = i;
            most = is_named ? INT32_MAX : alike;
        }
    }
    return best;
}

/* For solutions of which none fits: then they are all wrong. It is the nearest puzzle that has no
 * solution, and rather one before it. A program's variables need a name that says so. */
static int nearest_puzzle(const casting *t, int solution) {
    int best = SUDOKU_NO_COLUMN, paired = SUDOKU_NO_COLUMN;
    EACH_NEAR(i, solution, t->count) {
        int *choice = has_beside(t->all, t->count, i, SUDOKU_SOLUTION) ? &paired : &best;
        if (holds_main_puzzles(&t->all[i]) && (i < solution || *choice == SUDOKU_NO_COLUMN))
            *choice = i;
    }
    if (!t->is_listed)
        return t->all[solution].meanings & NAMES_A_KEY ? best : SUDOKU_NO_COLUMN;
    return best == SUDOKU_NO_COLUMN ? paired : best;
}

static int claim_to_solve(const sudoku_collection *collection) {
    const int claim = claim_of(collection);
    if (claim == NAMED_SOLUTION || (collection->meanings & NAMES_THE_TRUTH))
        return collection->meanings & NAMES_BY_USER ? 3 : 2;
    return claim != NAMED_ANSWER;
}

static bool is_likelier_solution(const casting *t, int one, int other) {
    const int puzzle = t->all[one].puzzle;
    int lead = claim_to_solve(&t->all[one]) - claim_to_solve(&t->all[other]);
    if (lead == 0)
        lead = facts_of(t, other)->is_computed - facts_of(t, one)->is_computed;
    if (lead == 0 && puzzle != SUDOKU_NO_COLUMN)
        lead = comparison_of(t, puzzle, one).solved - comparison_of(t, puzzle, other).solved;
    return lead == 0 ? one < other : lead > 0;
}

/* Of the columns that could solve one puzzle, the likeliest does. The rest are its copies, or else
 * answers. */
static bool holds_answers(const casting *t, int index) {
    const sudoku_collection *its = &t->all[index];
    if (claim_of(its) == NAMED_WORK)
        return its->puzzle != SUDOKU_NO_COLUMN || t->count > 1 || holds_replies(its);
    EACH_NEAR(i, index, t->count) {
        const sudoku_collection *rival = &t->all[i];
        /* Beside replies, a column called answer may be the key, or what was taken from them. */
        if (holds_replies(rival) && claim_of(its) == NAMED_ANSWER &&
            its->puzzle != SUDOKU_NO_COLUMN &&
            2 * comparison_of(t, its->puzzle, index).solved <
                comparison_of(t, its->puzzle, index).rows)
            return true;
        if (i != index && rival->role == SUDOKU_SOLUTION && rival->puzzle == its->puzzle &&
            claim_of(rival) != NAMED_WORK && is_likelier_solution(t, i, index) &&
            (its->puzzle != SUDOKU_NO_COLUMN || are_mostly_alike(t, i, index)))
            return !is_copy(t, index, i);
    }
    return false;
}

static void attach_solutions(const casting *t, int (*puzzle_of)(const casting *, int)) {
    for (int i = 0; i < t->count; i++) {
        const bool is_loose =
            t->all[i].role == SUDOKU_SOLUTION && t->all[i].puzzle == SUDOKU_NO_COLUMN;
        const int puzzle = is_loose ? puzzle_of(t, i) : SUDOKU_NO_COLUMN;
        if (puzzle != SUDOKU_NO_COLUMN)
            sudoku_attach_collection(t->all, i, puzzle);
    }
}

static void sort_out_solutions(const casting *t) {
    attach_solutions(t, likest_puzzle);
    attach_solutions(t, nearest_puzzle);
    for (int i = 0; i < t->count; i++) {
        sudoku_collection *each = &t->all[i];
        if (each->role != SUDOKU_SOLUTION || !holds_answers(t, i))
            continue;
        each->role = SUDOKU_PROGRESS;
        if (each->puzzle != SUDOKU_NO_COLUMN && !holds_replies(each) &&
            !are_mostly_alike(t, each->puzzle, i))
            each->puzzle = SUDOKU_NO_COLUMN;
    }
}

/* ---- Whole tables ---- */

static bool could_be_solutions(const casting *t, int index) {
    const int claim = claim_of(&t->all[index]);
    bool has_named_solutions = false;
    EACH_NEAR(i, index, t->count)
        has_named_solutions |= claim_of(&t->all[i]) == NAMED_SOLUTION;
    if (claim == USERS_PUZZLE || (claim >= NAMED_PUZZLE && has_named_solutions))
        return false;
    return claim == NAMED_SOLUTION || (claim == NAMED_ANSWER && t->count > 1) ||
           t->all[index].is_mostly_full;
}

/* Whether all that speaks for its being a puzzle is that no other column is. */
static bool may_be_a_game(const sudoku_collection *all, int count, int index) {
    const int claim = claim_of(&all[index]);
    return all[index].puzzle == SUDOKU_NO_COLUMN && claim < NAMED_START &&
           claim != NAMED_SOLUTION && !has_beside(all, count, index, SUDOKU_PROGRESS) &&
           !(claim == NAMED_PUZZLE && has_beside(all, count, index, SUDOKU_SOLUTION));
}

/* A column that is judged as puzzles or solutions, but may be someone's work, gets no fixes. Such a
 * table has a name that says so, or a column for whose the row is. */
static bool may_be_work(const casting *t, int index) {
    const sudoku_collection *its = &t->all[index];
    const int claim = claim_of(its);
    if (its->meanings & NAMES_BY_USER)
        return false;
    if (claim == NAMED_WORK || claim == NAMED_ANSWER)
        return true;
    const bool is_table_of_work = t->survey->surroundings & (NAMES_WORK | NAMES_AN_ANSWER);
    if (its->role == SUDOKU_PUZZLE)
        return is_table_of_work && may_be_a_game(t->all, t->count, index);
    if (is_table_of_work && (its->puzzle == SUDOKU_NO_COLUMN ||
                             !has_beside(t->all, t->count, its->puzzle, SUDOKU_PROGRESS)))
        return true;
    /* A name such as `b`, `c2` or `field1` is only a place. */
    const bool has_a_name = *facts_of(t, index)->name && (its->meanings & ~(unsigned)NAMES_A_LIST);
    return its->puzzle != SUDOKU_NO_COLUMN && claim_to_solve(its) < 2 && has_a_name;
}

void sudoku_assign_roles(sudoku_survey *survey, sudoku_table *found) {
    sudoku_collection *collections = found->collections;
    const int count = found->count;
    const casting t = {survey, collections, count, found->is_listed};
    for (int i = 0; i < count; i++)
        collections[i].role = could_be_solutions(&t, i) ? SUDOKU_SOLUTION : SUDOKU_PROGRESS;
    for (int i = 0; i < count; i++) {
        if (is_unassigned(&collections[i]))
            choose_puzzle(&t, i);
    }
    for (int i = 0; i < count; i++) {
        if (holds_main_puzzles(&collections[i]) && may_be_a_game(collections, count, i) &&
            is_loose_work(&t, i))
            collections[i].role = SUDOKU_PROGRESS;
    }
    sort_out_solutions(&t);
    for (int i = 0; i < count; i++)
        collections[i].has_fixes &= collections[i].role == SUDOKU_PROGRESS
                                        ? !holds_replies(&collections[i])
                                        : !may_be_work(&t, i);
}

void sudoku_take_for_saves(sudoku_table *found) {
    sudoku_collection *all = found->collections;
    for (int i = 0; i < found->count; i++) {
        if (!may_be_a_game(all, found->count, i))
            continue;
        all[i].role = SUDOKU_PROGRESS;
        EACH_NEAR(other, i, found->count) {
            if (all[other].puzzle != i)
                continue;
            all[other].role = all[other].role == SUDOKU_PUZZLE ? SUDOKU_PROGRESS : all[other].role;
            all[other].puzzle = SUDOKU_NO_COLUMN;
        }
    }
}
