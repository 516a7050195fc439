/* HTML from patterns. Users' text has one way in, and is escaped there. */
#include "core/write/html.h"

#include <stdarg.h>

/* In characters. The start of a value is enough to know it by, and it may have megabytes. */
enum { LONGEST_SHOWN = 400 };

static void put_clipped(sudoku_text *text, sudoku_string string) {
    if (string.size == 0)
        return;
    const char *cut = string.bytes, *end = string.bytes + string.size;
    for (int count = 0; count < LONGEST_SHOWN && cut < end; count++)
        sudoku_take_character(&cut, end);
    string.size = (size_t)(cut - string.bytes);
    sudoku_write_escaped(text, SUDOKU_FOR_HTML, string);
    if (cut < end)
        sudoku_put(text, "&hellip;");
}

void sudoku_put_html(sudoku_text *text, const char *pattern, ...) {
    va_list values;
    va_start(values, pattern);
    for (; *pattern; pattern++) {
        if (*pattern != '%' || *++pattern == '%') {
            put_byte(text, *pattern);
            continue;
        }
        switch (*pattern) {
        case 't': put_clipped(text, va_arg(values, sudoku_string)); break;
        case 'i': PUT_NUMBERS(text, "%", va_arg(values, int)); break;
        case 'g': sudoku_put_grouped(text, va_arg(values, int64_t)); break;
        case 'q': {
            const int64_t count = va_arg(values, int64_t);
            sudoku_put_grouped(text, count);
            put_byte(text, ' ');
            sudoku_put(text, va_arg(values, const char *));
            sudoku_put(text, count == 1 ? "" : "s");
            break;
        }
        default: sudoku_put(text, va_arg(values, const char *)); break;
        }
    }
    va_end(values);
}

void sudoku_put_place(sudoku_text *text, const sudoku_place *place) {
    sudoku_text id;
    open_text(&id, text->lend);
    sudoku_write_id(&id, &place->id);
    const struct {
        const char *noun;
        sudoku_string name;
    } parts[] = {{place->is_in_file ? "file" : "table", place->table},
                 {"column", place->column},
                 {place->is_in_file ? "line" : "id", string_of_text(&id)}};
    const char *joint = "";
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (parts[i].name.size == 0)
            continue;
        sudoku_put_html(text, "%s%s <bdi>%t</bdi>", joint, parts[i].noun, parts[i].name);
        joint = ", ";
    }
    text->failed |= id.failed;
    close_text(&id);
}
