/* Runs both raters on the same position, and compares what they would place and remove. */
#include "support/plain_rater_compare.h"

#include "core/logic/round.h"
#include "core/solve/solve.h"
#include "core/symmetry/symmetry.h"
#include "support/check.h"
#include "support/reference.h"
#include "support/text.h"

#include <string.h>

/* ---- Puzzles ---- */

static puzzle with_solution(sudoku_grid clues) {
    puzzle p = {.clues = clues};
    CHECK_ON(line_of(&clues).text,
             sudoku_count_completions(&unhurried, &clues, 2, &p.solution) == 1);
    return p;
}

puzzle puzzle_from(const char *line) {
    return with_solution(grid_from(line));
}

puzzle disguised_puzzle(generator *random, const puzzle *p) {
    return with_solution(random_disguise(random, &p->clues));
}

puzzle random_minimal_puzzle(generator *random) {
    const sudoku_grid solution = random_solution(random);
    puzzle p = {solution, solution};
    int untried[SUDOKU_CELLS];
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        untried[cell] = cell;
    for (int left = SUDOKU_CELLS; left > 0; left--) {
        const int pick = random_below(random, left), cell = untried[pick];
        untried[pick] = untried[left - 1];
        p.clues.cells[cell] = 0;
        if (sudoku_count_completions(&unhurried, &p.clues, 2, NULL) != 1)
            p.clues.cells[cell] = solution.cells[cell];
    }
    return p;
}

int fast_rating(const puzzle *p, int ceiling) {
    int rating = -1;
    CHECK(sudoku_rate(&p->clues, &p->solution, ceiling, lend_from_heap, NULL, &rating) ==
          SUDOKU_OK);
    return rating;
}

int band_of(int rating) {
    static const int ends[BAND_COUNT - 1] = {12, 25, 44, 61, 75, 85};
    int band = 0;
    while (band < BAND_COUNT - 1 && rating > ends[band])
        band++;
    return band;
}

puzzle next_wanted_puzzle(generator *random, int wanted[BAND_COUNT]) {
    enum { MOST_TRIES = 20000 }; /* the rarest band has about one puzzle in a hundred */
    for (int tries = 0;; tries++) {
        CHECK(tries < MOST_TRIES);
        const puzzle p = random_minimal_puzzle(random);
        int *left = &wanted[band_of(fast_rating(&p, SUDOKU_HIGHEST_RATING))];
        if (*left > 0) {
            --*left;
            return p;
        }
    }
}

/* ---- The plain side ---- */

/* The round of one rung, or of the first that applies if that is NO_RUNG. It is found in the
 * puzzle's minlex form, and given on the puzzle's own grid. */
static plain_round plain_side(const sudoku_disguise *minlex, const plain_position *position,
                              plain_rung rung, int rating) {
    plain_position form = {0};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const int source = sudoku_source_cell(minlex, cell);
        form.grid.cells[cell] = minlex->names[position->grid.cells[source]];
        for (int digit = 0; digit < 9; digit++)
            if (position->candidates[source] >> digit & 1)
                form.candidates[cell] |= (uint16_t)(1U << (minlex->names[digit + 1] - 1));
    }
    const plain_round found =
        rung ? plain_try(&form, rung, rating) : plain_next_round(&form, rating);
    plain_round round = {.rung = found.rung, .rating = found.rating, .rules = found.rules};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        for (int digit = 0; digit < 9; digit++) {
            const int source = sudoku_source_cell(minlex, cell);
            const int name = minlex->names[digit + 1] - 1;
            round.placed[source] |= (uint16_t)((found.placed[cell] >> name & 1) << digit);
            round.removed[source] |= (uint16_t)((found.removed[cell] >> name & 1) << digit);
        }
    return round;
}

/* ---- The fast side ---- */

typedef struct {
    solving s;
    sudoku_text deductions, links;
} fast_side;

static void open_fast_side(fast_side *fast, const puzzle *p, int rating, bool wants_steps) {
    sudoku_begin_solving(&fast->s, &p->clues, &p->solution, lend_from_heap, NULL);
    open_text(&fast->deductions, lend_from_heap);
    open_text(&fast->links, lend_from_heap);
    fast->s.deductions = wants_steps ? &fast->deductions : NULL;
    fast->s.links = wants_steps ? &fast->links : NULL;
    fast->s.rating = rating;
}

static void close_fast_side(fast_side *fast) {
    CHECK(fast->s.outcome == SUDOKU_OK && !fast->deductions.failed && !fast->links.failed);
    sudoku_end_solving(&fast->s);
    close_text(&fast->deductions);
    close_text(&fast->links);
}

static void advance_board(board *b, const plain_position *position) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (position->grid.cells[cell] && has_cell(b->empty, cell))
            sudoku_place_digit(b, cell, position->grid.cells[cell] - 1);
    for (int digit = 0; digit < 9; digit++)
        for (int cell = 0; cell < SUDOKU_CELLS; cell++)
            if (!(position->candidates[cell] >> digit & 1) && has_cell(b->holding[digit], cell))
                sudoku_remove_candidates(b, digit, sudoku_only[cell]);
    CHECK(memcmp(b->candidates, position->candidates, sizeof position->candidates) == 0);
}

static plain_rung rung_of(const sudoku_deduction *deduction) {
    static const plain_rung by_size[][3] = {
        [DIRECT_HIDDEN_SET] = {RUNG_DIRECT_PAIR, RUNG_DIRECT_TRIPLET},
        [HIDDEN_SET] = {RUNG_HIDDEN_PAIR, RUNG_HIDDEN_TRIPLET, RUNG_HIDDEN_QUAD},
        [NAKED_SET] = {RUNG_NAKED_PAIR, RUNG_NAKED_TRIPLET, RUNG_NAKED_QUAD},
        [FISH] = {RUNG_X_WING, RUNG_SWORDFISH, RUNG_JELLYFISH},
        [ALIGNED_SET] = {RUNG_ALIGNED_PAIR, RUNG_ALIGNED_TRIPLET},
    };
    switch (deduction->technique) {
    case LAST_CELL:
    case HIDDEN_SINGLE: return RUNG_HIDDEN_SINGLE;
    case NAKED_SINGLE: return RUNG_NAKED_SINGLE;
    case DIRECT_POINTING: return RUNG_DIRECT_POINTING;
    case POINTING:
    case CLAIMING: return RUNG_POINTING;
    case DIRECT_HIDDEN_SET:
    case HIDDEN_SET:
    case NAKED_SET:
    case FISH:
    case ALIGNED_SET:
        CHECK(deduction->size >= 2 && deduction->size <= 4);
        return by_size[deduction->technique][deduction->size - 2];
    case XY_WING: return RUNG_XY_WING;
    case XYZ_WING: return RUNG_XYZ_WING;
    case LOOP_ONE_ROOF:
    case LOOP_ONE_EXTRA:
    case LOOP_NAKED_SET:
    case LOOP_HIDDEN_SET:
    case LOOP_LOCKED_DIGIT: return RUNG_LOOP;
    case BUG_ONE_ROOF:
    case BUG_ONE_EXTRA:
    case BUG_NAKED_SET:
    case BUG_SHARED_DIGIT: return RUNG_BUG;
    case CYCLE:
    case FORCING_CHAIN: return RUNG_CHAIN;
    case NISHIO: return RUNG_NISHIO;
    case CELL_CHAINS:
    case UNIT_CHAINS: return RUNG_CHOICES;
    case DYNAMIC_CHOICES:
    case DYNAMIC_CLASH:
    case DYNAMIC_EITHER_WAY: return RUNG_DYNAMIC;
    default: return NO_RUNG;
    }
}

/* What the fast side has on offer, which would raise the rating to `rating`. */
static plain_round round_on_offer(const fast_side *fast, int rating, plain_rung rung) {
    const solving *s = &fast->s;
    plain_round round = {.rung = s->has_offer ? rung : NO_RUNG,
                         .rating = s->has_offer ? rating : s->rating};
    for (size_t at = 0; at < fast->deductions.length; at += sizeof(sudoku_deduction)) {
        sudoku_deduction deduction;
        memcpy(&deduction, fast->deductions.bytes + at, sizeof deduction);
        CHECK(deduction.value <= rating);
        if (rung_of(&deduction) != rung)
            round.rung = rung_of(&deduction);
    }
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        if (has_cell(s->placed, cell))
            round.placed[cell] = (uint16_t)(1U << s->board.answers[cell]);
        for (int digit = 0; digit < 9; digit++)
            if (has_cell(s->removed[digit] & s->board.holding[digit], cell))
                round.removed[cell] |= (uint16_t)(1U << digit);
    }
    return round;
}

/* ---- Comparing ---- */

static void print_digits(unsigned digits) {
    for (int digit = 0; digit < 9; digit++)
        if (digits >> digit & 1)
            fputc('1' + digit, stderr);
}

static void print_round(const char *side, const plain_round *round) {
    fprintf(stderr, "%s: technique %d, rating %d,", side, (int)round->rung, round->rating);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        if (!round->placed[cell] && !round->removed[cell])
            continue;
        fprintf(stderr, " r%dc%d%s", cell / 9 + 1, cell % 9 + 1, round->placed[cell] ? "=" : "");
        print_digits(round->placed[cell]);
        fputs(round->removed[cell] ? "-" : "", stderr);
        print_digits(round->removed[cell]);
    }
    fputc('\n', stderr);
}

static void check_same(const puzzle *p, const plain_position *position, const plain_round *plain,
                       const plain_round *fast) {
    const bool raters_agree = plain->rung == fast->rung && plain->rating == fast->rating &&
                              memcmp(plain->placed, fast->placed, sizeof fast->placed) == 0 &&
                              memcmp(plain->removed, fast->removed, sizeof fast->removed) == 0;
    if (!raters_agree) {
        for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
            print_digits(position->candidates[cell] | 1U << position->grid.cells[cell] >> 1);
            fputc(cell % 9 == 8 ? '\n' : ' ', stderr);
        }
        print_round("plain", plain);
        print_round("fast", fast);
    }
    CHECK_ON(line_of(&p->clues).text, raters_agree);
}

int compare_rounds(const puzzle *p, int rating, tally *seen) {
    const sudoku_disguise minlex = sudoku_minlex_disguise(&p->clues);
    plain_position position = plain_start(&p->clues);
    fast_side fast;
    open_fast_side(&fast, p, rating, true);
    while (!plain_is_full(&position) && rating < SUDOKU_HIGHEST_RATING) {
        const plain_round plain = plain_side(&minlex, &position, NO_RUNG, rating);
        advance_board(&fast.s.board, &position);
        fast.links.length = 0;
        const bool has_round = sudoku_find_round(&fast.s, ANY_VALUE);
        const plain_round offered = round_on_offer(&fast, fast.s.rating, plain.rung);
        check_same(p, &position, &plain, &offered);
        CHECK(has_round == (plain.rung != NO_RUNG));
        plain_apply(&position, &plain);
        rating = has_round ? plain.rating : SUDOKU_HIGHEST_RATING;
        seen->rounds++;
        seen->rungs |= 1U << plain.rung;
        seen->rules |= plain.rules;
    }
    close_fast_side(&fast);
    return rating < SUDOKU_HIGHEST_RATING ? rating : SUDOKU_HIGHEST_RATING;
}

static const struct {
    technique *find;
    int size, value;
} fast_ladder[] = {
    [RUNG_HIDDEN_SINGLE] = {sudoku_find_hidden_singles, 1, 10},
    [RUNG_DIRECT_POINTING] = {sudoku_find_direct_pointing, 0, 17},
    [RUNG_DIRECT_PAIR] = {sudoku_find_direct_hidden_sets, 2, 20},
    [RUNG_NAKED_SINGLE] = {sudoku_find_naked_singles, 1, 23},
    [RUNG_DIRECT_TRIPLET] = {sudoku_find_direct_hidden_sets, 3, 25},
    [RUNG_POINTING] = {sudoku_find_pointing_and_claiming, 0, 26},
    [RUNG_NAKED_PAIR] = {sudoku_find_naked_sets, 2, 30},
    [RUNG_X_WING] = {sudoku_find_fish, 2, 32},
    [RUNG_HIDDEN_PAIR] = {sudoku_find_hidden_sets, 2, 34},
    [RUNG_NAKED_TRIPLET] = {sudoku_find_naked_sets, 3, 36},
    [RUNG_SWORDFISH] = {sudoku_find_fish, 3, 38},
    [RUNG_HIDDEN_TRIPLET] = {sudoku_find_hidden_sets, 3, 40},
    [RUNG_XY_WING] = {sudoku_find_wings, 2, 42},
    [RUNG_XYZ_WING] = {sudoku_find_wings, 3, 44},
    [RUNG_LOOP] = {sudoku_find_loops, 0, 45},
    [RUNG_NAKED_QUAD] = {sudoku_find_naked_sets, 4, 50},
    [RUNG_JELLYFISH] = {sudoku_find_fish, 4, 52},
    [RUNG_HIDDEN_QUAD] = {sudoku_find_hidden_sets, 4, 54},
    [RUNG_BUG] = {sudoku_find_bug, 0, 56},
    [RUNG_ALIGNED_PAIR] = {sudoku_find_aligned_sets, 2, 62},
    [RUNG_CHAIN] = {sudoku_find_static_chains, 0, 65},
    [RUNG_ALIGNED_TRIPLET] = {sudoku_find_aligned_sets, 3, 75},
    [RUNG_NISHIO] = {sudoku_find_nishio, 0, 75},
    [RUNG_CHOICES] = {sudoku_find_choice_chains, 0, 80},
    [RUNG_DYNAMIC] = {sudoku_find_dynamic_chains, 0, 85},
};

plain_round compare_technique(const puzzle *p, const plain_position *position, plain_rung rung,
                              int rating) {
    const sudoku_disguise minlex = sudoku_minlex_disguise(&p->clues);
    const plain_round plain = plain_side(&minlex, position, rung, rating);
    /* The rating alone has a path of its own for hidden singles. */
    for (int wants_steps = rung == RUNG_HIDDEN_SINGLE; wants_steps <= 1; wants_steps++) {
        fast_side fast;
        open_fast_side(&fast, p, rating, wants_steps);
        advance_board(&fast.s.board, position);
        fast.s.round = 1;
        fast.s.limit = ANY_VALUE;
        fast.s.changes = ~(change_set)0;
        fast_ladder[rung].find(&fast.s, fast_ladder[rung].size, fast_ladder[rung].value);
        const plain_round offered = round_on_offer(&fast, fast.s.limit, rung);
        check_same(p, position, &plain, &offered);
        close_fast_side(&fast);
    }
    return plain;
}
