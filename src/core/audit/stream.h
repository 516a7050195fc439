/* The records of a file at one size, read a piece at a time. */
#ifndef SUDOKU_AUDIT_STREAM_H
#define SUDOKU_AUDIT_STREAM_H

#include "core/audit/audit.h"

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

/* `file` and `solver` must be set, and the rest zero. A failure shows in `ending`. */
void sudoku_open_stream(stream *s, const sudoku_format *format, size_t capacity, size_t overlap);
void sudoku_close_stream(stream *s);

/* The next record, which stays so until `record` is set to NULL. The first stops at the piece's
 * end. */
const sudoku_record *sudoku_peek_in_piece(stream *s);
const sudoku_record *sudoku_peek_record(stream *s);

static inline bool has_given_up(sudoku_progress progress) {
    return progress == SUDOKU_STOPPED || progress == SUDOKU_FAILED;
}

#endif
