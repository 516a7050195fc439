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

void sudoku_rank_columns(column_set *columns) {
    const column *end = columns->list + columns->count;
    for (column *each = columns->list; each < end; each++) {
        each->holds_puzzles = true;
        for (const column *other = columns->list; other < end; other++)
            each->holds_puzzles &=
                other->key.parent != each->key.parent || !is_likelier(other, each);
        column *parent = find_column(columns, each->key.parent);
        if (each->holds_puzzles && parent) {
            parent->puzzles_have_blanks = each->has_blanks;
            parent->puzzles_are_so_named = each->says == SAYS_PUZZLE;
        }
    }
}

bool sudoku_has_namesake(const column_set *columns, column_key key) {
    for (const column *each = columns->list; each < columns->list + columns->count; each++) {
        if (each->holds_puzzles && each->has_values && each->key.name == key.name &&
            each->key.depth == key.depth && each->key.parent != key.parent)
            return true;
    }
    return false;
}
