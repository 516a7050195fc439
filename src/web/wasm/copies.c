/* Mended copies, in memory. Each round audits the latest version of every input, and makes a new
 * one of those that change. */
#include "core/copy/copy.h"
#include "web/wasm/wasm.h"

#include <stdlib.h>

typedef struct {
    sudoku_text *bytes;  /* a file's version, if it has one */
    sudoku_edits *edits; /* of a file, */
    sqlite3 *next;       /* or a database, in this round */
    int64_t mended;
} copy_in_memory;

static const char out_of_memory[] = "it needs more memory than the browser gives";

static copy_in_memory *versions;
static int64_t changes; /* in this round */
static const char *refusal;

static void refuse(int input, const char *cause) {
    if (cause && !refusal)
        refusal = sqlite3_mprintf("Cannot make a copy of %s: %s.", web_inputs[input].name, cause);
}

static void count(copy_in_memory *its, int64_t cells) {
    its->mended += cells;
    changes += cells;
}

/* ---- Databases ---- */

static const char *change_database(copy_in_memory *its, const sudoku_finding *finding,
                                   sqlite3_value *fix) {
    char *why_not;
    if (!its->next && sudoku_sql_open_copy(web_inputs[finding->input].db, &its->next, &why_not))
        return why_not ? why_not : out_of_memory;
    const char *cause = sudoku_sql_change_row(finding, its->next, fix);
    count(its, sqlite3_changes(its->next));
    return cause;
}

/* ---- Files ---- */

static const char *change_file(copy_in_memory *its, const sudoku_finding *finding) {
    const sudoku_solver *solver = &web_audit->settings.solver;
    if (!its->edits) {
        if (!(its->edits = calloc(1, sizeof *its->edits)))
            return out_of_memory;
        open_text(&its->edits->text, solver->lend);
    }
    return has_given_up(sudoku_mend(its->edits, solver, finding)) && !its->edits->refusal
               ? out_of_memory
               : its->edits->refusal;
}

static bool append(void *text, const void *bytes, size_t size) {
    sudoku_put_bytes(text, bytes, size);
    return !((sudoku_text *)text)->failed;
}

static bool read_version(void *text, int64_t offset, void *bytes, size_t size) {
    memcpy(bytes, ((const sudoku_text *)text)->bytes + offset, size);
    return true;
}

static const char *write_version(copy_in_memory *its, sudoku_file *file) {
    sudoku_text *next = malloc(sizeof *next);
    if (!next)
        return out_of_memory;
    open_text(next, web_audit->settings.solver.lend);
    const bool is_written = sudoku_write_copy(its->edits, file, append, next);
    if (its->bytes)
        close_text(its->bytes);
    its->bytes = next;
    *file = (sudoku_file){.read = read_version, .context = next, .size = (int64_t)next->length};
    count(its, its->edits->mended);
    if (is_written || its->edits->refusal)
        return its->edits->refusal;
    return next->failed ? out_of_memory : "a cell cannot be written in its encoding";
}

/* While their sources are still open. */
static void write_versions(void *unused, sudoku_audit *audit) {
    (void)unused, (void)audit;
    for (int i = 0; i < web_scope.input_count; i++) {
        copy_in_memory *its = &versions[i];
        if (!its->edits)
            continue;
        if (its->edits->list.count > 0)
            refuse(i, write_version(its, &web_inputs[i].file));
        sudoku_close_edits(its->edits);
        free(its->edits);
        its->edits = NULL;
    }
}

/* ---- Rounds ---- */

/* A file's fix is found as it is mended, and need not be found for the query too. */
static void is_in_database(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc, (void)argv;
    sqlite3_result_int(context, !web_audit->finding.place.is_in_file);
}

static void run_round(sqlite3 *workspace) {
    sqlite3_stmt *query = NULL;
    int rc = sqlite3_prepare_v2(
        workspace, "SELECT CASE WHEN is_in_database() THEN fix END FROM sudoku_audit(?)", -1,
        &query, NULL);
    rc = rc ? rc : web_bind_scope(query, 1);
    while (!refusal && (rc == SQLITE_OK || rc == SQLITE_ROW) &&
           (rc = sqlite3_step(query)) == SQLITE_ROW) {
        const sudoku_finding *finding = &web_audit->finding;
        if (finding->place.is_in_file)
            refuse(finding->input, change_file(&versions[finding->input], finding));
        else if (sqlite3_column_type(query, 0) != SQLITE_NULL)
            refuse(finding->input, change_database(&versions[finding->input], finding,
                                                   sqlite3_column_value(query, 0)));
    }
    if (rc != SQLITE_DONE && !refusal)
        refusal = sqlite3_mprintf("Cannot go on: %s.", sqlite3_errmsg(workspace));
    sqlite3_finalize(query);
    for (int i = 0; i < web_scope.input_count; i++) {
        sqlite3 *next = versions[i].next;
        if (!next)
            continue;
        refuse(i, sqlite3_exec(next, "COMMIT", NULL, NULL, NULL) ? sqlite3_errmsg(next) : NULL);
        sqlite3_close(web_inputs[i].db);
        web_inputs[i].db = next;
        versions[i].next = NULL;
    }
}

static void hand_over(int input) {
    const copy_in_memory *its = &versions[input];
    sqlite3_int64 size = its->bytes ? (sqlite3_int64)its->bytes->length : 0;
    const void *bytes = its->bytes ? (void *)its->bytes->bytes
                                   : sqlite3_serialize(web_inputs[input].db, "main", &size, 0);
    if (bytes)
        host_copy(web_inputs[input].name, bytes, (size_t)size, (double)its->mended);
    else
        refuse(input, out_of_memory);
}

const char *web_mend(sqlite3 *workspace) {
    versions = calloc((size_t)web_scope.input_count, sizeof *versions);
    web_scope.on_end = write_versions;
    if (!versions || sqlite3_create_function(workspace, "is_in_database", 0, SQLITE_UTF8, NULL,
                                             is_in_database, NULL, NULL))
        return out_of_memory;
    int rounds = 0;
    do {
        changes = 0;
        run_round(workspace);
    } while (changes > 0 && !refusal && ++rounds < SUDOKU_MOST_ROUNDS_OF_FIXES);
    for (int i = 0; i < web_scope.input_count && !refusal; i++) {
        if (versions[i].mended > 0)
            hand_over(i);
    }
    return refusal;
}
