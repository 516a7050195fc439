/* Sentences from patterns, and the other phrases that the files of this folder share. */
#ifndef SUDOKU_WRITE_PHRASES_H
#define SUDOKU_WRITE_PHRASES_H

#include "core/write/write.h"

/* Appends the pattern, with the next argument in place of each of these:
 *
 *   %c  a cell           r4c7          %C  a cell_set *   r4c7, r4c8 and r4c9
 *   %d  a digit from 0   5             %D  digits         5, 6 and 7
 *   %u  a unit           square 6      %U  lines          rows 1 and 4
 *   %n  a count          three         %s  a string
 *
 * With a bar, as in %|C, the list ends in "or". */
void sudoku_say(sudoku_text *text, const char *pattern, ...);

/* What comes before an item of a list, when `left` more follow it. */
void sudoku_say_joint(sudoku_text *text, bool is_first, int left, bool is_choice);

/* After naming some cells of which one holds a digit: why `cells`, which see them all, cannot. */
void sudoku_say_sight(sudoku_text *text, cell_set cells, unsigned digits);

static inline const char *kind_of_unit(int unit) {
    return sudoku_unit_kind((unit_kind)(unit / 9));
}

/* Controls, and characters that are invisible or that steer the text around them (escapes.c). */
bool sudoku_is_unprintable(uint32_t character);

/* False, with nothing said, if both are grids (sentences.c). */
bool sudoku_write_either_refusal(sudoku_text *text, const sudoku_reading *answer,
                                 const sudoku_reading *puzzle);

/* A single or a trial (reasons.c). */
void sudoku_say_placement(sudoku_text *text, sudoku_shape shape, const sudoku_placement *single);

/* The links of a chain, and what they prove (chain_reasons.c). */
void sudoku_say_chain(sudoku_text *text, const sudoku_step *step);

#endif
