/* The course of a run. All that can be refused is refused before the long work. */
#include "cli/cli.h"

static int run_audit(const options *asked) {
    start_progress();
    audit job = {.db = open_workspace()};
    char *label = make_label(job.db, asked->size, asked->symbols);
    input_list list;
    open_inputs(&list, asked->names, asked->name_count);
    if (asked->html)
        check_page_path(asked->html, &list);
    job.scope = (sudoku_scope){
        .inputs = list.inputs,
        .input_count = list.count,
        .table = asked->table,
        .label = label,
        .puzzle = asked->puzzle,
        .solution = asked->solution,
        .audience = SUDOKU_AT_THE_COMMAND,
        .report = asked->html ? sudoku_open_report(lend_memory, SUDOKU_USUAL_CARDS) : NULL,
        .on_progress = show_pass};

    tally total = {0};
    if (asked->json)
        print_json(&job, &total);
    else
        print_summary(&job, &total);
    finish_output();
    if (total.damage)
        fail("%s", total.damage);
    if (asked->html)
        write_page(asked->html, job.scope.report);
    if (asked->html && !asked->json)
        print_line("Wrote the report to %s.", asked->html);
    if (!asked->json)
        print_verdict(&total, asked->strict);

    sudoku_close_report(job.scope.report);
    sqlite3_close(job.db);
    close_inputs(&list);
    sqlite3_free(label);
    return has_failed(&total, asked->strict) ? STATUS_FOUND : STATUS_CLEAN;
}

int run_command(int argc, char **argv) {
    const options asked = read_options(argc, argv);
    int status = STATUS_CLEAN;
    if (asked.help)
        print_help();
    else if (asked.version)
        print_line(PROGRAM " " SUDOKU_VERSION " (SQLite %s)", sqlite3_libversion());
    else
        status = run_audit(&asked);
    finish_output();
    return status;
}
