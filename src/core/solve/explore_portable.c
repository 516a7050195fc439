/* The search, for any processor. */
#include "core/solve/explore.h"

int64_t sudoku_explore_portable(sudoku_search *search, const search_request *request) {
    return explore(search, request);
}
