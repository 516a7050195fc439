/* Timing, and loading puzzle files. */
#include "bench/bench.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

bool has_qqwing(void) {
    return system("command -v qqwing >/dev/null") == 0;
}

double time_statement(sqlite3_stmt *statement) {
    const double start = now();
    CHECK(sqlite3_step(statement) == SQLITE_ROW);
    const double seconds = now() - start;
    sqlite3_reset(statement);
    return seconds;
}

int note_progress(void *log) {
    handler_log *calls = log;
    const double time = now(), gap = time - calls->last_call;
    calls->longest_gap = gap > calls->longest_gap ? gap : calls->longest_gap;
    calls->last_call = time;
    return time > calls->end;
}

void log_progress(sqlite3 *db, int every, double seconds, handler_log *log) {
    *log = (handler_log){now(), 0, now() + seconds};
    sqlite3_progress_handler(db, every, note_progress, log);
}

void race(contender *contenders, int count, int rounds) {
    for (int round = 0; round < rounds; round++) {
        for (contender *each = contenders; each < contenders + count; each++) {
            const double start = now();
            each->run(each);
            const double seconds = (now() - start) / each->items;
            if (round == 0 || seconds < each->seconds)
                each->seconds = seconds;
        }
    }
}

void print_race(const contender *contenders, int count) {
    for (const contender *each = contenders; each < contenders + count; each++)
        printf("  %-36s %12.3f us %10.2f\n", each->name, each->seconds * 1e6,
               each->seconds / contenders->seconds);
    fflush(stdout);
}

void run_command(const contender *self) {
    CHECK_ON(self->text, system(self->text) == 0);
}

static void run_sql(const contender *self) {
    execute(self->subject, self->text);
}

contender sql_contender(const char *name, sqlite3 *db, const char *sql, double items) {
    return (contender){.name = name, .run = run_sql, .subject = db, .text = sql, .items = items};
}

void race_other_build(const bench_options *options, contender ours) {
    if (!options->other_module)
        return;
    /* Both get a copy, since the way a database was filled changes how fast it is read. */
    const char *const modules[] = {options->other_module, SUDOKU_MODULE};
    contender pair[2];
    for (int i = 0; i < 2; i++) {
        sqlite3 *db = NULL;
        CHECK(sqlite3_open(":memory:", &db) == SQLITE_OK);
        sqlite3_backup *copy = sqlite3_backup_init(db, "main", ours.subject, "main");
        CHECK(copy && sqlite3_backup_step(copy, -1) == SQLITE_DONE && !sqlite3_backup_finish(copy));
        load_module(db, modules[i]);
        pair[i] = sql_contender(i ? ours.name : "in the other build", db, ours.text, ours.items);
    }
    race(pair, 2, 15);
    print_race(pair, 2);
    for (int i = 0; i < 2; i++)
        sqlite3_close(pair[i].subject);
}

static void add_puzzles(sqlite3 *db, const char *path) {
    FILE *file = fopen(path, "rb");
    CHECK_ON(path, file && fseek(file, 0, SEEK_END) == 0);
    const size_t size = (size_t)ftell(file);
    rewind(file);
    char *bytes = malloc(size + 1);
    CHECK_ON(path, bytes && fread(bytes, 1, size, file) == size);
    fclose(file);
    sqlite3_stmt *insert =
        prepare(db, "INSERT INTO t SELECT grid FROM sudoku_each(?) WHERE error IS NULL");
    sqlite3_bind_blob64(insert, 1, bytes, size, free);
    CHECK_ON(path, sqlite3_step(insert) == SQLITE_DONE && sqlite3_changes(db) > 0);
    sqlite3_finalize(insert);
}

sqlite3 *open_with_puzzles(char **paths, int count) {
    CHECK_ON("name at least one puzzle file", count > 0);
    sqlite3 *db = open_database();
    execute(db, "CREATE TABLE t(g TEXT)");
    for (int i = 0; i < count; i++)
        add_puzzles(db, paths[i]);
    return db;
}

peer_line *fetch_puzzles(sqlite3 *db, int *count) {
    *count = (int)query_number(db, "SELECT count(*) FROM t");
    peer_line *puzzles = calloc((size_t)*count, sizeof *puzzles);
    CHECK(puzzles);
    sqlite3_stmt *rows = prepare(db, "SELECT g FROM t");
    for (int i = 0; sqlite3_step(rows) == SQLITE_ROW; i++)
        memcpy(puzzles[i].text, sqlite3_column_text(rows, 0), SUDOKU_CELLS);
    sqlite3_finalize(rows);
    return puzzles;
}

int enter_peers(const bench_options *options, const char *symbol, contender model, contender *out) {
    for (int i = 0; i < options->peer_count; i++) {
        void *library = dlopen(options->peers[i], RTLD_NOW | RTLD_LOCAL);
        void *function = library ? dlsym(library, symbol) : NULL;
        CHECK_ON(dlerror(), function);
        out[i] = model;
        out[i].name = options->peers[i];
        memcpy(&out[i].function, &function, sizeof function);
    }
    return options->peer_count;
}
