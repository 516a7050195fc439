/* Lays out a learner in its memory, and turns a grid into variables and groups.
 *
 * Only the candidates that the clues leave open are numbered, so the work of starting, and the
 * memory that is touched, shrink as a grid fills. */
#include "core/solve/sized/learner.h"

#include <string.h>

/* Room for clauses, by the cell. Purges come often enough to keep all but very long searches within
 * it. */
enum { CLAUSE_WORDS_PER_CELL = 2048, WATCHES_PER_CELL = 256, REASON_WORDS_PER_CELL = 512 };

/* Hands out the memory behind the learner; or, with no memory, only measures it. */
typedef struct {
    uint8_t *memory;
    size_t used;
} carver;

static void *carve(carver *c, size_t count, size_t size) {
    const size_t start = (c->used + 7) / 8 * 8;
    c->used = start + count * size;
    return c->memory ? c->memory + start : NULL;
}

static uint32_t reason_room(sudoku_shape shape) {
    return has_rule(shape.rules, RULE_KILLER) ? REASON_WORDS_PER_CELL * (uint32_t)cells_in(shape)
                                              : 0;
}

static size_t lay_out(sudoku_learner *s, sudoku_shape shape, void *memory) {
    const size_t cells = (size_t)cells_in(shape), variables = cells * (size_t)shape.side;
    const size_t literals = 2 * variables, groups = SEATS * cells;
    carver c = {memory, sizeof *s};
    s->store_room = (uint32_t)(literals + 2 + SEATS * variables + CLAUSE_WORDS_PER_CELL * cells);
    s->store_room += reason_room(shape);
    s->watch_room = (uint32_t)(WATCHES_PER_CELL * cells);
    s->values = carve(&c, literals, sizeof *s->values);
    s->seatings = carve(&c, variables, sizeof *s->seatings);
    s->watchers = carve(&c, literals, sizeof *s->watchers);
    s->causes = carve(&c, variables, sizeof *s->causes);
    s->activities = carve(&c, variables, sizeof *s->activities);
    s->marks = carve(&c, variables, sizeof *s->marks);
    s->was_placed = carve(&c, variables, sizeof *s->was_placed);
    s->groups = carve(&c, groups + 1, sizeof *s->groups);
    s->scarce = carve(&c, 2 * groups + 1, sizeof *s->scarce);
    s->trail = carve(&c, variables + 1, sizeof *s->trail);
    s->milestones = carve(&c, variables + 1, sizeof *s->milestones);
    s->level_stamps = carve(&c, variables + 1, sizeof *s->level_stamps);
    s->lesson = carve(&c, variables, sizeof *s->lesson);
    s->marked = carve(&c, variables, sizeof *s->marked);
    s->store = carve(&c, s->store_room, sizeof *s->store);
    s->watches = carve(&c, s->watch_room, sizeof *s->watches);
    s->rivals = shape.rules ? carve(&c, cells, sizeof *s->rivals) : NULL;
    s->cages = carve(&c, shape.rules ? cells + 3 * (size_t)shape.side : 0, sizeof *s->cages);
    return c.used;
}

size_t sudoku_learner_size(sudoku_shape shape) {
    sudoku_learner measured;
    return lay_out(&measured, shape, NULL);
}

/* What the clues say. Units are numbered from 0: the rows, then the columns, then the squares. */
typedef struct {
    uint32_t digits[3 * SUDOKU_MOST_SIDE];                   /* by unit; bit 0 stands for digit 1 */
    uint16_t blanks[3 * SUDOKU_MOST_SIDE][SUDOKU_MOST_SIDE]; /* by unit */
    uint8_t blank_counts[3 * SUDOKU_MOST_SIDE];
} survey;

/* Returns false if clues clash. */
static bool survey_units(sudoku_learner *s, survey *units) {
    const sudoku_shape shape = s->clues.shape;
    uint32_t repeated = 0;
    for (int cell = 0; cell < cells_in(shape); cell++) {
        const int row = cell / shape.side, column = cell % shape.side;
        const int homes[] = {row, shape.side + column,
                             2 * shape.side + square_in(shape, row, column)};
        const uint32_t digit = 1U << s->clues.cells[cell] >> 1;
        for (int i = 0; i < 3; i++) {
            repeated |= units->digits[homes[i]] & digit;
            units->digits[homes[i]] |= digit;
            if (!digit)
                units->blanks[homes[i]][units->blank_counts[homes[i]]++] = (uint16_t)s->blank_count;
        }
        if (!digit)
            s->blanks[s->blank_count++] = (blank){every_digit_of(shape) >> 1, (uint16_t)cell, 0};
    }
    return !repeated;
}

static void number_candidates(sudoku_learner *s, const survey *units, sudoku_ban ban) {
    for (int unit = 0; unit < 3 * s->clues.shape.side; unit++) {
        for (int i = 0; i < units->blank_counts[unit]; i++)
            s->blanks[units->blanks[unit][i]].digits &= ~units->digits[unit];
    }
    for (int i = 0; i < s->blank_count; i++) {
        blank *b = &s->blanks[i];
        if (b->cell == ban.cell)
            b->digits &= ~(ban.digits >> 1);
        b->first_variable = (uint16_t)s->variable_count;
        s->variable_count += __builtin_popcount(b->digits);
        s->open[s->open_count++] = (uint16_t)i;
    }
}

static void clear_variables(sudoku_learner *s) {
    const size_t variables = (size_t)s->variable_count, literals = 2 * variables;
    memset(s->values, UNKNOWN, literals * sizeof *s->values);
    memset(s->watchers, 0, literals * sizeof *s->watchers);
    memset(s->activities, 0, variables * sizeof *s->activities);
    memset(s->marks, 0, variables * sizeof *s->marks);
    memset(s->was_placed, 0, variables * sizeof *s->was_placed);
    memset(s->level_stamps, 0, (variables + 1) * sizeof *s->level_stamps);
    for (size_t l = 0; l < literals; l++)
        s->store[l] = (literal)l;
    s->store_used = clash_start(s) + 2;
}

static void add_group(sudoku_learner *s, int seat, const literal *members, int size) {
    const uint16_t number = (uint16_t)s->group_count++;
    s->groups[number] = (choice_group){(1U << size) - 1, s->store_used};
    for (int place = 0; place < size; place++) {
        seating *seats = &s->seatings[variable_of(members[place])];
        seats->groups[seat] = number;
        seats->places[seat] = (uint8_t)place;
        s->store[s->store_used++] = members[place];
    }
    s->exhausted |= size == 0;
    if (size == 1)
        s->scarce[s->scarce_count++] = number;
}

static void add_cell_group(sudoku_learner *s, const blank *b) {
    literal members[SUDOKU_MOST_SIDE];
    const int size = __builtin_popcount(b->digits);
    for (int i = 0; i < size; i++)
        members[i] = placed(b->first_variable + i);
    add_group(s, IN_CELL, members, size);
}

static void add_unit_groups(sudoku_learner *s, const survey *units, int unit) {
    literal members[SUDOKU_MOST_SIDE][SUDOKU_MOST_SIDE];
    int sizes[SUDOKU_MOST_SIDE] = {0};
    for (int i = 0; i < units->blank_counts[unit]; i++) {
        const blank *b = &s->blanks[units->blanks[unit][i]];
        int variable = b->first_variable;
        for (uint32_t digits = b->digits; digits; digits &= digits - 1) {
            const int digit = __builtin_ctz(digits);
            members[digit][sizes[digit]++] = placed(variable++);
        }
    }
    for (int digit = 0; digit < s->clues.shape.side; digit++) {
        if (!(units->digits[unit] >> digit & 1))
            add_group(s, unit / s->clues.shape.side, members[digit], sizes[digit]);
    }
}

void sudoku_learner_start(sudoku_learner *s, const sudoku_grid *grid, sudoku_ban ban) {
    *s = (sudoku_learner){.clues = *grid,
                          .bump = FIRST_BUMP,
                          .next_restart = FIRST_RESTART,
                          .next_purge = FIRST_PURGE,
                          .work = WORK_PER_POLL};
    lay_out(s, grid->shape, s);
    survey units = {0};
    const int clue = grid->cells[ban.cell];
    s->exhausted = !survey_units(s, &units) || (clue && ban.digits >> clue & 1);
    if (grid->shape.rules)
        sudoku_narrow_by_rules(s);
    number_candidates(s, &units, ban);
    clear_variables(s);
    for (int i = 0; i < s->blank_count; i++)
        add_cell_group(s, &s->blanks[i]);
    for (int unit = 0; unit < 3 * grid->shape.side; unit++)
        add_unit_groups(s, &units, unit);
    s->reasons_used = s->groups[s->group_count].start = s->store_used;
    s->first_clause = s->store_used += reason_room(grid->shape);
    if (grid->shape.rules && !s->exhausted)
        sudoku_add_rules(s);
}
