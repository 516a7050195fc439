/* UTF-16 at the door: SQLite converts it, when it is bound to a statement as text. */
#include "sqlite/glue.h"

/* Appends the text in another encoding. A failure is left in the watch. */
static bool convert(watch *w, const void *bytes, size_t size, int from, int to, sudoku_text *out) {
    sqlite3_stmt *echo = NULL;
    int rc = sqlite3_prepare_v2(database_of(w), "SELECT ?", -1, &echo, NULL);
    rc = rc ? rc : sqlite3_bind_text64(echo, 1, bytes, size, SQLITE_STATIC, (unsigned char)from);
    if (rc == SQLITE_OK && (rc = sqlite3_step(echo)) == SQLITE_ROW) {
        /* The size comes first, since asking for it turns UTF-16 to the native order. */
        sqlite3_value *value = sqlite3_column_value(echo, 0);
        const int length =
            to == SQLITE_UTF8 ? sqlite3_value_bytes(value) : sqlite3_value_bytes16(value);
        const void *text = to == SQLITE_UTF8      ? sqlite3_value_text(value)
                           : to == SQLITE_UTF16LE ? sqlite3_value_text16le(value)
                                                  : sqlite3_value_text16be(value);
        sudoku_put_bytes(out, text, text ? (size_t)length : 0);
        rc = text && !out->failed && (length > 0 || size <= 2) ? SQLITE_OK : SQLITE_NOMEM;
    }
    sqlite3_finalize(echo);
    w->rc = w->rc == SQLITE_OK ? rc : w->rc;
    return w->rc == SQLITE_OK;
}

bool sudoku_sql_from_utf16(watch *w, argument *input, sudoku_text *out) {
    convert(w, input->bytes, input->size - input->size % 2, utf16_order(input), SQLITE_UTF8, out);
    input->bytes = out->bytes;
    input->size = out->length;
    return w->rc == SQLITE_OK;
}

void sudoku_sql_give_encoded(watch *w, sqlite3_context *context, int type, int order,
                             const sudoku_text *text) {
    if (!order || text->failed) {
        sudoku_sql_give_as(context, type, text);
        return;
    }
    sudoku_text utf16;
    open_text(&utf16, sudoku_sql_lend);
    sudoku_put(&utf16, order == SQLITE_UTF16LE ? "\xFF\xFE" : "\xFE\xFF");
    if (convert(w, text->bytes, text->length, SQLITE_UTF8, order, &utf16))
        sudoku_sql_give_as(context, type, &utf16);
    close_text(&utf16);
}
