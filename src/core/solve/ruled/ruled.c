/* The search itself: where to guess, and what to make of a guess that fails. */
#include "core/solve/ruled/ruled.h"

enum {
    BOARDS_PER_POLL = 16, /* about 25 microseconds */
    BOARDS_BEFORE_PATTERNS = 8192,
    /* A dead end adds this to the cells that showed it, and twice that to the one guessed last. */
    WEIGHT = 16,
    DEAD_ENDS_PER_HALVING = 256,
};

void sudoku_ruled_start(ruled_search *s, const sudoku_grid *grid, sudoku_ban ban) {
    const sudoku_shape shape = s->shape = grid->shape;
    s->found = s->boards = s->dead_ends = 0;
    s->single_count = 0;
    s->depth = sudoku_lay_out_rules(s) && (s->cage_count == 0 || sudoku_derive_from_houses(s));
    ruled_board *b = s->pending;
    s->changed = (cell_set){0, 0};
    b->open = s->all;
    cell_set holding[MOST_RULED_SIDE + 1] = {0};
    for (int cell = 0; cell < cells_in(shape); cell++) {
        const int clue = grid->cells[cell];
        b->digits[cell] = (uint16_t)(clue ? 1U << (clue - 1) : (1U << shape.side) - 1);
        holding[clue] |= sudoku_only[cell];
        s->singles[s->single_count] = (uint8_t)cell;
        s->single_count += clue != 0;
        s->weights[cell] = WEIGHT;
    }
    for (int digit = 0; digit < shape.side; digit++)
        b->places[digit] = holding[0] | holding[digit + 1];
    for (int cell = 0; cell < cells_in(shape) && (shape.rules->named & RULES_OF_DIGITS); cell++)
        keep_digits(s, b, cell, sudoku_allowed_at(shape.rules, cell) >> 1);
    keep_digits(s, b, ban.cell, ~(ban.digits >> 1));
}

/* The open cell with the most weight, over the square of how many digits it has. */
static int choose_cell(const ruled_search *s, const ruled_board *b) {
    /* 10080 over that square, to spare a division. */
    static const uint16_t shares[] = {0, 0, 2520, 1120, 630, 403, 280, 206, 157, 124};
    uint64_t best = 0;
    EACH_CELL(cell, b->open) {
        const uint64_t score = (uint64_t)s->weights[cell] * shares[sudoku_bits_in[b->digits[cell]]];
        const uint64_t entry = score << 8 | (uint64_t)(UINT8_MAX - cell);
        best = entry > best ? entry : best;
    }
    return UINT8_MAX - (int)(best & UINT8_MAX);
}

static void guess(ruled_search *s, ruled_board *b) {
    b->cell = (uint8_t)choose_cell(s, b);
    b->digit = (uint8_t)__builtin_ctz(b->digits[b->cell]);
    b->found = s->found;
    ruled_board *next = &s->pending[s->depth++];
    *next = *b;
    keep_digits(s, next, b->cell, 1U << b->digit);
}

/* Without sums, digits that have the same places are alike, so where one has failed all would. */
static void take_guess_back(ruled_search *s) {
    if (--s->depth == 0)
        return;
    ruled_board *b = &s->pending[s->depth - 1];
    unsigned tried = 1U << b->digit;
    EACH_BIT(digit, s->cage_count == 0 && b->found == s->found ? b->digits[b->cell] : 0U) {
        tried |= (unsigned)!has_any(b->places[digit] ^ b->places[b->digit]) << digit;
    }
    take_digits(s, b, b->cell, tried);
}

static void weigh_dead_end(ruled_search *s) {
    EACH_CELL(cell, s->culprits) {
        s->weights[cell] += WEIGHT;
    }
    if (s->depth > 1)
        s->weights[s->pending[s->depth - 2].cell] += 2 * WEIGHT;
    if (++s->dead_ends % DEAD_ENDS_PER_HALVING == 0) {
        for (int cell = 0; cell < cells_in(s->shape); cell++)
            s->weights[cell] = s->weights[cell] / 2 + 1;
    }
}

static void write_completion(const ruled_search *s, const ruled_board *b, sudoku_grid *grid) {
    grid->shape = s->shape;
    for (int cell = 0; cell < cells_in(s->shape); cell++)
        grid->cells[cell] = (uint8_t)(1 + __builtin_ctz(b->digits[cell]));
}

sudoku_outcome sudoku_ruled_next(ruled_search *s, sudoku_grid *completion,
                                 const sudoku_solver *solver) {
    while (s->depth > 0) {
        if (++s->boards % BOARDS_PER_POLL == 0 && sudoku_should_stop(solver->stop))
            return SUDOKU_STOPPED;
        const sudoku_outcome outcome =
            s->boards == BOARDS_BEFORE_PATTERNS && s->found == 0 && s->cage_count == 0
                ? sudoku_try_patterns(s, solver)
                : SUDOKU_OK;
        if (outcome != SUDOKU_OK)
            return outcome;
        ruled_board *b = &s->pending[s->depth - 1];
        if (!sudoku_deduce(s, b)) {
            weigh_dead_end(s);
            take_guess_back(s);
        } else if (!has_any(b->open)) {
            if (completion)
                write_completion(s, b, completion);
            s->found++;
            take_guess_back(s);
            return SUDOKU_OK;
        } else if (s->boards == 1 && s->cage_count > 0) { /* many need no more than that */
            s->depth = sudoku_derive_from_blocks(s);
        } else {
            guess(s, b);
        }
    }
    return SUDOKU_NONE;
}
