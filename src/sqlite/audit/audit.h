/* The audit of whole databases: the only code here that runs queries of its own.
 *
 *   catalog.c       finds the tables, and schema.c their columns
 *   rows.c          walks the rows of a table or of a file
 *   surveys.c       finds the collections in each
 *   passes.c        notes their puzzles, and then gives the findings one by one
 *   origins.c       ids, and where each puzzle that has a duplicate was first seen
 *   findings.c, collections.c, report.c    the three SQL functions */
#ifndef SUDOKU_SQL_AUDIT_H
#define SUDOKU_SQL_AUDIT_H

#include "sqlite/audit/scope.h"
#include "sqlite/glue.h"

/* Starts each query on users' rows, so that a trace shows whose it is. */
#define AUDIT_MARK "/* sudoku audit */ "

typedef struct {
    char *name;
    int key_place;      /* in the primary key, from 1; or 0 */
    bool makes_numbers; /* its affinity would turn a run of digits into one */
    bool is_generated, is_virtual;
    char *cause; /* why it cannot be computed, or NULL */
} table_column;

/* A table, a view or a file. */
typedef struct audited_table {
    const sudoku_input *input;
    char *name;           /* as findings give it */
    const char *own_name; /* the end of that, without the input's */
    char *from;           /* as a query names it */
    char *cause;          /* why it cannot be read, or NULL */
    int damage;           /* SQLite's code, if that is for its bytes */
    const char *rowid;    /* a name for it, or NULL */
    bool is_view, has_named_roles;
    int column_count, key_count;
    table_column *columns;
    int level_column, source_column;
    int collection_count;
    sudoku_collection *collections;
    int64_t rows;
    bool is_mostly_wrong;

    /* Tables that are named for levels gather theirs in the last of them. */
    struct audited_table *level_holder;
    sudoku_levels levels;

    sudoku_file file; /* the input's, in UTF-8 */
    sudoku_text *converted;
    bool has_solutions, has_read_failed;
} audited_table;

static inline bool is_file(const audited_table *table) {
    return !table->input->db;
}

/* Of a value that came in UTF-16. */
typedef struct {
    int order;
    sudoku_text utf8;
} conversion;

/* The row that a pass has come to. */
typedef struct {
    audited_table *table;
    sudoku_pass pass;
    sqlite3_stmt *query;
    sudoku_file_reader *reader;
    int64_t number, line;
    sudoku_row held;
    conversion *conversions; /* one for each cell */
    int64_t weight;          /* while noting: not 0 if all its cells are read, for a sample */
} table_row;

/* A row's id, as SQL has it and as text. */
typedef struct {
    int type;
    bool lacks_key;
    int64_t whole;
    double real;
    sudoku_text bytes; /* of a TEXT or a BLOB */
    sudoku_text shown;
} row_id;

typedef struct audit {
    watch *watch;
    sudoku_solver solver;
    int rc; /* with `error`: a failure that the watch does not have */
    char *error;
    sudoku_scope scope;
    sudoku_input own_input;
    sudoku_label forced;
    sqlite3_stmt **snapshots; /* each keeps a database as it is from pass to pass */
    int snapshot_count;
    audited_table *tables;
    int table_count;

    /* If set, duplicates come with their first grid; and it is called as each table ends, with its
     * rated levels or NULL. */
    void (*on_table)(struct audit *self, const audited_table *table, const sudoku_levels *levels);
    void *listener;

    /* The rest is how far the findings have come. */
    int stage, table_index, item;
    table_row row;
    sudoku_duplicates duplicates;
    sudoku_text origins, records;
    sudoku_finding finding;
    int collection; /* of the finding, or SUDOKU_NO_COLUMN */
    row_id id, other_id;
    sudoku_grid other_grid;
} audit;

/* ---- surveys.c ---- */

/* Lists and surveys what `name` stands for: NULL, a table's name, or a scope. SUDOKU_ROW if that
 * went well. Whatever it gives, the audit must be closed. */
sudoku_progress sudoku_sql_open_audit(audit *a, watch *w, sqlite3_value *name);
void sudoku_sql_close_audit(audit *a);

/* ---- passes.c ---- */

/* Sets `finding`. */
sudoku_progress sudoku_sql_next_finding(audit *a);

const char *sudoku_sql_column_name(const audited_table *table, int collection);

/* ---- catalog.c ---- */

/* NULL for every table. */
sudoku_progress sudoku_sql_list_tables(audit *a, const char *name);
void sudoku_sql_forget_tables(audit *a);

/* Makes room in a list for one more item, which it zeroes and returns; or NULL. */
void *sudoku_sql_append(void *list_pointer, int *count, size_t size);

/* Ends the audit with a message from sqlite3_mprintf. */
sudoku_progress sudoku_sql_fail_audit(audit *a, int rc, char *message);

/* After a query on the table gave `rc`. SUDOKU_DONE if that only makes it unreadable. */
sudoku_progress sudoku_sql_blame_table(audit *a, audited_table *table, int extended_rc);

/* ---- schema.c ---- */

sudoku_progress sudoku_sql_read_definition(audit *a, audited_table *table, const char *schema);

/* The index of the column with this name in any case, or SUDOKU_NO_COLUMN. */
int sudoku_sql_find_column(const audited_table *table, const char *name);

/* For an unreadable table: gives a cause to each column that cannot be computed. SUDOKU_ROW if
 * there was one, so that the table is worth another try. */
sudoku_progress sudoku_sql_drop_failing_columns(audit *a, audited_table *table);

/* ---- rows.c ---- */

/* These two give SUDOKU_DONE also if the table turns out to be unreadable. A survey gets every
 * column as a value; the other passes get a cell for each collection, of which noting reads only
 * the puzzles. */
sudoku_progress sudoku_sql_begin_rows(audit *a, audited_table *table, sudoku_pass pass);
sudoku_progress sudoku_sql_next_row(audit *a);
void sudoku_sql_end_rows(audit *a);

/* Column `index` of the row's query, as the value of one of its cells. False on failure. */
bool sudoku_sql_fetch_value(audit *a, int index, int cell);

/* While judging, the query has these after the collections. */
enum { LEVEL_IN_QUERY, SOURCE_IN_QUERY, ROWID_IN_QUERY, KEY_IN_QUERY };

/* One of the first two, as text. */
sudoku_string sudoku_sql_row_text(audit *a, int which);

/* Gets a file ready, and finds its formats. */
sudoku_progress sudoku_sql_survey_file(audit *a, audited_table *table);

/* ---- origins.c ---- */

/* Sets `id` and the finding's place to those of the row. False if memory ran out. */
bool sudoku_sql_locate_row(audit *a);

/* The first keeps the row's place in the memo. The second gives it back, as the finding's other. */
bool sudoku_sql_remember_row(audit *a, const sudoku_grid *grid, sudoku_memo *memo);
bool sudoku_sql_recall_row(audit *a, const sudoku_memo *memo);

void sudoku_sql_give_id(sqlite3_context *context, const row_id *id);

#endif
