/* Picks the cell to guess at, by scoring all 81 at once. Fewest candidates come first. Among those,
 * the best cell is the one whose guess will set off the most deductions. */
#ifndef SUDOKU_SOLVE_GUESS_H
#define SUDOKU_SOLVE_GUESS_H

#include "core/solve/propagate.h"

/* A cell's key is its cost times 16 plus its place, and must stay below SETTLED. */
enum { BASE_COST = 1200, COST_PER_CANDIDATE = 64, GAIN_PER_SHARED_DIGIT = 3, SETTLED = 0x7FFF };

typedef struct {
    int place;
    lanes square; /* a mask */
} guess;

/* What each triad's row (or column) holds in the other two squares. */
typedef struct {
    lanes open_cells[3];
    lanes pair_digits[3]; /* the candidates of cells that have just two */
} neighbours;

/* Also gives the open cells of each square itself. */
INLINE lanes survey(const vector_board *open, const vector_board *pairs, direction way,
                    neighbours *out) {
    lanes in_square = all_of(0);
    EACH(triad, 3) {
        lanes cells = all_of(0);
        EACH(offset, 3) {
            cells = plus(cells, open->at[place_in_triad(triad, offset, way)]);
        }
        const lanes digits = digits_in_triad(pairs, triad, way);
        out->open_cells[triad] = plus(next_square(cells, way), previous_square(cells, way));
        out->pair_digits[triad] = either(next_square(digits, way), previous_square(digits, way));
        in_square = plus(in_square, cells);
    }
    return in_square;
}

INLINE lanes gain_along(lanes candidates, const neighbours *line, int triad) {
    const lanes shared = count_digits(both(candidates, line->pair_digits[triad]));
    return plus(line->open_cells[triad], times(shared, all_of(GAIN_PER_SHARED_DIGIT)));
}

INLINE lanes number_of_each_square(void) {
    static const int16_t square_numbers[LANE_COUNT] = {0, 1, 2, 0, 3, 4, 5, 3,
                                                       6, 7, 8, 6, 0, 1, 2, 0};
    return load_lanes(square_numbers);
}

/* The first of the squares in a mask, with its copies. */
INLINE lanes first_square(lanes mask) {
    const lanes squares = number_of_each_square();
    return where_equal(squares, all_of(smallest_lane(either(squares, without(all_of(16), mask)))));
}

/* For a board that is not solved. `pull` draws the guess toward some squares. */
INLINE guess choose_guess(const vector_board *b, lanes pull) {
    vector_board counts, open, pairs;
    EACH(place, PLACES) {
        counts.at[place] = count_digits(b->at[place]);
        open.at[place] = plus(all_of(1), where_equal(counts.at[place], all_of(1)));
        pairs.at[place] = both(b->at[place], where_equal(counts.at[place], all_of(2)));
    }
    neighbours row, column;
    survey(&open, &pairs, ACROSS, &row);
    const lanes in_square = survey(&open, &pairs, DOWN, &column);
    const lanes square_cost = minus(all_of(BASE_COST), plus(in_square, pull));

    lanes best = all_of(SETTLED);
    EACH(place, PLACES) {
        const lanes gain = plus(gain_along(b->at[place], &row, triad_of(place, ACROSS)),
                                gain_along(b->at[place], &column, triad_of(place, DOWN)));
        const lanes cost =
            minus(plus(square_cost, times(counts.at[place], all_of(COST_PER_CANDIDATE))), gain);
        const lanes key = plus(times(cost, all_of(16)), all_of(place));
        best = least(best, either(key, both(where_none(open.at[place]), all_of(SETTLED))));
    }
    const int key = smallest_lane(best);
    return (guess){key % 16, first_square(where_equal(best, all_of(key)))};
}

#endif
