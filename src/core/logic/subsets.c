/* Sets and fish: n things that fit into just n places leave no room there for anything else.
 *
 *   naked set    n cells of a unit hold n digits       those digits leave its other cells
 *   hidden set   n digits of a unit have n places      other digits leave those cells
 *   fish         a digit's places in n lines lie       it leaves the rest of the cross lines
 *                in n cross lines
 *
 * A hidden set is *direct* when it leaves another digit a single place in the unit: then that is
 * all that is taken from it. Each has a twin among the rest of its unit, and only the smaller
 * counts. */
#include "core/logic/round.h"

#include <string.h>

int sudoku_find_subsets(const uint16_t sets[9], unsigned allowed, int count, int width,
                        unsigned covered, subset found[MOST_SUBSETS]) {
    if (count == 0)
        found[0] = (subset){0, (uint16_t)covered};
    if (count == 0 || sudoku_bits_in[allowed] < count)
        return count == 0 && sudoku_bits_in[covered] == width;
    struct {
        unsigned left, chosen, covered;
    } stack[9] = {{allowed, 0, covered}};
    int total = 0;
    for (int depth = 0; depth >= 0;) {
        const unsigned left = stack[depth].left;
        if (sudoku_bits_in[left] < count - depth) {
            depth--;
            continue;
        }
        stack[depth].left &= left - 1;
        const unsigned chosen = stack[depth].chosen | (left & -left);
        const unsigned wider = stack[depth].covered | sets[__builtin_ctz(left)];
        if (depth + 1 == count) {
            if (sudoku_bits_in[wider] == width)
                found[total++] = (subset){(uint16_t)chosen, (uint16_t)wider};
        } else if (sudoku_bits_in[wider] <= width) {
            depth++;
            stack[depth].left = left & (left - 1);
            stack[depth].chosen = chosen;
            stack[depth].covered = wider;
        }
    }
    return total;
}

/* ---- Where to look ---- */

typedef int16_t nine_sets __attribute__((vector_size(32)));

/* Give each of some sets the bit that the solution gives it, and let it lead to the owners of its
 * other bits. A subset that leaves no room for the rest can be entered and not left. So if every
 * way leads back, there is none, of any size. */
static bool has_one_way(const uint16_t *by_owned_bit) {
    nine_sets reach;
    memcpy(&reach, by_owned_bit, sizeof reach);
#pragma GCC unroll 9
    for (int k = 0; k < 9; k++)
        reach |= (reach << (15 - k)) >> 15 & reach[k];
    nine_sets differences = {0};
#pragma GCC unroll 9
    for (int k = 0; k < 9; k++)
        differences |= (reach << (15 - k)) >> 15 & (reach ^ reach[k]);
    uint64_t words[3];
    memcpy(words, &differences, sizeof words);
    return words[0] | words[1] | words[2];
}

static bool is_loose(const board *b, int what) {
    uint16_t sets[sizeof(nine_sets) / sizeof(uint16_t)] = {0};
    if (what < SUDOKU_UNITS) {
        for (int place = 0; place < 9; place++)
            sets[b->answers[sudoku_cell_at[what][place]]] =
                b->candidates[sudoku_cell_at[what][place]];
    } else {
        EACH_CELL(cell, b->answer_cells[what - SUDOKU_UNITS]) {
            sets[cell % 9] = b->places[FIRST_ROW + cell / 9][what - SUDOKU_UNITS];
        }
    }
    return has_one_way(sets);
}

/* Those of the units and digits that could have a set or a fish that removes something. */
static change_set loose_among(solving *s, change_set wanted) {
    for (change_set rest = wanted & ~s->checked; rest; rest &= rest - 1) {
        const int what = __builtin_ctzll(rest);
        s->loose = (s->loose & ~(rest & -rest)) | (change_set)is_loose(&s->board, what) << what;
    }
    s->checked |= wanted;
    return wanted & s->loose;
}

static uint32_t loose_units(solving *s) {
    return (uint32_t)loose_among(s, changed_units(s));
}

/* ---- The techniques ---- */

static int find_locked(const uint16_t sets[9], int size, subset *found) {
    const unsigned allowed = sets_of_several(sets, size);
    return sudoku_bits_in[allowed] < size
               ? 0
               : sudoku_find_subsets(sets, allowed, size, size, 0, found);
}

static sudoku_deduction set_in(sudoku_technique name, int size, int value, int unit,
                               unsigned digits, unsigned places) {
    return (sudoku_deduction){.technique = name,
                              .value = value,
                              .size = size,
                              .unit = unit,
                              .digits = digits,
                              .cells = sudoku_cells_at(unit, places)};
}

/* The bits that the sets outside a subset have among those that it covers. */
static unsigned intruders(const uint16_t sets[9], subset found) {
    unsigned others = 0;
    for (int i = 0; i < 9; i++)
        others |= found.chosen >> i & 1 ? 0 : sets[i];
    return others & found.covered;
}

void sudoku_find_naked_sets(solving *s, int size, int value) {
    EACH_BIT(unit, loose_units(s)) {
        if (empty_cells_in(&s->board, unit) < 2 * size)
            continue;
        uint16_t candidates[9];
        subset found[MOST_SUBSETS];
        candidates_in(&s->board, unit, candidates);
        for (int i = find_locked(candidates, size, found); i-- > 0;) {
            if (!intruders(candidates, found[i]))
                continue;
            sudoku_deduction set =
                set_in(NAKED_SET, size, value, unit, found[i].covered, found[i].chosen);
            sudoku_offer_removal(s, &set, sudoku_unit[unit] & ~set.cells, set.digits);
        }
    }
}

void sudoku_find_hidden_sets(solving *s, int size, int value) {
    EACH_BIT(unit, loose_units(s)) {
        if (empty_cells_in(&s->board, unit) <= 2 * size)
            continue;
        subset found[MOST_SUBSETS];
        for (int i = find_locked(s->board.places[unit], size, found); i-- > 0;) {
            if (!intruders(s->board.places[unit], found[i]))
                continue;
            sudoku_deduction set =
                set_in(HIDDEN_SET, size, value, unit, found[i].chosen, found[i].covered);
            sudoku_offer_removal(s, &set, set.cells, ALL_NINE & ~set.digits);
        }
    }
}

void sudoku_find_direct_hidden_sets(solving *s, int size, int value) {
    EACH_BIT(unit, loose_units(s)) {
        if (empty_cells_in(&s->board, unit) <= size)
            continue;
        const uint16_t *places = s->board.places[unit];
        subset found[MOST_SUBSETS];
        for (int i = find_locked(places, size, found); i-- > 0;) {
            for (int digit = 0; digit < 9; digit++) {
                const unsigned outside = places[digit] & ~(unsigned)found[i].covered;
                if (!is_single(outside) || outside == places[digit])
                    continue;
                sudoku_deduction set =
                    set_in(DIRECT_HIDDEN_SET, size, value, unit, found[i].chosen, found[i].covered);
                sudoku_offer_placement(s, &set, sudoku_cell_at[unit][__builtin_ctz(outside)],
                                       digit);
            }
        }
    }
}

static cell_set cells_of(uint32_t units) {
    cell_set cells = {0, 0};
    EACH_BIT(unit, units) {
        cells |= sudoku_unit[unit];
    }
    return cells;
}

static void find_fish_along(solving *s, int size, int value, int digit, int first_line) {
    uint16_t places[9];
    int open_lines = 0;
    for (int line = 0; line < 9; line++) {
        places[line] = s->board.places[first_line + line][digit];
        open_lines += places[line] != 0;
    }
    subset found[MOST_SUBSETS];
    for (int i = open_lines < 2 * size ? 0 : find_locked(places, size, found); i-- > 0;) {
        if (!intruders(places, found[i]))
            continue;
        sudoku_deduction fish = {.technique = FISH,
                                 .value = value,
                                 .size = size,
                                 .digits = 1U << digit,
                                 .lines = (uint32_t)found[i].chosen << first_line,
                                 .cross_lines = (uint32_t)found[i].covered
                                                << (FIRST_COLUMN - first_line)};
        fish.cells = cells_of(fish.lines) & s->board.holding[digit];
        sudoku_offer_removal(s, &fish, cells_of(fish.cross_lines) & ~fish.cells, fish.digits);
    }
}

void sudoku_find_fish(solving *s, int size, int value) {
    EACH_BIT(digit, (unsigned)(loose_among(s, (change_set)changed_digits(s) << SUDOKU_UNITS) >>
                               SUDOKU_UNITS)) {
        find_fish_along(s, size, value, digit, FIRST_ROW);
        find_fish_along(s, size, value, digit, FIRST_COLUMN);
    }
}
