/* Feeds a scanner the pieces of a file. */
#include "core/audit/stream.h"

static void feed(stream *s) {
    const int64_t left = s->file->size - s->start;
    const size_t size = left < (int64_t)s->capacity ? (size_t)left : s->capacity;
    s->end = s->start + (int64_t)size;
    if (s->file->read(s->file->context, s->start, s->piece, size))
        sudoku_scanner_feed(s->scanner, s->piece, size, s->end < s->file->size ? s->overlap : 0);
    else
        s->ending = SUDOKU_FAILED;
}

void sudoku_open_stream(stream *s, const sudoku_format *format, size_t capacity, size_t overlap) {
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

void sudoku_close_stream(stream *s) {
    if (s->scanner)
        sudoku_scanner_close(s->scanner);
    sudoku_give_back(s->solver->lend, s->scanner);
    sudoku_give_back(s->solver->lend, s->piece);
}

const sudoku_record *sudoku_peek_in_piece(stream *s) {
    if (!s->record && s->ending == SUDOKU_ROW) {
        s->ending = sudoku_scanner_next(s->scanner, &s->record);
        s->record = s->ending == SUDOKU_ROW ? s->record : NULL;
    }
    return s->record;
}

const sudoku_record *sudoku_peek_record(stream *s) {
    while (!sudoku_peek_in_piece(s) && s->ending == SUDOKU_DONE && s->end < s->file->size) {
        s->start += (int64_t)sudoku_scanner_taken(s->scanner);
        s->ending = SUDOKU_ROW;
        feed(s);
    }
    return s->record;
}
