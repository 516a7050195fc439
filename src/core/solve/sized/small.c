/* Grids up to 8x8: place singles, guess, and on a dead end take the latest guess back.
 *
 * A set of cells is one word, with a bit per cell in reading order, and a board has one set for
 * each digit. So a few operations find the cells with no candidate, or one, or two. */
#include "core/solve/sized/small.h"

enum { MOST_SMALL_CELLS = MOST_SMALL_SIDE * MOST_SMALL_SIDE };

enum {
    BOARDS_PER_POLL = 256, /* about 25 microseconds */
    /* With no more open cells than this, guessing is cheaper than seeking hidden singles. */
    FEW_OPEN_CELLS = 16,
    /* A search has stalled after this many dead ends, about a millisecond's worth, and some more
     * for each completion that it has found. */
    MOST_DEAD_ENDS = 2048,
    DEAD_ENDS_PER_COMPLETION = 8,
};

typedef uint64_t cell_bits;

typedef struct {
    int side;
    cell_bits all, units[3 * MOST_SMALL_SIDE], peers[MOST_SMALL_CELLS];
} geometry;

typedef struct {
    cell_bits places[MOST_SMALL_SIDE]; /* by digit, from 0 */
    cell_bits open;                    /* the cells whose digit is not yet taken from their peers */
} small_board;

/* The cells with at least one, two and three candidates. */
typedef struct {
    cell_bits one, two, three;
} candidate_counts;

static cell_bits only(int cell) {
    return (cell_bits)1 << cell;
}

static void lay_out(geometry *g, sudoku_shape shape) {
    const int side = shape.side;
    cell_bits first_column = 0, first_square = 0;
    for (int row = 0; row < side; row++)
        first_column |= only(row * side);
    for (int row = 0; row < shape.height; row++)
        first_square |= (only(shape.width) - 1) << row * side;
    g->side = side;
    g->all = first_column * (only(side) - 1);
    cell_bits *rows = g->units, *columns = rows + side, *square = columns + side;
    for (int line = 0; line < side; line++) {
        rows[line] = (only(side) - 1) << line * side;
        columns[line] = first_column << line;
    }
    for (int top = 0; top < side; top += shape.height) {
        for (int left = 0; left < side; left += shape.width, square++) {
            *square = first_square << (top * side + left);
            for (int row = top; row < top + shape.height; row++) {
                for (int column = left; column < left + shape.width; column++)
                    g->peers[row * side + column] =
                        (rows[row] ^ columns[column]) | (*square & ~rows[row] & ~columns[column]);
            }
        }
    }
}

/* Clues that clash take each other's only candidate. */
static small_board first_board(const geometry *g, const sudoku_grid *grid, sudoku_ban ban) {
    cell_bits holding[MOST_SMALL_SIDE + 1] = {0}, seeing[MOST_SMALL_SIDE + 1] = {0};
    for (int cell = 0; cell < g->side * g->side; cell++) {
        holding[grid->cells[cell]] |= only(cell);
        seeing[grid->cells[cell]] |= g->peers[cell];
    }
    small_board b = {.open = holding[0]};
    for (int digit = 1; digit <= g->side; digit++) {
        const cell_bits banned = (cell_bits)(ban.digits >> digit & 1) << ban.cell;
        b.places[digit - 1] = (holding[0] | holding[digit]) & ~seeing[digit] & ~banned;
    }
    return b;
}

static candidate_counts count_candidates(const geometry *g, const small_board *b) {
    candidate_counts t = {0};
    for (int digit = 0; digit < g->side; digit++) {
        t.three |= t.two & b->places[digit];
        t.two |= t.one & b->places[digit];
        t.one |= b->places[digit];
    }
    return t;
}

/* The three bits of the digit of each cell that has only one. */
typedef struct {
    cell_bits ones, twos, fours;
} digit_bits;

static digit_bits digits_of(const small_board *b) {
    const cell_bits *p = b->places;
    return (digit_bits){p[1] | p[3] | p[5] | p[7], p[2] | p[3] | p[6] | p[7],
                        p[4] | p[5] | p[6] | p[7]};
}

static int digit_at(digit_bits bits, int cell) {
    return (int)((bits.ones >> cell & 1) + 2 * (bits.twos >> cell & 1) +
                 4 * (bits.fours >> cell & 1));
}

static void place_singles(const geometry *g, small_board *b, cell_bits singles) {
    const digit_bits digits = digits_of(b);
    b->open &= ~singles;
    for (; singles; singles &= singles - 1) {
        const int cell = __builtin_ctzll(singles);
        b->places[digit_at(digits, cell)] &= ~g->peers[cell];
    }
}

static void keep_only(const geometry *g, small_board *b, int digit, cell_bits cells) {
    for (int other = 0; other < g->side; other++)
        b->places[other] &= ~cells;
    b->places[digit] |= cells;
}

/* Makes hidden singles naked. Returns false if a unit has no place for some digit. */
static bool bare_hidden_singles(const geometry *g, small_board *b) {
    bool missing = false;
    for (int digit = 0; digit < g->side; digit++) {
        if (!(b->places[digit] & b->open))
            continue;
        cell_bits alone = 0;
        for (int unit = 0; unit < 3 * g->side; unit++) {
            const cell_bits places = b->places[digit] & g->units[unit];
            missing |= !places;
            alone |= places & (places - 1) ? 0 : places;
        }
        keep_only(g, b, digit, alone);
    }
    return !missing;
}

static bool has_few(const geometry *g, cell_bits cells) {
    return g->side * g->side <= FEW_OPEN_CELLS || __builtin_popcountll(cells) <= FEW_OPEN_CELLS;
}

/* Returns false at a dead end. */
static bool propagate(const geometry *g, small_board *b) {
    for (bool sought_hidden = false;;) {
        const candidate_counts t = count_candidates(g, b);
        if (t.one != g->all)
            return false;
        if (b->open & ~t.two) {
            place_singles(g, b, b->open & ~t.two);
            sought_hidden = false;
        } else if (sought_hidden || !b->open || has_few(g, b->open)) {
            return true;
        } else if (bare_hidden_singles(g, b)) {
            sought_hidden = true;
        } else {
            return false;
        }
    }
}

/* Gives a cell its lowest candidate in `guess`, and leaves it the others in `b`. */
static void branch(const geometry *g, small_board *b, small_board *guess) {
    const cell_bits pairs = b->open & ~count_candidates(g, b).three;
    const cell_bits cell = only(__builtin_ctzll(pairs ? pairs : b->open));
    int digit = 0;
    while (!(b->places[digit] & cell))
        digit++;
    *guess = *b;
    keep_only(g, guess, digit, cell);
    b->places[digit] &= ~cell;
}

static void write_completion(const small_board *solved, sudoku_shape shape, sudoku_grid *grid) {
    const digit_bits digits = digits_of(solved);
    grid->shape = shape;
    for (int cell = 0; cell < cells_in(shape); cell++)
        grid->cells[cell] = (uint8_t)(1 + digit_at(digits, cell));
}

static int64_t search(sudoku_shape shape, const sudoku_grid *grid, sudoku_ban ban, int64_t limit,
                      sudoku_grid *last, const sudoku_stop *stop) {
    geometry g;
    small_board pending[MOST_SMALL_CELLS + 1]; /* each guess settles a cell */
    lay_out(&g, shape);
    pending[0] = first_board(&g, grid, ban);
    int64_t found = 0, dead_ends = 0;
    for (uint32_t depth = 1, boards = 1; depth > 0 && found < limit; boards++) {
        if (boards % BOARDS_PER_POLL == 0 && sudoku_should_stop(stop))
            return SUDOKU_COUNT_STOPPED;
        small_board *top = &pending[depth - 1];
        if (!propagate(&g, top)) {
            if (++dead_ends > MOST_DEAD_ENDS + DEAD_ENDS_PER_COMPLETION * found)
                return COUNT_STALLED;
            depth--;
        } else if (top->open) {
            branch(&g, top, &pending[depth++]);
        } else {
            if (last)
                write_completion(top, shape, last);
            found++;
            depth--;
        }
    }
    return found;
}

/* Each side gets its own copy of the search, in which the compiler knows the bounds. */
__attribute__((flatten)) int64_t sudoku_count_small(const sudoku_grid *grid, sudoku_ban ban,
                                                    int64_t limit, sudoku_grid *last,
                                                    const sudoku_stop *stop) {
    const sudoku_shape shape = grid->shape;
    if (shape.side == 4)
        return search((sudoku_shape){4, 2, 2, NULL}, grid, ban, limit, last, stop);
    if (shape.side == 6)
        return search((sudoku_shape){6, shape.height, shape.width, NULL}, grid, ban, limit, last,
                      stop);
    return search((sudoku_shape){8, shape.height, shape.width, NULL}, grid, ban, limit, last, stop);
}
