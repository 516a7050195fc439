/* The report: an audit as one HTML page. The caller adds all that the audit gives, and then writes
 * it. What is added is copied. */
#ifndef SUDOKU_WRITE_REPORT_H
#define SUDOKU_WRITE_REPORT_H

#include "core/audit/audit.h"

typedef struct sudoku_report sudoku_report;

enum { SUDOKU_USUAL_CARDS = 100 };

/* It keeps `limit` findings of each kind, and counts the rest. NULL if it was refused memory. */
sudoku_report *sudoku_open_report(sudoku_lender *lend, int64_t limit);
void sudoku_close_report(sudoku_report *report);

/* SUDOKU_OK unless a search gave up. */
sudoku_outcome sudoku_report_finding(sudoku_report *report, const sudoku_solver *solver,
                                     const sudoku_finding *finding);

/* After the last finding: what was checked, and its levels. */
void sudoku_report_sources(sudoku_report *report, const sudoku_audit *audit);

/* The text fails if any of the above was refused memory. */
void sudoku_write_report(sudoku_text *text, const sudoku_report *report);

#endif
