/* The scalars that label, rewrite or find a grid, and the version. */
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
    sudoku_text utf8;
    open_text(&utf8, sudoku_sql_lend);
    const bool is_written =
        (!order || sudoku_sql_from_utf16(call->watch, &model, &utf8)) &&
        sudoku_rewrite(call->text, NULL, model.bytes, model.size, &reading.grid);
    if (is_written || call->text->failed)
        sudoku_sql_give_encoded(call->watch, call->context, model.type, order, call->text);
    close_text(&utf8);
}

static argument_state read_size(scalar_call *call, sudoku_shape *shape) {
    argument size;
    if (!fetch(call, 1, &size))
        return size.type == SQLITE_NULL ? IS_NULL : IS_REFUSED;
    if (size.type == SQLITE_TEXT && sudoku_parse_size(size.bytes, size.size, shape))
        return IS_GIVEN;
    sudoku_sql_refuse(call,
                      "the size must be NxN or NxN/HxW, such as '6x6' or '12x12/2x6', where a "
                      "square has H rows and W columns, both at least 2, and N is H times W "
                      "and at most 25");
    return IS_REFUSED;
}

static bool read_symbols(scalar_call *call, sudoku_label *label) {
    argument symbols;
    if (!fetch(call, 2, &symbols))
        return false;
    if (symbols.type == SQLITE_TEXT && sudoku_set_symbols(label, symbols.bytes, symbols.size))
        return true;
    PUT_NUMBERS(call->text, "% different letters or digits", label->shape.side);
    sudoku_sql_refuse(call, "the symbols must be a TEXT of ");
    return false;
}

/* The result is made in one allocation, which SQLite takes over, since a file may be large. */
static void give_behind_label(scalar_call *call, const sudoku_label *label, const argument *value) {
    sudoku_write_label(call->text, label);
    const size_t length = call->text->length;
    char *result = sqlite3_malloc64(length + value->size + 1);
    if (!result) {
        sqlite3_result_error_nomem(call->context);
        return;
    }
    memcpy(result, call->text->bytes, length);
    memcpy(result + length, value->bytes, value->size);
    result[length + value->size] = 0;
    /* Given a length, SQLite would copy the text again to end it, for whoever reads it next. */
    if (memchr(value->bytes, 0, value->size))
        sqlite3_result_text64(call->context, result, length + value->size, sqlite3_free,
                              SQLITE_UTF8);
    else
        sqlite3_result_text(call->context, result, -1, sqlite3_free);
}

static void sized(scalar_call *call) {
    sudoku_label label = {0};
    argument value;
    if (read_size(call, &label.shape) != IS_GIVEN ||
        (call->argc == 3 && !read_symbols(call, &label)) || !fetch(call, 0, &value))
        return;
    sudoku_text utf8;
    open_text(&utf8, sudoku_sql_lend);
    if (value.bytes && utf16_order(&value))
        sudoku_sql_from_utf16(call->watch, &value, &utf8);
    if (!value.bytes || sudoku_has_label(value.bytes, value.size))
        sqlite3_result_value(call->context, call->argv[0]);
    else
        give_behind_label(call, &label, &value);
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
    if (puzzle)
        sudoku_sql_read(call->watch, puzzle, &clues);
    const sudoku_offer offer =
        sudoku_find_answer((sudoku_string){reply->bytes, reply->size}, &label,
                           puzzle && !clues.fault.kind ? &clues.grid : NULL, sudoku_sql_lend,
                           call->solver.stop, &found);
    if (offer == SUDOKU_SEARCH_GAVE_UP)
        note_giving_up(call->watch);
    if (offer != SUDOKU_AN_ANSWER)
        return;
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
    {"sudoku_answer", 1, 2, answer, NULL},           {"sudoku_format", 1, 2, format, NULL},
    {"sudoku_format_like", 2, 2, format_like, NULL}, {"sudoku_sized", 2, 3, sized, NULL},
    {"sudoku_version", 0, 0, version, NULL},         {0},
};
