/* Which of a table's columns are puzzles, and which are solutions, saved games or answers of those.
 *
 * What the columns hold decides which belong together; names only rank those that do. */
#include "core/audit/survey.h"

/* A column's claim to be the puzzle, by its name. */
enum { NAMED_SOLUTION, NAMED_WORK, NAMED_ANSWER, UNNAMED, NAMED_PUZZLE, NAMED_START };

static int rank_of(const sudoku_collection *collection) {
    const unsigned meanings = collection->meanings;
    if (meanings & NAMES_AN_OWNER)
        return NAMED_WORK;
    if (meanings & NAMES_A_SOLUTION)
        return NAMED_SOLUTION;
    if (meanings & NAMES_AN_ANSWER)
        return NAMED_ANSWER;
    if (meanings & NAMES_A_START)
        return NAMED_START;
    if (meanings & PEOPLES_WORK)
        return NAMED_WORK;
    return meanings & NAMES_A_PUZZLE ? NAMED_PUZZLE : UNNAMED; /* a board is as often the game */
}

typedef struct {
    const sudoku_survey *survey;
    sudoku_collection *all;
    int count;
} table;

static const surveyed_column *column_of(const table *t, int index) {
    return &t->survey->columns[t->all[index].column];
}

static comparison comparison_of(const table *t, int first, int second) {
    const int slot = column_of(t, first)->slot, its = column_of(t, second)->slot;
    return slot < 0 || its < 0 ? (comparison){0} : t->survey->pairs[slot][its];
}

static bool are_mostly_alike(const table *t, int one, int other) {
    const comparison pair = comparison_of(t, one, other);
    return pair.rows > 0 && 2 * pair.alike >= pair.rows;
}

/* The same grids in another layout, or in a column that is computed. */
static bool is_copy(const table *t, int copy, int original) {
    const comparison pair = comparison_of(t, copy, original);
    const int copies = column_of(t, copy)->is_computed ? pair.equal : pair.respelled;
    const int rank = rank_of(&t->all[copy]);
    return 2 * copies > pair.rows && rank != NAMED_WORK && rank != NAMED_ANSWER;
}

/* The first lead that is not 0 decides. */
static bool is_ahead(const int *leads, size_t count) {
    while (count > 1 && *leads == 0)
        leads++, count--;
    return *leads > 0;
}

/* ---- Puzzles ---- */

static bool are_related(const table *t, int one, int other) {
    const surveyed_column *its = column_of(t, one), *others = column_of(t, other);
    if (sudoku_names_a_level(its->name) && sudoku_names_a_level(others->name))
        return false;
    /* Puzzles that cannot be read, beside a board that can. */
    const int lead = rank_of(&t->all[one]) - rank_of(&t->all[other]);
    return (lead != 0 && (lead > 0 ? its : others)->read == 0) || are_mostly_alike(t, one, other);
}

/* Where neither keeps the other's clues, the puzzles have been mended since the games were saved.
 */
static bool is_likelier_puzzle(const table *t, int one, int other) {
    const comparison its = comparison_of(t, one, other), others = comparison_of(t, other, one);
    const int leads[] = {column_of(t, other)->is_computed - column_of(t, one)->is_computed,
                         rank_of(&t->all[one]) - rank_of(&t->all[other]), its.grown - others.grown,
                         its.unique - others.unique, others.clues - its.clues};
    return is_ahead(leads, sizeof leads / sizeof *leads);
}

static bool is_unassigned(const sudoku_collection *collection) {
    return collection->role == SUDOKU_PROGRESS && collection->puzzle == SUDOKU_NO_COLUMN;
}

/* Makes a puzzle of the likeliest among this column and those related to it. */
static void choose_puzzle(const table *t, int first) {
    int best = first;
    for (int i = first + 1; i < t->count; i++) {
        if (is_unassigned(&t->all[i]) && are_related(t, first, i) && is_likelier_puzzle(t, i, best))
            best = i;
    }
    t->all[best].role = SUDOKU_PUZZLE;
    for (int i = first; i < t->count; i++) {
        if (!is_unassigned(&t->all[i]) || (i != first && !are_related(t, best, i)))
            continue;
        sudoku_attach_collection(t->all, i, best);
        t->all[i].role = is_copy(t, i, best) ? SUDOKU_PUZZLE : SUDOKU_PROGRESS;
    }
}

static bool is_main_puzzle(const sudoku_collection *collection) {
    return collection->role == SUDOKU_PUZZLE && collection->puzzle == SUDOKU_NO_COLUMN;
}

/* Named for people's work and no puzzles, beside puzzles that it does not keep: moves alone, say.
 */
static bool is_loose_work(const table *t, int index) {
    for (int i = 0; i < t->count; i++) {
        const comparison pair = comparison_of(t, index, i);
        if (is_main_puzzle(&t->all[i]) && rank_of(&t->all[i]) > NAMED_WORK &&
            2 * pair.unique <= pair.rows)
            return rank_of(&t->all[index]) == NAMED_WORK &&
                   !(t->all[index].meanings & NAMES_A_PUZZLE);
    }
    return false;
}

/* ---- Solutions and answers ---- */

/* Even if none of its rows fit: then they are all wrong. */
static int puzzle_of(const table *t, int solution) {
    int best = SUDOKU_NO_COLUMN, most = -1;
    for (int i = 0; i < t->count; i++) {
        const int alike = comparison_of(t, i, solution).alike;
        if (is_main_puzzle(&t->all[i]) && alike > most) {
            best = i;
            most = alike;
        }
    }
    return best;
}

static int claim_to_solve(const sudoku_collection *collection) {
    const int rank = rank_of(collection);
    if (rank == NAMED_SOLUTION || (collection->meanings & NAMES_THE_TRUTH))
        return 2;
    return rank != NAMED_ANSWER;
}

static bool is_likelier_solution(const table *t, int one, int other) {
    const int puzzle = t->all[one].puzzle;
    const int leads[] = {claim_to_solve(&t->all[one]) - claim_to_solve(&t->all[other]),
                         column_of(t, other)->is_computed - column_of(t, one)->is_computed,
                         puzzle == SUDOKU_NO_COLUMN ? 0
                                                    : comparison_of(t, puzzle, one).solved -
                                                          comparison_of(t, puzzle, other).solved,
                         other - one};
    return is_ahead(leads, sizeof leads / sizeof *leads);
}

/* Of the columns that could solve one puzzle, the likeliest does. The rest are its copies, or else
 * answers. */
static bool holds_answers(const table *t, int index) {
    const sudoku_collection *its = &t->all[index];
    if (rank_of(its) == NAMED_WORK)
        return its->puzzle != SUDOKU_NO_COLUMN || t->count > 1;
    for (int i = 0; i < t->count; i++) {
        const sudoku_collection *rival = &t->all[i];
        if (i != index && rival->role == SUDOKU_SOLUTION && rival->puzzle == its->puzzle &&
            rank_of(rival) != NAMED_WORK && is_likelier_solution(t, i, index) &&
            (its->puzzle != SUDOKU_NO_COLUMN || are_mostly_alike(t, i, index)))
            return !is_copy(t, index, i);
    }
    return false;
}

static void sort_out_solutions(const table *t) {
    for (int i = 0; i < t->count; i++) {
        const int puzzle = t->all[i].role == SUDOKU_SOLUTION ? puzzle_of(t, i) : SUDOKU_NO_COLUMN;
        if (puzzle != SUDOKU_NO_COLUMN)
            sudoku_attach_collection(t->all, i, puzzle);
    }
    for (int i = 0; i < t->count; i++) {
        sudoku_collection *each = &t->all[i];
        if (each->role != SUDOKU_SOLUTION || !holds_answers(t, i))
            continue;
        each->role = SUDOKU_PROGRESS;
        if (each->puzzle != SUDOKU_NO_COLUMN && !are_mostly_alike(t, each->puzzle, i))
            each->puzzle = SUDOKU_NO_COLUMN;
    }
}

/* ---- Whole tables ---- */

static bool could_be_solutions(const table *t, int index) {
    const int rank = rank_of(&t->all[index]);
    bool has_named_solutions = false;
    for (int i = 0; i < t->count; i++)
        has_named_solutions |= rank_of(&t->all[i]) == NAMED_SOLUTION;
    return rank == NAMED_SOLUTION || (rank == NAMED_ANSWER && t->count > 1) ||
           (t->all[index].is_mostly_full && !(rank >= NAMED_PUZZLE && has_named_solutions));
}

static bool has_beside(const sudoku_collection *all, int count, int puzzle, sudoku_role role) {
    for (int i = 0; i < count; i++) {
        if (all[i].puzzle == puzzle && all[i].role == role)
            return true;
    }
    return false;
}

/* Whether all that speaks for its being a puzzle is that no other column is. */
static bool may_be_a_game(const sudoku_collection *all, int count, int index) {
    const int rank = rank_of(&all[index]);
    return all[index].puzzle == SUDOKU_NO_COLUMN && rank != NAMED_START && rank != NAMED_SOLUTION &&
           !has_beside(all, count, index, SUDOKU_PROGRESS) &&
           !(rank == NAMED_PUZZLE && has_beside(all, count, index, SUDOKU_SOLUTION));
}

/* As in `b`, `c2` or `field1`. */
static bool is_mere_place(const char *name) {
    int letters = 0;
    for (const char *at = name; *at; at++)
        letters += (*at | 0x20) >= 'a' && (*at | 0x20) <= 'z';
    return letters < 3 || sudoku_name_has(name, (const char *const[]){"col", "field", NULL});
}

/* A column that is judged as puzzles or solutions, but may be someone's work, gets no fixes. Such a
 * table has a name that says so, or a column for whose the row is. */
static bool may_be_work(const table *t, int index) {
    const sudoku_collection *its = &t->all[index];
    const int rank = rank_of(its);
    unsigned around = t->survey->meanings;
    for (int i = 0; i < t->survey->column_count; i++) {
        if (!t->survey->columns[i].counts)
            around |= sudoku_meanings_of(t->survey->columns[i].name) & NAMES_AN_OWNER;
    }
    if (rank == NAMED_WORK || rank == NAMED_ANSWER)
        return true;
    const bool is_table_of_work = around & (PEOPLES_WORK | NAMES_AN_ANSWER);
    if (its->role == SUDOKU_PUZZLE)
        return is_table_of_work && may_be_a_game(t->all, t->count, index);
    if (is_table_of_work && !has_beside(t->all, t->count, its->puzzle, SUDOKU_PROGRESS))
        return true;
    return its->puzzle != SUDOKU_NO_COLUMN && claim_to_solve(its) < 2 &&
           !is_mere_place(column_of(t, index)->name);
}

void sudoku_assign_roles(const sudoku_survey *survey, sudoku_collection *collections, int count) {
    const table t = {survey, collections, count};
    for (int i = 0; i < count; i++)
        collections[i].role = could_be_solutions(&t, i) ? SUDOKU_SOLUTION : SUDOKU_PROGRESS;
    for (int i = 0; i < count; i++) {
        if (is_unassigned(&collections[i]))
            choose_puzzle(&t, i);
    }
    for (int i = 0; i < count; i++) {
        if (is_main_puzzle(&collections[i]) && may_be_a_game(collections, count, i) &&
            is_loose_work(&t, i))
            collections[i].role = SUDOKU_PROGRESS;
    }
    sort_out_solutions(&t);
    for (int i = 0; i < count; i++)
        collections[i].has_fixes &= collections[i].role == SUDOKU_PROGRESS || !may_be_work(&t, i);
}

bool sudoku_holds_saves(const char *table_name) {
    const unsigned meanings = sudoku_meanings_of(table_name);
    return (meanings & NAMES_SAVES) && !(meanings & NAMES_A_PUZZLE);
}

void sudoku_take_for_saves(sudoku_collection *collections, int count) {
    for (int i = 0; i < count; i++) {
        if (!may_be_a_game(collections, count, i))
            continue;
        collections[i].role = SUDOKU_PROGRESS;
        for (sudoku_collection *each = collections; each < collections + count; each++) {
            if (each->puzzle == i && each->role == SUDOKU_PUZZLE)
                each->role = SUDOKU_PROGRESS;
            each->puzzle = each->puzzle == i ? SUDOKU_NO_COLUMN : each->puzzle;
        }
    }
}
