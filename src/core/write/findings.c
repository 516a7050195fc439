/* The findings of an audit, in words. Each message leads with the fault. */
#include "core/write/phrases.h"

enum { MOST_CELLS_NAMED = 12 };

const char *sudoku_role_name(sudoku_role role) {
    static const char names[][9] = {"puzzle", "solution", "progress"};
    return names[role];
}

const char *sudoku_finding_name(sudoku_finding_kind kind) {
    static const char names[][15] = {"",
                                     "malformed",
                                     "conflict",
                                     "unsolvable",
                                     "multiple",
                                     "missing",
                                     "wrong solution",
                                     "unreadable",
                                     "nothing found",
                                     "duplicate",
                                     "already solved",
                                     "altered",
                                     "level order"};
    return names[kind];
}

const char *sudoku_severity_name(sudoku_finding_kind kind) {
    return is_error(kind) ? "error" : "warning";
}

/* ---- Cells ---- */

typedef struct {
    sudoku_shape shape;
    int count;
    bool has[SUDOKU_MOST_CELLS];
} cell_marks;

static void mark(cell_marks *marks, int cell) {
    marks->count += !marks->has[cell];
    marks->has[cell] = true;
}

static void put_cells(sudoku_text *text, const char *opening, const cell_marks *marks) {
    const int named = marks->count > MOST_CELLS_NAMED ? MOST_CELLS_NAMED - 2 : marks->count;
    sudoku_put(text, opening);
    for (int cell = 0, done = 0; done < named; cell++) {
        if (!marks->has[cell])
            continue;
        sudoku_say_joint(text, done == 0, marks->count - 1 - done, false);
        sudoku_write_cell_name(text, marks->shape, cell);
        done++;
    }
    PUT_NUMBERS(text, named < marks->count ? " and % more cells." : ".", marks->count - named);
}

/* Those with a digit in `wanted` and another, or none, in the grid. */
static void put_differences(sudoku_text *text, const char *opening, const sudoku_grid *grid,
                            const sudoku_grid *wanted) {
    cell_marks marks = {.shape = grid->shape};
    for (int cell = 0; cell < cells_in(grid->shape); cell++) {
        if (loses_clue(grid, wanted, cell))
            mark(&marks, cell);
    }
    if (marks.count > 0)
        put_cells(text, opening, &marks);
}

static void put_conflict(sudoku_text *text, const sudoku_grid *grid) {
    cell_marks marks = {.shape = grid->shape};
    for (unit_set units = sudoku_find_bad_units(grid); has_units(units);) {
        sudoku_unit_report report;
        sudoku_inspect_unit(grid, take_unit(&units), &report);
        sudoku_write_unit_problem(text, report.unit);
        for (int i = 0; i < report.cell_count; i++)
            mark(&marks, report.cells[i]);
    }
    if (marks.count > 0)
        put_cells(text, " A digit repeats in ", &marks);
}

/* ---- Findings about a cell ---- */

static sudoku_progress put_malformed(sudoku_text *text, const sudoku_solver *solver,
                                     const sudoku_cell *cell) {
    sudoku_reading reading = cell->reading;
    const sudoku_string value = cell->value.text;
    sudoku_progress progress = SUDOKU_DONE;
    if (wants_advice(&reading.fault) && cell->value.type == SUDOKU_HOLDS_TEXT && value.size > 0)
        progress = sudoku_advise(value.bytes, value.size, solver->lend, solver->stop,
                                 &reading.fault.advice);
    sudoku_write_malformed(text, &reading);
    return progress == SUDOKU_DONE ? SUDOKU_ROW : progress;
}

static sudoku_progress put_multiple(sudoku_text *text, const sudoku_solver *solver,
                                    const sudoku_grid *grid) {
    sudoku_ambiguity found;
    const sudoku_progress progress = sudoku_measure_ambiguity(solver, grid, &found);
    if (progress != SUDOKU_ROW)
        return progress;
    PUT_NUMBERS(text,
                found.count == found.limit ? "It has at least % solutions." : "It has % solutions.",
                found.count);
    put_differences(text, found.count == 2 ? " They differ in " : " Two of them differ in ",
                    &found.first, &found.second);
    return SUDOKU_ROW;
}

static void put_wrong_solution(sudoku_text *text, const sudoku_grid *grid,
                               const sudoku_cell *puzzle) {
    const sudoku_grid *clues = holds_a_grid(puzzle) ? &puzzle->reading.grid : NULL;
    sudoku_put(text, clues ? "It does not solve its puzzle." : "It is no solution.");
    if (clues && sudoku_disputes(grid, clues)) {
        put_differences(text, " It differs from the clue in ", grid, clues);
        sudoku_put(text, " No digit repeats in it, so either may be at fault.");
    } else if (clues) {
        put_differences(text, " It must keep the puzzle's digit in ", grid, clues);
    }
    put_conflict(text, grid);
    const int blanks = cells_in(grid->shape) - sudoku_count_clues(grid);
    if (blanks > 0)
        PUT_NUMBERS(text, blanks == 1 ? " It has % empty cell." : " It has % empty cells.", blanks);
}

static void put_duplicate(sudoku_text *text, const sudoku_finding *finding) {
    const sudoku_place *other = &finding->other;
    sudoku_put(text, other->is_in_file ? "It repeats the puzzle on line "
                                       : "It repeats the puzzle with id ");
    sudoku_put_bytes(text, other->id.bytes, other->id.size);
    sudoku_put(text, other->is_in_file ? " of " : " in ");
    sudoku_put_bytes(text, other->table.bytes, other->table.size);
    sudoku_put(text, finding->cell->reading.grid.shape.side <= 9
                         ? ", as it is or in disguise."
                         : ", as it is or with its digits renamed.");
}

static sudoku_progress put_cell_finding(sudoku_text *text, const sudoku_solver *solver,
                                        const sudoku_finding *finding) {
    const sudoku_cell *cell = finding->cell;
    const sudoku_grid *grid = &cell->reading.grid;
    if (is_error(finding->kind) && sudoku_is_rounded(cell)) {
        sudoku_put(
            text,
            "It was rounded by a spreadsheet, which kept 15 digits and made zeros of the rest. "
            "Restore it from its source, and keep it as text.");
        return SUDOKU_ROW;
    }
    if (finding->place.is_in_file && cell->reading.fault.kind == SUDOKU_FAULT_NUMBER) {
        sudoku_put(text,
                   "It was stored as a number, as by a spreadsheet, which lost most of its digits. "
                   "Restore it from its source, and keep it as text.");
        return SUDOKU_ROW;
    }
    switch (finding->kind) {
    case SUDOKU_FOUND_MALFORMED: return put_malformed(text, solver, cell);
    case SUDOKU_FOUND_MULTIPLE: return put_multiple(text, solver, grid);
    case SUDOKU_FOUND_CONFLICT: put_conflict(text, grid); break;
    case SUDOKU_FOUND_UNSOLVABLE:
        sudoku_put(text, "It has no solution, though no digit repeats.");
        break;
    case SUDOKU_FOUND_MISSING:
        sudoku_put(text, "There is no puzzle: the value is ");
        sudoku_put(text, cell->value.type == SUDOKU_HOLDS_NULL ? "NULL." : "empty.");
        break;
    case SUDOKU_FOUND_WRONG_SOLUTION: put_wrong_solution(text, grid, finding->puzzle); break;
    case SUDOKU_FOUND_DUPLICATE: put_duplicate(text, finding); break;
    case SUDOKU_FOUND_ALREADY_SOLVED:
        sudoku_put(text, "It is already solved: no cell is empty.");
        break;
    default:
        put_differences(text, "The saved game has lost the clue in ", grid,
                        &finding->puzzle->reading.grid);
    }
    return SUDOKU_ROW;
}

/* What the rest of the row adds. */
static void put_evidence(sudoku_text *text, const sudoku_finding *finding) {
    if (is_error(finding->kind) && finding->cell->has_proved_typo)
        put_differences(text, " Its stored solution points at a typo in ",
                        sudoku_stored_solution(finding->row, finding->index),
                        &finding->cell->reading.grid);
    if (finding->place.lacks_key)
        sudoku_put(text, " The row's key is NULL, so its id here is its rowid.");
}

/* ---- Findings about a table ---- */

const char sudoku_why_no_fixes[] =
    "Most of its records have errors, so it may have been misread, and no fixes are offered. "
    "Naming its columns brings them back: audit a view with the columns grid and solution.";

static void put_median(sudoku_text *text, const sudoku_level_sample *level) {
    const int twentieths = median_of(level);
    PUT_NUMBERS(text, twentieths % 2 ? "%.%5" : "%.%", twentieths / 20, twentieths / 2 % 10);
}

static void put_level_order(sudoku_text *text, const sudoku_finding *finding) {
    sudoku_say(text, "The level %s is no harder than %s: its median rating is ",
               finding->level->label, finding->easier_level->label);
    put_median(text, finding->level);
    sudoku_put(text, ", against ");
    put_median(text, finding->easier_level);
    put_byte(text, '.');
}

sudoku_progress sudoku_write_finding(sudoku_text *text, const sudoku_solver *solver,
                                     const sudoku_finding *finding) {
    if (finding->kind == SUDOKU_FOUND_UNREADABLE) {
        sudoku_say(text, "It cannot be read, and so was not checked: %s.", finding->cause);
    } else if (finding->kind == SUDOKU_FOUND_LEVEL_ORDER) {
        put_level_order(text, finding);
    } else if (finding->kind != SUDOKU_FOUND_NOTHING) {
        const sudoku_progress progress = put_cell_finding(text, solver, finding);
        put_evidence(text, finding);
        return progress;
    } else if (finding->cell) {
        sudoku_put(text, "The file holds no grids, so nothing was checked: ");
        sudoku_write_reason(text, &finding->cell->reading);
        put_byte(text, '.');
    } else {
        sudoku_put(text, "No column holds grids, so nothing was checked.");
    }
    return SUDOKU_ROW;
}
