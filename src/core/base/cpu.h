/* Which vector code this build holds, and whether this processor can run it. */
#ifndef SUDOKU_CPU_H
#define SUDOKU_CPU_H

#include <stdbool.h>

#ifdef SUDOKU_WITH_AVX2

/* The compiler's runtime fills in these flags once, when the code is loaded. */
static inline bool cpu_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
}

/* The faster of the twins name_avx2 and name_portable. */
#define FASTEST(name) (cpu_has_avx2() ? name##_avx2 : name##_portable)

#else
#define FASTEST(name) (name##_portable)
#endif

#endif
