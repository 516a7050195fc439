/* How a program that links the extension audits more than one connection's tables, as the command
 * and the page do. It binds a scope in place of the name, with sqlite3_bind_pointer:
 *
 *     SELECT * FROM sudoku_audit(?)    and likewise sudoku_collections and sudoku_report
 *
 * SQL cannot make such a value. The scope must outlive the statement's run. */
#ifndef SUDOKU_SCOPE_H
#define SUDOKU_SCOPE_H

#include "core/write/report.h"

#include <sqlite3.h>

#define SUDOKU_SCOPE_TYPE "sudoku_scope"

/* ---- starts.c ---- */

/* A file's first bytes, and then zeros. */
typedef struct {
    char bytes[512];
} sudoku_file_start;

/* web/worker/session.js has these by number. */
typedef enum {
    SUDOKU_ANOTHER_FILE,
    SUDOKU_A_REPORT,
    SUDOKU_A_DATABASE,
    SUDOKU_A_PART,       /* of a database: its -wal or -shm */
    SUDOKU_A_HOT_JOURNAL /* a part too: a -journal that has a write to undo */
} sudoku_file_kind;

sudoku_file_kind sudoku_kind_of_start(const sudoku_file_start *start);

/* The note for a database that came without its -wal, by its first 20 bytes; or NULL. */
static inline const char *note_on_lone_database(const char *header) {
    enum { READ_VERSION = 19, WITH_WAL = 2 };
    return header[READ_VERSION] == WITH_WAL
               ? "It came without its -wal file, so its latest rows may not have been seen."
               : NULL;
}

/* ---- The scope ---- */

/* A file's findings have its name for their table, and a line for their id. Among several inputs, a
 * database's tables are called NAME:TABLE. */
typedef struct {
    const char *name;
    sqlite3 *db; /* or NULL, for a file */
    sudoku_file file;
    const char *note; /* NULL, or a sentence on what could not be seen of it */
    bool may_be_empty, is_reference, is_folder; /* see sudoku_input_facts */
} sudoku_input;

typedef struct {
    const sudoku_input *inputs;
    int input_count;
    const char *table; /* NULL, or the one to audit in each database that has it */
    const char *label; /* NULL, or that of every value without one: sudoku_sized('', ...) */
    const char *rules; /* NULL, or likewise their rules as in a label; empty for none at all */
    const char *puzzle, *solution, *answer; /* NULL, or the names of the columns with these roles */
    sudoku_audience audience;

    /* Each may be NULL. The report gets all that the audit gives; see sudoku_settings for the
     * progress; and the last two are called before the first finding, when the audit may be given a
     * crew, and after the last finding. */
    sudoku_report *report;
    void (*on_progress)(void *context, sudoku_pass pass, const char *table, int64_t rows,
                        double share);
    void (*on_start)(void *context, sudoku_audit *audit);
    void (*on_end)(void *context, sudoku_audit *audit);
    void *context;
} sudoku_scope;

/* ---- connections.c ----
 *
 * These give SQLite's code. On failure a cause is a message for sqlite3_free, or NULL if there was
 * no memory for one; and the connection is good only for closing. */

/* Readies a new connection to a stranger's database: adds the functions, reads the schema, and then
 * distrusts it. The transaction stays open, so that every pass sees the same rows. */
int sudoku_sql_begin_reading(sqlite3 *db, char **cause);

/* A nameless copy, likewise ready, whose changes set off nothing else. They await a COMMIT. */
int sudoku_sql_open_copy(sqlite3 *of, sqlite3 **copy, char **cause);

int sudoku_sql_copy_pages(sqlite3 *from, sqlite3 *to);

/* ---- json.c: the text fails if memory runs out ---- */

void sudoku_sql_put_json_value(sudoku_text *text, sqlite3_value *value);

/* The query's current row, as an object on one line. False if the text has failed. */
bool sudoku_sql_put_json_row(sudoku_text *text, sqlite3_stmt *row);

/* ---- changes.c ---- */

/* Of fixes. A row needs one for each column that depends on another. */
enum { SUDOKU_MOST_ROUNDS_OF_FIXES = 8 };

/* Changes a copy of the finding's database as its row calls for: stores `fix` in the cell, or if
 * that is NULL deletes the row. Gives NULL, or why that cannot be done, for sqlite3_free.
 * An input has one copy for the whole audit, which keeps statements on it until it ends. */
char *sudoku_sql_change_row(const sudoku_finding *finding, sqlite3 *copy, sqlite3_value *fix);

#endif
