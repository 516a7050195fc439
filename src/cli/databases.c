/* Connections. A database is read under SQLite's locks, except one in WAL mode that lacks its -wal
 * or -shm: even a read-only connection would make them, and leave them. */
#include "cli/cli.h"
#include "sqlite/include/sudoku.h"

#include <stdlib.h>

enum { WAIT_FOR_WRITERS_MS = 5000, INSTRUCTIONS_PER_TICK = 1000 };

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

static int run(sqlite3 *db, const char *sql) {
    return sqlite3_exec(db, sql, NULL, NULL, NULL);
}

/* The transaction stays open, so that every pass sees the same rows. */
static int begin(sqlite3 *db) {
    sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_busy_timeout(db, WAIT_FOR_WRITERS_MS);
    return run(db, "PRAGMA cell_size_check = ON; BEGIN; PRAGMA schema_version");
}

static int stop_at_a_row(void *unused, int count, char **values, char **names) {
    (void)unused, (void)count, (void)values, (void)names;
    return 1;
}

/* What this SQLite cannot parse is left out, and the audit reports it if it is a table. A row that
 * no SQLite would have written is damage, and might hide one. */
static int read_newer_schema(sqlite3 *db) {
    static const char sql[] =
        "PRAGMA writable_schema = ON; SELECT 1 FROM sqlite_master WHERE 1 IS NOT ("
        "  type IN ('table', 'index', 'view', 'trigger') AND sql LIKE 'CREATE ' || type || '%'"
        "  OR type = 'table' AND sql LIKE 'CREATE VIRTUAL TABLE%'"
        "  OR type = 'index' AND (sql IS NULL OR sql LIKE 'CREATE UNIQUE INDEX%'))";
    return sqlite3_exec(db, sql, stop_at_a_row, NULL, NULL);
}

/* SQLite 3.38 to 3.41 distrusts its own JSON functions, so the schema is trusted while it is
 * parsed. That runs nothing, and lets in only the deterministic functions of indexes and generated
 * columns. */
static void read_schema(const sudoku_input *input) {
    add_functions(input->db);
    if (run(input->db, "PRAGMA trusted_schema = ON; SELECT count(*) FROM sqlite_master")) {
        char *cause = format("%s", sqlite3_errmsg(input->db));
        if (read_newer_schema(input->db) != SQLITE_OK)
            fail("cannot read %s: %z", input->name, cause);
        sqlite3_free(cause);
    }
}

/* Scans gain nothing from a large cache, and there may be thousands of connections. */
static void finish_opening(const sudoku_input *input, int rc) {
    if (sqlite3_extended_errcode(input->db) == SQLITE_READONLY_ROLLBACK)
        fail("cannot read %s: a write to it was cut off; open it once with sqlite3 to undo that",
             input->name);
    if (rc == SQLITE_OK)
        read_schema(input);
    if (rc || run(input->db, "PRAGMA trusted_schema = OFF; PRAGMA cache_size = -256"))
        fail("cannot read %s: %s", input->name, sqlite3_errmsg(input->db));
}

bool open_with_locks(sudoku_input *input, const char *path) {
    int rc = open_path(path, &input->db);
    if (rc == SQLITE_OK) {
        rc = begin(input->db);
        /* The second comes while the first program to open it has yet to fill the -shm. */
        if (rc == SQLITE_CANTOPEN ||
            sqlite3_extended_errcode(input->db) == SQLITE_READONLY_RECOVERY) {
            sqlite3_close(input->db);
            return false;
        }
    }
    finish_opening(input, rc);
    return true;
}

void open_without_locks(sudoku_input *input, sudoku_file log) {
    const int rc = open_frozen(input->file, log, &input->db);
    finish_opening(input, rc ? rc : begin(input->db));
}

/* ---- Copies ---- */

static int copy_pages(sqlite3 *from, sqlite3 *to) {
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
    const int rc = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(to);
    const int last = sqlite3_backup_finish(backup);
    return rc == SQLITE_DONE ? last : rc;
}

sqlite3 *open_version(const sudoku_input *of) {
    sudoku_input copy = {.name = of->name};
    int rc = sqlite3_open_v2("", &copy.db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    rc = rc ? rc : copy_pages(of->db, copy.db);
    if (rc != SQLITE_OK)
        fail("cannot keep a copy of %s in a temporary file: %s", of->name, sqlite3_errstr(rc));
    sqlite3_db_config(copy.db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    finish_opening(&copy, SQLITE_OK);
    if (run(copy.db, "PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON; BEGIN") != SQLITE_OK)
        fail("cannot change a copy of %s: %s", of->name, sqlite3_errmsg(copy.db));
    return copy.db;
}

/* A full path cannot be taken for a URI. */
void save_database(sqlite3 *db, const char *draft, const char *name) {
    char *path = must_have(system_resolve(draft));
    sqlite3 *copy = NULL;
    int rc = sqlite3_open_v2(path, &copy, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    rc = rc ? rc : run(copy, "PRAGMA journal_mode = OFF");
    rc = rc ? rc : copy_pages(db, copy);
    sqlite3_close(copy);
    free(path);
    if (rc != SQLITE_OK)
        fail("cannot write %s: %s", name, sqlite3_errstr(rc));
}
