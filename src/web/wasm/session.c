/* Gathers the user's files in a scope, as the command does, for the worker's queries to bind. */
#include "sqlite/include/sudoku.h"
#include "web/wasm/wasm.h"

#include <stdlib.h>

/* A sudoku_file knows its source only by a pointer, so each input's number needs a place. */
static int *files;
static sudoku_input *inputs;
static sudoku_scope scope;

static bool read_file(void *file, int64_t offset, void *bytes, size_t size) {
    return host_read(*(const int *)file, (double)offset, bytes, size);
}

static void tell_progress(void *unused, sudoku_pass pass, const char *table, int64_t rows,
                          double share) {
    (void)unused;
    host_progress(pass, table, (double)rows, share);
}

static int open_empty(sqlite3 **db) {
    const int rc = sqlite3_open(":memory:", db);
    return rc ? rc : sqlite3_sudoku_init(*db, &(char *){NULL}, NULL);
}

static sudoku_input *add_input(const char *name) {
    sudoku_input *input = &inputs[scope.input_count++];
    input->name = name;
    return input;
}

sqlite3 *web_start(int most_inputs) {
    files = calloc((size_t)most_inputs + 1, sizeof *files);
    inputs = calloc((size_t)most_inputs + 1, sizeof *inputs);
    scope = (sudoku_scope){
        .inputs = inputs, .audience = SUDOKU_ON_THE_PAGE, .on_progress = tell_progress};
    sqlite3 *db = NULL;
    return files && inputs && open_empty(&db) == SQLITE_OK ? db : NULL;
}

void web_set_label(const char *label) {
    scope.label = label;
}

void web_add_file(const char *name, int file) {
    int *number = &files[scope.input_count];
    *number = file;
    add_input(name)->file =
        (sudoku_file){.read = read_file, .context = number, .size = (int64_t)host_size(file)};
}

const char *web_add_database(const char *name, int file, int log) {
    /* The database may be a stranger's. Reading its schema now tells of damage before any work. */
    static const char begin[] = "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON;"
                                "BEGIN; SELECT count(*) FROM sqlite_master";
    sudoku_input *input = add_input(name);
    sqlite3 **db = &input->db;
    char header[20];
    if (log < 0 && host_read(file, 0, header, sizeof header))
        input->note = note_on_lone_database(header);
    const bool has_failed = open_host_database(file, log, db) ||
                            sqlite3_sudoku_init(*db, &(char *){NULL}, NULL) ||
                            sqlite3_exec(*db, begin, NULL, NULL, NULL);
    return has_failed ? sqlite3_errmsg(*db) : NULL;
}

const char *web_add_script(const char *name, const char *sql) {
    sqlite3 **db = &add_input(name)->db;
    return open_empty(db) || sqlite3_exec(*db, sql, NULL, NULL, NULL) ? sqlite3_errmsg(*db) : NULL;
}

int web_bind_scope(sqlite3_stmt *query, int parameter) {
    return sqlite3_bind_pointer(query, parameter, &scope, SUDOKU_SCOPE_TYPE, NULL);
}
