/* Wings. A *pivot* sees two cells, one that is x or z and one that is y or z. If the pivot is x or
 * y, one of the two must be z (an XY-wing). If the pivot may also be z, one of the three must be
 * (an XYZ-wing). So a cell that sees all of those is not z. */
#include "core/logic/round.h"

void sudoku_find_wings(solving *s, int size, int value) {
    const board *b = &s->board;
    const cell_set pairs = sudoku_cells_with(b, 2, 2);
    EACH_CELL(pivot, size == 2 ? pairs : sudoku_cells_with(b, 3, 3)) {
        cell_set later = pairs & sudoku_peers[pivot];
        EACH_CELL(first, later) {
            later ^= sudoku_only[first];
            if (sudoku_bits_in[b->candidates[first] & b->candidates[pivot]] != size - 1)
                continue;
            EACH_CELL(second, later) {
                const unsigned shared = b->candidates[first] & b->candidates[second];
                const unsigned others = b->candidates[first] ^ b->candidates[second];
                if (!is_single(shared) ||
                    b->candidates[pivot] != (size == 2 ? others : others | shared))
                    continue;
                sudoku_deduction wing = {.technique = size == 2 ? XY_WING : XYZ_WING,
                                         .value = value,
                                         .digits = shared,
                                         .cells = sudoku_only[first] | sudoku_only[second],
                                         .roofs = sudoku_only[pivot]};
                sudoku_offer_removal(
                    s, &wing, sudoku_seeing_all(size == 2 ? wing.cells : wing.cells | wing.roofs),
                    shared);
            }
        }
    }
}
