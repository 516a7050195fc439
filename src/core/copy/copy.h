/* Copies: a file with its fixes applied, or some of its records left out, and every other byte as
 * it was. The caller passes the findings that it wants dealt with, and then has the copy written.
 *
 *   edits.c   what a finding changes
 *   gaps.c    what goes with a record: its quotes, name, tags, comma and lines
 *   write.c   the copy, in the encoding of the original */
#ifndef SUDOKU_COPY_H
#define SUDOKU_COPY_H

#include "core/audit/audit.h"

typedef struct {
    sudoku_range place;
    size_t start, size;   /* of what takes its place, in the text */
    sudoku_syntax syntax; /* of a record that is dropped */
} sudoku_edit;

/* Zero it, and open its text, to begin. One copy either mends or drops. */
typedef struct {
    const sudoku_source *source; /* which must stay open until the copy is written */
    sudoku_list list;
    sudoku_text text;
    int64_t mended, dropped; /* cells, and records */
    int64_t last_dropped;    /* where the latest of those starts */
    const char *refusal;     /* why no safe copy can be made, or NULL */
} sudoku_edits;

/* Each gives SUDOKU_OK with an edit, and SUDOKU_NONE if the finding has none. */
sudoku_outcome sudoku_mend(sudoku_edits *edits, const sudoku_solver *solver,
                           const sudoku_finding *finding);
sudoku_outcome sudoku_drop(sudoku_edits *edits, const sudoku_finding *finding);

typedef bool sudoku_sink(void *context, const void *bytes, size_t size);

/* `original` is the file before any conversion to UTF-8. False on failure, or with a refusal. */
bool sudoku_write_copy(sudoku_edits *edits, const sudoku_file *original, sudoku_sink *put,
                       void *context);
void sudoku_close_edits(sudoku_edits *edits);

/* ---- Within this folder ---- */

enum { SUDOKU_PEEKED = 32 << 10 };

/* A file, byte by byte. */
typedef struct {
    const sudoku_file *file;
    int64_t start, end; /* of what it holds */
    bool failed;
    uint8_t bytes[SUDOKU_PEEKED];
} sudoku_peek;

/* -1 before its start and after its end. */
int sudoku_byte_at(sudoku_peek *peek, int64_t offset);

/* Makes the places of the sorted drops all that goes with them. */
void sudoku_widen_drops(sudoku_edits *edits, sudoku_peek *text);

#endif
