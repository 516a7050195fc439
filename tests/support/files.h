/* Writes whole files of random records, in every container, for the reader to take apart again. */
#ifndef TESTS_FILES_H
#define TESTS_FILES_H

#include "support/random.h"
#include "support/text.h"

typedef enum {
    JSON_LIST,    /* [{…}, {…}] */
    JSON_WRAPPED, /* {"title": …, "data": [{…}, {…}]} */
    JSON_KEYED,   /* {"1": {…}, "2": {…}} */
    JSON_NESTED,  /* [{"id": …, "puzzle": {"cells": …}, "solution": {"cells": …}}] */
    JSON_LINES,
    TABLE_WITH_HEADER,
    TABLE_ALONE,
    COLUMN_PER_CELL,
    XML_ATTRIBUTES,
    XML_ELEMENTS,
    FILE_SHAPES
} file_shape;

typedef enum { INTACT, EMPTY, IS_NULL, ABSENT, CUT_SHORT, UNREADABLE, HARMS } harm;

typedef struct {
    sudoku_grid puzzle, solution;
    harm to_puzzle, to_solution;
    int64_t first_line, last_line;
} written_record;

enum { MOST_RECORDS = 24 };

typedef struct {
    sudoku_text text;
    file_shape shape;
    int count;
    written_record records[MOST_RECORDS];
} written_file;

/* One of its first two records is intact. The caller closes the text. */
void write_file(written_file *file, generator *random, file_shape shape);

#endif
