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
