/* --json: every finding, as one array with an object to a line. A run that fails midway leaves the
 * array open, so that it cannot pass for the whole. */
#include "cli/cli.h"

/* A line waits to learn whether it ends in a comma: progress would erase half of one. */
static void add(void *self, audit_job *job, sqlite3_stmt *row) {
    (void)job;
    sudoku_text *line = self;
    sudoku_put(line, line->length == 1 ? "\n" : ",\n");
    print_bytes(line->bytes, line->length);
    line->length = 0;
    if (!sudoku_sql_put_json_row(line, row))
        fail("out of memory");
}

static bool wants_all(void *self, const sudoku_finding *finding, int column) {
    (void)self, (void)finding, (void)column;
    return true;
}

void print_json(audit_job *job) {
    sudoku_text line;
    open_text(&line, lend_memory);
    put_byte(&line, '[');
    run_audit(job, &(listener){.self = &line, .wants = wants_all, .add = add, .is_final = true});
    sudoku_put(&line, line.length == 1 ? "]\n" : "\n]\n");
    print_bytes(line.bytes, line.length);
    close_text(&line);
}
