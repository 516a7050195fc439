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

static void put_value(sudoku_text *text, sqlite3_stmt *row, int column) {
    const int type = sqlite3_column_type(row, column);
    if (type == SQLITE_NULL) {
        sudoku_put(text, "null");
    } else if (type == SQLITE_INTEGER) {
        sudoku_put(text, text_at(row, column));
    } else if (type == SQLITE_FLOAT) {
        put_real(text, sqlite3_column_double(row, column));
    } else {
        const void *bytes = sqlite3_column_blob(row, column);
        const int size = sqlite3_column_bytes(row, column);
        if (type == SQLITE_BLOB)
            put_blob(text, (sudoku_string){bytes, (size_t)size});
        else
            put_string(text, (sudoku_string){bytes, (size_t)size});
    }
}

static void put_object(sudoku_text *text, sqlite3_stmt *row) {
    for (int column = 0; column < sqlite3_column_count(row); column++) {
        put_byte(text, column == 0 ? '{' : ',');
        put_string(text, string_from(sqlite3_column_name(row, column)));
        put_byte(text, ':');
        put_value(text, row, column);
    }
    put_byte(text, '}');
}

static void end_audit(void *total, const sudoku_audit *done) {
    note_damage(total, done);
}

void print_json(audit *job, tally *total) {
    job->scope.on_end = end_audit;
    job->scope.context = total;
    sqlite3_stmt *findings = start_query(job, "SELECT * FROM sudoku_audit(?)");
    /* A line waits to learn whether it ends in a comma: progress would erase half of one. */
    sudoku_text line;
    open_text(&line, lend_memory);
    put_byte(&line, '[');
    bool is_first = true;
    for (; next_row(findings); is_first = false) {
        sudoku_put(&line, is_first ? "\n" : ",\n");
        print_bytes(line.bytes, line.length);
        line.length = 0;
        put_object(&line, findings);
        count_finding(total, findings);
    }
    sudoku_put(&line, is_first ? "]\n" : "\n]\n");
    print_bytes(line.bytes, line.length);
    close_text(&line);
    sqlite3_finalize(findings);
}
