/* The whole audit, duplicates included, beside sudoku_status alone: time, and memory. */
#include "bench/bench.h"

#include <stdlib.h>
#include <string.h>

static void race_audit(sqlite3 *db, const char *title, int rounds) {
    const double rows = (double)query_number(db, "SELECT count(*) FROM t");
    contender contenders[] = {
        sql_contender("sudoku_status", db, "SELECT count(sudoku_status(g)) FROM t", rows),
        sql_contender("sudoku_audit", db, "SELECT count(*) FROM sudoku_audit", rows)};
    const sqlite3_int64 before = sqlite3_memory_used();
    sqlite3_memory_highwater(true);
    race(contenders, COUNT_OF(contenders), rounds);
    printf("%s: %.0f rows, %.1f bytes of memory each\n", title, rows,
           (double)(sqlite3_memory_highwater(false) - before) / rows);
    print_race(contenders, COUNT_OF(contenders));
}

/* Different puzzles: each of the file's, with one more pair of clues. Each comes `copies` times. */
static void fill_table(sqlite3 *db, const peer_line *puzzles, int count, int rows, int copies) {
    execute(db, "DELETE FROM t; BEGIN");
    sqlite3_stmt *insert = prepare(db, "INSERT INTO t VALUES (?)");
    generator random = {22};
    for (int row = 0; row < rows; row++) {
        const int number = row % (rows / copies), pair = number / count;
        sudoku_grid grid = grid_from(puzzles[number % count].text), solution;
        CHECK(sudoku_count_completions(&unhurried, &grid, 1, &solution) == 1);
        enum { HALF = 22 }; /* of the blanks that every puzzle has */
        for (int cell = 0, blanks = 0; cell < SUDOKU_CELLS; cell++) {
            if (grid.cells[cell])
                continue;
            if (blanks == pair % HALF || blanks == HALF + pair / HALF)
                grid.cells[cell] = solution.cells[cell];
            blanks++;
        }
        grid = random_disguise(&random, &grid);
        sqlite3_bind_text(insert, 1, line_of(&grid).text, -1, SQLITE_TRANSIENT);
        CHECK(sqlite3_step(insert) == SQLITE_DONE && sqlite3_reset(insert) == SQLITE_OK);
    }
    sqlite3_finalize(insert);
    execute(db, "COMMIT");
}

void bench_audit(const bench_options *options) {
    enum { MILLION = 1000000 };
    sqlite3 *db = open_with_puzzles(options->files, options->file_count);
    race_audit(db, "as they are", 9);
    int count = 0;
    peer_line *puzzles = fetch_puzzles(db, &count);
    for (int rows = MILLION; rows <= 10 * MILLION; rows *= 10) {
        for (int copies = 1; copies <= 2; copies++) {
            fill_table(db, puzzles, count, rows, copies);
            race_audit(db, copies == 1 ? "all different" : "each twice, in disguise",
                       rows == MILLION ? 2 : 1);
        }
    }
    free(puzzles);
    sqlite3_close(db);
}

/* ---- The command, beside another build's and the peers' bare solve ---- */

/* The command stands beside its module. */
static contender enter_command(const char *name, const char *module, const char *flags, int rows) {
    const char *slash = strrchr(module, '/');
    const char *line = sqlite3_mprintf("'%.*s./sudoku-audit' %s sudoku-bench.csv >/dev/null",
                                       slash ? (int)(slash + 1 - module) : 0, module, flags);
    return (contender){.name = name, .run = run_command, .text = line, .items = rows};
}

static void write_pairs(sqlite3 *db, const char *path) {
    FILE *file = fopen(path, "wbx");
    CHECK_ON(path, file);
    sqlite3_stmt *rows = prepare(db, "SELECT g || ',' || sudoku_fill(g) FROM t");
    fputs("puzzle,solution\n", file);
    while (sqlite3_step(rows) == SQLITE_ROW)
        fprintf(file, "%s\n", sqlite3_column_text(rows, 0));
    sqlite3_finalize(rows);
    CHECK(fclose(file) == 0);
}

void bench_command(const bench_options *options) {
    enum { ROWS = 1000000 };
    sqlite3 *db = open_with_puzzles(options->files, options->file_count);
    int count = 0;
    peer_line *puzzles = fetch_puzzles(db, &count);
    fill_table(db, puzzles, count, ROWS, 1);
    free(puzzles);
    puzzles = fetch_puzzles(db, &count);
    write_pairs(db, "sudoku-bench.csv");
    contender all[MOST_PEERS + 4];
    int commands = 0;
    if (options->other_module)
        all[commands++] = enter_command("the other build", options->other_module, "", ROWS);
    all[commands++] = enter_command("--jobs 1", SUDOKU_MODULE, "--jobs 1", ROWS);
    all[commands++] = enter_command("--jobs 2", SUDOKU_MODULE, "--jobs 2", ROWS);
    all[commands++] =
        enter_command("--jobs 1 --html", SUDOKU_MODULE, "--jobs 1 --html sudoku-bench.html", ROWS);
    const int entered = commands + enter_solvers(options, puzzles, ROWS, ROWS, all + commands);
    race(all, entered, 5);
    print_race(all, entered);
    while (commands > 0)
        sqlite3_free((char *)all[--commands].text);
    remove("sudoku-bench.csv");
    remove("sudoku-bench.html");
    free(puzzles);
    sqlite3_close(db);
}

/* ---- Growth: the time for each column, table or puzzle on a line, at two sizes ---- */

static void add_columns(sqlite3 *db, int count) {
    sqlite3_str *sql = sqlite3_str_new(db);
    sqlite3_str_appendall(sql, "CREATE TABLE wide AS SELECT g");
    for (int i = 1; i < count; i++)
        sqlite3_str_appendf(sql, ", sudoku_shuffle(g, %d) AS g_%c%d", i, 'a' + i % 26, i);
    sqlite3_str_appendall(sql, " FROM t LIMIT 20");
    execute(db, sqlite3_str_value(sql));
    sqlite3_free(sqlite3_str_finish(sql));
}

static void add_tables(sqlite3 *db, int count) {
    for (int i = 0; i < count; i++) {
        char *sql =
            sqlite3_mprintf("CREATE TABLE t%d AS SELECT g FROM t LIMIT 5 OFFSET %d", i, 5 * i);
        execute(db, sql);
        sqlite3_free(sql);
    }
}

static void add_long_line(sqlite3 *db, int count) {
    char *sql = sqlite3_mprintf("CREATE TABLE file AS SELECT group_concat(g, ' ') AS bytes FROM"
                                " (SELECT g FROM t, json_each('[1,2,3,4,5,6,7,8,9,10]') LIMIT %d)",
                                count);
    execute(db, sql);
    sqlite3_free(sql);
}

void bench_growth(const bench_options *options) {
    static const struct {
        const char *name, *query;
        void (*add)(sqlite3 *db, int count);
        int count;
    } kinds[] = {
        {"columns", "SELECT count(*) FROM sudoku_audit", add_columns, 200},
        {"tables", "SELECT count(*) FROM sudoku_audit", add_tables, 200},
        {"puzzles on one line", "SELECT count(grid) FROM file, sudoku_each(bytes)", add_long_line,
         13000},
    };
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        contender sizes[2];
        for (int size = 0, count = kinds[i].count; size < 2; size++, count *= 10) {
            sqlite3 *db = open_with_puzzles(options->files, options->file_count);
            kinds[i].add(db, count);
            execute(db, "DROP TABLE t");
            sizes[size] = sql_contender(size ? "ten times as many" : kinds[i].name, db,
                                        kinds[i].query, count);
        }
        race(sizes, 2, 3);
        print_race(sizes, 2);
        sqlite3_close(sizes[0].subject);
        sqlite3_close(sizes[1].subject);
    }
}
