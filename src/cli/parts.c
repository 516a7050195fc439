/* Which files are parts of a database, by their names: its -wal, -shm and -journal. */
#include "cli/cli.h"

#include <stdlib.h>

bool read_start(const char *path, sudoku_file_start *start) {
    *start = (sudoku_file_start){0};
    FILE *stream = system_open(path, "rb");
    if (!stream)
        return false;
    const bool is_read = fread(start->bytes, 1, sizeof start->bytes, stream) > 0 || feof(stream);
    fclose(stream);
    return is_read;
}

/* Some systems ignore case. */
static char *database_by_name(const char *path) {
    const char *suffix = strrchr(path, '-');
    if (!suffix || (sqlite3_stricmp(suffix, "-wal") != 0 && sqlite3_stricmp(suffix, "-shm") != 0 &&
                    sqlite3_stricmp(suffix, "-journal") != 0))
        return NULL;
    char *stem = format("%.*s", (int)(suffix - path), path);
    sudoku_file_start start;
    if (system_examine(stem).kind == PLAIN_FILE && read_start(stem, &start) &&
        sudoku_kind_of_start(&start) == SUDOKU_A_DATABASE)
        return stem;
    sqlite3_free(stem);
    return NULL;
}

char *database_with_part(const char *path) {
    char *database = database_by_name(path);
    if (database || system_examine(path).kind != PLAIN_FILE)
        return database;
    char *target = system_resolve(path);
    database = target ? database_by_name(target) : NULL;
    free(target);
    return database;
}
