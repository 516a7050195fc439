/* The search: deduce, guess, and on a dead end take the latest guess back. It is compiled twice,
 * by explore_avx2.c and explore_portable.c, and takes the same steps both times. */
#ifndef SUDOKU_SOLVE_EXPLORE_H
#define SUDOKU_SOLVE_EXPLORE_H

#include "core/solve/guess.h"

enum { DEAD_ENDS_PER_PERIOD = 128, PULL_PER_DEAD_END = 4 };

INLINE void load_board(vector_board *b, const stored_board *stored) {
    EACH(place, PLACES) {
        b->at[place] = load_lanes(stored->places[place]);
    }
}

INLINE void store_board(stored_board *stored, const vector_board *b) {
    EACH(place, PLACES) {
        store_lanes(stored->places[place], b->at[place]);
    }
}

INLINE void begin_search(sudoku_search *search, const sudoku_grid *grid) {
    EACH(place, PLACES) {
        const lanes clues = gather_clues(grid->cells + place / 3 * 9 + place % 3);
        store_lanes(search->pending[0].places[place],
                    either(clues, both(where_none(clues), all_of(ALL_CANDIDATES))));
    }
    store_lanes(search->dead_ends, all_of(0));
    store_lanes(search->pull, all_of(0));
    search->dead_end_count = search->board_count = 0;
    search->depth = 1;
    search->shape = grid->shape;
}

INLINE void apply_ban(stored_board *start, sudoku_ban ban) {
    const int row = ban.cell / 9, column = ban.cell % 9;
    int16_t *place = start->places[row % 3 * 3 + column % 3];
    const lanes square = where_equal(number_of_each_square(), all_of(square_at(row, column)));
    store_lanes(place, without(load_lanes(place),
                               both(square, all_of((int)(ban.digits >> 1 & ALL_CANDIDATES)))));
}

static void write_completion(const stored_board *solved, sudoku_shape shape, sudoku_grid *grid) {
    grid->shape = shape;
    for (int place = 0; place < PLACES; place++) {
        EACH(square, 9) {
            const int cell = square / 3 * 27 + square % 3 * 3 + place / 3 * 9 + place % 3;
            const int lane = square / 3 * 4 + square % 3;
            grid->cells[cell] = (uint8_t)(1 + __builtin_ctz((unsigned)solved->places[place][lane]));
        }
    }
}

/* Each square of a board without faults has every digit, so only a solved one has no more. */
INLINE bool is_solved(const vector_board *b) {
    return is_zero(minus(checksum(b), all_of(ALL_CANDIDATES)));
}

/* A sparse grid may fail for a reason that lies in a few squares, and guesses elsewhere only
 * multiply the work of finding that out. So guesses are drawn to where recent dead ends were. */
INLINE void note_dead_end(sudoku_search *search, lanes faults) {
    lanes dead_ends = plus(load_lanes(search->dead_ends), plus(all_of(1), where_none(faults)));
    if (++search->dead_end_count % DEAD_ENDS_PER_PERIOD == 0) {
        store_lanes(search->pull, times(dead_ends, all_of(PULL_PER_DEAD_END)));
        dead_ends = all_of(0);
    }
    store_lanes(search->dead_ends, dead_ends);
}

/* Leaves two boards: on top the cell has its lowest candidate, and below it has the others. */
INLINE void branch(sudoku_search *search, const vector_board *b) {
    stored_board *others = &search->pending[search->depth++];
    stored_board *lowest = &search->pending[search->depth++];
    store_board(others, b);
    store_board(lowest, b);
    const guess cell = choose_guess(b, load_lanes(search->pull));
    const lanes candidates = load_lanes(others->places[cell.place]);
    const lanes higher = both(drop_lowest(candidates), cell.square);
    store_lanes(lowest->places[cell.place], without(candidates, higher));
    store_lanes(others->places[cell.place], either(without(candidates, cell.square), higher));
}

INLINE int64_t explore(sudoku_search *search, const search_request *request) {
    if (request->start)
        begin_search(search, request->start);
    for (int cell = 0; request->start && request->start->shape.rules && cell < SUDOKU_CELLS; cell++)
        apply_ban(search->pending,
                  (sudoku_ban){cell, ~sudoku_allowed_at(request->start->shape.rules, cell)});
    if (request->ban.digits)
        apply_ban(search->pending, request->ban);
    int64_t found = 0;
    while (search->depth > 0 && found < request->wanted) {
        if (++search->board_count % BOARDS_PER_POLL == 0 && sudoku_should_stop(request->stop))
            return SUDOKU_COUNT_STOPPED;
        stored_board *top = &search->pending[--search->depth];
        vector_board b;
        load_board(&b, top);
        const lanes faults = propagate(&b);
        if (!is_zero(faults)) {
            note_dead_end(search, faults);
        } else if (!is_solved(&b)) {
            branch(search, &b);
        } else {
            found++;
            store_board(top, &b);
            if (request->last)
                write_completion(top, search->shape, request->last);
        }
    }
    return found;
}

#endif
