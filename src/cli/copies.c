/* --fix and --drop. Each round audits the latest version of every input, and makes a new one of
 * those that change. Versions have no names, so nothing is written in sight until the last. */
#include "cli/cli.h"

#include <errno.h>

typedef struct {
    sudoku_input original;
    FILE *store; /* a file's version, if it has one, is from `start` on in there */
    int64_t start;
    sudoku_edits *edits; /* of a file, */
    sqlite3 *next;       /* or a database, in this round */
    int64_t rows, rows_dropped;
    bool has_faults;
} input_version;

struct copies {
    audit_job *job;
    input_version *versions;
    copy_facts *facts;
    enum { MENDING, DROPPING, VERIFYING } round;
    int64_t changes;    /* in this round */
    sudoku_list stores; /* one for each round that changed a file */
};

static _Noreturn void refuse(const copies *all, int input, const char *cause) {
    fail("cannot make a copy of %s: %s", all->job->list.inputs[input].name, cause);
}

/* ---- Findings ---- */

static void change_database(copies *all, const sudoku_finding *finding, sqlite3_value *fix) {
    input_version *its = &all->versions[finding->input];
    if (!finding->row || (fix && sqlite3_value_type(fix) == SQLITE_NULL))
        return;
    if (!its->next)
        its->next = open_version(&all->job->list.inputs[finding->input]);
    const char *refusal = sudoku_sql_change_row(finding, its->next, fix);
    if (refusal)
        refuse(all, finding->input, refusal);
    all->changes += sqlite3_changes(its->next);
    *(fix ? &all->facts[finding->input].mended : &all->facts[finding->input].dropped) +=
        sqlite3_changes(its->next);
}

static void change_file(copies *all, const sudoku_finding *finding) {
    input_version *its = &all->versions[finding->input];
    if (!its->edits) {
        its->edits = memset(lend_memory(NULL, sizeof *its->edits), 0, sizeof *its->edits);
        open_text(&its->edits->text, lend_memory);
    }
    const sudoku_outcome outcome =
        all->round == MENDING ? sudoku_mend(its->edits, &all->job->core->settings.solver, finding)
                              : sudoku_drop(its->edits, finding);
    if (its->edits->refusal)
        refuse(all, finding->input, its->edits->refusal);
    its->rows_dropped += all->round == DROPPING && outcome == SUDOKU_OK && finding->row;
}

static void add(void *self, audit_job *job, sqlite3_stmt *row) {
    copies *all = self;
    const sudoku_finding *finding = &job->core->finding;
    if (all->round == VERIFYING ||
        (all->round == DROPPING && !(job->asked->dropped >> finding->kind & 1)))
        return;
    if (finding->place.is_in_file)
        change_file(all, finding);
    else
        change_database(all, finding,
                        all->round == MENDING ? sqlite3_column_value(row, FIX) : NULL);
}

static bool wants(void *self, const sudoku_finding *finding, int column) {
    return ((copies *)self)->round == MENDING && column == FIX && !finding->place.is_in_file;
}

/* ---- Versions ---- */

static void check_store(bool is_done) {
    if (!is_done)
        fail("cannot keep a copy in a temporary file: %s", strerror(errno));
}

static bool read_version(void *context, int64_t offset, void *bytes, size_t size) {
    const input_version *its = context;
    check_store(system_seek(its->store, its->start + offset) &&
                fread(bytes, 1, size, its->store) == size);
    return true;
}

typedef struct {
    FILE *stream;
    int64_t size;
} store;

static bool put_in_store(void *context, const void *bytes, size_t size) {
    store *to = context;
    check_store(fwrite(bytes, 1, size, to->stream) == size);
    to->size += (int64_t)size;
    return true;
}

static void write_version(copies *all, int input, store *to) {
    input_version *its = &all->versions[input];
    sudoku_file *file = &all->job->list.inputs[input].file;
    if (!to->stream) {
        check_store((to->stream = system_open_temporary()) != NULL);
        *(FILE **)add_to_list(&all->stores, sizeof(FILE *), lend_memory) = to->stream;
    }
    const int64_t start = to->size;
    if (!sudoku_write_copy(its->edits, file, put_in_store, to))
        refuse(all, input,
               its->edits->refusal ? its->edits->refusal
                                   : "a cell cannot be written in its encoding");
    check_store(fflush(to->stream) == 0);
    its->store = to->stream;
    its->start = start;
    *file = (sudoku_file){.read = read_version, .context = its, .size = to->size - start};
    all->changes += its->edits->mended + its->edits->dropped;
    all->facts[input].mended += its->edits->mended;
    all->facts[input].dropped += its->edits->dropped;
}

/* What is left after a drop must be the other records, or the file's syntax has been misjudged. */
static void check_rows_left(copies *all, const sudoku_source *file) {
    input_version *its = &all->versions[file->input];
    int64_t rows = 0;
    for (int i = 0; i < file->table_count; i++)
        rows += file->tables[i].rows;
    if (all->round == VERIFYING && all->facts[file->input].dropped > 0 &&
        ((rows > 0 && rows != its->rows - its->rows_dropped) || file->has_faults > its->has_faults))
        refuse(all, file->input,
               "its other records would be read differently without those to drop");
    its->rows = rows;
    its->has_faults = file->has_faults;
}

static void end(void *self, audit_job *job) {
    copies *all = self;
    store to = {0};
    for (size_t i = 0; i < job->core->sources.count; i++) {
        if (is_file(source_at(job->core, i)))
            check_rows_left(all, source_at(job->core, i));
    }
    for (int i = 0; i < job->list.count; i++) {
        input_version *its = &all->versions[i];
        const sudoku_input_facts *input = input_at(job->core, i);
        all->facts[i].is_copied |= !input->is_reference && !input->is_folder &&
                                   !(job->list.files[i].root != i && input->has_nothing);
        if (its->edits && its->edits->list.count > 0)
            write_version(all, i, &to);
        if (its->edits)
            sudoku_close_edits(its->edits);
        sqlite3_free(its->edits);
        its->edits = NULL;
    }
}

static void close_database_version(const input_version *its, sqlite3 *db) {
    if (db != its->original.db)
        sqlite3_close(db);
}

/* Says whether anything has changed. */
static bool run_round(copies *all) {
    audit_job *job = all->job;
    all->changes = 0;
    run_audit(job, &(listener){.self = all, .wants = wants, .add = add, .end = end});
    if (job->damage)
        fail("%s", job->damage);
    for (int i = 0; i < job->list.count; i++) {
        input_version *its = &all->versions[i];
        if (!its->next)
            continue;
        if (sqlite3_exec(its->next, "COMMIT", NULL, NULL, NULL) != SQLITE_OK)
            refuse(all, i, sqlite3_errmsg(its->next));
        close_database_version(its, job->list.inputs[i].db);
        job->list.inputs[i].db = its->next;
        its->next = NULL;
    }
    return all->changes > 0;
}

copies *make_copies(audit_job *job) {
    const size_t count = (size_t)job->list.count;
    copies *all = lend_memory(NULL, sizeof *all);
    *all = (copies){job, lend_memory(NULL, count * sizeof *all->versions), plan_copies(job),
                    .round = MENDING};
    for (size_t i = 0; i < count; i++)
        all->versions[i] = (input_version){.original = job->list.inputs[i]};
    for (int round = 0; job->asked->fix && round < SUDOKU_MOST_ROUNDS_OF_FIXES; round++) {
        if (!run_round(all))
            break;
    }
    all->round = DROPPING;
    if (job->asked->dropped && run_round(all)) {
        all->round = VERIFYING;
        run_round(all);
    }
    publish_copies(job, all->facts);
    return all;
}

void close_copies(copies *all) {
    if (!all)
        return;
    for (int i = 0; i < all->job->list.count; i++) {
        close_database_version(&all->versions[i], all->job->list.inputs[i].db);
        all->job->list.inputs[i] = all->versions[i].original;
        sqlite3_free(all->facts[i].path);
    }
    for (size_t i = 0; i < all->stores.count; i++)
        fclose(((FILE **)all->stores.items)[i]);
    sudoku_give_back(lend_memory, all->stores.items);
    sqlite3_free(all->facts);
    sqlite3_free(all->versions);
    sqlite3_free(all);
}
