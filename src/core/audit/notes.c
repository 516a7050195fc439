/* Notes the puzzles in batches. With a crew, a batch is worked on by any thread while the next is
 * read, and its puzzles are solved as well. What that shows is kept in two bytes a puzzle, so the
 * last pass has little to do but read. Batches are taken in in their order, whoever has done
 * them. */
#include "core/audit/audit.h"

enum {
    MOST_IN_A_BATCH = 512,
    MOST_LARGE_IN_A_BATCH = 4, /* or with rules; each may take long */
    BATCHES_PER_WORKER = 4,
    STATUS_BITS = 3, /* of a hint; the rest are the start of the print */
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

static bool take_in(sudoku_notes *all, sudoku_batch *batch) {
    enum { AHEAD = 8 };
    if (!batch->is_started)
        return true;
    if (all->crew)
        all->crew->finish(all->crew->context, &batch->task, all->solver);
    const int count = batch->count;
    batch->is_started = false;
    batch->count = batch->large = 0;
    batch->used = 0;
    for (int i = 0; i < count; i++) {
        const uint32_t print = batch->puzzles[i].print;
        const size_t suspects = all->duplicates.suspects;
        sudoku_expect_print(&all->duplicates,
                            batch->puzzles[i + AHEAD < count ? i + AHEAD : i].print);
        uint16_t *hint =
            all->crew ? add_to_list(&all->hints, sizeof *hint, all->solver->lend) : &(uint16_t){0};
        if (!hint || !sudoku_note_print(&all->duplicates, print))
            return false;
        *hint = (uint16_t)(start_of(print) << STATUS_BITS | batch->puzzles[i].status);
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
    for (; all->batches && all->batch_count < count; all->batch_count++)
        memset(&all->batches[all->batch_count], 0, offsetof(sudoku_batch, puzzles));
    if (all->crew)
        all->hints = (sudoku_list){sudoku_borrow(lend, expected * sizeof(uint16_t)), 0, expected};
    return all->batches && (!all->crew || all->hints.items) &&
           sudoku_reserve_prints(&all->duplicates, expected);
}

bool sudoku_note_puzzle(sudoku_notes *all, const sudoku_grid *grid, bool is_judged) {
    if (all->batches[all->open].count > 0 &&
        all->batches[all->open].solves != (is_judged && all->crew) && !turn_over(all))
        return false;
    sudoku_batch *batch = &all->batches[all->open];
    const size_t size = (size_t)cells_in(grid->shape);
    batch->task.run = work_on;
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

void sudoku_recall_note(const sudoku_notes *all, size_t index, sudoku_cell *puzzle) {
    if (index >= all->hints.count)
        return;
    const unsigned hint = ((const uint16_t *)all->hints.items)[index], start = hint >> STATUS_BITS;
    puzzle->foreseen = (sudoku_status)(hint & ((1U << STATUS_BITS) - 1));
    puzzle->may_repeat = all->suspect_starts[start / 8] >> start % 8 & 1;
}

void sudoku_close_notes(sudoku_notes *all) {
    for (int i = 0; i < all->batch_count && all->crew; i++) {
        if (all->batches[i].is_started)
            all->crew->finish(all->crew->context, &all->batches[i].task, all->solver);
    }
    sudoku_give_back(all->solver->lend, all->batches);
    sudoku_give_back(all->solver->lend, all->hints.items);
    sudoku_close_duplicates(&all->duplicates);
}
