/* The scalars that rewrite or find a grid, and the version. */
#include "sqlite/scalars/scalars.h"

#include "core/write/write.h"

static void format(scalar_call *call) {
    int style = 0;
    sudoku_reading reading;
    if ((call->argc == 2 && sudoku_sql_read_choice(call, 1, "the style must be ",
                                                   sudoku_style_names, &style) != IS_GIVEN) ||
        !read_grid(call, 0, &reading))
        return;
    sudoku_styles[style](call->text, &reading.grid);
    sudoku_sql_give_text(call->context, call->text);
}

/* The result has the model's type and encoding. */
static void format_like(scalar_call *call) {
    sudoku_reading reading, old;
    argument model;
    if (!fetch(call, 1, &model) || !model.bytes || model.size > LONGEST_UTF16_GRID)
        return;
    if (sudoku_rules_in_label((sudoku_string){model.bytes, model.size}).bytes
            ? !sudoku_sql_read_pair(call, 1, &old, 0, &reading) || old.fault.kind ||
                  reading.fault.kind
            : !read_grid(call, 0, &reading))
        return;
    const int order = utf16_order(&model);
    sudoku_text utf8;
    open_text(&utf8, sudoku_sql_lend);
    const bool is_written =
        (!order || sudoku_sql_from_utf16(call->watch, &model, &utf8)) &&
        sudoku_rewrite(call->text, NULL, model.bytes, model.size, &reading.grid);
    if (is_written || call->text->failed)
        sudoku_sql_give_encoded(call->watch, call->context, model.type, order, call->text);
    close_text(&utf8);
}

/* False if the value has no bytes. They may be in `utf8`. */
static bool fetch_text(scalar_call *call, int index, argument *value, sudoku_text *utf8) {
    return fetch(call, index, value) && value->bytes &&
           (!utf16_order(value) || (value->size <= 2 * SUDOKU_MAX_VALUE_BYTES &&
                                    sudoku_sql_from_utf16(call->watch, value, utf8)));
}

static void give_answer(scalar_call *call, const argument *reply, const argument *puzzle) {
    const argument *labelled = puzzle ? puzzle : reply;
    sudoku_label label;
    sudoku_reading clues, found;
    if (!sudoku_find_label(labelled->bytes, labelled->size, &label))
        label = SUDOKU_PLAIN;
    if (puzzle || label.rules)
        sudoku_sql_read(call->reader, labelled, &clues);
    const sudoku_offer offer =
        sudoku_find_answer((sudoku_string){reply->bytes, reply->size}, &label,
                           puzzle && !clues.fault.kind ? &clues.grid : NULL, sudoku_sql_lend,
                           call->solver.stop, &found);
    if (offer == SUDOKU_SEARCH_GAVE_UP)
        note_giving_up(call->watch);
    if (offer != SUDOKU_AN_ANSWER)
        return;
    found.grid.shape = label.rules ? clues.grid.shape : found.grid.shape;
    sudoku_write_line_under(call->text, &label, &found.grid);
    sudoku_sql_give_text(call->context, call->text);
}

static void answer(scalar_call *call) {
    argument reply, puzzle;
    sudoku_text reply_utf8, puzzle_utf8;
    open_text(&reply_utf8, sudoku_sql_lend);
    open_text(&puzzle_utf8, sudoku_sql_lend);
    if (fetch_text(call, 0, &reply, &reply_utf8) &&
        (call->argc == 1 || fetch_text(call, 1, &puzzle, &puzzle_utf8)))
        give_answer(call, &reply, call->argc == 2 ? &puzzle : NULL);
    close_text(&reply_utf8);
    close_text(&puzzle_utf8);
}

static void version(scalar_call *call) {
    sqlite3_result_text(call->context, SUDOKU_VERSION, -1, SQLITE_STATIC);
}

const scalar_function sudoku_sql_writing[] = {
    {"sudoku_answer", 1, 2, answer, NULL},
    {"sudoku_format", 1, 2, format, NULL},
    {"sudoku_format_like", 2, 2, format_like, NULL},
    {"sudoku_version", 0, 0, version, NULL},
    {0},
};
