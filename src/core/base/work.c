/* Workspace from a lender, whose blocks may be aligned to no more than four bytes. */
#include "core/base/work.h"

#include <stdint.h>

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
