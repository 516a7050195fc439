/* The scalars that rewrite a grid, and the version. */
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
    sudoku_reading reading;
    argument model;
    if (!read_grid(call, 0, &reading) || !fetch(call, 1, &model) || !model.bytes ||
        model.size > LONGEST_UTF16_GRID)
        return;
    const int order = utf16_order(&model);
    sudoku_text other, *result = order ? &other : call->text;
    open_text(&other, sudoku_sql_lend);
    bool is_written = (!order || sudoku_sql_from_utf16(call->watch, &model, &other)) &&
                      sudoku_rewrite(call->text, model.bytes, model.size, &reading.grid);
    other.length = 0;
    is_written =
        is_written && (!order || sudoku_sql_to_utf16(call->watch, call->text, order, &other));
    if (call->text->failed)
        sqlite3_result_error_nomem(call->context);
    else if (is_written)
        sudoku_sql_give_as(call->context, model.type, result);
    close_text(&other);
}

static void version(scalar_call *call) {
    sqlite3_result_text(call->context, SUDOKU_VERSION, -1, SQLITE_STATIC);
}

const scalar_function sudoku_sql_writing[] = {
    {"sudoku_format", 1, 2, format, NULL},
    {"sudoku_format_like", 2, 2, format_like, NULL},
    {"sudoku_version", 0, 0, version, NULL},
    {0},
};
