/* Checking a million solved grids, against length() and against the same check in pure SQL. */
#include "bench/bench.h"

enum { ROWS = 1000000, PURE_SQL_ROWS = 20000 };

/* Valid when, in each unit, the bits of the nine digits add up to 0x3FE. */
static char *pure_sql_check(void) {
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendall(sql, "SELECT sum(length(g) = 81");
    for (int unit = 0; unit < SUDOKU_UNITS; unit++) {
        sqlite3_str_appendall(sql, " AND 1022 = 0");
        for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
            const int numbers[] = {cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3};
            if (numbers[unit / 9] == unit % 9)
                sqlite3_str_appendf(sql, " + (1 << substr(g, %d, 1))", cell + 1);
        }
    }
    sqlite3_str_appendf(sql, ") FROM solved WHERE rowid <= %d", PURE_SQL_ROWS);
    return sqlite3_str_finish(sql);
}

void bench_check(const bench_options *options) {
    sqlite3 *db = open_with_puzzles(options->files, options->file_count);
    execute(db, "CREATE TABLE solved AS SELECT sudoku_fill(g) AS g FROM t"
                " WHERE sudoku_fill(g) NOT NULL LIMIT 1000000");
    CHECK_ON("no puzzle has one solution", query_number(db, "SELECT count(*) FROM solved") > 0);
    while (query_number(db, "SELECT count(*) FROM solved") < ROWS)
        execute(db, "INSERT INTO solved SELECT g FROM solved"
                    " LIMIT 1000000 - (SELECT count(*) FROM solved)");

    char *pure_sql = pure_sql_check();
    CHECK(query_number(db, pure_sql) == PURE_SQL_ROWS);
    CHECK(query_number(db, "SELECT sum(sudoku_valid(g)) FROM solved") == ROWS);
    contender contenders[] = {
        sql_contender("sum(length(g))", db, "SELECT sum(length(g)) FROM solved", ROWS),
        sql_contender("sum(sudoku_valid(g))", db, "SELECT sum(sudoku_valid(g)) FROM solved", ROWS),
        sql_contender("WHERE sudoku_problems(g) <> ''", db,
                      "SELECT count(*) FROM solved WHERE sudoku_problems(g) <> ''", ROWS),
        sql_contender("sum(length(sudoku_problems(g)))", db,
                      "SELECT sum(length(sudoku_problems(g))) FROM solved", ROWS),
        sql_contender("join with sudoku_bad_units(g)", db,
                      "SELECT count(*) FROM solved, sudoku_bad_units(g)", ROWS),
        sql_contender("the check in pure SQL", db, pure_sql, PURE_SQL_ROWS),
    };
    race(contenders, COUNT_OF(contenders), 7);
    puts("A million solved grids");
    print_race(contenders, COUNT_OF(contenders));
    for (int i = 1; i < COUNT_OF(contenders) - 1; i++)
        race_other_build(options, contenders[i]);
    sqlite3_free(pure_sql);
    sqlite3_close(db);
}
