/* Asks an x86-64 processor whether it can run the AVX2 code.
 *
 * Not every toolchain has the data behind __builtin_cpu_supports, and cpuid takes microseconds in a
 * virtual machine. So this asks once, at load. It is outside the core, which sets no globals. */
#include "core/base/cpu.h"

#include <cpuid.h>

bool sudoku_cpu_has_avx2;

enum { BASIC_FEATURES = 1, EXTENDED_FEATURES = 7 }; /* leaves of cpuid */

/* Faults unless cpuid reports OSXSAVE. */
static bool system_saves_wide_registers(void) {
    enum { XMM_AND_YMM = 1 << 1 | 1 << 2 };
    unsigned low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return (low & XMM_AND_YMM) == XMM_AND_YMM;
}

__attribute__((constructor)) static void ask_processor(void) {
    const unsigned needed = bit_POPCNT | bit_AVX | bit_OSXSAVE;
    unsigned eax, ebx, ecx, edx;
    sudoku_cpu_has_avx2 = __get_cpuid(BASIC_FEATURES, &eax, &ebx, &ecx, &edx) &&
                          (ecx & needed) == needed && system_saves_wide_registers() &&
                          __get_cpuid_count(EXTENDED_FEATURES, 0, &eax, &ebx, &ecx, &edx) &&
                          (ebx & bit_AVX2);
}
