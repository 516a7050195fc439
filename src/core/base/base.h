/* What every other folder of the core stands on: grids, rules, text, and long work.
 *
 * The core does no I/O, allocates nothing itself and keeps no mutable state, so any thread may call
 * anything. Data goes one way: UTF-8 -> records -> grid -> result -> text. */
#ifndef SUDOKU_BASE_H
#define SUDOKU_BASE_H

#include "core/base/cpu.h"
#include "core/base/grid.h"
#include "core/base/random.h"
#include "core/base/reading.h"
#include "core/base/rules.h"
#include "core/base/sets.h"
#include "core/base/text.h"
#include "core/base/work.h"

#endif
