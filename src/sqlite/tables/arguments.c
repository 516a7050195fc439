/* Keeps the arguments of a call, which SQLite lends only until its first row. */
#include "sqlite/tables/plan.h"

/* In parts, since a file of a gigabyte takes a second to copy. */
static void copy_bytes(watch *w, const argument *input, sudoku_text *out) {
    enum { PART = 32 << 10 };
    sudoku_reserve_text(out, input->size);
    for (size_t at = 0; at < input->size && !out->failed && (at == 0 || !sudoku_sql_poll(w));
         at += PART)
        sudoku_put_bytes(out, (const char *)input->bytes + at,
                         input->size - at < PART ? input->size - at : PART);
}

bool sudoku_sql_keep(table_cursor *cursor, int index, sqlite3_value *value, bool as_utf8) {
    kept_argument *kept = &cursor->arguments[index];
    argument input;
    if (!fetch_argument(value, &input))
        return false;
    cursor->kept |= 1U << index;
    open_text(&kept->text, sudoku_sql_lend);
    kept->type = input.type;
    kept->utf16_order = as_utf8 && input.bytes ? utf16_order(&input) : 0;
    kept->is_whole = sudoku_sql_whole_number(value, &kept->whole);
    kept->real = input.type == SQLITE_FLOAT ? sqlite3_value_double(value) : 0;
    if (kept->utf16_order)
        sudoku_sql_from_utf16(&cursor->watch, &input, &kept->text);
    else if (input.bytes)
        copy_bytes(&cursor->watch, &input, &kept->text);
    return !kept->text.failed && cursor->watch.rc == SQLITE_OK;
}

void sudoku_sql_drop_arguments(table_cursor *cursor) {
    for (; cursor->kept; cursor->kept &= cursor->kept - 1)
        close_text(&cursor->arguments[__builtin_ctz(cursor->kept)].text);
}

void sudoku_sql_give_argument(table_cursor *cursor, int index, sqlite3_context *context) {
    const kept_argument *kept = &cursor->arguments[index];
    const int64_t preset = cursor->function->arguments[index].preset;
    if (!(cursor->kept >> index & 1)) {
        if (preset)
            sqlite3_result_int64(context, preset);
    } else if (kept->type == SQLITE_INTEGER) {
        sqlite3_result_int64(context, kept->whole);
    } else if (kept->type == SQLITE_FLOAT) {
        sqlite3_result_double(context, kept->real);
    } else if (kept->type != SQLITE_NULL) {
        sudoku_sql_give_encoded(&cursor->watch, context, kept->type, kept->utf16_order,
                                &kept->text);
    }
}

/* Values that SQL calls equal, such as 2 and 2.0, hash alike. */
static uint64_t hash_argument(uint64_t hash, const table_cursor *cursor, int index) {
    const kept_argument *kept = &cursor->arguments[index];
    const bool is_given = cursor->kept >> index & 1;
    const int64_t whole = is_given ? kept->whole : cursor->function->arguments[index].preset;
    if (is_given ? kept->is_whole : whole != 0)
        return scramble(scramble(hash + SQLITE_INTEGER) ^ (uint64_t)whole);
    if (!is_given || kept->type == SQLITE_NULL)
        return scramble(hash + SQLITE_NULL);
    hash = scramble(scramble(hash + (uint64_t)kept->type) + (uint64_t)kept->utf16_order);
    hash = hash_bytes(hash, (const uint8_t *)&kept->real, sizeof kept->real);
    return hash_bytes(hash, (const uint8_t *)kept->text.bytes, kept->text.length);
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
