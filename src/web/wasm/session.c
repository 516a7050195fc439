/* Gathers the user's files in a scope, as the command does, for the worker's queries to bind. */
#include "core/write/write.h"
#include "sqlite/include/sudoku.h"
#include "web/wasm/wasm.h"

#include <stdlib.h>

sudoku_scope web_scope;
sudoku_input *web_inputs;
sudoku_audit *web_audit;

/* A sudoku_file knows its source only by a pointer, so each input's number needs a place. */
static int *files;
static bool has_puzzles;
static char *portrait;

static bool read_file(void *file, int64_t offset, void *bytes, size_t size) {
    return host_read(*(const int *)file, (double)offset, bytes, size);
}

/* ---- An audit's course ---- */

static void tell_progress(void *unused, sudoku_pass pass, const char *table, int64_t rows,
                          double share) {
    (void)unused;
    host_progress(pass, table, (double)rows, share);
}

/* A folder has nothing if none of its files has anything. */
static void begin_audit(void *unused, sudoku_audit *audit) {
    (void)unused;
    web_audit = audit;
    has_puzzles = false;
    for (int i = 0, folder = 0; i < web_scope.input_count; i++) {
        folder = web_inputs[i].may_be_empty ? folder : i;
        input_at(audit, folder)->has_nothing &= input_at(audit, i)->has_nothing;
    }
    for (size_t i = 0; i < audit->sources.count; i++)
        has_puzzles |= source_at(audit, i)->table_count > 0;
}

static void draw_portrait(void *unused, sudoku_audit *audit) {
    (void)unused;
    sudoku_walk walk = {0};
    const sudoku_solver *solver = &audit->settings.solver;
    const sudoku_row *row =
        web_scope.input_count == 1 && !web_inputs->db ? sudoku_find_lone_row(audit, &walk) : NULL;
    sudoku_text json;
    open_text(&json, solver->lend);
    if (row && sudoku_write_portrait(&json, solver, row) == SUDOKU_OK && !json.failed)
        portrait = sqlite3_mprintf("%.*s", (int)json.length, json.bytes);
    close_text(&json);
    sudoku_end_walk(&walk);
}

bool web_has_puzzles(void) {
    return has_puzzles;
}

const char *web_portrait(void) {
    return portrait;
}

/* ---- Inputs ---- */

static int open_empty(sqlite3 **db) {
    const int rc = sqlite3_open(":memory:", db);
    return rc ? rc : sqlite3_sudoku_init(*db, &(char *){NULL}, NULL);
}

static sudoku_input *add_input(const char *name, bool is_in_folder) {
    sudoku_input *input = &web_inputs[web_scope.input_count++];
    *input = (sudoku_input){.name = name, .may_be_empty = is_in_folder};
    return input;
}

static sudoku_file_start start_of(int file) {
    sudoku_file_start start = {0};
    host_read(file, 0, start.bytes, sizeof start.bytes);
    return start;
}

sqlite3 *web_start(int most_inputs) {
    files = calloc((size_t)most_inputs + 1, sizeof *files);
    web_inputs = calloc((size_t)most_inputs + 1, sizeof *web_inputs);
    web_scope = (sudoku_scope){.inputs = web_inputs,
                               .audience = SUDOKU_ON_THE_PAGE,
                               .on_progress = tell_progress,
                               .on_start = begin_audit,
                               .on_end = draw_portrait};
    sqlite3 *db = NULL;
    return files && web_inputs && open_empty(&db) == SQLITE_OK ? db : NULL;
}

sudoku_file_kind web_kind_of(int file) {
    const sudoku_file_start start = start_of(file);
    return sudoku_kind_of_start(&start);
}

void web_set_label(const char *label) {
    web_scope.label = label;
}

void web_add_folder(const char *name) {
    add_input(name, false)->is_folder = true;
}

void web_add_file(const char *name, bool is_in_folder, int file) {
    int *number = &files[web_scope.input_count];
    *number = file;
    add_input(name, is_in_folder)->file =
        (sudoku_file){.read = read_file, .context = number, .size = (int64_t)host_size(file)};
}

const char *web_add_database(const char *name, bool is_in_folder, int file, int log) {
    sudoku_input *input = add_input(name, is_in_folder);
    const sudoku_file_start start = start_of(file);
    input->note = log == NO_FILE ? note_on_lone_database(start.bytes) : NULL;
    char *cause;
    if (open_host_database(file, log != NO_FILE && host_size(log) > 0 ? log : NO_FILE, &input->db))
        return sqlite3_errmsg(input->db);
    const int rc = sudoku_sql_begin_reading(input->db, &cause);
    return rc && !cause ? sqlite3_errstr(rc) : cause;
}

const char *web_add_script(const char *name, const char *sql) {
    sqlite3 **db = &add_input(name, false)->db;
    return open_empty(db) || sqlite3_exec(*db, sql, NULL, NULL, NULL) ? sqlite3_errmsg(*db) : NULL;
}

int web_bind_scope(sqlite3_stmt *query, int parameter) {
    return sqlite3_bind_pointer(query, parameter, &web_scope, SUDOKU_SCOPE_TYPE, NULL);
}

const char *web_row_as_json(sqlite3_stmt *row) {
    static sudoku_text json;
    if (!json.bytes)
        open_text(&json, web_audit->settings.solver.lend);
    json.length = 0;
    sudoku_sql_put_json_row(&json, row);
    put_byte(&json, 0);
    return json.failed ? NULL : json.bytes;
}
