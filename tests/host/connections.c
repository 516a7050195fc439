/* Connections in unusual states: other encodings, low limits, abandoned cursors, a second load. */
#include "sqlite/include/sudoku.h"
#include "support/check.h"
#include "support/workload.h"

#include <stdlib.h>
#include <string.h>

static void utf16_databases_give_the_same_answers(void) {
    const char *const encodings[] = {"PRAGMA encoding = 'UTF-16le'",
                                     "PRAGMA encoding = 'UTF-16be'"};
    for (int i = 0; i < COUNT_OF(encodings); i++) {
        sqlite3 *db = open_database();
        execute(db, encodings[i]);
        execute(db, "CREATE TABLE t(g); INSERT INTO t VALUES ('" SOLVED "')");
        sqlite3_stmt *insert = prepare(db, "INSERT INTO t VALUES (?)");
        sqlite3_bind_blob(insert, 1, SOLVED, 81, SQLITE_STATIC);
        CHECK(sqlite3_step(insert) == SQLITE_DONE);
        sqlite3_finalize(insert);
        CHECK(query_number(db, "SELECT sum(sudoku_valid(g)) FROM t") == 2);
        CHECK(query_number(db, "SELECT sum(grid = '" SOLVED "') FROM t, sudoku_each(g)") == 2);
        run_workload(db);
        sqlite3_close(db);
    }
}

/* It is converted in parts, and the pairs of this title lie across their ends. */
static void a_long_file_in_utf16_loses_no_character(void) {
    sqlite3 *db = open_database();
    execute(db,
            "PRAGMA encoding = 'UTF-16be'; CREATE TABLE t AS SELECT CAST(x'feff' ||"
            " replace(hex(zeroblob(20000)), '00', char(128512)) || char(10) || 'x' || char(10) ||"
            " '" SOLVED "' AS BLOB) AS b");
    CHECK(query_number(
        db, "SELECT line = 3 AND sudoku_input = b FROM t, sudoku_each(b) WHERE grid NOT NULL"));
    sqlite3_close(db);
}

static int limit_step = 1; /* an argument makes it longer, for emulators */

static void a_low_length_limit_gives_toobig_or_the_right_answer(void) {
    sqlite3 *db = open_database();
    run_workload(db); /* SQLite cannot even declare a table function under the lowest limits */
    int refusals = 0;
    for (int limit = 300; limit >= 90; limit -= limit_step) {
        sqlite3_limit(db, SQLITE_LIMIT_LENGTH, limit);
        for (int i = 0; i < workload_count; i++) {
            const int rc = run_query(db, &workload[i]);
            CHECK_ON(workload[i].sql, rc == SQLITE_OK || rc == SQLITE_TOOBIG);
            refusals += rc == SQLITE_TOOBIG;
        }
    }
    CHECK(refusals > 0);
    sqlite3_close(db);
}

static void abandoned_cursors_start_afresh_and_free_everything(void) {
    const char *const queries[] = {
        "SELECT number FROM sudoku_bad_units(printf('%.81c', '5'))",
        "SELECT length(completion) / 81 FROM sudoku_solutions(printf('%.81c', '.'), 100000)",
        "SELECT line FROM sudoku_each('" SOLVED " " SOLVED " " SOLVED "' || char(10) || '" SOLVED
        "')",
        "SELECT digit FROM sudoku_repairs('2' || substr('" SOLVED "', 2))",
    };
    const sqlite3_int64 memory_before = sqlite3_memory_used();
    sqlite3 *db = open_database();
    for (int i = 0; i < COUNT_OF(queries); i++) {
        sqlite3_stmt *statement = prepare(db, queries[i]);
        for (int round = 0; round < 3; round++) {
            sqlite3_reset(statement);
            CHECK_ON(queries[i], sqlite3_step(statement) == SQLITE_ROW);
            CHECK_ON(queries[i], sqlite3_column_int(statement, 0) == 1);
        }
        sqlite3_finalize(statement);
    }
    /* EXISTS leaves one cursor half way, and then filters it again for the next row. */
    CHECK(query_number(db, "SELECT count(*) FROM (SELECT printf('%.81c', '5') AS g UNION ALL"
                           " SELECT '" SOLVED
                           "') WHERE EXISTS (SELECT 1 FROM sudoku_bad_units(g))") == 1);
    CHECK(sqlite3_close(db) == SQLITE_OK);
    CHECK(sqlite3_memory_used() == memory_before);
}

static void loading_again_changes_nothing(void) {
    sqlite3 *db = open_database();
    run_workload(db);
    CHECK(sqlite3_load_extension(db, SUDOKU_MODULE, "sqlite3_sudoku_init", NULL) == SQLITE_OK);
    run_workload(db);

    /* From inside a statement, while a cursor is open. */
    sqlite3_stmt *load =
        prepare(db, "SELECT load_extension(?) FROM sudoku_bad_units(printf('%.81c', '5'))");
    sqlite3_bind_text(load, 1, SUDOKU_MODULE, -1, SQLITE_STATIC);
    int rows = 0;
    while (sqlite3_step(load) == SQLITE_ROW)
        rows++;
    CHECK_ON(sqlite3_errmsg(db), sqlite3_finalize(load) == SQLITE_OK && rows == 27);
    run_workload(db);
    sqlite3_close(db);
}

static void do_nothing(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)context, (void)argc, (void)argv;
}

static void a_running_statement_keeps_another_release_in_place(void) {
    sqlite3 *db = NULL;
    CHECK(sqlite3_open(":memory:", &db) == SQLITE_OK && !sqlite3_enable_load_extension(db, 1));
    CHECK(
        !sqlite3_create_function(db, "sudoku_valid", 1, SQLITE_UTF8, NULL, do_nothing, NULL, NULL));
    CHECK(sqlite3_exec(db, "SELECT load_extension('" SUDOKU_MODULE "')", NULL, NULL, NULL));
    CHECK_ON(sqlite3_errmsg(db), strstr(sqlite3_errmsg(db), "while a statement runs"));
    CHECK(query_number(db, "SELECT count(*) FROM pragma_module_list WHERE name LIKE 'sudoku%'") ==
          0);
    sqlite3_close(db);
}

static void the_static_library_registers_the_same_functions(void) {
    CHECK(sqlite3_auto_extension((void (*)(void))sqlite3_sudoku_init) == SQLITE_OK);
    sqlite3 *db = NULL;
    CHECK(sqlite3_open(":memory:", &db) == SQLITE_OK);
    run_workload(db);
    sqlite3_close(db);
    sqlite3_reset_auto_extension();
}

int main(int argc, char **argv) {
    if (argc > 1)
        limit_step = (int)strtol(argv[1], NULL, 10);
    CHECK(limit_step > 0);
    CHECK(sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1) == SQLITE_OK); /* or no memory is counted */
    RUN(utf16_databases_give_the_same_answers);
    RUN(a_long_file_in_utf16_loses_no_character);
    RUN(a_low_length_limit_gives_toobig_or_the_right_answer);
    RUN(abandoned_cursors_start_afresh_and_free_everything);
    RUN(loading_again_changes_nothing);
    RUN(a_running_statement_keeps_another_release_in_place);
    RUN(the_static_library_registers_the_same_functions);
}
