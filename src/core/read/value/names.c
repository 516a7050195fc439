/* The words that say puzzle, and those that say solution. */
#include "core/read/value/names.h"

enum { LONGEST_NAME = 256 }; /* what is longer is no name, and is not searched further */

static bool says_solved(span name) {
    for (const uint8_t *start = name.at, *found; (found = sudoku_find_word(name, "solved"));) {
        if (found - start < 2 || !sudoku_find_word((span){found - 2, found}, "un"))
            return true;
        name.at = found + 1;
    }
    return false;
}

naming sudoku_naming(span name) {
    static const char puzzle_words[][9] = {"puzzle",  "grid",  "board",  "quiz",    "question",
                                           "problem", "clues", "givens", "unsolved"};
    name = clipped(name, LONGEST_NAME);
    if (sudoku_find_word(name, "solution") || sudoku_find_word(name, "answer") || says_solved(name))
        return SAYS_SOLUTION;
    for (size_t i = 0; i < sizeof puzzle_words / sizeof *puzzle_words; i++) {
        if (sudoku_find_word(name, puzzle_words[i]))
            return SAYS_PUZZLE;
    }
    return SAYS_NOTHING;
}

naming sudoku_name_says(const char *name) {
    return sudoku_naming(span_of(name, strlen(name)));
}

bool sudoku_name_has(const char *name, const char *const *lower_case) {
    while (*lower_case && !sudoku_find_word(span_of(name, strlen(name)), *lower_case))
        lower_case++;
    return *lower_case != NULL;
}
