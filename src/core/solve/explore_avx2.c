/* The search, for processors with AVX2. */
#define LANES_IN_AVX2
#include "core/solve/explore.h"

int64_t sudoku_explore_avx2(sudoku_search *search, const search_request *request) {
    return explore(search, request);
}
