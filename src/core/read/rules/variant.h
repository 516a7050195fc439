/* A variant's rules, from a label or from a user's columns. See rules.h for how. */
#ifndef SUDOKU_READ_VARIANT_H
#define SUDOKU_READ_VARIANT_H

#include "core/read/label.h"

/* As sudoku_read_as, with the rules in the value's own label, which are kept in the room. */
bool sudoku_read_variant(const sudoku_label *assumed, sudoku_string value, sudoku_lender *lend,
                         sudoku_rules **room, sudoku_reading *reading);

/* For a reading at their side. An empty text becomes a grid without clues. */
void sudoku_put_under_rules(sudoku_reading *reading, sudoku_rules *rules);

void sudoku_match_variant(sudoku_reading *answer, const sudoku_reading *puzzle);

/* If both are grids, the answer takes its puzzle's rules; and is malformed if it has others, or
 * another size. */
static inline void match_shapes(sudoku_reading *answer, const sudoku_reading *clues) {
    const sudoku_shape shape = clues->grid.shape, own = answer->grid.shape;
    if (!answer->fault.kind && !clues->fault.kind &&
        (!is_same_size(own, shape) || own.rules != shape.rules))
        sudoku_match_variant(answer, clues);
}

/* A rule as a user names it. What was not given has no bytes. */
typedef struct {
    sudoku_string name, data, sums;
} sudoku_naming;

/* Finds the label for a value with one more rule, or with NULL for just those that it carries; and
 * leaves in `value` the text to follow that, which is empty for no clues. False if the value should
 * stay as it is. */
bool sudoku_make_variant(sudoku_string *value, const sudoku_naming *added, sudoku_rules *rules,
                         sudoku_label *label);

/* In any case, and by its letters alone; or RULE_COUNT. */
sudoku_rule sudoku_find_rule(sudoku_string name);

/* Both add to the rules. The label has the symbols for pencil marks. */
void sudoku_read_rule(sudoku_rules *rules, const sudoku_label *label, sudoku_rule rule,
                      sudoku_string data, sudoku_string sums);
void sudoku_read_label_rules(sudoku_rules *rules, sudoku_string text);

/* A forum's killer string, or 729 pencil marks. */
bool sudoku_has_own_rules(sudoku_string value);

/* These two are 0 for text that is none. Cages that cover no whole grid are taken for a 9x9's. */
int sudoku_side_of_map(sudoku_string map);
int sudoku_side_of_cages(sudoku_string data);

/* Whether the text is a map whose ids mostly lie beside their like; and if so, whether they make as
 * many regions as the side, give or take a slip. Gives the side, or 0. */
int sudoku_resemble_map(sudoku_string text, bool *has_regions);

/* Sets each cell to the number of its id, from 1. False unless every cell of that size has one. */
bool sudoku_number_map(sudoku_string text, sudoku_grid *ids);

/* Whether it is a list of cages, and not a map of them. */
bool sudoku_is_cage_list(sudoku_string data);

/* Sets a set of digits for each cell, which is all of them where it has no notes. */
sudoku_flaw sudoku_read_notes(sudoku_string notes, const sudoku_label *label, uint32_t *digits);

#endif
