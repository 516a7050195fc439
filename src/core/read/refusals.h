/* What people bring in place of a grid or a file of them. */
#ifndef SUDOKU_READ_REFUSALS_H
#define SUDOKU_READ_REFUSALS_H

#include "core/base/base.h"

/* A kind of file that is never read as text. */
typedef struct {
    char signature[17];
    uint8_t size;
    bool is_picture;
    const char *word;                    /* NULL, or one that must be in its opening too */
    const char *name, *advice, *command; /* the last may be NULL */
} sudoku_binary_kind;

extern const sudoku_binary_kind sudoku_binary_kinds[];
const sudoku_binary_kind *sudoku_binary_kind_of(sudoku_string opening); /* or NULL */

/* For text that is no grid: makes the fault name an archive, a database or a file's name. */
void sudoku_blame_kind_of_file(sudoku_string opening, sudoku_fault *fault);

#endif
