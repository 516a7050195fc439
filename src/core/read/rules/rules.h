/* Reading a variant's rules. They come from users' columns, so whatever is wrong with them becomes
 * their flaw.
 *
 *   rules.c    one rule with its data; a value under its rules
 *   labels.c   the rules in a label
 *   own.c      texts that carry their own rules
 *   maps.c     maps and sums, which are laid out as grids are
 *   cells.c    cells and cages, in JSON or the like
 *   notes.c    pencil marks, in either way
 *   pieces.c   the words of a layout, and the items of a list */
#ifndef SUDOKU_READ_RULES_H
#define SUDOKU_READ_RULES_H

#include "core/read/characters.h"
#include "core/read/rules/variant.h"

/* ---- Pieces (pieces.c) ---- */

enum { MOST_WORDS = 2 * SUDOKU_MOST_CELLS }; /* an id and a sum for each */

typedef struct {
    int count, characters; /* both go on counting past the room */
    bool are_of_one_length;
    span list[MOST_WORDS];
} words;

/* All but separators, brackets and the lines of a frame. In the second, a field may be empty. */
void sudoku_split_words(span text, words *found);
void sudoku_split_fields(span text, words *found);

/* A whole number up to MOST_SUM, perhaps with a fraction of zeros; or -1. */
int sudoku_number_in(span word);

/* Empty, a dot, a dash, -1 or null. */
bool sudoku_is_nothing(span word);

typedef struct {
    enum { BARE_ITEM, QUOTED_ITEM, LIST_ITEM, BROKEN_ITEM } kind;
    span name; /* empty if it has none */
    span text; /* inside its quotes or brackets */
} item;

static inline bool is_scalar(const item *its) {
    return its->kind == BARE_ITEM || its->kind == QUOTED_ITEM;
}

/* False at the end. A broken one takes all that is left. */
bool sudoku_take_item(span *text, item *next);

/* Whether the first of these items has a name. */
bool sudoku_has_names(span items);

/* The inside, if the text is just one list whose items have no names; else the text. */
span sudoku_unwrap(span text);

/* ---- Maps (maps.c) ---- */

enum { NO_ID = UINT16_MAX };

typedef struct {
    int count;
    uint64_t keys[SUDOKU_MOST_CELLS]; /* of the ids, in their order */
    uint16_t ids[SUDOKU_MOST_CELLS];  /* by cell: an index of those, or NO_ID */
} cell_map;

/* `sums` goes by id. */
void sudoku_add_cages(sudoku_rules *rules, const cell_map *map, const int32_t *sums);
void sudoku_read_jigsaw(sudoku_rules *rules, span text);
void sudoku_read_cage_map(sudoku_rules *rules, span text, span sums_text);

/* ---- Cells (cells.c) ---- */

/* Takes a name such as r1c2. Negative if none comes next, or if the grid has no such cell. */
int sudoku_take_cell_name(span *text, int side);

void sudoku_read_rule_cells(sudoku_rules *rules, sudoku_rule rule, span text);
void sudoku_read_cage_list(sudoku_rules *rules, span text);

/* ---- Own rules (own.c) ---- */

/* False, with the rules as they were, if the text carries none. */
bool sudoku_read_own_rules(sudoku_rules *rules, const sudoku_label *label, span text);

#endif
