/* The report: an audit as one HTML page. The caller adds all that the audit gives, and then writes
 * it. What is added is copied. */
#ifndef SUDOKU_WRITE_REPORT_H
#define SUDOKU_WRITE_REPORT_H

#include "core/audit/audit.h"

typedef struct sudoku_report sudoku_report;

/* It keeps `limit` findings of each kind, and counts the rest. NULL if it was refused memory. */
sudoku_report *sudoku_open_report(const sudoku_solver *solver, int64_t limit);
void sudoku_close_report(sudoku_report *report);

/* A column of a table with so many rows. Its place has no id. */
void sudoku_report_collection(sudoku_report *report, const sudoku_place *place,
                              const sudoku_collection *collection, int64_t rows);

/* Something to know about a table, in our own words. */
void sudoku_report_note(sudoku_report *report, sudoku_string table, const char *note);

/* SUDOKU_ROW unless a search gave up. */
sudoku_progress sudoku_report_finding(sudoku_report *report, const sudoku_finding *finding);

/* Rated levels: of a table's column, or without a column, of tables that are named for them. */
void sudoku_report_levels(sudoku_report *report, const sudoku_place *place,
                          const sudoku_levels *levels);

/* `name` is that of what was audited. The text fails if any of the above was refused memory. */
void sudoku_write_report(sudoku_text *text, const sudoku_report *report, sudoku_string name);

#endif
