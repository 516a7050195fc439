/* The search that learns: propagate, guess, and at a dead end learn a clause and jump back.
 *
 * After a completion, the latest guess is replaced by its opposite, one level down, and that level
 * becomes the floor. Learning and restarts go on above it. A dead end at the floor turns the
 * floor's own guess in the same way. So each completion comes once, and none need be kept. */
#include "core/solve/sized/learner.h"

/* In dead ends. Shorter runs and smaller stocks of clauses were slower on hard 25x25 puzzles. */
enum { SHORTEST_RUN = 400, PURGE_GROWTH = 100 };

/* Seldom, since restarts can no longer undo a poor guess below the floor. */
enum { CROWDINGS_PER_COMMITMENT = 64 };

/* 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ..., from term 1 (Luby, Sinclair and Zuckerman, 1993). */
static uint32_t luby(uint32_t term) {
    while (term & (term + 1))
        term -= (1U << (31 - __builtin_clz(term))) - 1;
    return term / 2 + 1;
}

static void turn_latest_guess(sudoku_learner *s) {
    if (s->level == 0) {
        s->exhausted = true;
        return;
    }
    const literal guess = s->trail[s->milestones[s->level - 1].trail_size];
    s->floor = s->level - 1;
    sudoku_go_back(s, s->floor);
    assign(s, opposite(guess), NO_LITERALS);
}

/* Moves the blanks that are settled behind the others, where going back will find them again. */
static void set_settled_aside(sudoku_learner *s) {
    s->work += (uint32_t)s->open_count;
    for (int i = s->open_count - 1; i >= 0; i--) {
        const uint16_t number = s->open[i];
        const uint32_t alive = s->groups[number].alive;
        if (!(alive & (alive - 1))) {
            s->open[i] = s->open[--s->open_count];
            s->open[s->open_count] = number;
        }
    }
}

/* The open blank whose most active candidate is highest, over the square of how many it has. Until
 * there are dead ends, that is the one with the fewest. */
static int choose_blank(const sudoku_learner *s) {
    uint64_t best_peak = 0, best_count = 1;
    int best = 0;
    for (int i = 0; i < s->open_count; i++) {
        const uint32_t *activities = &s->activities[s->blanks[s->open[i]].first_variable];
        uint64_t peak = 1, count = 0;
        for (uint32_t alive = s->groups[s->open[i]].alive; alive; alive &= alive - 1, count++) {
            const uint32_t activity = activities[__builtin_ctz(alive)];
            peak = activity > peak ? activity : peak;
        }
        if (peak * best_count * best_count > best_peak * count * count) {
            best_peak = peak;
            best_count = count;
            best = s->open[i];
        }
    }
    return best;
}

/* The candidate that it had last, so that a jump loses little; or else the most active. */
static int choose_candidate(const sudoku_learner *s, int number) {
    const int first = s->blanks[number].first_variable;
    int best = first + __builtin_ctz(s->groups[number].alive);
    for (uint32_t alive = s->groups[number].alive; alive; alive &= alive - 1) {
        const int variable = first + __builtin_ctz(alive);
        if (s->was_placed[variable])
            return variable;
        if (s->activities[variable] > s->activities[best])
            best = variable;
    }
    return best;
}

/* Returns false if every blank is settled. */
static bool guess(sudoku_learner *s) {
    set_settled_aside(s);
    if (s->open_count == 0)
        return false;
    s->milestones[s->level++] =
        (milestone){(uint16_t)s->trail_size, (uint16_t)s->open_count, s->reasons_used};
    assign(s, placed(choose_candidate(s, choose_blank(s))), NO_LITERALS);
    return true;
}

static void write_completion(sudoku_learner *s, sudoku_grid *grid) {
    s->work += (uint32_t)s->blank_count;
    copy_grid(grid, &s->clues);
    for (int i = 0; i < s->blank_count; i++) {
        uint32_t digits = s->blanks[i].digits;
        for (uint32_t alive = s->groups[i].alive; alive > 1; alive >>= 1)
            digits &= digits - 1;
        grid->cells[s->blanks[i].cell] = (uint8_t)(1 + __builtin_ctz(digits));
    }
}

static void purge(sudoku_learner *s) {
    sudoku_go_back(s, s->floor);
    sudoku_purge(s);
    s->next_purge = s->dead_ends + FIRST_PURGE + (uint64_t)PURGE_GROWTH * ++s->purges;
}

/* A search that keeps forgetting could go in circles. So now and then it commits to one more guess,
 * by raising the floor; at worst it becomes plain backtracking, which ends. */
static void relieve_crowding(sudoku_learner *s) {
    if (++s->crowdings % CROWDINGS_PER_COMMITMENT == 0 && ++s->floor == s->level)
        turn_latest_guess(s);
    purge(s);
}

static void leave_dead_end(sudoku_learner *s, literal_run dead_end) {
    s->dead_ends++;
    if (s->level == s->floor)
        turn_latest_guess(s);
    else if (sudoku_is_crowded(s))
        relieve_crowding(s);
    else
        sudoku_learn(s, dead_end);
}

static void restart(sudoku_learner *s) {
    sudoku_go_back(s, s->floor);
    s->next_restart = s->dead_ends + (uint64_t)SHORTEST_RUN * luby(++s->restarts);
    s->wants_matching = true;
    if (s->dead_ends >= s->next_purge)
        purge(s);
}

/* What matching strikes may let it strike more. */
static void match(sudoku_learner *s) {
    const int before = s->trail_size;
    if (!sudoku_strike_unmatched(s))
        turn_latest_guess(s);
    s->wants_matching = s->trail_size != before;
}

sudoku_outcome sudoku_learner_next(sudoku_learner *s, sudoku_grid *completion,
                                   const sudoku_stop *stop) {
    while (!s->exhausted) {
        for (; s->work >= WORK_PER_POLL; s->work -= WORK_PER_POLL) {
            if (sudoku_should_stop(stop))
                return SUDOKU_STOPPED;
        }
        const literal_run dead_end = sudoku_propagate(s);
        if (dead_end.size) {
            leave_dead_end(s, dead_end);
        } else if (s->dead_ends >= s->next_restart) {
            restart(s);
        } else if (s->wants_matching) {
            match(s);
        } else if (!guess(s)) {
            if (completion)
                write_completion(s, completion);
            turn_latest_guess(s);
            return SUDOKU_OK;
        }
    }
    return SUDOKU_NONE;
}
