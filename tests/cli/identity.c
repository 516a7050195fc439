/* Files that a drive gives no number must not pass for one another. */
#include "cli/system.h"

static bool is_same(uint64_t number, uint64_t other) {
    return is_same_file((file_facts){.volume = 7, .number = number},
                        (file_facts){.volume = 7, .number = other});
}

int main(void) {
    const bool is_right =
        is_same(1, 1) && !is_same(1, 2) && !is_same(0, 0) && !is_same(UINT64_MAX, UINT64_MAX);
    return is_right ? 0 : 1;
}
