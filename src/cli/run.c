/* One audit of the inputs, whose findings go to a listener. */
#include "cli/cli.h"

typedef struct {
    audit_job *job;
    const listener *to;
    sudoku_crew *crew;
} run;

/* A folder has nothing if none of its files has anything. */
static void begin(void *context, sudoku_audit *core) {
    const run *r = context;
    const input_list *list = &r->job->list;
    r->job->core = core;
    core->notes.crew = r->crew;
    core->notes.duplicates.is_exact = r->job->asked->exact;
    core->memos.keeps_grids = r->job->report && r->to->is_final;
    for (int i = 0; i < list->count; i++)
        input_at(core, list->files[i].root)->has_nothing &= input_at(core, i)->has_nothing;
}

/* To compare with nothing would pass every leak. */
static void check_references(audit_job *job) {
    for (int i = job->list.count - 1; i >= 0; i--) {
        const sudoku_input_facts *input = input_at(job->core, i);
        sudoku_input_facts *root = input_at(job->core, job->list.files[i].root);
        if (input == root && input->is_reference && input->puzzles == 0 && !job->damage)
            fail("--against %s: it holds no puzzle that can be read", input->name);
        root->puzzles += input == root ? 0 : input->puzzles;
        root->unreadable += input == root ? 0 : input->unreadable;
    }
}

/* A table that needs a missing function is a finding. One whose bytes are bad is a failure, and so
 * is any of a reference that cannot be read. */
static void note_damage(audit_job *job) {
    for (size_t i = 0; i < job->core->sources.count && !job->damage; i++) {
        const sudoku_source *each = source_at(job->core, i);
        if (each->is_damaged || (each->cause && is_reference(job->core, each)))
            job->damage = format("cannot read %s: %s", each->name, each->cause);
    }
}

static void end(void *context, sudoku_audit *core) {
    const run *r = context;
    note_damage(r->job);
    check_references(r->job);
    if (r->job->report && r->to->is_final)
        sudoku_report_sources(r->job->report, core);
    if (r->to->end && !r->job->damage)
        r->to->end(r->to->self, r->job);
}

static void is_ignored(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc;
    const run *r = sqlite3_user_data(context);
    audit_job *job = r->job;
    const sudoku_finding_kind kind = job->core->finding.kind;
    const int input = job->core->finding.input; /* a copy goes by the name of its original */
    const char *file = job->list.inputs[input].db ? NULL : job->list.files[input].name;
    const bool is_known = r->to->is_final && job->baseline && strike_off(job->baseline, file, argv);
    const bool ignores = is_known || (r->to->is_final && (job->asked->ignored >> kind & 1));
    job->ignored[kind] += ignores;
    sqlite3_result_int(context, ignores);
}

static void wants_words(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc;
    const run *r = sqlite3_user_data(context);
    sqlite3_result_int(
        context, r->to->wants(r->to->self, &r->job->core->finding, sqlite3_value_int(argv[0])));
}

static void take_finding(audit_job *job, const listener *to, sqlite3_stmt *row) {
    const sudoku_finding *finding = &job->core->finding;
    if (to->is_final)
        job->found[finding->kind]++;
    if (to->is_final && job->report)
        sudoku_report_finding(job->report, &job->core->settings.solver, finding);
    to->add(to->self, job, row);
}

void run_audit(audit_job *job, const listener *to) {
    /* A message or a fix may take a search, so only those that are wanted are asked for. */
    _Static_assert(MESSAGE == 5 && FIX == 7, "the query has these numbers");
    static const char sql[] =
        "SELECT table_name, column_name, id, severity, finding,"
        "  CASE WHEN wants(5) THEN message END AS message, value,"
        "  CASE WHEN wants(7) THEN fix END AS fix, other_table, other_id "
        "FROM sudoku_audit(?) WHERE NOT is_ignored(table_name, column_name, finding, value)";
    const options *asked = job->asked;
    run r = {job, to, open_crew(asked->jobs)};
    sudoku_scope scope = {.inputs = job->list.inputs,
                          .input_count = job->list.count,
                          .table = asked->table,
                          .label = job->label,
                          .rules = asked->rules,
                          .puzzle = asked->puzzle,
                          .solution = asked->solution,
                          .answer = asked->answer,
                          .audience = SUDOKU_AT_THE_COMMAND,
                          .on_progress = show_pass,
                          .on_start = begin,
                          .on_end = end,
                          .context = &r};
    sqlite3_create_function(job->db, "wants", 1, SQLITE_UTF8, &r, wants_words, NULL, NULL);
    sqlite3_create_function(job->db, "is_ignored", KEY_PARTS, SQLITE_UTF8, &r, is_ignored, NULL,
                            NULL);
    sqlite3_stmt *query = prepare(job->db, sql);
    sqlite3_bind_pointer(query, 1, &scope, SUDOKU_SCOPE_TYPE, NULL);
    while (next_row(query))
        take_finding(job, to, query);
    sqlite3_finalize(query);
    close_crew(r.crew);
    job->core = NULL;
}

int64_t count_kinds(const int64_t *counts, bool are_errors) {
    int64_t total = 0;
    for (unsigned kind = 0; kind < SUDOKU_FINDING_KINDS; kind++)
        total += is_error(kind) == are_errors ? counts[kind] : 0;
    return total;
}

bool has_failed(const audit_job *job) {
    return count_kinds(job->found, true) > 0 ||
           (job->asked->strict && count_kinds(job->found, false) > 0);
}
