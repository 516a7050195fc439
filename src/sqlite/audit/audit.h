/* The audit of whole databases: the only code here that runs queries of its own. It hands their
 * rows to the core's audit.
 *
 *   inputs.c        opens the audit, on one connection or on a scope of databases and files
 *   catalog.c       finds the tables, and schema.c their columns
 *   rows.c          a table as a source of records; ids.c, their keys
 *   findings.c, collections.c, report.c    the three SQL functions
 *
 * The other files are for programs that link the extension: see scope.h. */
#ifndef SUDOKU_SQL_AUDIT_H
#define SUDOKU_SQL_AUDIT_H

#include "sqlite/audit/scope.h"
#include "sqlite/glue.h"

/* Starts each query on users' rows, so that a trace shows whose it is. */
#define AUDIT_MARK "/* sudoku audit */ "

typedef struct {
    sudoku_audit core;
    watch *watch;
    int rc; /* with `error`: a failure that the watch does not have */
    char *error;
    sudoku_scope scope;
    sudoku_input own_input;
    sudoku_label label;
    sudoku_list snapshots; /* statements, which each keep a database as it is from pass to pass */
    sudoku_list files;     /* pointers to what inputs.c reads them through */
} audit;

typedef struct {
    char *name;
    int key_place;      /* in the primary key, from 1; or 0 */
    bool makes_numbers; /* its affinity would turn a run of digits into one */
    bool is_generated, is_virtual;
    char *cause;          /* why it cannot be computed, or NULL */
    sqlite3_stmt *update; /* on the copy; NULL until it is needed */
} table_column;

/* The table's columns that make one of the source's: more than one if each holds a cell. */
typedef struct {
    int first, count;
} column_run;

/* What goes with a field of the record. */
typedef struct {
    int in_query;
    int utf16_order;
    sudoku_text text; /* if the value had to be converted, or put together */
} fetched_value;

/* A table or a view. */
typedef struct {
    sudoku_source source;
    audit *audit;
    const sudoku_input *input;
    char *name;           /* as findings give it */
    const char *own_name; /* the end of that, without the input's */
    char *from;           /* as a query names it */
    char *cause;
    int damage;        /* SQLite's code, if the cause is in its bytes */
    const char *rowid; /* a name for it, or NULL */
    sudoku_list columns, runs;
    int key_count;
    sqlite3_stmt *deletion; /* on the copy; NULL until it is needed */

    /* The row that a pass has come to. */
    sudoku_pass pass;
    sqlite3_stmt *query;
    int64_t number;
    sudoku_record record;
    fetched_value *fetched;
    int rowid_in_query; /* the key comes after it */
    sudoku_text *key;
    bool may_have_cages; /* some name in its schema says so */
} audited_table;

static inline table_column *column_of(const audited_table *table, int index) {
    return (table_column *)table->columns.items + index;
}

static inline column_run run_of(const audited_table *table, int source_column) {
    return ((column_run *)table->runs.items)[source_column];
}

/* NULL for a file. */
static inline const audited_table *table_of(const sudoku_source *source) {
    return is_file(source) ? NULL : (const audited_table *)source;
}

/* ---- inputs.c ---- */

/* Lists and surveys what `name` stands for: NULL, a table's name, or a scope. Whatever it gives,
 * the audit must be closed. */
sudoku_outcome sudoku_sql_open_audit(audit *a, watch *w, sqlite3_value *name);
void sudoku_sql_close_audit(audit *a);

/* The core's next finding, of which the scope's listeners hear too. */
sudoku_outcome sudoku_sql_next_finding(audit *a);

/* It belongs to the latest input, and is closed with the audit; or at once, on failure. */
bool sudoku_sql_add_source(audit *a, sudoku_source *source);

/* Ends the audit with a message from sqlite3_mprintf. */
sudoku_outcome sudoku_sql_fail_audit(audit *a, int rc, char *message);

/* ---- catalog.c ---- */

/* NULL for every table. */
sudoku_outcome sudoku_sql_add_tables(audit *a, const sudoku_input *input, const char *name);

/* After a query on the table gave `rc`. SUDOKU_OK if that only makes it unreadable. */
sudoku_outcome sudoku_sql_blame_table(audited_table *table, int extended_rc);

/* ---- schema.c ---- */

sudoku_outcome sudoku_sql_read_definition(audited_table *table, const char *schema);

/* For an unreadable table: gives a cause to each column that cannot be computed. If there was one,
 * the table is worth another survey. */
sudoku_outcome sudoku_sql_drop_failing_columns(audited_table *table);

/* ---- rows.c, ids.c ---- */

extern const sudoku_source_kind sudoku_sql_tables;

bool sudoku_sql_identify(sudoku_source *source, sudoku_id *id);
void sudoku_sql_give_id(sqlite3_context *context, const sudoku_id *id);

#endif
