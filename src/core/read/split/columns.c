/* The columns of a file or a table, found by their keys. */
#include "core/read/split/splitter.h"

static int *slot_of(const sudoku_columns *all, uint64_t key) {
    size_t slot = (size_t)key & (all->slot_count - 1);
    while (all->slots[slot] && column_at(all, all->slots[slot] - 1)->key != key)
        slot = (slot + 1) & (all->slot_count - 1);
    return &all->slots[slot];
}

int sudoku_find_column(const sudoku_columns *all, uint64_t key) {
    return all->slots ? *slot_of(all, key) - 1 : SUDOKU_NO_COLUMN;
}

static bool make_slots(sudoku_columns *all, sudoku_lender *lend) {
    const size_t count = all->slot_count ? 2 * all->slot_count : 16;
    int *slots = sudoku_borrow(lend, count * sizeof *slots);
    if (!slots)
        return false;
    sudoku_give_back(lend, all->slots);
    all->slots = memset(slots, 0, count * sizeof *slots);
    all->slot_count = count;
    for (int i = 0; i < (int)all->list.count; i++)
        *slot_of(all, column_at(all, i)->key) = i + 1;
    return true;
}

int sudoku_add_column(sudoku_columns *all, uint64_t key, sudoku_string name, unsigned meanings,
                      sudoku_lender *lend) {
    char *copy = 2 * all->list.count < all->slot_count || make_slots(all, lend)
                     ? sudoku_borrow(lend, name.size + 1)
                     : NULL;
    sudoku_column *column = copy ? add_to_list(&all->list, sizeof *column, lend) : NULL;
    if (!column) {
        sudoku_give_back(lend, copy);
        return SUDOKU_NO_COLUMN;
    }
    if (name.size > 0)
        memcpy(copy, name.bytes, name.size);
    copy[name.size] = 0;
    *column = (sudoku_column){key, copy, meanings, .like = SUDOKU_NO_COLUMN};
    return (*slot_of(all, key) = (int)all->list.count) - 1;
}

int sudoku_explode_column(sudoku_columns *all, int index, sudoku_lender *lend) {
    const sudoku_column list = *column_at(all, index);
    const uint64_t key = mix(list.key, ITEMS_KEY);
    int items = sudoku_find_column(all, key);
    if (items == SUDOKU_NO_COLUMN)
        items = sudoku_add_column(all, key, string_from(list.name), list.meanings, lend);
    if (items != SUDOKU_NO_COLUMN)
        column_at(all, items)->is_exploded = true;
    return items;
}

void sudoku_close_columns(sudoku_columns *all, sudoku_lender *lend) {
    for (int i = 0; i < (int)all->list.count; i++)
        sudoku_give_back(lend, column_at(all, i)->name);
    sudoku_give_back(lend, all->list.items);
    sudoku_give_back(lend, all->slots);
}

/* ---- A column for each cell ---- */

enum { UNNUMBERED, NUMBER_ALONE, LETTER_AND_NUMBER };

/* A hash of a name without its numbers, or one of the above. A lone letter may count rows. */
static uint64_t pattern_of(sudoku_string name) {
    uint64_t pattern = NUMBER_ALONE;
    size_t letters = 0;
    for (size_t at = 0; at < name.size; at++) {
        const uint8_t byte = (uint8_t)name.bytes[at];
        letters += !is_numeral(byte);
        pattern = is_numeral(byte) ? pattern : scramble(pattern + byte);
    }
    if (letters == name.size)
        return UNNUMBERED;
    return letters == 1 ? LETTER_AND_NUMBER : pattern;
}

/* A run may hold several grids, as p0 to p80 and s0 to s80 do. */
static int cells_in_run(int length) {
    for (int grids = 1; grids <= MOST_IN_A_TUPLE && length % SUDOKU_CELLS != 0; grids++) {
        for (int side = 4; side <= SUDOKU_MOST_SIDE; side++) {
            if (length == grids * side * side && sudoku_usual_height(side) > 1 && side != 8)
                return side * side;
        }
    }
    return length % SUDOKU_CELLS == 0 ? SUDOKU_CELLS : 1;
}

int sudoku_measure_run(sudoku_string (*name_at)(const void *context, int index),
                       const void *context, int first, int *checked_until) {
    const uint64_t pattern =
        first < *checked_until ? UNNUMBERED : pattern_of(name_at(context, first));
    int end = first + 1;
    while (pattern != UNNUMBERED && pattern_of(name_at(context, end)) == pattern)
        end++;
    const int cells = cells_in_run(end - first);
    *checked_until = cells == 1 && end > *checked_until ? end : *checked_until;
    return cells;
}
