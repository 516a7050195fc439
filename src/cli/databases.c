/* Connections. One that is merely read-only may still make or rewrite files beside its database, so
 * how an input is opened depends on what lies there:
 *
 *     -wal and -shm          under SQLite's locks, with the -shm read-only too
 *     -wal alone             nobody shares it: no locks, and the log's index in memory
 *     WAL mode but no -wal   nobody has it open: frozen
 *     otherwise              under SQLite's locks
 */
#include "cli/cli.h"
#include "sqlite/include/sudoku.h"

enum { READ_VERSION_AT = 19, WAL_VERSION = 2 }; /* in the header */
enum { WAIT_FOR_WRITERS_MS = 5000, INSTRUCTIONS_PER_TICK = 1000 };
enum { FILES_PER_DATABASE = 3, FILES_FOR_THE_REST = 16 };

static void add_functions(sqlite3 *db) {
    char *error = NULL;
    if (sqlite3_sudoku_init(db, &error, NULL) != SQLITE_OK)
        fail("%s", must_have(error));
    sqlite3_progress_handler(db, INSTRUCTIONS_PER_TICK, show_time, NULL);
}

sqlite3 *open_workspace(void) {
    sqlite3 *db = NULL;
    if (sqlite3_open_v2(":memory:", &db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL))
        fail("cannot start SQLite: %s", sqlite3_errmsg(db));
    add_functions(db);
    return db;
}

static bool has_beside(const char *path, const char *suffix) {
    char *name = format("%s%s", path, suffix);
    const bool exists = system_examine(name).kind != NO_FILE;
    sqlite3_free(name);
    return exists;
}

/* Every byte of the path is escaped, so that none has a meaning in the URI. */
static int open_path(const char *path, const char *vfs, sqlite3 **db) {
    sqlite3_str *text = sqlite3_str_new(NULL);
    for (const char *at = path; *at; at++)
        sqlite3_str_appendf(text, "%%%02X", (unsigned char)*at);
    char *uri = format("file:%z?readonly_shm=1", must_have(sqlite3_str_finish(text)));
    const int rc =
        sqlite3_open_v2(uri, db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, vfs);
    sqlite3_free(uri);
    return rc;
}

static int open_with_orphaned_log(const char *path, sqlite3 **db) {
    const int rc = open_path(path, system_lockless_vfs, db);
    return rc ? rc : sqlite3_exec(*db, "PRAGMA locking_mode = EXCLUSIVE", NULL, NULL, NULL);
}

/* Locks need open files. Once those run out, databases at rest are read as plain files are. */
static bool can_lock_another(void) {
    static int limit, used = FILES_FOR_THE_REST;
    if (limit == 0)
        limit = system_raise_file_limit();
    used += FILES_PER_DATABASE;
    return used <= limit;
}

static int open_untouched(sudoku_input *input, const char *path, bool is_in_wal_mode) {
    if (!path)
        return open_frozen(&input->file, &input->db);
    const bool has_log = has_beside(path, "-wal");
    if (has_log && !has_beside(path, "-shm"))
        return open_with_orphaned_log(path, &input->db);
    const bool is_at_rest = !has_log && !has_beside(path, "-journal");
    if ((is_in_wal_mode && !has_log) || (!can_lock_another() && is_at_rest))
        return open_frozen(&input->file, &input->db);
    return open_path(path, NULL, &input->db);
}

void open_database(sudoku_input *input, const char *path, const file_start *start) {
    /* The transaction stays open, so that every pass sees the same rows. Scans gain nothing from a
     * large cache, and there may be thousands of connections. */
    static const char begin[] =
        "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON;"
        "BEGIN; SELECT count(*) FROM sqlite_master; PRAGMA cache_size = -256";
    int rc = open_untouched(input, path, start->bytes[READ_VERSION_AT] == WAL_VERSION);
    if (rc == SQLITE_OK) {
        sqlite3_db_config(input->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        sqlite3_busy_timeout(input->db, WAIT_FOR_WRITERS_MS);
        add_functions(input->db);
        rc = sqlite3_exec(input->db, begin, NULL, NULL, NULL);
    }
    if (sqlite3_extended_errcode(input->db) == SQLITE_READONLY_ROLLBACK)
        fail("cannot read %s: a write to it was cut off; open it once with sqlite3 to undo that",
             input->name);
    if (rc != SQLITE_OK)
        fail("cannot read %s: %s", input->name, sqlite3_errmsg(input->db));
}
