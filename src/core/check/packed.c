/* Checks 81 packed digits where they lie, without building a grid. */
#include "core/check/packed.h"

bool sudoku_check_packed_portable(const uint8_t *text) {
    static const uint8_t bit_of[16] = {0, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8_t highest = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        const uint8_t offset = (uint8_t)(text[cell] - '1');
        highest = offset > highest ? offset : highest;
    }
    if (highest > 8)
        return false;

    unsigned whole = 0xFF, columns[9] = {0};
    for (int band = 0; band < 3; band++) {
        unsigned squares[3] = {0};
        for (int row = band * 3; row < band * 3 + 3; row++) {
            unsigned across = 0;
            for (int column = 0; column < 9; column++) {
                const unsigned bit = bit_of[text[row * 9 + column] & 15];
                across ^= bit;
                columns[column] ^= bit;
                squares[column / 3] ^= bit;
            }
            whole &= across;
        }
        whole &= squares[0] & squares[1] & squares[2];
    }
    for (int column = 0; column < 9; column++)
        whole &= columns[column];
    return whole == 0xFF;
}
