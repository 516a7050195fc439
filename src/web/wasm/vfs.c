/* SQLite's whole operating system here: the worker's files, which can only be read, and a clock.
 * A database is opened by a URI whose parameters give the numbers of its files. */
#include "web/wasm/wasm.h"

#include <string.h>

#define JULIAN_MILLISECONDS_AT_1970 210866760000000
enum { LONGEST_PATH = 64 };

typedef struct {
    sqlite3_file base;
    int number;
} host_file;

/* ---- Files ---- */

static int get_size(sqlite3_file *file, sqlite3_int64 *size) {
    *size = (sqlite3_int64)host_size(((host_file *)file)->number);
    return SQLITE_OK;
}

static int read_bytes(sqlite3_file *file, void *buffer, int size, sqlite3_int64 offset) {
    const int number = ((host_file *)file)->number;
    const sqlite3_int64 left = (sqlite3_int64)host_size(number) - offset;
    memset(buffer, 0, (size_t)size);
    if (left > 0 && !host_read(number, (double)offset, buffer, (size_t)(left < size ? left : size)))
        return SQLITE_IOERR_READ;
    return left < size ? SQLITE_IOERR_SHORT_READ : SQLITE_OK;
}

/* To close a file takes nothing, and it has no traits. */
static int give_zero(sqlite3_file *file) {
    (void)file;
    return 0;
}

static int grant_lock(sqlite3_file *file, int level) {
    (void)file, (void)level;
    return SQLITE_OK;
}

static int ignore_control(sqlite3_file *file, int operation, void *argument) {
    (void)file, (void)operation, (void)argument;
    return SQLITE_NOTFOUND;
}

static const sqlite3_io_methods methods = {.iVersion = 1,
                                           .xClose = give_zero,
                                           .xRead = read_bytes,
                                           .xFileSize = get_size,
                                           .xLock = grant_lock,
                                           .xUnlock = grant_lock,
                                           .xFileControl = ignore_control,
                                           .xDeviceCharacteristics = give_zero};

/* ---- The system ---- */

static int number_of(const char *name) {
    if (!name || sqlite3_strglob("*-journal", name) == 0)
        return NO_FILE;
    return (int)sqlite3_uri_int64(name, sqlite3_strglob("*-wal", name) ? "file" : "log", NO_FILE);
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                     int *granted) {
    (void)vfs, (void)flags;
    const int number = number_of(name);
    *(host_file *)file = (host_file){{number == NO_FILE ? NULL : &methods}, number};
    if (granted)
        *granted = SQLITE_OPEN_READONLY;
    return number == NO_FILE ? SQLITE_CANTOPEN : SQLITE_OK;
}

static int refuse_deleting(sqlite3_vfs *vfs, const char *name, int syncs) {
    (void)vfs, (void)name, (void)syncs;
    return SQLITE_IOERR_DELETE;
}

static int check_access(sqlite3_vfs *vfs, const char *name, int flags, int *exists) {
    (void)vfs, (void)flags;
    *exists = number_of(name) != NO_FILE;
    return SQLITE_OK;
}

static int copy_path(sqlite3_vfs *vfs, const char *name, int size, char *path) {
    (void)vfs;
    sqlite3_snprintf(size, path, "%s", name);
    return SQLITE_OK;
}

/* Nothing that is audited or shown depends on chance. */
static int give_seed(sqlite3_vfs *vfs, int size, char *bytes) {
    (void)vfs;
    memset(bytes, 0, (size_t)size);
    return size;
}

static int get_time(sqlite3_vfs *vfs, sqlite3_int64 *time) {
    (void)vfs;
    *time = JULIAN_MILLISECONDS_AT_1970 + (sqlite3_int64)host_now();
    return SQLITE_OK;
}

int sqlite3_os_init(void) {
    static sqlite3_vfs vfs = {.iVersion = 2,
                              .szOsFile = sizeof(host_file),
                              .mxPathname = LONGEST_PATH,
                              .zName = "host",
                              .xOpen = open_file,
                              .xDelete = refuse_deleting,
                              .xAccess = check_access,
                              .xFullPathname = copy_path,
                              .xRandomness = give_seed,
                              .xCurrentTimeInt64 = get_time};
    return sqlite3_vfs_register(&vfs, true);
}

int sqlite3_os_end(void) {
    return SQLITE_OK;
}

/* Either way a database in WAL mode needs no shared memory: an immutable one has no log, and an
 * exclusive one keeps the log's index to itself. */
int open_host_database(int file, int log, sqlite3 **db) {
    char uri[LONGEST_PATH];
    sqlite3_snprintf(sizeof uri, uri, "file:db?file=%d&log=%d&immutable=%d", file, log,
                     log == NO_FILE);
    const int rc = sqlite3_open_v2(uri, db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
    return rc ? rc : sqlite3_exec(*db, "PRAGMA locking_mode = EXCLUSIVE", NULL, NULL, NULL);
}
