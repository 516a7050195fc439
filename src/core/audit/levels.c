/* Levels: the order that their labels imply, beside how hard a sample of each is. */
#include "core/audit/audit.h"

enum { CLEARLY_HARDER = 60 }; /* percent of the pairs; levels that are drawn alike have 50 */

/* ---- Samples ---- */

static sudoku_level_sample *new_level(const sudoku_source *source, sudoku_string label) {
    sudoku_level_sample *level = sudoku_borrow(source->settings->solver.lend, sizeof *level);
    if (!level)
        return NULL;
    *level = (sudoku_level_sample){.source = source, .rank = sudoku_rank_of_level(label)};
    memcpy(level->label, label.bytes, label.size);
    if (level->rank > 0)
        level->order = SUDOKU_BY_WORD;
    else
        level->order =
            sudoku_number_of_level(label, &level->rank) ? SUDOKU_BY_NUMBER : SUDOKU_UNORDERED;
    return level;
}

/* The sample has the puzzles with the lowest hashes, and so is the same in any order of the
 * rows. */
static void add_to_sample(sudoku_level_sample *level, const sudoku_grid *grid) {
    sudoku_drawn_puzzle drawn = {.clues = (uint8_t)sudoku_count_clues(grid)};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        drawn.draw = drawn.draw * 11 + grid->cells[cell];
    drawn.draw = scramble(drawn.draw);
    level->puzzles++;
    level->by_clues[drawn.clues]++;
    if (level->count == SUDOKU_RATED_PER_LEVEL &&
        drawn.draw >= level->sample[level->last_drawn].draw)
        return;
    memcpy(drawn.cells, grid->cells, SUDOKU_CELLS);
    level->sample[level->count < SUDOKU_RATED_PER_LEVEL ? level->count++ : level->last_drawn] =
        drawn;
    for (int i = 0; i < level->count; i++)
        level->last_drawn =
            level->sample[i].draw > level->sample[level->last_drawn].draw ? i : level->last_drawn;
}

bool sudoku_add_to_level(const sudoku_source *source, sudoku_string label,
                         const sudoku_cell *puzzle) {
    sudoku_levels *levels = source->levels;
    if (puzzle->status != SUDOKU_UNIQUE || !is_classic(puzzle->reading.grid.shape) ||
        label.size == 0 || label.size > SUDOKU_LONGEST_LEVEL || levels->has_too_many)
        return true;
    int index = 0;
    while (index < levels->count &&
           !sudoku_is_same_name(string_from(levels->list[index]->label), label))
        index++;
    levels->has_too_many = index == SUDOKU_MOST_LEVELS;
    if (levels->has_too_many)
        return true;
    if (index == levels->count) {
        levels->list[index] = new_level(source, label);
        if (!levels->list[index])
            return false;
        levels->count++;
    }
    add_to_sample(levels->list[index], &puzzle->reading.grid);
    return true;
}

/* ---- Ratings ---- */

static int median_clues(const sudoku_level_sample *level) {
    int lower = 0, upper = 0;
    int64_t seen = 0;
    for (int clues = 0; seen <= level->puzzles / 2; clues++) {
        lower = seen <= (level->puzzles - 1) / 2 ? clues : lower;
        upper = clues;
        seen += level->by_clues[clues];
    }
    return lower + upper;
}

static void sum_up(sudoku_level_sample *level) {
    const sudoku_drawn_puzzle *sorted = level->sample;
    const int last = level->count - 1, quarter = level->count / 4;
    level->lowest = sorted[0].rating;
    level->lower_quartile = sorted[quarter].rating;
    level->median = sorted[last / 2].rating + sorted[level->count / 2].rating;
    level->upper_quartile = sorted[last - quarter].rating;
    level->highest = sorted[last].rating;
    level->median_clues = median_clues(level);
}

static sudoku_outcome rate_sample(sudoku_level_sample *level, const sudoku_solver *solver) {
    for (int i = 0; i < level->count; i++) {
        sudoku_drawn_puzzle drawn = level->sample[i];
        sudoku_grid puzzle = {.shape = SUDOKU_CLASSIC}, solution;
        memcpy(puzzle.cells, drawn.cells, SUDOKU_CELLS);
        if (sudoku_should_stop(solver->stop) ||
            sudoku_count_completions(solver, &puzzle, 1, &solution) < 0)
            return SUDOKU_STOPPED;
        int rating, place = i;
        const sudoku_outcome outcome = sudoku_rate(&puzzle, &solution, SUDOKU_HIGHEST_RATING,
                                                   solver->lend, solver->stop, &rating);
        if (outcome != SUDOKU_OK)
            return outcome;
        drawn.rating = (uint8_t)rating;
        for (; place > 0 && level->sample[place - 1].rating > rating; place--)
            level->sample[place] = level->sample[place - 1];
        level->sample[place] = drawn;
    }
    sum_up(level);
    return SUDOKU_OK;
}

/* ---- Order ---- */

static bool comes_before(const sudoku_level_sample *one, const sudoku_level_sample *other) {
    return one->order != other->order ? one->order < other->order
                                      : one->order != SUDOKU_UNORDERED && one->rank < other->rank;
}

static bool is_listed_before(const sudoku_level_sample *a, const sudoku_level_sample *b) {
    return comes_before(a, b) || (!comes_before(b, a) && strcmp(a->label, b->label) < 0);
}

/* In how many of a hundred pairs its puzzle is the harder; or -1 if none can be compared. */
static int percent_harder(const sudoku_level_sample *level, const sudoku_level_sample *easier) {
    int halves = 0, pairs = 0;
    for (const sudoku_drawn_puzzle *one = level->sample; one < level->sample + level->count;
         one++) {
        for (const sudoku_drawn_puzzle *other = easier->sample;
             other < easier->sample + easier->count; other++) {
            if (one->rating == SUDOKU_HIGHEST_RATING && other->rating == SUDOKU_HIGHEST_RATING)
                continue; /* which stands for any higher rating too */
            const int lead = one->rating != other->rating ? one->rating - other->rating
                                                          : other->clues - one->clues;
            halves += (lead > 0) + (lead >= 0);
            pairs++;
        }
    }
    return pairs > 0 ? 50 * halves / pairs : -1;
}

static void compare_with_earlier(const sudoku_levels *levels, int index) {
    sudoku_level_sample *level = levels->list[index];
    while (--index >= 0 && levels->list[index]->order == level->order) {
        const sudoku_level_sample *before = levels->list[index];
        if (!comes_before(before, level))
            continue;
        const int percent = level->percent_harder = percent_harder(level, before);
        level->rival = percent >= 0 && percent < CLEARLY_HARDER ? before : NULL;
        return;
    }
}

sudoku_outcome sudoku_rate_levels(sudoku_levels *levels, const sudoku_solver *solver) {
    if (levels->has_too_many) /* then they are ratings or numbers, and no levels */
        sudoku_empty_levels(levels, solver->lend);
    for (int i = 0; i < levels->count; i++) {
        sudoku_level_sample *level = levels->list[i];
        const sudoku_outcome outcome = rate_sample(level, solver);
        if (outcome != SUDOKU_OK)
            return outcome;
        int place = i;
        for (; place > 0 && is_listed_before(level, levels->list[place - 1]); place--)
            levels->list[place] = levels->list[place - 1];
        levels->list[place] = level;
    }
    for (int i = 0; i < levels->count; i++)
        compare_with_earlier(levels, i);
    return SUDOKU_OK;
}

void sudoku_empty_levels(sudoku_levels *levels, sudoku_lender *lend) {
    while (levels->count > 0)
        sudoku_give_back(lend, levels->list[--levels->count]);
}
