/* Reading: whole files against the shell's .import, growth with size, and JSON against json_tree.
 */
#include "bench/bench.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LINES = 1000000, HOSTILE_BYTES = 100000000 };

/* Runs the shell with a script on its input. */
static void run_shell(const contender *self) {
    FILE *shell = popen("sqlite3 -batch -bail :memory:", "w");
    CHECK(shell);
    fprintf(shell, ".load \"%s\"\n%s\n", SUDOKU_MODULE, self->text);
    CHECK_ON(self->text, pclose(shell) == 0);
}

static void write_lines(sqlite3 *db, const char *path, int count) {
    FILE *file = fopen(path, "wb");
    CHECK_ON(path, file);
    sqlite3_stmt *grids = prepare(db, "SELECT g FROM t");
    while (count > 0) {
        if (sqlite3_step(grids) == SQLITE_ROW)
            count -= fprintf(file, "%s\n", sqlite3_column_text(grids, 0)) > 0;
        else
            sqlite3_reset(grids);
    }
    sqlite3_finalize(grids);
    CHECK(fclose(file) == 0);
}

static void race_import(sqlite3 *db) {
    char path[] = "sudoku-bench-XXXXXX";
    CHECK(close(mkstemp(path)) == 0);
    char import[200], each[200];
    snprintf(import, sizeof import, "CREATE TABLE p(g TEXT);\n.import %s p", path);
    snprintf(each, sizeof each, "CREATE TABLE p AS SELECT * FROM sudoku_each(readfile('%s'));",
             path);
    for (int lines = LINES; lines <= 10 * LINES; lines *= 10) {
        write_lines(db, path, lines);
        contender contenders[] = {
            {.name = ".import", .run = run_shell, .text = import, .items = lines},
            {.name = "sudoku_each", .run = run_shell, .text = each, .items = lines},
        };
        race(contenders, COUNT_OF(contenders), lines == LINES ? 5 : 1);
        printf("Importing %d lines in the shell\n", lines);
        print_race(contenders, COUNT_OF(contenders));
    }
    remove(path);
}

/* Prints the time per byte at a tenth of the size and at all of it, and SQLite's peak memory. */
static void time_hostile_file(sqlite3 *db, const char *name, const char *piece) {
    char *bytes = malloc(HOSTILE_BYTES);
    CHECK(bytes);
    const size_t length = strlen(piece);
    for (size_t i = 0; i < HOSTILE_BYTES; i++)
        bytes[i] = piece[i % length];
    printf("  %-24s", name);
    sqlite3_int64 peak = 0;
    for (int size = HOSTILE_BYTES / 10; size <= HOSTILE_BYTES; size *= 10) {
        sqlite3_stmt *query = prepare(db, "SELECT count(fields), count(error) FROM sudoku_each(?)");
        sqlite3_bind_blob(query, 1, bytes, size, SQLITE_STATIC);
        sqlite3_memory_highwater(1);
        const sqlite3_int64 before = sqlite3_memory_used();
        const double start = now();
        CHECK(sqlite3_step(query) == SQLITE_ROW);
        printf(" %8.2f ns", (now() - start) * 1e9 / size);
        peak = sqlite3_memory_highwater(0) - before;
        sqlite3_finalize(query);
    }
    printf(" %8.4f\n", (double)peak / HOSTILE_BYTES);
    fflush(stdout);
    free(bytes);
}

static void race_json(sqlite3 *db) {
    execute(db, "CREATE TABLE nested AS SELECT sudoku_format(g, 'json') AS j FROM t LIMIT 20000");
    const double rows = (double)query_number(db, "SELECT count(*) FROM nested");
    contender contenders[] = {
        sql_contender("sudoku_format(j)", db, "SELECT count(sudoku_format(j)) FROM nested", rows),
        sql_contender("group_concat over json_tree(j)", db,
                      "SELECT count((SELECT group_concat(atom, '') FROM json_tree(j))) FROM nested",
                      rows),
    };
    race(contenders, COUNT_OF(contenders), 5);
    puts("Flattening nested JSON");
    print_race(contenders, COUNT_OF(contenders));
}

void bench_read(const bench_options *options) {
    sqlite3 *db = open_with_puzzles(options->files, options->file_count);
    race_json(db);
    race_import(db);
    puts("Time per byte at 10 MB and at 100 MB, and peak memory in copies of the input");
    time_hostile_file(db, "one line of digits", "1");
    time_hostile_file(db, "one line of cells", "1,");
    time_hostile_file(db, "one line of grids", SOLVED " ");
    time_hostile_file(db, "opening brackets", "[");
    time_hostile_file(db, "pairs of brackets", "[]");
    time_hostile_file(db, "blank lines", "\n");
    sqlite3_close(db);
}
