/* Which files are reports or databases, and which are parts of one: its -wal, -shm and -journal. */
#include "cli/cli.h"

#include <stdlib.h>

bool read_start(const char *path, file_start *start) {
    *start = (file_start){0};
    FILE *stream = system_open(path, "rb");
    if (!stream)
        return false;
    const bool is_read = fread(start->bytes, 1, sizeof start->bytes, stream) > 0 || feof(stream);
    fclose(stream);
    return is_read;
}

bool starts_database(const file_start *start) {
    static const char magic[] = "SQLite format 3";
    return memcmp(start->bytes, magic, sizeof magic) == 0;
}

#define STARTS_WITH(start, magic) (memcmp((start)->bytes, magic, sizeof(magic) - 1) == 0)

/* A -wal and a -shm each come in two byte orders. */
bool starts_part(const file_start *start) {
    return STARTS_WITH(start, "\x37\x7F\x06\x82") || STARTS_WITH(start, "\x37\x7F\x06\x83") ||
           STARTS_WITH(start, "\x18\xE2\x2D\0") || STARTS_WITH(start, "\0\x2D\xE2\x18") ||
           STARTS_WITH(start, "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7");
}

/* report.sql puts a byte-order mark first, and writes UTF-16 if the database is in that. */
bool starts_report(const file_start *start) {
    enum { HEAD = 200 }; /* a report has its title by then, and the browser's page has not */
    char head[HEAD + 1] = "";
    for (size_t i = 0, length = 0; i < sizeof start->bytes && length < HEAD; i++) {
        if (start->bytes[i])
            head[length++] = start->bytes[i];
    }
    const char *page = head + strspn(head, "\xEF\xBB\xBF\xFE\xFF");
    return sqlite3_strglob("<!doctype html>*<title>Sudoku audit*", page) == 0;
}

/* Some systems ignore case. */
static char *database_by_name(const char *path) {
    const char *suffix = strrchr(path, '-');
    if (!suffix || (sqlite3_stricmp(suffix, "-wal") != 0 && sqlite3_stricmp(suffix, "-shm") != 0 &&
                    sqlite3_stricmp(suffix, "-journal") != 0))
        return NULL;
    char *stem = format("%.*s", (int)(suffix - path), path);
    file_start start;
    if (system_examine(stem).kind == PLAIN_FILE && read_start(stem, &start) &&
        starts_database(&start))
        return stem;
    sqlite3_free(stem);
    return NULL;
}

char *database_of(const char *path) {
    char *database = database_by_name(path);
    if (database || system_examine(path).kind != PLAIN_FILE)
        return database;
    char *target = system_resolve(path);
    database = target ? database_by_name(target) : NULL;
    free(target);
    return database;
}
