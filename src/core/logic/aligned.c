/* Aligned pairs and triplets. Take two or three cells, and their *excluders*: the cells that see
 * all of them, and have no more candidates than they are many. A choice of a digit for each is
 * illegal if it repeats one in cells that see each other, or takes every candidate of an excluder.
 * A candidate that is in no legal choice goes. */
#include "core/logic/round.h"

#include <string.h>

/* A pair is tried as a triplet whose first cell has this digit, which no other has. */
enum { NO_DIGIT = 1 << 9 };

/* Each choice for the first two cells has a lane, so that all are tried at once. */
enum { LANES = 8, MOST_VECTORS = (3 * 9 + LANES - 1) / LANES };
typedef int16_t choices __attribute__((vector_size(2 * LANES)));

typedef struct {
    int cells[3]; /* the first is -1 for a pair */
    unsigned digits[2];
    int vectors;
    choices firsts[MOST_VECTORS], seconds[MOST_VECTORS];
} alignment;

static int16_t all_if_seeing(int cell, int other) {
    return (int16_t) - (cell >= 0 && has_cell(sudoku_peers[cell], other));
}

/* Leaves out those that repeat a digit, and fills the spare lanes with the first. */
static void list_choices(const board *b, alignment *a) {
    int16_t firsts[(MOST_VECTORS + 1) * LANES] = {0}, seconds[(MOST_VECTORS + 1) * LANES] = {0};
    const unsigned see_each_other = (unsigned)all_if_seeing(a->cells[0], a->cells[1]);
    int count = 0;
    a->digits[0] = a->cells[0] < 0 ? NO_DIGIT : b->candidates[a->cells[0]];
    a->digits[1] = b->candidates[a->cells[1]];
    EACH_BIT(first, a->digits[0]) {
        EACH_BIT(second, a->digits[1] & ~(1U << first & see_each_other)) {
            firsts[count] = (int16_t)(1 << first);
            seconds[count++] = (int16_t)(1 << second);
        }
    }
    for (int i = 0; i < LANES; i++) {
        firsts[count + i] = firsts[0];
        seconds[count + i] = seconds[0];
    }
    a->vectors = (count + LANES - 1) / LANES;
    memcpy(a->firsts, firsts, sizeof a->firsts);
    memcpy(a->seconds, seconds, sizeof a->seconds);
}

static bool find_unused(const board *b, const alignment *a, cell_set excluders,
                        unsigned unused[3]) {
    const int16_t own = (int16_t)b->candidates[a->cells[2]];
    const int16_t sees_first = all_if_seeing(a->cells[0], a->cells[2]),
                  sees_second = all_if_seeing(a->cells[1], a->cells[2]);
    choices used[3] = {{0}};
    for (int v = 0; v < a->vectors; v++) {
        const choices taken = a->firsts[v] | a->seconds[v];
        choices lasts = own & ~(a->firsts[v] & sees_first) & ~(a->seconds[v] & sees_second);
        EACH_CELL(excluder, excluders) {
            const choices left = (int16_t)b->candidates[excluder] & ~taken;
            lasts &= ~((left & ((left & (left - 1)) == 0)) | (left == 0));
        }
        used[0] |= a->firsts[v] & (lasts != 0);
        used[1] |= a->seconds[v] & (lasts != 0);
        used[2] |= lasts;
    }
    unused[0] = a->digits[0] & ~in_any_lane((digit_lanes)used[0]);
    unused[1] = a->digits[1] & ~in_any_lane((digit_lanes)used[1]);
    unused[2] = (unsigned)own & ~in_any_lane((digit_lanes)used[2]);
    return unused[0] | unused[1] | unused[2];
}

static void offer_unused(solving *s, int value, const int cells[3], cell_set excluders,
                         const unsigned unused[3]) {
    const int first = cells[0] < 0;
    sudoku_deduction set = {
        .technique = ALIGNED_SET, .value = value, .size = 3 - first, .set_cells = excluders};
    for (int i = first; i < 3; i++)
        set.cells |= sudoku_only[cells[i]];
    for (int i = first; i < 3; i++) {
        EACH_BIT(digit, unused[i]) {
            sudoku_offer_removal(s, &set, sudoku_only[cells[i]], 1U << digit);
        }
    }
}

/* Tries each last cell that shares at least two of the excluders. One of those must be such that
 * the three could take all its digits; else this could only be a naked set, and none is left. */
static void try_last_cells(solving *s, int value, int first, int second, cell_set excluders,
                           cell_set lasts) {
    const board *b = &s->board;
    const unsigned beyond = ~((first < 0 ? 0U : b->candidates[first]) | b->candidates[second]);
    cell_set once = {0, 0}, twice = {0, 0}, fitting = {0, 0};
    EACH_CELL(excluder, excluders) {
        const unsigned lacking = b->candidates[excluder] & beyond;
        twice |= once & sudoku_peers[excluder];
        once |= sudoku_peers[excluder];
        const cell_set able = lacking ? b->holding[__builtin_ctz(lacking)] : b->empty;
        fitting |= sudoku_peers[excluder] & able & -(uint64_t) !(lacking & (lacking - 1));
    }
    lasts &= twice & fitting & ~sudoku_only[second];
    if (!has_any(lasts))
        return;
    alignment a;
    a.cells[0] = first;
    a.cells[1] = second;
    list_choices(b, &a);
    EACH_CELL(last, lasts) {
        unsigned unused[3];
        a.cells[2] = last;
        if (find_unused(b, &a, excluders & sudoku_peers[last], unused))
            offer_unused(s, value, a.cells, excluders & sudoku_peers[last], unused);
    }
}

/* The first cell of a triplet must be an excluder of another. Each set is tried once, or nearly. */
void sudoku_find_aligned_sets(solving *s, int size, int value) {
    const cell_set small = cells_with(&s->board, 2, size);
    cell_set later = s->board.empty;
    if (size == 2) {
        EACH_CELL(second, s->board.empty) {
            later ^= sudoku_only[second];
            try_last_cells(s, value, -1, second, small & sudoku_peers[second], later);
        }
        return;
    }
    cell_set done = {0, 0};
    EACH_CELL(first, may_go_on(s) ? small : done) {
        cell_set lasts = s->board.empty & ~sudoku_only[first] & ~(done & sudoku_peers[first]);
        EACH_CELL(second, lasts & sudoku_peers[first]) {
            lasts ^= sudoku_only[second];
            try_last_cells(s, value, first, second,
                           small & sudoku_peers[first] & sudoku_peers[second],
                           lasts & ~(done & sudoku_peers[second]));
        }
        done |= sudoku_only[first];
    }
}

int sudoku_find_objection(const sudoku_step *step, const int *cells, const int *digits, int count) {
    unsigned taken = 0;
    for (int i = 0; i < count; i++) {
        for (int earlier = 0; earlier < i; earlier++) {
            if (digits[earlier] == digits[i] && all_if_seeing(cells[earlier], cells[i]))
                return cells[i];
        }
        taken |= 1U << digits[i];
    }
    EACH_CELL(excluder, step->deduction.set_cells) {
        if (!(step->candidates[excluder] & ~taken))
            return excluder;
    }
    return -1;
}
