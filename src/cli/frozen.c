/* A VFS that gives SQLite a sudoku_file as an immutable database. That needs no name, so a copy of
 * standard input can do without one, and it holds no file open. */
#include "cli/cli.h"

typedef struct {
    sqlite3_file base;
    const sudoku_file *bytes;
} frozen_file;

static int read_bytes(sqlite3_file *file, void *buffer, int size, sqlite3_int64 offset) {
    const sudoku_file *bytes = ((frozen_file *)file)->bytes;
    const int64_t left = bytes->size - offset;
    const size_t present = (size_t)(left < size ? left : size);
    memset(buffer, 0, (size_t)size);
    if (left > 0 && !bytes->read(bytes->context, offset, buffer, present))
        return SQLITE_IOERR_READ;
    return left < size ? SQLITE_IOERR_SHORT_READ : SQLITE_OK;
}

static int get_size(sqlite3_file *file, sqlite3_int64 *size) {
    *size = ((frozen_file *)file)->bytes->size;
    return SQLITE_OK;
}

static int get_traits(sqlite3_file *file) {
    (void)file;
    return SQLITE_IOCAP_IMMUTABLE;
}

static int ignore_control(sqlite3_file *file, int operation, void *argument) {
    (void)file, (void)operation, (void)argument;
    return SQLITE_NOTFOUND;
}

static int close_nothing(sqlite3_file *file) {
    (void)file;
    return SQLITE_OK;
}

/* SQLite neither writes nor locks an immutable file. */
static const sqlite3_io_methods methods = {.iVersion = 1,
                                           .xClose = close_nothing,
                                           .xRead = read_bytes,
                                           .xFileSize = get_size,
                                           .xFileControl = ignore_control,
                                           .xDeviceCharacteristics = get_traits};

static sqlite3_vfs *system_vfs;
static const sudoku_file *being_opened;

/* A view that sorts may need temporary files too. */
static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                     int *granted) {
    (void)vfs;
    if (!(flags & SQLITE_OPEN_MAIN_DB))
        return system_vfs->xOpen(system_vfs, name, file, flags, granted);
    *(frozen_file *)file = (frozen_file){{&methods}, being_opened};
    if (granted)
        *granted = flags;
    return SQLITE_OK;
}

int open_frozen(const sudoku_file *file, sqlite3 **db) {
    static sqlite3_vfs vfs;
    if (!system_vfs) {
        system_vfs = sqlite3_vfs_find(NULL);
        vfs = *system_vfs;
        vfs.zName = "frozen";
        vfs.xOpen = open_file;
        sqlite3_vfs_register(&vfs, false);
    }
    being_opened = file;
    return sqlite3_open_v2("/frozen", db, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, vfs.zName);
}
