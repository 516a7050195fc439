/* Joins blocks that only blank lines and comments part. They join
 *
 *   - if together they have just the rows of one grid;
 *   - if each is a single row, and they make whole grids;
 *   - if they are bands, or only comments part them, and all of them fall into grids.
 *
 * Joining from the front would let a grid that lost a band borrow one from the next. So a whole run
 * is judged at once. */
#include "core/read/value/block.h"

enum { GAPS = LINE_BLANK | LINE_COMMENT };
#define ANY_NUMBER INT64_MAX

enum { BAND_SLACK = 1 }; /* a slip of the hand drops or doubles one row */

/* The next block of a run, or one without rows at its end. */
typedef struct {
    row_block block;
    int64_t gap; /* the lines before it */
    bool after_blank_line;
} run_step;

static run_step next_block(grammar *g, position from) {
    run_step step = {.gap = 0};
    for (text_line line;; step.gap++) {
        step.block = sudoku_measure_block(g, from, 0, ANY_NUMBER);
        if (step.block.rows > 0)
            return step;
        from = step.block.after;
        sudoku_next_line(g, &from, &line);
        if (!(line.kind & GAPS))
            return step;
        step.after_blank_line |= line.kind == LINE_BLANK;
    }
}

static row_block join(grammar *g, position start, const uint8_t *end) {
    position part = start;
    part.rest.end = end;
    row_block block = sudoku_measure_block(g, part, GAPS, ANY_NUMBER);
    block.after.rest.end = start.rest.end;
    return block;
}

/* ---- Bands ---- */

typedef struct {
    position next;
    int64_t first_gap; /* a wider gap ends the run */
    bool after_blank_line, after_tall_block;
} band_run;

static bool is_about_a_band(const grammar *g, int64_t rows) {
    return rows >= g->height - BAND_SLACK && rows <= g->height + BAND_SLACK;
}

/* The rows of the run's next block, or 0 at its end. */
static int64_t next_band(grammar *g, band_run *run) {
    const run_step step = next_block(g, run->next);
    const int64_t rows = step.block.rows;
    const bool is_tall = rows > g->height + BAND_SLACK; /* it lends no rows to a band */
    if (rows == 0 || rows >= g->side || (run->first_gap && step.gap > run->first_gap) ||
        (step.after_blank_line && (is_tall || run->after_tall_block)))
        return 0;
    *run = (band_run){step.block.after, run->first_gap ? run->first_gap : step.gap,
                      step.after_blank_line, is_tall};
    return sudoku_most_rows(g, step.block);
}

typedef enum { RUN_ENDED, ONE_GRID, LEFT_OVER } grouping;

/* A grid's number of blocks, each about a band, are one grid, though perhaps a damaged one. */
static grouping next_group(grammar *g, band_run *run) {
    const int bands = g->width;
    int64_t rows = 0;
    int blocks = 0;
    bool parted = false, all_bands = true, all_exact = true;
    for (int64_t more; (more = next_band(g, run)) > 0;) {
        parted |= blocks++ > 0 && run->after_blank_line;
        rows += more;
        all_bands &= is_about_a_band(g, more);
        all_exact &= more == g->height;
        if (parted && blocks >= bands)
            return blocks == bands && all_bands && (all_exact || rows != g->side) ? ONE_GRID
                                                                                  : LEFT_OVER;
        if (rows >= g->side)
            return rows == g->side && !parted ? ONE_GRID : LEFT_OVER;
    }
    return blocks == 0 ? RUN_ENDED : LEFT_OVER;
}

static bool reaches_cut(grammar *g, const run_memory *runs, position at) {
    return runs->is_cut_off &&
           is_empty(next_block(g, next_block(g, at).block.after).block.after.rest);
}

static void judge_bands(grammar *g, run_memory *runs, position start) {
    band_run run = {.next = start};
    grouping last = ONE_GRID;
    while (last == ONE_GRID)
        last = next_group(g, &run);
    runs->bands_join = last == RUN_ENDED || reaches_cut(g, runs, run.next);
    while (next_band(g, &run) > 0) {
    }
    runs->bands_end = run.next.rest.at;
}

static row_block join_bands(grammar *g, position start, const uint8_t *end) {
    band_run run = {.next = start, .first_gap = ANY_NUMBER};
    run.next.rest.end = end;
    next_group(g, &run);
    return join(g, start, run.next.rest.at);
}

/* ---- Whole runs ---- */

/* Joins all the short blocks from here on, if they are one grid or all single rows. */
static bool join_short_blocks(grammar *g, run_memory *runs, position start, row_block *joined) {
    position end = start;
    bool all_single = true;
    for (row_block each; (each = next_block(g, end).block).rows > 0 && each.rows < g->side;) {
        all_single &= each.rows == 1;
        end = each.after;
    }
    runs->short_blocks_end = end.rest.at;
    *joined = join(g, start, end.rest.at);
    if (all_single && joined->rows > g->side && reaches_cut(g, runs, end)) {
        runs->short_blocks_end = start.rest.at; /* so take the whole grids, and ask again */
        for (int64_t row = 0; row < joined->rows - joined->rows % g->side; row++)
            end = next_block(g, row == 0 ? start : end).block.after;
        *joined = join(g, start, end.rest.at);
    }
    return joined->rows == g->side ||
           (all_single && joined->rows > 0 && joined->rows % g->side == 0);
}

/* Under a title, empty rows that are too many are spacers, unless they could be at either end. */
static row_block without_spacers(const grammar *g, row_block block, bool has_title) {
    const int64_t excess = block.rows - g->side;
    if (has_title && excess > 0 && excess <= block.empty_rows_on_top && excess < g->side &&
        !block.ends_with_empty_row) {
        block.skipped += excess;
        block.rows = g->side;
        block.is_misaligned = false;
    }
    return block;
}

static bool is_one_grid(const grammar *g, const row_block *run) {
    return run->rows == g->side && run->dotted_rules < g->side; /* or those are an empty grid */
}

row_block sudoku_choose_block(grammar *g, run_memory *runs, position start, bool has_title) {
    row_block joined;
    if (!runs->start) {
        runs->start = start.rest.at;
        joined = sudoku_measure_block(g, start, GAPS, g->side + 1);
        if (is_one_grid(g, &joined))
            return joined;
    }
    const row_block block = sudoku_measure_block(g, start, 0, ANY_NUMBER);
    if (block.rows == 0 || block.rows >= g->side)
        return without_spacers(g, block, has_title);
    if (start.rest.at >= runs->short_blocks_end && join_short_blocks(g, runs, start, &joined))
        return joined;
    if (start.rest.at >= runs->bands_end)
        judge_bands(g, runs, start);
    return runs->bands_join ? join_bands(g, start, runs->bands_end) : block;
}

/* Whether only the lenient reading sees that these lines are rows. */
static bool is_hidden_by_decoration(grammar *g, const row_block *found) {
    const row_block plain = sudoku_measure_block(g, found->next, LINE_TITLE, ANY_NUMBER);
    const int64_t gained = found->rows - (plain.rows - plain.damaged_rows);
    return found->separators && gained >= most_of(g->side) && gained > found->damaged_rows;
}

bool sudoku_find_lenient_block(grammar *g, run_memory *runs, position start, row_block *block) {
    if (start.rest.at < runs->lenient_end)
        return false;
    g->lenient = true;
    const bool starts_run =
        (!runs->start || runs->start == start.rest.at) && start.rest.at >= runs->lenient_run_end;
    row_block found = sudoku_measure_block(g, start, starts_run ? GAPS : 0, g->side + 1);
    runs->lenient_run_end = starts_run ? found.after.rest.at : runs->lenient_run_end;
    if (!is_one_grid(g, &found))
        found = sudoku_measure_block(g, start, 0, ANY_NUMBER);
    g->lenient = false;
    runs->lenient_end = found.after.rest.at;
    const bool is_whole =
        found.rows > 0 && found.rows % g->side == 0 && !found.damaged_rows && !found.is_misaligned;
    if (!is_whole && !is_hidden_by_decoration(g, &found))
        return false;
    *block = found;
    return true;
}
