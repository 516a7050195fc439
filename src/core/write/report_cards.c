/* A finding's card: its fault, its place, a picture that marks the cause, and one of the cure. */
#include "core/write/html.h"
#include "core/write/svg.h"

typedef struct {
    sudoku_picture picture;
    const char *caption;
} figure;

typedef struct {
    sudoku_label label; /* whose symbols they use */
    int count;
    figure list[2];
} figures;

static figure *add_figure(figures *all, const sudoku_grid *grid, const char *caption) {
    figure *added = &all->list[all->count++];
    copy_grid(&added->picture.grid, grid);
    added->picture.symbols = all->label.symbols;
    added->caption = caption;
    return added;
}

static void mark_blanks(sudoku_picture *picture) {
    for (int cell = 0; cell < cells_in(picture->grid.shape); cell++) {
        if (!picture->grid.cells[cell])
            picture->marks[cell] = SUDOKU_DASHED;
    }
}

/* Adds the model, with a box on each digit that the stored grid lacks. */
static void add_model(figures *all, const sudoku_grid *model, const sudoku_grid *stored,
                      const char *caption) {
    sudoku_picture *picture = &add_figure(all, model, caption)->picture;
    for (int cell = 0; cell < cells_in(model->shape); cell++) {
        if (loses_clue(stored, model, cell))
            picture->marks[cell] = SUDOKU_BOXED;
    }
}

static sudoku_outcome draw_multiple(figures *all, const sudoku_solver *solver,
                                    const sudoku_grid *grid, const sudoku_grid *fix) {
    const sudoku_outcome outcome = sudoku_mark_ambiguity(
        &add_figure(all, grid, "Two solutions differ in the split cells")->picture, solver);
    if (outcome != SUDOKU_OK)
        return outcome;
    if (fix)
        add_model(all, fix, grid,
                  sudoku_keeps_clues(fix, grid) ? "Fix: add the boxed clues"
                                                : "Fix: put in the boxed digit");
    return SUDOKU_OK;
}

static void draw_broken(figures *all, const sudoku_grid *grid, const sudoku_grid *fix) {
    figure *stored = add_figure(all, grid, "As stored");
    sudoku_mark_clashes(&stored->picture);
    if (stored->picture.tints_clashes) {
        stored->caption = has_rule(grid->shape.rules, RULE_KILLER) ? "The tinted cells break a rule"
                                                                   : "The ringed digits clash";
    } else if (fix) {
        stored->caption = "The ringed digit is the likely typo";
        sudoku_mark_departures(&stored->picture, fix);
    }
    if (fix)
        add_model(all, fix, grid, "Fix: put in the boxed digit");
}

static void draw_wrong_solution(figures *all, const sudoku_grid *grid, const sudoku_cell *puzzle,
                                const sudoku_grid *fix) {
    sudoku_picture *picture = &add_figure(all, grid, "The ringed cells are wrong")->picture;
    if (fix) {
        sudoku_mark_departures(picture, fix);
        add_model(all, fix, grid, "Fix: put in the boxed digits");
        return;
    }
    /* With no one solution to go by, only what breaks a rule is known to be wrong. */
    sudoku_mark_clashes(picture);
    mark_blanks(picture);
    if (holds_a_grid(puzzle) && !sudoku_keeps_clues(grid, &puzzle->reading.grid)) {
        sudoku_mark_departures(picture, &puzzle->reading.grid);
        add_model(all, &puzzle->reading.grid, grid, "Its puzzle has the boxed clues");
    }
}

static void draw_altered(figures *all, const sudoku_grid *game, const sudoku_grid *puzzle) {
    sudoku_mark_departures(&add_figure(all, game, "The ringed cells have lost a clue")->picture,
                           puzzle);
    add_model(all, puzzle, game, "Its puzzle has the boxed clues");
}

static sudoku_outcome draw_finding(figures *all, const sudoku_solver *solver,
                                   const sudoku_finding *finding) {
    if (!holds_a_grid(finding->cell))
        return SUDOKU_OK;
    const sudoku_grid *grid = &finding->cell->reading.grid;
    all->label = label_of(finding->cell);
    if (finding->kind == SUDOKU_FOUND_ALTERED) {
        draw_altered(all, grid, &finding->puzzle->reading.grid);
        return SUDOKU_OK;
    }
    if (finding->kind == SUDOKU_FOUND_WRONG_ANSWER) {
        all->label = label_of(finding->puzzle);
        draw_wrong_solution(all, grid, finding->puzzle, NULL);
        return SUDOKU_OK;
    }
    if (!is_error(finding->kind) || finding->kind == SUDOKU_FOUND_LEAK) {
        add_figure(all, grid, finding->other_grid ? "This puzzle" : "As stored");
        if (finding->other_grid)
            add_figure(all, finding->other_grid, "The earlier one");
        return SUDOKU_OK;
    }

    sudoku_grid mended;
    const sudoku_outcome outcome = sudoku_find_fix(solver, finding, &mended);
    if (has_given_up(outcome))
        return outcome;
    const sudoku_grid *fix = outcome == SUDOKU_OK ? &mended : NULL;
    if (finding->kind == SUDOKU_FOUND_MULTIPLE)
        return draw_multiple(all, solver, grid, fix);
    if (finding->kind == SUDOKU_FOUND_WRONG_SOLUTION)
        draw_wrong_solution(all, grid, finding->puzzle, fix);
    else
        draw_broken(all, grid, fix);
    return SUDOKU_OK;
}

/* How much of the page the card needs, for its cells to stay legible. */
static const char *width_of_card(const figures *all) {
    enum { LARGEST_SMALL = 10, LARGEST_MEDIUM = 16 };
    if (all->count == 0)
        return "wide";
    const int side = all->list[0].picture.grid.shape.side;
    if (side <= LARGEST_SMALL)
        return all->count == 1 ? "narrow" : "wide";
    if (side <= LARGEST_MEDIUM)
        return all->count == 1 ? "wide large" : "full large";
    return "full huge";
}

static void put_card(sudoku_text *text, const sudoku_finding *finding, sudoku_string message,
                     const figures *all) {
    sudoku_put_html(text, "<article class='%s'><h3>", width_of_card(all));
    sudoku_write_escaped(text, SUDOKU_FOR_HTML, message);
    sudoku_put(text, "</h3><p class='place'>");
    sudoku_put_place(text, &finding->place);
    sudoku_put(text, "</p>");
    if (finding->kind == SUDOKU_FOUND_MALFORMED && finding->cell &&
        finding->cell->value.text.size > 0)
        sudoku_put_html(text, "<pre>%t</pre>", finding->cell->value.text);
    sudoku_put(text, all->count > 0 ? "<div>" : "");
    for (int i = 0; i < all->count; i++) {
        sudoku_put(text, "<figure>");
        sudoku_write_picture(text, &all->list[i].picture);
        sudoku_put_html(text, "<figcaption>%s</figcaption></figure>", all->list[i].caption);
    }
    sudoku_put(text, all->count > 0 ? "</div></article>\n" : "</article>\n");
}

sudoku_outcome sudoku_put_card(sudoku_text *text, const sudoku_solver *solver,
                               const sudoku_finding *finding) {
    figures all = {0};
    sudoku_text message;
    open_text(&message, solver->lend);
    sudoku_outcome outcome = sudoku_write_finding(&message, solver, finding);
    if (outcome == SUDOKU_OK)
        outcome = message.failed ? SUDOKU_FAILED : draw_finding(&all, solver, finding);
    if (outcome == SUDOKU_OK)
        put_card(text, finding, string_of_text(&message), &all);
    close_text(&message);
    return outcome;
}
