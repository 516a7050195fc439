/* What one value says about its column: whether it is a grid, and at which size and symbols. */
#include "core/audit/survey.h"

enum {
    MOST_BYTES_PER_CELL = 32, /* in a frame of box drawing, or in indented JSON */
    SHORT_VALUE = 256,        /* trying every size that it could hold costs next to nothing */
    MOST_EFFORT = 1 << 20,    /* bytes of longer ones that a column may try in vain */
    MOST_BAD_UNITS = 6,       /* two typos */
    MOST_BAD_UNITS_9X9 = 18,  /* a map of regions or of colours has all 27 */
};

/* With the squares that suit it best. */
static int fewest_bad_units(const sudoku_grid *grid) {
    int fewest = SUDOKU_UNIT_KINDS * SUDOKU_MOST_SIDE;
    for (int height = 2; height <= MOST_HEIGHT; height++) {
        const int bad = sudoku_is_shape(grid->shape.side, height)
                            ? sudoku_count_bad_units(grid, height)
                            : fewest;
        fewest = bad < fewest ? bad : fewest;
    }
    return fewest;
}

typedef struct {
    sudoku_string text;
    sudoku_lender *lend;
    bool failed;
} trial;

static bool reads_as(trial *t, sudoku_format format, sample *out) {
    t->failed |= !sudoku_read_as(format.is_plain ? NULL : &format.label, t->text.bytes,
                                 t->text.size, t->lend, &out->reading);
    out->format = format;
    return out->is_read = !t->failed && !out->reading.fault.kind;
}

/* Rules may be drawn between other squares than the usual ones. */
static bool reads_at(trial *t, int side, sudoku_alphabet alphabet, sample *out) {
    const int usual = sudoku_usual_height(side);
    reads_as(t, sudoku_format_of(sudoku_label_of(shape_with(side, usual), alphabet)), out);
    const bool may_be_drawn = !t->failed && out->reading.fault.kind == SUDOKU_FAULT_SEPARATORS;
    for (int height = 2; height <= MOST_HEIGHT && may_be_drawn && !out->is_read; height++) {
        if (height != usual && sudoku_is_shape(side, height))
            reads_as(t, sudoku_format_of(sudoku_label_of(shape_with(side, height), alphabet)), out);
    }
    return out->is_read;
}

/* Any long run of hexadecimal reads as some grid, but with most of its units bad. */
static bool is_plausible(const sample *s) {
    return has_many_digits(&s->reading.grid) &&
           fewest_bad_units(&s->reading.grid) <= MOST_BAD_UNITS;
}

/* In the very ones that it has, as the letters of a word are. A 0 too many is the blank. */
static bool reads_in_own_symbols(trial *t, int side, sample *out) {
    uint64_t symbols = sudoku_symbols_in(t->text);
    symbols &= __builtin_popcountll(symbols) > side ? ~1ULL : ~0ULL;
    if (__builtin_popcountll(symbols) != side || __builtin_popcountll(symbols >> 10) <= side / 2)
        return false;
    sudoku_label label = {.shape = shape_with(side, sudoku_usual_height(side))};
    for (char *symbol = label.symbols; symbols; symbols &= symbols - 1)
        *symbol++ = symbol_of(__builtin_ctzll(symbols));
    return reads_as(t, sudoku_format_of(label), out);
}

/* A 0 is a digit if the last digit is missing without it, and it fits in. */
static bool reads_in_some_symbols(trial *t, int side, sample *out) {
    if (reads_at(t, side, SUDOKU_FROM_ONE, out) && sudoku_digits_in(&out->reading.grid) >> side)
        return true;
    sample other;
    if (memchr(t->text.bytes, '0', t->text.size) && reads_at(t, side, SUDOKU_FROM_ZERO, &other) &&
        (sudoku_digits_in(&other.reading.grid) & 1U << 1) && is_plausible(&other) &&
        (!out->is_read || fewest_bad_units(&other.reading.grid) == 0))
        *out = other;
    const bool has_numerals = sudoku_symbols_in(t->text) & every_digit_of(SUDOKU_CLASSIC);
    if (!out->is_read && !has_numerals && reads_at(t, side, SUDOKU_FROM_A, &other) &&
        is_plausible(&other))
        *out = other;
    if (!out->is_read && reads_in_own_symbols(t, side, &other) && is_plausible(&other))
        *out = other;
    return out->is_read;
}

static void try_other_sizes(trial *t, ballot *votes, sample *out) {
    const size_t size = t->text.size;
    const int64_t before = votes->effort;
    if (sudoku_is_prose(t->text) || votes->effort > MOST_EFFORT)
        return;
    for (int side = 2; side <= SUDOKU_MOST_SIDE; side++) {
        const size_t cells = (size_t)side * (size_t)side;
        if (side == 9 || sudoku_usual_height(side) == 1 || size < cells ||
            size > cells * MOST_BYTES_PER_CELL)
            continue;
        sample other;
        votes->effort += size > SHORT_VALUE ? (int64_t)size : 0;
        if (reads_in_some_symbols(t, side, &other) && is_plausible(&other)) {
            *out = other;
            votes->effort = before;
            return;
        }
    }
}

static evidence weigh_grid(const sample *s, sudoku_string text) {
    const sudoku_grid *grid = &s->reading.grid;
    if (sudoku_is_prose(text)) /* it only quotes a grid */
        return DAMAGED_GRID;
    if (s->format.is_own)
        return WHOLE_GRID;
    if (is_classic(grid->shape))
        return __builtin_popcount(sudoku_digits_in(grid)) >= FEWEST_DIGITS &&
                       fewest_bad_units(grid) <= MOST_BAD_UNITS_9X9
                   ? WHOLE_GRID
                   : FAINT_GRID;
    return sudoku_count_clues(grid) >= grid->shape.side && fewest_bad_units(grid) == 0 ? WHOLE_GRID
                                                                                       : FAINT_GRID;
}

static bool is_binary(sudoku_string text) {
    enum { SIGNATURE = 16 }; /* pictures and archives have a zero byte by then */
    return text.size > SIGNATURE && memchr(text.bytes, 0, SIGNATURE) && !sudoku_is_raw_grid(text);
}

/* Such an id may read as a small grid, but as one whose upper half is empty. */
static bool is_padded_number(sudoku_string text) {
    size_t zeros = 0;
    while (zeros < text.size && text.bytes[zeros] == '0')
        zeros++;
    return text.size < SUDOKU_CELLS / 2 && 2 * zeros >= text.size;
}

static void sample_text(trial *t, const sudoku_label *forced, ballot *votes, sample *out) {
    sudoku_format own = {.is_own = true};
    if (!forced && is_padded_number(t->text))
        return;
    if (is_binary(t->text) || t->text.size > SUDOKU_MAX_GRID_BYTES) {
        out->kind = t->text.size % SUDOKU_CELLS == 0 ? PART_OF_A_GRID : NO_EVIDENCE;
        return;
    }
    if (sudoku_find_label(t->text.bytes, t->text.size, &own.label))
        reads_as(t, own, out);
    else if (forced)
        reads_as(t, sudoku_format_of(*forced), out);
    else if (!reads_in_some_symbols(t, 9, out))
        try_other_sizes(t, votes, out);
    if (!t->failed)
        out->kind = out->is_read ? weigh_grid(out, t->text)
                                 : sudoku_weigh_damage(t->text, &out->reading.fault, votes);
}

bool sudoku_take_sample(const sudoku_value *value, const sudoku_label *forced, sudoku_lender *lend,
                        ballot *votes, sample *out) {
    trial t = {value->text, lend, false};
    out->is_read = false;
    out->kind =
        value->type == SUDOKU_HOLDS_NUMBER ? sudoku_weigh_number(value->number) : NO_EVIDENCE;
    if (value->type == SUDOKU_HOLDS_TEXT)
        sample_text(&t, forced, votes, out);
    return !t.failed;
}
