/* All that a page shows of one grid, or of one puzzle with its answer: a verdict, the reason in
 * words, and a picture that marks it. */
#include "core/write/phrases.h"
#include "core/write/svg.h"

enum { MOST_MISTAKES_NAMED = 6 };

typedef struct {
    const sudoku_solver *solver;
    const sudoku_row *row;
    const sudoku_cell *puzzle, *answer; /* the latter may be NULL */
    const char *verdict;
    sudoku_text words;
    sudoku_picture picture, solution;
} portrait;

static sudoku_outcome say_finding(portrait *p, const sudoku_cell *cell, sudoku_finding_kind kind) {
    const sudoku_finding finding = {.kind = kind,
                                    .audience = SUDOKU_ON_THE_PAGE,
                                    .record = p->row->record,
                                    .row = p->row,
                                    .index = (int)(cell - p->row->cells),
                                    .cell = cell};
    return sudoku_write_finding(&p->words, p->solver, &finding);
}

/* In the symbols of the picture. */
static void say_mistake(portrait *p, int cell) {
    const char *symbols = p->picture.symbols;
    const int found = p->picture.grid.cells[cell];
    sudoku_put(&p->words, "Cell ");
    sudoku_write_cell_name(&p->words, p->picture.grid.shape, cell);
    sudoku_say(&p->words, " should be %s, not %s. ",
               (const char[]){written_symbol(symbols, p->solution.grid.cells[cell]), 0},
               (const char[]){written_symbol(symbols, found), 0});
}

static sudoku_outcome mark_answer(portrait *p) {
    p->verdict = "wrong answer";
    if (!holds_a_grid(p->answer))
        return say_finding(p, p->answer, SUDOKU_FOUND_MALFORMED);
    copy_grid(&p->picture.grid, &p->answer->reading.grid);
    sudoku_mark_departures(&p->picture, &p->solution.grid);
    int wrong = 0, blanks = 0;
    for (int cell = 0; cell < cells_in(p->picture.grid.shape); cell++) {
        blanks += p->picture.marks[cell] == SUDOKU_DASHED;
        if (p->picture.marks[cell] == SUDOKU_RINGED && wrong++ < MOST_MISTAKES_NAMED)
            say_mistake(p, cell);
    }
    if (wrong > MOST_MISTAKES_NAMED)
        PUT_NUMBERS(&p->words, "In all, % digits are wrong. ", wrong);
    if (blanks > 0)
        PUT_NUMBERS(&p->words, blanks == 1 ? "% cell is empty." : "% cells are empty.", blanks);
    p->verdict = wrong ? p->verdict : blanks ? "unfinished answer" : "right answer";
    return SUDOKU_OK;
}

static sudoku_outcome judge(portrait *p, sudoku_status status) {
    p->verdict = sudoku_status_name(status);
    sudoku_outcome outcome = SUDOKU_OK;
    switch (status) {
    case SUDOKU_MALFORMED: return say_finding(p, p->puzzle, SUDOKU_FOUND_MALFORMED);
    case SUDOKU_SOLVED: return SUDOKU_OK;
    case SUDOKU_UNIQUE: return p->answer ? mark_answer(p) : SUDOKU_OK;
    case SUDOKU_MULTIPLE:
        outcome = say_finding(p, p->puzzle, SUDOKU_FOUND_MULTIPLE);
        return outcome == SUDOKU_OK ? sudoku_mark_ambiguity(&p->picture, p->solver) : outcome;
    default:
        sudoku_mark_clashes(&p->picture);
        outcome = sudoku_say_repairs(&p->words, p->solver, &p->picture);
        sudoku_write_clashes(&p->words, &p->picture.grid);
        return outcome;
    }
}

/* It empties the value for the next. */
static void put_member(sudoku_text *json, const char *name, sudoku_text *value) {
    sudoku_say(json, ",\"%s\":", name);
    sudoku_put_json_string(json, (sudoku_string){value->bytes, value->length});
    json->failed |= value->failed;
    value->length = 0;
}

static void put_json(sudoku_text *json, portrait *p, sudoku_status status) {
    const sudoku_grid *grid = &p->puzzle->reading.grid;
    sudoku_text *value = &p->words;
    sudoku_say(json, "{\"verdict\":\"%s\"", p->verdict);
    put_member(json, "words", value);
    sudoku_put(value, sudoku_picture_style);
    put_member(json, "style", value);
    if (status != SUDOKU_MALFORMED) {
        PUT_NUMBERS(json, ",\"clues\":%", sudoku_count_clues(grid));
        sudoku_write_size(value, grid->shape);
        put_member(json, "size", value);
        sudoku_write_rule_names(value, grid->shape.rules ? grid->shape.rules->named : 0);
        put_member(json, "rules", value);
        sudoku_write_picture(value, &p->picture);
        put_member(json, "picture", value);
    }
    if (status == SUDOKU_UNIQUE) {
        sudoku_write_line(value, grid);
        put_member(json, "puzzle", value);
        sudoku_write_picture(value, &p->solution);
        put_member(json, "solution", value);
    }
    put_byte(json, '}');
}

sudoku_outcome sudoku_write_portrait(sudoku_text *json, const sudoku_solver *solver,
                                     const sudoku_row *row) {
    const int first = row->count == 2 && row->collections[0].puzzle == 1;
    const sudoku_label label = label_of(&row->cells[first]);
    portrait p = {solver, row, &row->cells[first], .picture.symbols = label.symbols,
                  .solution.symbols = label.symbols};
    p.answer = row->count == 2 && !row->cells[!first].is_empty ? &row->cells[!first] : NULL;
    sudoku_outcome outcome = p.puzzle->is_empty ? SUDOKU_NONE : sudoku_judge_row(solver, row);
    if (outcome != SUDOKU_OK)
        return outcome;
    sudoku_status status = SUDOKU_MALFORMED;
    if (holds_a_grid(p.puzzle)) {
        copy_grid(&p.picture.grid, &p.puzzle->reading.grid);
        status = sudoku_classify(solver, &p.picture.grid, &p.solution.grid);
    }
    open_text(&p.words, solver->lend);
    outcome = status == SUDOKU_NO_VERDICT ? SUDOKU_STOPPED : judge(&p, status);
    if (outcome == SUDOKU_OK)
        put_json(json, &p, status);
    close_text(&p.words);
    return outcome;
}
