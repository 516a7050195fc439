/* sudoku-audit: the audit's SQL, run on databases and files from a terminal or a script.
 *
 * What cannot be done ends the process, through fail(). That is safe at any time, as is Ctrl-C,
 * since inputs are only read, and temporary files have no names. The one exception is in page.c. */
#ifndef SUDOKU_CLI_H
#define SUDOKU_CLI_H

#include "cli/system.h"
#include "core/write/write.h"
#include "sqlite/audit/scope.h"

#define PROGRAM "sudoku-audit"

enum { STATUS_CLEAN, STATUS_FOUND, STATUS_FAILED };

/* ---- options.c ---- */

typedef struct {
    char **names; /* of the inputs */
    int name_count;
    const char *html, *table, *size, *symbols, *puzzle, *solution;
    bool json, strict, help, version;
} options;

/* It moves the names to the front of `argv`. */
options read_options(int argc, char **argv);
void print_help(void);

/* ---- output.c: patterns are those of sqlite3_mprintf ---- */

void *must_have(void *memory);
void *lend_memory(void *old, size_t size);
char *format(const char *pattern, ...); /* for sqlite3_free */

/* These write one line, in which nothing can steer a terminal. */
void print_line(const char *pattern, ...);
_Noreturn void fail(const char *pattern, ...);

static inline const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

void print_bytes(const char *bytes, size_t size);
void finish_output(void);

/* ---- progress.c: it shows only on a terminal, and only once the work has lasted ---- */

void start_progress(void);
void show_copying(const char *name, int64_t bytes);
void show_pass(void *unused, sudoku_pass pass, const char *table, int64_t rows, double share);
int show_time(void *unused); /* a progress handler for SQLite */
void erase_progress(void);
void erase_progress_for_output(void);

/* ---- inputs.c ---- */

typedef struct source {
    const char *name;
    file_facts facts;
    char *path;   /* resolved; NULL if it cannot be opened again, */
    FILE *stream; /* and then this stays open */
    bool is_copy;
    struct source *log; /* NULL, or the -wal of a database that is read without locks */
} source;

/* The lists run in step. */
typedef struct {
    sudoku_input *inputs;
    source *sources;
    int count;
} input_list;

void open_inputs(input_list *list, char *const *names, int count);
void close_inputs(input_list *list);

/* ---- parts.c ---- */

/* A file's first bytes, and then zeros. */
typedef struct {
    char bytes[512];
} file_start;

/* To close a database or its -shm drops the process's locks on it, and these two may close one. */
bool read_start(const char *path, file_start *start);
char *database_of(const char *path); /* for sqlite3_free; NULL if the file is part of none */

bool starts_database(const file_start *start);
bool starts_part(const file_start *start);

/* ---- databases.c, frozen.c ---- */

sqlite3 *open_workspace(void);

/* False if that would take writing a -wal or a -shm. */
bool open_with_locks(sudoku_input *input, const char *path);

/* These read the database, and its -wal, only through sudoku_files. That of no -wal is empty. */
void open_without_locks(sudoku_input *input, sudoku_file log);
int open_frozen(sudoku_file database, sudoku_file log, sqlite3 **db);

/* ---- queries.c ---- */

typedef struct {
    sqlite3 *db;
    sudoku_scope scope;
} audit;

/* The scope is its parameter. */
sqlite3_stmt *start_query(audit *job, const char *sql);
bool next_row(sqlite3_stmt *query);
const char *text_at(sqlite3_stmt *query, int column); /* NULL for NULL */

/* The label that the options ask for, for sqlite3_free; or NULL. */
char *make_label(sqlite3 *db, const char *size, const char *symbols);

typedef struct {
    int64_t errors, warnings;
    char *damage; /* NULL, or which table's bytes could not be read, and why */
} tally;

static inline bool has_failed(const tally *total, bool strict) {
    return total->errors > 0 || (strict && total->warnings > 0);
}

/* The columns that every query of the findings starts with. */
enum { TABLE_NAME, COLUMN_NAME, ID, SEVERITY, FINDING, MESSAGE };
void count_finding(tally *total, sqlite3_stmt *finding);
void note_damage(tally *total, const sudoku_audit *done);

static inline bool is_error_severity(const char *severity) {
    return strcmp(severity, "error") == 0;
}

/* ---- checked.c, summary.c, json.c ---- */

void print_checked(const sudoku_audit *done);
void print_summary(audit *job, tally *total);
void print_verdict(const tally *total, bool strict);
void print_json(audit *job, tally *total);

/* ---- page.c ---- */

void check_page_path(const char *name, const input_list *list);
void write_page(const char *name, const sudoku_report *report);

#endif
