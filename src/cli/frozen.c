/* A VFS that gives SQLite a database and its -wal as sudoku_files. Those need no name, so a copy of
 * standard input can do without one, and they fail rather than give bytes that have changed. */
#include "cli/cli.h"

typedef struct {
    sqlite3_file base;
    sudoku_file bytes;
} frozen_file;

static int read_bytes(sqlite3_file *file, void *buffer, int size, sqlite3_int64 offset) {
    const sudoku_file *bytes = &((frozen_file *)file)->bytes;
    const int64_t left = bytes->size - offset;
    const size_t present = (size_t)(left < size ? left : size);
    memset(buffer, 0, (size_t)size);
    if (left > 0 && !bytes->read(bytes->context, offset, buffer, present))
        return SQLITE_IOERR_READ;
    return left < size ? SQLITE_IOERR_SHORT_READ : SQLITE_OK;
}

static int get_size(sqlite3_file *file, sqlite3_int64 *size) {
    *size = ((frozen_file *)file)->bytes.size;
    return SQLITE_OK;
}

static int get_traits(sqlite3_file *file) {
    (void)file;
    return 0; /* if it were immutable, its -wal would be ignored */
}

static int ignore_lock(sqlite3_file *file, int level) {
    (void)file, (void)level;
    return SQLITE_OK;
}

static int ignore_control(sqlite3_file *file, int operation, void *argument) {
    (void)file, (void)operation, (void)argument;
    return SQLITE_NOTFOUND;
}

static int close_nothing(sqlite3_file *file) {
    (void)file;
    return SQLITE_OK;
}

/* A read-only connection that makes no checkpoint writes nothing. */
static const sqlite3_io_methods methods = {.iVersion = 1,
                                           .xClose = close_nothing,
                                           .xRead = read_bytes,
                                           .xFileSize = get_size,
                                           .xLock = ignore_lock,
                                           .xUnlock = ignore_lock,
                                           .xFileControl = ignore_control,
                                           .xDeviceCharacteristics = get_traits};

static sqlite3_vfs *system_vfs;
static sudoku_file newest_database, newest_log; /* SQLite opens the log at its first read */

static int find_file(sqlite3_vfs *vfs, const char *name, int flags, int *exists) {
    (void)vfs, (void)flags;
    *exists = newest_log.size > 0 && sqlite3_strglob("*-wal", name) == 0;
    return SQLITE_OK;
}

/* A view that sorts may need temporary files too. */
static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                     int *granted) {
    (void)vfs;
    if (!(flags & (SQLITE_OPEN_MAIN_DB | SQLITE_OPEN_WAL)))
        return system_vfs->xOpen(system_vfs, name, file, flags, granted);
    *(frozen_file *)file =
        (frozen_file){{&methods}, flags & SQLITE_OPEN_WAL ? newest_log : newest_database};
    if (granted)
        *granted = flags;
    return SQLITE_OK;
}

int open_frozen(sudoku_file database, sudoku_file log, sqlite3 **db) {
    static sqlite3_vfs vfs;
    if (!system_vfs) {
        system_vfs = sqlite3_vfs_find(NULL);
        vfs = *system_vfs;
        vfs.zName = "frozen";
        vfs.xOpen = open_file;
        vfs.xAccess = find_file;
        sqlite3_vfs_register(&vfs, false);
    }
    newest_database = database;
    newest_log = log;
    const int rc =
        sqlite3_open_v2("/frozen", db, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, vfs.zName);
    /* In this mode the log's index is in memory, and no -shm is needed. */
    return rc ? rc : sqlite3_exec(*db, "PRAGMA locking_mode = EXCLUSIVE", NULL, NULL, NULL);
}
