/* What the name of a column, a member or an attribute says about the grid in it. */
#ifndef SUDOKU_READ_NAMES_H
#define SUDOKU_READ_NAMES_H

#include "core/read/characters.h"

naming sudoku_naming(span name);

#endif
