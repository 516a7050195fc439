/* Workspace from a lender, whose blocks may be aligned to no more than four bytes. */
#include "core/base/work.h"

#include <stdint.h>
#include <string.h>

enum { ALIGNMENT = 64 }; /* a cache line */

void *sudoku_borrow(sudoku_lender *lend, size_t size) {
    uint8_t *block = lend(NULL, size + ALIGNMENT);
    if (!block)
        return NULL;
    const uint8_t padding = (uint8_t)(ALIGNMENT - (uintptr_t)block % ALIGNMENT);
    block[padding - 1] = padding;
    return block + padding;
}

void sudoku_give_back(sudoku_lender *lend, void *workspace) {
    uint8_t *start = workspace;
    if (start)
        lend(start - start[-1], 0);
}

bool sudoku_grow_list(sudoku_list *list, size_t item_size, sudoku_lender *lend) {
    const size_t capacity = list->capacity ? 2 * list->capacity : 4;
    void *items =
        capacity < SIZE_MAX / 2 / item_size ? sudoku_borrow(lend, capacity * item_size) : NULL;
    if (!items)
        return false;
    if (list->count > 0)
        memcpy(items, list->items, list->count * item_size);
    sudoku_give_back(lend, list->items);
    list->items = items;
    list->capacity = capacity;
    return true;
}

bool sudoku_is_spent(void *budget) {
    sudoku_budget *b = budget;
    return sudoku_should_stop(b->stop) || --b->polls_left < 0;
}
