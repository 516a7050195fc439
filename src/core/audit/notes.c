/* Notes the puzzles in batches, which are taken in in their order, whoever has done them.
 *
 * Two things spare the last pass from solving a puzzle. With a crew, any thread solves a batch
 * while the next is read, and leaves a forecast of two bytes for each puzzle. With or without one,
 * the verdicts are kept of the slow puzzles that were judged to weigh their table. */
#include "core/audit/audit.h"

enum {
    MOST_IN_A_BATCH = 512,
    MOST_LARGE_IN_A_BATCH = 4, /* or with rules; each may take long */
    BATCHES_PER_WORKER = 4,
    STATUS_BITS = 3, /* of a forecast or a verdict; the rest are of a print or a hash */
    STATUS_MASK = (1 << STATUS_BITS) - 1,
};

struct sudoku_batch {
    sudoku_task task;
    bool is_exact, solves, is_started;
    int count, large;
    size_t used;
    struct {
        uint8_t side, height, status;
        uint8_t rules; /* their number in the batch, from 1; or 0 */
        uint32_t print;
    } puzzles[MOST_IN_A_BATCH];
    uint8_t cells[MOST_IN_A_BATCH * SUDOKU_CELLS + MOST_LARGE_IN_A_BATCH * SUDOKU_MOST_CELLS];
    sudoku_rules rules[MOST_LARGE_IN_A_BATCH];
};

/* ---- Batches ---- */

/* A puzzle on which the search gives up is left to the last pass. */
static void work_on(sudoku_task *task, const sudoku_solver *solver) {
    sudoku_batch *batch = (sudoku_batch *)task;
    const uint8_t *cells = batch->cells;
    sudoku_grid grid;
    for (int i = 0; i < batch->count; i++, cells += cells_in(grid.shape)) {
        grid.shape = batch->puzzles[i].side == 9
                         ? SUDOKU_CLASSIC
                         : shape_with(batch->puzzles[i].side, batch->puzzles[i].height);
        if (batch->puzzles[i].rules)
            grid.shape = batch->rules[batch->puzzles[i].rules - 1].shape;
        memcpy(grid.cells, cells, (size_t)cells_in(grid.shape));
        batch->puzzles[i].print = sudoku_print_of(&grid, batch->is_exact);
        batch->puzzles[i].status =
            (uint8_t)(batch->solves ? sudoku_classify(solver, &grid, NULL) : SUDOKU_NO_VERDICT);
    }
}

static unsigned start_of(uint32_t print) {
    return print >> (16 + STATUS_BITS);
}

static void empty_batch(sudoku_batch *batch) {
    batch->is_started = false;
    batch->count = batch->large = 0;
    batch->used = 0;
}

static bool take_in(sudoku_notes *all, sudoku_batch *batch) {
    enum { AHEAD = 8 };
    if (!batch->is_started)
        return true;
    if (all->crew)
        all->crew->finish(all->crew->context, &batch->task, all->solver);
    const int count = batch->count;
    empty_batch(batch);
    for (int i = 0; i < count; i++) {
        const uint32_t print = batch->puzzles[i].print;
        const size_t suspects = all->duplicates.suspects;
        sudoku_expect_print(&all->duplicates,
                            batch->puzzles[i + AHEAD < count ? i + AHEAD : i].print);
        uint16_t *forecast = all->crew
                                 ? add_to_list(&all->forecasts, sizeof *forecast, all->solver->lend)
                                 : &(uint16_t){0};
        if (!forecast || !sudoku_note_print(&all->duplicates, print))
            return false;
        *forecast = (uint16_t)(start_of(print) << STATUS_BITS | batch->puzzles[i].status);
        if (all->duplicates.suspects > suspects)
            all->suspect_starts[start_of(print) / 8] |= (uint8_t)(1U << start_of(print) % 8);
    }
    return true;
}

/* Starts the open batch, and makes room for another. */
static bool turn_over(sudoku_notes *all) {
    sudoku_batch *batch = &all->batches[all->open];
    batch->is_started = batch->count > 0;
    if (batch->is_started && all->crew)
        all->crew->start(all->crew->context, &batch->task);
    else
        work_on(&batch->task, all->solver);
    all->open = (all->open + 1) % all->batch_count;
    return take_in(all, &all->batches[all->open]);
}

bool sudoku_open_notes(sudoku_notes *all, size_t expected) {
    sudoku_lender *lend = all->duplicates.lend = all->solver->lend;
    const int count = all->crew ? BATCHES_PER_WORKER * all->crew->size : 1;
    all->batches = sudoku_borrow(lend, (size_t)count * sizeof *all->batches);
    for (; all->batches && all->batch_count < count; all->batch_count++) {
        all->batches[all->batch_count].task = (sudoku_task){.run = work_on};
        empty_batch(&all->batches[all->batch_count]);
    }
    if (all->crew)
        all->forecasts =
            (sudoku_list){sudoku_borrow(lend, expected * sizeof(uint16_t)), 0, expected};
    return all->batches && (!all->crew || all->forecasts.items) &&
           sudoku_reserve_prints(&all->duplicates, expected);
}

bool sudoku_note_puzzle(sudoku_notes *all, const sudoku_grid *grid, bool is_judged) {
    if (all->batches[all->open].count > 0 &&
        all->batches[all->open].solves != (is_judged && all->crew) && !turn_over(all))
        return false;
    sudoku_batch *batch = &all->batches[all->open];
    const size_t size = (size_t)cells_in(grid->shape);
    batch->is_exact = all->duplicates.is_exact;
    batch->solves = is_judged && all->crew;
    if (grid->shape.rules)
        sudoku_copy_rules(&batch->rules[batch->large], grid->shape.rules);
    batch->puzzles[batch->count].rules = (uint8_t)(grid->shape.rules ? batch->large + 1 : 0);
    batch->puzzles[batch->count].side = (uint8_t)grid->shape.side;
    batch->puzzles[batch->count++].height = (uint8_t)grid->shape.height;
    memcpy(batch->cells + batch->used, grid->cells, size);
    batch->used += size;
    batch->large += size > SUDOKU_CELLS || grid->shape.rules;
    all->count++;
    return (batch->count < MOST_IN_A_BATCH && batch->large < MOST_LARGE_IN_A_BATCH) ||
           turn_over(all);
}

bool sudoku_finish_notes(sudoku_notes *all) {
    for (int i = 0; i < all->batch_count; i++) {
        if (!turn_over(all))
            return false;
    }
    return sudoku_begin_matching(&all->duplicates);
}

void sudoku_close_notes(sudoku_notes *all) {
    for (int i = 0; i < all->batch_count && all->crew; i++) {
        if (all->batches[i].is_started)
            all->crew->finish(all->crew->context, &all->batches[i].task, all->solver);
    }
    sudoku_give_back(all->solver->lend, all->batches);
    sudoku_give_back(all->solver->lend, all->forecasts.items);
    sudoku_close_duplicates(&all->duplicates);
}

/* ---- What the last pass recalls ---- */

static bool is_slow(const sudoku_grid *grid) {
    return grid->shape.rules || grid->shape.side > 9;
}

/* Verdicts go by a hash of the puzzle, since a table may change meanwhile. It is never 0. */
static uint64_t key_of_verdict(const sudoku_grid *grid) {
    const uint64_t seed = sudoku_identity_of(grid->shape.rules) + (uint64_t)grid->shape.height;
    return (hash_bytes(seed, grid->cells, (size_t)cells_in(grid->shape)) | 1U << STATUS_BITS) &
           ~(uint64_t)STATUS_MASK;
}

/* It may take the place of an earlier one. */
void sudoku_keep_verdict(sudoku_notes *all, const sudoku_cell *puzzle) {
    if (!is_slow(&puzzle->reading.grid))
        return;
    const uint64_t key = key_of_verdict(&puzzle->reading.grid);
    all->verdicts[(key >> 32) % SUDOKU_KEPT_VERDICTS] = key | puzzle->status;
}

void sudoku_recall_note(const sudoku_notes *all, size_t index, sudoku_cell *puzzle) {
    if (index < all->forecasts.count) {
        const unsigned forecast = ((const uint16_t *)all->forecasts.items)[index];
        const unsigned start = forecast >> STATUS_BITS;
        puzzle->foreseen = (sudoku_status)(forecast & STATUS_MASK);
        puzzle->may_repeat = all->suspect_starts[start / 8] >> start % 8 & 1;
    }
    if (!is_slow(&puzzle->reading.grid) || puzzle->foreseen != SUDOKU_NO_VERDICT)
        return;
    const uint64_t key = key_of_verdict(&puzzle->reading.grid);
    const uint64_t slot = all->verdicts[(key >> 32) % SUDOKU_KEPT_VERDICTS];
    if ((slot & ~(uint64_t)STATUS_MASK) == key)
        puzzle->foreseen = (sudoku_status)(slot & STATUS_MASK);
}
