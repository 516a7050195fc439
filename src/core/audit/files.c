/* A file of puzzles, read in pieces as a table of puzzles and solutions.
 *
 * A scanner reads at one size. A file that mixes two gets a scanner for each, and the second's
 * grids take the place of the errors that the first makes of them. */
#include "core/audit/survey.h"

enum {
    PIECE = 8 << 20,
    OVERLAP = 1 << 20,        /* the longest record that is sure to be read whole */
    OPENING = 32 << 10,       /* is tried at every size */
    LONG_OPENING = 512 << 10, /* if that shows no grid at any */
    RECORDS_TRIED = 200,
    TITLE_LINES = 2, /* by which two scanners may disagree on where a record starts */
};

/* ---- Records at one size ---- */

typedef struct {
    const sudoku_file *file;
    const sudoku_solver *solver;
    sudoku_scanner *scanner;
    uint8_t *piece;
    size_t capacity, overlap;
    int64_t start, end;          /* of the piece */
    const sudoku_record *record; /* the next, or NULL if it is not yet read or there is none */
    sudoku_progress ending;      /* SUDOKU_ROW until there is none */
} stream;

static void feed(stream *s) {
    const int64_t left = s->file->size - s->start;
    const size_t size = left < (int64_t)s->capacity ? (size_t)left : s->capacity;
    s->end = s->start + (int64_t)size;
    if (s->file->read(s->file->context, s->start, s->piece, size))
        sudoku_scanner_feed(s->scanner, s->piece, size, s->end < s->file->size ? s->overlap : 0);
    else
        s->ending = SUDOKU_FAILED;
}

static void open_stream(stream *s, const sudoku_format *format, size_t capacity, size_t overlap) {
    sudoku_lender *lend = s->solver->lend;
    s->capacity = s->file->size < (int64_t)capacity ? (size_t)s->file->size : capacity;
    s->overlap = overlap;
    s->piece = sudoku_borrow(lend, s->capacity);
    s->scanner = s->piece ? sudoku_borrow(lend, sudoku_scanner_size()) : NULL;
    s->ending = s->scanner ? SUDOKU_ROW : SUDOKU_FAILED;
    if (!s->scanner)
        return;
    sudoku_scanner_open(s->scanner, lend, s->solver->stop);
    if (!format->is_plain && !format->is_own)
        sudoku_scanner_assume(s->scanner, &format->label);
    feed(s);
}

static void close_stream(stream *s) {
    if (s->scanner)
        sudoku_scanner_close(s->scanner);
    sudoku_give_back(s->solver->lend, s->scanner);
    sudoku_give_back(s->solver->lend, s->piece);
}

static const sudoku_record *peek_in_piece(stream *s) {
    if (!s->record && s->ending == SUDOKU_ROW) {
        s->ending = sudoku_scanner_next(s->scanner, &s->record);
        s->record = s->ending == SUDOKU_ROW ? s->record : NULL;
    }
    return s->record;
}

static const sudoku_record *peek_record(stream *s) {
    while (!peek_in_piece(s) && s->ending == SUDOKU_DONE && s->end < s->file->size) {
        s->start += (int64_t)sudoku_scanner_taken(s->scanner);
        s->ending = SUDOKU_ROW;
        feed(s);
    }
    return s->record;
}

static bool has_given_up(sudoku_progress progress) {
    return progress == SUDOKU_STOPPED || progress == SUDOKU_FAILED;
}

/* ---- Finding the size ---- */

typedef struct {
    ballot votes; /* with one format, or none */
    int errors;
    uint32_t digits;
    bool has_uneven_separators;
} outcome;

typedef struct {
    stream blank; /* with only its file and its solver */
    size_t opening;
    sudoku_progress ending;
} search;

static void try_format(search *s, sudoku_format format, outcome *out) {
    *out = (outcome){0};
    if (has_given_up(s->ending))
        return;
    stream opening = s->blank;
    open_stream(&opening, &format, s->opening, s->opening / 4);
    if (opening.ending == SUDOKU_ROW &&
        sudoku_find_label(opening.piece, opening.capacity, &format.label))
        format = (sudoku_format){format.label, .is_own = true};
    for (int i = 0; i < RECORDS_TRIED && peek_in_piece(&opening); i++, opening.record = NULL) {
        const sudoku_reading *reading = &opening.record->reading;
        out->errors += reading->fault.kind != SUDOKU_FAULT_NONE;
        out->has_uneven_separators |= reading->fault.kind == SUDOKU_FAULT_SEPARATORS;
        if (!reading->fault.kind && (format.is_plain || has_many_digits(&reading->grid))) {
            sudoku_cast_vote(&out->votes, &format, &reading->grid, 1);
            out->digits |= sudoku_digits_in(&reading->grid);
        }
    }
    s->ending = has_given_up(opening.ending) ? opening.ending : s->ending;
    close_stream(&opening);
}

static int64_t count_sound(const outcome *o) {
    int64_t most = 0;
    for (int height = 2; height <= MOST_HEIGHT; height++)
        most = o->votes.list[0].fits[height] > most ? o->votes.list[0].fits[height] : most;
    return most;
}

static int64_t score_of(const outcome *o) {
    return o->votes.list[0].weight + count_sound(o);
}

static void try_side(search *s, int side, outcome *best) {
    const int usual = sudoku_usual_height(side);
    outcome other;
    try_format(s, sudoku_format_of((sudoku_label){.shape = shape_with(side, usual)}), best);
    for (int height = 2; height <= MOST_HEIGHT && best->has_uneven_separators; height++) {
        if (height == usual || !sudoku_is_shape(side, height))
            continue;
        try_format(s, sudoku_format_of((sudoku_label){.shape = shape_with(side, height)}), &other);
        *best = score_of(&other) > score_of(best) ? other : *best;
    }
    for (sudoku_alphabet each = SUDOKU_FROM_ZERO; each <= SUDOKU_FROM_A && !(best->digits >> side);
         each++) {
        try_format(s, sudoku_format_of(sudoku_label_of(shape_with(side, usual), each)), &other);
        /* Where 0 fits as a digit and the last one never occurs, it is one. */
        const bool has_zero = each == SUDOKU_FROM_ZERO && (other.digits & 1U << 1);
        if (count_sound(&other) > 0 && score_of(&other) + has_zero > score_of(best))
            *best = other;
    }
}

static int64_t cells_read(const outcome *o) {
    return o->votes.list[0].weight * cells_in(o->votes.list[0].format.label.shape);
}

/* The two sizes that read the most of the opening. */
static void try_sides(search *s, outcome *first, outcome *second) {
    try_side(s, 9, first);
    *second = (outcome){0};
    if ((first->votes.count > 0 && first->errors == 0) || first->votes.list[0].format.is_own)
        return;
    for (int side = 2; side <= SUDOKU_MOST_SIDE; side++) {
        if (side == 9 || sudoku_usual_height(side) == 1 || s->blank.file->size < side * side)
            continue;
        outcome other;
        try_side(s, side, &other);
        if (count_sound(&other) == 0 && (other.errors > 0 || first->votes.count > 0))
            continue;
        if (cells_read(&other) > cells_read(first)) {
            *second = *first;
            *first = other;
        } else if (cells_read(&other) > cells_read(second)) {
            *second = other;
        }
    }
}

sudoku_progress sudoku_survey_file(const sudoku_file *file, const sudoku_label *forced,
                                   const sudoku_solver *solver, sudoku_collection *collection) {
    search s = {{.file = file, .solver = solver}, OPENING, SUDOKU_ROW};
    outcome first, second = {0};
    if (forced)
        try_format(&s, sudoku_format_of(*forced), &first);
    else
        try_sides(&s, &first, &second);
    if (!forced && first.votes.count == 0 && file->size > OPENING) {
        s.opening = LONG_OPENING;
        try_sides(&s, &first, &second);
    }
    const sudoku_format *lesser = &second.votes.list[0].format;
    const bool is_mixed = second.votes.list[0].weight > (is_classic(lesser->label.shape) ? 0 : 1) &&
                          (first.errors > 0 || lesser->is_plain);
    sudoku_collection other;
    sudoku_count_votes(&first.votes, &first.votes, forced, collection);
    if (is_mixed) {
        sudoku_count_votes(&second.votes, &second.votes, NULL, &other);
        collection->formats[collection->format_count++] = other.formats[0];
    }
    return s.ending;
}

/* ---- Rows ---- */

struct sudoku_file_reader {
    stream main, other;
    const sudoku_collection *collection;
    int64_t other_line; /* of the row before, if that came from the other size; else 0 */
};

sudoku_file_reader *sudoku_open_file(const sudoku_file *file, const sudoku_collection *collection,
                                     const sudoku_solver *solver) {
    sudoku_file_reader *r = sudoku_borrow(solver->lend, sizeof *r);
    if (!r)
        return NULL;
    const stream blank = {.file = file, .solver = solver, .ending = SUDOKU_DONE, .end = file->size};
    *r = (sudoku_file_reader){blank, blank, collection, 0};
    open_stream(&r->main, &collection->formats[0], PIECE, OVERLAP);
    if (collection->format_count > 1)
        open_stream(&r->other, &collection->formats[1], PIECE, OVERLAP);
    return r;
}

void sudoku_close_file(sudoku_file_reader *r) {
    if (!r)
        return;
    close_stream(&r->main);
    close_stream(&r->other);
    sudoku_give_back(r->main.solver->lend, r);
}

int64_t sudoku_file_position(const sudoku_file_reader *r) {
    return r->main.start;
}

static bool is_damaged(const sudoku_record *record) {
    return record && record->reading.fault.kind;
}

/* Whether the other size has a grid where the main one has an error on this line. */
static bool has_other_grid_at(stream *other, int64_t line) {
    int64_t reach = line + TITLE_LINES;
    const sudoku_record *found;
    while ((found = peek_record(other)) &&
           (found->line < line - TITLE_LINES || (is_damaged(found) && found->line <= line))) {
        reach = found->line == line ? line : reach;
        other->record = NULL;
    }
    return found && !is_damaged(found) && found->line <= reach;
}

/* The stream whose next record is the file's next. One error may have covered several grids of the
 * other size, and one such grid may have made several errors. */
static stream *choose_stream(sudoku_file_reader *r) {
    const sudoku_record *next = peek_record(&r->main);
    const int64_t most_lines =
        2 * r->collection->formats[r->collection->format_count - 1].label.shape.side;
    while (r->other_line > 0) {
        const sudoku_record *other = peek_record(&r->other);
        if (other && (!next || other->line + (is_damaged(other) ? TITLE_LINES : 0) < next->line))
            return &r->other;
        if (!is_damaged(next) || next->line <= r->other_line ||
            next->line >= r->other_line + most_lines || (other && next->line >= other->line))
            break;
        r->main.record = NULL;
        next = peek_record(&r->main);
    }
    if (!is_damaged(next) || !has_other_grid_at(&r->other, next->line))
        return &r->main;
    r->main.record = NULL;
    return &r->other;
}

static void fill_cell(sudoku_cell *cell, int format, const sudoku_grid *grid, sudoku_fault fault) {
    cell->value = (sudoku_value){.type = grid ? SUDOKU_HOLDS_TEXT : SUDOKU_HOLDS_NULL};
    cell->is_empty = !grid;
    cell->format = format;
    cell->assumed = NULL;
    cell->reading.fault = fault;
    if (grid)
        copy_grid(&cell->reading.grid, grid);
}

sudoku_progress sudoku_next_file_row(sudoku_file_reader *r, int64_t *line, sudoku_cell *puzzle,
                                     sudoku_cell *solution) {
    stream *from = choose_stream(r);
    if (has_given_up(r->other.ending))
        return r->other.ending;
    const sudoku_record *record = from->record;
    if (!record || has_given_up(r->main.ending))
        return r->main.ending;
    from->record = NULL;
    *line = record->line;
    r->other_line = from == &r->other ? record->line : 0;
    fill_cell(puzzle, from == &r->other, &record->reading.grid, record->reading.fault);
    fill_cell(solution, puzzle->format, record->has_solution ? &record->solution : NULL,
              (sudoku_fault){0});
    return SUDOKU_ROW;
}
