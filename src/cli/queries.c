/* Running the extension's SQL. */
#include "cli/cli.h"

sqlite3_stmt *prepare(sqlite3 *db, const char *sql) {
    sqlite3_stmt *query = NULL;
    if (sqlite3_prepare_v2(db, sql, -1, &query, NULL) != SQLITE_OK)
        fail("%s", sqlite3_errmsg(db));
    return query;
}

/* The message without the name of the function that raised it, which the user never called. */
static const char *cause_of(sqlite3 *db) {
    const char *message = sqlite3_errmsg(db);
    const char *end = message + strspn(message, "abcdefghijklmnopqrstuvwxyz_()");
    return sqlite3_strglob("sudoku_*", message) == 0 && sqlite3_strglob(": *", end) == 0 ? end + 2
                                                                                         : message;
}

bool next_row(sqlite3_stmt *query) {
    const int rc = sqlite3_step(query);
    if (rc != SQLITE_ROW && rc != SQLITE_DONE)
        fail("%s", cause_of(sqlite3_db_handle(query)));
    return rc == SQLITE_ROW;
}

const char *text_at(sqlite3_stmt *query, int column) {
    if (sqlite3_column_type(query, column) == SQLITE_NULL)
        return NULL;
    const char *text = (const char *)sqlite3_column_text(query, column);
    return text ? text : ""; /* an empty BLOB */
}

char *make_label(sqlite3 *db, const char *size, const char *symbols) {
    if (!size && !symbols)
        return NULL;
    sqlite3_stmt *query = prepare(
        db, symbols ? "SELECT sudoku_sized('', ifnull(?1, length(?2) || 'x' || length(?2)), ?2)"
                    : "SELECT sudoku_sized('', ?1)");
    sqlite3_bind_text(query, 1, size, -1, SQLITE_STATIC);
    if (symbols)
        sqlite3_bind_text(query, 2, symbols, -1, SQLITE_STATIC);
    if (sqlite3_step(query) != SQLITE_ROW) {
        if (size)
            fail("%s", cause_of(db));
        fail("--symbols %s fits no size: give a different letter or digit for each cell of a row",
             symbols);
    }
    char *label = format("%s", text_at(query, 0));
    sqlite3_finalize(query);
    return label;
}
