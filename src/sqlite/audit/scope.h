/* How a program that links the extension audits more than one connection's tables, as the command
 * does. It binds a scope in place of the name, with sqlite3_bind_pointer:
 *
 *     SELECT * FROM sudoku_audit(?)    and likewise sudoku_collections and sudoku_report
 *
 * SQL cannot make such a value. The scope must outlive the statement's run. */
#ifndef SUDOKU_SCOPE_H
#define SUDOKU_SCOPE_H

#include "core/audit/audit.h"

#include <sqlite3.h>

#define SUDOKU_SCOPE_TYPE "sudoku_scope"

/* A file's findings have its name for their table and a line for their id, in the columns `grid`
 * and `solution`. Among several inputs, a database's tables are called NAME:TABLE. */
typedef struct {
    const char *name;
    sqlite3 *db; /* or NULL, for a file */
    sudoku_file file;
} sudoku_input;

typedef enum { SUDOKU_SURVEYING, SUDOKU_NOTING, SUDOKU_JUDGING } sudoku_pass;

typedef struct {
    const sudoku_input *inputs;
    int input_count;
    const char *table; /* NULL, or the one to audit in each database that has it */
    const char *label; /* NULL, or that of every value without one: sudoku_sized('', ...) */

    /* If not NULL, it is called every few thousand rows. `share` is how much of this table's pass
     * is done, from 0 to 1, or is negative if that is not known. */
    void (*on_progress)(void *context, sudoku_pass pass, const char *table, int64_t rows,
                        double share);
    /* If not NULL, it is told what a person should know about a table, beside its findings. */
    void (*on_note)(void *context, const char *table, const char *note);
    void *context;
} sudoku_scope;

#endif
