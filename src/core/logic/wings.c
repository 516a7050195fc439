/* Wings. A *pivot* sees two cells, one that is x or z and one that is y or z. If the pivot is x or
 * y, one of the two must be z (an XY-wing). If the pivot may also be z, one of the three must be
 * (an XYZ-wing). So a cell that sees all of those is not z. */
#include "core/logic/round.h"

static void offer_wing(solving *s, int size, int value, int pivot, int first, int second) {
    sudoku_deduction wing = {.technique = size == 2 ? XY_WING : XYZ_WING,
                             .value = value,
                             .digits = s->board.candidates[first] & s->board.candidates[second],
                             .cells = sudoku_only[first] | sudoku_only[second],
                             .roofs = sudoku_only[pivot]};
    sudoku_offer_removal(
        s, &wing, sudoku_seeing_all(size == 2 ? wing.cells : wing.cells | wing.roofs), wing.digits);
}

void sudoku_find_wings(solving *s, int size, int value) {
    const board *b = &s->board;
    const cell_set pairs = cells_with(b, 2, 2);
    EACH_CELL(pivot, size == 2 ? pairs : cells_with(b, 3, 3)) {
        const unsigned own = b->candidates[pivot], rest = own & (own - 1);
        const cell_set x = b->holding[__builtin_ctz(own)], y = b->holding[__builtin_ctz(rest)];
        const cell_set z = b->holding[31 - __builtin_clz(own)];
        cell_set later =
            pairs & sudoku_peers[pivot] & (size == 2 ? x ^ y : (x & y) | (x & z) | (y & z));
        if (!has_several(later))
            continue;
        EACH_CELL(first, later) {
            later ^= sudoku_only[first];
            const unsigned digits = b->candidates[first];
            const unsigned needed = size == 2 ? own ^ digits : own & ~digits;
            EACH_CELL(second, later & b->holding[__builtin_ctz(needed)] &
                                  b->holding[31 - __builtin_clz(needed)]) {
                offer_wing(s, size, value, pivot, first, second);
            }
        }
    }
}
