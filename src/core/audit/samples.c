/* What one value says about its column: whether it is a grid, and at which size and symbols. */
#include "core/audit/survey.h"

enum {
    MOST_BYTES_PER_CELL = 32, /* in a frame of box drawing, or in indented JSON */
    SHORT_VALUE = 256,        /* trying every size that it could hold costs next to nothing */
    MOST_EFFORT = 1 << 20,    /* bytes of longer ones that a column may try in vain */
    MOST_BAD_UNITS = 6,       /* two typos */
    FEWEST_DIGITS = 3,        /* a mask of the clues has one, and one of the cells' states two */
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

/* ---- Text ---- */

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

/* A 0 is a digit if the last digit is missing without it, and it fits in. */
static bool reads_in_some_symbols(trial *t, int side, sample *out) {
    if (reads_at(t, side, SUDOKU_FROM_ONE, out) && sudoku_digits_in(&out->reading.grid) >> side)
        return true;
    sample other;
    if (memchr(t->text.bytes, '0', t->text.size) && reads_at(t, side, SUDOKU_FROM_ZERO, &other) &&
        (sudoku_digits_in(&other.reading.grid) & 1U << 1) && is_plausible(&other) &&
        (!out->is_read || fewest_bad_units(&other.reading.grid) == 0))
        *out = other;
    const bool has_numerals = memchr(t->text.bytes, '2', t->text.size) != NULL;
    if (!out->is_read && !has_numerals && reads_at(t, side, SUDOKU_FROM_A, &other) &&
        is_plausible(&other))
        *out = other;
    return out->is_read;
}

static bool is_prose(sudoku_string text) {
    size_t letters = 0;
    for (size_t at = 0; at < text.size; at++)
        letters += (text.bytes[at] >= 'a' && text.bytes[at] <= 'z');
    return letters > text.size / 2 && memchr(text.bytes, ' ', text.size);
}

static void try_other_sizes(trial *t, ballot *votes, sample *out) {
    const size_t size = t->text.size;
    const int64_t before = votes->effort;
    if (is_prose(t->text) || votes->effort > MOST_EFFORT)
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

static evidence weigh_grid(const sample *s) {
    const sudoku_grid *grid = &s->reading.grid;
    const bool is_certain = s->format.is_own || is_classic(grid->shape);
    if (is_certain)
        return s->format.is_own || __builtin_popcount(sudoku_digits_in(grid)) >= FEWEST_DIGITS
                   ? WHOLE_GRID
                   : FAINT_GRID;
    /* Ids that are padded with zeros can read as a 4x4, but seldom as a sound one. */
    return sudoku_count_clues(grid) >= grid->shape.side && fewest_bad_units(grid) == 0 ? WHOLE_GRID
                                                                                       : FAINT_GRID;
}

/* Bytes from 0 to 9 in place of characters. */
static bool is_raw_grid(sudoku_string text) {
    for (size_t at = 0; at < text.size && text.size == SUDOKU_CELLS; at++) {
        if ((uint8_t)text.bytes[at] > 9)
            return false;
    }
    return text.size == SUDOKU_CELLS;
}

static evidence weigh_damage(sudoku_string text, const sudoku_fault *fault, const ballot *votes) {
    if (is_raw_grid(text) || sudoku_has_label(text.bytes, text.size))
        return DAMAGED_GRID;
    sudoku_resemblance like = sudoku_resemble(NULL, text.bytes, text.size);
    for (const vote *v = votes->list; v < votes->list + votes->count; v++) {
        if (!v->format.is_plain &&
            sudoku_resemble(&v->format.label, text.bytes, text.size) == SUDOKU_LIKE_A_GRID)
            like = SUDOKU_LIKE_A_GRID;
    }
    /* An app's notes have a number or a list for each cell. */
    const bool may_be_notes =
        fault->kind == SUDOKU_FAULT_PENCIL_MARKS || fault->kind == SUDOKU_FAULT_LARGE_CELL ||
        fault->kind == SUDOKU_FAULT_CROWDED_CELL || fault->kind == SUDOKU_FAULT_NODE_PER_CELL;
    if (like == SUDOKU_LIKE_A_GRID && !may_be_notes)
        return DAMAGED_GRID;
    return like != SUDOKU_UNLIKE_A_GRID || may_be_notes ? PART_OF_A_GRID : NO_EVIDENCE;
}

static bool is_binary(sudoku_string text) {
    enum { SIGNATURE = 16 }; /* pictures and archives have a zero byte by then */
    return text.size > SIGNATURE && memchr(text.bytes, 0, SIGNATURE) && !is_raw_grid(text);
}

static void sample_text(trial *t, const sudoku_label *forced, ballot *votes, sample *out) {
    sudoku_format own = {.is_own = true};
    if (is_binary(t->text) || t->text.size > SUDOKU_MAX_GRID_BYTES)
        return;
    if (sudoku_find_label(t->text.bytes, t->text.size, &own.label))
        reads_as(t, own, out);
    else if (forced)
        reads_as(t, sudoku_format_of(*forced), out);
    else if (!reads_in_some_symbols(t, 9, out))
        try_other_sizes(t, votes, out);
    if (!t->failed)
        out->kind =
            out->is_read ? weigh_grid(out) : weigh_damage(t->text, &out->reading.fault, votes);
}

/* ---- Numbers ---- */

/* What SQLite or a spreadsheet makes of a grid's digits. No count is that large, and a measurement
 * or an id has all ten numerals. */
static evidence weigh_number(double number) {
    const double least_9x9 = 1e40, least_4x4 = 1e11, most_exact = 1e15, most_9x9 = 1e82;
    if (number >= least_9x9)
        return number < most_9x9 ? DAMAGED_GRID : NO_EVIDENCE;
    if (number < least_4x4)
        return NO_EVIDENCE;
    const int side = number < 1e16 ? 4 : 6;
    while (number >= most_exact)
        number /= 10;
    /* The last digit may have been rounded. */
    uint32_t digits = 0;
    for (int64_t rest = (int64_t)number / 10; rest > 0; rest /= 10)
        digits |= 1U << rest % 10;
    return digits >> (side + 1) == 0 && __builtin_popcount(digits >> 1) >= FEWEST_DIGITS
               ? DAMAGED_GRID
               : NO_EVIDENCE;
}

bool sudoku_take_sample(const sudoku_value *value, const sudoku_label *forced, sudoku_lender *lend,
                        ballot *votes, sample *out) {
    trial t = {value->text, lend, false};
    out->is_read = false;
    out->kind = value->type == SUDOKU_HOLDS_NUMBER ? weigh_number(value->number) : NO_EVIDENCE;
    if (value->type == SUDOKU_HOLDS_TEXT)
        sample_text(&t, forced, votes, out);
    return !t.failed;
}
