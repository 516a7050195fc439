/* The last grid of a random reply is its answer, and no draft stands in for a damaged one. */
#include "core/read/read.h"
#include "support/check.h"
#include "support/random.h"
#include "support/text.h"

#include <string.h>

enum { ROUNDS = 3000, SIDE = 9, NO_CELL_LOST = -1 };

/* In `start`, N stands for the row's number. */
typedef struct {
    const char *opening, *start, *gap, *between_rows, *closing;
} decoration;

/* The first has a full stop where it could be the lost cell of a damaged grid. */
enum { LOOK_LIKE_BLANKS = 1 };
static const decoration decorations[] = {
    {"The answer is ", "", "", "", "."},
    {"**", "", "", "", "**"},
    {"The answer is ", "", "", "", ""},
    {"```\n", "", " ", "\n", "\n```"},
    {"", "> ", " ", "\n", ""},
    {"", "Row N: ", " ", "\n", ""},
    {"", "N. ", ", ", "\n", ""},
    {"", "| ", " | ", " |\n", " |"},
    {"[", "[", ", ", "],\n", "]]"},
    {"\\begin{array}{ccccccccc}\n", "", " & ", " \\\\\n", "\n\\end{array}"},
};

static void put_prose(sudoku_text *text, generator *random) {
    static const char *const lines[] = {"Let me try again.", "Row 3 needs 1, 4 and 7.",
                                        "So r4c5 = 9, and (2,3) is 6.", "**Step 2:** look closer"};
    for (int left = 1 + random_below(random, 3); left > 0; left--) {
        sudoku_put(text, "\n");
        sudoku_put(text, lines[random_below(random, COUNT_OF(lines))]);
        sudoku_put(text, random_below(random, 2) ? "\n" : "\n\n");
    }
}

static sudoku_grid put_random_grid(sudoku_text *text, generator *random, int lost_cell) {
    const sudoku_grid grid = random_solution(random);
    const int first = lost_cell == NO_CELL_LOST ? 0 : LOOK_LIKE_BLANKS;
    const decoration *its =
        &decorations[first + random_below(random, COUNT_OF(decorations) - first)];
    for (int row = 0; row < SIDE; row++) {
        sudoku_put(text, row ? its->between_rows : its->opening);
        for (const char *at = its->start; *at; at++)
            put_byte(text, *at == 'N' ? '1' + row : *at);
        const char *gap = "";
        for (int cell = row * SIDE; cell < (row + 1) * SIDE; cell++) {
            if (cell == lost_cell)
                continue;
            sudoku_put(text, gap);
            put_byte(text, '0' + grid.cells[cell]);
            gap = its->gap;
        }
    }
    sudoku_put(text, its->closing);
    return grid;
}

static void check_replies(bool is_damaged) {
    generator random = {1};
    const sudoku_label label = SUDOKU_PLAIN;
    for (int round = 0; round < ROUNDS; round++) {
        sudoku_text text;
        open_text(&text, lend_from_heap);
        for (int drafts = random_below(&random, 4); drafts > 0; drafts--) {
            put_random_grid(&text, &random,
                            random_below(&random, 4) ? NO_CELL_LOST : round % SUDOKU_CELLS);
            put_prose(&text, &random);
        }
        const sudoku_grid last = put_random_grid(
            &text, &random, is_damaged ? random_below(&random, SUDOKU_CELLS) : NO_CELL_LOST);
        if (random_below(&random, 2))
            put_prose(&text, &random);
        sudoku_reading found;
        const sudoku_offer offer =
            sudoku_find_answer(string_of_text(&text), &label, NULL, lend_from_heap, NULL, &found);
        CHECK_ON(string_of(&text),
                 offer == (is_damaged ? SUDOKU_DAMAGED_ANSWER : SUDOKU_AN_ANSWER));
        CHECK_ON(string_of(&text),
                 is_damaged || memcmp(found.grid.cells, last.cells, SUDOKU_CELLS) == 0);
        close_text(&text);
    }
}

static void the_last_grid_is_the_answer(void) {
    check_replies(false);
}

static void a_damaged_last_grid_is_no_answer(void) {
    check_replies(true);
}

int main(void) {
    RUN(the_last_grid_is_the_answer);
    RUN(a_damaged_last_grid_is_no_answer);
    return 0;
}
