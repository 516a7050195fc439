/* What the core says about a grid: its status, its problems and its mistakes. */
#include "core/write/phrases.h"

const char *sudoku_status_name(sudoku_status status) {
    static const char names[][11] = {
        [SUDOKU_SOLVED] = "solved",     [SUDOKU_UNIQUE] = "unique",
        [SUDOKU_MULTIPLE] = "multiple", [SUDOKU_UNSOLVABLE] = "unsolvable",
        [SUDOKU_CONFLICT] = "conflict", [SUDOKU_MALFORMED] = "malformed",
        [SUDOKU_ALTERED] = "altered"};
    return names[status];
}

const char *sudoku_unit_kind(unit_kind kind) {
    static const char kinds[][9] = {
        [SUDOKU_IN_ROW] = "row",           [SUDOKU_IN_COLUMN] = "column",
        [SUDOKU_IN_SQUARE] = "square",     [SUDOKU_IN_REGION] = "region",
        [SUDOKU_IN_DIAGONAL] = "diagonal", [SUDOKU_IN_WINDOW] = "window",
        [SUDOKU_IN_CAGE] = "cage",         [SUDOKU_IN_CELL] = "cell"};
    return kinds[kind];
}

void sudoku_write_cell_name(sudoku_text *text, sudoku_shape shape, int cell) {
    PUT_NUMBERS(text, "r%c%", cell / shape.side + 1, cell % shape.side + 1);
}

void sudoku_write_digits_json(sudoku_text *text, uint32_t digits) {
    put_byte(text, '[');
    for (int digit = 1; digits >> digit; digit++) {
        if (digits >> digit & 1)
            PUT_NUMBERS(text, digits >> digit > 1 ? "%," : "%", digit);
    }
    put_byte(text, ']');
}

void sudoku_write_cells_json(sudoku_text *text, sudoku_shape shape, const sudoku_clash *clash) {
    put_byte(text, '[');
    for (int i = 0; i < clash->cell_count; i++) {
        sudoku_put(text, i ? ",\"" : "\"");
        sudoku_write_cell_name(text, shape, clash->cells[i]);
        put_byte(text, '"');
    }
    put_byte(text, ']');
}

/* ---- Problems ---- */

static void begin_sentence(sudoku_text *text, const char *opening) {
    if (text->length > 0 && text->bytes[text->length - 1] != '\n')
        put_byte(text, ' ');
    sudoku_put(text, opening);
}

static void put_refusal(sudoku_text *text, const char *opening, const sudoku_reading *reading) {
    begin_sentence(text, opening);
    sudoku_write_reason(text, reading, SUDOKU_IN_SQL);
    put_byte(text, '.');
}

void sudoku_write_malformed(sudoku_text *text, const sudoku_reading *reading) {
    put_refusal(text, "Not a Sudoku grid: ", reading);
}

static void put_cell_sentence(sudoku_text *text, const sudoku_grid *grid, int cell) {
    begin_sentence(text, "Cell ");
    sudoku_write_cell_name(text, grid->shape, cell);
}

static void begin_unit_sentence(sudoku_text *text, sudoku_shape shape, const sudoku_clash *clash) {
    begin_sentence(text, "The ");
    sudoku_put(text, sudoku_unit_kind(clash->unit.kind));
    sudoku_put(text, clash->unit.kind == SUDOKU_IN_DIAGONAL ? " from " : " at ");
    sudoku_write_cell_name(text, shape, clash->first_cell);
}

static void put_broken_rule(sudoku_text *text, const sudoku_grid *grid, sudoku_rule rule,
                            int cell) {
    const int digit = grid->cells[cell];
    uint16_t others[MOST_MOVES];
    const int count = sudoku_list_moves(grid->shape.rules, rule, cell, others);
    for (int i = 0; i < count; i++) {
        if (grid->cells[others[i]] != digit)
            continue;
        begin_sentence(text, "Cells ");
        sudoku_write_cell_name(text, grid->shape, cell);
        sudoku_put(text, " and ");
        sudoku_write_cell_name(text, grid->shape, others[i]);
        sudoku_put(text, rule == RULE_ANTIKING ? " touch" : " are a knight's move apart");
        PUT_NUMBERS(text, ", and both hold %.", digit);
    }
    if (count > 0)
        return;
    put_cell_sentence(text, grid, cell);
    PUT_NUMBERS(text, " holds %, ", digit);
    sudoku_say(text, rule == RULE_MARKS ? "which is not among its %s." : "but must be %s.",
               sudoku_rule_table[rule].name);
}

void sudoku_write_clash(sudoku_text *text, const sudoku_grid *grid, const sudoku_clash *clash) {
    static const char usual_kinds[][7] = {
        [SUDOKU_IN_ROW] = "Row", [SUDOKU_IN_COLUMN] = "Column", [SUDOKU_IN_SQUARE] = "Square"};
    if (clash->unit.kind <= SUDOKU_IN_SQUARE) {
        begin_sentence(text, usual_kinds[clash->unit.kind]);
        PUT_NUMBERS(text, " % has a problem.", clash->unit.index + 1);
    } else if (clash->repeated && !clash->broken) {
        begin_unit_sentence(text, grid->shape, clash);
        sudoku_say(text, " repeats %D.", clash->repeated >> 1);
    }
    if (clash->sum != clash->right_sum) {
        begin_unit_sentence(text, grid->shape, clash);
        PUT_NUMBERS(text, " adds up to %, not %.", clash->sum, clash->right_sum);
    }
    EACH_BIT(rule, clash->broken) {
        put_broken_rule(text, grid, (sudoku_rule)rule, clash->first_cell);
    }
}

void sudoku_write_clashes(sudoku_text *text, const sudoku_grid *grid) {
    sudoku_clashes walk;
    for (sudoku_start_clashes(&walk, grid); sudoku_next_clash(&walk);)
        sudoku_write_clash(text, grid, &walk.clash);
}

static void put_lost_clue(sudoku_text *text, const sudoku_grid *puzzle, int cell) {
    put_cell_sentence(text, puzzle, cell);
    PUT_NUMBERS(text, " must keep the clue %.", puzzle->cells[cell]);
}

bool sudoku_write_either_refusal(sudoku_text *text, const sudoku_reading *answer,
                                 const sudoku_reading *puzzle) {
    if (answer->fault.kind)
        sudoku_write_malformed(text, answer);
    else if (puzzle && puzzle->fault.kind)
        put_refusal(text, "The puzzle is not a Sudoku grid: ", puzzle);
    else
        return false;
    return true;
}

bool sudoku_write_problems(sudoku_text *text, const sudoku_solver *solver,
                           const sudoku_reading *answer, const sudoku_reading *puzzle) {
    if (sudoku_write_either_refusal(text, answer, puzzle))
        return true;
    const int cells = cells_in(answer->grid.shape);
    const size_t start = text->length;
    sudoku_write_clashes(text, &answer->grid);
    const bool has_clashes = text->length > start;
    for (int cell = 0; puzzle && cell < cells; cell++) {
        if (loses_clue(&answer->grid, &puzzle->grid, cell))
            put_lost_clue(text, &puzzle->grid, cell);
    }

    const int blanks = cells - sudoku_count_clues(&answer->grid);
    if (blanks > 0) {
        begin_sentence(text, "The grid has ");
        PUT_NUMBERS(text, blanks == 1 ? "% empty cell." : "% empty cells.", blanks);
    }
    if (blanks == 0 || has_clashes)
        return true;

    const sudoku_status status = sudoku_classify(solver, &answer->grid, NULL);
    if (status == SUDOKU_UNSOLVABLE)
        begin_sentence(text, "It has no solution.");
    if (status == SUDOKU_MULTIPLE)
        begin_sentence(text, "It has more than one solution.");
    return status != SUDOKU_NO_VERDICT;
}

/* ---- Mistakes ---- */

const char *sudoku_mistake_name(sudoku_mistake kind) {
    static const char names[][6] = {[SUDOKU_LOST_CLUE] = "clue",
                                    [SUDOKU_LEFT_BLANK] = "blank",
                                    [SUDOKU_WRONG_DIGIT] = "wrong",
                                    [SUDOKU_UNMARKABLE] = "grid"};
    return names[kind];
}

void sudoku_write_mistake(sudoku_text *text, const sudoku_marking *marking) {
    const int cell = marking->cell;
    if (sudoku_write_either_refusal(text, &marking->answer, &marking->puzzle))
        return;
    if (marking->kind == SUDOKU_UNMARKABLE) {
        sudoku_put(text,
                   "The answer is not right, and its cells cannot be marked: the puzzle has ");
        sudoku_put(text, marking->solutions ? "more than one solution." : "no solution.");
    } else if (marking->kind == SUDOKU_LOST_CLUE) {
        put_lost_clue(text, &marking->puzzle.grid, cell);
    } else {
        put_cell_sentence(text, &marking->solution, cell);
        PUT_NUMBERS(text,
                    marking->kind == SUDOKU_LEFT_BLANK ? " is empty, and should be %."
                                                       : " should be %, not %.",
                    marking->solution.cells[cell], marking->answer.grid.cells[cell]);
    }
}
