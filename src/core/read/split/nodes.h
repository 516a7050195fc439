/* What a pair of brackets or tags is. With no grid in it, it is one value, and may be a grid
 * itself. With grids, it is
 *
 *   a list, whose grids are each a record                 puzzles = ["53..7", "6..19", ...]
 *   a record, if it is one of a list or has no name       {"puzzle": "53..7"}   (17, '53..7')
 *   or else part of the record around it                  "solution": {"cells": "53467"} */
#ifndef SUDOKU_SPLIT_NODES_H
#define SUDOKU_SPLIT_NODES_H

#include "core/read/split/splitter.h"

enum {
    MOST_ITEMS_HELD = 64, /* of a list that has shown no grid */
    FEWEST_IN_A_ROW = 4,
    INHERITED = NAMES_A_GRID | NAMES_WORK | NAMES_RULES,
};

static inline bool holds_grids(const splitter *s, uint64_t key) {
    const sudoku_column *known = sudoku_known(s, key);
    return known && (known->holds_grids || known->is_exploded);
}

static inline bool is_unkeyed(const sudoku_field *field) {
    return field->key == 0;
}

static inline uint64_t kind_of_items(const node *parent, uint64_t key) {
    return mix(mix(parent->key, key), KIND_KEY);
}

void sudoku_become_list(splitter *s, node *n);

/* Each place is a column. A call's empty arguments are seldom lost puzzles. */
void sudoku_become_tuple(splitter *s, node *n, bool is_listed);
void sudoku_add_item(splitter *s, sudoku_field *field, const shape_count *count);
void sudoku_add_named(splitter *s, field_name its, sudoku_field *field, size_t first,
                      bool is_stump);

/* In XML, rows and cells have names too. */
void sudoku_count_named(splitter *s, node *n, uint64_t key, const shape_count *count, size_t size);

#endif
