/* Lines of fields: CSV and its kin. entries.c parts a line, layouts.c finds the columns, and
 * tables.c gives the rows. */
#ifndef SUDOKU_SPLIT_TABLES_H
#define SUDOKU_SPLIT_TABLES_H

#include "core/read/split/splitter.h"

/* So many short runs of cells are one field, though spaces part them. */
enum { FEWEST_SPACED_CELLS = 8 };

typedef struct {
    span rest;
    const uint8_t *line_end; /* which a quoted field moves on */
    const uint8_t *seen;     /* how far a quote was looked for */
    uint8_t delimiter;
    bool is_framed, is_over;
    pace *pace;
} row_walk;

typedef struct {
    span text;
    sudoku_escaping escapes;
    bool is_quoted;
} entry;

/* What a row is made of. */
typedef struct {
    int64_t width, filled, longest;
    int64_t rows;             /* fields that are long enough for a row of a large grid */
    int grids, stumps, words; /* the last are grids that are one word or one string */
    int64_t first_grid;
    int64_t run_length; /* of the longest run of fields that are each a cell */
    bool has_values;    /* numbers, which no header has but pandas' */
    bool names_a_grid, names_all, starts_array;
    const uint8_t *end;
} row_census;

static inline bool is_loose(uint8_t delimiter) {
    return delimiter == ' ' || delimiter == ':';
}

static inline table_place *place_at(const table_layout *layout, size_t index) {
    return (table_place *)layout->places.items + index;
}

/* The layout must have one. */
static inline const table_place *first_slot(const table_layout *layout) {
    const table_place *place = layout->places.items;
    while (!place->is_slot)
        place++;
    return place;
}

/* ---- entries.c ---- */

row_walk sudoku_walk_row(splitter *s, span view, uint8_t delimiter);
bool sudoku_next_entry(row_walk *walk, entry *out);
sudoku_resemblance sudoku_looks_of_entry(splitter *s, const entry *e);
bool sudoku_is_cell_entry(const entry *e);
row_census sudoku_count_row(splitter *s, span view, uint8_t delimiter);

/* ---- layouts.c ---- */

bool sudoku_is_comment_line(span line);

/* An editor may have stripped the last of them. */
bool sudoku_has_spaces_for_blanks(span line);

/* Sets the layout by the first row ahead that has a grid among its fields. */
void sudoku_find_table(splitter *s, span view);

#endif
