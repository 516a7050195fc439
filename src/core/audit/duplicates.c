/* Finds duplicates in two passes, so that few puzzles need their minlex form and none is kept.
 *
 * The first pass keeps 31 bits of each puzzle's fingerprint, and marks those that come twice. The
 * second works out the form only for those, and keeps a hash of it. Two different forms pass for
 * one about once in 10^10 collections of ten million.
 *
 * A row costs 8 bytes in the first pass, and at most 29 in the second. */
#include "core/audit/audit.h"

enum { SEEN_TWICE = 1, FEWEST_SLOTS = 1024 };

struct sudoku_form_entry {
    uint32_t hash[2]; /* 0 in an empty one */
    sudoku_memo memo;
};

static void *borrow_zeroed(sudoku_lender *lend, size_t count, size_t size) {
    void *memory = count <= SIZE_MAX / 2 / size ? sudoku_borrow(lend, count * size) : NULL;
    return memory ? memset(memory, 0, count * size) : NULL;
}

static size_t slot_of(uint32_t hash, size_t capacity) {
    return (size_t)((uint64_t)hash * capacity >> 32);
}

/* ---- Fingerprints ---- */

uint32_t sudoku_print_of(const sudoku_grid *grid, bool is_exact) {
    const sudoku_rules *rules = grid->shape.rules;
    const uint64_t whole = is_exact || rules ? hash_bytes(sudoku_identity_of(rules), grid->cells,
                                                          (size_t)cells_in(grid->shape))
                                             : sudoku_fingerprint(grid);
    const uint32_t print = (uint32_t)whole & ~(uint32_t)SEEN_TWICE;
    return print ? print : 2; /* 0 is an empty slot */
}

/* Its slot, or the empty one where it would go. */
static uint32_t *find_print(const sudoku_print_set *set, uint32_t print) {
    size_t slot = slot_of(print, set->capacity);
    while (set->slots[slot] && (set->slots[slot] & ~(uint32_t)SEEN_TWICE) != print)
        slot = slot + 1 < set->capacity ? slot + 1 : 0;
    return &set->slots[slot];
}

/* Moves to a set of another capacity those prints that have all the `wanted` bits. */
static bool move_prints(sudoku_duplicates *all, size_t capacity, uint32_t wanted) {
    const sudoku_print_set *old = &all->prints;
    sudoku_print_set moved = {borrow_zeroed(all->lend, capacity, sizeof *old->slots), capacity, 0};
    if (!moved.slots)
        return false;
    for (size_t slot = 0; slot < old->capacity; slot++) {
        const uint32_t print = old->slots[slot];
        if (print && (print & wanted) == wanted) {
            *find_print(&moved, print & ~(uint32_t)SEEN_TWICE) = print;
            moved.count++;
        }
    }
    sudoku_give_back(all->lend, old->slots);
    all->prints = moved;
    return true;
}

bool sudoku_reserve_prints(sudoku_duplicates *all, size_t count) {
    return move_prints(all, 2 * count + FEWEST_SLOTS, 0);
}

/* A large set is seldom in the processor's cache. */
void sudoku_expect_print(const sudoku_duplicates *all, uint32_t print) {
    __builtin_prefetch(&all->prints.slots[slot_of(print, all->prints.capacity)]);
}

bool sudoku_note_print(sudoku_duplicates *all, uint32_t print) {
    sudoku_print_set *set = &all->prints;
    if (set->count >= set->capacity / 4 * 3 && !move_prints(all, 2 * set->capacity, 0))
        return false;
    uint32_t *slot = find_print(set, print);
    set->count += !*slot;
    if (*slot)
        all->suspects += *slot & SEEN_TWICE ? 1 : 2;
    *slot = *slot ? print | SEEN_TWICE : print;
    return true;
}

/* ---- Forms ---- */

bool sudoku_begin_matching(sudoku_duplicates *all) {
    /* At most half the suspects have prints of their own, but each may have a form of its own. */
    if (!move_prints(all, all->suspects + FEWEST_SLOTS, SEEN_TWICE))
        return false;
    all->form_capacity = all->suspects + all->suspects / 4 + FEWEST_SLOTS;
    all->forms = borrow_zeroed(all->lend, all->form_capacity, sizeof *all->forms);
    return all->forms != NULL;
}

/* Above 9x9, digits are only renamed in the order in which they appear. False for a conflict. */
static bool find_form(const sudoku_grid *grid, sudoku_grid *form) {
    if (grid->shape.side <= 9)
        return sudoku_canonicalize(grid, form);
    uint8_t names[SUDOKU_MOST_SIDE + 1] = {0}, named = 0;
    for (int cell = 0; cell < cells_in(grid->shape); cell++) {
        const int digit = grid->cells[cell];
        names[digit] = (uint8_t)(digit && !names[digit] ? ++named : names[digit]);
        form->cells[cell] = names[digit];
    }
    return !has_units(sudoku_find_bad_units(grid));
}

sudoku_memo *sudoku_match_puzzle(sudoku_duplicates *all, const sudoku_grid *grid, bool *is_first) {
    sudoku_grid form;
    if (all->suspects == 0 || !*find_print(&all->prints, sudoku_print_of(grid, all->is_exact)))
        return NULL;
    if (all->is_exact || grid->shape.rules)
        copy_grid(&form, grid);
    else if (!find_form(grid, &form))
        return NULL;
    const size_t cells = (size_t)cells_in(grid->shape);
    const uint64_t seed = (uint64_t)grid->shape.height ^ sudoku_identity_of(grid->shape.rules);
    const uint64_t hash = hash_bytes(seed, form.cells, cells);
    const uint32_t halves[] = {(uint32_t)hash | 1, (uint32_t)(hash >> 32)};
    size_t slot = slot_of((uint32_t)hash_bytes(~seed, form.cells, cells), all->form_capacity);
    while (all->forms[slot].hash[0] && memcmp(all->forms[slot].hash, halves, sizeof halves) != 0)
        slot = slot + 1 < all->form_capacity ? slot + 1 : 0;
    struct sudoku_form_entry *entry = &all->forms[slot];
    *is_first = !entry->hash[0];
    /* Only a view that gave other rows the first time could fill the table. */
    if (*is_first && all->form_count + 1 == all->form_capacity)
        return NULL;
    all->form_count += *is_first;
    memcpy(entry->hash, halves, sizeof halves);
    return &entry->memo;
}

void sudoku_close_duplicates(sudoku_duplicates *all) {
    sudoku_give_back(all->lend, all->prints.slots);
    sudoku_give_back(all->lend, all->forms);
}
