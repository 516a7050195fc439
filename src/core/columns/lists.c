/* A file's values that belong together by their position, and not by their record: lists that run
 * side by side, and puzzles that take turns with their solutions. */
#include "core/columns/survey.h"

#include "core/read/census.h"

/* A solution with a hole or two is still one. */
static bool is_nearly_all(int64_t filled, int64_t cells) {
    return 8 * filled > 7 * cells;
}

static bool is_nearly_full(const sudoku_grid *grid) {
    return is_nearly_all(sudoku_count_clues(grid), cells_in(grid->shape));
}

static bool follows_on(const sudoku_grid *puzzle, const sudoku_grid *next) {
    return is_same_size(puzzle->shape, next->shape) && sudoku_are_alike(puzzle, next) &&
           sudoku_count_clues(next) > sudoku_count_clues(puzzle);
}

/* A damaged grid takes its turn too, so fullness goes by a count of the text. */
sudoku_outcome sudoku_check_turn(const following *plan, const sudoku_field *first,
                                 const sudoku_field *second, sudoku_lender *lend) {
    bool is_full[2], has_memory = true;
    sudoku_reading readings[2];
    sudoku_text copy;
    open_text(&copy, lend);
    for (int i = 0; i < 2; i++) {
        const sudoku_string text = value_of(i == 0 ? first : second, &copy).text;
        const cell_census count = sudoku_count_cells(span_in(text));
        is_full[i] = is_nearly_all(count.figures, count.cells);
        has_memory &= plan->kind != WHERE_ALIKE ||
                      sudoku_detect(text, lend, &(sudoku_label){0}, &readings[i]);
    }
    close_text(&copy);
    if (!has_memory || copy.failed)
        return SUDOKU_FAILED;
    const bool is_turn =
        plan->kind == WHERE_ALIKE
            ? !readings[0].fault.kind && !readings[1].fault.kind &&
                  follows_on(&readings[0].grid, &readings[1].grid)
            : is_full[0] != is_full[1] && is_full[0] == (plan->kind == PUZZLE_LAST);
    return is_turn ? SUDOKU_OK : SUDOKU_NONE;
}

typedef struct {
    sudoku_survey *survey;
    following *found;
    int count;
} follower_search;

static void add_follower(follower_search *s, following added) {
    if (s->count == MOST_FOLLOWERS)
        return;
    for (following *each = s->found; each < s->found + s->count; each++)
        each->leader = each->leader == added.column ? added.leader : each->leader;
    s->found[s->count++] = added;
}

static bool is_taken(const follower_search *s, int column, bool as_leader) {
    for (const following *each = s->found; each < s->found + s->count; each++) {
        if ((as_leader ? each->leader : each->column) == column)
            return true;
    }
    return false;
}

static bool is_list(const follower_search *s, int column) {
    return meanings_of(s->survey, column) & NAMES_A_LIST;
}

/* ---- Taking turns ---- */

typedef struct {
    int full, puzzles, turns; /* a turn is a full grid after a puzzle */
    int alike_after, alike_before;
    bool has_a_game;
} turn_count;

static turn_count count_turns(const sudoku_survey *survey, const surveyed_column *column) {
    enum { MOST_LOOKED_AT = 64 };
    turn_count count = {0};
    const sample *all = column->samples.items;
    sudoku_grid before, grid;
    /* The sample thins out further on, and then has no neighbours. */
    for (size_t i = 0;
         i < column->samples.count && i < MOST_LOOKED_AT && all[i].position < 2 * (int64_t)i + 8;
         i++) {
        sudoku_recall_sample(survey, &all[i], &grid);
        const bool is_full = is_nearly_full(&grid);
        count.full += is_full;
        count.puzzles += !is_full;
        if (i > 0 && all[i - 1].position + 1 == all[i].position &&
            is_same_size(before.shape, grid.shape)) {
            const bool was_full = is_nearly_full(&before),
                       is_alike = sudoku_are_alike(&before, &grid);
            count.turns += is_full && !was_full;
            count.alike_after += is_full && !was_full && is_alike;
            count.alike_before += !is_full && was_full && is_alike;
            count.has_a_game |= follows_on(&before, &grid);
        }
        copy_grid(&before, &grid);
    }
    return count;
}

/* A table's rows take no turns, and sibling objects only where they are alike. */
static void look_for_turns(follower_search *s, int index) {
    const surveyed_column *column = surveyed(s->survey, index);
    const company *beside = &surveyed(s->survey, sudoku_group_of(s->survey, index))->company;
    const bool has_siblings = column->is_listed && !is_list(s, index);
    if ((has_siblings && !column->is_nested) || beside->columns > 1 ||
        (meanings_of(s->survey, index) & (NAMES_A_KEY | NAMES_BY_USER)))
        return;
    const turn_count count = count_turns(s->survey, column);
    const int most = count.full > count.puzzles ? count.full : count.puzzles;
    following found = {PUZZLE_FIRST, index, SUDOKU_NO_COLUMN};
    int turns = count.turns;
    if (has_siblings || (column->seen == 2 && is_list(s, index) && count.has_a_game)) {
        found.kind = WHERE_ALIKE;
        turns = has_siblings ? 2 * count.alike_after : most;
    } else if (count.alike_before > count.alike_after) {
        found.kind = PUZZLE_LAST;
        turns = count.alike_before;
    }
    if (2 * turns > most)
        add_follower(s, found);
}

/* ---- Lists side by side ---- */

static bool could_lead(const follower_search *s, int column, int64_t length) {
    return surveyed(s->survey, column)->counts && surveyed(s->survey, column)->seen == length &&
           !is_taken(s, column, false);
}

static bool is_fuller(const follower_search *s, int column, int than) {
    const int lead = sudoku_compare(s->survey, column, than, BY_POSITION).clues -
                     sudoku_compare(s->survey, than, column, BY_POSITION).clues;
    return lead == 0 ? column > than : lead > 0;
}

/* The puzzles that its grids are most like, place by place. If its name says solutions, then else
 * the nearest that have none, and rather those before it. */
static int leader_of_grids(const follower_search *s, int index) {
    const int64_t length = surveyed(s->survey, index)->seen;
    int likest = SUDOKU_NO_COLUMN, nearest = SUDOKU_NO_COLUMN, most = 0;
    bool has_puzzles_beside = false;
    const bool may_follow = is_list(s, index) || sudoku_is_mostly_full(s->survey, index) ||
                            (meanings_of(s->survey, index) & (NAMES_A_KEY | NAMES_WORK));
    EACH_NEAR(i, index, (int)s->survey->columns.count) {
        if (i == index || !surveyed(s->survey, i)->counts || sudoku_is_mostly_full(s->survey, i))
            continue;
        const comparison by_record = sudoku_compare(s->survey, i, index, BY_RECORD);
        const comparison by_position = sudoku_compare(s->survey, i, index, BY_POSITION);
        const bool is_apart = sudoku_group_of(s->survey, i) != sudoku_group_of(s->survey, index);
        has_puzzles_beside |= !is_apart;
        if (!is_apart && length == 1 && (meanings_of(s->survey, index) & NAMES_A_KEY))
            return SUDOKU_NO_COLUMN;
        if (by_record.alike > 0 && by_record.alike >= by_position.alike &&
            by_record.alike >= most) {
            likest = SUDOKU_NO_COLUMN;
            most = by_record.alike;
        } else if (could_lead(s, i, length) && may_follow && is_mostly_alike(by_position) &&
                   by_position.alike > most && is_fuller(s, index, i)) {
            likest = i;
            most = by_position.alike;
        }
        if (could_lead(s, i, length) && is_list(s, i) == is_list(s, index) &&
            !is_taken(s, i, true) && (i < index || nearest == SUDOKU_NO_COLUMN))
            nearest = i;
    }
    const bool is_named =
        (meanings_of(s->survey, index) & NAMES_A_KEY) && (length > 1 || is_list(s, index));
    return most == 0 && is_named && !has_puzzles_beside ? nearest : likest;
}

static int leader_of_fields(const follower_search *s, int index, int64_t length) {
    int leader = SUDOKU_NO_COLUMN;
    EACH_NEAR(i, index, (int)s->survey->columns.count) {
        if (is_list(s, i) && could_lead(s, i, length) && (i < index || leader == SUDOKU_NO_COLUMN))
            leader = i;
    }
    return leader;
}

static void look_for_fields(follower_search *s, int index) {
    const surveyed_column *column = surveyed(s->survey, index);
    const bool has_records = is_list(s, index) && column->items == 0;
    const int leader = leader_of_fields(s, index, has_records ? column->seen : column->items);
    if (leader == SUDOKU_NO_COLUMN || s->count == MOST_FOLLOWERS)
        return;
    if (!has_records)
        index = sudoku_explode_column(&s->survey->source->columns, index, s->survey->solver->lend);
    if (index == SUDOKU_NO_COLUMN)
        s->survey->outcome = SUDOKU_FAILED;
    else
        add_follower(s, (following){IN_STEP, leader, index});
}

int sudoku_find_followers(sudoku_survey *survey, following found[MOST_FOLLOWERS]) {
    follower_search s = {survey, found, 0};
    const int count = (int)survey->columns.count;
    for (int i = 0; i < count; i++) {
        if (surveyed(survey, i)->counts)
            look_for_turns(&s, i);
    }
    const follower_search turns = s;
    for (int i = 0; i < count; i++) {
        const bool is_free = surveyed(survey, i)->counts && !is_taken(&turns, i, true);
        const int leader = is_free ? leader_of_grids(&s, i) : SUDOKU_NO_COLUMN;
        if (leader != SUDOKU_NO_COLUMN)
            add_follower(&s, (following){IN_STEP, leader, i});
    }
    for (int i = 0; i < count; i++) {
        if (!surveyed(survey, i)->counts && (surveyed(survey, i)->items > 0 || is_list(&s, i)))
            look_for_fields(&s, i);
    }
    return s.count;
}
