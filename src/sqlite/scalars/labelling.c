/* The scalars that put a label before a value. */
#include "sqlite/scalars/scalars.h"

#include "core/write/write.h"

argument_state sudoku_sql_read_size(scalar_call *call, int index, sudoku_shape *shape) {
    argument size;
    if (!fetch(call, index, &size))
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
    if (sudoku_sql_read_size(call, 1, &label.shape) != IS_GIVEN ||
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

enum { VALUE, RULE, DATA, SUMS, MOST_VARIANT_ARGUMENTS };

/* Rules are data, so a number is taken as its text. */
static bool fetch_as_text(scalar_call *call, int index, sudoku_text *utf8, sudoku_string *text) {
    argument input;
    if (!fetch(call, index, &input))
        return false;
    if (!input.bytes && !(input.bytes = sqlite3_value_text(call->argv[index]))) {
        note_giving_up(call->watch);
        return false;
    }
    input.size = (size_t)sqlite3_value_bytes(call->argv[index]);
    const bool is_text = !utf16_order(&input) || sudoku_sql_from_utf16(call->watch, &input, utf8);
    *text = (sudoku_string){input.bytes, input.size};
    return is_text;
}

static void give_variant(scalar_call *call, bool is_number, sudoku_string *given) {
    sudoku_label label;
    const sudoku_naming added = {given[RULE], given[DATA], given[SUMS]};
    if (!make_room_for_rules(call->reader->rules, sudoku_sql_lend)) {
        note_giving_up(call->watch);
    } else if (is_number || !sudoku_make_variant(&given[VALUE], call->argc > 1 ? &added : NULL,
                                                 *call->reader->rules, &label)) {
        sqlite3_result_value(call->context, call->argv[VALUE]);
    } else if (given[VALUE].size > 0) {
        give_behind_label(call, &label,
                          &(argument){SQLITE_TEXT, given[VALUE].bytes, given[VALUE].size});
    } else {
        sudoku_write_line_under(call->text, &label, &(sudoku_grid){.shape = label.shape});
        sudoku_sql_give_text(call->context, call->text);
    }
}

static void variant(scalar_call *call) {
    const int type = sqlite3_value_type(call->argv[VALUE]);
    sudoku_text utf8[MOST_VARIANT_ARGUMENTS];
    sudoku_string given[MOST_VARIANT_ARGUMENTS] = {{0}};
    bool is_fetched = true;
    for (int i = 0; i < call->argc; i++) {
        open_text(&utf8[i], sudoku_sql_lend);
        is_fetched = is_fetched && fetch_as_text(call, i, &utf8[i], &given[i]);
    }
    if (is_fetched)
        give_variant(call, type == SQLITE_INTEGER || type == SQLITE_FLOAT, given);
    for (int i = 0; i < call->argc; i++)
        close_text(&utf8[i]);
}

const scalar_function sudoku_sql_labelling[] = {
    {"sudoku_sized", 2, 3, sized, NULL},
    {"sudoku_variant", 1, MOST_VARIANT_ARGUMENTS, variant, NULL},
    {0},
};
