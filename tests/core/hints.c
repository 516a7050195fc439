/* A player who makes mistakes, and keeps careless notes, follows hint after hint. */
#include "core/write/write.h"
#include "support/check.h"
#include "support/plain_making.h"
#include "support/random.h"
#include "support/reference.h"
#include "support/text.h"

typedef struct {
    generator random;
    sudoku_grid puzzle, solution, game;
    uint32_t notes[SUDOKU_MOST_CELLS];
    int slips_left;
} player;

static void slip(player *p) {
    const sudoku_shape shape = p->game.shape;
    const int cell = random_below(&p->random, cells_in(shape));
    const int digit = random_below(&p->random, shape.side + 1);
    if (random_below(&p->random, 2))
        p->game.cells[cell] = (uint8_t)digit;
    else if (p->notes[cell] != 1U << digit)
        p->notes[cell] &= ~(1U << digit);
}

/* The first cell with a fault of the most urgent kind, or else a step. */
static sudoku_hint_kind expected_kind(const player *p, int *cell) {
    for (*cell = 0; *cell < cells_in(p->game.shape); ++*cell) {
        const int found = p->game.cells[*cell];
        if (found ? found != p->solution.cells[*cell] : p->puzzle.cells[*cell] != 0)
            return SUDOKU_HINT_MISTAKE;
    }
    for (*cell = 0; *cell < cells_in(p->game.shape); ++*cell) {
        if (!p->game.cells[*cell] && !(p->notes[*cell] >> p->solution.cells[*cell] & 1))
            return SUDOKU_HINT_NOTE;
    }
    return SUDOKU_HINT_STEP;
}

/* Each step is news to the player, so none can come twice. */
static void take_step(player *p, const sudoku_hint *hint) {
    bool has_changed = hint->cell != NO_PLACEMENT;
    for (int cell = 0; cell < cells_in(p->game.shape); cell++) {
        const uint32_t removed = hint->step ? (uint32_t)hint->step->removed[cell] << 1 : 0;
        CHECK(!(removed & ~p->notes[cell]) && !(removed >> p->solution.cells[cell] & 1));
        has_changed |= removed != 0;
        p->notes[cell] &= ~removed;
        if (!p->game.cells[cell] && plain_is_single(&p->game, cell, p->solution.cells[cell]))
            CHECK((hint->step ? hint->step->deduction.value : hint->placement.value) <= NAKED);
    }
    CHECK(has_changed);
    if (hint->cell == NO_PLACEMENT)
        return;
    const int digit = 1 + (hint->step ? hint->step->deduction.digit : hint->placement.digit);
    CHECK(!p->game.cells[hint->cell] && digit == p->solution.cells[hint->cell]);
    p->game.cells[hint->cell] = (uint8_t)digit;
}

/* False once there is none. */
static bool follow_hint(player *p, int counts[SUDOKU_HINT_STEP + 1]) {
    sudoku_hint hint = {.marking = {.answer.grid = p->game, .puzzle.grid = p->puzzle}};
    memcpy(hint.notes, p->notes, sizeof hint.notes);
    const sudoku_outcome outcome = sudoku_find_hint(&hint, &unhurried);
    int cell;
    if (outcome == SUDOKU_OK) {
        CHECK(hint.kind == expected_kind(p, &cell) &&
              (hint.kind == SUDOKU_HINT_STEP || hint.cell == cell));
        counts[hint.kind]++;
        if (hint.kind == SUDOKU_HINT_MISTAKE)
            p->game.cells[cell] = p->puzzle.cells[cell];
        else if (hint.kind == SUDOKU_HINT_NOTE)
            p->notes[cell] |= 1U << p->solution.cells[cell];
        else
            take_step(p, &hint);
    }
    close_hint(&hint);
    return outcome == SUDOKU_OK;
}

static void play(sudoku_shape shape, int level, int games) {
    int counts[SUDOKU_HINT_STEP + 1] = {0};
    for (int i = 0; i < games; i++) {
        player p = {.random = {(uint64_t)i}, .slips_left = i % 4 * 20};
        CHECK(sudoku_generate(&unhurried, (sudoku_random){(uint64_t)i},
                              &(sudoku_order){.shape = shape, .level = level},
                              &p.puzzle) == SUDOKU_OK);
        CHECK(sudoku_count_completions(&unhurried, &p.puzzle, 2, &p.solution) == 1);
        p.game = p.puzzle;
        for (int cell = 0; cell < cells_in(shape); cell++)
            p.notes[cell] = every_digit_of(shape);
        while (follow_hint(&p, counts)) {
            for (; p.slips_left > 0 && random_below(&p.random, 3) == 0; p.slips_left--)
                slip(&p);
        }
        CHECK_TEXT(line_of(&p.game).text, line_of(&p.solution).text);
    }
    CHECK(counts[SUDOKU_HINT_MISTAKE] > 0 && counts[SUDOKU_HINT_NOTE] > 0);
}

static void hints_lead_to_the_solution_of_a_9x9(void) {
    play(SUDOKU_CLASSIC, SUDOKU_ANY_LEVEL, 40);
    play(SUDOKU_CLASSIC, SUDOKU_DIABOLICAL, 120);
}

static void hints_lead_to_the_solution_at_other_sizes(void) {
    play(shape_with(4, 2), SUDOKU_ANY_LEVEL, 40);
    play(shape_with(6, 2), SUDOKU_ANY_LEVEL, 40);
    play(shape_with(12, 3), SUDOKU_ANY_LEVEL, 24);
}

int main(void) {
    RUN(hints_lead_to_the_solution_of_a_9x9);
    RUN(hints_lead_to_the_solution_at_other_sizes);
}
