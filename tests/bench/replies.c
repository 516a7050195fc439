/* sudoku_answer: its speed on real replies, and its growth on hostile text. */
#include "bench/bench.h"

#include <stdlib.h>
#include <string.h>

enum { HOSTILE_BYTES = 4000000 };

static void load_replies(sqlite3 *db, const char *path) {
    FILE *file = fopen(path, "rb");
    CHECK_ON(path, file);
    execute(db, "CREATE TABLE t (reply TEXT, puzzle TEXT)");
    sqlite3_stmt *insert =
        prepare(db, "INSERT INTO t VALUES (json_extract(?1, '$.reply'),"
                    " sudoku_sized(json_extract(?1, '$.puzzle'), json_extract(?1, '$.size')))");
    char *line = NULL;
    for (size_t capacity = 0; getline(&line, &capacity, file) > 1; sqlite3_reset(insert)) {
        sqlite3_bind_text(insert, 1, line, -1, SQLITE_TRANSIENT);
        CHECK_ON(line, sqlite3_step(insert) == SQLITE_DONE);
    }
    free(line);
    sqlite3_finalize(insert);
    fclose(file);
}

static void time_replies(sqlite3 *db, const char *name) {
    static const char sql[] = "SELECT count(sudoku_answer(reply, puzzle)) FROM t";
    const double bytes = (double)query_number(db, "SELECT sum(length(CAST(reply AS BLOB))) FROM t");
    contender ours = sql_contender(name, db, sql, bytes);
    race(&ours, 1, 7);
    printf("  %-24s %8.1f MB/s, %lld answers\n", name, 1e-6 / ours.seconds,
           (long long)query_number(db, sql));
}

static void time_hostile_text(sqlite3 *db, const char *name, const char *piece) {
    char *bytes = malloc(HOSTILE_BYTES);
    CHECK(bytes);
    const size_t length = strlen(piece);
    for (size_t i = 0; i < HOSTILE_BYTES; i++)
        bytes[i] = piece[i % length];
    sqlite3_stmt *query = prepare(db, "SELECT sudoku_answer(?)");
    printf("  %-24s", name);
    for (int size = HOSTILE_BYTES / 10; size <= HOSTILE_BYTES; size *= 10) {
        sqlite3_bind_text(query, 1, bytes, size, SQLITE_STATIC);
        printf(" %8.1f", time_statement(query) * 1e9 / size);
    }
    printf("\n");
    fflush(stdout);
    sqlite3_finalize(query);
    free(bytes);
}

void bench_replies(const bench_options *options) {
    static const struct {
        const char *name, *piece;
    } hostile[] = {
        {"digits", "1"},
        {"words", "a "},
        {"stars", "*"},
        {"emphasis", "1_"},
        {"open tags", "<"},
        {"answer tags", "<answer>"},
        {"boxes", "\\boxed{"},
        {"commands", "\\begin{"},
        {"ampersands", "& "},
        {"brackets", "] "},
        {"times", "1:"},
        {"blank lines", "\n"},
        {"rows", "1 2 3 4 5 6 7 8 9\n"},
        {"labelled rows", "Row 1: 123456789\n"},
        {"grids", SOLVED "\n"},
    };
    CHECK_ON("name one JSON Lines file, with size, puzzle and reply", options->file_count == 1);
    sqlite3 *db = open_database();
    load_replies(db, options->files[0]);
    time_replies(db, "as they are");
    execute(db, "UPDATE t SET reply = replace(replace(reply, '<answer>', ''), '</answer>', '')");
    time_replies(db, "without answer tags");
    printf("Hostile text: ns per byte at 0.4 and 4 MB\n");
    for (int i = 0; i < COUNT_OF(hostile); i++)
        time_hostile_text(db, hostile[i].name, hostile[i].piece);
    sqlite3_close(db);
}
