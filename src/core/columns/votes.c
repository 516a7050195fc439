/* The size, squares and symbols that fit most of a column's values. */
#include "core/columns/survey.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): `v` is a name */
#define EACH_VOTE(v, votes)                                                                        \
    for (vote *v = (votes)->items; v && v < (vote *)(votes)->items + (votes)->count; v++)
/* NOLINTEND(bugprone-macro-parentheses) */

static bool is_same_format(const sudoku_format *one, const sudoku_format *other) {
    return one->is_own == other->is_own && one->label.shape.side == other->label.shape.side &&
           (!one->is_own || one->label.shape.height == other->label.shape.height) &&
           strcmp(one->label.symbols, other->label.symbols) == 0;
}

/* A value that cannot be read has a say only where no other can. */
bool sudoku_cast_vote(sudoku_list *votes, const witness *value, int64_t weight,
                      sudoku_lender *lend) {
    vote *its = NULL;
    EACH_VOTE(v, votes)
        its = is_same_format(&v->format, &value->format) ? v : its;
    if (!its && votes->count == SUDOKU_MOST_FORMATS)
        return true;
    if (!its) {
        its = add_to_list(votes, sizeof *its, lend);
        if (!its)
            return false;
        *its = (vote){.format = value->format};
    }
    if (!value->is_read)
        return true;
    its->format = its->weight == 0 ? value->format : its->format;
    its->weight += weight;
    const sudoku_grid *grid = &value->reading.grid;
    for (int height = 2; height <= MOST_HEIGHT; height++) {
        if (sudoku_is_shape(grid->shape.side, height) && sudoku_count_bad_units(grid, height) == 0)
            its->fits[height] += weight;
    }
    return true;
}

static int64_t count_fits(const sudoku_list *votes, int side, int height) {
    int64_t fits = 0;
    EACH_VOTE(v, votes)
        fits += v->format.label.shape.side == side ? v->fits[height] : 0;
    return fits;
}

static sudoku_shape best_squares(const sudoku_list *votes, const sudoku_list *others,
                                 sudoku_shape best) {
    for (int height = 2; height <= MOST_HEIGHT; height++) {
        const int64_t lead =
            count_fits(votes, best.side, height) - count_fits(votes, best.side, best.height);
        if (lead > 0 ||
            (lead == 0 && sudoku_is_shape(best.side, height) &&
             count_fits(others, best.side, height) > count_fits(others, best.side, best.height)))
            best = shape_with(best.side, height);
    }
    return best;
}

/* Values without a label get one set of symbols for each size. */
static bool is_outvoted(const sudoku_collection *collection, const sudoku_format *format) {
    for (int i = 0; i < collection->format_count; i++) {
        const sudoku_format *kept = &collection->formats[i];
        if (!kept->is_own && !format->is_own && kept->label.shape.side == format->label.shape.side)
            return true;
    }
    return false;
}

void sudoku_count_votes(const sudoku_list *votes, const sudoku_list *others,
                        const sudoku_label *forced, sudoku_collection *collection) {
    enum { MANY = 10 }; /* among which a lone value of another size is rather a damaged one */
    const vote *list = votes->items;
    int commonest = 0;
    collection->format_count = 0;
    for (uint32_t left = (1U << votes->count) - 1; left;) {
        int best = __builtin_ctz(left);
        EACH_BIT(i, left) {
            best = list[i].weight > list[best].weight ? i : best;
        }
        left &= ~(1U << best);
        commonest = collection->format_count == 0 ? best : commonest;
        sudoku_format format = list[best].format;
        const bool is_named = format.is_own || forced;
        const bool is_lone = list[best].weight == 1 && format.label.shape.side != 9 &&
                             list[commonest].weight >= MANY;
        const bool is_guess = list[best].weight == 0 && (collection->format_count > 0 || forced);
        if (is_outvoted(collection, &format) || (is_lone && !is_named) || is_guess)
            continue;
        if (!is_named)
            format.label.shape = best_squares(votes, others, format.label.shape);
        collection->formats[collection->format_count++] = format;
    }
    if (collection->format_count == 0)
        collection->formats[collection->format_count++] =
            (sudoku_format){.label = forced ? *forced : SUDOKU_PLAIN};
}

void sudoku_attach_collection(sudoku_collection *collections, int collection, int puzzle) {
    sudoku_collection *attached = &collections[collection];
    attached->puzzle = puzzle;
    for (int i = 0; i < collections[puzzle].format_count; i++) {
        const sudoku_format *format = &collections[puzzle].formats[i];
        /* A 0 beside puzzles that count from 1 is a lost digit. */
        for (sudoku_format *own = attached->formats;
             own < attached->formats + attached->format_count; own++) {
            if (!own->is_own && !format->is_own && own->label.symbols[0] == '0' &&
                own->label.shape.side == format->label.shape.side)
                *own = *format;
        }
        if (!format->is_own && !is_outvoted(attached, format) &&
            attached->format_count < SUDOKU_MOST_FORMATS)
            attached->formats[attached->format_count++] = *format;
    }
}
