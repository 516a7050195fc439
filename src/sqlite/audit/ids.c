/* A row's id: its key, or without one its rowid, or else its number. */
#include "sqlite/audit/audit.h"

/* JSON has no BLOB, so one is a string of its bytes in hexadecimal. */
static bool put_json(sudoku_text *text, sqlite3_value *value) {
    argument part;
    if (!fetch_argument(value, &part))
        return false;
    if (part.type == SQLITE_TEXT) {
        sudoku_put_json_string(text, (sudoku_string){part.bytes, part.size});
    } else if (part.type == SQLITE_BLOB) {
        put_byte(text, '"');
        sudoku_put_hex_bytes(text, (sudoku_string){part.bytes, part.size});
        put_byte(text, '"');
    } else {
        const char *number =
            part.type == SQLITE_NULL ? "null" : (const char *)sqlite3_value_text(value);
        sudoku_put(text, number ? number : "");
        return number != NULL;
    }
    return true;
}

static bool take_array(const audited_table *table, sudoku_id *id) {
    table->key->length = 0;
    for (int i = 1; i <= table->key_count; i++) {
        put_byte(table->key, i == 1 ? '[' : ',');
        if (!put_json(table->key, sqlite3_column_value(table->query, table->rowid_in_query + i)))
            return false;
    }
    put_byte(table->key, ']');
    id->type = SUDOKU_TEXT_ID;
    id->text = string_of_text(table->key);
    return !table->key->failed;
}

static bool take_value(sqlite3_value *value, sudoku_id *id) {
    argument key;
    if (!fetch_argument(value, &key))
        return false;
    id->text = (sudoku_string){key.bytes, key.size};
    if (key.type == SQLITE_INTEGER) {
        id->number = sqlite3_value_int64(value);
    } else if (key.type == SQLITE_FLOAT) {
        const double real = sqlite3_value_double(value);
        memcpy(&id->number, &real, sizeof real);
        id->type = SUDOKU_REAL_ID;
        id->text = string_from((const char *)sqlite3_value_text(value));
        return id->text.bytes != NULL;
    } else if (key.type == SQLITE_NULL) {
        id->type = SUDOKU_NO_ID;
        id->text = string_from("NULL");
    } else {
        id->type = key.type == SQLITE_TEXT ? SUDOKU_TEXT_ID : SUDOKU_BYTES_ID;
    }
    return true;
}

bool sudoku_sql_identify(sudoku_source *source, sudoku_id *id) {
    const audited_table *table = table_of(source);
    *id = (sudoku_id){.type = SUDOKU_WHOLE_ID, .number = table->number};
    for (int i = 1; i <= table->key_count && table->rowid; i++)
        id->lacks_key |=
            sqlite3_column_type(table->query, table->rowid_in_query + i) == SQLITE_NULL;
    if (table->rowid && (table->key_count == 0 || id->lacks_key))
        return take_value(sqlite3_column_value(table->query, table->rowid_in_query), id);
    if (table->key_count == 1)
        return take_value(sqlite3_column_value(table->query, table->rowid_in_query + 1), id);
    return table->key_count == 0 || take_array(table, id);
}

void sudoku_sql_give_id(sqlite3_context *context, const sudoku_id *id) {
    double real;
    memcpy(&real, &id->number, sizeof real);
    if (id->type == SUDOKU_WHOLE_ID)
        sqlite3_result_int64(context, id->number);
    else if (id->type == SUDOKU_REAL_ID)
        sqlite3_result_double(context, real);
    else if (id->type == SUDOKU_TEXT_ID)
        sqlite3_result_text64(context, id->text.bytes, id->text.size, SQLITE_TRANSIENT,
                              SQLITE_UTF8);
    else if (id->type == SUDOKU_BYTES_ID)
        sqlite3_result_blob64(context, id->text.bytes, id->text.size, SQLITE_TRANSIENT);
}
