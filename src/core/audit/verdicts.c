/* The statuses of the slow puzzles that were judged to weigh their table, so that the last pass
 * need not solve them again. They go by a hash of the puzzle, since a table may change meanwhile.
 */
#include "core/audit/audit.h"

enum { STATUS_MASK = 7 };

static uint64_t key_of(const sudoku_grid *grid) {
    const uint64_t seed = sudoku_identity_of(grid->shape.rules) + (uint64_t)grid->shape.height;
    return (hash_bytes(seed, grid->cells, (size_t)cells_in(grid->shape)) | 8) &
           ~(uint64_t)STATUS_MASK;
}

static bool is_slow(const sudoku_cell *puzzle) {
    return holds_a_grid(puzzle) &&
           (puzzle->reading.grid.shape.rules || puzzle->reading.grid.shape.side > 9);
}

void sudoku_keep_verdict(sudoku_verdicts *kept, const sudoku_cell *puzzle) {
    if (!is_slow(puzzle))
        return;
    const uint64_t key = key_of(&puzzle->reading.grid);
    kept->slots[(key >> 32) % SUDOKU_KEPT_VERDICTS] = key | puzzle->status;
}

void sudoku_recall_verdict(const sudoku_verdicts *kept, sudoku_cell *puzzle) {
    if (!is_slow(puzzle) || puzzle->foreseen != SUDOKU_NO_VERDICT)
        return;
    const uint64_t key = key_of(&puzzle->reading.grid);
    const uint64_t slot = kept->slots[(key >> 32) % SUDOKU_KEPT_VERDICTS];
    if ((slot & ~(uint64_t)STATUS_MASK) == key)
        puzzle->foreseen = (sudoku_status)(slot & STATUS_MASK);
}
