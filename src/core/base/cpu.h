/* Which vector code this build holds, and whether this processor can run it. */
#ifndef SUDOKU_CPU_H
#define SUDOKU_CPU_H

#include <stdbool.h>

#ifdef SUDOKU_WITH_AVX2

/* Set once by runtime/cpu.c, when the code is loaded. The core only reads it. */
extern bool sudoku_cpu_has_avx2;

/* The faster of the twins name_avx2 and name_portable. */
#define FASTEST(name) (sudoku_cpu_has_avx2 ? name##_avx2 : name##_portable)

#else
#define FASTEST(name) (name##_portable)
#endif

#endif
