/* One grid by itself, drawn, and judged in words. */
#include "core/write/phrases.h"
#include "core/write/svg.h"

static void put_drawing(sudoku_text *text, const sudoku_label *label, const sudoku_grid *grid) {
    size_t at = text->length;
    for (sudoku_write_pretty(text, grid); at < text->length; at++) {
        const char byte = text->bytes[at];
        if (byte > '0' && byte <= 'Z')
            text->bytes[at] =
                written_symbol(label->symbols, byte <= '9' ? byte - '0' : byte - 'A' + 10);
    }
    sudoku_put(text, "\n\n");
}

sudoku_outcome sudoku_say_repairs(sudoku_text *text, const sudoku_solver *solver,
                                  sudoku_picture *picture) {
    sudoku_typos typos;
    const sudoku_outcome outcome = sudoku_find_typos(solver, &picture->grid, &typos);
    if (outcome != SUDOKU_OK)
        return has_given_up(outcome) ? outcome : SUDOKU_OK;
    if (typos.count == 0 || typos.count > SUDOKU_MOST_TYPOS) {
        sudoku_put(text, typos.count == 0 ? " No change of one digit puts it right."
                                          : " There are many ways to put it right.");
        return SUDOKU_OK;
    }
    memset(picture->marks, SUDOKU_UNMARKED, sizeof picture->marks);
    for (int i = 0; i < typos.count; i++) {
        sudoku_put(text, i == 0 ? " " : ", or ");
        sudoku_write_cell_name(text, picture->grid.shape, typos.cells[i]);
        sudoku_put(text, " should be ");
        put_byte(text, written_symbol(picture->symbols, typos.digits[i]));
        picture->marks[typos.cells[i]] = SUDOKU_RINGED;
    }
    put_byte(text, '.');
    return SUDOKU_OK;
}

static void put_solution(sudoku_text *text, const sudoku_label *label, const sudoku_grid *grid,
                         const sudoku_grid *solution) {
    if (sudoku_count_clues(grid) + 1 == cells_in(grid->shape)) {
        const int cell =
            (int)((const uint8_t *)memchr(grid->cells, 0, sizeof grid->cells) - grid->cells);
        sudoku_put(text, "The missing digit is ");
        put_byte(text, written_symbol(label->symbols, solution->cells[cell]));
        sudoku_put(text, ", in ");
        sudoku_write_cell_name(text, grid->shape, cell);
        sudoku_put(text, ":\n\n");
    } else {
        sudoku_put(text, "It has one solution:\n\n");
    }
    put_drawing(text, label, solution);
}

sudoku_outcome sudoku_write_lone_grid(sudoku_text *text, const sudoku_solver *solver,
                                      const sudoku_cell *cell) {
    const sudoku_label its_label = label_of(cell), *label = &its_label;
    const sudoku_grid *grid = &cell->reading.grid;
    sudoku_grid solution;
    sudoku_outcome outcome = SUDOKU_OK;
    put_drawing(text, label, grid);
    const sudoku_status status = sudoku_classify(solver, grid, &solution);
    switch (status) {
    case SUDOKU_UNIQUE: put_solution(text, label, grid, &solution); return SUDOKU_OK;
    case SUDOKU_SOLVED: sudoku_put(text, "It is a valid solution."); break;
    case SUDOKU_MULTIPLE: sudoku_put(text, "It has more than one solution."); break;
    case SUDOKU_NO_VERDICT: return SUDOKU_STOPPED;
    default:
        if (status == SUDOKU_CONFLICT && grid->shape.rules)
            sudoku_write_clashes(text, grid);
        else
            sudoku_put(text,
                       status == SUDOKU_CONFLICT ? "A digit repeats." : "It has no solution.");
        outcome = sudoku_say_repairs(text, solver,
                                     &(sudoku_picture){.grid = *grid, .symbols = label->symbols});
    }
    sudoku_put(text, "\n\n");
    return outcome;
}
