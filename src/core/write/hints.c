/* A hint's columns, for a grid of any size. */
#include "core/write/phrases.h"

const char *sudoku_hint_name(sudoku_hint_kind kind) {
    static const char names[][8] = {[SUDOKU_HINT_GRID] = "grid",
                                    [SUDOKU_HINT_MISTAKE] = "mistake",
                                    [SUDOKU_HINT_NOTE] = "note",
                                    [SUDOKU_HINT_STEP] = "step"};
    return names[kind];
}

void sudoku_write_hint_pattern(sudoku_text *text, const sudoku_hint *hint) {
    if (hint->step) {
        sudoku_write_cell_set_json(text, sudoku_pattern_of(hint->step));
        return;
    }
    const sudoku_shape shape = hint->marking.solution.shape;
    sudoku_clash pattern = {.cell_count = 0};
    for (int cell = 0; cell < cells_in(shape); cell++) {
        if (sudoku_is_in_pattern(hint, cell))
            pattern.cells[pattern.cell_count++] = (uint16_t)cell;
    }
    sudoku_write_cells_json(text, shape, &pattern);
}

static void say_why_none(sudoku_text *text, const sudoku_hint *hint) {
    const sudoku_marking *marking = &hint->marking;
    if (sudoku_write_either_refusal(text, &marking->answer, &marking->puzzle))
        return;
    if (hint->flaw_of_notes.kind) {
        sudoku_put(text, "There is no hint: ");
        sudoku_write_flaw(text, &hint->flaw_of_notes, marking->puzzle.grid.shape);
        put_byte(text, '.');
        return;
    }
    sudoku_say(text, "There is no hint: the puzzle has %s.",
               marking->solutions ? "more than one solution" : "no solution");
}

/* The right digit is left for the player to find. */
static void say_fault(sudoku_text *text, const sudoku_hint *hint) {
    const sudoku_grid *puzzle = &hint->marking.puzzle.grid;
    const bool is_note = hint->kind == SUDOKU_HINT_NOTE;
    sudoku_put(text, is_note                     ? "The notes of "
                     : puzzle->cells[hint->cell] ? "The clue in "
                                                 : "The digit in ");
    sudoku_write_cell_name(text, puzzle->shape, hint->cell);
    sudoku_put(text, is_note                      ? " leave out its right digit."
                     : !puzzle->cells[hint->cell] ? " is wrong."
                     : hint->marking.answer.grid.cells[hint->cell]
                         ? " has been changed. Put it back."
                         : " has been rubbed out. Put it back.");
}

void sudoku_write_hint_reason(sudoku_text *text, const sudoku_hint *hint) {
    if (hint->kind == SUDOKU_HINT_GRID)
        say_why_none(text, hint);
    else if (hint->kind != SUDOKU_HINT_STEP)
        say_fault(text, hint);
    else if (hint->step)
        sudoku_write_step_reason(text, hint->step);
    else
        sudoku_say_placement(text, hint->marking.solution.shape, &hint->placement);
}
