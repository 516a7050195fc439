/* sudoku_report([name [, limit]]): the audit as one HTML page. */
#include "sqlite/audit/audit.h"

#include "core/write/write.h"
#include "sqlite/scalars/scalars.h"

enum { DEFAULT_LIMIT = 100, HIGHEST_LIMIT = 100000 };

static void add_table(audit *a, const audited_table *table, const sudoku_levels *levels) {
    sudoku_place place = {.table = string_from(table->name), .is_in_file = is_file(table)};
    const int count = is_file(table) && !table->has_solutions ? 1 : table->collection_count;
    for (int i = 0; i < count; i++) {
        place.column = string_from(sudoku_sql_column_name(table, i));
        sudoku_report_collection(a->listener, &place, &table->collections[i], table->rows);
    }
    if (table->is_mostly_wrong)
        sudoku_report_note(a->listener, place.table, sudoku_why_no_fixes);
    const bool has_column = table->level_column != SUDOKU_NO_COLUMN;
    place.column = string_from(has_column ? table->columns[table->level_column].name : NULL);
    if (levels)
        sudoku_report_levels(a->listener, &place, levels);
}

/* Without its folder, which is of no use to a reader and may be private. */
static void put_file_name(sudoku_text *text, const char *path) {
    for (const char *at = path; *at; at++)
        path = *at == '/' || *at == '\\' ? at + 1 : path;
    sudoku_put(text, path);
}

static void put_subject(sudoku_text *text, const audit *a) {
    enum { MOST_NAMED = 3 };
    const int count = a->scope.input_count;
    for (int i = 0; i < count && i < MOST_NAMED; i++) {
        const sudoku_input *input = &a->scope.inputs[i];
        const char *path = input->name ? input->name : sqlite3_db_filename(input->db, "main");
        sudoku_put(text, i > 0 ? ", " : "");
        put_file_name(text, path && *path ? path : "a database in memory");
    }
    if (count > MOST_NAMED)
        PUT_NUMBERS(text, " and % more", count - MOST_NAMED);
}

static sudoku_progress write_page(scalar_call *call, audit *a, int64_t limit) {
    sudoku_report *report = sudoku_open_report(&a->solver, limit);
    if (!report)
        return SUDOKU_FAILED;
    a->on_table = add_table;
    a->listener = report;
    sudoku_progress progress = SUDOKU_ROW;
    while (progress == SUDOKU_ROW && (progress = sudoku_sql_next_finding(a)) == SUDOKU_ROW)
        progress = sudoku_report_finding(report, &a->finding);
    if (progress == SUDOKU_DONE) {
        sudoku_text subject;
        open_text(&subject, sudoku_sql_lend);
        put_subject(&subject, a);
        sudoku_write_report(call->text, report, (sudoku_string){subject.bytes, subject.length});
        call->text->failed |= subject.failed;
        close_text(&subject);
    }
    sudoku_close_report(report);
    return progress;
}

static void report(scalar_call *call) {
    int64_t limit = DEFAULT_LIMIT;
    if (call->argc == 2 && sqlite3_value_type(call->argv[1]) != SQLITE_NULL &&
        (!sudoku_sql_whole_number(call->argv[1], &limit) || limit < 0 || limit > HIGHEST_LIMIT)) {
        sudoku_sql_refuse(call, "the limit must be an INTEGER from 0 to 100000");
        return;
    }
    audit *a = sudoku_borrow(sudoku_sql_lend, sizeof *a);
    if (!a) {
        note_giving_up(call->watch);
        return;
    }
    sudoku_progress progress =
        sudoku_sql_open_audit(a, call->watch, call->argc > 0 ? call->argv[0] : NULL);
    progress = progress == SUDOKU_ROW ? write_page(call, a, limit) : progress;
    if (progress == SUDOKU_DONE) {
        sudoku_sql_give_text(call->context, call->text);
    } else if (a->error) {
        sudoku_sql_refuse(call, a->error);
        if (a->rc != SQLITE_ERROR)
            sqlite3_result_error_code(call->context, a->rc);
    } else {
        note_giving_up(call->watch);
    }
    sudoku_sql_close_audit(a);
    sudoku_give_back(sudoku_sql_lend, a);
}

const scalar_function sudoku_sql_reporting[] = {
    {"sudoku_report", 0, 2, report, NULL},
    {0},
};
