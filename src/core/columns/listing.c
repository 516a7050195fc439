/* A file's rows as a list: each puzzle with its solution, any other grid alone, and a reason for
 * each that cannot be read. */
#include "core/columns/survey.h"

#include "core/read/value/grammar.h"

sudoku_outcome sudoku_open_listing(sudoku_listing *listing, const sudoku_file *file,
                                   const sudoku_solver *solver) {
    memset(listing, 0, sizeof *listing);
    listing->settings = (sudoku_settings){*solver, &listing->label, .rules = string_from("")};
    char buffer[OPENING_OF_A_FILE];
    const sudoku_string opening = sudoku_opening_of(file, buffer);
    if (!sudoku_find_label(opening.bytes, opening.size, &listing->label))
        listing->label = SUDOKU_PLAIN;
    listing->source = opening.bytes ? sudoku_open_file(file, "", &listing->settings) : NULL;
    sudoku_outcome outcome =
        listing->source ? sudoku_survey_source(listing->source) : SUDOKU_FAILED;
    if (outcome == SUDOKU_OK)
        outcome = sudoku_begin_walk(&listing->walk, listing->source, SUDOKU_JUDGING);
    return has_given_up(outcome) ? outcome : SUDOKU_OK;
}

void sudoku_close_listing(sudoku_listing *listing) {
    sudoku_end_walk(&listing->walk);
    if (listing->source)
        listing->source->kind->close(listing->source);
    listing->source = NULL;
}

static bool give_failure(sudoku_listing *listing, sudoku_fault fault, const sudoku_cell *cell) {
    listing->failure.fault = fault;
    listing->failure.grid.shape = cell ? cell->reading.grid.shape : listing->label.shape;
    listing->damaged =
        cell && cell->value.type == SUDOKU_HOLDS_TEXT ? cell->value.text : (sudoku_string){0};
    listing->reading = &listing->failure;
    listing->line = sudoku_home_line(listing->walk.row.record);
    return true;
}

static int solution_of(const sudoku_row *row, int puzzle) {
    EACH_NEAR(i, puzzle, row->count) {
        if (row->collections[i].puzzle == puzzle && row->collections[i].role == SUDOKU_SOLUTION &&
            !row->cells[i].is_empty)
            return i;
    }
    return SUDOKU_NO_COLUMN;
}

/* False if the cell has no row of its own. */
static bool give_cell(sudoku_listing *listing, int index) {
    const sudoku_row *row = &listing->walk.row;
    const sudoku_cell *cell = &row->cells[index];
    const int puzzle = row->collections[index].puzzle;
    if (cell->is_empty)
        return sudoku_is_missing(row, index) &&
               give_failure(listing, fault_of(SUDOKU_FAULT_NO_GRID), NULL);
    if (puzzle != SUDOKU_NO_COLUMN && solution_of(row, puzzle) == index &&
        (!row->cells[puzzle].is_empty || sudoku_is_missing(row, puzzle)))
        return false;
    const int solution = solution_of(row, index);
    const sudoku_cell *beside = solution == SUDOKU_NO_COLUMN ? NULL : &row->cells[solution];
    const sudoku_cell *faulty = !cell->reading.fault.kind && beside ? beside : cell;
    if (faulty->reading.fault.kind)
        return give_failure(listing, faulty->reading.fault, faulty);
    listing->line = cell->field->line;
    listing->reading = &cell->reading;
    listing->solution = beside ? &beside->reading.grid : NULL;
    return true;
}

static bool give_from_row(sudoku_listing *listing) {
    const sudoku_row *row = &listing->walk.row;
    const bool is_new = listing->next_cell == 0;
    listing->solution = NULL;
    if (!row->table || row->table->obstacle == SUDOKU_NODE_PER_CELL) {
        listing->next_cell = 1;
        return is_new &&
               give_failure(listing,
                            row->table ? fault_of(SUDOKU_FAULT_NODE_PER_CELL) : row->record->fault,
                            NULL);
    }
    while (listing->next_cell < row->count) {
        if (give_cell(listing, listing->next_cell++))
            return true;
    }
    return false;
}

sudoku_outcome sudoku_next_listed(sudoku_listing *listing) {
    sudoku_outcome outcome = listing->walk.source ? SUDOKU_OK : SUDOKU_NONE;
    while (outcome == SUDOKU_OK && !(listing->walk.row.record && give_from_row(listing))) {
        outcome = sudoku_next_row(&listing->walk);
        listing->next_cell = 0;
    }
    if (outcome == SUDOKU_NONE)
        sudoku_end_walk(&listing->walk);
    if (outcome == SUDOKU_NONE && !listing->has_given) {
        listing->line = 1;
        listing->reading = &listing->failure;
        outcome = sudoku_blame_file(listing->source, &listing->failure) ? SUDOKU_OK : SUDOKU_FAILED;
    }
    listing->has_given = true;
    return outcome;
}

void sudoku_write_listed_fields(sudoku_text *text, sudoku_listing *listing,
                                sudoku_field_style style) {
    const sudoku_row *row = &listing->walk.row;
    sudoku_record none = {.is_listed = true}, *record = row->record ? row->record : &none;
    for (int i = 0; i < record->count; i++)
        record->fields[i].is_grid = record->fields[i].value.type == SUDOKU_HOLDS_NODE_PER_CELL;
    for (int i = 0; i < row->count; i++) {
        if (row->cells[i].field)
            record->fields[row->cells[i].field - record->fields].is_grid = true;
    }
    sudoku_write_fields(text, record, listing->source ? &listing->source->columns : NULL, style);
}
