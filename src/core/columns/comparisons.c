/* How the sampled grids of two columns stand to each other. */
#include "core/columns/survey.h"

enum { ENOUGH_UNALIKE = 32, MOST_SOLVED = 64 };

bool sudoku_are_alike(const sudoku_grid *one, const sudoku_grid *other) {
    const int clues = sudoku_count_clues(one), other_clues = sudoku_count_clues(other);
    int common = 0, shared = 0;
    for (int cell = 0; cell < cells_in(one->shape); cell++) {
        common += one->cells[cell] && other->cells[cell];
        shared += one->cells[cell] && one->cells[cell] == other->cells[cell];
    }
    /* A saved game may have changed a few clues, and both may have gained others. */
    return shared > 0 && 4 * shared >= 3 * common &&
           2 * shared >= (clues < other_clues ? clues : other_clues);
}

/* Whether the clues that `larger` adds are just those that a fix would add. Such a row says nothing
 * of which is the puzzle, or applying the fixes could swap the roles. Negative if it gave up. */
static int64_t is_fix_of(const sudoku_solver *solver, const sudoku_grid *larger,
                         const sudoku_grid *smaller) {
    sudoku_grid solution, fixed;
    if (larger->shape.side > 9 || !is_same_size(larger->shape, smaller->shape))
        return 0;
    const int64_t count = sudoku_count_completions(solver, larger, 2, &solution);
    if (count != 1)
        return count < 0 ? count : 0;
    const sudoku_outcome outcome = sudoku_disambiguate(solver, smaller, &solution, &fixed);
    if (outcome != SUDOKU_OK)
        return outcome == SUDOKU_FAILED ? SUDOKU_COUNT_FAILED : SUDOKU_COUNT_STOPPED;
    return sudoku_keeps_clues(&fixed, larger);
}

void sudoku_recall_sample(const sudoku_survey *survey, const sample *kept, sudoku_grid *grid) {
    grid->shape = kept->shape;
    memcpy(grid->cells, survey->pool.bytes + kept->cells, (size_t)cells_in(kept->shape));
}

/* Walks the samples of two columns in step. */
typedef struct {
    const sudoku_survey *survey;
    const sudoku_list *lists[2];
    alignment by;
    size_t next[2];
    bool is_respelled;
    sudoku_grid one, other;
} sample_pairs;

static bool next_pair(sample_pairs *p) {
    while (p->next[0] < p->lists[0]->count && p->next[1] < p->lists[1]->count) {
        const sample *one = (sample *)p->lists[0]->items + p->next[0];
        const sample *other = (sample *)p->lists[1]->items + p->next[1];
        const int64_t lead =
            p->by == BY_RECORD ? one->record - other->record : one->position - other->position;
        p->next[0] += lead <= 0;
        p->next[1] += lead >= 0;
        if (lead != 0 || one->shape.side != other->shape.side)
            continue;
        sudoku_recall_sample(p->survey, one, &p->one);
        sudoku_recall_sample(p->survey, other, &p->other);
        p->is_respelled = one->spelling != other->spelling;
        if (sudoku_digits_in(&p->one) && sudoku_digits_in(&p->other))
            return true;
    }
    return false;
}

static void start_pairs(sample_pairs *p, const sudoku_survey *survey, int one, int other,
                        alignment by) {
    p->survey = survey;
    p->lists[0] = &surveyed(survey, one)->samples;
    p->lists[1] = &surveyed(survey, other)->samples;
    p->by = by;
    p->next[0] = p->next[1] = 0;
}

comparison sudoku_compare(const sudoku_survey *survey, int one, int other, alignment by) {
    comparison pair = {0};
    sample_pairs p;
    for (start_pairs(&p, survey, one, other, by);
         (pair.alike > 0 || pair.rows < ENOUGH_UNALIKE) && next_pair(&p); pair.rows++) {
        if (!sudoku_are_alike(&p.one, &p.other))
            continue;
        const int clues = sudoku_count_clues(&p.one);
        pair.alike++;
        pair.clues += clues;
        if (!sudoku_keeps_clues(&p.other, &p.one))
            continue;
        const bool is_equal = sudoku_count_clues(&p.other) == clues;
        pair.equal += is_equal;
        pair.respelled += is_equal && p.is_respelled;
        pair.solved += sudoku_is_completion(&p.other, NULL);
    }
    return pair;
}

static int64_t unless_given_up(sudoku_survey *survey, int64_t count) {
    survey->outcome = count < 0 ? ending_of(count) : survey->outcome;
    return count;
}

int sudoku_count_grown(sudoku_survey *survey, int one, int other) {
    int grown = 0;
    sample_pairs p;
    for (start_pairs(&p, survey, one, other, BY_RECORD);
         survey->outcome == SUDOKU_OK && next_pair(&p);) {
        if (sudoku_keeps_clues(&p.other, &p.one) && !sudoku_keeps_clues(&p.one, &p.other))
            grown += is_filled(&p.other) ||
                     unless_given_up(survey, is_fix_of(survey->solver, &p.other, &p.one)) == 0;
    }
    return grown;
}

int sudoku_percent_unique(sudoku_survey *survey, int column) {
    const sudoku_list *samples = &surveyed(survey, column)->samples;
    const int count = samples->count < MOST_SOLVED ? (int)samples->count : MOST_SOLVED;
    int unique = 0;
    for (int i = 0; i < count && survey->outcome == SUDOKU_OK; i++) {
        sudoku_grid grid;
        sudoku_recall_sample(survey, (sample *)samples->items + i, &grid);
        if (grid.shape.side <= 9 && !is_filled(&grid))
            unique += unless_given_up(
                          survey, sudoku_count_completions(survey->solver, &grid, 2, NULL)) == 1;
    }
    return count > 0 ? 100 * unique / count : 0;
}
