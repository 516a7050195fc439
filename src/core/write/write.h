/* Writing: the styles of a grid, JSON, and every sentence that the core says. */
#ifndef SUDOKU_WRITE_H
#define SUDOKU_WRITE_H

#include "core/logic/hints.h"
#include "core/write/report.h"

typedef void sudoku_style(sudoku_text *text, const sudoku_grid *grid);

/* Each list of choices ends with NULL. That of levels has "any" before the first. */
extern const char *const sudoku_level_choices[];
extern const char *const sudoku_symmetry_names[];
extern const char *const sudoku_style_names[];
extern sudoku_style *const sudoku_styles[]; /* in the order of their names */

/* The index of the choice with this name in any case, or -1. */
int sudoku_find_choice(const char *const *choices, const char *name, size_t size);
void sudoku_write_choices(sudoku_text *text, const char *const *choices);

void sudoku_write_size(sudoku_text *text, sudoku_shape shape); /* 6x6/2x3 */
void sudoku_write_label(sudoku_text *text, const sudoku_label *label);
void sudoku_write_rule_names(sudoku_text *text, unsigned named); /* diagonals,killer */
void sudoku_write_line(sudoku_text *text, const sudoku_grid *grid);
void sudoku_write_line_under(sudoku_text *text, const sudoku_label *label,
                             const sudoku_grid *grid); /* in its symbols */
void sudoku_write_pretty(sudoku_text *text, const sudoku_grid *grid);
void sudoku_write_svg(sudoku_text *text, const sudoku_grid *grid);

const char *sudoku_status_name(sudoku_status status); /* of any but SUDOKU_NO_VERDICT */
const char *sudoku_unit_kind(unit_kind kind);

void sudoku_write_cell_name(sudoku_text *text, sudoku_shape shape, int cell);
void sudoku_write_digits_json(sudoku_text *text, uint32_t digits);
void sudoku_write_cells_json(sudoku_text *text, sudoku_shape shape, const sudoku_clash *clash);

/* Sentences: on one clash of the grid, and on all. */
void sudoku_write_clash(sudoku_text *text, const sudoku_grid *grid, const sudoku_clash *clash);
void sudoku_write_clashes(sudoku_text *text, const sudoku_grid *grid);

/* Why a reading is no grid, or its rules make no sense; and the former as a sentence, in SQL. */
void sudoku_write_reason(sudoku_text *text, const sudoku_reading *reading,
                         sudoku_audience audience);
void sudoku_write_flaw(sudoku_text *text, const sudoku_flaw *flaw, sudoku_shape shape);
void sudoku_write_malformed(sudoku_text *text, const sudoku_reading *reading);

/* Every problem of the answer, as sentences. False if the search gave up. */
bool sudoku_write_problems(sudoku_text *text, const sudoku_solver *solver,
                           const sudoku_reading *answer, const sudoku_reading *puzzle);

const char *sudoku_mistake_name(sudoku_mistake kind);
void sudoku_write_mistake(sudoku_text *text, const sudoku_marking *marking);
void sudoku_write_symmetries_json(sudoku_text *text, const sudoku_grid *grid);

/* ---- Audits ---- */

const char *sudoku_role_name(sudoku_role role);
const char *sudoku_severity_name(sudoku_finding_kind kind);

void sudoku_write_id(sudoku_text *text, const sudoku_id *id);

/* What a finding is about, as text: a grid in the line style, or else as it stands. False if there
 * is none. */
bool sudoku_write_value(sudoku_text *text, const sudoku_finding *finding);

/* Why a table that is mostly wrong has no fixes. */
void sudoku_write_why_no_fixes(sudoku_text *text, sudoku_audience audience);

/* "5 puzzles of a.csv are in b.csv". The pair after the last that is kept stands for the rest. */
void sudoku_write_overlap(sudoku_text *text, const sudoku_overlaps *all, int pair);

/* Draws the grid, and says what is wrong with it or what it comes to, in paragraphs. SUDOKU_OK
 * unless a search gave up. */
sudoku_outcome sudoku_write_lone_grid(sudoku_text *text, const sudoku_solver *solver,
                                      const sudoku_cell *cell);

/* For a page, as JSON: see Portrait in src/web/messages.d.ts. SUDOKU_NONE if it has no puzzle. */
sudoku_outcome sudoku_write_portrait(sudoku_text *json, const sudoku_solver *solver,
                                     const sudoku_row *row);

/* A median rating, as 2.3 or 2.35; and that of the clues, as 24 or 24.5. */
void sudoku_write_median_rating(sudoku_text *text, const sudoku_level_sample *level);
void sudoku_write_median_clues(sudoku_text *text, const sudoku_level_sample *level);

/* Into an empty text. It may quote users' names as they are. SUDOKU_OK unless a search gave up. */
sudoku_outcome sudoku_write_finding(sudoku_text *text, const sudoku_solver *solver,
                                    const sudoku_finding *finding);

/* Users' text stays text, and valid UTF-8: in an element or a quoted attribute, in a JSON string,
 * or on one line of a terminal. */
typedef enum { SUDOKU_FOR_HTML, SUDOKU_FOR_JSON, SUDOKU_FOR_TERMINAL } sudoku_medium;
void sudoku_write_escaped(sudoku_text *text, sudoku_medium medium, sudoku_string string);

/* ---- Ratings and steps ---- */

const char *sudoku_level_name(sudoku_level level);
const char *sudoku_technique_name(const sudoku_deduction *deduction);
void sudoku_write_cell_set_json(sudoku_text *text, cell_set cells);
void sudoku_write_notes_json(sudoku_text *text,
                             const uint16_t digits[SUDOKU_CELLS]); /* {"r1c2":[5,7]} */

/* Into an empty text. */
void sudoku_write_step_reason(sudoku_text *text, const sudoku_step *step);
void sudoku_write_hint_reason(sudoku_text *text, const sudoku_hint *hint);

const char *sudoku_hint_name(sudoku_hint_kind kind);
void sudoku_write_hint_pattern(sudoku_text *text, const sudoku_hint *hint);

#endif
