/* Timing, and loading puzzle files. */
#include "bench/bench.h"

#include <string.h>
#include <time.h>

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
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

static void run_sql(const contender *self) {
    execute(self->subject, self->text);
}

contender sql_contender(const char *name, sqlite3 *db, const char *sql, double items) {
    return (contender){.name = name, .run = run_sql, .subject = db, .text = sql, .items = items};
}

void load_puzzles(sqlite3 *db, const char *path) {
    FILE *file = fopen(path, "rb");
    CHECK_ON(path, file);
    execute(db, "CREATE TABLE IF NOT EXISTS t(g TEXT)");
    sqlite3_stmt *insert = prepare(db, "INSERT INTO t VALUES (?)");
    for (char line[512]; fgets(line, sizeof line, file);) {
        if (strspn(line, ".0123456789") != SUDOKU_CELLS)
            continue;
        sqlite3_bind_text(insert, 1, line, SUDOKU_CELLS, SQLITE_STATIC);
        CHECK(sqlite3_step(insert) == SQLITE_DONE);
        sqlite3_reset(insert);
    }
    sqlite3_finalize(insert);
    fclose(file);
}
