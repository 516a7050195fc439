/* The course of a run. All that can be refused is refused before the long work. */
#include "cli/cli.h"

static void print_findings(audit_job *job) {
    if (job->asked->format == AS_JSON)
        print_json(job);
    else if (job->asked->format == AS_GITHUB)
        print_annotations(job);
    else
        print_summary(job);
    finish_output();
}

static int run_job(const options *asked) {
    start_progress();
    audit_job job = {.db = open_workspace(), .asked = asked};
    job.label = make_label(job.db, asked->size, asked->symbols);
    if (asked->baseline)
        job.baseline = read_baseline(job.db, asked->baseline);
    open_inputs(&job.list, asked);
    if (asked->html) {
        check_page_path(asked, &job.list);
        job.report = sudoku_open_report(lend_memory, SUDOKU_USUAL_CARDS);
    }
    copies *made = asked->output ? make_copies(&job) : NULL;

    print_findings(&job);
    if (job.damage)
        fail("%s", job.damage);
    if (asked->html)
        write_page(asked->html, job.report);
    if (asked->html && asked->format != AS_JSON)
        print_line("Wrote the report to %s.", asked->html);
    if (asked->format != AS_JSON)
        print_verdict(&job);

    sudoku_close_report(job.report);
    close_copies(made);
    close_baseline(job.baseline);
    sqlite3_close(job.db);
    close_inputs(&job.list);
    sqlite3_free(job.label);
    return has_failed(&job) ? STATUS_FOUND : STATUS_CLEAN;
}

int run_command(int argc, char **argv) {
    const options asked = read_options(argc, argv);
    int status = STATUS_CLEAN;
    if (asked.help)
        print_help();
    else if (asked.version)
        print_line(PROGRAM " " SUDOKU_VERSION " (SQLite %s)", sqlite3_libversion());
    else
        status = run_job(&asked);
    finish_output();
    sqlite3_free(asked.references);
    return status;
}
