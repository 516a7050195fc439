/* Opens an audit on its inputs, and tells the scope's listeners what it finds. */
#include "sqlite/audit/audit.h"

sudoku_outcome sudoku_sql_fail_audit(audit *a, int rc, char *message) {
    sqlite3_free(a->error);
    a->rc = message ? rc : SQLITE_NOMEM;
    a->error = message;
    return SUDOKU_FAILED;
}

bool sudoku_sql_add_source(audit *a, sudoku_source *source) {
    sudoku_source **slot =
        source ? add_to_list(&a->core.sources, sizeof(sudoku_source *), sudoku_sql_lend) : NULL;
    if (slot) {
        source->input = (int)a->core.inputs.count - 1;
        *slot = source;
    } else if (source) {
        source->kind->close(source);
    }
    return slot != NULL;
}

/* ---- Files ---- */

typedef struct {
    audit *audit;
    const sudoku_input *input;
    sudoku_text utf8; /* of a file in UTF-16 */
} file_reader;

static bool read_file(void *context, int64_t offset, void *bytes, size_t size) {
    const file_reader *reader = context;
    const sudoku_input *input = reader->input;
    if (size == 0 || input->file.read(input->file.context, offset, bytes, size))
        return true;
    sudoku_sql_fail_audit(reader->audit, SQLITE_IOERR,
                          sqlite3_mprintf("cannot read %s to its end", input->name));
    return false;
}

/* UTF-16 is converted whole, as it is for sudoku_each. */
static bool convert_file(file_reader *reader, sudoku_file *file) {
    uint8_t mark[2] = {0};
    if (file->size >= (int64_t)sizeof mark && !read_file(reader, 0, mark, sizeof mark))
        return false;
    if (!utf16_order(&(argument){SQLITE_BLOB, mark, sizeof mark}))
        return true;
    const size_t size = (size_t)file->size;
    void *bytes = file->size < INT32_MAX ? sudoku_borrow(sudoku_sql_lend, size) : NULL;
    const bool is_converted =
        bytes && read_file(reader, 0, bytes, size) &&
        sudoku_sql_from_utf16(reader->audit->watch, &(argument){SQLITE_BLOB, bytes, size},
                              &reader->utf8);
    sudoku_give_back(sudoku_sql_lend, bytes);
    *file = (sudoku_file){.size = (int64_t)reader->utf8.length, .bytes = reader->utf8.bytes};
    return is_converted;
}

static bool add_file(audit *a, const sudoku_input *input) {
    file_reader *reader = sudoku_borrow(sudoku_sql_lend, sizeof *reader);
    file_reader **slot =
        reader ? add_to_list(&a->files, sizeof(file_reader *), sudoku_sql_lend) : NULL;
    if (!slot) {
        sudoku_give_back(sudoku_sql_lend, reader);
        return false;
    }
    *slot = reader;
    reader->audit = a;
    reader->input = input;
    open_text(&reader->utf8, sudoku_sql_lend);
    sudoku_file file = {.read = read_file, .context = reader, .size = input->file.size};
    return convert_file(reader, &file) &&
           sudoku_sql_add_source(a, sudoku_open_file(&file, input->name, &a->core.settings));
}

/* ---- Opening and closing ---- */

static sudoku_outcome add_inputs(audit *a, const char *name) {
    bool has_tables = false;
    for (const sudoku_input *input = a->scope.inputs;
         input < a->scope.inputs + a->scope.input_count; input++) {
        const size_t known = a->core.sources.count;
        sudoku_input_facts *facts = add_to_list(&a->core.inputs, sizeof *facts, sudoku_sql_lend);
        if (!facts || (!input->db && !input->is_folder && !add_file(a, input)))
            return SUDOKU_FAILED;
        sudoku_outcome outcome = input->db ? sudoku_sql_add_tables(a, input, name) : SUDOKU_OK;
        if (outcome == SUDOKU_OK && input->db && input->is_reference && name &&
            a->core.sources.count == known)
            outcome = sudoku_sql_add_tables(a, input, NULL);
        if (outcome != SUDOKU_OK)
            return outcome;
        const char *path = input->name ? input->name : sqlite3_db_filename(input->db, "main");
        const bool lacks_table = name && a->core.sources.count == known;
        *facts = (sudoku_input_facts){.name = input->name,
                                      .path = path,
                                      .note = input->note,
                                      .may_be_empty = input->may_be_empty || lacks_table,
                                      .is_reference = input->is_reference,
                                      .is_folder = input->is_folder};
        has_tables |= input->db && !input->is_reference && a->core.sources.count > known;
    }
    if (name && !has_tables)
        return sudoku_sql_fail_audit(a, SQLITE_ERROR,
                                     sqlite3_mprintf("no such table or view: %s", name));
    return SUDOKU_OK;
}

static sudoku_outcome take_name(audit *a, sqlite3_value *value) {
    argument name = {.type = SQLITE_NULL};
    if (value && !fetch_argument(value, &name))
        return SUDOKU_FAILED;
    if (name.type != SQLITE_NULL && (name.type != SQLITE_TEXT || memchr(name.bytes, 0, name.size)))
        return sudoku_sql_fail_audit(
            a, SQLITE_ERROR,
            sqlite3_mprintf("the name must be that of a table or a view, as TEXT"));
    return add_inputs(a, name.bytes ? name.bytes : a->scope.table);
}

static sudoku_outcome check_column(audit *a, const char *name, const char *complaint) {
    if (!name || sudoku_has_collection(&a->core, name))
        return SUDOKU_OK;
    return sudoku_sql_fail_audit(a, SQLITE_ERROR, sqlite3_mprintf("%s: %s", complaint, name));
}

sudoku_outcome sudoku_sql_open_audit(audit *a, watch *w, sqlite3_value *name) {
    const sudoku_scope *given = name ? sqlite3_value_pointer(name, SUDOKU_SCOPE_TYPE) : NULL;
    *a = (audit){.watch = w, .own_input.db = database_of(w)};
    a->scope = given ? *given : (sudoku_scope){.inputs = &a->own_input, .input_count = 1};
    const sudoku_scope *scope = &a->scope;
    const sudoku_settings settings = {.solver = {sudoku_sql_lend, &w->stop},
                                      .label = scope->label ? &a->label : NULL,
                                      .puzzle = scope->puzzle,
                                      .solution = scope->solution,
                                      .answer = scope->answer,
                                      .rules = string_from(scope->rules),
                                      .on_progress = scope->on_progress,
                                      .context = scope->context};
    sudoku_open_audit(&a->core, &settings);
    a->core.audience = scope->audience;
    a->core.memos.keeps_grids = scope->report != NULL;
    if (scope->label && !sudoku_find_label(scope->label, strlen(scope->label), &a->label))
        return sudoku_sql_fail_audit(a, SQLITE_MISUSE,
                                     sqlite3_mprintf("the scope's label is not allowed"));
    sudoku_outcome outcome = take_name(a, name);
    if (outcome == SUDOKU_OK)
        outcome = sudoku_survey_sources(&a->core);
    if (outcome == SUDOKU_OK)
        outcome = check_column(a, scope->puzzle, "no such column");
    if (outcome == SUDOKU_OK)
        outcome = check_column(a, scope->solution, "no such column");
    if (outcome == SUDOKU_OK)
        outcome = check_column(a, scope->answer, "no such column beside puzzles");
    if (outcome == SUDOKU_OK && scope->on_start)
        scope->on_start(scope->context, &a->core);
    return outcome;
}

sudoku_outcome sudoku_sql_next_finding(audit *a) {
    const sudoku_scope *scope = &a->scope;
    const sudoku_outcome outcome = sudoku_next_finding(&a->core);
    if (outcome == SUDOKU_OK && scope->report)
        return sudoku_report_finding(scope->report, &a->core.settings.solver, &a->core.finding);
    if (outcome == SUDOKU_NONE && scope->report)
        sudoku_report_sources(scope->report, &a->core);
    if (outcome == SUDOKU_NONE && scope->on_end)
        scope->on_end(scope->context, &a->core);
    return outcome;
}

void sudoku_sql_close_audit(audit *a) {
    sudoku_close_audit(&a->core);
    for (size_t i = 0; i < a->snapshots.count; i++)
        sqlite3_finalize(((sqlite3_stmt **)a->snapshots.items)[i]);
    for (size_t i = 0; i < a->files.count; i++) {
        file_reader *reader = ((file_reader **)a->files.items)[i];
        close_text(&reader->utf8);
        sudoku_give_back(sudoku_sql_lend, reader);
    }
    sudoku_give_back(sudoku_sql_lend, a->snapshots.items);
    sudoku_give_back(sudoku_sql_lend, a->files.items);
    sqlite3_free(a->error);
}
