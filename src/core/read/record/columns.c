/* Keeps the columns that have grids, and picks those that hold the puzzles. */
#include "core/read/record/columns.h"

column *sudoku_learn_column(column_set *columns, column_key key, span name) {
    column *found = find_column(columns, key.path);
    if (found || columns->count == MOST_COLUMNS)
        return found;
    found = &columns->list[columns->count++];
    *found = (column){.key = key, .says = sudoku_naming(name)};
    return found;
}

/* Blanks count for most, then the name, then how often it has a grid. */
static bool is_likelier(const column *a, const column *b) {
    static const int merit[] = {[SAYS_SOLUTION] = 0, [SAYS_NOTHING] = 1, [SAYS_PUZZLE] = 2};
    if (a->has_blanks != b->has_blanks)
        return a->has_blanks;
    if (a->says != b->says)
        return merit[a->says] > merit[b->says];
    return a->grids != b->grids ? a->grids > b->grids : a < b;
}

/* The cells of {"solution": {"cells": ...}} have no rival beside them, and yet are no puzzle. */
static bool holds_puzzles(column_set *columns, const column *inner) {
    for (int depth = inner->key.depth; inner && depth > 0; depth--) {
        if (!inner->is_likeliest)
            return false;
        if (inner->key.name == 0 || inner->repeats)
            break;
        inner = find_column(columns, inner->key.parent);
    }
    return true;
}

void sudoku_rank_columns(column_set *columns) {
    const column *end = columns->list + columns->count;
    for (column *each = columns->list; each < end; each++) {
        each->is_likeliest = true;
        for (const column *other = columns->list; other < end; other++)
            each->is_likeliest &=
                other->key.parent != each->key.parent || !is_likelier(other, each);
        column *parent = find_column(columns, each->key.parent);
        if (each->is_likeliest && parent) {
            parent->puzzles_have_blanks = each->has_blanks;
            parent->puzzles_are_values = each->has_values;
            parent->puzzles_are_so_named = each->says == SAYS_PUZZLE;
        }
    }
    for (column *each = columns->list; each < end; each++)
        each->holds_puzzles = holds_puzzles(columns, each);
}

const column *sudoku_find_namesake(column_set *columns, column_key key, naming record_says) {
    for (const column *each = columns->list; each < columns->list + columns->count; each++) {
        if (!each->has_values || each->key.name != key.name || each->key.depth != key.depth ||
            each->key.parent == key.parent)
            continue;
        const column *record = find_column(columns, each->key.parent);
        if (!record || record->says == record_says)
            return each;
    }
    return NULL;
}
