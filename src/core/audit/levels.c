/* Levels: the order that their labels imply, beside the ratings of a sample of each. */
#include "core/audit/audit.h"

/* ---- Labels ---- */

/* The place of a word in the usual order, or 0. Words that apps rank either way share one. */
static int rank_of_word(const char *word) {
    static const char *const words[][9] = {
        {"beginner", "novice", "trivial", "veryeasy"},
        {"easy", "gentle"},
        {"medium", "mid", "med", "middle", "normal", "moderate", "intermediate"},
        {"hard", "difficult", "advanced"},
        {"expert", "veryhard"},
        {"master", "extreme", "evil", "diabolical", "fiendish", "insane", "nightmare",
         "impossible"}};
    for (int rank = 0; rank < (int)(sizeof words / sizeof *words); rank++) {
        for (const char *const *each = words[rank]; *each; each++) {
            if (strcmp(word, *each) == 0)
                return rank + 1;
        }
    }
    return 0;
}

static bool is_letter(char byte) {
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

/* By the first of its words that has one, as in easy_puzzles or PuzzlesVeryHard. */
static int rank_of_name(const char *name) {
    char word[SUDOKU_LONGEST_LEVEL + 1];
    size_t length = 0;
    for (const char *at = name; *at; at++) {
        if (is_letter(*at) && length < SUDOKU_LONGEST_LEVEL)
            word[length++] = (char)(*at | 0x20);
        if (length == 0 || (is_letter(at[1]) && !(*at >= 'a' && at[1] < 'a')))
            continue;
        word[length] = 0;
        if (rank_of_word(word) > 0)
            return rank_of_word(word);
        length = strcmp(word, "very") == 0 ? length : 0;
    }
    return 0;
}

/* The number that it ends with, as in 3, -1, 2.5 or "Level 3". */
static bool ends_with_number(const char *label, double *number) {
    const char *at = label + strcspn(label, "0123456789");
    const double sign = at == label + 1 && *label == '-' ? -1 : 1;
    double scale = 0;
    *number = 0;
    for (const char *start = at; *at; at++) {
        if (*at == '.' && scale == 0 && at > start)
            scale = 1;
        else if (*at < '0' || *at > '9')
            return false;
        else
            *number =
                scale > 0 ? *number + (*at - '0') * (scale /= 10) : *number * 10 + (*at - '0');
    }
    *number *= sign;
    return strpbrk(label, "0123456789") != NULL;
}

bool sudoku_names_a_level(const char *name) {
    double number;
    return rank_of_name(name) > 0 ||
           (sudoku_name_has(name, (const char *const[]){"level", "difficulty", NULL}) &&
            ends_with_number(name, &number));
}

static bool is_label_of(const sudoku_level_sample *level, sudoku_string label) {
    for (size_t at = 0; at < label.size; at++) {
        const char byte = label.bytes[at], its = level->label[at];
        if (!its || (byte != its && !(is_letter(byte) && (byte ^ its) == 0x20)))
            return false;
    }
    return !level->label[label.size];
}

/* ---- Samples ---- */

static sudoku_level_sample *new_level(sudoku_lender *lend, sudoku_string label) {
    sudoku_level_sample *level = sudoku_borrow(lend, sizeof *level);
    if (!level)
        return NULL;
    memset(level, 0, offsetof(sudoku_level_sample, grids));
    memcpy(level->label, label.bytes, label.size);
    level->rank = rank_of_name(level->label);
    if (level->rank > 0)
        level->order = SUDOKU_BY_WORD;
    else
        level->order =
            ends_with_number(level->label, &level->rank) ? SUDOKU_BY_NUMBER : SUDOKU_UNORDERED;
    return level;
}

bool sudoku_add_to_level(sudoku_levels *levels, sudoku_lender *lend, sudoku_string label,
                         const sudoku_cell *puzzle) {
    if (puzzle->status != SUDOKU_UNIQUE || !is_classic(puzzle->reading.grid.shape) ||
        label.size == 0 || label.size > SUDOKU_LONGEST_LEVEL || levels->has_too_many)
        return true;
    int index = 0;
    while (index < levels->count && !is_label_of(levels->list[index], label))
        index++;
    levels->has_too_many = index == SUDOKU_MOST_LEVELS;
    if (levels->has_too_many)
        return true;
    if (index == levels->count) {
        levels->list[index] = new_level(lend, label);
        if (!levels->list[index])
            return false;
        levels->count++;
    }
    /* A reservoir: each of the level's puzzles is as likely to end up in it. */
    sudoku_level_sample *level = levels->list[index];
    const uint64_t seen = (uint64_t)++level->puzzles;
    const uint64_t place =
        level->count < SUDOKU_RATED_PER_LEVEL ? (uint64_t)level->count++ : scramble(seen) % seen;
    if (place < SUDOKU_RATED_PER_LEVEL)
        memcpy(level->grids[place], puzzle->reading.grid.cells, SUDOKU_CELLS);
    return true;
}

/* ---- Ratings ---- */

static sudoku_progress rate_sample(sudoku_level_sample *level, const sudoku_solver *solver) {
    for (int i = 0; i < level->count; i++) {
        sudoku_grid puzzle = {.shape = SUDOKU_CLASSIC}, solution;
        memcpy(puzzle.cells, level->grids[i], SUDOKU_CELLS);
        if (sudoku_should_stop(solver->stop) ||
            sudoku_count_completions(solver, &puzzle, 1, &solution) < 0)
            return SUDOKU_STOPPED;
        int rating, place = i;
        const sudoku_progress progress = sudoku_rate(&puzzle, &solution, SUDOKU_HIGHEST_RATING,
                                                     solver->lend, solver->stop, &rating);
        if (progress != SUDOKU_DONE)
            return progress;
        for (; place > 0 && level->ratings[place - 1] > rating; place--)
            level->ratings[place] = level->ratings[place - 1];
        level->ratings[place] = (uint8_t)rating;
    }
    return SUDOKU_ROW;
}

static bool comes_before(const sudoku_level_sample *one, const sudoku_level_sample *other) {
    return one->order != other->order ? one->order < other->order
                                      : one->order != SUDOKU_UNORDERED && one->rank < other->rank;
}

sudoku_progress sudoku_rate_levels(sudoku_levels *levels, const sudoku_solver *solver) {
    if (levels->has_too_many) /* then they are ratings or numbers, and no levels */
        sudoku_close_levels(levels, solver->lend);
    for (int i = 0; i < levels->count; i++) {
        sudoku_level_sample *level = levels->list[i];
        const sudoku_progress progress = rate_sample(level, solver);
        if (progress != SUDOKU_ROW)
            return progress;
        int place = i;
        for (; place > 0 && comes_before(level, levels->list[place - 1]); place--)
            levels->list[place] = levels->list[place - 1];
        levels->list[place] = level;
    }
    return SUDOKU_ROW;
}

const sudoku_level_sample *sudoku_outranking_level(const sudoku_levels *levels, int index) {
    const sudoku_level_sample *level = levels->list[index];
    while (--index >= 0 && levels->list[index]->order == level->order) {
        const sudoku_level_sample *before = levels->list[index];
        if (comes_before(before, level))
            return median_of(level) <= median_of(before) ? before : NULL;
    }
    return NULL;
}

void sudoku_close_levels(sudoku_levels *levels, sudoku_lender *lend) {
    while (levels->count > 0)
        sudoku_give_back(lend, levels->list[--levels->count]);
    levels->has_too_many = false;
}
