/* The findings of an audit, in words. Each message leads with the fault. */
#include "core/write/phrases.h"

enum { MOST_CELLS_NAMED = 12 };

const char *sudoku_role_name(sudoku_role role) {
    static const char names[][9] = {
        [SUDOKU_PUZZLE] = "puzzle", [SUDOKU_SOLUTION] = "solution", [SUDOKU_PROGRESS] = "progress"};
    return names[role];
}

const char *sudoku_severity_name(sudoku_finding_kind kind) {
    return is_error(kind) ? "error" : "warning";
}

void sudoku_write_id(sudoku_text *text, const sudoku_id *id) {
    if (id->type == SUDOKU_WHOLE_ID) {
        const uint64_t size = id->number < 0 ? -(uint64_t)id->number : (uint64_t)id->number;
        PUT_NUMBERS(text, id->number < 0 ? "-%" : "%", (int64_t)size);
    } else if (id->type == SUDOKU_BYTES_ID) {
        sudoku_put(text, "x'");
        sudoku_put_hex_bytes(text, id->text);
        put_byte(text, '\'');
    } else {
        sudoku_put_bytes(text, id->text.bytes, id->text.size);
    }
}

bool sudoku_write_value(sudoku_text *text, const sudoku_finding *finding) {
    const sudoku_cell *cell = finding->cell;
    if (finding->level)
        sudoku_put(text, finding->level->label);
    else if (holds_a_grid(cell))
        sudoku_write_line(text, &cell->reading.grid);
    else if (cell && cell->value.type == SUDOKU_HOLDS_TEXT)
        sudoku_put_bytes(text, cell->value.text.bytes, cell->value.text.size);
    else
        return false;
    return true;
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
    sudoku_clashes walk;
    for (sudoku_start_clashes(&walk, grid); sudoku_next_clash(&walk);) {
        sudoku_write_clash(text, grid, &walk.clash);
        for (int i = 0; i < walk.clash.cell_count && !walk.clash.broken; i++) {
            if (walk.clash.repeated >> grid->cells[walk.clash.cells[i]] & 1)
                mark(&marks, walk.clash.cells[i]);
        }
    }
    if (marks.count > 0)
        put_cells(text, " A digit repeats in ", &marks);
}

/* ---- Findings about a cell ---- */

static void put_reason(sudoku_text *text, const char *opening, const sudoku_reading *reading,
                       sudoku_audience audience) {
    sudoku_put(text, opening);
    sudoku_write_reason(text, reading, audience);
    put_byte(text, '.');
}

static void put_malformed(sudoku_text *text, const sudoku_finding *finding, sudoku_fault advised) {
    sudoku_reading reading = finding->cell->reading;
    reading.fault = advised;
    put_reason(text, "Not a Sudoku grid: ", &reading, finding->audience);
}

static void put_multiple(sudoku_text *text, const sudoku_ambiguity *found, sudoku_rule lost) {
    PUT_NUMBERS(
        text, found->count == found->limit ? "It has at least % solutions." : "It has % solutions.",
        found->count);
    put_differences(text, found->count == 2 ? " They differ in " : " Two of them differ in ",
                    &found->first, &found->second);
    if (lost != RULE_COUNT)
        sudoku_say(text, " With the rule %s, it would be unique.", sudoku_rule_table[lost].name);
}

static void put_wrong_solution(sudoku_text *text, const sudoku_grid *grid,
                               const sudoku_cell *puzzle, bool is_disputed) {
    const sudoku_grid *clues = holds_a_grid(puzzle) ? &puzzle->reading.grid : NULL;
    sudoku_put(text, clues ? "It does not solve its puzzle." : "It is no solution.");
    if (clues && is_disputed) {
        put_differences(text, " It differs from the clue in ", grid, clues);
        sudoku_put(text, grid->shape.rules ? " It is sound in itself, so either may be at fault."
                                           : " No digit repeats in it, so either may be at fault.");
    } else if (clues) {
        put_differences(text, " It must keep the puzzle's digit in ", grid, clues);
    }
    put_conflict(text, grid);
    const int blanks = cells_in(grid->shape) - sudoku_count_clues(grid);
    if (blanks > 0)
        PUT_NUMBERS(text, blanks == 1 ? " It has % empty cell." : " It has % empty cells.", blanks);
}

static void put_wrong_answer(sudoku_text *text, const sudoku_cell *cell,
                             const sudoku_cell *puzzle) {
    if (!holds_a_grid(cell)) {
        sudoku_put(text, cell->offer == SUDOKU_DAMAGED_ANSWER
                             ? "The answer is absent: its last grid is damaged or cut off."
                             : "The answer is absent: no grid is offered.");
        return;
    }
    const sudoku_grid *grid = &cell->reading.grid;
    const int blanks = cells_in(grid->shape) - sudoku_count_clues(grid);
    PUT_NUMBERS(text,
                blanks == 0   ? "The answer is wrong."
                : blanks == 1 ? "The answer is unfinished: % cell is empty."
                              : "The answer is unfinished: % cells are empty.",
                blanks);
    put_differences(text, " It must keep the puzzle's digit in ", grid, &puzzle->reading.grid);
    put_conflict(text, grid);
}

static void put_duplicate(sudoku_text *text, const sudoku_finding *finding) {
    const sudoku_place *other = &finding->other;
    sudoku_put(text, other->is_in_file ? "It repeats the puzzle on line "
                                       : "It repeats the puzzle with id ");
    sudoku_write_id(text, &other->id);
    if (other->id.record > 0)
        PUT_NUMBERS(text, " (record %)", other->id.record);
    sudoku_put(text, other->is_in_file ? " of " : " in ");
    sudoku_put_bytes(text, other->table.bytes, other->table.size);
    sudoku_put(text, finding->is_equal ? "."
                     : finding->cell->reading.grid.shape.side <= 9
                         ? ", as it is or in disguise."
                         : ", as it is or with its digits renamed.");
}

static void put_cell_finding(sudoku_text *text, const sudoku_finding *finding,
                             const sudoku_diagnosis *found) {
    const sudoku_cell *cell = finding->cell;
    const sudoku_grid *grid = &cell->reading.grid;
    if (finding->kind == SUDOKU_FOUND_WRONG_ANSWER) {
        put_wrong_answer(text, cell, finding->puzzle);
        return;
    }
    if (found->is_rounded) {
        sudoku_put(
            text,
            "It was rounded by a spreadsheet, which kept 15 digits and made zeros of the rest. "
            "Restore it from its source, and keep it as text.");
        return;
    }
    if (finding->place.is_in_file && cell->reading.fault.kind == SUDOKU_FAULT_NUMBER) {
        sudoku_put(text,
                   "It was stored as a number, as by a spreadsheet, which lost most of its digits. "
                   "Restore it from its source, and keep it as text.");
        return;
    }
    switch (finding->kind) {
    case SUDOKU_FOUND_MALFORMED: put_malformed(text, finding, found->fault); break;
    case SUDOKU_FOUND_MULTIPLE: put_multiple(text, &found->ambiguity, found->lost_rule); break;
    case SUDOKU_FOUND_CONFLICT: put_conflict(text, grid); break;
    case SUDOKU_FOUND_UNSOLVABLE:
        sudoku_put(text, "It has no solution, though no digit repeats.");
        break;
    case SUDOKU_FOUND_MISSING:
        sudoku_put(text, "There is no puzzle: the value is ");
        if (!cell->field)
            sudoku_put(text, "absent.");
        else
            sudoku_put(text, cell->value.type == SUDOKU_HOLDS_NULL ? "NULL." : "empty.");
        break;
    case SUDOKU_FOUND_WRONG_SOLUTION:
        put_wrong_solution(text, grid, finding->puzzle, found->is_disputed);
        break;
    case SUDOKU_FOUND_LEAK:
    case SUDOKU_FOUND_DUPLICATE: put_duplicate(text, finding); break;
    case SUDOKU_FOUND_ALREADY_SOLVED:
        sudoku_put(text, "It is already solved: no cell is empty.");
        break;
    default:
        sudoku_put(text, finding->row->collections[finding->index].is_mostly_full
                             ? "The answer"
                             : "The saved game");
        put_differences(text, " has lost the clue in ", grid, &finding->puzzle->reading.grid);
    }
}

/* What the rest of the row adds. */
static void put_evidence(sudoku_text *text, const sudoku_finding *finding,
                         const sudoku_diagnosis *found) {
    if (found->against_rules) {
        sudoku_put(text, " Its stored solution disagrees with its rules:");
        sudoku_write_clashes(text, found->against_rules);
    }
    if (found->proof_of_typo)
        put_differences(text, " Its stored solution points at a typo in ", found->proof_of_typo,
                        &finding->cell->reading.grid);
    if (finding->place.id.record > 0)
        PUT_NUMBERS(text, " This is record %.", finding->place.id.record);
    if (finding->place.id.lacks_key)
        sudoku_put(text, " The row's key is NULL, so its id here is its rowid.");
}

/* ---- Findings about a table ---- */

static const char *const how_to_name_columns[] = {
    [SUDOKU_IN_SQL] = "audit a view with the columns grid and solution",
    [SUDOKU_AT_THE_COMMAND] = "use --puzzle NAME and --solution NAME",
    [SUDOKU_ON_THE_PAGE] = "run the command sudoku-audit with --puzzle NAME and --solution NAME"};

void sudoku_write_why_no_fixes(sudoku_text *text, sudoku_audience audience) {
    sudoku_say(text,
               "Most of its records have errors, so it may have been misread, and no fixes are "
               "offered. Naming its columns brings them back: %s.",
               how_to_name_columns[audience]);
}

void sudoku_write_overlap(sudoku_text *text, const sudoku_overlaps *all, int pair) {
    const int64_t count = all->puzzles[pair];
    sudoku_put_grouped(text, count);
    sudoku_put(text, pair == SUDOKU_MOST_OVERLAPS ? " more" : "");
    sudoku_put(text, count == 1 ? " puzzle" : " puzzles");
    for (int side = 0; side < 2 && pair < SUDOKU_MOST_OVERLAPS; side++) {
        const sudoku_string name = sudoku_name_in_overlap(all, pair, side);
        sudoku_put(text, side == 0 ? " of " : count == 1 ? " is in " : " are in ");
        sudoku_put_bytes(text, name.bytes, name.size);
    }
    sudoku_put(text, pair == SUDOKU_MOST_OVERLAPS ? ", in other pairs" : "");
}

void sudoku_write_median_rating(sudoku_text *text, const sudoku_level_sample *level) {
    const int twentieths = level->median;
    PUT_NUMBERS(text, twentieths % 2 ? "%.%5" : "%.%", twentieths / 20, twentieths / 2 % 10);
}

void sudoku_write_median_clues(sudoku_text *text, const sudoku_level_sample *level) {
    const int halves = level->median_clues;
    PUT_NUMBERS(text, halves % 2 ? "%.5" : "%", halves / 2);
}

static void put_level_order(sudoku_text *text, const sudoku_level_sample *level) {
    sudoku_say(text, "The level %s is not clearly harder than %s: ", level->label,
               level->rival->label);
    PUT_NUMBERS(text, "its puzzle is the harder in % of 100 pairs. Its median rating is ",
                level->percent_harder);
    sudoku_write_median_rating(text, level);
    sudoku_put(text, ", against ");
    sudoku_write_median_rating(text, level->rival);
    put_byte(text, '.');
}

static void put_unchecked(sudoku_text *text, const sudoku_finding *finding) {
    static const char *const words[] = {
        [SUDOKU_ROW_PER_CELL] =
            "It seems to have a row for each cell of its puzzles, so they were not checked. "
            "Put each grid into one value, as the script cells.sql does, and audit those.",
        [SUDOKU_NODE_PER_CELL] =
            "It seems to have an object or element for each cell of its puzzles, so they were "
            "not checked. Write each grid as a string or an array of digits, and audit those.",
        [SUDOKU_OTHER_RULES] =
            "It seems to be a variant whose rules cannot be read, such as a thermo, or a killer or "
            "jigsaw without its map, so its puzzles were not checked. To name the rules, %s."};
    static const char *const how_to_name_rules[] = {
        [SUDOKU_IN_SQL] = "audit a view whose column grid has them by sudoku_variant, or has none",
        [SUDOKU_AT_THE_COMMAND] = "use --rules, or --rules none for the classic ones",
        [SUDOKU_ON_THE_PAGE] = "run the command sudoku-audit with --rules"};
    sudoku_say(text, words[finding->obstacle], how_to_name_rules[finding->audience]);
}

sudoku_outcome sudoku_write_finding(sudoku_text *text, const sudoku_solver *solver,
                                    const sudoku_finding *finding) {
    if (finding->cell) {
        sudoku_diagnosis found;
        const sudoku_outcome outcome = sudoku_diagnose(solver, finding, &found);
        if (outcome == SUDOKU_OK) {
            put_cell_finding(text, finding, &found);
            put_evidence(text, finding, &found);
        }
        return outcome;
    }
    if (finding->cause)
        sudoku_say(text, "It cannot be read, and so was not checked: %s.", finding->cause);
    else if (finding->level)
        put_level_order(text, finding->level);
    else if (finding->obstacle)
        put_unchecked(text, finding);
    else if (finding->kind == SUDOKU_FOUND_MALFORMED)
        put_reason(text, "The file is broken here: ", finding->fault, finding->audience);
    else if (finding->fault)
        put_reason(text, "The file holds no grids, so nothing was checked: ", finding->fault,
                   finding->audience);
    else
        sudoku_put(text, finding->is_folder ? "No file in it holds grids, so nothing was checked."
                                            : "No column holds grids, so nothing was checked.");
    return SUDOKU_OK;
}
