/* Keeps the arguments of a call, which SQLite lends only until its first row. */
#include "sqlite/tables/plan.h"

sqlite3_value *sudoku_sql_keep(table_cursor *cursor, int index, sqlite3_value *value) {
    return cursor->arguments[index] = sqlite3_value_dup(value);
}

void sudoku_sql_drop_arguments(table_cursor *cursor) {
    for (int i = 0; i < MOST_ARGUMENTS; i++) {
        if (cursor->arguments[i])
            sqlite3_value_free(cursor->arguments[i]);
        cursor->arguments[i] = NULL;
    }
}

void sudoku_sql_give_argument(table_cursor *cursor, int index, sqlite3_context *context) {
    const int64_t preset = cursor->function->arguments[index].preset;
    if (cursor->arguments[index])
        sqlite3_result_value(context, cursor->arguments[index]);
    else if (preset)
        sqlite3_result_int64(context, preset);
}

/* Values that SQL calls equal, such as 2 and 2.0, hash alike. */
static uint64_t hash_argument(uint64_t hash, const table_cursor *cursor, int index) {
    sqlite3_value *value = cursor->arguments[index];
    int64_t whole = cursor->function->arguments[index].preset;
    if (value ? sudoku_sql_whole_number(value, &whole) : whole != 0)
        return scramble(scramble(hash + SQLITE_INTEGER) ^ (uint64_t)whole);
    argument given = {.type = SQLITE_NULL};
    if (value)
        fetch_argument(value, &given);
    const double real = given.type == SQLITE_FLOAT ? sqlite3_value_double(value) : 0;
    hash = hash_bytes(hash + (uint64_t)given.type, (const uint8_t *)&real, sizeof real);
    return hash_bytes(hash, given.bytes, given.bytes ? given.size : 0);
}

/* SQLite may call a function once for each branch of an OR, and then merges the rows by rowid.
 * Equal arguments must give equal rowids, and others others; so a call's rows count on from a hash
 * of its arguments. That has 52 bits, since JavaScript has no integers past 2^53. */
int64_t sudoku_sql_first_rowid(const table_cursor *cursor) {
    uint64_t hash = 0;
    for (int i = 0; i < count_arguments(cursor->function); i++)
        hash = hash_argument(hash, cursor, i);
    return (int64_t)(hash >> 12) + 1;
}
