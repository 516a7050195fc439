/* What a survey of the whole file learns about its columns. A column is any place that recurs: a
 * table's column, or the path of names that leads to a member, an element or an attribute. */
#ifndef SUDOKU_READ_COLUMNS_H
#define SUDOKU_READ_COLUMNS_H

#include "core/read/value/names.h"

/* Only those with grids are kept, so few files have more than five. */
enum { MOST_COLUMNS = 64, MEMBERS_KEPT = 4 };

typedef struct {
    uint64_t path, parent; /* hashes */
    uint64_t name;
    int depth;
} column_key;

typedef struct {
    column_key key;
    naming says;
    int64_t grids;
    bool has_blanks;
    bool has_values;                /* the grids are its values, and do not lie deeper */
    bool has_company;               /* it has shared a record with another grid */
    bool is_list;                   /* it has held several records at once */
    bool repeats;                   /* it is an XML tag that has come twice in a row */
    uint64_t members[MEMBERS_KEPT]; /* the first names in its first node */

    bool holds_puzzles; /* of the columns with its parent, it is the one */
    /* The same column, among those that have this one as their parent. */
    bool puzzles_have_blanks, puzzles_are_so_named;
} column;

typedef struct {
    int count;
    column list[MOST_COLUMNS];
} column_set;

static inline column *find_column(column_set *columns, uint64_t path) {
    for (int i = 0; i < columns->count; i++) {
        if (columns->list[i].key.path == path)
            return &columns->list[i];
    }
    return NULL;
}

/* Finds or adds it. NULL if there is no room. */
column *sudoku_learn_column(column_set *columns, column_key key, span name);

/* After a survey, says which columns hold the puzzles. */
void sudoku_rank_columns(column_set *columns);

/* Whether puzzles are kept under this name at this depth, though by another path. */
bool sudoku_has_namesake(const column_set *columns, column_key key);

#endif
