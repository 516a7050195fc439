/* What the name of a column, a member or an attribute says about the grid in it. */
#ifndef SUDOKU_READ_NAMES_H
#define SUDOKU_READ_NAMES_H

#include "core/read/characters.h"

typedef enum { SAYS_NOTHING, SAYS_PUZZLE, SAYS_SOLUTION } naming;

naming sudoku_naming(span name);

#endif
