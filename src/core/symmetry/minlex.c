/* The minlex form: the smallest string that any symmetry makes of a grid.
 *
 * It is built a row at a time, keeping only the arrangements still tied for smallest. These stay
 * few because each decides as little as it can:
 *
 *   - Stacks that are blank so far come first, in no particular order.
 *   - A stack keeps the set of column orders that are still tied, not one of them.
 *   - A digit's new name is whatever stands where it first appeared. While that column can still
 *     move, the name is open; when the digit recurs, the column goes as far left as it can.
 *
 * So only a recurring digit in a column that can still move makes the search branch. */
#include "core/symmetry/minlex.h"

#include "core/symmetry/lines.h"

#include <string.h>

/* ---- Orders of columns ---- */

/* A set of the six orders of a stack's columns a, b and c:
 *
 *   bit      0    1    2    3    4    5
 *   order   abc  acb  bac  bca  cab  cba
 *
 * An arrangement has one such set per stack, a byte each. */
enum { ANY_ORDER = 0x3F };
typedef uint32_t column_orders;

/* [place][columns]: the orders that put one of these columns (a = 1, b = 2, c = 4) at the place. */
#define ANY_OF(a, b, c)                                                                            \
    { 0, a, b, (a) | (b), c, (a) | (c), (b) | (c), ANY_ORDER }
static const uint8_t orders_placing[3][8] = {ANY_OF(0x03, 0x0C, 0x30), ANY_OF(0x14, 0x21, 0x0A),
                                             ANY_OF(0x28, 0x12, 0x05)};

static unsigned orders_of(column_orders all, int stack) {
    return all >> 8 * stack & ANY_ORDER;
}

static column_orders narrowed(column_orders all, int stack, unsigned kept) {
    return all & ~((ANY_ORDER ^ kept) << 8 * stack);
}

/* The columns that some of the orders put at a place, given its row of that table. */
static unsigned columns_at(unsigned orders, const uint8_t placing[8]) {
    return (unsigned)((orders & placing[1]) != 0) | (unsigned)((orders & placing[2]) != 0) << 1 |
           (unsigned)((orders & placing[4]) != 0) << 2;
}

/* ---- Arrangements ---- */

/* Where a digit first appeared: a row of the result, and a column of the source. */
typedef struct {
    uint8_t row, stack, column;
} digit_origin;

typedef struct {
    column_orders orders;
    uint32_t lines_used;
    uint8_t last_line;
    uint8_t blank_stacks; /* how many of the leading `stacks` are blank so far */
    uint8_t stacks[3];    /* from left to right */
    uint8_t starts[3];    /* the inverse: each stack's first cell in a row of the result */
    uint8_t names_given;
    uint16_t digits_seen;
    digit_origin origins[10];
} arrangement;

/* A full pool is explored to the last row and emptied, which bounds the memory. */
enum { POOL_SIZE = 48 };
#define NO_ROW UINT64_MAX

typedef struct {
    line lines[LINE_COUNT];
    uint64_t best[9];               /* the smallest rows so far */
    arrangement tied[8][POOL_SIZE]; /* by the row that they have reached */
    int tied_count[8];
    arrangement winner; /* one that gives all of them */
} minlex_search;

/* An arrangement about to take a line as its next row. */
typedef struct {
    minlex_search *search;
    int row;
    const line *source;
    arrangement next;
    uint8_t recurring[3]; /* by stack: the columns whose digit has appeared before */
} row_trial;

static void extend_tied(minlex_search *search, int row);

/* The functions below call each other, at most once per row and per cell. */
/* NOLINTBEGIN(misc-no-recursion) */

static void keep(const row_trial *trial, uint64_t cells, column_orders orders, int names_given) {
    minlex_search *search = trial->search;
    const int row = trial->row;
    if (cells < search->best[row]) {
        search->best[row] = cells;
        if (row < 8) {
            search->best[row + 1] = NO_ROW;
            search->tied_count[row] = 0;
        }
    }
    arrangement *kept = row == 8 ? &search->winner : &search->tied[row][search->tied_count[row]++];
    *kept = trial->next;
    kept->orders = orders;
    kept->names_given = (uint8_t)names_given;
    if (row < 8 && search->tied_count[row] == POOL_SIZE)
        extend_tied(search, row);
}

/* The name of a recurring digit, after moving its origin as far left as the orders allow. */
static uint64_t name_of(const row_trial *trial, int digit, column_orders *orders) {
    const digit_origin from = trial->next.origins[digit];
    const unsigned open = orders_of(*orders, from.stack), column = 1U << from.column;
    const int not_first = !(open & orders_placing[0][column]);
    const int place = not_first + (not_first & !(open & orders_placing[1][column]));
    *orders = narrowed(*orders, from.stack, orders_placing[place][column]);
    return trial->search->best[from.row] >> shift_of(trial->next.starts[from.stack] + place) & 15;
}

/* Fills the row from `cell` on. A blank is smallest, then a recurring digit, then a new one. */
static void fill_row(const row_trial *trial, unsigned cell, uint64_t cells, column_orders orders,
                     int names_given) {
    const uint64_t *best = &trial->search->best[trial->row];
    for (; cell < 9 && cells <= *best; cell++) {
        const int stack = trial->next.stacks[cell / 3];
        const uint8_t *placing = orders_placing[cell % 3];
        const unsigned open = orders_of(orders, stack), filled = trial->source->filled[stack];
        if (!filled) {
            cell += 2;
        } else if (open & placing[filled ^ 7]) {
            orders = narrowed(orders, stack, placing[filled ^ 7]);
        } else if (!(open & placing[trial->recurring[stack]])) {
            cells |= (uint64_t)++names_given << shift_of((int)cell);
        } else {
            /* Every choice but the last is a branch, and the last goes on in this loop. */
            const column_orders before = orders;
            const uint64_t so_far = cells;
            unsigned choices = columns_at(open, placing) & trial->recurring[stack];
            do {
                const int column = __builtin_ctz(choices);
                orders = narrowed(before, stack, placing[1 << column]);
                const int digit = trial->source->cells[stack * 3 + column];
                cells = so_far | name_of(trial, digit, &orders) << shift_of((int)cell);
                choices &= choices - 1;
                if (choices && cells <= *best)
                    fill_row(trial, cell + 1, cells, orders, names_given);
            } while (choices);
        }
    }
    if (cells <= *best)
        keep(trial, cells, orders, names_given);
}

static void fill_from_first_digit(row_trial *trial) {
    arrangement *next = &trial->next;
    for (int slot = 0; slot < 3; slot++)
        next->starts[next->stacks[slot]] = (uint8_t)(3 * slot);
    fill_row(trial, 3U * next->blank_stacks, 0, next->orders, next->names_given);
}

/* The six orders of three things. */
static const uint8_t orders_of_three[6][3] = {{0, 1, 2}, {1, 0, 2}, {0, 2, 1},
                                              {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

/* Stacks that were blank so far hold only free columns, so the emptier one always goes first. */
static void order_stacks(row_trial *trial) {
    arrangement *next = &trial->next;
    const int free = next->blank_stacks;
    uint8_t stacks[3];
    int ranks[3] = {9, 10, 11};
    for (int slot = 0; slot < 3; slot++) {
        stacks[slot] = next->stacks[slot];
        if (slot >= free)
            continue;
        const int digits = count_of(trial->source->filled[stacks[slot]]);
        ranks[slot] = digits ? 3 + digits : slot; /* blank stacks need not be tried both ways */
        next->blank_stacks = (uint8_t)(next->blank_stacks - (digits > 0));
    }
    for (int i = 0; i < (free == 3 ? 6 : 2); i++) {
        const uint8_t *order = orders_of_three[i];
        if (ranks[order[0]] > ranks[order[1]] || ranks[order[1]] > ranks[order[2]])
            continue;
        for (int slot = 0; slot < 3; slot++)
            next->stacks[slot] = stacks[order[slot]];
        fill_from_first_digit(trial);
    }
}

static void try_line(minlex_search *search, int row, const arrangement *from, int number) {
    row_trial trial = {search, row, &search->lines[number], *from, {0}};
    trial.next.last_line = (uint8_t)number;
    trial.next.lines_used |= 1U << number;
    for (int column = 0; column < 9; column++)
        trial.recurring[column / 3] |=
            (uint8_t)((from->digits_seen >> trial.source->cells[column] & 1) << column % 3);
    if (from->blank_stacks > 0)
        order_stacks(&trial);
    else
        fill_row(&trial, 0, 0, from->orders, from->names_given);
}

/* The furthest right that the line's first digit could stand. Most lines lose on this alone. */
static int latest_start(const arrangement *from, const line *source) {
    int blanks = 0, most = 0;
    for (int slot = 0; slot < 3; slot++) {
        const int here = 3 - count_of(source->filled[from->stacks[slot]]);
        const bool reachable = slot < from->blank_stacks || blanks == 3 * slot;
        blanks += reachable && here == 3 ? 3 : 0;
        most = reachable && here < 3 && here > most ? here : most;
    }
    return blanks + most;
}

static void try_lines(minlex_search *search, int row, const arrangement *from, uint32_t lines) {
    for (unsigned bands_with_blank = 0; lines; lines &= lines - 1) {
        const int number = __builtin_ctz(lines);
        if (!search->lines[number].digits) { /* one blank line of a band stands for all */
            if (bands_with_blank >> number / 3 & 1)
                continue;
            bands_with_blank |= 1U << number / 3;
        }
        const int start = latest_start(from, &search->lines[number]);
        if (start == 9 || 1ULL << shift_of(start) <= search->best[row])
            try_line(search, row, from, number);
    }
}

static void note_origins(arrangement *a, const line *source, int row) {
    const unsigned fresh = source->digits & ~(unsigned)a->digits_seen;
    for (int column = 0; column < 9 && fresh; column++) {
        const int digit = source->cells[column];
        const int slot = fresh >> digit & 1 ? digit : 0; /* slot 0 is never read */
        a->origins[slot] =
            (digit_origin){(uint8_t)row, (uint8_t)(column / 3), (uint8_t)(column % 3)};
    }
    a->digits_seen |= source->digits;
}

/* Gives each arrangement that has reached `row` every next row that it can have. */
static void extend_tied(minlex_search *search, int row) {
    for (int i = 0; i < search->tied_count[row]; i++) {
        arrangement *from = &search->tied[row][i];
        const int last = from->last_line;
        note_origins(from, &search->lines[last], row);
        const uint32_t choices = row % 3 == 2 ? 0x1FFU << last / 9 * 9 : 7U << last / 3 * 3;
        try_lines(search, row + 1, from, choices & ~from->lines_used);
    }
    search->tied_count[row] = 0;
    if (row < 7)
        extend_tied(search, row + 1);
}

/* NOLINTEND(misc-no-recursion) */

/* ---- The search ---- */

static void search_from_first_row(minlex_search *search) {
    const arrangement start = {
        .orders = ANY_ORDER * 0x010101, .blank_stacks = 3, .stacks = {0, 1, 2}};
    try_lines(search, 0, &start, sudoku_best_first_lines(search->lines));
    extend_tied(search, 0);
}

static arrangement arrangement_of(const minlex_search *search, const opening *start) {
    arrangement a = {.lines_used = 1U << start->first | 1U << start->second,
                     .last_line = start->second};
    for (unsigned slot = 0; slot < 3; slot++) {
        const unsigned left = nibble(start->columns, 3 * slot);
        const unsigned middle = nibble(start->columns, 3 * slot + 1), stack = left / 4;
        a.stacks[slot] = (uint8_t)stack;
        a.starts[stack] = (uint8_t)(3 * slot);
        a.orders |=
            (column_orders)(orders_placing[0][1 << left % 4] & orders_placing[1][1 << middle % 4])
            << 8 * stack;
    }
    note_origins(&a, &search->lines[start->first], 0);
    return a;
}

/* A solved grid has a shorter way to its first two rows. */
static void search_from_second_row(minlex_search *search) {
    openings best;
    sudoku_best_openings(search->lines, &best);
    search->best[0] = 0x123456789;
    search->best[1] = NO_ROW;
    for (int i = 0; i < best.count; i++) {
        const row_trial trial = {search, 1, NULL, arrangement_of(search, &best.tied[i]), {0}};
        keep(&trial, best.second_row, trial.next.orders, 9);
    }
    extend_tied(search, 1);
}

static void note_columns(const arrangement *winner, sudoku_disguise *disguise) {
    disguise->is_transposed = winner->last_line >= 9;
    for (int cell = 0; cell < 9; cell++) {
        const int stack = winner->stacks[cell / 3];
        const unsigned tied = orders_of(winner->orders, stack);
        const unsigned column = columns_at(tied & -tied, orders_placing[cell % 3]);
        disguise->columns[cell] = (uint8_t)(3 * stack + __builtin_ctz(column));
    }
}

bool sudoku_find_minlex(const sudoku_grid *grid, sudoku_grid *form, sudoku_disguise *disguise) {
    minlex_search search;
    if (!sudoku_cut_into_lines(grid, search.lines))
        return false;
    search.best[0] = NO_ROW;
    memset(search.tied_count, 0, sizeof search.tied_count);
    if (sudoku_count_clues(grid) == SUDOKU_CELLS)
        search_from_second_row(&search);
    else
        search_from_first_row(&search);
    form->shape = SUDOKU_CLASSIC;
    for (int row = 0; row < 9; row++) {
        for (int cell = 0; cell < 9; cell++)
            form->cells[9 * row + cell] = search.best[row] >> shift_of(cell) & 15;
    }
    if (disguise)
        note_columns(&search.winner, disguise);
    return true;
}

bool sudoku_canonicalize(const sudoku_grid *grid, sudoku_grid *form) {
    if (is_classic(grid->shape))
        return sudoku_find_minlex(grid, form, NULL);
    return grid->shape.side < 9 && !grid->shape.rules && sudoku_find_small_minlex(grid, form);
}
