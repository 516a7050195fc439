/* The scalars that rewrite a grid, and the version. */
#include "sqlite/scalars/scalars.h"

#include "core/write/write.h"

static bool read_style(scalar_call *call, sudoku_style **style) {
    argument name;
    if (!fetch(call, 1, &name))
        return false;
    *style = name.type == SQLITE_TEXT ? sudoku_find_style(name.bytes, name.size) : NULL;
    if (*style)
        return true;
    sudoku_write_style_names(call->text);
    sudoku_sql_refuse(call, "the style must be ");
    return false;
}

static void format(scalar_call *call) {
    sudoku_style *write = sudoku_write_line;
    sudoku_reading reading;
    if ((call->argc == 2 && !read_style(call, &write)) || !read_grid(call, 0, &reading))
        return;
    write(call->text, &reading.grid);
    sudoku_sql_give_text(call->context, call->text);
}

static void version(scalar_call *call) {
    sqlite3_result_text(call->context, SUDOKU_VERSION, -1, SQLITE_STATIC);
}

const scalar_function sudoku_sql_writing[] = {
    {"sudoku_format", 1, 2, format, NULL},
    {"sudoku_version", 0, 0, version, NULL},
    {0},
};
