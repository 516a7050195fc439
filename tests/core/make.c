/* Minimizing, disambiguating, patterns of clues and marking, against their plain definitions. */
#include "core/make/make.h"
#include "support/check.h"
#include "support/plain_making.h"
#include "support/random.h"
#include "support/reference.h"
#include "support/text.h"

static const sudoku_shape shapes[] = {
    {9, 3, 3, NULL}, {4, 2, 2, NULL}, {6, 2, 3, NULL}, {6, 3, 2, NULL}};

/* A grid, and the solution that it was made from, which may no longer fit. */
typedef struct {
    sudoku_shape shape;
    sudoku_grid grid, solution;
} sample;

static sudoku_grid solution_of_shape(generator *random, sudoku_shape shape) {
    if (shape.side == 9)
        return random_solution(random);
    for (;;) {
        sudoku_grid start = {.shape = shape}, solution;
        for (int digit = 1; digit <= shape.side; digit++)
            start.cells[random_below(random, cells_in(shape))] = (uint8_t)digit;
        if (plain_count(&start, 1, &solution))
            return solution;
    }
}

static void rewrite_a_cell(generator *random, sudoku_shape shape, sudoku_grid *grid) {
    const int cell = random_below(random, cells_in(shape));
    grid->cells[cell] = (uint8_t)random_below(random, shape.side + 1);
}

/* Mostly with about as many clues as a puzzle needs, where every status is common. */
static sample draw_sample(generator *random, sudoku_shape shape) {
    static const int percents[] = {30, 35, 40, 45, 50, 60, 80, 100};
    sample drawn = {
        .shape = shape, .grid.shape = shape, .solution = solution_of_shape(random, shape)};
    const int percent = percents[random_below(random, COUNT_OF(percents))];
    for (int cell = 0; cell < cells_in(shape); cell++)
        drawn.grid.cells[cell] =
            random_below(random, 100) < percent ? drawn.solution.cells[cell] : 0;
    if (random_below(random, 2))
        rewrite_a_cell(random, shape, &drawn.grid);
    return drawn;
}

static void for_grids_of_every_status(void (*check)(const sample *, generator *), int rounds) {
    generator random = {12};
    int by_status[SUDOKU_CONFLICT + 1] = {0};
    for (int s = 0; s < COUNT_OF(shapes); s++) {
        int by_count[3] = {0};
        for (int i = 0; i < (s == 0 ? rounds : rounds / 3); i++) {
            const sample drawn = draw_sample(&random, shapes[s]);
            check(&drawn, &random);
            by_count[plain_count(&drawn.grid, 2, NULL)]++;
            if (s == 0)
                by_status[reference_status(&drawn.grid)]++;
        }
        CHECK(by_count[0] > 5 && by_count[1] > 5 && by_count[2] > 5);
    }
    for (int status = 0; status < COUNT_OF(by_status); status++)
        CHECK(by_status[status] > 2);
}

/* ---- Bans ---- */

/* Counts the completions that obey one by one, so that the answer rests on no ban. */
static void check_ban(const sample *drawn, generator *random) {
    enum { MOST = 40 };
    const sudoku_grid *grid = &drawn->grid;
    const int64_t total = plain_count(grid, MOST, NULL);
    const int side = drawn->shape.side, cell = random_below(random, side * side);
    const uint32_t some = (uint32_t)random_below(random, 1 << side) << 1;
    const sudoku_ban ban = {cell,
                            random_below(random, 2) ? some : 1U << drawn->solution.cells[cell]};
    int64_t obeying = 0;
    for (int64_t nth = 1; nth <= total; nth++) {
        sudoku_grid completion;
        plain_count(grid, nth, &completion);
        obeying += !(ban.digits >> completion.cells[cell] & 1);
    }
    const sudoku_grid untouched = {drawn->shape, {7, 7}};
    const int64_t limit = 1 + random_below(random, MOST);
    sudoku_grid last = untouched;
    const int64_t count = sudoku_count_with_ban(&unhurried, grid, ban, limit, &last);
    const int64_t least = obeying < limit ? obeying : limit;
    CHECK_ON(line_of(grid).text, total < MOST ? count == least : count >= least);
    CHECK_ON(line_of(grid).text,
             count == sudoku_count_with_ban(&unhurried, grid, ban, limit, NULL));
    if (count == 0) {
        CHECK_ON(line_of(grid).text, same_grid(&last, &untouched));
        return;
    }
    CHECK_ON(line_of(grid).text, plain_mistakes(&last, grid).count == 0);
    CHECK_ON(line_of(grid).text, !(ban.digits >> last.cells[cell] & 1));
}

static void a_ban_leaves_the_completions_that_obey_it(void) {
    for_grids_of_every_status(check_ban, 450);
}

/* ---- Minimizing and disambiguating ---- */

static void check_minimize(const sample *drawn, generator *random) {
    (void)random;
    sudoku_grid expected;
    const bool exists = plain_minimize(&drawn->grid, &expected);
    sudoku_grid result, again;
    const sudoku_outcome outcome = sudoku_minimize(&unhurried, &drawn->grid, &result);
    CHECK_ON(line_of(&drawn->grid).text, outcome == (exists ? SUDOKU_OK : SUDOKU_NONE));
    if (!exists)
        return;
    CHECK_ON(line_of(&drawn->grid).text, same_grid(&result, &expected));
    CHECK(sudoku_minimize(&unhurried, &result, &again) == SUDOKU_OK);
    CHECK_ON(line_of(&result).text, same_grid(&again, &result));
}

static void minimize_is_as_defined(void) {
    for_grids_of_every_status(check_minimize, 240);
}

static void check_disambiguate_from(const sample *drawn, const sudoku_grid *solution) {
    const sudoku_grid *grid = &drawn->grid;
    sudoku_grid expected;
    const bool exists = plain_disambiguate(grid, solution, &expected);
    sudoku_grid result;
    const sudoku_outcome outcome = sudoku_disambiguate(&unhurried, grid, solution, &result);
    CHECK_ON(line_of(grid).text, outcome == (exists ? SUDOKU_OK : SUDOKU_NONE));
    CHECK_ON(line_of(grid).text, !exists || same_grid(&result, &expected));
    if (exists && plain_count(grid, 2, NULL) == 1)
        CHECK_ON(line_of(grid).text, same_grid(&expected, grid));
}

static void check_disambiguate(const sample *drawn, generator *random) {
    const sudoku_grid another = solution_of_shape(random, drawn->shape);
    sudoku_grid damaged = drawn->solution;
    rewrite_a_cell(random, drawn->shape, &damaged);
    check_disambiguate_from(drawn, NULL);
    check_disambiguate_from(drawn, &drawn->solution);
    check_disambiguate_from(drawn, &another);
    check_disambiguate_from(drawn, &damaged);
    check_disambiguate_from(drawn, &drawn->grid);
}

static void disambiguate_is_as_defined(void) {
    for_grids_of_every_status(check_disambiguate, 240);
}

static void an_empty_grid_is_disambiguated(void) {
    generator random = {13};
    for (int s = 0; s < COUNT_OF(shapes); s++) {
        const sample empty = {.shape = shapes[s],
                              .grid.shape = shapes[s],
                              .solution = solution_of_shape(&random, shapes[s])};
        check_disambiguate(&empty, &random);
    }
}

/* ---- Patterns of clues ---- */

static void check_symmetries(sudoku_shape shape, const sudoku_grid *grid, int *found) {
    for (sudoku_symmetry each = SUDOKU_ROTATE180; each <= SUDOKU_ANTIDIAGONAL; each++) {
        const bool expected = plain_has_symmetry(each, shape.side, grid);
        CHECK_ON(line_of(grid).text, sudoku_has_symmetry(each, grid) == expected);
        *found += expected;
    }
}

static void check_patterns(const sample *drawn, generator *random) {
    const sudoku_shape shape = drawn->shape;
    int found = 0;
    check_symmetries(shape, &drawn->grid, &found);
    for (sudoku_symmetry each = SUDOKU_ROTATE180; each <= SUDOKU_ANTIDIAGONAL; each++) {
        sudoku_grid grid = drawn->grid;
        for (int i = 0; i < 3 * cells_in(shape); i++) {
            const int cell = i % cells_in(shape);
            if (!grid.cells[cell])
                grid.cells[plain_image(each, shape.side, cell)] = 0;
        }
        found = 0;
        check_symmetries(shape, &grid, &found);
        CHECK_ON(line_of(&grid).text, found > 0);
        rewrite_a_cell(random, shape, &grid);
        check_symmetries(shape, &grid, &found);
    }
}

static void symmetries_are_as_defined(void) {
    for_grids_of_every_status(check_patterns, 600);
}

/* ---- Marking ---- */

static void check_marks(const sample *drawn, const sudoku_grid *answer) {
    const plain_marks expected = plain_mistakes(answer, &drawn->grid);
    sudoku_marking marking = {.answer.grid = *answer, .puzzle.grid = drawn->grid};
    sudoku_outcome outcome = sudoku_first_mistake(&marking, &unhurried);
    for (int row = 0; row < expected.count; row++, outcome = sudoku_next_mistake(&marking)) {
        CHECK_ON(line_of(answer).text, outcome == SUDOKU_OK);
        CHECK_ON(line_of(answer).text, marking.kind == expected.rows[row].kind);
        if (marking.kind == SUDOKU_UNMARKABLE)
            continue;
        CHECK_ON(line_of(answer).text, marking.cell == expected.rows[row].cell);
        CHECK_ON(line_of(answer).text, same_grid(&marking.solution, &expected.solution));
    }
    CHECK_ON(line_of(answer).text, outcome == SUDOKU_NONE);
}

static void check_marking(const sample *drawn, generator *random) {
    sudoku_grid answer = drawn->solution;
    for (int i = 0; i < 4; i++) {
        check_marks(drawn, &answer);
        rewrite_a_cell(random, drawn->shape, &answer);
    }
    answer = solution_of_shape(random, drawn->shape);
    check_marks(drawn, &answer);
    check_marks(drawn, &drawn->grid);
    check_marks(drawn, &(sudoku_grid){.shape = drawn->shape});
}

static void mistakes_are_as_defined(void) {
    for_grids_of_every_status(check_marking, 300);
}

static void a_malformed_grid_never_passes_for_right(void) {
    const sudoku_grid solved = random_solution(&(generator){14});
    for (int which = 1; which <= 3; which++) {
        sudoku_marking marking = {.answer.grid = solved, .puzzle.grid = solved};
        marking.answer.fault.kind = which & 1 ? SUDOKU_FAULT_NO_VALUE : SUDOKU_FAULT_NONE;
        marking.puzzle.fault.kind = which & 2 ? SUDOKU_FAULT_EMPTY : SUDOKU_FAULT_NONE;
        CHECK(sudoku_first_mistake(&marking, &unhurried) == SUDOKU_OK);
        CHECK(marking.kind == SUDOKU_UNMARKABLE);
        CHECK(sudoku_next_mistake(&marking) == SUDOKU_NONE);
    }
}

/* ---- Stops and memory ---- */

/* Says yes once, when the count runs out. A request that is missed does not come again. */
static bool count_down(void *context) {
    int *left = context;
    return (*left)-- == 0;
}

typedef enum { MINIMIZE, DISAMBIGUATE, DISAMBIGUATE_FROM, GENERATE } job;

static sudoku_outcome do_job(job which, const sudoku_solver *solver, const sudoku_grid *grid,
                             const sudoku_grid *solution) {
    const sudoku_random random = sudoku_seed(SUDOKU_FOR_GENERATING, "stop", 4);
    sudoku_grid result;
    switch (which) {
    case MINIMIZE: return sudoku_minimize(solver, solution, &result);
    case DISAMBIGUATE: return sudoku_disambiguate(solver, grid, NULL, &result);
    case DISAMBIGUATE_FROM: return sudoku_disambiguate(solver, grid, solution, &result);
    default:
        return sudoku_generate(
            solver, random, &(sudoku_order){.shape = grid->shape, .level = SUDOKU_EASY}, &result);
    }
}

static void a_stop_at_any_point_is_reported(void) {
    generator random = {15};
    /* So large that the work asks between its searches. */
    sudoku_grid solution = {.shape = {10, 2, 5, NULL}};
    CHECK(sudoku_count_completions(&unhurried, &(sudoku_grid){.shape = solution.shape}, 1,
                                   &solution) == 1);
    sudoku_grid grid = solution;
    for (int cell = 0; cell < cells_in(grid.shape); cell++)
        grid.cells[cell] = cell < 20 || !random_below(&random, 9) ? 0 : grid.cells[cell];
    for (job which = MINIMIZE; which <= GENERATE; which++) {
        int stops = 0;
        for (int left = -1; left < 0; stops += left < 0) {
            left = stops;
            const sudoku_stop stop = {count_down, &left};
            const sudoku_solver solver = {lend_from_heap, &stop};
            const sudoku_outcome outcome = do_job(which, &solver, &grid, &solution);
            CHECK(outcome == (left < 0 ? SUDOKU_STOPPED : SUDOKU_OK));
        }
        CHECK(stops > 0);
    }
}

static void the_solver_passes_a_stop_on(void) {
    int left = 0;
    const sudoku_stop stop = {count_down, &left};
    const sudoku_solver solver = {lend_from_heap, &stop};
    CHECK(sudoku_count_with_ban(&solver, &(sudoku_grid){.shape = SUDOKU_CLASSIC},
                                (sudoku_ban){40, 2}, 1000000, NULL) == SUDOKU_COUNT_STOPPED);
}

/* Only chains borrow memory, and a level is known before the rating gets to them. */
static void generating_needs_no_memory(void) {
    const sudoku_random random = sudoku_seed(SUDOKU_FOR_GENERATING, "memory", 6);
    for (int level = SUDOKU_ANY_LEVEL; level <= SUDOKU_DIABOLICAL; level++) {
        sudoku_grid puzzle, expected;
        const sudoku_order order = {.shape = SUDOKU_CLASSIC, .level = level};
        CHECK(sudoku_generate(&unhurried, random, &order, &expected) == SUDOKU_OK);
        CHECK(sudoku_generate(&(sudoku_solver){lend_nothing, NULL}, random, &order, &puzzle) ==
              SUDOKU_OK);
        CHECK(same_grid(&puzzle, &expected));
    }
}

int main(void) {
    RUN(a_ban_leaves_the_completions_that_obey_it);
    RUN(minimize_is_as_defined);
    RUN(disambiguate_is_as_defined);
    RUN(an_empty_grid_is_disambiguated);
    RUN(symmetries_are_as_defined);
    RUN(mistakes_are_as_defined);
    RUN(a_malformed_grid_never_passes_for_right);
    RUN(the_solver_passes_a_stop_on);
    RUN(generating_needs_no_memory);
    RUN(a_stop_at_any_point_is_reported);
}
