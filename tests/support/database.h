/* For programs that embed SQLite. Any failure here fails the program. */
#ifndef TESTS_DATABASE_H
#define TESTS_DATABASE_H

#include <sqlite3.h>

#define SOLVED "123456789456789123789123456234567891567891234891234567345678912678912345912345678"

void load_module(sqlite3 *db, const char *path);

/* A database in memory, with the module loaded. */
sqlite3 *open_database(void);

void execute(sqlite3 *db, const char *sql);
sqlite3_stmt *prepare(sqlite3 *db, const char *sql);

/* The first column of the first row. */
sqlite3_int64 query_number(sqlite3 *db, const char *sql);

#endif
