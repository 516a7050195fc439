/* Aligned pairs and triplets. Take two or three cells, and their *excluders*: the cells that see
 * all of them, and have no more candidates than they are many. A choice of a digit for each is
 * illegal if it repeats one in cells that see each other, or takes every candidate of an excluder.
 * A candidate that is in no legal choice goes. */
#include "core/logic/round.h"

enum { MOST_EXCLUDERS = 20 };

/* A pair is tried as a triplet whose first cell has this digit, which no other has. */
enum { NO_DIGIT = 1 << 9 };

typedef struct {
    unsigned candidates[3];
    unsigned sees[3]; /* all bits if the cells other than this one see each other, else none */
    unsigned excluders[MOST_EXCLUDERS];
    int excluder_count;
} alignment;

/* The digits that the last cell can have when the others have these. */
static inline unsigned legal_last(const alignment *a, unsigned first, unsigned second) {
    unsigned illegal = (first & a->sees[1]) | (second & a->sees[0]) |
                       -(unsigned)((first & second & a->sees[2]) != 0);
    for (int i = 0; i < a->excluder_count; i++) {
        const unsigned left = a->excluders[i] & ~(first | second);
        illegal |= left & (left - 1) ? 0 : left | -(unsigned)(left == 0);
    }
    return a->candidates[2] & ~illegal;
}

static bool find_unused(const alignment *a, unsigned unused[3]) {
    for (int i = 0; i < 3; i++)
        unused[i] = a->candidates[i];
    for (unsigned firsts = a->candidates[0]; firsts; firsts &= firsts - 1) {
        for (unsigned seconds = a->candidates[1]; seconds; seconds &= seconds - 1) {
            const unsigned first = firsts & -firsts, second = seconds & -seconds;
            const unsigned last = legal_last(a, first, second), is_legal = -(unsigned)(last != 0);
            unused[0] &= ~(first & is_legal);
            unused[1] &= ~(second & is_legal);
            unused[2] &= ~last;
        }
    }
    return unused[0] | unused[1] | unused[2];
}

static unsigned all_if_seeing(int cell, int other) {
    return cell >= 0 && other >= 0 && has_cell(sudoku_peers[cell], other) ? ~0U : 0;
}

/* `cells[0]` is -1 for a pair. */
static void try_cells(solving *s, int value, const int cells[3], cell_set excluders) {
    const uint16_t *candidates = s->board.candidates;
    alignment a;
    a.excluder_count = 0;
    for (int i = 0; i < 3; i++)
        a.candidates[i] = cells[i] < 0 ? NO_DIGIT : candidates[cells[i]];
    const unsigned beyond = ~(a.candidates[0] | a.candidates[1] | a.candidates[2]);
    EACH_CELL(excluder, excluders) {
        a.excluders[a.excluder_count] = candidates[excluder];
        a.excluder_count += !(candidates[excluder] & beyond);
    }
    if (a.excluder_count == 0) /* then it could only be a naked set, and those are all taken */
        return;
    for (int i = 0; i < 3; i++)
        a.sees[i] = all_if_seeing(cells[(i + 1) % 3], cells[(i + 2) % 3]);
    unsigned unused[3];
    if (!find_unused(&a, unused))
        return;
    sudoku_deduction set = {.technique = ALIGNED_SET,
                            .value = value,
                            .size = cells[0] < 0 ? 2 : 3,
                            .set_cells = excluders};
    for (int i = cells[0] < 0; i < 3; i++)
        set.cells |= sudoku_only[cells[i]];
    for (int i = cells[0] < 0; i < 3; i++) {
        EACH_BIT(digit, unused[i]) {
            sudoku_offer_removal(s, &set, sudoku_only[cells[i]], 1U << digit);
        }
    }
}

/* Tries each last cell that shares at least two of the excluders. */
static void try_last_cells(solving *s, int value, int first, int second, cell_set excluders,
                           cell_set lasts) {
    cell_set once = {0, 0}, twice = {0, 0};
    EACH_CELL(excluder, excluders) {
        twice |= once & sudoku_peers[excluder];
        once |= sudoku_peers[excluder];
    }
    EACH_CELL(last, twice & lasts & ~sudoku_only[second]) {
        try_cells(s, value, (const int[]){first, second, last}, excluders & sudoku_peers[last]);
    }
}

/* The first cell of a triplet must be an excluder of another. Each set is tried once, or nearly. */
void sudoku_find_aligned_sets(solving *s, int size, int value) {
    const cell_set small = sudoku_cells_with(&s->board, 2, size);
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
