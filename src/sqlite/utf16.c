/* UTF-16 at the door: SQLite converts it, when it is bound to a statement as text. */
#include "sqlite/glue.h"

static int prepare_echo(watch *w, sqlite3_stmt **echo) {
    return sqlite3_prepare_v2(database_of(w), "SELECT ?", -1, echo, NULL);
}

static bool finish(watch *w, sqlite3_stmt *echo, int rc, const sudoku_text *out) {
    sqlite3_finalize(echo);
    if (w->rc == SQLITE_OK)
        w->rc = rc == SQLITE_OK && out->failed ? SQLITE_NOMEM : rc;
    return w->rc == SQLITE_OK;
}

/* False when out of memory. */
static bool put_in_encoding(sudoku_text *out, sqlite3_value *value, int encoding) {
    /* The size comes first, since asking for it turns UTF-16 to the native order. */
    const bool is_utf8 = encoding == SQLITE_UTF8;
    const int size = is_utf8 ? sqlite3_value_bytes(value) : sqlite3_value_bytes16(value);
    const char *text;
    if (is_utf8)
        text = (const char *)sqlite3_value_text(value);
    else
        text = encoding == SQLITE_UTF16LE ? sqlite3_value_text16le(value)
                                          : sqlite3_value_text16be(value);
    if (text)
        sudoku_put_bytes(out, text, (size_t)size);
    return text && (size > 0 || (!text[0] && (is_utf8 || !text[1])));
}

static int convert(sqlite3_stmt *echo, const char *bytes, size_t size, int from, int to,
                   sudoku_text *out) {
    int rc = sqlite3_bind_text64(echo, 1, bytes, size, SQLITE_STATIC, (unsigned char)from);
    if (rc == SQLITE_OK && (rc = sqlite3_step(echo)) == SQLITE_ROW) {
        sqlite3_value *value = sqlite3_value_dup(sqlite3_column_value(echo, 0));
        rc = value && put_in_encoding(out, value, to) ? SQLITE_OK : SQLITE_NOMEM;
        sqlite3_value_free(value);
    }
    sqlite3_reset(echo);
    return rc;
}

bool sudoku_sql_from_utf16(watch *w, argument *input, sudoku_text *out) {
    /* In parts, since SQLite asks for twice the size, and cannot be stopped half way. */
    enum { PART = 16 << 10 };
    const int encoding = utf16_order(input);
    const char *at = input->bytes, *end = at + input->size - input->size % 2;
    sqlite3_stmt *echo = NULL;
    int rc = prepare_echo(w, &echo);
    sudoku_reserve_text(out, input->size / 2);
    while (rc == SQLITE_OK && at < end && !out->failed) {
        size_t size = end - at > PART + 2 ? PART : (size_t)(end - at);
        if (at + size < end && (at[size - 1 - (encoding == SQLITE_UTF16BE)] & 0xFC) == 0xD8)
            size += 2; /* the other half of a surrogate pair */
        rc = convert(echo, at, size, encoding, SQLITE_UTF8, out);
        at += size;
        rc = rc == SQLITE_OK && at < end && sudoku_sql_poll(w) ? w->rc : rc;
    }
    input->bytes = out->bytes;
    input->size = out->length;
    return finish(w, echo, rc, out);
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
    sqlite3_stmt *echo = NULL;
    int rc = prepare_echo(w, &echo);
    if (rc == SQLITE_OK)
        rc = convert(echo, text->bytes, text->length, SQLITE_UTF8, order, &utf16);
    if (finish(w, echo, rc, &utf16))
        sudoku_sql_give_as(context, type, &utf16);
    close_text(&utf16);
}
