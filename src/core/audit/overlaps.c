/* How many puzzles of one table or file are in another. */
#include "core/audit/audit.h"

static bool is_same_string(sudoku_string one, sudoku_string other) {
    return one.size == other.size &&
           (one.size == 0 || memcmp(one.bytes, other.bytes, one.size) == 0);
}

bool sudoku_is_overlap(const sudoku_finding *finding) {
    return finding->other.table.bytes &&
           !is_same_string(finding->place.table, finding->other.table);
}

sudoku_string sudoku_name_in_overlap(const sudoku_overlaps *all, int pair, int side) {
    const size_t *ends = &all->ends[2 * pair + side];
    return (sudoku_string){all->names.bytes + ends[0], ends[1] - ends[0]};
}

void sudoku_count_overlap(sudoku_overlaps *all, const sudoku_finding *finding) {
    const sudoku_string names[] = {finding->place.table, finding->other.table};
    int pair = 0;
    while (pair < all->count && !(is_same_string(sudoku_name_in_overlap(all, pair, 0), names[0]) &&
                                  is_same_string(sudoku_name_in_overlap(all, pair, 1), names[1])))
        pair++;
    for (int side = 0; side < 2 && pair == all->count && pair < SUDOKU_MOST_OVERLAPS; side++) {
        sudoku_put_bytes(&all->names, names[side].bytes, names[side].size);
        all->ends[2 * pair + side + 1] = all->names.length;
    }
    all->count += pair == all->count && pair < SUDOKU_MOST_OVERLAPS;
    all->puzzles[pair]++;
}
