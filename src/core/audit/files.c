/* A file of puzzles, read in pieces as a table of puzzles and solutions.
 *
 * A scanner reads at one size. A file that mixes two gets a scanner for each, and the second's
 * grids take the place of the errors that the first makes of them. */
#include "core/audit/stream.h"

enum {
    PIECE = 8 << 20,
    OVERLAP = 1 << 20, /* the longest record that is sure to be read whole */
    TITLE_LINES = 2,   /* by which two scanners may disagree on where a record starts */
};

struct sudoku_file_reader {
    stream main, other;
    const sudoku_collection *collection;
    int64_t other_line;  /* of the row before, if that came from the other size; else 0 */
    sudoku_record error; /* of the main size, while the record after it is looked at */
};

sudoku_file_reader *sudoku_open_file(const sudoku_file *file, const sudoku_collection *collection,
                                     const sudoku_solver *solver) {
    sudoku_file_reader *r = sudoku_borrow(solver->lend, sizeof *r);
    if (!r)
        return NULL;
    const stream blank = {.file = file, .solver = solver, .ending = SUDOKU_DONE, .end = file->size};
    *r = (sudoku_file_reader){blank, blank, .collection = collection};
    sudoku_open_stream(&r->main, &collection->formats[0], PIECE, OVERLAP);
    if (collection->format_count > 1)
        sudoku_open_stream(&r->other, &collection->formats[1], PIECE, OVERLAP);
    return r;
}

void sudoku_close_file(sudoku_file_reader *r) {
    if (!r)
        return;
    sudoku_close_stream(&r->main);
    sudoku_close_stream(&r->other);
    sudoku_give_back(r->main.solver->lend, r);
}

int64_t sudoku_file_position(const sudoku_file_reader *r) {
    return r->main.start;
}

static bool is_damaged(const sudoku_record *record) {
    return record && record->reading.fault.kind;
}

/* Whether the other size has a grid where the main one has an error: after the start of that
 * record, and before the next. */
static bool has_other_grid_at(stream *other, int64_t line, const sudoku_record *next) {
    int64_t reach = next ? next->line : INT64_MAX;
    const sudoku_record *found;
    while ((found = sudoku_peek_record(other)) &&
           (found->line < line - TITLE_LINES || (is_damaged(found) && found->line <= line))) {
        reach = found->line == line ? line : reach; /* it is damaged at either size */
        other->record = NULL;
    }
    return found && !is_damaged(found) && (found->line < reach || found->line == line);
}

static const sudoku_record *take_record(sudoku_file_reader *r, stream *from) {
    const sudoku_record *record = from->record;
    from->record = NULL;
    r->other_line = from == &r->other ? record->line : 0;
    return record;
}

/* One error may have covered several grids of the other size, and one of those may have made an
 * error of each of its rows. */
static const sudoku_record *next_record(sudoku_file_reader *r) {
    const sudoku_record *next = sudoku_peek_record(&r->main);
    const sudoku_collection *all = r->collection;
    const int64_t most_lines = 2 * (int64_t)all->formats[all->format_count - 1].label.shape.side;
    while (r->other_line > 0) {
        const sudoku_record *other = sudoku_peek_record(&r->other);
        if (other && (!next || other->line < next->line) &&
            (!is_damaged(other) || other->line == r->other_line + 1))
            return take_record(r, &r->other);
        if (!is_damaged(next) || next->line <= r->other_line ||
            next->line >= r->other_line + most_lines || (other && next->line >= other->line))
            break;
        r->main.record = NULL;
        next = sudoku_peek_record(&r->main);
    }
    if (!is_damaged(next) || all->format_count == 1)
        return take_record(r, &r->main);
    r->error = *take_record(r, &r->main);
    return has_other_grid_at(&r->other, r->error.line, sudoku_peek_record(&r->main))
               ? take_record(r, &r->other)
               : &r->error;
}

static void fill_cell(sudoku_cell *cell, int format, const sudoku_grid *grid, sudoku_fault fault) {
    cell->value = (sudoku_value){grid ? SUDOKU_HOLDS_TEXT : SUDOKU_HOLDS_NULL, .text = {"", 0}};
    cell->is_empty = !grid;
    cell->format = format;
    cell->assumed = NULL;
    cell->reading.fault = fault;
    if (grid)
        copy_grid(&cell->reading.grid, grid);
}

sudoku_progress sudoku_next_file_row(sudoku_file_reader *r, int64_t *line, sudoku_cell *puzzle,
                                     sudoku_cell *solution) {
    const sudoku_record *record = next_record(r);
    if (has_given_up(r->other.ending))
        return r->other.ending;
    if (!record || has_given_up(r->main.ending))
        return r->main.ending;
    *line = record->line;
    fill_cell(puzzle, r->other_line > 0, &record->reading.grid, record->reading.fault);
    fill_cell(solution, puzzle->format, record->has_solution ? &record->solution : NULL,
              (sudoku_fault){0});
    return SUDOKU_ROW;
}
