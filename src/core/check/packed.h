/* The twins behind sudoku_is_packed_solution. Each reads exactly 81 bytes.
 *
 * Both give the digits 1 to 8 a bit each, and 9 none. If the XOR of a unit is 0xFF, each of 1 to 8
 * occurs an odd number of times. That takes eight cells, and the ninth can only be a 9. */
#ifndef SUDOKU_PACKED_H
#define SUDOKU_PACKED_H

#include "core/base/base.h"

bool sudoku_check_packed_portable(const uint8_t *text);
bool sudoku_check_packed_avx2(const uint8_t *text);

#endif
