/* The solver's vector layer: sixteen lanes of 16 bits, one for each square and seven copies.
 *
 *        lane             square
 *    0  1  2 |  3       1  2  3 | 1        A band is 64 bits, so moving along a band or down a
 *    4  5  6 |  7       4  5  6 | 4        stack is a single shuffle. The copies go through the
 *    8  9 10 | 11       7  8  9 | 7        same steps as their originals, so no step has to
 *   ---------+---       --------+--        mask them out.
 *   12 13 14 | 15       1  2  3 | 1
 *
 * Each operation is written twice: for AVX2, and for any processor in the compiler's own 128-bit
 * vectors (which become SSE2, NEON or plain integers). Lanes stay below 0x8000, except in masks. */
#ifndef SUDOKU_SOLVE_LANES_H
#define SUDOKU_SOLVE_LANES_H

#include "core/base/grid.h"

/* Everything must melt into the search loop, or the board cannot stay in registers. */
#define INLINE static inline __attribute__((always_inline))

#ifdef LANES_IN_AVX2
#include "core/solve/lanes_avx2.h"
#else
#include "core/solve/lanes_portable.h"
#endif

#endif
