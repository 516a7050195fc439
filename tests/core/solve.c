/* The solver against the plain one. */
#include "support/check.h"
#include "support/random.h"
#include "support/reference.h"

static void statuses_and_completions_match_the_plain_solver(void) {
    generator random = {6};
    int seen[SUDOKU_STOPPED + 1] = {0};
    for (int i = 0; i < 4000; i++) {
        const sudoku_grid grid = random_grid(&random, 24);
        sudoku_grid completion, expected;
        const sudoku_status status = sudoku_classify(&grid, &completion, NULL);
        CHECK_ON(line_of(&grid).text, status == reference_status(&grid));
        if (reference_count(&grid, 2, &expected) == 1)
            CHECK_ON(line_of(&grid).text, same_grid(&completion, &expected));
        seen[status]++;
    }
    for (int status = SUDOKU_SOLVED; status <= SUDOKU_CONFLICT; status++)
        CHECK(seen[status] >= 10);
}

int main(void) {
    RUN(statuses_and_completions_match_the_plain_solver);
}
