/* The size, squares and symbols that fit most of a column's values. */
#include "core/audit/survey.h"

sudoku_format sudoku_format_of(sudoku_label label) {
    return (sudoku_format){label, .is_plain = is_classic(label.shape) && !label.symbols[0]};
}

int sudoku_count_bad_units(const sudoku_grid *grid, int height) {
    sudoku_grid redrawn;
    copy_grid(&redrawn, grid);
    redrawn.shape = shape_with(grid->shape.side, height);
    const unit_set bad = sudoku_find_bad_units(&redrawn);
    int count = 0;
    for (unit_kind kind = 0; kind < SUDOKU_UNIT_KINDS; kind++)
        count += __builtin_popcount(bad.of_kind[kind]);
    return count;
}

static bool is_same_format(const sudoku_format *one, const sudoku_format *other) {
    return one->is_own == other->is_own && one->label.shape.side == other->label.shape.side &&
           (!one->is_own || one->label.shape.height == other->label.shape.height) &&
           strcmp(one->label.symbols, other->label.symbols) == 0;
}

void sudoku_cast_vote(ballot *votes, const sudoku_format *format, const sudoku_grid *grid,
                      int64_t weight) {
    vote *v = votes->list;
    while (v < votes->list + votes->count && !is_same_format(&v->format, format))
        v++;
    if (v == votes->list + SUDOKU_MOST_FORMATS)
        return;
    if (v == votes->list + votes->count)
        votes->list[votes->count++] = (vote){.format = *format};
    v->weight += weight;
    for (int height = 2; height <= MOST_HEIGHT; height++) {
        if (sudoku_is_shape(grid->shape.side, height) && sudoku_count_bad_units(grid, height) == 0)
            v->fits[height] += weight;
    }
}

static int64_t count_fits(const ballot *votes, int side, int height) {
    int64_t fits = 0;
    for (const vote *v = votes->list; v < votes->list + votes->count; v++)
        fits += v->format.label.shape.side == side ? v->fits[height] : 0;
    return fits;
}

static sudoku_shape best_squares(const ballot *votes, const ballot *others, sudoku_shape best) {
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

void sudoku_count_votes(const ballot *votes, const ballot *others, const sudoku_label *forced,
                        sudoku_collection *collection) {
    collection->format_count = 0;
    for (uint32_t left = (1U << votes->count) - 1; left;) {
        int best = __builtin_ctz(left);
        EACH_BIT(i, left) {
            best = votes->list[i].weight > votes->list[best].weight ? i : best;
        }
        left &= ~(1U << best);
        sudoku_format format = votes->list[best].format;
        const bool is_named = format.is_own || forced;
        const bool is_lone = votes->list[best].weight == 1 && !is_classic(format.label.shape) &&
                             (collection->format_count > 0 || count_fits(votes, 9, 3) > 0);
        if (is_outvoted(collection, &format) || (is_lone && !is_named))
            continue;
        if (!is_named)
            format.label.shape = best_squares(votes, others, format.label.shape);
        collection->formats[collection->format_count++] = format;
    }
    if (collection->format_count == 0)
        collection->formats[collection->format_count++] =
            sudoku_format_of(forced ? *forced : (sudoku_label){.shape = SUDOKU_CLASSIC});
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
