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

static void write_lines(sqlite3 *db, const char *query, const char *path, int count) {
    FILE *file = fopen(path, "wb");
    CHECK_ON(path, file);
    sqlite3_stmt *lines = prepare(db, query);
    while (count > 0) {
        if (sqlite3_step(lines) == SQLITE_ROW)
            count -= fprintf(file, "%s\n", sqlite3_column_text(lines, 0)) > 0;
        else
            sqlite3_reset(lines);
    }
    sqlite3_finalize(lines);
    CHECK(fclose(file) == 0);
}

static void race_import(sqlite3 *db, const char *query, const char *columns, int lines) {
    char path[] = "sudoku-bench-XXXXXX";
    CHECK(close(mkstemp(path)) == 0);
    char import[200], each[200];
    snprintf(import, sizeof import, "CREATE TABLE p(%s);\n.import --csv %s p", columns, path);
    snprintf(each, sizeof each, "CREATE TABLE p AS SELECT * FROM sudoku_each(readfile('%s'));",
             path);
    write_lines(db, query, path, lines);
    contender contenders[] = {
        {.name = ".import", .run = run_shell, .text = import, .items = lines},
        {.name = "sudoku_each", .run = run_shell, .text = each, .items = lines},
    };
    race(contenders, COUNT_OF(contenders), lines == LINES ? 5 : 1);
    printf("Importing %d lines of (%s) in the shell\n", lines, columns);
    print_race(contenders, COUNT_OF(contenders));
    remove(path);
}

/* Prints the time per byte at a tenth of the size and at all of it, SQLite's peak memory, and the
 * longest wait for a progress handler. */
static void time_hostile_file(sqlite3 *db, const char *name, const char *start, const char *piece,
                              const char *end) {
    char *bytes = malloc(HOSTILE_BYTES);
    CHECK(bytes);
    printf("  %-24s", name);
    sqlite3_int64 peak = 0;
    handler_log log;
    for (size_t size = HOSTILE_BYTES / 10; size <= HOSTILE_BYTES; size *= 10) {
        size_t length = strlen(memcpy(bytes, start, strlen(start) + 1));
        for (const size_t step = strlen(piece); length + step + strlen(end) < size; length += step)
            memcpy(bytes + length, piece, step + 1);
        memcpy(bytes + length, end, strlen(end) + 1);
        sqlite3_stmt *query = prepare(
            db, "SELECT count(fields), count(sudoku_fields), count(error) FROM sudoku_each(?)");
        sqlite3_bind_blob(query, 1, bytes, (int)(length + strlen(end)), SQLITE_STATIC);
        sqlite3_memory_highwater(1);
        const sqlite3_int64 before = sqlite3_memory_used();
        const double started = now();
        log_progress(db, 1000, 1e9, &log);
        CHECK(sqlite3_step(query) == SQLITE_ROW);
        note_progress(&log);
        printf(" %8.2f ns", (now() - started) * 1e9 / (double)size);
        peak = sqlite3_memory_highwater(0) - before;
        sqlite3_finalize(query);
    }
    sqlite3_progress_handler(db, 0, NULL, NULL);
    printf(" %8.4f %8.1f ms\n", (double)peak / HOSTILE_BYTES, log.longest_gap * 1e3);
    fflush(stdout);
    free(bytes);
}

static void race_styles(const bench_options *options, sqlite3 *db) {
    const char *const styles[] = {"line", "json", "rows", "pretty"};
    for (int i = 0; i < COUNT_OF(styles); i++) {
        char *sql = sqlite3_mprintf("DROP TABLE IF EXISTS styled; CREATE TABLE styled AS"
                                    " SELECT sudoku_format(g, %Q) AS g FROM t LIMIT 10000",
                                    styles[i]);
        execute(db, sql);
        sqlite3_free(sql);
        const double rows = (double)query_number(db, "SELECT count(*) FROM styled");
        contender ours =
            sql_contender(styles[i], db, "SELECT sum(sudoku_clues(g)) FROM styled", rows);
        race(&ours, 1, 5);
        print_race(&ours, 1);
        race_other_build(options, ours);
    }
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
    puts("A value in each style, through sudoku_clues");
    race_styles(options, db);
    race_import(db, "SELECT g FROM t", "g TEXT", LINES);
    race_import(db, "SELECT g FROM t", "g TEXT", 10 * LINES);
    race_import(
        db, "SELECT printf('%d,%s,%s,%.1f', rowid, g, sudoku_fill(g), rowid % 80 / 10.0) FROM t",
        "id INTEGER, g TEXT, s TEXT, rating REAL", LINES);
    sqlite3_close(db);
}

/* Each is an expression for one record, of a puzzle g and its solution s. */
void bench_holders(const bench_options *options) {
    static const struct {
        const char *name, *record;
        int rows;
    } holders[] = {
        {"lines", "g", 200000},
        {"CSV", "printf('%d,%s,%s', rowid, g, s)", 200000},
        {"JSON Lines", "json_object('id', rowid, 'puzzle', g, 'solution', s)", 50000},
        {"JSON arrays", "json_object('puzzle', json(sudoku_format(g, 'json')))", 50000},
        {"XML", "printf('<game id=\"%d\" data=\"%s\"/>', rowid, g)", 50000},
        {"blocks", "sudoku_format(g, 'rows') || char(10)", 50000},
        {"CSV with a sentence", "g || ',\"we found this one in the attic, under 3 others\"'",
         20000},
        {"CSV with long notes",
         "g || ',\"' || replace(hex(zeroblob(30 + rowid % 40)), '00', 'one of 2024, we think. ') "
         "|| '\"'",
         1000},
    };
    CHECK_ON("name another build", options->other_module);
    sqlite3 *source = open_with_puzzles(options->files, options->file_count);
    execute(source, "CREATE TABLE pairs AS SELECT g, sudoku_fill(g) AS s FROM t, "
                    "json_each('[1,2,3,4,5,6,7,8,9,10]') LIMIT 200000; DROP TABLE t");
    for (int i = 0; i < COUNT_OF(holders); i++) {
        char *sql = sqlite3_mprintf(
            "DROP TABLE IF EXISTS file; CREATE TABLE file AS SELECT CAST(group_concat(%s, char(10))"
            " AS BLOB) AS bytes FROM (SELECT rowid, * FROM pairs LIMIT %d)",
            holders[i].record, holders[i].rows);
        execute(source, sql);
        sqlite3_free(sql);
        race_other_build(
            options,
            sql_contender(holders[i].name, source,
                          "SELECT count(grid), count(solution) FROM file, sudoku_each(bytes)",
                          holders[i].rows));
    }
    sqlite3_close(source);
}

void bench_hostile(const bench_options *options) {
    (void)options;
    static const char *const files[][4] = {
        {"one line of digits", "", "1", ""},
        {"one line of cells", "", "1,", ""},
        {"one line of grids", "", SOLVED " ", ""},
        {"one line of spaces", "", " ", "x"},
        {"one line of quotes", "", "\"", ""},
        {"opening brackets", "", "[", ""},
        {"brackets in text", "a", "[", ""},
        {"pairs of brackets", "", "[]", ""},
        {"blank lines", "", "\n", ""},
        {"short titles", "", "a\n", ""},
        {"rows", "", "12345678.\n", ""},
        {"rows and blank lines", "", "12345678.\n\n", ""},
        {"a JSON list", "{\"a\":1,\"b\":[", "\"" SOLVED "\",", "0]}"},
        {"JSON of small objects", "[\"" SOLVED "\",", "{\"a\":[1]},", "0]"},
        {"a long JSON string", "{\"a\":\"" SOLVED "\",\"b\":\"", "word ", "\"}"},
        {"XML of small elements", "<a g='" SOLVED "'>", "<b c='1'/>", "</a>"},
        {"a wide table", SOLVED, ",a", ""},
        {"a table of open quotes", "1," SOLVED "\n", "2,\"3\n", ""},
    };
    sqlite3 *db = open_database();
    puts("Time per byte at 10 MB and at 100 MB, peak memory in copies of the input, and the "
         "longest wait");
    for (int i = 0; i < COUNT_OF(files); i++)
        time_hostile_file(db, files[i][0], files[i][1], files[i][2], files[i][3]);
    sqlite3_close(db);
}
