/* Arguments by counting, which clauses can only spell out case by case.
 *
 * The cells of a unit must pair off with the digits. For each digit, the rows must pair off with
 * the columns, and either of them with the squares. A candidate that is part of no such matching is
 * struck. That covers locked candidates, and subsets and fish of every size; and it refutes k cells
 * that share fewer than k digits. */
#include "core/solve/sized/learner.h"

/* Each thing on the left has a set of choices on the right. */
typedef struct {
    int size;
    uint32_t choices[SUDOKU_MOST_SIDE];
    int owners[SUDOKU_MOST_SIDE]; /* by choice */
    uint32_t taken, tried;
} matching;

/* Finds `left` a partner, moving others on if need be. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the side
static bool find_partner(matching *m, int left) {
    const uint32_t vacant = m->choices[left] & ~m->taken;
    if (vacant) {
        m->owners[__builtin_ctz(vacant)] = left;
        m->taken |= 1U << __builtin_ctz(vacant);
        return true;
    }
    while (m->choices[left] & ~m->tried) {
        const int choice = __builtin_ctz(m->choices[left] & ~m->tried);
        m->tried |= 1U << choice;
        if (find_partner(m, m->owners[choice])) {
            m->owners[choice] = left;
            return true;
        }
    }
    return false;
}

/* Keeps the choices that are part of some matching. Returns false if there is none. */
static bool narrow(matching *m) {
    for (int left = 0; left < m->size; left++) {
        m->tried = 0;
        if (!find_partner(m, left))
            return false;
    }
    /* An owner can change to another choice exactly when a chain of such changes leads back. */
    uint32_t reach[SUDOKU_MOST_SIDE];
    for (int choice = 0; choice < m->size; choice++)
        reach[choice] = m->choices[m->owners[choice]];
    for (int via = 0; via < m->size; via++) {
        for (int choice = 0; choice < m->size; choice++)
            reach[choice] |= reach[choice] >> via & 1 ? reach[via] : 0;
    }
    for (int choice = 0; choice < m->size; choice++) {
        for (int other = 0; other < m->size; other++)
            m->choices[m->owners[choice]] &= ~((~reach[other] >> choice & 1) << other);
    }
    return true;
}

/* Pairs the cells of a unit with the digits. */
static bool match_cells(int side, uint32_t *const *cells) {
    matching m = {.size = side};
    for (int place = 0; place < side; place++)
        m.choices[place] = *cells[place];
    if (!narrow(&m))
        return false;
    for (int place = 0; place < side; place++)
        *cells[place] = m.choices[place];
    return true;
}

/* The row, the column and the square of a cell. */
typedef struct {
    uint8_t units[3];
} address;

/* Pairs the units of one kind with those of the next: rows, columns, squares, and rows again. */
static bool match_digit(int side, const address *addresses, uint32_t *candidates, int digit,
                        int kind) {
    const int next = (kind + 1) % 3;
    matching m = {.size = side};
    for (int cell = 0; cell < side * side; cell++) {
        const uint8_t *units = addresses[cell].units;
        m.choices[units[kind]] |= (candidates[cell] >> digit & 1) << units[next];
    }
    if (!narrow(&m))
        return false;
    for (int cell = 0; cell < side * side; cell++) {
        const uint8_t *units = addresses[cell].units;
        candidates[cell] &= ~((~m.choices[units[kind]] >> units[next] & 1) << digit);
    }
    return true;
}

static bool match_all(sudoku_shape shape, uint32_t *candidates) {
    address addresses[SUDOKU_MOST_CELLS] = {0};
    for (int i = 0; i < 3 * shape.side; i++) {
        const unit_id unit = {(unit_kind)(i % 3), i / 3};
        uint32_t *cells[SUDOKU_MOST_SIDE];
        for (int place = 0; place < shape.side; place++) {
            const int cell = cell_in(shape, unit, place);
            addresses[cell].units[unit.kind] = (uint8_t)unit.index;
            cells[place] = &candidates[cell];
        }
        if (!match_cells(shape.side, cells))
            return false;
    }
    for (int i = 0; i < 3 * shape.side; i++) {
        if (!match_digit(shape.side, addresses, candidates, i / 3, i % 3))
            return false;
    }
    return true;
}

static void read_candidates(const sudoku_learner *s, uint32_t *candidates) {
    for (int cell = 0; cell < cells_in(s->clues.shape); cell++)
        candidates[cell] = 1U << s->clues.cells[cell] >> 1;
    for (const blank *b = s->blanks; b < s->blanks + s->blank_count; b++) {
        int variable = b->first_variable;
        for (uint32_t digits = b->digits; digits; digits &= digits - 1) {
            if (s->values[placed(variable++)] != FAILS)
                candidates[b->cell] |= 1U << __builtin_ctz(digits);
        }
    }
}

static void strike_others(sudoku_learner *s, const uint32_t *candidates) {
    for (const blank *b = s->blanks; b < s->blanks + s->blank_count; b++) {
        for (uint32_t gone = b->digits & ~candidates[b->cell]; gone; gone &= gone - 1) {
            const literal l = placed(variable_for(b, __builtin_ctz(gone)));
            if (s->values[l] == UNKNOWN)
                assign(s, opposite(l), NO_LITERALS);
        }
    }
}

bool sudoku_strike_unmatched(sudoku_learner *s) {
    const sudoku_shape shape = s->clues.shape;
    uint32_t candidates[SUDOKU_MOST_CELLS] = {0};
    read_candidates(s, candidates);
    s->work += (uint32_t)(cells_in(shape) * shape.side);
    if (!match_all(shape, candidates))
        return false;
    strike_others(s, candidates);
    return true;
}
