/* Opening a database and running statements, with every result checked. */
#include "support/database.h"

#include "support/check.h"

void load_module(sqlite3 *db, const char *path) {
    char *error = NULL;
    CHECK(sqlite3_enable_load_extension(db, 1) == SQLITE_OK);
    CHECK_ON(error, sqlite3_load_extension(db, path, NULL, &error) == SQLITE_OK);
}

sqlite3 *open_database(void) {
    sqlite3 *db = NULL;
    CHECK(sqlite3_open(":memory:", &db) == SQLITE_OK);
    load_module(db, SUDOKU_MODULE);
    return db;
}

void execute(sqlite3 *db, const char *sql) {
    CHECK_ON(sqlite3_errmsg(db), sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK);
}

sqlite3_stmt *prepare(sqlite3 *db, const char *sql) {
    sqlite3_stmt *statement = NULL;
    CHECK_ON(sqlite3_errmsg(db), sqlite3_prepare_v2(db, sql, -1, &statement, NULL) == SQLITE_OK);
    return statement;
}

sqlite3_int64 query_number(sqlite3 *db, const char *sql) {
    sqlite3_stmt *statement = prepare(db, sql);
    CHECK_ON(sqlite3_errmsg(db), sqlite3_step(statement) == SQLITE_ROW);
    const sqlite3_int64 number = sqlite3_column_int64(statement, 0);
    sqlite3_finalize(statement);
    return number;
}
