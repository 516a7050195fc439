/* The kinds of finding. */
#include "core/audit/audit.h"

#define ERROR true
#define WARNING false

const sudoku_kind_of_finding sudoku_finding_kinds[SUDOKU_FINDING_KINDS] = {
    [SUDOKU_FOUND_MALFORMED] = {"malformed", ERROR, "Malformed",
                                "The value cannot be read as a grid."},
    [SUDOKU_FOUND_CONFLICT] =
        {"conflict", ERROR, "Conflict",
         "A digit appears twice in a row, a column or a square, or breaks another rule."},
    [SUDOKU_FOUND_UNSOLVABLE] = {"unsolvable", ERROR, "Unsolvable",
                                 "No digit is repeated, yet the puzzle cannot be finished."},
    [SUDOKU_FOUND_MULTIPLE] = {"multiple", ERROR, "Multiple solutions",
                               "A player has to guess, and a right answer may be marked wrong."},
    [SUDOKU_FOUND_MISSING] = {"missing", ERROR, "Missing",
                              "There is nothing where a puzzle should be."},
    [SUDOKU_FOUND_WRONG_SOLUTION] = {"wrong solution", ERROR, "Wrong solution",
                                     "The stored solution does not solve its puzzle."},
    [SUDOKU_FOUND_LEAK] = {"leak", ERROR, "Leak",
                           "The puzzle is in a set that it must be kept apart from."},
    [SUDOKU_FOUND_UNREADABLE] = {"unreadable", ERROR, "Unreadable",
                                 "A table could not be read, so it may hide other faults."},
    [SUDOKU_FOUND_UNCHECKED] = {"unchecked", ERROR, "Unchecked",
                                "These seem to be puzzles, but of a kind that cannot be judged."},
    [SUDOKU_FOUND_NOTHING] = {"nothing found", ERROR, "Nothing found",
                              "No column holds grids, so nothing was checked."},
    [SUDOKU_FOUND_DUPLICATE] =
        {"duplicate", WARNING, "Duplicate",
         "An earlier puzzle is the same, perhaps turned, reordered or with its digits renamed."},
    [SUDOKU_FOUND_ALREADY_SOLVED] = {"already solved", WARNING, "Already solved",
                                     "A full grid among puzzles leaves a player nothing to do."},
    [SUDOKU_FOUND_ALTERED] = {"altered", WARNING, "Altered",
                              "A saved game no longer has all the clues of its puzzle."},
    [SUDOKU_FOUND_WRONG_ANSWER] = {"wrong answer", WARNING, "Wrong answer",
                                   "A reply or an answer does not solve its puzzle."},
    [SUDOKU_FOUND_LEVEL_ORDER] = {"level order", WARNING, "Level order",
                                  "A level is not clearly harder than the one before it."},
};
