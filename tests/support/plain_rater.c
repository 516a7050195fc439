/* The plain rater's ladder and rounds, and the geometry that its techniques use. */
#include "core/symmetry/symmetry.h"
#include "support/check.h"
#include "support/plain_rater_parts.h"

enum { TOP_RATING = 95 };

int plain_unit_of(int cell, int which) {
    const int row = cell / 9, column = cell % 9;
    const int units[] = {FIRST_SQUARE + square_at(row, column), FIRST_ROW + row,
                         FIRST_COLUMN + column};
    return units[which];
}

bool plain_is_in(int cell, int unit) {
    return has_bit(units_of(cell), unit);
}

bool plain_sees(int cell, int other) {
    return cell != other && (units_of(cell) & units_of(other));
}

const int *plain_peers(int cell) {
    static int peers[SUDOKU_CELLS][PEER_COUNT], counts[SUDOKU_CELLS];
    for (int which = 0; which < 3 && counts[cell] < PEER_COUNT; which++)
        for (int place = 0; place < 9; place++) {
            const int other = cell_of(plain_unit_of(cell, which), place);
            if (other != cell && (which == 0 || !plain_is_in(other, plain_unit_of(cell, 0))))
                peers[cell][counts[cell]++] = other;
        }
    return peers[cell];
}

unsigned plain_places(const plain_position *position, int unit, int digit) {
    unsigned places = 0;
    for (int place = 0; place < 9; place++)
        places |= (unsigned)holds(position, cell_of(unit, place), digit) << place;
    return places;
}

unsigned plain_places_of_cells(int unit, const int *cells, int count) {
    unsigned places = 0;
    for (int place = 0; place < 9; place++)
        for (int i = 0; i < count; i++)
            places |= (unsigned)(cell_of(unit, place) == cells[i]) << place;
    return size_of(places) == count ? places : 0;
}

int plain_empty_cells(const plain_position *position, int unit) {
    int count = 0;
    for (int place = 0; place < 9; place++)
        count += !position->grid.cells[cell_of(unit, place)];
    return count;
}

unsigned plain_digits_at(const plain_position *position, int unit, unsigned places) {
    unsigned digits = 0;
    for (int place = 0; place < 9; place++) {
        if (!has_bit(places, place))
            continue;
        const unsigned candidates = position->candidates[cell_of(unit, place)];
        if (size_of(candidates) < 2)
            return 0;
        digits |= candidates;
    }
    return digits;
}

void plain_prove(findings *found, int node, int value, plain_rule rule) {
    if (!holds(found->position, node_cell(node), node_digit(node)))
        return;
    if (!found->values[node] || value < found->values[node]) {
        found->values[node] = value;
        found->rules[node] = 0;
    }
    if (value == found->values[node])
        found->rules[node] |= 1U << rule;
}

void plain_remove(findings *found, int cell, unsigned digits, int value, plain_rule rule) {
    for (int digit = 0; digit < 9; digit++)
        if (has_bit(digits, digit))
            plain_prove(found, node_of(cell, digit, false), value, rule);
}

void plain_remove_at(findings *found, int unit, unsigned places, unsigned digits, int value,
                     plain_rule rule) {
    for (int place = 0; place < 9; place++)
        if (has_bit(places, place))
            plain_remove(found, cell_of(unit, place), digits, value, rule);
}

void plain_remove_seen(findings *found, const int *cells, int count, unsigned digits, int value,
                       plain_rule rule) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        int seen = 0;
        for (int i = 0; i < count; i++)
            seen += plain_sees(cell, cells[i]);
        if (seen == count)
            plain_remove(found, cell, digits, value, rule);
    }
}

void plain_place(plain_position *position, int cell, int digit) {
    position->grid.cells[cell] = (uint8_t)(digit + 1);
    position->candidates[cell] = 0;
    for (int i = 0; i < PEER_COUNT; i++)
        position->candidates[plain_peers(cell)[i]] &= (uint16_t) ~(1U << digit);
}

plain_position plain_start(const sudoku_grid *puzzle) {
    plain_position position = {.grid.shape = SUDOKU_CLASSIC};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        position.candidates[cell] = NINE_BITS;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (puzzle->cells[cell])
            plain_place(&position, cell, puzzle->cells[cell] - 1);
    return position;
}

bool plain_is_full(const plain_position *position) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (!position->grid.cells[cell])
            return false;
    return true;
}

static const struct {
    plain_technique *find;
    int n, value;
} ladder[] = {
    [RUNG_HIDDEN_SINGLE] = {plain_hidden_singles, 1, 10},
    [RUNG_DIRECT_POINTING] = {plain_direct_pointing, 1, 17},
    [RUNG_DIRECT_PAIR] = {plain_direct_sets, 2, 20},
    [RUNG_NAKED_SINGLE] = {plain_naked_singles, 1, 23},
    [RUNG_DIRECT_TRIPLET] = {plain_direct_sets, 3, 25},
    [RUNG_POINTING] = {plain_pointing, 1, 26},
    [RUNG_NAKED_PAIR] = {plain_naked_sets, 2, 30},
    [RUNG_X_WING] = {plain_fish, 2, 32},
    [RUNG_HIDDEN_PAIR] = {plain_hidden_sets, 2, 34},
    [RUNG_NAKED_TRIPLET] = {plain_naked_sets, 3, 36},
    [RUNG_SWORDFISH] = {plain_fish, 3, 38},
    [RUNG_HIDDEN_TRIPLET] = {plain_hidden_sets, 3, 40},
    [RUNG_XY_WING] = {plain_wings, 2, 42},
    [RUNG_XYZ_WING] = {plain_wings, 3, 44},
    [RUNG_LOOP] = {plain_loops, 0, 45},
    [RUNG_NAKED_QUAD] = {plain_naked_sets, 4, 50},
    [RUNG_JELLYFISH] = {plain_fish, 4, 52},
    [RUNG_HIDDEN_QUAD] = {plain_hidden_sets, 4, 54},
    [RUNG_BUG] = {plain_bug, 0, 56},
    [RUNG_ALIGNED_PAIR] = {plain_aligned_sets, 2, 62},
    [RUNG_CHAIN] = {plain_chains, 0, 65},
    [RUNG_ALIGNED_TRIPLET] = {plain_aligned_sets, 3, 75},
    [RUNG_NISHIO] = {plain_nishio, 0, 75},
    [RUNG_CHOICES] = {plain_choices, 0, 80},
    [RUNG_DYNAMIC] = {plain_dynamic, 0, 85},
};

plain_round plain_try(const plain_position *position, plain_rung rung, int rating) {
    findings found = {.position = position};
    ladder[rung].find(&found, ladder[rung].n, ladder[rung].value);
    int lowest = 0;
    for (int node = 0; node < NODE_COUNT; node++)
        if (found.values[node] && (!lowest || found.values[node] < lowest))
            lowest = found.values[node];

    plain_round round = {.rung = lowest ? rung : NO_RUNG,
                         .rating = lowest > rating ? lowest : rating};
    for (int node = 0; node < NODE_COUNT && lowest; node++) {
        if (!found.values[node] || found.values[node] > round.rating)
            continue;
        uint16_t *effects = node_is_on(node) ? round.placed : round.removed;
        effects[node_cell(node)] |= (uint16_t)(1U << node_digit(node));
        if (size_of(found.rules[node]) == 1)
            round.rules |= found.rules[node];
    }
    return round;
}

plain_round plain_next_round(const plain_position *position, int rating) {
    plain_round round = {0};
    for (plain_rung rung = RUNG_HIDDEN_SINGLE; rung <= RUNG_DYNAMIC && !round.rung; rung++)
        round = plain_try(position, rung, rating);
    return round;
}

void plain_apply(plain_position *position, const plain_round *round) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        position->candidates[cell] &= (uint16_t)~round->removed[cell];
        if (round->placed[cell])
            plain_place(position, cell, lowest_of(round->placed[cell]));
    }
}

int plain_rating(const sudoku_grid *puzzle) {
    sudoku_grid form;
    CHECK(sudoku_canonicalize(puzzle, &form));
    plain_position position = plain_start(&form);
    int rating = 0;
    while (!plain_is_full(&position)) {
        const plain_round round = plain_next_round(&position, rating);
        if (!round.rung || round.rating >= TOP_RATING)
            return TOP_RATING;
        rating = round.rating;
        plain_apply(&position, &round);
    }
    return rating;
}
