/* Variants: their status beside a peer's proof, and their audit. */
#include "bench/bench.h"

#include <stdlib.h>

/* The peer is a command. It is given a file with a labelled value on each line, proves each unique
 * once it is warm, and prints the seconds that one took on average. */
static double time_peer(const char *peer, sqlite3 *db) {
    static const char path[] = "bench-variants.txt";
    FILE *file = fopen(path, "w");
    CHECK_ON(path, file);
    sqlite3_stmt *values = prepare(db, "SELECT g FROM temp.v");
    while (sqlite3_step(values) == SQLITE_ROW)
        fprintf(file, "%s\n", sqlite3_column_text(values, 0));
    sqlite3_finalize(values);
    fclose(file);
    char *command = sqlite3_mprintf("%s %s", peer, path), printed[64] = "";
    FILE *output = popen(command, "r");
    CHECK_ON(command, output && fgets(printed, sizeof printed, output) && pclose(output) == 0);
    sqlite3_free(command);
    remove(path);
    return strtod(printed, NULL);
}

static void race_query(const bench_options *options, sqlite3 *db, const char *query) {
    char *sql = sqlite3_mprintf("DROP TABLE IF EXISTS temp.v; CREATE TEMP TABLE v AS "
                                "WITH q(g) AS (%s) SELECT g FROM q",
                                query);
    execute(db, sql);
    sqlite3_free(sql);
    const double count = (double)query_number(db, "SELECT count(*) FROM v");
    sql = sqlite3_mprintf("WITH q(g) AS (%s) SELECT count(sudoku_status(g)) FROM q", query);
    contender ours[] = {
        sql_contender("sudoku_status", db, "SELECT count(sudoku_status(g)) FROM v", count),
        sql_contender("with sudoku_variant", db, sql, count)};
    race(ours, 1, 1);
    const int contenders = ours->seconds * count < 1 ? COUNT_OF(ours) : 1;
    if (contenders > 1)
        race(ours, contenders, 5);
    printf("%s\n", query);
    print_race(ours, contenders);
    for (int i = 0; i < options->peer_count; i++) {
        const double seconds = time_peer(options->peers[i], db);
        printf("  the peer takes %.1f us, and we %.4f of that\n", seconds * 1e6,
               ours->seconds / seconds);
    }
    sqlite3_free(sql);
}

void bench_variants(const bench_options *options) {
    CHECK_ON("name a database, a table to audit, and queries of labelled values",
             options->file_count >= 3);
    sqlite3 *db = open_database();
    char *sql = sqlite3_mprintf("ATTACH %Q AS d", options->files[0]);
    execute(db, sql);
    sqlite3_free(sql);
    for (int i = options->file_count - 1; i >= 2; i--)
        race_query(options, db, options->files[i]);
    sql = sqlite3_mprintf("SELECT count(*) FROM sudoku_audit(%Q)", options->files[1]);
    const double count = (double)query_number(db, "SELECT count(*) FROM v");
    contender pair[] = {
        sql_contender("sudoku_status", db, "SELECT count(sudoku_status(g)) FROM v", count),
        sql_contender("sudoku_audit", db, sql, count)};
    race(pair, COUNT_OF(pair), 5);
    printf("the table %s, beside the first query\n", options->files[1]);
    print_race(pair, COUNT_OF(pair));
    sqlite3_free(sql);
    sqlite3_close(db);
}
