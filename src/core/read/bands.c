/* Joins the short blocks of a file into grids: three blocks of three rows, or rows that only
 * comments part.
 *
 * Joining from the front would let a grid that lost a band borrow one from the next. So a whole run
 * of short blocks is judged at once: either all of it falls into grids, or none of it joins. */
#include "core/read/block.h"

typedef struct {
    position next;
    int64_t first_gap; /* in lines; a wider gap ends the run */
    bool after_blank_line, after_tall_block;
} block_run;

/* The rows of the run's next block, or 0 at its end. */
static int64_t next_block(block_run *run) {
    position from = run->next;
    int64_t gap = 0;
    run->after_blank_line = false;
    for (text_line line;; gap++) {
        const row_block block = sudoku_measure_block(from, 0);
        if (block.rows >= 9 || (block.rows > 0 && run->first_gap && gap > run->first_gap))
            return 0;
        from = block.after;
        if (block.rows > 0) {
            const bool is_tall = block.rows > 4; /* it is no band, and lends no rows to one */
            if (run->after_blank_line && (is_tall || run->after_tall_block))
                return 0;
            run->after_tall_block = is_tall;
            run->first_gap = run->first_gap ? run->first_gap : gap;
            run->next = from;
            return sudoku_most_rows(block);
        }
        sudoku_next_line(&from, &line);
        if (!(line.kind & (LINE_BLANK | LINE_COMMENT)))
            return 0;
        run->after_blank_line |= line.kind == LINE_BLANK;
    }
}

typedef enum { RUN_ENDED, ONE_GRID, LEFT_OVER } grouping;

/* Three blocks of two to four rows are one grid, though a damaged one unless each has three. */
static grouping next_group(block_run *run) {
    int64_t rows = 0;
    int blocks = 0;
    bool parted = false, all_bands = true, all_three = true;
    for (int64_t more; (more = next_block(run)) > 0;) {
        parted |= blocks++ > 0 && run->after_blank_line;
        rows += more;
        all_bands &= more >= 2 && more <= 4;
        all_three &= more == 3;
        if (parted && blocks >= 3)
            return blocks == 3 && all_bands && (all_three || rows != 9) ? ONE_GRID : LEFT_OVER;
        if (rows >= 9)
            return rows == 9 && !parted ? ONE_GRID : LEFT_OVER;
    }
    return blocks == 0 ? RUN_ENDED : LEFT_OVER;
}

bool sudoku_blocks_join(position start, const uint8_t **end) {
    block_run run = {.next = start};
    grouping last = ONE_GRID;
    while (last == ONE_GRID)
        last = next_group(&run);
    while (next_block(&run) > 0) {
    }
    *end = run.next.rest.at;
    return last == RUN_ENDED;
}

row_block sudoku_join_blocks(position start, const uint8_t *run_end) {
    block_run run = {.next = start, .first_gap = INT64_MAX};
    run.next.rest.end = run_end;
    next_group(&run);
    position group = start;
    group.rest.end = run.next.rest.at;
    row_block block = sudoku_measure_block(group, LINE_BLANK | LINE_COMMENT);
    block.after.rest.end = start.rest.end;
    return block;
}
