/* Connections. A database is read under SQLite's locks, except one in WAL mode that lacks its -wal
 * or -shm: even a read-only connection would make them, and leave them. */
#include "cli/cli.h"
#include "sqlite/include/sudoku.h"

#include <stdlib.h>

enum { WAIT_FOR_WRITERS_MS = 5000, INSTRUCTIONS_PER_TICK = 1000 };

static void show_time_of(sqlite3 *db) {
    sqlite3_progress_handler(db, INSTRUCTIONS_PER_TICK, show_time, NULL);
}

sqlite3 *open_workspace(void) {
    sqlite3 *db = NULL;
    if (sqlite3_open_v2(":memory:", &db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL))
        fail("cannot start SQLite: %s", sqlite3_errmsg(db));
    char *error = NULL;
    if (sqlite3_sudoku_init(db, &error, NULL) != SQLITE_OK)
        fail("%s", must_have(error));
    show_time_of(db);
    return db;
}

static bool has_log_and_index(const char *log) {
    char *index = format("%.*sshm", (int)(strlen(log) - strlen("wal")), log);
    const bool has_both =
        system_examine(log).kind != NO_FILE && system_examine(index).kind != NO_FILE;
    sqlite3_free(index);
    return has_both;
}

/* SQLite asks for the -wal once it has a lock, so a program that closes cannot remove it now. */
static int open_existing(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                         int *granted) {
    file->pMethods = NULL;
    if (flags & SQLITE_OPEN_WAL && !has_log_and_index(name))
        return SQLITE_CANTOPEN;
    vfs = sqlite3_vfs_find(NULL);
    return vfs->xOpen(vfs, name, file, flags, granted);
}

/* Every byte of the path is escaped, so that none has a meaning in the URI. */
static int open_path(const char *path, sqlite3 **db) {
    static sqlite3_vfs vfs;
    if (!vfs.zName) {
        vfs = *sqlite3_vfs_find(NULL);
        vfs.zName = "existing";
        vfs.xOpen = open_existing;
        sqlite3_vfs_register(&vfs, false);
    }
    sqlite3_str *text = sqlite3_str_new(NULL);
    for (const char *at = path; *at; at++)
        sqlite3_str_appendf(text, "%%%02X", (unsigned char)*at);
    char *uri = format("file:%z?readonly_shm=1", must_have(sqlite3_str_finish(text)));
    const int rc = sqlite3_open_v2(
        uri, db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, vfs.zName);
    sqlite3_free(uri);
    return rc;
}

/* Scans gain nothing from a large cache, and there may be thousands of connections. */
static void finish_opening(const sudoku_input *input, int rc, char *cause) {
    if (sqlite3_extended_errcode(input->db) == SQLITE_READONLY_ROLLBACK)
        fail("cannot read %s: a write to it was cut off; open it once with sqlite3 to undo that",
             input->name);
    if (rc || sqlite3_exec(input->db, "PRAGMA cache_size = -256", NULL, NULL, NULL))
        fail("cannot read %s: %z", input->name,
             cause ? cause : format("%s", sqlite3_errmsg(input->db)));
    show_time_of(input->db);
}

static int begin(sqlite3 *db, char **cause) {
    sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_busy_timeout(db, WAIT_FOR_WRITERS_MS);
    return sudoku_sql_begin_reading(db, cause);
}

bool open_with_locks(sudoku_input *input, const char *path) {
    char *cause = NULL;
    int rc = open_path(path, &input->db);
    if (rc == SQLITE_OK) {
        rc = begin(input->db, &cause);
        /* The second comes while the first program to open it has yet to fill the -shm. */
        if (rc == SQLITE_CANTOPEN ||
            sqlite3_extended_errcode(input->db) == SQLITE_READONLY_RECOVERY) {
            sqlite3_free(cause);
            sqlite3_close(input->db);
            return false;
        }
    }
    finish_opening(input, rc, cause);
    return true;
}

void open_without_locks(sudoku_input *input, sudoku_file log) {
    char *cause = NULL;
    int rc = open_frozen(input->file, log, &input->db);
    rc = rc ? rc : begin(input->db, &cause);
    finish_opening(input, rc, cause);
}

/* ---- Copies ---- */

sqlite3 *open_version(const sudoku_input *of) {
    sudoku_input copy = {.name = of->name};
    char *cause;
    if (sudoku_sql_open_copy(of->db, &copy.db, &cause) != SQLITE_OK)
        fail("cannot keep a copy of %s in a temporary file: %z", of->name, must_have(cause));
    finish_opening(&copy, SQLITE_OK, NULL);
    return copy.db;
}

/* A full path cannot be taken for a URI. */
void save_database(sqlite3 *db, const char *draft, const char *name) {
    char *path = must_have(system_resolve(draft));
    sqlite3 *copy = NULL;
    int rc = sqlite3_open_v2(path, &copy, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    rc = rc ? rc : sqlite3_exec(copy, "PRAGMA journal_mode = OFF", NULL, NULL, NULL);
    rc = rc ? rc : sudoku_sql_copy_pages(db, copy);
    sqlite3_close(copy);
    free(path);
    if (rc != SQLITE_OK)
        fail("cannot write %s: %s", name, sqlite3_errstr(rc));
}
