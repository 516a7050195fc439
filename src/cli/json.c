/* --json: every finding, as one array with an object to a line. A run that fails midway leaves the
 * array open, so that it cannot pass for the whole. */
#include "cli/cli.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_DIGITS = 15, ENOUGH_DIGITS = 17, LONGEST_REAL = 32 };

static void put_string(sudoku_text *text, sudoku_string string) {
    put_byte(text, '"');
    sudoku_write_escaped(text, SUDOKU_FOR_JSON, string);
    put_byte(text, '"');
}

/* It reads back as the same number, and not as an integer. Infinity is spelled as SQLite does. */
static void put_real(sudoku_text *text, double number) {
    if (number == HUGE_VAL || number == -HUGE_VAL) {
        sudoku_put(text, number > 0 ? "9e999" : "-9e999");
        return;
    }
    char digits[LONGEST_REAL];
    for (int count = USUAL_DIGITS; count <= ENOUGH_DIGITS; count++) {
        snprintf(digits, sizeof digits, "%.*g", count, number);
        if (strtod(digits, NULL) == number)
            break;
    }
    sudoku_put(text, digits);
    if (!strpbrk(digits, ".e"))
        sudoku_put(text, ".0");
}

/* A string could not hold every byte, nor be told from TEXT. */
static void put_blob(sudoku_text *text, sudoku_string bytes) {
    sudoku_put(text, "{\"blob\":\"");
    sudoku_put_hex_bytes(text, bytes);
    sudoku_put(text, "\"}");
}

void put_json_value(sudoku_text *text, sqlite3_value *value) {
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_NULL) {
        sudoku_put(text, "null");
    } else if (type == SQLITE_INTEGER) {
        sudoku_put(text, (const char *)sqlite3_value_text(value));
    } else if (type == SQLITE_FLOAT) {
        put_real(text, sqlite3_value_double(value));
    } else {
        const void *bytes = sqlite3_value_blob(value);
        const sudoku_string string = {bytes, (size_t)sqlite3_value_bytes(value)};
        (type == SQLITE_BLOB ? put_blob : put_string)(text, string);
    }
}

static void put_object(sudoku_text *text, sqlite3_stmt *row) {
    for (int column = 0; column < sqlite3_column_count(row); column++) {
        put_byte(text, column == 0 ? '{' : ',');
        put_string(text, string_from(sqlite3_column_name(row, column)));
        put_byte(text, ':');
        put_json_value(text, sqlite3_column_value(row, column));
    }
    put_byte(text, '}');
}

/* A line waits to learn whether it ends in a comma: progress would erase half of one. */
static void add(void *self, audit *job, sqlite3_stmt *row) {
    (void)job;
    sudoku_text *line = self;
    sudoku_put(line, line->length == 1 ? "\n" : ",\n");
    print_bytes(line->bytes, line->length);
    line->length = 0;
    put_object(line, row);
}

static bool wants_all(void *self, const sudoku_finding *finding, int column) {
    (void)self, (void)finding, (void)column;
    return true;
}

void print_json(audit *job) {
    sudoku_text line;
    open_text(&line, lend_memory);
    put_byte(&line, '[');
    run_audit(job, &(listener){&line, wants_all, add, NULL, true});
    sudoku_put(&line, line.length == 1 ? "]\n" : "\n]\n");
    print_bytes(line.bytes, line.length);
    close_text(&line);
}
