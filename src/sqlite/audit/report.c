/* sudoku_report([name [, limit]]): the audit as one HTML page. */
#include "sqlite/audit/audit.h"

#include "core/write/write.h"
#include "sqlite/scalars/scalars.h"

enum { HIGHEST_LIMIT = 100000 };

static sudoku_outcome write_page(scalar_call *call, audit *a, int64_t limit) {
    sudoku_report *report = a->scope.report = sudoku_open_report(sudoku_sql_lend, limit);
    a->core.memos.keeps_grids = true;
    sudoku_outcome outcome = report ? SUDOKU_OK : SUDOKU_FAILED;
    while (outcome == SUDOKU_OK)
        outcome = sudoku_sql_next_finding(a);
    if (outcome == SUDOKU_NONE)
        sudoku_write_report(call->text, report);
    sudoku_close_report(report);
    return outcome == SUDOKU_NONE ? SUDOKU_OK : outcome;
}

static void report(scalar_call *call) {
    int64_t limit = SUDOKU_USUAL_CARDS;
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
    sudoku_outcome outcome =
        sudoku_sql_open_audit(a, call->watch, call->argc > 0 ? call->argv[0] : NULL);
    outcome = outcome == SUDOKU_OK ? write_page(call, a, limit) : outcome;
    if (outcome == SUDOKU_OK) {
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
