/* What only a host can see of an audit: how often it reads, its memory, and its error codes. */
#include "support/check.h"
#include "support/database.h"

#include <string.h>

#define FILE_NAME "audits.db"

static const char puzzles[] =
    "CREATE TABLE t (id INTEGER PRIMARY KEY, puzzle TEXT);"
    "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 200)"
    "INSERT INTO t SELECT i, sudoku_generate(i) FROM n;"
    "UPDATE t SET puzzle = substr(puzzle, 2) WHERE id % 10 = 0";

static sqlite3 *open_file(void) {
    sqlite3 *db = NULL;
    CHECK(sqlite3_open(FILE_NAME, &db) == SQLITE_OK);
    load_module(db, SUDOKU_MODULE);
    return db;
}

static sqlite3 *create_file(void) {
    remove(FILE_NAME);
    sqlite3 *db = open_file();
    execute(db, puzzles);
    return db;
}

static int count_scan(unsigned event, void *count, void *statement, void *sql) {
    (void)event, (void)sql;
    *(int *)count += strstr(sqlite3_sql(statement), "/* sudoku audit */") != NULL;
    return 0;
}

static int count_scans(sqlite3 *db, const char *sql) {
    int count = 0;
    sqlite3_trace_v2(db, SQLITE_TRACE_STMT, count_scan, &count);
    CHECK_ON(sql, query_number(db, sql) == 20);
    sqlite3_trace_v2(db, 0, NULL, NULL);
    return count;
}

static void joins_do_not_audit_for_each_row(void) {
    sqlite3 *db = open_database();
    execute(db, puzzles);
    const int once = count_scans(db, "SELECT count(*) FROM sudoku_audit");
    CHECK(once > 0);
    CHECK(count_scans(db, "SELECT count(finding) FROM t LEFT JOIN sudoku_audit USING (id)") <=
          2 * once);
    CHECK(count_scans(db, "SELECT sum((SELECT count(*) FROM sudoku_audit('t') WHERE id = t.id))"
                          " FROM t") <= 2 * once);
    CHECK(sqlite3_close(db) == SQLITE_OK);
}

static void a_large_blob_is_not_loaded(void) {
    enum { SIZE = 8000000 };
    sqlite3 *db = create_file();
    execute(db, "ALTER TABLE t ADD picture; UPDATE t SET picture = zeroblob(8000000) WHERE id = 1");
    sqlite3_memory_highwater(1);
    CHECK(query_number(db, "SELECT count(*) FROM sudoku_audit") == 20);
    CHECK(sqlite3_memory_highwater(0) - sqlite3_memory_used() < SIZE / 2);
    CHECK(sqlite3_close(db) == SQLITE_OK);
}

static void a_lock_keeps_its_code(void) {
    sqlite3 *writer = create_file(), *db = open_file();
    CHECK(query_number(db, "SELECT count(*) FROM t") == 200);
    execute(writer, "BEGIN EXCLUSIVE");
    CHECK(sqlite3_exec(db, "SELECT sudoku_report()", NULL, NULL, NULL) == SQLITE_BUSY);
    CHECK(sqlite3_exec(db, "SELECT * FROM sudoku_audit", NULL, NULL, NULL) == SQLITE_BUSY);
    CHECK(sqlite3_close(writer) == SQLITE_OK && sqlite3_close(db) == SQLITE_OK);
}

static void every_query_hears_of_a_damaged_page(void) {
    enum { PAGE = 4096, FIRST_CELL_POINTER = 8 };
    CHECK(sqlite3_close(create_file()) == SQLITE_OK);
    FILE *file = fopen(FILE_NAME, "r+b");
    CHECK(file && fseek(file, 3 * PAGE + FIRST_CELL_POINTER, SEEK_SET) == 0);
    CHECK(fwrite("\0\4", 1, 2, file) == 2 && fclose(file) == 0);
    sqlite3 *db = open_file();
    execute(db, "PRAGMA cell_size_check = ON; BEGIN");
    for (int round = 0; round < 2; round++) {
        CHECK(sqlite3_exec(db, "SELECT * FROM sudoku_collections", NULL, NULL, NULL) ==
              SQLITE_CORRUPT);
        CHECK(query_number(db, "SELECT count(*) FROM sudoku_audit WHERE finding = 'unreadable'"));
        CHECK(query_number(db, "SELECT sudoku_report() LIKE '%image is malformed%'"));
    }
    CHECK(sqlite3_close(db) == SQLITE_OK);
}

static void any_in_a_strict_table_takes_a_fix(void) {
    if (sqlite3_libversion_number() < 3037000)
        return;
    sqlite3 *db = open_database();
    execute(db, "CREATE TABLE t (puzzle ANY) STRICT;"
                "INSERT INTO t VALUES ('2' || substr('" SOLVED "', 2))");
    CHECK(query_number(db, "SELECT fix = '" SOLVED "' FROM sudoku_audit"));
    CHECK(sqlite3_close(db) == SQLITE_OK);
}

int main(void) {
    CHECK(sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1) == SQLITE_OK); /* or no memory is counted */
    RUN(joins_do_not_audit_for_each_row);
    RUN(a_large_blob_is_not_loaded);
    RUN(a_lock_keeps_its_code);
    RUN(every_query_hears_of_a_damaged_page);
    RUN(any_in_a_strict_table_takes_a_fix);
    return remove(FILE_NAME);
}
