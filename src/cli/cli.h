/* sudoku-audit: the audit's SQL, run on databases and files from a terminal or a script.
 *
 * What cannot be done ends the process, through fail(). That is safe at any time, as is Ctrl-C,
 * since inputs are only read, and temporary files have no names. The exceptions are drafts, which
 * their writers remove. */
#ifndef SUDOKU_CLI_H
#define SUDOKU_CLI_H

#include "cli/system.h"
#include "core/copy/copy.h"
#include "core/write/write.h"
#include "sqlite/audit/scope.h"

#define PROGRAM "sudoku-audit"

enum { STATUS_CLEAN, STATUS_FOUND, STATUS_FAILED };

/* ---- options.c ---- */

typedef unsigned kind_set; /* a bit for each kind of finding */
typedef enum { AS_TEXT, AS_JSON, AS_GITHUB } output_format;

typedef struct {
    char **names, **references; /* of the inputs; the latter are for sqlite3_free */
    int name_count, reference_count;
    const char *html, *table, *size, *symbols, *puzzle, *solution, *answer, *baseline, *output;
    const char *rules; /* as in a label */
    output_format format;
    kind_set ignored, dropped;
    int jobs;
    bool strict, exact, fix, help, version;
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
_Noreturn void cannot_write(const char *name, const char *cause);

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

/* What the command keeps beside each sudoku_input. */
typedef struct input_file {
    const char *name;
    int root; /* the input that was named: this one, or the folder that it is in */
    bool is_standard_input;
    const sudoku_binary_kind *binary; /* NULL, or why a folder's file is not read */
    file_facts facts;
    char *path;   /* resolved; NULL if it cannot be opened again, */
    FILE *stream; /* and then this stays open */
    bool is_copy;
    struct input_file *log; /* NULL, or the -wal of a database that is read without locks */
} input_file;

/* The lists run in step. References come first, and a folder before its files. */
typedef struct {
    sudoku_input *inputs;
    input_file *files;
    int count;
    int64_t passed_over; /* files of folders that are not even among these */
    sudoku_list paths;   /* of the others */
} input_list;

void open_inputs(input_list *list, const options *asked);
void close_inputs(input_list *list);

/* ---- folders.c: paths are for sqlite3_free ---- */

sudoku_list list_files(const char *folder, int64_t *passed_over);
char *join_path(const char *folder, const char *name);
bool is_separator(const char *at);

/* ---- parts.c ---- */

/* To close a database or its -shm drops the process's locks on it, and these two may close one. */
bool read_start(const char *path, sudoku_file_start *start);
char *database_with_part(const char *path); /* for sqlite3_free; NULL if the file is part of none */

/* ---- databases.c, frozen.c ---- */

sqlite3 *open_workspace(void);

/* False if that would take writing a -wal or a -shm. */
bool open_with_locks(sudoku_input *input, const char *path);

/* These read the database, and its -wal, only through sudoku_files. That of no -wal is empty. */
void open_without_locks(sudoku_input *input, sudoku_file log);
int open_frozen(sudoku_file database, sudoku_file log, sqlite3 **db);

/* A nameless copy, in a transaction, whose changes set off nothing else. */
sqlite3 *open_version(const sudoku_input *of);
void save_database(sqlite3 *db, const char *draft, const char *name);

/* ---- queries.c ---- */

sqlite3_stmt *prepare(sqlite3 *db, const char *sql);
bool next_row(sqlite3_stmt *query);
const char *text_at(sqlite3_stmt *query, int column); /* NULL for NULL */

/* The label that the options ask for, for sqlite3_free; or NULL. */
char *make_label(sqlite3 *db, const char *size, const char *symbols);

/* ---- baseline.c ---- */

typedef struct baseline baseline;

enum { KEY_PARTS = 4 }; /* a finding's table, column, kind and value */

baseline *read_baseline(sqlite3 *db, const char *name);
/* A file stands in for the table, unless it is NULL. */
bool strike_off(baseline *known, const char *file, sqlite3_value **parts);
int64_t count_unmatched(const baseline *known); /* these two take NULL too */
void close_baseline(baseline *known);

/* ---- crew.c ---- */

sudoku_crew *open_crew(int size);
void close_crew(sudoku_crew *face);

/* ---- run.c ---- */

typedef struct {
    sqlite3 *db;
    const options *asked;
    char *label;
    input_list list;
    baseline *baseline;    /* may be NULL, */
    sudoku_report *report; /* as may this */

    sudoku_audit *core; /* while it runs; it has the latest finding */
    int64_t found[SUDOKU_FINDING_KINDS], ignored[SUDOKU_FINDING_KINDS];
    char *damage; /* NULL, or which table's bytes could not be read, and why */
} audit_job;

/* The columns of a finding's row, in the order of the query in run.c. */
enum { TABLE_NAME, COLUMN_NAME, ID, SEVERITY, FINDING, MESSAGE, VALUE, FIX };

typedef struct {
    void *self;
    bool (*wants)(void *self, const sudoku_finding *finding, int column); /* MESSAGE or FIX */
    void (*add)(void *self, audit_job *job, sqlite3_stmt *row);
    void (*end)(void *self, audit_job *job); /* may be NULL */
    bool is_final; /* only then are findings ignored, counted and reported */
} listener;

void run_audit(audit_job *job, const listener *to);
int64_t count_kinds(const int64_t *counts, bool are_errors);
bool has_failed(const audit_job *job);

/* ---- checked.c, summary.c, json.c, github.c ---- */

enum { MOST_LINES = 12 }; /* under one heading, so that it all fits a screen or two */

void print_checked(audit_job *job);
void print_summary(audit_job *job);
void print_verdict(const audit_job *job);
void print_json(audit_job *job);
void print_annotations(audit_job *job);

/* For sqlite3_free: FILE:LINE, which editors follow; or TABLE.COLUMN, id ID. It may lack a part. */
char *format_place(const sudoku_finding *finding);

/* ---- drafts.c ---- */

char *name_draft(const char *target); /* for sqlite3_free */

/* These give 0, or an errno. Without bytes, the second only tries whether a draft can be made. */
int write_and_close(FILE *stream, sudoku_string bytes, bool is_on_disk);
int write_through_draft(const char *target, const sudoku_string *bytes);

/* ---- copies.c, targets.c, publish.c ---- */

typedef struct copies copies;

/* From then on, the job's inputs are the copies. */
copies *make_copies(audit_job *job);
void close_copies(copies *all); /* it takes NULL too */

typedef struct {
    char *path;
    bool is_copied;
    int64_t mended, dropped;
} copy_facts;

/* One for each input. It refuses an output that cannot be had. */
copy_facts *plan_copies(const audit_job *job);
void publish_copies(audit_job *job, copy_facts *all);

/* ---- page.c ---- */

void check_page_path(const options *asked, const input_list *list);
void write_page(const char *name, const sudoku_report *report);

#endif
