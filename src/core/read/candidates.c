/* The sizes and symbols that are worth trying on some text, and whether a trial has hit. Values and
 * files are tried by the same list. */
#include "core/read/census.h"
#include "core/read/read.h"

enum {
    OWN_SYMBOLS = SUDOKU_FROM_A + 1, /* the very ones that it has, as the letters of a word are */
    NUMERALS = (1 << 10) - 2,        /* from 1 to 9 */
    MOST_BAD_UNITS = 6,              /* two typos */
};

candidates sudoku_list_candidates(span text, uint32_t sides) {
    for (int side = 0; side <= SUDOKU_MOST_SIDE; side++)
        sides &= sudoku_usual_height(side) > 1 ? ~0U : ~(1U << side);
    return (candidates){sudoku_symbols_in(string_in(text)), sides & ((2U << SUDOKU_MOST_SIDE) - 1),
                        .alphabet = OWN_SYMBOLS};
}

/* A 0 too many is the blank. */
static bool take_own_symbols(candidates *list, sudoku_shape shape) {
    uint64_t symbols = list->symbols;
    symbols &= __builtin_popcountll(symbols) > shape.side ? ~1ULL : ~0ULL;
    if (__builtin_popcountll(symbols) != shape.side ||
        __builtin_popcountll(symbols >> 10) <= shape.side / 2)
        return false;
    list->label = (sudoku_label){.shape = shape};
    for (char *symbol = list->label.symbols; symbols; symbols &= symbols - 1)
        *symbol++ = symbol_of(__builtin_ctzll(symbols));
    return true;
}

static bool take_alphabet(candidates *list, sudoku_shape shape) {
    if (list->alphabet == OWN_SYMBOLS)
        return take_own_symbols(list, shape);
    list->label = sudoku_label_of(shape, (sudoku_alphabet)list->alphabet);
    if (list->alphabet == SUDOKU_FROM_ZERO)
        return list->symbols & 1;
    return list->alphabet == SUDOKU_FROM_ONE || !(list->symbols & NUMERALS);
}

/* The usual squares come first. */
static bool take_shape(candidates *list, sudoku_shape *shape) {
    const int usual = sudoku_usual_height(shape->side);
    for (int height = shape->height == usual ? 2 : shape->height + 1;
         list->wants_squares && height < shape->side; height++) {
        if (height != usual && sudoku_is_shape(shape->side, height)) {
            *shape = shape_with(shape->side, height);
            return true;
        }
    }
    if (!list->sides)
        return false;
    const int side = list->sides >> 9 & 1 ? 9 : 31 - __builtin_clz(list->sides);
    list->sides &= ~(1U << side);
    list->wants_squares = false;
    *shape = shape_with(side, sudoku_usual_height(side));
    return true;
}

bool sudoku_next_candidate(candidates *list) {
    sudoku_shape shape = list->label.shape;
    do {
        list->alphabet = (list->alphabet + 1) % (OWN_SYMBOLS + 1);
        if (list->alphabet == SUDOKU_FROM_ONE && !take_shape(list, &shape))
            return false;
    } while (!take_alphabet(list, shape));
    return true;
}

int sudoku_count_bad_units(const sudoku_grid *grid, int height) {
    const sudoku_shape shape = shape_with(grid->shape.side, height);
    uint32_t seen[SUDOKU_USUAL_KINDS][SUDOKU_MOST_SIDE] = {0}, bad[SUDOKU_USUAL_KINDS] = {0};
    for (int cell = 0; cell < cells_in(shape); cell++) {
        const uint32_t digit = 1U << grid->cells[cell];
        for (unit_kind kind = 0; kind <= SUDOKU_IN_SQUARE && grid->cells[cell]; kind++) {
            const int unit = unit_around(shape, kind, cell).index;
            bad[kind] |= (uint32_t)((seen[kind][unit] & digit) != 0) << unit;
            seen[kind][unit] |= digit;
        }
    }
    return __builtin_popcount(bad[0]) + __builtin_popcount(bad[1]) + __builtin_popcount(bad[2]);
}

int sudoku_fewest_bad_units(const sudoku_grid *grid) {
    if (is_jigsaw(grid->shape))
        return sudoku_count_bad_units(grid, 1);
    int fewest = SUDOKU_USUAL_KINDS * SUDOKU_MOST_SIDE;
    for (int height = 2; height < grid->shape.side && fewest > 0; height++) {
        const int bad = sudoku_is_shape(grid->shape.side, height)
                            ? sudoku_count_bad_units(grid, height)
                            : fewest;
        fewest = bad < fewest ? bad : fewest;
    }
    return fewest;
}

/* As an indented word or number has, where a space is a blank. */
static bool has_only_a_last_row(const sudoku_grid *grid) {
    int first = 0;
    while (first < cells_in(grid->shape) && !grid->cells[first])
        first++;
    return first >= cells_in(grid->shape) - grid->shape.side;
}

/* Any long run of hexadecimal reads as some grid, but with most of its units bad. */
bool sudoku_is_plausible(const sudoku_grid *grid, const sudoku_label *label) {
    if (is_plain(label))
        return true;
    const bool counts_from_zero = label->symbols[0] == '0';
    return has_many_digits(grid) && !has_only_a_last_row(grid) &&
           (!counts_from_zero || (sudoku_digits_in(grid) & 1U << 1)) &&
           sudoku_fewest_bad_units(grid) <= MOST_BAD_UNITS;
}
