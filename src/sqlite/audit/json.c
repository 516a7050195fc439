/* A finding's row as JSON, which keeps the type of each value. */
#include "sqlite/audit/audit.h"

#include "core/write/write.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { USUAL_DIGITS = 15, ENOUGH_DIGITS = 17, LONGEST_NUMBER = 32 };

static void put_string(sudoku_text *text, sudoku_string string) {
    put_byte(text, '"');
    sudoku_write_escaped(text, SUDOKU_FOR_JSON, string);
    put_byte(text, '"');
}

static void put_integer(sudoku_text *text, long long number) {
    char digits[LONGEST_NUMBER];
    sudoku_put(text, sqlite3_snprintf(sizeof digits, digits, "%lld", number));
}

/* It reads back as the same number, and not as an integer. Infinity is spelled as SQLite does. */
static void put_real(sudoku_text *text, double number) {
    if (number == HUGE_VAL || number == -HUGE_VAL) {
        sudoku_put(text, number > 0 ? "9e999" : "-9e999");
        return;
    }
    char digits[LONGEST_NUMBER];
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

void sudoku_sql_put_json_value(sudoku_text *text, sqlite3_value *value) {
    argument given;
    if (!fetch_argument(value, &given))
        text->failed = true;
    else if (given.type == SQLITE_NULL)
        sudoku_put(text, "null");
    else if (given.type == SQLITE_INTEGER)
        put_integer(text, sqlite3_value_int64(value));
    else if (given.type == SQLITE_FLOAT)
        put_real(text, sqlite3_value_double(value));
    else
        (given.type == SQLITE_BLOB ? put_blob
                                   : put_string)(text, (sudoku_string){given.bytes, given.size});
}

bool sudoku_sql_put_json_row(sudoku_text *text, sqlite3_stmt *row) {
    for (int column = 0; column < sqlite3_column_count(row); column++) {
        const char *name = sqlite3_column_name(row, column);
        text->failed |= !name;
        put_byte(text, column == 0 ? '{' : ',');
        put_string(text, string_from(name));
        put_byte(text, ':');
        sudoku_sql_put_json_value(text, sqlite3_column_value(row, column));
    }
    put_byte(text, '}');
    return !text->failed;
}
