/* The draws of docs/internals/draws.md. They are permanent. */
#include "core/base/random.h"

sudoku_random sudoku_seed(uint8_t purpose, const void *bytes, size_t size) {
    uint64_t state = scramble(purpose);
    for (size_t i = 0; i < size; i++)
        state = scramble(state ^ ((const uint8_t *)bytes)[i]);
    return (sudoku_random){state};
}

int sudoku_draw(sudoku_random *random, int choices) {
    const uint64_t bits = scramble(random->state);
    random->state += SPLITMIX_STEP;
    return (int)(bits % (uint64_t)choices);
}

void sudoku_draw_order(sudoku_random *random, uint8_t *order, int count) {
    for (int i = 0; i < count; i++)
        order[i] = (uint8_t)i;
    for (int i = count - 1; i > 0; i--) {
        const int other = sudoku_draw(random, i + 1);
        const uint8_t moved = order[i];
        order[i] = order[other];
        order[other] = moved;
    }
}
