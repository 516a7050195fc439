/* What a survey of the whole file learns about its columns. A column is any place that recurs: a
 * table's column, or the path of names that leads to a member, an element or an attribute. */
#ifndef SUDOKU_READ_COLUMNS_H
#define SUDOKU_READ_COLUMNS_H

#include "core/read/value/names.h"

enum {
    MOST_COLUMNS = 64, /* only those with grids are kept, so few files have more than five */
    MEMBERS_KEPT = 8,  /* enough names to know a record by */
};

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

    bool is_likeliest;  /* to hold the puzzles, of the columns with its parent */
    bool holds_puzzles; /* so it is, and so is each around it in its record */
    /* Of the likeliest among the columns that have this one as their parent. */
    bool puzzles_have_blanks, puzzles_are_so_named, puzzles_are_values;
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

/* Records may each have a name of their own, and so share no column. This finds the column that has
 * the key's name and depth in another record, whose name says the same as `record_says`; or NULL.
 */
const column *sudoku_find_namesake(column_set *columns, column_key key, naming record_says);

#endif
