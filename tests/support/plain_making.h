/* Making and marking, word for word as the docs define them. Only the rating is the core's. */
#ifndef TESTS_PLAIN_MAKING_H
#define TESTS_PLAIN_MAKING_H

#include "core/check/check.h"
#include "core/make/make.h"
#include "support/plain_sized.h"

/* These two are false where the result is NULL. */
bool plain_minimize(const sudoku_grid *grid, sudoku_grid *result);
bool plain_disambiguate(const sudoku_grid *grid, const sudoku_grid *solution, sudoku_grid *result);

int plain_image(sudoku_symmetry symmetry, int side, int cell);
bool plain_has_symmetry(sudoku_symmetry symmetry, int side, const sudoku_grid *grid);

/* The grid without a cell, and without all those that the symmetry takes it to. */
sudoku_grid plain_without_match(sudoku_symmetry symmetry, const sudoku_grid *grid, int cell);

typedef struct {
    int count;
    sudoku_grid solution;
    struct {
        sudoku_mistake kind;
        int cell;
    } rows[SUDOKU_MOST_CELLS];
} plain_marks;

plain_marks plain_mistakes(const sudoku_grid *answer, const sudoku_grid *puzzle);

/* Of a puzzle with one solution. */
int plain_level(const sudoku_grid *puzzle);

/* Whether the filled cells make the right digit of a blank one a naked or a hidden single. */
bool plain_is_single(const sudoku_grid *grid, int cell, int digit);

sudoku_grid plain_generate(const char *seed, const sudoku_order *wanted);
sudoku_grid plain_shuffle(const sudoku_grid *grid, const char *seed);

#endif
